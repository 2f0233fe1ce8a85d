//! The homes behind the children, as far as they bear on who shares a group.

use crate::model::seats;
use crate::{Members, Split};

/// A home that takes few guests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallHome {
    /// A child who lives there. The home's turns are planned in this child's groups.
    pub child: usize,
    /// The child's siblings are no guests.
    pub most_guests: usize,
    /// The turns that it has had, or has in locked groups.
    pub turns: usize,
}

/// Who shares a home, which homes are small, and what an even share of the hosting comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Households {
    /// One for each household that has a limit on guests.
    pub small_homes: Vec<SmallHome>,
    /// The children of each household that has several.
    pub siblings: Vec<Members>,
    /// Every member of a group hosts it, rather than one.
    pub each_member: bool,
    /// The number of households that host, small or not.
    pub hosting: usize,
    /// The turns that all of those have had.
    pub earlier_turns: usize,
}

impl Households {
    /// The children who live with `child`, itself included.
    pub(crate) fn of<'a>(&'a self, child: &'a usize) -> &'a [usize] {
        match self.siblings.iter().find(|siblings| siblings.contains(child)) {
            Some(siblings) => siblings,
            None => std::slice::from_ref(child),
        }
    }

    fn can_take(&self, home: SmallHome, members: &[u16]) -> bool {
        if !members.contains(&(home.child as u16)) {
            return false;
        }
        let own = self.of(&home.child);
        members.iter().filter(|&&child| !own.contains(&child.into())).count() <= home.most_guests
    }

    /// The small homes, by index, that get a turn from this group.
    ///
    /// A group with one visit goes to one of those that can take it. The choice depends on them
    /// alone, so it holds in any order of the rounds, and it does not always fall on the first.
    pub(crate) fn hosts_of<'a>(&'a self, members: &'a [u16]) -> impl Iterator<Item = usize> + 'a {
        let homes = 0..self.small_homes.len();
        let able = homes.filter(move |&index| self.can_take(self.small_homes[index], members));
        let chosen = able.clone().sum::<usize>() % able.clone().count().max(1);
        let hosts = able.enumerate().filter(move |&(place, _)| self.each_member || place == chosen);
        hosts.map(|(_, home)| home)
    }

    /// The turns that `rounds` give each small home.
    pub(crate) fn turns_in(&self, rounds: &[Split]) -> Vec<usize> {
        let mut turns = vec![0; self.small_homes.len()];
        for group in rounds.iter().flatten() {
            for home in self.hosts_of(&seats(group)) {
                turns[home] += 1;
            }
        }
        turns
    }

    /// Counts `rounds` as held.
    pub(crate) fn hold(&mut self, rounds: &[Split]) {
        self.earlier_turns += rounds.iter().map(Vec::len).sum::<usize>();
        let turns = self.turns_in(rounds);
        for (home, more) in self.small_homes.iter_mut().zip(turns) {
            home.turns += more;
        }
    }

    /// Counts nothing as held.
    pub(crate) fn forget_turns(&mut self) {
        self.earlier_turns = 0;
        for home in &mut self.small_homes {
            home.turns = 0;
        }
    }
}
