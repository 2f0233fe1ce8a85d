//! Where a name ends and a remark begins.

use super::known_names::is_first_name;
use super::shape::{is_common, is_initial, is_lower, is_name_shaped};
use super::words::{is_parent, tells_namesakes_apart};

/// No name has more words.
pub const MOST_NAME_WORDS: usize = 8;

/// The name without a remark in brackets or after a dash. "Emma (H)" stays as it is.
pub fn without_remark(name: &str) -> &str {
    Some(split_remark(name).0).filter(|bare| !bare.is_empty()).unwrap_or(name)
}

/// The name, and all that follows the bracket, comma or sign after it.
pub fn split_remark(text: &str) -> (&str, &str) {
    let is_name = text.starts_with(char::is_alphabetic);
    let brackets = text.match_indices(['(', '[']).filter(|&(at, _)| {
        let inside = text[at + 1..].split([')', ']']).next().unwrap_or_default();
        at > 0 && (is_name || text[..at].ends_with(' ')) && !is_distinction(inside)
    });
    // "Emma, nøddeallergi", but not "de Vries, van".
    let commas = text.match_indices(", ").filter(|&(at, _)| {
        let word = text[at + 2..].split(' ').next().unwrap_or_default();
        text.starts_with(char::is_uppercase) && is_common(word)
    });
    let signs =
        [" - ", " – ", " — ", ": ", " = ", " v/"].map(|sign| text.match_indices(sign).next());
    let parent = parent_label(text).map(|at| (at, " "));
    let first = brackets
        .take(1)
        .chain(commas.take(1))
        .chain(signs.into_iter().flatten())
        .chain(parent)
        .min();
    first.map_or((text, ""), |(at, sign)| (text[..at].trim_end(), &text[at + sign.len()..]))
}

/// The space before the label in "Ida mor Lene" or "Ida Mor: Lene". In "Ida Mor Levi" it is a name.
fn parent_label(text: &str) -> Option<usize> {
    text.match_indices(' ').take(MOST_NAME_WORDS).map(|(at, _)| at).find(|&at| {
        let (name, Some((word, rest))) = (&text[..at], text[at + 1..].split_once(' ')) else {
            return false;
        };
        // "Noahs mor Lene" names no child as it stands.
        let is_owner = || !name.contains(' ') && name.ends_with('s') && !is_first_name(name);
        (word.ends_with(':')
            || is_lower(word) && rest.starts_with(|c: char| c.is_uppercase() || c.is_numeric()))
            && is_parent(word.trim_end_matches(':'))
            && is_name_shaped(name)
            && !is_owner()
    })
}

/// "Emma (H)", "Emma (2)" and "Emma (lille)" are how a class tells its Emmas apart.
fn is_distinction(remark: &str) -> bool {
    is_initial(remark) || matches!(remark, "1" | "2" | "3" | "4") || tells_namesakes_apart(remark)
}
