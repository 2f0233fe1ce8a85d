//! The list as it was given, with each name found in it again, so that it can be marked there.

use std::collections::HashSet;
use std::ops::Range;

use legegrupper_class::spelling::{self, key};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::cell::characters::has_digit;
use crate::cell::contacts;
use crate::cell::wording::Wording;
use crate::layout::ListTable;
use crate::layout::headings::ColumnHeading;
use crate::lexicon::evidence;
use crate::lexicon::words::{self, Tag};
use crate::read::grid::GridRow;

/// Ids below this are lines. A word's id tells its row and its place there.
const FIRST_WORD_ID: usize = 1 << 20;
const MOST_WORDS_IN_ROW: usize = 4096;
/// Far more than the list of one class has.
const MOST_WORDS: usize = 20_000;
const MOST_CELL_BYTES: usize = 40_000;
const MOST_REMARK_BYTES: usize = 400;
/// A table with one cell on each line spreads a name over so many rows at most.
const REACH: usize = 12;

/// A row of the list. Identity numbers are blotted out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GivenRow {
    pub follows_gap: bool,
    pub cells: Vec<Vec<GivenPiece>>,
}

/// A name, a word, or what stands between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GivenPiece {
    pub text: String,
    /// The key for [`ImportChoices::marks`](crate::ImportChoices::marks), if it can be marked.
    pub id: Option<usize>,
}

/// Words that no line's name accounts for.
pub(super) struct Stray {
    pub(super) id: usize,
    pub(super) row: usize,
    pub(super) text: String,
    pub(super) could_be_name: bool,
    /// It is a first name in a remark that speaks of no adult: "her twin Otto".
    pub(super) is_in_remark: bool,
    /// Only a space parts it from the stray before it.
    pub(super) goes_on: bool,
}

struct Word {
    id: usize,
    row: usize,
    cell: usize,
    span: Range<usize>,
    key: String,
    /// The id of the line or the stray that it is part of.
    owner: Option<usize>,
}

pub(super) struct GivenText {
    /// Each row's number and cells.
    rows: Vec<(usize, Vec<String>)>,
    words: Vec<Word>,
}

impl GivenText {
    /// `first_row` counts the rows of earlier sheets.
    pub(super) fn new(
        table: &ListTable,
        first_row: usize,
        is_shown: impl Fn(usize) -> bool,
    ) -> Self {
        let mut text = Self { rows: Vec::new(), words: Vec::new() };
        for (index, row) in table.given.iter().enumerate().filter(|(_, row)| is_shown(row.number)) {
            if text.words.len() + text.rows.len() > MOST_WORDS {
                break;
            }
            let cells = shown_cells(table, row);
            let spans = cells
                .iter()
                .enumerate()
                .flat_map(|(at, cell)| spans(cell).map(move |span| (at, span)));
            let first_id = FIRST_WORD_ID + (first_row + index) * MOST_WORDS_IN_ROW;
            for (id, (cell, span)) in (first_id..).zip(spans.take(MOST_WORDS_IN_ROW)) {
                let key = key(&cells[cell][span.clone()]);
                text.words.push(Word { id, row: text.rows.len(), cell, span, key, owner: None });
            }
            text.rows.push((row.number, cells));
        }
        text
    }

    /// Finds the names, each given with its id and row. First words go first, since twins share
    /// the last.
    pub(super) fn find(&mut self, names: &[(usize, usize, &str)]) {
        let mut anchors = Vec::new();
        for &(id, row, name) in names {
            let keys: Vec<String> = spans(name).map(|span| key(&name[span])).collect();
            let start = self.words.partition_point(|word| self.rows[word.row].0 < row);
            let near =
                self.words[start..].iter().take_while(|word| self.rows[word.row].0 <= row + REACH);
            let range = start..start + near.take(MOST_WORDS_IN_ROW).count();
            // "Noahs mor" names Noah.
            let is_first = |word: &Word| {
                keys.first()
                    .is_some_and(|key| word.key == *key || word.key.strip_suffix('s') == Some(key))
            };
            if let Some(anchor) = range
                .clone()
                .find(|&at| self.words[at].owner.is_none() && is_first(&self.words[at]))
            {
                self.words[anchor].owner = Some(id);
                anchors.push((id, anchor, range, keys));
            }
        }
        for (id, anchor, range, keys) in anchors {
            for key in &keys[1..] {
                let is_free = |at: &usize| self.words[*at].owner.is_none_or(|owner| owner == id);
                let after = (anchor + 1..range.end).take_while(is_free);
                let before = (range.start..anchor).rev().take_while(is_free);
                let found = after
                    .chain(before)
                    .filter(|&at| self.words[at].key == *key && self.words[at].owner.is_none());
                if let Some(at) = found.min_by_key(|at| at.abs_diff(anchor)) {
                    self.words[at].owner = Some(id);
                }
            }
        }
    }

    /// The words that are left, with those that make one name together as one. `known` has the
    /// words of the names that are found.
    pub(super) fn strays(&mut self, known: &HashSet<String>) -> Vec<Stray> {
        let mut strays: Vec<Stray> = Vec::new();
        for at in 0..self.words.len() {
            let word = &self.words[at];
            let (number, cells) = &self.rows[word.row];
            let cell = &cells[word.cell];
            let text = &cell[word.span.clone()];
            if word.owner.is_some() || has_digit(text) {
                continue;
            }
            let before = at.checked_sub(1).map(|at| &self.words[at]);
            let last = strays.last_mut().filter(|last| {
                before.is_some_and(|it| {
                    (it.row, it.cell, it.owner) == (word.row, word.cell, Some(last.id))
                        && &cell[it.span.end..word.span.start] == " "
                })
            });
            let is_capital = !spelling::is_lower(text);
            let is_new = !known.contains(&word.key)
                && !word.key.strip_suffix('s').is_some_and(|key| known.contains(key));
            // Any word has a capital at the start of a sentence.
            let is_in_sentence = cell[..word.span.start]
                .trim_end()
                .ends_with(|c: char| c.is_lowercase() || c == ',');
            let could_be_name = match Wording::of(text) {
                _ if !is_capital => {
                    (spelling::is_lower(cell) || spelling::is_first_name(text))
                        && evidence::is_first_name(text)
                        && !evidence::is_frequent(text)
                        && !is_month(text)
                }
                Wording::Name => {
                    text.chars().count() > 1
                        && (is_in_sentence
                            || evidence::is_first_name(text) && !is_month(text)
                            || !evidence::is_ordinary(text)
                            || cell.len() == text.len())
                }
                Wording::Word => {
                    evidence::first_name_weight(text) > 0
                        && (is_in_sentence || !words::spelt(text).is_known())
                }
                Wording::Unknown => {
                    is_in_sentence
                        && text.contains(|c: char| c.is_alphabetic() && !c.is_uppercase())
                }
                _ => false,
            };
            let owner = match last {
                Some(last)
                    if is_capital
                        && spelling::is_name_shaped(&last.text)
                        && Wording::of(&last.text) <= Wording::Unknown =>
                {
                    last.text.extend([" ", text]);
                    last.could_be_name |= is_new && evidence::opens_with_first_name(&last.text);
                    last.id
                }
                last => {
                    let goes_on = last.is_some();
                    let could_be_name = could_be_name && is_new;
                    strays.push(Stray {
                        id: word.id,
                        row: *number,
                        text: text.to_owned(),
                        could_be_name,
                        is_in_remark: could_be_name
                            && evidence::is_first_name(text)
                            && is_in_remark(cell, word.span.start),
                        goes_on,
                    });
                    word.id
                }
            };
            self.words[at].owner = Some(owner);
        }
        strays
    }

    pub(super) fn into_rows(self) -> Vec<GivenRow> {
        let mut words = self.words.iter().peekable();
        let mut rows = Vec::new();
        for (row, (number, cells)) in self.rows.iter().enumerate() {
            let mut shown = Vec::new();
            for (at, cell) in cells.iter().enumerate() {
                let mut pieces: Vec<GivenPiece> = Vec::new();
                let mut end = 0;
                while let Some(word) = words.next_if(|word| (word.row, word.cell) == (row, at)) {
                    let Some(owner) = word.owner else { continue };
                    match pieces.last_mut().filter(|last| last.id == word.owner) {
                        Some(last) => last.text.push_str(&cell[end..word.span.end]),
                        None => pieces.extend([
                            GivenPiece { text: cell[end..word.span.start].to_owned(), id: None },
                            GivenPiece {
                                text: cell[word.span.clone()].to_owned(),
                                id: Some(owner),
                            },
                        ]),
                    }
                    end = word.span.end;
                }
                pieces.push(GivenPiece { text: cell[end..].to_owned(), id: None });
                pieces.retain(|piece| !piece.text.is_empty());
                shown.push(pieces);
            }
            rows.push(GivenRow {
                follows_gap: row > 0 && *number > self.rows[row - 1].0 + 1,
                cells: shown,
            });
        }
        rows
    }
}

fn is_month(word: &str) -> bool {
    words::meaning(word).is(Tag::Month)
}

/// Whether the clause round this place has ordinary words, and neither adults nor numbers.
fn is_in_remark(cell: &str, at: usize) -> bool {
    const ENDS: [char; 4] = [',', ';', '(', ')'];
    if cell.len() > MOST_REMARK_BYTES {
        return false;
    }
    let start = cell[..at].rfind(ENDS).map_or(0, |end| end + 1);
    let clause = cell[start..].split(ENDS).next().unwrap_or_default();
    let is_prose = |word: &str| {
        spelling::is_common(word) && evidence::is_ordinary(word) && !words::spelt(word).is(Tag::And)
    };
    clause.split(' ').any(is_prose) && !has_digit(clause) && !words::mentions(clause).is_adult()
}

/// Where the words are.
pub(super) fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_between = |c: char| c.is_whitespace() || ",;:()[]/&+*_!?\"<>|•".contains(c);
    let mut start = 0;
    text.split_inclusive(is_between).filter_map(move |part| {
        let is_edge = |c: char| {
            !c.is_alphanumeric()
                && (c.is_ascii() || !unicode_normalization::char::is_combining_mark(c))
        };
        let from = start + part.len() - part.trim_start_matches(is_edge).len();
        let to = start + part.trim_end_matches(is_edge).len();
        start += part.len();
        (from < to).then_some(from..to)
    })
}

fn shown_cells(table: &ListTable, row: &GridRow) -> Vec<String> {
    let is_below_header = table.header.as_ref().is_some_and(|header| row.number > header.number);
    let shown = row.cells().take(crate::MAX_COLUMNS).enumerate().map(|(column, cell)| {
        let cell = &cell[..cell.floor_char_boundary(MOST_CELL_BYTES)];
        let heading =
            table.header.as_ref().filter(|_| is_below_header).map(|header| header.cell(column));
        let is_id = |heading| {
            words::mentions(heading).is(Tag::Id) && !ColumnHeading::read(heading).is_name()
        };
        if !has_digit(cell) {
            return cell.to_owned();
        } else if heading.is_some_and(is_id) {
            return "•••".to_owned();
        }
        let kept = contacts::without_identity(cell, table.languages.0);
        if crate::cell::characters::digits(&kept) < crate::cell::characters::digits(cell) {
            kept + " •••"
        } else {
            cell.to_owned()
        }
    });
    let cells: Vec<String> = shown.collect();
    if table.typed_commas { vec![cells.join(", ")] } else { cells }
}
