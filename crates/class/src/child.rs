//! A child on the class list.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::spelling::{first_names, without_remark};

/// Stands for a name that has been forgotten. It reads alike in all the app's languages.
pub const FORGOTTEN_NAME: &str = "N.N.";

/// Names a child for good, whatever it is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct ChildId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Child {
    pub id: ChildId,
    pub name: String,
    /// The name that families use, where it is not the first name in `name`.
    pub shown: Option<String>,
    /// The short name that it was handed out under, where the class would now give it another.
    pub known_as: Option<String>,
    /// For a protected name: all that the child is called outside the class's own file.
    pub alias: Option<String>,
    /// `girl`, `boy` or a word of the user's.
    pub category: Option<String>,
    /// Which of several parallel classes it is in.
    pub school_class: Option<String>,
    pub left: bool,
}

impl Child {
    pub fn is_forgotten(&self) -> bool {
        self.left && self.name == FORGOTTEN_NAME
    }

    /// What families call a child who is on no list to be told apart in.
    pub fn first_name(&self) -> &str {
        self.chosen_name().unwrap_or_else(|| first_names(&[&self.name])[0])
    }

    /// The most that others may learn: the alias, or else the whole name without any remark.
    pub fn public_name(&self) -> &str {
        self.alias.as_deref().unwrap_or_else(|| without_remark(&self.name))
    }

    pub(crate) fn chosen_name(&self) -> Option<&str> {
        self.alias.as_deref().or(self.shown.as_deref())
    }
}
