//! All that a list gave, row by row, and the user's corrections to it.

pub(crate) mod corrected;
mod given;
mod history;
mod outline;
pub(crate) mod selection;
mod warnings;

use std::collections::BTreeMap;

use legegrupper_messages::Locale;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::given::{GivenPiece, GivenRow};
pub use self::outline::{ImportColumn, ImportRole, ListedClass, OtherUse, Question};
use crate::ListRule;

/// The user's corrections and answers. The default leaves everything to the importer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Corrections {
    pub choices: ImportChoices,
    /// In the order of typing.
    pub typed: Vec<TypedNames>,
    /// By [`ListedChild::id`]; empty for none.
    pub categories: BTreeMap<usize, String>,
    /// The surname was taken for the first name, in all but the typed names.
    pub turned: bool,
    /// Keep parents, telephone numbers, e-mail and addresses as a line for each child.
    pub contacts: bool,
    /// The user's language, in which a typed letter is read as a gender.
    #[serde(skip)]
    pub locale: Locale,
}

/// What is read from the list: answers to its questions, and what is marked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct ImportChoices {
    /// The classes to import. Case, spaces and full stops do not matter.
    pub classes: Vec<String>,
    /// Roles by [`ImportColumn::id`].
    pub roles: BTreeMap<usize, ImportRole>,
    /// By the id of a name or a word: whether it is a child.
    pub marks: BTreeMap<usize, bool>,
    /// What the values in [`Question::Gender`] stand for.
    pub genders: BTreeMap<String, String>,
}

/// Any number of names, as on the class screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TypedNames {
    pub text: String,
    /// The id of the child whose row, class, groups and contacts they take over.
    pub in_place_of: Option<usize>,
}

/// The outcome of reading a list with some [`Corrections`].
///
/// Each row with a letter or a digit in it is in `children` or `left_out`, or in a class that
/// was not chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// The children of the chosen classes, in the list's order.
    pub children: Vec<ListedChild>,
    /// The rows that gave no child, and the names in them that could be one.
    pub left_out: Vec<Omission>,
    /// The rows of the chosen classes as the list has them, private cells too.
    pub given: Vec<GivenRow>,
    /// The columns that hold anything.
    pub columns: Vec<ImportColumn>,
    /// The list's classes, in natural order; empty if it names none.
    pub classes: Vec<ListedClass>,
    /// What must be answered before the children can be imported.
    pub questions: Vec<Question>,
    /// One sheet was plainly the class list, and these were passed over.
    pub other_sheets: Vec<String>,
    /// Guesses that concern the whole list.
    pub cautions: Vec<Caution>,
    /// The groups that the list shows, the oldest round first.
    pub rounds: Vec<ListedRound>,
    /// How plainly it shows them.
    pub grouped: Grouped,
    /// What the list calls the chosen class, if there is just one.
    pub title: Option<String>,
    /// Whether [`Corrections::contacts`] has anything to keep.
    pub has_contacts: bool,
    /// A chosen class that the list does not have.
    pub unknown_class: Option<String>,
}

/// A child as the list gives it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListedChild {
    /// The key for [`ImportChoices::marks`] and the other corrections.
    pub id: usize,
    /// The row's number as a spreadsheet shows it, from 1; 0 for a child who was typed in.
    pub row: usize,
    /// First name first.
    pub name: String,
    /// The first name or names, where the list sets them apart from the surname.
    pub first_name: Option<String>,
    /// `girl`, `boy` or as typed.
    pub category: Option<String>,
    /// The child's class, if several were chosen.
    pub school_class: Option<String>,
    /// Only with [`Corrections::contacts`].
    pub contact: Option<String>,
    /// What stood after the name. It is for showing to the user, and not for keeping.
    pub set_aside: Option<String>,
    /// Why the name deserves a second look.
    pub doubt: Option<Doubt>,
    pub rule: ListRule,
}

/// Why a child's name deserves a second look, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Doubt {
    /// It has characters that no name has.
    Garbled,
    /// It is also a word for a heading, a title or an adult.
    Word,
    /// It stands at an end of the list or apart from it, or differs from the other names.
    Edge,
    /// Other names stood after it, which may be children too.
    MoreNames,
    /// It shared its row with another child.
    SharedRow,
    /// Its remark has a word for a leaver or an adult.
    Status,
    /// It may end in a remark.
    Remark,
    /// The other rows have more in them.
    BareRow,
    /// The spreadsheet hides its row.
    Hidden,
    /// It may stand for a protected name.
    StandIn,
    /// Another child has the same name.
    Namesake,
}

/// A row or a name that gave no child.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Omission {
    /// The key for [`ImportChoices::marks`].
    pub id: usize,
    /// The row's number as a spreadsheet shows it, from 1.
    pub row: usize,
    /// The name that marking it would give.
    pub name: Option<String>,
    /// It could be a child, so the user is asked.
    pub is_unsure: bool,
    pub cause: Cause,
    pub rule: ListRule,
}

/// Why a row gave no child.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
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
    /// It heads the columns or the rows below it.
    Heading,
    /// It says more about a child or a group above it.
    Detail,
}

/// A guess that concerns the whole list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Caution {
    /// Names have characters that no name has, so the file should be saved another way.
    Garbled,
    /// The surnames may stand first. [`Corrections::turned`] turns them round.
    NameOrder,
    /// The column of first names is empty or missing.
    NoFirstNames,
    /// A letter after each name was read as a gender, and could be an initial.
    LettersAsGenders,
    /// The list has "Noah's mum", from which the children's names were taken.
    NamedByParents,
    /// Each name in a row was taken for a child, though the later ones could be parents.
    SeveralInARow,
    /// A table with one cell on each line did not come out even.
    UnevenCells,
    /// There are no headings, and more than one column could hold the names.
    GuessedColumns,
}

/// How plainly a list shows earlier groups.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "camelCase")]
pub enum Grouped {
    /// Any that it has could be mere layout, or categories.
    #[default]
    Perhaps,
    /// It lists children, and has a column about their groups.
    InAColumn,
    /// It is a list of groups.
    Wholly,
}

/// One round of earlier groups.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ListedRound {
    /// Such as "September"; may be empty.
    pub label: String,
    pub groups: Vec<ListedGroup>,
}

/// An earlier group, by its children's names as the list has them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ListedGroup {
    /// The hosts too.
    pub members: Vec<String>,
    /// Those who have hosted it.
    pub hosts: Vec<String>,
}
