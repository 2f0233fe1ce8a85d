//! What a class list has to say, once its names are matched with the children of the class.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ChildId;

/// A child who is to be added or brought up to date. What is none stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct ListEntry {
    /// None for a newcomer.
    pub child: Option<ChildId>,
    pub name: String,
    /// The start of the name, where the list sets it apart.
    pub first_name: Option<String>,
    pub category: Option<String>,
    pub school_class: Option<String>,
    pub contact: Option<String>,
    /// A remark that was typed with a newcomer's name.
    pub note: Option<String>,
}

/// A round from before the app was used. It need not hold every child.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct EarlierRound {
    /// Such as "September"; may be empty.
    pub label: String,
    pub groups: Vec<EarlierGroup>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct EarlierGroup {
    /// At least two children.
    pub members: Vec<ChildId>,
    /// Those of them who hosted, if it is known.
    pub hosts: Vec<ChildId>,
}
