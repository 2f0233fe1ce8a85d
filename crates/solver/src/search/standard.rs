//! What the plans for one model are measured against.

use std::collections::BTreeSet;

use super::catalogue::{Catalogue, ClassKind};
use super::goal::Count;
use super::plan::MeasuredPlan;
use crate::bounds::{BoundScope, Bounds};
use crate::model::{Model, seats};
use crate::{Length, MAX_ROUNDS, Meetings, Members, Problem, Rules, SmallHome, Split};

/// A plan this much longer than its bound is still of ordinary length.
const ORDINARY_EXCESS: usize = 2;

pub(crate) struct Standard<'a> {
    pub(super) model: &'a Model,
    pub(super) bounds: Bounds<'a>,
    /// The children of each pair, and what is counted for it and for each child.
    pub(super) pairs: Vec<[u16; 2]>,
    pub(super) meetings: Vec<Count>,
    pub(super) exceptions_on: Vec<Count>,
    pub(super) larger: Vec<Count>,
    /// The bound on the rounds until all have met, within the limit on meetings if that can be.
    pub(super) fewest_rounds: usize,
    /// Plans that keep this limit on meetings are equally good in that.
    pub(super) limit: usize,
    pub(super) limit_if_all_meet: usize,
    /// As many exceptions as each round's fewest come to in a plan of ordinary length, and the
    /// fewest with which all meet.
    pub(super) ordinary_exceptions: usize,
    pub(super) least_exceptions: usize,
    /// The most exceptions on one child that count as an even share.
    pub(super) fair_share: usize,
    /// The groups to differ from, each sorted.
    old_groups: BTreeSet<Members>,
    /// The rounds of the whole plan to follow, each sorted.
    course: Vec<Split>,
}

impl<'a> Standard<'a> {
    pub(crate) fn new(model: &'a Model) -> Self {
        let (problem, constraints) = (&model.problem, model.constraints());
        let bounds = Bounds::new(model);
        let fewest = |limit| bounds.rounds(BoundScope { all_meet: true, limit, exceptions: None });
        let whole = fewest(problem.max_meetings).or_else(|| fewest(None)).unwrap_or(0);
        let wished = problem.max_meetings.unwrap_or(usize::MAX);
        let (length, least_exceptions) = match problem.length {
            Length::Fewest => (whole + ORDINARY_EXCESS, bounds.exceptions()),
            Length::Exactly(rounds) => (rounds, 0),
        };
        let (mut limit, mut limit_if_all_meet) = (wished, wished);
        if problem.length != Length::Fewest && problem.max_meetings.is_some() {
            limit = limit_for(problem, length);
            if !problem.firm_limit && fewest(None).is_some_and(|least| least <= length) {
                limit_if_all_meet = limit_of_whole_plan(model, &bounds, wished);
            }
        }
        let (mut exceptions_on, mut larger) = (vec![0; model.children], vec![0; model.children]);
        for round in problem.history.iter().chain(&problem.locked) {
            // A child who was in several groups of a round is counted in the first.
            let mut is_counted = vec![false; model.children];
            for group in round {
                for child in constraints.affected(&seats(group)).map(usize::from) {
                    exceptions_on[child] += usize::from(!is_counted[child]);
                }
                let is_larger = group.len() > model.shape.smallest();
                for &child in group {
                    larger[child] += usize::from(is_larger && !is_counted[child]);
                    is_counted[child] = true;
                }
            }
        }
        let ordinary_exceptions = model.sum(length, |setup| setup.exceptions);
        let example = model.open().example.iter().flatten();
        let affected: usize =
            example.map(|group| constraints.affected(&seats(group)).count()).sum();
        let to_share = ordinary_exceptions.max(least_exceptions)
            * affected.div_ceil(model.open().exceptions.max(1)).max(1);
        let level = lowest_level(&exceptions_on, to_share);
        // The only child of a category cannot be spared, nor can one who needs a small group share.
        let is_single = |child: usize| {
            constraints
                .divisions
                .iter()
                .any(|by| by.of[child].is_some() && by.members(by.of[child]).nth(1).is_none())
        };
        let may_be_larger = |child: usize| {
            let households = model.households();
            let is_small = |home: &SmallHome| constraints.unit[child].contains(&home.child);
            !(households.each_member && households.small_homes.iter().any(is_small))
                && model.shape.smallest() < model.shape.largest()
        };
        let exceptions_on =
            exceptions_on.into_iter().enumerate().map(|(child, before)| match is_single(child) {
                true => Count::Ignored,
                false => Count::Exceptions { before },
            });
        let larger =
            larger.into_iter().enumerate().map(|(child, before)| match may_be_larger(child) {
                true => Count::Larger { before },
                false => Count::Ignored,
            });
        Self {
            model,
            bounds,
            pairs: model.pairs().map(|(a, b)| [a as u16, b as u16]).collect(),
            meetings: model.pairs().map(|(a, b)| Count::of_pair(model, a, b)).collect(),
            exceptions_on: exceptions_on.collect(),
            larger: larger.collect(),
            fewest_rounds: whole,
            limit,
            limit_if_all_meet,
            course: Vec::new(),
            ordinary_exceptions,
            least_exceptions,
            fair_share: level + usize::from(level > 1),
            old_groups: problem.differ_from.iter().flatten().map(|group| sorted(group)).collect(),
        }
    }

    /// The same where a plan gains by following this whole plan.
    pub(super) fn following(self, course: &[Split]) -> Self {
        Self { course: course.iter().map(sorted_round).collect(), ..self }
    }

    pub(super) fn is_on_course(&self, rounds: &[Split]) -> bool {
        if self.course.is_empty() {
            return false;
        }
        let own: Vec<Split> = rounds.iter().map(sorted_round).collect();
        let shared = self.course.iter().filter(|round| own.contains(round)).count();
        shared >= self.course.len().min(own.len())
    }

    /// Whether the plan is as long as it should be.
    pub(super) fn has_length(&self, plan: &MeasuredPlan) -> bool {
        let (problem, length) = (&self.model.problem, plan.rounds.len());
        match problem.length {
            Length::Exactly(rounds) => length == rounds,
            Length::Fewest => {
                let room = MAX_ROUNDS.saturating_sub(problem.history.len());
                plan.unmet.is_empty() && (problem.locked.len()..=room).contains(&length)
            }
        }
    }

    pub(super) fn seeks_fewest(&self) -> bool {
        self.model.problem.length == Length::Fewest
    }

    /// How often each child is in a larger group if `rounds` rounds share those evenly.
    pub(super) fn even_share(&self, rounds: usize) -> (usize, usize) {
        let before = self.larger.iter().filter_map(|&count| match count {
            Count::Larger { before } => Some(before),
            _ => None,
        });
        let is_larger = |&size: &usize| size > self.model.shape.smallest();
        let places = self.model.sum(rounds, |setup| setup.sizes().filter(is_larger).sum());
        let before: Vec<usize> = before.collect();
        let most = lowest_level(&before, places).max(before.iter().copied().min().unwrap_or(0));
        (most.saturating_sub(1), most)
    }

    /// For each small home, the turns that it is due in `rounds` new rounds: as many as make the
    /// fewest that any home has when the hosting is shared evenly.
    pub(super) fn turns_due(&self, rounds: usize) -> Vec<usize> {
        let (model, households) = (self.model, self.model.households());
        let visits = households.earlier_turns + rounds * model.shape.groups();
        let even_share = visits / households.hosting.max(1);
        let due = |home: &SmallHome| {
            let free_rounds = model.sum(rounds, |setup| setup.is_free(home.child).into());
            if households.each_member {
                free_rounds
            } else {
                even_share.saturating_sub(home.turns).min(free_rounds)
            }
        };
        households.small_homes.iter().map(due).collect()
    }

    /// Whether some group of the round is not among those to differ from.
    pub(super) fn has_new_group(&self, round: &[Members]) -> bool {
        self.old_groups.is_empty() || round.iter().any(|g| !self.old_groups.contains(&sorted(g)))
    }

    /// How often a pair meets on average, with `rounds` new rounds.
    pub(super) fn mean_meetings(&self, rounds: usize) -> usize {
        let (shape, held) = (self.model.shape, self.model.problem.history.len());
        (held + rounds) * shape.pairs_per_round() / shape.pairs()
    }

    /// The steps that it takes to copy, fit and recount a plan.
    pub(super) fn upkeep(&self, rounds: usize) -> u64 {
        let shape = self.model.shape;
        let per_round = 12 * shape.pairs_per_round() + 60 * shape.children();
        rounds as u64 * per_round as u64 + 10 * shape.pairs() as u64
    }
}

/// The limit on meetings for so many new rounds that leave pairs unmet. A pair that shares every
/// round is stuck too.
pub(super) fn limit_for(problem: &Problem, rounds: usize) -> usize {
    let all_but_one = (problem.history.len() + rounds).saturating_sub(1).max(1);
    problem.max_meetings.map_or(usize::MAX, |limit| limit.min(all_but_one))
}

/// The limit that the plan in which all meet has to be given, as far as the bounds and the catalogue
/// tell. A plan of a fixed length is allowed as much, so that it too can let all meet.
fn limit_of_whole_plan(model: &Model, bounds: &Bounds, wished: usize) -> usize {
    let is_possible = |&limit: &usize| {
        bounds.rounds(BoundScope { all_meet: true, limit: Some(limit), exceptions: None }).is_some()
    };
    let proved = (wished..=MAX_ROUNDS).find(is_possible).unwrap_or(wished);
    let designs = Catalogue::stored().designs(ClassKind::plain(model.shape), Length::Fewest);
    let most_meetings = |design: &Vec<Split>| {
        Meetings::count(model.children, &Rules::default(), design).score().most_meetings
    };
    proved.max(designs.iter().map(most_meetings).min().unwrap_or(0))
}

/// The lowest level up to which the counts `before` have room for so many `more`.
fn lowest_level(before: &[usize], more: usize) -> usize {
    let room = |level: usize| before.iter().map(|&had| level.saturating_sub(had)).sum::<usize>();
    (0..).find(|&level| before.is_empty() || room(level) >= more).unwrap_or(0)
}

fn sorted(group: &[usize]) -> Members {
    let mut group = group.to_vec();
    group.sort_unstable();
    group
}

/// The round in the form in which equal rounds are equal.
pub(super) fn sorted_round(round: &Split) -> Split {
    let mut groups: Split = round.iter().map(|group| sorted(group)).collect();
    groups.sort_unstable();
    groups
}
