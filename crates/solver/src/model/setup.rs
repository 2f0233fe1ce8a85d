//! What is given about one round before the search: who is free, in what groups, who can host.

use std::cmp::Reverse;
use std::sync::Arc;

use super::clash;
use super::constraints::Constraints;
use super::packing::{PACKING_STEPS, Unpacked, pack, pack_with_fewest, sorts};
use crate::random::SeededRandom;
use crate::{Clash, Members, Problem, Shape, Split};

/// The part of a round that is not locked.
#[derive(Clone)]
pub(crate) struct RoundSetup {
    /// Ascending.
    pub(crate) free: Vec<usize>,
    /// None if every child is locked.
    pub(crate) shape: Option<Shape>,
    pub(crate) constraints: Arc<Constraints>,
    sorts: Arc<[Vec<Members>]>,
    /// A round that keeps the rules, unless none has been found yet.
    pub(crate) example: Option<Split>,
    /// The exceptions in the example, and the fewest that any round is proved to have.
    pub(crate) exceptions: usize,
    pub(crate) least_exceptions: usize,
    /// Everyone, if too few cannot to fill a group.
    pub(crate) can_host: Vec<bool>,
    /// The groups that there are too few hosts for.
    pub(crate) hostless: usize,
    /// Equal for children who can change places without making a group better or worse.
    pub(crate) sort_of: Vec<u16>,
    /// Whether the round has locks, pairs or hosting of its own, and so cannot move.
    pub(crate) is_pinned: bool,
}

impl RoundSetup {
    /// New round `round`, with everyone able to host. Past the problem's lists it is an open one.
    pub(super) fn new(problem: &Problem, round: usize) -> Result<Self, Clash> {
        let children = problem.shape.children();
        let locked = problem.locked.get(round).map_or(&[][..], Vec::as_slice);
        let is_free = |child: &usize| !locked.iter().any(|group| group.contains(child));
        let free: Vec<usize> = (0..children).filter(is_free).collect();
        let constraints = Constraints::new(problem, round, &free);
        let no_round = if locked.is_empty() {
            clash::check(problem, &constraints)?;
            Clash::NoRound
        } else {
            Clash::Locks { round }
        };
        let groups = problem.shape.groups().saturating_sub(locked.len()).min(free.len() / 2).max(1);
        let shape = (!free.is_empty()).then(|| Shape::from_groups(free.len(), groups));
        let mut setup = Self {
            shape: shape.transpose().map_err(|_| no_round.clone())?,
            sorts: sorts(&constraints, &free).into(),
            constraints: Arc::new(constraints),
            example: free.is_empty().then(Vec::new),
            exceptions: 0,
            least_exceptions: 0,
            can_host: vec![true; children],
            hostless: 0,
            sort_of: Vec::new(),
            is_pinned: problem.has_own_rules(round),
            free,
        };
        let Some(shape) = setup.shape else { return Ok(setup) };
        let most = if problem.rules.allow_exceptions { usize::MAX } else { 0 };
        let steps = &mut PACKING_STEPS.clone();
        match pack_with_fewest(&setup.constraints, &setup.sorts, shape, most, steps) {
            Ok(fewest) => {
                setup.example = Some(fewest.round);
                (setup.exceptions, setup.least_exceptions) = (fewest.exceptions, fewest.least);
            }
            Err(Unpacked::Impossible) => return Err(no_round),
            Err(Unpacked::OutOfSteps) => {}
        }
        Ok(setup)
    }

    /// Completes the setup with who cannot host in it, always and in this round.
    pub(super) fn without_hosts(mut self, never: &[usize], now: &[usize]) -> Self {
        if never.len() + now.len() >= self.shape.map_or(0, Shape::smallest) {
            never.iter().chain(now).for_each(|&child| self.can_host[child] = false);
            self.is_pinned |= !now.is_empty();
        }
        let units = self.sorts.iter().flatten();
        let hosts = units.filter(|unit| unit.iter().any(|&child| self.can_host[child])).count();
        self.hostless = self.sizes().count().saturating_sub(hosts);
        // The last entry is for an empty seat.
        let children = self.can_host.len();
        self.sort_of = (0..=children as u16).map(|child| 2 * children as u16 + child).collect();
        for (sort, units) in (0..).zip(self.sorts.iter()) {
            for unit in units.iter().filter(|unit| unit.len() == 1) {
                self.sort_of[unit[0]] = 2 * sort + u16::from(self.can_host[unit[0]]);
            }
        }
        if self.is_plain() {
            self.sort_of.fill(0);
        }
        self
    }

    /// Whether any groups of the right sizes will do.
    pub(crate) fn is_plain(&self) -> bool {
        self.constraints.divisions.is_empty()
            && self.free.iter().all(|&c| self.can_host[c] && self.constraints.is_loose(c))
    }

    /// Largest first.
    pub(crate) fn sizes(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        self.shape.into_iter().flat_map(Shape::sizes)
    }

    pub(crate) fn pairs(&self) -> usize {
        self.shape.map_or(0, Shape::pairs_per_round)
    }

    pub(crate) fn has_locks(&self) -> bool {
        self.free.len() < self.can_host.len()
    }

    pub(crate) fn is_free(&self, child: usize) -> bool {
        self.free.binary_search(&child).is_ok()
    }

    /// Whether `round` holds the free children once each, in groups of the right sizes.
    pub(crate) fn is_filled_by(&self, round: &Split) -> bool {
        let (mut children, mut sizes) =
            (round.concat(), Vec::from_iter(round.iter().map(Vec::len)));
        children.sort_unstable();
        sizes.sort_unstable();
        children == self.free && sizes.into_iter().rev().eq(self.sizes())
    }

    /// A round in which the free children `a` and `b` meet, with at most `exceptions`.
    pub(crate) fn round_with(
        &self,
        (a, b): (usize, usize),
        exceptions: usize,
        steps: &mut usize,
    ) -> Result<Split, Unpacked> {
        let (constraints, shape) = (&*self.constraints, self.shape.ok_or(Unpacked::Impossible)?);
        let mut joined = constraints.unit[a].clone();
        if !joined.contains(&b) {
            joined.extend(&constraints.unit[b]);
        }
        let others: Vec<usize> =
            self.free.iter().copied().filter(|c| !joined.contains(c)).collect();
        let sorts = [vec![vec![joined]], sorts(constraints, &others)].concat();
        *steps = steps.saturating_sub(8 * self.free.len());
        match pack(constraints, &sorts, shape, self.exceptions, steps) {
            Err(Unpacked::Impossible) if exceptions > self.exceptions => {
                Ok(pack_with_fewest(constraints, &sorts, shape, exceptions, steps)?.round)
            }
            packed => packed,
        }
    }

    /// For each pair, whether some round holds it; `None` once the steps have run out. It asks
    /// once for each two sorts.
    pub(super) fn can_meet(
        &self,
        pairs: &[(usize, usize)],
        exceptions: usize,
        steps: &mut usize,
    ) -> Vec<Option<bool>> {
        let mut sort_of = vec![None; self.can_host.len()];
        for (sort, units) in self.sorts.iter().enumerate() {
            units.iter().flatten().for_each(|&child| sort_of[child] = Some(sort));
        }
        let mut answers = vec![vec![None; self.sorts.len()]; self.sorts.len()];
        let answer = |&(a, b): &(usize, usize)| {
            let Some((one, other)) = sort_of[a].zip(sort_of[b]) else { return Some(false) };
            if self.constraints.unit[a].contains(&b) {
                return Some(true);
            }
            *answers[one.min(other)][one.max(other)].get_or_insert_with(|| {
                let given = (*steps).min(PACKING_STEPS / 4);
                let mut left = given;
                let packed = (given > 0).then(|| self.round_with((a, b), exceptions, &mut left));
                *steps -= given - left;
                packed.filter(|packed| *packed != Err(Unpacked::OutOfSteps)).map(|p| p.is_ok())
            })
        };
        pairs.iter().map(answer).collect()
    }

    /// The example, with the units of each sort shuffled.
    pub(crate) fn fresh(&self, random: &mut SeededRandom) -> Split {
        let Some(example) = &self.example else { return self.fit(&Vec::new(), random) };
        let mut stand_in = vec![0; self.can_host.len()];
        for units in self.sorts.iter() {
            let mut shuffled: Vec<&Members> = units.iter().collect();
            random.shuffle(&mut shuffled);
            for (&child, &other) in units.iter().flatten().zip(shuffled.into_iter().flatten()) {
                stand_in[child] = other;
            }
        }
        example.iter().map(|group| group.iter().map(|&child| stand_in[child]).collect()).collect()
    }

    /// The free children in groups of the right sizes, keeping as much of `round` as fits.
    pub(crate) fn fit(&self, round: &Split, random: &mut SeededRandom) -> Split {
        let mut waiting = vec![false; self.can_host.len()];
        self.free.iter().for_each(|&child| waiting[child] = true);
        let mut groups = round.clone();
        groups.iter_mut().for_each(|group| group.retain(|&c| waiting.get(c) == Some(&true)));
        random.shuffle(&mut groups);
        groups.sort_by_key(|group| Reverse(group.len()));
        groups.resize(self.sizes().count(), Vec::new());
        for (group, size) in groups.iter_mut().zip(self.sizes()) {
            group.retain(|&child| std::mem::take(&mut waiting[child]));
            random.shuffle(group);
            group.drain(size.min(group.len())..).for_each(|child| waiting[child] = true);
        }
        let mut rest: Vec<usize> = self.free.iter().copied().filter(|&c| waiting[c]).collect();
        random.shuffle(&mut rest);
        for (group, size) in groups.iter_mut().zip(self.sizes()) {
            group.extend(rest.drain(..size - group.len()));
        }
        groups
    }
}
