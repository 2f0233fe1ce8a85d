//! Turns text into glyphs and lines. A plan repeats the same few names, so each is shaped once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::{Direction, Face, Script, ShapePlan, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::drawing::{Drawing, Pen, Shape};
use super::fonts::{Fonts, is_invisible};

/// Rounding must not wrap a text that is given exactly the width it was measured to need.
const SLACK: f32 = 0.01;
/// Of a name's further lines, in units of the size of type.
const INDENT: f32 = 0.5;

pub(super) struct Typesetter<'a> {
    faces: Vec<Face<'a>>,
    plans: RefCell<HashMap<(usize, Direction, Script), ShapePlan>>,
    /// For regular and for bold text.
    shaped: [RefCell<HashMap<String, Rc<[Run]>>>; 2],
}

/// Glyphs of one font, from left to right.
pub(super) struct Run {
    /// An index of [`Fonts`].
    pub(super) font: usize,
    /// The part of the line that it shows; the glyphs' own ranges are within that part.
    pub(super) range: Range<usize>,
    pub(super) glyphs: Vec<KrillaGlyph>,
    /// At a size of 1.
    pub(super) width: f32,
}

impl<'a> Typesetter<'a> {
    pub(super) fn new(fonts: &'a Fonts) -> Self {
        let faces = (fonts.0.iter())
            .map(|file| Face::from_slice(&file.bytes, file.index).expect("it was parsed before"));
        Self { faces: faces.collect(), plans: RefCell::default(), shaped: Default::default() }
    }

    pub(super) fn width(&self, text: &str, pen: Pen) -> f32 {
        self.runs(text, pen.bold).iter().map(|run| run.width).sum::<f32>() * pen.size
    }

    /// The least width at which [`Self::name`] breaks no word.
    pub(super) fn least_name_width(&self, name: &str, pen: Pen) -> f32 {
        let widest = words(name).map(|word| self.width(word.trim_end(), pen)).fold(0.0, f32::max);
        self.width(name, pen).min(widest + INDENT * pen.size)
    }

    /// `text` in lines of at most `width`.
    pub(super) fn paragraph(&self, text: &str, pen: Pen, width: f32) -> Drawing {
        self.set(self.wrap([text], pen, width), pen, 0.0)
    }

    /// A name, with any further lines indented so that they do not read as another child.
    pub(super) fn name(&self, name: &str, pen: Pen, width: f32) -> Drawing {
        let indent = pen.size * INDENT;
        let is_short = self.width(name, pen) <= width + SLACK;
        self.set(self.wrap([name], pen, if is_short { width } else { width - indent }), pen, indent)
    }

    /// `items` with `separator` between them. A line breaks within an item only if it must.
    pub(super) fn list(&self, items: &[&str], separator: &str, pen: Pen, width: f32) -> Drawing {
        let Some((last, most)) = items.split_last() else { return Drawing::default() };
        let most: Vec<String> = most.iter().map(|item| format!("{item}{separator}")).collect();
        self.set(self.wrap(most.iter().map(String::as_str).chain([*last]), pen, width), pen, 0.0)
    }

    /// `text` on one line, with its end left out if it is wider than `width`.
    pub(super) fn line(&self, text: &str, pen: Pen, width: f32) -> Drawing {
        let mut lines = self.wrap([text], pen, width - pen.size);
        if lines.len() > 1 {
            lines = vec![format!("{}…", lines[0].trim_end())];
        }
        self.set(lines, pen, 0.0)
    }

    fn set(&self, lines: Vec<String>, pen: Pen, indent: f32) -> Drawing {
        let mut drawing = Drawing::default();
        for (index, line) in lines.iter().enumerate() {
            let text = Shape::Text { text: line.trim_end().to_owned(), pen };
            drawing.add(if index == 0 { 0.0 } else { indent }, drawing.height, text);
            drawing.height += pen.leading();
        }
        drawing
    }

    /// Fills lines with whole items; failing that, with words; failing that, with letters.
    fn wrap<'t>(
        &self,
        items: impl IntoIterator<Item = &'t str>,
        pen: Pen,
        width: f32,
    ) -> Vec<String> {
        let fits = |text: &str, used: f32| used + self.width(text.trim_end(), pen) <= width + SLACK;
        let mut pieces = Vec::new();
        for item in items.into_iter().filter(|item| !item.is_empty()) {
            if fits(item, 0.0) {
                pieces.push(item);
                continue;
            }
            for word in words(item) {
                if fits(word, 0.0) {
                    pieces.push(word);
                } else {
                    pieces.extend(word.graphemes(true));
                }
            }
        }
        let mut lines: Vec<String> = Vec::new();
        let mut used = 0.0;
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if fits(piece, used) || piece == " " => line.push_str(piece),
                _ => {
                    lines.push(piece.to_owned());
                    used = 0.0;
                }
            }
            used += self.width(piece, pen);
        }
        lines
    }

    /// A line as runs from left to right.
    pub(super) fn runs(&self, text: &str, bold: bool) -> Rc<[Run]> {
        let cache = &self.shaped[usize::from(bold)];
        if let Some(runs) = cache.borrow().get(text) {
            return Rc::clone(runs);
        }
        let mut runs = Vec::new();
        if !text.is_empty() {
            let bidi = ParagraphBidiInfo::new(text, Some(Level::ltr()));
            let (levels, ranges) = bidi.visual_runs(0..text.len());
            for range in ranges {
                let is_rtl = levels[range.start].is_rtl();
                let mut parts = self.split_by_font(text, range, bold);
                if is_rtl {
                    parts.reverse();
                }
                runs.extend(parts.into_iter().map(|part| self.shape(text, part, is_rtl)));
            }
        }
        let runs: Rc<[Run]> = runs.into();
        cache.borrow_mut().insert(text.to_owned(), Rc::clone(&runs));
        runs
    }

    /// A letter that no font has stays with the bundled font, which draws a box for it.
    fn split_by_font(
        &self,
        text: &str,
        range: Range<usize>,
        bold: bool,
    ) -> Vec<(usize, Range<usize>)> {
        let bundled = usize::from(bold);
        let mut parts: Vec<(usize, Range<usize>)> = Vec::new();
        for (offset, letter) in text[range.clone()].grapheme_indices(true) {
            let has_letter = |&font: &usize| {
                letter.chars().all(|c| is_invisible(c) || self.faces[font].glyph_index(c).is_some())
            };
            let font = [bundled].into_iter().chain(2..self.faces.len()).find(has_letter);
            let (font, start) = (font.unwrap_or(bundled), range.start + offset);
            match parts.last_mut() {
                Some((last, part)) if *last == font => part.end += letter.len(),
                _ => parts.push((font, start..start + letter.len())),
            }
        }
        parts
    }

    fn shape(&self, line: &str, (font, range): (usize, Range<usize>), is_rtl: bool) -> Run {
        let (face, text) = (&self.faces[font], &line[range.clone()]);
        let direction = if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let mut plans = self.plans.borrow_mut();
        let plan = (plans.entry((font, direction, script)))
            .or_insert_with(|| ShapePlan::new(face, direction, Some(script), None, &[]));
        let shaped = rustybuzz::shape_with_plan(face, plan, buffer);

        let mut starts: Vec<usize> =
            shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let scale = |units: i32| units as f32 / face.units_per_em() as f32;
        let glyphs: Vec<KrillaGlyph> = (shaped.glyph_infos().iter().zip(shaped.glyph_positions()))
            .map(|(info, position)| {
                let start = info.cluster as usize;
                let next = starts.get(starts.partition_point(|&other| other <= start));
                KrillaGlyph::new(
                    GlyphId::new(info.glyph_id),
                    scale(position.x_advance),
                    scale(position.x_offset),
                    scale(position.y_offset),
                    scale(position.y_advance),
                    start..next.copied().unwrap_or(text.len()),
                    None,
                )
            })
            .collect();
        Run { font, range, width: glyphs.iter().map(|glyph| glyph.x_advance).sum(), glyphs }
    }
}

/// Each with the space or hyphen after it.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive([' ', '-'])
}
