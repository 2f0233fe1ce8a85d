//! Makes a plan keep the rules, at the least cost in meetings.

use super::exchange::Exchange;
use super::{Plain, SAMPLE, Violations};
use crate::Split;
use crate::search::board::Board;
use crate::search::goal::Goal;
use crate::search::jobs::SearchJob;
use crate::search::local::aim;
use crate::search::standard::Standard;
use crate::search::tally::Pricing;

impl<'a> Plain<'a> {
    /// A board for any rounds, fitted to their setups. A round that swaps cannot mend is replaced.
    pub(in crate::search) fn mended(
        standard: &'a Standard,
        goal: Goal,
        rounds: &[Split],
        job: &mut SearchJob,
    ) -> Self {
        let model = standard.model;
        let fit = |(at, round)| model.setup(at).fit(round, &mut job.random);
        let mut rounds: Vec<Split> = rounds.iter().enumerate().map(fit).collect();
        let mut board = Self::new(standard, goal, &rounds, job);
        board.mend(2 * model.children, job);
        let allowed = Violations { hostless: i32::MAX, ..board.allowed };
        if board.violations.excess(allowed) > 0 {
            rounds = board.rounds(&board.seating());
            let mut violations = board.violations;
            for (round, seating) in rounds.iter_mut().zip(&board.seatings) {
                if seating.is_to_blame(violations, allowed) {
                    *round = seating.setup.fresh(&mut job.random);
                    violations.exceptions +=
                        seating.setup.exceptions as i32 - seating.total().exceptions;
                }
            }
            board = Self::new(standard, goal, &rounds, job);
            board.mend(model.children, job);
        }
        board
    }

    /// Removes violations by up to `tries` exchanges in each round.
    pub(in crate::search) fn mend(&mut self, tries: usize, job: &mut SearchJob) {
        if !self.keeps_rules() {
            aim(self, Pricing::Distance, |_| 1, job);
        }
        for round in 0..self.seatings.len() {
            let mut has_gained = true;
            for _ in 0..tries {
                let seating = &self.seatings[round];
                if !seating.is_to_blame(self.violations, self.allowed) || !job.goes_on(u64::MAX) {
                    break;
                }
                let groups = 0..seating.violations.len();
                let to_blame: Vec<_> =
                    groups.filter(|&g| seating.violations[g] != Violations::default()).collect();
                let group = *job.random.pick(&to_blame).expect("some group is to blame");
                // With a single random child to move, it does not go back and forth.
                let movers = if has_gained { seating.width.min(SAMPLE / 2) } else { 1 };
                let cheapest = self.cheapest_mend(round, group, movers, job);
                has_gained = cheapest.is_some_and(|(excess, _)| excess < 0);
                cheapest.into_iter().for_each(|(_, exchange)| self.make(exchange, job));
            }
        }
    }

    pub(in crate::search) fn keeps_rules(&self) -> bool {
        self.violations.excess(self.allowed) == 0
    }

    /// The exchange out of `group` that removes the most violations and adds none, and their change.
    fn cheapest_mend(
        &mut self,
        round: usize,
        group: usize,
        movers: usize,
        job: &mut SearchJob,
    ) -> Option<(i64, Exchange)> {
        let (width, seats) = (self.seatings[round].width, self.seatings[round].seats.len());
        let (first, first_other) = (job.random.below(width), job.random.below(seats));
        let mut cheapest: Option<((i64, i64), Exchange)> = None;
        for seat in (first..first + movers).map(|at| group * width + at % width) {
            let stride = seats.div_ceil(2 * SAMPLE);
            for other in (first_other..first_other + seats).step_by(stride).map(|at| at % seats) {
                let seating = &self.seatings[round];
                let ([a, b], groups) =
                    ([seat, other].map(|s| seating.seats[s]), [group, other / width]);
                if groups[0] == groups[1] || a == b {
                    continue;
                }
                let swap = Exchange::none(round, groups).and([seat as u16, other as u16]);
                let mut next =
                    Some((self.price_of_swap([a, b], groups.map(|g| seating.group(g))), swap));
                while let Some((price, exchange)) = next.take() {
                    job.spent += 6 * width as u64;
                    let Some(violations) = self.violations_after(exchange) else { break };
                    let key = (self.excess(violations), price);
                    if key.0 > 0 {
                        next = self.grow(exchange, price, u16::MAX, i64::MAX, job);
                    } else if cheapest.is_none_or(|(least, _)| key < least) {
                        cheapest = Some((key, exchange));
                    }
                }
            }
        }
        cheapest.map(|((excess, _), exchange)| (excess, exchange))
    }
}
