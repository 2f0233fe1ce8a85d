//! A plan with no symmetry imposed, under any rules. A move exchanges children between two groups
//! of a round, and none takes the plan further from keeping the rules.

mod exchange;
mod mend;
mod seating;

use self::exchange::Exchange;
pub(super) use self::seating::Violations;
use self::seating::{NO_GROUP, RoundSeating};
use super::board::Board;
use super::goal::{Count, Goal};
use super::jobs::SearchJob;
use super::standard::Standard;
use super::tally::Tally;
use super::tuning::TUNING;
use crate::model::RoundSetup;
use crate::shape::pairs_among;
use crate::{Households, Split};

/// The children tried as a swap for one who should leave its group.
const SAMPLE: usize = 16;

/// The tally's items are the pairs, then each child's exceptions, then its larger groups, and last
/// each small home's turns.
pub(super) struct Plain<'a> {
    children: usize,
    seatings: Vec<RoundSeating<'a>>,
    tally: Tally,
    /// The two children of each pair's item.
    pairs: &'a [[u16; 2]],
    /// A square table, with a line for the empty seat: the price of a pair's parting, and of its
    /// meeting once more. It repeats the tally in the form that the hot loops need.
    changes: Vec<[i32; 2]>,
    violations: Violations,
    allowed: Violations,
    /// Whether exceptions are counted by child, and above what size a group counts as larger.
    counts_exceptions: bool,
    larger_than: Option<usize>,
    /// The households, if the goal is about the small homes' turns.
    households: Option<&'a Households>,
    /// Room for the members of two groups, and for changes to the children's own items.
    members: [Vec<u16>; 2],
    own_changes: Vec<(usize, i32)>,
}

pub(super) fn pair_of(a: u16, b: u16) -> usize {
    pairs_among(a.max(b).into()) + usize::from(a.min(b))
}

impl<'a> Plain<'a> {
    /// Each round fills its setup, but may break the rules.
    pub(super) fn new(
        standard: &'a Standard,
        goal: Goal,
        rounds: &[Split],
        job: &mut SearchJob,
    ) -> Self {
        let setups = (0..).map(|round| standard.model.setup(round));
        Self::in_frames(standard, goal, setups.zip(rounds), job)
    }

    pub(super) fn in_frames<'b>(
        standard: &'a Standard,
        goal: Goal,
        rounds: impl Iterator<Item = (&'a RoundSetup, &'b Split)>,
        job: &mut SearchJob,
    ) -> Self {
        let (model, children) = (standard.model, standard.model.children);
        let seatings: Vec<_> =
            rounds.map(|(setup, round)| RoundSeating::new(setup, round)).collect();
        let sum =
            |of: fn(&RoundSetup) -> usize| seatings.iter().map(|s| of(s.setup)).sum::<usize>();
        let allowed = Violations {
            breaches: 0,
            exceptions: goal.exceptions.max(sum(|setup| setup.exceptions)).min(1 << 20) as i32,
            hostless: (goal.hostless.min(1 << 20) + sum(|setup| setup.hostless)) as i32,
        };
        let larger = |&count: &Count| if goal.larger.is_some() { count } else { Count::Ignored };
        let counts = standard.meetings.iter().chain(&standard.exceptions_on).copied();
        let counts = counts.chain(standard.larger.iter().map(larger));
        let turns_due = standard.turns_due(seatings.len());
        let counts_turns = turns_due.iter().any(|&due| due > goal.missed_turns);
        let counts = counts.chain(turns_due.into_iter().map(|due| Count::Turns { due }));
        let mut board = Self {
            children,
            tally: Tally::new(seatings.len(), goal, counts.map(|count| (count, 1))),
            pairs: &standard.pairs,
            changes: vec![[0; 2]; (children + 1).pow(2)],
            violations: seatings
                .iter()
                .fold(Violations::default(), |sum, seating| sum + seating.total()),
            allowed,
            counts_exceptions: allowed.exceptions > 0,
            larger_than: goal.larger.map(|_| model.shape.smallest()),
            households: counts_turns.then_some(model.households()),
            members: Default::default(),
            own_changes: Vec::new(),
            seatings,
        };
        for round in 0..board.seatings.len() {
            for group in 0..board.seatings[round].violations.len() {
                board.list_members(Exchange::none(round, [group; 2]), 0);
                for (at, &a) in board.members[0].iter().enumerate() {
                    board.members[0][..at].iter().for_each(|&b| board.tally.add(pair_of(a, b), 1));
                }
                board.note_own_changes(round, 0, 1);
            }
        }
        board.own_changes.drain(..).for_each(|(item, more)| board.tally.add(item, more));
        job.spent += standard.upkeep(board.seatings.len()) / 3;
        board
    }

    /// What it costs `child` to leave the group `from`, and to join all of the group `to`.
    #[inline(always)]
    fn price_of_moving(&self, child: u16, from: &[u16], to: &[u16]) -> i64 {
        let row = &self.changes[usize::from(child) * (self.children + 1)..][..=self.children];
        let (mut price, to) = (0, &to[..from.len()]);
        for seat in 0..from.len() {
            price += i64::from(row[usize::from(from[seat])][0] + row[usize::from(to[seat])][1]);
        }
        price
    }

    /// What the pairs of a swap between two groups cost.
    #[inline(always)]
    fn price_of_swap(&self, [a, b]: [u16; 2], [one, other]: [&[u16]; 2]) -> i64 {
        self.price_of_moving(a, one, other) + self.price_of_moving(b, other, one)
            - 2 * self.change(a, b)[1]
    }

    #[inline(always)]
    fn change(&self, a: u16, b: u16) -> [i64; 2] {
        self.changes[usize::from(a) * (self.children + 1) + usize::from(b)].map(i64::from)
    }

    /// Offers the swaps of `mover` with each seat of `group` but that of `stays`, and lowers the
    /// most that another may cost to below each that it takes.
    fn offer_swaps(
        &mut self,
        (round, group): (usize, usize),
        [mover, stays]: [u16; 2],
        choice: &mut CheapestExchange<impl Fn(usize) -> bool>,
        job: &mut SearchJob,
    ) {
        let (seating, places) = (&self.seatings[round], round * (self.children + 1));
        let (own, width) = (usize::from(seating.group_of[usize::from(mover)]), seating.width);
        if own == group || (choice.rests)(places + usize::from(mover)) {
            return;
        }
        let moving = self.price_of_moving(mover, seating.group(own), seating.group(group));
        let (first, tried) = (job.random.below(width), width.min(SAMPLE));
        job.spent += (tried * (width + 3) / 2) as u64;
        for at in first..first + tried {
            let seating = &self.seatings[round];
            let seat = group * width + if at < width { at } else { at - width };
            let other = seating.seats[seat];
            let price = moving
                + self.price_of_moving(other, seating.group(group), seating.group(own))
                - 2 * self.change(mover, other)[1];
            if price <= choice.most_price + choice.hope
                && other != stays
                && !(choice.rests)(places + usize::from(other))
            {
                let seats = [seating.seat_of[usize::from(mover)], seat as u16];
                let swap = Exchange::none(round, [own, group]).and(seats);
                if let Some(found) = self.complete(swap, price, stays, choice.most_price, job) {
                    (choice.found, choice.most_price) = (Some(found), found.0 - 1);
                }
            }
        }
    }

    /// Offers swaps that take `mover` to a few other groups.
    fn offer_to_leave(
        &mut self,
        round: usize,
        mover: u16,
        choice: &mut CheapestExchange<impl Fn(usize) -> bool>,
        job: &mut SearchJob,
    ) {
        let (groups, width) = (self.seatings[round].violations.len(), self.seatings[round].width);
        let first = job.random.below(groups);
        for group in (first..groups).chain(0..first).take(2 + SAMPLE / width) {
            self.offer_swaps((round, group), [mover; 2], choice, job);
        }
    }
}

/// The cheapest exchange so far, and what another must cost at most.
struct CheapestExchange<Rests> {
    found: Option<(i64, Exchange)>,
    most_price: i64,
    /// What a swap may gain beyond the prices of its pairs.
    hope: i64,
    rests: Rests,
}

impl Board for Plain<'_> {
    type Move = Exchange;
    type Seating = Vec<u16>;

    fn tally(&mut self) -> &mut Tally {
        &mut self.tally
    }

    fn reprice(&mut self, item: usize) {
        let Some(&[a, b]) = self.pairs.get(item) else { return };
        let price = |more| self.tally.items[item].price(more, &self.tally.prices) as i32;
        let (change, [a, b]) = ([price(-1), price(1)], [a, b].map(usize::from));
        self.changes[a * (self.children + 1) + b] = change;
        self.changes[b * (self.children + 1) + a] = change;
    }

    fn order(&self) -> usize {
        1
    }

    fn length(&self) -> usize {
        self.seatings.len()
    }

    fn any_move(&mut self, most_price: i64, job: &mut SearchJob) -> Option<(i64, Exchange)> {
        let round = job.random.below(self.seatings.len());
        let seating = &self.seatings[round];
        job.spent += 5 + seating.width as u64;
        let groups = [(); 2].map(|()| job.random.below(seating.violations.len()));
        if groups[0] == groups[1] {
            return None;
        }
        let seats = groups.map(|group| group * seating.width + job.random.below(seating.width));
        let [a, b] = seats.map(|seat| seating.seats[seat]);
        let price = self.price_of_swap([a, b], groups.map(|group| seating.group(group)));
        let swap = Exchange::none(round, groups).and(seats.map(|seat| seat as u16));
        (price <= most_price && a != b)
            .then(|| self.complete(swap, price, u16::MAX, most_price, job))?
    }

    fn cheapest_move(
        &mut self,
        item: usize,
        most_price: i64,
        rests: impl Fn(usize) -> bool,
        job: &mut SearchJob,
    ) -> Option<(i64, Exchange)> {
        let (rounds, too_low) = (self.seatings.len(), self.tally.is_too_low(item));
        let (first, own) = (job.random.below(rounds), item.checked_sub(self.pairs.len()));
        let hope = own.map_or(0, |_| self.tally.items[item].weight.into());
        let choice = &mut CheapestExchange { found: None, most_price, hope, rests };
        let home = own.and_then(|own| own.checked_sub(2 * self.children));
        let child = match (self.households, home) {
            (Some(households), Some(home)) => Some(households.small_homes[home].child),
            _ => own.map(|own| own % self.children),
        };
        let mut moves = 0;
        job.spent += 30;
        for round in (first..rounds).chain(0..first) {
            let seating = &self.seatings[round];
            let [a, b] = child.map_or_else(|| self.pairs[item], |child| [child as u16; 2]);
            let [one, other] = [a, b].map(|child| seating.group_of[usize::from(child)]);
            if one == NO_GROUP || other == NO_GROUP || moves > TUNING.most_moves {
                continue;
            }
            let (one, other, width) = (usize::from(one), usize::from(other), seating.width);
            match own {
                None if too_low => {
                    self.offer_swaps((round, other), [a, b], choice, job);
                    self.offer_swaps((round, one), [b, a], choice, job);
                    moves += 2 * width.min(SAMPLE);
                }
                None if one != other => {}
                None => {
                    self.offer_to_leave(round, a, choice, job);
                    self.offer_to_leave(round, b, choice, job);
                    moves += 2 * SAMPLE;
                }
                Some(_) if home.is_some() => self.offer_to_leave(round, a, choice, job),
                Some(own) if own < self.children && seating.violations[one].exceptions == 0 => {}
                Some(own) if own >= self.children && seating.is_full[one] == too_low => {}
                Some(_) => self.offer_to_leave(round, a, choice, job),
            }
        }
        choice.found
    }

    fn make(&mut self, exchange: Exchange, job: &mut SearchJob) {
        self.carry_out(exchange);
        job.spent += 12 * self.seatings[exchange.round()].width as u64;
    }

    fn places_of(&self, exchange: Exchange) -> [usize; 2] {
        let seats = &self.seatings[exchange.round()].seats;
        let [a, b] = exchange.swaps()[0].map(|seat| usize::from(seats[usize::from(seat)]));
        [a, b].map(|c| {
            exchange.round() * (self.children + 1) + if c == self.children { a.min(b) } else { c }
        })
    }

    fn places(&self) -> usize {
        self.seatings.len() * (self.children + 1)
    }

    fn seating(&self) -> Vec<u16> {
        let mut seats = Vec::with_capacity(2 * self.places());
        self.seatings.iter().for_each(|seating| seats.extend_from_slice(&seating.seats));
        seats
    }

    fn rounds(&self, seats: &Vec<u16>) -> Vec<Split> {
        let mut seats = seats.iter().map(|&child| usize::from(child));
        let round = |seating: &RoundSeating| {
            let group =
                |_| seats.by_ref().take(seating.width).filter(|&c| c < self.children).collect();
            (0..seating.violations.len()).map(group).collect()
        };
        self.seatings.iter().map(round).collect()
    }
}
