//! A school year in months, and what the tests of it share.

use jiff::civil::{Date, date};
use legegrupper_messages::Language::English;
use legegrupper_planner::overview::{Overview, VisitDetails};
use legegrupper_planner::{Change, ChildId, Country, Dates, Document, Edit, HostingWay, When};

use crate::{class, planned};

pub(crate) const AUGUST: Date = date(2026, 8, 15);
pub(crate) const NOVEMBER: Date = date(2026, 11, 10);

pub(crate) fn months() -> Dates {
    let mut dates = Dates::new(date(2026, 9, 1));
    (dates.until, dates.when) = (Some(date(2027, 6, 30)), When::Month);
    dates.country = Some(Country::Denmark);
    dates
}

/// A class in fours that is to be planned from September to June, seen from August.
pub(crate) fn in_august(children: usize, hosting: HostingWay) -> Document {
    let changes = [Change::SetDates { dates: months() }, Change::SetHosting { hosting }];
    changed(&on(&class(children, 0, 4), AUGUST), changes)
}

/// Its plan, seen from November.
pub(crate) fn in_november(children: usize, hosting: HostingWay) -> Document {
    on(&planned(&in_august(children, hosting)), NOVEMBER)
}

pub(crate) fn on(document: &Document, today: Date) -> Document {
    document.clone().as_of(Some(today))
}

pub(crate) fn changed(document: &Document, changes: impl IntoIterator<Item = Change>) -> Document {
    document.change_all(changes).expect("sound changes")
}

pub(crate) fn refusal(document: &Document, change: Change) -> String {
    document.change(change).expect_err("a refusal").to_string()
}

pub(crate) fn overview(document: &Document) -> Overview {
    document.overview(English.into())
}

pub(crate) fn visits(document: &Document) -> Vec<VisitDetails> {
    visits_in(&overview(document)).cloned().collect()
}

pub(crate) fn visits_in(overview: &Overview) -> impl Iterator<Item = &VisitDetails> + Clone {
    overview.rounds.iter().flat_map(|round| &round.groups).flat_map(|group| &group.visits)
}

pub(crate) fn past(document: &Document) -> Vec<VisitDetails> {
    visits(document).into_iter().filter(|visit| visit.over).collect()
}

pub(crate) fn turns_of(document: &Document, child: ChildId) -> Vec<VisitDetails> {
    visits(document).into_iter().filter(|v| v.host == Some(child) && !v.cancelled).collect()
}

/// How many visits have come, gone, been cancelled, or got another place or span.
pub(crate) fn moved_visits(before: &Document, after: &Document) -> usize {
    let (before, after) = (visits(before), visits(after));
    let stays = |a: &VisitDetails, b: &VisitDetails| {
        (a.id, &a.place, a.span, a.cancelled) == (b.id, &b.place, b.span, b.cancelled)
    };
    let other = after.iter().filter(|now| !before.iter().any(|was| stays(was, now))).count();
    other + before.iter().filter(|was| after.iter().all(|now| now.id != was.id)).count()
}

pub(crate) fn arrives(name: &str) -> Change {
    Edit::AddChild { name: name.into(), category: String::new() }.into()
}

pub(crate) fn leaves(child: ChildId) -> Change {
    Edit::RemoveChild { child }.into()
}
