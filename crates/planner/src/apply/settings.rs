//! Changes to the length, the dates and the way of hosting.

use std::mem;

use jiff::civil::Date;
use legegrupper_class::{Class, Dates, Flaw, Group, Hosting, Outdated, Plan, Settings};

use crate::hosts::{HomeLimits, make_times, share_hosting};
use crate::last_day::drop_surplus_rounds;
use crate::leavers::take_out_leavers;
use crate::schedule::{compare_with_school_year, schedule_what_is_left};

pub(super) fn set(class: &mut Class, settings: Settings, today: Option<Date>) -> Result<(), Flaw> {
    settings.check()?;
    let plan = &mut class.plan;
    let before = plan.settings;
    plan.settings = Settings { hosting: before.hosting, ..settings };
    plan.even_sizes &= before.grouping == settings.grouping;
    if before.rounds != settings.rounds {
        drop_last_day(plan);
    }
    let rules = |own: Settings| {
        [own.not_alone, own.mixed, own.mix_classes, own.allow_exceptions, own.cover]
    };
    if rules(before) != rules(settings) {
        plan.mark_outdated(Outdated::Rules);
    } else if before != plan.settings {
        plan.mark_outdated(Outdated::Settings);
    }
    set_hosting(class, settings.hosting, today);
    Ok(())
}

pub(super) fn set_rounds(
    class: &mut Class,
    rounds: Option<usize>,
    today: Option<Date>,
) -> Result<(), Flaw> {
    let plan = &mut class.plan;
    if plan.school_year().is_some() && rounds != Some(plan.this_year().len()) {
        plan.mark_outdated(Outdated::Settings);
    }
    drop_last_day(plan);
    set(class, Settings { rounds, ..class.plan.settings }, today)
}

fn drop_last_day(plan: &mut Plan) {
    if let Some(dates) = &mut plan.dates {
        dates.until = None;
    }
}

/// Each group sets its visits aside and takes up those that it set aside before, if they still
/// fit, so that trying the other way and going back changes nothing.
pub(super) fn set_hosting(class: &mut Class, hosting: Hosting, today: Option<Date>) {
    if class.plan.settings.hosting == hosting {
        return;
    }
    class.plan.settings.hosting = hosting;
    if class.plan.is_in_use(today) {
        drop_surplus_rounds(class, today);
    }
    take_out_leavers(class, today);
    let first = class.plan.begun_rounds(today);
    let limits = HomeLimits::of(class);
    for (index, round) in class.plan.rounds.iter_mut().enumerate().skip(first) {
        round.before_leaving = None;
        for group in &mut round.groups {
            for visit in group.set_aside.iter_mut().filter(|visit| !visit.own_time) {
                visit.span = None;
            }
            let still_fits = group.set_aside.iter().all(|visit| {
                let is_possible = limits.hindrance_at(&visit.place, index, visit).is_none();
                visit.children == group.members
                    && !visit.is_over(today)
                    && (is_possible || group.locked)
            });
            if !(still_fits && was_hosted_that_way(group, hosting)) {
                group.set_aside.clear();
            }
            mem::swap(&mut group.visits, &mut group.set_aside);
        }
    }
    make_times(class, first, today);
    share_hosting(class, first, |group| group.visits.is_empty(), today);
    compare_with_school_year(class, today);
}

fn was_hosted_that_way(group: &Group, hosting: Hosting) -> bool {
    match hosting {
        Hosting::One => matches!(&group.set_aside[..], [only] if only.place.host().is_some()),
        Hosting::Each => group.set_aside.len() > 1,
        Hosting::None => false,
    }
}

/// More times are made only where a family that can now host needs one.
pub(super) fn share_hosting_afresh(class: &mut Class, today: Option<Date>) {
    take_out_leavers(class, today);
    let first = class.plan.begun_rounds(today);
    class.plan.rounds[first..].iter_mut().for_each(|round| round.before_leaving = None);
    if class.plan.school_year().is_none() {
        make_times(class, first, today);
    }
    share_hosting(class, first, |group| !group.locked, today);
}

pub(super) fn set_dates(
    class: &mut Class,
    mut dates: Dates,
    today: Option<Date>,
) -> Result<(), Flaw> {
    let plan = &mut class.plan;
    if plan.dates.as_ref().is_some_and(|before| before.country != dates.country) {
        dates.adjustments.clear();
    }
    dates.check()?;
    if plan.dates.as_ref() == Some(&dates) {
        return Ok(());
    }
    let was_year = plan.school_year().is_some();
    plan.dates = Some(dates);
    // Without its last day, the year goes on as the number of rounds that it has.
    if was_year && plan.school_year().is_none() && !plan.this_year().is_empty() {
        plan.settings.rounds = Some(plan.this_year().len());
    }
    schedule_what_is_left(plan, today);
    compare_with_school_year(class, today);
    Ok(())
}
