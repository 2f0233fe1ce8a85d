//! From a sheet's entries to its children and the rows left out, with the user's corrections.

use std::collections::{HashMap, HashSet};

use legegrupper_class::spelling::{category, key};

use super::given::{self, GivenText};
use super::history;
use crate::cell::contacts::{self, Aside};
use crate::cell::wording::Wording;
use crate::cell::{names, odd_names};
use crate::columns::SheetList;
use crate::judge::{ReadEntry, Reading, families};
use crate::typed::{self, Typing};
use crate::{Cause, Corrections, Doubt, ListRule, ListedChild, Omission, Review};

/// Ids from this on are typed names. Each tells its text and its place there.
const FIRST_TYPED_ID: usize = 1 << 30;
const MOST_IN_TYPED_TEXT: usize = 1024;

/// `class_of` is None for an entry of a class that was not chosen.
pub(crate) fn add_sheet(
    review: &mut Review,
    list: &SheetList,
    reading: &Reading<'_>,
    mut entries: Vec<ReadEntry>,
    corrections: &Corrections,
    class_of: impl Fn(&ReadEntry) -> Option<Option<String>>,
) {
    let marks = &corrections.choices.marks;
    let classes: Vec<_> = entries.iter().map(class_of).collect();
    let mut found_contacts: HashMap<usize, Vec<String>> = HashMap::new();
    let mut chosen_rows = HashSet::new();
    for (index, (entry, line)) in entries.iter().zip(&reading.table.lines).enumerate() {
        let child = entry.belongs_to.unwrap_or(index);
        if classes[child].is_some() {
            chosen_rows.insert(entry.row);
            found_contacts
                .entry(child)
                .or_default()
                .extend(families::contacts(reading, &line.row, entry));
        }
    }
    // Which words can be marked as one must not depend on what is marked.
    let are_named: Vec<bool> = entries.iter().map(has_name).collect();
    let searched_rows = rows_to_search(list, &entries);
    for (index, entry) in entries.iter_mut().enumerate() {
        if marks.get(&(list.first_line_id + index)) == Some(&true) && are_named[index] {
            entry.rule = Some(ListRule::Marked);
            entry.doubt = None;
        }
    }
    history::add_rounds(review, reading, &mut entries, |index| classes[index].is_some());

    let first_child = review.children.len();
    let mut named = Vec::new();
    for (index, (entry, class)) in entries.iter().zip(classes).enumerate() {
        let Some(school_class) = class else { continue };
        let id = list.first_line_id + index;
        let is_unmarked = marks.get(&id) == Some(&false) && are_named[index];
        let rule = if is_unmarked { ListRule::Unmarked } else { entry.rule.unwrap_or_default() };
        let has_name = are_named[index] && rule != ListRule::Detail;
        if has_name {
            named.push((id, entry.row, entry.name.as_str()));
        }
        if let Some(cause) = rule.cause() {
            let name = has_name.then(|| entry.name.clone());
            review.left_out.push(Omission {
                id,
                row: entry.row,
                is_unsure: has_name && rule.is_unsure(),
                name,
                cause,
                rule,
            });
            continue;
        }
        let contact = found_contacts
            .get(&index)
            .and_then(|found| contacts::line(found, reading.table.languages.0));
        review.has_contacts |= contact.is_some();
        let mut child = ListedChild {
            id,
            row: entry.row,
            name: entry.name.clone(),
            first_name: entry.first_name.clone(),
            category: entry.category.clone(),
            school_class,
            contact: contact.filter(|_| corrections.contacts),
            set_aside: set_aside(reading, entry, corrections.contacts),
            doubt: entry.doubt,
            rule,
        };
        if corrections.turned {
            (child.name, child.first_name) =
                names::turned(&entry.name, entry.first_name.as_deref());
            rename(review, &entry.name, &[child.name.clone()]);
        }
        review.children.push(child);
    }

    let mut text = GivenText::new(reading.table, list.first_row, |row| chosen_rows.contains(&row));
    text.find(&named);
    let words =
        named.iter().flat_map(|&(.., name)| given::spans(name).map(|span| key(&name[span])));
    let mut marked_before = false;
    for stray in text.strays(&words.collect()) {
        let mark = marks.get(&stray.id).copied();
        let is_unexplained = stray.is_in_remark || searched_rows.contains(&stray.row);
        match review.children[first_child..].last_mut() {
            Some(child) if mark == Some(true) && marked_before && stray.goes_on => {
                child.name.extend([" ", &stray.text]);
            }
            _ if mark == Some(true) => {
                review.children.push(ListedChild {
                    id: stray.id,
                    row: stray.row,
                    name: stray.text,
                    ..ListedChild::default()
                });
            }
            _ if mark.is_none() && stray.could_be_name && is_unexplained => {
                review.left_out.push(Omission {
                    id: stray.id,
                    row: stray.row,
                    name: Some(stray.text),
                    cause: Cause::Text,
                    is_unsure: true,
                    rule: ListRule::InText,
                });
            }
            _ => {}
        }
        marked_before = mark == Some(true);
    }
    review.given.extend(text.into_rows());
}

/// Whether the entry's name is one that the user could mean by marking it.
fn has_name(entry: &ReadEntry) -> bool {
    match entry.rule {
        _ if entry.name.is_empty() => false,
        Some(ListRule::Month) => entry.wording == Wording::Name,
        Some(ListRule::UnlikeTheRest | ListRule::InText) => true,
        Some(rule) if rule.is_unsure() => entry.wording.may_be_name(),
        Some(ListRule::AdultByRole | ListRule::Parent | ListRule::Repeat) => {
            entry.wording <= Wording::Unknown
                || entry.name.contains(' ') && entry.rule != Some(ListRule::Parent)
        }
        _ => entry.is_child(),
    }
}

/// The rows in which a name that gave no child is not explained as an adult's or a heading.
fn rows_to_search(list: &SheetList, entries: &[ReadEntry]) -> HashSet<usize> {
    let is_open = |(entry, line): &(&ReadEntry, &crate::layout::line::TableLine)| match entry
        .rule
        .unwrap_or_default()
    {
        // It was joined to the run of names above it.
        ListRule::Detail if list.table.typed_commas && line.row.first().is_empty() => true,
        ListRule::Headings
        | ListRule::AdultByRole
        | ListRule::Parent
        | ListRule::Detail
        | ListRule::Repeat => false,
        ListRule::AdultByRemark | ListRule::SecondParent => list.table.header.is_none(),
        ListRule::HasLeft | ListRule::UnderAdults => false,
        rule if rule.cause().is_none() => {
            line.is_listed
                || list.roles.is_guess
                || entry.doubt.is_some_and(|doubt| doubt <= Doubt::SharedRow)
        }
        _ => true,
    };
    entries.iter().zip(&list.table.lines).filter(is_open).map(|(entry, _)| entry.row).collect()
}

/// What followed the name, less what is offered as contacts. Bare names may be children, so they
/// are shown until they are kept as parents.
fn set_aside(reading: &Reading<'_>, entry: &ReadEntry, keeps_contacts: bool) -> Option<String> {
    if entry.aside.is_empty() {
        return None;
    }
    let Aside { contacts, remarks } = reading.aside(&entry.aside);
    let is_offered = keeps_contacts && entry.doubt != Some(Doubt::MoreNames)
        || contacts.iter().any(|contact| contacts::is_reachable(contact));
    typed::aside(&if is_offered && !contacts.is_empty() {
        remarks.join(", ")
    } else {
        entry.aside.clone()
    })
}

/// Applies what was typed and chosen, in order, and adds the doubts that the names then have.
pub(crate) fn finish(review: &mut Review, corrections: &Corrections) {
    for (index, typed) in corrections.typed.iter().enumerate() {
        let others =
            review.children.iter().map(|child| (child.name.as_str(), child.category.as_deref()));
        let mut found = Typing::among(others, corrections.locale).children(&typed.text);
        found.truncate(MOST_IN_TYPED_TEXT);
        for (place, child) in found.iter_mut().enumerate() {
            child.id = FIRST_TYPED_ID + index * MOST_IN_TYPED_TEXT + place;
        }
        let Some(id) = typed.in_place_of else {
            review.children.extend(found);
            continue;
        };
        let Some(at) = review.children.iter().position(|child| child.id == id) else { continue };
        let old = review.children.remove(at);
        rename(
            review,
            &old.name,
            &found.iter().map(|child| child.name.clone()).collect::<Vec<_>>(),
        );
        for (place, child) in found.into_iter().enumerate() {
            let child = ListedChild {
                id: if place == 0 { id } else { child.id },
                row: old.row,
                category: child.category.or(old.category.clone()),
                school_class: old.school_class.clone(),
                contact: old.contact.clone(),
                ..child
            };
            review.children.insert(at + place, child);
        }
    }
    review.children.retain(|child| corrections.choices.marks.get(&child.id) != Some(&false));
    // Two classes may well have a child of the same name each.
    let identity = |child: &ListedChild| (child.name.clone(), child.school_class.clone());
    let mut counts: HashMap<_, usize> = HashMap::new();
    for child in &review.children {
        *counts.entry(identity(child)).or_default() += 1;
    }
    for child in &mut review.children {
        if let Some(chosen) = corrections.categories.get(&child.id) {
            child.category = category(chosen);
        }
        let doubts = [
            (odd_names::is_garbled(&child.name) || odd_names::has_markup(&child.name))
                .then_some(Doubt::Garbled),
            odd_names::is_stand_in(&child.name).then_some(Doubt::StandIn),
            (counts[&identity(child)] > 1).then_some(Doubt::Namesake),
            child.doubt,
        ];
        child.doubt = doubts.into_iter().flatten().min();
    }
    let unmarked = review.left_out.iter().filter(|row| row.rule == ListRule::Unmarked);
    let gone: Vec<String> = unmarked
        .filter_map(|row| row.name.clone())
        .filter(|name| !review.children.iter().any(|child| child.name == *name))
        .collect();
    gone.iter().for_each(|name| rename(review, name, &[]));
}

/// Puts any number of names in the place of one in the earlier groups.
fn rename(review: &mut Review, old: &str, new: &[String]) {
    for group in review.rounds.iter_mut().flat_map(|round| &mut round.groups) {
        for (names, most) in [(&mut group.members, new.len()), (&mut group.hosts, new.len().min(1))]
        {
            let now =
                |name: &String| if name == old { new[..most].to_vec() } else { vec![name.clone()] };
            *names = names.iter().flat_map(now).collect();
        }
    }
}
