//! Shares the spans that the dates propose out among the rounds.

use jiff::civil::Date;
use legegrupper_class::limits::MAX_ROUNDS;
use legegrupper_class::{Class, Dates, Flaw, Hosting, Outdated, Plan, Round, Span, require};

use crate::Obstacle;
use crate::numbering::shape;

/// What is left of a school year for the rounds that have not begun.
#[derive(Clone, Copy)]
pub(crate) struct RoomLeft {
    pub rounds: usize,
    /// The spans that each of them gets.
    pub spans: usize,
}

/// The rounds in all that a new plan is to have; none for the fewest in which all meet.
pub(crate) fn wanted_rounds(class: &Class, today: Option<Date>) -> Result<Option<usize>, Obstacle> {
    let plan = &class.plan;
    let Some(dates) = plan.school_year() else {
        return Ok(plan.settings.rounds.map(|rounds| plan.year_start() + rounds));
    };
    let room = room_left(class, dates, plan.settings.hosting, today)?;
    Ok(Some(plan.begun_rounds(today) + room.rounds))
}

/// The spans that `dates` propose for the rounds that have not begun.
pub(crate) fn open_spans<'a>(
    plan: &Plan,
    dates: &'a Dates,
    today: Option<Date>,
) -> impl Iterator<Item = Span> + use<'a> {
    let used = plan.begun(today).iter().flat_map(|round| &round.scheduled).flatten().max();
    dates.proposals(used.copied(), today)
}

/// The visits that the largest group has in a round.
pub(crate) fn visits_in_round(class: &Class, hosting: Hosting) -> Result<usize, Obstacle> {
    let largest = shape(class)?.sizes().max().unwrap_or(1);
    Ok(if hosting == Hosting::Each { largest } else { 1 })
}

/// How many whole rounds fit up to the last day. Where every period can have a span to spare it
/// gets one, so that the periods fill the year and have room for a second home or a newcomer.
pub(crate) fn room_left(
    class: &Class,
    dates: &Dates,
    hosting: Hosting,
    today: Option<Date>,
) -> Result<RoomLeft, Obstacle> {
    let plan = &class.plan;
    let until = dates.until.ok_or(Flaw::NoRounds)?;
    let visits = visits_in_round(class, hosting)?;
    let spans = open_spans(plan, dates, today).take_while(|span| span.last <= until).count();
    let rounds = spans / visits;
    let has_begun = plan.begun_rounds(today) > plan.year_start();
    require(rounds > 0 || !has_begun, Obstacle::YearPlanned { until })?;
    require(rounds > 0, Obstacle::NoRoom { until, needed: visits, spans })?;
    require(rounds <= MAX_ROUNDS, Flaw::TooManyRounds)?;
    Ok(RoomLeft { rounds, spans: (spans / rounds).min(visits + 1) })
}

/// The spans that each new round gets, if a school year decides that.
pub(crate) fn spans_in_year(class: &Class, today: Option<Date>) -> Option<usize> {
    let room = room_left(class, class.plan.school_year()?, class.plan.settings.hosting, today);
    room.ok().map(|room| room.spans)
}

/// Proposes spans anew from the visit number `first_number` of the round `first_round` on.
/// Visits that are over, or have a time of their own, stay.
pub(crate) fn schedule_from(
    plan: &mut Plan,
    first_round: usize,
    first_number: usize,
    today: Option<Date>,
) {
    let (before, after) = plan.rounds.split_at_mut(first_round);
    let kept = after.first().map_or(&[][..], |round| &round.scheduled[..first_number]);
    let used =
        before.iter().flat_map(|round| &round.scheduled).chain(kept).flatten().max().copied();
    let dates = plan.dates.iter().filter(|dates| dates.on);
    let mut spans = dates.flat_map(|dates| dates.proposals(used, today));
    for (index, round) in after.iter_mut().enumerate() {
        let first = if index == 0 { first_number } else { 0 };
        round.scheduled[first..].fill_with(|| spans.next());
        round.pass_on_times(|visit| !visit.own_time && !visit.is_over(today));
    }
}

/// Proposes spans anew for all that comes after the last visit that is over.
pub(crate) fn schedule_what_is_left(plan: &mut Plan, today: Option<Date>) {
    for index in (plan.year_start()..plan.rounds.len()).rev() {
        if let Some(number) = last_time_used(&plan.rounds[index], today) {
            return schedule_from(plan, index, number + 1, today);
        }
    }
    schedule_from(plan, plan.year_start(), 0, today);
}

fn last_time_used(round: &Round, today: Option<Date>) -> Option<usize> {
    (0..round.scheduled.len()).rfind(|&number| {
        let mut usual = round.visits().filter(|visit| visit.number == number && !visit.own_time);
        round.is_held()
            || round.scheduled[number].is_some_and(|span| span.has_ended(today))
            || usual.any(|visit| visit.is_over(today))
    })
}

/// Notes whether the plan still has as many rounds as its school year has room for.
pub(crate) fn compare_with_school_year(class: &mut Class, today: Option<Date>) {
    class.plan.outdated.take_if(|cause| *cause == Outdated::Length);
    if class.plan.school_year().is_none() {
        return;
    }
    let differs = match wanted_rounds(class, today) {
        Ok(rounds) => rounds != Some(class.plan.rounds.len()),
        Err(_) => !class.plan.open(today).is_empty(),
    };
    if differs {
        class.plan.mark_outdated(Outdated::Length);
    }
}
