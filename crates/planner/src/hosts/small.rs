//! What the search must know about siblings, and about homes that take few guests.

use legegrupper_class::ChildId;
use legegrupper_solver::{Households, SmallHome};

use super::HomeLimits;
use super::share::credited_turns;
use crate::numbering::Numbering;

pub(crate) fn households(numbering: &Numbering<'_>) -> Households {
    let class = numbering.class;
    let families = class.families.iter().map(|family| numbering.indices(&family.children));
    let mut households = Households {
        siblings: families.filter(|children| children.len() > 1).collect(),
        each_member: class.plan.hosts_in_turn(),
        ..Households::default()
    };
    if !numbering.guest_limits().is_empty() {
        add_small_homes(numbering, &mut households);
    }
    households
}

/// A family's turns are planned for its first child, which is enough to give it them.
fn add_small_homes(numbering: &Numbering<'_>, households: &mut Households) {
    let class = numbering.class;
    let first_child = numbering.households();
    let mut turns = vec![0; numbering.ids.len()];
    for (child, &id) in numbering.ids.iter().enumerate() {
        turns[first_child[child]] += credited_turns(class, numbering.begun, id);
    }
    let limits = HomeLimits::of(class);
    let is_host =
        |&(child, &id): &(usize, &ChildId)| first_child[child] == child && !limits.never_hosts(id);
    households.hosting = numbering.ids.iter().enumerate().filter(is_host).count();
    households.earlier_turns = turns.iter().sum();
    for group in numbering.open().iter().flat_map(|round| &round.groups) {
        if group.locked {
            for host in numbering.indices(&group.hosts()) {
                turns[first_child[host]] += 1;
            }
        }
    }
    for (child, most_guests) in numbering.guest_limits() {
        if first_child[child] == child {
            households.small_homes.push(SmallHome { child, most_guests, turns: turns[child] });
        }
    }
}
