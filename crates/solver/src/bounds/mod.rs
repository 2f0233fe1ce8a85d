//! What no plan can beat: by counting, and for tiny classes by trying every plan.

pub(crate) mod counting;
#[cfg(test)]
mod tests;

use crate::{Shape, exhaustive};

/// The fewest rounds in which all could meet. `None` if no such plan keeps the limit.
pub(crate) fn rounds(shape: Shape, max_meetings: Option<usize>) -> Option<usize> {
    let (pairs, per_round) = (shape.pairs(), shape.pairs_per_round());
    // Each round of a shortest plan brings a new pair, so it has no more rounds than pairs.
    let most =
        max_meetings.map_or(pairs, |limit| pairs.min(limit.saturating_mul(pairs) / per_round));
    (pairs.div_ceil(per_round)..=most)
        .find(|&rounds| penalty(shape, rounds, true, max_meetings).is_some())
}

/// The least penalty that `rounds` rounds could have. `None` if there is no such plan.
pub(crate) fn penalty(
    shape: Shape,
    rounds: usize,
    all_meet: bool,
    max_meetings: Option<usize>,
) -> Option<u64> {
    let counted = counting::penalty(shape, rounds, all_meet, max_meetings)?;
    if exhaustive::is_tiny(shape, rounds) {
        exhaustive::best(shape, rounds, all_meet, max_meetings, counted).map(|(penalty, _)| penalty)
    } else {
        Some(counted)
    }
}
