//! Genders and other categories. A letter means nothing alone, so it is judged by its column.

use std::collections::{BTreeMap, BTreeSet};

use legegrupper_class::spelling::{self, BOY, GIRL, category};

use crate::cell::names;
use crate::lexicon::words::{self, Meaning, Tag};
use crate::majority::most;

const NEITHER: char = 'x';

pub(crate) fn gender(meaning: Meaning) -> Option<&'static str> {
    match (meaning.is(Tag::Girl), meaning.is(Tag::Boy)) {
        (true, false) => Some(GIRL),
        (false, true) => Some(BOY),
        _ => None,
    }
}

/// What a typed letter means in the language with this code, or else in English or any other.
pub(crate) fn gender_of_letter(typed: &str, code: &str) -> Option<&'static str> {
    let letter = initial(typed)?;
    [words::language(code), words::language("en"), !0].into_iter().find_map(|languages| {
        let mut pairs =
            words::gender_letters().iter().filter(|pair| pair.language & languages != 0);
        let pair = pairs.find(|pair| pair.girl == letter || pair.boy == letter)?;
        Some(if pair.girl == letter { GIRL } else { BOY })
    })
}

/// The cell's one letter or digit, in lower case.
fn initial(cell: &str) -> Option<char> {
    let mut letters = cell.trim_end_matches('.').chars();
    let initial = letters.next().filter(|c| c.is_ascii_alphanumeric() && letters.next().is_none());
    initial.map(|c| c.to_ascii_lowercase())
}

/// What the single letters and digits in one column stand for.
#[derive(Default)]
pub(crate) struct Initials {
    genders: BTreeMap<char, &'static str>,
    /// Those that are genders, without it being clear which.
    pub(crate) unclear: BTreeSet<char>,
    /// The column holds genders, so X stands for neither girl nor boy.
    are_genders: bool,
}

impl Initials {
    /// `heading` is given if it says that the column holds genders.
    pub(crate) fn judge<'a>(
        cells: impl Iterator<Item = &'a str>,
        heading: Option<Meaning>,
    ) -> Self {
        let mut present = BTreeSet::new();
        let mut spelled_out = 0;
        for cell in cells.collect::<BTreeSet<_>>() {
            present.extend(initial(cell));
            let meaning = words::meaning(cell);
            spelled_out |= gender(meaning).map_or(0, |_| meaning.languages);
        }
        let pairs = words::gender_letters().iter().map(|pair| (pair.girl, pair.boy, pair.language));
        // The codes of ISO 5218.
        let mut pairs: Vec<_> = pairs.chain(heading.map(|_| ('2', '1', 0))).collect();
        let is_whole =
            |&(girl, boy, _): &(char, char, u8)| present.contains(&girl) && present.contains(&boy);
        let has_whole_pair = pairs.iter().any(is_whole);
        if has_whole_pair {
            pairs.retain(is_whole);
        }
        let languages =
            if spelled_out == 0 { heading.map_or(0, |h| h.languages) } else { spelled_out };

        let mut initials = Self { are_genders: true, ..Self::default() };
        present.remove(&NEITHER);
        for &letter in &present {
            let readings = |languages: Option<u8>| -> BTreeSet<&str> {
                let spoken = pairs.iter().filter(|pair| languages.is_none_or(|l| l & pair.2 != 0));
                let sides = spoken.flat_map(|&(girl, boy, _)| [(girl, GIRL), (boy, BOY)]);
                sides.filter(|&(side, _)| side == letter).map(|(_, gender)| gender).collect()
            };
            let local = readings(Some(languages));
            let readings = if local.is_empty() { readings(None) } else { local };
            if readings.len() > 1 || letter.is_numeric() && !has_whole_pair {
                initials.unclear.insert(letter);
            } else if let Some(gender) = readings.first() {
                initials.genders.insert(letter, gender);
            }
        }
        // With no heading to say so, letters are genders only if all of them fit.
        let all_fit =
            (has_whole_pair || spelled_out != 0) && initials.genders.len() == present.len();
        if heading.is_some() || all_fit { initials } else { Self::default() }
    }

    /// The cell's category. `answers` are the user's, for the unclear initials.
    pub(crate) fn read(&self, cell: &str, answers: &BTreeMap<String, String>) -> Option<String> {
        if let Some(letter) = initial(cell) {
            if letter == NEITHER && self.are_genders {
                return None;
            }
            let answer = answers.get(&Self::shown(letter)).map(String::as_str);
            return category(self.genders.get(&letter).copied().or(answer).unwrap_or(cell));
        }
        let says_nothing = words::meaning(cell).is_any(&[Tag::Unknown, Tag::Twins])
            || spelling::key(cell).is_empty();
        category(cell).filter(|_| !says_nothing && !names::is_private(cell))
    }

    pub(crate) fn shown(letter: char) -> String {
        letter.to_ascii_uppercase().to_string()
    }
}

/// Whether these cells are genders by their look alone.
pub(crate) fn are_genders(cells: &[&str]) -> bool {
    let initials = Initials::judge(cells.iter().copied(), None);
    most(cells, |cell| {
        gender(words::meaning(cell)).is_some()
            || initial(cell).is_some_and(|letter| initials.genders.contains_key(&letter))
    })
}
