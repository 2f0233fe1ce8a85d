//! The random numbers of the search.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A named generator, with the few draws that hot loops need.
#[derive(Clone)]
pub(super) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A generator for one job, so that no result depends on which thread runs it.
    pub(super) fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    pub(super) fn below(&mut self, end: usize) -> usize {
        ((u64::from(self.0.next_u32()) * end as u64) >> 32) as usize
    }

    pub(super) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// Above 0 and at most 1.
    pub(super) fn share(&mut self) -> f64 {
        (f64::from(self.0.next_u32()) + 1.0) / (f64::from(u32::MAX) + 1.0)
    }

    pub(super) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Takes each item in turn with the given chance, and the last if it comes to that.
    pub(super) fn pick_early<'a, T>(&mut self, items: &'a [T], chance: usize) -> Option<&'a T> {
        items.iter().find(|_| self.percent(chance)).or(items.last())
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        rand::seq::SliceRandom::shuffle(items, &mut self.0);
    }
}
