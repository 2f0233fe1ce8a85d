//! Further rows about a child.

use std::collections::{HashMap, HashSet};

use crate::cell::characters::digits;
use crate::cell::classes;
use crate::judge::ReadEntry;
use crate::judge::Reading;
use crate::layout::headings::ColumnTopic;
use crate::majority::most;
use crate::{Caution, ListRule};

/// Rows with the same name are one child if an ID or a birth date says so, if the table has a
/// row for each guardian, or if they agree down to a private detail. Else they are namesakes.
pub(crate) fn mark(reading: &Reading<'_>, entries: &mut [ReadEntry]) {
    let has_row_per_guardian = has_row_per_guardian(reading, entries);
    let mut seen: HashMap<_, HashMap<String, usize>> = HashMap::new();
    for (index, (entry, line)) in entries.iter_mut().zip(&reading.table.lines).enumerate() {
        if !entry.is_child() {
            continue;
        }
        let cells = reading.with_topic(ColumnTopic::Identity).map(|column| line.row.cell(column));
        let mut identity = cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join("\n");
        if identity.is_empty() && !has_row_per_guardian {
            if !line.row.filled().any(|cell| digits(cell) > 5 || cell.contains('@')) {
                continue;
            }
            identity = line.row.filled().collect::<Vec<_>>().join("\n");
        }
        let identities =
            seen.entry((entry.name.to_lowercase(), classes::key(&entry.class))).or_default();
        let earliest = identity.is_empty().then(|| identities.values().min().copied()).flatten();
        let first = earliest.unwrap_or_else(|| *identities.entry(identity).or_insert(index));
        if first != index {
            entry.give_to(first, ListRule::Repeat);
        }
    }
}

/// Guardians in a column do not show it alone: repeats must be the rule, not a chance pair.
fn has_row_per_guardian(reading: &Reading<'_>, entries: &[ReadEntry]) -> bool {
    let is_named_by_parents = reading.table.cautions.contains(&Caution::NamedByParents);
    if is_named_by_parents || reading.with_topic(ColumnTopic::Relation).next().is_some() {
        return true;
    }
    if reading.with_topic(ColumnTopic::Guardian).next().is_none() {
        return false;
    }
    let children = || entries.iter().filter(|entry| entry.is_child());
    let distinct =
        children().map(|entry| (&entry.name, &entry.class)).collect::<HashSet<_>>().len();
    let repeats = children().count() - distinct;
    let has_surnames = most(children(), |entry| entry.name.contains(' '));
    repeats * if has_surnames && repeats > 1 { 10 } else { 4 } >= distinct
}
