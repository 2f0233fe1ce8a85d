//! Several versions of one class: from older and newer files, and from hand-outs.
//!
//! Versions share the class's id, and none ever replaces another. The one that was changed last
//! has the highest revision, which is also what tells calendars to take its dates.

use std::iter;

use jiff::Timestamp;
use legegrupper_planner::Document;

use crate::class::Class;
use crate::error::Notice;
use crate::state::State;

/// The start of 2026. Calendars count to 2³¹, which the seconds since then reach in 2094.
const FIRST_SECOND: Timestamp = Timestamp::constant(1_767_225_600, 0);

impl State {
    /// Opens what a hand-out holds beside the versions that the app has, unless one covers it.
    pub(crate) fn open_handout(&mut self, handout: Document) {
        if self.class.document.covers(&handout) {
            self.notices.push(Notice::KnownHandout);
        } else if let Some(index) = self.others.iter().position(|it| it.document.covers(&handout)) {
            self.notices.push(Notice::KnownHandout);
            self.resume(index);
        } else {
            let mut classes = iter::once(&self.class).chain(&self.others);
            let is_known = classes.any(|class| class.document.id() == handout.id());
            self.switch_to(Class::new(handout));
            if is_known && self.newer_version().is_none() {
                self.notices.push(Notice::HandoutBeside);
            }
        }
    }

    /// The last changed version of the open class, unless that is the open one.
    pub(crate) fn newer_version(&self) -> Option<&Class> {
        let open = &self.class.document;
        let newest = self.other_versions().max_by_key(|class| class.document.revision())?;
        let is_newer = newest.document.revision() > open.revision();
        (is_newer && !newest.document.has_same_content(open)).then_some(newest)
    }

    /// The least revision of a change that is made now. The clock puts it above the versions
    /// that the app has lost or never seen.
    pub(crate) fn revision_of_change(&self) -> u32 {
        let seconds = self.shell.now().timestamp().duration_since(FIRST_SECOND).as_secs();
        let by_clock = i32::try_from(seconds).unwrap_or(0).max(0).unsigned_abs();
        by_clock.max(self.revision_above_others())
    }

    /// Numbers the open class above its other versions, whose calendars the families may have.
    pub(crate) fn overtake_other_versions(&mut self) {
        let least = self.revision_above_others();
        if self.class.document.revision() < least {
            self.class.document = self.class.document.clone().numbered_from(least);
            self.keep();
        }
    }

    /// Lets the versions that remain count on from one that is deleted.
    pub(crate) fn pass_on_revision(&mut self, deleted: &Document) {
        for other in &mut self.others {
            if other.document.id() == deleted.id() {
                other.document = other.document.clone().numbered_from(revision_after(deleted));
                self.notices.extend(self.store.keep(other).err().map(Notice::NotKept));
            }
        }
    }

    fn revision_above_others(&self) -> u32 {
        self.other_versions().map(|class| revision_after(&class.document)).max().unwrap_or(0)
    }

    fn other_versions(&self) -> impl Iterator<Item = &Class> {
        self.others.iter().filter(|other| other.document.id() == self.class.document.id())
    }
}

pub(crate) fn revision_after(document: &Document) -> u32 {
    document.revision().saturating_add(1)
}
