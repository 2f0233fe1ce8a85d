//! The app's colours and type. No colour carries meaning, and the tints are light enough and the
//! inks dark enough for a black-and-white printer.

pub(super) type Colour = [u8; 3];

pub(super) const BLACK: Colour = [0, 0, 0];
pub(super) const INK: Colour = [0x2D, 0x2A, 0x24];
pub(super) const MUTED: Colour = [0x5E, 0x57, 0x4A];
pub(super) const GREEN: Colour = [0x2C, 0x6A, 0x55];
pub(super) const SOFT_GREEN: Colour = [0xEA, 0xF3, 0xEC];
pub(super) const RUST: Colour = [0xA8, 0x40, 0x1D];
pub(super) const LINE: Colour = [0xD3, 0xC7, 0xAF];
pub(super) const STRONG_LINE: Colour = [0x94, 0x88, 0x6F];
pub(super) const WALL: Colour = [0xFD, 0xF9, 0xF0];
pub(super) const WARM: Colour = [0xFC, 0xEF, 0xC7];
pub(super) const WARM_LINE: Colour = [0xC2, 0x8A, 0x2B];
pub(super) const LIT: Colour = [0xF8, 0xDC, 0x92];
/// Clay, leaf, sun, sky and rose.
const PAINTS: [Colour; 5] = [
    [0xDD, 0x7A, 0x52],
    [0x76, 0xAB, 0x8A],
    [0xEF, 0xBD, 0x4E],
    [0x7F, 0xA9, 0xCC],
    [0xE5, 0xA0, 0xA2],
];

pub(super) const STROKE_WIDTH: f32 = 0.6;

/// Goes round the palette from 1, so that a round's number gives its roofs their colour.
pub(super) fn paint(number: usize) -> Colour {
    PAINTS[number.saturating_sub(1) % PAINTS.len()]
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Type {
    Regular,
    Bold,
    /// For headings.
    Display,
}

/// How text is set.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) size: f32,
    pub(super) kind: Type,
    pub(super) colour: Colour,
}

impl Pen {
    pub(super) fn new(size: f32) -> Self {
        Self { size, kind: Type::Regular, colour: INK }
    }

    pub(super) fn bold(self) -> Self {
        Self { kind: Type::Bold, ..self }
    }

    pub(super) fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// For a remark beside text in this pen.
    pub(super) fn note(self) -> Self {
        Self::new(self.size * 0.88).coloured(MUTED)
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
