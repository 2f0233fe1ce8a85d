//! Draws pages as a PDF with embedded fonts and text that can be selected.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::Font;

use super::drawing::{Colour, Drawing, Mark, STROKE_WIDTH, Shape};
use super::fonts::Fonts;
use super::pages::Printer;
use super::typesetter::Typesetter;
use crate::ExportError;

pub(super) fn draw(
    printer: &Printer<'_>,
    fonts: &Fonts,
    pages: &[Drawing],
) -> Result<Vec<u8>, ExportError> {
    let fonts: Option<Vec<Font>> =
        fonts.0.iter().map(|file| Font::new(file.bytes.to_vec().into(), file.index)).collect();
    let fonts = fonts.ok_or_else(|| ExportError::writer("a system font is damaged"))?;
    let mut document = Document::new();
    document.set_metadata(
        Metadata::new()
            .title(printer.plan.heading())
            .language(printer.plan.language.code().to_owned())
            .creator("Legegrupper".to_owned()),
    );
    let (width, height) = printer.paper.size();
    for drawing in pages {
        let settings = PageSettings::from_wh(width, height).expect("paper has an area");
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        for mark in &drawing.marks {
            draw_mark(&mut surface, mark, &printer.typesetter, &fonts);
        }
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|error| ExportError::Writer(format!("{error:?}")))
}

fn draw_mark(surface: &mut Surface<'_>, mark: &Mark, typesetter: &Typesetter<'_>, fonts: &[Font]) {
    let (fill, border, path) = match &mark.shape {
        Shape::Text { pen, .. } => (pen.colour, None, None),
        Shape::Panel { width, height, fill, border } => {
            (*fill, Some(*border), rounded_box(mark, *width, *height))
        }
        Shape::Polygon { corners, fill } => (*fill, None, polygon(mark, corners)),
    };
    surface.set_fill(Some(Fill { paint: paint(fill), ..Fill::default() }));
    surface.set_stroke(border.map(|colour| Stroke {
        paint: paint(colour),
        width: STROKE_WIDTH,
        ..Stroke::default()
    }));
    if let Some(path) = path {
        surface.draw_path(&path);
    }
    if let Shape::Text { text, pen } = &mark.shape {
        let mut x = mark.x;
        for run in typesetter.runs(text, pen.bold).iter() {
            let (start, font) = (Point::from_xy(x, mark.y + pen.ascent()), fonts[run.font].clone());
            surface.draw_glyphs(
                start,
                &run.glyphs,
                font,
                &text[run.range.clone()],
                pen.size,
                false,
            );
            x += run.width * pen.size;
        }
    }
}

fn paint([red, green, blue]: Colour) -> Paint {
    rgb::Color::new(red, green, blue).into()
}

fn polygon(mark: &Mark, corners: &[(f32, f32)]) -> Option<Path> {
    let mut path = PathBuilder::new();
    let ((x, y), rest) = corners.split_first()?;
    path.move_to(mark.x + x, mark.y + y);
    for (x, y) in rest {
        path.line_to(mark.x + x, mark.y + y);
    }
    path.close();
    path.finish()
}

fn rounded_box(mark: &Mark, width: f32, height: f32) -> Option<Path> {
    let (left, top, right, bottom) = (mark.x, mark.y, mark.x + width, mark.y + height);
    let radius = Shape::PANEL_RADIUS.min(height / 2.0);
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.close();
    path.finish()
}
