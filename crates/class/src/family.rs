//! Children who share their homes.

use std::collections::BTreeMap;

use crate::{ChildId, Home};

static PLAIN_HOME: [Home; 1] = [Home::PLAIN];

/// Children who share their homes, limits and turns. A child of whose one home nothing has been
/// said needs none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Family {
    /// In rising order, those who have left included.
    pub children: Vec<ChildId>,
    /// One or two.
    pub homes: Vec<Home>,
    /// For siblings, what each had of its own when they were linked and the homes still hold. It
    /// is all that the child takes along if they are parted.
    pub brought: BTreeMap<ChildId, Vec<Home>>,
    /// The first home's contact line is as a class list gave it, so a newer list may replace it.
    pub has_listed_contact: bool,
    /// The name of a second home that has been removed, for the visits that it had; may be empty.
    pub former_home: String,
    /// The family has said this school year when and how it can host.
    pub has_answered: bool,
}

impl Family {
    pub fn new(children: Vec<ChildId>, homes: Vec<Home>) -> Self {
        Self {
            children,
            homes,
            brought: BTreeMap::new(),
            has_listed_contact: false,
            former_home: String::new(),
            has_answered: false,
        }
    }

    /// A child of whose one home nothing has been said.
    pub fn plain(child: ChildId) -> Self {
        Self::new(vec![child], PLAIN_HOME.to_vec())
    }

    /// Takes in the children of `other`, with all that is known of their homes.
    pub fn join(&mut self, mut other: Self) {
        for family in [&mut *self, &mut other] {
            if let [only] = family.children[..] {
                family.brought = BTreeMap::from([(only, family.homes.clone())]);
            }
        }
        let is_listed =
            |family: &Self| family.has_listed_contact || family.homes[0].contact.is_empty();
        self.has_listed_contact = is_listed(self) && is_listed(&other);
        self.has_answered |= other.has_answered;
        self.children.extend(other.children);
        self.brought.extend(other.brought);
        merge_homes(&mut self.homes, other.homes);
    }

    /// Makes a family of one of the children, with what it brought. The rest keep all else.
    pub fn part(&mut self, child: ChildId) -> Self {
        self.children.retain(|&other| other != child);
        let mut parted = Self::plain(child);
        parted.brought.extend(self.brought.remove_entry(&child));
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
    pub fn forget_what_is_gone(&mut self) {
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
        if self.homes.len() > 1 {
            self.former_home.clear();
        }
        self.has_listed_contact &= !self.homes[0].contact.is_empty();
    }

    pub fn never_hosts(&self) -> bool {
        self.homes.iter().all(|home| !home.hosts)
    }

    /// Whether it says anything that would not go without saying.
    pub fn is_needed(&self) -> bool {
        let is_plain =
            self.homes == PLAIN_HOME && self.former_home.is_empty() && !self.has_answered;
        self.children.len() > 1 || (!self.children.is_empty() && !is_plain)
    }

    /// The homes of a child with this family, or with none.
    pub fn homes_of(family: Option<&Self>) -> &[Home] {
        family.map_or(&PLAIN_HOME, |family| &family.homes)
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
