//! Who hosts which visit.
//!
//! `share` gives whole rounds their visits, with `order` where all host in turn. `replace` finds
//! hosts for single visits and leaves the others alone. `even` passes turns on to the
//! families that are short of them. `small` tells the search which homes need
//! a small group to host.

mod even;
mod limits;
mod order;
mod replace;
mod share;
mod small;
mod turns;
mod twice;

pub(crate) use self::even::even_out;
pub use self::even::{Shortfall, shortfall};
pub use self::limits::Hindrance;
pub(crate) use self::limits::HomeLimits;
pub(crate) use self::replace::{relieve_hindered_hosts, replace_hosts};
pub(crate) use self::share::{make_times, share_hosting};
pub(crate) use self::small::households;
pub(crate) use self::turns::{Turns, home_turns, household_turns};
pub(crate) use self::twice::part_double_turns;
