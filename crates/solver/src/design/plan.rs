//! Plans with their figures, and what makes one better than another.

use crate::{Meetings, Round, Rules, Score, Shape};

/// A plan and its recounted figures.
#[derive(Clone)]
pub(super) struct Plan {
    pub(super) rounds: Vec<Round>,
    pub(super) score: Score,
    pub(super) unevenness: i64,
}

/// Lower is better, field by field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    /// The limit that the plan keeps: the one asked for, or else its most meetings.
    pub(super) limit: usize,
    rounds: usize,
    penalty: u64,
    unmet: usize,
    unevenness: i64,
}

impl Plan {
    pub(super) fn new(shape: Shape, rounds: Vec<Round>) -> Self {
        let score = Meetings::count(shape.children(), &Rules::default(), &rounds).score();
        let unevenness = company(shape, &rounds).iter().map(|company| company * company).sum();
        Self { rounds, score, unevenness }
    }

    pub(super) fn rank(&self, limit: usize) -> Rank {
        Rank {
            limit: limit.max(self.score.most_meetings),
            rounds: self.rounds.len(),
            penalty: self.score.penalty,
            unmet: self.score.unmet,
            unevenness: self.unevenness,
        }
    }
}

/// The sizes of each child's groups, added up. Where these are even, so are the places in larger
/// groups and, once all meet, the repeats.
pub(super) fn company(shape: Shape, rounds: &[Round]) -> Vec<i64> {
    let mut company = vec![0; shape.children()];
    for group in rounds.iter().flatten() {
        group.iter().for_each(|&child| company[child] += group.len() as i64);
    }
    company
}
