//! Reads class lists as people and school systems make them.
//!
//! ```
//! use legegrupper_import::{Corrections, Source};
//!
//! let list = Source::paste("Girls: Ida and Alma (nut allergy)\nBoys: Noah", None)?;
//! let review = list.review(&Corrections::default());
//! let names: Vec<&str> = review.settled()?.iter().map(|child| child.name.as_str()).collect();
//! assert_eq!(names, ["Ida", "Alma", "Noah"]);
//! # Ok::<(), legegrupper_import::ReadError>(())
//! ```
//!
//! One pipeline serves every list, and knows no system by name:
//!
//! 1. `read` turns bytes into a grid of cells.
//! 2. `layout` gives each name a line, under the headings and labels above it.
//! 3. `columns` decides what each column holds.
//! 4. `judge` decides of each line, by a named [`ListRule`], that it is a child, is none, or is in doubt.
//! 5. `review` keeps the chosen classes, applies the user's corrections, and finds each name again
//!    in the list as it was given.
//!
//! The first three run once, when a [`Source`] is made; the rest run for each [`Corrections`].
//! All of them ask `cell` what one text says, which asks `lexicon` about its words.
//!
//! `matching` then finds the listed children in a class. It changes nothing: the planner does that.
//! `answers` reads another kind of table: what the families have said about hosting.

mod answers;
mod cell;
mod columns;
mod error;
mod judge;
mod layout;
mod lexicon;
mod majority;
mod matching;
mod read;
mod review;
mod source;
mod typed;

pub use answers::{FamilyAnswer, FamilyAnswers, Unclear, UnreadAnswer, read_answers};
pub use cell::classes::key as class_key;
pub use error::ReadError;
pub use judge::ListRule;
pub use matching::{
    EarlierMatch, ListDecisions, ListMatch, MatchedChild, UnsureName, list_entries, match_list,
    match_rounds,
};
pub use review::{
    Cause, Caution, Corrections, Doubt, GivenPiece, GivenRow, Grouped, ImportChoices, ImportColumn,
    ImportRole, ListedChild, ListedClass, ListedGroup, ListedRound, Omission, OtherUse, Question,
    Review, TypedNames,
};
pub use source::Source;
pub use typed::typed_entries;

const MAX_BYTES: usize = 20 << 20;
const MAX_ROWS: usize = 50_000;
const MAX_CELLS: usize = 2_000_000;
const MAX_SHEETS: usize = 200;
/// Columns further to the right are not looked at.
const MAX_COLUMNS: usize = 256;
