//! Enumerates every round of a tiny class.

use crate::{Round, Shape};

/// The distinct forms of a round: N! / (∏ size! · ∏ (groups of that size)!). `None` past `u64`.
pub(crate) fn count_rounds(shape: Shape) -> Option<u64> {
    let (size, larger) = (shape.children() / shape.groups(), shape.children() % shape.groups());
    // Choose who is in a larger group, then the companions of the lowest child left, in turn.
    let mut forms = choose(shape.children(), larger * (size + 1))?;
    for (size, groups) in [(size + 1, larger), (size, shape.groups() - larger)] {
        for left in 1..=groups {
            forms = forms.checked_mul(choose(left * size - 1, size - 1)?)?;
        }
    }
    Some(forms)
}

fn choose(from: usize, take: usize) -> Option<u64> {
    (0..take.min(from - take)).try_fold(1_u64, |ways, taken| {
        u64::try_from(u128::from(ways) * (from - taken) as u128 / (taken as u128 + 1)).ok()
    })
}

/// Visits each distinct form of a round once. Groups are sorted, and ordered by their first child.
pub(crate) fn for_each_round(shape: Shape, mut visit: impl FnMut(&Round)) {
    place(shape, 0, &mut Vec::new(), &mut visit);
}

fn place(shape: Shape, child: usize, round: &mut Round, visit: &mut impl FnMut(&Round)) {
    if child == shape.children() {
        return visit(round);
    }
    // With no group above its size and none too many, the children fill the groups exactly.
    let (size, larger) = (shape.children() / shape.groups(), shape.children() % shape.groups());
    let may_grow = round.iter().filter(|group| group.len() > size).count() < larger;
    for group in 0..round.len() {
        if round[group].len() < size + usize::from(may_grow) {
            round[group].push(child);
            place(shape, child + 1, round, visit);
            round[group].pop();
        }
    }
    if round.len() < shape.groups() {
        round.push(vec![child]);
        place(shape, child + 1, round, visit);
        round.pop();
    }
}
