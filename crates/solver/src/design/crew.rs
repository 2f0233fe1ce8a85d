//! Shares jobs out over the cores, and keeps count of their steps.

use rayon::prelude::*;

use super::random::Random;
use super::walk::Walker;
use crate::Control;

/// The random numbers and the step budget of one search.
pub(super) struct Crew<'a> {
    pub(super) random: Random,
    pub(super) spent: u64,
    pub(super) budget: u64,
    pub(super) control: &'a Control,
}

impl Crew<'_> {
    /// Does the work for each job, until cancelled. Each has its own random numbers and results
    /// keep their order, so the number of threads changes nothing.
    pub(super) fn run<Job: Send, Done: Send>(
        &mut self,
        jobs: impl IntoIterator<Item = Job>,
        work: impl Fn(Job, &mut Walker) -> Option<Done> + Sync,
    ) -> Vec<Done> {
        let control = self.control;
        let jobs: Vec<_> = jobs.into_iter().map(|job| (job, self.random.fork())).collect();
        let run = |(job, random)| {
            let mut walker = Walker { random, spent: 0, control };
            let done = if control.is_cancelled() { None } else { work(job, &mut walker) };
            (done, walker.spent)
        };
        let (done, spent): (Vec<_>, Vec<u64>) =
            jobs.into_par_iter().with_max_len(1).map(run).unzip();
        self.spent += spent.iter().sum::<u64>();
        control.report(self.spent as f64 / self.budget as f64);
        done.into_iter().flatten().collect()
    }
}
