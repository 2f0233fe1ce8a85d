//! Reads class lists and earlier groups.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use legegrupper_import::{Corrections, ListedChild, Question, ReadError, Source};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{Document, UnsureName};

use crate::arguments::{List, Roster};
use crate::context::Printed;
use crate::failure::Failure;
use crate::{json, table, warn};

pub(crate) fn roster(flags: &Roster, locale: Locale) -> Printed {
    let children = read_list(&flags.list, locale)?;
    Ok(if flags.json { json::roster(&children) } else { table::roster(&children, locale) }.into())
}

pub(crate) fn read_list(list: &List, locale: Locale) -> Result<Vec<ListedChild>, Failure> {
    let mut corrections = Corrections::default();
    corrections.choices.classes.clone_from(&list.classes);
    corrections.contacts = list.contacts;
    let review = open(&list.path)?.review(&corrections);
    let children = review.settled()?.to_vec();
    review.warnings(locale).iter().for_each(warn);
    if list.contacts && !review.has_contacts {
        warn(text!(locale, "import-no-contacts"));
    }
    Ok(children)
}

/// Adds the groups in a file as earlier rounds. `classes` apply only if it has several.
pub(crate) fn with_earlier(
    class: &Document,
    path: &Path,
    classes: &[String],
    locale: Locale,
) -> Result<Document, Failure> {
    let (source, mut corrections) = (open(path)?, Corrections::default());
    let mut review = source.review(&corrections);
    if review.questions.contains(&Question::Class) {
        corrections.choices.classes = classes.to_vec();
        review = source.review(&corrections);
        review.settled()?;
    }
    let history = class.match_rounds(&review.rounds, &BTreeMap::new())?;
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
        return Err(Failure::worded(text!(locale, id, file = path.display().to_string())));
    }
    Ok(class.add_earlier_rounds(&history.rounds)?)
}

fn open(path: &Path) -> Result<Source, ReadError> {
    if path == "-" { Source::read(io::stdin().lock()) } else { Source::open(path) }
}
