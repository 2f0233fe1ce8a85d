//! A child on the class list.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Names a child for good, whatever it is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct ChildId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Child {
    pub id: ChildId,
    pub name: String,
    /// The name that families use, where it is not the first name in `name`.
    pub shown: Option<String>,
    /// For a protected name: all that the child is called outside the class's own file.
    pub alias: Option<String>,
    pub category: Option<String>,
    pub school_class: Option<String>,
    pub left: bool,
}

/// Stands for a name that has been forgotten. It reads alike in all the app's languages.
pub(crate) const FORGOTTEN_NAME: &str = "N.N.";

impl Child {
    pub(crate) fn is_forgotten(&self) -> bool {
        self.left && self.name == FORGOTTEN_NAME
    }
}
