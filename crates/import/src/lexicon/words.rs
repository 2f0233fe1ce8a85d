//! The words that lists use, from one file for each language in `words/`, and the words that
//! the class crate has for names and genders.
//!
//! A line there reads `tags: word, word, …`. Headings are looked up in all the languages, since
//! lists mix them; see `wording` for what a word may do to a name.

use std::collections::HashMap;
use std::ops::BitOr;
use std::sync::LazyLock;

use legegrupper_class::spelling::{LONGEST_WORD, key, name_words, unbracketed};

/// The bits of the languages whose identity numbers need telling apart.
pub(crate) const DANISH: u8 = 1;
pub(crate) const NORWEGIAN: u8 = 1 << 1;
pub(crate) const DUTCH: u8 = 1 << 4;

const LANGUAGES: [(&str, &str); 7] = [
    ("da", include_str!("../../words/da.txt")),
    ("no", include_str!("../../words/no.txt")),
    ("sv", include_str!("../../words/sv.txt")),
    ("de", include_str!("../../words/de.txt")),
    ("nl", include_str!("../../words/nl.txt")),
    ("fr", include_str!("../../words/fr.txt")),
    ("en", include_str!("../../words/en.txt")),
];

macro_rules! tags {
    ($($(#[$doc:meta])* $tag:ident),* $(,)?) => {
        /// One thing that a word can mean.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Tag { $($(#[$doc])* $tag),* }

        const TAGS: &[(&str, Tag)] = &[$((stringify!($tag), Tag::$tag)),*];
    };
}

tags! {
    Name, First, Last, Prefix, Preferred, Child, Gender, Category,
    /// A class in some lists and a category in others.
    Group,
    Class, Level, Track, Year, Status, Active,
    /// Heads a column that is filled in for those who have left.
    Left,
    Id, Number, Born, Relation,
    /// Heads a column that is never read.
    Other,
    /// Adds nothing to a heading.
    Filler,
    Guardian, Staff, Honorific, Inactive, No, Unknown, Girl, Boy, Plural, Colour, And,
    /// Never part of a name.
    Title,
    /// Does not start a name, though it may be a surname.
    Opening,
    /// Not part of a name when a number comes with it.
    Counter,
    /// Not part of a name when in lower case.
    Prose,
    /// Part of a name even in lower case.
    Particle,
    /// Stands in for a protected name.
    StandIn,
    Ending, School, Surname, Street,
    /// Stands before a street's name.
    StreetPrefix,
    /// Leads from a parent to the child: "mor til Ida".
    Of,
    /// Follows a house number: "2. th.".
    Floor,
    /// A way to reach a family.
    Contact,
    /// Speaks to whoever fills in a form.
    Own,
    /// A group that is never a category.
    Playgroup,
    Round, Month, Host, Guest,
    /// Together they head a column of earlier group mates.
    Been, With,
    Twins,
    /// A sheet's name until it is given one.
    Sheet,
    /// Ends a message.
    Closing,
    /// Tells namesakes apart.
    Distinction,
}

/// Words that are no part of a heading made of several.
const NOT_IN_HEADINGS: &[Tag] = &[
    Tag::Prose,
    Tag::Particle,
    Tag::No,
    Tag::Year,
    Tag::Colour,
    Tag::StreetPrefix,
    Tag::Floor,
    Tag::Of,
    Tag::Own,
    Tag::Month,
    Tag::Host,
    Tag::Been,
    Tag::With,
    Tag::Twins,
    Tag::Sheet,
    Tag::Closing,
    Tag::Distinction,
];

/// All that a word can mean, and in which languages.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Meaning {
    tags: u64,
    /// A bit for each language.
    pub(crate) languages: u8,
}

impl Meaning {
    pub(crate) fn is(self, tag: Tag) -> bool {
        self.tags >> tag as u8 & 1 == 1
    }

    pub(crate) fn is_any(self, tags: &[Tag]) -> bool {
        tags.iter().any(|&tag| self.is(tag))
    }

    pub(crate) fn is_known(self) -> bool {
        self.languages != 0
    }

    pub(crate) fn is_adult(self) -> bool {
        self.is_any(&[Tag::Guardian, Tag::Staff])
    }
}

impl BitOr for Meaning {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { tags: self.tags | other.tags, languages: self.languages | other.languages }
    }
}

/// The initials by which one language tells girls from boys.
pub(crate) struct Letters {
    pub(crate) girl: char,
    pub(crate) boy: char,
    pub(crate) language: u8,
}

#[derive(Default)]
struct Lexicon {
    words: HashMap<String, Meaning>,
    /// As the files spell them, in lower case.
    spellings: HashMap<String, Meaning>,
    endings: Vec<(String, Meaning)>,
    letters: Vec<Letters>,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let mut lexicon = Lexicon::default();
    for (index, (code, source)) in LANGUAGES.iter().enumerate() {
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            let (tags, words) = line.split_once(": ").expect("tags and words");
            lexicon.add(tags, words, 1 << index);
        }
        for line in name_words().filter(|line| line.language == *code) {
            lexicon.add(line.tags, line.words, 1 << index);
        }
    }
    lexicon
});

impl Lexicon {
    fn add(&mut self, tags: &str, words: &str, language: u8) {
        if tags == "letters" {
            for pair in words.split(", ").map(str::as_bytes) {
                self.letters.push(Letters { girl: pair[0].into(), boy: pair[2].into(), language });
            }
            return;
        }
        let bit = |name: &str| {
            let known = TAGS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
            1 << known.expect("a known tag").1 as u8
        };
        let meaning = Meaning { tags: tags.split(' ').map(bit).sum(), languages: language };
        for word in words.split(", ") {
            if meaning.is(Tag::Ending) {
                self.endings.push((key(word), meaning));
                continue;
            }
            let spelling = self.spellings.entry(word.to_lowercase()).or_default();
            for known in [self.words.entry(key(word)).or_default(), spelling] {
                *known = *known | meaning;
            }
        }
    }
}

/// What the text means as a whole, apart from anything in brackets: "Lehrer(innen)".
pub(crate) fn meaning(text: &str) -> Meaning {
    if text.len() > LONGEST_WORD {
        return Meaning::default();
    }
    LEXICON.words.get(&key(&unbracketed(text))).copied().unwrap_or_default()
}

/// What the text means if its accents and spaces count too, so that Pere is no father.
pub(crate) fn spelt(text: &str) -> Meaning {
    let known = (text.len() <= LONGEST_WORD).then(|| LEXICON.spellings.get(&text.to_lowercase()));
    known.flatten().copied().unwrap_or_default()
}

/// What the words of a question mean, with "first name" as one and not as two.
pub(crate) fn phrases(text: &str) -> Meaning {
    let words: Vec<&str> = text.split([' ', '/', '_', '-', ',', '(']).take(30).collect();
    let (mut found, mut rest) = (meaning(text), &words[..]);
    while !rest.is_empty() {
        let phrase = |length: usize| Some((length, meaning(&rest.get(..length)?.concat())));
        let known = [3, 2].into_iter().filter_map(phrase).find(|(_, known)| known.tags != 0);
        let (length, phrase) = known.unwrap_or((1, meaning(rest[0])));
        (found, rest) = (found | phrase, &rest[length..]);
    }
    found
}

/// What any word in the text means.
pub(crate) fn mentions(text: &str) -> Meaning {
    let words = text.split([' ', '/', '_', '-', ',', '(']).take(20);
    words.map(meaning).fold(meaning(text), BitOr::bitor)
}

/// What the parts mean, if the text is made of known words and nothing else, with or without
/// spaces: "Elevens fornavn", "SCHÜLERNAME", "student_first_name". The fewest parts win.
pub(crate) fn compound(text: &str) -> Option<Meaning> {
    if text.len() > LONGEST_WORD {
        return None;
    }
    let text: String = key(&unbracketed(text)).chars().filter(|c| c.is_alphabetic()).collect();
    let mut best: Vec<Option<(usize, Meaning)>> = vec![None; text.len() + 1];
    best[0] = Some((0, Meaning::default()));
    for start in 0..text.len() {
        let Some((parts, so_far)) = best[start] else { continue };
        for (end, best) in best.iter_mut().enumerate().skip(start + 1) {
            let word = text.get(start..end).and_then(|word| LEXICON.words.get(word));
            // Short words such as "i" and "al" would spell out people's names.
            let is_excluded = |word: &Meaning| {
                word.is_any(NOT_IN_HEADINGS)
                    && !word.is_any(&[Tag::Filler, Tag::Number, Tag::Last, Tag::Other])
            };
            if let Some(&word) = word.filter(|word| !is_excluded(word))
                && best.is_none_or(|(fewest, _)| parts + 1 < fewest)
            {
                let shared = so_far.languages & word.languages;
                let languages = if shared == 0 { word.languages } else { shared };
                *best = Some((parts + 1, Meaning { languages, ..so_far | word }));
            }
        }
    }
    best[text.len()].filter(|&(parts, _)| parts > 0).map(|(_, meaning)| meaning)
}

/// Whether the word ends as the names of schools, families or streets do.
pub(crate) fn ends_as(word: &str, tag: Tag) -> bool {
    stem(word, tag).is_some()
}

/// How many bytes stand before such an ending.
pub(crate) fn stem(word: &str, tag: Tag) -> Option<usize> {
    let word = key(word);
    let endings = LEXICON.endings.iter().filter(|(_, meaning)| meaning.is(tag));
    endings.filter_map(|(ending, _)| word.strip_suffix(ending)).map(str::len).min()
}

/// The bit of the app's language with this code, or 0.
pub(crate) fn language(code: &str) -> u8 {
    let code = if code == "nb" { "no" } else { code };
    LANGUAGES.iter().position(|(known, _)| *known == code).map_or(0, |index| 1 << index)
}

pub(crate) fn gender_letters() -> &'static [Letters] {
    &LEXICON.letters
}

#[cfg(test)]
mod tests {
    use legegrupper_class::spelling::is_first_name;

    #[test]
    fn no_word_becomes_a_first_name_by_losing_its_accents() {
        for word in super::LEXICON.spellings.keys().filter(|word| !word.is_ascii()) {
            assert!(!is_first_name(word), "{word} belongs in the class crate's LOOKALIKES");
        }
    }
}
