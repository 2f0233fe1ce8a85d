//! Single searches, for the catalogue's generator and the benchmark.
//!
//! Unlike [`Problem::solve`], they leave the rounds in any order, and panic if there is no plan.

pub use super::catalogue::Catalogue;
use super::tuning::TUNING;
use super::{Resources, best};
use crate::model::Model;
use crate::{Control, Problem, Shape, Split};

fn model(problem: &Problem) -> Model {
    Model::new(problem).expect("the rules can hold")
}

/// Searches for the given steps, starting from the given catalogue.
pub fn search(problem: &Problem, catalogue: &Catalogue, budget: u64) -> Vec<Split> {
    let resources = Resources { catalogue, designs: Vec::new(), budget, anneal_only: false };
    best(model(problem), resources, &Control::default()).expect("there is a plan")
}

/// The baseline: plain annealing alone, with the steps that an ordinary class with rules gets.
pub fn anneal(problem: &Problem) -> Vec<Split> {
    let (model, catalogue) = (model(problem), &Catalogue::default());
    let resources =
        Resources { catalogue, designs: Vec::new(), budget: TUNING.ruled_steps, anneal_only: true };
    best(model, resources, &Control::default()).expect("there is a plan")
}

/// Reads a shape written as children/groups.
pub fn parse_shape(text: &str) -> Result<Shape, Box<dyn std::error::Error + Send + Sync>> {
    let (children, groups) = text.split_once('/').ok_or("expected CHILDREN/GROUPS")?;
    Ok(Shape::from_groups(children.parse()?, groups.parse()?)?)
}
