//! Mates come a group at a time, so a child cannot always get just those that it needs.
//!
//! Count a child's mates in lots of k. If it needs d, it needs ⌈d/k⌉ lots, and a group that gives it
//! a mates gives it at most ⌈a/k⌉. The children's lots add up to no more than the rounds can give.

use super::capacity::{Capacity, Focus};
use crate::model::Model;

/// A larger class loses too little to rounding for the work to pay.
const MOST_CHILDREN: usize = 60;

/// What a mate of the child's own side and one of the other side count for, and the size of a lot.
#[derive(Clone, Copy)]
struct Lot([usize; 2], usize);

const LOTS: [Lot; 9] = [
    Lot([0, 0], 1),
    Lot([1, 0], 1),
    Lot([0, 1], 1),
    Lot([1, 0], 2),
    Lot([0, 1], 2),
    Lot([1, 0], 3),
    Lot([0, 1], 3),
    Lot([1, 2], 2),
    Lot([2, 1], 2),
];

impl Lot {
    fn count(self, own: usize, others: usize) -> usize {
        let Self([for_own, for_others], size) = self;
        (for_own * own + for_others * others).div_ceil(size)
    }
}

/// The lots that the class needs and that a round can give, for each way to count those of the
/// children in focus and those of the rest.
pub(super) fn needs(model: &Model, focus: &Focus) -> Vec<(usize, Capacity)> {
    let children = 0..model.children;
    let members = children.clone().filter(|&child| focus.holds(child)).count();
    if model.children > MOST_CHILDREN
        || !model.problem.locked.is_empty()
        || !(1..=model.children / 2).contains(&members)
    {
        return Vec::new();
    }
    // For each side and way to count, the lots that its children need.
    let mut needed = [[0; LOTS.len()]; 2];
    for child in children.clone() {
        let unmet = children.clone().filter(|&other| model.is_needed(child, other));
        let own = unmet.clone().filter(|&other| focus.holds(other) == focus.holds(child)).count();
        let others = unmet.count() - own;
        for (sum, lot) in needed[usize::from(focus.holds(child))].iter_mut().zip(LOTS) {
            *sum += lot.count(own, others);
        }
    }
    let mut needs = Vec::new();
    for (in_focus, need_in_focus) in LOTS.into_iter().zip(needed[1]) {
        for (rest, need_of_rest) in LOTS.into_iter().zip(needed[0]) {
            // Lots of one are pairs, which have bounds of their own.
            if in_focus.1 == 1 && rest.1 == 1 {
                continue;
            }
            let given = |own: usize, others: usize| {
                own * in_focus.count(own.saturating_sub(1), others)
                    + others * rest.count(others.saturating_sub(1), own)
            };
            let capacity = focus.of_groups(|own, others| given(own, others) as i64);
            needs.push((need_in_focus + need_of_rest, capacity));
        }
    }
    needs
}
