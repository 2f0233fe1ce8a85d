//! The words that bear on names and genders, in all the languages that lists are read in.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

/// No word, phrase or heading that means anything is longer, in bytes.
pub const LONGEST_WORD: usize = 80;

/// Words of one language that mean the same.
pub struct NameWords {
    /// A code such as `da`.
    pub language: &'static str,
    /// What they mean, with spaces between: `girl plural`.
    pub tags: &'static str,
    /// With a comma and a space between.
    pub words: &'static str,
}

/// The lines of `words/name-words.txt`.
pub fn name_words() -> impl Iterator<Item = NameWords> {
    let lines = include_str!("../../words/name-words.txt").lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let (language, rest) = line.split_once(' ').expect("a language");
        let (tags, words) = rest.split_once(": ").expect("tags and words");
        NameWords { language, tags, words }
    })
}

fn lines_tagged(tag: &str) -> impl Iterator<Item = NameWords> {
    name_words().filter(move |line| line.tags.split(' ').any(|own| own == tag))
}

fn tagged(tag: &str, fold: fn(&str) -> String) -> HashSet<String> {
    lines_tagged(tag).flat_map(|line| line.words.split(", ")).map(fold).collect()
}

/// Whatever its accents, and apart from anything in brackets.
fn is_among(keys: &HashSet<String>, text: &str) -> bool {
    text.len() <= LONGEST_WORD && keys.contains(&key(&unbracketed(text)))
}

pub(super) fn is_girl(text: &str) -> bool {
    static GIRLS: LazyLock<HashSet<String>> = LazyLock::new(|| tagged("girl", key));
    is_among(&GIRLS, text)
}

pub(super) fn is_boy(text: &str) -> bool {
    static BOYS: LazyLock<HashSet<String>> = LazyLock::new(|| tagged("boy", key));
    is_among(&BOYS, text)
}

/// Part of a name even in lower case: "van".
pub fn is_particle(word: &str) -> bool {
    static PARTICLES: LazyLock<HashSet<String>> = LazyLock::new(|| tagged("particle", key));
    is_among(&PARTICLES, word)
}

/// Accents count, so that Pere is no father.
pub(super) fn is_parent(word: &str) -> bool {
    static PARENTS: LazyLock<HashSet<String>> =
        LazyLock::new(|| tagged("guardian", str::to_lowercase));
    PARENTS.contains(&word.to_lowercase())
}

/// Such as "little" and "big".
pub(super) fn tells_namesakes_apart(word: &str) -> bool {
    static DISTINCTIONS: LazyLock<HashSet<String>> =
        LazyLock::new(|| tagged("distinction", str::to_lowercase));
    DISTINCTIONS.contains(&word.to_lowercase())
}

/// Such as "Hansen" and "Lindqvist".
pub fn ends_as_surname(word: &str) -> bool {
    static ENDINGS: LazyLock<HashSet<String>> = LazyLock::new(|| tagged("surname", key));
    let word = key(word);
    ENDINGS.iter().any(|ending| word.ends_with(ending))
}

/// The number of a month that is written out. Each language lists the twelve first.
pub fn month_number(word: &str) -> Option<u8> {
    static MONTHS: LazyLock<HashMap<String, u8>> = LazyLock::new(|| {
        let lines = lines_tagged("month");
        lines.flat_map(|line| line.words.split(", ").map(key).zip(1..=12)).collect()
    });
    if word.len() > LONGEST_WORD {
        return None;
    }
    MONTHS.get(&key(word)).copied()
}

/// Letters and digits alone, in lower case and without accents.
pub fn key(text: &str) -> String {
    if text.is_ascii() {
        let kept = text.chars().filter(char::is_ascii_alphanumeric);
        return kept.map(|c| c.to_ascii_lowercase()).collect();
    }
    let lower = text.to_lowercase().replace('ß', "ss").replace('æ', "ae").replace('ø', "oe");
    lower.replace('♀', "girl").replace('♂', "boy").nfkd().filter(|c| c.is_alphanumeric()).collect()
}

/// "Lehrer(innen)" as "Lehrer".
pub fn unbracketed(text: &str) -> Cow<'_, str> {
    let mut parts = text.split('(');
    let start = Cow::Borrowed(parts.next().unwrap_or_default());
    parts.fold(start, |kept, part| kept + part.split_once(')').map_or("", |(_, after)| after))
}
