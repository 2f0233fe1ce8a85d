//! Successive halving: which start leads to a good plan cannot be told beforehand, so many get a
//! short run, and the best go on to ever longer ones.

use super::board::Board;
use super::jobs::{SearchJob, SearchJobs};
use super::local::{Annealing, anneal, repair};
use super::tuning::TUNING;
use crate::{Shape, Split};

/// How the candidates are run and compared.
pub(super) struct Halving {
    pub(super) shape: Shape,
    pub(super) most_rounds: usize,
    /// To lower the penalty, and not just to reach the goal.
    pub(super) annealing: Option<Annealing>,
}

struct Candidate<B: Board> {
    board: B,
    best: B::Seating,
    /// Whether it misses the goal, and its cost.
    standing: (bool, i64),
}

impl Halving {
    /// The best plans after about `steps` steps, each with whether it reached the goal. A draw
    /// gives a few boards, of which one becomes a candidate.
    pub(super) fn run<B: Board>(
        &self,
        jobs: &mut SearchJobs,
        steps: u64,
        draw: impl Fn(&mut SearchJob) -> Vec<B> + Sync,
    ) -> Vec<(Vec<Split>, bool)> {
        const DRAWS_AT_ONCE: usize = 16;
        let (children, size) = (self.shape.children(), self.shape.smallest());
        let moves = (2 * self.most_rounds * size).min(TUNING.most_moves);
        let first_run = (TUNING.first_choices * moves * 8 * size + 10 * children * children) as u64;
        // Each candidate holds a few tables of all pairs.
        let most = 2_000_000 / (children * children);
        let (start, mut candidates) = (jobs.spent, Vec::<Candidate<B>>::new());
        let has_reached_goal = |own: &Candidate<B>| self.annealing.is_none() && !own.standing.0;
        let mut at_once = 2;
        while jobs.spent - start < steps / 3
            && candidates.len() < most
            && !candidates.iter().any(has_reached_goal)
        {
            let before = jobs.spent;
            candidates.extend(jobs.run(0..at_once, |_, job| {
                let boards = draw(job).into_iter();
                boards.map(|board| self.improve(board, first_run, job)).min_by_key(|c| c.standing)
            }));
            if jobs.control.is_cancelled() {
                break;
            } else if 8 * (jobs.spent - before) < steps / 3 {
                at_once = DRAWS_AT_ONCE.min(2 * at_once);
            }
        }
        let stages = (candidates.len() / TUNING.finalists).max(1).ilog(TUNING.cut).max(1);
        let per_stage = steps.saturating_sub(jobs.spent - start) / u64::from(stages);
        for _ in 0..stages {
            candidates.sort_by_key(|candidate| candidate.standing);
            if candidates.first().is_none_or(has_reached_goal) {
                break;
            }
            candidates.truncate((candidates.len() / TUNING.cut).max(TUNING.finalists));
            let each = per_stage / candidates.len() as u64;
            candidates = jobs.run(candidates, |candidate, job| {
                let again = self.improve(candidate.board, each, job);
                let is_better = again.standing <= candidate.standing;
                Some(if is_better { again } else { Candidate { board: again.board, ..candidate } })
            });
        }
        candidates.sort_by_key(|candidate| candidate.standing);
        candidates.truncate(TUNING.finalists);
        candidates.iter().map(|c| (c.board.rounds(&c.best), !c.standing.0)).collect()
    }

    fn improve<B: Board>(&self, mut board: B, steps: u64, job: &mut SearchJob) -> Candidate<B> {
        let reached = match self.annealing {
            Some(annealing) => anneal(&mut board, annealing, steps, job),
            None => repair(&mut board, steps, job),
        };
        // A round less is worth as many items off the goal as a round could be expected to mend.
        let for_rounds = (board.length() * self.shape.pairs_per_round() / 4) as i64;
        let standing = (reached.off_goal > 0, reached.cost + for_rounds);
        Candidate { board, best: reached.seating, standing }
    }
}
