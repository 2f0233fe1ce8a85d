//! Placing each line under the labels above it.

use legegrupper_class::spelling;

use super::ListTable;
use crate::ListRule;
use crate::cell::characters::{has_digit, is_capitals};
use crate::cell::wording::{self, Wording};
use crate::cell::{categories, classes, names};
use crate::layout::line::{GroupHeading, TableLine};
use crate::layout::section::{self, ListSection};
use crate::lexicon::words::{self, Tag};
use crate::majority::most;
use crate::read::grid::GridRow;

/// What the labels so far say about the next line.
#[derive(Default)]
struct Labels {
    gender: Option<&'static str>,
    class: Option<String>,
    group: Option<usize>,
    /// Waits for the next group.
    time: Option<String>,
    is_for_adults: bool,
    /// Whether any line has come since the last label.
    has_lines: bool,
}

/// Adds the lines to the table. The first `titles` of them stand above its headings.
pub(super) fn place(table: &mut ListTable, mut lines: Vec<TableLine>, titles: usize) {
    let is_apart = gaps(&lines);
    find_labels(table, &mut lines, &is_apart);
    let mut labels = Labels::default();
    for (index, mut line) in lines.iter().cloned().enumerate() {
        let goes_on_row =
            |at: usize| lines.get(at).is_some_and(|it| it.row.number == line.row.number);
        if is_apart[index] && labels.has_lines {
            labels.is_for_adults = false;
            labels.group = labels.group.filter(|_| line.is_host);
        }
        if table.is_header(&line.row) {
            labels.is_for_adults &= index > titles;
            line = TableLine::left_out(line.row.number, ListRule::Headings);
        } else if let Some(section) = line.section.clone() {
            let is_named = labels.group.is_some_and(|group| !table.groups[group].label.is_empty());
            let has_guests = goes_on_row(index + 2);
            if section != ListSection::Visit || !is_named || labels.has_lines && has_guests {
                labels.follow(section, &mut table.groups);
            }
            line.rule = line.rule.or(Some(ListRule::Label));
        } else if index < titles || line.row.lone_cell().is_some_and(wording::is_text) {
            let class = line.row.filled().take(4).find_map(classes::in_title);
            // Words of their own end the girls or the boys, and a page number does not.
            if is_apart[index] && labels.has_lines && !has_digit(line.row.first()) {
                labels.gender = None;
            }
            // A sentence among the names may speak of any class.
            let is_title = index < titles || !labels.has_lines || is_apart[index];
            if let Some(class) = class.filter(|_| is_title && !line.is_listed) {
                labels.follow(ListSection::Class(class.to_owned()), &mut table.groups);
            }
            if index < titles {
                line.rule = Some(ListRule::AboveHeadings);
            }
        } else {
            labels.has_lines = true;
            if labels.is_for_adults {
                line.rule = line.rule.or(Some(ListRule::UnderAdults));
            }
        }
        line.is_host |= words::meaning(names::read(line.row.first()).remark).is(Tag::Host);
        line.gender = labels.gender;
        line.class.clone_from(&labels.class);
        line.group = labels.group;
        table.lines.push(line);
    }
}

impl Labels {
    fn follow(&mut self, section: ListSection, groups: &mut Vec<GroupHeading>) {
        self.is_for_adults = section == ListSection::Adults;
        let had_lines = std::mem::take(&mut self.has_lines);
        let mut open = |label: &str, title| {
            groups.push(GroupHeading { label: spelling::key(label), title });
            Some(groups.len() - 1)
        };
        match section {
            ListSection::Gender(gender) => self.gender = Some(gender),
            ListSection::Class(class) => {
                self.class = Some(class);
                self.gender = self.gender.filter(|_| !had_lines);
            }
            ListSection::Group(label) => {
                self.group = open(&label, self.time.take());
                let said = categories::gender(words::mentions(&label));
                self.gender = said.or(self.gender.filter(|_| !had_lines));
            }
            ListSection::Visit => self.group = open("", self.time.take()),
            ListSection::Time(time) => {
                self.time = Some(time);
                self.group = self.group.filter(|_| !had_lines);
            }
            ListSection::Children | ListSection::Other if had_lines => self.gender = None,
            ListSection::Children | ListSection::Other | ListSection::Adults => {}
        }
    }
}

/// Which lines follow a blank one, unless most do.
fn gaps(lines: &[TableLine]) -> Vec<bool> {
    let follows_gap = |at: usize| at > 0 && lines[at].row.is_apart_from(&lines[at - 1].row);
    let is_double_spaced = most(1..lines.len(), follows_gap);
    (0..lines.len()).map(|at| !is_double_spaced && follows_gap(at)).collect()
}

/// In the midst of the names, a word that could be one is a label only if the list bears it out.
fn find_labels(table: &ListTable, lines: &mut [TableLine], is_apart: &[bool]) {
    let rows: Vec<GridRow> = lines.iter().map(|line| line.row.clone()).collect();
    let months = section::month_headings(&rows);
    let are_numbered = most(&rows, |row| row.lone_cell().is_some_and(has_digit));
    let read = |at: usize| match rows[at].filled().take(3).collect::<Vec<_>>()[..] {
        _ if lines[at].is_listed || lines[at].rule.is_some() => lines[at].section.clone(),
        [only] => ListSection::read(only),
        [word, label] if words::meaning(word).is(Tag::Class) && classes::is_label(label) => {
            Some(ListSection::Class(label.to_owned()))
        }
        _ => None,
    };
    let sections: Vec<_> = (0..lines.len()).map(read).collect();
    let is_plural = |at: &usize| words::mentions(rows[*at].first()).is(Tag::Plural);
    let plurals = (0..rows.len()).filter(|&at| sections[at].is_some()).filter(is_plural).count();
    let first_group = sections.iter().flatten().find(|it| matches!(it, ListSection::Group(_)));
    let is_one_word = |row: &GridRow| row.lone_cell().is_some_and(|cell| !cell.contains(' '));
    let are_first_names = most(&rows, is_one_word);
    let are_capitals = most(&rows, |row| is_capitals(row.first()));
    for (at, line) in lines.iter_mut().enumerate() {
        let text = rows[at].first();
        if line.is_listed || line.rule.is_some() || rows[at].filled().nth(2).is_some() {
            continue;
        }
        let name = names::read(text).name;
        let meaning = words::spelt(name);
        let stands_apart = is_apart[at] || at == 0;
        let follows_run = at > 1 && rows[at - 1].number == rows[at - 2].number;
        let next = sections.get(at + 1).and_then(Option::as_ref);
        let starts_over =
            next.is_some() && (next == first_group || next == Some(&ListSection::Visit));
        if months[at]
            || starts_over
                && (stands_apart || follows_run || text.ends_with(':'))
                && section::is_time(text)
                && sections[at].is_none()
        {
            line.section = Some(ListSection::Time(text.trim_end_matches(':').to_owned()));
            line.rule = Some(ListRule::Month);
            continue;
        }
        let is_like_a_name = spelling::is_name_shaped(name) && !text.ends_with(':');
        let is_borne_out = match &sections[at] {
            // Among numbered or dated names, "4. Klas" is no class.
            Some(_) if are_numbered && has_digit(text) && is_like_a_name => {
                meaning.is(Tag::Plural) && text.contains('(')
            }
            Some(ListSection::Gender(_)) if is_like_a_name && name == text => {
                let differs = !are_first_names || is_capitals(text) != are_capitals;
                stands_apart || plurals > 1 || differs
            }
            Some(ListSection::Children) if is_like_a_name && name == text => {
                at == 0 || stands_apart && meaning.is_known() || plurals > 1 && is_plural(&at)
            }
            section => section.is_some(),
        };
        if is_borne_out {
            line.section.clone_from(&sections[at]);
        } else if is_apart[at]
            && meaning.is(Tag::Staff)
            && table.languages.allow(meaning)
            && rows[at].lone_cell() == Some(name)
            && Wording::of(name) != Wording::Name
        {
            line.section = Some(ListSection::Adults);
        }
    }
}
