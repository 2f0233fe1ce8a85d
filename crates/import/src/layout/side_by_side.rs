//! Putting lists that stand side by side under each other.

use legegrupper_class::spelling;

use crate::cell::categories;
use crate::cell::wording::{self, Wording};
use crate::layout::headings::{self, ColumnHeading};
use crate::layout::section::{self, ListSection};
use crate::lexicon::words::{self, Tag};
use crate::majority::most;
use crate::read::grid::{GridRow, TOP_ROWS};
use crate::{MAX_COLUMNS, MAX_ROWS};

/// So many rows are sure to be refused, so there is no need to make more.
pub(super) const MOST_MADE_ROWS: usize = 2 * MAX_ROWS;

/// Stacks "Girls | Boys", "Group 1 | Group 2", two numbered columns, or the same headings over again.
pub(super) fn stack(rows: Vec<GridRow>) -> Vec<GridRow> {
    if let Some(header) = headings::find(&rows).filter(|&at| headings::has_name(&rows[at])) {
        let Some(starts) = repeated_headings(&rows[header]) else { return rows };
        let has_labels = header > 0 && label_columns(&rows[header - 1]).is_some();
        let top = header - usize::from(has_labels);
        let mut stacked = rows[..top].to_vec();
        cut(&rows[top..], &starts, &mut stacked);
        return stacked;
    }
    // In "Man, girl" over "Bo, boy", the second word is no label.
    if rows.len() > 20 * TOP_ROWS
        || rows.len() > 2 && most(&rows, |row| row.filled().any(is_gender))
    {
        return rows;
    }
    let mut stacked = Vec::new();
    let mut rest = &rows[..];
    while let [top, below @ ..] = rest {
        let labels = label_columns(top);
        let Some(starts) = labels.clone().or_else(|| numbered_columns(top)) else {
            stacked.push(top.clone());
            rest = below;
            continue;
        };
        let ends_band = |&at: &usize| {
            let is_text =
                |cell| wording::is_text(cell) || rest[at].is_apart_from(&rest[at - 1]) && at > 1;
            label_columns(&rest[at]).is_some() || rest[at].lone_cell().is_some_and(is_text)
        };
        let (band, after) = rest.split_at((1..rest.len()).find(ends_band).unwrap_or(rest.len()));
        match labels {
            Some(_) => cut_under_labels(band, &starts, &mut stacked),
            None => cut(band, &starts, &mut stacked),
        }
        rest = after;
    }
    stacked
}

/// What stands to the left of the columns is a time that starts them over, or goes for them all.
fn cut_under_labels(band: &[GridRow], starts: &[usize], stacked: &mut Vec<GridRow>) {
    let margin = |row: &GridRow| {
        let mut cells = row.cells().take(starts[0]);
        cells.find(|cell| !cell.is_empty() && !is_row_number(cell)).unwrap_or_default().to_owned()
    };
    for part in band[1..].chunk_by(|_, row| !section::is_time(&margin(row))) {
        let time = margin(&part[0]);
        if section::is_time(&time) {
            stacked.push(GridRow::new(part[0].number, [format!("{time}:")]));
        }
        for (start, end) in ranges(starts) {
            // Alone in its row, "Boy" would be a name.
            let label = band[0].cell(start).trim_end_matches(':');
            stacked.push(GridRow::new(band[0].number, [format!("{label}:")]));
            for row in part.iter().take(MOST_MADE_ROWS.saturating_sub(stacked.len())) {
                let cells = row.cells().take(end).skip(start).filter(|cell| !is_row_number(cell));
                let mut cells: Vec<String> = cells.map(str::to_owned).collect();
                let lead = margin(row);
                let Some(first) = cells.iter().position(|cell| !cell.is_empty()) else { continue };
                if !lead.is_empty() && !section::is_time(&lead) {
                    cells[first] = format!("{}: {}", lead.trim_end_matches(':'), cells[first]);
                }
                stacked.push(GridRow::new(row.number, cells));
            }
        }
    }
}

fn cut(rows: &[GridRow], starts: &[usize], stacked: &mut Vec<GridRow>) {
    for (start, end) in ranges(starts) {
        // The next list's row numbers are no part of this one.
        let end = end - usize::from(words::meaning(rows[0].cell(end - 1)).is(Tag::Number));
        let parts =
            rows.iter().map(|row| GridRow::new(row.number, row.cells().take(end).skip(start)));
        let room = MOST_MADE_ROWS.saturating_sub(stacked.len());
        stacked.extend(parts.filter(|row| !row.first().is_empty()).take(room));
    }
}

fn ranges(starts: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    starts.iter().copied().zip(starts.iter().copied().skip(1).chain([MAX_COLUMNS]))
}

fn is_gender(cell: &str) -> bool {
    categories::gender(words::meaning(cell)).is_some()
}

pub(super) fn is_row_number(cell: &str) -> bool {
    let number = cell.trim_end_matches(['.', ')', ':']);
    number.len() <= 2 && number.parse::<u8>().is_ok()
}

/// Where the labels stand, if the row has several, and nothing else but in its first cell.
fn label_columns(row: &GridRow) -> Option<Vec<usize>> {
    let is_in_use = |cell: &str| !cell.is_empty() && !words::meaning(cell).is(Tag::Number);
    let is_month = |cell: &str| spelling::month_number(cell).is_some();
    let is_label = |cell: &str| {
        // "Group 1 - Owls", but not "Group 1: Ida, Bo".
        let label =
            cell.split([':', '-', '–']).next().filter(|_| !cell.contains(',')).unwrap_or(cell);
        section::is_group_label(label)
            || ListSection::read(cell).is_some_and(|section| section != ListSection::Other)
            || is_gender(cell)
            || is_month(cell)
    };
    let mut columns: Vec<usize> =
        (0..row.width().min(MAX_COLUMNS)).filter(|&column| is_in_use(row.cell(column))).collect();
    let first = columns.first().map_or("", |&column| row.cell(column));
    if !is_label(first) && words::meaning(first).is_known() {
        columns.remove(0);
    }
    let cells = || columns.iter().map(|&column| row.cell(column));
    // Labels are of one kind and one language, unlike "Man | June" and "Man | Jente".
    let languages = cells().fold(!0, |shared, cell| shared & words::meaning(cell).languages);
    let are_names = !row.cell(0).is_empty() && cells().all(spelling::is_first_name)
        || cells().any(is_month) && cells().any(is_gender)
        || languages == 0 && cells().all(is_gender);
    (columns.len() > 1 && cells().all(is_label) && !are_names).then_some(columns)
}

/// Where each list starts in "1 | Ida | 13 | Bo", "1. Ida | 13. Bo" or
/// "Group 1 | Ida | Group 2 | Bo".
fn numbered_columns(row: &GridRow) -> Option<Vec<usize>> {
    let starts_list = |&column: &usize| {
        let cell = row.cell(column);
        let name = match cell.split_once(' ') {
            _ if is_row_number(cell) || section::is_group_label(cell) => row.cell(column + 1),
            Some((number, name)) if is_row_number(number) => name,
            _ => return false,
        };
        Wording::of_cell(name) <= Wording::Unknown
            && spelling::is_name_shaped(spelling::without_remark(&name.replace(',', "")))
    };
    let starts: Vec<usize> = (0..row.width().min(MAX_COLUMNS)).filter(starts_list).collect();
    // In "1 | Ida | 7 | Lene" the second number is an age, and in "1 | Ida | 13 | Bo | Per" too.
    let is_even = |width: usize| row.filled().count() == starts.len() * width;
    let is_first = starts.first().is_some_and(|&start| row.cell(start) == row.first());
    (starts.len() > 1 && is_first && (1..=4).any(is_even)).then_some(starts)
}

/// A grid of names column by column, if its top row heads them or that is their alphabetical order.
pub(super) fn down_the_columns(rows: &[GridRow]) -> Option<Vec<GridRow>> {
    let top = rows.iter().position(|row| row.lone_cell().is_none())?;
    let bottom = rows.iter().rposition(|row| row.lone_cell().is_none())?;
    let goes_on =
        |&at: &usize| !rows[at].is_apart_from(&rows[at - 1]) && !wording::is_text(rows[at].first());
    let end = (bottom + 1..rows.len()).find(|at| !goes_on(at)).unwrap_or(rows.len());
    let mut down = Vec::new();
    for band in rows[top..end].chunk_by(|above, row| !row.is_apart_from(above)) {
        let width = band.iter().map(GridRow::width).max().unwrap_or(0).min(MAX_COLUMNS);
        cut(band, &(0..width).collect::<Vec<_>>(), &mut down);
    }
    let rises = |cells: Vec<&str>| cells.windows(2).filter(|pair| pair[0] <= pair[1]).count();
    let across = rises(rows[top..end].iter().flat_map(GridRow::filled).collect());
    let along = rises(down.iter().map(GridRow::first).collect());
    let is_name = |cell: &str| Wording::of_cell(cell) == Wording::Name;
    let has_headings = !most(rows[top].filled(), spelling::opens_with_first_name)
        && most(&down, |row| is_name(row.first()));
    let is_sorted = along > across && along * 5 > down.len() * 4;
    (has_headings || is_sorted).then(|| [&rows[..top], &down, &rows[end..]].concat())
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
