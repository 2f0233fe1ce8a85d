//! Which language a list is in, by the words in it that are no first names.

use legegrupper_class::spelling;

use crate::lexicon::words::{self, Meaning, Tag};
use crate::read::grid::{GridRow, TOP_ROWS};

/// A bit for each language that the list may be in. None are set if one word is all it has.
#[derive(Clone, Copy, Default)]
pub(crate) struct Languages(pub(crate) u8);

impl Languages {
    pub(crate) fn of(rows: &[GridRow]) -> Self {
        let cells = rows.iter().take(TOP_ROWS).flat_map(|row| row.filled().take(40));
        let words = cells.flat_map(|cell| cell.split(|c: char| !c.is_alphabetic()).take(12));
        let mut words: Vec<&str> = words.filter(|word| word.len() > 2).collect();
        words.sort_unstable();
        words.dedup();
        let mut votes = [0; 8];
        for word in words {
            let meaning = words::spelt(word);
            if meaning.languages != 0
                && !meaning.is(Tag::Particle)
                && !spelling::is_first_name(word)
            {
                (0..8).for_each(|bit| votes[bit] += usize::from(meaning.languages >> bit & 1));
            }
        }
        let most = votes.into_iter().max().unwrap_or(0).max(2);
        Self((0..8).filter(|&bit| votes[bit] == most).map(|bit| 1 << bit).sum())
    }

    /// Whether the list may be in the word's language.
    pub(crate) fn allow(self, word: Meaning) -> bool {
        word.languages != 0 && (self.0 == 0 || self.0 & word.languages != 0)
    }

    /// Whether the list is in the word's language, and could be in no other.
    pub(crate) fn confirm(self, word: Meaning) -> bool {
        self.0 != 0 && self.0 & !word.languages == 0
    }
}
