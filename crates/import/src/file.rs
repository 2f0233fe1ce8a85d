//! From a file's bytes to grids, by what the bytes are and not by what the file is called.

use std::panic::catch_unwind;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::grid::CellGrid;
use crate::markup::{self, Dialect};
use crate::{MAX_CELLS, ReadError, archive, pdf, separators, workbook};

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<CellGrid>, ReadError> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => archive::read(bytes),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => workbook::read_compound(bytes),
        _ if is_pdf(bytes) => {
            let text = catch_unwind(|| pdf::text(bytes)).unwrap_or(Err(ReadError::Pdf))?;
            Ok(vec![separators::split(&text)?])
        }
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
        | [0, _, _, _, b'f', b't', b'y', b'p', b'h', b'e', b'i', ..] => Err(ReadError::Picture),
        _ => match decode(bytes) {
            page if is_markup(&page) => markup::read(&page, Dialect::Page),
            text => Ok(vec![read_text(&text)?]),
        },
    }
}

pub(crate) fn is_pdf(bytes: &[u8]) -> bool {
    bytes.starts_with(b"%PDF")
}

fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A short list has too few accents to go by, so the detector is told where we are.
    detector.guess(Some(b"dk"), Utf8Detection::Allow).decode(bytes).0
}

fn opens_with(text: &str, openings: &[&str]) -> bool {
    let start: String = text.trim_start().chars().take(10).collect::<String>().to_lowercase();
    openings.iter().any(|opening| start.starts_with(opening))
}

fn is_markup(text: &str) -> bool {
    let tags =
        ["<!", "<?xml", "<html", "<head", "<body", "<meta", "<style", "<table", "<div", "<ul>"];
    opens_with(text, &tags)
}

pub(crate) fn read_text(text: &str) -> Result<CellGrid, ReadError> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    if opens_with(text, &["{\\rtf"]) {
        return Err(ReadError::RichText);
    }
    if is_markup(text) || opens_with(text, &["{\"", "{\n", "{\r", "[{"]) {
        let opening = &text[..text.floor_char_boundary(200)];
        let is_class = opening.contains("\"legegrupper\"");
        return Err(if is_class { ReadError::SavedClass } else { ReadError::Document });
    }
    // Before the text is copied; `separators` counts exactly once it knows which one is used.
    if text.bytes().filter(|byte| matches!(byte, b';' | b'\t')).nth(MAX_CELLS).is_some() {
        return Err(ReadError::TooManyCells);
    }
    // A stray control character is tidied away; many of them are not text.
    let controls = text.bytes().filter(|&byte| byte < 9 || (14..27).contains(&byte)).count();
    if controls > 2 && controls * 25 > text.len() {
        return Err(ReadError::NotText);
    }
    separators::split(text)
}
