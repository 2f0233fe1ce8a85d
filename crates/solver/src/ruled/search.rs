//! Shares a step budget out among lanes.

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::Random;
use super::goal::{Goal, Plan};
use super::lane::{Lane, Method, Start};
use super::model::Model;
use super::tune;
use crate::{Control, Round};

/// Beyond this, a race's entrants get too few steps each to be told apart.
const MOST_CHILDREN_IN_RACE: usize = 120;

/// A search under way.
pub(super) struct Search<'a> {
    pub(super) model: Model,
    pub(super) control: &'a Control,
    pub(super) random: Random,
    /// Good plans for the same shape under fewer rules.
    pub(super) blueprints: Vec<Vec<Round>>,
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
        if tune(9) > 0.0 {
            eprint!(
                "left {:4} R{} lim {} steps {}:",
                self.left / 1_000_000,
                lanes[0].rounds,
                lanes[0].goal.limit as isize,
                lanes[0].steps / 1000
            );
            for (l, p) in lanes.iter().zip(&plans) {
                let s = match l.start {
                    Start::From([]) => "N",
                    Start::From(_) => "F",
                    Start::Relabelled(_) => "L",
                    Start::Symmetric => "S",
                };
                match p {
                    Some(p) => eprint!(
                        " {s}{}u{}m{}p{}",
                        p.rounds.len(),
                        p.unmet.len(),
                        p.most_meetings,
                        p.penalty
                    ),
                    None => eprint!(" {s}-"),
                }
            }
            eprintln!();
        }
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

    /// The starts besides the best plan so far, which take turns over two lanes.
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
        let (blueprints, previous) = (self.blueprints.clone(), self.model.problem.previous.clone());
        let others = self.other_starts(&blueprints, &previous);
        let mut nearest = vec![from.rounds.clone(); lengths.len()];
        let least = self.least_steps(*lengths.first()?);
        let mut each = least.max(self.budget / 2000);
        for pass in 0.. {
            let mut lanes = Vec::new();
            for (&rounds, nearest) in lengths.iter().zip(&nearest) {
                let turn = (0..3).map(|lane| others[(3 * pass + lane) % others.len()]);
                let starts = std::iter::once(Start::From(nearest)).chain(turn);
                lanes.extend(starts.map(|start| Lane {
                    start,
                    method: Method::Repair,
                    rounds,
                    goal,
                    steps: each,
                }));
            }
            let plans = self.run(&lanes);
            for (nearest, plans) in nearest.iter_mut().zip(plans.chunks(4)) {
                if let Some(plan) = plans.iter().flatten().min_by_key(|plan| plan.unmet.len()) {
                    nearest.clone_from(&plan.rounds);
                }
            }
            let reached = plans.into_iter().flatten().filter(|plan| plan.reaches(goal));
            let best = reached.min_by_key(|plan| (plan.rounds.len(), plan.rank(&self.model, true)));
            let share = self.left.saturating_sub(stop) / (4 * lengths.len() as u64);
            if best.is_some() || share < least || self.control.is_cancelled() {
                return best;
            }
            each = (2 * each).min(share).min(least.max(self.budget / tune(5) as u64));
        }
        None
    }

    /// Anneals from `best` and from other starts until `steps` are spent or the penalty is
    /// `enough`, and keeps the best plan that reaches `goal`.
    pub(super) fn refine(&mut self, mut best: Plan, goal: Goal, enough: u64, steps: u64) -> Plan {
        let rounds = best.rounds.len();
        let (blueprints, previous) = (self.blueprints.clone(), self.model.problem.previous.clone());
        let others = self.other_starts(&blueprints, &previous);
        // A step up from c meetings costs about 6(c−1) more than the step before it.
        let meetings = (rounds + self.model.problem.history.len()) * self.model.open().pairs();
        let scale = (meetings as f64 / self.model.problem.shape.pairs() as f64 - 0.5).max(1.0);
        let miss = (if goal.all_meet { tune(6) } else { 30.0 } * scale * scale) as i64;
        for (pass, share) in [128, 16, 8, 8].into_iter().enumerate() {
            let is_done = best.penalty <= enough && best.is_flawless() && best.reaches(goal);
            if is_done || steps / share < self.least_steps(rounds) || self.control.is_cancelled() {
                continue;
            }
            let lane = |start, heat: f64, steps| Lane {
                start,
                method: Method::Anneal { heat: heat * scale, miss, enough },
                rounds,
                goal,
                steps,
            };
            let (own, steps) = (Start::From(&best.rounds), steps / share * 3 / 4);
            let other = |number| others[(2 * pass + number) % others.len()];
            let lanes = [(own, tune(7)), (own, tune(8)), (other(0), tune(8)), (other(1), tune(7))];
            let plans = self.run(&lanes.map(|(start, heat)| lane(start, heat, steps)));
            let plans =
                plans.into_iter().flatten().filter(|plan| !goal.all_meet || plan.reaches(goal));
            best = plans.fold(best, |best, plan| self.better(best, plan, goal));
        }
        best
    }

    pub(super) fn better(&self, one: Plan, other: Plan, goal: Goal) -> Plan {
        std::cmp::min_by_key(one, other, |plan| plan.rank(&self.model, goal.all_meet))
    }
}
