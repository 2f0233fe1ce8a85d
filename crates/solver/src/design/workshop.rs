//! What the catalogue's generator and the benchmark need. It is no part of the crate's promise.

pub use super::catalogue::Catalogue;
use super::crew::Crew;
use super::random::Random;
use super::reshape::complete;
use super::search::Search;
use crate::{Control, Effort, Length, Problem, Round, Shape};

/// The steps of a search at normal effort.
pub fn normal_steps(shape: Shape) -> u64 {
    super::budget(shape, Effort::Normal)
}

/// Searches for the given steps, starting from the given catalogue.
pub fn search(problem: &Problem, catalogue: &Catalogue, steps: u64) -> Vec<Round> {
    super::search(problem, catalogue, steps, &Control::default())
}

/// The fewest rounds by plain annealing alone: the baseline.
pub fn anneal(problem: &Problem, steps: u64) -> Vec<Round> {
    let (shape, control) = (problem.shape, &Control::default());
    let mut crew =
        Crew { random: Random::new(problem.seed.into()), spent: 0, budget: steps, control };
    let mut search =
        Search::new(shape, Length::Fewest, problem.max_meetings, complete(shape, Vec::new()));
    search.anneal_only = true;
    search.improve(&mut crew, steps);
    search.best.rounds
}

/// Reads a shape written as children/groups.
pub fn parse_shape(text: &str) -> Result<Shape, Box<dyn std::error::Error + Send + Sync>> {
    let (children, groups) = text.split_once('/').ok_or("expected CHILDREN/GROUPS")?;
    Ok(Shape::from_groups(children.parse()?, groups.parse()?)?)
}
