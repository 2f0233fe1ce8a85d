//! A family's parents, numbers and addresses as one line, which never holds an identity number.

use legegrupper_class::spelling::{self, is_lower};

use crate::cell::characters::{digits, has_digit, is_capitals};
use crate::cell::{details, names, splitting};
use crate::lexicon::words::{self, DANISH, DUTCH, NORWEGIAN, Tag};

/// The most characters in a contact line. What does not fit is left off, a whole detail at a time.
const MAX_CONTACT: usize = 300;

/// An e-mail address, a telephone number or a postal address, but no date.
pub(crate) fn is_reachable(text: &str) -> bool {
    let is_date = |word: &str| {
        let parts: Vec<usize> =
            word.trim_end_matches(',').split(['-', '/', '.']).map(digits).collect();
        matches!(parts[..], [1 | 2, 1 | 2, 2 | 4] | [4, 2, 2])
            || word.contains(':') && digits(word) > 2
    };
    let undated: Vec<&str> = text.split(' ').filter(|word| !is_date(word)).collect();
    let text = without_identity(&undated.join(" "), 0);
    let has_street = |pair: &[&str]| words::ends_as(pair[0], Tag::Street) && has_digit(pair[1]);
    let has_street_last =
        |pair: &[&str]| words::stem(pair[1].trim_end_matches(','), Tag::Street) == Some(0);
    digits(&text) >= 8
        || details::is_town(&text)
        || undated.iter().any(|word| details::is_mail(word))
        || undated.windows(2).any(|pair| {
            has_street(pair) || has_street_last(pair) || details::is_town(&pair.join(" "))
        })
}

/// What is reachable, or names parents. An allergy is neither.
pub(crate) fn is_contact(text: &str) -> bool {
    let is_parent = |part: &str| {
        let Some((role, name)) = part.split_once(' ') else { return spelling::is_first_name(part) };
        let written = names::read(part);
        if words::meaning(role).is(Tag::Guardian) {
            spelling::is_name_shaped(name)
        } else if let Some((label, name)) = part.split_once(": ") {
            words::mentions(label).is(Tag::Guardian) && spelling::is_name_shaped(name)
        } else if words::meaning(written.remark).is(Tag::Guardian) {
            spelling::is_name_shaped(written.name)
        } else {
            spelling::is_first_name(role) && spelling::is_name_shaped(part)
        }
    };
    is_reachable(text)
        || details::is_floor(text)
        || splitting::parts(text).iter().any(|part| is_parent(part))
}

/// What followed a name, in parts.
#[derive(Default)]
pub(crate) struct Aside {
    pub(crate) contacts: Vec<String>,
    pub(crate) remarks: Vec<String>,
}

impl Aside {
    /// In a list that `has_addresses`, a capital and a number make one.
    pub(crate) fn read(text: &str, has_addresses: bool, languages: u8) -> Self {
        let text = &without_identity(text, languages);
        let parts = text.split(['(', ')', '[', ']', ';', ',', '<', '>']);
        let parts = parts.flat_map(|part| part.split(" - ")).flat_map(|part| part.split(" – "));
        let has_address = has_addresses || is_reachable(text);
        let mut aside = Self::default();
        for part in parts.map(str::trim).filter(|part| !part.is_empty()) {
            let after_and = part
                .split_once(' ')
                .filter(|(word, _)| is_lower(word) && words::spelt(word).is(Tag::And));
            let part = after_and.map_or(part, |(_, rest)| rest);
            let is_house = has_digit(part) && part.contains(char::is_uppercase);
            let is_role = words::spelt(part).is(Tag::Guardian);
            if is_contact(part) || has_address && is_house {
                aside.contacts.push(part.to_owned());
            } else if let Some(parent) = aside.contacts.last_mut().filter(|_| is_role) {
                parent.extend([" (", part, ")"]);
            } else {
                aside.contacts.extend(parents_in(part));
                aside.remarks.push(part.to_owned());
            }
        }
        aside
    }
}

/// "mor Lene" in "bor hos mor Lene i lige uger".
fn parents_in(remark: &str) -> Vec<String> {
    let words: Vec<&str> = remark.split(' ').collect();
    let roles = (0..words.len()).filter(|&at| words::spelt(words[at]).is(Tag::Guardian));
    let parents = roles.filter_map(|at| {
        let is_name = |word: &&&str| spelling::is_name_shaped(word) && !is_capitals(word);
        let length = words[at + 1..].iter().take_while(is_name).count();
        (length > 0).then(|| words[at..=at + length].join(" "))
    });
    parents.collect()
}

/// `details` in order, without repeats. `languages` are the list's, or 0.
pub(crate) fn line(details: &[String], languages: u8) -> Option<String> {
    let mut kept: Vec<String> = Vec::new();
    let (mut length, mut follows_new) = (0, false);
    for detail in details.iter().filter(|detail| detail.len() <= 4 * MAX_CONTACT) {
        let detail = without_identity(detail, languages);
        // Two homes may lie in one town.
        let is_new = detail.contains(char::is_alphanumeric)
            && (!kept.contains(&detail)
                || follows_new
                    && details::is_town(&detail)
                    && kept.last().is_some_and(|street| {
                        has_digit(street) && street.contains(char::is_alphabetic)
                    }));
        follows_new = is_new;
        if is_new && length + detail.chars().count() <= MAX_CONTACT {
            length += detail.chars().count() + 2;
            kept.push(detail);
        }
    }
    Some(kept.join(", ")).filter(|line| !line.is_empty())
}

/// The text without its identity numbers and the words that announce them.
pub(crate) fn without_identity(text: &str, languages: u8) -> String {
    let words: Vec<&str> = text.split_inclusive([' ', ',', ';', '/', ':', '(', ')']).collect();
    let mut kept = String::new();
    let mut rest = &words[..];
    while let [word, after @ ..] = rest {
        let is_part = |word: &&&str| has_digit(word) || !word.contains(char::is_alphabetic);
        let is_label = !details::is_mail(word)
            && words::compound(word).is_some_and(|meaning| meaning.is(Tag::Id))
            && !spelling::is_first_name(word.trim());
        let labelled = || {
            let fillers = after
                .iter()
                .take_while(|word| words::meaning(word).is(Tag::Number) || word.trim().is_empty())
                .count();
            let mut seen = 0;
            let number = after[fillers..].iter().take_while(is_part).take_while(|word| {
                seen += digits(word);
                seen - digits(word) < 9
            });
            1 + fillers + number.count()
        };
        let is_number = |&length: &usize| {
            let parts = &rest[..length.min(rest.len())];
            parts[..parts.len() - 1]
                .iter()
                .all(|part| part.ends_with(' ') && !part.contains(char::is_alphabetic))
                && !kept.trim_end().trim_end_matches(char::is_numeric).ends_with('+')
                && is_identity(&parts.concat(), languages)
        };
        let length = if is_label { Some(labelled()) } else { (1..=4).find(is_number) };
        kept.push_str(if length.is_none() { word } else { "" });
        rest = &rest[length.unwrap_or(1).min(rest.len())..];
    }
    let kept = if kept.len() < text.len() { kept.trim_end_matches(['(', ' ']) } else { &kept };
    kept.trim_matches([' ', ',', ';', '/', ':']).to_owned()
}

/// Most such numbers start with a birth date. Unbroken, they look like the telephone numbers of
/// other countries, so there the list's language decides; an unknown one counts against keeping.
fn is_identity(text: &str, languages: u8) -> bool {
    let groups: Vec<usize> = text
        .split(|c: char| !c.is_ascii_digit())
        .map(str::len)
        .filter(|&length| length > 0)
        .collect();
    let all: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).collect();
    if all.len() < 9 || text.starts_with('+') || details::is_mail(text) {
        return false;
    }
    let pair = |at: usize| all[at] * 10 + all[at + 1];
    let is_date = |day: usize, month: usize| {
        (1..=12).contains(&pair(month)) && (1..=31).contains(&(pair(day) % 60 % 40))
    };
    let (day_first, year_first) = (is_date(0, 2), is_date(4, 2));
    let may_be = |language: u8| languages == 0 || languages & language != 0;
    let is_dialled = all[0] == 0;
    match groups[..] {
        [6, 3..=5] | [8, 4] | [2, 2, 2, 5] | [2, 2, 2, 3, 2] | [2, 2, 4, 4] | [4, 2, 2, 4] => {
            day_first || year_first || matches!(pair(0), 19 | 20) && all.len() == 12
        }
        [2, 2, 2, 4] => day_first || year_first,
        [3, 2, 4] => true,
        [10] => {
            day_first && (may_be(DANISH) || !is_dialled)
                || year_first && pair(0) != 7 && has_luhn_digit(&all)
        }
        [11] => {
            day_first && (may_be(DANISH | NORWEGIAN) || !is_dialled) || year_first && !is_dialled
        }
        [12] => matches!(pair(0), 19 | 20),
        // A spreadsheet drops a Danish number's first 0, and a Dutch one has nine digits.
        [9] => {
            may_be(DANISH) && (1..=12).contains(&pair(1))
                || may_be(DUTCH) && passes_eleven_test(&all)
        }
        _ => false,
    }
}

fn has_luhn_digit(digits: &[u32]) -> bool {
    let terms = digits.iter().zip([2, 1].into_iter().cycle()).map(|(digit, by)| digit * by);
    terms.map(|term| term / 10 + term % 10).sum::<u32>() % 10 == 0
}

fn passes_eleven_test(digits: &[u32]) -> bool {
    digits.iter().zip([9, 8, 7, 6, 5, 4, 3, 2, 10]).map(|(digit, by)| digit * by).sum::<u32>() % 11
        == 0
}
