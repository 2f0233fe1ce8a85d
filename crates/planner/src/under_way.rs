//! A visit that is under way may have taken place, so only a change that names it reaches it.

use jiff::civil::Date;
use legegrupper_class::{Class, PlanId, Round, VisitId};

/// Does `work` while the visits that are under way count as held, in every plan. Only those of the
/// open plan that are in `named` do not.
pub(crate) fn sparing<T>(
    class: &mut Class,
    named: &[VisitId],
    today: Option<Date>,
    work: impl FnOnce(&mut Class) -> T,
) -> T {
    let mut spared = Vec::new();
    for plan in class.plans() {
        spared.extend(plan.under_way(today).iter().map(|visit| (plan.id, visit.id)));
    }
    spared.retain(|(plan, visit)| *plan != class.plan.id || !named.contains(visit));
    set_held(class, &spared, true);
    let result = work(class);
    set_held(class, &spared, false);
    result
}

/// Asks something of the class as mending would see it.
pub(crate) fn when_spared<T>(
    class: &Class,
    today: Option<Date>,
    question: impl FnOnce(&Class) -> T,
) -> T {
    if class.plan.under_way(today).is_empty() {
        return question(class);
    }
    sparing(&mut class.clone(), &[], today, |class| question(class))
}

fn set_held(class: &mut Class, visits: &[(PlanId, VisitId)], held: bool) {
    for plan in class.plans_mut() {
        for visit in plan.rounds.iter_mut().flat_map(Round::visits_mut) {
            if visits.contains(&(plan.id, visit.id)) {
                visit.held = held;
            }
        }
    }
}
