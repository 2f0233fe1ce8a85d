//! The words of `words/answers.txt`.

use std::sync::LazyLock;

use legegrupper_class::spelling::key;

/// Each line's tag and words.
static LINES: LazyLock<Vec<(&str, Vec<String>)>> = LazyLock::new(|| {
    let lines = include_str!("../../words/answers.txt").lines();
    let read = |line: &'static str| {
        let (tag, words) = line.split_once(' ')?.1.split_once(": ")?;
        Some((tag, words.split(", ").map(key).collect()))
    };
    lines.filter(|line| !line.starts_with('#')).filter_map(read).collect()
});

fn tagged(tag: &str) -> impl Iterator<Item = &'static Vec<String>> {
    LINES.iter().filter(move |(own, _)| *own == tag).map(|(_, words)| words)
}

/// `word` is a [`key`].
pub(super) fn is(word: &str, tag: &str) -> bool {
    tagged(tag).flatten().any(|known| known == word)
}

pub(super) fn has(words: &[String], tag: &str) -> bool {
    words.iter().any(|word| is(word, tag))
}

/// In digits or, from two to eight, in letters.
pub(super) fn number(word: &str) -> Option<usize> {
    let spelt = || tagged("numbers").find_map(|words| words.iter().position(|it| it == word));
    word.parse().ok().or_else(|| spelt().map(|place| place + 2))
}

/// The keys of a text's words and numbers, with "-" for each dash between them.
pub(super) fn split(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().filter(|c| !matches!(c, '\'' | '’')).collect();
    let kind = |c: &char| (c.is_alphabetic(), c.is_numeric(), matches!(c, '-' | '–' | '—'));
    let word = |run: &[char]| match kind(&run[0]) {
        (.., true) => "-".to_owned(),
        _ => key(&String::from_iter(run)),
    };
    letters.chunk_by(|a, b| kind(a) == kind(b)).map(word).filter(|it| !it.is_empty()).collect()
}
