//! What was found in a list, and the user's corrections to it.
//!
//! A preview is shown and may be printed, so it holds names, categories, classes and headings,
//! and no other cell.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The user's corrections and answers. The default leaves everything to the importer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(rename = "ImportChoices")]
pub struct Choices {
    /// The classes to import. Case, spaces and full stops do not matter.
    pub classes: Vec<String>,
    /// Roles by [`Column::id`].
    pub roles: BTreeMap<usize, Role>,
    /// By row id: `true` restores a row that was left out, `false` leaves a child out.
    pub rows: BTreeMap<usize, bool>,
    /// What the values in [`Question::Gender`] stand for.
    pub genders: BTreeMap<String, String>,
}

/// The outcome of reading a list with some [`Choices`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ImportPreview")]
pub struct Preview {
    /// The children of the chosen classes, in the list's order.
    pub children: Vec<Found>,
    /// The rows that gave no child, apart from empty ones and those of other classes.
    pub left_out: Vec<LeftOut>,
    /// The columns that hold anything.
    pub columns: Vec<Column>,
    /// The list's classes, in natural order; empty if it names none.
    pub classes: Vec<ListedClass>,
    /// What must be answered before the children can be imported.
    pub questions: Vec<Question>,
    /// What deserves a second look.
    pub notes: Vec<Note>,
}

/// A child in the preview.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ImportFound")]
pub struct Found {
    /// The key for [`Choices::rows`].
    pub id: usize,
    /// First name first.
    pub name: String,
    /// `girl`, `boy` or as typed.
    pub category: Option<String>,
}

/// A row that gave no child.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ImportLeftOut")]
pub struct LeftOut {
    /// The key for [`Choices::rows`].
    pub id: usize,
    /// The row's number as a spreadsheet shows it, from 1.
    pub row: usize,
    /// The name that restoring the row would give; without one it cannot be restored.
    pub name: Option<String>,
    /// Why it was left out.
    pub reason: Reason,
}

/// Why a row gave no child.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ImportReason")]
pub enum Reason {
    /// A title, a count or a remark.
    Text,
    /// There is no name where the other rows have one.
    NoName,
    /// A teacher, a guardian or another adult.
    Adult,
    /// A pupil who has left or is inactive.
    Inactive,
    /// A further row about a child who is already in.
    Repeat,
    /// The user left the child out.
    Unticked,
}

/// A column and what is read from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ImportColumn")]
pub struct Column {
    /// The key for [`Choices::roles`].
    pub id: usize,
    /// The sheet, if the workbook has several lists.
    pub sheet: Option<String>,
    /// The column's place, from 1.
    pub number: usize,
    /// Its heading, if the list has headings.
    pub heading: Option<String>,
    /// Its first values, if they are names, categories or classes.
    pub samples: Vec<String>,
    /// What is read from it.
    pub role: Role,
}

/// What a column is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ImportRole")]
pub enum Role {
    /// The whole name.
    Name,
    /// The first name.
    FirstName,
    /// What stands before a surname, such as "van der".
    Prefix,
    /// The surname.
    Surname,
    /// Gender or another category.
    Category,
    /// The class.
    Class,
    /// Tells pupils from adults and from those who have left.
    Status,
    /// Not read.
    Ignored,
}

impl Role {
    pub(crate) fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::Surname)
    }
}

/// A class in the list, or a sheet in a workbook with several lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ImportClass")]
pub struct ListedClass {
    /// As the list first spells it.
    pub name: String,
    /// How many children the list gives it, before any corrections of rows.
    pub children: usize,
    /// Whether they are in the preview.
    pub chosen: bool,
}

/// Something that the list leaves open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "ImportQuestion")]
pub enum Question {
    /// Which classes? Answered in [`Choices::classes`].
    Class,
    /// Which column holds the names? Answered in [`Choices::roles`].
    NameColumn,
    /// Is this column part of the name, or a category? Answered in [`Choices::roles`].
    NameOrCategory {
        /// The column's id.
        column: usize,
        /// The role that it has if it is part of the name.
        name_role: Role,
    },
    /// Does this value mean girl or boy? Answered in [`Choices::genders`].
    Gender {
        /// A single letter or digit.
        value: String,
    },
}

/// Something that was imported but deserves a second look.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "ImportNote")]
pub enum Note {
    /// Several children have this name.
    Namesakes {
        /// The name.
        name: String,
    },
    /// This looks like the stand-in for a protected name, or has letters that were lost.
    OddName {
        /// The name.
        name: String,
    },
    /// There are no headings, and more than one column could hold the names.
    GuessedColumns,
    /// One sheet was plainly the class list, and these were passed over.
    OtherSheets {
        /// Their names.
        sheets: Vec<String>,
    },
}
