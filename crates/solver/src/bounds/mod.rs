//! What no plan can beat.

use crate::Shape;
use crate::score::pair_penalty;
use crate::shape::pairs_among;

/// The fewest rounds in which all could meet. `None` if no such plan keeps the limit.
pub(crate) fn rounds(shape: Shape, max_meetings: Option<usize>) -> Option<usize> {
    let (pairs, per_round) = (shape.pairs(), shape.pairs_per_round());
    let most = max_meetings.map_or(usize::MAX, |limit| limit.saturating_mul(pairs) / per_round);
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
    let (pairs, per_round) = (shape.pairs(), shape.pairs_per_round());
    let cells = shape.groups().pow(2);
    let shared: usize = (0..cells).map(|cell| pairs_among((shape.children() + cell) / cells)).sum();
    let meetings = rounds * per_round;
    let new = per_round + rounds.saturating_sub(1) * (per_round - shared);
    if all_meet && new.min(meetings) < pairs
        || max_meetings.is_some_and(|limit| meetings > limit.saturating_mul(pairs))
    {
        return None;
    }
    let (times, more) = (meetings / pairs, meetings % pairs);
    Some((pairs - more) as u64 * pair_penalty(times) + more as u64 * pair_penalty(times + 1))
}
