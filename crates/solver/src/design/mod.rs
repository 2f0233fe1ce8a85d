//! The search for a class without rules or history. `docs/solver.md` describes the method.

mod board;
mod catalogue;
mod classical;
mod crew;
mod plain;
mod plan;
mod race;
mod random;
mod reshape;
mod search;
mod symmetry;
#[cfg(test)]
mod tests;
mod walk;
pub mod workshop;

use self::catalogue::{Catalogue, USUAL_LIMIT};
use self::crew::Crew;
use self::plan::Plan;
use self::random::Random;
use self::reshape::{complete, repeated, shuffled, to_class, to_length};
use self::search::Search;
use crate::{Control, Effort, Length, Problem, Round, Shape};

/// Evening out is only a tie-break, and must not hold up a plan that is proved best.
const MOST_STEPS_TO_EVEN_OUT: u64 = 20_000_000;

/// The best plan found for the problem's shape, length and limit, with its rounds in any order.
pub(crate) fn best(problem: &Problem, control: &Control) -> Vec<Round> {
    let empty = Catalogue::default();
    let catalogue = if problem.use_catalogue { Catalogue::stored() } else { &empty };
    let budget =
        if is_settled(problem, catalogue) { 0 } else { budget(problem.shape, problem.effort) };
    search(problem, catalogue, budget, control)
}

/// A large class gets up to four times the steps, since each does less for it.
fn budget(shape: Shape, effort: Effort) -> u64 {
    const NORMAL: u64 = 1_000_000_000;
    let normal = NORMAL * shape.children().max(75) as u64 / 75;
    match effort {
        Effort::Quick => NORMAL / 64,
        Effort::Normal => normal,
        Effort::Thorough => 10 * normal,
    }
}

/// Whether the catalogue's long search has already answered the problem: the fewest rounds, under
/// its limit or one that comes to the same.
fn is_settled(problem: &Problem, catalogue: &Catalogue) -> bool {
    let designs = catalogue.designs(problem.shape);
    let keeps = |limit| {
        designs
            .iter()
            .all(|design| Plan::new(problem.shape, design.clone()).score.most_meetings <= limit)
    };
    problem.length == Length::Fewest
        && problem.effort != Effort::Thorough
        && !designs.is_empty()
        && problem.max_meetings.is_none_or(|limit| limit == USUAL_LIMIT || keeps(limit))
}

fn search(problem: &Problem, catalogue: &Catalogue, budget: u64, control: &Control) -> Vec<Round> {
    let mut crew =
        Crew { random: Random::new(problem.seed.into()), spent: 0, budget: budget.max(1), control };
    let mut search = fewest(problem, catalogue, &mut crew);
    match problem.length {
        Length::Fewest => _ = search.improve(&mut crew, budget),
        Length::Exactly(length) => search = exactly(problem, length, search, catalogue, &mut crew),
    }
    search.even_out(&mut crew, (budget / 64).min(MOST_STEPS_TO_EVEN_OUT));
    control.report(1.0);
    shuffled(search.best.rounds, &mut crew.random)
}

/// A search for the fewest rounds, holding the best plan that is at hand.
fn fewest(problem: &Problem, catalogue: &Catalogue, crew: &mut Crew) -> Search {
    let shape = problem.shape;
    let constructed = classical::rounds(shape);
    let is_constructed = !constructed.is_empty();
    let first = complete(shape, constructed);
    let mut search = Search::new(shape, Length::Fewest, problem.max_meetings, first);
    if is_constructed {
        search.starts.push(search.best.rounds.clone());
    }
    for design in catalogue.designs(shape) {
        search.offer(Plan::new(shape, design.clone()));
    }
    // The generator has tried the neighbours of a shape that has its own entry.
    let neighbours = catalogue.neighbours(shape).filter(|_| catalogue.designs(shape).is_empty());
    let fitted = crew.run(neighbours, |design, walker| {
        Some(Plan::new(shape, complete(shape, to_class(shape, design.clone(), &mut walker.random))))
    });
    fitted.into_iter().for_each(|plan| search.offer(plan));
    search
        .starts
        .extend(catalogue.designs(shape).iter().chain(catalogue.neighbours(shape)).cloned());
    search
}

/// Searches for a plan of the given length, drawing on the shortest plans in which all meet.
fn exactly(
    problem: &Problem,
    length: usize,
    mut fewest: Search,
    catalogue: &Catalogue,
    crew: &mut Crew,
) -> Search {
    let (shape, budget) = (problem.shape, crew.budget);
    let first = repeated(shape, &fewest.best.rounds, length, &mut crew.random);
    let mut search = Search::new(shape, problem.length, problem.max_meetings, first);
    let draw_on = |search: &mut Search, designs: Vec<Vec<Round>>, crew: &mut Crew| {
        let plans =
            crew.run(designs, |design, _| Some(Plan::new(shape, to_length(shape, design, length))));
        for plan in plans {
            search.starts.push(plan.rounds.clone());
            search.offer(plan);
        }
    };
    let mut designs = catalogue.designs(shape).to_vec();
    designs.extend([fewest.best.rounds.clone(), classical::rounds(shape)]);
    draw_on(&mut search, designs, crew);
    search.starts.extend(catalogue.neighbours(shape).cloned());
    // Part of a short design is often easier to come by whole than to find on its own.
    if !search.improve(crew, budget / 8) && catalogue.designs(shape).is_empty() {
        fewest.improve(crew, budget * 3 / 8);
        let rounds = repeated(shape, &fewest.best.rounds, length, &mut crew.random);
        search.offer(Plan::new(shape, rounds));
        draw_on(&mut search, vec![fewest.best.rounds], crew);
    }
    search.improve(crew, budget);
    search
}
