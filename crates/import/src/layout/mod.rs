//! From a grid to a table with a line for each name, placed under the headings and labels above it.

mod broken_runs;
mod copied_tables;
mod endings;
pub(crate) mod headings;
mod labels;
pub(crate) mod line;
mod pieces;
mod run;
mod runs;
pub(crate) mod section;
mod side_by_side;
mod visits;

use std::collections::{BTreeSet, HashSet};

use self::line::{GroupHeading, TableLine};
use crate::cell::wording::Wording;
use crate::cell::{names, wording};
use crate::lexicon::languages::Languages;
use crate::majority::most;
use crate::read::grid::{CellGrid, GridRow};
use crate::{Cause, Caution, ListRule, MAX_COLUMNS};

/// How many rows a column is judged by.
const SAMPLE_ROWS: usize = 200;

#[derive(Default)]
pub(crate) struct ListTable {
    pub(crate) sheet: String,
    /// The rows as they were given.
    pub(crate) given: Vec<GridRow>,
    pub(crate) header: Option<GridRow>,
    pub(crate) lines: Vec<TableLine>,
    pub(crate) groups: Vec<GroupHeading>,
    pub(crate) typed_commas: bool,
    pub(crate) hidden: BTreeSet<usize>,
    pub(crate) languages: Languages,
    pub(crate) cautions: Vec<Caution>,
}

impl ListTable {
    pub(crate) fn new(grid: CellGrid) -> Self {
        let CellGrid { sheet, rows, typed_commas, hidden } = grid;
        let languages = Languages::of(&rows);
        let mut table = Self { sheet, typed_commas, hidden, languages, ..Self::default() };
        match visits::lines(&rows) {
            Some(lines) => labels::place(&mut table, lines, 0),
            None => table.lay_out(rows.clone()),
        }
        // What was joined to another row is accounted for too.
        let mut placed: HashSet<usize> = table.lines.iter().map(|line| line.row.number).collect();
        for row in rows.iter().filter(|row| placed.insert(row.number)) {
            table.lines.push(TableLine::left_out(row.number, ListRule::Detail));
        }
        table.given = rows;
        table
    }

    fn lay_out(&mut self, rows: Vec<GridRow>) {
        let (rows, is_even) = copied_tables::from_cell_a_line(&rows).unwrap_or((rows, true));
        if !is_even {
            self.cautions.push(Caution::UnevenCells);
        }
        let mut rows = copied_tables::halve_under_labels(rows);
        if !self.typed_commas {
            rows = side_by_side::stack(rows);
        }
        // A sentence with a comma in it heads nothing, and nor do names after a label.
        let is_sure = |&at: &usize| {
            !self.typed_commas || headings::count(&rows[at]) > 1 && !rows[at].first().contains(": ")
        };
        let Some(header) = headings::find(&rows).filter(is_sure) else {
            let rows = rows.iter().map(with_bullet_in_cell).collect();
            let lines = runs::lines(rows, self.typed_commas, &mut self.cautions);
            labels::place(self, lines, 0);
            return self.mark_text();
        };
        self.header = Some(rows[header].clone());
        let rows = copied_tables::join_broken_rows(rows, header);
        labels::place(self, rows.into_iter().map(TableLine::new).collect(), header);
    }

    /// A printed list repeats its headings on each page.
    fn is_header(&self, row: &GridRow) -> bool {
        self.header.as_ref().is_some_and(|header| header.filled().eq(row.filled()))
    }

    /// With no headings to show where the list starts, titles are known by their words.
    fn mark_text(&mut self) {
        let is_text = |row: &GridRow| row.filled().take(2).all(wording::is_text);
        let is_wide = most(self.body(), |row| row.filled().count() > 3);
        for line in &mut self.lines {
            let is_field = !is_wide && line.row.first().ends_with(':');
            let is_lone = line.row.lone_cell().is_some() || self.typed_commas && !is_wide;
            line.reads_as_text = is_field
                || is_lone && wording::is_text(line.row.first())
                || !is_wide && is_text(&line.row);
        }
        // A list whose every name is also a word still has a column of names.
        if self.body().next().is_none() {
            for line in &mut self.lines {
                line.reads_as_text = !Wording::of_cell(line.row.first()).may_be_name();
            }
        }
    }

    pub(crate) fn has_only_headings(&self) -> bool {
        self.header.is_some() && self.body().next().is_none()
            || self
                .lines
                .iter()
                .all(|line| line.rule.and_then(ListRule::cause) == Some(Cause::Heading))
    }

    /// The rows that may be children.
    pub(crate) fn body(&self) -> impl Iterator<Item = &GridRow> {
        self.lines.iter().filter(|line| line.is_body()).map(|line| &line.row)
    }

    /// Rows from all through the body, since a file may be sorted by any column.
    pub(crate) fn sample(&self) -> Vec<&GridRow> {
        self.body().step_by(self.lines.len().div_ceil(SAMPLE_ROWS).max(1)).collect()
    }

    pub(crate) fn width(&self) -> usize {
        self.body().chain(&self.header).map(GridRow::width).max().unwrap_or(0).min(MAX_COLUMNS)
    }
}

/// A word processor puts a tab after each bullet or number, which parts no columns.
fn with_bullet_in_cell(row: &GridRow) -> GridRow {
    let mut cells = row.cells().skip_while(|cell| cell.is_empty());
    let marker = cells.next().filter(|cell| names::is_marker(cell));
    let Some((marker, name)) = marker.zip(cells.next().filter(|cell| !cell.is_empty())) else {
        return row.clone();
    };
    let first = format!("{} {name}", if marker.contains(char::is_numeric) { marker } else { "-" });
    GridRow::new(row.number, [first].into_iter().chain(cells.map(str::to_owned)))
}
