//! Symmetries that respect the categories.
//!
//! The children of each category are laid in cycles of one length, with a few left fixed; two
//! categories of one size may instead alternate in the same cycles. Turning a round that keeps
//! the category rules then gives another, so only one round of each orbit is searched.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Random;
use super::board::Orbit;
use super::model::Model;
use crate::{Group, Round};

/// A permutation of the children whose cycles all have one length, or are single.
pub(super) struct Rotation {
    children: usize,
    order: usize,
    /// Each child's image after each number of turns, from none to a full cycle.
    images: Vec<u16>,
    cycles: Vec<Group>,
    fixed: Group,
}

impl Rotation {
    pub(super) fn identity(children: usize) -> Self {
        Self::new(children, 1, Vec::new(), (0..children).collect())
    }

    fn new(children: usize, order: usize, cycles: Vec<Group>, fixed: Group) -> Self {
        let mut images: Vec<u16> = (0..=order).flat_map(|_| 0..children as u16).collect();
        for (at, child, cycle) in
            cycles.iter().flat_map(|c| (0..order).map(move |at| (at, c[at], c)))
        {
            for turns in 0..=order {
                images[turns * children + child] = cycle[(at + turns) % order] as u16;
            }
        }
        Self { children, order, images, cycles, fixed }
    }

    /// A rotation, and a plan of `rounds` rounds that it maps onto itself, both at random.
    pub(super) fn draw(
        model: &Model,
        rounds: usize,
        random: &mut Random,
    ) -> Option<(Self, Vec<Orbit>)> {
        let ties = &model.ties;
        let order = random.random_range(2..=(rounds + rounds / 3).max(2));
        let categories = (0..ties.categories as u16).map(Some).chain([None]);
        let mut lines: Vec<Group> = categories.map(|own| ties.members(own).collect()).collect();
        lines.iter_mut().for_each(|line| line.shuffle(random));
        if let [one, other, _] = &mut lines[..]
            && one.len() == other.len()
            && order % 2 == 0
            && 2 * one.len() % order == 0
            && random.random()
        {
            *one = one.iter().zip(other.drain(..)).flat_map(|(&a, b)| [a, b]).collect();
        }
        let cycles = lines.iter().flat_map(|line| line.chunks_exact(order)).map(<[_]>::to_vec);
        let fixed = lines.iter().flat_map(|line| line.chunks_exact(order).remainder()).copied();
        let rotation = Self::new(model.children, order, cycles.collect(), fixed.collect());
        if rotation.cycles.is_empty() || rotation.fixed.len() > model.open().sizes().max()? {
            return None;
        }
        let (mut orbits, mut left) = (Vec::new(), rounds);
        while left > 0 {
            let lengths: Vec<usize> = divisors(order).filter(|&length| length <= left).collect();
            let copies = if random.random_ratio(3, 4) {
                *lengths.last()?
            } else {
                *lengths.choose(random)?
            };
            let round = match copies == order {
                true => model.open().fresh(random),
                false => (0..8).find_map(|_| rotation.steady_round(model, copies, random))?,
            };
            orbits.push((round, copies));
            left -= copies;
        }
        Some((rotation, orbits))
    }

    /// A round that `stride` turns leave as it is. Its groups then form orbits of their own.
    fn steady_round(&self, model: &Model, stride: usize, random: &mut Random) -> Option<Round> {
        let period = self.order / stride;
        let mut rings: Vec<Group> = Vec::new();
        for cycle in &self.cycles {
            for first in 0..stride {
                rings.push(cycle.iter().copied().skip(first).step_by(stride).collect());
            }
        }
        rings.shuffle(random);
        let mut fixed = self.fixed.clone();
        fixed.shuffle(random);
        let mut sizes: Vec<usize> = model.open().sizes().collect();
        let mut round = Vec::new();
        while let Some(&size) = sizes.choose(random) {
            // `length` groups take `size - still` children from the rings and `still` fixed ones.
            let alike = sizes.iter().filter(|&&other| other == size).count();
            let ways = divisors(period).filter(|&length| length <= alike).flat_map(|length| {
                let most_still = if length == 1 { fixed.len().min(size) } else { 0 };
                (0..=most_still).map(move |still| (length, still))
            });
            let ways: Vec<_> =
                ways.filter(|(length, still)| (size - still) * length % period == 0).collect();
            let &(length, still) = ways.choose(random)?;
            let mut groups = vec![fixed.split_off(fixed.len() - still); length];
            for ring in rings.split_off(rings.len().checked_sub((size - still) * length / period)?)
            {
                let first = random.random_range(0..length);
                ring.iter().zip(first..).for_each(|(&child, at)| groups[at % length].push(child));
            }
            round.extend(groups);
            let from = sizes.iter().position(|&other| other == size)?;
            sizes.drain(from..from + length);
        }
        Some(round)
    }

    pub(super) fn order(&self) -> usize {
        self.order
    }

    pub(super) fn turn(&self, child: usize, turns: usize) -> usize {
        self.images[turns * self.children + child].into()
    }

    /// Whether swapping two children in every `stride`th turn is one permutation.
    pub(super) fn can_swap(&self, a: usize, b: usize, stride: usize) -> bool {
        self.turn(a, 1) != a
            && self.turn(b, 1) != b
            && (1..self.order / stride).all(|times| self.turn(a, times * stride) != b)
    }

    /// Every round of every orbit.
    pub(super) fn unfold(&self, orbits: &[Orbit]) -> Vec<Round> {
        let turned = |round: &Round, turns| -> Round {
            let turn = |group: &Group| group.iter().map(|&child| self.turn(child, turns)).collect();
            round.iter().map(turn).collect()
        };
        let all =
            orbits.iter().flat_map(|(round, copies)| (0..*copies).map(move |turns| (round, turns)));
        all.map(|(round, turns)| turned(round, turns)).collect()
    }
}

fn divisors(number: usize) -> impl Iterator<Item = usize> {
    (1..=number).filter(move |&divisor| number.is_multiple_of(divisor))
}
