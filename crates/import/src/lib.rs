//! Reads class lists as people and school systems make them.
//!
//! One pipeline serves every list, and knows no system by name:
//!
//! 1. `file`, `workbook` and `separators` turn bytes into a grid of cells.
//! 2. `table`, with `headings` and `reshape`, finds the headings and gives each child a row.
//! 3. `roles` decides what each column holds.
//! 4. `reading` turns rows into children, and `selection` keeps the chosen classes.
//!
//! The first three run once, when a [`Source`] is made; the last runs for each [`Choices`].
//! All that is particular to a language is in the files in `words/`.

mod categories;
mod classes;
mod error;
mod file;
mod grid;
mod headings;
mod names;
mod preview;
mod profile;
mod reading;
mod reshape;
mod roles;
mod selection;
mod separators;
mod source;
mod table;
mod warnings;
mod words;
mod workbook;

pub use categories::category;
pub use error::ImportError;
pub use grid::tidy;
pub use preview::{
    Choices, Column, Found, LeftOut, ListedClass, Note, Preview, Question, Reason, Role,
};
pub use source::Source;

const MAX_BYTES: usize = 20 << 20;
const MAX_ROWS: usize = 50_000;
/// Columns further to the right are not looked at.
const MAX_COLUMNS: usize = 256;

/// A child as the list gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Child {
    /// First name first.
    pub name: String,
    /// `girl`, `boy` or as typed.
    pub category: Option<String>,
}
