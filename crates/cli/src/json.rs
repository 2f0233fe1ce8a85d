//! The output for programs. Keys may be added, but none may change or go.

use std::collections::HashMap;

use legegrupper_import::Child;
use legegrupper_planner::{ChildId, ClassView, RoundView, VisitTime, VisitView};
use serde_json::{Value, json};

pub(crate) fn roster(children: &[Child]) -> String {
    let children = children.iter().map(|c| json!({ "name": c.name, "category": c.category }));
    format!("{}\n", json!({ "children": Value::from_iter(children) }))
}

pub(crate) fn plan(view: &ClassView) -> String {
    let children = view.children.iter().map(|c| json!({ "name": c.name, "category": c.category }));
    let left = view.children.iter().enumerate().filter(|(_, child)| child.left);
    let index: HashMap<ChildId, usize> =
        view.children.iter().map(|child| child.id).zip(0..).collect();
    let rounds = view.plan.iter().flat_map(|plan| &plan.rounds);
    let verdict = view.plan.as_ref().map(|plan| &plan.verdict);
    let plan = json!({
        "title": view.title,
        "children": Value::from_iter(children),
        "left": Value::from_iter(left.map(|(index, _)| index)),
        "rounds": Value::from_iter(rounds.map(|view| round(view, &index))),
        "penalty": verdict.map_or(0, |verdict| verdict.penalty),
        "penalty_bound": verdict.and_then(|verdict| verdict.penalty_bound).unwrap_or(0),
        "rounds_bound": verdict.and_then(|verdict| verdict.rounds_bound).unwrap_or(0),
        "unmet": verdict.map(|verdict| verdict.unmet),
        "most_meetings": verdict.map(|verdict| verdict.most_meetings),
    });
    format!("{plan}\n")
}

fn round(round: &RoundView, index: &HashMap<ChildId, usize>) -> Value {
    let indices = |ids: &[ChildId]| Value::from_iter(ids.iter().map(|id| index[id]));
    let groups = round.groups.iter();
    let groups =
        groups.map(|g| json!({ "members": indices(&g.members), "hosts": indices(&g.hosts) }));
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
