//! Keeps a plan in use within its length.

use jiff::civil::Date;
use legegrupper_class::{Class, Dates, Plan, Round, Span, Visit, require};

use crate::ChangeError;
use crate::leavers::drop_empty_groups;
use crate::schedule::wanted_rounds;

/// Whether a span comes too late for the plan's last day, if it has one.
pub(crate) fn is_past_last_day(plan: &Plan, span: Option<Span>) -> bool {
    plan.school_year().is_some_and(|year| is_past(span, year))
}

fn is_past(span: Option<Span>, year: &Dates) -> bool {
    span.is_some_and(|span| year.is_past_end(span))
}

/// Refuses a visit that has been put past the last day since `before`.
pub(crate) fn check_new_spans(plan: &Plan, before: &Plan) -> Result<(), ChangeError> {
    let Some(year @ &Dates { until: Some(until), .. }) = plan.school_year() else { return Ok(()) };
    for (_, visit) in plan.visits().filter(|(_, visit)| is_past(visit.span, year)) {
        let was_there = before.find_visit(visit.id).is_ok_and(|(.., was)| was.span == visit.span);
        require(was_there, ChangeError::PastLastDay { until })?;
    }
    Ok(())
}

/// Drops the last rounds where fewer are wanted, but none that has begun.
pub(crate) fn drop_surplus_rounds(class: &mut Class, today: Option<Date>) {
    if let Ok(Some(wanted)) = wanted_rounds(class, today) {
        let begun = class.plan.begun_rounds(today);
        class.plan.rounds.truncate(wanted.max(begun));
    }
}

/// Drops the coming visits that lie past the last day. A period keeps the part that fits.
pub(crate) fn cut_at_last_day(class: &mut Class, today: Option<Date>) {
    let Some(year) = class.plan.school_year().cloned() else { return };
    let start = class.plan.year_start();
    for round in &mut class.plan.rounds[start..] {
        cut_round(round, &year, today);
    }
    drop_empty_groups(class);
}

fn cut_round(round: &mut Round, year: &Dates, today: Option<Date>) {
    let is_late = |visit: &Visit| is_past(visit.span, year) && !visit.is_over(today);
    let kept = round.visits().filter(|visit| !is_late(visit));
    let last_kept = kept.max_by_key(|visit| (!visit.own_time, visit.span)).cloned();
    for group in &mut round.groups {
        // A round holds every child, so a group that would lose all its visits keeps one.
        if let Some(last) = &last_kept
            && group.visits.iter().all(is_late)
        {
            let first = &mut group.visits[0];
            first.number = last.number;
            first.span = last.span;
            first.words.clone_from(&last.words);
            first.own_time = last.own_time;
            first.cancelled |= last.has_started(today) || is_late(first);
            group.visits.truncate(1);
        } else {
            group.visits.retain(|visit| !is_late(visit));
        }
    }
    let fitting = round.scheduled.iter().take_while(|&&span| !is_past(span, year)).count();
    round.scheduled.truncate(fitting.max(round.visit_numbers()));
    // A visit with a time of its own keeps its number, but must not fall back on a late span.
    for number in fitting..round.scheduled.len() {
        if round
            .visits()
            .all(|visit| visit.number != number || visit.own_time || visit.span.is_none())
        {
            round.scheduled[number] = None;
        }
    }
}
