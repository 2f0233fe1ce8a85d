//! What shows that a name is not the child's as it stands.

use unicode_normalization::char::is_combining_mark;

use crate::cell::characters::is_capitals;
use crate::lexicon::words::{self, Tag};

/// Such as "Navne Beskyttet" or "F E".
pub(crate) fn is_stand_in(name: &str) -> bool {
    let is_initials = name.contains(' ') && name.split(' ').all(|word| word.chars().count() == 1);
    let mentioned = words::mentions(&name.replace('.', " "));
    is_initials || mentioned.is(Tag::StandIn) || mentioned.is(Tag::First) && mentioned.is(Tag::Last)
}

/// Has characters that no name has, as text gets when it is saved in one code and read in another.
pub(crate) fn is_garbled(name: &str) -> bool {
    let is_sign = |c: char| {
        !c.is_ascii()
            && !c.is_alphabetic()
            && !is_combining_mark(c)
            && !"’‘´“”«»–‐‑·\u{200c}\u{200d}".contains(c)
    };
    let mut pairs = name.chars().zip(name.chars().skip(1));
    name.contains(|c| is_sign(c) || c == '?')
        || name.contains('Ã') && !is_capitals(name)
        || pairs.any(|(a, b)| a.is_lowercase() && b.is_uppercase() && !b.is_ascii())
}

/// Has what is left of a web page's tags and entities, or of a terminal's colour codes.
pub(crate) fn has_markup(name: &str) -> bool {
    let is_entity = |rest: &str| rest.starts_with(|c: char| c.is_ascii_lowercase() || c == '#');
    name.contains(['<', '>', '{', '}', '\\'])
        || name.starts_with('[')
        || name.split('&').skip(1).any(is_entity)
}

/// "Liva Bech Luna Bech".
pub(crate) fn repeats_surname(name: &str) -> bool {
    let words: Vec<&str> = name.split(' ').collect();
    matches!(&words[..], [_, middle @ .., _, last] if middle.contains(last))
}
