//! The phases that spend a search's steps. Each works on a later part of the order of "best" than
//! the one before, and ends early once the bounds or the par leave it nothing to gain.

use super::aims::Aim;
use super::board::Board;
use super::goal::Goal;
use super::jobs::{SearchJob, SearchJobs};
use super::local::{Annealing, anneal};
use super::plain::Plain;
use super::plan::MeasuredPlan;
use super::tally::Pricing;
use super::tuning::TUNING;
use super::turns::Improver;

impl Improver<'_> {
    /// Seeks to keep the rules better, and then fewer rounds or repeats.
    pub(super) fn pursue_aims(&mut self, jobs: &mut SearchJobs) {
        if self.best.is_same {
            let job = &mut SearchJob::new(jobs.random.fork(), jobs.control);
            let goal = self.best.held(self.standard, self.best.rounds.len());
            self.offer(self.varied(self.best.clone(), goal, job));
        }
        let end = jobs.budget / 100 * TUNING.aims_share;
        self.take_turns(jobs, end, |search, jobs| {
            if search.is_at_par() {
                return None;
            }
            search.standard.higher_aim(&search.best, search.shortest_sought(), &mut jobs.random)
        });
    }

    /// Shares the places in larger groups more evenly.
    pub(super) fn even_out(&mut self, jobs: &mut SearchJobs) {
        let (standard, length) = (self.standard, self.best.rounds.len());
        let steps = self.steps_for_finish(jobs, TUNING.evening_share);
        let (end, each) = (jobs.spent + steps, steps / 8);
        let keeps_course = self.best.is_on_course && !self.best.unmet.is_empty();
        if self.best.size_gap == 0 || keeps_course || each < 2 * standard.upkeep(length) {
            return;
        }
        let (least, most) = standard.even_share(length);
        let mut goal = Goal { larger: Some((least, most)), ..self.best.held(standard, length) };
        if goal.least == 0 {
            goal.limit = self.best.most_meetings;
        }
        // Moves that cost nothing else are tried first.
        let plans = jobs.run(0..2, |_, job| {
            let mut board = Plain::new(standard, Goal { least: 0, ..goal }, &self.best.rounds, job);
            let annealing = Annealing { pricing: Pricing::Evenness, heat: [1.0, 0.0] };
            let reached = anneal(&mut board, annealing, each.min(TUNING.most_to_even_out), job);
            Some(MeasuredPlan::new(standard, board.rounds(&reached.seating)))
        });
        for plan in plans {
            self.offer(plan);
        }
        while self.best.size_gap > 0 && jobs.spent < end && !jobs.control.is_cancelled() {
            let slack = jobs.random.below(self.best.size_gap);
            goal.larger = Some((least.saturating_sub(slack), most + slack));
            self.take_turn(&Aim::anneal(length, goal), jobs, each);
        }
    }

    /// Spreads the repeats, and the homes that seldom host.
    pub(super) fn lower_penalty(&mut self, jobs: &mut SearchJobs) {
        let (standard, model) = (self.standard, self.standard.model);
        let mut steps = self.steps_for_finish(jobs, TUNING.penalty_share);
        // Where the penalty is all that there ever was to gain, it gets what is left.
        let is_main_aim = model.is_plain() || !standard.seeks_fewest();
        if is_main_aim && self.best.unmet.is_empty() && !self.is_at_par() {
            steps = steps.max(jobs.budget.saturating_sub(jobs.spent));
        }
        self.take_turns(jobs, jobs.spent + steps, |search, _| standard.cheaper(&search.best));
    }

    /// A plan at par is near a design that has been finished already, and needs little or nothing.
    fn steps_for_finish(&self, jobs: &SearchJobs, share: u64) -> u64 {
        let steps = jobs.budget / 100 * share;
        match &self.par {
            Some(par) if self.is_at_par() && par.is_exact => 0,
            _ if self.is_at_par() => steps / TUNING.finish_at_par_fraction,
            _ => steps,
        }
    }

    /// Takes ever longer turns until `end` steps are spent or there is no aim.
    fn take_turns(
        &mut self,
        jobs: &mut SearchJobs,
        end: u64,
        next_aim: impl Fn(&Self, &mut SearchJobs) -> Option<Aim>,
    ) {
        let (standard, span) = (self.standard, end.saturating_sub(jobs.spent));
        let mut steps =
            TUNING.first_turn.min(span / 8) + 8 * standard.upkeep(self.best.rounds.len());
        while end > jobs.spent + standard.upkeep(self.best.rounds.len())
            && !jobs.control.is_cancelled()
            && let Some(aim) = next_aim(self, jobs)
        {
            let left = end - jobs.spent;
            self.take_turn(&aim, jobs, steps.min(left));
            steps = (steps + steps / 3).min(steps.max(jobs.budget / TUNING.fewest_turns));
        }
    }
}
