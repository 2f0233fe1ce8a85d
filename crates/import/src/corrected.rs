//! From a sheet's entries to its children and rounds, with the user's corrections.

use std::collections::{HashMap, HashSet};

use legegrupper_class::spelling::{self, tidy};

use crate::contacts::{self, Aside};
use crate::entry::ReadEntry;
use crate::headings::ColumnTopic;
use crate::history::{self, Member};
use crate::reading::Reading;
use crate::words::{self, Tag};
use crate::{
    Cause, Corrections, Doubt, Grouped, ImportRole, ListedChild, ListedRound, Omission, Review,
    families, groups, names, typed,
};

/// `class_of` is None for an entry of a class that was not chosen.
pub(crate) fn add_sheet(
    review: &mut Review,
    reading: &Reading<'_>,
    first_id: usize,
    mut entries: Vec<ReadEntry>,
    corrections: &Corrections,
    class_of: impl Fn(&ReadEntry) -> Option<Option<String>>,
) {
    let classes: Vec<_> = entries.iter().map(class_of).collect();
    let mut found_contacts: HashMap<usize, Vec<String>> = HashMap::new();
    for (index, (entry, line)) in entries.iter().zip(&reading.table.lines).enumerate() {
        let child = entry.belongs_to.unwrap_or(index);
        if classes[child].is_some() {
            found_contacts
                .entry(child)
                .or_default()
                .extend(families::contacts(reading, &line.row, entry));
        }
    }
    let is_child = |index: usize| classes[index].is_some() && entries[index].cause.is_none();
    let (mut rounds, repeats) = rounds(reading, &entries, is_child);
    let mut renamed: HashMap<String, Vec<String>> = HashMap::new();
    let firsts = entries.iter().enumerate().filter(|(index, _)| !repeats.contains(index));
    let mut told: HashSet<usize> = firsts.map(|(_, entry)| entry.row).collect();
    let first_child = review.children.len();
    for (index, (entry, class)) in entries.iter_mut().zip(classes).enumerate() {
        let Some(school_class) = class else { continue };
        let (id, row) = (first_id + index, entry.row);
        if repeats.contains(&index) {
            let omission = Omission { id, row, name: None, cause: Cause::Detail };
            review.left_out.extend(told.insert(row).then_some(omission));
            continue;
        }
        let cause = match corrections.choices.rows.get(&id) {
            Some(true) if entry.name.is_some() => None,
            Some(false) => entry.cause.or(Some(Cause::Unticked)),
            _ => entry.cause,
        };
        let mut child = ListedChild {
            id,
            row,
            name: entry.name.clone().unwrap_or_default(),
            first_name: entry.first_name.take(),
            category: entry.category.take(),
            school_class,
            contact: found_contacts
                .get(&index)
                .and_then(|found| contacts::line(found, reading.table.languages.0)),
            set_aside: set_aside(reading, entry, corrections.contacts),
            doubt: entry.doubt.filter(|_| entry.cause.is_none()),
        };
        correct(&mut child, corrections);
        let start = review.children.len();
        let beside = added(review.first_added_id, corrections, Some(&child));
        match cause.or(entry.name.is_none().then_some(Cause::NoName)) {
            None => review.children.push(child),
            Some(cause) => {
                let is_name = match cause {
                    Cause::Heading => could_be_child(&child.name),
                    Cause::Text => !entry.is_counted || !words::meaning(&child.name).is(Tag::Title),
                    cause => cause != Cause::Detail,
                };
                let name = entry.name.is_some().then_some(child.name).filter(|_| is_name);
                review.left_out.push(Omission { id, row, name, cause });
            }
        }
        review.children.extend(beside);
        if entry.cause.is_none() {
            let now = review.children[start..].iter().map(|child| child.name.clone());
            renamed.entry(entry.name.take().unwrap_or_default()).or_insert_with(|| now.collect());
        }
    }
    for child in &mut review.children[first_child..] {
        review.has_contacts |= child.contact.is_some();
        child.contact = child.contact.take().filter(|_| corrections.contacts);
    }
    for group in rounds.iter_mut().flat_map(|round| &mut round.groups) {
        let now = |name: &String| renamed.get(name).cloned().unwrap_or_else(|| vec![name.clone()]);
        group.members = group.members.iter().flat_map(now).collect();
        group.hosts = group.hosts.iter().filter_map(|host| now(host).into_iter().next()).collect();
    }
    let tells_of_groups = reading.columns.iter().any(|(.., column)| {
        column.heading.topic == ColumnTopic::Mates
            || column.heading.meaning.is_any(&[Tag::Playgroup, Tag::Round])
    });
    review.grouped = review.grouped.max(match () {
        () if rounds.is_empty() => Grouped::Perhaps,
        () if !reading.table.groups.is_empty() => Grouped::Wholly,
        () if tells_of_groups => Grouped::InAColumn,
        () => Grouped::Perhaps,
    });
    review.rounds.extend(rounds);
    review.left_out.sort_by_key(|omission| (omission.id >= first_id, omission.row));
}

/// Adds those who share no row of the list.
pub(crate) fn add_typed(review: &mut Review, corrections: &Corrections) {
    review.children.extend(added(review.first_added_id, corrections, None));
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

fn could_be_child(heading: &str) -> bool {
    let meaning = words::meaning(heading);
    spelling::is_name_shaped(heading)
        && !groups::is_label(heading)
        && !meaning.is_any(&[Tag::Plural, Tag::Name, Tag::Girl, Tag::Boy])
}

fn correct(child: &mut ListedChild, corrections: &Corrections) {
    let retyped = corrections.names.get(&child.id).map(|name| tidy(name));
    if let Some(name) = retyped.filter(|name| !name.is_empty()) {
        (child.name, child.first_name, child.doubt) = (name, None, None);
    } else if corrections.turned {
        (child.name, child.first_name) = names::turned(&child.name, child.first_name.as_deref());
    }
}

fn added(
    first_id: usize,
    corrections: &Corrections,
    beside: Option<&ListedChild>,
) -> Vec<ListedChild> {
    let all = (first_id..).zip(&corrections.added);
    let here = all.filter(|(_, added)| added.beside == beside.map(|child| child.id));
    let children = here.map(|(id, added)| ListedChild {
        id,
        name: tidy(&added.name),
        first_name: None,
        set_aside: None,
        doubt: None,
        ..beside.cloned().unwrap_or_default()
    });
    children.filter(|child| !child.name.is_empty()).collect()
}

/// The rounds by the names as first read, and the entries that only place a child once more.
fn rounds(
    reading: &Reading<'_>,
    entries: &[ReadEntry],
    is_child: impl Fn(usize) -> bool,
) -> (Vec<ListedRound>, HashSet<usize>) {
    let table = reading.table;
    let children: Vec<_> = (entries.iter().zip(&table.lines).enumerate())
        .filter(|&(index, _)| is_child(index))
        .filter_map(|(index, (entry, line))| Some((index, entry.name.as_deref()?, line)))
        .collect();
    if !table.groups.is_empty() {
        let mut members: Vec<Vec<Member<'_>>> = vec![Vec::new(); table.groups.len()];
        for &(index, name, line) in &children {
            line.membership.into_iter().for_each(|membership| {
                members[membership.group].push((index, name, membership.is_host));
            });
        }
        let (rounds, mut repeats) = history::rounds(&table.groups, &members);
        // A list of the class may stand above or below its groups.
        let loose: HashSet<&str> = children
            .iter()
            .filter(|child| child.2.membership.is_none())
            .map(|child| child.1)
            .collect();
        repeats.extend(
            children
                .iter()
                .filter(|child| child.2.membership.is_some() && loose.contains(child.1))
                .map(|child| child.0),
        );
        return (rounds, repeats);
    }
    let mut rounds = Vec::new();
    if let Some(header) = &table.header {
        for &(column, role, about) in &reading.columns {
            let heading = words::mentions(header.cell(column));
            let names_groups =
                heading.is_any(&[Tag::Group, Tag::Round, Tag::Month]) && !heading.is(Tag::Born);
            if names_groups
                && matches!(role, ImportRole::Ignored | ImportRole::Category)
                && about.heading.topic != ColumnTopic::Mates
            {
                let memberships = children
                    .iter()
                    .map(|&(_, name, line)| (spelling::key(line.row.cell(column)), name));
                let label = if words::meaning(header.cell(column)).is(Tag::Group) {
                    ""
                } else {
                    header.cell(column)
                };
                rounds
                    .extend(history::by_key(label, memberships.filter(|(key, _)| !key.is_empty())));
            }
        }
        let mates = children.iter().map(|&(_, name, line)| {
            let cells = reading.with_topic(ColumnTopic::Mates).map(|column| line.row.cell(column));
            (name, cells.flat_map(groups::names_in).collect())
        });
        if reading.with_topic(ColumnTopic::Mates).next().is_some() {
            rounds.extend(history::from_mates(&mates.collect::<Vec<_>>()));
        }
    } else if children.iter().all(|child| child.2.gender.is_none()) {
        // Without labels, a group is a line of names, or a block between blank lines.
        let mut blocks = 0;
        let mut above = 0;
        let by_block = children.iter().map(|&(_, name, line)| {
            blocks +=
                usize::from(line.row.number > std::mem::replace(&mut above, line.row.number) + 1);
            (blocks, name)
        });
        let by_line = children.iter().map(|&(_, name, line)| (line.row.number, name));
        rounds.extend(history::by_key("", by_line).or_else(|| history::by_key("", by_block)));
    }
    (rounds, Default::default())
}
