//! The random numbers of the search. No draw depends on the width of `usize` or on the platform's
//! mathematics library, so a seed gives the same plan everywhere.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A named generator, with the few draws that hot loops need.
#[derive(Clone)]
pub(crate) struct SeededRandom(Xoshiro256PlusPlus);

impl SeededRandom {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A generator for one job, so that no result depends on which thread runs it.
    pub(crate) fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    pub(crate) fn below(&mut self, end: usize) -> usize {
        ((u64::from(self.0.next_u32()) * end as u64) >> 32) as usize
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// Above 0 and at most 1.
    pub(crate) fn share(&mut self) -> f64 {
        (f64::from(self.0.next_u32()) + 1.0) / (f64::from(u32::MAX) + 1.0)
    }

    /// About −ln of a share: how much worse a move may be at a temperature of 1. The bits of a
    /// float are its logarithm to within 0.09.
    pub(crate) fn tolerance(&mut self) -> f64 {
        const LN_2_BY_BIT: f64 = std::f64::consts::LN_2 / (1_u64 << 52) as f64;
        (1.0_f64.to_bits() - self.share().to_bits()) as i64 as f64 * LN_2_BY_BIT
    }

    /// From `least` to `most`, with each doubling about as likely.
    pub(crate) fn by_magnitude(&mut self, least: usize, most: usize) -> usize {
        let [from, to] = [least, most + 1].map(|end| (end as f64).to_bits() as f64);
        f64::from_bits((from + (to - from) * self.share()) as u64) as usize
    }

    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Takes each item in turn with the given chance, and the last if it comes to that.
    pub(crate) fn pick_early<'a, T>(&mut self, items: &'a [T], chance: usize) -> Option<&'a T> {
        items.iter().find(|_| self.percent(chance)).or(items.last())
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}
