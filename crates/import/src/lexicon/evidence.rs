//! Whether a word is known as a first name, a surname or an ordinary word. It may be all three.
//!
//! The lists in `evidence/` are written by `scripts/evidence.py`, folded and sorted.

use std::sync::LazyLock;

use legegrupper_class::spelling::{self, key};

use crate::lexicon::words::{self, Tag};

type WordList = LazyLock<Vec<&'static str>>;

macro_rules! word_list {
    ($file:literal) => {
        LazyLock::new(|| include_str!(concat!("../../evidence/", $file)).lines().collect())
    };
}

static FIRST_NAMES: WordList = word_list!("first-names.txt");
static SURNAMES: WordList = word_list!("surnames.txt");
static WORDS: WordList = word_list!("words.txt");
static ENDINGS: WordList = word_list!("endings.txt");

/// Few first names are so long, and most compound words are.
pub(crate) const LONG_WORD: usize = 9;

fn has(list: &WordList, folded: &str) -> bool {
    list.binary_search(&folded).is_ok()
}

/// Up to any hyphen.
fn folded(word: &str) -> String {
    key(word.split('-').next().unwrap_or_default())
}

/// 2 for a first name, 1 for one that is a surname too, and 0 for any other word.
pub(crate) fn first_name_weight(word: &str) -> usize {
    let usual = spelling::first_name_weight(word);
    let folded = folded(word);
    if usual > 0 || !has(&FIRST_NAMES, &folded) || words::spelt(word).is_known() {
        return usual;
    }
    if has(&SURNAMES, &folded) { 1 } else { 2 }
}

/// A first name, and not one that is mostly a surname or a word.
pub(crate) fn is_first_name(word: &str) -> bool {
    spelling::is_first_name(word) || first_name_weight(word) == 2 && !is_ordinary(word)
}

pub(crate) fn opens_with_first_name(text: &str) -> bool {
    is_first_name(text.split(' ').next().unwrap_or_default())
}

pub(crate) fn is_surname(word: &str) -> bool {
    has(&SURNAMES, &folded(word)) || spelling::ends_as_surname(word)
}

pub(crate) fn is_frequent(word: &str) -> bool {
    has(&WORDS, &folded(word))
}

/// A frequent word, one that lists use, or one that is built as such words are.
pub(crate) fn is_ordinary(word: &str) -> bool {
    let folded = folded(word);
    let meaning = words::spelt(word);
    if has(&WORDS, &folded) {
        return true;
    } else if meaning.is_known() && !meaning.is(Tag::Particle) {
        return !spelling::is_first_name(word);
    } else if folded.len() < 7 || has(&FIRST_NAMES, &folded) || has(&SURNAMES, &folded) {
        return false;
    }
    let tail = |length: usize| folded.get(folded.len() - length..).unwrap_or_default();
    let is_compound = || (5..=folded.len().min(20) - 3).any(|length| has(&WORDS, tail(length)));
    has(&ENDINGS, tail(4)) || folded.len() >= LONG_WORD && is_compound()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_lists_are_sorted() {
        for list in [&super::FIRST_NAMES, &super::SURNAMES, &super::WORDS, &super::ENDINGS] {
            assert!(list.is_sorted());
        }
    }
}
