//! What a font's codes say, and how wide they are.

use std::collections::HashMap;

use hayro_cmap::{BfString, CMap};
use hayro_syntax::object::{Array, Dict, Name, Object, Stream};

/// For the standard fonts, which state no widths. In thousandths of the font's size.
const USUAL_WIDTH: f64 = 500.0;
const USUAL_SPACE: f64 = 280.0;
const CODES: u32 = 1 << 16;

#[derive(Default)]
pub(super) struct Font {
    to_unicode: Option<CMap>,
    has_two_byte_codes: bool,
    is_mac_roman: bool,
    /// The codes that the font names otherwise than its encoding does.
    differences: HashMap<u32, String>,
    widths: HashMap<u32, f64>,
    default_width: Option<f64>,
    /// What reading the font took, in bytes and entries.
    pub(super) cost: usize,
}

impl Font {
    pub(super) fn new(dict: &Dict<'_>) -> Self {
        let map = dict.get::<Stream<'_>>("ToUnicode").and_then(|map| map.decoded().ok());
        let changed = dict.get::<Dict<'_>>("Encoding").unwrap_or_default();
        let encoding = dict.get::<Name<'_>>("Encoding").or_else(|| changed.get("BaseEncoding"));
        let mut font = Self {
            to_unicode: map.as_ref().and_then(|map| CMap::parse(map, |_| None)),
            is_mac_roman: encoding.is_some_and(|name| name.as_str() == "MacRomanEncoding"),
            cost: map.map_or(0, |map| map.len()),
            ..Self::default()
        };
        let mut code = 0;
        for item in changed
            .get::<Array<'_>>("Differences")
            .iter()
            .flat_map(|it| it.iter::<Object<'_>>())
            .take(1024)
        {
            match item {
                Object::Number(first) => code = u32::from(first.as_f64() as u8),
                Object::Name(name) => {
                    font.differences.extend(letters(name.as_str()).map(|letters| (code, letters)));
                    code += 1;
                }
                _ => {}
            }
        }
        let descendants = dict.get::<Array<'_>>("DescendantFonts");
        if let Some(descendant) = descendants.and_then(|fonts| fonts.iter::<Dict<'_>>().next()) {
            font.has_two_byte_codes = true;
            font.default_width = descendant.get("DW").or(Some(1000.0));
            descendant.get::<Array<'_>>("W").inspect(|runs| font.add_runs(runs));
        } else if let Some(widths) = dict.get::<Array<'_>>("Widths") {
            // A font that is drawn in the file has a scale of its own.
            let scale = dict.get::<[f64; 6]>("FontMatrix").map_or(1.0, |matrix| matrix[0] * 1000.0);
            let widths = widths.iter::<f64>().map(|width| width * scale);
            font.add(dict.get("FirstChar").unwrap_or(0), widths);
        }
        font
    }

    /// `first [widths]` and `first last width`, in any mix.
    fn add_runs(&mut self, runs: &Array<'_>) {
        let mut items = runs.iter::<Object<'_>>();
        while let (Some(Object::Number(first)), Some(next)) = (items.next(), items.next()) {
            let first = first.as_f64() as u32;
            match next {
                _ if self.cost > 4 * CODES as usize => return,
                Object::Array(widths) => self.add(first, widths.iter()),
                Object::Number(last) => {
                    let Some(Object::Number(width)) = items.next() else { return };
                    self.add(first, (first..=last.as_f64() as u32).map(|_| width.as_f64()));
                }
                _ => return,
            }
        }
    }

    fn add(&mut self, first: u32, widths: impl Iterator<Item = f64>) {
        for (code, width) in (first..CODES).zip(widths) {
            self.widths.insert(code, width);
            self.cost += 1;
        }
    }

    /// Each glyph's text, and its width as a share of the font's size.
    pub(super) fn glyphs(&self, string: &[u8]) -> impl Iterator<Item = (String, f64)> {
        string.chunks(if self.has_two_byte_codes { 2 } else { 1 }).map(|bytes| {
            let code = bytes.iter().fold(0, |code, &byte| code << 8 | u32::from(byte));
            let named =
                if self.is_mac_roman { encoding_rs::MACINTOSH } else { encoding_rs::WINDOWS_1252 };
            let text = match self.to_unicode.as_ref().and_then(|map| map.lookup_bf_string(code)) {
                Some(BfString::Char(letter)) => letter.to_string(),
                Some(BfString::String(letters)) => letters,
                None if self.has_two_byte_codes => char::REPLACEMENT_CHARACTER.to_string(),
                None if self.differences.contains_key(&code) => self.differences[&code].clone(),
                None => named.decode_without_bom_handling(bytes).0.into_owned(),
            };
            let usual = if text == " " { USUAL_SPACE } else { USUAL_WIDTH };
            let width = self.widths.get(&code).copied().or(self.default_width).unwrap_or(usual);
            (text, width / 1000.0)
        })
    }
}

/// What a glyph's name stands for: "fi", "f_f_i", "aring" or "uni00E5".
fn letters(glyph: &str) -> Option<String> {
    const WHOLE: &str = "ae æ AE Æ oe œ OE Œ oslash ø Oslash Ø germandbls ß eth ð Eth Ð thorn þ Thorn Þ \
        lslash ł Lslash Ł dotlessi ı hyphen - endash – period . comma , colon : quoteright ’ quotesingle ' \
        parenleft ( parenright ) fi fi fl fl ff ff ffi ffi ffl ffl ring \u{30a} dieresis \u{308} acute \u{301} \
        grave \u{300} circumflex \u{302} tilde \u{303} cedilla \u{327} caron \u{30c} breve \u{306} ogonek \u{328}";
    let known = |name: &str| {
        let mut words = WHOLE.split(' ');
        words.by_ref().step_by(2).position(|word| word == name)?;
        words.next()
    };
    let glyph = glyph.split('.').next()?;
    let (first, accent) = glyph.split_at_checked(1)?;
    match glyph.strip_prefix("uni") {
        Some(code) => Some(char::from_u32(u32::from_str_radix(code, 16).ok()?)?.to_string()),
        None if glyph == "space" => Some(" ".to_owned()),
        None if accent.is_empty() || glyph.contains('_') => Some(glyph.replace('_', "")),
        None => {
            known(glyph).map(str::to_owned).or_else(|| Some(format!("{first}{}", known(accent)?)))
        }
    }
}
