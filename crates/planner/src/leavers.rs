//! Takes those who have left out of the plan.

use std::collections::HashSet;

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class};

use crate::hosts::replace_hosts;

/// The visits that are over stay as they were, and so do earlier school years.
pub(crate) fn take_out_leavers(class: &mut Class, today: Option<Date>) {
    let left = class.children.iter().filter(|child| child.left);
    let leavers: HashSet<ChildId> = left.map(|child| child.id).collect();
    let start = class.plan.year_start();
    for group in class.plan.rounds[start..].iter_mut().flat_map(|round| &mut round.groups) {
        let mut coming = group.visits.iter().filter(|visit| !visit.is_over(today));
        if coming.any(|visit| visit.children.iter().any(|child| leavers.contains(child))) {
            let mut members = group.members.clone();
            members.retain(|child| !leavers.contains(child));
            group.locked &= members.len() > 1;
            group.set_members(members, today);
        }
    }
    drop_empty_groups(class);
    replace_hosts(class, &[], today);
}

/// Drops the visits that nobody is left in, and the groups and rounds that then have none.
pub(crate) fn drop_empty_groups(class: &mut Class) {
    for round in &mut class.plan.rounds {
        round.groups.retain_mut(|group| {
            group.visits.retain(|visit| !visit.children.is_empty());
            !group.visits.is_empty()
        });
    }
    while let Some(empty) = class.plan.rounds.iter().position(|round| round.groups.is_empty()) {
        remove_round(class, empty);
    }
}

pub(crate) fn remove_round(class: &mut Class, index: usize) {
    let plan = &mut class.plan;
    let year = plan.earlier_year_ranges().iter().position(|year| year.contains(&index));
    if index < plan.earlier_rounds {
        plan.earlier_rounds -= 1;
    } else if let Some(year) = year {
        plan.earlier_years[year].rounds -= 1;
    } else {
        // The rules follow the rounds that move up.
        let gone = index - plan.year_start();
        for round in plan.rules.iter_mut().filter_map(|rule| rule.rounds_mut()).flatten() {
            if *round > gone {
                *round -= 1;
            }
        }
    }
    plan.rounds.remove(index);
}
