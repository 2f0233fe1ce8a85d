//! Bringing lists that are laid out for the eye into one child a row.

use std::collections::HashSet;

use crate::grid::{Grid, Row, TOP_ROWS, most};
use crate::headings::{self, Heading};
use crate::table::Section;
use crate::words::{self, Tag};
use crate::{MAX_COLUMNS, MAX_ROWS, categories, classes, names};

/// So many rows are sure to be refused, so there is no need to make more.
const ENOUGH: usize = 2 * MAX_ROWS;

/// Puts lists that stand side by side under each other: "Girls | Boys", "1A | 1B", or the same
/// headings over again.
pub(crate) fn stack_blocks(rows: Vec<Row>) -> Vec<Row> {
    let has_name =
        |row: &Row| row.filled().take(MAX_COLUMNS).any(|cell| Heading::read(cell).is_name());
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
            .and_then(|(index, row)| Some((index, label_columns(row)?))),
    };
    let Some((top, starts)) = blocks else { return rows };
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
        let parts = parts
            .map(|row| Row::new(row.number, (start..end.min(row.width())).map(|c| row.cell(c))));
        stacked.extend(
            parts.filter(|row| !row.first().is_empty()).take(ENOUGH.saturating_sub(stacked.len())),
        );
    }
    stacked
}

/// Where the labels stand, if the row has several and nothing else.
fn label_columns(row: &Row) -> Option<Vec<usize>> {
    let is_in_use = |cell: &str| !cell.is_empty() && !words::meaning(cell).is(Tag::Number);
    let columns: Vec<usize> =
        (0..row.width().min(MAX_COLUMNS)).filter(|&column| is_in_use(row.cell(column))).collect();
    let is_label = |&column: &usize| {
        let cell = row.cell(column);
        Section::read(cell).is_some() || categories::gender(words::meaning(cell)).is_some()
    };
    (columns.len() > 1 && columns.iter().all(is_label)).then_some(columns)
}

/// Where each run of the same headings starts. First name and surname twice over, with no gap, is
/// more likely a child and a parent.
fn repeated_headings(row: &Row) -> Option<Vec<usize>> {
    let columns = 0..row.width().min(MAX_COLUMNS);
    let starts: Vec<usize> = columns.filter(|&column| row.cell(column) == row.first()).collect();
    let filled: Vec<&str> = row.filled().collect();
    let block = &filled[..filled.len() / starts.len().max(1)];
    let is_set_apart = !block.iter().all(|cell| Heading::read(cell).is_name())
        || starts.get(1).is_some_and(|second| row.cell(second - 1).is_empty());
    (starts.len() > 1 && is_set_apart && filled == block.repeat(starts.len())).then_some(starts)
}

/// Gives each name in a typed list, which has no headings, a row of its own.
pub(crate) fn unfold_typed(grid: Grid) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut has_run_in_label = false;
    for row in grid.rows {
        let first = row.first();
        let run_in = [": ", " - ", " – "].iter().find_map(|mark| first.split_once(mark));
        let own_cell = (row.filled().count() > 2 && words::meaning(first).is(Tag::Plural))
            .then_some((first, ""));
        match run_in
            .filter(|&(label, rest)| opens_names(label) && names::is_name(rest))
            .or(own_cell)
        {
            Some((label, rest)) => {
                has_run_in_label = true;
                rows.push(Row::new(row.number, [format!("{label}:")]));
                let cells = [rest].into_iter().chain(row.filled().skip(1));
                rows.push(Row::new(row.number, cells.filter(|cell| !cell.is_empty())));
            }
            None => rows.push(row),
        }
    }
    let is_list = |row: &Row| !names::is_text(row.first()) && Section::read(row.first()).is_none();
    let lists: Vec<&Row> = rows.iter().take(4 * TOP_ROWS).filter(|row| is_list(row)).collect();
    let runs_on = runs_on(&lists, grid.typed_commas, has_run_in_label);
    let has_tails = most(&lists, |row| row.lone_cell().and_then(split_tail).is_some());
    let mut unfolded = Vec::new();
    for row in rows {
        let number = row.number;
        if let Some((name, tail)) = row.lone_cell().filter(|_| has_tails).and_then(split_tail) {
            unfolded.push(Row::new(number, [name, tail]));
        } else if (runs_on || row.lone_cell().is_some_and(has_and)) && is_list(&row) {
            let names = row.filled().flat_map(|cell| split_at_and(cell, runs_on));
            let names = names.take(ENOUGH.saturating_sub(unfolded.len()));
            unfolded.extend(names.map(|name| Row::new(number, [without_full_stop(&name)])));
        } else {
            unfolded.push(row);
        }
    }
    unfolded
}

/// "Girls: …", "Group 1: …" or "Here is the class: …", but not "Teacher: …" or "School: …".
fn opens_names(label: &str) -> bool {
    let mentioned = words::mentions(label);
    !mentioned.is_adult()
        && (Section::read(label).is_some()
            || categories::gender(words::meaning(label)).is_some()
            || mentioned.is_any(&[Tag::Plural, Tag::Group])
            || mentioned.is(Tag::Prose)
                && label.split(' ').count() > 2
                && !mentioned.is(Tag::Title))
}

/// Whether the cells of a row are so many children, and not facts about one.
fn runs_on(rows: &[&Row], typed_commas: bool, has_run_in_label: bool) -> bool {
    let is_child = |row: &Row, cell: &str| {
        let first = names::without_marker(row.first());
        let meaning = words::meaning(cell);
        names::is_possible(names::read(cell).name)
            && (!names::has_digit(names::without_marker(names::read(cell).name))
                || names::has_digit(first))
            && !classes::is_label(cell)
            && !meaning.is_any(&[Tag::Girl, Tag::Boy, Tag::Colour, Tag::Staff])
            && (cell.chars().count() > 1 || first.chars().count() == 1)
            && (!names::is_lower(cell) || names::is_lower(first) || has_and(cell))
    };
    if !rows.iter().all(|row| row.filled().take(MAX_COLUMNS).all(|cell| is_child(row, cell))) {
        return false;
    }
    let widths = || rows.iter().map(|row| row.filled().count());
    let widest = widths().max().unwrap_or(0);
    if rows.len() == 1 || has_run_in_label {
        return widest > 1;
    }
    let is_ragged = widths().any(|width| width < widest);
    let is_wrapped = rows.iter().any(|row| row.cells().last() == Some(""));
    let is_sentence = rows.iter().any(|row| row.filled().skip(1).any(has_and));
    // A child's row has parents with the same surname, and a town that others have too.
    let cells = rows.iter().flat_map(|row| row.filled());
    let last_words: HashSet<_> = cells.map(|cell| cell.rsplit(' ').next()).collect();
    let is_varied = last_words.len() * 4 > widths().sum::<usize>() * 3;
    is_varied
        && if typed_commas {
            widest > 3 || widest > 2 && (is_ragged || is_wrapped) || is_sentence
        } else {
            widest > 3 && is_ragged
        }
}

fn is_and(word: &str) -> bool {
    words::meaning(word).is(Tag::And)
}

fn has_and(cell: &str) -> bool {
    let name = names::read(cell).name;
    name.rsplit_once(' ').is_some_and(|(most, _)| {
        most.split(' ')
            .enumerate()
            .any(|(index, word)| is_and(word) && (index > 0 || names::is_lower(word)))
    })
}

fn split_at_and(cell: &str, by_sign_too: bool) -> Vec<String> {
    let words: Vec<&str> = cell.split(' ').take(ENOUGH).collect();
    let names = words.split(|&word| words.len() > 1 && is_and(word) || by_sign_too && word == "&");
    names.filter(|name| !name.is_empty()).map(|name| name.join(" ")).collect()
}

/// Drops a sentence's full stop, but not an initial's.
fn without_full_stop(name: &str) -> &str {
    let last_word = name.rsplit([' ', '.']).nth(1).unwrap_or_default();
    name.strip_suffix('.')
        .filter(|_| last_word.chars().count() > 1 && words::key(last_word) != "jr")
        .unwrap_or(name)
}

/// "Ida (P)", "Ida - A", "Ida: pige" or "Ida pige", as a name and a category; or a class likewise.
fn split_tail(line: &str) -> Option<(&str, &str)> {
    let (name, tail) = line.rsplit_once(' ')?;
    let bare_name = name.trim_end_matches([' ', '-', '–', ':', '=', '/']);
    let bare_tail = tail.trim_matches(['(', ')', '[', ']']);
    let is_set_off = bare_name.len() < name.len() || bare_tail.len() < tail.len();
    let meaning = words::meaning(bare_tail);
    let is_category = categories::gender(meaning).is_some()
        || classes::is_label(bare_tail)
        || is_set_off && (bare_tail.chars().count() == 1 || meaning.is(Tag::Colour));
    (is_category && names::is_possible(names::without_marker(bare_name)))
        .then_some((bare_name, bare_tail))
}
