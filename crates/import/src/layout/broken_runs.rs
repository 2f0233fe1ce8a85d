//! A run of names that goes on in the next row, as in a wrapped paragraph or an afterthought.

use legegrupper_class::spelling::is_name_shaped;

use super::run::Run;
use crate::cell::{names, splitting};
use crate::lexicon::evidence;
use crate::lexicon::words::{self, Tag};
use crate::majority::most;
use crate::read::grid::GridRow;

/// Far more than the names of a class.
const MOST_CELLS: usize = 200;

/// The rows, with those of one run made into one.
pub(super) fn join(rows: Vec<GridRow>) -> Vec<GridRow> {
    let mut joined: Vec<GridRow> = Vec::new();
    let mut follows = None;
    for row in rows {
        let is_next = follows.replace(row.number + 1) == Some(row.number);
        let above = joined.last_mut().filter(|above| is_next && above.width() < MOST_CELLS);
        match above.filter(|above| goes_on(above, &row)) {
            Some(above) => {
                let mut cells: Vec<String> = above.filled().map(str::to_owned).collect();
                let seam = format!("{} {}", cells.pop().unwrap_or_default(), row.first());
                cells.push(seam);
                cells.extend(row.filled().skip(1).map(str::to_owned));
                *above = GridRow::new(above.number, cells);
            }
            None => joined.push(row),
        }
    }
    joined
}

/// The row starts with "and", or with a lone surname among whole names.
fn goes_on(above: &GridRow, row: &GridRow) -> bool {
    let run = Run::read(above, true);
    let listed = run.items().concat();
    let [others @ .., last] = &listed[..] else { return false };
    if others.len() < 2 || run.has_details() {
        return false;
    }
    let opening = row.first().split(' ').next().unwrap_or_default();
    if words::spelt(opening).is(Tag::And) && opening.starts_with(char::is_lowercase) {
        return true;
    }
    let is_one_word = |name: &str| is_name_shaped(name) && !name.contains(' ');
    let ends_name =
        |rest: &String| is_one_word(rest) && (is_one_word(last) || !evidence::is_first_name(rest));
    is_name_shaped(last)
        && above.filled().last().is_some_and(|cell| cell.ends_with(last))
        && most(others, |name| names::read(name).name.contains(' '))
        && splitting::parts(row.first()).first().is_some_and(ends_name)
        && (row.lone_cell().is_none() || is_one_word(last))
}
