//! Planning under rules, history and locks. `docs/rules.md` describes the method.
//!
//! A [`Model`] holds the problem and gives the bounds. A [`Search`] spends a step budget on
//! lanes; a lane runs one local search on a board; a board changes by exchanges within a round,
//! none of which ever adds a breach of the rules.

mod blueprints;
mod board;
mod capacity;
mod descent;
mod exchange;
mod frame;
mod goal;
mod lane;
mod limits;
mod model;
mod packing;
mod relabel;
mod rotation;
mod search;
mod seating;
mod strategy;
mod tally;
#[cfg(test)]
mod tests;
mod ties;

use rand::SeedableRng;

use self::blueprints::Blueprints;
use self::board::Board;
use self::frame::Frame;
use self::goal::Goal;
pub(crate) use self::model::Model;
use self::rotation::Rotation;
use self::search::Search;
use self::tally::Pricing;
use crate::{Control, Effort, Length, Problem, Round, SolveError};

type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// The steps at normal effort for an ordinary class.
const NORMAL_STEPS: f64 = 1.1e9;
/// An ordinary class that is cancelled before it has a plan gets a moment to make one.
const LAST_STEPS: u64 = 10_000_000;
const MOST_CHILDREN_FOR_LAST_STEPS: usize = 60;
/// Where exhaustive search cannot decide on a round, swaps get so many runs of so many tries.
const RUNS_FOR_A_ROUND: usize = 20;
const TRIES_IN_A_RUN: usize = 1000;

/// The new rounds, with their locked groups first, in no particular order otherwise.
pub(crate) fn plan(model: Model, control: &Control) -> Result<Vec<Round>, SolveError> {
    let locked = model.problem.locked.clone();
    let budget = budget(&model.problem);
    let mut rounds = search(model, budget, control)?;
    for (at, round) in rounds.iter_mut().enumerate() {
        round.iter_mut().for_each(|group| group.sort_unstable());
        round.sort();
        round.splice(0..0, locked.get(at).into_iter().flatten().cloned());
    }
    Ok(rounds)
}

/// A tiny class has little to search, and a large one is given somewhat longer.
fn budget(problem: &Problem) -> u64 {
    let effort = match problem.effort {
        Effort::Quick => 0.035,
        Effort::Normal => 1.0,
        Effort::Thorough => 10.0,
    };
    let children = problem.shape.children() as f64;
    let size = (children / 18.0).powi(4).clamp(0.002, 1.0) * (children / 60.0).max(1.0);
    (NORMAL_STEPS * effort * size) as u64
}

fn search(mut model: Model, budget: u64, control: &Control) -> Result<Vec<Round>, SolveError> {
    let mut random = Random::seed_from_u64(model.problem.seed.into());
    find_examples(&mut model, &mut random, control)?;
    let blueprints = Blueprints::new(&model, budget, control);
    let (share, length) = (blueprints.share, model.problem.length);
    let run = |search: &mut Search| match length {
        Length::Fewest => search.fewest(),
        Length::Exactly(rounds) => Ok(search.exactly(rounds)),
    };
    let (budget, undisturbed) = ((budget as f64 * (1.0 - share)) as u64, Control::default());
    let mut search = Search { model, control, random, blueprints, budget, left: budget };
    let never_began = control.is_cancelled();
    let mut plan = control.during(share, 1.0, || run(&mut search));
    let is_unfinished = match &plan {
        Ok(plan) => never_began || length == Length::Fewest && !plan.unmet.is_empty(),
        Err(error) => *error == SolveError::Cancelled,
    };
    if is_unfinished && search.model.children <= MOST_CHILDREN_FOR_LAST_STEPS {
        plan = run(&mut Search {
            control: &undisturbed,
            budget: LAST_STEPS,
            left: LAST_STEPS,
            ..search
        });
    }
    Ok(plan?.rounds)
}

/// Gives every frame a round that keeps the rules.
fn find_examples(
    model: &mut Model,
    random: &mut Random,
    control: &Control,
) -> Result<(), SolveError> {
    // The open frame is last, and those without locks can share its example.
    for at in (0..model.frames.len()).rev() {
        if !model.frames[at].has_locks() {
            let Frame { example, most_exceptions, .. } = model.open().clone();
            (model.frames[at].example, model.frames[at].most_exceptions) =
                (example, most_exceptions);
        }
        let mut runs = 0..RUNS_FOR_A_ROUND;
        while model.frames[at].example.is_none() {
            if control.is_cancelled() {
                return Err(SolveError::Cancelled);
            }
            let run = runs.next().ok_or(SolveError::NotFound)?;
            if run > 0 && model.problem.rules.allow_exceptions {
                model.frames[at].most_exceptions += 1 + model.frames[at].most_exceptions / 2;
            }
            model.frames[at].example = round_by_swaps(model, at, random);
        }
    }
    Ok(())
}

fn round_by_swaps(model: &Model, at: usize, random: &mut Random) -> Option<Round> {
    let identity = Rotation::identity(model.children);
    let orbits: Vec<_> = (0..=at).map(|round| (model.frame(round).fresh(random), 1)).collect();
    let goal = Goal { all_meet: false, ..Goal::LOOSE };
    let mut board = Board::new(model, &identity, &orbits, goal, Pricing::Misses);
    board.mend(at, TRIES_IN_A_RUN, random);
    board.keep();
    board.kept().pop().filter(|_| !board.is_faulty(at)).map(|(round, _)| round)
}
