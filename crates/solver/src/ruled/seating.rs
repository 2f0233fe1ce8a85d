//! One round as flat tables, with each group's faults kept at hand.

use std::ops::{Add, Sub};

use super::frame::Frame;
use super::ties::Ties;
use crate::Round;

/// The group of a child who is locked.
const NO_GROUP: u8 = u8::MAX;

/// What is wrong with a group, or with a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Faults {
    /// Children who are with one that they are kept from, or without one that they are kept with.
    ties: i32,
    exceptions: i32,
    hostless: i32,
}

impl Faults {
    /// In a round: the faults that no plan may have.
    pub(super) fn breaches(self, frame: &Frame) -> i32 {
        self.ties + (self.exceptions - frame.most_exceptions as i32).max(0)
    }

    /// In a round: the faults that a plan avoids if it can.
    pub(super) fn lapses(self, frame: &Frame) -> i32 {
        let exceptions = self.exceptions.min(frame.most_exceptions as i32);
        (exceptions - frame.fewest_exceptions as i32).max(0)
            + (self.hostless - frame.fewest_hostless as i32).max(0)
    }
}

impl Add for Faults {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            ties: self.ties + other.ties,
            exceptions: self.exceptions + other.exceptions,
            hostless: self.hostless + other.hostless,
        }
    }
}

impl Sub for Faults {
    type Output = Self;

    fn sub(self, Self { ties, exceptions, hostless }: Self) -> Self {
        self + Self { ties: -ties, exceptions: -exceptions, hostless: -hostless }
    }
}

/// Who sits where. [`Self::swap`] leaves the faults as they were until [`Self::refresh`].
#[derive(Clone)]
pub(super) struct Seating<'a> {
    ties: &'a Ties,
    pub(super) frame: &'a Frame,
    /// The children, group by group.
    pub(super) seats: Vec<u16>,
    seat_of: Vec<u16>,
    group_of: Vec<u8>,
    starts: Vec<u16>,
    group_faults: Vec<Faults>,
    pub(super) faults: Faults,
}

impl<'a> Seating<'a> {
    pub(super) fn new(ties: &'a Ties, frame: &'a Frame, round: &Round) -> Self {
        let mut seating = Self {
            ties,
            frame,
            seats: Vec::new(),
            seat_of: vec![0; ties.unit.len()],
            group_of: vec![NO_GROUP; ties.unit.len()],
            starts: vec![0],
            group_faults: vec![Faults::default(); round.len()],
            faults: Faults::default(),
        };
        for (group, members) in round.iter().enumerate() {
            for &child in members {
                seating.seat_of[child] = seating.seats.len() as u16;
                seating.group_of[child] = group as u8;
                seating.seats.push(child as u16);
            }
            seating.starts.push(seating.seats.len() as u16);
        }
        (0..round.len()).for_each(|group| seating.refresh(group));
        seating
    }

    pub(super) fn groups(&self) -> usize {
        self.group_faults.len()
    }

    pub(super) fn is_free(&self, child: usize) -> bool {
        self.group_of[child] != NO_GROUP
    }

    pub(super) fn group_of(&self, child: usize) -> usize {
        self.group_of[child].into()
    }

    pub(super) fn members(&self, group: usize) -> &[u16] {
        &self.seats[self.starts[group].into()..self.starts[group + 1].into()]
    }

    /// The group that `child` is in.
    pub(super) fn mates(&self, child: usize) -> &[u16] {
        self.members(self.group_of(child))
    }

    /// The groups that `seats`, taken from this seating at some time, stand for.
    pub(super) fn round(&self, seats: &[u16], rename: impl Fn(usize) -> usize) -> Round {
        let groups = self.starts.windows(2).map(|ends| &seats[ends[0].into()..ends[1].into()]);
        groups.map(|group| group.iter().map(|&child| rename(child.into())).collect()).collect()
    }

    pub(super) fn swap(&mut self, a: usize, b: usize) {
        self.seats.swap(self.seat_of[a].into(), self.seat_of[b].into());
        self.seat_of.swap(a, b);
        self.group_of.swap(a, b);
    }

    /// Whether swapping `a` and `b` is sure to leave every group's faults as they are.
    pub(super) fn are_alike(&self, a: usize, b: usize) -> bool {
        self.ties.category[a] == self.ties.category[b]
            && self.frame.can_host[a] == self.frame.can_host[b]
            && self.ties.is_loose(a)
            && self.ties.is_loose(b)
    }

    pub(super) fn has_faults(&self, group: usize) -> bool {
        self.group_faults[group] != Faults::default()
    }

    /// How a group's faults have changed since it was refreshed.
    pub(super) fn change_in(&self, group: usize) -> Faults {
        let members = self.members(group);
        let exceptions = self.ties.exceptions(members) as i32;
        let mut faults = Faults { ties: 0, exceptions, hostless: 1 };
        for child in members.iter().map(|&child| usize::from(child)) {
            faults.hostless &= i32::from(!self.frame.can_host[child]);
            for &other in &self.ties.apart[child] {
                faults.ties += i32::from(self.group_of(other) == group);
            }
            for &other in &self.ties.unit[child] {
                faults.ties += i32::from(self.group_of(other) != group && self.is_free(other));
            }
        }
        faults - self.group_faults[group]
    }

    pub(super) fn refresh(&mut self, group: usize) {
        let change = self.change_in(group);
        self.group_faults[group] = self.group_faults[group] + change;
        self.faults = self.faults + change;
    }
}
