//! What a column's heading says, and which row holds the headings.

use legegrupper_class::spelling;

use crate::MAX_COLUMNS;
use crate::cell::characters::has_digit;
use crate::cell::{categories, names, wording};
use crate::lexicon::words::{self, Meaning, Tag};
use crate::read::grid::{GridRow, TOP_ROWS};

/// What a heading announces.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum ColumnTopic {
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
    /// Lists those whom the child has been in a group with.
    Mates,
    Other,
    #[default]
    Unknown,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct ColumnHeading {
    pub(crate) topic: ColumnTopic,
    pub(crate) meaning: Meaning,
}

impl ColumnHeading {
    pub(crate) fn read(text: &str) -> Self {
        let letters: Vec<&str> = text.split('/').map(str::trim).take(4).collect();
        if letters.len() > 1 && letters.iter().all(|l| l.len() == 1 && !has_digit(l)) {
            return Self { topic: ColumnTopic::Gender, meaning: Meaning::default() };
        }
        let mentioned = words::phrases(text);
        if mentioned.is(Tag::Been) && mentioned.is(Tag::With) {
            return Self { topic: ColumnTopic::Mates, meaning: mentioned };
        }
        let Some(meaning) = words::compound(text) else {
            return Self::read_in_part(text, mentioned);
        };
        // Brackets are passed over, except in "Name (first)".
        let bracketed = topic(words::meaning(text.split_once('(').unwrap_or_default().1));
        let topic = match topic(meaning) {
            ColumnTopic::Name
                if matches!(bracketed, ColumnTopic::FirstName | ColumnTopic::Surname) =>
            {
                bracketed
            }
            // "Mån" is no man.
            ColumnTopic::Tick if !text.is_ascii() && !words::spelt(text).is_known() => {
                ColumnTopic::Unknown
            }
            // "Child 1" is a child, and "Class 1A" a class.
            ColumnTopic::Guardian => ColumnTopic::Guardian,
            _ if has_digit(text.split('(').next().unwrap_or(text)) => ColumnTopic::Unknown,
            topic => topic,
        };
        Self { topic, meaning }
    }

    /// A heading with unknown words in it, such as a form's "What is your child's name?".
    fn read_in_part(text: &str, meaning: Meaning) -> Self {
        let says_name = meaning.is_any(&[Tag::Name, Tag::First, Tag::Last]);
        let topic = match topic(meaning) {
            topic @ (ColumnTopic::Guardian | ColumnTopic::Other | ColumnTopic::Gender) => topic,
            ColumnTopic::Name | ColumnTopic::FirstName | ColumnTopic::Surname
                if says_name && meaning.is(Tag::Own) && !meaning.is(Tag::Child) =>
            {
                ColumnTopic::Guardian
            }
            topic @ (ColumnTopic::Name | ColumnTopic::FirstName | ColumnTopic::Surname)
                if says_name && (meaning.is(Tag::Child) || text.ends_with('?')) =>
            {
                topic
            }
            ColumnTopic::Class if text.ends_with('?') => ColumnTopic::Class,
            _ => ColumnTopic::Unknown,
        };
        Self { topic, meaning }
    }

    pub(crate) fn is_name(self) -> bool {
        matches!(self.topic, ColumnTopic::Name | ColumnTopic::FirstName | ColumnTopic::Surname)
    }

    /// "Your name".
    pub(crate) fn is_own_name(self) -> bool {
        self.topic == ColumnTopic::Guardian && !self.meaning.is(Tag::Guardian)
    }

    /// Whether the column names a parent or a way to reach one.
    pub(crate) fn is_contact(self) -> bool {
        let is = |tag| self.meaning.is(tag);
        let is_guardians = self.topic == ColumnTopic::Guardian
            && !self.meaning.is_any(&[Tag::Other, Tag::Status, Tag::Gender, Tag::Title]);
        (is(Tag::Contact) || is_guardians)
            && !self.meaning.is_any(&[Tag::Id, Tag::Born, Tag::Staff])
    }

    /// Whether the cell is of a kind that could stand under this heading.
    pub(crate) fn fits(self, cell: &str) -> bool {
        let is_gender = categories::gender(words::meaning(cell)).is_some() || cell.len() == 1;
        let has_name = spelling::is_name_shaped(names::read(cell).name);
        let is_reachable = has_digit(cell) || cell.contains('@');
        match self.topic {
            _ if self.is_name() => {
                has_name && (!is_gender || cell.len() <= 3 || spelling::is_first_name(cell))
            }
            ColumnTopic::Gender => is_gender,
            ColumnTopic::Identity | ColumnTopic::Class | ColumnTopic::Level => has_digit(cell),
            _ if self.meaning.is_any(&[Tag::Contact, Tag::Number]) => is_reachable,
            ColumnTopic::Guardian => cell.starts_with(char::is_alphabetic) && !cell.contains('@'),
            _ => true,
        }
    }
}

/// The first rule that fits wins, so "Parent's first name" and "Class name" name no child.
fn topic(meaning: Meaning) -> ColumnTopic {
    let is = |tag| meaning.is(tag);
    let is_class = meaning.is_any(&[Tag::Class, Tag::Level, Tag::Group]);
    match () {
        () if is(Tag::Relation) => ColumnTopic::Relation,
        () if is(Tag::Guardian) => ColumnTopic::Guardian,
        () if is(Tag::Staff) || is(Tag::Other) || (is_class && is(Tag::Id)) => ColumnTopic::Other,
        () if is(Tag::Id) || is(Tag::Born) || (is(Tag::Number) && is(Tag::Child)) => {
            ColumnTopic::Identity
        }
        () if is(Tag::Number) => ColumnTopic::Other,
        () if is(Tag::Gender) || (is(Tag::Girl) && is(Tag::Boy)) => ColumnTopic::Gender,
        () if is(Tag::Girl) || is(Tag::Boy) => ColumnTopic::Tick,
        () if is(Tag::Status) => ColumnTopic::Status,
        () if is(Tag::Active) => ColumnTopic::Active,
        () if is(Tag::Left) => ColumnTopic::Left,
        () if is(Tag::Level) => ColumnTopic::Level,
        () if is(Tag::Track) => ColumnTopic::Track,
        () if is(Tag::Class) => ColumnTopic::Class,
        () if is(Tag::Group) => ColumnTopic::Group,
        () if is(Tag::Category) => ColumnTopic::Category,
        () if is(Tag::Prefix) => ColumnTopic::Prefix,
        () if is(Tag::First) && is(Tag::Last) => ColumnTopic::Name,
        // "Nom Prénom".
        () if is(Tag::First) && is(Tag::Name) && !is(Tag::Child) => ColumnTopic::Name,
        () if is(Tag::Last) => ColumnTopic::Surname,
        () if is(Tag::First) => ColumnTopic::FirstName,
        () if is(Tag::Name) || is(Tag::Child) => ColumnTopic::Name,
        () => ColumnTopic::Unknown,
    }
}

/// The row's headings, apart from those that are as likely to be values: "girl", "mother".
fn sure_headings(row: &GridRow) -> impl Iterator<Item = ColumnHeading> {
    let is_heading = |text: &&str| !text.ends_with(':') || !words::meaning(text).is_adult();
    let headings = row.filled().take(MAX_COLUMNS).filter(is_heading);
    headings.filter(|text| !spelling::is_first_name(text)).filter_map(|text| {
        let heading = ColumnHeading::read(text);
        let is_question = heading.is_name() && !text.contains(':')
            || heading.is_own_name()
            || heading.topic == ColumnTopic::Mates
            || text.ends_with('?');
        let tells = !matches!(
            heading.topic,
            ColumnTopic::Unknown | ColumnTopic::Tick | ColumnTopic::Active | ColumnTopic::Left
        );
        (tells && !heading.meaning.is_adult() && (is_question || words::compound(text).is_some()))
            .then_some(heading)
    })
}

pub(crate) fn has_name(row: &GridRow) -> bool {
    row.filled().take(MAX_COLUMNS).any(|cell| ColumnHeading::read(cell).is_name())
}

pub(crate) fn count(row: &GridRow) -> usize {
    sure_headings(row).count()
}

/// The index of the row of headings.
pub(crate) fn find(rows: &[GridRow]) -> Option<usize> {
    let mut best = None;
    let mut is_first_full_row = true;
    for (index, row) in rows.iter().enumerate().take(TOP_ROWS) {
        if row.lone_cell().is_some() {
            continue;
        }
        let found: Vec<ColumnHeading> = sure_headings(row).collect();
        let numbers = row.filled().filter(|cell| cell.starts_with(char::is_numeric)).count();
        let says_name = found.iter().any(|heading| {
            heading.is_name() && heading.meaning.is_any(&[Tag::Name, Tag::First, Tag::Last])
        });
        let is_enough = match found[..] {
            [] => false,
            // "Pupils:" before a name is a label.
            [_] if row.filled().filter(|cell| cell.ends_with(':')).count() == 1
                && row.first().ends_with(':') =>
            {
                false
            }
            [only] => {
                is_first_full_row
                    && (only.is_name() || only.is_own_name() || only.topic == ColumnTopic::Gender)
            }
            _ => true,
        };
        let score = found.len() + usize::from(says_name);
        // Among a row of names, one or two are bound to be words somewhere.
        let known_names = row.filled().take(MAX_COLUMNS).filter(|cell| {
            spelling::opens_with_first_name(cell) && words::compound(cell).is_none()
        });
        let heads_nothing = index + 1 == rows.len() && found.len() * 2 < row.filled().count();
        if is_enough
            && (says_name || !heads_nothing)
            && (says_name || known_names.count() == 0)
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
        is_first_full_row &= wording::is_text(row.first());
    }
    best.map(|(index, _)| index)
}

/// A word such as "pupil" that goes on down its column is a value.
fn recurs(row: &GridRow, below: &[GridRow]) -> bool {
    row.cells().take(MAX_COLUMNS).enumerate().any(|(column, cell)| {
        let is_again = |next: &GridRow| next.cell(column) == cell && !next.cells().eq(row.cells());
        words::meaning(cell).is(Tag::Child) && below.iter().take(4).any(is_again)
    })
}
