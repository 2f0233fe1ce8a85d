//! From words at places to rows and columns.

use super::word::Word;
use super::wrapping;
use crate::read::grid::CellGrid;
use crate::{MAX_COLUMNS, ReadError};

/// Gaps as shares of the font's size: wider than kerning, and wider than a stretched space.
const SPACE: f64 = 0.13;
const GUTTER: f64 = 0.7;

pub(super) fn grid(pages: Vec<Vec<Word>>) -> Result<CellGrid, ReadError> {
    let lines: Vec<Vec<Word>> = wrapping::rows(pages.into_iter().flat_map(lines).collect());
    let columns = columns(&lines);
    let mut steps: Vec<f64> = lines.windows(2).map(|pair| pair[1][0].y - pair[0][0].y).collect();
    steps.sort_by(f64::total_cmp);
    let usual_step = steps.get(steps.len() / 2).copied().unwrap_or_default();
    let mut grid = CellGrid::default();
    let mut number = 0;
    let mut above = f64::INFINITY;
    for line in lines {
        let top = line.iter().map(|cell| cell.y).fold(f64::INFINITY, f64::min);
        let bottom = line.iter().map(|cell| cell.last_y).fold(top, f64::max);
        if top - std::mem::replace(&mut above, bottom) > 1.6 * usual_step {
            number += 1;
        }
        let mut cells = Vec::new();
        for cell in &line {
            let overlap = |&(left, right): &(f64, f64)| right.min(cell.right) - left.max(cell.left);
            let nearest = (0..columns.len())
                .max_by(|&a, &b| overlap(&columns[a]).total_cmp(&overlap(&columns[b])));
            cells.resize(cells.len().max(nearest.unwrap_or(0)), String::new());
            cells.push(cell.text.clone());
        }
        number += 1;
        grid.push_cells(number, &cells)?;
    }
    Ok(grid)
}

/// A page's lines from the top, each with its cells from the left. None is empty.
fn lines(mut words: Vec<Word>) -> Vec<Vec<Word>> {
    words.sort_by(|a, b| a.y.total_cmp(&b.y));
    let mut lines: Vec<Vec<Word>> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| word.y - line[0].y < 0.4 * line[0].size) {
            Some(line) => line.push(word),
            None => lines.push(vec![word]),
        }
    }
    lines.into_iter().map(cells).collect()
}

fn cells(mut words: Vec<Word>) -> Vec<Word> {
    words.sort_by(|a, b| a.left.total_cmp(&b.left));
    let mut cells: Vec<Word> = Vec::new();
    for word in words {
        match cells.last_mut().filter(|cell| word.left - cell.right < GUTTER * word.size) {
            Some(cell) => {
                if word.left - cell.right > SPACE * word.size {
                    cell.text.push(' ');
                }
                cell.text.push_str(&word.text);
                cell.right = word.right;
            }
            None => cells.push(word),
        }
    }
    cells.truncate(MAX_COLUMNS);
    cells
}

/// How far each column reaches in the fullest lines, so that others can leave some empty.
fn columns(lines: &[Vec<Word>]) -> Vec<(f64, f64)> {
    let count = lines.iter().map(Vec::len).max().unwrap_or(0);
    let mut columns = vec![(f64::INFINITY, f64::NEG_INFINITY); count];
    for line in lines.iter().filter(|line| line.len() == count) {
        for ((left, right), cell) in columns.iter_mut().zip(line) {
            (*left, *right) = (left.min(cell.left), right.max(cell.right));
        }
    }
    columns
}
