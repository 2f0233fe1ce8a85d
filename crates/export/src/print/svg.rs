//! Draws a page as SVG for the window, which loads the bundled font. It uses attributes and no
//! styles, because the window's content security policy forbids inline ones.

use super::drawing::{Colour, Drawing, Mark, STROKE_WIDTH, Shape};
use super::fonts::FAMILY;
use crate::Paper;

pub(super) fn draw(page: &Drawing, paper: Paper) -> String {
    let (width, height) = paper.size();
    let marks: String = page.marks.iter().map(draw_mark).collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="'{FAMILY}', sans-serif" text-rendering="geometricPrecision" stroke-width="{STROKE_WIDTH}">{marks}</svg>"#
    )
}

fn draw_mark(Mark { x, y, shape }: &Mark) -> String {
    match shape {
        Shape::Text { text, pen } => format!(
            r#"<text x="{x:.2}" y="{:.2}" font-size="{:.2}" font-weight="{}" fill="{}">{}</text>"#,
            y + pen.ascent(),
            pen.size,
            if pen.bold { 600 } else { 400 },
            hex(pen.colour),
            html_escape::encode_text(text),
        ),
        Shape::Panel { width, height, fill, border } => format!(
            r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" rx="{}" fill="{}" stroke="{}"/>"#,
            Shape::PANEL_RADIUS,
            hex(*fill),
            hex(*border),
        ),
        Shape::Polygon { corners, fill } => {
            let point = |(right, down): &(f32, f32)| format!("{:.2},{:.2}", x + right, y + down);
            let points: Vec<String> = corners.iter().map(point).collect();
            format!(r#"<polygon points="{}" fill="{}"/>"#, points.join(" "), hex(*fill))
        }
    }
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
