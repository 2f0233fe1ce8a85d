//! The code in a link: finding, packing and unpacking it.

use std::io::{ErrorKind, Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use percent_encoding::percent_decode_str;

use super::payload::Payload;
use super::{LinkError, checksum};
use crate::ExportError;

/// Whether pasted text or an argument is meant as a link to a plan, even if it is damaged.
pub fn is_link(text: &str) -> bool {
    has_scheme(text) || find_code(text).is_some()
}

pub(super) fn has_scheme(text: &str) -> bool {
    let start = text.trim_start().chars().take(16).collect::<String>().to_lowercase();
    ["legegrupper://", "http://", "https://"].iter().any(|scheme| start.starts_with(scheme))
}

/// The base64 after `v=` or `e=`. Mail programs break links across lines, quote those with `>`,
/// and wrap them, percent-encoded, in links of their own. Words that follow do no harm: deflate
/// marks its end.
pub(super) fn find_code(text: &str) -> Option<String> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let fields = text.split('#').skip(1).flat_map(|fragment| fragment.split('&'));
    let code =
        fields.filter_map(|field| field.strip_prefix(['v', 'e'])?.strip_prefix('=')).next()?;
    let characters = code.chars().filter(|&c| !c.is_whitespace() && c != '>');
    Some(characters.take_while(|&c| c.is_ascii_alphanumeric() || c == '-' || c == '_').collect())
}

pub(super) fn pack(payload: &Payload, most_bytes: usize) -> Result<String, ExportError> {
    let json = checksum::seal(&serde_json::to_vec(payload).map_err(ExportError::writer)?);
    if json.len() > most_bytes {
        return Err(ExportError::TooLong);
    }
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&json).map_err(ExportError::writer)?;
    Ok(URL_SAFE_NO_PAD.encode(encoder.finish().map_err(ExportError::writer)?))
}

pub(super) fn unpack(code: &str, most_bytes: usize) -> Result<Payload, LinkError> {
    // Filled up to whole groups of four, a code decodes wherever it was cut.
    let filled = format!("{code}{}", "A".repeat(code.len().next_multiple_of(4) - code.len()));
    let packed = URL_SAFE_NO_PAD.decode(filled).map_err(|_| LinkError::Damaged)?;
    let mut json = Vec::new();
    let mut decoder =
        DeflateDecoder::new(&packed[..code.len() * 3 / 4]).take(most_bytes as u64 + 1);
    decoder.read_to_end(&mut json).map_err(|error| match error.kind() {
        ErrorKind::UnexpectedEof => LinkError::CutShort,
        _ => LinkError::Damaged,
    })?;
    if json.len() > most_bytes {
        return Err(LinkError::TooLarge);
    }
    let mut payload: Payload = serde_json::from_slice(&json)
        .map_err(|error| if error.is_eof() { LinkError::CutShort } else { LinkError::Damaged })?;
    payload.is_sealed = checksum::is_sealed(&json);
    // Links without a checksum have only keys of one letter, so a link whose checksum is wrong, or
    // whose key for it is damaged, does not pass for one of them.
    if !payload.is_sealed && payload.other_keys.keys().any(|key| key.len() > 1) {
        return Err(LinkError::Damaged);
    }
    Ok(payload)
}
