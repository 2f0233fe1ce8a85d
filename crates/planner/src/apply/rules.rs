//! Rules come and go.

use legegrupper_class::{ChildId, Class, Flaw, Outdated, Rule};

pub(super) fn add(class: &mut Class, rule: Rule) {
    let rule = rule.normalised();
    if !class.rules.contains(&rule) {
        class.rules.push(rule);
        class.plan.mark_outdated(Outdated::Rules);
    }
}

pub(super) fn remove(class: &mut Class, rule: Rule) -> Result<(), Flaw> {
    let rule = rule.normalised();
    let place = class.rules.iter().position(|own| own.clone().normalised() == rule);
    class.rules.remove(place.ok_or(Flaw::UnknownPlace)?);
    class.plan.mark_outdated(Outdated::Rules);
    Ok(())
}

/// What the rules said of others through this child goes on holding.
pub(super) fn take_out(class: &mut Class, gone: ChildId) {
    let mut family = class.family(gone).into_iter().flat_map(|family| &family.children);
    let sibling = family.find(|&&child| child != gone).copied();
    let mut companions = Vec::new();
    let mut passed_on = Vec::new();
    for rule in &class.rules {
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
    class.rules = class.rules.iter().filter_map(|rule| rule.among(|child| child != gone)).collect();
    passed_on.retain(|rule| !class.rules.contains(rule));
    class.rules.extend(passed_on);
}
