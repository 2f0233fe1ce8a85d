//! Joining the lines of a table's row. They stand closer together than the rows do.

use legegrupper_class::spelling;

use super::word::Word;
use crate::MAX_COLUMNS;
use crate::cell::wording;
use crate::lexicon::{evidence, words};
use crate::majority::most;

const MOST_LINES: usize = 6;
/// Steps between lines, as shares of the font's size: lines so close overlap, so they are of
/// different cells in one row; and no text in a cell is spaced wider.
const OVERLAP: f64 = 0.8;
const WIDEST_LEADING: f64 = 1.6;
/// Less than the thinnest rule between two rows.
const ROUNDING: f64 = 0.025;

/// The lines, with those of one row made into one.
pub(super) fn rows(lines: Vec<Vec<Word>>) -> Vec<Vec<Word>> {
    let width = lines.iter().map(Vec::len).max().unwrap_or(0);
    let step = |at: usize| (lines[at][0].y - lines[at - 1][0].y) / lines[at][0].size;
    let full = (1..lines.len()).filter(|&at| lines[at].len() == width);
    let mut row_steps: Vec<f64> = full.map(step).filter(|&step| step > OVERLAP).collect();
    row_steps.sort_by(f64::total_cmp);
    let row_step = row_steps.get(row_steps.len() / 2).copied().unwrap_or(0.0);
    let top = lines.iter().position(|line| line.len() > 1).unwrap_or(lines.len());
    // A title or a count may stand close to the table too.
    let is_text = |line: &[Word]| matches!(line, [only] if wording::is_text(&only.text));
    let ends_name: Vec<bool> = (0..lines.len())
        .map(|at| at > 0 && step(at) < WIDEST_LEADING && ends_name(&lines, at))
        .collect();
    let goes_on = |at: usize| {
        let (above, line) = (&lines[at - 1], &lines[at]);
        let is_broken = line.len() < above.len()
            && above[0].text.ends_with('-')
            && spelling::is_name_shaped(&above[0].text);
        let is_close = step(at) < row_step - ROUNDING || is_broken;
        step(at) > 0.0
            && (step(at) < OVERLAP
                || ends_name[at]
                || at > top
                    && is_close
                    && step(at) < WIDEST_LEADING
                    && !is_text(above)
                    && !is_text(line))
    };
    let goes_on: Vec<bool> = (0..lines.len()).map(|at| at > 0 && goes_on(at)).collect();
    let mut runs: Vec<Vec<Vec<Word>>> = Vec::new();
    for ((line, goes_on), ends_name) in lines.into_iter().zip(goes_on).zip(ends_name) {
        match runs.last_mut().filter(|_| goes_on) {
            Some(run) if ends_name && run.len() == 1 => {
                run[0] = joined(vec![std::mem::take(&mut run[0]), line]);
            }
            Some(run) => run.push(line),
            None => runs.push(vec![line]),
        }
    }
    runs.into_iter()
        .flat_map(|run| if is_one_row(&run, width) { vec![joined(run)] } else { run })
        .collect()
}

/// Whether the line is only the surname that the whole name above it had no room for.
fn ends_name(lines: &[Vec<Word>], at: usize) -> bool {
    let [rest] = &lines[at][..] else { return false };
    let Some(name) = lines[at - 1].iter().find(|cell| (cell.left - rest.left).abs() < rest.size)
    else {
        return false;
    };
    let is_short = !rest.text.contains(' ') || lines[at - 1].len() > 1;
    if !is_short
        || rest.y <= name.y
        || !spelling::is_name_shaped(&rest.text)
        || evidence::opens_with_first_name(&rest.text)
    {
        return false;
    }
    let near = lines[at.saturating_sub(40)..lines.len().min(at + 40)].iter();
    let column = near.filter(|line| line.len() == lines[at - 1].len()).flatten();
    let column: Vec<&Word> = column
        .filter(|cell| overlap(cell, name) && evidence::opens_with_first_name(&cell.text))
        .collect();
    let widest = column.iter().map(|cell| cell.right).fold(name.right, f64::max);
    evidence::opens_with_first_name(&name.text)
        && name.text.contains(' ')
        && name.right + (rest.right - rest.left) > widest
        && !words::meaning(&rest.text).is_known()
        && most(&column, |cell| cell.text.contains(' '))
}

fn overlap(one: &Word, other: &Word) -> bool {
    one.left < other.right && other.left < one.right
}

fn is_one_row(run: &[Vec<Word>], width: usize) -> bool {
    let cells = || run.iter().flatten();
    let spans_cells = |cell: &Word| {
        run.iter().any(|line| line.iter().filter(|other| overlap(cell, other)).count() > 1)
    };
    (2..=MOST_LINES).contains(&run.len())
        && cells().count() <= MAX_COLUMNS
        && run.iter().filter(|line| line.len() == width).count() < 2
        && cells().any(|cell| !overlap(cell, &run[0][0]))
        && !cells().any(spans_cells)
}

fn joined(run: Vec<Vec<Word>>) -> Vec<Word> {
    let mut row: Vec<Word> = Vec::new();
    for part in run.into_iter().flatten() {
        match row.iter_mut().find(|cell| overlap(cell, &part)) {
            Some(cell) => {
                let is_hyphenated = cell
                    .text
                    .strip_suffix('-')
                    .is_some_and(|rest| rest.ends_with(char::is_alphabetic));
                cell.text.extend([if is_hyphenated { "" } else { "\n" }, &part.text]);
                (cell.left, cell.right) = (cell.left.min(part.left), cell.right.max(part.right));
                cell.last_y = part.y;
            }
            None => row.push(part),
        }
    }
    for cell in &mut row {
        // A line that could be another child or a remark keeps its break, for `cell_lines` to judge.
        let is_surname =
            |line: &str| spelling::is_name_shaped(line) && spelling::opening_weight(line) < 2;
        if cell.text.split_once('\n').is_some_and(|(_, rest)| is_surname(rest)) {
            cell.text = cell.text.replace('\n', " ");
        }
    }
    row.sort_by(|a, b| a.left.total_cmp(&b.left));
    row
}
