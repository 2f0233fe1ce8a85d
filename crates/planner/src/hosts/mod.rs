//! Who hosts which visit.
//!
//! `share` gives whole rounds their visits, with `order` where all host in turn. `replace` finds
//! hosts for single visits and leaves the others alone. `small` tells the search which homes need
//! a small group to host.

mod limits;
mod order;
mod replace;
mod share;
mod small;
mod turns;

pub(crate) use limits::{Hindrance, Limits};
pub(crate) use turns::Turns;
