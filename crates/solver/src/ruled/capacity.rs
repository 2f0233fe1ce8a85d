//! How many meetings of each kind one round can hold under the category rules.
//!
//! One category is in focus, and everyone else is lumped together. That only forgets rules, so
//! every real round is among those counted here.

use super::model::Model;
use crate::shape::pairs_among;

/// With more exceptions than this in a round, the category rules are left out of the bounds.
const MOST_EXCEPTIONS_TRACKED: usize = 4;

/// A number for each kind of pair: with none, one or both children in the category in focus.
pub(super) type ByKind<T> = [T; 3];

/// One category, or with `None` the class as a whole, against everyone else.
pub(super) struct Focus<'a> {
    model: &'a Model,
    category: Option<u16>,
    members: usize,
}

impl<'a> Focus<'a> {
    /// The whole class first.
    pub(super) fn all(model: &'a Model) -> impl Iterator<Item = Self> {
        let categories = (0..model.ties.categories as u16).map(Some);
        std::iter::once(None).chain(categories).map(move |category| {
            let members = category.map_or(0, |_| model.ties.members(category).count());
            Self { model, category, members }
        })
    }

    pub(super) fn is_whole_class(&self) -> bool {
        self.category.is_none()
    }

    pub(super) fn holds(&self, child: usize) -> bool {
        self.category.is_some() && self.model.ties.category[child] == self.category
    }

    /// The exceptions that a round may have, and that a group of `size` with `own` children from
    /// the category has at least.
    fn exceptions(&self, size: usize, own: usize) -> (usize, usize) {
        let (ties, allowed) = (&self.model.ties, self.model.open().most_exceptions);
        if self.is_whole_class() || allowed > MOST_EXCEPTIONS_TRACKED {
            return (0, 0);
        }
        let other_alone = size - own == 1 && !ties.category.contains(&None);
        let alone = usize::from(own == 1) + usize::from(other_alone);
        let unmixed = own == size || own == 0 && ties.categories <= 2;
        (allowed, usize::from(ties.not_alone) * alone + usize::from(ties.mixed && unmixed))
    }

    /// The most that an open round's pairs can weigh, by dynamic programming over the groups.
    pub(super) fn heaviest(&self, weights: ByKind<i64>) -> i64 {
        let width = self.exceptions(0, 0).0 + 1;
        // By the members seated and the exceptions made so far.
        let mut best = vec![None; (self.members + 1) * width];
        best[0] = Some(0);
        for size in self.model.open().sizes() {
            let mut next = vec![None; best.len()];
            for own in 0..=size.min(self.members) {
                let cost = self.exceptions(size, own).1;
                let pairs = [pairs_among(size - own), own * (size - own), pairs_among(own)];
                let weight: i64 = pairs.iter().zip(weights).map(|(&n, each)| n as i64 * each).sum();
                for (from, sum) in best[..best.len() - own * width].iter().enumerate() {
                    if let Some(sum) = sum.filter(|_| from % width + cost < width) {
                        let to = &mut next[from + own * width + cost];
                        *to = Some(sum + weight).max(*to);
                    }
                }
            }
            best = next;
        }
        best[self.members * width..].iter().flatten().copied().max().unwrap_or(0)
    }

    /// The fewest and the most pairs of each kind in an open round.
    pub(super) fn ranges(&self) -> ByKind<(usize, usize)> {
        [0, 1, 2].map(|kind| {
            let only = |sign| [0, 1, 2].map(|other| if other == kind { sign } else { 0 });
            (-self.heaviest(only(-1)) as usize, self.heaviest(only(1)) as usize)
        })
    }

    /// The ways in which the mates of `child` outside its unit can be split: so many outside the
    /// category, and so many in it.
    pub(super) fn company(&self, child: usize) -> Vec<[usize; 2]> {
        let (model, unit) = (self.model, &self.model.ties.unit[child]);
        let unit_own = unit.iter().filter(|&&member| self.holds(member)).count();
        let mut sizes: Vec<usize> = model.open().sizes().collect();
        sizes.dedup();
        let splits = sizes.into_iter().flat_map(|size| {
            (0..=size.min(self.members)).filter_map(move |own| {
                let (allowed, cost) = self.exceptions(size, own);
                let strands = model.ties.not_alone && model.open().most_exceptions == 0;
                let fits = cost <= allowed
                    && !(strands && self.members - own == 1)
                    && size - own <= model.children - self.members;
                let others = (size - own).checked_sub(unit.len() - unit_own)?;
                fits.then_some([others, own.checked_sub(unit_own)?])
            })
        });
        splits.collect()
    }
}
