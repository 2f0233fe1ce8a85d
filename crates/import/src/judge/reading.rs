//! Reading each row of a table by the roles of its columns.

use legegrupper_class::spelling::{self, is_lower, tidy};

use crate::cell::categories::{self, Initials};
use crate::cell::characters::has_digit;
use crate::cell::contacts::Aside;
use crate::cell::wording::Wording;
use crate::cell::{details, names};
use crate::columns::roles::ColumnRole;
use crate::judge::ReadEntry;
use crate::layout::ListTable;
use crate::layout::headings::{ColumnHeading, ColumnTopic};
use crate::layout::line::TableLine;
use crate::lexicon::evidence;
use crate::lexicon::words::{self, Meaning, Tag};
use crate::read::grid::GridRow;
use crate::{Doubt, ImportChoices, ImportRole, ListRule};

/// A table with its roles settled.
pub(crate) struct Reading<'a> {
    pub(crate) table: &'a ListTable,
    choices: &'a ImportChoices,
    /// Those with preferred names come first.
    pub(crate) columns: Vec<(usize, ImportRole, &'a ColumnRole)>,
    categories: Vec<(usize, ColumnHeading, Initials)>,
    has_addresses: bool,
}

impl<'a> Reading<'a> {
    pub(crate) fn new(
        table: &'a ListTable,
        mut columns: Vec<(usize, ImportRole, &'a ColumnRole)>,
        choices: &'a ImportChoices,
    ) -> Self {
        columns.retain(|(.., column)| !column.is_empty);
        columns.sort_by_key(|(.., column)| !column.heading.meaning.is(Tag::Preferred));
        let mut reading =
            Self { table, choices, columns, categories: Vec::new(), has_addresses: false };
        let judge = |(column, heading): (usize, ColumnHeading)| {
            let says_gender = (heading.topic == ColumnTopic::Gender).then_some(heading.meaning);
            (
                column,
                heading,
                Initials::judge(table.body().map(|row| row.cell(column)), says_gender),
            )
        };
        reading.categories = reading.with_role(ImportRole::Category).map(judge).collect();
        let sample = table.sample();
        let addresses = sample.iter().filter(|row| {
            reading.with_role(ImportRole::Name).any(|(column, _)| {
                let mut aside = names::read(row.cell(column)).aside.split(' ');
                aside.any(|word| words::ends_as(word, Tag::Street))
                    || row.cells().skip(column + 1).take(2).any(details::is_town)
            })
        });
        reading.has_addresses = addresses.count() * 4 > sample.len();
        reading
    }

    /// The letters that may mean girl or boy and that the user has not explained.
    pub(crate) fn unclear_genders(&self) -> Vec<String> {
        let letters = self.categories.iter().flat_map(|(.., initials)| &initials.unclear);
        let shown = letters.map(|&letter| Initials::shown(letter));
        shown.filter(|letter| !self.choices.genders.contains_key(letter)).collect()
    }

    pub(crate) fn with_role(
        &self,
        role: ImportRole,
    ) -> impl Iterator<Item = (usize, ColumnHeading)> {
        let columns = self.columns.iter().filter(move |column| column.1 == role);
        columns.map(|&(index, _, column)| (index, column.heading))
    }

    pub(crate) fn with_topic(&self, topic: ColumnTopic) -> impl Iterator<Item = usize> {
        let columns = self.columns.iter().filter(move |column| column.2.heading.topic == topic);
        columns.map(|column| column.0)
    }

    pub(crate) fn filled<'r>(
        &self,
        row: &'r GridRow,
        role: ImportRole,
    ) -> impl Iterator<Item = &'r str> {
        let cells = self.with_role(role).map(|(column, _)| row.cell(column));
        cells.filter(|cell| cell.contains(char::is_alphanumeric))
    }

    pub(crate) fn entry(&self, line: &TableLine) -> ReadEntry {
        let row = &line.row;
        let parts =
            [ImportRole::FirstName, ImportRole::Name, ImportRole::Prefix, ImportRole::Surname];
        let cells: Vec<&str> =
            parts.iter().filter_map(|&role| self.filled(row, role).next()).collect();
        let written: Vec<_> =
            cells.iter().map(|cell| names::read_among(cell, self.has_addresses)).collect();
        let parts =
            written.iter().flat_map(|part| [names::uninverted(part.name), part.rest.to_owned()]);
        let name = tidy(&parts.collect::<Vec<_>>().join(" "));
        let remark = written.iter().map(|part| part.remark).find(|remark| !remark.is_empty());
        let remark = remark.unwrap_or_default();
        let first_name = match &written[..] {
            [first, ..] if self.filled(row, ImportRole::FirstName).next().is_some() => {
                Some(first.name)
            }
            [whole] => whole.name.rsplit_once(", ").map(|(_, first)| first),
            _ => None,
        };

        let category = self.category(row);
        // "Ida 20000001 (mor)" tells whose number it is.
        let is_of_number = words::meaning(remark).is(Tag::Guardian)
            && written
                .iter()
                .any(|part| has_digit(part.aside.split('(').next().unwrap_or_default()));
        let is_possible = names::is_possible(&name);
        let rule = (line.rule)
            .or_else(|| self.status(row))
            .or_else(|| said_of(&name, if is_of_number { "" } else { remark }, category.as_deref()))
            .or_else(|| self.said_beside(row))
            .or((!is_possible).then_some(ListRule::NoName));
        let said_gender = categories::gender(words::meaning(remark));
        let class: Vec<String> = self.filled(row, ImportRole::Class).filter_map(class_in).collect();
        let asides: Vec<&str> =
            written.iter().map(|part| part.aside).filter(|aside| !aside.is_empty()).collect();
        let is_understood = said_gender.is_some() || line.is_host;
        ReadEntry {
            row: row.number,
            first_name: first_name.filter(|first| name.starts_with(first)).map(str::to_owned),
            wording: Wording::of(&name),
            name: if is_possible { name } else { String::new() },
            category: category.or(said_gender.or(line.gender).map(str::to_owned)),
            class: if self.with_role(ImportRole::Class).next().is_none() {
                line.class.clone().unwrap_or_default()
            } else {
                class.join(" ")
            },
            aside: if is_understood { String::new() } else { asides.join(" ") },
            rule,
            doubt: hints_at_status(remark).then_some(Doubt::Status),
            ..ReadEntry::default()
        }
    }

    /// A status in a cell that has no heading: "Pia, teacher".
    fn said_beside(&self, row: &GridRow) -> Option<ListRule> {
        let mut cells = row
            .filled()
            .take(3)
            .filter(|_| self.table.header.is_none() && row.lone_cell().is_none());
        let status = cells.find(|cell| is_status_remark(cell) && !evidence::is_first_name(cell))?;
        Some(if words::meaning(status).is_adult() {
            ListRule::AdultByRemark
        } else {
            ListRule::HasLeft
        })
    }

    pub(crate) fn aside(&self, text: &str) -> Aside {
        Aside::read(text, self.has_addresses, self.table.languages.0)
    }

    fn category(&self, row: &GridRow) -> Option<String> {
        self.categories.iter().find_map(|(column, heading, initials)| {
            let cell = row.cell(*column);
            match categories::gender(heading.meaning).filter(|_| heading.topic == ColumnTopic::Tick)
            {
                Some(gender) => is_ticked(cell).then(|| gender.to_owned()),
                None => initials.read(cell, &self.choices.genders),
            }
        })
    }

    fn status(&self, row: &GridRow) -> Option<ListRule> {
        self.with_role(ImportRole::Status).find_map(|(column, heading)| {
            let cell = row.cell(column);
            match heading.topic {
                ColumnTopic::Other if !is_status_remark(cell) => None,
                ColumnTopic::Active if words::meaning(cell).is(Tag::No) => Some(ListRule::HasLeft),
                ColumnTopic::Left if is_ticked(cell) => Some(ListRule::HasLeft),
                ColumnTopic::Role if !cell.is_empty() && !words::mentions(cell).is(Tag::Child) => {
                    Some(rule_in(words::mentions(cell)).unwrap_or(ListRule::AdultByRole))
                }
                // A code means something only in the systems of one country.
                _ if has_digit(cell) => rule_in(words::meaning(cell))
                    .filter(|_| self.table.languages.confirm(words::meaning(cell))),
                _ => rule_in(words::mentions(cell)),
            }
        })
    }
}

fn is_ticked(cell: &str) -> bool {
    !matches!(cell, "" | "-") && !words::meaning(cell).is(Tag::No)
}

/// The cell without its school year, whose many digits would make it look private.
fn class_in(cell: &str) -> Option<String> {
    let words: Vec<&str> = cell.split(' ').filter(|word| !names::is_school_year(word)).collect();
    Some(words.join(" ")).filter(|class| !class.is_empty() && !names::is_private(class))
}

fn rule_in(meaning: Meaning) -> Option<ListRule> {
    let is_inactive = meaning.is(Tag::Inactive) || meaning.is(Tag::No) && meaning.is(Tag::Active);
    meaning.is_adult().then_some(ListRule::AdultByRole).or(is_inactive.then_some(ListRule::HasLeft))
}

/// What is said in passing: "Mrs Holm", "Teacher: Bo", "Bo (teacher)", "Bo, teacher", "Ida (left)".
fn said_of(name: &str, remark: &str, category: Option<&str>) -> Option<ListRule> {
    let (first_word, rest) = name.split_once(' ').unwrap_or((name, ""));
    // "Mor" is a name too, unless a name follows as after a label.
    let is_label = !rest.is_empty()
        && (words::meaning(first_word).is(Tag::Honorific)
            || words::spelt(first_word).is(Tag::Staff) && evidence::opens_with_first_name(rest))
        || words::spelt(name).is_adult()
            && (spelling::is_name_shaped(names::read(remark).name)
                || words::spelt(name).is(Tag::Plural) && !remark.is_empty());
    // "Lene (Ida's mother)" and "Lene (mother of Ida)" are adults; "Ida (mother Lene)" and
    // "Ida (lives with mother)" are not.
    let said: Vec<&str> = remark.split(' ').collect();
    let is_name = |word: &str| !is_lower(word) || is_lower(name);
    let ends_with_adult = match said[..] {
        [kind, last] if words::meaning(last).is(Tag::Staff) => {
            !words::meaning(kind).is(Tag::Guardian)
        }
        [only] => words::meaning(only).is_adult(),
        [.., owner, last] => {
            words::meaning(last).is_adult()
                && is_name(owner)
                && owner.ends_with(['s', 'x', 'z', '\'', '’'])
        }
        [] => false,
    };
    let leads_on = |role: Meaning, link: Meaning| {
        role.is(Tag::Guardian) && link.is(Tag::Of) || role.is(Tag::Staff) && link.is(Tag::Prose)
    };
    let says_adult = ends_with_adult
        || words::meaning(remark).is(Tag::Staff)
        || matches!(said[..], [role, link, ..] if leads_on(words::meaning(role), words::meaning(link)));
    let label = |text: &str| {
        Some(text).filter(|text| text.len() > 2).and_then(|text| rule_in(words::meaning(text)))
    };
    // "left 3 May" says no more than that the child has left, but "left handed" does.
    let is_date = |word: &&str| has_digit(word) || words::meaning(word).is(Tag::Month);
    let undated: Vec<&str> = said.iter().copied().take_while(|word| !is_date(word)).collect();
    let is_dated = said[undated.len()..].iter().all(is_date);
    is_label
        .then_some(ListRule::AdultByRole)
        .or(says_adult.then_some(ListRule::AdultByRemark))
        .or_else(|| label(&undated.join(" ")).filter(|&rule| rule == ListRule::HasLeft && is_dated))
        .or_else(|| label(category?))
}

/// A word for a leaver or for staff in a longer remark may be about anything, so it only raises a doubt.
fn hints_at_status(remark: &str) -> bool {
    let opening = remark.split(' ').next().unwrap_or_default();
    let ending = remark.rsplit(' ').next().unwrap_or_default();
    !has_digit(opening) && words::meaning(opening).is(Tag::Inactive)
        || words::meaning(ending).is(Tag::Staff)
}

/// Whether a remark says, and says no more than, that its row is not a pupil's.
pub(crate) fn is_status_remark(cell: &str) -> bool {
    !has_digit(cell) && words::meaning(cell).is_any(&[Tag::Staff, Tag::Inactive])
}
