//! A grid with its headings found, and each row placed under the labels above it.

use std::collections::{BTreeSet, HashSet};

use legegrupper_class::spelling;

use crate::characters::{has_digit, is_capitals};
use crate::grid::{CellGrid, GridRow};
use crate::languages::Languages;
use crate::line::{GroupHeading, Membership, TableLine};
use crate::majority::most;
use crate::section::{self, ListSection};
use crate::words::{self, Tag};
use crate::{
    Cause, Caution, MAX_COLUMNS, ReadError, classes, copied_tables, details, groups, headings,
    names, separators, side_by_side, typed_lists,
};

/// How many rows a column is judged by.
const SAMPLE_ROWS: usize = 200;

#[derive(Default)]
pub(crate) struct ListTable {
    pub(crate) sheet: String,
    pub(crate) header: Option<GridRow>,
    pub(crate) lines: Vec<TableLine>,
    pub(crate) groups: Vec<GroupHeading>,
    pub(crate) typed_commas: bool,
    pub(crate) hidden: BTreeSet<usize>,
    pub(crate) languages: Languages,
    pub(crate) cautions: Vec<Caution>,
}

/// What the labels so far say about the next row.
#[derive(Default)]
struct Labels {
    gender: Option<&'static str>,
    class: Option<String>,
    group: Option<usize>,
    /// The number of lines that there were when a list of adults began.
    adults_from: Option<usize>,
    has_children: bool,
}

impl ListTable {
    pub(crate) fn new(grid: CellGrid) -> Result<Self, ReadError> {
        let CellGrid { sheet, rows, typed_commas, hidden } = separators::split_single_column(grid)?;
        let numbers: Vec<usize> = rows.iter().map(|row| row.number).collect();
        let languages = Languages::of(&rows);
        let mut table = Self { sheet, typed_commas, hidden, languages, ..Self::default() };
        match groups::read(&rows) {
            Some((lines, groups)) => (table.lines, table.groups) = (lines, groups),
            None => table.lay_out(rows),
        }
        // What was joined to another row is accounted for too.
        let mut placed: HashSet<usize> = table.lines.iter().map(|line| line.row.number).collect();
        let joined = numbers.into_iter().filter(|&number| placed.insert(number));
        table.lines.extend(
            joined.map(|number| TableLine::new(GridRow::new(number, [""]), Some(Cause::Detail))),
        );
        Ok(table)
    }

    fn lay_out(&mut self, rows: Vec<GridRow>) {
        let (rows, is_even) = copied_tables::from_cell_a_line(&rows).unwrap_or((rows, true));
        self.cautions.extend((!is_even).then_some(Caution::UnevenCells));
        let rows = side_by_side::stack(copied_tables::halve_under_labels(rows));
        let header = headings::find(&rows);
        self.header = header.map(|index| rows[index].clone());
        let rows = match header {
            Some(index) => copied_tables::join_broken_rows(rows, index),
            None => typed_lists::one_name_a_row(rows, self.typed_commas, &mut self.cautions),
        };
        self.place(rows, header.unwrap_or(0));
        if header.is_none() {
            self.mark_text();
        }
    }

    fn place(&mut self, rows: Vec<GridRow>, titles: usize) {
        let months = section::month_headings(&rows);
        let has_role_lines = self.header.is_none() && self.has_role_lines(&rows);
        let is_double_spaced = most(rows.windows(2), |pair| pair[1].number > pair[0].number + 1);
        let are_numbered = most(&rows, |row| row.lone_cell().is_some_and(has_digit));
        let plurals_are_labels = section::plurals_are_labels(&rows);
        let mut labels = Labels::default();
        let mut previous = 0;
        for (index, row) in rows.into_iter().enumerate() {
            let follows_gap = row.number > std::mem::replace(&mut previous, row.number) + 1;
            if follows_gap && labels.adults_from.is_some_and(|from| from + 1 < self.lines.len()) {
                labels.adults_from = None;
            }
            let stands_apart = follows_gap && !is_double_spaced;
            let role =
                row.lone_cell().filter(|_| self.header.is_none()).and_then(|cell| self.role(cell));
            // Among numbered or dated names, "4. Klas" is no class.
            let is_like_the_rest = are_numbered
                && has_digit(row.first())
                && spelling::is_name_shaped(names::read(row.first()).name)
                && !row.first().ends_with(':')
                && !words::meaning(names::read(row.first()).name).is(Tag::Title);
            let cause = if self.is_header(&row) {
                labels.adults_from = labels.adults_from.filter(|_| index > titles);
                self.lines
                    .push(TableLine::new(GridRow::new(row.number, [""]), Some(Cause::Heading)));
                continue;
            } else if months[index] {
                Some(Cause::Heading)
            } else if let Some(is_adult) =
                role.filter(|_| has_role_lines && !follows_gap && labels.has_children)
            {
                // A copied page of contacts has each person's role on the line below the name.
                let above = self.lines.last_mut().filter(|above| is_adult && above.cause.is_none());
                above.into_iter().for_each(|above| above.cause = Some(Cause::Adult));
                Some(Cause::Detail)
            } else if role == Some(true) && stands_apart && row.first().len() > 3 {
                labels.adults_from = Some(self.lines.len());
                Some(Cause::Heading)
            } else if let Some(section) = self
                .section(&row, stands_apart || !labels.has_children, plurals_are_labels)
                .filter(|_| !is_like_the_rest)
            {
                self.follow(section, &row, &mut labels);
                Some(Cause::Heading)
            } else {
                let is_title = index < titles
                    || !is_like_the_rest && row.lone_cell().is_some_and(names::is_text);
                if let Some(class) =
                    row.filled().take(4).find_map(classes::in_title).filter(|_| is_title)
                {
                    self.follow(ListSection::Class(class.to_owned()), &row, &mut labels);
                }
                labels.has_children |= !is_title;
                (index < titles).then_some(Cause::Text).or(labels.adults_from.map(|_| Cause::Adult))
            };
            let membership = labels.group.map(|group| Membership::new(group, row.first()));
            let (gender, class) = (labels.gender, labels.class.clone());
            self.lines.push(TableLine { gender, class, membership, ..TableLine::new(row, cause) });
        }
    }

    fn follow(&mut self, section: ListSection, row: &GridRow, labels: &mut Labels) {
        labels.adults_from = None;
        match section {
            ListSection::Gender(gender) => labels.gender = Some(gender),
            ListSection::Class(class) => (labels.class, labels.gender) = (Some(class), None),
            ListSection::Group => {
                (labels.group, labels.gender) = (Some(self.groups.len()), None);
                self.groups.push(GroupHeading { label: spelling::key(row.first()), title: None });
            }
            ListSection::Children => labels.gender = None,
            ListSection::Adults => labels.adults_from = Some(self.lines.len()),
            ListSection::Other => {
                labels.gender = None;
                labels.class =
                    classes::in_title(row.first()).map(str::to_owned).or(labels.class.take());
            }
        }
    }

    /// Whether the cell is just a word for an adult, or for a pupil, in the list's language.
    fn role(&self, cell: &str) -> Option<bool> {
        let meaning = words::spelt(cell);
        let is_role = (meaning.is_adult() || meaning.is(Tag::Child)) && !meaning.is(Tag::Plural);
        (is_role && self.languages.allow(meaning) && !spelling::is_first_name(cell))
            .then(|| meaning.is_adult())
    }

    /// One such word may be a name; several in one language, all through the list, are roles.
    fn has_role_lines(&self, rows: &[GridRow]) -> bool {
        let roles = rows
            .iter()
            .skip(1)
            .filter_map(GridRow::lone_cell)
            .filter(|cell| self.role(cell).is_some());
        let roles: Vec<u8> = roles.map(|cell| words::spelt(cell).languages).collect();
        roles.len() > 1
            && roles.len() * 12 > rows.len()
            && roles.iter().fold(!0, |all, one| all & one) != 0
    }

    /// A printed list repeats its headings on each page.
    fn is_header(&self, row: &GridRow) -> bool {
        self.header.as_ref().is_some_and(|header| header.filled().eq(row.filled()))
    }

    /// In the midst of the names, a word that could be one is a label only if it is a plural
    /// that the list bears out. Adults would pass as children unnoticed, so their label always counts.
    fn section(
        &self,
        row: &GridRow,
        stands_apart: bool,
        plurals_are_labels: bool,
    ) -> Option<ListSection> {
        let mut cells = row.filled();
        match (cells.next()?, cells.next(), cells.next()) {
            (only, None, _) => {
                let section = ListSection::read(only)?;
                let is_spelt = only.split(' ').any(|word| words::spelt(word).languages != 0);
                let bare = spelling::without_remark(only);
                let is_clear = !spelling::is_name_shaped(bare)
                    || stands_apart && (is_spelt || self.lines.is_empty())
                    || matches!(section, ListSection::Group | ListSection::Class(_))
                    || words::spelt(bare).is(Tag::Plural)
                        && (plurals_are_labels
                            || bare != only
                            || matches!(section, ListSection::Adults));
                is_clear.then_some(section)
            }
            (word, Some(label), None) if words::meaning(word).is(Tag::Class) => {
                classes::is_label(label).then(|| ListSection::Class(label.to_owned()))
            }
            _ => None,
        }
    }

    /// With no headings to show where the list starts, titles are known by their words and form.
    fn mark_text(&mut self) {
        let mut lines: Vec<&mut TableLine> = self
            .lines
            .iter_mut()
            .filter(|line| !matches!(line.cause, Some(Cause::Heading | Cause::Detail)))
            .collect();
        let is_marked =
            |line: &&mut TableLine| names::without_marker(line.row.first()) != line.row.first();
        let first = lines.iter().position(is_marked).unwrap_or(0);
        let last = lines.iter().rposition(is_marked).unwrap_or(0);
        let is_bulleted = first < last && most(&lines, is_marked);
        let is_wide = most(&lines, |line| line.row.filled().count() > 3);
        // The school's name may start every row.
        let starts_with_text = lines.len() > 1
            && most(lines.iter().take(SAMPLE_ROWS), |line| {
                line.row.lone_cell().is_none() && names::is_text(line.row.first())
            });
        for (index, line) in lines.iter_mut().enumerate() {
            let is_lone = line.row.lone_cell().is_some();
            let is_known = || {
                spelling::opens_with_first_name(line.row.first())
                    && spelling::is_name_shaped(line.row.first())
            };
            if is_bulleted && !(first..=last).contains(&index) || is_wide && is_lone && !is_known()
            {
                line.cause.get_or_insert(Cause::Text);
            }
            line.reads_as_text = (is_lone || !starts_with_text) && names::is_text(line.row.first());
        }
        for index in 1..lines.len() {
            let [above, below] = [index - 1, index].map(|index| lines[index].row.lone_cell());
            if above.zip(below).is_some_and(|(above, below)| belongs_to_card(above, below)) {
                lines[index - 1].cause = Some(Cause::NoName);
            }
        }
        self.mark_fields();
        // A list whose every name is also a word still has a column of names.
        if self.body().next().is_none() {
            let shaped =
                self.lines.iter_mut().filter(|line| spelling::is_name_shaped(line.row.first()));
            shaped.for_each(|line| line.reads_as_text = false);
        }
    }

    /// A page's fields, such as "Place: Room 4", stand above the label of its children.
    fn mark_fields(&mut self) {
        let is_label = |line: &TableLine| {
            line.cause == Some(Cause::Heading) && words::mentions(line.row.first()).is(Tag::Plural)
        };
        let label = self.lines.iter().position(is_label).unwrap_or(0);
        for line in &mut self.lines[..label] {
            if line.row.first().contains(':') && !spelling::opens_with_first_name(line.row.first())
            {
                line.cause.get_or_insert(Cause::Text);
            }
        }
    }

    pub(crate) fn has_only_headings(&self) -> bool {
        self.header.is_some() && self.body().next().is_none()
            || self.lines.iter().all(|line| line.cause == Some(Cause::Heading))
    }

    /// The rows that may be children.
    pub(crate) fn body(&self) -> impl Iterator<Item = &GridRow> {
        self.lines.iter().filter(|line| line.is_body()).map(|line| &line.row)
    }

    /// Rows from all through the body, since a file may be sorted by any column.
    pub(crate) fn sample(&self) -> Vec<&GridRow> {
        self.body().step_by(self.lines.len().div_ceil(SAMPLE_ROWS).max(1)).collect()
    }

    pub(crate) fn width(&self) -> usize {
        self.body().chain(&self.header).map(GridRow::width).max().unwrap_or(0).min(MAX_COLUMNS)
    }
}

/// In a copied contact card, initials stand above the name, and the street above the postcode.
fn belongs_to_card(line: &str, below: &str) -> bool {
    let Some((start, rest)) = below.split_once(' ') else { return false };
    let are_initials = is_capitals(line)
        && line.chars().count() <= 3
        && !spelling::is_first_name(line)
        && !is_capitals(below)
        && start.chars().next() == line.chars().next()
        && rest.split(' ').any(|word| word.chars().next() == line.chars().next_back());
    are_initials || details::is_postcode(start) && has_digit(line)
}
