//! A plan under an imposed symmetry, as a board for local search.

use std::sync::Arc;

use super::action::Action;
use super::base_round::{BaseRound, Reseat};
use super::outline::Outline;
use crate::Split;
use crate::random::SeededRandom;
use crate::search::board::Board;
use crate::search::goal::{Count, Goal};
use crate::search::jobs::SearchJob;
use crate::search::tally::Tally;
use crate::search::tuning::TUNING;

/// The tally's items are the orbits of pairs.
pub(in crate::search) struct Symmetric<'a> {
    outline: &'a Outline,
    length: usize,
    action: Arc<Action>,
    base_rounds: Vec<BaseRound>,
    tally: Tally,
    /// For each link of the latest move, the two orbits that it changed and their levels before.
    journal: Vec<[(u16, u32); 2]>,
    moves: Vec<BaseMove>,
}

/// A base round, and what changes in it.
type BaseMove = (u16, Reseat);

impl<'a> Symmetric<'a> {
    pub(super) fn new(
        outline: &'a Outline,
        length: usize,
        goal: Goal,
        action: Arc<Action>,
        base_rounds: Vec<BaseRound>,
    ) -> Self {
        let count = |(orbit, &stabiliser): (usize, &u16)| match action.pairs(orbit)[0] {
            [a, b] if a == b => (Count::Larger { before: 0 }, stabiliser),
            [a, b] if outline.apart.iter().any(|&pair| pair == [a, b] || pair == [b, a]) => {
                (Count::Apart, stabiliser)
            }
            _ => (Count::NEEDED, stabiliser),
        };
        let mut tally = Tally::new(length, goal, action.stabilisers.iter().enumerate().map(count));
        for BaseRound { layout, seated, .. } in &base_rounds {
            for ((seat, &child), links) in (0..).zip(seated).zip(&layout.links) {
                for link in links.iter().filter(|link| link.seat >= seat) {
                    let mate = action.image(link.element.into(), seated[usize::from(link.seat)]);
                    let orbit = usize::from(action.orbits(child)[usize::from(mate)]);
                    tally.add(orbit, link.meetings(action.stabilisers[orbit]));
                }
            }
        }
        let journal = vec![[(0, 0); 2]; 2 * outline.shape.largest()];
        Self { outline, length, action, base_rounds, tally, journal, moves: Vec::new() }
    }

    /// Each link serves one orbit of pairs, so there must be neither too few nor too many, and
    /// even the shortest orbit needs a link that does not give it too many meetings. In groups of
    /// one size no move changes how many meetings are within a category, so those must suffice.
    pub(super) fn might_reach(&self, goal: Goal) -> bool {
        let seats = self.base_rounds.iter().flat_map(|round| (0..).zip(&round.layout.links));
        let mut links = seats.flat_map(|(seat, links)| {
            links
                .iter()
                .filter(move |link| link.seat > seat || link.seat == seat && link.element > 0)
        });
        let (mut orbits, mut largest, mut spare) = (0, 1, [0; 3]);
        for (orbit, &stabiliser) in self.action.stabilisers.iter().enumerate() {
            let (pairs, (count, times)) = (self.action.pairs(orbit), self.tally.count(orbit));
            let is_needed = count == Count::NEEDED;
            if is_needed {
                (orbits, largest) = (orbits + 1, largest.max(stabiliser));
            }
            for &[a, b] in
                pairs.iter().filter(|[a, b]| a != b && !self.outline.divisions.is_empty())
            {
                let kind = [a, b].iter().filter(|&&child| self.outline.are_alike(child, 0)).count();
                spare[kind] += times as i32 - (goal.least * usize::from(is_needed)) as i32;
            }
        }
        let (count, shape) = (links.clone().count(), self.outline.shape);
        count <= goal.limit.saturating_mul(orbits)
            && (spare.iter().all(|&spare| spare >= 0) || shape.smallest() < shape.largest())
            && (goal.least == 0
                || count >= orbits
                    && links
                        .any(|link| (1..=goal.limit).contains(&(link.meetings(largest) as usize))))
    }

    /// Lists the moves that give the orbit one more meeting, or take one from it.
    fn list_moves(&mut self, orbit: usize, too_low: bool, random: &mut SeededRandom) {
        let action = &*self.action;
        let ends = action.pairs(orbit).iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
        for (round, base) in (0..).zip(&self.base_rounds) {
            let mut add = |change: Option<Reseat>| self.moves.extend(change.map(|c| (round, c)));
            for (child, mate) in ends.clone() {
                let seat = base.seat_of(child);
                if base.seated[usize::from(seat)] != child {
                    continue;
                }
                let mut links = base.layout.links[usize::from(seat)].iter();
                if too_low && child != mate {
                    links.for_each(|link| match link.seat == seat {
                        // Both ends of such a link move together, so it cannot be aimed.
                        true => add(base.any_reseat(seat, action, random)),
                        false => {
                            let child = action.image(link.inverse.into(), mate);
                            add(base.reseat(link.seat, child, action, random));
                        }
                    });
                } else if too_low
                    || links.any(|to| {
                        action.image(to.element.into(), base.seated[usize::from(to.seat)]) == mate
                    })
                {
                    (0..12).for_each(|_| add(base.any_reseat(seat, action, random)));
                }
            }
        }
    }

    /// The move's price, if that is at most `most_price` and it adds no exception.
    fn price(
        &mut self,
        (round, change): BaseMove,
        most_price: i64,
        job: &mut SearchJob,
    ) -> Option<i64> {
        let base = &self.base_rounds[usize::from(round)];
        let before = change.seats.map(|seat| base.seated[usize::from(seat)]);
        let (price, noted) = self.apply((round, change));
        let (items, base) = (&mut self.tally.items[..], &mut self.base_rounds[usize::from(round)]);
        for &(orbit, level) in self.journal[..noted].as_flattened().iter().rev() {
            items[usize::from(orbit)].level = level;
        }
        for (seat, child) in change.seats.into_iter().zip(before) {
            base.seated[usize::from(seat)] = child;
        }
        job.spent += 4 * self.journal.len() as u64 - 4;
        if price > most_price || base.keeps_categories(change, self.outline) {
            return (price <= most_price).then_some(price);
        }
        job.spent += 30;
        (base.added_exceptions(change, self.outline, &self.action) <= 0).then_some(price)
    }

    /// Changes the seats and the counts, and returns the price and the links in the journal.
    /// Links of one move often share an orbit, so the price cannot be read off without counting.
    fn apply(&mut self, (round, change): BaseMove) -> (i64, usize) {
        let BaseRound { layout, seated, .. } = &mut self.base_rounds[usize::from(round)];
        // Plain slices, which the compiler keeps in registers.
        let (seated, journal) = (&mut seated[..], &mut self.journal[..]);
        let (items, prices) = (&mut self.tally.items[..], &self.tally.prices[..]);
        let (action, mut price, mut noted) = (&*self.action, 0, 0);
        for (seat, child) in change.parts() {
            let leaving = std::mem::replace(&mut seated[seat], child);
            let (old_orbits, new_orbits) = (action.orbits(leaving), action.orbits(child));
            for (link, note) in layout.links[seat].iter().zip(&mut journal[noted..]) {
                let mate = action.image(link.element.into(), seated[usize::from(link.seat)]);
                let own = usize::from(link.seat) == seat;
                let old_mate = if own { action.image(link.element.into(), leaving) } else { mate };
                let mut count = |orbit: u16, sign: i32| {
                    let item = &mut items[usize::from(orbit)];
                    let (before, more) = (item.level, sign * link.meetings(item.stabiliser));
                    price += item.price(more, prices);
                    item.level = before.wrapping_add_signed(more);
                    (orbit, before)
                };
                *note = [
                    count(old_orbits[usize::from(old_mate)], -1),
                    count(new_orbits[usize::from(mate)], 1),
                ];
            }
            noted += layout.links[seat].len();
        }
        (price, noted)
    }
}

impl Board for Symmetric<'_> {
    type Move = BaseMove;
    type Seating = Vec<Vec<u16>>;

    fn tally(&mut self) -> &mut Tally {
        &mut self.tally
    }

    fn order(&self) -> usize {
        self.action.order
    }

    fn length(&self) -> usize {
        self.length
    }

    fn any_move(&mut self, most_price: i64, job: &mut SearchJob) -> Option<(i64, BaseMove)> {
        job.spent += 6;
        let round = job.random.below(self.base_rounds.len());
        let base = &self.base_rounds[round];
        let seat = job.random.below(base.seated.len()) as u16;
        let change = (round as u16, base.any_reseat(seat, &self.action, &mut job.random)?);
        Some((self.price(change, most_price, job)?, change))
    }

    fn cheapest_move(
        &mut self,
        orbit: usize,
        mut most_price: i64,
        rests: impl Fn(usize) -> bool,
        job: &mut SearchJob,
    ) -> Option<(i64, BaseMove)> {
        self.moves.clear();
        self.list_moves(orbit, self.tally.is_too_low(orbit), &mut job.random);
        let (count, mut cheapest) = (self.moves.len(), None);
        job.spent += 100 + 4 * count as u64;
        // Starting anywhere breaks ties at random.
        let first = job.random.below(count);
        for at in (first..count).chain(0..first).take(TUNING.most_moves) {
            let change = self.moves[at];
            if !self.places_of(change).into_iter().any(&rests)
                && let Some(price) = self.price(change, most_price, job)
            {
                (cheapest, most_price) = (Some((price, change)), price - 1);
            }
        }
        cheapest
    }

    fn make(&mut self, change: BaseMove, job: &mut SearchJob) {
        let (_, noted) = self.apply(change);
        for &(orbit, _) in self.journal[..noted].as_flattened() {
            self.tally.review(orbit.into());
        }
        self.base_rounds[usize::from(change.0)].make(change.1);
        job.spent += 4 * self.journal.len() as u64;
    }

    fn places_of(&self, (round, change): BaseMove) -> [usize; 2] {
        change.seats.map(|seat| usize::from(round) * self.action.children + usize::from(seat))
    }

    fn places(&self) -> usize {
        self.base_rounds.len() * self.action.children
    }

    fn seating(&self) -> Self::Seating {
        self.base_rounds.iter().map(|base| base.seated.clone()).collect()
    }

    fn rounds(&self, seating: &Self::Seating) -> Vec<Split> {
        let orbits = self.base_rounds.iter().zip(seating);
        orbits.flat_map(|(base, seated)| base.layout.rounds(&self.action, seated)).collect()
    }
}
