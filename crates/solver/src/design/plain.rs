//! A plan with no symmetry imposed.

use super::board::{Board, Tally};
use super::random::Random;
use crate::shape::pairs_among;
use crate::{Round, Shape};

/// The seat that a smaller group leaves empty.
const EMPTY: u16 = u16::MAX;

/// Every group has as many seats as the largest, so that a swap with an empty seat moves a child
/// from a larger group to a smaller one.
pub(super) struct Plain {
    shape: Shape,
    width: usize,
    /// By round, group and seat.
    seats: Vec<u16>,
    /// By round and child: the first seat of its group, and its own.
    seat_of: Vec<(u32, u32)>,
    tally: Tally,
}

/// `child` changes places with whoever has `seat`, in the group that starts at `group`.
#[derive(Clone, Copy)]
pub(super) struct Swap {
    round: u16,
    child: u16,
    group: u32,
    seat: u32,
}

fn pair_of(a: u16, b: u16) -> usize {
    let (low, high) = (usize::from(a.min(b)), usize::from(a.max(b)));
    high * (high - 1) / 2 + low
}

fn children_of(pair: usize) -> [u16; 2] {
    let high = (8 * pair + 1).isqrt().div_ceil(2);
    [(pair - pairs_among(high)) as u16, high as u16]
}

impl Plain {
    pub(super) fn new(shape: Shape, rounds: &[Round]) -> Self {
        let width = shape.children().div_ceil(shape.groups());
        let mut tally = Tally::new(rounds.len(), std::iter::repeat_n(1, shape.pairs()));
        let mut seats = Vec::new();
        let mut seat_of = vec![(0, 0); rounds.len() * shape.children()];
        for (round, seat_of) in rounds.iter().zip(seat_of.chunks_mut(shape.children())) {
            for group in round {
                let first = seats.len();
                for &child in group {
                    seats[first..]
                        .iter()
                        .for_each(|&mate| tally.add(pair_of(child as u16, mate), 1));
                    seat_of[child] = (first as u32, seats.len() as u32);
                    seats.push(child as u16);
                }
                seats.resize(first + width, EMPTY);
            }
        }
        Self { shape, width, seats, seat_of, tally }
    }

    fn place(&self, round: u16, child: u16) -> usize {
        usize::from(round) * self.shape.children() + usize::from(child)
    }

    fn group(&self, first: u32) -> &[u16] {
        &self.seats[first as usize..][..self.width]
    }

    fn round_count(&self) -> u16 {
        (self.seat_of.len() / self.shape.children()) as u16
    }

    /// `None` if nothing would change, or a group would become too small.
    fn swap(&self, round: u16, child: u16, group: u32, seat: u32) -> Option<Swap> {
        let (own, _) = self.seat_of[self.place(round, child)];
        let shrinks = self.seats[seat as usize] == EMPTY && self.group(own).contains(&EMPTY);
        (own != group && !shrinks).then_some(Swap { round, child, group, seat })
    }

    fn any_swap(&self, round: u16, child: u16, random: &mut Random) -> Option<Swap> {
        let groups = self.shape.groups();
        let group = (usize::from(round) * groups + random.below(groups)) * self.width;
        self.swap(round, child, group as u32, (group + random.below(self.width)) as u32)
    }

    /// Visits each pair that gains or loses a meeting. No pair comes twice.
    fn for_each_change(&self, swap: Swap, mut visit: impl FnMut(usize, i16)) {
        let (own, _) = self.seat_of[self.place(swap.round, swap.child)];
        let other = self.seats[swap.seat as usize];
        for (group, leaving, more) in [(own, swap.child, -1), (swap.group, other, 1)] {
            for &mate in self.group(group) {
                if mate != leaving && mate != EMPTY {
                    visit(pair_of(swap.child, mate), more);
                    if other != EMPTY {
                        visit(pair_of(other, mate), -more);
                    }
                }
            }
        }
    }

    /// Who would gain a place in a larger group by the swap, and who would lose one.
    pub(super) fn handed_over(&self, swap: Swap) -> Vec<(usize, i64)> {
        let (own, _) = self.seat_of[self.place(swap.round, swap.child)];
        let other = self.seats[swap.seat as usize];
        let size = |group| self.group(group).iter().filter(|&&child| child != EMPTY).count() as i64;
        if other != EMPTY {
            let more = size(swap.group) - size(own);
            return vec![(swap.child.into(), more), (other.into(), -more)];
        }
        let mates = |group, more| {
            let stays = move |&&mate: &&u16| mate != EMPTY && mate != swap.child;
            self.group(group).iter().filter(stays).map(move |&mate| (mate.into(), more))
        };
        mates(own, -1).chain(mates(swap.group, 1)).collect()
    }
}

impl Board for Plain {
    type Move = Swap;
    type Seating = Vec<u16>;

    fn tally(&mut self) -> &mut Tally {
        &mut self.tally
    }

    fn order(&self) -> usize {
        1
    }

    fn steps_per_move(&self) -> u64 {
        4 * self.width as u64 + 4
    }

    fn any_move(&self, random: &mut Random) -> Option<Swap> {
        let round = random.below(self.round_count().into()) as u16;
        self.any_swap(round, random.below(self.shape.children()) as u16, random)
    }

    fn joining_moves(&self, pair: usize, _: &mut Random, moves: &mut Vec<Swap>) {
        let [a, b] = children_of(pair);
        for round in 0..self.round_count() {
            for (guest, host) in [(a, b), (b, a)] {
                let (group, taken) = self.seat_of[self.place(round, host)];
                let seats = (group..group + self.width as u32).filter(|&seat| seat != taken);
                moves.extend(seats.filter_map(|seat| self.swap(round, guest, group, seat)));
            }
        }
    }

    fn parting_moves(&self, pair: usize, random: &mut Random, moves: &mut Vec<Swap>) {
        let pair = children_of(pair);
        for round in 0..self.round_count() {
            let [a, b] = pair.map(|child| self.seat_of[self.place(round, child)].0);
            if a == b {
                let leavers = pair.iter().cycle().take(self.shape.children().min(32));
                moves.extend(leavers.filter_map(|&child| self.any_swap(round, child, random)));
            }
        }
    }

    fn price(&mut self, swap: Swap) -> i64 {
        let (entries, costs, mut price) = (&self.tally.entries[..], &self.tally.costs[..], 0);
        self.for_each_change(swap, |pair, more| price += entries[pair].price(more, costs));
        price
    }

    fn make(&mut self, swap: Swap) {
        let mut tally = std::mem::take(&mut self.tally);
        self.for_each_change(swap, |pair, more| {
            tally.add(pair, more);
            tally.review(pair);
        });
        self.tally = tally;
        let [place, other_place] = self.places_of(swap);
        let own = self.seat_of[place];
        self.seats.swap(own.1 as usize, swap.seat as usize);
        self.seat_of[other_place] = own;
        self.seat_of[place] = (swap.group, swap.seat);
    }

    fn places_of(&self, swap: Swap) -> [usize; 2] {
        let other = Some(self.seats[swap.seat as usize]).filter(|&other| other != EMPTY);
        [swap.child, other.unwrap_or(swap.child)].map(|child| self.place(swap.round, child))
    }

    fn places(&self) -> usize {
        self.seat_of.len()
    }

    fn seating(&self) -> Vec<u16> {
        self.seats.clone()
    }

    fn rounds(&self, seats: &Vec<u16>) -> Vec<Round> {
        let group = |seats: &[u16]| {
            seats.iter().filter(|&&child| child != EMPTY).map(|&child| child.into()).collect()
        };
        let round = |seats: &[u16]| seats.chunks(self.width).map(group).collect();
        seats.chunks(self.width * self.shape.groups()).map(round).collect()
    }
}
