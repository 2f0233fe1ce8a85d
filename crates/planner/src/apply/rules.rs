//! Rules come and go.

use legegrupper_class::{ChildId, Class, Flaw, Outdated, Rule};

pub(super) fn add(class: &mut Class, rule: Rule) {
    let rule = rule.normalised();
    if class.rules().all(|own| *own != rule) {
        rules_to_change(class, &rule).push(rule);
    }
}

pub(super) fn remove(class: &mut Class, rule: Rule) -> Result<(), Flaw> {
    let rule = rule.normalised();
    let rules = rules_to_change(class, &rule);
    let place = rules.iter().position(|own| own.clone().normalised() == rule);
    rules.remove(place.ok_or(Flaw::UnknownPlace)?);
    Ok(())
}

/// The list that such a rule belongs in. The plans that keep it are marked as outdated.
fn rules_to_change<'a>(class: &'a mut Class, rule: &Rule) -> &'a mut Vec<Rule> {
    if rule.rounds().is_some() {
        class.plan.mark_outdated(Outdated::Rules);
        &mut class.plan.rules
    } else {
        class.mark_outdated(Outdated::Rules);
        &mut class.lasting_rules
    }
}

pub(super) fn take_out(class: &mut Class, gone: ChildId) {
    let mut family = class.family(gone).into_iter().flat_map(|family| &family.children);
    let sibling = family.find(|&&child| child != gone).copied();
    take_out_of(&mut class.lasting_rules, gone, sibling);
    for plan in class.plans_mut() {
        take_out_of(&mut plan.rules, gone, sibling);
    }
}

/// What the rules said of others through this child goes on holding.
fn take_out_of(rules: &mut Vec<Rule>, gone: ChildId, sibling: Option<ChildId>) {
    let mut companions = Vec::new();
    let mut passed_on = Vec::new();
    for rule in &*rules {
        match (rule, sibling) {
            (Rule::Together { children }, _) if children.contains(&gone) => {
                companions.extend(children.iter().filter(|&&child| child != gone));
            }
            (Rule::CannotHost { child, rounds }, Some(sibling)) if *child == gone => {
                passed_on.push(Rule::CannotHost { child: sibling, rounds: rounds.clone() });
            }
            _ => {}
        }
    }
    companions.sort();
    for pair in companions.windows(2) {
        passed_on.push(Rule::Together { children: [pair[0], pair[1]] });
    }
    *rules = rules.iter().filter_map(|rule| rule.among(|child| child != gone)).collect();
    passed_on.retain(|rule| !rules.contains(rule));
    rules.extend(passed_on);
}
