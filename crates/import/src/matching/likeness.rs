//! Which names may mean the same child.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;

/// Spellings of one sound, the longer first.
const SOUNDS: [(&str, &str); 18] = [
    ("ø", "o"),
    ("æ", "a"),
    ("ß", "s"),
    ("ł", "l"),
    ("ð", "d"),
    ("oe", "o"),
    ("ae", "a"),
    ("ue", "u"),
    ("ou", "u"),
    ("ph", "f"),
    ("th", "t"),
    ("ch", "k"),
    ("c", "k"),
    ("x", "ks"),
    ("w", "v"),
    ("z", "s"),
    ("y", "i"),
    ("j", "i"),
];
/// No name has more that matter.
const MOST_WORDS: usize = 8;
/// The likeness of names that differ at most in letter case and hyphens.
pub(crate) const SAME: usize = 1000;

pub(crate) struct Spelling {
    key: String,
    /// Each word as it sounds.
    words: Vec<Vec<char>>,
}

impl Spelling {
    pub(crate) fn new(name: &str) -> Self {
        let key = name.to_lowercase().replace('-', " ");
        let words = key.split(' ').take(MOST_WORDS).map(|word| {
            let plain: String = word.nfd().filter(|c| c.is_alphanumeric()).take(40).collect();
            let sound = SOUNDS.iter().fold(plain, |word, (from, to)| word.replace(from, to));
            let mut letters: Vec<char> = sound.chars().collect();
            letters.dedup_by(|a, b| a == b && a.is_alphabetic());
            letters.pop_if(|last| *last == 'h' && sound.len() > 3);
            letters
        });
        Self { words: words.filter(|word| !word.is_empty()).collect(), key }
    }

    /// Whether it says less than the other, or says the same without the accents.
    pub(super) fn is_poorer_than(&self, other: &Self) -> bool {
        let has_initials = |name: &Self| name.words.iter().any(|word| word.len() == 1);
        self.key == other.key
            || self.words.len() < other.words.len()
            || self.words.len() == other.words.len() && has_initials(self) && !has_initials(other)
            || self.words == other.words && self.key.is_ascii() && !other.key.is_ascii()
    }

    /// 0 unless the first names agree and each further word of the shorter name is in the longer.
    pub(crate) fn likeness(&self, other: &Self) -> usize {
        if self.key == other.key {
            return SAME;
        }
        let (short, long) =
            if self.words.len() <= other.words.len() { (self, other) } else { (other, self) };
        let (Some(first), Some(other_first)) = (short.words.first(), long.words.first()) else {
            return 0;
        };
        if short.words.len() > 1
            && short.words.iter().collect::<BTreeSet<_>>() == long.words.iter().collect()
        {
            return SAME - 1;
        }
        // One letter makes another surname of Berg, and is a slip only in a longer one.
        let as_surnames = |word: &[char], other: &[char]| match agreement(word, other) {
            2 if word.len().min(other.len()) < 6 && !has_close_vowels(word, other) => 0,
            agreement => agreement,
        };
        let best =
            |word: &Vec<char>| long.words[1..].iter().map(|other| as_surnames(word, other)).max();
        let rest: Vec<usize> =
            short.words[1..].iter().map(|word| best(word).unwrap_or(0)).collect();
        // Alma and Alba are two children, unless a surname says otherwise.
        let least = if rest.contains(&3) { 1 } else { 3 };
        match agreement(first, other_first) {
            opening if opening < least || rest.contains(&0) => 0,
            opening => 10 * opening + 4 * rest.iter().sum::<usize>(),
        }
    }
}

/// 3 for the same sound, 2 for one slip, and 1 for an initial or a short form.
fn agreement(a: &[char], b: &[char]) -> usize {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let start = short.iter().zip(long).take_while(|(a, b)| a == b).count();
    let ends = short[start..].iter().rev().zip(long.iter().rev());
    let end = ends.take_while(|(a, b)| a == b).count();
    match () {
        () if a == b || differ_in_vowels(a, b) => 3,
        () if long.iter().any(|c| c.is_numeric()) => 0,
        () if short.len() > 3 && long.len() - start - end <= 1 => 2,
        () if start == short.len() => 1,
        () => 0,
    }
}

/// As "Mohammad" and "Muhammed" do, whose vowels are only written down in other ways.
fn differ_in_vowels(a: &[char], b: &[char]) -> bool {
    a.len() > 4 && a.last() == b.last() && has_close_vowels(a, b)
}

fn has_close_vowels(a: &[char], b: &[char]) -> bool {
    let are_close = |(&a, &b): (&char, &char)| {
        a == b || matches!((a.min(b), a.max(b)), ('o', 'u') | ('a', 'e') | ('e', 'i'))
    };
    a.len() == b.len() && a.iter().zip(b).all(are_close)
}

/// One name's partner.
#[derive(Clone, Copy)]
pub(super) struct Pairing {
    pub other: usize,
    pub likeness: usize,
    /// Another would have done as well.
    pub is_tied: bool,
}

/// Pairs off `count` names with others, the most alike first, from `(likeness, name, other)`.
pub(super) fn pair_off(
    count: usize,
    mut alike: Vec<(usize, usize, usize)>,
) -> Vec<Option<Pairing>> {
    alike.sort_by_key(|&(likeness, name, other)| (Reverse(likeness), name, other));
    let mut pairings: Vec<Option<Pairing>> = vec![None; count];
    let mut taken = BTreeSet::new();
    for level in alike.chunk_by(|a, b| a.0 == b.0).filter(|level| level[0].0 > 0) {
        let free = level
            .iter()
            .filter(|(_, name, other)| pairings[*name].is_none() && !taken.contains(other));
        let free: Vec<_> = free.copied().collect();
        let (mut of_name, mut of_other) = (HashMap::new(), HashMap::new());
        for &(_, name, other) in &free {
            *of_name.entry(name).or_insert(0) += 1;
            *of_other.entry(other).or_insert(0) += 1;
        }
        for (likeness, name, other) in free {
            if pairings[name].is_none() && taken.insert(other) {
                let is_tied = of_name[&name] > 1 || of_other[&other] > 1;
                pairings[name] = Some(Pairing { other, likeness, is_tied });
            }
        }
    }
    pairings
}
