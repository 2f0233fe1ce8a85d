//! The houses and children of the app's illustrations.

use super::drawing::{Drawing, MarkShape};
use super::style::{Colour, GREEN, LINE, LIT, Pen, RUST, WALL, paint};

/// Something in a street, with the number of its paint.
#[derive(Clone, Copy)]
pub(super) enum StreetPiece {
    Cottage(usize),
    Child(usize),
    Tree,
}

use StreetPiece::{Child, Cottage, Tree};

/// Pieces, each with its scale. At a scale of 1 a cottage is 100 high.
pub(super) type Street = [(StreetPiece, f32)];

pub(super) const CORNER: &Street = &[
    (Tree, 0.8),
    (Child(3), 1.5),
    (Child(4), 1.25),
    (Child(5), 1.5),
    (Child(2), 1.25),
    (Cottage(1), 1.0),
];
pub(super) const PLAYGROUND: &Street =
    &[(Child(1), 1.9), (Child(3), 1.6), (Child(4), 1.9), (Child(5), 1.6), (Tree, 1.3)];
pub(super) const VILLAGE: &Street = &[
    (Tree, 0.65),
    (Cottage(4), 0.7),
    (Child(1), 1.0),
    (Child(3), 0.85),
    (Child(5), 1.0),
    (Child(2), 0.85),
    (Cottage(3), 1.0),
    (Child(2), 1.0),
    (Child(5), 0.85),
    (Child(4), 1.0),
    (Child(1), 0.85),
    (Cottage(5), 0.76),
    (Tree, 0.8),
    (Tree, 0.5),
];

/// The pieces side by side, and their width.
pub(super) fn street(pieces: &Street, height: f32) -> (Drawing, f32) {
    let (mut drawing, mut left) = (Drawing::space(height), 0.0);
    for &(piece, scale) in pieces {
        let scale = scale * height / 100.0;
        let width = scale
            * match piece {
                Cottage(_) => 100.0,
                Child(_) => 21.0,
                Tree => 50.0,
            };
        Brush { drawing: &mut drawing, foot: (left + width / 2.0, height), scale }.draw(piece);
        left += width;
    }
    (drawing, left)
}

/// Measures right and up from the middle of a piece's foot.
struct Brush<'a> {
    drawing: &'a mut Drawing,
    foot: (f32, f32),
    scale: f32,
}

impl Brush<'_> {
    fn draw(&mut self, piece: StreetPiece) {
        match piece {
            Cottage(number) => {
                self.block([18.0, 94.0, 12.0, 26.0], 1.0, paint(number));
                self.block([-39.0, 61.0, 78.0, 61.0], 0.0, LINE);
                self.block([-37.5, 61.0, 75.0, 59.8], 0.0, WALL);
                self.polygon(&[(-44.0, 60.0), (0.0, 95.0), (44.0, 60.0)], 8.0, paint(number));
                self.block([-6.0, 78.0, 12.0, 12.0], 6.0, LIT);
                self.arch([-26.0, 38.0, 20.0], paint(number));
                self.block([6.0, 40.0, 20.0, 20.0], 4.0, LIT);
                self.block([15.0, 40.0, 2.0, 20.0], 0.0, WALL);
                self.block([6.0, 31.0, 20.0, 2.0], 0.0, WALL);
            }
            Child(number) => {
                self.block([-6.0, 30.0, 12.0, 12.0], 6.0, paint(number));
                self.arch([-8.0, 16.5, 16.0], paint(number));
            }
            Tree => {
                self.block([-19.0, 70.0, 38.0, 52.0], 19.0, paint(2));
                for branch in [
                    [(0.0, 1.0), (0.0, 46.0)],
                    [(0.0, 26.0), (9.0, 35.0)],
                    [(0.0, 34.0), (-7.0, 41.0)],
                ] {
                    self.polygon(&branch, 2.5, GREEN);
                }
            }
        }
    }

    fn block(&mut self, [left, top, width, height]: [f32; 4], radius: f32, fill: Colour) {
        let ((x, y), scale) = (self.foot, self.scale);
        let block = MarkShape::block(width * scale, height * scale, radius * scale, fill);
        self.drawing.add(x + left * scale, y - top * scale, block);
    }

    /// A block on the ground, with a round top.
    fn arch(&mut self, [left, top, width]: [f32; 3], fill: Colour) {
        self.block([left, top, width, top], width / 2.0, fill);
        self.block([left, top / 2.0, width, top / 2.0], 0.0, fill);
    }

    fn polygon(&mut self, corners: &[(f32, f32)], rounding: f32, fill: Colour) {
        let corners = corners.iter().map(|(x, up)| (x * self.scale, -up * self.scale)).collect();
        let polygon = MarkShape::Polygon { corners, fill, rounding: rounding * self.scale };
        self.drawing.add(self.foot.0, self.foot.1, polygon);
    }
}

/// A roof with a chimney.
pub(super) fn roof(width: f32, height: f32, fill: Colour) -> Drawing {
    let mut roof = Drawing::space(height);
    let (rim, chimney) = (height * 0.08, (width * 0.08).min(height * 0.5));
    roof.add(width * 0.74, height * 0.14, MarkShape::block(chimney, height * 0.7, rim, fill));
    let corners = vec![(rim, height - rim), (width / 2.0, rim), (width - rim, height - rim)];
    roof.add(0.0, 0.0, MarkShape::Polygon { corners, fill, rounding: 2.0 * rim });
    roof
}

/// The sign of a host. It stands on the baseline of a line written with `pen`.
pub(super) fn host_sign(pen: Pen) -> MarkShape {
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
    MarkShape::Polygon { corners, fill: RUST, rounding: 0.0 }
}
