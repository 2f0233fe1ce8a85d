//! Planning under rules, history and locks. `docs/rules.md` describes the method.
//!
//! A [`Model`] holds the problem and gives the bounds. A [`Search`] spends a step budget on
//! lanes; a lane runs one local search on a board; a board changes by exchanges within a round,
//! none of which ever adds a breach of the rules.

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
mod ties;

use rand::SeedableRng;

use self::board::Board;
use self::goal::{Goal, Plan};
pub(crate) use self::model::Model;
use self::rotation::Rotation;
use self::search::Search;
use self::tally::Pricing;
use crate::{Control, Effort, Length, Problem, Round, Rules, SolveError, design};

type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// The steps at normal effort for an ordinary class.
const NORMAL_STEPS: f64 = 1.5e9;
/// The tries at finding a first round by swaps, where exhaustive search ran out of steps.
const TRIES_FOR_A_ROUND: usize = 20_000;

fn tune(at: usize) -> f64 {
    static VALUES: std::sync::LazyLock<Vec<f64>> = std::sync::LazyLock::new(|| {
        let defaults = [0.0, 2.0, 1000.0, 0.15, 1.0, 40.0, 10.0, 1.5, 4.0, 0.0, 0.0, 0.0, 0.0];
        defaults
            .iter()
            .enumerate()
            .map(|(i, &d)| std::env::var(format!("T{i}")).map_or(d, |v| v.parse().unwrap()))
            .collect()
    });
    VALUES[at]
}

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

fn search(mut model: Model, mut budget: u64, control: &Control) -> Result<Vec<Round>, SolveError> {
    let mut random = Random::seed_from_u64(model.problem.seed.into());
    find_examples(&mut model, &mut random, control)?;
    let problem = &model.problem;
    let is_new = problem.history.len() < 2 && problem.previous.is_empty();
    let mut blueprints = Vec::new();
    // Children kept together stretch a plan so much that a design for loose ones is no help.
    if problem.rules.together.is_empty() {
        let bare = Problem {
            length: match problem.length {
                Length::Exactly(rounds) => Length::Exactly(rounds + problem.history.len()),
                Length::Fewest => Length::Fewest,
            },
            max_meetings: problem.max_meetings,
            seed: problem.seed,
            effort: if is_new && !model.has_categories() { problem.effort } else { Effort::Quick },
            use_catalogue: problem.use_catalogue,
            ..Problem::new(problem.shape)
        };
        blueprints.push(control.during(0.0, 0.1, || design::best(&bare, control)));
        if is_new && model.has_categories() && !model.has_only_categories() {
            let Rules { not_alone, mixed, allow_exceptions, .. } = problem.rules;
            let categories = problem.rules.categories.clone();
            let rules =
                Rules { categories, not_alone, mixed, allow_exceptions, ..Rules::default() };
            let simpler = Model::new(&Problem { rules, ..bare }, 0)?;
            budget /= 2;
            blueprints.extend(control.during(0.1, 0.5, || search(simpler, budget, control)));
        }
    }
    if !problem.previous.is_empty() && problem.history.is_empty() {
        blueprints.push(problem.previous.clone());
    }
    let from = if is_new && blueprints.len() > 1 { 0.5 } else { 0.1 };
    let length = problem.length;
    let mut search = Search { model, control, random, blueprints, budget, left: budget };
    let plan: Plan = control.during(from, 1.0, || match length {
        Length::Fewest => search.fewest(),
        Length::Exactly(rounds) => search.exactly(rounds),
    })?;
    Ok(plan.rounds)
}

/// Gives every frame a round that keeps the rules.
fn find_examples(
    model: &mut Model,
    random: &mut Random,
    control: &Control,
) -> Result<(), SolveError> {
    let identity = Rotation::identity(model.children);
    for at in 0..model.frames.len() {
        let mut tries = 0;
        while model.frames[at].example.is_none() {
            let frames = (0..=at).map(|round| (model.frame(round).fresh(random), 1));
            let orbits: Vec<_> = frames.collect();
            let mut board = Board::new(
                model,
                &identity,
                &orbits,
                Goal { all_meet: false, ..Goal::LOOSE },
                Pricing::Misses,
            );
            board.mend(at, TRIES_FOR_A_ROUND / 20, random);
            board.keep();
            tries += 1;
            if !board.is_faulty(at) {
                model.frames[at].example = board.kept().pop().map(|(round, _)| round);
            } else if control.is_cancelled() {
                return Err(SolveError::Cancelled);
            } else if tries == 20 {
                return Err(SolveError::NotFound);
            } else if model.problem.rules.allow_exceptions {
                let frame = &mut model.frames[at];
                frame.most_exceptions += 1 + frame.most_exceptions / 2;
            }
        }
    }
    Ok(())
}
