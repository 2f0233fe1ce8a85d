//! What one cell says of months or of guests. A phrase is read only if each of its words is known.

use legegrupper_class::spelling::{is_first_name, key, month_number, name_words};

use super::words::{self, has, is};
use crate::cell::contacts;

const DECEMBER: u8 = 12;

/// What a family says of when it can host.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Months {
    /// None if all months suit.
    Unsuited(Vec<u8>),
    Never,
}

/// `is_asked` says that the cell answers which months do not suit. Elsewhere, only a phrase that
/// names a month or refuses is one about months.
pub(super) fn months(text: &str, is_asked: bool) -> Option<Months> {
    let words = words::split(text);
    let has_names = words.iter().any(|word| named_month(word).is_some());
    let mut months = Vec::new();
    let mut is_range = false;
    for word in &words {
        let numbered =
            word.parse().ok().filter(|it| (1..=12).contains(it) && is_asked && !has_names);
        if let Some(month) = named_month(word).or(numbered) {
            let from = months.last().copied().filter(|_| is_range).unwrap_or(month);
            months.extend((from..).map(|it| (it - 1) % 12 + 1).take_while(|&it| it != month));
            months.push(month);
            is_range = false;
        } else if word == "-" || is(word, "to") {
            is_range = !months.is_empty();
        } else if !is_year(word) && !is_plain(word) {
            return None;
        }
    }
    months.sort_unstable();
    months.dedup();
    let refuses = has(&words, "not");
    if months.is_empty() {
        let is_free = has(&words, "none") || has(&words, "all") && has(&words, "suits");
        return match (refuses, is_free) {
            (false, true) => Some(Months::Unsuited(months)),
            (false, false) if words.iter().all(|word| word == "-") => {
                Some(Months::Unsuited(months))
            }
            (true, false) if !has(&words, "all") && !has(&words, "limit") => Some(Months::Never),
            _ => None,
        };
    }
    // "Only in March", "from March" and "not May, but June is fine" are left to the reader.
    let only_suits =
        |part: &str| has(&words::split(part), "suits") && !has(&words::split(part), "not");
    let is_mixed = text.split([',', ';']).any(only_suits) || has_months_around_refusal(&words);
    let is_open = is_range || has_open_start(&words, months.len());
    (!is_mixed && !is_open).then_some(Months::Unsuited(months))
}

/// Whether it refuses or names a month, whatever else it says. Jan and May beside a telephone
/// number are parents.
pub(super) fn is_about_months(text: &str) -> bool {
    let words = words::split(text);
    let is_parent = |word: &str| contacts::is_reachable(text) && is_first_name(word);
    has(&words, "not") || words.iter().any(|word| named_month(word).is_some() && !is_parent(word))
}

/// As in "May and not June".
fn has_months_around_refusal(words: &[String]) -> bool {
    let before: Vec<String> = words.iter().take_while(|word| !is(word, "not")).cloned().collect();
    let after = &words[before.len()..];
    let names_month = |words: &[String]| words.iter().any(|word| named_month(word).is_some());
    names_month(&before) && names_month(after)
}

fn has_open_start(words: &[String], months: usize) -> bool {
    let first = words.iter().position(|word| named_month(word).is_some());
    let lead = first.and_then(|at| words.get(at.checked_sub(1)?));
    months == 1 && lead.is_some_and(|word| is(word, "to") || is(word, "from"))
}

fn is_plain(word: &str) -> bool {
    ["not", "suits", "filler", "from", "all", "none", "limit"].iter().any(|tag| is(word, tag))
}

fn is_year(word: &str) -> bool {
    word.len() == 4 && word.starts_with("20")
}

/// Written out or cut short. "Jul" is Christmas, since July has no school in the countries that say so.
fn named_month(word: &str) -> Option<u8> {
    if word == "jul" || is(word, "christmas") {
        return Some(DECEMBER);
    }
    let cut_short = || {
        let names = name_words().filter(|line| line.tags == "month");
        let mut whole = names.flat_map(|line| line.words.split(", ").take(12));
        whole.find(|name| key(name).starts_with(word))
    };
    month_number(word).or_else(|| month_number(cut_short().filter(|_| word.len() > 2)?))
}

/// The most guests, or none for any number. With `is_asked` a bare number will do.
pub(super) fn guests(text: &str, is_asked: bool) -> Option<Option<usize>> {
    let words = words::split(text);
    // "Up to four", where "to" is no Danish two.
    let is_word = |word: &&String| {
        is(word, "to") && words.iter().any(|it| it != *word && words::number(it).is_some())
    };
    let most =
        words.iter().filter(|word| !is_word(word)).filter_map(|word| words::number(word)).max();
    let is_known = |word: &String| {
        words::number(word).is_some()
            || word == "-"
            || ["guests", "most", "to", "filler", "all", "none", "many", "limit", "suits"]
                .iter()
                .any(|tag| is(word, tag))
    };
    let is_about_guests =
        is_asked || has(&words, "guests") || has(&words, "most") || has(&words, "limit");
    if !is_about_guests || !words.iter().all(is_known) {
        return None;
    }
    match most {
        Some(most) if text.contains('+') && most > 0 => Some(None),
        Some(most) => (most < 100).then_some(Some(most)),
        // A bare "none" may mean no guests or no limit.
        None => (has(&words, "all")
            || has(&words, "limit") && has(&words, "none")
            || has(&words, "many")
            || words.iter().all(|word| word == "-"))
        .then_some(None),
    }
}
