//! The smallest change that takes in newcomers, leavers, new rules and the limits of homes.
//!
//! Rounds are mended one at a time and greedily: a newcomer joins a group, and children trade
//! groups only while that ends a breach of a rule. Visits that are over or under way are left alone.

use std::mem::{self, Discriminant};

use jiff::civil::Date;
use legegrupper_class::{
    ChildId, Class, Group, Outdated, Place, Round, RoundId, Visit, VisitId, require,
};
use legegrupper_solver::{Breach, Meetings};

use crate::hosts::{HomeLimits, relieve_hindered_hosts, replace_hosts};
use crate::leavers::{drop_empty_groups, take_out_leavers};
use crate::numbering::{Numbering, groups_of};
use crate::problem::{GroupRules, problem_for, problems_and_bound};
use crate::succession::Succession;
use crate::under_way::{sparing, when_spared};
use crate::{ChangeError, Obstacle};

pub(crate) fn mend(class: &mut Class, today: Option<Date>) -> Result<(), ChangeError> {
    require(!class.plan.this_year().is_empty(), ChangeError::NoPlan)?;
    if let Some(round) = mend_rounds(class, class.plan.rounds.len(), today) {
        return Err(ChangeError::Obstacle(obstacle_to_mending(class, round, today)));
    }
    class.plan.outdated.take_if(|cause| *cause > Outdated::Settings);
    Ok(())
}

/// Why a rule stays broken in this round.
pub(crate) fn obstacle_to_mending(class: &Class, round: usize, today: Option<Date>) -> Obstacle {
    let clash = problems_and_bound(class, today).err().filter(Obstacle::is_impossible);
    clash.unwrap_or(Obstacle::NoSmallChange { round })
}

/// What was amiss before a change. The user has made or seen it, so the change leaves it be.
#[derive(Default)]
pub(crate) struct Accepted {
    faults: Vec<Fault>,
    hindered: Vec<(VisitId, Place)>,
    unplaced: Vec<(RoundId, ChildId)>,
    /// Those who have left may stay in the visits that they are still in.
    keeps_leavers: bool,
}

/// A group, known by its first visit, with the kind of rule that it breaks. None is a child alone.
type Fault = (RoundId, VisitId, Option<Discriminant<Breach>>);

impl Accepted {
    pub(crate) fn of(class: &Class, today: Option<Date>) -> Self {
        let numbering = Numbering::of(class, today);
        let (rules, limits) = (GroupRules::of(&numbering), HomeLimits::of(class));
        let mut accepted = Self { keeps_leavers: true, ..Self::default() };
        for index in class.plan.unfinished_rounds(today) {
            let round = &class.plan.rounds[index];
            accepted.faults.extend(faults(&numbering, &rules, index, round));
            let unplaced = numbering.ids.iter().filter(|&&child| round.group_of(child).is_none());
            accepted.unplaced.extend(unplaced.map(|&child| (round.id, child)));
            for visit in round.visits() {
                if limits.hindrance_at(&visit.place, index, visit).is_some() {
                    accepted.hindered.push((visit.id, visit.place.clone()));
                }
            }
        }
        accepted
    }

    /// Also leaves be what a working copy could see: its hosts, and the rounds that a child is not in.
    #[must_use]
    pub(crate) fn with_copy(mut self, other: Self) -> Self {
        self.unplaced.extend(other.unplaced);
        self.hindered.extend(other.hindered);
        self
    }

    /// For a visit that its home cannot have.
    pub(crate) fn is_new_hindrance(&self, visit: &Visit) -> bool {
        !self.hindered.iter().any(|(id, place)| *id == visit.id && *place == visit.place)
    }

    fn covers(&self, faults: &[Fault]) -> bool {
        let times = |all: &[Fault], fault: &Fault| all.iter().filter(|own| *own == fault).count();
        faults.iter().all(|fault| times(faults, fault) <= times(&self.faults, fault))
    }
}

/// Mends the rounds before `end`, and returns the first in which a rule stays broken.
pub(crate) fn mend_rounds(class: &mut Class, end: usize, today: Option<Date>) -> Option<usize> {
    sparing(class, &[], today, |class| {
        mend_new_faults(class, end, &Accepted::default(), &Succession::default(), today)
    })
}

/// The same but for what is `accepted`. The caller spares the visits that are under way.
pub(crate) fn mend_new_faults(
    class: &mut Class,
    end: usize,
    accepted: &Accepted,
    succession: &Succession,
    today: Option<Date>,
) -> Option<usize> {
    if !accepted.keeps_leavers {
        take_out_leavers(class, today);
    }
    let before = class.clone();
    let numbering = Numbering::of(&before, today);
    let meetings = numbering.meetings(&before.plan.rounds);
    let mender = Mender {
        rules: GroupRules::of(&numbering),
        limits: HomeLimits::of(&before),
        unmet_on_purpose: unmet_on_purpose(&numbering, &meetings),
        meetings,
        numbering,
        succession,
        accepted,
        today,
    };
    let mut joined = Vec::new();
    let mut broken = None;
    // The meetings that the mending adds, so that a newcomer gets new mates in each round.
    let mut added: Vec<[ChildId; 2]> = Vec::new();
    for index in before.plan.unfinished_rounds(today).into_iter().filter(|&index| index < end) {
        let round = &mut class.plan.rounds[index];
        let mut moved = mender.place_the_unplaced(index, round, &added);
        let is_broken = |round: &Round| {
            !accepted.covers(&faults(&mender.numbering, &mender.rules, index, round))
        };
        if is_broken(round) {
            moved.extend(mender.end_breaches(index, round));
        }
        for &child in &moved {
            let mates = round.group_of(child).into_iter().flat_map(|g| &round.groups[g].members);
            added.extend(mates.map(|&mate| [child, mate]));
        }
        joined.extend(moved.into_iter().map(|child| (index, child)));
        if is_broken(round) {
            broken.get_or_insert(index);
        }
    }
    drop_empty_groups(class);
    succession.hand_on_turns(class, today);
    replace_hosts(class, &joined, today);
    relieve_hindered_hosts(class, |visit| accepted.is_new_hindrance(visit), today);
    broken
}

/// What mending would see to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToMend {
    /// These children lack a group in some round that is not over.
    Newcomers(Vec<ChildId>),
    Leavers,
    Rules,
}

pub fn to_mend(class: &Class, today: Option<Date>) -> Option<ToMend> {
    when_spared(class, today, |class| first_to_mend(class, today))
}

fn first_to_mend(class: &Class, today: Option<Date>) -> Option<ToMend> {
    if !has_wrong_children(class, today) {
        return has_breaches_to_mend(class, today).then_some(ToMend::Rules);
    }
    let rounds = class.plan.unfinished_rounds(today);
    let is_unplaced = |&child: &ChildId| {
        rounds.iter().any(|&index| class.plan.rounds[index].group_of(child).is_none())
    };
    let newcomers: Vec<ChildId> =
        class.present().map(|child| child.id).filter(is_unplaced).collect();
    Some(if newcomers.is_empty() { ToMend::Leavers } else { ToMend::Newcomers(newcomers) })
}

/// Whether a coming visit goes against a rule or a home's limits in a way that could be mended.
fn has_breaches_to_mend(class: &Class, today: Option<Date>) -> bool {
    let numbering = Numbering::of(class, today);
    let limits = HomeLimits::of(class);
    let rules = GroupRules::of(&numbering);
    class.plan.unfinished_rounds(today).into_iter().any(|index| {
        let round = &class.plan.rounds[index];
        let free = round.groups.iter().filter(|group| !group.locked);
        let mut coming = free.flat_map(|g| &g.visits).filter(|v| v.is_coming(today));
        coming.any(|visit| limits.hindrance_at(&visit.place, index, visit).is_some())
            || !breaching_groups(&numbering, &rules, index, round).is_empty()
    })
}

/// Whether a child lacks a group in a round that lies ahead, or a leaver is still in one.
pub(crate) fn has_newcomers_or_leavers(class: &Class, today: Option<Date>) -> bool {
    when_spared(class, today, |class| has_wrong_children(class, today))
}

fn has_wrong_children(class: &Class, today: Option<Date>) -> bool {
    let children = class.present().count();
    class.plan.unfinished_rounds(today).into_iter().any(|index| {
        let round = &class.plan.rounds[index];
        let mut coming = round.visits().filter(|visit| !visit.is_over(today));
        round.members().filter(|&child| class.is_present(child)).count() < children
            || coming.any(|visit| !visit.children.iter().all(|&child| class.is_present(child)))
    })
}

/// The pairs that never meet in the plan and would not in a new one: those kept apart, and cover.
fn unmet_on_purpose(numbering: &Numbering<'_>, meetings: &Meetings) -> Vec<[ChildId; 2]> {
    let mut pairs = Vec::new();
    for part in Numbering::parts(numbering.class, numbering.today) {
        let Ok(problem) = problem_for(&part, None) else { continue };
        let mut apart = problem.covered().rules.apart;
        // A new rule may have bound a child of the cover, which a search would then choose anew.
        let own = part.meetings(&part.class.plan.rounds);
        let all = (0..part.ids.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let unmet = Vec::from_iter(all.filter(|&(a, b)| own.between(a, b) == 0));
        if problem.cover.is_some() && unmet.len() <= apart.len() {
            apart.extend(unmet);
        }
        pairs.extend(apart.iter().map(|&(a, b)| [part.ids[a], part.ids[b]]));
    }
    pairs.retain(
        |pair| matches!(numbering.indices(pair)[..], [a, b] if meetings.between(a, b) == 0),
    );
    pairs
}

/// The groups that children can join or leave.
fn open_groups(round: &Round, today: Option<Date>) -> Vec<usize> {
    let is_open = |group: &Group| !group.members.is_empty() && !group.is_over(today);
    (0..round.groups.len()).filter(|&group| is_open(&round.groups[group])).collect()
}

/// The groups that break a rule, or hold one child alone, where no lock or past visit is in the way.
fn breaching_groups(
    numbering: &Numbering<'_>,
    rules: &GroupRules,
    index: usize,
    round: &Round,
) -> Vec<(usize, Option<Breach>)> {
    let members = numbering.members(round);
    let mut free = open_groups(round, numbering.today);
    free.retain(|&group| !round.groups[group].locked);
    let mut breaching = Vec::new();
    for breach in rules.breaches(index, &members) {
        let groups = groups_of(breach, &members);
        if !numbering.is_allowed(breach) && groups.iter().all(|group| free.contains(group)) {
            breaching.extend(groups.into_iter().map(|group| (group, Some(breach))));
        }
    }
    let alone = free.iter().filter(|&&group| members[group].len() == 1 && free.len() > 1);
    breaching.extend(alone.map(|&group| (group, None)));
    breaching
}

fn faults(
    numbering: &Numbering<'_>,
    rules: &GroupRules,
    index: usize,
    round: &Round,
) -> Vec<Fault> {
    let fault = |(group, breach): (usize, Option<Breach>)| {
        (round.id, round.groups[group].visits[0].id, breach.as_ref().map(mem::discriminant))
    };
    breaching_groups(numbering, rules, index, round).into_iter().map(fault).collect()
}

struct Mender<'a> {
    numbering: Numbering<'a>,
    rules: GroupRules,
    limits: HomeLimits,
    meetings: Meetings,
    succession: &'a Succession,
    accepted: &'a Accepted,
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
    /// meet, is not locked, was its leaver's or its own, is small, has a turn going spare, and
    /// holds children whom it has not met.
    fn place_the_unplaced(
        &self,
        index: usize,
        round: &mut Round,
        added: &[[ChildId; 2]],
    ) -> Vec<ChildId> {
        let mut unplaced = self.numbering.ids.clone();
        unplaced.retain(|&child| {
            round.group_of(child).is_none() && !self.accepted.unplaced.contains(&(round.id, child))
        });
        for &child in &unplaced {
            let rank = |&number: &usize| {
                let group = &round.groups[number];
                let joined = group.members_after(Some(child), None);
                let before = self.violations(index, &[(group, &group.members)]);
                let violations = self.violations(index, &[(group, &joined)]).since(before);
                let has_vacancy =
                    group.visits.iter().any(|v| v.is_vacant() && !v.is_over(self.today));
                let has_vacancy = has_vacancy && round.is_period();
                let is_own_place = self.succession.is_place_of(child, round.id, group);
                (
                    violations.breaches,
                    !group.visits.iter().any(|visit| visit.is_coming(self.today)) && !has_vacancy,
                    group.locked && !is_own_place,
                    violations,
                    !is_own_place,
                    joined.len(),
                    !has_vacancy,
                    self.times_met(child, &joined, added),
                )
            };
            if let Some(best) = open_groups(round, self.today).into_iter().min_by_key(rank) {
                let group = &mut round.groups[best];
                group.set_members(group.members_after(Some(child), None), self.today);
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
            let Some(Transfer { from, to, child, other }) =
                groups.find_map(|(group, _)| self.best_step(index, round, group))
            else {
                return moved;
            };
            for (group, comes, goes) in [(from, other, Some(child)), (to, Some(child), other)] {
                let group = &mut round.groups[group];
                group.set_members(group.members_after(comes, goes), self.today);
            }
            moved.extend([child].into_iter().chain(other));
        }
    }

    /// A move is open only where it leaves the groups no less even, or where a child is alone.
    fn best_step(&self, index: usize, round: &Round, breaching: usize) -> Option<Transfer> {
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
                        let left = source.members_after(other, Some(child));
                        let joined = target.members_after(Some(child), other);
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
                        steps.push((
                            (violations, upset, repeats),
                            Transfer { from, to, child, other },
                        ));
                    }
                }
            }
        }
        steps.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, step)| step)
    }
}

/// `child` goes from one group to another, and `other` goes the other way.
struct Transfer {
    from: usize,
    to: usize,
    child: ChildId,
    other: Option<ChildId>,
}
