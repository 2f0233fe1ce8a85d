//! The rules that the groups still to meet break.

use legegrupper_class::ChildId;
use legegrupper_solver::Breach;

use crate::numbering::{Numbering, groups_of};
use crate::problem::GroupRules;

/// A rule that a group's members break. Round and group are indices.
#[derive(PartialEq)]
pub struct Broken {
    pub round: usize,
    pub group: usize,
    pub rule: BrokenRule,
    /// The user has allowed such exceptions.
    pub is_allowed: bool,
}

#[derive(PartialEq)]
pub enum BrokenRule {
    /// The child is the only one of its category.
    Alone(ChildId),
    NotMixed,
    NotSeparate,
    OneClass,
    Apart([ChildId; 2]),
    Together([ChildId; 2]),
    AllTogether(Vec<ChildId>),
    WithoutCompany(ChildId),
    /// The child is the group's only member.
    ByItself(ChildId),
}

pub(super) fn broken_rules(numbering: &Numbering<'_>) -> Vec<Broken> {
    let &Numbering { class, today, .. } = numbering;
    let rules = GroupRules::of(numbering);
    let mut broken = Vec::new();
    for round in class.plan.unfinished_rounds(today) {
        let groups = &class.plan.rounds[round].groups;
        let members = numbering.members(&class.plan.rounds[round]);
        let is_to_meet = |&group: &usize| !groups[group].is_over(today);
        for breach in rules.breaches(round, &members) {
            let breaching = groups_of(breach, &members);
            if let Some(&group) = breaching.first()
                && breaching.iter().all(is_to_meet)
            {
                let rule = with_ids(breach, numbering, &rules);
                broken.push(Broken {
                    round,
                    group,
                    rule,
                    is_allowed: numbering.is_allowed(breach),
                });
            }
        }
        for group in (0..groups.len()).filter(is_to_meet) {
            if let [only] = groups[group].members[..] {
                broken.push(Broken {
                    round,
                    group,
                    rule: BrokenRule::ByItself(only),
                    is_allowed: false,
                });
            }
        }
    }
    broken.dedup();
    broken
}

fn with_ids(breach: Breach, numbering: &Numbering<'_>, rules: &GroupRules) -> BrokenRule {
    let id = |child: usize| numbering.ids[child];
    match breach {
        Breach::Alone { child, .. } => BrokenRule::Alone(id(child)),
        Breach::NotMixed { .. } => BrokenRule::NotMixed,
        Breach::OneClass { .. } => BrokenRule::OneClass,
        Breach::Apart { a, b, .. } if numbering.division.are_parted(id(a), id(b)) => {
            BrokenRule::NotSeparate
        }
        Breach::Apart { a, b, .. } => BrokenRule::Apart([a, b].map(id)),
        Breach::Together { a, b } => BrokenRule::Together([a, b].map(id)),
        Breach::AllTogether { set, .. } => {
            BrokenRule::AllTogether(numbering.children(&rules.problem.not_all[set]))
        }
        Breach::WithoutCompany { child, .. } => BrokenRule::WithoutCompany(id(child)),
    }
}
