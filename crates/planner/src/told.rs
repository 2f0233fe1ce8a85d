//! What the families were last told, so that the class can say what has changed since.

use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Plan, Told, Visit, Withdrawn, look_alike};

/// The class once the families have its plan as it stands. The revision stays, since nothing that
/// they see has changed.
pub fn handed_out(class: &Class) -> Class {
    let mut told = class.clone();
    mark_told(&mut told.plan);
    let with_removed = told.clone();
    forget_removed_children(&mut told);
    told.keep_names(&with_removed, None);
    told
}

pub(crate) fn mark_told(plan: &mut Plan) {
    plan.withdrawn = withdrawn(plan);
    plan.told = Some(as_told(plan)).filter(|told| !told.0.is_empty());
    plan.rounds.iter_mut().for_each(|round| round.before_leaving = None);
}

/// Follows every change. A plan that is in use has been handed out somehow.
pub(crate) fn remember_what_was_told(class: &mut Class, before: &Class, today: Option<Date>) {
    for plan in class.plans_mut() {
        if let Some(before) = before.plans().find(|before| before.is_same_year_as(plan)) {
            remember(plan, before, today);
        }
    }
    forget_removed_children(class);
}

fn remember(plan: &mut Plan, before: &Plan, today: Option<Date>) {
    if before.is_in_use(today) && !look_alike(visits(before), visits(plan)) {
        plan.told.get_or_insert_with(|| as_told(before));
    }
}

/// Undoing a change does not take back what the families have been told since.
pub(crate) fn keep_what_was_told(class: &mut Class, latest: &Class, today: Option<Date>) {
    if class.id != latest.id || class.children.is_empty() {
        return;
    }
    for plan in class.plans_mut() {
        let Some(latest) = latest.plans().find(|it| it.is_same_year_as(plan)) else { continue };
        let Some(told) = &latest.told else {
            remember(plan, latest, today);
            continue;
        };
        let goes_without_saying = plan.told.is_none()
            && plan.is_in_use(today)
            && plan.withdrawn == latest.withdrawn
            && look_alike(visits(plan), told.visits().map(|(_, visit)| visit));
        if !goes_without_saying {
            plan.told = Some(told.clone());
            plan.withdrawn.clone_from(&latest.withdrawn);
        }
    }
    remember_children_of(class, latest);
    forget_removed_children(class);
}

/// Those whom only `other` knows count as removed, in case what was told names them.
pub(crate) fn remember_children_of(class: &mut Class, other: &Class) {
    for child in other.children.iter().chain(&other.removed) {
        let mut known = class.children.iter().chain(&class.removed);
        if known.all(|own| own.id != child.id) {
            class.removed.push(child.clone());
        }
    }
}

fn visits(plan: &Plan) -> impl Iterator<Item = &Visit> {
    plan.visits().map(|(_, visit)| visit)
}

fn as_told(plan: &Plan) -> Told {
    Told(plan.visits().map(|(round, visit)| (round, visit.clone())).collect())
}

/// The events that the families have been told of at some time, and that the plan lacks.
pub fn withdrawn(plan: &Plan) -> Vec<Withdrawn> {
    let mut spans = BTreeMap::new();
    for gone in &plan.withdrawn {
        spans.extend(
            gone.children.iter().map(|&child| ((gone.round, gone.number, child), gone.span)),
        );
    }
    for (round, visit) in plan.told.iter().flat_map(Told::visits) {
        if let Some(span) = visit.span {
            spans.extend(visit.children.iter().map(|&child| ((round, visit.number, child), span)));
        }
    }
    for (round, visit) in plan.visits().filter(|(_, visit)| visit.span.is_some()) {
        for &child in &visit.children {
            spans.remove(&(round, visit.number, child));
        }
    }
    let mut gone: BTreeMap<_, Vec<ChildId>> = BTreeMap::new();
    for ((round, number, child), span) in spans {
        gone.entry((round, number, span)).or_default().push(child);
    }
    let withdrawn = |((round, number, span), children)| Withdrawn { round, number, span, children };
    gone.into_iter().map(withdrawn).collect()
}

fn forget_removed_children(class: &mut Class) {
    if class.removed.is_empty() {
        return;
    }
    let told =
        class.plans().flat_map(|plan| &plan.told).flat_map(Told::visits).map(|(_, visit)| visit);
    let rounds = class.plans().flat_map(|plan| &plan.rounds);
    let former_groups = rounds.filter_map(|round| round.before_leaving.as_ref());
    let former = former_groups.flatten().flat_map(|group| &group.visits);
    let named: HashSet<ChildId> =
        told.chain(former).flat_map(|visit| &visit.children).copied().collect();
    class.removed.retain(|child| named.contains(&child.id));
}
