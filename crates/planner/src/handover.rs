//! A class for someone else, without what is to stay behind.

use legegrupper_class::spelling::without_remark;
use legegrupper_class::{
    Aliases, Child, Class, Family, Group, Names, Outdated, Place, Plan, Round, VisitTime,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What goes along besides the children, their homes and the plans.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Belongings {
    pub contacts: bool,
    /// With any remarks in the children's names.
    pub notes: bool,
    /// The rules about particular children, and the protected names.
    pub rules: bool,
}

impl Belongings {
    /// Those that the class has. A working copy goes on whole, since the teacher would take
    /// whatever was left out for deleted.
    pub fn of(class: &Class) -> Self {
        if class.is_working_copy() {
            return Self::default();
        }
        let homes = || class.families.iter().flat_map(|family| &family.homes);
        let has_remark = |child: &Child| without_remark(&child.name) != child.name;
        Self {
            contacts: homes().any(|home| !home.contact.is_empty()),
            notes: homes().any(|home| !home.note.is_empty())
                || class.children.iter().any(has_remark),
            rules: !class.lasting_rules.is_empty()
                || class.plans().any(|plan| !plan.rules.is_empty())
                || class.children.iter().chain(&class.removed).any(|child| child.alias.is_some()),
        }
    }
}

/// The class for whoever takes over the job.
pub fn handed_over(class: &Class, goes: Belongings) -> Class {
    let mut passed = class.clone();
    let has = Belongings::of(class);
    if has.rules && !goes.rules {
        forget_secrets(&mut passed);
    }
    if has.notes && !goes.notes {
        forget_notes(&mut passed);
    }
    if has.contacts && !goes.contacts {
        for family in &mut passed.families {
            family.homes.iter_mut().for_each(|home| home.contact.clear());
        }
        tidy_families(&mut passed);
    }
    passed.plans_mut().for_each(|plan| plan.organiser.clear());
    keep_short_names(&mut passed, class);
    passed
}

/// The families go on knowing each child by the same name.
pub(crate) fn keep_short_names(passed: &mut Class, original: &Class) {
    let (had, has) = (Names::of(original), Names::of(passed));
    for child in passed.children.iter_mut().chain(&mut passed.removed) {
        if had.get(child.id) != has.get(child.id) {
            child.known_as = Some(had.get(child.id).to_owned());
        }
    }
}

pub(crate) fn forget_categories(class: &mut Class) {
    for child in class.children.iter_mut().chain(&mut class.removed) {
        child.category = None;
    }
}

pub(crate) fn forget_notes(class: &mut Class) {
    for child in class.children.iter_mut().chain(&mut class.removed) {
        child.name = without_remark(&child.name).to_owned();
    }
    for family in &mut class.families {
        family.homes.iter_mut().for_each(|home| home.note.clear());
    }
    tidy_families(class);
}

/// Leaves no rule and no protected name, nor any sign of whom they were about.
pub(crate) fn forget_secrets(class: &mut Class) {
    let original = class.clone();
    let (aliases, names) = (Aliases::of(&original), Names::of(&original));
    let hide = |text: &mut String| *text = aliases.put_in(text);
    class.is_partial = true;
    class.returned = None;
    class.lasting_rules.clear();
    hide(&mut class.title);
    for child in class.children.iter_mut().chain(&mut class.removed) {
        // A sibling's surname would lead to the protected child.
        if child.alias.is_some() || original.is_family_protected(child.id) {
            child.name = names.get(child.id).to_owned();
            child.alias = None;
            child.shown = None;
            child.known_as = None;
        }
        hide(&mut child.name);
    }
    for family in &mut class.families {
        let is_protected = original.is_family_protected(family.children[0]);
        family.brought.clear();
        let homes = family.homes.iter_mut();
        let texts = homes.flat_map(|home| [&mut home.name, &mut home.contact, &mut home.note]);
        for text in texts.chain([&mut family.former_home]) {
            if is_protected { text.clear() } else { hide(text) }
        }
    }
    tidy_families(class);
    for plan in class.plans_mut() {
        plan.rules.clear();
        plan.outdated.take_if(|cause| *cause == Outdated::Rules);
        own_words(plan).into_iter().for_each(hide);
    }
}

fn tidy_families(class: &mut Class) {
    class.families.iter_mut().for_each(Family::forget_what_is_gone);
    class.families.retain(Family::is_needed);
}

/// Every text in a plan that the user has typed.
fn own_words(plan: &mut Plan) -> Vec<&mut String> {
    let mut words = vec![&mut plan.heading, &mut plan.organiser];
    words.extend(&mut plan.message);
    words.extend(plan.earlier_years.iter_mut().map(|year| &mut year.title));
    let told = plan.told.iter_mut().flat_map(|told| &mut told.0);
    let mut visits: Vec<_> = told.map(|(_, visit)| visit).collect();
    for Round { label, times, groups, before_leaving, .. } in &mut plan.rounds {
        words.push(label);
        for time in times {
            if let VisitTime::Label { label } = time {
                words.push(label);
            }
        }
        for Group { visits: own, set_aside, .. } in
            groups.iter_mut().chain(before_leaving.iter_mut().flatten())
        {
            visits.extend(own.iter_mut().chain(set_aside));
        }
    }
    for visit in visits {
        words.push(&mut visit.words);
        if let Place::Elsewhere { name } = &mut visit.place {
            words.push(name);
        }
    }
    words
}
