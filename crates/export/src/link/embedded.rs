//! The class plan's PDF and the page for phones carry what they show as a link, so that a class
//! that was lost can go on from them.

use super::code::{find_code, has_scheme, pack};
use super::write::payload;
use super::{APP_ADDRESS, Link, LinkError};
use crate::ExportError;
use crate::selection::HandoutSelection;

/// It stands unpacked among a file's bytes, and differs from the start of any link that a user gets.
const START: &str = "legegrupper://handout#v=";
/// Among the keywords of a family's sheet, which carries no plan.
pub(crate) const FAMILY_SHEET_MARK: &str = "legegrupper:family-sheet";
/// As much as a saved class may hold, since no plan is too large for a PDF.
const MOST_EMBEDDED_BYTES: usize = 64 << 20;

pub(crate) fn embedded(selection: &HandoutSelection) -> Result<String, ExportError> {
    let payload = payload(selection);
    Ok(format!("{START}{}", pack(&payload, MOST_EMBEDDED_BYTES)?))
}

impl Link {
    /// Opens a class plan's PDF, a page for phones or a saved link. None if the file is no
    /// hand-out of ours.
    pub fn from_handout(bytes: &[u8]) -> Option<Result<Self, LinkError>> {
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{FEFF}').trim_start();
        if text.starts_with(APP_ADDRESS) || (has_scheme(text) && find_code(text).is_some()) {
            return Some(Self::read(text));
        }
        let is_pdf_page_or_archive = ["%PDF-", "<", "PK"].iter().any(|it| text.starts_with(it));
        if !is_pdf_page_or_archive {
            return None;
        }
        // In a page the link comes after the user's own words, which could quote another.
        if let Some((_, rest)) = text.rsplit_once(START) {
            let code = rest.split(['"', '\n']).next().unwrap_or_default();
            return Some(Self::from_code(code, MOST_EMBEDDED_BYTES));
        }
        text.contains(FAMILY_SHEET_MARK).then_some(Err(LinkError::FamilySheet))
    }
}
