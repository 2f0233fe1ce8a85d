//! A list's columns and classes, and what it leaves open.
//!
//! These are shown and may be printed, so they hold names, categories, classes and headings, and
//! no other cell.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A column and what is read from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ImportColumn {
    /// The key for [`ImportChoices::roles`].
    pub id: usize,
    /// The sheet, if the workbook has several lists.
    pub sheet: Option<String>,
    /// The column's place, from 1.
    pub number: usize,
    /// Its heading, if the list has headings.
    pub heading: Option<String>,
    /// Its first values, if they are names, categories or classes.
    pub samples: Vec<String>,
    pub role: ImportRole,
    /// What it gives even if it has no role.
    pub other_use: Option<OtherUse>,
}

/// What a column gives that is no part of a child.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum OtherUse {
    Contacts,
    Groups,
    /// It tells namesakes from a child who is listed twice.
    Namesakes,
}

/// What a column is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ImportRole {
    /// The whole name.
    Name,
    FirstName,
    /// What stands before a surname, such as "van der".
    Prefix,
    Surname,
    /// Gender or another category.
    Category,
    Class,
    /// Tells pupils from adults and from those who have left.
    Status,
    /// Not read.
    Ignored,
}

impl ImportRole {
    pub(crate) fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::Surname)
    }
}

/// A class in the list, or a sheet in a workbook with several lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListedClass {
    /// As the list first spells it.
    pub name: String,
    /// How many children the list gives it, before any corrections of rows.
    pub children: usize,
    /// Whether they are in the review.
    pub chosen: bool,
}

/// Something that the list leaves open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Question {
    /// Which classes? Answered in [`ImportChoices::classes`].
    Class,
    /// Which column holds the names? Answered in [`ImportChoices::roles`].
    NameColumn,
    /// Is this column part of the name, or a category? Answered in [`ImportChoices::roles`].
    NameOrCategory {
        /// The column's id.
        column: usize,
        /// The role that it has if it is part of the name.
        name_role: ImportRole,
    },
    /// Does this value mean girl or boy? Answered in [`ImportChoices::genders`].
    Gender {
        /// A single letter or digit.
        value: String,
    },
}
