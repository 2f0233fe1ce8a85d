//! Bringing lists that are laid out for the eye into one child a row.

use crate::grid::{GridRow, TOP_ROWS};
use crate::headings::{self, ColumnHeading};
use crate::majority::most;
use crate::section::ListSection;
use crate::words::{self, Tag};
use crate::{MAX_COLUMNS, MAX_ROWS, categories, names};

/// So many rows are sure to be refused, so there is no need to make more.
pub(crate) const MOST_MADE_ROWS: usize = 2 * MAX_ROWS;

/// Puts lists that stand side by side under each other: "Girls | Boys", "1A | 1B", or the same
/// headings over again.
pub(crate) fn stack(mut rows: Vec<GridRow>) -> Vec<GridRow> {
    let has_name = |row: &GridRow| {
        row.filled().take(MAX_COLUMNS).any(|cell| ColumnHeading::read(cell).is_name())
    };
    let header = headings::find(&rows).filter(|&index| has_name(&rows[index]));
    let blocks = match header {
        Some(index) => repeated_headings(&rows[index]).map(|starts| {
            let has_labels = index > 0 && label_columns(&rows[index - 1]).is_some();
            (index - usize::from(has_labels), starts)
        }),
        None => (rows.iter().take(TOP_ROWS).enumerate())
            .find(|(_, row)| {
                row.lone_cell().is_none() && !names::is_text(row.first())
                    || label_columns(row).is_some()
            })
            // In "Man, girl" over "Bo, boy", the second word is no label.
            .filter(|(index, _)| {
                let is_gender = |cell| categories::gender(words::meaning(cell)).is_some();
                let below = rows[index + 1..].iter().take(TOP_ROWS);
                !most(below, |row| row.filled().any(is_gender))
            })
            .and_then(|(index, row)| Some((index, label_columns(row)?))),
    };
    let Some((top, starts)) = blocks else { return rows };
    if let Some(labels) = label_columns(&rows[top]) {
        // Alone in its row, "Boy" would be a name.
        let label = |(at, cell): (usize, &str)| {
            if labels.contains(&at) { format!("{cell}:") } else { cell.to_owned() }
        };
        rows[top] = GridRow::new(rows[top].number, rows[top].cells().enumerate().map(label));
    }
    let mut stacked = rows[..top].to_vec();
    // The next list's row numbers are no part of this one.
    let is_number = |column| words::meaning(rows[top].cell(column)).is(Tag::Number);
    let ends = starts
        .iter()
        .skip(1)
        .map(|&next| next - usize::from(is_number(next - 1)))
        .chain([MAX_COLUMNS]);
    for (&start, end) in starts.iter().zip(ends) {
        let parts = rows[top..].iter().filter(|row| row.width() > start);
        let parts = parts.map(|row| {
            GridRow::new(row.number, (start..end.min(row.width())).map(|c| row.cell(c)))
        });
        stacked.extend(
            parts
                .filter(|row| !row.first().is_empty())
                .take(MOST_MADE_ROWS.saturating_sub(stacked.len())),
        );
    }
    stacked
}

/// Where the labels stand, if the row has several and nothing else.
fn label_columns(row: &GridRow) -> Option<Vec<usize>> {
    let is_in_use = |cell: &str| !cell.is_empty() && !words::meaning(cell).is(Tag::Number);
    let columns: Vec<usize> =
        (0..row.width().min(MAX_COLUMNS)).filter(|&column| is_in_use(row.cell(column))).collect();
    let is_label = |&column: &usize| {
        let cell = row.cell(column);
        ListSection::read(cell).is_some_and(|section| !matches!(section, ListSection::Other))
            || categories::gender(words::meaning(cell)).is_some()
    };
    (columns.len() > 1 && columns.iter().all(is_label)).then_some(columns)
}

/// Where each run of the same headings starts. First name and surname twice over, with no gap, is
/// more likely a child and a parent.
fn repeated_headings(row: &GridRow) -> Option<Vec<usize>> {
    let columns = 0..row.width().min(MAX_COLUMNS);
    let starts: Vec<usize> = columns.filter(|&column| row.cell(column) == row.first()).collect();
    let filled: Vec<&str> = row.filled().collect();
    let block = &filled[..filled.len() / starts.len().max(1)];
    let is_set_apart = !block.iter().all(|cell| ColumnHeading::read(cell).is_name())
        || starts.get(1).is_some_and(|second| row.cell(second - 1).is_empty());
    (starts.len() > 1 && is_set_apart && filled == block.repeat(starts.len())).then_some(starts)
}
