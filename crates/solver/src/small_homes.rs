//! Homes that cannot take the larger groups, and the turns to host that they are due.

use crate::Split;
use crate::model::seats;

/// A home that can host only when its child is in one of the smaller groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallHome {
    /// The child who lives there.
    pub child: usize,
    /// The largest group that it takes, the child included.
    pub largest_group: usize,
    /// The turns that it has had, or has in locked groups.
    pub turns: usize,
}

/// The small homes, and what an even share of the hosting is worked out from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SmallHomes {
    /// One for each household.
    pub homes: Vec<SmallHome>,
    /// Every member of a group hosts it, rather than one.
    pub each_member: bool,
    /// The households that host, small or not.
    pub households: usize,
    /// The turns that all of those have had.
    pub earlier_turns: usize,
}

impl SmallHomes {
    /// The homes, by index, that get a turn from this group.
    ///
    /// A group with one visit goes to one of those that can take it. The choice depends on them
    /// alone, so it holds in any order of the rounds, and it does not always fall on the first.
    pub(crate) fn hosts_of<'a>(&'a self, members: &'a [u16]) -> impl Iterator<Item = usize> + 'a {
        let able = (0..self.homes.len()).filter(move |&index| {
            let home = self.homes[index];
            members.len() <= home.largest_group && members.contains(&(home.child as u16))
        });
        let chosen = able.clone().sum::<usize>() % able.clone().count().max(1);
        let hosts = able.enumerate().filter(move |&(place, _)| self.each_member || place == chosen);
        hosts.map(|(_, home)| home)
    }

    /// The turns that `rounds` give each home.
    pub(crate) fn turns_in(&self, rounds: &[Split]) -> Vec<usize> {
        let mut turns = vec![0; self.homes.len()];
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
        for (home, more) in self.homes.iter_mut().zip(turns) {
            home.turns += more;
        }
    }

    /// Counts nothing as held.
    pub(crate) fn forget_turns(&mut self) {
        self.earlier_turns = 0;
        for home in &mut self.homes {
            home.turns = 0;
        }
    }
}
