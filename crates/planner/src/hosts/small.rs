//! What the search must know to give homes that take few guests their turns.

use legegrupper_solver::{SmallHome, SmallHomes};

use super::household_turns;
use super::share::credited_turns;
use crate::numbering::Numbering;

/// A family's turns are planned for its first child, which is enough to give it them.
pub(crate) fn small_homes(numbering: &Numbering<'_>) -> SmallHomes {
    let largest_groups = numbering.largest_groups();
    if largest_groups.is_empty() {
        return SmallHomes::default();
    }
    let class = numbering.class;
    let households = numbering.households();
    let mut turns = vec![0; numbering.ids.len()];
    for (child, &id) in numbering.ids.iter().enumerate() {
        turns[households[child]] += credited_turns(class, numbering.begun, id);
    }
    let earlier_turns = turns.iter().sum();
    for group in numbering.open().iter().flat_map(|round| &round.groups) {
        if group.locked {
            for host in numbering.indices(&group.hosts()) {
                turns[households[host]] += 1;
            }
        }
    }
    let mut homes = Vec::new();
    for (child, largest_group) in largest_groups {
        if households[child] == child {
            homes.push(SmallHome { child, largest_group, turns: turns[child] });
        }
    }
    SmallHomes {
        homes,
        each_member: class.plan.hosts_in_turn(),
        households: household_turns(class).len(),
        earlier_turns,
    }
}
