//! One visit a round, as a flow from groups through (household, round) to households.
//!
//! The sum of squared turns is convex, so it is least exactly when no chain of hand-overs moves
//! a turn to a household with at least two fewer. That also makes the most turns least and the
//! fewest turns most.

use std::collections::VecDeque;

use super::Homes;
use crate::Split;

/// A group's one visit.
#[derive(Default)]
pub(super) struct RotaVisit {
    pub(super) round: usize,
    group: usize,
    members: Vec<usize>,
    /// The households that it may be handed to; none if it has to stay where it is.
    pub(super) options: Vec<usize>,
    /// Those in the group who could host and have a sibling in the class.
    siblings: Vec<usize>,
    pub(super) home: Option<usize>,
}

/// Which household hosts each visit.
pub(super) struct Rota {
    /// In the order of their rounds.
    pub(super) visits: Vec<RotaVisit>,
    /// Each household's visits, ascending.
    pub(super) hosted: Vec<Vec<usize>>,
    pub(super) last_held_turn: Vec<Option<isize>>,
    earlier_turns: Vec<usize>,
    home_of_child: Vec<usize>,
    /// For each household and child, the visits that the child pays there.
    times_there: Vec<Vec<usize>>,
}

impl Rota {
    /// Gives each visit in turn to the household that is most due.
    pub(super) fn new(homes: &Homes, rounds: &[Split]) -> Self {
        let mut rota = Self {
            visits: Vec::new(),
            hosted: vec![Vec::new(); homes.of_child.len()],
            last_held_turn: homes.last_turn.clone(),
            earlier_turns: homes.earlier_turns.clone(),
            home_of_child: homes.of_child.clone(),
            times_there: vec![vec![0; homes.of_child.len()]; homes.of_child.len()],
        };
        for (round, groups) in rounds.iter().enumerate() {
            let first = rota.visits.len();
            for (group, members) in groups.iter().enumerate() {
                let visit =
                    || RotaVisit { round, group, members: members.clone(), ..RotaVisit::default() };
                if let Some(hosts) = homes.fixed(round, group) {
                    for &host in hosts {
                        rota.visits.push(visit());
                        rota.hand_over(rota.visits.len() - 1, homes.of_child[host]);
                    }
                } else {
                    let mut able = homes.candidates(round, members);
                    let options = able.iter().map(|&child| homes.of_child[child]).collect();
                    able.retain(|&child| homes.size[homes.of_child[child]] > 1);
                    rota.visits.push(RotaVisit { options, siblings: able, ..visit() });
                }
            }
            (first..rota.visits.len()).for_each(|visit| rota.place(visit));
        }
        rota
    }

    fn place(&mut self, visit: usize) {
        let RotaVisit { round, options, .. } = &self.visits[visit];
        let due = options.iter().map(|&home| {
            let latest = self.hosted[home].last().map(|&last| self.visits[last].round as isize);
            let is_busy = self.visit_in(home, *round).is_some();
            (is_busy, self.turns(home), latest.or(self.last_held_turn[home]), home)
        });
        let Some((is_busy, .., home)) = due.min() else { return };
        if !is_busy {
            self.hand_over(visit, home);
        } else if !self.pass_on(vec![visit], usize::MAX) {
            // Siblings in two groups that nobody else can host: twice is better than nowhere.
            self.hand_over(visit, home);
            self.visits[visit].options.clear();
        }
    }

    pub(super) fn turns(&self, home: usize) -> usize {
        self.earlier_turns[home] + self.hosted[home].len()
    }

    /// Which of the household's children would host the visit, if it has several.
    pub(super) fn sibling(&self, visit: usize, home: usize) -> Option<usize> {
        self.visits[visit].siblings.iter().copied().find(|&child| self.home_of_child[child] == home)
    }

    /// For each guest of the visit, the other visits that it pays to `home`.
    pub(super) fn times_there(&self, visit: usize, home: usize) -> impl Iterator<Item = usize> {
        let RotaVisit { members, home: now, .. } = &self.visits[visit];
        let guests = members.iter().filter(move |&&child| self.home_of_child[child] != home);
        guests.map(move |&child| self.times_there[home][child] - usize::from(*now == Some(home)))
    }

    pub(super) fn visit_in(&self, home: usize, round: usize) -> Option<usize> {
        let hosted = &self.hosted[home];
        let found = hosted.binary_search_by_key(&round, |&visit| self.visits[visit].round);
        found.ok().map(|at| hosted[at])
    }

    pub(super) fn hand_over(&mut self, visit: usize, home: usize) {
        if let Some(former) = self.visits[visit].home.replace(home) {
            self.hosted[former].retain(|&other| other != visit);
            self.visits[visit].members.iter().for_each(|&c| self.times_there[former][c] -= 1);
        }
        self.visits[visit].members.iter().for_each(|&c| self.times_there[home][c] += 1);
        let at = self.hosted[home].partition_point(|&other| other < visit);
        self.hosted[home].insert(at, visit);
    }

    /// Hands over until no chain makes the turns more even.
    pub(super) fn even_out(&mut self) {
        let mut improved = true;
        while std::mem::take(&mut improved) {
            let homes = 0..self.hosted.len();
            let mut levels: Vec<usize> = homes.clone().map(|home| self.turns(home)).collect();
            levels.sort_unstable();
            levels.dedup();
            for &level in levels.iter().rev().filter(|&&level| level >= 2) {
                loop {
                    let givers = homes.clone().filter(|&home| self.turns(home) >= level);
                    let visits = givers.flat_map(|home| self.hosted[home].clone()).collect();
                    if !self.pass_on(visits, level - 2) {
                        break;
                    }
                    improved = true;
                }
            }
        }
    }

    /// Follows a shortest chain of hand-overs from one of `sources` to a household with at most
    /// `most_turns`, if there is one.
    fn pass_on(&mut self, sources: Vec<usize>, most_turns: usize) -> bool {
        // For a visit that is reached, the visit that its host takes in its stead.
        let mut instead: Vec<Option<Option<usize>>> = vec![None; self.visits.len()];
        sources.iter().for_each(|&visit| instead[visit] = Some(None));
        let mut asked = vec![false; self.hosted.len()];
        let mut queue = VecDeque::from(sources);
        while let Some(visit) = queue.pop_front() {
            for &home in &self.visits[visit].options {
                let same_round = self.visit_in(home, self.visits[visit].round);
                let to_give = match &same_round {
                    Some(other) => std::slice::from_ref(other),
                    None if self.turns(home) <= most_turns => {
                        let mut step = Some((visit, home));
                        while let Some((visit, home)) = step {
                            step = instead[visit].flatten().zip(self.visits[visit].home);
                            self.hand_over(visit, home);
                        }
                        return true;
                    }
                    None if std::mem::replace(&mut asked[home], true) => continue,
                    None => &self.hosted[home][..],
                };
                for &next in to_give {
                    if instead[next].is_none() {
                        instead[next] = Some(Some(visit));
                        queue.push_back(next);
                    }
                }
            }
        }
        false
    }

    /// Names a child for each visit. Siblings in one group take their household's turns in turn.
    pub(super) fn hosts(&self, homes: &Homes, rounds: &[Split]) -> Vec<Vec<Vec<usize>>> {
        let mut hosts: Vec<_> = rounds.iter().map(|round| vec![Vec::new(); round.len()]).collect();
        let mut named = homes.hosting.earlier_turns.clone();
        named.resize(homes.of_child.len(), 0);
        for &RotaVisit { round, group, home, .. } in &self.visits {
            hosts[round][group] = homes.fixed(round, group).cloned().unwrap_or_else(|| {
                let mut members = rounds[round][group].clone();
                members.retain(|&child| Some(homes.of_child[child]) == home);
                members.sort_by_key(|&child| named[child]);
                let host = homes.candidates(round, &members);
                host.iter().for_each(|&child| named[child] += 1);
                host
            });
        }
        hosts
    }
}
