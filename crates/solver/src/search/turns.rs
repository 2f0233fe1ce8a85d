//! Spends a step budget on improving one plan. Turn by turn it picks an aim, gathers starting
//! plans for it, and repairs and anneals them.

use super::aims::Aim;
use super::board::Board;
use super::goal::Goal;
use super::jobs::{SearchJob, SearchJobs};
use super::local::{Annealing, anneal, repair};
use super::plain::Plain;
use super::plan::MeasuredPlan;
use super::reshape::{complete, to_length};
use super::standard::Standard;
use super::tally::Pricing;
use super::tuning::TUNING;
use crate::{MAX_ROUNDS, Split};

pub(super) struct Improver<'a> {
    pub(super) standard: &'a Standard<'a>,
    pub(super) best: MeasuredPlan,
    /// Plans in which the children are yet to be put in their places, the most apt first. They are
    /// not all for this many children.
    pub(super) designs: Vec<Vec<Split>>,
    /// The plan that came nearest in the latest turn that failed.
    nearest: Option<MeasuredPlan>,
    /// For the benchmark's baseline: no other start than the best plan, and no repair.
    pub(super) anneal_only: bool,
}

impl<'a> Improver<'a> {
    pub(super) fn new(standard: &'a Standard<'a>, first: Vec<Split>) -> Self {
        let best = MeasuredPlan::new(standard, first);
        Self { standard, best, designs: Vec::new(), nearest: None, anneal_only: false }
    }

    /// Keeps the plan if it is no worse, and says whether it did.
    pub(super) fn offer(&mut self, plan: MeasuredPlan) -> bool {
        let (problem, length) = (&self.standard.model.problem, plan.rounds.len());
        let fits = match self.standard.seeks_fewest() {
            true => {
                plan.unmet.is_empty()
                    && length >= problem.locked.len()
                    && length <= self.best.rounds.len().max(MAX_ROUNDS - problem.history.len())
            }
            false => length == self.best.rounds.len(),
        };
        let is_kept = fits && plan.rank(self.standard) <= self.best.rank(self.standard);
        if is_kept {
            self.best = plan;
        }
        is_kept
    }

    /// Searches until `end` steps are spent or the plan is proved best.
    pub(super) fn improve(&mut self, jobs: &mut SearchJobs, mut end: u64) {
        let (standard, span) = (self.standard, end.saturating_sub(jobs.spent));
        let for_penalty = span / 100 * TUNING.penalty_share;
        let mut steps =
            TUNING.first_turn.min(span / 32) + 8 * standard.upkeep(self.best.rounds.len());
        while end > jobs.spent + standard.upkeep(self.best.rounds.len())
            && !jobs.control.is_cancelled()
        {
            let higher = standard.higher_aim(&self.best, &mut jobs.random);
            if higher.is_none() && standard.seeks_fewest() && !standard.model.is_plain() {
                end = end.min(jobs.spent + for_penalty);
            }
            let left = end - jobs.spent;
            let cheaper =
                (higher.is_none() || left < for_penalty).then(|| standard.cheaper(&self.best));
            let Some(aim) = cheaper.flatten().or(higher) else { return };
            self.take_turn(&aim, jobs, steps.min(left));
            steps = (steps + steps / 3).min(steps.max(span / TUNING.fewest_turns));
        }
    }

    fn take_turn(&mut self, aim: &Aim, jobs: &mut SearchJobs, steps: u64) {
        let (standard, end) = (self.standard, jobs.spent + steps);
        let is_even = aim.cheaper && !self.anneal_only && jobs.random.percent(60);
        let even = is_even.then(|| standard.even_meetings(aim)).flatten();
        let mut starts = vec![self.best.rounds.clone()];
        if !self.anneal_only {
            starts.extend(self.starts(aim, even.unwrap_or(aim.goal), jobs, steps));
        }
        let nearest = self.nearest.take().filter(|plan| aim.rounds.contains(&plan.rounds.len()));
        starts.extend(nearest.filter(|_| !aim.cheaper).map(|plan| plan.rounds));
        if starts.len() == 1 {
            starts.push(starts[0].clone());
        }
        // Halving that ends early has a winner, which needs little more.
        let most = if starts.len() > 2 { steps / 2 } else { steps };
        let each = end.saturating_sub(jobs.spent).clamp(steps / 8, most) / starts.len() as u64;
        let plans = jobs.run(starts, |start, job| Some(self.finish(aim, even, start, each, job)));
        let rank = self.best.rank(standard);
        let missed = plans.into_iter().filter(|plan| !self.offer(plan.clone()));
        let nearest =
            missed.filter(|plan| !plan.unmet.is_empty()).min_by_key(|plan| plan.unmet.len());
        self.nearest = nearest.filter(|_| rank == self.best.rank(standard));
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
            let reached = match self.anneal_only {
                true => anneal(
                    &mut board,
                    Annealing::new(standard.mean_meetings(length), 1.0),
                    left,
                    job,
                ),
                false => repair(&mut board, left, job),
            };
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
            } else if length <= model.problem.locked.len().max(1)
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
        if !self.anneal_only {
            let mut board = Plain::mended(standard, even.unwrap_or(goal), &rounds, job);
            let reached = repair(&mut board, steps * 2 / 3, job);
            rounds = board.rounds(&reached.seating);
            if even.is_some() && reached.off_goal == 0 {
                return rounds;
            }
        }
        let mut board = Plain::mended(standard, goal, &rounds, job);
        let annealing =
            Annealing::new(standard.mean_meetings(rounds.len()), 0.2 + 0.8 * job.random.share());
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

    /// Shares the places in larger groups more evenly, where that costs nothing else.
    pub(super) fn even_out(&mut self, jobs: &mut SearchJobs, steps: u64) {
        let (standard, length) = (self.standard, self.best.rounds.len());
        let (end, each) = (jobs.spent + steps, steps / 8);
        let held = self.best.held(standard, length);
        let goal = Goal {
            limit: self.best.most_meetings,
            larger: Some(standard.even_share(length)),
            ..held
        };
        if self.best.size_gap == 0 || each < 2 * standard.upkeep(length) {
            return;
        }
        let plans = jobs.run(0..2, |_, job| {
            let mut board = Plain::new(standard, Goal { least: 0, ..goal }, &self.best.rounds, job);
            let annealing = Annealing { pricing: Pricing::Evenness, heat: [1.0, 0.0] };
            let reached = anneal(&mut board, annealing, each.min(TUNING.most_to_even_out), job);
            Some(MeasuredPlan::new(standard, board.rounds(&reached.seating)))
        });
        plans.into_iter().for_each(|plan| _ = self.offer(plan));
        while self.best.size_gap > 0 && jobs.spent < end && !jobs.control.is_cancelled() {
            self.take_turn(&Aim { rounds: length..=length, goal, cheaper: true }, jobs, each);
        }
    }
}
