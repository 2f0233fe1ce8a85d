//! A grid with its headings found, and each row placed under the labels above it.

use crate::grid::{Grid, Row, most};
use crate::headings::{self, Heading};
use crate::words::{self, Tag};
use crate::{ImportError, MAX_COLUMNS, Reason, categories, classes, names, reshape, separators};

/// How many rows a column is judged by.
const SAMPLE_ROWS: usize = 200;

pub(crate) struct Table {
    pub(crate) sheet: String,
    pub(crate) header: Option<Row>,
    pub(crate) lines: Vec<Line>,
    pub(crate) typed_commas: bool,
}

/// A row that is neither headings nor a label.
pub(crate) struct Line {
    pub(crate) row: Row,
    pub(crate) gender: Option<&'static str>,
    pub(crate) class: Option<String>,
    /// Set if the row's place or form shows that it is no child.
    pub(crate) reason: Option<Reason>,
}

/// A label that holds for the rows below it.
pub(crate) enum Section {
    Gender(&'static str),
    Class(String),
    Children,
    Adults,
}

impl Section {
    pub(crate) fn read(cell: &str) -> Option<Self> {
        let label = cell.trim_matches(['*', '_', '#', '=', ':', ' ']);
        if classes::is_label(label)
            || cell.ends_with(':') && classes::is_label(&label.replace(' ', ""))
        {
            return Some(Self::Class(label.to_owned()));
        }
        let meaning = words::meaning(label);
        // Alone on a line, "Boy" is a Dutch first name.
        let is_label = meaning.is(Tag::Plural) || cell.ends_with(':');
        let (opening, rest) = label.split_once(' ').unwrap_or((label, ""));
        let opening = words::meaning(opening);
        // "Girls in 1A:" and "Girls 1A", but not "Girls 12".
        if opening.is(Tag::Plural)
            && (cell.ends_with(':') || rest.rsplit(' ').next().is_some_and(classes::is_label))
            && let Some(gender) = categories::gender(words::mentions(label))
        {
            return Some(Self::Gender(gender));
        }
        match categories::gender(meaning) {
            None if opening.is(Tag::Group) && (1..=2).contains(&rest.len()) => Some(Self::Children),
            Some(gender) => is_label.then_some(Self::Gender(gender)),
            None if meaning.is_adult() => is_label.then_some(Self::Adults),
            None => Heading::read(label).is_name().then_some(Self::Children),
        }
    }
}

impl Table {
    pub(crate) fn new(grid: Grid) -> Result<Self, ImportError> {
        let mut grid = separators::split_single_column(grid)?;
        grid.rows = reshape::stack_blocks(grid.rows);
        let (sheet, typed_commas) = (grid.sheet.clone(), grid.typed_commas);
        let header_index = headings::find(&grid.rows);
        let rows = if header_index.is_some() { grid.rows } else { reshape::unfold_typed(grid) };
        let header = header_index.map(|index| rows[index].clone());
        let mut table = Self { sheet, header, lines: Vec::new(), typed_commas };
        table.place(rows, header_index.unwrap_or(0));
        if table.header.is_none() {
            table.mark_text();
        }
        Ok(table)
    }

    fn place(&mut self, rows: Vec<Row>, titles: usize) {
        let (mut gender, mut class) = (None, None);
        // The number of lines that there were when a list of adults began.
        let mut adults_from = None;
        let mut previous = 0;
        for (index, row) in rows.into_iter().enumerate() {
            let follows_gap = row.number > std::mem::replace(&mut previous, row.number) + 1;
            if follows_gap && adults_from.is_some_and(|from| from < self.lines.len()) {
                adults_from = None;
            }
            if self.is_header(&row) {
                adults_from = adults_from.filter(|_| index > titles);
                continue;
            }
            if let Some(section) = self.section(&row) {
                adults_from = None;
                match section {
                    Section::Gender(label) => gender = Some(label),
                    Section::Class(label) => (class, gender) = (Some(label), None),
                    Section::Children => gender = None,
                    Section::Adults => adults_from = Some(self.lines.len()),
                }
                continue;
            }
            if self.header.is_none()
                && row.lone_cell().is_some_and(|cell| words::meaning(cell).is_adult())
            {
                // A copied page of contacts has each person's role on the line below the name.
                match self
                    .lines
                    .last_mut()
                    .filter(|above| !follows_gap && !names::is_text(above.row.first()))
                {
                    Some(above) => above.reason = Some(Reason::Adult),
                    None => adults_from = Some(self.lines.len()),
                }
                continue;
            }
            let reason =
                (index < titles).then_some(Reason::Text).or(adults_from.map(|_| Reason::Adult));
            self.lines.push(Line { row, gender, class: class.clone(), reason });
        }
    }

    /// A printed list repeats its headings on each page.
    fn is_header(&self, row: &Row) -> bool {
        self.header.as_ref().is_some_and(|header| header.filled().eq(row.filled()))
    }

    fn section(&self, row: &Row) -> Option<Section> {
        let mut cells = row.filled();
        match (cells.next()?, cells.next(), cells.next()) {
            (only, None, _) => {
                // "Girl" can head a column of names that stood beside "Boy".
                let heads_column =
                    self.lines.last().is_none_or(|line| line.row.number > row.number);
                let gender = categories::gender(words::meaning(only)).filter(|_| heads_column);
                gender.map(Section::Gender).or_else(|| Section::read(only))
            }
            (word, Some(label), None) if words::meaning(word).is(Tag::Class) => {
                classes::is_label(label).then(|| Section::Class(label.to_owned()))
            }
            _ => None,
        }
    }

    /// With no headings to show where the list starts, titles are known by their words and form.
    fn mark_text(&mut self) {
        let is_marked = |line: &Line| names::without_marker(line.row.first()) != line.row.first();
        let first = self.lines.iter().position(is_marked).unwrap_or(0);
        let last = self.lines.iter().rposition(is_marked).unwrap_or(0);
        let is_bulleted = first < last && most(&self.lines, is_marked);
        let is_wide = most(&self.lines, |line| line.row.filled().count() > 3);
        // The school's name may start every row.
        let starts_with_text = self.lines.len() > 1
            && most(self.lines.iter().take(SAMPLE_ROWS), |line| {
                line.row.lone_cell().is_none() && names::is_text(line.row.first())
            });
        for (index, line) in self.lines.iter_mut().enumerate() {
            let is_lone = line.row.lone_cell().is_some();
            if is_bulleted && !(first..=last).contains(&index)
                || is_wide && is_lone
                || (is_lone || !starts_with_text) && names::is_text(line.row.first())
            {
                line.reason.get_or_insert(Reason::Text);
            }
        }
        for index in 1..self.lines.len() {
            let [above, below] = [index - 1, index].map(|index| self.lines[index].row.lone_cell());
            if above.zip(below).is_some_and(|(above, below)| belongs_to_card(above, below)) {
                self.lines[index - 1].reason = Some(Reason::NoName);
            }
        }
    }

    /// The rows that may be children.
    pub(crate) fn body(&self) -> impl Iterator<Item = &Row> {
        self.lines.iter().filter(|line| line.reason.is_none()).map(|line| &line.row)
    }

    /// Rows from all through the body, since a file may be sorted by any column.
    pub(crate) fn sample(&self) -> Vec<&Row> {
        self.body().step_by(self.lines.len().div_ceil(SAMPLE_ROWS).max(1)).collect()
    }

    pub(crate) fn width(&self) -> usize {
        self.body().chain(&self.header).map(Row::width).max().unwrap_or(0).min(MAX_COLUMNS)
    }
}

/// In a copied contact card, initials stand above the name, and the street above the postcode.
fn belongs_to_card(line: &str, below: &str) -> bool {
    let Some((start, rest)) = below.split_once(' ') else { return false };
    let is_postcode = (4..=5).contains(&start.len()) && names::digits(start) == start.len();
    let are_initials = names::is_capitals(line)
        && line.chars().count() <= 3
        && start.chars().next() == line.chars().next()
        && rest.split(' ').any(|word| word.chars().next() == line.chars().next_back());
    are_initials || is_postcode && names::has_digit(line)
}
