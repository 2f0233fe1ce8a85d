//! A school year in months, and what the tests of it share.

use jiff::civil::{Date, date};
use legegrupper_class::{ChildId, Country, Dates, Hosting, When};
use legegrupper_planner::Change;
use legegrupper_present::{ClassView, VisitView};

use crate::{ClassOnDay, changed, class_of, planned};

pub(crate) const AUGUST: Date = date(2026, 8, 15);
pub(crate) const NOVEMBER: Date = date(2026, 11, 10);

pub(crate) fn months() -> Dates {
    Dates {
        until: Some(date(2027, 6, 30)),
        when: When::Month,
        country: Some(Country::Denmark),
        ..Dates::new(date(2026, 9, 1))
    }
}

/// A class in fours that is to be planned from September to June, seen from August.
pub(crate) fn in_august(children: usize, hosting: Hosting) -> ClassOnDay {
    let changes = [Change::SetDates { dates: months() }, Change::SetHosting { hosting }];
    changed(&on(&class_of(children, 0, 4), AUGUST), changes)
}

/// Its plan, seen from November.
pub(crate) fn in_november(children: usize, hosting: Hosting) -> ClassOnDay {
    on(&planned(&in_august(children, hosting)), NOVEMBER)
}

pub(crate) fn on(class: &ClassOnDay, today: Date) -> ClassOnDay {
    ClassOnDay { today: Some(today), ..class.clone() }
}

pub(crate) fn visits(class: &ClassOnDay) -> Vec<VisitView> {
    visits_in(&class.view()).cloned().collect()
}

pub(crate) fn visits_in(view: &ClassView) -> impl Iterator<Item = &VisitView> + Clone {
    view.rounds.iter().flat_map(|round| &round.groups).flat_map(|group| &group.visits)
}

pub(crate) fn past(class: &ClassOnDay) -> Vec<VisitView> {
    visits(class).into_iter().filter(|visit| visit.over).collect()
}

/// The visits that are neither over nor under way.
pub(crate) fn ahead(class: &ClassOnDay) -> Vec<VisitView> {
    let has_started = |visit: &VisitView| visit.span.is_some_and(|s| Some(s.first) <= class.today);
    visits(class).into_iter().filter(|visit| !visit.over && !has_started(visit)).collect()
}

pub(crate) fn turns_of(class: &ClassOnDay, child: ChildId) -> Vec<VisitView> {
    visits(class).into_iter().filter(|v| v.host == Some(child) && !v.cancelled).collect()
}

/// How many visits have come, gone, been cancelled, or got another place or span.
pub(crate) fn moved_visits(before: &ClassOnDay, after: &ClassOnDay) -> usize {
    let (before, after) = (visits(before), visits(after));
    let stays = |a: &VisitView, b: &VisitView| {
        (a.id, &a.place, a.span, a.cancelled) == (b.id, &b.place, b.span, b.cancelled)
    };
    let other = after.iter().filter(|now| !before.iter().any(|was| stays(was, now))).count();
    other + before.iter().filter(|was| after.iter().all(|now| now.id != was.id)).count()
}

pub(crate) fn arrives(name: &str) -> Change {
    Change::AddChild { name: name.into(), category: String::new() }
}

pub(crate) fn leaves(child: ChildId) -> Change {
    Change::RemoveChild { child }
}
