//! The order in which the aims are pursued, for the fewest rounds and for a given number.

use super::frame::PACKING_STEPS;
use super::goal::{Goal, Plan};
use super::lane::{Lane, Method, Start};
use super::packing::Unpacked;
use super::search::Search;
use crate::{MAX_ROUNDS, Round, SolveError};

impl Search<'_> {
    /// Finds some plan in which all meet and shortens it a little. Then it takes on each further
    /// aim that a plan about as short can reach, shortens it in earnest, and lowers the penalty.
    pub(super) fn fewest(&mut self) -> Result<Plan, SolveError> {
        let mut plan = self.first_plan()?;
        if self.control.is_cancelled() {
            return Ok(plan);
        }
        let least = self
            .model
            .least_rounds()
            .max(self.blueprints.yardstick.map_or(1, |(rounds, _)| rounds));
        plan = self.shorten(plan, Goal::LOOSE, least, self.left / 12);
        let (shortest, room) = (plan.rounds.len(), MAX_ROUNDS - self.model.problem.history.len());
        let lengths =
            [0, 1 + shortest / 20, 2 + shortest / 8].map(|more| room.min(shortest + more));
        let mut goal = Goal::LOOSE;
        self.take_on(&mut plan, &mut goal, &lengths, |goal| goal.no_lapses = true);
        let mut limit = self.model.least_limit(least);
        while !self.take_on(&mut plan, &mut goal, &lengths, |goal| goal.limit = limit) {
            limit += 1 + (plan.most_meetings - limit) / 4;
        }
        self.share_exceptions(&mut plan, &mut goal, &lengths);
        let least = self.model.least_rounds_within(goal.limit, least).unwrap_or(least);
        plan = self.shorten(plan, goal, least, self.left / 4 * 3);
        let lengths = [plan.rounds.len()];
        self.share_exceptions(&mut plan, &mut goal, &lengths);
        Ok(self.polish(plan, goal))
    }

    /// The lowest penalty in so many rounds, with the limit raised only if it is not reached.
    pub(super) fn exactly(&mut self, rounds: usize) -> Plan {
        let limit = self.model.least_limit(rounds);
        let mut goal = Goal { all_meet: false, limit, no_lapses: true, ..Goal::LOOSE };
        let fresh =
            (0..rounds).map(|round| self.model.frame(round).fresh(&mut self.random)).collect();
        let mut plan = Plan::new(&self.model, fresh);
        plan = self.refine(plan, goal, self.left / 4);
        let all_meet = Goal { all_meet: self.model.least_rounds() <= rounds, ..goal };
        if !plan.reaches(all_meet)
            && let Some(other) = self.attempt(&plan, &[rounds], all_meet, self.left / 2)
        {
            plan = self.better(plan, other, goal);
        }
        goal.limit = goal.limit.max(plan.most_meetings);
        self.polish(plan, goal)
    }

    /// Spends what is left on the penalty. A tight plan is too brittle for annealing to rid it
    /// of its most frequent meetings, so repair under a lower limit is tried first.
    fn polish(&mut self, mut plan: Plan, goal: Goal) -> Plan {
        let rounds = plan.rounds.len();
        for limit in (1..plan.most_meetings).rev() {
            let lower = Goal { all_meet: plan.unmet.is_empty(), limit, ..goal };
            if plan.penalty <= self.enough(rounds, goal) || !lower.all_meet && limit > 1 {
                break;
            }
            match self.attempt_if_room(&plan, &[rounds], lower, self.left / 3) {
                Some(other) => plan = self.better(plan, other, goal),
                None => break,
            }
        }
        plan = self.refine(plan, goal, self.left);
        self.even_out(plan, goal)
    }

    /// Adds rounds until all have met. Each addition holds a pair that had not, or leads to one
    /// being given up, so this ends.
    fn first_plan(&mut self) -> Result<Plan, SolveError> {
        let (blueprints, previous) =
            (self.blueprints.plans.clone(), self.model.problem.previous.clone());
        let room = MAX_ROUNDS - self.model.problem.history.len();
        let (mut start, given) = match (blueprints.last(), &previous[..]) {
            (Some(rounds), []) => (Start::Relabelled(rounds), rounds.len()),
            _ => (Start::From(&previous), previous.len()),
        };
        let mut rounds = self.model.least_rounds().max(given).max(1).min(room);
        let mut grown: Vec<Round>;
        let mut latest: Option<Plan> = None;
        loop {
            let steps = self.least_steps(rounds).max(self.budget / 200);
            let lane = Lane { start, method: Method::Repair, rounds, goal: Goal::LOOSE, steps };
            let Some(mut plan) = self.run(&[lane]).pop().flatten() else {
                return latest.ok_or(SolveError::Cancelled);
            };
            let is_stuck = latest.is_some_and(|before| before.unmet.len() <= plan.unmet.len());
            let Some(round) = self.round_for_unmet(&mut plan, is_stuck) else { return Ok(plan) };
            if rounds == room && self.left == 0 {
                return Err(SolveError::TooManyRounds);
            }
            let hurry = if self.left < self.budget / 2 { rounds / 8 } else { 0 };
            let more = (plan.unmet.len() / self.model.open().pairs() / 2).max(hurry).max(1);
            rounds = room.min(rounds + more);
            grown = plan.rounds.iter().cloned().chain([round]).collect();
            (start, latest) = (Start::From(&grown), Some(plan));
        }
    }

    /// A round for one of the unmet pairs. A pair is given up if there is proved to be none, or
    /// if none is found and more rounds have stopped helping.
    fn round_for_unmet(&mut self, plan: &mut Plan, is_stuck: bool) -> Option<Round> {
        while let Some(&(a, b)) = plan.unmet.last().filter(|_| !self.control.is_cancelled()) {
            let given = if self.left > 0 { PACKING_STEPS } else { PACKING_STEPS / 100 };
            let mut steps = given;
            let packed = self.model.round_with(a, b, &mut steps);
            self.left = self.left.saturating_sub(4 * (given - steps) as u64);
            match packed {
                Ok(round) => return Some(round),
                Err(Unpacked::OutOfSteps) if !is_stuck => return Some(Round::new()),
                Err(_) => self.model.waive(a, b),
            }
            plan.unmet.pop();
        }
        None
    }

    /// Takes away one round at a time, down to `least`, for at most about `steps`.
    fn shorten(&mut self, mut plan: Plan, goal: Goal, least: usize, steps: u64) -> Plan {
        let stop = self.left - steps;
        while plan.rounds.len() > least && self.left > stop {
            match self.attempt(&plan, &[plan.rounds.len() - 1], goal, self.left - stop) {
                Some(shorter) => plan = shorter,
                None => break,
            }
        }
        plan
    }

    /// Makes `goal` stricter, if `plan` or another of one of the `lengths` can reach that.
    fn take_on(
        &mut self,
        plan: &mut Plan,
        goal: &mut Goal,
        lengths: &[usize],
        change: impl Fn(&mut Goal),
    ) -> bool {
        let mut stricter = *goal;
        change(&mut stricter);
        if !plan.reaches(stricter) {
            let Some(other) = self.attempt_if_room(plan, lengths, stricter, self.left / 4) else {
                return false;
            };
            *plan = other;
        }
        *goal = stricter;
        true
    }

    fn attempt_if_room(
        &mut self,
        plan: &Plan,
        lengths: &[usize],
        goal: Goal,
        steps: u64,
    ) -> Option<Plan> {
        if self.control.is_cancelled() {
            return None;
        }
        let least = if goal.all_meet { self.model.least_rounds_within(goal.limit, 0)? } else { 0 };
        let mut lengths = lengths.to_vec();
        lengths.retain(|&rounds| rounds >= least && self.model.has_room(rounds, goal.limit));
        self.attempt(plan, &lengths, goal, steps)
    }

    /// Aims for the exceptions to fall evenly within the categories that they fall on now.
    fn share_exceptions(&mut self, plan: &mut Plan, goal: &mut Goal, lengths: &[usize]) {
        let (model, children) = (&self.model, 0..self.model.children);
        let category = &model.ties.category;
        let is_liable = |&child: &usize| {
            children.clone().any(|c| plan.borne[c] > 0 && category[c] == category[child])
        };
        let before: Vec<usize> =
            children.clone().filter(is_liable).map(|child| model.borne[child]).collect();
        let all: usize = plan.borne.iter().sum();
        let holds_all =
            |most: &usize| before.iter().map(|&had| most.saturating_sub(had)).sum::<usize>() >= all;
        let mut most = (0..).find(holds_all).filter(|_| all > 0).unwrap_or(goal.most_borne);
        while !self.take_on(plan, goal, lengths, |goal| goal.most_borne = most) {
            most += 1 + (plan.most_borne - most) / 4;
        }
    }
}
