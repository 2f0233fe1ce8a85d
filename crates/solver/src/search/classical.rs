//! Designs that can be written down.

use super::reshape::complete;
use crate::model::Model;
use crate::{Shape, Split};

/// Rounds from a construction, if one applies. They may leave pairs unmet.
pub(super) fn rounds(shape: Shape) -> Vec<Split> {
    if shape.groups() == shape.children() / 2 && shape.groups() > 1 {
        return round_robin(shape.children());
    }
    let mut rounds = transversal(shape);
    // What is left of a transversal design is to make each column meet, and columns that split
    // into whole groups can do so side by side. This gives the affine geometries.
    let (height, size) = (shape.groups(), shape.children() / shape.groups());
    if !rounds.is_empty() && height * size == shape.children() && height.is_multiple_of(size) {
        let column = Shape::from_groups(height, height / size).expect("a group has two children");
        rounds.extend(complete(&Model::plain(column, None), self::rounds(column)).iter().map(
            |round| {
                let groups =
                    (0..size).flat_map(|column| round.iter().map(move |group| (column, group)));
                groups
                    .map(|(column, group)| group.iter().map(|row| column * height + row).collect())
                    .collect()
            },
        ));
    }
    rounds
}

/// The circle method: in round r, the children on a circle pair up so that their places add up to
/// 2r, and child r, who is left over, meets the child in the centre.
fn round_robin(children: usize) -> Vec<Split> {
    let circle = children / 2 * 2 - 1;
    let round = |r: usize| {
        let mut round = vec![vec![r, circle]];
        round.extend(
            (1..=circle / 2).map(|step| vec![(r + step) % circle, (r + circle - step) % circle]),
        );
        // An odd child joins r − 1 and r + 1, or the centre in round 0, and so meets everyone.
        if children % 2 == 1 {
            round[usize::from(r > 0)].push(children - 1);
        }
        round
    };
    (0..circle).map(round).collect()
}

/// Stands the children in columns of G, and makes a round of the lines of each slope. Children in
/// different columns meet exactly once, since a difference of columns can be divided by. That
/// takes a field for each prime power in G, with an element for each column; a class of more than
/// G² children goes round a single field again.
fn transversal(shape: Shape) -> Vec<Split> {
    let height = shape.groups();
    let fields = FiniteField::factors(height);
    let columns = shape.children().div_ceil(height);
    if fields.len() != 1 && fields.iter().any(|field| field.size < columns) || height == 1 {
        return Vec::new();
    }
    let round = |slope: usize| {
        let mut round = vec![Vec::new(); height];
        for child in 0..shape.children() {
            let (row, column) = (child % height, child / height);
            let line = fields.iter().fold(0, |line, field| {
                let rise = field.product(slope % field.size, column % field.size);
                line * field.size + field.sum(row % field.size, rise)
            });
            round[line].push(child);
        }
        round
    };
    (0..height).map(round).collect()
}

/// A finite field. An element's digits in base `prime` are the coefficients of a polynomial.
struct FiniteField {
    prime: usize,
    size: usize,
    /// The powers of x, which are all the elements but 0.
    powers: Vec<usize>,
}

impl FiniteField {
    /// A field for each prime power in `number`.
    fn factors(number: usize) -> Vec<Self> {
        let (mut fields, mut rest) = (Vec::new(), number);
        for prime in 2..=number {
            let mut size = 1;
            while rest.is_multiple_of(prime) {
                (rest, size) = (rest / prime, size * prime);
            }
            if size > 1 {
                fields.push(Self::new(prime, size));
            }
        }
        fields
    }

    /// Tries each value for the first power of x that overflows, until x generates the field.
    fn new(prime: usize, size: usize) -> Self {
        let field = Self { prime, size, powers: Vec::new() };
        let powers = (1..size).find_map(|overflow| {
            let times_x = |&element: &usize| {
                let (carried, kept) = (element * prime / size, element * prime % size);
                Some((0..carried).fold(kept, |sum, _| field.sum(sum, overflow)))
            };
            let powers: Vec<_> = std::iter::successors(Some(1), times_x).take(size).collect();
            (powers[1..].iter().position(|&power| power == 1) == Some(size - 2)).then_some(powers)
        });
        Self { powers: powers.expect("every finite field has a generator"), ..field }
    }

    fn sum(&self, a: usize, b: usize) -> usize {
        let units = std::iter::successors(Some(1), |unit| Some(unit * self.prime));
        units
            .take_while(|&unit| unit < self.size)
            .map(|unit| (a / unit + b / unit) % self.prime * unit)
            .sum()
    }

    fn product(&self, a: usize, b: usize) -> usize {
        let logarithm = |element| self.powers.iter().position(|&power| power == element);
        logarithm(a).zip(logarithm(b)).map_or(0, |(a, b)| self.powers[(a + b) % (self.size - 1)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Meetings, Rules, Score};

    fn plan(children: usize, groups: usize) -> (usize, Score) {
        let rounds = rounds(Shape::from_groups(children, groups).unwrap());
        (rounds.len(), Meetings::count(children, &Rules::default(), &rounds).score())
    }

    #[test]
    fn round_robins_and_affine_geometries_are_perfect() {
        for (children, groups) in
            [(4, 2), (300, 150), (49, 7), (64, 8), (81, 9), (27, 9), (256, 64)]
        {
            assert_eq!(plan(children, groups).1.penalty, 0, "{children} in {groups}");
        }
    }

    #[test]
    fn an_odd_child_meets_everyone_without_an_extra_round() {
        for children in (5..60).step_by(2) {
            let plan = plan(children, children / 2);
            assert_eq!((plan.1.unmet, plan.0), (0, children - 2));
            assert!(plan.1.most_meetings <= 3);
        }
    }

    #[test]
    fn transversal_designs_have_no_repeats() {
        for (children, groups) in [(30, 7), (80, 20), (35, 12)] {
            let plan = plan(children, groups);
            assert!(plan.0 >= groups);
            let shape = Shape::from_groups(children, groups).unwrap();
            assert_eq!(
                Meetings::count(children, &Rules::default(), &transversal(shape)).score().repeated,
                0
            );
        }
    }
}
