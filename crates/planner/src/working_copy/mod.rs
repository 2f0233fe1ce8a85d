//! A teacher's class and a contact parent's copy of it, which each changes and the other takes in.
//!
//! `facts` lists all that a copy can change. Whoever takes a file in starts from the teacher's
//! side, and `overlay` lays on it the facts that the parent has changed since the two last agreed.
//! `docs/working-together.md` has the method.

mod facts;
mod ids;
mod merge;
mod overlay;

use legegrupper_class::{ChildId, Class, Settings, WorkingCopy};

pub use self::facts::{Fact, HomeFact, PlanFact};
pub use self::ids::claim;
pub use self::merge::{Answers, CopyError, Side, TakenIn, take_in};
use crate::handover::{forget_categories, forget_notes, forget_secrets, keep_short_names};

/// What one side sends the other: a copy for a contact parent, or the parent's copy as it is.
pub fn working_copy(class: &Class) -> Class {
    let mut copy = class.clone();
    if class.is_working_copy() {
        return copy;
    }
    forget_secrets(&mut copy);
    forget_notes(&mut copy);
    forget_categories(&mut copy);
    keep_short_names(&mut copy, class);
    for plan in copy.plans_mut() {
        let Settings { grouping, rounds, hosting, .. } = plan.settings;
        plan.settings = Settings { grouping, rounds, hosting, ..Settings::default() };
        plan.outdated = None;
        for round in &mut plan.rounds {
            round.by_hand = false;
            round.before_leaving = None;
            for group in &mut round.groups {
                group.locked = false;
                group.set_aside.clear();
            }
        }
    }
    ids::give_to_parent(&mut copy);
    copy.returned.clone_from(&class.returned);
    let facts = facts::fingerprints(&copy);
    copy.working_copy = Some(WorkingCopy { holder: 0, issued: class.revision, facts });
    copy
}

/// The children of a working copy whom the teacher has yet to see in their groups of the open plan.
pub fn waiting_children(class: &Class) -> Vec<ChildId> {
    let Some(copy) = &class.working_copy else { return Vec::new() };
    let mut waiting = Vec::new();
    for (fact, value) in facts::of(class) {
        if let Fact::Plan(plan, PlanFact::Seat(_, child)) = fact
            && plan == class.plan.id
            && class.is_present(child)
            && copy.facts.get(&fact.to_string()) != Some(&facts::fingerprint(&value))
        {
            waiting.push(child);
        }
    }
    waiting.sort();
    waiting.dedup();
    waiting
}
