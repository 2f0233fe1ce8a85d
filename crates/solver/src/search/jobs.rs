//! Shares jobs out over the cores, and keeps count of their steps.

use rayon::prelude::*;

use crate::Control;
use crate::random::SeededRandom;

/// A job asks the caller's callback this often: every few hundredths of a second.
const STEPS_BETWEEN_POLLS: u64 = 8_000_000;

/// The random numbers and the step budget of one search.
pub(super) struct SearchJobs<'a> {
    pub(super) random: SeededRandom,
    pub(super) spent: u64,
    pub(super) budget: u64,
    pub(super) control: &'a Control,
}

/// One job's random numbers and count of steps.
pub(super) struct SearchJob<'a> {
    pub(super) random: SeededRandom,
    pub(super) spent: u64,
    polled: u64,
    control: &'a Control,
}

impl<'a> SearchJobs<'a> {
    pub(super) fn new(seed: u32, budget: u64, control: &'a Control) -> Self {
        Self { random: SeededRandom::new(seed.into()), spent: 0, budget, control }
    }

    /// Does the work for each item, until cancelled. Each job has its own random numbers and
    /// results keep their order, so the number of threads changes nothing.
    pub(super) fn run<Item: Send, Done: Send>(
        &mut self,
        items: impl IntoIterator<Item = Item>,
        work: impl Fn(Item, &mut SearchJob) -> Option<Done> + Sync,
    ) -> Vec<Done> {
        let control = self.control;
        let items: Vec<_> = items.into_iter().map(|item| (item, self.random.fork())).collect();
        let run = |(item, random)| {
            let mut job = SearchJob::new(random, control);
            let done = if control.is_cancelled() { None } else { work(item, &mut job) };
            (done, job.spent)
        };
        let (done, spent): (Vec<_>, Vec<u64>) =
            items.into_par_iter().with_max_len(1).map(run).unzip();
        self.spent += spent.iter().sum::<u64>();
        control.report(self.spent as f64 / self.budget.max(1) as f64);
        done.into_iter().flatten().collect()
    }
}

impl<'a> SearchJob<'a> {
    pub(super) fn new(random: SeededRandom, control: &'a Control) -> Self {
        Self { random, spent: 0, polled: 0, control }
    }

    pub(super) fn goes_on(&mut self, end: u64) -> bool {
        if self.spent > self.polled + STEPS_BETWEEN_POLLS {
            self.polled = self.spent;
            self.control.poll();
        }
        self.spent < end && !self.control.is_cancelled()
    }
}
