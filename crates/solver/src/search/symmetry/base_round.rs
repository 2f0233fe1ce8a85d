//! Who sits where in a base round, and the moves that keep the rules on categories.

use super::action::Action;
use super::layout::Layout;
use super::outline::Outline;
use crate::random::SeededRandom;
use crate::search::jobs::SearchJob;

/// The largest group whose categories are looked at.
pub(in crate::search) const LARGEST_GROUP: usize = 16;

pub(super) struct BaseRound {
    pub(super) layout: Layout,
    /// By seat.
    pub(super) seated: Vec<u16>,
    /// By orbit of children.
    seat_of: Vec<u16>,
}

/// Two seats change orbits of children, or one takes another child of its own orbit.
#[derive(Clone, Copy)]
pub(in crate::search) struct Reseat {
    pub(super) seats: [u16; 2],
    pub(super) children: [u16; 2],
}

impl Reseat {
    pub(super) fn parts(self) -> impl Iterator<Item = (usize, u16)> {
        let parts = if self.seats[0] == self.seats[1] { 1 } else { 2 };
        (0..parts).map(move |part| (self.seats[part].into(), self.children[part]))
    }
}

impl BaseRound {
    /// Reseats children at random until the round has no more exceptions than it may.
    pub(super) fn new(
        (layout, seated): (Layout, Vec<u16>),
        outline: &Outline,
        action: &Action,
        job: &mut SearchJob,
    ) -> Option<Self> {
        let seats = seated.len();
        let mut base = Self { layout, seat_of: vec![0; seats], seated };
        (0..seats as u16).for_each(|seat| base.make(base.unchanged(seat)));
        let tables = (0..base.layout.tables.len()).filter(|_| !outline.divisions.is_empty());
        let mut exceptions: i32 =
            tables.map(|table| base.exceptions(table, base.unchanged(0), outline, action)).sum();
        for _ in 0..12 * seats {
            if exceptions <= outline.exceptions as i32 {
                return Some(base);
            }
            job.spent += 25;
            let seat = job.random.below(seats) as u16;
            let Some(change) = base.any_reseat(seat, action, &mut job.random) else { continue };
            let added = base.added_exceptions(change, outline, action);
            if added <= 0 {
                base.make(change);
                exceptions += added;
            }
        }
        None
    }

    fn unchanged(&self, seat: u16) -> Reseat {
        Reseat { seats: [seat; 2], children: [self.seated[usize::from(seat)]; 2] }
    }

    pub(super) fn seat_of(&self, child: u16) -> u16 {
        self.seat_of[usize::from(self.layout.orbit[usize::from(child)])]
    }

    fn kind(&self, child: u16) -> u16 {
        self.layout.kind[usize::from(child)]
    }

    /// Puts `child` in `seat`, and a random child of the orbit that sat there in `child`'s.
    pub(super) fn reseat(
        &self,
        seat: u16,
        child: u16,
        action: &Action,
        random: &mut SeededRandom,
    ) -> Option<Reseat> {
        let leaving = self.seated[usize::from(seat)];
        if child == leaving || self.kind(child) != self.kind(leaving) {
            return None;
        }
        let other_seat = self.seat_of(child);
        let other = match &self.layout.stabiliser[..] {
            [_] => leaving,
            elements => {
                let kind = self.kind(self.seated[usize::from(other_seat)]);
                let image = || action.image(elements[random.below(elements.len())], leaving);
                std::iter::repeat_with(image).find(|&other| self.kind(other) == kind)?
            }
        };
        Some(Reseat { seats: [seat, other_seat], children: [child, other] })
    }

    pub(super) fn any_reseat(
        &self,
        seat: u16,
        action: &Action,
        random: &mut SeededRandom,
    ) -> Option<Reseat> {
        self.reseat(seat, random.below(action.children) as u16, action, random)
    }

    pub(super) fn make(&mut self, change: Reseat) {
        for (seat, child) in change.parts() {
            self.seated[seat] = child;
            self.seat_of[usize::from(self.layout.orbit[usize::from(child)])] = seat as u16;
        }
    }

    pub(super) fn keeps_categories(&self, change: Reseat, outline: &Outline) -> bool {
        change.parts().all(|(seat, child)| outline.are_alike(child, self.seated[seat]))
    }

    pub(super) fn added_exceptions(
        &self,
        change: Reseat,
        outline: &Outline,
        action: &Action,
    ) -> i32 {
        let [one, other] =
            change.seats.map(|seat| usize::from(self.layout.table_of[usize::from(seat)]));
        let added = |table| {
            self.exceptions(table, change, outline, action)
                - self.exceptions(table, self.unchanged(0), outline, action)
        };
        added(one) + if one == other { 0 } else { added(other) }
    }

    /// The exceptions in an orbit of groups after `change`.
    fn exceptions(&self, table: usize, change: Reseat, outline: &Outline, action: &Action) -> i32 {
        let (table, mut members) = (&self.layout.tables[table], [0; LARGEST_GROUP]);
        for (member, &(seat, element)) in members.iter_mut().zip(&table.members) {
            let part = change.seats.iter().position(|&changed| usize::from(changed) == seat);
            *member =
                action.image(element, part.map_or(self.seated[seat], |at| change.children[at]));
        }
        (outline.exceptions_in(&members[..table.members.len()]) * table.turns.len()) as i32
    }
}
