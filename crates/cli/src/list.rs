//! Reads class lists and earlier groups.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use legegrupper_class::Class;
use legegrupper_import::{
    Corrections, Question, ReadError, Review, Source, UnsureName, match_rounds,
};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::Change;

use crate::arguments::{ListFlags, RosterFlags};
use crate::invocation::{Invocation, Printed};
use crate::stop::Stop;
use crate::{json, table, warn};

pub(crate) fn roster(flags: &RosterFlags, locale: Locale) -> Printed {
    let review = read_list(&flags.list, locale)?;
    Ok(if flags.json { json::roster(&review) } else { table::roster(&review.children, locale) }
        .into())
}

pub(crate) fn read_list(list: &ListFlags, locale: Locale) -> Result<Review, Stop> {
    read_classes(&open(&list.path)?, &list.classes, list, locale)
}

/// Each class in the list, or each that is named, with its title.
pub(crate) fn read_each_class(
    list: &ListFlags,
    locale: Locale,
) -> Result<Vec<(String, Review)>, Stop> {
    let source = open(&list.path)?;
    let mut names = list.classes.clone();
    if names.is_empty() {
        names.extend(source.review(&Corrections::default()).classes.into_iter().map(|it| it.name));
    }
    let titled = |classes: &[String]| {
        let review = read_classes(&source, classes, list, locale)?;
        Ok((review.title.clone().unwrap_or_else(|| classes.concat()), review))
    };
    if names.is_empty() { Ok(vec![titled(&[])?]) } else { names.chunks(1).map(titled).collect() }
}

fn read_classes(
    source: &Source,
    classes: &[String],
    list: &ListFlags,
    locale: Locale,
) -> Result<Review, Stop> {
    let mut corrections = Corrections::default();
    corrections.choices.classes = classes.to_vec();
    corrections.contacts = list.contacts;
    let review = source.review(&corrections);
    review.settled()?;
    review.warnings(locale).iter().for_each(warn);
    if list.contacts && !review.has_contacts {
        warn(text!(locale, "import-no-contacts"));
    }
    Ok(review)
}

/// Adds the groups in a file as earlier rounds. `classes` apply only if it has several.
pub(crate) fn add_earlier(
    class: &mut Class,
    path: &Path,
    classes: &[String],
    invocation: Invocation,
) -> Result<(), Stop> {
    let locale = invocation.locale;
    let source = open(path)?;
    let mut corrections = Corrections::default();
    let mut review = source.review(&corrections);
    if review.questions.contains(&Question::Class) {
        corrections.choices.classes = classes.to_vec();
        review = source.review(&corrections);
        review.settled()?;
    }
    let history = match_rounds(class, &review.rounds, &BTreeMap::new())
        .map_err(|flaw| invocation.refusal(class, flaw))?;
    let names = class.distinct_names();
    for UnsureName { name, child, .. } in &history.unsure {
        warn(match child {
            Some(child) => {
                text!(locale, "import-earlier-taken-for", name = name, child = &names[child])
            }
            None => text!(locale, "import-earlier-unmatched", name = name),
        });
    }
    if history.rounds.is_empty() {
        let id =
            if review.rounds.is_empty() { "import-no-groups" } else { "import-no-known-groups" };
        return Err(Stop::worded(text!(locale, id, file = path.display().to_string())));
    }
    invocation.change(class, Change::AddEarlierRounds { rounds: history.rounds })
}

fn open(path: &Path) -> Result<Source, ReadError> {
    if path == "-" { Source::read(io::stdin().lock()) } else { Source::open(path) }
}
