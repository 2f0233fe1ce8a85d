//! A list of several classes, each of which becomes a class of its own or brings one up to date.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class};
use legegrupper_import::{ListDecisions, ListedChild, class_key, list_entries, match_list};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{Change, ChangeError, amend};
use legegrupper_present::{Wording, new_class, preview_amended};
use serde::Serialize;
use ts_rs::TS;

/// What a list would do for one of its classes.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ClassOutcome {
    /// As the list calls it.
    title: String,
    children: usize,
    is_new: bool,
    lines: Vec<String>,
    /// The children whom the list lacks, with their names.
    missing: Vec<(ChildId, String)>,
    /// None if the list cannot be taken, as `lines` then say.
    #[serde(skip)]
    pub class: Option<Class>,
}

/// `left` has, by the list's name for each class, those of its missing children who have left.
pub(crate) fn outcomes(
    listed: &[ListedChild],
    school: &[Class],
    left: &BTreeMap<String, BTreeSet<ChildId>>,
    today: Date,
    locale: Locale,
) -> Vec<ClassOutcome> {
    let mut by_class: BTreeMap<(String, String), Vec<ListedChild>> = BTreeMap::new();
    for child in listed {
        let title = child.school_class.clone().unwrap_or_default();
        let child = ListedChild { school_class: None, ..child.clone() };
        by_class.entry((class_key(&title), title)).or_default().push(child);
    }
    let mut unclaimed: Vec<&Class> = school.iter().filter(|it| !it.is_working_copy()).collect();
    let mut outcomes = Vec::new();
    for ((_, title), children) in by_class {
        let known = likeliest(&title, &children, &unclaimed).map(|index| unclaimed.remove(index));
        let class = known
            .cloned()
            .unwrap_or_else(|| Class { title: title.clone(), ..new_class(today, locale) });
        let decisions = ListDecisions {
            left: left.get(&title).cloned().unwrap_or_default(),
            ..ListDecisions::default()
        };
        let mut outcome = ClassOutcome {
            title,
            children: children.len(),
            is_new: known.is_none(),
            lines: Vec::new(),
            missing: Vec::new(),
            class: None,
        };
        if let Err(error) = outcome.take(&class, &children, &decisions, today, locale) {
            outcome.lines = vec![Wording::new(&class, Some(today), locale).change_error(&error)];
        }
        outcomes.push(outcome);
    }
    outcomes
}

/// The class with half of the list's children or, under the same name, a quarter.
fn likeliest(title: &str, listed: &[ListedChild], classes: &[&Class]) -> Option<usize> {
    let names: BTreeSet<String> = listed.iter().map(|child| child.name.to_lowercase()).collect();
    let weights = classes.iter().map(|class| {
        let shared = class.present().filter(|it| names.contains(&it.name.to_lowercase())).count();
        shared * if class_key(&class.title) == class_key(title) { 4 } else { 2 }
    });
    let (weight, index) = weights.zip(0..).max()?;
    (weight >= listed.len()).then_some(index)
}

impl ClassOutcome {
    fn take(
        &mut self,
        class: &Class,
        listed: &[ListedChild],
        decisions: &ListDecisions,
        today: Date,
        locale: Locale,
    ) -> Result<(), ChangeError> {
        let matched = match_list(class, listed, decisions)?;
        let (entries, left) = list_entries(class, listed, decisions)?;
        let amended = amend(class, &[Change::TakeList { entries, left }], Some(today))?;
        if !self.is_new {
            let names = class.distinct_names();
            self.missing =
                matched.missing.iter().map(|child| (*child, names[child].clone())).collect();
            let new = matched.children.iter().filter(|found| found.child.is_none());
            let new = locale.list(new.map(|found| &found.name));
            self.lines
                .extend((!new.is_empty()).then(|| text!(locale, "taken-arrived", names = new)));
            for (listed, found) in listed.iter().zip(&matched.children).filter(|it| !it.1.is_sure) {
                let as_known = |child| {
                    text!(
                        locale,
                        "import-earlier-taken-for",
                        name = &listed.name,
                        child = &names[&child]
                    )
                };
                self.lines.extend(found.child.map(as_known));
            }
            if amended.needs_showing {
                self.lines.extend(preview_amended(class, &amended, Some(today), locale).lines());
            }
        }
        self.class = Some(amended.class);
        Ok(())
    }
}
