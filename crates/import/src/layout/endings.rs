//! A category or a class that is typed after each name, with no column of its own.

use std::collections::HashSet;

use super::line::TableLine;
use super::section::ListSection;
use crate::Caution;
use crate::cell::characters::has_digit;
use crate::cell::wording::Wording;
use crate::cell::{categories, classes};
use crate::lexicon::words::{self, Tag};
use crate::majority::most;
use crate::read::grid::GridRow;

/// Gives the category or class that most names end in a column of its own: "Ida (P)", "Ida pige".
pub(super) fn split(lines: &mut [TableLine], cautions: &mut Vec<Caution>) {
    let is_name = |line: &&TableLine| {
        line.rule.is_none() && Wording::of_cell(line.row.first()) <= Wording::NameAndWords
    };
    let cells: Vec<&str> = lines.iter().filter(is_name).map(|line| line.row.first()).collect();
    let last_words = cells.iter().filter_map(|cell| cell.rsplit_once(' '));
    let letters =
        last_words.filter(|(name, last)| last.len() == 1 && !words::meaning(name).is_known());
    let letters: Vec<char> =
        letters.flat_map(|(_, last)| last.chars()).map(|c| c.to_ascii_lowercase()).collect();
    let distinct: HashSet<char> = letters.iter().copied().filter(|&letter| letter != 'x').collect();
    let has_letters = letters.len() > 3
        && letters.len() * 10 >= cells.len() * 8
        && words::gender_letters().iter().any(|pair| distinct == [pair.girl, pair.boy].into());
    if has_letters {
        cautions.push(Caution::LettersAsGenders);
    } else if !most(&cells, |cell| split_category(cell, false).is_some()) {
        return;
    }
    for line in lines.iter_mut().filter(|line| line.rule.is_none()) {
        let cell = line.row.lone_cell().filter(|cell| ListSection::read(cell).is_none());
        if let Some((name, last)) = cell.and_then(|cell| split_category(cell, has_letters)) {
            line.row = GridRow::new(line.row.number, [name, last]);
        }
    }
}

fn split_category(line: &str, has_letters: bool) -> Option<(&str, &str)> {
    let (name, last) = line.rsplit_once(' ')?;
    let bare_name = name.trim_end_matches([' ', '-', '–', ':', '=', '/']);
    let bare_last = last.trim_matches(['(', ')', '[', ']']);
    let is_set_off = has_letters || bare_name.len() < name.len() || bare_last.len() < last.len();
    let meaning = words::meaning(bare_last);
    let is_letter = bare_last.chars().count() == 1 && !(has_letters && has_digit(bare_last));
    let is_category = categories::gender(meaning).is_some()
        || classes::is_label(bare_last)
        || is_set_off && (is_letter || meaning.is(Tag::Colour));
    (is_category && Wording::of_cell(bare_name).may_be_name()).then_some((bare_name, bare_last))
}
