//! Homes, and the children who share them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ChildId, Span};

/// Where a child lives, and what it takes to host there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Home {
    /// Tells two homes apart, such as "at Dad's"; may be empty.
    pub name: String,
    /// For the families of the child's group mates.
    pub contact: String,
    /// For the organiser alone.
    pub note: String,
    /// Whether it takes turns at all.
    pub hosts: bool,
    /// The days when it cannot host.
    pub away: Vec<Span>,
    /// The most children that it takes besides its own.
    pub most_guests: Option<usize>,
}

static PLAIN_HOME: [Home; 1] = [Home::PLAIN];

impl Home {
    const PLAIN: Self = Self {
        name: String::new(),
        contact: String::new(),
        note: String::new(),
        hosts: true,
        away: Vec::new(),
        most_guests: None,
    };

    /// What decides when it can host.
    pub(crate) fn limits(&self) -> (bool, &[Span], Option<usize>) {
        (self.hosts, &self.away, self.most_guests)
    }

    /// Takes in all that is known of `other`, and keeps the limits of both.
    fn merge(&mut self, other: Self) {
        if self.name.is_empty() {
            self.name = other.name;
        }
        for (own, added) in [(&mut self.contact, other.contact), (&mut self.note, other.note)] {
            if added.contains(own.as_str()) {
                *own = added;
            } else if !own.contains(&added) {
                *own = format!("{own}\n{added}");
            }
        }
        self.hosts &= other.hosts;
        self.away.extend(other.away);
        self.away.sort();
        self.away.dedup();
        self.most_guests = self.most_guests.into_iter().chain(other.most_guests).min();
    }

    /// Undoes a merge with `theirs`, as far as `ours` did not say the same.
    fn give_up(&mut self, theirs: &Self, ours: &Self) {
        if !theirs.name.is_empty() && self.name == theirs.name {
            self.name.clone_from(&ours.name);
        }
        self.contact = without_their_lines(&self.contact, &theirs.contact, &ours.contact);
        self.note = without_their_lines(&self.note, &theirs.note, &ours.note);
        if !theirs.hosts {
            self.hosts = ours.hosts;
        }
        self.away.retain(|span| !theirs.away.contains(span) || ours.away.contains(span));
        if theirs.most_guests.is_some() && self.most_guests == theirs.most_guests {
            self.most_guests = ours.most_guests;
        }
    }

    /// Drops what `shared`, which it was merged into, no longer says.
    fn keep_within(&mut self, shared: &Self) {
        if shared.name.is_empty() {
            self.name.clear();
        }
        self.contact = lines_where(&self.contact, |line| shared.contact.contains(line));
        self.note = lines_where(&self.note, |line| shared.note.contains(line));
        self.hosts |= shared.hosts;
        self.away.retain(|span| shared.away.contains(span));
        if shared.most_guests.is_none() {
            self.most_guests = None;
        }
    }
}

fn merge_homes(homes: &mut Vec<Home>, others: Vec<Home>) {
    for (index, other) in others.into_iter().enumerate() {
        match homes.get_mut(index) {
            Some(home) => home.merge(other),
            None => homes.push(other),
        }
    }
}

fn without_their_lines(shared: &str, theirs: &str, ours: &str) -> String {
    let has = |text: &str, line: &str| text.lines().any(|own| own == line);
    let kept = lines_where(shared, |line| !has(theirs, line) || has(ours, line));
    // A merge keeps only the longer of two texts where one holds the other.
    let swallowed = lines_where(ours, |line| !kept.contains(line));
    format!("{swallowed}\n{kept}").trim_matches('\n').to_owned()
}

fn lines_where(text: &str, is_kept: impl Fn(&str) -> bool) -> String {
    text.lines().filter(|line| is_kept(line)).collect::<Vec<_>>().join("\n")
}

impl Default for Home {
    fn default() -> Self {
        Self::PLAIN
    }
}

/// Children who share their homes, limits and turns. A child of whose one home nothing has been
/// said needs none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Family {
    /// In rising order, those who have left included.
    pub children: Vec<ChildId>,
    /// One or two.
    pub homes: Vec<Home>,
    /// For siblings, what each had of its own when they were linked and the homes still hold. It
    /// is all that the child takes along if they are parted.
    pub brought: BTreeMap<ChildId, Vec<Home>>,
    /// The first home's contact line is as a class list gave it, so a newer list may replace it.
    pub has_listed_contact: bool,
}

impl Family {
    pub(crate) fn new(children: Vec<ChildId>, homes: Vec<Home>) -> Self {
        Self { children, homes, brought: BTreeMap::new(), has_listed_contact: false }
    }

    /// A child of whose one home nothing has been said.
    pub(crate) fn plain(child: ChildId) -> Self {
        Self::new(vec![child], PLAIN_HOME.to_vec())
    }

    /// Takes in the children of `other`, with all that is known of their homes.
    pub(crate) fn join(&mut self, mut other: Self) {
        for family in [&mut *self, &mut other] {
            if let [only] = family.children[..] {
                family.brought = BTreeMap::from([(only, family.homes.clone())]);
            }
        }
        let is_listed =
            |family: &Self| family.has_listed_contact || family.homes[0].contact.is_empty();
        self.has_listed_contact = is_listed(self) && is_listed(&other);
        self.children.extend(other.children);
        self.brought.extend(other.brought);
        merge_homes(&mut self.homes, other.homes);
    }

    /// Makes a family of some of the children, with what they brought. The rest keep all else.
    pub(crate) fn part(&mut self, parting: &[ChildId]) -> Self {
        let children = self.children.extract_if(.., |child| parting.contains(child)).collect();
        let mut parted = Self::new(children, Vec::new());
        parted.brought = self.brought.extract_if(.., |child, _| parting.contains(child)).collect();
        parted.homes = parted.brought_homes();
        let of_rest = self.brought_homes();
        for (index, home) in self.homes.iter_mut().enumerate() {
            let brought = |homes: &[Home]| homes.get(index).cloned().unwrap_or_default();
            home.give_up(&brought(&parted.homes), &brought(&of_rest));
        }
        if parted.homes.len() > of_rest.len() && self.homes.get(1) == Some(&Home::PLAIN) {
            self.homes.truncate(1);
        }
        parted
    }

    fn brought_homes(&self) -> Vec<Home> {
        let mut homes = PLAIN_HOME.to_vec();
        for own in self.brought.values() {
            merge_homes(&mut homes, own.clone());
        }
        homes
    }

    /// What has been deleted from the homes must not live on, or come back at a parting.
    pub(crate) fn forget_what_is_gone(&mut self) {
        if self.children.len() < 2 {
            self.brought.clear();
        }
        self.brought.retain(|child, _| self.children.contains(child));
        for homes in self.brought.values_mut() {
            homes.truncate(self.homes.len());
            for (own, shared) in homes.iter_mut().zip(&self.homes) {
                own.keep_within(shared);
            }
        }
        self.has_listed_contact &= !self.homes[0].contact.is_empty();
    }

    pub(crate) fn never_hosts(&self) -> bool {
        self.homes.iter().all(|home| !home.hosts)
    }

    /// Whether it says anything that would not go without saying.
    pub(crate) fn is_needed(&self) -> bool {
        self.children.len() > 1 || (!self.children.is_empty() && self.homes != PLAIN_HOME)
    }
}

pub(crate) fn homes_of(family: Option<&Family>) -> &[Home] {
    family.map_or(&PLAIN_HOME, |family| &family.homes)
}
