//! Children arrive, change and leave.

use std::collections::HashSet;
use std::mem;

use jiff::civil::Date;
use legegrupper_class::spelling::{BOY, GIRL, tidy};
use legegrupper_class::{ChildId, Class, FORGOTTEN_NAME, Flaw, Group, Outdated, Settings, require};

use super::{families, rules};
use crate::ChangeError;
use crate::leavers::take_out_leavers;

/// Names for a girl or a boy. An alias that looks like any other name draws no attention.
const ALIASES: [&str; 8] = ["Robin", "Kim", "Alex", "Sam", "Charlie", "Luca", "Mika", "Sascha"];

pub(super) fn add(class: &mut Class, name: &str, category: Option<String>) -> ChildId {
    class.mark_outdated(Outdated::Class);
    class.add_child(name, category)
}

pub(crate) fn rename(class: &mut Class, id: ChildId, name: &str) -> Result<(), Flaw> {
    let child = class.child_mut(id)?;
    let name = tidy(name);
    // A shown name that was the start of the old spelling would now be misspelt.
    child.shown.take_if(|shown| child.name.starts_with(&*shown) && !name.starts_with(&*shown));
    child.name = name;
    Ok(())
}

pub(super) fn set_category(
    class: &mut Class,
    id: ChildId,
    category: Option<String>,
) -> Result<(), Flaw> {
    let child = class.child_mut(id)?;
    if child.category != category {
        child.category = category;
        mark_plans(class, |settings| settings.not_alone || settings.mixed || settings.separate);
    }
    Ok(())
}

/// Marks the plans whose settings go by what has changed.
fn mark_plans(class: &mut Class, goes_by_it: fn(Settings) -> bool) {
    for plan in class.plans_mut().filter(|plan| goes_by_it(plan.settings)) {
        plan.mark_outdated(Outdated::Class);
    }
}

pub(super) fn mark_girls(class: &mut Class, girls: &[ChildId]) -> Result<(), Flaw> {
    let unmarked =
        class.present().filter(|child| matches!(child.category.as_deref(), None | Some(GIRL)));
    for child in unmarked.map(|child| child.id).collect::<Vec<_>>() {
        if !girls.contains(&child) {
            set_category(class, child, Some(BOY.to_owned()))?;
        }
    }
    girls.iter().try_for_each(|&girl| set_category(class, girl, Some(GIRL.to_owned())))
}

pub(super) fn set_school_class(
    class: &mut Class,
    id: ChildId,
    name: Option<String>,
) -> Result<(), Flaw> {
    let child = class.child_mut(id)?;
    if child.school_class != name {
        child.school_class = name;
        mark_plans(class, |settings| settings.mix_classes);
    }
    Ok(())
}

/// An empty alias asks for one that nobody in the class is called.
pub(super) fn set_alias(class: &mut Class, id: ChildId, alias: Option<&str>) -> Result<(), Flaw> {
    let alias = match alias.map(tidy) {
        Some(typed) if typed.is_empty() => Some(unused_alias(class)),
        other => other,
    };
    class.child_mut(id)?.alias = alias;
    Ok(())
}

fn unused_alias(class: &Class) -> String {
    let is_used = |alias: &str| {
        class.children.iter().any(|child| {
            let mut names = [&child.name].into_iter().chain(&child.shown).chain(&child.alias);
            names.any(|name| name.to_lowercase().starts_with(&alias.to_lowercase()))
        })
    };
    // Namesakes are numbered, so even the first one will do.
    ALIASES.into_iter().find(|alias| !is_used(alias)).unwrap_or(ALIASES[0]).to_owned()
}

pub(super) fn bring_back(class: &mut Class, id: ChildId) -> Result<(), Flaw> {
    if mem::take(&mut class.child_mut(id)?.left) {
        class.mark_outdated(Outdated::Class);
    }
    Ok(())
}

/// Those who are in a visit that is over stay in the list, marked as left.
pub(crate) fn remove(
    class: &mut Class,
    leaving: &[ChildId],
    today: Option<Date>,
) -> Result<(), Flaw> {
    mark_left(class, leaving, today)?;
    let groups = class.plans().flat_map(|plan| &plan.rounds).flat_map(|round| &round.groups);
    let recorded: HashSet<ChildId> = groups.flat_map(Group::everyone).collect();
    for &gone in leaving.iter().filter(|child| !recorded.contains(child)) {
        rules::take_out(class, gone);
        families::take_out(class, gone);
        class.removed.extend(class.children.extract_if(.., |child| child.id == gone));
    }
    Ok(())
}

pub(crate) fn mark_left(
    class: &mut Class,
    leaving: &[ChildId],
    today: Option<Date>,
) -> Result<(), Flaw> {
    for &id in leaving {
        let child = class.child_mut(id)?;
        if !child.left {
            child.left = true;
            class.mark_outdated(Outdated::Class);
        }
    }
    class.in_each_plan(|class| {
        // With no date and nothing marked as held, these rounds may have taken place already.
        if !leaving.is_empty() && !class.plan.has_past(today) {
            let start = class.plan.year_start();
            for round in &mut class.plan.rounds[start..] {
                if today.is_none() || round.span().is_none() {
                    round.before_leaving.get_or_insert_with(|| round.groups.clone());
                }
            }
        }
        take_out_leavers(class, today);
    });
    Ok(())
}

/// The child keeps its place in the visits that are over, so the history still counts.
pub(crate) fn forget(class: &mut Class, id: ChildId) -> Result<(), ChangeError> {
    let child = class.child_mut(id)?;
    require(child.left, ChangeError::NotLeft { child: id })?;
    child.name = FORGOTTEN_NAME.to_owned();
    child.shown = None;
    child.alias = None;
    child.school_class = None;
    rules::take_out(class, id);
    families::forget_homes(class, id);
    Ok(())
}
