//! The three local searches on a board.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Random;
use super::board::Board;
use super::exchange::{Cheapest, Wish};
use super::tune;
use crate::Control;

/// The children tried as a swap for one who should leave its group.
const SAMPLE: usize = 12;

impl Board<'_> {
    /// Removes a round's faults where swaps can, each time in the cheapest way.
    pub(super) fn mend(&mut self, round: usize, tries: usize, random: &mut Random) {
        let mut cheapest = Cheapest::default();
        for _ in 0..tries {
            if !self.is_faulty(round) {
                break;
            }
            let seating = &self.seatings[round];
            let groups: Vec<usize> =
                (0..seating.groups()).filter(|&g| seating.has_faults(g)).collect();
            let group = *groups.choose(random).expect("a faulty round has a faulty group");
            let mover = any_of(seating.members(group), random);
            let others: Vec<u16> = seating.seats.sample(random, 3 * SAMPLE).copied().collect();
            for other in others.into_iter().map(usize::from) {
                cheapest.offer(self, Wish { round, mover, other, stays: None }, random);
            }
            if cheapest.found.take().is_some() {
                self.make(round, &cheapest.exchange);
            }
        }
    }

    /// Mends every round, and replaces those that still break a rule. Says whether no fault is
    /// left; None if a replacement would have spoilt a symmetry.
    pub(super) fn mend_all(&mut self, random: &mut Random, control: &Control) -> Option<bool> {
        for round in 0..self.seatings.len() {
            let tries = if control.is_cancelled() { 0 } else { 2 * self.model.children };
            self.mend(round, tries, random);
            let (frame, faults) = (self.seatings[round].frame, self.seatings[round].faults);
            if faults.breaches(frame) > 0 {
                if self.copies[round] < self.rotation.order() {
                    return None;
                }
                self.replace(round, &frame.fresh(random));
                self.mend(round, tries, random);
            }
        }
        self.keep();
        Some(!(0..self.seatings.len()).any(|round| self.is_faulty(round)))
    }

    /// Goes after one missed item at a time, until none is left or `steps` are done. An item that
    /// resists gains weight, which tilts the search out of a local minimum. Keeps the plan with
    /// the fewest misses, and returns their number.
    pub(super) fn repair(&mut self, steps: u64, random: &mut Random, control: &Control) -> usize {
        let mut fewest = self.tally.missed.len();
        let mut cheapest = Cheapest::default();
        let children = self.model.children;
        let mut rests_until = vec![0_u64; self.seatings.len() * children];
        let (mode, tenure, period) = (tune(0), tune(1) as u64, tune(2) as u64);
        let mut raised = 0;
        for turn in 1.. {
            let Some(&item) = self.tally.missed.choose(random) else { break };
            if self.steps >= steps || control.is_cancelled() {
                break;
            }
            self.steps += 20 + 2 * self.seatings.len() as u64;
            self.wishes_for(item, random, |board, wish, random| {
                let rests = |child: usize| rests_until[wish.round * children + child] > turn;
                if !rests(wish.mover) && !rests(wish.other) {
                    cheapest.offer(board, wish, random);
                }
            });
            let found = cheapest.found.take();
            if found.is_none_or(|(price, _)| price >= 0) {
                *self.tally.weight_mut(item) += 1;
                raised += 1;
                if raised % period == 0 {
                    self.tally.halve_weights();
                }
            }
            let Some((price, round)) = found else { continue };
            if mode == 0.0 && price > 0 || mode == 2.0 && price >= 0 {
                continue;
            }
            self.make(round, &cheapest.exchange);
            for child in cheapest.exchange.iter().flat_map(|&(a, b)| [a, b]) {
                rests_until[round * children + child] = turn + 1 + tenure;
            }
            if self.tally.missed.len() < fewest {
                fewest = self.tally.missed.len();
                self.keep();
            }
        }
        fewest
    }

    /// The swaps that bring an unmet pair together, or some that move a child out of a group
    /// where it has met or borne too much.
    fn wishes_for(
        &mut self,
        item: u32,
        random: &mut Random,
        mut offer: impl FnMut(&mut Self, Wish, &mut Random),
    ) {
        let (pair, is_unmet) = (self.tally.pair(item), self.tally.is_empty(item));
        for round in 0..self.seatings.len() {
            for turns in 0..self.copies[round] {
                let [a, b] = [pair.0, pair.1].map(|child| self.rotation.turn(child, turns));
                let seating = &self.seatings[round];
                if !seating.is_free(a)
                    || !seating.is_free(b)
                    || is_unmet == (seating.group_of(a) == seating.group_of(b))
                    || a == b && !seating.has_faults(seating.group_of(a))
                {
                    continue;
                }
                for (mover, stays) in [(a, b), (b, a)] {
                    let size = self.seatings[round].mates(stays).len();
                    let first =
                        if size > SAMPLE { random.random_range(0..=size - SAMPLE) } else { 0 };
                    for at in first..first + if is_unmet { size.min(SAMPLE) } else { SAMPLE } {
                        let seating = &self.seatings[round];
                        let other = match is_unmet {
                            true => seating.mates(stays)[at].into(),
                            false => any_of(&seating.seats, random),
                        };
                        if other != stays {
                            offer(self, Wish { round, mover, other, stays: Some(stays) }, random);
                        }
                    }
                }
            }
        }
    }

    /// Simulated annealing from the temperature `heat` to a tenth of it, until `steps` are done
    /// or a plan without misses costs `enough`. Keeps the cheapest plan, if possible one without
    /// misses, and returns its price.
    pub(super) fn anneal(
        &mut self,
        steps: u64,
        heat: f64,
        enough: i64,
        random: &mut Random,
        control: &Control,
    ) -> i64 {
        let mut total = self.total();
        let mut best = (!self.tally.missed.is_empty(), total);
        let mut rounds: Vec<usize> = (0..self.seatings.len()).collect();
        rounds.retain(|&round| self.seatings[round].groups() > 1);
        let mut exchange = Vec::new();
        while self.steps < steps && best > (false, enough) && !control.is_cancelled() {
            let temperature = heat * tune(3).powf(self.steps as f64 / steps as f64);
            for _ in 0..256 {
                let Some(&round) = rounds.choose(random) else { return best.1 };
                let [mover, other] = [(); 2].map(|()| any_of(&self.seatings[round].seats, random));
                let wish = Wish { round, mover, other, stays: None };
                let Some(price) = self.propose(wish, random, &mut exchange) else { continue };
                let odds = -price as f64 / temperature;
                if price <= 0 || odds > -14.0 && random.random::<f64>() < odds.exp() {
                    self.make(round, &exchange);
                    total += price;
                    if (!self.tally.missed.is_empty(), total) < best {
                        best = (!self.tally.missed.is_empty(), total);
                        self.keep();
                    }
                }
            }
        }
        debug_assert_eq!(total, self.total(), "the prices of the exchanges add up");
        best.1
    }
}

fn any_of(children: &[u16], random: &mut Random) -> usize {
    children[random.random_range(0..children.len())].into()
}
