//! Scores, bounds and searches for play group plans: numbers in, numbers out.
//!
//! Children are the indices `0..children`. Budgets count steps, never seconds, so the same
//! problem gives the same plan on any number of threads.
//!
//! ```
//! use legegrupper_solver::{Control, Problem, Rounding, Shape};
//!
//! let mut problem = Problem::new(Shape::from_size(16, 4, Rounding::Larger)?);
//! problem.rules.never_host = vec![3];
//! let rounds = problem.solve(&Control::default())?.rounds;
//!
//! let recount = problem.assess(&rounds);
//! assert_eq!((rounds.len(), recount.score.unmet), (5, 0));
//! assert_eq!(recount.bounds.map(|bounds| bounds.rounds), Some(5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assess;
mod bounds;
mod breach;
mod control;
mod cover;
mod elsewhere;
mod error;
mod hosts;
mod households;
mod model;
mod problem;
mod random;
mod score;
mod search;
mod shape;
mod solve;

pub use assess::{ExemptPair, PlanBounds, Recount};
pub use breach::Breach;
pub use control::Control;
pub use cover::{COVER_PAIRS, Cover};
pub use elsewhere::Elsewhere;
pub use error::{Clash, Refusal};
pub use hosts::{HostProblem, assign_hosts};
pub use households::{Households, SmallHome};
pub use problem::{Effort, Length, Members, Problem, Rules, Split};
pub use score::{Meetings, Score};
pub use search::tooling;
pub use shape::{MAX_CHILDREN, MAX_ROUNDS, Rounding, Shape, ShapeError};
pub use solve::{RoundsBound, Solution};
