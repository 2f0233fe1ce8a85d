use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use legegrupper_messages::text;

use super::{MOST_BYTES, Payload};
use crate::selection::Selection;
use crate::{ExportError, Options};

const APP_ADDRESS: &str = "legegrupper://plan";
/// Mail programs on Windows cut links at a little over this many characters.
const SAFE_LENGTH: usize = 2000;

/// A view link.
pub(crate) fn write(
    plan: &Selection,
    options: &Options,
    warnings: &mut Vec<String>,
) -> Result<String, ExportError> {
    let address = address(options.link_address.as_deref().unwrap_or_default().trim())?;
    let json = serde_json::to_vec(&Payload::of(plan)).map_err(ExportError::writer)?;
    if json.len() > MOST_BYTES {
        return Err(ExportError::TooLong);
    }
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    let packed = encoder.write_all(&json).and(encoder.finish()).map_err(ExportError::writer)?;
    let (code, language) = (URL_SAFE_NO_PAD.encode(packed), plan.language.code());
    let link = format!("{address}#v={code}&lang={language}");
    if link.len() > SAFE_LENGTH {
        warnings.push(text!(plan.language, "export-warning-long-link", length = link.len()));
    }
    Ok(link)
}

/// An earlier link will do as the address: what follows its `#` is dropped.
fn address(typed: &str) -> Result<&str, ExportError> {
    if typed.is_empty() {
        return Ok(APP_ADDRESS);
    }
    let address = typed.split_once('#').map_or(typed, |(address, _)| address);
    let is_web = address.split_once("://").is_some_and(|(scheme, rest)| {
        ["http", "https"].contains(&scheme.to_lowercase().as_str()) && !rest.is_empty()
    });
    if is_web && !address.contains(|c: char| c.is_whitespace() || c.is_control()) {
        Ok(address)
    } else {
        Err(ExportError::BadAddress(typed.to_owned()))
    }
}
