//! Where a name ends and an address, a number, a date or a picture begins.

use legegrupper_class::spelling::{self, is_lower};

use crate::cell::characters::{digits, has_digit};
use crate::cell::classes;
use crate::lexicon::words::{self, Tag};

/// A date, a telephone number and an ID number have at least this many digits.
const PRIVATE_DIGITS: usize = 6;

/// Each word with its place.
fn words_in(text: &str) -> Vec<(usize, &str)> {
    let mut next = 0;
    let words = text.split(' ').take(400).map(|word| {
        next += word.len() + 1;
        (next - word.len() - 1, word)
    });
    words.collect()
}

fn is_number(word: &str) -> bool {
    word.starts_with(char::is_numeric)
}

pub(crate) fn is_mail(word: &str) -> bool {
    word.split_once('@').is_some_and(|(to, at)| !to.is_empty() && at.contains('.'))
}

/// Where the street that ends with this word starts: "Søndre Allé" has two words.
fn street_start(words: &[(usize, &str)], last: usize) -> usize {
    let is_bare = words::stem(words[last].1, Tag::Street) == Some(0);
    let mut first = last - usize::from(is_bare && last > 1);
    while first > 1 && words::spelt(words[first - 1].1.trim_end_matches('.')).is(Tag::StreetPrefix)
    {
        first -= 1;
    }
    words[first].0
}

/// Cuts at the first e-mail address, street address, long date or long number.
pub(crate) fn before_private(text: &str) -> &str {
    if !has_digit(text) && !text.contains('@') {
        return text;
    }
    let has_long_number = digits(text) >= PRIVATE_DIGITS;
    let words = words_in(text);
    for (index, &(start, word)) in words.iter().enumerate() {
        let after = |steps: usize| words.get(index + steps).map_or("", |(_, word)| word);
        // Many surnames end as streets do. "12-14" is likelier two houses than a date.
        let has_house_number = is_number(after(1))
            && digits(after(1)) <= 4
            && (after(1).contains('-') || !is_date(after(1), after(2)));
        // "Skovbrynet 7, 8000 Aarhus".
        let leads_to_town = || {
            (2..6).any(|steps| {
                is_postcode(after(steps)) && after(steps + 1).starts_with(char::is_uppercase)
            })
        };
        if has_house_number
            && !is_number(word)
            && (words::ends_as(word, Tag::Street) || leads_to_town())
        {
            return &text[..street_start(&words, index)];
        }
        let is_labelled = start > 0 && has_long_number && {
            words::meaning(word).is_any(&[Tag::Id, Tag::Born, Tag::Other])
        };
        let follows_comma = text[..start].ends_with(", ") && is_number(word);
        if is_mail(word) || is_labelled || follows_comma || has_long_number && has_digit(word) {
            return &text[..start];
        }
    }
    text
}

pub(crate) fn is_postcode(word: &str) -> bool {
    (4..=5).contains(&word.len()) && digits(word) == word.len()
}

/// "8000 Aarhus C" or "Exampleton EX1 2AB".
pub(crate) fn is_town(text: &str) -> bool {
    text.split_once(' ')
        .is_some_and(|(code, town)| is_postcode(code) && town.starts_with(char::is_alphabetic))
        || matches!(
            text.as_bytes(),
            [.., b'0'..=b'9' | b'A'..=b'Z', b' ', b'0'..=b'9', b'A'..=b'Z', b'A'..=b'Z']
        )
}

/// "2. th." or "st. tv".
pub(crate) fn is_floor(text: &str) -> bool {
    let is_side = |word: &str| words::meaning(word).is(Tag::Floor);
    matches!(text.split_once(' '), Some((floor, side)) if is_side(side) && (is_side(floor) || floor.len() <= 3 && is_number(floor)))
}

/// Emoji, arrows, ticks and a word processor's bullets.
pub(crate) fn is_picture(c: char) -> bool {
    matches!(c, '\u{2190}'..='\u{2bff}' | '\u{f000}'..='\u{f0ff}' | '\u{fe0f}')
        || matches!(c, '\u{1f000}'..='\u{1faff}' | '\u{20e3}')
}

/// "3/1" or "17.10.".
fn is_short_date(word: &str) -> bool {
    let parts = word.trim_end_matches(['.', ',', ':']).split_once(['/', '.', '-']);
    parts.is_some_and(|(day, month)| is_number(day) && is_number(month))
}

fn is_date(number: &str, next: &str) -> bool {
    is_short_date(number) || !number.ends_with(',') && words::meaning(next).is(Tag::Month)
}

/// Cuts at the first picture, short date, age or class. A last bare number stays: "Emil 2".
pub(crate) fn before_extras(text: &str, has_addresses: bool) -> &str {
    let text = text.split(is_picture).next().filter(|name| !name.is_empty()).unwrap_or(text);
    if !has_digit(text) {
        return text;
    }
    let words = words_in(text.trim_end());
    let Some(index) = (1..words.len()).find(|&index| is_number(words[index].1)) else {
        return text;
    };
    let ((start, number), (before_start, before)) = (words[index], words[index - 1]);
    let next = words.get(index + 1).map(|(_, word)| *word);
    let is_dated = is_date(number, next.unwrap_or_default());
    let meaning = words::meaning(before);
    let is_labelled = meaning.is(Tag::Born)
        || meaning.is(Tag::Month) && !is_dated
        || is_lower(before) && before.ends_with('.');
    // In "12 High Street" the number comes first.
    let ends_street = has_addresses && !is_dated && (next.is_none() || number.ends_with(','));
    match () {
        () if index > 1 && is_labelled => &text[..before_start],
        () if index > 1 && ends_street => &text[..street_start(&words, index - 1)],
        () if meaning.is_any(&[Tag::Class, Tag::Level, Tag::Group, Tag::Counter]) && !is_dated => {
            text
        }
        () if is_dated || next.is_some() || classes::is_label(number) => &text[..start],
        () if digits(number) == 4 && spelling::opens_with_first_name(text) => &text[..start],
        () => text,
    }
}

/// "3/1 Alma" and "3. maj: Alma" without their dates.
pub(crate) fn after_date(text: &str) -> &str {
    let Some((day, rest)) = text.split_once(' ').filter(|(day, _)| is_number(day)) else {
        return text;
    };
    let rest = match rest.split_once(' ') {
        _ if is_short_date(day) => rest,
        // "3. August Holm" is a numbered line.
        Some((month, rest))
            if words::meaning(month).is(Tag::Month)
                && (!spelling::is_first_name(month)
                    || month.ends_with(':')
                    || is_lower(month) && !is_lower(rest)) =>
        {
            rest
        }
        _ => return text,
    };
    let rest = rest.trim_start_matches([' ', '-', '–', ':']);
    if rest.starts_with(char::is_alphabetic) { rest } else { text }
}
