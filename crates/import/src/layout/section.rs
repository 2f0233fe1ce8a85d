//! Labels that hold for the rows below them.

use legegrupper_class::spelling;

use crate::cell::characters::{digits, has_digit, is_capitals};
use crate::cell::wording::Wording;
use crate::cell::{categories, classes, names};
use crate::layout::headings::ColumnHeading;
use crate::lexicon::words::{self, Tag};
use crate::read::grid::GridRow;

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum ListSection {
    Gender(&'static str),
    Class(String),
    Group(String),
    /// A host and any guests. They are a group of their own, unless a label has opened one for them.
    Visit,
    /// A round, a month or a date.
    Time(String),
    Children,
    Adults,
    /// Says nothing that is known, and so ends the label above it.
    Other,
}

impl ListSection {
    /// What the text says if it is a label. One that could be a name needs its colon.
    pub(crate) fn read(cell: &str) -> Option<Self> {
        let has_colon = cell.trim_end_matches(['*', '_']).ends_with(':');
        let is_ornament = |c: char| !c.is_alphanumeric() && !"()".contains(c);
        let label = cell.trim_matches(is_ornament);
        let written = names::read(label);
        let bare = written.name;
        if is_group_label(label) {
            return Some(Self::Group(label.to_owned()));
        } else if classes::is_label(label)
            || has_colon && classes::is_label(&label.replace(' ', ""))
        {
            return Some(Self::Class(label.to_owned()));
        }
        let meaning = words::meaning(bare);
        let mentioned = words::mentions(label);
        if label.len() > 80 || !has_colon && spelling::is_first_name(bare) {
            return None;
        } else if mentioned.is(Tag::Round)
            && (has_digit(label) || has_colon)
            && Wording::of(bare) != Wording::Name
        {
            return Some(Self::Time(label.to_owned()));
        }
        // "Girls in 1A", "The girls" and "Girls (12)", but not "Girls 12" or "Hans Jongen".
        let is_worded = Wording::of(bare) >= Wording::Title && !label.ends_with(['.', '!', '?']);
        let has_class = label.rsplit(' ').next().is_some_and(classes::is_label);
        let is_plural = meaning.is(Tag::Plural) && !label.contains(':')
            || words::meaning(written.remark).is(Tag::Plural)
                && Wording::of(bare) >= Wording::Word
                && !label.contains(':')
                && Wording::of(bare) != Wording::NameAndWords
            || mentioned.is(Tag::Plural) && (is_worded && digits(label) == 0 || has_class);
        if let Some(gender) = categories::gender(mentioned) {
            return (is_plural || has_colon).then_some(Self::Gender(gender));
        } else if meaning.is_adult()
            || mentioned.is(Tag::Staff)
                && !mentioned.is(Tag::Child)
                && !label.contains([':', ','])
                && label.split(' ').count() < 5
                && is_worded
        {
            return (is_plural || has_colon).then_some(Self::Adults);
        } else if ColumnHeading::read(label).is_name() && !label.contains(':') {
            return Some(Self::Children);
        }
        (has_colon && Wording::of(bare) != Wording::Name).then_some(Self::Other)
    }
}

/// "Gruppe 1", "Gr. 2", "Team B", "3. gruppe", "Red group" or "Legegruppe Ugle".
pub(crate) fn is_group_label(text: &str) -> bool {
    let text = text.split('(').next().unwrap_or(text).trim_matches([' ', ':', '*', '#']);
    let is_group = |word: &str| words::meaning(word).is(Tag::Group);
    let is_mark = |word: &str| {
        let word = word.trim_matches(['.', '#']);
        (1..=2).contains(&word.len()) && (has_digit(word) || word.len() == 1)
            || words::meaning(word).is(Tag::Colour)
    };
    // "Team Lee" may be a group, but "Hold fast" and "House Rules" are not.
    let is_named = |word: &str, name: &str| {
        spelling::key(word).contains("up") && spelling::is_name_shaped(name) && !is_group(name)
    };
    let stem = text.trim_end_matches(char::is_numeric);
    match text.rsplit_once(' ') {
        _ if text.len() > 40 => false,
        Some((start, last)) if is_group(start) => is_mark(last) || is_named(start, last),
        Some((start, last)) if is_group(last) => is_mark(start) || is_named(last, start),
        Some((start, last)) => {
            is_mark(last)
                && start.split_once(' ').is_some_and(|(group, number)| {
                    is_group(group) && words::meaning(number).is(Tag::Number)
                })
        }
        None => stem.len() < text.len() && is_group(stem),
    }
}

/// Whether the text names a round, a month or a date.
pub(crate) fn is_time(text: &str) -> bool {
    words::mentions(text).is_any(&[Tag::Round, Tag::Month, Tag::Counter]) || digits(text) >= 3
}

/// Which rows are months that head the names below them. August and May are children too, so
/// they are headings only among months that are not, and only where the calendar has them.
pub(crate) fn month_headings(rows: &[GridRow]) -> Vec<bool> {
    let month = |row: &GridRow| {
        row.lone_cell().and_then(|cell| spelling::month_number(cell.trim_end_matches(':')))
    };
    let is_plain =
        |row: &GridRow| !spelling::is_first_name(row.first()) || row.first().ends_with(':');
    let follows_gap = |at: usize| at > 0 && rows[at].is_apart_from(&rows[at - 1]);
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
