//! Random classes are planned anew between random changes, sound and unsound.

use legegrupper_class::{ChildId, Grouping, Hosting, Place, RoundId, Rule, Settings};
use legegrupper_planner::{Change, ChangeError, Search};
use legegrupper_present::{ClassView, RoundView};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{ClassOnDay, add, class_of, danish, earlier_round, never_hosts, sweep_size};

#[derive(Clone, Debug)]
enum RandomStep {
    Plan,
    Change(Change),
    /// The child misses the visit with this place in the plan.
    Miss(usize, ChildId),
    /// The coming visit with this place gets another host, or none.
    Host(usize, Option<ChildId>),
    RemoveFirstRound,
}

impl RandomStep {
    /// None for a search, and where the class has no such visit or round.
    fn change(&self, class: &ClassOnDay) -> Option<Change> {
        let visits = class.plan.rounds.iter().flat_map(|round| round.visits());
        match *self {
            Self::Plan => None,
            Self::Change(ref change) => Some(change.clone()),
            Self::Miss(place, child) => {
                let visit = visits.filter(|visit| visit.children.contains(&child)).nth(place)?.id;
                Some(Change::SetMissed { visit, child, missed: true })
            }
            Self::Host(place, host) => {
                let visit = visits.filter(|visit| !visit.held).nth(place)?.id;
                let place =
                    host.map_or(Place::UNNAMED, |child| Place::Home { child, second: false });
                Some(Change::SetPlace { visit, place })
            }
            Self::RemoveFirstRound => {
                Some(Change::RemoveEarlierRound { round: class.plan.rounds.first()?.id })
            }
        }
    }
}

fn step() -> impl Strategy<Value = RandomStep> {
    let child = || (1..10_u32).prop_map(ChildId);
    let pair = move || [child(), child()];
    let rule = prop_oneof![
        pair().prop_map(|children| Rule::Apart { children }),
        pair().prop_map(|children| Rule::Together { children }),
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
    let round = || (1..6_u32).prop_map(RoundId);
    let change = prop_oneof![
        Just(Change::AddChild { name: "Ida".into(), category: "girl".into() }),
        child().prop_map(|child| Change::RemoveChild { child }),
        child().prop_map(|child| Change::RestoreChild { child }),
        rule.prop_map(add),
        prop_oneof![
            pair().prop_map(|[child, sibling]| Change::AddSibling { child, sibling }),
            child().prop_map(never_hosts),
        ],
        settings.prop_map(|settings| Change::SetSettings { settings }),
        (0..5_usize).prop_map(|rounds| Change::Hold { rounds }),
        pair().prop_map(|[a, b]| earlier_round(&[[a.0, b.0]])),
        (round(), pair()).prop_map(|(round, children)| Change::Swap { round, children }),
        (round(), child(), 0..3_usize).prop_map(|(round, child, group)| Change::Move {
            round,
            child,
            group
        }),
        (round(), 0..3_usize).prop_map(|(round, group)| Change::LockGroup {
            round,
            group,
            locked: true
        }),
        Just(Change::ShareHosting),
    ];
    prop_oneof![
        4 => Just(RandomStep::Plan),
        12 => change.prop_map(RandomStep::Change),
        1 => (0..3_usize, child()).prop_map(|(place, child)| RandomStep::Miss(place, child)),
        1 => (0..9_usize, prop::option::of(child())).prop_map(|(place, host)| RandomStep::Host(place, host)),
        1 => Just(RandomStep::RemoveFirstRound),
    ]
}

fn held(view: &ClassView) -> Vec<&RoundView> {
    view.rounds.iter().filter(|round| round.held).collect()
}

/// Recounts the rules here, so that the planner's own list of breaches is not trusted.
fn assert_rules_hold(view: &ClassView) {
    let present = |id: &ChildId| view.children.iter().find(|child| child.id == *id && !child.left);
    for (index, round) in view.rounds.iter().enumerate().filter(|(_, round)| !round.held) {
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
            assert!(group.hosts.iter().filter_map(present).all(|host| host.homes[0].hosts));
            for rule in &view.rules {
                match &rule.rule {
                    Rule::Apart { children } => assert!(count(children) < 2),
                    Rule::Together { children } if children.iter().all(is_free) => {
                        assert_ne!(count(children), 1);
                    }
                    Rule::CannotHost { child, rounds }
                        if rounds.contains(&(index - view.year_start)) =>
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
fn must_have_a_plan(view: &ClassView) -> bool {
    let settings = view.settings;
    let is_on_groups = |rule: &Rule| matches!(rule, Rule::Apart { .. } | Rule::Together { .. });
    let mut groups = view.rounds.iter().flat_map(|r| &r.groups);
    !view.sizes.is_empty()
        && settings.rounds.is_none_or(|rounds| view.year_start + rounds > held(view).len())
        && (settings.allow_exceptions || !(settings.not_alone || settings.mixed))
        && !view.rules.iter().any(|view| is_on_groups(&view.rule))
        && !groups.any(|group| group.locked)
}

proptest! {
    #![proptest_config(Config { cases: sweep_size(10, 60), rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 50, ..Config::default() })]

    #[test]
    fn new_plans_keep_the_rules_and_refusals_are_worded(
        girls in 2..6_usize, boys in 2..5_usize, size in 2..5_usize,
        steps in prop::collection::vec(step(), 5..20),
    ) {
        let mut class = class_of(girls, boys, size);
        let mut view = class.view();
        for step in [RandomStep::Plan].into_iter().chain(steps).chain([RandomStep::Plan]) {
            let is_search = matches!(step, RandomStep::Plan);
            let change = step.change(&class);
            let result = match change {
                Some(change) => class.change(change),
                None if is_search => class.search(Search::default()).map_err(ChangeError::Obstacle),
                None => continue,
            };
            let next = match result {
                Ok(next) => next,
                Err(error) => {
                    prop_assert!(!is_search || !must_have_a_plan(&view), "{error:?}");
                    let english = class.wording().change_error_view(&error).message;
                    prop_assert_ne!(class.wording_in(danish()).change_error(&error), english);
                    continue;
                }
            };
            let next_view = next.view();
            if is_search {
                assert_rules_hold(&next_view);
            }
            if let Some(verdict) = next.view_in(danish()).verdict {
                prop_assert!(verdict.penalty_bound <= Some(verdict.penalty));
                prop_assert!(verdict.unmet > 0 || verdict.rounds_bound <= Some(next.plan.rounds.len()));
            }
            class = next;
            view = next_view;
        }
    }
}
