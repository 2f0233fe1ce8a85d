//! Turns a line into glyphs. A plan repeats the same few names, so each is shaped once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use harfrust::{Direction, Script, ShapePlan, UnicodeBuffer};
use krilla::text::{GlyphId, KrillaGlyph};
use skrifa::MetadataProvider;
use skrifa::charmap::Charmap;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{Fonts, is_invisible};
use super::style::Type;
use crate::direction::{END_ISOLATE, ISOLATE};

/// Whole lines seldom come again, so a long job would otherwise keep all its glyphs.
const MOST_KEPT: usize = 5000;

/// By their text.
type Lines = HashMap<String, Rc<[GlyphRun]>>;

pub(super) struct Shaper<'a> {
    pub(super) fonts: &'a Fonts,
    faces: Vec<harfrust::Shaper<'a>>,
    letters: Vec<Charmap<'a>>,
    plans: RefCell<HashMap<(usize, Direction, Script), ShapePlan>>,
    /// For each type, from left to right and from right to left.
    shaped: [[RefCell<Lines>; 2]; 3],
}

/// Glyphs of one font, from left to right.
pub(super) struct GlyphRun {
    /// An index of [`Fonts`].
    pub(super) font: usize,
    /// The part of the line that it shows; the glyphs' own ranges are within that part.
    pub(super) range: Range<usize>,
    pub(super) glyphs: Vec<KrillaGlyph>,
    /// At a size of 1.
    pub(super) width: f32,
}

impl<'a> Shaper<'a> {
    pub(super) fn new(fonts: &'a Fonts) -> Self {
        let faces = fonts.0.iter().map(|file| file.shaper_data.shaper(&file.font()).build());
        Self {
            fonts,
            faces: faces.collect(),
            letters: fonts.0.iter().map(|file| file.font().charmap()).collect(),
            plans: RefCell::default(),
            shaped: Default::default(),
        }
    }

    /// Whether the first font of this type has all of `text`.
    pub(super) fn covers(&self, kind: Type, text: &str) -> bool {
        self.fonts.order(kind).take(1).all(|font| self.has(font, text))
    }

    fn has(&self, font: usize, text: &str) -> bool {
        text.chars().all(|it| is_invisible(it) || self.letters[font].map(it).is_some())
    }

    /// A line as runs from left to right.
    pub(super) fn runs(&self, text: &str, kind: Type, is_right_to_left: bool) -> Rc<[GlyphRun]> {
        let mut kept = self.shaped[kind as usize][usize::from(is_right_to_left)].borrow_mut();
        if let Some(runs) = kept.get(text) {
            return Rc::clone(runs);
        }
        let mut runs = Vec::new();
        if !text.is_empty() {
            let level = if is_right_to_left { Level::rtl() } else { Level::ltr() };
            let (levels, ranges) =
                ParagraphBidiInfo::new(text, Some(level)).visual_runs(0..text.len());
            for range in ranges {
                let is_rtl = levels[range.start].is_rtl();
                let mut parts = self.split_by_font(text, range, kind);
                if is_rtl {
                    parts.reverse();
                }
                runs.extend(parts.into_iter().map(|part| self.shape(text, part, is_rtl)));
            }
        }
        if kept.len() == MOST_KEPT {
            kept.clear();
        }
        Rc::clone(kept.entry(text.to_owned()).or_insert(runs.into()))
    }

    /// A letter that no font has goes to the first, which draws a box for it. The marks that
    /// isolate a name have done their work by now, and are left out.
    fn split_by_font(
        &self,
        text: &str,
        range: Range<usize>,
        kind: Type,
    ) -> Vec<(usize, Range<usize>)> {
        let mut parts: Vec<(usize, Range<usize>)> = Vec::new();
        let letters = text[range.clone()].grapheme_indices(true);
        for (offset, letter) in letters.filter(|(_, it)| !it.starts_with([ISOLATE, END_ISOLATE])) {
            let font = self.fonts.order(kind).find(|&font| self.has(font, letter));
            let (font, start) = (font.unwrap_or(0), range.start + offset);
            match parts.last_mut() {
                Some((last, part)) if *last == font && part.end == start => {
                    part.end += letter.len();
                }
                _ => parts.push((font, start..start + letter.len())),
            }
        }
        parts
    }

    fn shape(&self, line: &str, (font, range): (usize, Range<usize>), is_rtl: bool) -> GlyphRun {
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
        let shaped = face.shape_with_plan(plan, buffer, &[]);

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
        GlyphRun { font, range, width: glyphs.iter().map(|glyph| glyph.x_advance).sum(), glyphs }
    }
}
