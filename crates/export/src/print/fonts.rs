//! The bundled fonts, and the system's fonts for letters that they lack.

use std::borrow::Cow;
use std::collections::BTreeSet;

use fontdb::{Database, FaceInfo, Style};
use harfrust::ShaperData;
use skrifa::{FontRef, MetadataProvider};

use super::style::Type;

macro_rules! bundled {
    ($($name:literal),*) => {
        [$(include_bytes!(concat!("../../../../assets/fonts/", $name, ".ttf"))),*]
    };
}

static BUNDLED: [&[u8]; 5] = bundled![
    "SourceSans3-Regular",
    "SourceSans3-Semibold",
    "Fraunces-Soft",
    "NotoSansArabic-Regular",
    "NotoSansArabic-SemiBold"
];

/// The bundled fonts, and then any of the system's.
pub(super) struct Fonts(pub(super) Vec<FontFile>);

pub(super) struct FontFile {
    pub(super) bytes: Cow<'static, [u8]>,
    /// Which font, if the file is a collection.
    pub(super) index: u32,
    pub(super) shaper_data: ShaperData,
}

impl FontFile {
    fn new(bytes: Cow<'static, [u8]>, index: u32) -> Self {
        let shaper_data = ShaperData::new(&parsed(&bytes, index));
        Self { bytes, index, shaper_data }
    }

    pub(super) fn font(&self) -> FontRef<'_> {
        parsed(&self.bytes, self.index)
    }
}

fn parsed(bytes: &[u8], index: u32) -> FontRef<'_> {
    FontRef::from_index(bytes, index).expect("it is bundled, or was parsed before")
}

impl Fonts {
    fn bundled_for(kind: Type) -> &'static [usize] {
        match kind {
            Type::Regular => &[0, 3],
            Type::Bold => &[1, 4],
            Type::Display => &[2, 1, 4],
        }
    }

    /// The fonts in which to look for a letter, best first.
    pub(super) fn order(&self, kind: Type) -> impl Iterator<Item = usize> {
        Self::bundled_for(kind).iter().copied().chain(BUNDLED.len()..self.0.len())
    }

    /// Also returns the characters that no font has.
    pub(super) fn covering(characters: impl Iterator<Item = char>) -> (Self, BTreeSet<char>) {
        let bundled = |bytes| FontFile::new(Cow::Borrowed(bytes), 0);
        let mut files = Vec::from(BUNDLED.map(bundled));
        let mut missing: BTreeSet<char> = characters.filter(|&c| !is_invisible(c)).collect();
        for font in Self::bundled_for(Type::Regular) {
            remove_covered(&mut missing, BUNDLED[*font], 0);
        }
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
                    files.push(FontFile::new(Cow::Owned(bytes.to_vec()), index));
                }
            });
        }
        (Self(files), missing)
    }
}

/// Joiners and selectors only steer their neighbours, so they need no glyph.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\n' | '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2069}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

/// macOS has private fonts, and one that claims every character and draws a box for it.
fn is_usable(face: &FaceInfo) -> bool {
    !face.post_script_name.starts_with('.') && !face.post_script_name.contains("LastResort")
}

/// Whether the font has any of them.
fn remove_covered(missing: &mut BTreeSet<char>, bytes: &[u8], index: u32) -> bool {
    let before = missing.len();
    if let Ok(font) = FontRef::from_index(bytes, index) {
        let letters = font.charmap();
        missing.retain(|&character| letters.map(character).is_none());
    }
    missing.len() < before
}
