//! The smallest change that takes in newcomers, leavers, new rules and the limits of homes.
//!
//! Rounds are mended one at a time and greedily: a newcomer joins a group, and children trade
//! groups only while that ends a breach of a rule. Visits that are over are left alone.

use jiff::civil::Date;
use legegrupper_solver::{Meetings, Request};

use crate::document::{Class, Outdated};
use crate::error::require;
use crate::hosts::Limits;
use crate::problem::{Numbering, groups_of};
use crate::round::{Group, Round};
use crate::{ChildId, Error};

impl Class {
    pub(crate) fn mend(&mut self) -> Result<(), Error> {
        require(!self.this_year().is_empty(), Error::NoPlan)?;
        if let Some(round) = self.mend_rounds(self.rounds.len()) {
            return Err(self
                .request_and_bound()
                .err()
                .filter(Error::is_clash)
                .unwrap_or(Error::NoSmallChange { round }));
        }
        self.outdated = self.outdated.filter(|&cause| cause <= Outdated::Settings);
        Ok(())
    }

    /// Mends the rounds before `end`, and returns the first in which a rule stays broken.
    pub(crate) fn mend_rounds(&mut self, end: usize) -> Option<usize> {
        self.take_out_leavers();
        let before = self.clone();
        let numbering = Numbering::of(&before);
        let meetings = numbering.meetings(&before.rounds);
        let mender = Mender {
            rules: numbering.rules_from(0),
            limits: Limits::of(&before),
            unmet_on_purpose: unmet_on_purpose(&numbering, &meetings),
            meetings,
            numbering,
            today: before.today(),
        };
        let (mut joined, mut broken) = (Vec::new(), None);
        // The meetings that the mending adds, so that a newcomer gets new mates in each round.
        let mut added: Vec<[ChildId; 2]> = Vec::new();
        for index in before.unfinished_rounds().into_iter().filter(|&index| index < end) {
            let round = &mut self.rounds[index];
            let mut moved = mender.place_the_unplaced(index, round, &added);
            moved.extend(mender.end_breaches(index, round));
            for &child in &moved {
                let mates =
                    round.group_of(child).into_iter().flat_map(|g| &round.groups[g].members);
                added.extend(mates.map(|&mate| [child, mate]));
            }
            joined.extend(moved.into_iter().map(|child| (index, child)));
            let is_broken =
                !breaching_groups(&mender.numbering, &mender.rules, index, round).is_empty();
            broken = broken.or(is_broken.then_some(index));
        }
        self.drop_empty_groups();
        self.replace_hosts(&joined);
        self.relieve_hindered_hosts();
        broken
    }

    /// Whether a coming visit goes against a rule or a home's limits in a way that could be mended.
    pub(crate) fn has_breaches_to_mend(&self) -> bool {
        let (numbering, limits) = (Numbering::of(self), Limits::of(self));
        let rules = numbering.rules_from(0);
        self.unfinished_rounds().into_iter().any(|index| {
            let round = &self.rounds[index];
            let free = round.groups.iter().filter(|group| !group.locked);
            let mut coming = free.flat_map(|g| &g.visits).filter(|v| v.is_coming(self.today()));
            coming.any(|visit| limits.hindrance_at(&visit.place, index, visit).is_some())
                || !breaching_groups(&numbering, &rules, index, round).is_empty()
        })
    }

    /// Whether a child lacks a group in a round that is not over, or a leaver is still in one.
    pub(crate) fn has_newcomers_or_leavers(&self) -> bool {
        let children = self.present().count();
        self.unfinished_rounds().into_iter().any(|index| {
            let round = &self.rounds[index];
            let mut coming = round.visits().filter(|visit| !visit.is_over(self.today()));
            round.members().filter(|&child| self.is_present(child)).count() < children
                || coming.any(|visit| !visit.children.iter().all(|&child| self.is_present(child)))
        })
    }
}

/// The pairs that never meet in the plan and would not in a new one: those kept apart, and cover.
fn unmet_on_purpose(numbering: &Numbering<'_>, meetings: &Meetings) -> Vec<[ChildId; 2]> {
    let Ok(request) = numbering.request_for(None) else { return Vec::new() };
    let apart = request.problem.rules.apart.into_iter();
    let unmet = apart.filter(|&(a, b)| meetings.between(a, b) == 0);
    unmet.map(|(a, b)| [numbering.ids[a], numbering.ids[b]]).collect()
}

/// The groups that children can join or leave.
fn open_groups(round: &Round, today: Option<Date>) -> Vec<usize> {
    let is_open = |group: &Group| !group.members.is_empty() && !group.is_over(today);
    (0..round.groups.len()).filter(|&group| is_open(&round.groups[group])).collect()
}

/// The groups that break a rule, or hold one child alone, where no lock or past visit is in the way.
fn breaching_groups(
    numbering: &Numbering<'_>,
    rules: &Request,
    index: usize,
    round: &Round,
) -> Vec<usize> {
    let members = numbering.members(round);
    let found = rules.breaches(index, &members).into_iter();
    let found = found.filter(|&found| !numbering.is_allowed(found));
    let mut groups = open_groups(round, numbering.class.today());
    groups.retain(|&group| !round.groups[group].locked);
    let is_free = |group: &usize| groups.contains(group);
    let found = found.map(|found| groups_of(found, &members)).filter(|own| own.iter().all(is_free));
    let alone = groups.iter().copied().filter(|&g| members[g].len() == 1 && groups.len() > 1);
    found.flatten().chain(alone).collect()
}

struct Mender<'a> {
    numbering: Numbering<'a>,
    rules: Request,
    limits: Limits,
    meetings: Meetings,
    unmet_on_purpose: Vec<[ChildId; 2]>,
    today: Option<Date>,
}

/// What is wrong with some groups, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Violations {
    breaches: isize,
    /// Visits whose home cannot take so many guests.
    crowded: isize,
    /// Pairs that were to stay unmet.
    uncovered: isize,
    exceptions: isize,
}

impl Violations {
    fn since(self, before: Self) -> Self {
        Self {
            breaches: self.breaches - before.breaches,
            crowded: self.crowded - before.crowded,
            uncovered: self.uncovered - before.uncovered,
            exceptions: self.exceptions - before.exceptions,
        }
    }
}

impl Mender<'_> {
    /// The violations of these groups if they had these members.
    fn violations(&self, index: usize, groups: &[(&Group, &[ChildId])]) -> Violations {
        let members = groups.iter().map(|(_, members)| self.numbering.indices(members)).collect();
        let found = self.rules.breaches(index, &members);
        let exceptions = found.iter().filter(|&&found| self.numbering.is_allowed(found)).count();
        let alone = groups.iter().filter(|(_, members)| members.len() == 1).count();
        let crowded = groups.iter().map(|(group, members)| {
            let coming = group.visits.iter().filter(|visit| visit.is_coming(self.today));
            coming
                .filter(|v| self.limits.hindrance(&v.place, index, members, None).is_some())
                .count()
        });
        let uncovered = self.unmet_on_purpose.iter().filter(|[a, b]| {
            groups.iter().any(|(_, members)| members.contains(a) && members.contains(b))
        });
        Violations {
            uncovered: uncovered.count() as isize,
            breaches: (found.len() - exceptions + alone) as isize,
            crowded: crowded.sum::<usize>() as isize,
            exceptions: exceptions as isize,
        }
    }

    fn times_met(&self, child: ChildId, mates: &[ChildId], added: &[[ChildId; 2]]) -> usize {
        let own = self.numbering.index(child);
        let planned = self.numbering.indices(mates).into_iter().filter(|&mate| Some(mate) != own);
        let planned: usize =
            planned.filter_map(|mate| Some(self.meetings.between(own?, mate))).sum();
        planned + added.iter().filter(|[a, b]| *a == child && mates.contains(b)).count()
    }

    /// Each child without a group joins the one that suits best: one where it breaks no rule, that will
    /// meet, is not locked, is small, has a turn going spare, and holds children whom it has not met.
    fn place_the_unplaced(
        &self,
        index: usize,
        round: &mut Round,
        added: &[[ChildId; 2]],
    ) -> Vec<ChildId> {
        let mut unplaced = self.numbering.ids.clone();
        unplaced.retain(|&child| round.group_of(child).is_none());
        for &child in &unplaced {
            let rank = |&number: &usize| {
                let group = &round.groups[number];
                let joined = with(&group.members, Some(child), None);
                let before = self.violations(index, &[(group, &group.members)]);
                let violations = self.violations(index, &[(group, &joined)]).since(before);
                let has_vacancy =
                    group.visits.iter().any(|v| v.is_vacant() && !v.is_over(self.today));
                let has_vacancy = has_vacancy && round.scheduled.len() > 1;
                (
                    violations.breaches,
                    !group.visits.iter().any(|visit| visit.is_coming(self.today)) && !has_vacancy,
                    group.locked,
                    violations,
                    joined.len(),
                    !has_vacancy,
                    self.times_met(child, &joined, added),
                )
            };
            if let Some(best) = open_groups(round, self.today).into_iter().min_by_key(rank) {
                let group = &mut round.groups[best];
                group.set_members(with(&group.members, Some(child), None), self.today);
            }
        }
        unplaced
    }

    /// Makes the best trade or move for as long as one ends a breach, and returns who moved.
    fn end_breaches(&self, index: usize, round: &mut Round) -> Vec<ChildId> {
        let mut moved = Vec::new();
        loop {
            let mut groups =
                breaching_groups(&self.numbering, &self.rules, index, round).into_iter();
            let Some(Step { from, to, child, other }) =
                groups.find_map(|g| self.best_step(index, round, g))
            else {
                return moved;
            };
            for (group, comes, goes) in [(from, other, Some(child)), (to, Some(child), other)] {
                let group = &mut round.groups[group];
                group.set_members(with(&group.members, comes, goes), self.today);
            }
            moved.extend([child].into_iter().chain(other));
        }
    }

    /// A move is open only where it leaves the groups no less even, or where a child is alone.
    fn best_step(&self, index: usize, round: &Round, breaching: usize) -> Option<Step> {
        let has_turn_to_come = |group: &Group, child: ChildId| {
            group.visits.iter().any(|v| v.is_coming(self.today) && v.place.host() == Some(child))
        };
        let mut steps = Vec::new();
        let others = open_groups(round, self.today).into_iter();
        for other in others.filter(|&other| other != breaching && !round.groups[other].locked) {
            for (from, to) in [(breaching, other), (other, breaching)] {
                let (source, target) = (&round.groups[from], &round.groups[to]);
                let before =
                    self.violations(index, &[(source, &source.members), (target, &target.members)]);
                let can_move =
                    source.members.len() > target.members.len() || source.members.len() == 1;
                let partners =
                    target.members.iter().map(|&child| Some(child)).filter(|_| from == breaching);
                for other in partners.chain(can_move.then_some(None)) {
                    for &child in &source.members {
                        let left = with(&source.members, other, Some(child));
                        let joined = with(&target.members, Some(child), other);
                        let violations = self
                            .violations(index, &[(source, &left), (target, &joined)])
                            .since(before);
                        if violations.breaches >= 0 {
                            continue;
                        }
                        let turns = [Some((source, child)), other.map(|other| (target, other))]
                            .map(|host| host.is_some_and(|(group, c)| has_turn_to_come(group, c)));
                        let repeats = self.times_met(child, &joined, &[])
                            + other.map_or(0, |other| self.times_met(other, &left, &[]));
                        let upset = (turns[0] != turns[1], turns[0], other.is_some());
                        steps.push(((violations, upset, repeats), Step { from, to, child, other }));
                    }
                }
            }
        }
        steps.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, step)| step)
    }
}

/// `child` goes from one group to another, and `other` goes the other way.
struct Step {
    from: usize,
    to: usize,
    child: ChildId,
    other: Option<ChildId>,
}

pub(crate) fn with(
    members: &[ChildId],
    comes: Option<ChildId>,
    goes: Option<ChildId>,
) -> Vec<ChildId> {
    members.iter().copied().filter(|&child| Some(child) != goes).chain(comes).collect()
}
