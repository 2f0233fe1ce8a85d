//! The rounds, with each visit's time and place in words and what is poor about it.

use std::collections::BTreeMap;

use legegrupper_class::{ChildId, Group, Round, Visit, VisitId};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{Broken, BrokenRule, Drawback, RoundAhead, rounds_ahead};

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
        let time = if round.is_period() {
            round.span().map(|span| spans::months(span, locale)).unwrap_or_default()
        } else {
            times[0].text.clone()
        };
        let is_unfinished = index >= plan.year_start() && !round.is_over(today);
        views.push(RoundView {
            id: round.id,
            number: plan.round_number(index),
            name: wording.round(index),
            label: round.label.clone(),
            time,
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
                .map(|group| group_view(wording, group, drawbacks))
                .collect(),
            unplaced: if is_unfinished { unplaced(wording, round) } else { Vec::new() },
        });
    }
    for own in broken {
        views[own.round].groups[own.group].breaches.push(breach_text(wording, &own.rule));
    }
    views
}

pub(super) fn ahead(wording: &Wording<'_>, fewest: Option<usize>) -> Vec<RoundAheadView> {
    let plan = &wording.class.plan;
    let form = if plan.hosts_in_turn() { spans::months } else { spans::short };
    let view = |RoundAhead { index, span }| RoundAheadView {
        round: index - plan.year_start(),
        name: wording.round(index),
        time: span.map(|span| form(span, wording.locale)).unwrap_or_default(),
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
    }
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
        BrokenRule::OneClass => text!(locale, "breach-one-class"),
        BrokenRule::Apart(pair) => of_all("breach-apart", pair),
        BrokenRule::Together(pair) => of_all("breach-together", pair),
        BrokenRule::AllTogether(children) => of_all("breach-all-together", children),
        BrokenRule::WithoutCompany(child) => of_one("breach-without-company", *child),
        BrokenRule::ByItself(child) => of_one("breach-by-itself", *child),
    }
}
