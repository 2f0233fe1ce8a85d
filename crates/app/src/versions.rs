//! Several versions of one class: from older and newer files, and from hand-outs.
//!
//! Versions share the class's id, and none ever replaces another. The one that was changed last
//! has the highest revision, which is also what tells calendars to take its dates.

use jiff::Timestamp;
use legegrupper_class::Class;

use crate::kept::KeptClass;
use crate::notice::Notice;
use crate::state::AppState;

/// The start of 2026. Calendars count to 2³¹, which the seconds since then reach in 2094.
const FIRST_SECOND: Timestamp = Timestamp::constant(1_767_225_600, 0);

impl AppState {
    /// Opens what a hand-out holds beside the versions that the app has, unless one covers it.
    pub(crate) fn open_handout(&mut self, handout: Class) {
        if !self.class().covers(&handout) {
            let Some(index) = self.others.iter().position(|it| it.class.covers(&handout)) else {
                return self.open_handout_beside(handout);
            };
            self.resume(index);
        }
        self.notices.push(Notice::KnownHandout);
        // The class may have followed a file that lacks the plan.
        self.open_plan(handout.plan.id).ok();
    }

    fn open_handout_beside(&mut self, handout: Class) {
        let is_known = self.kept_classes().any(|kept| kept.class.id == handout.id);
        self.switch_to(KeptClass::new(handout));
        if is_known && self.newer_version().is_none() {
            self.notices.push(Notice::HandoutBeside);
        }
    }

    /// The last changed version of the open class, unless that is the open one.
    pub(crate) fn newer_version(&self) -> Option<&KeptClass> {
        let open = self.class();
        let newest = self.other_versions().max_by_key(|kept| kept.class.revision)?;
        let is_newer = newest.class.revision > open.revision;
        (is_newer && !newest.class.has_same_content(open)).then_some(newest)
    }

    /// The least revision of a change that is made now. The clock puts it above the versions
    /// that the app has lost or never seen.
    pub(crate) fn revision_of_change(&self) -> u32 {
        self.revision_by_clock().max(self.revision_above_others()).max(revision_after(self.class()))
    }

    pub(crate) fn revision_by_clock(&self) -> u32 {
        let seconds = self.shell.now().timestamp().duration_since(FIRST_SECOND).as_secs();
        i32::try_from(seconds).unwrap_or(0).max(0).unsigned_abs()
    }

    /// Numbers the open class above its other versions, whose calendars the families may have.
    pub(crate) fn overtake_other_versions(&mut self) {
        let least = self.revision_above_others();
        if self.class().revision < least {
            self.current.number_from(least);
            self.keep();
        }
    }

    /// Lets the versions that remain count on from one that is deleted.
    pub(crate) fn pass_on_revision(&mut self, deleted: &Class) {
        for other in &mut self.others {
            if other.class.id == deleted.id {
                other.number_from(revision_after(deleted));
                if let Err(error) = self.store.keep(other) {
                    self.notices.push(Notice::NotKept(error));
                }
            }
        }
    }

    fn revision_above_others(&self) -> u32 {
        self.other_versions().map(|kept| revision_after(&kept.class)).max().unwrap_or(0)
    }

    fn other_versions(&self) -> impl Iterator<Item = &KeptClass> {
        self.others.iter().filter(|other| other.class.id == self.class().id)
    }
}

pub(crate) fn revision_after(class: &Class) -> u32 {
    class.revision.saturating_add(1)
}
