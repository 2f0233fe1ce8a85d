//! What a turn of the search tries for: something that the best plan lacks and no bound rules out.

use std::ops::RangeInclusive;

use super::goal::Goal;
use super::plan::MeasuredPlan;
use super::standard::Standard;
use super::tuning::TUNING;
use crate::MAX_ROUNDS;
use crate::random::SeededRandom;

/// One turn's aim.
#[derive(Clone)]
pub(super) struct Aim {
    pub(super) rounds: RangeInclusive<usize>,
    pub(super) goal: Goal,
    /// Whether the repeats or the penalty are at stake, and not only the goal.
    pub(super) cheaper: bool,
}

impl Aim {
    pub(super) fn repair(rounds: usize, goal: Goal) -> Self {
        Self { rounds: rounds..=rounds, goal, cheaper: false }
    }

    pub(super) fn anneal(rounds: usize, goal: Goal) -> Self {
        Self { rounds: rounds..=rounds, goal, cheaper: true }
    }
}

impl Standard<'_> {
    /// Any aim but the penalty. The earlier in the order of "best", the likelier. No aim is for
    /// fewer rounds than `shortest`.
    pub(super) fn higher_aim(
        &self,
        best: &MeasuredPlan,
        shortest: usize,
        random: &mut SeededRandom,
    ) -> Option<Aim> {
        let (model, length) = (self.model, best.rounds.len());
        // With a fixed length, every aim but the last comes before new pairs.
        let held = Goal { least: self.seeks_fewest().into(), ..best.held(self, length) };
        let all_meet = Goal { least: 1, limit: held.limit.max(self.limit_if_all_meet), ..held };
        let held = self.perhaps_without_turns(held, random);
        let mut lower = |least: usize, now: usize, chance: usize| {
            let span = now.checked_sub(least).filter(|&span| span > 0)?;
            Some(if random.percent(chance) { now - 1 } else { least + random.below(span) })
        };
        let least_exceptions =
            self.least_exceptions.max(model.sum(length, |setup| setup.exceptions));
        // Keeping a rule better may be worth a higher limit.
        let for_rules = if model.problem.firm_limit || !self.seeks_fewest() {
            held
        } else {
            Goal { limit: held.limit.saturating_add(lower(0, 2, 0).unwrap_or(0)), ..held }
        };
        let fair_limit = best.fair_limit(self).max(1);
        let now = if best.holds_whole_course() {
            held.limit.min(fair_limit.saturating_add(1))
        } else {
            held.limit
        };
        let limit = lower(fair_limit, now, 50).map(|limit| Goal { limit, ..held });
        let needs_exceptions = model.exceptions.is_none();
        let exceptions = if needs_exceptions && lower(0, 2, 0) == Some(0) {
            usize::MAX
        } else {
            held.exceptions
        };
        let regardless = Goal { least: held.least, exceptions, ..Goal::LOOSE };
        let wished = model.problem.max_meetings.filter(|_| model.problem.firm_limit);
        let stricter = [
            wished.filter(|&limit| limit < held.limit).map(|limit| Goal { limit, ..regardless }),
            lower(least_exceptions, best.exceptions, 30)
                .map(|exceptions| Goal { exceptions, ..for_rules }),
            lower(0, held.hostless, 30).map(|hostless| Goal { hostless, ..for_rules }),
            lower(self.fair_share, held.most_on_one_child, 50)
                .map(|most_on_one_child| Goal { most_on_one_child, ..for_rules }),
            limit,
            lower(fair_limit, now, 100).map(|limit| Goal { limit, ..held }),
            lower(0, best.most_missed_turns, 30).map(|missed_turns| Goal { missed_turns, ..held }),
            (!best.unmet.is_empty()).then_some(all_meet),
        ];
        let [firm, exceptions, hostless, fairer, limit, next_limit, turns, all_meet] =
            stricter.map(|goal| self.aim_for(best, goal?, 0, random));
        let evener = (model.problem.even_sizes && best.size_gap > 0)
            .then(|| self.aim_for(best, held, 1, random));
        let (limit, evener) = (limit.or(next_limit), evener.flatten());
        let new_group = best.is_same.then(|| Aim::anneal(length, best.held(self, length)));
        let last = match self.seeks_fewest() {
            true => self.shorter(best, shortest, random),
            false => self.fewer_repeats(best),
        };
        let aims =
            [firm, new_group, exceptions, hostless, fairer, limit, evener, turns, all_meet, last];
        let aims: Vec<Aim> = aims.into_iter().flatten().collect();
        random.pick_early(&aims, TUNING.aim_chance).cloned()
    }

    /// A length for a stricter goal: the plan's or up to two rounds more, and now and then fewer.
    /// The larger groups are to be `evener` by so many places.
    fn aim_for(
        &self,
        best: &MeasuredPlan,
        goal: Goal,
        evener: usize,
        random: &mut SeededRandom,
    ) -> Option<Aim> {
        let (model, length) = (self.model, best.rounds.len());
        let least = match self.seeks_fewest() {
            true => self.bounds.rounds(goal.scope(model, length + 2))?.max(1),
            false => length,
        };
        let more = 2 * usize::from(self.seeks_fewest());
        let (first, room) = (least.max(length), MAX_ROUNDS - model.problem.history.len());
        let mut lengths =
            Vec::from_iter((first..=room.min(first + more)).chain((least..first).rev()));
        let allowed = best.exceptions.max(self.ordinary_exceptions).max(goal.exceptions);
        lengths.retain(|&rounds| {
            goal.exceptions_in(model, rounds) <= allowed
                && self.bounds.allows(rounds, goal.scope(model, rounds))
        });
        let rounds = *random.pick_early(&lengths, 45)?;
        let ((least, most), slack) =
            (self.even_share(rounds), best.size_gap.saturating_sub(evener));
        let larger = goal.larger.map(|_| (least.saturating_sub(slack), most + slack));
        Some(Aim::repair(rounds, Goal { larger, ..goal }))
    }

    fn shorter(
        &self,
        best: &MeasuredPlan,
        shortest: usize,
        random: &mut SeededRandom,
    ) -> Option<Aim> {
        let shorter = best.rounds.len().checked_sub(1)?;
        let scope = best.held(self, shorter).scope(self.model, shorter);
        let least = self.bounds.rounds(scope)?.max(shortest);
        if least > shorter {
            return None;
        }
        // Symmetry may suit a shorter plan better than the next one down.
        let longest =
            if random.percent(65) { shorter } else { least + random.below(shorter + 1 - least) };
        let rounds = least.max(longest - longest / 16)..=longest;
        let goal = self.perhaps_without_turns(best.held(self, longest), random);
        Some(Aim { rounds, goal, cheaper: false })
    }

    fn fewer_repeats(&self, best: &MeasuredPlan) -> Option<Aim> {
        let length = best.rounds.len();
        // Where classes are mixed, a first meeting of classmates is as wasted as a repeat.
        let has_waste = best.repeats > 0 || !self.model.problem.mixed_classes.is_empty();
        (has_waste && best.unmet.len() > self.bounds.unmet(length))
            .then(|| Aim::anneal(length, best.held(self, length)))
    }

    /// What ranks above the small homes' turns may be out of reach with them, so it is now and
    /// then tried without.
    fn perhaps_without_turns(&self, goal: Goal, random: &mut SeededRandom) -> Goal {
        let has_small_homes = !self.model.households().small_homes.is_empty();
        if has_small_homes && random.percent(TUNING.without_turns_chance) {
            return Goal { missed_turns: usize::MAX, ..goal };
        }
        goal
    }

    /// A lower penalty or fewer groups short of hosts, with the larger groups shared as evenly.
    pub(super) fn cheaper(&self, best: &MeasuredPlan) -> Option<Aim> {
        let length = best.rounds.len();
        let mut goal = best.held(self, length);
        let least = self.bounds.penalty(length, goal.scope(self.model, length));
        if best.short_of_hosts > 0 {
            return Some(Aim::anneal(length, goal));
        } else if best.is_on_course || best.penalty <= least {
            return None;
        }
        if self.model.shape.smallest() < self.model.shape.largest() {
            let (least, most) = self.even_share(length);
            goal.larger = Some((least.saturating_sub(best.size_gap), most + best.size_gap));
        }
        Some(Aim::anneal(length, goal))
    }

    /// The aim's goal with all pairs meeting as evenly as can be, unless the bounds rule that out.
    pub(super) fn even_meetings(&self, aim: &Aim) -> Option<Goal> {
        let (shape, rounds) = (self.model.shape, *aim.rounds.end());
        let meetings = (rounds + self.model.problem.history.len()) * shape.pairs_per_round();
        let least = (meetings / shape.pairs()).max(aim.goal.least);
        let goal = Goal { least, limit: meetings.div_ceil(shape.pairs()).max(least), ..aim.goal };
        (goal.limit <= aim.goal.limit && self.bounds.allows(rounds, goal.scope(self.model, rounds)))
            .then_some(goal)
    }
}
