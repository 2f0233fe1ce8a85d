//! Marks on paper, measured in points from the top left corner.

use std::rc::Rc;

use super::qr::PrintedCode;
use super::style::{Colour, Pen};

#[derive(Clone)]
pub(super) enum MarkShape {
    /// One line.
    Text {
        text: String,
        pen: Pen,
        width: f32,
        is_right_to_left: bool,
    },
    Panel(Panel),
    /// A filled outline, with its corners measured from the mark's place. A line of the width
    /// `rounding` is drawn around it.
    Polygon {
        corners: Vec<(f32, f32)>,
        fill: Colour,
        rounding: f32,
    },
    Code(PrintedCode),
}

/// A box with round corners, which at the extremes is a rule or a circle.
#[derive(Clone, Copy)]
pub(super) struct Panel {
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) radius: f32,
    pub(super) fill: Option<Colour>,
    pub(super) border: Option<Colour>,
}

impl MarkShape {
    pub(super) fn panel(width: f32, height: f32, fill: Colour, border: Colour) -> Self {
        Self::Panel(Panel { width, height, radius: 5.0, fill: Some(fill), border: Some(border) })
    }

    pub(super) fn block(width: f32, height: f32, radius: f32, fill: Colour) -> Self {
        Self::Panel(Panel { width, height, radius, fill: Some(fill), border: None })
    }

    pub(super) fn rule(width: f32, thickness: f32, fill: Colour) -> Self {
        Self::block(width, thickness, thickness, fill)
    }

    /// Draws nothing, but keeps what it spans on one page if it can.
    pub(super) fn whole(height: f32) -> Self {
        Self::Panel(Panel { width: 0.0, height, radius: 0.0, fill: None, border: None })
    }
}

impl Panel {
    pub(super) fn radius(self) -> f32 {
        self.radius.min(self.width / 2.0).min(self.height / 2.0)
    }
}

/// What a text is part of, for those who have the page read aloud.
pub(super) enum ReadingRole {
    Section,
    Heading(u16),
    Paragraph,
    /// A paragraph whose meaning lies partly in its place or picture, so these words are read.
    Described(String),
    List,
    Item,
    ItemBody,
    Table,
    Row,
    ColumnHead,
    Cell,
}

#[derive(Clone)]
pub(super) struct Mark {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) shape: MarkShape,
    /// From the innermost; marks that share an `Rc` are in the same part. Ornaments have none.
    pub(super) roles: Vec<Rc<ReadingRole>>,
}

/// A page or a part of one. Its marks are in the order of painting, which is also that of reading.
#[derive(Clone, Default)]
pub(super) struct Drawing {
    pub(super) marks: Vec<Mark>,
    pub(super) height: f32,
}

impl Drawing {
    pub(super) fn space(height: f32) -> Self {
        Self { marks: Vec::new(), height }
    }

    pub(super) fn add(&mut self, x: f32, y: f32, shape: MarkShape) {
        self.marks.push(Mark { x, y, shape, roles: Vec::new() });
    }

    /// Puts `part` with its corner at `x` and `y`, and grows to hold it.
    pub(super) fn place(&mut self, x: f32, y: f32, part: Self) {
        self.height = self.height.max(y + part.height);
        let moved = |mark: Mark| Mark { x: x + mark.x, y: y + mark.y, ..mark };
        self.marks.extend(part.marks.into_iter().map(moved));
    }

    /// Puts `part` below all else.
    pub(super) fn append(&mut self, x: f32, part: Self) {
        self.place(x, self.height, part);
    }

    /// Makes its texts one part with this role.
    pub(super) fn tagged(mut self, role: impl Into<Rc<ReadingRole>>) -> Self {
        let role = role.into();
        for mark in
            self.marks.iter_mut().filter(|mark| matches!(mark.shape, MarkShape::Text { .. }))
        {
            mark.roles.push(Rc::clone(&role));
        }
        self
    }

    /// Makes it an item of a list.
    pub(super) fn item(self) -> Self {
        self.tagged(ReadingRole::ItemBody).tagged(ReadingRole::Item)
    }

    /// Swaps left and right on a page of this width. Each line of text stays readable.
    pub(super) fn mirror(&mut self, page_width: f32) {
        for mark in &mut self.marks {
            mark.x = page_width - mark.x;
            match &mut mark.shape {
                MarkShape::Text { width, .. } | MarkShape::Panel(Panel { width, .. }) => {
                    mark.x -= *width;
                }
                MarkShape::Code(code) => mark.x -= code.side(),
                MarkShape::Polygon { corners, .. } => {
                    corners.iter_mut().for_each(|(x, _)| *x = -*x);
                }
            }
        }
    }

    /// Cuts it into slices of at most `height`. A line stays whole, in the slice where it starts.
    pub(super) fn slice(self, height: f32) -> Vec<Self> {
        let (mut tops, mut slices) = (Vec::new(), Vec::new());
        let mut top = 0.0;
        while top < self.height {
            let bottom = self.cut(top, height);
            tops.push(top);
            slices.push(Self { marks: Vec::new(), height: bottom - top });
            top = bottom;
        }
        for mark in self.marks {
            let first = tops.partition_point(|&top| top <= mark.y).saturating_sub(1);
            for (top, slice) in tops.iter().zip(&mut slices).skip(first) {
                let y = mark.y - top;
                let MarkShape::Panel(panel) = mark.shape else {
                    slice.marks.push(Mark { y, ..mark });
                    break;
                };
                let height = (y + panel.height).min(slice.height) - y.max(0.0);
                if height <= 0.0 {
                    break;
                }
                slice.add(mark.x, y.max(0.0), MarkShape::Panel(Panel { height, ..panel }));
            }
        }
        slices
    }

    /// Where the slice from `top` ends: above a panel that it would cut, unless that wastes half.
    fn cut(&self, top: f32, height: f32) -> f32 {
        let limit = top + height;
        let cut_panels = self.marks.iter().filter(|mark| match mark.shape {
            MarkShape::Panel(panel) => mark.y > top + height / 2.0 && mark.y + panel.height > limit,
            _ => false,
        });
        cut_panels.map(|mark| mark.y).fold(limit.min(self.height), f32::min)
    }
}
