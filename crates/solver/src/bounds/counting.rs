//! Bounds that follow from counting meetings. A class has P pairs, and p of them meet in a round.

use crate::Shape;
use crate::score::pair_penalty;
use crate::shape::pairs_among;

/// For each child, the fewest and the most others that it meets in a whole plan.
pub(crate) struct Demand(pub(super) Vec<(usize, usize)>);

impl Demand {
    /// With no rules.
    pub(crate) fn plain(shape: Shape, all_meet: bool) -> Self {
        let others = shape.children() - 1;
        Self(vec![(if all_meet { others } else { 0 }, others); shape.children()])
    }

    /// The pairs that must meet.
    pub(super) fn needed(&self) -> usize {
        self.0.iter().map(|&(fewest, _)| fewest).sum::<usize>() / 2
    }
}

/// The most pairs that meet in one round or more. Two rounds cut the class into G² cells, and pairs
/// in one cell meet in both. So each round after the first repeats that many pairs of the first.
pub(super) fn most_met(shape: Shape, rounds: usize) -> usize {
    let shared = pairs_within(shape.children(), shape.groups().pow(2));
    rounds * shape.pairs_per_round() - rounds.saturating_sub(1) * shared
}

/// The least penalty that counting allows `rounds` rounds, over the pairs that may meet. `None` if
/// it allows no plan.
pub(crate) fn penalty(
    shape: Shape,
    rounds: usize,
    demand: &Demand,
    max_meetings: Option<usize>,
) -> Option<u64> {
    let needed = demand.needed();
    let pairs = demand.0.iter().map(|&(_, most)| most).sum::<usize>() / 2;
    if rounds == 0 {
        return (needed == 0).then_some(pairs as u64 * pair_penalty(0));
    }
    let limit = max_meetings.map_or(rounds, |limit| limit.min(rounds));
    if limit == 0 || !can_be_parted(shape, rounds, limit) {
        return None;
    }
    let per_round = shape.pairs_per_round();
    let shared = pairs_within(shape.children(), shape.groups().pow(2));
    let most_met = pairs.min(most_met(shape, rounds));
    let least_met = Some(needed.max(per_round)).filter(|&least| least <= most_met)?;
    let by_sizes = overlap_by_sizes(shape, rounds, demand, rounds * per_round - least_met)?;
    let overlap = by_sizes.max(pairs_among(rounds) as u64 * shared as u64);
    // Three rounds make G³ cells in the same way. A pair that meets c times does so in C(c, 3)
    // triples of rounds, and (c − 1)³ = (c − 1) + 6·C(c, 3).
    let triples = pairs_among(rounds) as u64 * rounds.saturating_sub(2) as u64 / 3;
    let for_triples = 6 * triples * pairs_within(shape.children(), shape.groups().pow(3)) as u64;
    let mut least = None;
    for met in (least_met..=most_met).rev() {
        let for_unmet = (pairs - met) as u64 * pair_penalty(0);
        if least.is_some_and(|least| least <= for_unmet) {
            break;
        }
        let repeats = rounds * per_round - met;
        let for_repeats = cubes(met, repeats, overlap, limit - 1)
            .map(|cubes| cubes.max(repeats as u64 + for_triples));
        least = least.into_iter().chain(for_repeats.map(|points| points + for_unmet)).min();
    }
    least
}

/// The fewest pairs that share a cell when `children` are spread over `cells`. An even spread has
/// the fewest, since moving a child to a cell with at least two fewer loses pairs.
fn pairs_within(children: usize, cells: usize) -> usize {
    let (each, fuller) = (children / cells, children % cells);
    cells * pairs_among(each) + fuller * each
}

/// Where groups have two sizes: the fewest cases of a pair and two rounds that it meets in, with at
/// most `repeats` repeats in all. `None` if the children cannot all have the company that they need.
///
/// Two rounds share more pairs the further the number x of children who are in a small group in
/// both lies from its best value. A child who is in s small groups adds C(s, 2) to the sum of all
/// x, and s is limited from both sides by how many others the child must and may meet.
fn overlap_by_sizes(shape: Shape, rounds: usize, demand: &Demand, repeats: usize) -> Option<u64> {
    let (children, size) = (shape.children(), shape.smallest());
    let large_groups = children % shape.groups();
    if large_groups == 0 || rounds < 2 {
        return Some(0);
    }
    let small_groups = shape.groups() - large_groups;
    let (small, places) = (small_groups * size, rounds * small_groups * size);
    let (mut fewest, mut most) = (Vec::new(), Vec::new());
    for &(needs, may_meet) in &demand.0 {
        fewest.push((rounds * size).saturating_sub(may_meet + repeats));
        most.push((rounds * size).checked_sub(needs)?.min(rounds));
    }
    fewest.sort_unstable();
    most.sort_unstable();
    // The sum is greatest when the places are heaped on as few children as can be.
    let mut spare = places.checked_sub(fewest.iter().sum())?;
    let mut heaped = 0;
    for (&fewest, &most) in fewest.iter().zip(&most).rev() {
        let more = most.checked_sub(fewest)?.min(spare);
        (heaped, spare) = (heaped + pairs_among(fewest + more), spare - more);
    }
    let shared = |both: usize| {
        pairs_within(both, small_groups.pow(2))
            + 2 * pairs_within(small.saturating_sub(both), small_groups * large_groups)
            + pairs_within((children + both).saturating_sub(2 * small), large_groups.pow(2))
    };
    // `shared` is convex, so the x are best as equal, and as near its lowest point, as can be.
    let (twos, best) = (pairs_among(rounds), (0..=small).min_by_key(|&both| shared(both))?);
    let sum = (best * twos).min(heaped).max(pairs_within(places, children));
    let parts = [(twos - sum % twos, sum / twos), (sum % twos, sum / twos + 1)];
    (spare == 0).then(|| parts.iter().map(|&(twos, both)| twos as u64 * shared(both) as u64).sum())
}

/// Whether the rounds might keep every pair within the limit.
///
/// Some ⌈N/Gʲ⌉ children share a group in each of the first j rounds. Every later round puts at
/// least `pairs_within` of their pairs together again, and each has only `limit − j` meetings left.
fn can_be_parted(shape: Shape, rounds: usize, limit: usize) -> bool {
    let together = std::iter::successors(Some(shape.children()), |children| {
        Some(children.div_ceil(shape.groups()))
    });
    (0..=limit).zip(together.take_while(|&children| children > 1)).all(|(first, children)| {
        (rounds - first) * pairs_within(children, shape.groups())
            <= (limit - first) * pairs_among(children)
    })
}

/// The least Σy³ when each of `met` pairs has y repeats, at most `most`, with Σy = `repeats`, and
/// at least `overlap` cases of a pair and two rounds that it meets in. `None` if that cannot be.
fn cubes(met: usize, repeats: usize, overlap: u64, most: usize) -> Option<u64> {
    let [met, repeats, most] = [met, repeats, most].map(|count| count as u64);
    if repeats == 0 || repeats > met * most {
        return (repeats == 0 && overlap == 0).then_some(0);
    }
    // Σy² is least when the repeats are spread evenly, and greatest when they are heaped up. A
    // pair meets in (y + 1)y/2 pairs of rounds, so Σy² + Σy ≥ 2·overlap as well.
    let (each, fuller) = (repeats / met, repeats % met);
    let spread = |power| (met - fuller) * each.pow(power) + fuller * (each + 1).pow(power);
    let squares = spread(2).max((2 * overlap).saturating_sub(repeats));
    if squares > repeats / most * most.pow(2) + (repeats % most).pow(2) {
        return None;
    }
    // y(y − t)(y − t − 1) ≥ 0 for all whole y, t ≥ 0, so Σy³ ≥ (2t + 1)Σy² − t(t + 1)Σy.
    let t = squares / repeats;
    let cubes = spread(3).max((2 * t + 1) * squares - t * (t + 1) * repeats);
    // y³ − y is a product of three neighbours, so Σy³ − Σy is a multiple of 6.
    Some(repeats + (cubes - repeats).next_multiple_of(6))
}
