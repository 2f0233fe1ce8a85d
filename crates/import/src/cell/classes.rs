//! The names of classes: recognising, comparing and ordering them.

use legegrupper_class::spelling;

use crate::cell::characters::{has_digit, is_capitals};
use crate::lexicon::words::{self, Tag};

/// The label without words such as "class", in parts of digits or of letters.
fn parts(label: &str) -> Vec<String> {
    let mut parts = Vec::new();
    for word in label.split(|c: char| !c.is_alphanumeric()) {
        let letters: Vec<char> = spelling::key(word).chars().collect();
        let runs = letters.chunk_by(|a, b| a.is_numeric() == b.is_numeric());
        parts.extend(runs.map(String::from_iter));
    }
    parts
}

fn is_class_word(word: &str) -> bool {
    words::meaning(word).is_any(&[Tag::Class, Tag::Level])
}

/// What stays the same from "1.A" to "1a" and "Klasse 1 A". It sorts 2.A before 10.A.
pub fn key(label: &str) -> String {
    let parts = parts(label).into_iter().filter(|part| !is_class_word(part));
    parts.map(|part| if has_digit(&part) { format!("{part:0>6}") } else { part }).collect()
}

/// The class that a title such as "Klasseliste for 1.A" names.
pub(crate) fn in_title(title: &str) -> Option<&str> {
    let title = title.trim_end_matches([':', '.']);
    let starts = std::iter::once(0).chain(title.match_indices(' ').map(|(at, _)| at + 1));
    starts.take(12).find_map(|start| {
        let rest = &title[start..];
        let ends = rest.match_indices(' ').map(|(at, _)| at).chain([rest.len()]).take(3);
        let labels = ends.map(|end| rest[..end].trim_matches([',', '(', ')', ':']));
        let is_whole = |label: &&str| {
            label.starts_with(char::is_alphanumeric)
                && label.ends_with(char::is_alphanumeric)
                && has_digit(label)
        };
        labels.filter(is_whole).filter(|label| is_label(label)).last()
    })
}

/// What a spreadsheet calls a sheet that nobody has named: "Ark2", "Sheet 1".
pub(crate) fn is_unnamed_sheet(name: &str) -> bool {
    words::meaning(name.trim_end_matches(char::is_numeric)).is(Tag::Sheet)
}

/// "1A", "0.b", "3. klasse", "Groep 4a" or "CE1 B", but not "1. A", which is a numbered line.
pub(crate) fn is_label(text: &str) -> bool {
    if text.len() > 24 {
        return false;
    }
    let (words, rest): (Vec<String>, Vec<String>) =
        parts(text).into_iter().partition(|part| is_class_word(part));
    let is_year = |part: &str| part.len() <= 2 && has_digit(part);
    let is_track = |part: &str| part.chars().count() == 1;
    match &rest[..] {
        [year, rest @ ..] if words::meaning(year).is(Tag::Year) => {
            (year == "cp" || !rest.is_empty()) && rest.iter().all(|part| is_track(part))
        }
        [year] => !words.is_empty() && (is_year(year) || is_track(year)),
        // A teacher's initials: "1STB".
        [year, _]
            if is_year(year) && text.len() <= 5 && is_capitals(text) && !text.contains(' ') =>
        {
            true
        }
        [year, track] if is_year(year) && is_track(track) => {
            !words.is_empty() || !has_digit(track) && !text.contains([' ', ')'])
        }
        _ => false,
    }
}
