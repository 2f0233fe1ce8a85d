//! Draws a page as SVG for the window, which loads the bundled fonts. It uses attributes and no
//! styles, because the window's content security policy forbids inline ones.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{GlyphId, MetadataProvider};
use unicode_bidi::{BidiClass, bidi_class};

use super::drawing::{Drawing, Mark, MarkShape};
use super::shaper::{GlyphRun, Shaper};
use super::style::{BLACK, Colour, STROKE_WIDTH, Type};
use crate::Paper;

pub(super) fn draw(page: &Drawing, paper: Paper, shaper: &Shaper<'_>) -> String {
    let (width, height) = paper.size();
    let marks: String = page.marks.iter().map(|mark| draw_mark(mark, shaper)).collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="'Source Sans 3', sans-serif" text-rendering="geometricPrecision" stroke-width="{STROKE_WIDTH}" stroke-linejoin="round">{marks}</svg>"#
    )
}

fn draw_mark(Mark { x, y, shape, .. }: &Mark, shaper: &Shaper<'_>) -> String {
    match shape {
        MarkShape::Text { text, .. } if text.is_empty() => String::new(),
        // WebKit misplaces the dots of Arabic letters in SVG text, so those are drawn as outlines.
        MarkShape::Text { text, pen, is_right_to_left, .. }
            if text.chars().any(|letter| bidi_class(letter) == BidiClass::AL) =>
        {
            format!(
                r#"<path transform="translate({x:.2} {:.2}) scale({:.5})" fill="{}" d="{}"><title>{}</title></path>"#,
                y + pen.ascent(),
                pen.size / Outline::SIZE,
                colour(Some(pen.colour)),
                Outline::of(&shaper.runs(text, pen.kind, *is_right_to_left), shaper),
                html_escape::encode_text(text),
            )
        }
        MarkShape::Text { text, pen, is_right_to_left, .. } => {
            let font = match pen.kind {
                Type::Regular => "",
                Type::Bold => r#" font-weight="600""#,
                Type::Display => r#" font-family="'Legegrupper Display', serif""#,
            };
            let (open, close) = if *is_right_to_left { ("\u{202B}", "\u{202C}") } else { ("", "") };
            format!(
                r#"<text x="{x:.2}" y="{:.2}" font-size="{:.2}"{font} fill="{}">{open}{}{close}</text>"#,
                y + pen.ascent(),
                pen.size,
                colour(Some(pen.colour)),
                html_escape::encode_text(text),
            )
        }
        MarkShape::Panel(panel) => format!(
            r#"<rect x="{x:.2}" y="{y:.2}" width="{:.2}" height="{:.2}" rx="{:.2}" fill="{}" stroke="{}"/>"#,
            panel.width,
            panel.height,
            panel.radius(),
            colour(panel.fill),
            colour(panel.border),
        ),
        MarkShape::Code(code) => {
            let bar = |[left, top, width, height]: [f32; 4]| {
                format!("M{:.2} {:.2}h{width:.2}v{height}h-{width:.2}z", x + left, y + top)
            };
            let bars: String = code.bars().into_iter().map(bar).collect();
            format!(r#"<path fill="{}" d="{bars}"/>"#, colour(Some(BLACK)))
        }
        MarkShape::Polygon { corners, fill, rounding } => {
            let point = |(right, down): &(f32, f32)| format!("{:.2},{:.2}", x + right, y + down);
            let points = corners.iter().map(point).collect::<Vec<_>>().join(" ");
            let fill = colour(Some(*fill));
            format!(
                r#"<polygon points="{points}" fill="{fill}" stroke="{fill}" stroke-width="{rounding:.2}"/>"#
            )
        }
    }
}

fn colour(colour: Option<Colour>) -> String {
    colour
        .map_or("none".to_owned(), |[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"))
}

/// Writes glyphs as the data of a path.
#[derive(Default)]
struct Outline {
    data: String,
    /// Where the glyph stands, and its font's unit, at a size of 1.
    origin: (f32, f32),
    unit: f32,
}

impl Outline {
    /// Of the type, which is so large that whole numbers will do.
    const SIZE: f32 = 500.0;

    fn of(runs: &[GlyphRun], shaper: &Shaper<'_>) -> String {
        let (mut outline, mut x) = (Self::default(), 0.0);
        for run in runs {
            let font = shaper.fonts.0[run.font].font();
            let shapes = font.outline_glyphs();
            outline.unit = 1.0
                / f32::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
            for glyph in &run.glyphs {
                outline.origin = (x + glyph.x_offset, glyph.y_offset);
                if let Some(shape) = shapes.get(GlyphId::new(glyph.glyph_id.to_u32())) {
                    // A damaged glyph of a system font is left blank.
                    shape.draw(Size::unscaled(), &mut outline).ok();
                }
                x += glyph.x_advance;
            }
        }
        outline.data
    }

    fn add(&mut self, command: char, points: &[(f32, f32)]) {
        self.data.push(command);
        for (x, up) in points {
            let (x, up) = (self.origin.0 + x * self.unit, self.origin.1 + up * self.unit);
            self.data += &format!("{:.0} {:.0} ", x * Self::SIZE, -up * Self::SIZE);
        }
    }
}

impl OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}
