//! One round as flat tables, with each group's violations kept at hand.

use std::ops::{Add, Range, Sub};

use crate::model::RoundSetup;
use crate::{Shape, Split};

/// The group of a child who is locked.
pub(super) const NO_GROUP: u16 = u16::MAX;

/// What is wrong with a group, a round or a plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::search) struct Violations {
    pub(in crate::search) breaches: i32,
    pub(in crate::search) exceptions: i32,
    pub(in crate::search) hostless: i32,
}

impl Violations {
    pub(in crate::search) fn of(setup: &RoundSetup, members: &[u16]) -> Self {
        Self {
            breaches: setup.constraints.breaches(members) as i32,
            exceptions: setup.constraints.exceptions(members) as i32,
            hostless: (!members.iter().any(|&child| setup.can_host[usize::from(child)])).into(),
        }
    }

    /// What goes beyond `allowed`, as one number in which the graver violations weigh more.
    pub(super) fn excess(self, allowed: Self) -> i64 {
        let beyond = |own: i32, allowed: i32| i64::from((own - allowed).max(0));
        64 * i64::from(self.breaches)
            + 8 * beyond(self.exceptions, allowed.exceptions)
            + beyond(self.hostless, allowed.hostless)
    }
}

impl Add for Violations {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            breaches: self.breaches + other.breaches,
            exceptions: self.exceptions + other.exceptions,
            hostless: self.hostless + other.hostless,
        }
    }
}

impl Sub for Violations {
    type Output = Self;

    fn sub(self, Self { breaches, exceptions, hostless }: Self) -> Self {
        self + Self { breaches: -breaches, exceptions: -exceptions, hostless: -hostless }
    }
}

/// Every group has as many seats as the largest, so that a swap with an empty seat moves a child
/// from a larger group to a smaller one. An empty seat holds the number after the last child's.
pub(super) struct RoundSeating<'a> {
    pub(super) setup: &'a RoundSetup,
    pub(super) width: usize,
    /// By group and seat.
    pub(super) seats: Vec<u16>,
    /// By child.
    pub(super) group_of: Vec<u16>,
    pub(super) seat_of: Vec<u16>,
    /// By group.
    pub(super) is_full: Vec<bool>,
    pub(super) violations: Vec<Violations>,
}

impl<'a> RoundSeating<'a> {
    pub(super) fn new(setup: &'a RoundSetup, round: &Split) -> Self {
        let (empty, width) = (setup.can_host.len(), setup.shape.map_or(1, Shape::largest));
        let mut seating = Self {
            setup,
            width,
            seats: vec![empty as u16; round.len() * width],
            group_of: vec![NO_GROUP; empty + 1],
            seat_of: vec![0; empty + 1],
            is_full: round.iter().map(|group| group.len() == width).collect(),
            violations: Vec::new(),
        };
        for (group, members) in round.iter().enumerate() {
            let seats = seating.seats_of(group);
            seats.clone().zip(members).for_each(|(seat, &child)| seating.put(seat, child as u16));
            seating.violations.push(Violations::of(setup, &seating.seats[seats][..members.len()]));
        }
        seating
    }

    pub(super) fn put(&mut self, seat: usize, child: u16) {
        self.seats[seat] = child;
        self.seat_of[usize::from(child)] = seat as u16;
        self.group_of[usize::from(child)] = (seat as u16) / self.width as u16;
    }

    pub(super) fn seats_of(&self, group: usize) -> Range<usize> {
        group * self.width..(group + 1) * self.width
    }

    /// With its empty seat, if it has one.
    pub(super) fn group(&self, group: usize) -> &[u16] {
        &self.seats[self.seats_of(group)]
    }

    pub(super) fn total(&self) -> Violations {
        self.violations.iter().fold(Violations::default(), |sum, &violations| sum + violations)
    }

    /// Whether the round has more violations of some kind than it must, where `plan` has too many.
    pub(super) fn is_to_blame(&self, plan: Violations, allowed: Violations) -> bool {
        let own = self.total();
        own.breaches > 0
            || plan.exceptions > allowed.exceptions && own.exceptions > self.setup.exceptions as i32
            || plan.hostless > allowed.hostless && own.hostless > self.setup.hostless as i32
    }
}
