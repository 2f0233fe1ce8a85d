//! Grows a swap into an exchange that has a chance of keeping the rules.

use rand::RngExt;

use super::Random;
use super::board::{Board, Exchange};

/// A wish to move `mover` into the group of `other`, in the place of `other`.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    pub(super) round: usize,
    pub(super) mover: usize,
    pub(super) other: usize,
    /// A child who is not to be drawn into it.
    pub(super) stays: Option<usize>,
}

impl Board<'_> {
    /// Fills `exchange` to grant `wish`, and prices it. Units move whole, and a child who would be
    /// left alone, or arrive alone, has another of its category go along.
    pub(super) fn propose(
        &mut self,
        wish: Wish,
        random: &mut Random,
        exchange: &mut Exchange,
    ) -> Option<i64> {
        let Wish { round, mover, other, .. } = wish;
        let (seating, ties) = (&self.seatings[round], &self.model.ties);
        self.steps += 6;
        if seating.group_of(mover) == seating.group_of(other) {
            return None;
        }
        exchange.clear();
        exchange.push((mover, other));
        if ties.unit[mover].len() + ties.unit[other].len() > 2 {
            self.add_units(wish, random, exchange)?;
        } else if ties.not_alone && ties.category[mover] != ties.category[other] {
            self.add_company(wish, random, exchange)?;
        }
        let copies = self.copies[round];
        let is_allowed = |&(a, b): &(usize, usize)| self.rotation.can_swap(a, b, copies);
        if copies < self.rotation.order() && !exchange.iter().all(is_allowed) {
            return None;
        }
        self.price_of(round, exchange)
    }

    fn add_units(&self, wish: Wish, random: &mut Random, exchange: &mut Exchange) -> Option<()> {
        let (seating, ties) = (&self.seatings[wish.round], &self.model.ties);
        // Now and then one more pair goes along, which the categories may need.
        let mut extra = ties.categories > 1 && random.random_ratio(1, 4);
        loop {
            let left_behind = |side: fn(&(usize, usize)) -> usize| {
                let group = seating.group_of(side(&exchange[0]));
                let mut units = exchange.iter().flat_map(|swap| &ties.unit[side(swap)]).copied();
                units.find(|&child| seating.group_of(child) == group && !moves(exchange, child))
            };
            let (a, b) = (left_behind(|swap| swap.0), left_behind(|swap| swap.1));
            if a.is_none() && b.is_none() && !std::mem::take(&mut extra) {
                return Some(());
            }
            let a = a.or_else(|| self.draw(wish, wish.mover, exchange, random, |_| true))?;
            let b = b.or_else(|| self.draw(wish, wish.other, exchange, random, |_| true))?;
            exchange.push((a, b));
        }
    }

    fn add_company(&self, wish: Wish, random: &mut Random, exchange: &mut Exchange) -> Option<()> {
        let Wish { mover, other, .. } = wish;
        let (seating, ties) = (&self.seatings[wish.round], &self.model.ties);
        // Where someone is alone anyway, a plain swap may pass that on to another.
        if seating.faults != Default::default() && random.random() {
            return Some(());
        }
        let counts = [(mover, other), (other, mover)].map(|(child, target)| {
            let count = |beside| ties.count_like(seating.mates(beside), child);
            ties.category[child].map(|_| (count(child), count(target)))
        });
        let strands = |side: usize, moved: usize| {
            counts[side].is_some_and(|(here, there)| here == moved + 1 || there + moved == 1)
        };
        while strands(0, exchange.len()) || strands(1, exchange.len()) {
            let mut company = |side, child: usize| {
                // With a third category, those who make way need not be of one.
                let any = ties.categories > 2 && !strands(side, exchange.len());
                let suits = |mate: usize| any || ties.category[mate] == ties.category[child];
                self.draw(wish, child, exchange, random, suits)
            };
            let swap = (company(0, mover)?, company(1, other)?);
            exchange.push(swap);
        }
        Some(())
    }

    /// Someone in the group of `child` who `suits` and is not yet in the exchange.
    fn draw(
        &self,
        wish: Wish,
        child: usize,
        exchange: &Exchange,
        random: &mut Random,
        suits: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let mates = self.seatings[wish.round].mates(child);
        let (before, after) = mates.split_at(random.random_range(0..mates.len()));
        let mut mates = after.iter().chain(before).map(|&mate| usize::from(mate));
        mates.find(|&mate| suits(mate) && Some(mate) != wish.stays && !moves(exchange, mate))
    }
}

fn moves(exchange: &Exchange, child: usize) -> bool {
    exchange.iter().any(|&(a, b)| a == child || b == child)
}

/// The cheapest of the exchanges offered; among equals, one at random.
#[derive(Default)]
pub(super) struct Cheapest {
    /// Its price and round.
    pub(super) found: Option<(i64, usize)>,
    pub(super) exchange: Exchange,
    equals: u32,
    offered: Exchange,
}

impl Cheapest {
    pub(super) fn offer(&mut self, board: &mut Board, wish: Wish, random: &mut Random) {
        let Some(price) = board.propose(wish, random, &mut self.offered) else { return };
        match self.found {
            Some((least, _)) if price > least => return,
            Some((least, _)) if price == least => self.equals += 1,
            _ => self.equals = 1,
        }
        if random.random_ratio(1, self.equals) {
            self.found = Some((price, wish.round));
            std::mem::swap(&mut self.exchange, &mut self.offered);
        }
    }
}
