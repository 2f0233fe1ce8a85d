//! The local searches on a board.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Random;
use super::board::{Board, Exchange};
use super::exchange::{Cheapest, Wish};

use crate::Control;

/// The children tried as a swap for one who should leave its group.
const SAMPLE: usize = 12;
/// The share of its first temperature at which annealing ends.
const COOLING: f64 = 0.15;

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
            let unit = self.model.ties.unit[mover].iter().filter(|&&other| seating.is_free(other));
            let beside_unit = unit.flat_map(|&other| seating.mates(other)).take(3 * SAMPLE);
            let others: Vec<u16> =
                seating.seats.sample(random, 3 * SAMPLE).chain(beside_unit).copied().collect();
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
        while let Some(&item) = self.tally.missed.choose(random) {
            if self.steps >= steps || control.is_cancelled() {
                break;
            }
            self.steps += 20 + 2 * self.seatings.len() as u64;
            self.offer_swaps_for(item, &mut cheapest, random);
            let found = cheapest.found.take();
            if found.is_none_or(|(price, _)| price >= 0) {
                self.tally.raise_weight(item);
            }
            if let Some((..=0, round)) = found {
                self.make(round, &cheapest.exchange);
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
    fn offer_swaps_for(&mut self, item: u32, cheapest: &mut Cheapest, random: &mut Random) {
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
                            cheapest.offer(
                                self,
                                Wish { round, mover, other, stays: Some(stays) },
                                random,
                            );
                        }
                    }
                }
            }
        }
    }

    /// Simulated annealing from the temperature `heat`, until `steps` are done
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
        let mut exchange = Vec::new();
        while self.steps < steps && best > (false, enough) && !control.is_cancelled() {
            let temperature = heat * COOLING.powf(self.steps as f64 / steps as f64);
            for _ in 0..256 {
                let Some((round, price)) = self.propose_any(random, &mut exchange) else {
                    continue;
                };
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

    /// Shares out the places in larger groups, and with them the repeats, by exchanges that cost
    /// nothing. Keeps the result.
    pub(super) fn even_out(&mut self, steps: u64, random: &mut Random, control: &Control) {
        let (model, mut exchange) = (self.model, Vec::new());
        let company_of = |child: usize| {
            let before = (0..model.children).map(|other| model.before.between(child, other));
            let free = self.seatings.iter().filter(|seating| seating.is_free(child));
            before.chain(free.map(|seating| seating.mates(child).len() - 1)).sum::<usize>() as i64
        };
        let mut company: Vec<i64> = (0..model.children).map(company_of).collect();
        while self.steps < steps && !control.is_cancelled() {
            let Some((round, price @ ..=0)) = self.propose_any(random, &mut exchange) else {
                continue;
            };
            let size = |child| self.seatings[round].mates(child).len() as i64;
            let gain = size(exchange[0].1) - size(exchange[0].0);
            // Half the change in the sum of squares.
            let spread: i64 =
                exchange.iter().map(|&(a, b)| gain * (company[a] - company[b] + gain)).sum();
            if price < 0 || spread <= 0 {
                for &(a, b) in &exchange {
                    company[a] += gain;
                    company[b] -= gain;
                }
                self.make(round, &exchange);
            }
        }
        self.keep();
    }

    /// A random exchange, with its round and price.
    fn propose_any(
        &mut self,
        random: &mut Random,
        exchange: &mut Exchange,
    ) -> Option<(usize, i64)> {
        self.steps += 1;
        let round = random.random_range(0..self.seatings.len());
        let seats = &self.seatings[round].seats;
        let (mover, other) = ((*seats.choose(random)?).into(), any_of(seats, random));
        Some((round, self.propose(Wish { round, mover, other, stays: None }, random, exchange)?))
    }
}

fn any_of(children: &[u16], random: &mut Random) -> usize {
    children[random.random_range(0..children.len())].into()
}
