//! Links that hold a whole plan after their `#`, as `v=` (to view) or `e=` (to edit) and then
//! raw-deflated JSON in unpadded base64url.

mod checksum;
mod code;
mod embedded;
mod error;
mod family;
mod payload;
mod read;
mod shown;
mod write;

pub use code::is_link;
pub(crate) use embedded::{FAMILY_SHEET_MARK, embedded};
pub use error::LinkError;
pub(crate) use family::to_family_page;
pub(crate) use write::{to_page, write};

use crate::handout::Handout;

const APP_ADDRESS: &str = "legegrupper://plan";
/// The most bytes that a link may unpack to. The largest plan needs about three quarters of it.
pub(crate) const MOST_BYTES: usize = 4 << 20;
const MOST_CHILDREN: usize = 300;
/// With those who have left.
const MOST_NAMES: usize = 1000;
const MOST_ROUNDS: usize = 400;

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// It has no rounds if the link holds only a class and its settings. Its id is empty if the
    /// link has none; children and visits are then numbered from 1.
    pub handout: Handout,
    /// Whether it is one of the web tool's edit links, which are not for the families.
    pub is_draft: bool,
    /// Whether whole names were asked for, so that it does not say which names families use.
    pub has_full_names: bool,
    /// For each child, as it was typed. Only the web tool's edit links have categories.
    pub categories: Vec<Option<String>>,
    /// The group size that was asked for.
    pub size: Option<usize>,
    /// The number of rounds that was asked for.
    pub fixed_rounds: Option<usize>,
    /// Whether nobody may be alone in their category.
    pub not_alone: bool,
    /// The seed that was asked for.
    pub seed: Option<u32>,
}
