//! Asks the solver for hosts, given who has hosted already.

use legegrupper_solver as solver;

use crate::document::{Class, Group};
use crate::problem::Numbering;
use crate::{ChildId, Hosting};

impl Class {
    /// Picks new hosts for the open groups that `afresh` selects by round, index and content.
    pub(crate) fn share_hosting(&mut self, afresh: impl Fn(usize, usize, &Group) -> bool) {
        let hosts = self.best_hosts(afresh);
        for (group, hosts) in self.open_groups_mut().zip(hosts) {
            group.hosts = hosts;
        }
    }

    /// After children have moved: replaces hosts who are no longer in their group and, where each
    /// member hosts, gives a turn to newcomers in the groups that `joined` selects. Other turns
    /// stay where they are, since families may know of them.
    pub(crate) fn mend_hosts(&mut self, joined: impl Fn(usize, usize, &Group) -> bool) {
        let each = self.settings.hosting == Hosting::Each;
        let hosts = self.best_hosts(|round, index, group| {
            let lost_host = group.hosts.iter().any(|host| !group.members.contains(host));
            lost_host || (joined(round, index, group) && (each || group.hosts.is_empty()))
        });
        for (group, mut new) in self.open_groups_mut().zip(hosts) {
            let kept: Vec<Option<ChildId>> =
                group.hosts.iter().map(|host| new.contains(host).then_some(*host)).collect();
            new.retain(|host| !group.hosts.contains(host));
            let mut new = new.into_iter();
            group.hosts = kept.into_iter().filter_map(|host| host.or_else(|| new.next())).collect();
            group.hosts.extend(new);
        }
    }

    fn open_groups_mut(&mut self) -> impl Iterator<Item = &mut Group> {
        self.rounds[self.held_rounds..].iter_mut().flat_map(|round| &mut round.groups)
    }

    /// The hosts of every open group, in order.
    fn best_hosts(&self, afresh: impl Fn(usize, usize, &Group) -> bool) -> Vec<Vec<ChildId>> {
        let numbering = Numbering::of(self);
        let rules = numbering.rules();
        let fixed = (self.held_rounds..).zip(self.open()).map(|(round, open)| {
            let groups = open.groups.iter().enumerate();
            groups
                .map(|(g, group)| {
                    (!afresh(round, g, group)).then(|| numbering.indices(&group.hosts))
                })
                .collect()
        });
        let hosting = solver::Hosting {
            each_member: self.settings.hosting == Hosting::Each,
            household: numbering.households(),
            earlier_turns: numbering.ids.iter().map(|&child| self.credited_turns(child)).collect(),
            rounds_since_turn: numbering.ids.iter().map(|&c| self.rounds_since_turn(c)).collect(),
            cannot_host: (0..self.open().len()).map(|round| cannot_host(&rules, round)).collect(),
            fixed: fixed.collect(),
        };
        let hosts = solver::assign_hosts(&hosting, &numbering.rounds(self.open()));
        hosts.iter().flatten().map(|hosts| numbering.children(hosts)).collect()
    }

    /// A child's turns in the held rounds. For a round that it was not in, it is credited with
    /// the average child's share, so that a newcomer does not have to catch up.
    fn credited_turns(&self, child: ChildId) -> usize {
        let turns = self.held().iter().map(|round| {
            let hosts = round.groups.iter().flat_map(Group::real_hosts);
            match round.group_of(child) {
                Some(_) => hosts.filter(|&host| host == child).count() as f64,
                None => hosts.count() as f64 / round.members().count() as f64,
            }
        });
        turns.sum::<f64>().round() as usize
    }

    fn rounds_since_turn(&self, child: ChildId) -> Option<usize> {
        let hosted = |group: &Group| group.real_hosts().any(|host| host == child);
        self.held().iter().rev().position(|round| round.groups.iter().any(hosted)).map(|n| n + 1)
    }
}

impl Numbering<'_> {
    /// For each child, the index of the round of each visit that it hosts.
    pub(crate) fn hosted_rounds(&self) -> Vec<Vec<usize>> {
        let mut hosted = vec![Vec::new(); self.ids.len()];
        for (index, round) in self.class.rounds.iter().enumerate() {
            let hosts = round.groups.iter().flat_map(Group::real_hosts);
            hosts.filter_map(|host| self.index(host)).for_each(|host| hosted[host].push(index));
        }
        hosted
    }

    /// How often each household that can host does so.
    pub(crate) fn household_turns(&self) -> Vec<usize> {
        let (households, never) = (self.households(), self.rules().never_host);
        let mut turns = vec![0; households.len()];
        for (child, rounds) in self.hosted_rounds().iter().enumerate() {
            turns[households[child]] += rounds.len();
        }
        let homes = (0..turns.len()).filter(|&c| households[c] == c && !never.contains(&c));
        homes.map(|home| turns[home]).collect()
    }
}

/// Everyone who cannot host in an open round, counted from the first open one.
pub(crate) fn cannot_host(rules: &solver::Rules, round: usize) -> Vec<usize> {
    rules.cannot_host.get(round).into_iter().flatten().chain(&rules.never_host).copied().collect()
}
