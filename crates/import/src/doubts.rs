//! Judging each name among the others.
//!
//! A word list alone never takes out a cell that looks like a name. Its place or form must agree:
//! it stands above or below all the names, or lacks the cells that the others have. Else the child
//! stays, with a doubt for the user to settle. A known first name always stays.

use std::collections::HashMap;

use legegrupper_class::spelling::{self, is_lower};

use crate::characters::has_digit;
use crate::entry::ReadEntry;
use crate::majority::most;
use crate::table::ListTable;
use crate::words::{self, Tag};
use crate::{Cause, Doubt, ListedChild, contacts, names, odd_names, splitting};

/// Settles the entries that only their words speak against.
pub(crate) fn judge_words(entries: &mut [ReadEntry], table: &ListTable) {
    let is_clear = |entry: &ReadEntry| entry.cause.is_none() && entry.suspicion.is_none();
    let clear = entries.iter().position(is_clear).zip(entries.iter().rposition(is_clear));
    let names = || entries.iter().filter(|entry| is_clear(entry)).flat_map(|entry| &entry.name);
    let is_in_lower_case = most(names(), |name| is_lower(name));
    let has_full_rows = most(table.sample(), |row| row.lone_cell().is_none());
    // Where most names have a date or a number after them, one more says nothing.
    let are_counts_usual =
        most(entries.iter().filter(|entry| entry.name.is_some()), |entry| has_digit(&entry.aside));
    let mut follows_closing = false;
    for (index, (entry, line)) in entries.iter_mut().zip(&table.lines).enumerate() {
        let is_above = clear.is_some_and(|(first, _)| index < first);
        let is_below = clear.is_some_and(|(_, last)| index > last);
        let is_signature = std::mem::take(&mut follows_closing) && index + 2 >= table.lines.len();
        let Some(name) = entry.name.as_deref().filter(|_| entry.cause.is_none()) else {
            entry.cause = entry.cause.or(entry.suspicion);
            continue;
        };
        let whole = words::spelt(name.trim_end_matches(['.', '!']));
        let is_short = names::is_short_word(name);
        let follows_gap = index > 1
            && [1, 2].map(|back| {
                table.lines[index + 1 - back].row.number > table.lines[index - back].row.number + 1
            }) == [true, false];
        let is_closing =
            whole.is(Tag::Closing) && !spelling::is_first_name(name) && (!is_short || follows_gap);
        follows_closing = is_closing && index > 2;
        if is_signature || follows_closing && index + 3 >= table.lines.len() {
            entry.cause = Some(if is_signature { Cause::Adult } else { Cause::Text });
            continue;
        }
        let is_bare = has_full_rows && line.row.lone_cell().is_some();
        let opening = words::spelt(name.split(' ').next().unwrap_or(name));
        let Some(suspicion) = entry.suspicion else {
            let is_word = whole.is_adult()
                || whole.is_any(&[Tag::Name, Tag::Child, Tag::Other, Tag::Closing]);
            let is_word =
                is_word && table.languages.allow(whole) && !spelling::opens_with_first_name(name);
            entry.doubt_with(is_word.then_some(Doubt::Word));
            continue;
        };
        let could_be_name = if is_in_lower_case {
            spelling::is_name_shaped(&name.to_uppercase())
        } else {
            spelling::is_name_shaped(name)
        };
        let has_word = name.split(' ').any(|word| table.languages.allow(words::spelt(word)));
        let names_adult =
            name.split_once(' ').is_some_and(|(_, rest)| spelling::opens_with_first_name(rest));
        let is_like_the_rest = are_counts_usual && has_digit(&entry.aside) && !whole.is(Tag::Title);
        let is_confirmed = !spelling::opens_with_first_name(name)
            && !is_like_the_rest
            && (!opening.is(Tag::Closing)
                || is_closing
                || names_adult
                || whole.is(Tag::Closing) && !is_short)
            && (is_bare
                || whole.is(Tag::Title)
                    && (name.contains(' ')
                        || name.len() > 6 && (is_above || follows_gap)
                        || is_below)
                || is_above
                    && (has_word || name.split(' ').any(|word| words::ends_as(word, Tag::School)))
                || is_below
                    && table.languages.allow(opening)
                    && (names_adult || whole.languages != 0));
        if !could_be_name || entry.is_counted && !are_counts_usual || is_confirmed {
            entry.cause = Some(suspicion);
        } else if has_word {
            entry.doubt_with(Some(Doubt::Word));
        }
    }
}

/// A lone sentence among names is a remark, unless that is how the whole list is typed.
pub(crate) fn judge_forms(entries: &mut [ReadEntry], table: &ListTable) {
    let ends_low =
        |name: &str| name.rsplit_once(' ').is_some_and(|(_, last)| spelling::is_common(last));
    let children = || entries.iter().filter(|entry| entry.cause.is_none());
    let count = children().count();
    let is_rare = |test: &dyn Fn(&ReadEntry) -> bool| {
        children().filter(|entry| test(entry)).count() * 3 <= count
    };
    let has_capitals = is_rare(&|entry| entry.name.as_deref().is_some_and(ends_low));
    let names_more = |entry: &ReadEntry| {
        // Names with a telephone number are the parents'.
        if contacts::is_reachable(&entry.aside) {
            return false;
        }
        let remark = entry.aside.trim_start_matches('(');
        splitting::parts(remark.trim_end_matches(')'))
            .iter()
            .any(|part| spelling::opens_with_first_name(part) && spelling::is_name_shaped(part))
    };
    let are_more_names_rare = is_rare(&names_more);
    let rows = entries.iter().zip(&table.lines).filter(|(entry, _)| entry.cause.is_none());
    let has_full_rows = rows.filter(|(_, line)| line.row.lone_cell().is_some()).count() * 4 < count;
    for (entry, line) in
        entries.iter_mut().zip(&table.lines).filter(|(entry, _)| entry.cause.is_none())
    {
        let (name, is_lone) =
            (entry.name.clone().unwrap_or_default(), line.row.lone_cell().is_some());
        if has_capitals && is_lone && names::is_sentence(&name) {
            entry.cause = Some(Cause::Text);
        }
        let doubts = [
            (
                are_more_names_rare && names_more(entry)
                    || splitting::has_and(&name)
                    || odd_names::repeats_surname(&name),
                Doubt::MoreNames,
            ),
            (line.is_shared, Doubt::SharedRow),
            (has_capitals && ends_low(&name), Doubt::Remark),
            (is_lone && has_full_rows && table.header.is_some(), Doubt::BareRow),
            (table.hidden.contains(&entry.row), Doubt::Hidden),
        ];
        entry.doubt_with(doubts.into_iter().find(|doubt| doubt.0).map(|doubt| doubt.1));
    }
}

/// Adds the doubts that a name has by its letters or by having a namesake.
pub(crate) fn judge_names(children: &mut [ListedChild]) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    children.iter().for_each(|child| *counts.entry(child.name.clone()).or_default() += 1);
    for child in children {
        let doubts = [
            (odd_names::is_garbled(&child.name) || odd_names::has_markup(&child.name))
                .then_some(Doubt::Garbled),
            odd_names::is_stand_in(&child.name).then_some(Doubt::StandIn),
            (counts[&child.name] > 1).then_some(Doubt::Namesake),
            child.doubt,
        ];
        child.doubt = doubts.into_iter().flatten().min();
    }
}

/// Whether far more names end with a first name than start with one.
pub(crate) fn seem_turned(children: &[ListedChild]) -> bool {
    let ends = children.iter().take(200).filter_map(|child| {
        let (first, last) = (child.name.split_once(' ')?.0, child.name.rsplit(' ').next()?);
        Some(spelling::opening_weight(last) > spelling::opening_weight(first))
    });
    ends.filter(|&is_turned| is_turned).count() * 2 > children.len().clamp(2, 200)
}
