//! What is poor about each coming visit.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Dates, Place, Visit, VisitId};

use crate::hosts::{Hindrance, HomeLimits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawback {
    /// The host's home cannot have it.
    Hindered(ChildId, Hindrance),
    InHoliday,
    /// Some child has another visit at the very same time.
    SameTime,
    BeforePrevious,
    AfterNext,
    /// The host's home has another group at the same time.
    TwoGroups(ChildId),
    /// The host's home had the visit before too.
    TwiceRunning(ChildId),
    /// The host's family has a group of another plan in the same month.
    TwiceInMonth(ChildId),
}

pub fn drawbacks(class: &Class, today: Option<Date>) -> BTreeMap<VisitId, Vec<Drawback>> {
    let plan = &class.plan;
    let limits = HomeLimits::of(class);
    let is_holiday = plan.dates_in_use().map(Dates::holiday_test);
    let home = |visit: &Visit| match visit.place {
        Place::Home { child, second } => Some((limits.family(child), second)),
        Place::Elsewhere { .. } => None,
    };
    let mut found: BTreeMap<VisitId, Vec<Drawback>> = BTreeMap::new();
    let mut note = |visit: &Visit, drawback: Drawback| {
        if visit.is_coming(today) {
            let own = found.entry(visit.id).or_default();
            if !own.contains(&drawback) {
                own.push(drawback);
            }
        }
    };
    // Each child's latest visit so far, by number and by time.
    let mut by_number: HashMap<ChildId, &Visit> = HashMap::new();
    let mut by_time: HashMap<ChildId, &Visit> = HashMap::new();
    for (index, round) in plan.rounds.iter().enumerate().skip(plan.year_start()) {
        let mut busy_homes = HashSet::new();
        for group in &round.groups {
            for visit in group.meetings() {
                let host = visit.place.host();
                if let Some((host, hindrance)) =
                    host.zip(limits.hindrance_at(&visit.place, index, visit))
                {
                    note(visit, Drawback::Hindered(host, hindrance));
                }
                if let Some(host) =
                    host.filter(|_| limits.hosts_in_other_plan(&visit.place, visit.span))
                {
                    note(visit, Drawback::TwiceInMonth(host));
                }
                let was_set =
                    visit.own_time || round.scheduled.get(visit.number) != Some(&visit.span);
                if let Some((is_holiday, span)) = is_holiday.as_ref().zip(visit.span)
                    && was_set
                    && is_holiday(span)
                {
                    note(visit, Drawback::InHoliday);
                }
                if let Some((host, span)) = host.zip(visit.span)
                    && !busy_homes.insert((home(visit), span))
                {
                    note(visit, Drawback::TwoGroups(host));
                }
            }
        }
        // A child who has changed groups in a period has visits in both.
        let mut visits: Vec<&Visit> = round.visits().filter(|visit| !visit.cancelled).collect();
        visits.sort_by_key(|visit| visit.number);
        for &visit in &visits {
            for &child in &visit.children {
                let before = by_number.insert(child, visit);
                if let Some((blamed, drawback)) = before.and_then(|before| disorder(before, visit))
                {
                    note(blamed, drawback);
                }
            }
        }
        visits.sort_by_key(|visit| (visit.span.is_none() && !visit.held, visit.span));
        for visit in visits {
            if let Some(host) = visit.place.host()
                && by_time.get(&host).is_some_and(|before| {
                    home(before) == home(visit) && !is_long_after(before, visit)
                })
            {
                note(visit, Drawback::TwiceRunning(host));
            }
            by_time.extend(visit.children.iter().map(|&child| (child, visit)));
        }
    }
    found
}

/// If a child's two visits in a row are out of order, the one that was moved and what is wrong.
fn disorder<'a>(before: &'a Visit, next: &'a Visit) -> Option<(&'a Visit, Drawback)> {
    let (first, second) = before.span.zip(next.span)?;
    if first < second {
        None
    } else if first == second {
        Some((if next.own_time { next } else { before }, Drawback::SameTime))
    } else if next.own_time && !before.own_time {
        Some((next, Drawback::BeforePrevious))
    } else {
        Some((before, Drawback::AfterNext))
    }
}

fn is_long_after(before: &Visit, visit: &Visit) -> bool {
    // More than lies between two visits a month apart, with a holiday.
    const DAYS: i32 = 45;
    before
        .span
        .zip(visit.span)
        .is_some_and(|(before, span)| (span.first - before.last).get_days() > DAYS)
}
