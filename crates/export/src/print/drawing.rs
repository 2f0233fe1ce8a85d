//! Marks on paper, measured in points from the top left corner.

pub(super) type Colour = [u8; 3];

// The tints are light enough, and the inks dark enough, for a black-and-white printer.
pub(super) const INK: Colour = [0x2D, 0x2A, 0x24];
pub(super) const MUTED: Colour = [0x5E, 0x57, 0x4A];
pub(super) const ACCENT: Colour = [0x2C, 0x6A, 0x55];
pub(super) const LINE: Colour = [0xD3, 0xC7, 0xAF];
pub(super) const TINT: Colour = [0xFD, 0xFA, 0xF3];
pub(super) const WARM: Colour = [0xFC, 0xEF, 0xC7];
pub(super) const WARM_LINE: Colour = [0xC2, 0x8A, 0x2B];

pub(super) const STROKE_WIDTH: f32 = 0.6;

/// How text is set.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) size: f32,
    pub(super) bold: bool,
    pub(super) colour: Colour,
}

impl Pen {
    pub(super) fn new(size: f32) -> Self {
        Self { size, bold: false, colour: INK }
    }

    pub(super) fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub(super) fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// The height of a line.
    pub(super) fn leading(self) -> f32 {
        self.size * 1.28
    }

    /// From the top of a line to its baseline.
    pub(super) fn ascent(self) -> f32 {
        self.size * 0.96
    }
}

#[derive(Clone)]
pub(super) enum Shape {
    /// One line.
    Text { text: String, pen: Pen },
    /// A box with round corners.
    Panel { width: f32, height: f32, fill: Colour, border: Colour },
    /// A filled outline, with its corners measured from the mark's place.
    Polygon { corners: Vec<(f32, f32)>, fill: Colour },
}

impl Shape {
    pub(super) const PANEL_RADIUS: f32 = 4.0;

    /// The sign of a host. It stands on the baseline of a line written with `pen`.
    pub(super) fn house(pen: Pen) -> Self {
        const OUTLINE: [(f32, f32); 11] = [
            (0.5, 0.92),
            (1.0, 0.45),
            (0.86, 0.45),
            (0.86, 0.0),
            (0.6, 0.0),
            (0.6, 0.32),
            (0.4, 0.32),
            (0.4, 0.0),
            (0.14, 0.0),
            (0.14, 0.45),
            (0.0, 0.45),
        ];
        let side = pen.size * 0.8;
        let corners = OUTLINE.iter().map(|(x, up)| (x * side, pen.ascent() - up * side)).collect();
        Self::Polygon { corners, fill: ACCENT }
    }

    pub(super) fn rule(width: f32, thickness: f32, fill: Colour) -> Self {
        let corners = vec![(0.0, 0.0), (width, 0.0), (width, thickness), (0.0, thickness)];
        Self::Polygon { corners, fill }
    }
}

#[derive(Clone)]
pub(super) struct Mark {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) shape: Shape,
}

/// A page or a part of one. Its marks are in the order of painting, which is also that of reading.
#[derive(Clone, Default)]
pub(super) struct Drawing {
    pub(super) marks: Vec<Mark>,
    pub(super) height: f32,
}

impl Drawing {
    pub(super) fn add(&mut self, x: f32, y: f32, shape: Shape) {
        self.marks.push(Mark { x, y, shape });
    }

    /// Puts `part` with its corner at `x` and `y`, and grows to hold it.
    pub(super) fn place(&mut self, x: f32, y: f32, part: Self) {
        self.height = self.height.max(y + part.height);
        for mark in part.marks {
            self.add(x + mark.x, y + mark.y, mark.shape);
        }
    }

    /// Puts `part` below all else.
    pub(super) fn append(&mut self, x: f32, part: Self) {
        self.place(x, self.height, part);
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
        for Mark { x, y, shape } in self.marks {
            let first = tops.partition_point(|&top| top <= y).saturating_sub(1);
            for (top, slice) in tops.iter().zip(&mut slices).skip(first) {
                let y = y - top;
                let Shape::Panel { width, height, fill, border } = shape else {
                    slice.add(x, y, shape);
                    break;
                };
                let height = (y + height).min(slice.height) - y.max(0.0);
                if height <= 0.0 {
                    break;
                }
                slice.add(x, y.max(0.0), Shape::Panel { width, height, fill, border });
            }
        }
        slices
    }

    /// Where the slice from `top` ends: above a panel that it would cut, unless that wastes half.
    fn cut(&self, top: f32, height: f32) -> f32 {
        let limit = top + height;
        let cut_panels = self.marks.iter().filter(|mark| match mark.shape {
            Shape::Panel { height: own, .. } => mark.y > top + height / 2.0 && mark.y + own > limit,
            _ => false,
        });
        cut_panels.map(|mark| mark.y).fold(limit.min(self.height), f32::min)
    }
}
