//! Making rounds of the groups that a list shows.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use legegrupper_class::spelling;

use crate::cell::wording::Wording;
use crate::cell::{names, splitting};
use crate::judge::{ReadEntry, Reading};
use crate::layout::headings::ColumnTopic;
use crate::layout::line::{GroupHeading, TableLine};
use crate::lexicon::words::{self, Tag};
use crate::{Grouped, ImportRole, ListRule, ListedGroup, ListedRound, Review};

/// A larger one is a team or a house, whose members have not all played together.
const LARGEST_GROUP: usize = 8;
/// More than a class can have.
const MOST_CHILDREN: usize = 1000;

/// A name's place in a group: its index among the entries, the name, and whether it hosts.
type Member<'a> = (usize, &'a str, bool);

/// Adds the sheet's rounds, and leaves out the entries that only place a child once more.
pub(super) fn add_rounds(
    review: &mut Review,
    reading: &Reading<'_>,
    entries: &mut [ReadEntry],
    is_chosen: impl Fn(usize) -> bool,
) {
    let table = reading.table;
    let chosen = (0..entries.len()).filter(|&at| is_chosen(at) && entries[at].is_child());
    let children: Vec<Listed<'_>> =
        chosen.map(|at| (at, entries[at].name.as_str(), &table.lines[at])).collect();
    let mut repeats = HashSet::new();
    let mut grouped = Grouped::Perhaps;
    let found = if children.iter().any(|child| child.2.group.is_some()) {
        grouped = Grouped::Wholly;
        let found;
        (found, repeats) = under_labels(&table.groups, &children);
        found
    } else if table.header.is_some() {
        let tells = |topic, meaning: words::Meaning| {
            topic == ColumnTopic::Mates || meaning.is_any(&[Tag::Playgroup, Tag::Round])
        };
        if reading
            .columns
            .iter()
            .any(|(.., column)| tells(column.heading.topic, column.heading.meaning))
        {
            grouped = Grouped::InAColumn;
        }
        in_columns(reading, &children)
    } else {
        without_labels(&children).into_iter().collect()
    };
    if !found.is_empty() {
        review.grouped = review.grouped.max(grouped);
    }
    review.rounds.extend(found);
    for at in repeats {
        entries[at].rule = Some(ListRule::Detail);
    }
}

/// A child's index among the entries, its name and its line.
type Listed<'a> = (usize, &'a str, &'a TableLine);

fn under_labels(
    headings: &[GroupHeading],
    children: &[Listed<'_>],
) -> (Vec<ListedRound>, HashSet<usize>) {
    // A list of the class may stand above or below its groups.
    let loose: HashSet<&str> =
        children.iter().filter(|child| child.2.group.is_none()).map(|child| child.1).collect();
    let mut members: Vec<Vec<Member<'_>>> = vec![Vec::new(); headings.len()];
    let mut again = Vec::new();
    for &(at, name, line) in children {
        let Some(group) = line.group else { continue };
        // "Host: Ida" means the Ida Holm of that group.
        let is_meant = |other: &&Listed<'_>| {
            (other.2.group.is_none() || line.is_host && other.2.group == line.group)
                && other.1.strip_prefix(name).is_some_and(|rest| rest.starts_with(' '))
        };
        let whole =
            children.iter().take(MOST_CHILDREN).find(is_meant).map_or(name, |other| other.1);
        if loose.contains(whole) || whole != name {
            again.push(at);
        }
        members[group].push((at, whole, line.is_host));
    }
    // A host who is named above its group is the same child as in it.
    for group in &mut members {
        group.sort_by_key(|member| again.contains(&member.0) && member.2 && loose.is_empty());
    }
    let (rounds, mut repeats) = rounds(headings, &members);
    repeats.extend(again);
    (rounds, repeats)
}

fn in_columns(reading: &Reading<'_>, children: &[Listed<'_>]) -> Vec<ListedRound> {
    let mut rounds = Vec::new();
    for &(column, role, about) in &reading.columns {
        let heading = reading.table.header.as_ref().map_or("", |header| header.cell(column));
        let meaning = words::mentions(heading);
        let names_groups =
            meaning.is_any(&[Tag::Group, Tag::Round, Tag::Month]) && !meaning.is(Tag::Born);
        if names_groups
            && matches!(role, ImportRole::Ignored | ImportRole::Category)
            && about.heading.topic != ColumnTopic::Mates
        {
            let memberships = children
                .iter()
                .map(|&(_, name, line)| (spelling::key(line.row.cell(column)), name));
            let label = if words::meaning(heading).is(Tag::Group) { "" } else { heading };
            rounds.extend(by_key(label, memberships.filter(|(key, _)| !key.is_empty())));
        }
    }
    if reading.with_topic(ColumnTopic::Mates).next().is_some() {
        let mates = children.iter().map(|&(_, name, line)| {
            let cells = reading.with_topic(ColumnTopic::Mates).map(|column| line.row.cell(column));
            let listed =
                cells.flat_map(splitting::parts).map(|part| names::read(&part).name.to_owned());
            (name, listed.filter(|name| Wording::of(name).may_be_name()).collect())
        });
        rounds.extend(from_mates(&mates.collect::<Vec<_>>()));
    }
    rounds
}

/// A group is then a line of names, or a block between blank lines.
fn without_labels(children: &[Listed<'_>]) -> Option<ListedRound> {
    if children.iter().any(|child| child.2.gender.is_some()) {
        return None;
    }
    let blocks = children.chunk_by(|above, child| !child.2.row.is_apart_from(&above.2.row));
    let by_block = blocks
        .enumerate()
        .flat_map(|(block, children)| children.iter().map(move |child| (block, child.1)));
    let is_downwards = children.is_sorted_by_key(|child| child.2.row.number);
    let by_line =
        children.iter().filter(|_| is_downwards).map(|&(_, name, line)| (line.row.number, name));
    by_key("", by_line).or_else(|| by_key("", by_block))
}

/// The groups in rounds, and the members who are a child met before.
///
/// A group starts a new round if its children have a group in this one. The same group over
/// again is a further visit. Two of one name in the same round are namesakes.
fn rounds(
    headings: &[GroupHeading],
    members: &[Vec<Member<'_>>],
) -> (Vec<ListedRound>, HashSet<usize>) {
    let mut rounds: Vec<ListedRound> = Vec::new();
    let (mut repeats, mut title) = (HashSet::new(), None);
    let mut round = GatheredRound::default();
    let mut known: HashMap<&str, usize> = HashMap::new();
    for (heading, members) in headings.iter().zip(members) {
        title = heading.title.as_ref().or(title);
        let names: BTreeSet<&str> = members.iter().map(|member| member.1).collect();
        if names.is_empty() {
            continue;
        }
        let placed = names.iter().filter(|&name| round.counts.contains_key(name)).count();
        let labelled =
            round.labels.get(heading.label.as_str()).copied().filter(|_| !heading.label.is_empty());
        let is_again = placed * 2 >= names.len() && (placed > 1 || labelled.is_some());
        let same = round.sets.get(&names).copied().filter(|_| title.is_none());
        if rounds.is_empty() || is_again && same.is_none() {
            let label =
                title.filter(|title| title.contains(char::is_alphabetic) || title.len() > 3);
            rounds.push(ListedRound {
                label: label.cloned().unwrap_or_default(),
                groups: Vec::new(),
            });
            round = GatheredRound::default();
        }
        title = None;
        let Some(ListedRound { groups, .. }) = rounds.last_mut() else { continue };
        let index = same.or(labelled.filter(|_| !is_again)).unwrap_or(groups.len());
        groups.resize(groups.len().max(index + 1), ListedGroup::default());
        round.labels.insert(&heading.label, index);
        round.sets.insert(names, index);
        let is_marked_twice =
            |name: &str| members.iter().take(MOST_CHILDREN).any(|other| other.1 == name && other.2);
        for &(entry, name, is_host) in members.iter().take(MOST_CHILDREN) {
            let group = &mut groups[index];
            let is_in = group.members.iter().take(MOST_CHILDREN).any(|member| member == name);
            let is_new = !is_in || same.is_none() && !is_marked_twice(name);
            let count = round.counts.entry(name).or_default();
            *count += usize::from(is_new);
            let most = known.entry(name).or_default();
            if *count <= std::mem::replace(most, (*count).max(*most)) {
                repeats.insert(entry);
            }
            group.members.extend(is_new.then(|| name.to_owned()));
            group.hosts.extend(is_host.then(|| name.to_owned()));
        }
    }
    (joined(rounds), repeats)
}

#[derive(Default)]
struct GatheredRound<'a> {
    counts: HashMap<&'a str, usize>,
    labels: HashMap<&'a str, usize>,
    sets: HashMap<BTreeSet<&'a str>, usize>,
}

/// The same groups month after month are one round with several visits.
fn joined(mut rounds: Vec<ListedRound>) -> Vec<ListedRound> {
    let set = |group: &ListedGroup| group.members.iter().cloned().collect::<BTreeSet<_>>();
    rounds.dedup_by(|later, earlier| {
        let is_same = later.groups.iter().map(set).eq(earlier.groups.iter().map(set));
        for (group, again) in earlier.groups.iter_mut().zip(&mut later.groups).filter(|_| is_same) {
            group.hosts.append(&mut again.hosts);
        }
        is_same
    });
    rounds
}

/// One round from the group that each child is said to be in, if they are of a size to be such.
fn by_key<'a, K: Ord>(
    label: &str,
    memberships: impl Iterator<Item = (K, &'a str)>,
) -> Option<ListedRound> {
    let mut groups: BTreeMap<K, ListedGroup> = BTreeMap::new();
    memberships
        .for_each(|(key, name)| groups.entry(key).or_default().members.push(name.to_owned()));
    let sizes = || groups.values().map(|group| group.members.len());
    let are_groups = sizes().all(|size| size <= LARGEST_GROUP)
        && sizes().filter(|&size| size > 1).count() * 3 > groups.len() * 2;
    (are_groups && groups.len() > 1)
        .then(|| ListedRound { label: label.to_owned(), groups: groups.into_values().collect() })
}

/// Rounds in which just those meet who have been together, by each child's list of mates.
fn from_mates(children: &[(&str, Vec<String>)]) -> Vec<ListedRound> {
    if children.len() > MOST_CHILDREN {
        return Vec::new();
    }
    let mut names: Vec<&str> = children.iter().map(|child| child.0).collect();
    let mut spellings: HashMap<String, BTreeSet<usize>> = HashMap::new();
    for (index, (name, first)) in names.iter().zip(spelling::first_names(&names)).enumerate() {
        let initial: String =
            name.rsplit(' ').next().into_iter().flat_map(str::chars).take(1).collect();
        let opening = name.split(' ').next().unwrap_or(name);
        for spelling in
            [*name, first, opening, &format!("{first} {initial}"), &format!("{opening} {initial}")]
        {
            spellings.entry(spelling::key(spelling)).or_default().insert(index);
        }
    }
    let mut unmet: BTreeSet<(usize, usize)> = BTreeSet::new();
    for (index, (_, mates)) in children.iter().enumerate() {
        for mate in mates.iter().take(100) {
            // A name that is not just one child's is passed on as written, to be shown as unmatched.
            let found = spellings
                .get(&spelling::key(mate))
                .filter(|found| found.len() == 1)
                .and_then(BTreeSet::first);
            let other = found.copied().or_else(|| {
                Some(
                    children.len()
                        + names[children.len()..].iter().position(|name| name == mate)?,
                )
            });
            let other = other.unwrap_or(names.len());
            names.extend((other == names.len()).then_some(mate.as_str()));
            unmet.extend((other != index).then_some((index.min(other), index.max(other))));
            if names.len() > 2 * MOST_CHILDREN {
                return Vec::new();
            }
        }
    }
    let mut rounds = Vec::new();
    while !unmet.is_empty() {
        let mut placed = vec![false; names.len()];
        let mut round = ListedRound::default();
        for first in 0..names.len() {
            let mut group = vec![first];
            for &(_, next) in unmet.range((first, 0)..(first + 1, 0)).filter(|_| !placed[first]) {
                if !placed[next] && group.iter().all(|&member| unmet.contains(&(member, next))) {
                    group.push(next);
                }
            }
            if group.len() > 1 {
                for &member in &group {
                    placed[member] = true;
                    group.iter().for_each(|&other| _ = unmet.remove(&(member, other)));
                }
                let members = group.iter().map(|&member| names[member].to_owned()).collect();
                round.groups.push(ListedGroup { members, hosts: Vec::new() });
            }
        }
        rounds.push(round);
    }
    rounds
}
