//! Changes to homes, and to who shares them.

use legegrupper_import::tidy;

use super::tidy_lines;
use crate::document::{Class, Outdated};
use crate::error::require;
use crate::family::Family;
use crate::{ChildId, Error, Home, Place};

impl Class {
    /// Changes the child's family, and notes if that bears on who can host.
    pub(crate) fn change_family(
        &mut self,
        child: ChildId,
        change: impl FnOnce(&mut Family),
    ) -> Result<(), Error> {
        require(self.position(child).is_some(), Error::UnknownChild)?;
        let before = self.take_family(child);
        let mut family = before.clone();
        change(&mut family);
        let same_limits =
            family.homes.iter().map(Home::limits).eq(before.homes.iter().map(Home::limits));
        if !same_limits || family.children != before.children {
            self.mark_outdated(Outdated::Rules);
        }
        self.put_family(family);
        Ok(())
    }

    fn take_family(&mut self, child: ChildId) -> Family {
        let own = self.families.extract_if(.., |family| family.children.contains(&child)).next();
        own.unwrap_or_else(|| Family::plain(child))
    }

    fn put_family(&mut self, mut family: Family) {
        family.forget_what_is_gone();
        if family.is_needed() {
            family.children.sort();
            let place = self.families.partition_point(|other| other.children < family.children);
            self.families.insert(place, family);
        }
    }

    pub(crate) fn set_home(
        &mut self,
        child: ChildId,
        second: bool,
        mut home: Home,
    ) -> Result<(), Error> {
        (home.name, home.contact, home.note) =
            (tidy(&home.name), tidy_lines(&home.contact), tidy_lines(&home.note));
        home.away.sort();
        home.away.dedup();
        self.change_family(child, |family| {
            if !second && home.contact != family.homes[0].contact {
                family.has_listed_contact = false;
            }
            match family.homes.get_mut(usize::from(second)) {
                Some(own) => *own = home,
                None => family.homes.push(home),
            }
        })
    }

    /// A list's contact line replaces only one that an earlier list gave.
    pub(crate) fn take_listed_contact(&mut self, child: ChildId, line: &str) -> Result<(), Error> {
        self.change_family(child, |family| {
            let (contact, listed) = (&mut family.homes[0].contact, tidy_lines(line));
            if contact.is_empty() || family.has_listed_contact || *contact == listed {
                *contact = listed;
                family.has_listed_contact = true;
            }
        })
    }

    pub(super) fn remove_second_home(&mut self, child: ChildId) -> Result<(), Error> {
        self.change_family(child, |family| family.homes.truncate(1))?;
        self.give_up_second_home(child);
        Ok(())
    }

    /// Its coming turns go to the first home, unless that has one in the group already.
    fn give_up_second_home(&mut self, child: ChildId) {
        let siblings = self.family(child).map_or(vec![child], |family| family.children.clone());
        let today = self.today();
        for group in self.rounds.iter_mut().flat_map(|round| &mut round.groups) {
            for child in siblings.iter().copied() {
                let [first, second] = [false, true].map(|second| Place::Home { child, second });
                let has_turn = group.meetings().any(|visit| visit.place == first);
                for visit in
                    group.visits.iter_mut().filter(|v| v.place == second && !v.is_over(today))
                {
                    visit.place = if has_turn { Place::UNNAMED } else { first.clone() };
                    visit.cancelled |= has_turn;
                }
            }
        }
    }

    pub(super) fn add_sibling(&mut self, child: ChildId, sibling: ChildId) -> Result<(), Error> {
        require(child != sibling, Error::SameChildTwice)?;
        require(self.position(sibling).is_some(), Error::UnknownChild)?;
        if self.family(child).is_some_and(|family| family.children.contains(&sibling)) {
            return Ok(());
        }
        let other = self.take_family(sibling);
        self.change_family(child, |family| family.join(other))
    }

    /// Makes a family of some of a family's children.
    pub(super) fn part_from_siblings(&mut self, parting: &[ChildId]) {
        let Some(&first) = parting.first() else { return };
        let mut rest = self.take_family(first);
        let Some(&staying) = rest.children.iter().find(|child| !parting.contains(child)) else {
            return self.put_family(rest);
        };
        let parted = rest.part(parting);
        self.put_family(parted);
        self.put_family(rest);
        self.mark_outdated(Outdated::Rules);
        for child in [first, staying] {
            if self.homes(child).len() == 1 {
                self.give_up_second_home(child);
            }
        }
    }

    /// Nothing needs the contact line or the note of a home whose children have all left.
    pub(crate) fn forget_contacts_of_leavers(&mut self) {
        let has_left = |family: &&Family| !family.children.iter().any(|&c| self.is_present(c));
        let gone: Vec<ChildId> =
            self.families.iter().filter(has_left).map(|f| f.children[0]).collect();
        for child in gone {
            let mut family = self.take_family(child);
            for home in &mut family.homes {
                home.contact.clear();
                home.note.clear();
            }
            self.put_family(family);
        }
    }

    /// A sibling keeps the homes, and the turns that were taken for both.
    pub(super) fn forget_homes(&mut self, child: ChildId) {
        let mut family = self.take_family(child);
        family.brought.remove(&child);
        let is_forgotten = |&child: &ChildId| {
            self.position(child).is_some_and(|position| self.children[position].is_forgotten())
        };
        if family.children.iter().all(is_forgotten) {
            family.homes.fill(Home::default());
        }
        self.put_family(family);
    }

    pub(super) fn take_out_of_family(&mut self, child: ChildId) {
        let mut family = self.take_family(child);
        family.children.retain(|&other| other != child);
        self.put_family(family);
    }
}
