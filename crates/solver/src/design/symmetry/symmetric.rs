//! A plan under an imposed symmetry, as a board for local search.

use std::sync::Arc;

use super::action::Action;
use super::layout::Layout;
use crate::design::board::{Board, Tally, Window};
use crate::design::random::Random;
use crate::{Round, Shape};

pub(in crate::design) struct Symmetric {
    shape: Shape,
    length: usize,
    action: Arc<Action>,
    base_rounds: Vec<BaseRound>,
    tally: Tally,
    /// For each link of the latest move, the two orbits that it changed and their counts before.
    journal: Vec<[(u16, u16); 2]>,
}

struct BaseRound {
    layout: Layout,
    /// By seat.
    seated: Vec<u16>,
    /// By family.
    seat_of: Vec<u16>,
}

impl BaseRound {
    fn seat_of(&self, child: u16) -> u16 {
        self.seat_of[usize::from(self.layout.family[usize::from(child)])]
    }

    fn kind(&self, child: u16) -> u16 {
        self.layout.kind[usize::from(child)]
    }
}

/// Two seats of a base round change families, or one takes another child of its own family.
#[derive(Clone, Copy)]
pub(in crate::design) struct Reseat {
    round: u16,
    seats: [u16; 2],
    children: [u16; 2],
}

impl Reseat {
    fn parts(self) -> impl Iterator<Item = (usize, u16)> {
        let parts = if self.seats[0] == self.seats[1] { 1 } else { 2 };
        (0..parts).map(move |part| (self.seats[part].into(), self.children[part]))
    }
}

impl Symmetric {
    pub(super) fn new(
        shape: Shape,
        rounds: usize,
        action: Arc<Action>,
        base_rounds: Vec<(Layout, Vec<u16>)>,
    ) -> Self {
        let mut tally = Tally::new(rounds, action.fixers.iter().copied());
        let base_round = |(layout, seated): (Layout, Vec<u16>)| {
            let mut seat_of = vec![0; seated.len()];
            for (seat, &child) in (0..).zip(&seated) {
                seat_of[usize::from(layout.family[usize::from(child)])] = seat;
                for link in layout.links[usize::from(seat)].iter().filter(|link| link.seat >= seat)
                {
                    let mate = action.image(link.element.into(), seated[usize::from(link.seat)]);
                    let orbit = usize::from(action.orbits(child)[usize::from(mate)]);
                    tally.add(orbit, link.meetings(action.fixers[orbit]));
                }
            }
            BaseRound { layout, seated, seat_of }
        };
        let base_rounds = base_rounds.into_iter().map(base_round).collect();
        let journal = vec![[(0, 0); 2]; 2 * (shape.children() / shape.groups())];
        Self { shape, length: rounds, action, base_rounds, tally, journal }
    }

    pub(in crate::design) fn length(&self) -> usize {
        self.length
    }

    /// Each link serves one orbit of pairs, so there must be neither too few nor too many, and
    /// even the shortest orbit needs a link that does not give it too many meetings.
    pub(super) fn might_fit(&self, window: Window) -> bool {
        let seats = self.base_rounds.iter().flat_map(|round| (0..).zip(&round.layout.links));
        let mut links =
            seats.flat_map(|(seat, links)| links.iter().filter(move |link| link.seat >= seat));
        let (count, orbits) = (links.clone().count(), self.action.fixers.len() - 1);
        let fixers = self.action.fixers.iter().copied().max().unwrap_or(1);
        count <= window.most * orbits
            && (window.least == 0
                || count >= orbits
                    && links
                        .any(|link| (1..=window.most).contains(&(link.meetings(fixers) as usize))))
    }

    /// Puts `child` in `seat`, and a random child of the family that sat there in `child`'s.
    fn reseat(&self, round: usize, seat: u16, child: u16, random: &mut Random) -> Option<Reseat> {
        let base = &self.base_rounds[round];
        let leaving = base.seated[usize::from(seat)];
        if child == leaving || base.kind(child) != base.kind(leaving) {
            return None;
        }
        let other_seat = base.seat_of(child);
        let other = match &base.layout.keepers[..] {
            [_] => leaving,
            keepers => {
                let kind = base.kind(base.seated[usize::from(other_seat)]);
                std::iter::repeat_with(|| {
                    self.action.image(keepers[random.below(keepers.len())], leaving)
                })
                .find(|&other| base.kind(other) == kind)?
            }
        };
        Some(Reseat { round: round as u16, seats: [seat, other_seat], children: [child, other] })
    }

    fn any_reseat(&self, round: usize, seat: u16, random: &mut Random) -> Option<Reseat> {
        self.reseat(round, seat, random.below(self.shape.children()) as u16, random)
    }

    /// Visits each seat whose child is in a pair of the orbit, with the other child of that pair.
    fn for_each_end(&self, orbit: usize, mut visit: impl FnMut(usize, &BaseRound, u16, u16)) {
        for (round, base) in self.base_rounds.iter().enumerate() {
            for &[a, b] in self.action.pairs(orbit) {
                for (child, mate) in [(a, b), (b, a)] {
                    let seat = base.seat_of(child);
                    if base.seated[usize::from(seat)] == child {
                        visit(round, base, seat, mate);
                    }
                }
            }
        }
    }

    /// Changes the seats and the counts, and returns the price and the links in the journal.
    /// Links of one move often share an orbit, so the price cannot be read off without counting.
    fn apply(&mut self, change: Reseat) -> (i64, usize) {
        let BaseRound { layout, seated, .. } = &mut self.base_rounds[usize::from(change.round)];
        // Plain slices, which the compiler keeps in registers.
        let (seated, journal) = (&mut seated[..], &mut self.journal[..]);
        let (entries, costs) = (&mut self.tally.entries[..], &self.tally.costs[..]);
        let (action, mut price, mut noted) = (&*self.action, 0, 0);
        for (seat, child) in change.parts() {
            let leaving = std::mem::replace(&mut seated[seat], child);
            let (old_orbits, new_orbits) = (action.orbits(leaving), action.orbits(child));
            for (link, note) in layout.links[seat].iter().zip(&mut journal[noted..]) {
                let mate = action.image(link.element.into(), seated[usize::from(link.seat)]);
                let own = usize::from(link.seat) == seat;
                let old_mate = if own { action.image(link.element.into(), leaving) } else { mate };
                let mut count = |orbit: u16, sign: i16| {
                    let entry = &mut entries[usize::from(orbit)];
                    let (before, more) = (entry.times, sign * link.meetings(entry.fixers));
                    price += entry.price(more, costs);
                    entry.times = before.wrapping_add_signed(more);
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

impl Board for Symmetric {
    type Move = Reseat;
    type Seating = Vec<Vec<u16>>;

    fn tally(&mut self) -> &mut Tally {
        &mut self.tally
    }

    fn order(&self) -> usize {
        self.action.order
    }

    fn steps_per_move(&self) -> u64 {
        (8 * self.shape.children() / self.shape.groups()) as u64
    }

    fn any_move(&self, random: &mut Random) -> Option<Reseat> {
        let round = random.below(self.base_rounds.len());
        self.any_reseat(round, random.below(self.base_rounds[round].seated.len()) as u16, random)
    }

    fn joining_moves(&self, orbit: usize, random: &mut Random, moves: &mut Vec<Reseat>) {
        self.for_each_end(orbit, |round, base, seat, mate| {
            moves.extend(base.layout.links[usize::from(seat)].iter().filter_map(|link| {
                if link.seat == seat {
                    // Both ends of such a link move together, so it cannot be aimed.
                    self.any_reseat(round, seat, random)
                } else {
                    self.reseat(
                        round,
                        link.seat,
                        self.action.image(link.inverse.into(), mate),
                        random,
                    )
                }
            }));
        });
    }

    fn parting_moves(&self, orbit: usize, random: &mut Random, moves: &mut Vec<Reseat>) {
        self.for_each_end(orbit, |round, base, seat, mate| {
            let mut mates = base.layout.links[usize::from(seat)].iter().map(|link| {
                self.action.image(link.element.into(), base.seated[usize::from(link.seat)])
            });
            if mates.any(|other| other == mate) {
                moves.extend((0..12).filter_map(|_| self.any_reseat(round, seat, random)));
            }
        });
    }

    fn price(&mut self, change: Reseat) -> i64 {
        let round = usize::from(change.round);
        let before = change.seats.map(|seat| self.base_rounds[round].seated[usize::from(seat)]);
        let (price, noted) = self.apply(change);
        let entries = &mut self.tally.entries[..];
        for &(orbit, times) in self.journal[..noted].as_flattened().iter().rev() {
            entries[usize::from(orbit)].times = times;
        }
        for (seat, child) in change.seats.into_iter().zip(before) {
            self.base_rounds[round].seated[usize::from(seat)] = child;
        }
        price
    }

    fn make(&mut self, change: Reseat) {
        let (_, noted) = self.apply(change);
        for &(orbit, _) in self.journal[..noted].as_flattened() {
            self.tally.review(orbit.into());
        }
        let base = &mut self.base_rounds[usize::from(change.round)];
        for (seat, child) in change.parts() {
            base.seat_of[usize::from(base.layout.family[usize::from(child)])] = seat as u16;
        }
    }

    fn places_of(&self, change: Reseat) -> [usize; 2] {
        change
            .seats
            .map(|seat| usize::from(change.round) * self.shape.children() + usize::from(seat))
    }

    fn places(&self) -> usize {
        self.base_rounds.len() * self.shape.children()
    }

    fn seating(&self) -> Self::Seating {
        self.base_rounds.iter().map(|base| base.seated.clone()).collect()
    }

    fn rounds(&self, seating: &Self::Seating) -> Vec<Round> {
        let orbits = self.base_rounds.iter().zip(seating);
        orbits.flat_map(|(base, seated)| base.layout.rounds(&self.action, seated)).collect()
    }
}
