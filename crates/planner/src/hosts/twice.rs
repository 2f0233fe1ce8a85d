//! Parts two turns in one month that a change has given a family in different plans.

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Place, Plan, Visit};

use super::HomeLimits;
use super::turns::{Turns, household_turns};

/// A host whose visit was not its own in `before` trades with another of the group, if neither
/// then hosts in another plan that month. Failing that, a visit that was added for it is dropped,
/// if that leaves it no more than one turn behind. The caller spares the visits that are under way.
pub(crate) fn part_double_turns(class: &mut Class, before: &Plan, today: Option<Date>) {
    let limits = HomeLimits::of(class);
    let turns = Turns::of(class, &limits);
    let most_turns = household_turns(class).into_iter().max().unwrap_or(0);
    let mut can_spare: Vec<ChildId> =
        class.present().map(|child| limits.family(child.id)).collect();
    can_spare.retain(|&family| turns.count(family) >= most_turns.max(2));
    let is_new = |visit: &Visit| {
        !before.find_visit(visit.id).is_ok_and(|(.., was)| was.place == visit.place)
    };
    for index in class.plan.unfinished_rounds(today) {
        let suits = |place: &Place, visit: &Visit| {
            let may_host = |host| {
                visit.children.contains(&host) && !turns.is_too_new(host, (index, visit.number))
            };
            visit.is_coming(today)
                && place.host().is_some_and(may_host)
                && limits.hindrance_at(place, index, visit).is_none()
                && !limits.hosts_in_other_plan(place, visit.span)
        };
        for group in class.plan.rounds[index].groups.iter_mut().filter(|group| !group.locked) {
            for own in (0..group.visits.len()).rev() {
                let visit = &group.visits[own];
                if !limits.hosts_in_other_plan(&visit.place, visit.span)
                    || !is_new(visit)
                    || !visit.is_coming(today)
                {
                    continue;
                }
                let is_trade =
                    |other: &Visit| suits(&visit.place, other) && suits(&other.place, visit);
                if let Some(other) = group.visits.iter().rposition(is_trade) {
                    let place = group.visits[own].place.clone();
                    group.visits[own].place =
                        std::mem::replace(&mut group.visits[other].place, place);
                } else if let Some(family) = visit.place.host().map(|host| limits.family(host))
                    && can_spare.contains(&family)
                    && before.find_visit(visit.id).is_err()
                    && group.meetings().count() > 1
                {
                    can_spare.retain(|&other| other != family);
                    group.visits.remove(own);
                }
            }
        }
    }
}
