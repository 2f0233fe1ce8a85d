//! The output for programs. Keys may be added, but none may change or go.

use std::collections::HashMap;

use legegrupper_import::ListedChild;
use legegrupper_planner::overview::{Overview, RoundDetails, VisitDetails};
use legegrupper_planner::{ChildId, ClassView, Place, RoundView, VisitTime, VisitView};
use serde_json::{Value, json};

pub(crate) fn roster(children: &[ListedChild]) -> String {
    let children = children.iter().map(|child| {
        let mut object = json!({ "name": child.name, "category": child.category });
        for (key, value) in [("class", &child.school_class), ("contact", &child.contact)] {
            value.iter().for_each(|value| object[key] = json!(value));
        }
        object
    });
    format!("{}\n", json!({ "children": Value::from_iter(children) }))
}

pub(crate) fn plan(view: &ClassView, overview: &Overview) -> String {
    let children = view.children.iter().zip(&overview.children).map(|(child, details)| {
        let name = details.alias.as_ref().unwrap_or(&child.name);
        json!({ "name": name, "category": child.category, "shown": child.short_name })
    });
    let left = view.children.iter().enumerate().filter(|(_, child)| child.left);
    let index: HashMap<ChildId, usize> =
        view.children.iter().map(|child| child.id).zip(0..).collect();
    let rounds = view.plan.iter().flat_map(|plan| &plan.rounds).zip(&overview.rounds);
    let verdict = view.plan.as_ref().map(|plan| &plan.verdict);
    let plan = json!({
        "title": view.title,
        "children": Value::from_iter(children),
        "left": Value::from_iter(left.map(|(index, _)| index)),
        "rounds": Value::from_iter(rounds.map(|(view, details)| round(view, details, &index))),
        "penalty": verdict.map_or(0, |verdict| verdict.penalty),
        "penalty_bound": verdict.and_then(|verdict| verdict.penalty_bound).unwrap_or(0),
        "rounds_bound": verdict.and_then(|verdict| verdict.rounds_bound).unwrap_or(0),
        "unmet": verdict.map(|verdict| verdict.unmet),
        "most_meetings": verdict.map(|verdict| verdict.most_meetings),
    });
    format!("{plan}\n")
}

fn round(round: &RoundView, details: &RoundDetails, index: &HashMap<ChildId, usize>) -> Value {
    let indices = |ids: &[ChildId]| Value::from_iter(ids.iter().map(|id| index[id]));
    let group_visit = |visit: &VisitDetails| {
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
    let groups = round.groups.iter().zip(&details.groups).map(|(group, details)| {
        let visits = Value::from_iter(details.visits.iter().map(group_visit));
        json!({ "members": indices(&group.members), "hosts": indices(&group.hosts), "visits": visits })
    });
    json!({
        "label": Some(&round.label).filter(|label| !label.is_empty()),
        "held": round.held,
        "visits": Value::from_iter(round.visits.iter().map(visit)),
        "groups": Value::from_iter(groups),
    })
}

fn visit(visit: &VisitView) -> Value {
    json!({
        "date": visit.date,
        "week": visit.date.map(|date| date.iso_week_date().week()),
        "label": matches!(visit.time, VisitTime::Label { .. }).then_some(&visit.text),
    })
}
