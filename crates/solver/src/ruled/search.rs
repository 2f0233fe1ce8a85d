//! Shares a step budget out among lanes.

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::Random;
use super::blueprints::Blueprints;
use super::goal::{Goal, Plan};
use super::lane::{Lane, Method, Start};
use super::model::Model;

use crate::{Control, Round};

/// Beyond this, a race's entrants get too few steps each to be told apart.
const MOST_CHILDREN_IN_RACE: usize = 120;
/// An attempt's lanes get between these fractions of the whole budget each.
const SHORTEST_LANE: u64 = 2000;
const LONGEST_LANE: u64 = 40;
/// Temperatures, in penalty points, that loosen a plan and that melt it.
const LOW_HEAT: f64 = 1.5;
const HIGH_HEAT: f64 = 4.0;

/// A search under way.
pub(super) struct Search<'a> {
    pub(super) model: Model,
    pub(super) control: &'a Control,
    pub(super) random: Random,
    pub(super) blueprints: Blueprints,
    pub(super) budget: u64,
    pub(super) left: u64,
}

impl Search<'_> {
    /// Runs the lanes on all cores. Each has its own generator, so threads change nothing.
    pub(super) fn run(&mut self, lanes: &[Lane]) -> Vec<Option<Plan>> {
        let seed = self.random.random::<u64>();
        let run = |(number, lane): (usize, &Lane)| {
            let mut random = Random::seed_from_u64(seed ^ number as u64);
            lane.run(&self.model, &mut random, self.control)
        };
        let plans: Vec<Option<Plan>> =
            lanes.par_iter().with_max_len(1).enumerate().map(run).collect();
        self.left = self.left.saturating_sub(lanes.iter().map(|lane| lane.steps).sum());
        self.control.report(1.0 - self.left as f64 / self.budget as f64);
        plans
    }

    /// The fewest steps that are worth setting up a lane for.
    pub(super) fn least_steps(&self, rounds: usize) -> u64 {
        let model = &self.model;
        (40 * model.children.pow(2) + 20 * rounds * (model.open().pairs() + 4 * model.children))
            as u64
    }

    /// The starts besides the best plan so far, which take turns.
    pub(super) fn other_starts<'a>(
        &self,
        blueprints: &'a [Vec<Round>],
        previous: &'a [Round],
    ) -> Vec<Start<'a>> {
        let model = &self.model;
        let mut starts = Vec::new();
        if !previous.is_empty() {
            starts.push(Start::From(previous));
        }
        starts.extend(blueprints.iter().rev().map(|rounds| Start::Relabelled(rounds)));
        if model.has_only_categories() && model.children <= MOST_CHILDREN_IN_RACE {
            starts.extend([Start::Symmetric; 4]);
        }
        starts.push(Start::From(&[]));
        starts
    }

    /// A plan of one of the `lengths` that reaches `goal`, in at most about `steps`. Each pass has
    /// more steps than the last, so what is easy costs little.
    pub(super) fn attempt(
        &mut self,
        from: &Plan,
        lengths: &[usize],
        goal: Goal,
        steps: u64,
    ) -> Option<Plan> {
        let stop = self.left.saturating_sub(steps);
        let (blueprints, previous) =
            (self.blueprints.plans.clone(), self.model.problem.previous.clone());
        let mut others = self.other_starts(&blueprints, &previous);
        let mut nearest = vec![from.rounds.clone(); lengths.len()];
        let least = self.least_steps(*lengths.first()?);
        let mut each = least.max(self.budget / SHORTEST_LANE);
        for pass in 0.. {
            let turn = (3 * pass..).take(if others.is_empty() { 0 } else { 3 });
            let turn: Vec<usize> = turn.map(|number| number % others.len()).collect();
            let mut lanes = Vec::new();
            for (&rounds, nearest) in lengths.iter().zip(&nearest) {
                let own = vec![Start::From(nearest); if others.is_empty() { 2 } else { 1 }];
                let starts = own.into_iter().chain(turn.iter().map(|&at| others[at]));
                let lane =
                    |start| Lane { start, method: Method::Repair, rounds, goal, steps: each };
                lanes.extend(starts.map(lane));
            }
            let (plans, width) = (self.run(&lanes), lanes.len() / lengths.len());
            for (nearest, plans) in nearest.iter_mut().zip(plans.chunks(width)) {
                if let Some(plan) = plans.iter().flatten().min_by_key(|plan| plan.unmet.len()) {
                    nearest.clone_from(&plan.rounds);
                }
            }
            others = still_promising(others, &turn, &plans);
            let reached = plans.into_iter().flatten().filter(|plan| plan.reaches(goal));
            let best = reached.min_by_key(|plan| (plan.rounds.len(), plan.rank(&self.model, true)));
            let share = self.left.saturating_sub(stop) / (width * lengths.len()) as u64;
            if best.is_some() || share < least || self.control.is_cancelled() {
                return best;
            }
            each = (2 * each).min(share).min(least.max(self.budget / LONGEST_LANE));
        }
        None
    }

    /// Anneals from `best` and from other starts until `steps` are spent or the penalty is
    /// low enough, and keeps the best plan that reaches `goal`.
    pub(super) fn refine(&mut self, mut best: Plan, goal: Goal, steps: u64) -> Plan {
        let rounds = best.rounds.len();
        let enough = self.enough(rounds, goal);
        let (blueprints, previous) =
            (self.blueprints.plans.clone(), self.model.problem.previous.clone());
        let others = self.other_starts(&blueprints, &previous);
        // A step up from c meetings costs about 6(c−1) more than the step before it.
        let meetings = (rounds + self.model.problem.history.len()) * self.model.open().pairs();
        let scale = (meetings as f64 / self.model.problem.shape.pairs() as f64 - 0.5).max(1.0);
        let miss = (if goal.all_meet { 10.0 } else { 30.0 } * scale * scale) as i64;
        for (pass, share) in [128, 16, 8, 8].into_iter().enumerate() {
            let is_done = best.penalty <= enough && best.is_flawless() && best.reaches(goal);
            // A plan of a given length starts out as random rounds, so it always gets one pass.
            let is_worthwhile =
                steps / share >= self.least_steps(rounds) || pass == 0 && !goal.all_meet;
            if is_done || !is_worthwhile || self.control.is_cancelled() {
                continue;
            }
            let lane = |start, heat: f64, steps| Lane {
                start,
                method: Method::Anneal { heat: heat * scale, miss, enough },
                rounds,
                goal,
                steps,
            };
            let (own, steps) =
                (Start::From(&best.rounds), self.least_steps(rounds).max(steps / share * 3 / 4));
            let other = |number| others[(2 * pass + number) % others.len()];
            let lanes =
                [(own, LOW_HEAT), (own, HIGH_HEAT), (other(0), HIGH_HEAT), (other(1), LOW_HEAT)];
            let plans = self.run(&lanes.map(|(start, heat)| lane(start, heat, steps)));
            let plans =
                plans.into_iter().flatten().filter(|plan| !goal.all_meet || plan.reaches(goal));
            best = plans.fold(best, |best, plan| self.better(best, plan, goal));
        }
        best
    }

    /// The same plan, or one as good in which the larger groups are shared out more evenly.
    pub(super) fn even_out(&mut self, plan: Plan, goal: Goal) -> Plan {
        let (shape, rounds) = (self.model.problem.shape, plan.rounds.len());
        if shape.children().is_multiple_of(shape.groups()) {
            return plan;
        }
        let steps = self.least_steps(rounds).max(self.budget / 100);
        let lane =
            Lane { start: Start::From(&plan.rounds), method: Method::EvenOut, rounds, goal, steps };
        match self.run(&[lane]).pop().flatten() {
            Some(even) => self.better(even, plan, goal),
            None => plan,
        }
    }

    /// The penalty at which a search for a plan of this length may stop.
    pub(super) fn enough(&self, rounds: usize, goal: Goal) -> u64 {
        let yardstick = self.blueprints.yardstick.filter(|&(length, _)| length == rounds);
        self.model
            .least_penalty(rounds, goal.all_meet)
            .max(yardstick.map_or(0, |(_, penalty)| penalty))
    }

    /// `one`, unless `other` is better.
    pub(super) fn better(&self, one: Plan, other: Plan, goal: Goal) -> Plan {
        std::cmp::min_by_key(one, other, |plan| plan.rank(&self.model, goal.all_meet))
    }
}

/// Drops the starts that had their `turn` and ended far behind the first of the `plans`. A race
/// stays, since each draws new symmetries.
fn still_promising<'a>(
    starts: Vec<Start<'a>>,
    turn: &[usize],
    plans: &[Option<Plan>],
) -> Vec<Start<'a>> {
    let unmet = |plan: &Option<Plan>| plan.as_ref().map(|plan| plan.unmet.len());
    let is_behind =
        |plan| unmet(plan).zip(unmet(&plans[0])).is_some_and(|(own, first)| own > 2 * first + 20);
    let has_lost =
        |at| turn.iter().zip(&plans[1..]).any(|(&tried, plan)| tried == at && is_behind(plan));
    let stays = |&(at, start): &(usize, Start)| matches!(start, Start::Symmetric) || !has_lost(at);
    starts.into_iter().enumerate().filter(stays).map(|(_, start)| start).collect()
}
