//! Finds promising symmetries by successive halving: many get a short walk, and the best go on to
//! ever longer ones.

use std::ops::RangeInclusive;

use super::board::{Board, Window};
use super::crew::Crew;
use super::symmetry::{self, Symmetric};
use super::walk::{MOST_MOVES, Walker};
use crate::{Round, Shape};

/// What the runners try for.
pub(super) struct Race {
    pub(super) shape: Shape,
    pub(super) rounds: RangeInclusive<usize>,
    pub(super) window: Window,
    /// Whether to lower the penalty, and not just to get within the window.
    pub(super) anneal: bool,
}

struct Runner {
    board: Symmetric,
    best: <Symmetric as Board>::Seating,
    /// Whether it has faults, and its cost.
    standing: (bool, i64),
}

/// The first walk is long enough for a repair to choose about this many moves.
const FIRST_CHOICES: usize = 16;
/// One runner in this many goes on from each stage.
const CUT: usize = 4;
const FINALISTS: usize = 2;
/// Runners that share the work of drawing an algebra.
const RUNNERS_PER_DRAW: usize = 3;

impl Race {
    /// The best plans after about `steps` steps. They may have faults.
    pub(super) fn run(&self, crew: &mut Crew, steps: u64) -> Vec<Vec<Round>> {
        let children = self.shape.children();
        let size = children / self.shape.groups();
        let moves = (2 * self.rounds.end() * size).min(MOST_MOVES);
        let first_walk = (FIRST_CHOICES * moves * 8 * size + 10 * children * children) as u64;
        // Each runner holds a few tables of all pairs.
        let most_draws = 8_000_000 / (children * children);
        let draws = ((steps / 3 / first_walk) as usize / RUNNERS_PER_DRAW).min(most_draws);
        let start = crew.spent;
        let mut runners = crew.run(0..draws, |_, walker| {
            let rounds = self.rounds.start() + walker.random.below(self.rounds.clone().count());
            let boards = symmetry::draw(self.shape, rounds, self.window, RUNNERS_PER_DRAW, walker);
            let runners = boards.into_iter().map(|board| self.walk(board, first_walk, walker));
            runners.min_by_key(|runner| runner.standing)
        });
        let mut field = runners.len();
        let stages = (field / FINALISTS).max(1).ilog(CUT).max(1);
        let per_stage = steps.saturating_sub(crew.spent - start) / u64::from(stages);
        for _ in 0..stages {
            runners.sort_by_key(|runner| runner.standing);
            if runners.first().is_none_or(|leader| !self.anneal && !leader.standing.0) {
                break;
            }
            field = (field / CUT).max(FINALISTS);
            runners.truncate(field);
            runners = crew.run(runners, |runner, walker| {
                let again = self.walk(runner.board, per_stage / field as u64, walker);
                Some(if again.standing <= runner.standing {
                    again
                } else {
                    Runner { board: again.board, ..runner }
                })
            });
        }
        runners.sort_by_key(|runner| runner.standing);
        runners.iter().take(FINALISTS).map(|runner| runner.board.rounds(&runner.best)).collect()
    }

    fn walk(&self, mut board: Symmetric, steps: u64, walker: &mut Walker) -> Runner {
        let reached = if self.anneal {
            walker.anneal(&mut board, self.window, 1.0, steps)
        } else {
            walker.repair(&mut board, self.window, steps)
        };
        // A round less is worth as many faults as a round could be expected to mend.
        let for_rounds = (board.length() * self.shape.pairs_per_round() / 4) as i64;
        Runner {
            board,
            best: reached.seating,
            standing: (reached.faults > 0, reached.cost + for_rounds),
        }
    }
}
