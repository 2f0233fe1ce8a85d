//! What a web page or a terminal leaves in text that is copied from it.

use std::borrow::Cow;

use html5gum::{Token, Tokenizer};

/// Only these are taken for tags, so that "Ida <ida@example.org>" stays as it is.
const TAGS: [&str; 14] =
    ["a", "b", "br", "div", "em", "font", "i", "li", "mark", "p", "span", "strong", "td", "u"];

/// The text without colour codes and formatting tags, and with its entities spelt out.
pub(super) fn without(text: &str) -> Cow<'_, str> {
    if !text.contains(['\u{1b}', '<', '&']) {
        return text.into();
    }
    let mut kept = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.find(['\u{1b}', '<', '&']) {
        kept.push_str(&rest[..start]);
        rest = &rest[start..];
        let near = &rest[..rest.floor_char_boundary(200)];
        let (length, meaning) = residue(near).unwrap_or((1, rest[..1].to_owned()));
        kept.push_str(&meaning);
        rest = &rest[length..];
    }
    (kept + rest).into()
}

/// The length of what the text starts with, and what that stands for.
fn residue(text: &str) -> Option<(usize, String)> {
    if let Some(code) = text.strip_prefix("\u{1b}[") {
        return Some((code.find(|c: char| c.is_ascii_alphabetic())? + 3, String::new()));
    }
    let length = text.find(if text.starts_with('<') { '>' } else { ';' })? + 1;
    let Ok(token) = Tokenizer::new(&text[..length]).next()?;
    let is_known = |name: &[u8]| TAGS.iter().any(|tag| tag.as_bytes() == name);
    match token {
        Token::StartTag(tag) if is_known(&tag.name) => {
            Some((length, if tag.name == b"br" { " " } else { "" }.to_owned()))
        }
        Token::EndTag(tag) if is_known(&tag.name) => Some((length, String::new())),
        Token::String(letter) if text.starts_with('&') => {
            Some((length, String::from_utf8_lossy(&letter).into_owned()))
                .filter(|(_, it)| it.chars().count() == 1)
        }
        _ => None,
    }
}
