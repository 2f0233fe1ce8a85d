//! From text to cells: finding the separator and splitting by it.

use csv::{ReaderBuilder, StringRecord};
use legegrupper_class::spelling;

use crate::cell::characters::{brackets, digits};
use crate::cell::{categories, classes, contacts, names};
use crate::layout::headings;
use crate::lexicon::words::{self, Tag};
use crate::majority::most;
use crate::read::grid::{CellGrid, GridRow, TOP_ROWS};
use crate::read::spacing;
use crate::{MAX_CELLS, MAX_ROWS, ReadError};

/// In order of preference. The comma is last, since names and addresses hold commas too.
const SEPARATORS: [&str; 5] = ["\t", ";", "|", "¤", ","];
/// These part the names in a line of a message, or the facts in a line of a web page.
const SIGNS: [&str; 3] = [" • ", " · ", " / "];
/// Columns lined up with spaces, or parted by these, are believed only under headings.
const UNLIKELY_SEPARATORS: [&str; 3] = ["  ", " - ", ":"];
/// What any separator is turned into, since the CSV reader takes a single byte.
const UNIT: &str = "\u{1f}";
const SAMPLE_BYTES: usize = 32 << 10;

pub(crate) fn split(text: &str) -> Result<CellGrid, ReadError> {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{c}', '\u{2028}'], "\n");
    let (first_line, rest) = text.split_once('\n').unwrap_or((&text, ""));
    if let Some(separator) = stated_separator(first_line) {
        return split_by(rest, &separator.to_string(), None);
    }
    let text = spacing::tabs_for_spaces(&text).unwrap_or(text);
    let (separator, headings) = likeliest_separator(&text);
    if headings.is_some() || !text.contains('[') {
        return split_by(&text, separator, headings);
    }
    let lines: String = text.split_inclusive('\n').map(without_sender).collect();
    split_by(&lines, likeliest_separator(&lines).0, None)
}

/// Copied messages start with their time and sender: "[3.11.26, 10:15] Lene: ".
fn without_sender(line: &str) -> &str {
    let stamped = line.strip_prefix('[').and_then(|rest| rest.split_once("] "));
    let message = stamped.filter(|(time, _)| time.len() < 30 && digits(time) > 5);
    message.and_then(|(_, rest)| rest.split_once(": ")).map_or(line, |(_, text)| text)
}

/// A list that was pasted or opened into a single column still has its separators in it.
pub(crate) fn split_single_column(grid: CellGrid) -> Result<CellGrid, ReadError> {
    let is_parted =
        |row: &GridRow| SEPARATORS.iter().any(|separator| row.first().contains(separator));
    if grid.rows.iter().any(|row| row.lone_cell().is_none()) || !most(&grid.rows, is_parted) {
        return Ok(grid);
    }
    let mut text = String::new();
    let mut number = 1;
    for row in &grid.rows {
        text.extend(std::iter::repeat_n('\n', row.number.saturating_sub(number).min(MAX_ROWS)));
        text.push_str(row.first());
        number = number.max(row.number);
    }
    Ok(CellGrid { sheet: grid.sheet, hidden: grid.hidden, ..split(&text)? })
}

/// Excel's `sep=;`.
fn stated_separator(line: &str) -> Option<char> {
    let (word, rest) = line.trim_start_matches(['"', ' ']).split_once('=')?;
    rest.chars().next().filter(|_| word.eq_ignore_ascii_case("sep"))
}

/// The separator that reveals the most headings, or else parts the most rows; and the width
/// of any row of headings.
fn likeliest_separator(text: &str) -> (&'static str, Option<usize>) {
    let text = text.trim_start();
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let (mut best, mut best_score) = ((SEPARATORS[0], None), (0, 0));
    for separator in SEPARATORS.into_iter().chain(SIGNS).chain(UNLIKELY_SEPARATORS) {
        if !sample.contains(separator) {
            continue;
        }
        let rows: Vec<GridRow> = records(&with_units(sample, separator))
            .map(|(number, record)| row(number, &record, separator))
            .filter(|row| row.width() > 1)
            .take(4 * TOP_ROWS)
            .collect();
        let header =
            headings::find(&rows).map(|index| &rows[index]).filter(|row| headings::count(row) > 1);
        let weight = match separator {
            "," => 2,
            _ if SEPARATORS.contains(&separator) => 5,
            _ => usize::from(SIGNS.contains(&separator)),
        };
        // A tab or a sign beside a line's only text is an indent or a bullet.
        let is_blank = separator.starts_with(char::is_whitespace);
        let parted = rows.iter().filter(|row| !is_blank || row.lone_cell().is_none());
        let parted = parted.count();
        let is_stray =
            SIGNS.contains(&separator) && parted * 3 < sample.lines().take(4 * TOP_ROWS).count();
        let score = (header.map_or(0, headings::count), if is_stray { 0 } else { parted * weight });
        if score > best_score {
            (best, best_score) = ((separator, header.map(GridRow::width)), score);
        }
    }
    best
}

fn split_by(text: &str, separator: &str, headings: Option<usize>) -> Result<CellGrid, ReadError> {
    if text.matches(separator).nth(MAX_CELLS).is_some() {
        return Err(ReadError::TooManyCells);
    }
    let typed_commas =
        separator == "," && text.matches(", ").count() * 2 > text.matches(',').count();
    let mut grid = CellGrid { typed_commas, ..CellGrid::default() };
    let is_typed = headings.is_none() && (typed_commas || SIGNS.contains(&separator));
    let mut unclosed = None;
    for (number, record) in records(&with_units(text, separator)) {
        if record.len() > MAX_ROWS {
            return Err(ReadError::TooManyRows);
        }
        let last = record.iter().next_back().unwrap_or_default();
        unclosed = (last.trim().contains('\n') && text.ends_with(&last.replace(UNIT, separator)))
            .then_some(number);
        let rejoined =
            headings.filter(|_| separator == ",").and_then(|width| rejoin(&record, width));
        let record = rejoined.unwrap_or(record);
        let mut cells: Vec<String> =
            record.iter().map(|cell| cell.replace(UNIT, separator)).collect();
        if is_typed && is_name_with_contacts(&cells) {
            cells = vec![cells.join(separator)];
        }
        grid.push_cells(number, &cells)?;
    }
    unclosed.map_or(Ok(grid), |row| Err(ReadError::OpenQuote { row }))
}

/// In "Ida - Lene 20000001, Per 20000002" the comma parts no columns, since the name has ended.
fn is_name_with_contacts(cells: &[String]) -> bool {
    let [first, rest @ ..] = cells else { return false };
    if !(1..20).contains(&rest.len()) {
        return false;
    }
    let written = names::read(first);
    let label = words::mentions(written.name);
    // "Ida - 20000001, Bo - 20000002" goes on with the next child.
    let is_own_column = |cell: &String| {
        let next = names::read(cell.trim());
        categories::gender(words::meaning(cell)).is_some()
            || classes::is_label(cell)
            || !next.remark.is_empty()
                && spelling::is_name_shaped(next.name)
                && words::meaning(next.name).languages == 0
                && !next.aside.contains('(')
    };
    // "Ida: Lene, Per", unlike "Ugler: Ida, Bo, Alma".
    let names_parents = matches!(rest, [other] if contacts::is_contact(other.trim()) || spelling::is_name_shaped(other.trim()))
        && spelling::is_name_shaped(written.name)
        && label.languages == 0;
    !written.remark.is_empty()
        && !written.aside.starts_with('(')
        && (label.is_adult() || !label.is_any(&[Tag::Plural, Tag::Group]))
        && !rest.iter().any(is_own_column)
        && (cells.iter().any(|cell| contacts::is_reachable(cell)) || names_parents)
}

/// Mends `Holm, Ida,7`: a row that is one cell too long, with a space after just one comma.
fn rejoin(record: &StringRecord, width: usize) -> Option<StringRecord> {
    let mut spaced = (1..record.len()).filter(|&index| record[index].starts_with(' '));
    let index = spaced.next().filter(|_| record.len() == width + 1 && spaced.next().is_none())?;
    let mut cells: Vec<String> = record.iter().map(str::to_owned).collect();
    let rest = cells.remove(index);
    cells[index - 1].extend([",", &rest]);
    cells.last().is_some_and(|last| !last.is_empty()).then(|| cells.into())
}

/// Marks the separators, and drops spaces before an opening quote, which would hide it.
fn with_units(text: &str, separator: &str) -> String {
    let mut marked = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let pieces = line.split(separator).filter(|piece| separator != "  " || !piece.is_empty());
        // A comma in brackets parts no cells: "Alma (Trine, Jens)".
        let are_brackets_paired = separator != "\t" && brackets(line) == 0 && !line.contains('"');
        let mut open = 0;
        for (index, piece) in pieces.enumerate() {
            let is_in_brackets = are_brackets_paired && open > 0;
            open += brackets(piece);
            if is_in_brackets {
                marked.extend([separator, piece]);
                continue;
            }
            let bare = piece.trim_start_matches([' ', '\u{a0}']);
            marked.push_str(if index > 0 { UNIT } else { "" });
            marked.push_str(if bare.starts_with('"') { bare } else { piece });
        }
    }
    marked
}

/// Each record with its number, in which blank lines count.
fn records(text: &str) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(UNIT.as_bytes()[0]);
    let mut number = 0;
    // Text in memory, with rows of any length, gives the reader nothing to fail on.
    builder.from_reader(text.as_bytes()).into_records().flatten().map(move |record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        (number, record)
    })
}

fn row(number: usize, record: &StringRecord, separator: &str) -> GridRow {
    GridRow::new(number, record.iter().map(|cell| cell.replace(UNIT, separator)))
}
