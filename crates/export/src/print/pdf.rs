//! Draws pages as a tagged PDF with embedded fonts and text that can be selected.

use std::borrow::Cow;

use krilla::Document;
use krilla::color::rgb;
use krilla::embed::{AssociationKind, EmbeddedFile, MimeType};
use krilla::geom::{Path, PathBuilder, Point, Rect};
use krilla::metadata::{DateTime, Metadata, TextDirection};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::tagging::{
    Artifact, ArtifactType, ContentTag, Identifier, SpanTag, Tag, TagGroup, TagTree,
};
use krilla::text::Font;

use super::drawing::{Drawing, Mark, MarkShape, Panel};
use super::fonts::{FontFile, Fonts};
use super::pages::Printer;
use super::qr::PrintedCode;
use super::shaper::Shaper;
use super::style::{BLACK, Colour, STROKE_WIDTH};
use super::tags::{Leaf, nest};
use crate::ExportError;
use crate::link::FAMILY_SHEET_MARK;

/// Tags stay in memory to the end, and cost far more than the text. In a file of more than about this
/// many pages, each page's text is therefore one paragraph.
const MOST_FINELY_TAGGED: usize = 320;

/// What the pages show, which decides whether the app can open the file again.
pub(super) enum Content {
    ClassPlan { link: String },
    FamilySheets,
}

/// Each of `parts` is laid out, drawn and dropped before the next.
pub(super) fn draw(
    printer: &Printer<'_>,
    fonts: &Fonts,
    content: Content,
    parts: impl ExactSizeIterator<Item = Vec<Drawing>>,
) -> Result<Vec<u8>, ExportError> {
    let fonts: Option<Vec<Font>> = fonts.0.iter().map(load).collect();
    let fonts = fonts.ok_or_else(|| ExportError::writer("a system font is damaged"))?;
    let painter = Painter { shaper: &printer.typesetter.shaper, fonts };
    let (width, height) = printer.paper.size();
    let mut document = Document::new();
    let mut tree = TagTree::new().with_lang(Some(printer.selection.locale.code().to_owned()));
    let n_parts = parts.len();
    for pages in parts {
        let is_fine = pages.len() * n_parts <= MOST_FINELY_TAGGED;
        let (mut leaves, mut plain_pages) = (Vec::new(), Vec::new());
        for drawing in &pages {
            let settings = PageSettings::from_wh(width, height).expect("paper has an area");
            let mut page = document.start_page_with(settings);
            let mut surface = page.surface();
            if is_fine {
                leaves.extend(painter.draw_finely(&mut surface, drawing));
            } else {
                plain_pages.push(painter.draw_plainly(&mut surface, drawing).into());
            }
            surface.finish();
            page.finish();
        }
        tree.push(TagGroup::with_children(Tag::Part, [nest(leaves), plain_pages].concat()));
    }
    let mut metadata = metadata(printer);
    match content {
        Content::ClassPlan { link } => _ = document.embed_file(attachment(link)),
        Content::FamilySheets => metadata = metadata.keywords(vec![FAMILY_SHEET_MARK.to_owned()]),
    }
    document.set_metadata(metadata);
    document.set_tag_tree(tree);
    document.finish().map_err(|error| ExportError::Writer(format!("{error:?}")))
}

fn attachment(link: String) -> EmbeddedFile {
    EmbeddedFile {
        path: "legegrupper.txt".to_owned(),
        mime_type: MimeType::new("text/plain"),
        description: None,
        association_kind: AssociationKind::Data,
        data: (link + "\n").into_bytes().into(),
        modification_date: None,
        // A link is packed already, and is found again among the bytes of the file.
        compress: Some(false),
        location: None,
    }
}

fn load(file: &FontFile) -> Option<Font> {
    match &file.bytes {
        Cow::Borrowed(bytes) => Font::new((*bytes).into(), file.index),
        Cow::Owned(bytes) => Font::new(bytes.clone().into(), file.index),
    }
}

fn metadata(printer: &Printer<'_>) -> Metadata {
    let selection = printer.selection;
    let mut metadata = Metadata::new()
        .title(selection.heading())
        .language(selection.locale.code().to_owned())
        .creator("Legegrupper".to_owned());
    if selection.is_right_to_left {
        metadata = metadata.text_direction(TextDirection::RightToLeft);
    }
    if let Some(made) = selection.plan.made {
        let (month, day) = (made.month().unsigned_abs(), made.day().unsigned_abs());
        metadata =
            metadata.creation_date(DateTime::new(made.year().unsigned_abs()).month(month).day(day));
    }
    metadata
}

struct Painter<'a> {
    shaper: &'a Shaper<'a>,
    fonts: Vec<Font>,
}

impl Painter<'_> {
    /// Tags each line of text by its roles.
    fn draw_finely<'a>(&self, surface: &mut Surface<'_>, page: &'a Drawing) -> Vec<Leaf<'a>> {
        let mut leaves = Vec::new();
        for marks in page.marks.chunk_by(|it, next| it.roles.is_empty() && next.roles.is_empty()) {
            match &marks[0].roles[..] {
                [] => _ = self.draw_as(surface, ornament(), marks),
                roles => {
                    leaves.push((
                        self.draw_as(surface, ContentTag::Span(SpanTag::empty()), marks),
                        roles,
                    ));
                }
            }
        }
        leaves
    }

    /// No ornament covers a text, so they can all be drawn first.
    fn draw_plainly(&self, surface: &mut Surface<'_>, page: &Drawing) -> TagGroup {
        let (ornaments, texts): (Vec<&Mark>, _) =
            page.marks.iter().partition(|it| it.roles.is_empty());
        self.draw_as(surface, ornament(), ornaments);
        TagGroup::with_children(
            Tag::P,
            vec![self.draw_as(surface, ContentTag::Other, texts).into()],
        )
    }

    fn draw_as<'a>(
        &self,
        surface: &mut Surface<'_>,
        tag: ContentTag<'_>,
        marks: impl IntoIterator<Item = &'a Mark>,
    ) -> Identifier {
        let identifier = surface.start_tagged(tag);
        marks.into_iter().for_each(|mark| self.draw_mark(surface, mark));
        surface.end_tagged();
        identifier
    }

    fn draw_mark(&self, surface: &mut Surface<'_>, mark: &Mark) {
        let (fill, border, path) = match &mark.shape {
            MarkShape::Text { pen, .. } => (Some(pen.colour), None, None),
            MarkShape::Panel(Panel { fill: None, .. }) => return,
            MarkShape::Panel(panel) => {
                (panel.fill, panel.border.zip(Some(STROKE_WIDTH)), rounded_box(mark, *panel))
            }
            MarkShape::Code(code) => (Some(BLACK), None, bars(mark, code)),
            &MarkShape::Polygon { ref corners, fill, rounding } => {
                (Some(fill), (rounding > 0.0).then_some((fill, rounding)), polygon(mark, corners))
            }
        };
        surface.set_fill(fill.map(|colour| Fill { paint: paint(colour), ..Fill::default() }));
        surface.set_stroke(border.map(|(colour, width)| Stroke {
            paint: paint(colour),
            width,
            line_join: LineJoin::Round,
            ..Stroke::default()
        }));
        if let Some(path) = path {
            surface.draw_path(&path);
        }
        if let MarkShape::Text { text, pen, is_right_to_left, .. } = &mark.shape {
            let mut x = mark.x;
            for run in self.shaper.runs(text, pen.kind, *is_right_to_left).iter() {
                let start = Point::from_xy(x, mark.y + pen.ascent());
                let (font, text) = (self.fonts[run.font].clone(), &text[run.range.clone()]);
                surface.draw_glyphs(start, &run.glyphs, font, text, pen.size, false);
                x += run.width * pen.size;
            }
        }
    }
}

fn ornament() -> ContentTag<'static> {
    ContentTag::Artifact(Artifact::with_kind(ArtifactType::Layout))
}

fn paint([red, green, blue]: Colour) -> Paint {
    rgb::Color::new(red, green, blue).into()
}

fn bars(mark: &Mark, code: &PrintedCode) -> Option<Path> {
    let mut path = PathBuilder::new();
    for [left, top, width, height] in code.bars() {
        path.push_rect(Rect::from_xywh(mark.x + left, mark.y + top, width, height)?);
    }
    path.finish()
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

fn rounded_box(mark: &Mark, panel: Panel) -> Option<Path> {
    /// How far from a corner a cubic's handles lie, for a quarter of a circle of radius 1.
    const HANDLE: f32 = 0.4477;
    let (left, top, right, bottom) = (mark.x, mark.y, mark.x + panel.width, mark.y + panel.height);
    let (radius, handle) = (panel.radius(), panel.radius() * HANDLE);
    if radius < 0.5 {
        let corners =
            [(0.0, 0.0), (panel.width, 0.0), (panel.width, panel.height), (0.0, panel.height)];
        return polygon(mark, &corners);
    }
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.close();
    path.finish()
}
