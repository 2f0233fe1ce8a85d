//! Plans that a finite group of permutations of the children maps onto themselves.
//!
//! Only one round of each orbit is searched and pairs are counted by orbit, which shrinks the
//! search by about the order of the symmetry. Which symmetries admit a good plan cannot be told
//! beforehand, so they are drawn at random.

mod action;
mod base_round;
mod layout;
mod outline;
mod permutation_group;
mod symmetric;

use std::sync::Arc;

use self::action::Action;
use self::base_round::BaseRound;
pub(super) use self::base_round::LARGEST_GROUP;
use self::layout::Layout;
pub(super) use self::outline::Outline;
use self::permutation_group::{MAX_ORDER, PermutationGroup, divisors};
use self::symmetric::Symmetric;
use super::goal::Goal;
use super::jobs::SearchJob;
use crate::random::SeededRandom;

/// A symmetry that leaves more seats than this to fill gains too little on the plain search.
const MOST_SEATS: usize = 1000;
/// The boards that share the work of drawing a permutation group.
const BOARDS_PER_DRAW: usize = 3;

/// Draws one permutation group, and a few random plans under it that might reach the goal.
pub(super) fn draw<'a>(
    outline: &'a Outline,
    rounds: usize,
    goal: Goal,
    job: &mut SearchJob,
) -> Vec<Symmetric<'a>> {
    let (shape, children) = (outline.shape, outline.shape.children());
    let turned = outline.turned_parts.as_ref().filter(|_| job.random.percent(50));
    let (parts, turns) = turned.map_or((&outline.parts[..], 1), |parts| (parts, 2));
    let most = (children * rounds / 3).clamp(2, MAX_ORDER);
    let least = (children * rounds / MOST_SEATS).clamp(2, most);
    let order = (0..40).find_map(|_| {
        let random = &mut job.random;
        let order = random.by_magnitude(least, most).min(MAX_ORDER);
        let fits = order.is_multiple_of(turns)
            && parts.iter().all(|part| split(part.children.len(), order / turns, random).is_some());
        (fits && split(rounds, order, random).is_some()).then_some(order)
    });
    job.spent += 2000;
    let Some(order) = order else { return Vec::new() };
    let symmetry = PermutationGroup::draw(order, &mut job.random);
    job.spent += 4000 + 4 * (order * order) as u64;
    let mut boards = Vec::new();
    for _ in 0..2 * BOARDS_PER_DRAW {
        job.spent += 500 + (order * children) as u64;
        let turning = turned.and_then(|_| symmetry.subgroup(symmetry.whole(), 2, &mut job.random));
        let is_ready = turning.is_some() == turned.is_some();
        let action = is_ready.then(|| Action::draw(&symmetry, parts, turning, &mut job.random));
        let Some(action) = action.flatten().map(Arc::new) else { continue };
        job.spent += 4 * (children * children) as u64;
        let board = (0..4).find_map(|_| {
            let lengths = split(rounds, order, &mut job.random)?;
            let base_round = |length| {
                job.spent += (children * (150 + 4 * order / length + 4 * shape.smallest())) as u64;
                let stabiliser = symmetry.subgroup(symmetry.whole(), length, &mut job.random)?;
                let (larger, random) = (goal.larger.is_some(), &mut job.random);
                let layout = Layout::draw(shape, &symmetry, &action, stabiliser, larger, random)?;
                BaseRound::new(layout, outline, &action, job)
            };
            let base_rounds = lengths.into_iter().rev().map(base_round).collect::<Option<_>>()?;
            Some(Symmetric::new(outline, rounds, goal, action.clone(), base_rounds))
                .filter(|board| board.might_reach(goal))
        });
        boards.extend(board);
        if boards.len() == BOARDS_PER_DRAW {
            break;
        }
    }
    boards
}

/// Splits `total` into orbit lengths that divide `order`: long ones, and at most a few others.
fn split(total: usize, order: usize, random: &mut SeededRandom) -> Option<Vec<usize>> {
    const MOST_SHORTER: usize = 3;
    let mut lengths = divisors(order);
    lengths.retain(|&length| length <= total);
    let long = *random.pick_early(&lengths, 80)?;
    let mut parts = vec![long; (total / long - usize::from(random.percent(15))).max(1)];
    let mut left = total - long * parts.len();
    for _ in 0..MOST_SHORTER {
        lengths.retain(|&length| length <= left);
        if let Some(&length) = random.pick_early(&lengths, 70) {
            parts.push(length);
            left -= length;
        }
    }
    (left == 0 && (long > 1 || total <= MOST_SHORTER)).then_some(parts)
}
