//! The two local searches. Each works on any [`Board`].

use super::board::{Board, Window};
use super::plain::Plain;
use super::random::Random;
use crate::Control;
use crate::score::pair_penalty;

/// One job's random numbers and count of steps. A step is about one look at a pair.
pub(super) struct Walker<'a> {
    pub(super) random: Random,
    pub(super) spent: u64,
    pub(super) control: &'a Control,
}

/// The best state that a walk passed through.
pub(super) struct Reached<Seating> {
    pub(super) seating: Seating,
    /// Pairs outside the window.
    pub(super) faults: usize,
    /// Lower is better. It compares between boards, but not between the two walks.
    pub(super) cost: i64,
}

/// A pair's weight in a repair, before it gains any. A move may make things this much worse.
const WEIGHT: i32 = 10;
/// Weights fall halfway back when pairs have gained this much on average.
const GAINS_BEFORE_FADING: usize = 3;
/// A repair prices at most this many moves before it chooses.
pub(super) const MOST_MOVES: usize = 400;

impl Walker<'_> {
    fn goes_on(&self, end: u64) -> bool {
        self.spent < end && !self.control.is_cancelled()
    }

    /// Brings every pair into the window. It takes a faulty pair and makes the cheapest move that
    /// mends it, unless that does much harm. Where no move helps, the pair gains weight, so that
    /// stubborn pairs get their way in the end.
    pub(super) fn repair<B: Board>(
        &mut self,
        board: &mut B,
        window: Window,
        steps: u64,
    ) -> Reached<B::Seating> {
        let end = self.spent + steps;
        let tally = board.tally();
        tally.aim(window, |times| window.miss(times) as i64);
        tally.entries.iter_mut().for_each(|entry| entry.weight = WEIGHT);
        let (entries, mut fewest) = (tally.entries.len(), tally.faults().len());
        self.spent += 4 * entries as u64;
        // `None` while the board itself is the best, which spares a copy for each gain.
        let mut best = None;
        let mut resting_until = vec![0; board.places()];
        let (mut moves, mut turn, mut gains) = (Vec::new(), 0, 0);
        while self.goes_on(end) {
            let tally = board.tally();
            let Some(pair) = self.random.pick(tally.faults()).map(|&pair| usize::from(pair)) else {
                break;
            };
            turn += 1;
            moves.clear();
            if usize::from(tally.entries[pair].times) < window.least {
                board.joining_moves(pair, &mut self.random, &mut moves);
            } else {
                board.parting_moves(pair, &mut self.random, &mut moves);
            }
            self.spent += 100 + 4 * moves.len() as u64;
            moves.retain(|&change| {
                board.places_of(change).iter().all(|&place| resting_until[place] < turn)
            });
            let cheapest = self.cheapest(board, &mut moves);
            if cheapest.is_none_or(|(price, _)| price >= 0) {
                let tally = board.tally();
                tally.entries[pair].weight += 1;
                gains += 1;
                if gains > GAINS_BEFORE_FADING * entries {
                    gains = 0;
                    tally
                        .entries
                        .iter_mut()
                        .for_each(|entry| entry.weight = (entry.weight + WEIGHT) / 2);
                }
            }
            if let Some((_, change)) = cheapest.filter(|&(price, _)| price <= WEIGHT.into()) {
                if best.is_none() {
                    best = Some(board.seating());
                    self.spent += board.places() as u64 / 16;
                }
                for place in board.places_of(change) {
                    resting_until[place] = turn + self.random.below(2);
                }
                board.make(change);
                if board.tally().faults().len() < fewest {
                    (fewest, best) = (board.tally().faults().len(), None);
                }
            }
        }
        let seating = best.unwrap_or_else(|| board.seating());
        Reached { seating, faults: fewest, cost: (fewest * board.order()) as i64 }
    }

    fn cheapest<B: Board>(
        &mut self,
        board: &mut B,
        moves: &mut Vec<B::Move>,
    ) -> Option<(i64, B::Move)> {
        while moves.len() > MOST_MOVES {
            moves.swap_remove(self.random.below(moves.len()));
        }
        self.spent += moves.len() as u64 * board.steps_per_move();
        // Starting anywhere breaks ties at random.
        let (late, early) = moves.split_at(self.random.below(moves.len()));
        early
            .iter()
            .chain(late)
            .map(|&change| (board.price(change), change))
            .min_by_key(|&(price, _)| price)
    }

    /// Lowers the penalty by simulated annealing, with a surcharge on pairs outside the window.
    /// At a `heat` of 1 it starts hot enough to forget where it began.
    pub(super) fn anneal<B: Board>(
        &mut self,
        board: &mut B,
        window: Window,
        heat: f64,
        steps: u64,
    ) -> Reached<B::Seating> {
        const STAGES: u64 = 32;
        let order = board.order();
        let tally = board.tally();
        let (mut pairs, mut meetings) = (0, 0);
        for entry in &mut tally.entries {
            entry.weight = order.checked_div(entry.fixers.into()).unwrap_or(0) as i32;
            pairs += i64::from(entry.weight);
            meetings += i64::from(entry.weight) * i64::from(entry.times);
        }
        // The penalty's second difference near the mean: what a small unevenness costs.
        let unit = 6 * ((meetings / pairs).max(2) - 1);
        let surcharge = 2 * unit;
        tally.aim(window, |times| {
            pair_penalty(times) as i64 + surcharge * window.miss(times) as i64
        });
        self.spent += 8 * tally.entries.len() as u64;
        let mut cost = tally.cost();
        let (mut faults, mut lowest, mut best) = (tally.faults().len(), cost, None);
        let (hot, cold) = (1.2 * heat, 0.3_f64);
        for stage in 0..STAGES {
            let cooled = hot + (cold.min(hot) - hot) * stage as f64 / (STAGES - 1) as f64;
            let temperature = cooled * unit as f64 * order as f64;
            let end = self.spent + steps / STAGES;
            while self.goes_on(end) {
                self.spent += 6;
                let Some(change) = board.any_move(&mut self.random) else { continue };
                self.spent += board.steps_per_move();
                let price = board.price(change);
                let rise = price as f64 / temperature;
                if price > 0 && (rise > 16.0 || self.random.share() > (-rise).exp()) {
                    continue;
                }
                if best.is_none() && (price >= 0 || faults == 0) {
                    best = Some(board.seating());
                    self.spent += board.places() as u64 / 16;
                }
                board.make(change);
                self.spent += board.steps_per_move();
                cost += price;
                let now = board.tally().faults().len();
                if (now > 0, cost) < (faults > 0, lowest) {
                    (faults, lowest, best) = (now, cost, None);
                }
            }
        }
        debug_assert_eq!(cost, board.tally().cost());
        Reached { seating: best.unwrap_or_else(|| board.seating()), faults, cost: lowest }
    }

    /// Evens out each child's `company` by moves that neither raise the penalty nor leave the window.
    pub(super) fn even_out(
        &mut self,
        board: &mut Plain,
        mut company: Vec<i64>,
        window: Window,
        steps: u64,
    ) {
        let end = self.spent + steps;
        let tally = board.tally();
        tally.entries.iter_mut().for_each(|entry| entry.weight = 1);
        tally.aim(window, |times| pair_penalty(times) as i64 + ((window.miss(times) as i64) << 32));
        let spread = |company: &[i64]| {
            company.iter().max().zip(company.iter().min()).map(|(most, least)| most - least)
        };
        let mut uneven = spread(&company) > Some(1);
        while uneven && self.goes_on(end) {
            self.spent += board.steps_per_move() + 6;
            let Some(swap) =
                board.any_move(&mut self.random).filter(|&swap| board.price(swap) <= 0)
            else {
                continue;
            };
            self.spent += company.len() as u64 + 50;
            let changes = board.handed_over(swap);
            if changes.iter().map(|&(child, more)| more * (2 * company[child] + more)).sum::<i64>()
                <= 0
            {
                changes.iter().for_each(|&(child, more)| company[child] += more);
                board.make(swap);
                uneven = spread(&company) > Some(1);
            }
        }
    }
}
