//! Labels that hold for the rows below them.

use legegrupper_class::spelling;

use crate::characters::is_capitals;
use crate::grid::{GridRow, TOP_ROWS};
use crate::headings::ColumnHeading;
use crate::majority::most;
use crate::words::{self, Tag};
use crate::{categories, classes, groups};

pub(crate) enum ListSection {
    Gender(&'static str),
    Class(String),
    Group,
    Children,
    Adults,
    /// Says nothing that is known, and so ends the label above it.
    Other,
}

impl ListSection {
    pub(crate) fn read(cell: &str) -> Option<Self> {
        let label = cell.trim_matches(['*', '_', '#', '=', ':', ' ']);
        let has_colon = cell.trim_end_matches(['*', '_']).ends_with(':');
        if classes::is_label(label) || has_colon && classes::is_label(&label.replace(' ', "")) {
            return Some(Self::Class(label.to_owned()));
        }
        if label.len() > 80
            || !has_colon && spelling::is_first_name(spelling::without_remark(label))
        {
            return None;
        }
        let meaning = words::meaning(label);
        // Alone on a line, "Boy" is a Dutch first name.
        let is_label = meaning.is(Tag::Plural) || has_colon;
        let (opening, rest) = label.split_once(' ').unwrap_or((label, ""));
        // "Girls in 1A:" and "Girls 1A", but not "Girls 12".
        if words::meaning(opening).is(Tag::Plural)
            && (has_colon || rest.rsplit(' ').next().is_some_and(classes::is_label))
            && let Some(gender) = categories::gender(words::mentions(label))
        {
            return Some(Self::Gender(gender));
        }
        match categories::gender(meaning) {
            None if groups::is_label(label) => Some(Self::Group),
            Some(gender) => is_label.then_some(Self::Gender(gender)),
            None if meaning.is_adult() => is_label.then_some(Self::Adults),
            None if ColumnHeading::read(label).is_name() => Some(Self::Children),
            None if has_colon => match categories::gender(words::mentions(label)) {
                Some(gender) => Some(Self::Gender(gender)),
                None => Some(Self::Other),
            },
            None => None,
        }
    }
}

/// Whether more than its meaning shows that a bare word such as "Drenge" is a label: the list has
/// another such label, or the word differs in form from the rows round it.
pub(crate) fn plurals_are_labels(rows: &[GridRow]) -> bool {
    let is_plural =
        |cell: &&str| words::mentions(cell).is(Tag::Plural) && ListSection::read(cell).is_some();
    let rows = &rows[..rows.len().min(20 * TOP_ROWS)];
    let mut plurals = rows.iter().filter_map(GridRow::lone_cell).filter(is_plural);
    let Some(first) = plurals.next() else { return false };
    let is_alike = |cell: &str| {
        spelling::is_name_shaped(cell)
            && !cell.contains(' ')
            && is_capitals(cell) == is_capitals(first)
    };
    plurals.next().is_some() || !most(rows, |row| row.lone_cell().is_some_and(is_alike))
}

/// Which rows are months that head the names below them. August and May are children too, so
/// they are headings only among months that are not, and only where the calendar has them.
pub(crate) fn month_headings(rows: &[GridRow]) -> Vec<bool> {
    let month = |row: &GridRow| {
        row.lone_cell().and_then(|cell| spelling::month_number(cell.trim_end_matches(':')))
    };
    let is_plain =
        |row: &GridRow| !spelling::is_first_name(row.first()) || row.first().ends_with(':');
    let follows_gap = |at: usize| at > 0 && rows[at].number > rows[at - 1].number + 1;
    let months: Vec<(usize, u8)> =
        (0..rows.len()).filter_map(|at| Some((at, month(&rows[at])?))).take(100).collect();
    let sure: Vec<(usize, u8)> =
        months.iter().copied().filter(|&(at, _)| is_plain(&rows[at])).collect();
    let mut headings = vec![false; rows.len()];
    if sure.is_empty() || months.len() < 2 {
        return headings;
    }
    let stand_apart = sure.iter().all(|&(at, _)| at == 0 || follows_gap(at))
        && sure.iter().any(|&(at, _)| at > 0);
    let have_colons = sure.iter().all(|&(at, _)| rows[at].first().ends_with(':'));
    let in_capitals = sure.iter().all(|&(at, _)| is_capitals(rows[at].first()));
    let mut above: Option<u8> = None;
    for &(at, month) in &months {
        let below = sure.iter().find(|&&(next, _)| next > at).or(sure.first()).map(|sure| sure.1);
        let ahead = |to: Option<u8>| above.zip(to).map(|(from, to)| (to + 11 - from) % 12);
        let is_in_order = above.map_or(at < 3, |_| ahead(Some(month)) < ahead(below));
        headings[at] = sure.contains(&(at, month))
            || !have_colons
                && at + 1 < rows.len()
                && in_capitals == is_capitals(rows[at].first())
                && if stand_apart { at == 0 || follows_gap(at) } else { is_in_order };
        above = if headings[at] { Some(month) } else { above };
    }
    headings
}
