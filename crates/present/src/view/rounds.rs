//! The rounds, with each visit's time and place in words and what is poor about it.

use std::collections::BTreeMap;

use legegrupper_class::{ChildId, Group, Round, Visit, VisitId};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{Broken, BrokenRule, Drawback, RoundAhead, due_occasion, rounds_ahead};

use crate::times::capitalised;
use crate::{GroupView, RoundAheadView, RoundView, TimeView, VisitView, Wording, spans};

pub(super) fn views(
    wording: &Wording<'_>,
    broken: &[Broken],
    drawbacks: &BTreeMap<VisitId, Vec<Drawback>>,
) -> Vec<RoundView> {
    let &Wording { class, today, locale, .. } = wording;
    let plan = &class.plan;
    let begun = plan.begun_rounds(today);
    let mut views = Vec::new();
    for (index, round) in plan.rounds.iter().enumerate() {
        let times: Vec<TimeView> =
            (0..round.visit_numbers()).map(|number| time_view(round, number, locale)).collect();
        let is_unfinished = index >= plan.year_start() && !round.is_over(today);
        views.push(RoundView {
            id: round.id,
            number: plan.round_number(index),
            name: wording.round_title(index),
            label: round.label.clone(),
            time: wording.round_time(round),
            times,
            is_period: round.is_period(),
            earlier: index < plan.earlier_rounds,
            begun: index < begun,
            over: round.is_over(today),
            held: round.is_held(),
            undated: round.visits().any(|visit| visit.span.is_none()),
            groups: round
                .groups
                .iter()
                .map(|group| group_view(wording, index, group, drawbacks))
                .collect(),
            unplaced: if is_unfinished { unplaced(wording, round) } else { Vec::new() },
        });
    }
    for own in broken {
        let group = &mut views[own.round].groups[own.group];
        group.breaches.push(breach_text(wording, &own.rule));
        group.is_faulty |= !own.is_allowed;
    }
    let due = due_occasion(plan, today).filter(|_| plan.is_in_use(today));
    for index in plan.unfinished_rounds(today) {
        let round = &plan.rounds[index];
        let due_number = due.filter(|due| due.round == index).map(|due| due.number);
        for (group, view) in round.groups.iter().zip(&mut views[index].groups) {
            view.is_idle = !group.visits.iter().any(|visit| visit.is_coming(today));
            view.note = if view.is_idle {
                Some(idle_note(round, group, locale))
            } else {
                due_number.and_then(|number| pause_note(wording, index, group, number))
            };
        }
    }
    views
}

pub(super) fn ahead(wording: &Wording<'_>, fewest: Option<usize>) -> Vec<RoundAheadView> {
    let plan = &wording.class.plan;
    let view = |RoundAhead { index, span }| RoundAheadView {
        round: index - plan.year_start(),
        name: match span {
            Some(span) if plan.hosts_in_turn() => capitalised(&wording.period_time(span)),
            Some(span) => capitalised(&spans::long(span, wording.locale)),
            None => wording.round(index),
        },
    };
    rounds_ahead(wording.class, fewest, wording.today).into_iter().map(view).collect()
}

fn unplaced(wording: &Wording<'_>, round: &Round) -> Vec<ChildId> {
    let mut members: Vec<ChildId> = round.members().collect();
    members.sort();
    let present = wording.class.present().map(|child| child.id);
    present.filter(|child| members.binary_search(child).is_err()).collect()
}

fn time_view(round: &Round, number: usize, locale: Locale) -> TimeView {
    let (date, text) = match round.time(number) {
        (Some(span), "") => (Some(span.first), spans::long(span, locale)),
        (_, words) => (None, words.to_owned()),
    };
    TimeView { time: round.times.get(number).cloned().unwrap_or_default(), date, text }
}

fn group_view(
    wording: &Wording<'_>,
    round: usize,
    group: &Group,
    drawbacks: &BTreeMap<VisitId, Vec<Drawback>>,
) -> GroupView {
    let visit_view = |visit: &Visit| VisitView {
        id: visit.id,
        number: visit.number,
        place: visit.place.clone(),
        host: visit.place.host(),
        place_name: wording.place(&visit.place),
        children: visit.children.clone(),
        absent: visit.absent.clone(),
        span: visit.span,
        words: visit.words.clone(),
        time: spans::of_visit(visit, spans::long, wording.locale),
        short_time: wording.time(visit),
        when: wording.during_visit(round, visit),
        own_time: visit.own_time,
        cancelled: visit.cancelled,
        held: visit.held,
        over: visit.is_over(wording.today),
        warnings: drawbacks
            .get(&visit.id)
            .into_iter()
            .flatten()
            .map(|&own| wording.drawback(own))
            .collect(),
    };
    GroupView {
        members: group.members.clone(),
        hosts: group.hosts(),
        locked: group.locked,
        visits: group.visits_in_time_order().into_iter().map(visit_view).collect(),
        breaches: Vec::new(),
        is_faulty: false,
        is_idle: false,
        note: None,
    }
}

fn idle_note(round: &Round, group: &Group, locale: Locale) -> String {
    if group.meetings().next().is_none() {
        text!(locale, "group-does-not-meet")
    } else if round.is_period() {
        text!(locale, "group-no-more-visits")
    } else {
        text!(locale, "group-has-met")
    }
}

/// Says so if the group has no visit at the round's time with this number.
fn pause_note(wording: &Wording<'_>, round: usize, group: &Group, number: usize) -> Option<String> {
    let (span, _) = wording.class.plan.rounds[round].time(number);
    let is_then = |visit: &Visit| {
        visit.number == number || visit.span.zip(span).is_some_and(|(own, due)| own.overlaps(due))
    };
    if group.visits.iter().any(is_then) {
        return None;
    }
    Some(text!(wording.locale, "group-no-visit", when = wording.during_time(round, number, span)))
}

fn breach_text(wording: &Wording<'_>, rule: &BrokenRule) -> String {
    let locale = wording.locale;
    let of_one = |id: &str, child: ChildId| text!(locale, id, name = wording.names.get(child));
    let of_all =
        |id: &str, children: &[ChildId]| text!(locale, id, names = wording.children(children));
    match rule {
        BrokenRule::Alone(child) => {
            let category =
                wording.class.child(*child).ok().and_then(|child| child.category.as_deref());
            text!(
                locale,
                "breach-alone",
                name = wording.names.get(*child),
                category = category.unwrap_or_default()
            )
        }
        BrokenRule::NotMixed => text!(locale, "breach-not-mixed"),
        BrokenRule::NotSeparate => text!(locale, "breach-not-separate"),
        BrokenRule::OneClass => text!(locale, "breach-one-class"),
        BrokenRule::Apart(pair) => of_all("breach-apart", pair),
        BrokenRule::Together(pair) => of_all("breach-together", pair),
        BrokenRule::AllTogether(children) => of_all("breach-all-together", children),
        BrokenRule::WithoutCompany(child) => of_one("breach-without-company", *child),
        BrokenRule::ByItself(child) => of_one("breach-by-itself", *child),
    }
}
