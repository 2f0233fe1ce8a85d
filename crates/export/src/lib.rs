//! Renders a plan for the families.

mod handout;

pub use handout::{Child, Group, Handout, Round, When};
