//! Reading each row of a table by the roles of its columns.

use std::collections::{HashMap, HashSet};

use crate::categories::{self, Initials};
use crate::grid::{Row, most};
use crate::headings::{Heading, Topic};
use crate::table::{Line, Table};
use crate::words::{self, Meaning, Tag};
use crate::{Choices, Reason, Role, classes, names, profile};

/// What one row gave.
pub(crate) struct Entry {
    pub(crate) row: usize,
    pub(crate) name: Option<String>,
    pub(crate) category: Option<String>,
    pub(crate) class: String,
    pub(crate) reason: Option<Reason>,
}

/// A table with its roles settled.
pub(crate) struct Reading<'a> {
    table: &'a Table,
    choices: &'a Choices,
    /// Those with preferred names come first.
    columns: Vec<(usize, Role, Heading)>,
    categories: Vec<(usize, Heading, Initials)>,
}

impl<'a> Reading<'a> {
    pub(crate) fn new(
        table: &'a Table,
        mut columns: Vec<(usize, Role, Heading)>,
        choices: &'a Choices,
    ) -> Self {
        columns.retain(|(_, role, heading)| {
            *role != Role::Ignored
                || matches!(heading.topic, Topic::Identity | Topic::Guardian | Topic::Relation)
        });
        columns.sort_by_key(|(.., heading)| !heading.meaning.is(Tag::Preferred));
        let mut reading = Self { table, choices, columns, categories: Vec::new() };
        let judge = |(column, heading): (usize, Heading)| {
            let says_gender = (heading.topic == Topic::Gender).then_some(heading.meaning);
            (
                column,
                heading,
                Initials::judge(table.body().map(|row| row.cell(column)), says_gender),
            )
        };
        reading.categories = reading.with_role(Role::Category).map(judge).collect();
        reading
    }

    /// The letters that may mean girl or boy and that the user has not explained.
    pub(crate) fn unclear_genders(&self) -> Vec<String> {
        let letters = self.categories.iter().flat_map(|(.., initials)| &initials.unclear);
        let shown = letters.map(|&letter| Initials::shown(letter));
        shown.filter(|letter| !self.choices.genders.contains_key(letter)).collect()
    }

    /// An entry for each of the table's lines.
    pub(crate) fn entries(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> =
            self.table.lines.iter().map(|line| self.entry(line)).collect();
        judge_names_together(&mut entries, &self.table.lines);
        if self.with_role(Role::Surname).next().is_none() {
            put_capitals_last(&mut entries);
        }
        fill_classes_down(&mut entries);
        self.mark_repeats(&mut entries);
        entries
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = (usize, Heading)> {
        let columns = self.columns.iter().filter(move |column| column.1 == role);
        columns.map(|&(column, _, heading)| (column, heading))
    }

    fn with_topic(&self, topic: Topic) -> impl Iterator<Item = usize> {
        self.columns.iter().filter(move |column| column.2.topic == topic).map(|column| column.0)
    }

    fn filled<'r>(&self, row: &'r Row, role: Role) -> impl Iterator<Item = &'r str> {
        let cells = self.with_role(role).map(|(column, _)| row.cell(column));
        cells.filter(|cell| cell.contains(char::is_alphanumeric))
    }

    fn entry(&self, line: &Line) -> Entry {
        let row = &line.row;
        let parts = [Role::FirstName, Role::Name, Role::Prefix, Role::Surname];
        let cells: Vec<&str> =
            parts.iter().filter_map(|&role| self.filled(row, role).next()).collect();
        let written: Vec<_> = cells.iter().map(|cell| names::read(cell)).collect();
        let parts: Vec<String> = written.iter().map(|part| names::uninverted(part.name)).collect();
        let name = crate::tidy(&parts.join(" "));
        let remark = written.iter().map(|part| part.remark).find(|remark| !remark.is_empty());
        let remark = remark.unwrap_or_default();

        let category = self.category(row);
        let has_gender = matches!(category.as_deref(), Some("girl" | "boy"));
        // A surname such as Register is no title, so the name is judged whole.
        let is_text = match cells[..] {
            [only] => names::is_text(only) || words::meaning(&name).is(Tag::Title),
            [first, ..] => names::is_text(first) || words::meaning(&name).is(Tag::Title),
            [] => false,
        };
        let is_possible = names::is_possible(&name) && line.reason != Some(Reason::NoName);
        let reason = (line.reason)
            .or_else(|| self.status(row))
            .or_else(|| said_of(&name, remark, category.as_deref()))
            .or((is_text && !has_gender).then_some(Reason::Text))
            .or_else(|| {
                let is_text = row.lone_cell().is_some() || names::is_text(row.first());
                (!is_possible).then_some(if is_text { Reason::Text } else { Reason::NoName })
            });
        let gender = line.gender.or(categories::gender(words::meaning(remark)));
        let class: Vec<String> = self.filled(row, Role::Class).filter_map(class_in).collect();
        Entry {
            row: row.number,
            name: is_possible.then_some(name),
            category: category.or(gender.map(str::to_owned)),
            class: if class.is_empty() {
                line.class.clone().unwrap_or_default()
            } else {
                class.join(" ")
            },
            reason,
        }
    }

    fn category(&self, row: &Row) -> Option<String> {
        self.categories.iter().find_map(|(column, heading, initials)| {
            let cell = row.cell(*column);
            match categories::gender(heading.meaning).filter(|_| heading.topic == Topic::Tick) {
                Some(gender) => is_ticked(cell).then(|| gender.to_owned()),
                None => initials.read(cell, &self.choices.genders),
            }
        })
    }

    fn status(&self, row: &Row) -> Option<Reason> {
        self.with_role(Role::Status).find_map(|(column, heading)| {
            let cell = row.cell(column);
            match heading.topic {
                Topic::Other if !profile::is_verdict(cell) => None,
                Topic::Active if words::meaning(cell).is(Tag::No) => Some(Reason::Inactive),
                Topic::Left if is_ticked(cell) => Some(Reason::Inactive),
                Topic::Role if !cell.is_empty() && !words::mentions(cell).is(Tag::Child) => {
                    Some(reason_in(words::mentions(cell)).unwrap_or(Reason::Adult))
                }
                _ if names::has_digit(cell) => reason_in(words::meaning(cell)),
                _ => reason_in(words::mentions(cell)),
            }
        })
    }

    /// Rows with the same name are one child if an ID or a birth date says so, if the table has a
    /// row for each guardian, or if they agree down to a private detail. Else they are namesakes.
    fn mark_repeats(&self, entries: &mut [Entry]) {
        let has_row_per_guardian = self.has_row_per_guardian(entries);
        let mut seen: HashMap<_, HashSet<String>> = HashMap::new();
        for (entry, line) in entries.iter_mut().zip(&self.table.lines) {
            let (None, Some(name)) = (entry.reason, &entry.name) else { continue };
            let cells = self.with_topic(Topic::Identity).map(|column| line.row.cell(column));
            let mut identity = cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join("\n");
            if identity.is_empty() && !has_row_per_guardian {
                if !line.row.filled().any(|cell| names::digits(cell) > 5 || cell.contains('@')) {
                    continue;
                }
                identity = line.row.filled().collect::<Vec<_>>().join("\n");
            }
            let identities =
                seen.entry((name.to_lowercase(), classes::key(&entry.class))).or_default();
            if identity.is_empty() && !identities.is_empty() || !identities.insert(identity) {
                entry.reason = Some(Reason::Repeat);
            }
        }
    }

    /// Guardians in a column do not show it alone: repeats must be the rule, not a chance pair.
    fn has_row_per_guardian(&self, entries: &[Entry]) -> bool {
        if self.with_topic(Topic::Relation).next().is_some() {
            return true;
        }
        if self.with_topic(Topic::Guardian).next().is_none() {
            return false;
        }
        let children = || entries.iter().filter(|entry| entry.reason.is_none());
        let distinct =
            children().map(|entry| (&entry.name, &entry.class)).collect::<HashSet<_>>().len();
        let repeats = children().count() - distinct;
        let has_surnames =
            most(children().flat_map(|entry| &entry.name), |name| name.contains(' '));
        repeats * if has_surnames && repeats > 1 { 10 } else { 4 } >= distinct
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

fn reason_in(meaning: Meaning) -> Option<Reason> {
    let is_inactive = meaning.is(Tag::Inactive) || meaning.is(Tag::No) && meaning.is(Tag::Active);
    meaning.is_adult().then_some(Reason::Adult).or(is_inactive.then_some(Reason::Inactive))
}

/// What is said in passing: "Mrs Holm", "Teacher: Bo", "Bo (teacher)", "Bo, teacher", "Ida (left)".
fn said_of(name: &str, remark: &str, category: Option<&str>) -> Option<Reason> {
    let (first_word, rest) = name.split_once(' ').unwrap_or((name, ""));
    // Short words such as "Ta" and "Mor" are names too, unless a remark follows as after a label.
    let opening = words::meaning(first_word);
    let is_label = !rest.is_empty() && opening.is(Tag::Honorific)
        || opening.is(Tag::Staff) && first_word.len() > 2 && !opening.is(Tag::Title)
        || !remark.is_empty() && words::meaning(name).is_adult();
    // "Lene (Ida's mother)" and "Lene (mother of Ida)" are adults; "Ida (mother Lene)" is not.
    let says_adult = remark.rsplit(' ').next().is_some_and(|word| words::meaning(word).is_adult())
        || remark.split_once(' ').is_some_and(|(word, rest)| {
            words::meaning(word).is_adult()
                && rest.split(' ').next().is_some_and(|word| words::meaning(word).is(Tag::Prose))
        });
    let label = |text: &str| {
        Some(text).filter(|text| text.len() > 2).and_then(|text| reason_in(words::meaning(text)))
    };
    (is_label || says_adult)
        .then_some(Reason::Adult)
        .or_else(|| label(remark.split(' ').next()?).filter(|&reason| reason == Reason::Inactive))
        .or_else(|| label(category?))
}

/// A lone sentence among names is a remark, unless that is how the whole list is typed.
fn judge_names_together(entries: &mut [Entry], lines: &[Line]) {
    let is_sentence = |entry: &Entry| {
        entry.reason.is_none() && entry.name.as_deref().is_some_and(names::is_sentence)
    };
    let is_careless = |entry: &&Entry| {
        entry.reason.is_none()
            && entry
                .name
                .as_deref()
                .and_then(|name| name.rsplit_once(' '))
                .is_some_and(|(_, last)| names::is_lower(last))
    };
    if entries.iter().filter(is_careless).count() * 3 > entries.len() {
        return;
    }
    for (entry, line) in entries.iter_mut().zip(lines) {
        if line.row.lone_cell().is_some() && is_sentence(entry) {
            entry.reason = Some(Reason::Text);
        }
    }
}

/// "SURNAME First" is turned round if most are written so, which spares "AJ Holm".
fn put_capitals_last(entries: &mut [Entry]) {
    let children =
        entries.iter().filter(|entry| entry.reason.is_none()).flat_map(|entry| &entry.name);
    if most(children, |name| names::capitals_last(name).is_some()) {
        for name in entries.iter_mut().flat_map(|entry| &mut entry.name) {
            if let Some(turned) = names::capitals_last(name) {
                *name = turned;
            }
        }
    }
}

/// A merged cell names the class only in the first of its rows.
fn fill_classes_down(entries: &mut [Entry]) {
    let children = || entries.iter().filter(|entry| entry.reason.is_none());
    let mut named = HashSet::new();
    if children().all(|entry| entry.class.is_empty() || named.insert(&entry.class))
        && children().count() >= 2 * named.len()
    {
        let mut class = String::new();
        for entry in entries.iter_mut().filter(|entry| entry.reason.is_none()) {
            if entry.class.is_empty() {
                entry.class.clone_from(&class);
            } else {
                class.clone_from(&entry.class);
            }
        }
    }
}
