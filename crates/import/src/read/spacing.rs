//! Columns that are lined up with spaces.

use crate::MAX_COLUMNS;
use crate::majority::most;

/// A typed list is never longer.
const MOST_BYTES: usize = 64 << 10;
/// One or two spaces too many are a slip of the hand.
const GUTTER: &str = "   ";
const NARROW_GUTTER: &str = "  ";

/// The text with tabs between its cells, each under the nearest cell of the first fullest line.
pub(crate) fn tabs_for_spaces(text: &str) -> Option<String> {
    if text.len() > MOST_BYTES || text.contains(['\t', ';', '|', '"']) {
        return None;
    }
    // Two spaces are no slip where most lines have them twice, and single ones too.
    let is_narrow = most(text.lines().map(str::trim).filter(|line| !line.is_empty()), |line| {
        line.matches(NARROW_GUTTER).count() > 1
            && line.split(NARROW_GUTTER).any(|cell| cell.trim().contains(' '))
    }) && text.trim().lines().count() > 2;
    let lines: Vec<Vec<(usize, &str)>> = text.lines().map(|line| cells(line, is_narrow)).collect();
    let fullest = lines.iter().rev().max_by_key(|line| line.len())?;
    let is_parted = |line: &Vec<(usize, &str)>| {
        line.len() > 1 && !line.iter().any(|cell| cell.1.ends_with(','))
    };
    // The end of the longer of two columns stands alone.
    let is_lined_up = |line: &Vec<_>| is_parted(line) || line[0].0 > GUTTER.len();
    let is_table = is_parted(fullest)
        && (most(lines.iter().filter(|line| !line.is_empty()), is_lined_up)
            || lines.iter().filter(|line| is_parted(line)).count() > 2);
    if !is_table || fullest.len() > MAX_COLUMNS {
        return None;
    }
    let mut table = String::new();
    for line in &lines {
        let mut row = Vec::new();
        for &(start, cell) in line {
            let nearest = (0..fullest.len()).min_by_key(|&at| fullest[at].0.abs_diff(start));
            if line.len() < fullest.len() {
                row.resize(row.len().max(nearest.unwrap_or(0)), "");
            }
            row.push(cell);
        }
        table.extend([&row.join("\t"), "\n"]);
    }
    Some(table)
}

/// Each cell with the place of its first letter.
fn cells(line: &str, is_narrow: bool) -> Vec<(usize, &str)> {
    // Where a line has columns, two spaces are enough after a long name.
    let has_columns = is_narrow || line.trim().contains(GUTTER) || line.starts_with(GUTTER);
    let gutter = if has_columns { NARROW_GUTTER } else { GUTTER };
    let mut start = 0;
    let pieces = line.split_inclusive(gutter).map(|piece| {
        let indent = piece.len() - piece.trim_start_matches(' ').len();
        let cell = (start + indent, piece.trim());
        start += piece.chars().count();
        cell
    });
    pieces.filter(|(_, cell)| !cell.is_empty()).collect()
}
