//! What follows every change to a class, whichever way it came.

use jiff::civil::Date;
use legegrupper_class::{Class, Flaw};

use crate::apply::families::forget_contacts_of_leavers;
use crate::handover::{forget_categories, forget_notes};
use crate::told::{keep_what_was_told, remember_what_was_told};

/// The next revision. A change that fails, or leaves the class unsound, has no effect.
pub(crate) fn revise<E: From<Flaw>>(
    before: &Class,
    today: Option<Date>,
    change: impl FnOnce(&mut Class) -> Result<(), E>,
) -> Result<Class, E> {
    let mut class = before.clone();
    if !before.plan.is_in_use(today) {
        class.plan.drafted = today;
    }
    change(&mut class)?;
    for plan in class.plans_mut().filter(|plan| !plan.has_started(plan.drafted)) {
        plan.drafted = None;
    }
    if class.is_working_copy() {
        forget_categories(&mut class);
        forget_notes(&mut class);
    }
    keep_first_names(&mut class, before);
    forget_contacts_of_leavers(&mut class);
    remember_what_was_told(&mut class, before, today);
    class.keep_names(before, today);
    class.check()?;
    if class != *before {
        class.revision = class.revision.saturating_add(1);
    }
    Ok(class)
}

/// An `earlier` state of the class, brought back as the revision after `latest`. Ids that have
/// been given out since stay used, and what the families have been told stays told.
pub fn restore(earlier: &Class, latest: &Class, today: Option<Date>) -> Class {
    let mut class = earlier.clone();
    class.revision = latest.revision.saturating_add(1);
    class.next_child = class.next_child.max(latest.next_child);
    class.next_plan = class.next_plan.max(latest.next_plan);
    for plan in class.plans_mut() {
        if let Some(later) = latest.find_plan(plan.id) {
            plan.next_visit = plan.next_visit.max(later.next_visit);
        }
    }
    keep_what_was_told(&mut class, latest, today);
    class.keep_names(latest, today);
    class
}

/// Where a first name ends is judged by how the whole class is written. A child keeps the first
/// name that it had, however the others change.
fn keep_first_names(class: &mut Class, before: &Class) {
    let names_now = class.children.iter().map(|child| &child.name);
    if names_now.eq(before.children.iter().map(|child| &child.name)) {
        return;
    }
    let had = before.derived_first_names();
    let has = class.derived_first_names();
    for (child, first_name) in class.children.iter_mut().zip(has) {
        let Some(position) = before.position(child.id) else { continue };
        let earlier = &before.children[position];
        let is_derived = child.shown.is_none() && earlier.shown.is_none();
        if is_derived && child.name == earlier.name && first_name != had[position] {
            child.shown = Some(had[position].clone());
        }
    }
}
