//! Several names in one piece of text.

use legegrupper_class::spelling::{self, is_initial, is_lower};

use crate::cell::characters::brackets;
use crate::cell::wording::Wording;
use crate::cell::{classes, contacts, names};
use crate::lexicon::evidence::{self, first_name_weight};
use crate::lexicon::words::{self, Tag};

/// Far more than the names of a class take.
const MOST_BYTES: usize = 40_000;

/// The text between any of `signs` outside brackets, each part with the sign that ends it.
pub(crate) fn between<'a>(text: &'a str, signs: &[&'a str]) -> Vec<(&'a str, &'a str)> {
    let text = &text[..text.floor_char_boundary(MOST_BYTES)];
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, letter) in text.char_indices() {
        depth += isize::from(letter == '(') - isize::from(letter == ')');
        if depth > 0 || at < start || letter.is_alphanumeric() {
            continue;
        }
        if let Some(sign) = signs.iter().find(|&sign| text[at..].starts_with(sign)) {
            parts.push((text[start..at].trim(), *sign));
            start = at + sign.len();
        }
    }
    parts.push((text[start..].trim(), ""));
    parts.retain(|(part, _)| !part.is_empty());
    parts
}

/// Splits at each "and" outside brackets: "og" or "&", but not the "En" of "Wei En Tan".
pub(crate) fn at_and(text: &str) -> Vec<String> {
    let has_capitals = text.contains(char::is_uppercase);
    let has_small_letters = text.contains(char::is_lowercase);
    let mut parts = vec![String::new()];
    let mut depth = 0;
    let mut words = text.split_inclusive(' ').peekable();
    while let Some(word) = words.next() {
        let bare = word.trim_end();
        let is_and = matches!(bare, "&" | "+" | "/" | "·" | "•")
            || words::spelt(bare).is(Tag::And) && (is_lower(bare) || !has_small_letters);
        // A name follows, unlike in "Mødes et andet sted".
        let leads_on = |next: &&str| {
            !has_capitals || !is_lower(next) || evidence::is_first_name(next.trim_end())
        };
        if depth <= 0 && is_and && words.peek().is_some_and(leads_on) {
            parts.push(String::new());
        } else if let Some(part) = parts.last_mut() {
            part.push_str(word);
        }
        depth += brackets(word);
    }
    let parts = parts.iter().map(|part| names::without_full_stop(part.trim()).to_owned());
    parts.filter(|part| !part.is_empty()).collect()
}

/// Splits at commas, semicolons and each "and" outside brackets.
pub(crate) fn parts(text: &str) -> Vec<String> {
    between(text, &[",", ";"]).into_iter().flat_map(|(part, _)| at_and(part)).collect()
}

/// "The twins Oskar & Viggo Storm" as "Oskar Storm" and "Viggo Storm". A remark goes for the name
/// that it follows, and parents and a class for all.
pub(crate) fn siblings(cell: &str) -> Option<Vec<String>> {
    let cell = without_word_for_twins(names::without_marker(cell));
    let name = names::read(cell).name;
    // What follows a dash is about them all, and has an "and" of its own.
    let end = between(cell, &[" - ", " – ", ": ", ", "]).first()?.0.len();
    let (listed, about) = cell.split_at_checked(end)?;
    let mut found = at_and(&listed.replacen(name, &name.replace('/', " / "), 1));
    let is_name = |text: &String| {
        let name = names::read(text).name;
        names::is_plain(name) && Wording::of(name).may_be_name()
    };
    let (last, others) = found.split_last_mut()?;
    let is_bare = |text: &String| text.ends_with(')') || names::read(text).aside.is_empty();
    if others.is_empty() || !is_name(last) || !others.iter().all(|it| is_name(it) && is_bare(it)) {
        return None;
    }
    let written = names::read(last);
    let surname = written.name.strip_prefix(spelling::first_name_in(written.name, false))?;
    let is_shared = contacts::is_contact(written.aside.trim_matches(['(', ')']))
        || classes::is_label(written.remark)
        || words::meaning(written.remark).is(Tag::Plural);
    let is_two = others.len() == 1;
    for other in others {
        let own = names::read(other);
        let lacks_surname = own.name.split(' ').skip(1).all(|word| first_name_weight(word) == 2);
        let takes_surname = is_two && lacks_surname && !is_initial(surname.trim());
        let surname = if takes_surname { surname } else { "" };
        let aside = if own.aside.is_empty() && is_shared { written.aside } else { own.aside };
        *other = format!("{}{surname} {aside}", own.name).trim_end().to_owned();
    }
    Some(found.into_iter().map(|name| name + about).collect())
}

fn without_word_for_twins(text: &str) -> &str {
    for (space, _) in text.match_indices(' ').take(2) {
        if words::meaning(&text[..space]).is(Tag::Twins) {
            return &text[space + 1..];
        }
    }
    text
}

/// Whether these are the two halves of "Holm, Ida", by their words alone.
pub(crate) fn is_inverted(last: &str, first: &str) -> bool {
    let first = names::read(first).name;
    let is_surname = |word| evidence::is_surname(word) && !evidence::is_first_name(word);
    let mut surname = last.split(' ').filter(|word| !spelling::is_particle(word));
    surname.next().is_some_and(is_surname)
        && names::is_plain(last)
        && Wording::of(first) <= Wording::Unknown
        && !first.split(' ').any(|word| is_initial(word) || is_surname(word))
}
