//! The one way in to the searches.

use crate::order::order;
use crate::{Control, Length, MAX_ROUNDS, Problem, Round, Rules, SolveError, bounds, design};

/// A plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The new rounds in order, locked groups included.
    pub rounds: Vec<Round>,
}

/// No fewer new rounds let everyone meet who can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundsBound {
    /// With no limit on meetings.
    pub any: usize,
    /// Within the problem's limit; `None` if that is proved unreachable.
    pub within_limit: Option<usize>,
    /// Pairs that count and have yet to meet, but that no round under the rules can hold, such
    /// as two sets of twins in groups of three. Bounds and plans leave them unmet.
    pub cannot_meet: Vec<(usize, usize)>,
}

/// The best plan found. The limit on meetings is raised where it cannot be met.
pub fn solve(problem: &Problem, control: &Control) -> Result<Solution, SolveError> {
    let rounds = match problem.length {
        Length::Exactly(0) => return Err(SolveError::NoRounds),
        Length::Exactly(rounds) => rounds,
        Length::Fewest => rounds_bound(problem)?.any,
    };
    if problem.history.len() + rounds > MAX_ROUNDS {
        return Err(SolveError::TooManyRounds);
    }
    let is_bare = Rules { categories: Vec::new(), ..problem.rules.clone() } == Rules::default();
    if !(is_bare && problem.history.is_empty() && problem.locked.is_empty()) {
        return Err(SolveError::NotFound);
    }
    Ok(Solution { rounds: order(problem, design::best(problem, control)) })
}

/// A bound on the new rounds until all have met, whatever the problem's length. It is instant.
pub fn rounds_bound(problem: &Problem) -> Result<RoundsBound, SolveError> {
    let any = bounds::rounds(problem.shape, None).unwrap_or(1);
    let within_limit = bounds::rounds(problem.shape, problem.max_meetings);
    Ok(RoundsBound { any, within_limit, cannot_meet: Vec::new() })
}

/// A bound on the penalty of the history and `rounds` new rounds, whatever the limit on meetings;
/// with `all_meet`, of those in which all meet. It is instant.
pub fn penalty_bound(problem: &Problem, rounds: usize, all_meet: bool) -> u64 {
    bounds::penalty(problem.shape, rounds, all_meet, None).unwrap_or(0)
}
