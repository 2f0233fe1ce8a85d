//! The working state of a search: rounds that exchanges change, and their tally.

use super::goal::{Goal, PROHIBITIVE};
use super::model::Model;
use super::rotation::Rotation;
use super::seating::{Faults, Seating};
use super::tally::{Change, Pricing, Tally};
use crate::Round;

/// A lapse that is tolerated costs less than an unmet pair.
const LAPSE_POINTS: i64 = 8;

/// Swaps to make in one round, in order.
pub(super) type Exchange = Vec<(usize, usize)>;

/// A round, and the number of distinct rounds that the rotation makes of it.
pub(super) type Orbit = (Round, usize);

/// A plan being searched. Each seating stands for all its turns under the rotation.
pub(super) struct Board<'a> {
    pub(super) model: &'a Model,
    pub(super) rotation: &'a Rotation,
    pub(super) seatings: Vec<Seating<'a>>,
    pub(super) copies: Vec<usize>,
    pub(super) tally: Tally,
    /// The work done, in steps of about the time that it takes to price one pair.
    pub(super) steps: u64,
    lapse_price: i64,
    /// Each round's seats when [`Self::keep`] was last called, and the rounds changed since.
    kept: Vec<Vec<u16>>,
    changed: Vec<bool>,
    swaps: Exchange,
    touched: Vec<usize>,
    changes: Vec<Change>,
}

impl<'a> Board<'a> {
    pub(super) fn new(
        model: &'a Model,
        rotation: &'a Rotation,
        orbits: &[Orbit],
        goal: Goal,
        pricing: Pricing,
    ) -> Self {
        let seat =
            |(at, (round, _)): (_, &Orbit)| Seating::new(&model.ties, model.frame(at), round);
        let seatings: Vec<Seating> = orbits.iter().enumerate().map(seat).collect();
        let copies: Vec<usize> = orbits.iter().map(|&(_, copies)| copies).collect();
        let mut board = Self {
            model,
            rotation,
            tally: Tally::new(model, rotation, copies.iter().sum(), goal, pricing),
            steps: 10 * model.children.pow(2) as u64,
            lapse_price: match pricing {
                _ if goal.no_lapses => PROHIBITIVE,
                Pricing::Misses => 0,
                Pricing::Points { .. } => LAPSE_POINTS,
            },
            kept: seatings.iter().map(|seating| seating.seats.clone()).collect(),
            changed: vec![false; seatings.len()],
            seatings,
            copies,
            swaps: Vec::new(),
            touched: Vec::new(),
            changes: Vec::new(),
        };
        (0..orbits.len()).for_each(|round| board.count(round, 1));
        board
    }

    /// Adds a round to the tally, or with a `sign` of -1 takes it away.
    fn count(&mut self, round: usize, sign: i32) {
        let gain = sign * self.copies[round] as i32;
        self.changes.clear();
        for group in 0..self.seatings[round].groups() {
            let members = self.seatings[round].members(group);
            for (at, &a) in members.iter().enumerate() {
                let items = members[..at].iter().map(|&b| self.tally.item(a.into(), b.into()));
                self.changes.extend(items.map(|item| (item, gain)));
            }
            self.note_bearers(round, group, gain);
        }
        self.steps += 2 * self.changes.len() as u64 + 20 * self.model.children as u64;
        self.tally.apply(&self.changes);
    }

    fn note_bearers(&mut self, round: usize, group: usize, gain: i32) {
        let seating = &self.seatings[round];
        if seating.frame.most_exceptions > 0 {
            let bearers = self.model.ties.bearers(seating.members(group));
            self.changes.extend(bearers.map(|child| (self.tally.item(child, child), gain)));
        }
    }

    pub(super) fn replace(&mut self, round: usize, groups: &Round) {
        self.count(round, -1);
        let seating = Seating::new(&self.model.ties, self.model.frame(round), groups);
        self.kept[round].clone_from(&seating.seats);
        self.seatings[round] = seating;
        self.count(round, 1);
    }

    fn fault_price(&self, round: usize, faults: Faults) -> i64 {
        let frame = self.seatings[round].frame;
        let breaches = i64::from(faults.breaches(frame)) * 16 * PROHIBITIVE;
        (breaches + i64::from(faults.lapses(frame)) * self.lapse_price) * self.copies[round] as i64
    }

    /// Whether a round has a breach, or a lapse that is not tolerated.
    pub(super) fn is_faulty(&self, round: usize) -> bool {
        self.fault_price(round, self.seatings[round].faults) >= PROHIBITIVE
    }

    /// What the exchanges' prices add up to, counted afresh.
    pub(super) fn total(&self) -> i64 {
        let faults = self.seatings.iter().enumerate().map(|(at, s)| self.fault_price(at, s.faults));
        self.tally.total() + faults.sum::<i64>()
    }

    /// What an exchange would add to the total. None if it would add a prohibited fault.
    pub(super) fn price_of(&mut self, round: usize, exchange: &Exchange) -> Option<i64> {
        let seating = &self.seatings[round];
        if let [(a, b)] = exchange[..]
            && self.rotation.order() == 1
            && seating.frame.most_exceptions == 0
            && seating.are_alike(a, b)
        {
            let (one, other) = (seating.mates(a), seating.mates(b));
            self.steps += 2 * (one.len() + other.len()) as u64;
            let tally = &self.tally;
            return Some(
                tally.price_of_replacing(one, a, b) + tally.price_of_replacing(other, b, a),
            );
        }
        self.carry_out(round, exchange);
        let seating = &self.seatings[round];
        let after =
            self.touched.iter().fold(seating.faults, |sum, &at| sum + seating.change_in(at));
        let faults = self.fault_price(round, after) - self.fault_price(round, seating.faults);
        self.swaps.iter().rev().for_each(|&(a, b)| self.seatings[round].swap(a, b));
        (faults < PROHIBITIVE / 2).then(|| faults + self.tally.price_of(&self.changes))
    }

    pub(super) fn make(&mut self, round: usize, exchange: &Exchange) {
        self.carry_out(round, exchange);
        self.touched.iter().for_each(|&group| self.seatings[round].refresh(group));
        self.tally.apply(&self.changes);
        self.changed[round] = true;
    }

    /// Reseats the children, and lists the swaps, the groups whose faults may change, and the
    /// changes to the tally. A round that some turns leave as it is gets each swap in each such
    /// turn, and so stays that way.
    fn carry_out(&mut self, round: usize, exchange: &Exchange) {
        let (seating, copies) = (&self.seatings[round], self.copies[round]);
        self.swaps.clear();
        self.touched.clear();
        self.changes.clear();
        let may_fault = seating.frame.most_exceptions > 0
            || exchange.iter().any(|&(a, b)| !seating.are_alike(a, b));
        for &(a, b) in exchange {
            let mut turns = 0;
            while turns < self.rotation.order() {
                self.swaps.push((self.rotation.turn(a, turns), self.rotation.turn(b, turns)));
                turns += copies;
            }
        }
        if may_fault {
            for group in self.swaps.iter().flat_map(|&(a, b)| [a, b]).map(|c| seating.group_of(c)) {
                if !self.touched.contains(&group) {
                    self.touched.push(group);
                }
            }
        }
        let gain = copies as i32;
        (0..self.touched.len()).for_each(|at| self.note_bearers(round, self.touched[at], -gain));
        let seating = &mut self.seatings[round];
        for &(a, b) in &self.swaps {
            if seating.group_of(a) != seating.group_of(b) {
                for (leaver, joiner) in [(a, b), (b, a)] {
                    for other in seating.mates(leaver).iter().map(|&other| usize::from(other)) {
                        if other != leaver {
                            self.changes.push((self.tally.item(leaver, other), -gain));
                            self.changes.push((self.tally.item(joiner, other), gain));
                        }
                    }
                }
            }
            seating.swap(a, b);
        }
        (0..self.touched.len()).for_each(|at| self.note_bearers(round, self.touched[at], gain));
        let changes = self.changes.len() as u64;
        self.steps += 10 + changes * if may_fault { 4 + changes / 32 } else { 2 };
    }

    /// Remembers the plan as it stands.
    pub(super) fn keep(&mut self) {
        for (round, changed) in self.changed.iter_mut().enumerate() {
            if std::mem::take(changed) {
                self.kept[round].copy_from_slice(&self.seatings[round].seats);
            }
        }
    }

    /// The plan that was last kept.
    pub(super) fn kept(&self) -> Vec<Orbit> {
        let rounds = self.seatings.iter().zip(&self.kept);
        let rounds = rounds.map(|(seating, seats)| seating.round(seats, |child| child));
        rounds.zip(self.copies.iter().copied()).collect()
    }
}
