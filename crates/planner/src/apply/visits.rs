//! Changes by hand to single visits. No other visit moves.

use jiff::civil::Date;
use legegrupper_class::spelling::tidy;
use legegrupper_class::{
    Class, Flaw, Place, Plan, RoundId, Span, Visit, VisitId, VisitTime, require,
};

use super::groups::{mark_by_hand, unfinished_round};
use crate::ChangeError;

/// A visit to change, with its round marked as changed by hand.
pub(super) fn by_hand(plan: &mut Plan, id: VisitId) -> Result<&mut Visit, Flaw> {
    let (round, ..) = plan.find_visit(id)?;
    mark_by_hand(&mut plan.rounds[round]);
    plan.visit_mut(id)
}

/// A visit that is over may be given the day when it really was; a coming one may not.
fn check_move(visit: &Visit, span: Option<Span>, today: Option<Date>) -> Result<(), ChangeError> {
    let Some(span) = span else { return Ok(()) };
    span.check()?;
    let into_the_past = !visit.is_over(today) && span.has_ended(today);
    require(!into_the_past, ChangeError::VisitInPast { day: span.last })
}

pub(super) fn set_own_time(
    plan: &mut Plan,
    id: VisitId,
    span: Option<Span>,
    words: String,
    today: Option<Date>,
) -> Result<(), ChangeError> {
    let (.., visit) = plan.find_visit(id)?;
    check_move(visit, span, today)?;
    if visit.span != span || visit.words != words {
        let visit = by_hand(plan, id)?;
        visit.span = span;
        visit.words = words;
        visit.own_time = true;
    }
    Ok(())
}

pub(super) fn reset_time(
    plan: &mut Plan,
    id: VisitId,
    today: Option<Date>,
) -> Result<(), ChangeError> {
    let (round, _, visit) = plan.find_visit(id)?;
    check_move(visit, plan.rounds[round].time(visit.number).0, today)?;
    plan.rounds[round].pass_on_times(|visit| visit.id == id);
    Ok(())
}

/// Sets the time of the visits with this number in all the groups of a round.
pub(super) fn set_round_time(
    plan: &mut Plan,
    id: RoundId,
    number: usize,
    time: VisitTime,
    today: Option<Date>,
) -> Result<(), ChangeError> {
    let index = plan.round_index(id)?;
    let round = &mut plan.rounds[index];
    require(number < round.visit_numbers(), Flaw::UnknownPlace)?;
    round.times.resize(round.times.len().max(number + 1), VisitTime::Automatic);
    round.times[number] = match time {
        VisitTime::Label { label } if tidy(&label).is_empty() => VisitTime::Automatic,
        VisitTime::Label { label } => VisitTime::Label { label: tidy(&label) },
        other => other,
    };
    while round.times.last() == Some(&VisitTime::Automatic) {
        round.times.pop();
    }
    for visit in round.visits().filter(|visit| visit.number == number) {
        check_move(visit, round.time(number).0, today)?;
    }
    round.pass_on_times(|visit| visit.number == number);
    Ok(())
}

fn checked_place(class: &Class, place: Place) -> Result<Place, Flaw> {
    match place {
        Place::Elsewhere { name } => Ok(Place::Elsewhere { name: tidy(&name) }),
        Place::Home { child, second } => {
            require(usize::from(second) < class.homes(child).len(), Flaw::UnknownPlace)?;
            Ok(place)
        }
    }
}

pub(super) fn set_place(class: &mut Class, id: VisitId, place: Place) -> Result<(), Flaw> {
    let place = checked_place(class, place)?;
    let visit = by_hand(&mut class.plan, id)?;
    visit.place = place;
    visit.cancelled = false;
    Ok(())
}

/// A cancelled visit can take part, which moves a turn to its date.
pub(super) fn swap(
    plan: &mut Plan,
    [a, b]: [VisitId; 2],
    today: Option<Date>,
) -> Result<(), ChangeError> {
    let was_a = not_over(plan, a, today)?.clone();
    let was_b = not_over(plan, b, today)?.clone();
    for (id, other) in [(a, was_b), (b, was_a)] {
        let visit = by_hand(plan, id)?;
        visit.place = other.place;
        visit.cancelled = other.cancelled;
    }
    Ok(())
}

pub(super) fn move_to_free_time(
    plan: &mut Plan,
    id: VisitId,
    number: usize,
    today: Option<Date>,
) -> Result<(), ChangeError> {
    not_over(plan, id, today)?;
    let (index, group, visit) = plan.find_visit(id)?;
    let round = &plan.rounds[index];
    let is_free = round.groups[group].visits.iter().all(|other| other.number != number);
    require(is_free && number < round.scheduled.len(), Flaw::UnknownPlace)?;
    check_move(visit, round.time(number).0, today)?;
    let visit = by_hand(plan, id)?;
    visit.number = number;
    // Those who could not come spoke of the old time.
    visit.absent.clear();
    let round = &mut plan.rounds[index];
    round.groups[group].visits.sort_by_key(|visit| visit.number);
    round.pass_on_times(|visit| visit.id == id);
    Ok(())
}

fn not_over(plan: &Plan, id: VisitId, today: Option<Date>) -> Result<&Visit, ChangeError> {
    let (.., visit) = plan.find_visit(id)?;
    require(!visit.is_over(today), ChangeError::VisitOver)?;
    Ok(visit)
}

/// Without a span, the visit gets the first time after the group's last that has not ended.
pub(super) fn add(
    class: &mut Class,
    id: RoundId,
    group: usize,
    place: Place,
    span: Option<Span>,
    today: Option<Date>,
) -> Result<(), ChangeError> {
    let place = checked_place(class, place)?;
    let index = unfinished_round(&class.plan, id, today)?;
    let visit_id = class.plan.new_visit_id();
    let round = &mut class.plan.rounds[index];
    let own =
        round.groups.get(group).filter(|own| !own.members.is_empty()).ok_or(Flaw::UnknownPlace)?;
    let mut number = own.visits.last().map_or(0, |last| last.number + 1);
    while round.time(number).0.is_some_and(|span| span.has_ended(today)) {
        number += 1;
    }
    let mut visit = round.new_visit(visit_id, number, place, &own.members);
    if span.is_some() && span != visit.span {
        check_move(&visit, span, today)?;
        visit.span = span;
        visit.words.clear();
        visit.own_time = true;
    }
    round.groups[group].add_visit(visit);
    mark_by_hand(round);
    Ok(())
}
