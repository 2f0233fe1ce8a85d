//! How words look, whatever they mean.

use unicode_normalization::char::is_combining_mark;

use super::words::is_particle;

/// One letter, with or without a full stop.
pub fn is_initial(word: &str) -> bool {
    let mut letters = word.trim_end_matches('.').chars();
    letters.next().is_some_and(char::is_alphabetic) && letters.next().is_none()
}

/// Starts with a small letter and has no capital.
pub fn is_lower(text: &str) -> bool {
    text.starts_with(char::is_lowercase) && !text.contains(char::is_uppercase)
}

/// In lower case, and not such as "van".
pub fn is_common(word: &str) -> bool {
    is_lower(word) && !is_particle(word)
}

/// A few words that look as a name does, whatever they mean.
pub fn is_name_shaped(text: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() || is_combining_mark(c) || " -'’.".contains(c);
    text.len() <= 80
        && text.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase())
        && text.chars().all(is_letter)
        && text.split(' ').count() <= 5
        && !text.split(' ').any(is_common)
}
