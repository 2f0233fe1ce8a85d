//! A visit that is under way may have taken place, so only a change that names it reaches it.

use jiff::civil::Date;
use legegrupper_class::{Class, Round, VisitId};

/// Does `work` while the visits that are under way count as held, all but those in `named`.
pub(crate) fn sparing<T>(
    class: &mut Class,
    named: &[VisitId],
    today: Option<Date>,
    work: impl FnOnce(&mut Class) -> T,
) -> T {
    let under_way = class.plan.under_way(today).into_iter().map(|visit| visit.id);
    let spared: Vec<VisitId> = under_way.filter(|visit| !named.contains(visit)).collect();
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

fn set_held(class: &mut Class, visits: &[VisitId], held: bool) {
    for visit in class.plan.rounds.iter_mut().flat_map(Round::visits_mut) {
        if visits.contains(&visit.id) {
            visit.held = held;
        }
    }
}
