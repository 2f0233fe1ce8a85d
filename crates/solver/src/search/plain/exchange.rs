//! Checks a swap against the rules, and grows it into an exchange that keeps them where it can.

use super::{Plain, Violations, pair_of};
use crate::search::board::Board;
use crate::search::jobs::SearchJob;

const MOST_SWAPS: usize = 4;

/// Swaps of seats between two groups of a round. Each swap names a seat of either, in order.
#[derive(Clone, Copy)]
pub(in crate::search) struct Exchange {
    round: u16,
    groups: [u16; 2],
    count: u16,
    swaps: [[u16; 2]; MOST_SWAPS],
}

impl Exchange {
    pub(super) fn none(round: usize, groups: [usize; 2]) -> Self {
        let groups = groups.map(|group| group as u16);
        Self { round: round as u16, groups, count: 0, swaps: Default::default() }
    }

    pub(super) fn and(mut self, seats: [u16; 2]) -> Self {
        self.swaps[usize::from(self.count)] = seats;
        self.count += 1;
        self
    }

    pub(super) fn round(self) -> usize {
        self.round.into()
    }

    pub(super) fn swaps(&self) -> &[[u16; 2]] {
        &self.swaps[..self.count.into()]
    }

    fn group(self, side: usize) -> usize {
        self.groups[side].into()
    }

    fn moves(&self, seat: usize) -> bool {
        self.swaps().as_flattened().contains(&(seat as u16))
    }
}

impl Plain<'_> {
    /// The swap, whose pairs cost `price`, with its whole price if that is at most `most_price`.
    /// If it would add a violation, others than `stays` go along.
    pub(super) fn complete(
        &mut self,
        mut exchange: Exchange,
        mut price: i64,
        stays: u16,
        most_price: i64,
        job: &mut SearchJob,
    ) -> Option<(i64, Exchange)> {
        let seating = &self.seatings[exchange.round()];
        let [a, b] = exchange.swaps[0].map(|seat| usize::from(seating.seats[usize::from(seat)]));
        if a.max(b) == self.children && !seating.is_full[exchange.group(usize::from(a > b))] {
            return None;
        }
        let (width, sort_of) = (seating.width as u64, &seating.setup.sort_of);
        if sort_of[a] != sort_of[b] {
            loop {
                job.spent += 4 * width;
                if self
                    .violations_after(exchange)
                    .is_some_and(|violations| self.excess(violations) <= 0)
                {
                    break;
                }
                (price, exchange) = self.grow(exchange, price, stays, most_price, job)?;
            }
        }
        price += self.own_price(exchange, job);
        (price <= most_price).then_some((price, exchange))
    }

    /// How much further from what is allowed `violations` are than the plan's.
    pub(super) fn excess(&self, violations: Violations) -> i64 {
        let added = violations.excess(self.allowed) - self.violations.excess(self.allowed);
        if violations.breaches > self.violations.breaches { added.max(1) } else { added }
    }

    /// The exchange with the cheapest further swap that may mend it: one that takes along the rest
    /// of a unit, or else, within `most_price`, company of the same categories as the first two.
    pub(super) fn grow(
        &self,
        exchange: Exchange,
        price: i64,
        stays: u16,
        most_price: i64,
        job: &mut SearchJob,
    ) -> Option<(i64, Exchange)> {
        let seating = &self.seatings[exchange.round()];
        let constraints = &*seating.setup.constraints;
        let child = |seat: u16| seating.seats[usize::from(seat)];
        let left_behind = [0, 1].map(|side| {
            let movers = exchange.swaps().iter().map(|seats| usize::from(child(seats[side])));
            let with_it = movers
                .filter(|&mover| mover < self.children)
                .flat_map(|mover| constraints.tied_to(mover));
            let mut seats = with_it.map(|member| usize::from(seating.seat_of[member]));
            seats.find(|seat| {
                seating.seats_of(exchange.group(side)).contains(seat) && !exchange.moves(*seat)
            })
        });
        let is_for_unit = left_behind != [None; 2];
        if exchange.swaps().len() >= if is_for_unit { MOST_SWAPS } else { 2 } {
            return None;
        }
        let category = |child: u16| {
            (usize::from(child) < self.children).then(|| constraints.category(child.into()))
        };
        let firsts = exchange.swaps[0].map(|seat| category(child(seat)));
        let candidates = |side: usize| {
            let suits = move |&seat: &usize| {
                let own = category(seating.seats[seat]);
                let is_company = own.is_some() && (own == firsts[side] || firsts[side].is_none());
                left_behind[side].map_or(is_for_unit || is_company, |behind| seat == behind)
                    && seating.seats[seat] != stays
                    && !exchange.moves(seat)
            };
            seating.seats_of(exchange.group(side)).filter(suits).take(super::SAMPLE / 2)
        };
        let [one, other] = [0, 1].map(|side| seating.group(exchange.group(side)));
        let (mut cheapest, mut most_price) =
            (None, if is_for_unit { i64::MAX } else { most_price });
        job.spent += 4 * one.len() as u64;
        for seats in candidates(0).flat_map(|a| candidates(1).map(move |b| [a as u16, b as u16])) {
            let [a, b] = seats.map(child);
            let mut price = price + self.price_of_swap([a, b], [one, other]);
            // Those who move together do not part, and those who cross do not meet.
            for [c, d] in exchange.swaps().iter().map(|seats| seats.map(child)) {
                price -= 2 * (self.change(a, c)[0] + self.change(b, d)[0]);
                price -= 2 * (self.change(a, d)[1] + self.change(b, c)[1]);
            }
            job.spent += 2 * one.len() as u64;
            if price <= most_price {
                (cheapest, most_price) =
                    (Some((price, exchange.and(seats))), price - job.random.below(2) as i64);
            }
        }
        cheapest
    }

    /// Lists who would be in one of the two groups after the exchange.
    pub(super) fn list_members(&mut self, exchange: Exchange, side: usize) {
        let (seating, members) = (&self.seatings[exchange.round()], &mut self.members[side]);
        let seats = seating.seats_of(exchange.group(side));
        members.clear();
        members.extend_from_slice(&seating.seats[seats.clone()]);
        for swap in exchange.swaps() {
            members[usize::from(swap[side]) - seats.start] =
                seating.seats[usize::from(swap[1 - side])];
        }
        members.retain(|&child| usize::from(child) < self.children);
    }

    /// The plan's violations after the exchange. `None` if a group would be too small.
    pub(super) fn violations_after(&mut self, exchange: Exchange) -> Option<Violations> {
        let mut violations = self.violations;
        for side in 0..2 {
            self.list_members(exchange, side);
            let (seating, members) = (&self.seatings[exchange.round()], &self.members[side]);
            if members.len() + 1 < seating.width {
                return None;
            }
            violations = violations + Violations::of(seating.setup, members)
                - seating.violations[exchange.group(side)];
        }
        Some(violations)
    }

    /// Notes what the listed group adds to its children's own items, or takes from them.
    pub(super) fn note_own_changes(&mut self, round: usize, side: usize, more: i32) {
        let (members, first) = (&self.members[side], self.pairs.len());
        let constraints = &self.seatings[round].setup.constraints;
        if self.counts_exceptions && constraints.exceptions(members) > 0 {
            let affected = constraints.affected(members);
            self.own_changes.extend(affected.map(|child| (first + usize::from(child), more)));
        }
        if self.larger_than.is_some_and(|size| members.len() > size) {
            let item = |&child: &u16| (first + self.children + usize::from(child), more);
            self.own_changes.extend(members.iter().map(item));
        }
        if let Some(households) = self.households {
            let item = |home: usize| (first + 2 * self.children + home, more);
            self.own_changes.extend(households.hosts_of(members).map(item));
        }
    }

    /// Whether some of the children's own items depend on the sizes of their groups.
    fn counts_sizes(&self) -> bool {
        self.larger_than.is_some() || self.households.is_some()
    }

    fn list_own_changes(&mut self, exchange: Exchange) {
        let seating = &self.seatings[exchange.round()];
        let has_exception = |side| seating.violations[exchange.group(side)].exceptions > 0;
        let sort = |seat: u16| seating.setup.sort_of[usize::from(seating.seats[usize::from(seat)])];
        let may_affect = has_exception(0)
            || has_exception(1)
            || exchange.swaps().iter().any(|&[a, b]| sort(a) != sort(b));
        self.own_changes.clear();
        if self.counts_sizes() || self.counts_exceptions && may_affect {
            for (state, more) in [(Exchange { count: 0, ..exchange }, -1), (exchange, 1)] {
                for side in 0..2 {
                    self.list_members(state, side);
                    self.note_own_changes(exchange.round(), side, more);
                }
            }
        }
    }

    /// What the exchange adds to the cost of the children's own items.
    fn own_price(&mut self, exchange: Exchange, job: &mut SearchJob) -> i64 {
        if !self.counts_exceptions && !self.counts_sizes() {
            return 0;
        }
        self.list_own_changes(exchange);
        job.spent += 5 + 20 * self.own_changes.len().min(2) as u64;
        let mut price = 0;
        for &(item, more) in &self.own_changes {
            price += self.tally.items[item].price(more, &self.tally.prices);
            self.tally.add(item, more);
        }
        self.own_changes.iter().for_each(|&(item, more)| self.tally.add(item, -more));
        price
    }

    pub(super) fn carry_out(&mut self, exchange: Exchange) {
        self.list_own_changes(exchange);
        self.own_changes.iter().for_each(|&(item, more)| self.tally.add(item, more));
        self.own_changes.iter().for_each(|&(item, _)| self.tally.review(item));
        let (round, empty, mut is_neutral) = (exchange.round(), self.children as u16, true);
        for &seats in exchange.swaps() {
            let children = seats.map(|seat| self.seatings[round].seats[usize::from(seat)]);
            for side in 0..2 {
                for seat in self.seatings[round].seats_of(exchange.group(side)) {
                    let mate = self.seatings[round].seats[seat];
                    for (child, more) in [(children[side], -1), (children[1 - side], 1)] {
                        if seat != usize::from(seats[side]) && mate != empty && child != empty {
                            let item = pair_of(child, mate);
                            self.tally.add(item, more);
                            self.tally.review(item);
                            self.reprice(item);
                        }
                    }
                }
            }
            let seating = &mut self.seatings[round];
            seating.put(seats[0].into(), children[1]);
            seating.put(seats[1].into(), children[0]);
            let [one, other] = children.map(|child| seating.setup.sort_of[usize::from(child)]);
            is_neutral &= one == other && !children.contains(&empty);
        }
        for side in (0..2).filter(|_| !is_neutral) {
            self.list_members(Exchange { count: 0, ..exchange }, side);
            let (seating, group) = (&mut self.seatings[round], exchange.group(side));
            let violations = Violations::of(seating.setup, &self.members[side]);
            self.violations = self.violations + violations
                - std::mem::replace(&mut seating.violations[group], violations);
            seating.is_full[group] = self.members[side].len() == seating.width;
        }
    }
}
