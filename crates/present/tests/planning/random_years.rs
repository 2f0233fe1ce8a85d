//! Random classes go through random changes, sound and unsound.

use legegrupper_messages::Describe;
use legegrupper_messages::Language::{Danish, English};
use legegrupper_planner::{
    ChildId, Control, Document, EarlierGroup, Edit, Grouping, Hosting, RoundView, Rule, Search,
    Settings,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{class, plan_of};

/// A change, or none for "plan again".
fn step() -> impl Strategy<Value = Option<Edit>> {
    let child = || (1..10_u32).prop_map(ChildId);
    let pair = move || [child(), child()];
    let rule = prop_oneof![
        pair().prop_map(|children| Rule::Apart { children }),
        pair().prop_map(|children| Rule::Together { children }),
        pair().prop_map(|children| Rule::Siblings { children }),
        (child(), prop::collection::vec(0..5_usize, 0..3))
            .prop_map(|(child, rounds)| Rule::CannotHost { child, rounds }),
    ];
    let settings = (2..5_usize, prop::option::of(1..7_usize), any::<[bool; 5]>()).prop_map(
        |(size, rounds, [each, not_alone, mixed, prefer_smaller, allow_exceptions])| Settings {
            grouping: Grouping::Size { size, prefer_smaller },
            hosting: if each { Hosting::Each } else { Hosting::One },
            rounds,
            not_alone,
            mixed,
            allow_exceptions,
            cover: true,
            ..Settings::default()
        },
    );
    let (round, group) = (0..5_usize, 0..3_usize);
    let edit = prop_oneof![
        Just(Edit::AddChild { name: "Ida".into(), category: "girl".into() }),
        child().prop_map(|child| Edit::RemoveChild { child }),
        child().prop_map(|child| Edit::RestoreChild { child }),
        rule.prop_map(|rule| Edit::AddRule { rule }),
        settings.prop_map(|settings| Edit::SetSettings { settings }),
        round.clone().prop_map(|rounds| Edit::Hold { rounds }),
        (0..2_usize, 0..2_usize, child()).prop_map(|(round, visit, child)| Edit::SetAbsent {
            round,
            visit,
            child,
            absent: true
        }),
        pair().prop_map(|pair| Edit::AddEarlierRound {
            groups: vec![EarlierGroup { members: pair.into(), hosts: Vec::new() }]
        }),
        Just(Edit::RemoveEarlierRound { round: 0 }),
        (round.clone(), pair()).prop_map(|(round, children)| Edit::Swap { round, children }),
        (round.clone(), child(), group.clone()).prop_map(|(round, child, group)| Edit::Move {
            round,
            child,
            group
        }),
        (round.clone(), group.clone(), 0..3_usize, prop::option::of(child()))
            .prop_map(|(round, group, visit, host)| Edit::SetHost { round, group, visit, host }),
        (round, group).prop_map(|(round, group)| Edit::LockGroup { round, group, locked: true }),
        Just(Edit::ShareHosting),
    ];
    prop::option::weighted(0.8, edit)
}

fn held(document: &Document) -> Vec<RoundView> {
    let rounds = document.view(English).plan.into_iter().flat_map(|plan| plan.rounds);
    rounds.filter(|round| round.held).collect()
}

/// Recounts the rules here, so that the planner's own list of breaches is not trusted.
fn assert_rules_hold(document: &Document) {
    let view = document.view(English);
    let present = |id: &ChildId| view.children.iter().find(|child| child.id == *id && !child.left);
    let plan = plan_of(document);
    for (index, round) in plan.rounds.iter().enumerate().filter(|(_, round)| !round.held) {
        assert!(round.unplaced.is_empty());
        for group in round.groups.iter().filter(|group| !group.locked) {
            let girls = group
                .members
                .iter()
                .filter_map(present)
                .filter(|c| c.category.as_deref() == Some("girl"))
                .count();
            let boys = group.members.len() - girls;
            assert!(group.members.len() > 1);
            let keeps_categories = (!view.settings.not_alone || (girls != 1 && boys != 1))
                && (!view.settings.mixed || (girls > 0 && boys > 0));
            assert!(keeps_categories || view.settings.allow_exceptions, "{group:?}");
            // An exception is shown on its group.
            assert!(keeps_categories || !group.breaches.is_empty(), "{group:?}");
            let count =
                |pair: &[ChildId; 2]| pair.iter().filter(|c| group.members.contains(c)).count();
            let is_free = |child: &ChildId| {
                round.groups.iter().any(|g| !g.locked && g.members.contains(child))
            };
            for rule in &view.rules {
                match &rule.rule {
                    Rule::Apart { children } => assert!(count(children) < 2),
                    Rule::Together { children } if children.iter().all(is_free) => {
                        assert_ne!(count(children), 1);
                    }
                    Rule::CannotHost { child, rounds }
                        if rounds.is_empty() || rounds.contains(&index) =>
                    {
                        assert!(!group.hosts.contains(child));
                    }
                    _ => {}
                }
            }
        }
    }
}

/// Whether the class asks for nothing that could stand in the way of a plan.
fn must_have_a_plan(document: &Document) -> bool {
    let (view, settings) = (document.view(English), document.settings());
    let is_on_groups = |rule: &Rule| matches!(rule, Rule::Apart { .. } | Rule::Together { .. });
    let mut groups = view.plan.iter().flat_map(|plan| &plan.rounds).flat_map(|r| &r.groups);
    !view.outlook.sizes.is_empty()
        && settings.rounds.is_none_or(|rounds| rounds > held(document).len())
        && (settings.allow_exceptions || !(settings.not_alone || settings.mixed))
        && !view.rules.iter().any(|view| is_on_groups(&view.rule))
        && !groups.any(|group| group.locked)
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 50, ..Config::default() })]

    #[test]
    fn plans_keep_rules_and_held_rounds_and_every_state_reopens(
        girls in 2..6_usize, boys in 2..5_usize, size in 2..5_usize,
        steps in prop::collection::vec(step(), 5..20),
    ) {
        let mut document = class(girls, boys, size);
        for step in [None].into_iter().chain(steps).chain([None]) {
            let result = match step.clone() {
                Some(edit) => document.edit(edit),
                None => document.plan(Search::default(), &Control::default()),
            };
            let next = match result {
                Ok(next) => next,
                Err(error) => {
                    prop_assert!(step.is_some() || !must_have_a_plan(&document), "{error:?}");
                    prop_assert_ne!(error.describe(Danish), document.obstacle(&error, English).message);
                    continue;
                }
            };
            let records_history = matches!(
                step,
                Some(Edit::Hold { .. } | Edit::SetAbsent { .. } | Edit::AddEarlierRound { .. } | Edit::RemoveEarlierRound { .. })
            );
            if !records_history {
                prop_assert_eq!(held(&next), held(&document));
            }
            if step.is_none() {
                assert_rules_hold(&next);
            }
            if let Some(plan) = next.view(Danish).plan {
                prop_assert!(plan.verdict.penalty_bound <= Some(plan.verdict.penalty));
                prop_assert!(plan.verdict.unmet > 0 || plan.verdict.rounds_bound <= Some(plan.rounds.len()));
            }
            prop_assert_eq!(&Document::from_bytes(&next.to_bytes()).unwrap(), &next);
            document = next;
        }
    }
}
