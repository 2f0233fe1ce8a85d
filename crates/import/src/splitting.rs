//! Several names in one piece of text.

use legegrupper_class::spelling::{self, is_initial, is_lower};

use crate::characters::brackets;
use crate::names;
use crate::words::{self, Tag};

/// More than a class has.
const MOST_PARTS: usize = 2000;

/// "og" or "&", but not the "En" of "Wei En Tan".
fn is_and(word: &str, text: &str) -> bool {
    matches!(word, "&" | "+" | "/" | "·" | "•")
        || words::spelt(word).is(Tag::And) && (is_lower(word) || !text.contains(char::is_lowercase))
}

pub(crate) fn has_and(text: &str) -> bool {
    let name = names::read(text).name;
    name.split([',', ';']).any(|part| {
        part.contains(' ')
            && parts(part).iter().map(|name| name.split(' ').count()).sum::<usize>()
                < part.trim().split(' ').count()
    })
}

/// Splits at commas, semicolons and each "and" outside brackets.
pub(crate) fn parts(text: &str) -> Vec<String> {
    let mut parts = vec![String::new()];
    let mut open = 0;
    let text = &text[..text.floor_char_boundary(20 * MOST_PARTS)];
    let sample = &text[..text.floor_char_boundary(80)];
    let is_capitalised = sample.contains(char::is_uppercase);
    let mut words = text.split_inclusive([' ', ',', ';']).peekable();
    while let Some(word) = words.next() {
        // A name follows, unlike in "Mødes et andet sted".
        let leads_on = words.peek().is_some_and(|next| {
            !is_capitalised || !is_lower(next) || spelling::is_first_name(next.trim_end())
        });
        let is_parting = open <= 0 && leads_on && is_and(word.trim_end(), sample);
        open += brackets(word);
        let ends = is_parting || open <= 0 && word.ends_with([',', ';']);
        if let Some(part) = parts.last_mut().filter(|_| !is_parting) {
            part.push_str(if ends { &word[..word.len() - 1] } else { word });
        }
        if ends {
            parts.push(String::new());
        }
    }
    let parts = parts.iter().map(|part| without_full_stop(part.trim()).to_owned());
    parts.filter(|part| !part.is_empty()).collect()
}

/// Drops a sentence's full stop, but not an initial's.
fn without_full_stop(name: &str) -> &str {
    let last_word = name.rsplit([' ', '.']).nth(1).unwrap_or_default();
    name.strip_suffix(['.', '!'])
        .filter(|_| last_word.chars().count() > 1 && spelling::key(last_word) != "jr")
        .unwrap_or(name)
}

/// "Oskar & Viggo Storm (twins)" as "Oskar Storm (twins)" and "Viggo Storm (twins)".
pub(crate) fn pair(cell: &str) -> Option<Vec<String>> {
    let written = names::read(cell);
    let spaced = written.name.replace('/', " / ");
    let mut names = Some(parts(&spaced))
        .filter(|parts| (2..=8).contains(&parts.len()) && !written.name.contains(','))?;
    if !names.iter().all(|name| spelling::is_name_shaped(name) || is_lower(name) && is_lower(cell))
    {
        return None;
    }
    let last = names.last()?.clone();
    let surname = last.strip_prefix(spelling::first_name_in(&last, false)).unwrap_or_default();
    let surname = Some(surname).filter(|surname| !is_initial(surname.trim()));
    let is_two = names.len() == 2;
    for name in &mut names {
        if is_two && !name.contains(' ') {
            name.push_str(surname.unwrap_or_default());
        }
        if !written.aside.is_empty() {
            let is_bracketed = written.aside.starts_with('(');
            name.extend([if is_bracketed { " " } else { " - " }, written.aside]);
        }
    }
    Some(names)
}
