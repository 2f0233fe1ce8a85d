//! Telling versions of one class apart.

use std::iter;

use crate::Document;
use crate::document::Class;
use crate::round::{Round, look_alike};

impl Document {
    /// Grows with every change. Calendars ignore an event whose revision has fallen.
    pub fn revision(&self) -> u32 {
        self.0.revision
    }

    /// The same class, with a revision of at least `least`.
    #[must_use]
    pub fn numbered_from(mut self, least: u32) -> Self {
        self.0.revision = self.0.revision.max(least);
        self
    }

    /// Equal but for the revision, which counts on even when a change is undone.
    pub fn has_same_content(&self, other: &Self) -> bool {
        self.0 == Class { revision: self.0.revision, ..other.0.clone() }
    }

    /// Whether a class that was read from a hand-out has nothing to add to this one.
    pub fn covers(&self, handout: &Self) -> bool {
        if self.id() != handout.id() {
            // A link without an id gets a new one at each reading.
            return self
                .has_same_content(&Self(Class { id: self.0.id.clone(), ..handout.0.clone() }));
        }
        if self.revision() < handout.revision() {
            return false;
        }
        for shown in handout.0.rounds.iter().flat_map(Round::visits) {
            let own = self.0.rounds.iter().flat_map(Round::visits).filter(|it| it.id == shown.id);
            // A hand-out need not say more of a held visit than that it was held.
            if !shown.held && !look_alike(own, iter::once(shown)) {
                return false;
            }
        }
        true
    }
}
