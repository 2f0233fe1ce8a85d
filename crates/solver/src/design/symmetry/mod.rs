//! Plans that a finite group of permutations of the children maps onto themselves.
//!
//! Only one round of each orbit is searched and pairs are counted by orbit, which shrinks the
//! search by about the order of the symmetry. Which symmetries admit a good plan cannot be told
//! beforehand, so they are drawn at random.

mod action;
mod algebra;
mod layout;
mod symmetric;

use std::sync::Arc;

use self::action::Action;
use self::algebra::{Algebra, MAX_ORDER, divisors};
use self::layout::Layout;
pub(super) use self::symmetric::Symmetric;
use super::board::Window;
use super::random::Random;
use super::walk::Walker;
use crate::Shape;

/// A symmetry that leaves more seats than this to fill gains too little on the plain search.
const MOST_SEATS: usize = 1000;

/// Draws one algebra, and up to `wanted` random plans under it that might fit the window.
pub(super) fn draw(
    shape: Shape,
    rounds: usize,
    window: Window,
    wanted: usize,
    walker: &mut Walker,
) -> Vec<Symmetric> {
    let (children, random) = (shape.children(), &mut walker.random);
    let least = (children * rounds / MOST_SEATS).max(2) as f64;
    let most = (children * rounds / 3).clamp(2, MAX_ORDER) as f64;
    let order = (0..40).find_map(|_| {
        let order = ((least * ((most + 1.0) / least).powf(random.share())) as usize).min(MAX_ORDER);
        split(children, order, random).and(split(rounds, order, random)).map(|_| order)
    });
    walker.spent += 2000;
    let Some(order) = order else { return Vec::new() };
    let algebra = Algebra::draw(order, random);
    walker.spent += 4000 + 4 * (order * order) as u64;
    let mut boards = Vec::new();
    for _ in 0..2 * wanted {
        walker.spent += 500 + (order * children) as u64;
        let lengths = split(children, order, random);
        let Some(action) = lengths.and_then(|lengths| Action::draw(&algebra, &lengths, random))
        else {
            continue;
        };
        walker.spent += 4 * (children * children) as u64;
        let action = Arc::new(action);
        let board = (0..4).find_map(|_| {
            let lengths = split(rounds, order, random);
            let base_round = |length| {
                walker.spent +=
                    (children * (150 + 4 * order / length + 4 * children / shape.groups())) as u64;
                Layout::draw(shape, &algebra, &action, algebra.subgroup(length, random)?, random)
            };
            let base_rounds = lengths?.into_iter().map(base_round).collect::<Option<_>>()?;
            Some(Symmetric::new(shape, rounds, action.clone(), base_rounds))
                .filter(|board| board.might_fit(window))
        });
        boards.extend(board);
        if boards.len() == wanted {
            break;
        }
    }
    boards
}

/// Splits `total` into orbit lengths that divide `order`: long ones, and at most a few others.
fn split(total: usize, order: usize, random: &mut Random) -> Option<Vec<usize>> {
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
