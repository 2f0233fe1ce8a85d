//! Keeps the user's text in its own order where left-to-right and right-to-left writing meet.
//! `page/direction.js` does the same for the viewer.

use legegrupper_messages::{Locale, text};
use unicode_bidi::{BidiClass, bidi_class};

/// What stands between these two is ordered by itself, in the direction of its first letter, or
/// from left to right if it has none.
pub(crate) const ISOLATE: char = '\u{2068}';
pub(crate) const END_ISOLATE: char = '\u{2069}';
const LEFT_TO_RIGHT_MARK: char = '\u{200E}';
/// What can stand between the digits of a phone number, a date or a time.
const SEPARATORS: &str = " -–./:()";

/// Makes a name or the user's words fit to stand among those of a language.
pub fn quoted(words: &str, locale: Locale) -> String {
    isolated(words, runs_right_to_left(locale))
}

pub(crate) fn runs_right_to_left(locale: Locale) -> bool {
    text!(locale, "export-direction") == "rtl"
}

/// Makes `text` fit to stand among words of ours, which may run from right to left.
pub(crate) fn isolated(text: &str, is_right_to_left: bool) -> String {
    if has_right_to_left(text) {
        format!("{ISOLATE}{}{END_ISOLATE}", with_numbers_in_order(text))
    } else if is_right_to_left && !text.is_empty() {
        format!("{ISOLATE}{text}{END_ISOLATE}")
    } else {
        text.to_owned()
    }
}

/// Makes `text` fit to stand on lines of its own, on a page that may run from right to left.
pub(crate) fn standing_alone(text: &str, is_right_to_left: bool) -> String {
    if is_right_to_left || has_right_to_left(text) {
        text.lines().map(with_numbers_in_order).collect::<Vec<_>>().join("\n")
    } else {
        text.to_owned()
    }
}

fn has_right_to_left(text: &str) -> bool {
    text.chars().any(|it| matches!(bidi_class(it), BidiClass::R | BidiClass::AL | BidiClass::AN))
}

/// Unicode lays out "20 12 34 56" as four words, so from right to left unless it follows a
/// left-to-right letter. Such a number is isolated. One that follows a left-to-right letter or
/// starts an e-mail address is left alone, since it must stay with its neighbours.
fn with_numbers_in_order(line: &str) -> String {
    let mut ordered = String::new();
    let mut follows_left_to_right = false;
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let length = number_length(rest).unwrap_or(first.len_utf8());
        let (part, after) = rest.split_at(length);
        let starts_word = after.starts_with(|it| it == '@' || bidi_class(it) == BidiClass::L);
        let is_in_order = (follows_left_to_right || starts_word) && !has_right_to_left(part);
        if part.chars().count() == 1 || part.chars().all(is_digit) || is_in_order {
            ordered.push_str(part);
        } else {
            ordered.push_str(&isolated_number(part));
        }
        match bidi_class(first) {
            BidiClass::L => follows_left_to_right = true,
            BidiClass::R | BidiClass::AL => follows_left_to_right = false,
            _ => {}
        }
        rest = after;
    }
    ordered
}

/// The bytes in the number that `text` starts with, such as "+45 20 12 34 56" or "(020) 7946".
fn number_length(text: &str) -> Option<usize> {
    let digits = text.strip_prefix('(').unwrap_or(text);
    let digits = digits.strip_prefix('+').unwrap_or(digits);
    if !digits.starts_with(is_digit) {
        return None;
    }
    let after = digits.trim_start_matches(|it| is_digit(it) || SEPARATORS.contains(it));
    let number = text[..text.len() - after.len()].trim_end_matches(|it| !is_digit(it));
    // A bracket that is closed after the number belongs to the sentence.
    if number.starts_with('(') && !number.contains(')') {
        return None;
    }
    Some(number.len())
}

/// Groups of Arabic digits run from right to left even by themselves, unless a mark parts them.
fn isolated_number(number: &str) -> String {
    let mut isolated = String::from(ISOLATE);
    for character in number.chars() {
        if bidi_class(character) == BidiClass::AN && !isolated.ends_with(is_digit) {
            isolated.push(LEFT_TO_RIGHT_MARK);
        }
        isolated.push(character);
    }
    isolated.push(END_ISOLATE);
    isolated
}

fn is_digit(character: char) -> bool {
    matches!(bidi_class(character), BidiClass::EN | BidiClass::AN)
}
