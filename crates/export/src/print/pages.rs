//! What the class plan and the family sheets share: the frame of a page, and where pages break.

use legegrupper_messages::text;

use super::drawing::{ACCENT, Drawing, MUTED, Pen, Shape};
use super::typesetter::Typesetter;
use crate::Paper;
use crate::selection::Selection;

/// About 13 mm, which every office printer can reach.
const MARGIN: f32 = 38.0;
const FOOTER_HEIGHT: f32 = 18.0;
/// Room for the title at the top of every page but the first.
const RUNNING_HEAD_HEIGHT: f32 = 28.0;

impl Paper {
    /// Width and height in points.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

pub(super) struct Printer<'a> {
    pub(super) plan: &'a Selection,
    pub(super) paper: Paper,
    pub(super) typesetter: Typesetter<'a>,
}

impl Printer<'_> {
    /// The width between the margins.
    pub(super) fn width(&self) -> f32 {
        self.paper.size().0 - 2.0 * MARGIN
    }

    /// A large title under a small one, with a note to the right of them.
    pub(super) fn masthead(&self, small: &str, large: &str, size: f32, note: &str) -> Drawing {
        let (width, typesetter) = (self.width(), &self.typesetter);
        let note_pen = Pen::new(10.5).coloured(MUTED);
        let note_width = typesetter.width(note, note_pen);
        let title_width = width - note_width - 12.0;
        let natural_width = typesetter.width(large, Pen::new(size).bold());
        let pen = Pen::new((size * title_width / natural_width).clamp(15.0, size)).bold();

        let mut head = typesetter.line(small, Pen::new(11.5).bold().coloured(ACCENT), width);
        head.append(0.0, typesetter.paragraph(large, pen, title_width));
        let note_y = head.height - pen.leading() + pen.ascent() - note_pen.ascent();
        head.place(width - note_width, note_y, typesetter.paragraph(note, note_pen, note_width));
        head.add(0.0, head.height + 3.0, Shape::rule(width, 1.4, ACCENT));
        head.height += 14.0;
        head
    }

    /// Puts `blocks` under `head`, on as many pages as they need. A block is split only if it is
    /// taller than a page.
    pub(super) fn paginate(&self, head: Drawing, blocks: Vec<Drawing>, gap: f32) -> Vec<Drawing> {
        // The last line of a slice may hang below it by this much.
        const OVERHANG: f32 = 18.0;
        let bottom = self.paper.size().1 - 2.0 * MARGIN - FOOTER_HEIGHT;
        let room = bottom - RUNNING_HEAD_HEIGHT;
        // What fits on one page with room to spare is spread out a little.
        let spare = bottom - head.height - blocks.iter().map(|block| block.height).sum::<f32>();
        let gap = (spare / blocks.len() as f32).clamp(gap, 2.2 * gap);
        let mut pages = Vec::new();
        let mut page = Drawing::default();
        for (index, block) in [head].into_iter().chain(blocks).enumerate() {
            // Sliced to fit below the head, so that the first page is not left empty.
            let slice_height = if index == 1 { bottom - page.height } else { room };
            let parts = if block.height > room {
                block.slice(slice_height.max(room / 2.0) - OVERHANG)
            } else {
                vec![block]
            };
            for (part_index, part) in parts.into_iter().enumerate() {
                if part_index > 0 || page.height + part.height > bottom {
                    let next = Drawing { marks: Vec::new(), height: RUNNING_HEAD_HEIGHT };
                    pages.push(std::mem::replace(&mut page, next));
                }
                page.append(0.0, part);
            }
            page.height += if index == 0 { 0.0 } else { gap };
        }
        pages.push(page);
        pages
    }

    /// Adds the margins, and a footer with `legend` to explain the house. Where there are several
    /// pages, it adds their numbers and repeats `title`.
    pub(super) fn frame(&self, bodies: Vec<Drawing>, title: &str, legend: &str) -> Vec<Drawing> {
        let (width, typesetter) = (self.width(), &self.typesetter);
        let pen = Pen::new(8.5).coloured(MUTED);
        let footer_y = self.paper.size().1 - MARGIN - pen.leading();
        let total = bodies.len();
        let frame = |(number, body): (usize, Drawing)| {
            let mut page = Drawing::default();
            if number > 1 {
                let title = typesetter.line(title, Pen::new(11.5).bold().coloured(ACCENT), width);
                page.place(MARGIN, MARGIN, title);
            }
            page.place(MARGIN, MARGIN, body);
            if !legend.is_empty() {
                page.add(MARGIN, footer_y, Shape::house(pen));
                page.place(MARGIN + 11.0, footer_y, typesetter.paragraph(legend, pen, width));
            }
            if total > 1 {
                let text =
                    text!(self.plan.language, "export-page-of", number = number, total = total);
                let x = MARGIN + width - typesetter.width(&text, pen);
                page.add(x, footer_y, Shape::Text { text, pen });
            }
            page
        };
        (1..).zip(bodies).map(frame).collect()
    }
}

/// The first of the layouts that needs the fewest pages. They come in order of preference.
pub(super) fn fewest_pages(layouts: impl Iterator<Item = Vec<Drawing>>) -> Vec<Drawing> {
    let mut best: Vec<Drawing> = Vec::new();
    for pages in layouts {
        if best.is_empty() || pages.len() < best.len() {
            best = pages;
        }
        if best.len() == 1 {
            break;
        }
    }
    best
}
