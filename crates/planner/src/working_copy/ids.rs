//! Keeps the two sides from giving one id to two newcomers, or to two visits.
//!
//! Ids come in blocks. The teacher has the even blocks and the parents the odd, and a side moves
//! on to its next block when it takes in an id that has passed its own.

use legegrupper_class::{Class, Plan, Round, VisitId};

const BLOCK: u32 = 1_000_000;
/// Each holder of a copy starts in a part of the block by lot, since several may get one copy.
const PARTS: u32 = 1000;

/// Makes a copy that comes straight from the teacher this device's own. `lot` is any random number.
pub fn claim(class: &mut Class, lot: u32) {
    let Some(copy) = class.working_copy.as_mut().filter(|copy| copy.holder == 0) else { return };
    copy.holder = lot.max(1);
    let start = start_in_block(copy.holder);
    class.next_child.0 = class.next_child.0.saturating_add(start);
    for plan in class.plans_mut() {
        plan.next_visit.0 = plan.next_visit.0.saturating_add(start);
    }
}

pub(super) fn give_to_parent(copy: &mut Class) {
    copy.next_child.0 = block_above(copy.next_child.0, true);
    for plan in copy.plans_mut() {
        plan.next_visit.0 = block_above(plan.next_visit.0, true);
    }
}

/// Gives `merged` the counters of `ours`, moved on where it has higher ids.
pub(super) fn count_on(merged: &mut Class, ours: &Class) {
    let holder = ours.working_copy.as_ref().map(|copy| copy.holder);
    let next = |own: Option<u32>, highest: u32| {
        let moved = || {
            block_above(highest, holder.is_some()).saturating_add(holder.map_or(0, start_in_block))
        };
        own.filter(|&own| own > highest).unwrap_or_else(moved)
    };
    let highest = merged.children.iter().chain(&merged.removed).map(|child| child.id.0).max();
    merged.next_child.0 = next(Some(ours.next_child.0), highest.unwrap_or(0));
    for plan in merged.plans_mut() {
        let own = ours.find_plan(plan.id).map(|own| own.next_visit.0);
        plan.next_visit = VisitId(next(own, highest_visit(plan)));
    }
}

fn highest_visit(plan: &Plan) -> u32 {
    plan.rounds.iter().flat_map(Round::visits).map(|visit| visit.id.0).max().unwrap_or(0)
}

fn start_in_block(holder: u32) -> u32 {
    holder % PARTS * (BLOCK / PARTS)
}

/// The first id of the side's next block.
fn block_above(id: u32, is_for_parent: bool) -> u32 {
    let next = id / BLOCK + 1;
    (next + u32::from((next % 2 == 1) != is_for_parent)).saturating_mul(BLOCK)
}
