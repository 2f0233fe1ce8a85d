//! Shares the spans that the dates propose out among the rounds.

use jiff::ToSpan;
use jiff::civil::Date;
use legegrupper_class::limits::MAX_ROUNDS;
use legegrupper_class::{Class, Dates, Flaw, Hosting, Outdated, Plan, Round, Span, require};

use crate::numbering::group_sizes;
use crate::{Obstacle, assess, fewest_open_rounds};

/// What is left after the whole periods makes a shorter one if it is three months, in days.
const SHORTEST_PERIOD: f64 = 84.0;

/// What is left of a school year for the rounds that have not begun.
#[derive(Clone, Copy)]
pub(crate) struct RoomLeft {
    pub rounds: usize,
    /// The spans that a whole round gets.
    spans: usize,
    /// The spans of the last round, if it is a period in which not all can host.
    shorter_last: Option<usize>,
}

impl RoomLeft {
    /// So many whole rounds.
    pub(crate) fn whole(rounds: usize, spans: usize) -> Self {
        Self { rounds, spans, shorter_last: None }
    }

    /// The spans of one of those rounds, counted from 0.
    pub(crate) fn spans_of(self, round: usize) -> usize {
        match self.shorter_last {
            Some(spans) if round + 1 == self.rounds => spans,
            _ => self.spans,
        }
    }

    /// Where every period can have a span to spare it gets one, so that the periods fill the year
    /// and have room for a second home or a newcomer.
    fn sharing(spans: usize, visits: usize, dates: &Dates) -> Self {
        let rounds = spans / visits;
        let left = spans % visits;
        if left > 1 && left as f64 * dates.every.days() >= SHORTEST_PERIOD {
            return Self { rounds: rounds + 1, spans: visits, shorter_last: Some(left) };
        }
        Self::whole(rounds, (spans / rounds.max(1)).min(visits + 1))
    }
}

/// The rounds in all that a new plan is to have; none for the fewest in which all meet.
pub(crate) fn wanted_rounds(class: &Class, today: Option<Date>) -> Result<Option<usize>, Obstacle> {
    let plan = &class.plan;
    let Some(dates) = plan.school_year() else {
        return Ok(plan.settings.rounds.map(|rounds| plan.year_start() + rounds));
    };
    let hosting = plan.settings.hosting;
    let room = room_left(class, dates, hosting, today)?;
    if ends_early(dates, hosting)
        && fewest_open_rounds(class, today).is_some_and(|it| may_all_meet(class, it, room, today))
    {
        return Ok(None);
    }
    Ok(Some(plan.begun_rounds(today) + room.rounds))
}

/// The rounds in all that the plan as it stands should have, if its length or its year says so.
pub(crate) fn due_rounds(class: &Class, today: Option<Date>) -> Option<usize> {
    if let Some(rounds) = wanted_rounds(class, today).ok()? {
        return Some(rounds);
    }
    let begun = class.plan.begun_rounds(today);
    let whole_year = begun + room_in_year(class, today)?.rounds;
    let pairs = assess(class, today).pairs;
    if !pairs.unmet.is_empty() {
        return Some(whole_year);
    }
    Some((class.plan.year_start() + pairs.last_first_meeting).clamp(begun, whole_year))
}

/// Whether a school year ends once all have met.
pub fn ends_early(dates: &Dates, hosting: Hosting) -> bool {
    dates.ends_when_all_met && hosting != Hosting::Each
}

/// Whether a bound of `fewest` new rounds lets all meet within the year. A class that has all met
/// before the year begins has nothing to end at, and gets the whole of it.
pub(crate) fn may_all_meet(
    class: &Class,
    fewest: usize,
    room: RoomLeft,
    today: Option<Date>,
) -> bool {
    let has_begun = class.plan.begun_rounds(today) > class.plan.year_start();
    fewest <= room.rounds && (fewest > 0 || has_begun)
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

/// The months, a year of them at most, in which a family may be asked to host.
pub fn months_ahead(class: &Class, today: Date) -> Vec<Span> {
    let dates =
        class.plans().filter(|plan| plan.has_hosts()).filter_map(|plan| plan.dates.as_ref());
    let first =
        dates.clone().map(|dates| dates.start).min().map_or(today, |start| start.max(today));
    let last =
        dates.map(|dates| dates.until.unwrap_or(Date::MAX)).max().filter(|&last| last >= first);
    let months = first.first_of_month().series(1.month()).take(12);
    months.take_while(|&month| last.is_none_or(|last| month <= last)).map(Span::month_of).collect()
}

/// The visits that the largest group has in a round.
pub(crate) fn visits_in_round(class: &Class, hosting: Hosting) -> Result<usize, Obstacle> {
    let largest = group_sizes(class)?[0];
    Ok(if hosting == Hosting::Each { largest } else { 1 })
}

/// How many rounds fit up to the last day.
pub(crate) fn room_left(
    class: &Class,
    dates: &Dates,
    hosting: Hosting,
    today: Option<Date>,
) -> Result<RoomLeft, Obstacle> {
    let plan = &class.plan;
    let until = dates.until.ok_or(Flaw::NoRounds)?;
    let visits = visits_in_round(class, hosting)?;
    let spans = open_spans(plan, dates, today).take_while(|&span| !dates.is_past_end(span)).count();
    let room = RoomLeft::sharing(spans, visits, dates);
    let has_begun = plan.begun_rounds(today) > plan.year_start();
    require(room.rounds > 0 || !has_begun, Obstacle::YearPlanned { until })?;
    require(room.rounds > 0, Obstacle::NoRoom { until, needed: visits, spans })?;
    require(room.rounds <= MAX_ROUNDS, Flaw::TooManyRounds)?;
    Ok(room)
}

/// The room for new rounds, if a school year decides that.
pub(crate) fn room_in_year(class: &Class, today: Option<Date>) -> Option<RoomLeft> {
    room_left(class, class.plan.school_year()?, class.plan.settings.hosting, today).ok()
}

/// The rounds of the school year after this one, which is whole however late this one began.
pub(crate) fn rounds_in_next_year(class: &Class) -> Option<usize> {
    let dates = class.plan.school_year()?;
    let next = dates.in_year_after(dates.until?, None).ok()?;
    let spans = next.proposals(None, None).take_while(|&span| !next.is_past_end(span)).count();
    let visits = visits_in_round(class, class.plan.settings.hosting).ok()?;
    Some(RoomLeft::sharing(spans, visits, &next).rounds).filter(|&rounds| rounds > 0)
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

/// Notes whether the plan still fits its school year.
pub(crate) fn compare_with_school_year(class: &mut Class, today: Option<Date>) {
    class.plan.outdated.take_if(|cause| *cause == Outdated::Length);
    if !class.plan.this_year().is_empty() && !fits_school_year(class, today) {
        class.plan.mark_outdated(Outdated::Length);
    }
}

fn fits_school_year(class: &Class, today: Option<Date>) -> bool {
    let plan = &class.plan;
    let Some(dates) = plan.school_year() else { return true };
    let open = plan.open(today);
    let Some(room) = room_in_year(class, today) else { return open.is_empty() };
    let visits = visits_in_round(class, plan.settings.hosting).unwrap_or(1);
    let fits = |(index, round): (usize, &Round)| {
        let is_late = round
            .visits()
            .any(|visit| !visit.own_time && visit.span.is_some_and(|span| dates.is_past_end(span)));
        !is_late && round.scheduled.len() >= room.spans_of(index).min(visits)
    };
    due_rounds(class, today) == Some(plan.rounds.len()) && open.iter().enumerate().all(fits)
}
