//! What a column's heading says, and which row holds the headings.

use crate::grid::{Row, TOP_ROWS};
use crate::words::{self, Meaning, Tag};
use crate::{MAX_COLUMNS, names};

/// What a heading announces.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Topic {
    Name,
    FirstName,
    Prefix,
    Surname,
    Gender,
    /// Ticked for girls, or for boys.
    Tick,
    Category,
    Group,
    Class,
    Level,
    Track,
    Status,
    /// Pupil, teacher or guardian.
    Role,
    Active,
    Left,
    /// A number or a birth date that tells namesakes apart.
    Identity,
    Guardian,
    Relation,
    Other,
    #[default]
    Unknown,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Heading {
    pub(crate) topic: Topic,
    pub(crate) meaning: Meaning,
}

impl Heading {
    pub(crate) fn read(text: &str) -> Self {
        let letters: Vec<&str> = text.split('/').map(str::trim).take(4).collect();
        if letters.len() > 1 && letters.iter().all(|l| l.len() == 1 && !names::has_digit(l)) {
            return Self { topic: Topic::Gender, meaning: Meaning::default() };
        }
        let Some(meaning) = words::compound(text) else {
            return Self::read_in_part(text);
        };
        // Brackets are passed over, except in "Name (first)".
        let bracketed = topic(words::meaning(text.split_once('(').unwrap_or_default().1));
        let topic = match topic(meaning) {
            Topic::Name if matches!(bracketed, Topic::FirstName | Topic::Surname) => bracketed,
            // "Child 1" is a child, and "Class 1A" a class.
            Topic::Guardian => Topic::Guardian,
            _ if names::has_digit(text.split('(').next().unwrap_or(text)) => Topic::Unknown,
            topic => topic,
        };
        Self { topic, meaning }
    }

    /// A heading with unknown words in it, such as a form's "What is your child's name?".
    fn read_in_part(text: &str) -> Self {
        let meaning = words::mentions(text);
        let topic = match topic(meaning) {
            topic @ (Topic::Guardian | Topic::Other | Topic::Gender) => topic,
            topic @ (Topic::Name | Topic::FirstName | Topic::Surname)
                if meaning.is(Tag::Child)
                    && meaning.is_any(&[Tag::Name, Tag::First, Tag::Last]) =>
            {
                topic
            }
            Topic::Class if text.ends_with('?') => Topic::Class,
            _ => Topic::Unknown,
        };
        Self { topic, meaning }
    }

    pub(crate) fn is_name(self) -> bool {
        matches!(self.topic, Topic::Name | Topic::FirstName | Topic::Surname)
    }
}

/// The first rule that fits wins, so "Parent's first name" and "Class name" name no child.
fn topic(meaning: Meaning) -> Topic {
    let is = |tag| meaning.is(tag);
    let is_class = meaning.is_any(&[Tag::Class, Tag::Level, Tag::Group]);
    match () {
        () if is(Tag::Relation) => Topic::Relation,
        () if is(Tag::Guardian) => Topic::Guardian,
        () if is(Tag::Staff) || is(Tag::Other) || (is_class && is(Tag::Id)) => Topic::Other,
        () if is(Tag::Id) || is(Tag::Born) || (is(Tag::Number) && is(Tag::Child)) => {
            Topic::Identity
        }
        () if is(Tag::Number) => Topic::Other,
        () if is(Tag::Gender) || (is(Tag::Girl) && is(Tag::Boy)) => Topic::Gender,
        () if is(Tag::Girl) || is(Tag::Boy) => Topic::Tick,
        () if is(Tag::Status) => Topic::Status,
        () if is(Tag::Active) => Topic::Active,
        () if is(Tag::Left) => Topic::Left,
        () if is(Tag::Level) => Topic::Level,
        () if is(Tag::Track) => Topic::Track,
        () if is(Tag::Class) => Topic::Class,
        () if is(Tag::Group) => Topic::Group,
        () if is(Tag::Category) => Topic::Category,
        () if is(Tag::Prefix) => Topic::Prefix,
        () if is(Tag::First) && is(Tag::Last) => Topic::Name,
        // "Nom Prénom".
        () if is(Tag::First) && is(Tag::Name) && !is(Tag::Child) => Topic::Name,
        () if is(Tag::Last) => Topic::Surname,
        () if is(Tag::First) => Topic::FirstName,
        () if is(Tag::Name) || is(Tag::Child) => Topic::Name,
        () => Topic::Unknown,
    }
}

/// The row's headings, apart from those that are as likely to be values: "girl", "mother".
fn telling(row: &Row) -> impl Iterator<Item = Heading> {
    let is_heading = |text: &&str| !text.ends_with(':') || !words::meaning(text).is_adult();
    let headings = row.filled().take(MAX_COLUMNS).filter(is_heading);
    headings.filter(|text| words::compound(text).is_some()).map(Heading::read).filter(|heading| {
        !matches!(heading.topic, Topic::Unknown | Topic::Tick | Topic::Active | Topic::Left)
            && !heading.meaning.is_adult()
    })
}

pub(crate) fn count(row: &Row) -> usize {
    telling(row).count()
}

/// The index of the row of headings.
pub(crate) fn find(rows: &[Row]) -> Option<usize> {
    let mut best = None;
    let mut is_first_full_row = true;
    for (index, row) in rows.iter().enumerate().take(TOP_ROWS) {
        if row.lone_cell().is_some() {
            continue;
        }
        let found: Vec<Heading> = telling(row).collect();
        let numbers = row.filled().filter(|cell| cell.starts_with(char::is_numeric)).count();
        let says_name = found.iter().any(|heading| {
            heading.is_name() && heading.meaning.is_any(&[Tag::Name, Tag::First, Tag::Last])
        });
        let is_enough = match found[..] {
            [] => false,
            [only] => is_first_full_row && (only.is_name() || only.topic == Topic::Gender),
            _ => true,
        };
        let score = found.len() + usize::from(says_name);
        if is_enough
            && (says_name || found.len() > numbers)
            && !recurs(row, &rows[index + 1..])
            && best.is_none_or(|(_, best)| score > best)
        {
            best = Some((index, score));
        }
        // Later rows of headings belong to further tables.
        if says_name && best.is_some_and(|(best, _)| best == index) {
            break;
        }
        is_first_full_row &= names::is_text(row.first());
    }
    best.map(|(index, _)| index)
}

/// A word such as "pupil" that goes on down its column is a value.
fn recurs(row: &Row, below: &[Row]) -> bool {
    row.cells().take(MAX_COLUMNS).enumerate().any(|(column, cell)| {
        let is_again = |next: &Row| next.cell(column) == cell && !next.cells().eq(row.cells());
        words::meaning(cell).is(Tag::Child) && below.iter().take(4).any(is_again)
    })
}
