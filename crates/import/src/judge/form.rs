//! How a line looks, and in what it differs from the names round it.

use std::collections::HashMap;

use legegrupper_class::spelling::{self, is_lower};

use super::ReadEntry;
use crate::cell::characters::{has_digit, is_capitals};
use crate::cell::wording::Wording;
use crate::cell::{contacts, names};
use crate::layout::line::TableLine;

/// What a line has, or in which of these it is unlike the names.
#[derive(Clone, Copy, Default)]
pub(super) struct Form {
    pub(super) several_words: bool,
    /// All capitals or all small letters.
    pub(super) one_case: bool,
    /// Or a number in its place.
    pub(super) bullet: bool,
    /// A colon or a number after its first words.
    pub(super) value: bool,
    pub(super) more_cells: bool,
}

impl Form {
    pub(super) fn of(entry: &ReadEntry, line: &TableLine) -> Self {
        let text = line.row.first();
        let unmarked = names::without_marker(text);
        let unbracketed = unmarked.split('(').next().unwrap_or_default();
        let more_cells = line.row.lone_cell().is_none();
        let has_number = match entry.wording {
            // "Emil 2" is a namesake.
            Wording::Name if entry.name.ends_with(['1', '2', '3']) => false,
            _ if more_cells || has_digit(text) && contacts::is_reachable(text) => {
                has_digit(&entry.name)
            }
            _ => has_digit(unbracketed),
        };
        Self {
            several_words: entry.name.contains(' '),
            one_case: is_lower(&entry.name) || is_capitals(&entry.name),
            bullet: unmarked != text,
            value: entry.name.starts_with(char::is_alphabetic)
                && (unbracketed.contains(':') || has_number),
            more_cells,
        }
    }

    pub(super) fn any(self) -> bool {
        self.ways().contains(&true)
    }

    fn ways(self) -> [bool; 5] {
        [self.several_words, self.one_case, self.bullet, self.value, self.more_cells]
    }
}

/// For each form, the ways in which less than a sixth of the other `models` are like it.
pub(super) fn differences(forms: &[Form], models: &[usize]) -> Vec<Form> {
    let having =
        [0, 1, 2, 3, 4].map(|way| models.iter().filter(|&&at| forms[at].ways()[way]).count());
    let mut differences = Vec::new();
    for (at, form) in forms.iter().enumerate() {
        let itself = usize::from(models.binary_search(&at).is_ok());
        let others = models.len() - itself;
        let [several_words, one_case, bullet, value, more_cells] = [0, 1, 2, 3, 4].map(|way| {
            let alike = if form.ways()[way] { having[way] } else { models.len() - having[way] };
            others > 1 && (alike - itself) * 6 < others
        });
        differences.push(Form { several_words, one_case, bullet, value, more_cells });
    }
    differences
}

/// How many of the children's names have each number of words. A name that is cut short, joined
/// with its neighbour or an adult's often shows in nothing else.
pub(super) struct NameLengths(HashMap<usize, usize>);

impl NameLengths {
    pub(super) fn of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut counts = HashMap::new();
        for name in names {
            *counts.entry(length(name)).or_default() += 1;
        }
        Self(counts)
    }

    /// Whether five in six of the other names have a surname and this has none, or are of one
    /// length and this is as long as two of them.
    pub(super) fn is_odd(&self, name: &str) -> bool {
        let others = self.0.values().sum::<usize>().saturating_sub(1);
        let are_nearly_all = |count: usize| others > 3 && count * 6 >= others * 5;
        let count = |words: usize| self.0.get(&words).copied().unwrap_or(0);
        match length(name) {
            1 => !name.contains(' ') && are_nearly_all(others + 1 - count(1)),
            // A middle name is common, but may be the surname that another child lacks.
            3 if count(1) > 0 => are_nearly_all(count(1) + count(2)),
            words => (1..=words / 2).any(|half| are_nearly_all(count(half))),
        }
    }
}

/// Initials, particles and numbers do not count.
fn length(name: &str) -> usize {
    let is_part = |word: &&str| {
        word.starts_with(char::is_alphabetic)
            && !spelling::is_initial(word)
            && (!spelling::is_particle(word) || name.ends_with(word))
    };
    1 + name.split(' ').skip(1).filter(is_part).count()
}
