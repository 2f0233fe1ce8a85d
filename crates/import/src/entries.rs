//! A table's entries, each judged among the others.

use std::collections::HashSet;

use crate::entry::ReadEntry;
use crate::majority::most;
use crate::reading::Reading;
use crate::{Caution, ImportRole, doubts, families, names, repeats};

/// An entry for each of the table's lines, and what had to be guessed.
pub(crate) fn read(reading: &Reading<'_>) -> (Vec<ReadEntry>, Option<Caution>) {
    let mut entries: Vec<ReadEntry> =
        reading.table.lines.iter().map(|line| reading.entry(line)).collect();
    let caution =
        families::name_by_parents(reading.table, &mut entries).then_some(Caution::NamedByParents);
    doubts::judge_words(&mut entries, reading.table);
    doubts::judge_forms(&mut entries, reading.table);
    if reading.with_role(ImportRole::Surname).next().is_none() {
        put_capitals_last(&mut entries);
    }
    fill_classes_down(&mut entries);
    families::mark_blocks(reading.table, &mut entries);
    repeats::mark(reading, &mut entries);
    families::mark_details(reading, &mut entries);
    (entries, caution)
}

/// "SURNAME First" is turned round if most are written so, which spares "AJ Holm".
fn put_capitals_last(entries: &mut [ReadEntry]) {
    let children =
        entries.iter().filter(|entry| entry.cause.is_none()).flat_map(|entry| &entry.name);
    if most(children, |name| names::capitals_last(name).is_some()) {
        for entry in entries {
            if let Some((first, last)) = entry.name.as_deref().and_then(names::capitals_last) {
                (entry.name, entry.first_name) = (Some(format!("{first} {last}")), Some(first));
            }
        }
    }
}

/// A merged cell names the class only in the first of its rows.
fn fill_classes_down(entries: &mut [ReadEntry]) {
    let children = || entries.iter().filter(|entry| entry.cause.is_none());
    let mut named = HashSet::new();
    if children().all(|entry| entry.class.is_empty() || named.insert(&entry.class))
        && children().count() >= 2 * named.len()
    {
        let mut class = String::new();
        for entry in entries.iter_mut().filter(|entry| entry.cause.is_none()) {
            if entry.class.is_empty() {
                entry.class.clone_from(&class);
            } else {
                class.clone_from(&entry.class);
            }
        }
    }
}
