//! Stored designs in which everyone meets: for each shape the best under the usual limit on
//! meetings and, if it is another, the best without.
//!
//! A line holds the children, the groups, and a word for each round with a letter for each
//! child's group. Figures are never stored, only recounted.

use std::collections::BTreeMap;
use std::fmt;

use super::order::order;
use super::plan::MeasuredPlan;
use super::standard::Standard;
use crate::model::Model;
use crate::{Control, Meetings, Rounding, Rules, Shape, Split};

/// The limit on meetings that the catalogue is made for.
pub(super) const USUAL_LIMIT: usize = 3;

/// Designs by shape.
#[derive(Default)]
pub struct Catalogue(BTreeMap<Shape, Vec<Vec<Split>>>);

impl Catalogue {
    /// The designs that ship with the solver.
    pub(super) fn stored() -> &'static Self {
        static STORED: std::sync::LazyLock<Catalogue> = std::sync::LazyLock::new(|| {
            Catalogue::parse(include_str!("../../data/catalogue.txt"))
                .expect("tests read the catalogue")
        });
        &STORED
    }

    /// The shapes that it is meant to hold: 6 to 40 children in groups of 3 to 6.
    pub fn shapes() -> Vec<Shape> {
        let asked = (6..=40).flat_map(|children| (3..=6).map(move |size| (children, size)));
        let rounded = |(children, size)| {
            [Rounding::Larger, Rounding::Smaller]
                .map(|rounding| Shape::from_size(children, size, rounding))
        };
        let mut shapes: Vec<_> =
            asked.flat_map(rounded).flatten().filter(|shape| shape.groups() > 1).collect();
        shapes.sort_unstable();
        shapes.dedup();
        shapes
    }

    /// `None` if a line is damaged.
    pub fn parse(text: &str) -> Option<Self> {
        let mut catalogue = Self::default();
        for line in text.lines() {
            let mut words = line.split_whitespace();
            let shape =
                Shape::from_groups(words.next()?.parse().ok()?, words.next()?.parse().ok()?)
                    .ok()?;
            let rounds = words.map(|word| parse_round(shape, word)).collect::<Option<_>>()?;
            catalogue.0.entry(shape).or_default().push(rounds);
        }
        Some(catalogue)
    }

    /// The designs for exactly this shape.
    pub fn designs(&self, shape: Shape) -> &[Vec<Split>] {
        self.0.get(&shape).map_or(&[], Vec::as_slice)
    }

    /// Designs with as many groups, for a few children more or fewer, or for a fraction as many.
    pub(super) fn neighbours(&self, shape: Shape) -> impl Iterator<Item = &Vec<Split>> {
        let is_near = move |other: Shape| {
            let (own, other) = (shape.children(), other.children());
            (1..=2).contains(&own.abs_diff(other))
                || 2 * other <= own + 2 && other.is_multiple_of(shape.groups())
        };
        let near = self
            .0
            .iter()
            .filter(move |(other, _)| other.groups() == shape.groups() && is_near(**other));
        near.flat_map(|(_, designs)| designs)
    }

    /// Keeps the design if everyone meets and it beats an entry, and says whether it did.
    pub fn offer(&mut self, shape: Shape, rounds: Vec<Split>) -> bool {
        let designs = self.0.entry(shape).or_default();
        let best = |limit| {
            let model = Model::plain(shape, limit);
            let standard = Standard::new(&model);
            let ordered = order(&standard, rounds.clone(), None, &Control::default());
            let plans = designs
                .iter()
                .cloned()
                .chain([ordered])
                .map(|rounds| MeasuredPlan::new(&standard, rounds));
            // Entries are stored in their best order, so that back-to-back repeats can break ties.
            let best = plans.filter(|plan| plan.unmet.is_empty()).min_by_key(|plan| {
                let score =
                    Meetings::count(shape.children(), &Rules::default(), &plan.rounds).score();
                let rank = plan.rank(&standard);
                (rank.coarse(), score.back_to_back, rank.unevenness)
            });
            best.map(|plan| plan.rounds)
        };
        let mut kept: Vec<_> = [Some(USUAL_LIMIT), None].into_iter().filter_map(best).collect();
        kept.dedup();
        std::mem::replace(designs, kept) != *designs
    }
}

fn parse_round(shape: Shape, word: &str) -> Option<Split> {
    let mut round = vec![Vec::new(); shape.groups()];
    for (child, letter) in word.bytes().enumerate() {
        round.get_mut(usize::from(letter.checked_sub(b'a')?))?.push(child);
    }
    round.sort_by_key(|group| std::cmp::Reverse(group.len()));
    round.iter().map(Vec::len).eq(shape.sizes()).then_some(round)
}

impl fmt::Display for Catalogue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (shape, designs) in &self.0 {
            for rounds in designs {
                write!(formatter, "{} {}", shape.children(), shape.groups())?;
                for round in rounds {
                    let mut word = vec![' '; shape.children()];
                    for (letter, group) in ('a'..).zip(round) {
                        group.iter().for_each(|&child| word[child] = letter);
                    }
                    write!(formatter, " {}", String::from_iter(word))?;
                }
                writeln!(formatter)?;
            }
        }
        Ok(())
    }
}
