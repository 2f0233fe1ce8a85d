//! One turn of a search: it gathers starting plans for an aim, and repairs and anneals them.

use super::Resources;
use super::aims::Aim;
use super::board::Board;
use super::catalogue::Par;
use super::goal::Goal;
use super::jobs::{SearchJob, SearchJobs};
use super::local::{Annealing, anneal, repair};
use super::plain::Plain;
use super::plan::MeasuredPlan;
use super::reshape::{complete, to_length};
use super::standard::Standard;
use crate::Split;

/// The best plan so far, and what may lead to a better.
pub(super) struct Improver<'a> {
    pub(super) resources: Resources<'a>,
    pub(super) par: Option<Par>,
    pub(super) standard: &'a Standard<'a>,
    pub(super) best: MeasuredPlan,
    /// Plans in which the children are yet to be put in their places, the most apt first. They are
    /// not all for this many children.
    pub(super) designs: Vec<Vec<Split>>,
}

impl<'a> Improver<'a> {
    pub(super) fn new(
        standard: &'a Standard<'a>,
        resources: Resources<'a>,
        first: Vec<Split>,
    ) -> Self {
        let best = MeasuredPlan::new(standard, first);
        Self { resources, par: None, standard, best, designs: Vec::new() }
    }

    /// Keeps the plan if it is no worse. Nothing else replaces the best.
    pub(super) fn offer(&mut self, plan: MeasuredPlan) {
        let standard = self.standard;
        if standard.has_length(&plan) && plan.rank(standard) <= self.best.rank(standard) {
            self.best = plan;
        }
    }

    pub(super) fn is_at_par(&self) -> bool {
        self.par.as_ref().is_some_and(|par| par.is_reached(&self.best, self.standard))
    }

    /// The fewest rounds that are worth trying for.
    pub(super) fn shortest_sought(&self) -> usize {
        let locked = self.standard.model.problem.locked.len();
        self.par.as_ref().map_or(1, Par::rounds).max(locked)
    }

    pub(super) fn take_turn(&mut self, aim: &Aim, jobs: &mut SearchJobs, steps: u64) {
        let (standard, end) = (self.standard, jobs.spent + steps);
        let is_even = aim.cheaper && jobs.random.percent(60);
        let even = is_even.then(|| standard.even_meetings(aim)).flatten();
        let mut starts = vec![self.best.rounds.clone()];
        starts.extend(self.draw_starts(aim, even.unwrap_or(aim.goal), jobs, steps));
        if starts.len() == 1 {
            starts.push(starts[0].clone());
        }
        // Halving that ends early has a winner, which needs little more.
        let most = if starts.len() > 2 { steps / 2 } else { steps };
        let each = end.saturating_sub(jobs.spent).clamp(steps / 8, most) / starts.len() as u64;
        let plans = jobs.run(starts, |start, job| Some(self.finish(aim, even, start, each, job)));
        for plan in plans {
            self.offer(plan);
        }
    }

    /// Takes a start as far towards the aim as `steps` allow.
    pub(super) fn finish(
        &self,
        aim: &Aim,
        even: Option<Goal>,
        start: Vec<Split>,
        steps: u64,
        job: &mut SearchJob,
    ) -> MeasuredPlan {
        let (standard, model) = (self.standard, self.standard.model);
        let length = start.len().clamp(*aim.rounds.start(), *aim.rounds.end());
        job.spent += standard.upkeep(length);
        let fit = |(at, round)| model.setup(at).fit(round, &mut job.random);
        let start = to_length(model, start.iter().enumerate().map(fit).collect(), length);
        let rounds = match aim.cheaper {
            true => self.polish(start, aim.goal, even, steps, job),
            false => self.shorten(start, aim.goal, steps, job),
        };
        let plan = MeasuredPlan::new(standard, rounds);
        if plan.is_same { self.varied(plan, aim.goal, job) } else { plan }
    }

    /// Reaches the goal, and drops rounds for as long as that succeeds again.
    fn shorten(
        &self,
        mut rounds: Vec<Split>,
        goal: Goal,
        steps: u64,
        job: &mut SearchJob,
    ) -> Vec<Split> {
        let (standard, model) = (self.standard, self.standard.model);
        let (end, mut shortest) = (job.spent + steps, None);
        loop {
            let mut board = Plain::mended(standard, goal, &rounds, job);
            let (left, length) = (end.saturating_sub(job.spent), rounds.len());
            let reached = repair(&mut board, left, job);
            rounds = board.rounds(&reached.seating);
            if !standard.seeks_fewest() {
                return rounds;
            } else if reached.off_goal > 0 || !board.keeps_rules() {
                // A near miss with a few rounds added may still beat a long plan.
                let may_win =
                    length + 1 < self.best.rounds.len() || self.best.most_meetings > standard.limit;
                let is_completed = may_win && model.is_plain();
                return shortest.unwrap_or_else(|| {
                    if is_completed { complete(model, rounds) } else { rounds }
                });
            } else if length <= self.shortest_sought()
                || goal.larger.is_some()
                || !standard.bounds.allows(length - 1, goal.scope(model, length - 1))
            {
                return rounds;
            }
            job.spent += standard.upkeep(length);
            shortest = Some(rounds.clone());
            rounds = to_length(model, rounds, length - 1);
        }
    }

    /// Lowers the penalty: by repair to the `even` goal if there is one, then by annealing.
    fn polish(
        &self,
        mut rounds: Vec<Split>,
        goal: Goal,
        even: Option<Goal>,
        steps: u64,
        job: &mut SearchJob,
    ) -> Vec<Split> {
        let (standard, end) = (self.standard, job.spent + steps);
        let mut board = Plain::mended(standard, even.unwrap_or(goal), &rounds, job);
        let reached = repair(&mut board, steps * 2 / 3, job);
        rounds = board.rounds(&reached.seating);
        if even.is_some() && reached.off_goal == 0 && self.best.short_of_hosts == 0 {
            return rounds;
        }
        let mut board = Plain::mended(standard, goal, &rounds, job);
        let annealing =
            Annealing::new(standard, goal, rounds.len(), 0.2 + 0.8 * job.random.share());
        let reached = anneal(&mut board, annealing, end.saturating_sub(job.spent), job);
        board.rounds(&reached.seating)
    }

    /// The plan with one round changed at random, so that it has a group which is not to be
    /// avoided. Where that parts a pair for good, the round from before is added.
    pub(super) fn varied(
        &self,
        plan: MeasuredPlan,
        goal: Goal,
        job: &mut SearchJob,
    ) -> MeasuredPlan {
        const MOST_TRIES: usize = 40;
        let (standard, model) = (self.standard, self.standard.model);
        let goal = Goal { hostless: usize::MAX, ..goal };
        for swaps in 1..=MOST_TRIES {
            let (mut rounds, at) = (plan.rounds.clone(), job.random.below(plan.rounds.len()));
            for _ in 0..swaps.min(model.children) {
                let free = &model.setup(at).free;
                let [a, b] = [(); 2].map(|()| job.random.pick(free).copied());
                for child in rounds[at].iter_mut().flatten().filter(|c| [a, b].contains(&Some(**c)))
                {
                    *child = if Some(*child) == a { b } else { a }.unwrap_or(*child);
                }
            }
            for _ in 0..2 {
                let board = Plain::mended(standard, goal, &rounds, job);
                let varied = MeasuredPlan::new(standard, board.rounds(&board.seating()));
                if varied.is_same {
                    break;
                } else if varied.unmet.is_empty() || !standard.seeks_fewest() {
                    return varied;
                }
                rounds = [&varied.rounds[..], &plan.rounds[at..=at]].concat();
            }
        }
        plan
    }
}
