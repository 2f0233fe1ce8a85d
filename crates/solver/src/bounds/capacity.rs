//! How many meetings of each kind the rounds can hold under the rules on categories.
//!
//! One category is in focus, and everyone else is lumped together. That only forgets rules, so
//! every real round is among those counted here.
//!
//! Exceptions are limited over the whole plan. If each is charged λ and no round is then worth
//! more than m, R rounds with E exceptions are worth at most R·m + λ·E. That holds for every λ.

use crate::model::{Division, Model};
use crate::shape::pairs_among;

/// More than any round is worth.
const PROHIBITIVE: i64 = 1 << 20;

/// A number for each kind of pair: with none, one or both children in the category in focus.
pub(super) type ByKind<T> = [T; 3];

/// For each charge λ on an exception, the most m that a round without locks is worth.
pub(super) struct Capacity(Vec<(i64, i64)>);

impl Capacity {
    /// The most that `rounds` rounds with `exceptions` in all can be worth.
    pub(super) fn most(&self, rounds: usize, exceptions: Option<usize>) -> i64 {
        let worth = self.given(exceptions).map(|(given, each)| given + rounds as i64 * each);
        worth.min().unwrap_or(i64::MAX)
    }

    /// The fewest rounds that can be worth `need`.
    pub(super) fn rounds_for(&self, need: usize, exceptions: Option<usize>) -> usize {
        let gaining = self.given(exceptions).filter(|&(_, each)| each > 0);
        let rounds = gaining.map(|(given, each)| ((need as i64 - given).max(0) + each - 1) / each);
        rounds.max().unwrap_or(0) as usize
    }

    /// The fewest exceptions with which any number of rounds can be worth `need`.
    pub(super) fn exceptions_for(&self, need: usize) -> usize {
        let charged = self.0.iter().filter(|&&(charge, each)| charge > 0 && each <= 0);
        charged.map(|&(charge, _)| need.div_ceil(charge as usize)).max().unwrap_or(0)
    }

    fn given(&self, exceptions: Option<usize>) -> impl Iterator<Item = (i64, i64)> {
        let usable = self.0.iter().filter(move |&&(charge, _)| charge == 0 || exceptions.is_some());
        usable.map(move |&(charge, each)| (charge * exceptions.unwrap_or(0) as i64, each))
    }
}

/// One category, or the class as a whole, against everyone else.
pub(super) struct Focus<'a> {
    model: &'a Model,
    category: Option<(&'a Division, u16)>,
    members: usize,
    /// For the groups of each size, smallest first: the exceptions by the number of members.
    exceptions: [Vec<i64>; 2],
}

impl<'a> Focus<'a> {
    /// The whole class first.
    pub(super) fn all(model: &'a Model) -> impl Iterator<Item = Self> {
        let divisions = model.constraints().divisions.iter();
        let categories = divisions.flat_map(|by| (0..by.count as u16).map(move |own| (by, own)));
        std::iter::once(None).chain(categories.map(Some)).map(move |category| {
            let members = category.map_or(0, |(by, own)| by.members(Some(own)).count());
            let exceptions = [0, 1].map(|more| {
                let size = model.shape.smallest() + more;
                let of = |own| category.map_or(0, |(by, _)| least_exceptions(by, size, own));
                (0..=size.min(members)).map(of).collect()
            });
            Self { model, category, members, exceptions }
        })
    }

    pub(super) fn is_whole_class(&self) -> bool {
        self.category.is_none()
    }

    pub(super) fn holds(&self, child: usize) -> bool {
        self.category.is_some_and(|(division, own)| division.of[child] == Some(own))
    }

    pub(super) fn kind(&self, a: usize, b: usize) -> usize {
        usize::from(self.holds(a)) + usize::from(self.holds(b))
    }

    fn capacity(&self, most: impl Fn(i64) -> i64) -> Capacity {
        let charges: &[i64] = match self.model.exceptions {
            _ if self.is_whole_class() => &[0],
            Some(0) => &[0, PROHIBITIVE],
            _ => &[0, 1, 2, 3, 4, 6, PROHIBITIVE],
        };
        Capacity(charges.iter().map(|&charge| (charge, most(charge))).collect())
    }

    /// Each way to fill a group of `size`: its members from the category, and its exceptions.
    pub(super) fn fillings(&self, size: usize) -> impl Iterator<Item = (usize, i64)> {
        self.exceptions[size - self.model.shape.smallest()].iter().copied().enumerate()
    }

    /// For the pairs, weighed by their kinds.
    pub(super) fn of_pairs(&self, weights: ByKind<i64>) -> Capacity {
        self.of_groups(|own, others| {
            let pairs = [pairs_among(others), own * others, pairs_among(own)];
            pairs.iter().zip(weights).map(|(&pairs, weight)| pairs as i64 * weight).sum()
        })
    }

    /// For what a group is `worth` by its members from the category and its others. It is dynamic
    /// programming over the groups.
    pub(super) fn of_groups(&self, worth: impl Fn(usize, usize) -> i64) -> Capacity {
        self.capacity(|charge| {
            // By the members seated so far.
            let mut best = vec![i64::MIN / 2; self.members + 1];
            best[0] = 0;
            for size in self.model.shape.sizes() {
                let mut next = vec![i64::MIN / 2; best.len()];
                for (own, exceptions) in self.fillings(size) {
                    let weight = worth(own, size - own);
                    for (to, from) in next[own..].iter_mut().zip(&best) {
                        *to = (from + weight - charge * exceptions).max(*to);
                    }
                }
                best = next;
            }
            best[self.members]
        })
    }

    /// For one child's mates outside its unit, weighed by whether they are in the category.
    pub(super) fn of_mates(&self, child: usize, weights: [i64; 2]) -> Capacity {
        let (model, constraints) = (self.model, self.model.constraints());
        let unit = &constraints.unit[child];
        let unit_own = unit.iter().filter(|&&member| self.holds(member)).count();
        let not_alone = self.category.is_some_and(|(division, _)| division.not_alone);
        let sizes = model.shape.smallest()..=model.shape.largest();
        self.capacity(|charge| {
            let fillings =
                sizes.clone().flat_map(|size| self.fillings(size).map(move |f| (size, f)));
            let worth = fillings.filter_map(|(size, (own, exceptions))| {
                let stranded = i64::from(not_alone && self.members - own == 1);
                let others = (size - own).checked_sub(unit.len() - unit_own)?;
                let weight =
                    others as i64 * weights[0] + own.checked_sub(unit_own)? as i64 * weights[1];
                let fits = size - own <= model.children - self.members;
                fits.then_some(weight - charge * (exceptions + stranded))
            });
            worth.max().unwrap_or(0)
        })
    }
}

/// The exceptions that a group of `size` with `own` children from one category is sure to have.
fn least_exceptions(division: &Division, size: usize, own: usize) -> i64 {
    let other_alone = size - own == 1 && !division.of.contains(&None);
    let alone = i64::from(own == 1) + i64::from(other_alone);
    let unmixed = own == size || own == 0 && division.count <= 2;
    i64::from(division.not_alone) * alone + i64::from(division.mixed && unmixed)
}
