//! Scores, bounds and searches for play group plans: numbers in, numbers out.
//!
//! Children are the indices `0..children`. Budgets count steps, never seconds, so the same
//! problem gives the same plan on any number of threads.

mod bounds;
mod control;
mod design;
mod exhaustive;
mod problem;
mod score;
mod shape;

pub use control::Control;
pub use problem::{Effort, Group, Length, Problem, Round, Rules};
pub use score::{Meetings, Score};
pub use shape::{MAX_CHILDREN, MAX_ROUNDS, Rounding, Shape, ShapeError};
