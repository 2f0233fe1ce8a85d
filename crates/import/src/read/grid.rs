//! Cells in rows, before anything is known about them.

use std::collections::BTreeSet;

use csv::StringRecord;
use legegrupper_class::spelling::tidy;

use super::{cell_lines, residue};
use crate::{MAX_COLUMNS, MAX_ROWS, ReadError};

/// Room for titles and headings, which do not count towards the row limit.
pub(crate) const TOP_ROWS: usize = 50;

/// A sheet, or a whole text.
#[derive(Default)]
pub(crate) struct CellGrid {
    pub(crate) sheet: String,
    /// The rows that hold anything.
    pub(crate) rows: Vec<GridRow>,
    /// The cells were parted as in a sentence, by a comma and a space.
    pub(crate) typed_commas: bool,
    /// The numbers of the rows that the spreadsheet does not show.
    pub(crate) hidden: BTreeSet<usize>,
}

impl CellGrid {
    /// Adds a row, or one for each line if a cell has a list of names in it.
    pub(crate) fn push_cells(&mut self, number: usize, cells: &[String]) -> Result<(), ReadError> {
        let cells: Vec<_> = cells.iter().map(|cell| residue::without(cell)).collect();
        if cells.len() > MAX_COLUMNS || !cells.iter().any(|cell| cell_lines::is_list(cell)) {
            return self
                .push(GridRow::new(number, cells.iter().map(|cell| cell_lines::joined(cell))));
        }
        let mut lines: Vec<_> = cells.iter().map(|cell| cell.lines()).collect();
        for _ in 0..cells.iter().map(|cell| cell.lines().count()).max().unwrap_or(0) {
            self.push(GridRow::new(
                number,
                lines.iter_mut().map(|cell| cell.next().unwrap_or("")),
            ))?;
        }
        Ok(())
    }

    /// Adds the row unless it is blank or a ruled line.
    fn push(&mut self, row: GridRow) -> Result<(), ReadError> {
        if row.cells.as_slice().contains(char::is_alphanumeric) {
            self.rows.push(row);
        }
        if self.rows.len() > MAX_ROWS + TOP_ROWS { Err(ReadError::TooManyRows) } else { Ok(()) }
    }
}

#[derive(Clone, Default)]
pub(crate) struct GridRow {
    /// As a spreadsheet would number it.
    pub(crate) number: usize,
    cells: StringRecord,
}

impl GridRow {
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

    /// The same row with one cell changed.
    pub(crate) fn with_cell(&self, column: usize, text: &str) -> Self {
        let cells = self.cells().enumerate();
        Self::new(self.number, cells.map(|(at, cell)| if at == column { text } else { cell }))
    }

    /// Whether a blank line parts it from the row above, or it starts another column.
    pub(crate) fn is_apart_from(&self, above: &Self) -> bool {
        self.number > above.number + 1 || self.number < above.number
    }

    /// The row's text, if it is all in one cell.
    pub(crate) fn lone_cell(&self) -> Option<&str> {
        self.filled().nth(1).is_none().then(|| self.first())
    }
}
