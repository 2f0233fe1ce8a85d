//! Links that hold a whole plan after their `#`, as `v=` (to view) or `e=` (to edit) and then
//! raw-deflated JSON in unpadded base64url.

mod error;
mod payload;
mod read;
mod write;

pub use error::LinkError;
pub(crate) use payload::Payload;
pub use read::{is_link, read_link};
pub(crate) use write::write;

use crate::Round;

/// The most bytes that a link may unpack to. The largest plan needs about half of it.
pub(crate) const MOST_BYTES: usize = 4 << 20;
const MOST_CHILDREN: usize = 300;
const MOST_ROUNDS: usize = 400;

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkedPlan {
    /// The name of the class; may be empty.
    pub title: String,
    /// Everyone, also those who are in only some of the rounds.
    pub children: Vec<LinkedChild>,
    /// With indices of `children`. Empty for a link that holds only a class and its settings.
    pub rounds: Vec<Round>,
    /// The group size that was asked for.
    pub size: Option<usize>,
    /// The number of rounds that was asked for.
    pub fixed_rounds: Option<usize>,
    /// Whether nobody may be alone in their category.
    pub not_alone: bool,
    /// The seed that was asked for.
    pub seed: Option<u32>,
}

/// A child in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkedChild {
    /// The whole name.
    pub name: String,
    /// As it was typed. Only the web tool's edit links have categories.
    pub category: Option<String>,
}
