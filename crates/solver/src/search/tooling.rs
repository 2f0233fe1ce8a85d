//! The search with other resources, for the catalogue's generator and the benchmark. These
//! functions panic if there is no plan.

pub use super::catalogue::{Catalogue, ClassKind};
pub use super::starts::Start;
use super::{Guide, Resources, plan};
use crate::model::Model;
use crate::{Control, Effort, Problem, Split};

/// One search of so many steps, which starts from the catalogue and tries to beat it. The rounds
/// are in any order.
pub fn search(problem: &Problem, catalogue: &Catalogue, steps: u64) -> Vec<Split> {
    let problem = Problem { effort: Effort::Thorough, ..problem.clone() };
    let model = Model::new(&problem).expect("the rules can hold");
    let resources = Resources { catalogue, steps: Some(steps), ..Resources::of(&problem) };
    super::search(model, &Guide::default(), resources, &Control::default())
        .expect("there is a plan")
}

/// The plan that [`Problem::solve`] would make if it had only these starts.
pub fn solve_from(problem: &Problem, starts: &[Start]) -> Vec<Split> {
    let resources = Resources { starts, ..Resources::of(problem) };
    plan(&problem.covered(), resources, &Control::default()).expect("there is a plan")
}
