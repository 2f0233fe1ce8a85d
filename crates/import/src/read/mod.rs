//! From a file's bytes to grids, by what the bytes are and not by what the file is called.

mod archive;
mod cell_lines;
pub(crate) mod grid;
mod markup;
mod pdf;
mod residue;
mod separators;
mod spacing;
mod workbook;

use std::borrow::Cow;
use std::panic::catch_unwind;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use self::grid::{CellGrid, GridRow};
use self::markup::Dialect;
use crate::cell::odd_names;
use crate::lexicon::evidence;
use crate::{MAX_CELLS, ReadError};

pub(crate) fn file(bytes: &[u8]) -> Result<Vec<CellGrid>, ReadError> {
    grids(bytes)?.into_iter().map(separators::split_single_column).collect()
}

/// By its cells if the clipboard's `html` has a table, else as `text`.
pub(crate) fn pasted(text: &str, html: Option<&str>) -> Result<CellGrid, ReadError> {
    let page = html.and_then(|html| markup::read(html, Dialect::Page).ok());
    match page.filter(|page| page.rows.iter().any(|row| row.width() > 1)) {
        Some(page) => Ok(page),
        None => separators::split_single_column(read_text(text)?),
    }
}

/// What was pasted, as plain rows. A cell of several lines is one cell.
pub(crate) fn rows(text: &str, html: Option<&str>) -> Result<Vec<Vec<String>>, ReadError> {
    let grid = pasted(text, html)?;
    let row = |lines: &[GridRow]| {
        let width = lines.iter().map(GridRow::width).max().unwrap_or(0);
        let cell = |column| {
            let parts = lines.iter().map(|line| line.cell(column)).filter(|part| !part.is_empty());
            Vec::from_iter(parts).join(", ")
        };
        (0..width).map(cell).collect()
    };
    Ok(grid.rows.chunk_by(|a, b| a.number == b.number).map(row).collect())
}

fn grids(bytes: &[u8]) -> Result<Vec<CellGrid>, ReadError> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => archive::read(bytes),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => workbook::read_compound(bytes),
        _ if is_pdf(bytes) => {
            Ok(vec![catch_unwind(|| pdf::read(bytes)).unwrap_or(Err(ReadError::Pdf))?])
        }
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
        | [0, _, _, _, b'f', b't', b'y', b'p', b'h', b'e', b'i', ..] => Err(ReadError::Picture),
        _ => match decode(bytes) {
            page if is_markup(&page) => Ok(vec![markup::read(&page, Dialect::Page)?]),
            text => Ok(vec![read_text(&text)?]),
        },
    }
}

/// Readers allow anything before the header in the first kilobyte.
pub(crate) fn is_pdf(bytes: &[u8]) -> bool {
    bytes.starts_with(b"%PDF") || bytes[..bytes.len().min(1024)].windows(5).any(|it| it == b"%PDF-")
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A short list has too few accents to go by, so the detector is told where we are.
    let (text, encoding, _) = detector.guess(Some(b"dk"), Utf8Detection::Allow).decode(bytes);
    if encoding.output_encoding() == encoding_rs::UTF_8 {
        return text;
    }
    // The detector does not know what Excel for Mac saves, but the names tell.
    let sense = |text: &str| {
        let words = text
            .split(|c: char| c.is_ascii() && !c.is_alphabetic())
            .filter(|word| !word.is_ascii());
        let weigh = |word: &str| {
            let is_known = evidence::first_name_weight(word) > 0 || evidence::is_surname(word);
            if odd_names::is_garbled(word) { -1 } else { isize::from(is_known) }
        };
        words.take(200).map(weigh).sum::<isize>()
    };
    let from_mac = encoding_rs::MACINTOSH.decode_without_bom_handling(bytes).0;
    if sense(&from_mac) > sense(&text).max(0) { from_mac } else { text }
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

fn read_text(text: &str) -> Result<CellGrid, ReadError> {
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
    separators::split(&residue::without(text))
}
