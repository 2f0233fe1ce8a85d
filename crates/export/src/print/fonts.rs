//! The bundled font, and the system's fonts for letters that it lacks.

use std::borrow::Cow;
use std::collections::BTreeSet;

use fontdb::{Database, FaceInfo, Style};
use rustybuzz::ttf_parser::Face;

const REGULAR: &[u8] = include_bytes!("../../../../assets/fonts/SourceSans3-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../../../../assets/fonts/SourceSans3-Semibold.ttf");
pub(super) const FAMILY: &str = "Source Sans 3";

/// The bundled regular and bold fonts, in that order, and then any of the system's.
pub(super) struct Fonts(pub(super) Vec<FontFile>);

pub(super) struct FontFile {
    pub(super) bytes: Cow<'static, [u8]>,
    /// Which font, if the file is a collection.
    pub(super) index: u32,
}

impl Fonts {
    /// Also returns the characters that no font has.
    pub(super) fn covering(characters: impl Iterator<Item = char>) -> (Self, BTreeSet<char>) {
        let bundled = |bytes| FontFile { bytes: Cow::Borrowed(bytes), index: 0 };
        let mut files = vec![bundled(REGULAR), bundled(BOLD)];
        let mut missing: BTreeSet<char> = characters.filter(|&c| !is_invisible(c)).collect();
        remove_covered(&mut missing, REGULAR, 0);
        if missing.is_empty() {
            return (Self(files), missing);
        }

        let mut database = Database::new();
        database.load_system_fonts();
        let mut faces: Vec<&FaceInfo> = database.faces().filter(|face| is_usable(face)).collect();
        faces.sort_by_key(|face| {
            let name = &face.post_script_name;
            let oddness =
                (face.style != Style::Normal, face.monospaced, face.weight.0.abs_diff(400));
            (oddness, !name.contains("Sans"), name)
        });
        for face in faces {
            database.with_face_data(face.id, |bytes, index| {
                if !missing.is_empty() && remove_covered(&mut missing, bytes, index) {
                    files.push(FontFile { bytes: Cow::Owned(bytes.to_vec()), index });
                }
            });
        }
        (Self(files), missing)
    }
}

/// Joiners and selectors only steer their neighbours, so they need no glyph.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

/// macOS has private fonts, and one that claims every character and draws a box for it.
fn is_usable(face: &FaceInfo) -> bool {
    !face.post_script_name.starts_with('.') && !face.post_script_name.contains("LastResort")
}

/// Whether the font has any of them.
fn remove_covered(missing: &mut BTreeSet<char>, bytes: &[u8], index: u32) -> bool {
    let before = missing.len();
    if let Ok(face) = Face::parse(bytes, index) {
        missing.retain(|&character| face.glyph_index(character).is_none());
    }
    missing.len() < before
}
