//! Links that hold a whole plan after their `#`.

mod error;

pub use error::LinkError;

use crate::Round;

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

/// Whether pasted text or an argument is meant as a link to a plan, even if it is damaged.
pub fn is_link(text: &str) -> bool {
    text.contains("://")
}

/// Opens a link of ours or of the web tool's.
pub fn read_link(_text: &str) -> Result<LinkedPlan, LinkError> {
    Err(LinkError::NoPlan)
}
