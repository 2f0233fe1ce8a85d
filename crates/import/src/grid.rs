//! Cells in rows, before anything is known about them.

use csv::StringRecord;
use unicode_normalization::UnicodeNormalization;

use crate::{ImportError, MAX_ROWS};

/// Room for titles and headings, which do not count towards the row limit.
pub(crate) const TOP_ROWS: usize = 50;

/// A sheet, or a whole text.
#[derive(Default)]
pub(crate) struct Grid {
    pub(crate) sheet: String,
    /// The rows that hold anything.
    pub(crate) rows: Vec<Row>,
    /// The cells were parted as in a sentence, by a comma and a space.
    pub(crate) typed_commas: bool,
}

impl Grid {
    /// Adds the row unless it is blank or a ruled line.
    pub(crate) fn push(&mut self, row: Row) -> Result<(), ImportError> {
        if row.cells.as_slice().contains(char::is_alphanumeric) {
            self.rows.push(row);
        }
        if self.rows.len() > MAX_ROWS + TOP_ROWS { Err(ImportError::TooManyRows) } else { Ok(()) }
    }
}

#[derive(Clone)]
pub(crate) struct Row {
    /// As a spreadsheet would number it.
    pub(crate) number: usize,
    cells: StringRecord,
}

impl Row {
    pub(crate) fn new(number: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { number, cells: cells.into_iter().map(|cell| tidy(cell.as_ref())).collect() }
    }

    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    pub(crate) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter()
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    pub(crate) fn first(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    /// The row's text, if it is all in one cell.
    pub(crate) fn lone_cell(&self) -> Option<&str> {
        self.filled().nth(1).is_none().then(|| self.first())
    }
}

/// Tidies spaces, drops control and invisible characters, and composes accents.
pub fn tidy(typed: &str) -> String {
    // Joiners stay, since some scripts and emoji are spelled with them.
    let is_invisible = |c: char| {
        c.is_control()
            || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let mut tidied = String::with_capacity(typed.len());
    for word in typed.split_whitespace().filter(|word| !word.chars().all(is_invisible)) {
        if !tidied.is_empty() {
            tidied.push(' ');
        }
        tidied.extend(word.split(is_invisible));
    }
    if tidied.is_ascii() { tidied } else { tidied.nfc().collect() }
}

/// Whether more than half of the items pass the test.
pub(crate) fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}
