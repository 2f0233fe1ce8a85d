//! What each part of a line of groups is.

use legegrupper_class::spelling::{self, is_lower};

use crate::characters::{digits, has_digit};
use crate::words::{self, Tag};
use crate::{names, splitting};

#[derive(PartialEq, Eq)]
pub(super) enum TextPiece {
    /// "Group 2".
    Label(String),
    Name {
        name: String,
        is_host: bool,
    },
    /// "Host", before a name or a row of names.
    HostWord,
    /// "Guests" or "Also joining".
    GuestWord,
    /// A date, a title or a remark.
    Other(String),
}

/// "Gruppe 1", "Team B", "3. gruppe", "Red group" or "Legegruppe Ugle".
pub(crate) fn is_label(text: &str) -> bool {
    let text = text.split('(').next().unwrap_or(text).trim_matches([' ', ':', '*', '#']);
    let is_group = |word: &str| words::meaning(word).is(Tag::Group);
    let is_mark = |word: &str| {
        let word = word.trim_matches(['.', '#']);
        (1..=2).contains(&word.len()) && (has_digit(word) || word.len() == 1)
            || words::meaning(word).is(Tag::Colour)
    };
    let stem = text.trim_end_matches(char::is_numeric);
    match text.rsplit_once(' ') {
        _ if text.len() > 40 => false,
        Some((start, last)) if is_group(start) => {
            // "Team Lee" may be a group, but "Hold fast" and "House Rules" are not.
            is_mark(last) || spelling::key(start).contains("up") && spelling::is_name_shaped(last)
        }
        Some((start, last)) if is_group(last) => is_mark(start),
        Some((start, last)) => {
            is_mark(last)
                && start.split_once(' ').is_some_and(|(group, number)| {
                    is_group(group) && words::meaning(number).is(Tag::Number)
                })
        }
        None => stem.len() < text.len() && is_group(stem),
    }
}

/// The names in a cell that lists several.
pub(crate) fn names_in(cell: &str) -> Vec<String> {
    let name = |piece| if let TextPiece::Name { name, .. } = piece { Some(name) } else { None };
    read(cell).into_iter().filter_map(name).collect()
}

pub(super) fn read(cell: &str) -> Vec<TextPiece> {
    let mut pieces = Vec::new();
    let parts =
        splitting::parts(&cell.replace([':', '|'], ";").replace(" – ", ";").replace(" - ", ";"));
    for part in &parts {
        let piece = match piece(part) {
            TextPiece::Name { name, .. } if pieces.last() == Some(&TextPiece::HostWord) => {
                pieces.pop();
                TextPiece::Name { name, is_host: true }
            }
            piece => piece,
        };
        // "Group 1 (at Alma's)" and "Group 1 Alma" say two things.
        let second = match &piece {
            TextPiece::Label(label) => {
                label.split_once('(').map(|(_, rest)| self::piece(rest.trim_end_matches(')')))
            }
            _ => None,
        };
        pieces.push(piece);
        pieces.extend(second.filter(|piece| matches!(piece, TextPiece::Name { .. })));
    }
    pieces
}

fn piece(part: &str) -> TextPiece {
    let bare = names::without_marker(part);
    let meaning = words::meaning(bare);
    if is_label(part) || is_label(bare) {
        return TextPiece::Label(if is_label(part) { part } else { bare }.to_owned());
    } else if meaning.is(Tag::Host) && bare.len() > 3 {
        return TextPiece::HostWord;
    } else if meaning.is(Tag::Guest)
        || meaning.is(Tag::Child) && meaning.is(Tag::Plural) && !spelling::is_first_name(bare)
    {
        return TextPiece::GuestWord;
    }
    let mut spaces =
        bare.match_indices(' ').map(|(at, _)| at).take(2).collect::<Vec<_>>().into_iter().rev();
    let host =
        spaces.find(|&at| words::meaning(&bare[..at]).is(Tag::Host)).map(|at| &bare[at + 1..]);
    let written = names::read(host.unwrap_or(bare));
    let name = written.name.trim_end_matches("'s").trim_end_matches("’s");
    let is_host = host.is_some() || words::meaning(written.remark).is(Tag::Host);
    // "Printed 3 May 2026".
    let has_year = written.aside.split(' ').any(|word| word.len() == 4 && word.starts_with("20"));
    if !is_name(name)
        || has_year && (is_lower(name) || !spelling::opens_with_first_name(name))
        || bare.starts_with(char::is_numeric)
    {
        return TextPiece::Other(part.to_owned());
    }
    TextPiece::Name { name: if is_host { name } else { bare }.to_owned(), is_host }
}

fn is_name(name: &str) -> bool {
    // "Emil 2" and "Emma (1)" are children, and "Round 2" is none.
    let stem = name
        .split('(')
        .next()
        .unwrap_or(name)
        .trim_end_matches(|c: char| c.is_numeric() || c == ' ');
    let is_count = has_digit(name) && words::spelt(stem).is(Tag::Counter);
    if spelling::opens_with_first_name(stem) && !is_count {
        return digits(name) <= 2 && (spelling::is_name_shaped(stem) || !stem.contains(' '));
    }
    let mentioned =
        stem.split(' ').map(words::spelt).fold(words::spelt(stem), |all, word| all | word);
    let is_word = mentioned.is_any(&[Tag::Round, Tag::Title, Tag::Group])
        || stem.split(' ').any(|word| spelling::month_number(word).is_some())
        || names::is_closing(stem);
    let is_numbered = has_digit(name) && !name.contains('(');
    spelling::is_name_shaped(stem)
        && !is_word
        && !(is_numbered && mentioned.languages != 0 && !mentioned.is_any(&[Tag::Child, Tag::Name]))
}

/// Whether the text names a round, a month or a date.
pub(super) fn is_time(text: &str) -> bool {
    words::mentions(text).is_any(&[Tag::Round, Tag::Month, Tag::Counter]) || digits(text) >= 3
}
