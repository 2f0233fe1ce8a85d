//! What the solver chooses cover from.

use legegrupper_solver::Cover;

use crate::numbering::Numbering;

/// `None` if the class does not ask for cover. The children's names are the lots, so that every
/// search for the class draws the same.
pub(crate) fn cover(numbering: &Numbering<'_>) -> Option<Cover> {
    let (class, rounds) = (numbering.class, &numbering.class.plan.rounds);
    if !class.plan.settings.cover {
        return None;
    }
    let came_late =
        |&child: &usize| rounds.iter().any(|round| round.group_of(numbering.ids[child]).is_none());
    let children = class.present().filter(|child| numbering.index(child.id).is_some());
    Some(Cover {
        lots: children.map(|child| hash(&child.name)).collect(),
        planned: numbering.rounds(rounds),
        latecomers: (0..numbering.ids.len()).filter(came_late).collect(),
    })
}

/// FNV-1a, which unlike the standard library's hash is the same everywhere.
fn hash(name: &str) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for byte in name.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    hash
}
