//! What the class plan and the family sheets share: the frame of a page, and where pages break.

use legegrupper_messages::text;

use super::drawing::{Drawing, MarkShape, ReadingRole};
use super::pictures::{VILLAGE, host_sign, street};
use super::style::{GREEN, MUTED, Pen};
use super::typesetter::Typesetter;
use crate::Paper;
use crate::selection::HandoutSelection;
use crate::tidy::join;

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
    pub(super) selection: &'a HandoutSelection,
    pub(super) paper: Paper,
    pub(super) typesetter: Typesetter<'a>,
    /// Between the names in a list.
    pub(super) comma: String,
}

impl Printer<'_> {
    /// The width between the margins.
    pub(super) fn width(&self) -> f32 {
        self.paper.size().0 - 2.0 * MARGIN
    }

    /// The height above the footer.
    fn height(&self) -> f32 {
        self.paper.size().1 - 2.0 * MARGIN - FOOTER_HEIGHT
    }

    /// Puts `blocks` under `head`, on as many pages as they need. A block is split only if it is
    /// taller than a page.
    pub(super) fn paginate(&self, head: Drawing, blocks: Vec<Drawing>, gap: f32) -> Vec<Drawing> {
        // The last line of a slice may hang below it by this much.
        const OVERHANG: f32 = 18.0;
        let bottom = self.height();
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
                    let next = Drawing::space(RUNNING_HEAD_HEIGHT);
                    pages.push(std::mem::replace(&mut page, next));
                }
                page.append(0.0, part);
            }
            page.height += if index == 0 { 0.0 } else { gap };
        }
        pages.push(page);
        pages
    }

    /// Adds the margins, and a footer with `legend` to explain the host's sign and the day that
    /// the pages were made. Where there are several, it adds their numbers and repeats `title`.
    pub(super) fn frame(&self, bodies: Vec<Drawing>, title: &str, legend: &str) -> Vec<Drawing> {
        let (selection, typesetter, width) = (self.selection, &self.typesetter, self.width());
        let (pen, total) = (Pen::new(8.0).coloured(MUTED), bodies.len());
        let bottom = self.paper.size().1 - MARGIN + 4.0;
        let frame = |(number, body): (usize, Drawing)| {
            let (mut page, spare) = (Drawing::default(), self.height() - body.height);
            if number > 1 && !title.is_empty() {
                let title = typesetter.line(title, Pen::new(11.5).bold().coloured(GREEN), width);
                page.place(MARGIN, MARGIN, title);
            }
            page.place(MARGIN, MARGIN, body);
            if number == total && selection.has_hosts() {
                self.add_village(&mut page, spare);
            }

            let count = text!(selection.locale, "export-page-of", number = number, total = total);
            let end =
                join([selection.made()].into_iter().chain((total > 1).then_some(count)), " · ");
            let end_width = typesetter.width(&end, pen);
            let mut footer = Drawing::default();
            if !legend.is_empty() {
                footer.add(0.0, 0.0, host_sign(pen));
                footer.place(
                    10.0,
                    0.0,
                    typesetter.paragraph(legend, pen, width - end_width - 24.0),
                );
            }
            footer.place(width - end_width, 0.0, typesetter.paragraph(&end, pen, width));
            // It is read aloud once.
            let footer =
                if number == total { footer.tagged(ReadingRole::Paragraph) } else { footer };
            page.place(MARGIN, bottom - footer.height, footer);
            if selection.is_right_to_left {
                page.mirror(self.paper.size().0);
            }
            page
        };
        (1..).zip(bodies).map(frame).collect()
    }

    /// Ends a page that has room to spare with a picture.
    fn add_village(&self, page: &mut Drawing, spare: f32) {
        let (height, ground) = ((spare - 8.0).min(88.0), MARGIN + self.height() - 2.0);
        if height >= 50.0 {
            let (village, width) = street(VILLAGE, height);
            page.place(MARGIN + (self.width() - width) / 2.0, ground - height, village);
            page.add(MARGIN, ground, MarkShape::rule(self.width(), 1.4, GREEN));
        }
    }
}

/// Lays out in the first of `styles` that needs the fewest pages. `lay_out` is told whether to
/// include the message. If that costs a page anyway, it gets one to itself where it can.
pub(super) fn fewest_pages<S: Copy>(
    styles: &[S],
    lay_out: impl Fn(S, bool) -> Vec<Drawing>,
) -> Vec<Drawing> {
    let mut best = (Vec::new(), (usize::MAX, 0));
    let mut attempts = Vec::new();
    for &style in styles {
        let pages = lay_out(style, true);
        if pages.len() == 1 || styles.len() == 1 {
            return pages;
        }
        attempts.push((style, pages));
    }
    for (style, pages) in attempts {
        if pages.len() <= best.1.0 {
            let counts = (pages.len(), lay_out(style, false).len());
            best = if counts < best.1 { (pages, counts) } else { best };
        }
    }
    best.0
}
