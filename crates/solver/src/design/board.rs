//! What a local search sees of a plan: meetings counted by pair, and moves that change them.
//!
//! Under a symmetry, a "pair" stands for a whole orbit of pairs, which all meet equally often.

use super::random::Random;
use crate::Round;

/// A plan under local search.
pub(super) trait Board {
    type Move: Copy;
    /// Who sits where, without the counts.
    type Seating;

    fn tally(&mut self) -> &mut Tally;
    /// How many pairs an ordinary entry of the tally stands for.
    fn order(&self) -> usize;
    /// The steps that it takes to price a move.
    fn steps_per_move(&self) -> u64;
    fn any_move(&self, random: &mut Random) -> Option<Self::Move>;
    /// Adds moves that give `pair` one more meeting.
    fn joining_moves(&self, pair: usize, random: &mut Random, moves: &mut Vec<Self::Move>);
    /// Adds moves that take a meeting from `pair`.
    fn parting_moves(&self, pair: usize, random: &mut Random, moves: &mut Vec<Self::Move>);
    /// What the move would add to the tally's cost.
    fn price(&mut self, change: Self::Move) -> i64;
    fn make(&mut self, change: Self::Move);
    /// Numbers below `places()` for what the move disturbs.
    fn places_of(&self, change: Self::Move) -> [usize; 2];
    fn places(&self) -> usize;
    fn seating(&self) -> Self::Seating;
    fn rounds(&self, seating: &Self::Seating) -> Vec<Round>;
}

/// How often every pair should meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Window {
    pub(super) least: usize,
    pub(super) most: usize,
}

impl Window {
    /// How far `times` lies outside.
    pub(super) fn miss(self, times: usize) -> usize {
        self.least.saturating_sub(times) + times.saturating_sub(self.most)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) times: u16,
    /// How many elements of the symmetry leave one of the entry's pairs in place. The entry stands
    /// for the order over this many pairs. 0 marks an entry that is not in use.
    pub(super) fixers: u16,
    pub(super) weight: i32,
}

impl Entry {
    /// What `more` meetings would add to the cost. Halfway through a move a count may exceed the
    /// rounds; what it costs then cancels out.
    pub(super) fn price(self, more: i16, costs: &[i64]) -> i64 {
        let cost = |times: u16| costs.get(usize::from(times)).copied().unwrap_or(0);
        i64::from(self.weight) * (cost(self.times.wrapping_add_signed(more)) - cost(self.times))
    }
}

/// The meetings of each pair. Its cost is the sum of `weight · costs[times]`.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) entries: Vec<Entry>,
    pub(super) costs: Vec<i64>,
    window: Window,
    faults: Vec<u16>,
    place_in_faults: Vec<Option<u16>>,
}

impl Tally {
    pub(super) fn new(rounds: usize, fixers: impl Iterator<Item = u16>) -> Self {
        let entries: Vec<_> = fixers.map(|fixers| Entry { times: 0, fixers, weight: 0 }).collect();
        Self {
            place_in_faults: vec![None; entries.len()],
            entries,
            costs: vec![0; rounds + 1],
            ..Self::default()
        }
    }

    /// Sets what counts as a fault, and what each number of meetings costs.
    pub(super) fn aim(&mut self, window: Window, cost: impl Fn(usize) -> i64) {
        self.window = window;
        self.costs.iter_mut().enumerate().for_each(|(times, slot)| *slot = cost(times));
        (0..self.entries.len()).for_each(|pair| self.review(pair));
    }

    pub(super) fn cost(&self) -> i64 {
        self.entries
            .iter()
            .map(|entry| i64::from(entry.weight) * self.costs[usize::from(entry.times)])
            .sum()
    }

    /// Leaves the faults stale until [`Self::review`].
    pub(super) fn add(&mut self, pair: usize, more: i16) {
        let times = &mut self.entries[pair].times;
        *times = times.wrapping_add_signed(more);
    }

    /// The pairs outside the window.
    pub(super) fn faults(&self) -> &[u16] {
        &self.faults
    }

    pub(super) fn review(&mut self, pair: usize) {
        let Entry { times, fixers, .. } = self.entries[pair];
        let faulty = fixers > 0 && self.window.miss(times.into()) > 0;
        match self.place_in_faults[pair] {
            None if faulty => {
                self.place_in_faults[pair] = Some(self.faults.len() as u16);
                self.faults.push(pair as u16);
            }
            Some(place) if !faulty => {
                self.faults.swap_remove(place.into());
                self.place_in_faults[pair] = None;
                if let Some(&moved) = self.faults.get(usize::from(place)) {
                    self.place_in_faults[usize::from(moved)] = Some(place);
                }
            }
            _ => {}
        }
    }
}
