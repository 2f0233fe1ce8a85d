//! Finds the names of a list among the children of a class.

mod children;
mod earlier;
mod likeness;

pub use children::{ListDecisions, ListMatch, MatchedChild, list_entries, match_list};
pub use earlier::{EarlierMatch, UnsureName, match_rounds};
pub(crate) use likeness::{SAME, Spelling};
