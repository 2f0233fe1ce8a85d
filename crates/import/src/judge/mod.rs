//! A table's entries, each judged among the others.

mod entry;
pub(crate) mod families;
mod form;
mod place;
mod reading;
mod repeats;
mod rules;
mod standing;

use std::collections::HashSet;

use legegrupper_class::spelling;

pub(crate) use self::entry::ReadEntry;
use self::form::NameLengths;
pub(crate) use self::reading::{Reading, is_status_remark};
pub use self::rules::ListRule;
use crate::cell::wording::Wording;
use crate::cell::{contacts, names, odd_names};
use crate::lexicon::evidence;
use crate::lexicon::words;
use crate::majority::most;
use crate::{Caution, Doubt, ImportRole};

/// An entry for each of the table's lines, and what had to be guessed.
pub(crate) fn entries(reading: &Reading<'_>) -> (Vec<ReadEntry>, Option<Caution>) {
    let table = reading.table;
    let mut entries: Vec<ReadEntry> = table.lines.iter().map(|line| reading.entry(line)).collect();
    if table.header.is_none() {
        families::mark_lines_below(table, &mut entries);
    }
    let mut caution = None;
    if reading.with_role(ImportRole::Surname).next().is_none() {
        caution = put_first_names_first(&mut entries);
    }
    standing::decide(&table.lines, &mut entries);
    add_doubts(reading, &mut entries);
    fill_classes_down(&mut entries);
    repeats::mark(reading, &mut entries);
    families::mark_details(reading, &mut entries);
    (entries, caution)
}

/// "HOLM Ida" and "Holm Ida" are turned round if most are written so, which spares "AJ Holm".
fn put_first_names_first(entries: &mut [ReadEntry]) -> Option<Caution> {
    let listed =
        || entries.iter().filter(|entry| entry.is_candidate()).take(200).map(|entry| &entry.name);
    let has_capitals = most(listed(), |name| names::capitals_last(name).is_some());
    let is_turned = |name: &String| {
        let is_first_name =
            |word| evidence::is_first_name(word) && evidence::first_name_weight(word) == 2;
        name.rsplit_once(' ').is_some_and(|(_, last)| is_first_name(last))
            && spelling::opening_weight(name) < 2
            && !is_first_name(name.split(' ').next().unwrap_or(name))
    };
    let are_turned = listed().count() > 2 && most(listed(), is_turned);
    if !has_capitals && !are_turned {
        return None;
    }
    for entry in entries.iter_mut().filter(|entry| entry.is_candidate()) {
        if let Some((first, last)) = names::capitals_last(&entry.name) {
            entry.name = format!("{first} {last}");
            entry.first_name = Some(first);
        } else if !has_capitals && entry.first_name.is_none() {
            (entry.name, entry.first_name) = names::turned(&entry.name, None);
        }
    }
    (!has_capitals).then_some(Caution::NameOrder)
}

/// What is odd about a child's row, whichever rule took it.
fn add_doubts(reading: &Reading<'_>, entries: &mut [ReadEntry]) {
    // Names with a telephone number are the parents'.
    let names_more = |entry: &ReadEntry| {
        let is_name = |word: &str| {
            word.starts_with(char::is_uppercase)
                && evidence::is_first_name(word)
                && spelling::month_number(word).is_none()
        };
        let mut parts = entry.aside.split(|c: char| !c.is_alphabetic());
        parts.any(is_name)
            && !words::mentions(&entry.aside).is_adult()
            && !contacts::is_reachable(&entry.aside)
    };
    let children = || entries.iter().filter(|entry| entry.is_child());
    let are_more_names_rare =
        children().filter(|entry| names_more(entry)).count() * 3 <= children().count();
    let lengths = NameLengths::of(children().map(|entry| entry.name.as_str()));
    let is_whole_in_cell = reading.with_role(ImportRole::Surname).next().is_none();
    for (entry, line) in
        entries.iter_mut().zip(&reading.table.lines).filter(|(entry, _)| entry.is_child())
    {
        let words: Vec<&str> = entry.name.split(' ').collect();
        let is_long = words.len() > 5
            || words.len() > 2 && words.iter().all(|word| evidence::is_first_name(word));
        let ends_low = entry.name.starts_with(char::is_uppercase)
            && words.last().is_some_and(|word| spelling::is_common(word));
        let is_shared =
            line.is_shared || entry.wording != Wording::Name && entry.name.contains(['&', '/']);
        let doubts = [
            (
                are_more_names_rare && names_more(entry)
                    || is_long
                    || odd_names::repeats_surname(&entry.name),
                Doubt::MoreNames,
            ),
            (is_whole_in_cell && lengths.is_odd(&entry.name) || line.has_odd_lead, Doubt::Edge),
            (is_shared, Doubt::SharedRow),
            (ends_low, Doubt::Remark),
            (reading.table.hidden.contains(&entry.row), Doubt::Hidden),
        ];
        let found = doubts.into_iter().filter(|(applies, _)| *applies).map(|(_, doubt)| doubt);
        for doubt in found.chain(entry.rule.and_then(ListRule::doubt)) {
            entry.doubt_with(doubt);
        }
    }
}

/// A merged cell names the class only in the first of its rows.
fn fill_classes_down(entries: &mut [ReadEntry]) {
    let children = || entries.iter().filter(|entry| entry.is_child());
    let mut named = HashSet::new();
    if children().all(|entry| entry.class.is_empty() || named.insert(&entry.class))
        && children().count() >= 2 * named.len()
    {
        let mut class = String::new();
        for entry in entries.iter_mut().filter(|entry| entry.is_child()) {
            if entry.class.is_empty() {
                entry.class.clone_from(&class);
            } else {
                class.clone_from(&entry.class);
            }
        }
    }
}
