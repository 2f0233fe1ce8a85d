//! The output for programs. Keys may be added, but none may change or go.

use std::collections::HashMap;

use legegrupper_class::{ChildId, Class, Place, Round, VisitTime};
use legegrupper_import::Review;
use legegrupper_present::{ClassView, RoundView, TimeView, VisitView};
use serde_json::{Value, json};

pub(crate) fn roster(review: &Review) -> String {
    let children = review.children.iter().map(|child| {
        let doubt = child.doubt.is_some();
        let mut object = json!({ "name": child.name, "category": child.category, "doubt": doubt });
        for (key, value) in [("class", &child.school_class), ("contact", &child.contact)] {
            value.iter().for_each(|value| object[key] = json!(value));
        }
        object
    });
    let maybe = Value::from_iter(review.maybe());
    format!("{}\n", json!({ "children": Value::from_iter(children), "maybe": maybe }))
}

pub(crate) fn plan(class: &Class, view: &ClassView) -> String {
    let children = view.children.iter().map(|child| {
        let name = child.alias.as_ref().unwrap_or(&child.name);
        json!({ "name": name, "category": child.category, "shown": child.short_name })
    });
    let left = view.children.iter().enumerate().filter(|(_, child)| child.left);
    let index: HashMap<ChildId, usize> =
        view.children.iter().map(|child| child.id).zip(0..).collect();
    let mut rounds = Vec::new();
    for (place, (stored, shown)) in class.plan.rounds.iter().zip(&view.rounds).enumerate() {
        let is_held = place < view.year_start || shown.over;
        rounds.push(round(stored, shown, is_held, &index));
    }
    let verdict = view.verdict.as_ref();
    let mut plan = json!({
        "title": view.title,
        "children": Value::from_iter(children),
        "left": Value::from_iter(left.map(|(index, _)| index)),
        "rounds": rounds,
        "penalty": verdict.map_or(0, |verdict| verdict.penalty),
        "penalty_bound": verdict.and_then(|verdict| verdict.penalty_bound).unwrap_or(0),
        "rounds_bound": verdict.and_then(|verdict| verdict.rounds_bound).unwrap_or(0),
        "unmet": verdict.map(|verdict| verdict.unmet),
        "most_meetings": verdict.map(|verdict| verdict.most_meetings),
    });
    if view.plans.len() > 1 {
        plan["plans"] = view.plans.iter().map(|it| it.title.as_str()).collect();
        plan["plan"] = json!(view.plans.iter().find(|it| it.id == view.plan).map(|it| &it.title));
    }
    format!("{plan}\n")
}

fn round(
    stored: &Round,
    round: &RoundView,
    is_held: bool,
    index: &HashMap<ChildId, usize>,
) -> Value {
    let indices = |ids: &[ChildId]| Value::from_iter(ids.iter().map(|id| index[id]));
    let group_visit = |visit: &VisitView| {
        json!({
            "id": visit.id.to_string(),
            "host": visit.host.map(|host| index[&host]),
            "second_home": matches!(visit.place, Place::Home { second: true, .. }),
            "children": indices(&visit.children),
            "first": visit.span.map(|span| span.first),
            "last": visit.span.map(|span| span.last),
            "cancelled": visit.cancelled,
        })
    };
    let groups = round.groups.iter().zip(&stored.groups).map(|(group, stored_group)| {
        let members = stored.everyone_in(stored_group);
        let visits = Value::from_iter(group.visits.iter().map(group_visit));
        json!({ "members": indices(&members), "hosts": indices(&group.hosts), "visits": visits })
    });
    json!({
        "label": Some(&round.label).filter(|label| !label.is_empty()),
        "held": is_held,
        "visits": Value::from_iter(round.times.iter().map(time)),
        "groups": Value::from_iter(groups),
    })
}

fn time(time: &TimeView) -> Value {
    json!({
        "date": time.date,
        "week": time.date.map(|date| date.iso_week_date().week()),
        "label": matches!(time.time, VisitTime::Label { .. }).then_some(&time.text),
    })
}
