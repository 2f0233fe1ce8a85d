//! What is given about one round before the search: who is free, in what groups, who can host.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::Random;
use super::packing::{Unpacked, pack, pack_with_fewest, sorts};
use super::ties::Ties;
use crate::{Clash, Group, Problem, Round, Shape};

/// The step budget for deciding about one round: a few milliseconds.
pub(super) const PACKING_STEPS: usize = 300_000;

/// The part of a round that is not locked.
#[derive(Clone)]
pub(super) struct Frame {
    /// Ascending.
    pub(super) free: Vec<usize>,
    /// None if every child is locked.
    pub(super) shape: Option<Shape>,
    pub(super) sorts: Vec<Vec<Group>>,
    /// A round that keeps the rules, unless none has been found yet.
    pub(super) example: Option<Round>,
    pub(super) fewest_exceptions: usize,
    /// More than the fewest only if some pair could not meet otherwise.
    pub(super) most_exceptions: usize,
    pub(super) can_host: Vec<bool>,
    /// The groups that there are too few hosts for.
    pub(super) fewest_hostless: usize,
}

impl Frame {
    /// A round without locks.
    pub(super) fn open(problem: &Problem, ties: &Ties) -> Result<Self, Clash> {
        let everyone: Vec<usize> = (0..problem.shape.children()).collect();
        if let Some(clash) = ties.clash(problem.shape) {
            return Err(clash);
        }
        if !problem.rules.allow_exceptions {
            category_clash(ties, &everyone, problem.shape).map_or(Ok(()), Err)?;
        }
        Self::new(problem, ties, everyone, Some(problem.shape)).ok_or(Clash::NoRound)
    }

    /// What `locked` leaves of a round. None if that cannot be grouped.
    pub(super) fn around(problem: &Problem, ties: &Ties, locked: &Round) -> Option<Self> {
        let is_free = |child: &usize| !locked.iter().any(|group| group.contains(child));
        let free: Vec<usize> = (0..problem.shape.children()).filter(is_free).collect();
        let groups = problem.shape.groups().saturating_sub(locked.len()).min(free.len() / 2).max(1);
        let shape = match free.len() {
            0 => None,
            children => Some(Shape::from_groups(children, groups).ok()?),
        };
        Self::new(problem, ties, free, shape)
    }

    fn new(problem: &Problem, ties: &Ties, free: Vec<usize>, shape: Option<Shape>) -> Option<Self> {
        let sorts = sorts(ties, &free);
        let mut steps = PACKING_STEPS;
        let packed = match shape {
            None => Ok((Vec::new(), 0)),
            Some(shape) if problem.rules.allow_exceptions => {
                pack_with_fewest(ties, &sorts, shape, &mut steps)
            }
            Some(shape) => pack(ties, &sorts, shape, 0, &mut steps).map(|round| (round, 0)),
        };
        let (example, exceptions) = match packed {
            Ok((round, exceptions)) => (Some(round), exceptions),
            Err(Unpacked::Impossible) => return None,
            Err(Unpacked::OutOfSteps) => (None, 0),
        };
        let frame = Self {
            free,
            shape,
            sorts,
            example,
            fewest_exceptions: exceptions,
            most_exceptions: exceptions,
            can_host: vec![true; problem.shape.children()],
            fewest_hostless: 0,
        };
        Some(frame.without_hosts(&problem.rules.never_host))
    }

    pub(super) fn without_hosts(mut self, children: &[usize]) -> Self {
        children.iter().for_each(|&child| self.can_host[child] = false);
        let units = self.sorts.iter().flatten();
        let hosts = units.filter(|unit| unit.iter().any(|&child| self.can_host[child])).count();
        self.fewest_hostless = self.sizes().count().saturating_sub(hosts);
        self
    }

    /// Largest first.
    pub(super) fn sizes(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        self.shape.into_iter().flat_map(Shape::sizes)
    }

    pub(super) fn pairs(&self) -> usize {
        self.shape.map_or(0, Shape::pairs_per_round)
    }

    pub(super) fn has_locks(&self) -> bool {
        self.free.len() < self.can_host.len()
    }

    /// The example, with the units of each sort shuffled.
    pub(super) fn fresh(&self, random: &mut Random) -> Round {
        let Some(example) = &self.example else { return self.fit(&Vec::new(), random) };
        let mut stand_in = vec![0; self.can_host.len()];
        for units in &self.sorts {
            let mut shuffled: Vec<&Group> = units.iter().collect();
            shuffled.shuffle(random);
            for (&child, &other) in units.iter().flatten().zip(shuffled.into_iter().flatten()) {
                stand_in[child] = other;
            }
        }
        example.iter().map(|group| group.iter().map(|&child| stand_in[child]).collect()).collect()
    }

    /// The free children in groups of the right sizes, keeping as much of `round` as fits.
    pub(super) fn fit(&self, round: &Round, random: &mut Random) -> Round {
        let mut waiting = vec![false; self.can_host.len()];
        self.free.iter().for_each(|&child| waiting[child] = true);
        let mut groups = round.clone();
        groups.iter_mut().for_each(|group| group.retain(|&child| waiting[child]));
        groups.sort_by_key(|group| Reverse(group.len()));
        groups.resize(self.sizes().count(), Vec::new());
        for (group, size) in groups.iter_mut().zip(self.sizes()) {
            group.retain(|&child| std::mem::take(&mut waiting[child]));
            group.drain(size.min(group.len())..).for_each(|child| waiting[child] = true);
        }
        let mut rest: Vec<usize> = self.free.iter().copied().filter(|&c| waiting[c]).collect();
        rest.shuffle(random);
        for (group, size) in groups.iter_mut().zip(self.sizes()) {
            group.extend(rest.drain(..size - group.len()));
        }
        groups
    }
}

/// A clash that the numbers in the categories cause by themselves.
fn category_clash(ties: &Ties, everyone: &[usize], shape: Shape) -> Option<Clash> {
    let seats: Vec<u16> = everyone.iter().map(|&child| child as u16).collect();
    if let Some(&child) = everyone.iter().find(|&&child| ties.is_alone(&seats, child)) {
        return Some(Clash::OnlyOneOfCategory { child });
    }
    let fails = |ties: &Ties| {
        let packed = pack(ties, &sorts(ties, everyone), shape, 0, &mut PACKING_STEPS.clone());
        packed == Err(Unpacked::Impossible)
    };
    let both = ties.categories_alone();
    if ties.mixed && fails(&Ties { not_alone: false, ..both.clone() }) {
        return Some(Clash::CannotMix);
    }
    (ties.not_alone && fails(&both)).then_some(Clash::SomeoneAlone)
}
