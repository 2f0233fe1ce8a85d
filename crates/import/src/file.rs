//! From a file's bytes to grids, by what the bytes are and not by what the file is called.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::grid::Grid;
use crate::{ImportError, separators, workbook};

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Grid>, ImportError> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => workbook::read_zipped(bytes),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => workbook::read_compound(bytes),
        [b'%', b'P', b'D', b'F', ..] => Err(ImportError::Pdf),
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
        | [0, _, _, _, b'f', b't', b'y', b'p', b'h', b'e', b'i', ..] => Err(ImportError::Picture),
        _ => Ok(vec![read_text(&decode(bytes))?]),
    }
}

fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A short list has too few accents to go by, so the detector is told where we are.
    detector.guess(Some(b"dk"), Utf8Detection::Allow).decode(bytes).0
}

pub(crate) fn read_text(text: &str) -> Result<Grid, ImportError> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    let start: String = text.trim_start().chars().take(10).collect::<String>().to_lowercase();
    let markup = ["<!doctype", "<html", "<?xml", "<table", "<meta", "{\\rtf", "{\"", "{\n", "[{"];
    if markup.iter().any(|opening| start.starts_with(opening)) {
        return Err(ImportError::Document);
    }
    // A stray control character is tidied away; a sprinkling of them is not text.
    let controls = text.bytes().filter(|&byte| byte < 9 || (14..27).contains(&byte)).count();
    if controls > 2 && controls * 25 > text.len() {
        return Err(ImportError::NotText);
    }
    separators::split(text)
}
