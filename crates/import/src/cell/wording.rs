//! What a text's own words and punctuation say for and against its being a name.

use legegrupper_class::spelling::{self, MOST_NAME_WORDS, is_common, is_initial};

use crate::cell::characters::has_digit;
use crate::cell::names;
use crate::lexicon::evidence::{self, LONG_WORD, first_name_weight, is_ordinary, is_surname};
use crate::lexicon::words::{self, Tag};

/// From the most like a name to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Wording {
    /// It has a known first name or surname: "Ida", "Zubeyr Hansen".
    Name,
    /// It is known neither as a name nor as a word: "Aputsiaq".
    Unknown,
    /// It starts with a word that could be a name too: "Given", "Mor Levi".
    Word,
    /// A sentence that starts with what may be a name: "Karl starts in May".
    NameAndWords,
    /// Ordinary words with capitals: "Summer Party", "Sosialkomiteen".
    Title,
    /// It has a sentence's small words or punctuation: "Hei!", "See you there".
    #[default]
    Sentence,
}

/// What lists use these for outweighs their being first names somewhere.
const LIST_WORDS: &[Tag] = &[
    Tag::Opening,
    Tag::Title,
    Tag::Counter,
    Tag::Closing,
    Tag::Guardian,
    Tag::Staff,
    Tag::Girl,
    Tag::Boy,
];
/// After any word, these make a title: "Robin Class".
const TITLE_WORDS: &[Tag] = &[Tag::Title, Tag::Class, Tag::Level, Tag::Group, Tag::Plural];

impl Wording {
    /// Of the cell without its bullet, remarks and details.
    pub(crate) fn of_cell(cell: &str) -> Self {
        Self::of(names::read(cell).name)
    }

    pub(crate) fn of(name: &str) -> Self {
        let words: Vec<&str> = name.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let [opening, rest @ ..] = &words[..] else { return Self::Sentence };
        if !names::is_possible(name)
            || name.ends_with(['!', '?', ':'])
            || name.starts_with(['/', '#'])
            || name.contains('©')
            || names::is_closing(name)
        {
            return Self::Sentence;
        }
        let is_word = if spelling::is_first_name(opening) {
            words::spelt(opening).is_any(LIST_WORDS)
        } else {
            is_ordinary(opening) && !(is_initial(opening) && rest.is_empty())
        };
        let goes_on_low =
            opening.starts_with(char::is_uppercase) && rest.iter().any(|word| is_common(word));
        if before_prose(name).len() < name.len()
            || is_word && goes_on_low
            || words.len() > MOST_NAME_WORDS
        {
            return if is_word { Self::Sentence } else { Self::NameAndWords };
        }
        let is_known = first_name_weight(opening) > 0;
        let ends_title = |word: &&str| {
            words::spelt(word).is_any(TITLE_WORDS)
                || words::stem(word, Tag::School).is_some_and(|stem| stem != 1)
                || names::is_school_year(word)
        };
        if rest.iter().any(ends_title) {
            return if is_known { Self::Word } else { Self::Title };
        }
        let has_first_name = rest.iter().any(|word| first_name_weight(word) == 2);
        let has_surname = rest.last().is_some_and(|word| is_surname(word) && !is_ordinary(word));
        if !is_word {
            let is_name = is_known || (has_first_name || has_surname) && !goes_on_low;
            return if is_name { Self::Name } else { Self::Unknown };
        }
        let is_listed = words::spelt(opening).is_known();
        if !is_listed && (is_surname(opening) && has_first_name || is_known && has_surname) {
            return Self::Name;
        }
        let is_title = match rest {
            [] => opening.chars().count() >= LONG_WORD && !has_digit(opening),
            [.., last] if is_surname(last) && !words::meaning(name).is_known() => false,
            _ => rest.iter().all(|word| is_ordinary(word) && !is_initial(word) && !has_digit(word)),
        };
        if is_title { Self::Title } else { Self::Word }
    }

    /// Whether it could be a child's name as it stands.
    pub(crate) fn may_be_name(self) -> bool {
        self <= Self::Word
    }
}

/// The text up to its first ordinary word in lower case, the opening word apart.
pub(crate) fn before_prose(text: &str) -> &str {
    let has_capitals = text.contains(char::is_uppercase);
    for (space, _) in text.match_indices(' ').take(MOST_NAME_WORDS) {
        let word = text[space + 1..].split(' ').next().unwrap_or_default();
        let is_last = space + 1 + word.len() == text.len();
        // Capitals are easily forgotten on a surname, and in a list that has none, on any name.
        let may_be_name = if has_capitals {
            // "Rakel í Dali" is Faroese.
            is_last && is_surname(word) || is_initial(word) && !word.is_ascii()
        } else {
            !evidence::is_frequent(word)
                || is_surname(word)
                || is_initial(word)
                || evidence::is_first_name(word)
        };
        if is_common(word) && !may_be_name && is_ordinary(word) {
            return &text[..space];
        }
    }
    text
}

/// Whether the cell reads as a title, a count or a remark, wherever it stands.
pub(crate) fn is_text(cell: &str) -> bool {
    let name = names::read(cell).name;
    match Wording::of(name) {
        Wording::Name | Wording::Unknown => false,
        Wording::NameAndWords => {
            !evidence::opens_with_first_name(name) && !words::mentions(name).is(Tag::Guardian)
        }
        Wording::Word => {
            let meaning = words::mentions(name);
            let has_value = cell.contains(':') || has_digit(names::without_marker(cell));
            meaning.is(Tag::Title) || has_value && meaning.is_known() && !meaning.is(Tag::Child)
        }
        Wording::Title | Wording::Sentence => true,
    }
}
