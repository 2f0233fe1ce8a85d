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
//! 1. `file` turns bytes into a grid of cells, through `workbook`, `markup`, `pdf` and `separators`.
//! 2. `table` gives each child a line, through `groups`, `copied_tables`, `side_by_side` and
//!    `typed_lists`.
//! 3. `roles` decides what each column holds.
//! 4. `entries` turns lines into children, through `reading`, `doubts` and `repeats`.
//! 5. `selection` keeps the chosen classes, and `corrected` applies the user's corrections.
//!
//! The first three run once, when a [`Source`] is made; the rest run for each [`Corrections`].
//! No module uses one that uses it.
//! The words that lists use are in `words/`; those for names and genders are the class crate's.
//!
//! `matching` then finds the listed children in a class. It changes nothing: the planner does that.

mod archive;
mod categories;
mod cell_lines;
mod characters;
mod classes;
mod contacts;
mod copied_tables;
mod corrected;
mod details;
mod doubts;
mod entries;
mod entry;
mod error;
mod families;
mod file;
mod grid;
mod groups;
mod headings;
mod history;
mod languages;
mod line;
mod list;
mod majority;
mod markup;
mod matching;
mod names;
mod odd_names;
mod outline;
mod pdf;
mod profile;
mod reading;
mod repeats;
mod review;
mod roles;
mod section;
mod selection;
mod separators;
mod side_by_side;
mod source;
mod spacing;
mod splitting;
mod table;
mod typed;
mod typed_lists;
mod warnings;
mod words;
mod workbook;

pub use error::ReadError;
pub use matching::{
    EarlierMatch, ListDecisions, ListMatch, MatchedChild, UnsureName, list_entries, match_list,
    match_rounds, typed_entries,
};
pub use outline::{ImportColumn, ImportNote, ImportRole, ListedClass, Question};
pub use review::{
    AddedChild, Cause, Caution, Corrections, Doubt, Grouped, ImportChoices, ListedChild,
    ListedGroup, ListedRound, Omission, Review,
};
pub use source::Source;

const MAX_BYTES: usize = 20 << 20;
const MAX_ROWS: usize = 50_000;
const MAX_CELLS: usize = 2_000_000;
const MAX_SHEETS: usize = 200;
/// Columns further to the right are not looked at.
const MAX_COLUMNS: usize = 256;
