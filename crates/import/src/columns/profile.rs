//! What a column looks like, by its heading and a sample of its cells.

use std::collections::HashSet;

use legegrupper_class::spelling;

use crate::cell::characters::{digits, is_capitals};
use crate::cell::wording::Wording;
use crate::cell::{categories, classes, names};
use crate::layout::ListTable;
use crate::layout::headings::ColumnHeading;
use crate::lexicon::evidence;
use crate::lexicon::words::{self, Tag};
use crate::majority::most;
use crate::read::grid::GridRow;

pub(crate) struct Profile<'a> {
    pub(crate) index: usize,
    pub(crate) heading: ColumnHeading,
    /// The sample's cells that hold anything.
    pub(crate) cells: Vec<&'a str>,
    /// How many of them differ.
    pub(crate) distinct: usize,
    /// Whether most rows have something here.
    pub(crate) is_full: bool,
}

impl<'a> Profile<'a> {
    pub(crate) fn new(table: &ListTable, sample: &[&'a GridRow], index: usize) -> Self {
        let heading = table.header.as_ref().map(|header| ColumnHeading::read(header.cell(index)));
        let cells: Vec<&str> =
            sample.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty()).collect();
        let distinct = cells.iter().map(|cell| cell.to_lowercase()).collect::<HashSet<_>>().len();
        let is_full = cells.len() * 2 > sample.len();
        Self { index, heading: heading.unwrap_or_default(), cells, distinct, is_full }
    }

    pub(crate) fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        most(&self.cells, |cell| test(cell))
    }

    pub(crate) fn holds_names(&self) -> bool {
        let names =
            self.cells.iter().filter(|cell| Wording::of_cell(cell) < Wording::Sentence).count();
        names > 0 && names * 3 >= self.cells.len()
    }

    /// Names of letters alone, unlike codes, user names and passwords.
    pub(crate) fn holds_plain_names(&self) -> bool {
        self.holds_names()
            && self.mostly(|cell| {
                let name = names::read(cell).name;
                let is_login = name.contains('.') && !name.contains(' ');
                names::is_plain(&name.replace(',', "")) && name.chars().count() > 1 && !is_login
            })
    }

    pub(crate) fn holds_full_names(&self) -> bool {
        self.mostly(|cell| {
            let words = names::read(cell).name.split(' ');
            words.filter(|word| !spelling::is_particle(word)).count() > 1
        })
    }

    pub(crate) fn holds_prefixes(&self) -> bool {
        self.mostly(|cell| cell.split(' ').all(spelling::is_particle))
    }

    pub(crate) fn holds_genders(&self) -> bool {
        categories::are_genders(&self.cells)
    }

    pub(crate) fn holds_classes(&self) -> bool {
        self.mostly(|cell| classes::is_label(cell) || classes::is_label(&cell.replace(". ", ".")))
    }

    /// Says who is a pupil and who is an adult.
    pub(crate) fn holds_roles(&self) -> bool {
        self.cells.iter().any(|cell| words::meaning(cell).is(Tag::Child))
            && self.mostly(|cell| {
                words::mentions(cell).is_any(&[Tag::Child, Tag::Guardian, Tag::Staff])
            })
    }

    /// Has remarks such as "left" or "teacher".
    pub(crate) fn holds_status_remarks(&self) -> bool {
        // Under "Teacher", such a word describes the teacher.
        !self.heading.meaning.is_adult()
            && self.cells.iter().any(|cell| crate::judge::is_status_remark(cell))
    }

    /// Says "mother" or "father" of a guardian named elsewhere in the row.
    pub(crate) fn holds_relations(&self) -> bool {
        !self.holds_roles() && self.mostly(|cell| words::spelt(cell).is(Tag::Guardian))
    }

    /// Short words that give nothing private away.
    pub(crate) fn holds_labels(&self) -> bool {
        self.mostly(|cell| {
            cell.chars().count() <= 24 && digits(cell) <= 2 && !names::is_private(cell)
        })
    }

    /// Counts the rows: 1, 2, 3.
    pub(crate) fn holds_row_numbers(&self) -> bool {
        self.distinct == self.cells.len() && self.mostly(|cell| !cell.contains(char::is_alphabetic))
    }

    /// Has too many different values for a school, a town or a category.
    pub(crate) fn is_varied(&self) -> bool {
        self.distinct >= 12
            || self.distinct * 2 >= self.cells.len() && (self.distinct > 1 || self.cells.len() == 1)
    }

    fn percentage(&self, test: impl Fn(&str) -> bool) -> usize {
        100 * self.cells.iter().filter(|cell| test(cell)).count() / self.cells.len().max(1)
    }

    /// The percentage of cells that end as surnames do.
    pub(crate) fn surname_endings(&self) -> usize {
        self.percentage(spelling::ends_as_surname)
    }

    /// How much the cells look like surnames. Capitals are a stronger sign than endings.
    pub(crate) fn surname_signs(&self) -> usize {
        let is_surname = |cell: &str| evidence::is_surname(cell) && !evidence::is_first_name(cell);
        2 * self.percentage(is_capitals) + self.percentage(is_surname)
    }

    /// How much the cells look like first names, from 0 to 100.
    pub(crate) fn first_name_signs(&self) -> usize {
        let weights = self.cells.iter().map(|cell| {
            let word = names::without_marker(cell).split(' ').next().unwrap_or_default();
            if evidence::is_first_name(word) { evidence::first_name_weight(word) } else { 0 }
        });
        50 * weights.sum::<usize>() / self.cells.len().max(1)
    }
}
