//! Putting tables back together that lost their shape when they were copied.

use legegrupper_class::spelling;

use crate::MAX_COLUMNS;
use crate::cell::wording;
use crate::layout::headings::{ColumnHeading, ColumnTopic};
use crate::layout::section::ListSection;
use crate::lexicon::words::{self, Tag};
use crate::read::grid::GridRow;

/// A table with one cell on each line, and whether every row came out full.
pub(crate) fn from_cell_a_line(rows: &[GridRow]) -> Option<(Vec<GridRow>, bool)> {
    let cells: Vec<&str> = rows.iter().map(GridRow::lone_cell).collect::<Option<_>>()?;
    let is_heading = |cell: &&&str| {
        let heading = ColumnHeading::read(cell);
        !matches!(heading.topic, ColumnTopic::Unknown | ColumnTopic::Tick)
            && words::compound(cell).is_some()
            && !cell.ends_with(':')
            && !spelling::is_first_name(spelling::without_remark(cell))
    };
    let top = cells.iter().take(5).position(|cell| is_heading(&cell))?;
    // No child stands above a table's headings.
    if top > 0
        && cells[..top].iter().all(|cell| spelling::is_first_name(cell) && !cell.contains(' '))
    {
        return None;
    }
    let mut headings: Vec<ColumnHeading> = cells[top..]
        .iter()
        .take(MAX_COLUMNS)
        .take_while(is_heading)
        .map(|cell| ColumnHeading::read(cell))
        .collect();
    let comes_out_even = |headings: &[ColumnHeading]| {
        let body = &cells[top + headings.len()..];
        let mut columns = body.iter().zip(headings.iter().cycle());
        body.len().is_multiple_of(headings.len())
            && columns.all(|(cell, heading)| heading.fits(cell) || !heading.is_name())
    };
    // The first child's name may be a heading in some language.
    if headings.len() > 2
        && !comes_out_even(&headings)
        && comes_out_even(&headings[..headings.len() - 1])
    {
        headings.pop();
    }
    let is_even = comes_out_even(&headings);
    let (width, start) = (headings.len(), top + headings.len());
    let shared = headings.iter().fold(!0, |all, heading| all & heading.meaning.languages);
    let has_name = headings.iter().any(|heading| heading.is_name());
    let is_label = headings.iter().all(|heading| heading.topic == ColumnTopic::Name);
    // Two words are little to go by, so they must at least be of one language.
    if width < 2
        || !has_name
        || is_label
        || width == 2 && shared == 0
        || cells.len() < start + width
    {
        return None;
    }
    // "Mor" under "Navn" may be the first child, if no cell below it is more than a first name.
    let is_first_name = |cell: &&str| spelling::is_name_shaped(cell) && !cell.contains(' ');
    let may_be_names = width == 2 && cells[start - 1].len() <= 3 || shared == 0;
    if may_be_names && cells[start..].iter().all(is_first_name) {
        return None;
    }
    let mut joined = rows[..top].to_vec();
    joined.push(GridRow::new(rows[top].number, &cells[top..start]));
    let (mut row, mut number): (Vec<String>, _) = (Vec::new(), rows[start].number);
    for (line, &cell) in rows[start..].iter().zip(&cells[start..]) {
        // Each cell goes in the next column that it could belong to.
        let fits = |at: &usize| is_even || headings[at % width].fits(cell);
        let first_name = headings.iter().position(|heading| heading.is_name()).unwrap_or(0);
        match (row.len()..=width + first_name).find(fits) {
            Some(column) => {
                if column >= width {
                    joined.push(GridRow::new(
                        std::mem::replace(&mut number, line.number),
                        row.drain(..),
                    ));
                }
                row.resize(column % width, String::new());
                row.push(cell.to_owned());
            }
            None => match row.last_mut().filter(|_| !wording::is_text(cell)) {
                Some(last) => last.extend([", ", cell]),
                None => joined.push(line.clone()),
            },
        }
    }
    joined.push(GridRow::new(number, row));
    Some((joined, is_even))
}

/// A line break in a cell starts a new line when a table is copied as text. That shows where
/// two short rows add up to a whole one, and the second does not fit the headings as it stands.
pub(crate) fn join_broken_rows(rows: Vec<GridRow>, header: usize) -> Vec<GridRow> {
    let headings: Vec<ColumnHeading> =
        rows[header].cells().take(MAX_COLUMNS).map(ColumnHeading::read).collect();
    let misfits = |row: &GridRow, from: usize| {
        let cells = row.cells().zip(headings.iter().skip(from));
        cells.filter(|(cell, heading)| !cell.is_empty() && !heading.fits(cell)).count()
    };
    let mut joined = rows[..=header].to_vec();
    let mut rest = &rows[header + 1..];
    while let [row, below @ ..] = rest {
        let mut cells: Vec<String> = Vec::new();
        let mut taken = 0;
        if (2..headings.len()).contains(&row.width()) {
            let mut whole: Vec<String> = row.cells().map(str::to_owned).collect();
            let mut gain = 0;
            for (index, next) in below.iter().enumerate().take(4) {
                let from = whole.len() - 1;
                gain += misfits(next, 0) as isize - misfits(next, from) as isize;
                whole[from].extend([", ", next.cell(0)]);
                whole.extend(next.cells().skip(1).map(str::to_owned));
                if whole.len() >= headings.len() {
                    if whole.len() == headings.len() && gain > 0 {
                        (cells, taken) = (whole, index + 1);
                    }
                    break;
                }
            }
        }
        joined.push(if taken > 0 { GridRow::new(row.number, cells) } else { row.clone() });
        rest = &below[taken..];
    }
    joined
}

/// "Piger Drenge" over "Alma Otto": two columns with a single space between them. A line that
/// does not halve is put above the labels, since nothing says which of them it belongs under.
pub(crate) fn halve_under_labels(rows: Vec<GridRow>) -> Vec<GridRow> {
    let is_label = |word: &str| {
        words::meaning(word).is(Tag::Plural)
            && matches!(ListSection::read(word), Some(ListSection::Gender(_)))
    };
    let has_labels = |row: &GridRow| {
        let halves = row.lone_cell().and_then(|cell| cell.split_once(' '));
        halves.is_some_and(|(left, right)| is_label(left) && is_label(right))
    };
    let Some(top) = rows.iter().take(5).position(has_labels) else { return rows };
    let (mut whole, mut halved) = (rows[..top].to_vec(), Vec::new());
    for (index, row) in rows.into_iter().enumerate().skip(top) {
        let words: Vec<&str> = row.first().split(' ').collect();
        let starts: Vec<usize> =
            (1..words.len().min(9)).filter(|&at| spelling::is_first_name(words[at])).collect();
        let is_names = row.lone_cell().is_some_and(spelling::is_name_shaped);
        let middle = match starts[..] {
            _ if index == top || is_names && words.len() == 2 => 1,
            [only] if is_names => only,
            _ if is_names && words.len() == 4 => 2,
            _ => {
                whole.push(row);
                continue;
            }
        };
        halved
            .push(GridRow::new(row.number, [words[..middle].join(" "), words[middle..].join(" ")]));
    }
    whole.extend(halved);
    whole
}
