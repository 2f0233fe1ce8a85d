//! A class with several plans.

use std::collections::BTreeSet;

use legegrupper_class::{ChildId, Class, Plan};
use serde_json::json;

use crate::app::{App, items, list_of};
use crate::device::Device;

/// 24 children with play groups, and dinner groups in which girls and boys are apart.
fn with_two_plans() -> App {
    let app = Device::phone().start();
    app.take_list(&list_of(24));
    app.plan().expect("play groups");
    let mut settings =
        app.edit(json!({ "kind": "addPlan", "plan": "dinner" }))["class"]["settings"].take();
    settings["separate"] = true.into();
    app.edit(json!({ "kind": "setSettings", "settings": settings }));
    app.plan().expect("dinner groups");
    app
}

fn pairs(plan: &Plan) -> BTreeSet<[ChildId; 2]> {
    let mut pairs = BTreeSet::new();
    for group in plan.rounds.iter().flat_map(|round| &round.groups) {
        for (at, &one) in group.members.iter().enumerate() {
            pairs.extend(group.members[at + 1..].iter().map(|&other| [one, other]));
        }
    }
    pairs
}

#[track_caller]
fn assert_nobody_hosts_twice_in_a_month(class: &Class) {
    let mut turns = BTreeSet::new();
    for (_, visit) in class.plans().flat_map(Plan::visits) {
        let turn = (
            visit.real_host().expect("a host"),
            visit.span.expect("a month").first.first_of_month(),
        );
        assert!(turns.insert(turn), "{turn:?}");
    }
}

#[test]
fn play_groups_and_single_sex_dinner_groups_share_a_year() {
    let app = with_two_plans();
    let class = app.class();
    assert_nobody_hosts_twice_in_a_month(&class);
    let dinner = pairs(&class.plan);
    assert!(!dinner.is_empty() && dinner.iter().all(|[one, other]| one.0 % 2 == other.0 % 2));

    app.run_with("mark_handed_out", json!({ "request": { "locale": "en", "allPlans": true } }));
    app.device.set_date("2026-11-09");
    let newcomer = json!({ "kind": "addChild", "name": "Naja", "category": "girl" });
    let asked = app.run_with("edit", json!({ "change": newcomer }));
    assert_eq!(asked["proposal"]["preview"]["otherPlans"][0]["title"], "Play groups");
    let view = app.follow_up(asked).unwrap();
    let class = app.class();
    for plan in class.plans() {
        assert!(plan.rounds.last().unwrap().group_of(ChildId(25)).is_some());
        assert!(
            plan.visits().all(|(_, it)| it.span.unwrap().first.month() != 10
                || !it.children.contains(&ChildId(25)))
        );
    }
    assert!(pairs(&class.plan).iter().all(|[one, other]| one.0 % 2 == other.0 % 2));
    assert_nobody_hosts_twice_in_a_month(&class);
    let message = view["class"]["news"]["message"].as_str().unwrap();
    assert!(message.contains("play groups") && message.contains("Dinner groups"), "{message}");
}

#[test]
fn no_family_hosts_twice_in_a_month_whichever_plan_comes_first() {
    for (children, hostings) in
        [(20, ["each", "one"]), (23, ["one", "one"]), (21, ["each", "each"])]
    {
        let app = Device::phone().start();
        app.take_list(&list_of(children));
        for (index, hosting) in hostings.into_iter().enumerate() {
            if index > 0 {
                app.edit(json!({ "kind": "addPlan", "plan": "dinner" }));
            }
            app.edit(json!({ "kind": "setHosting", "hosting": hosting }));
            app.plan().unwrap();
        }
        assert_nobody_hosts_twice_in_a_month(&app.class());
    }
}

#[test]
fn two_plans_together_do_not_single_out_a_pair_that_is_kept_apart() {
    let app = Device::phone().start();
    app.take_list(&list_of(24));
    app.edit(json!({ "kind": "addRule", "rule": { "kind": "apart", "children": [1, 3] } }));
    app.plan().unwrap();
    let mut settings =
        app.edit(json!({ "kind": "addPlan", "plan": "play" }))["class"]["settings"].take();
    settings["separate"] = true.into();
    app.edit(json!({ "kind": "setSettings", "settings": settings }));
    app.plan().unwrap();
    let met: BTreeSet<_> = app.class().plans().flat_map(pairs).collect();
    assert_eq!(24 * 23 / 2 - met.len(), 4);
}

#[test]
fn a_visit_that_moves_to_a_free_month_is_told_as_moved() {
    let app = Device::phone().start();
    app.take_list(&list_of(21));
    app.edit(json!({ "kind": "setHosting", "hosting": "each" }));
    app.plan().unwrap();
    app.run("mark_handed_out");
    let class = app.class();
    let visit =
        class.plan.rounds[0].groups.iter().find(|it| it.visits.len() == 4).unwrap().visits[3].id;
    let view = app.edit(json!({ "kind": "moveToFreeTime", "visit": visit, "number": 4 }));
    let message = view["class"]["news"]["message"].as_str().unwrap();
    assert!(
        message.contains("has moved from December to January") && message.matches('•').count() == 1,
        "{message}"
    );
}

/// The fewest of `met` that any split of `children` into fours repeats.
fn fewest_repeated(children: &[ChildId], met: &BTreeSet<[ChildId; 2]>) -> usize {
    let Some((&first, rest)) = children.split_first() else { return 0 };
    let choices = (0..1u32 << rest.len()).filter(|mates| mates.count_ones() == 3);
    let repeated = |mates: u32| {
        let [own, others] = [1, 0].map(|bit| {
            Vec::from_iter((0..rest.len()).filter(|at| mates >> at & 1 == bit).map(|at| rest[at]))
        });
        let [a, b, c] = own[..] else { unreachable!() };
        let pairs = [[first, a], [first, b], [first, c], [a, b], [a, c], [b, c]];
        pairs.iter().filter(|pair| met.contains(*pair)).count() + fewest_repeated(&others, met)
    };
    choices.map(repeated).min().expect("a split")
}

#[test]
fn a_further_plan_repeats_no_more_pairs_than_it_must() {
    for rounds in [2, 3, 5] {
        let app = Device::phone().start();
        app.take_list(&list_of(24));
        app.edit(json!({ "kind": "setRounds", "rounds": rounds }));
        app.plan().unwrap();
        let mut settings =
            app.edit(json!({ "kind": "addPlan", "plan": "dinner" }))["class"]["settings"].take();
        settings["separate"] = true.into();
        app.edit(json!({ "kind": "setSettings", "settings": settings }));
        app.edit(json!({ "kind": "setRounds", "rounds": 1 }));
        app.plan().unwrap();
        let class = app.class();
        let played = pairs(&class.other_plans[0]);
        let halves = [1, 2].map(|first| Vec::from_iter((first..=24).step_by(2).map(ChildId)));
        let fewest: usize = halves.iter().map(|half| fewest_repeated(half, &played)).sum();
        assert_eq!(pairs(&class.plan).intersection(&played).count(), fewest, "{rounds}");
    }
}

#[test]
fn a_familys_calendar_has_the_same_ids_alone_and_together() {
    let app = with_two_plans();
    let ids = |all_plans: bool| {
        let request = json!({ "locale": "en", "child": 1, "allPlans": all_plans });
        let bytes = app.saved_by("save_export", json!({ "format": "ics", "request": request }));
        let text = String::from_utf8(bytes).unwrap();
        Vec::from_iter(text.lines().filter(|line| line.starts_with("UID")).map(str::to_owned))
    };
    let (mut together, mut each) = (ids(true), ids(false));
    app.run_with("open_plan", json!({ "plan": 0 }));
    each.extend(ids(false));
    together.sort();
    each.sort();
    assert!(together.len() > 10 && together.is_sorted_by(|a, b| a < b));
    assert_eq!(together, each);
}

#[test]
fn a_deleted_plan_comes_back_with_undo_and_the_last_one_stays() {
    let app = with_two_plans();
    let before = app.class();
    let view = app.edit(json!({ "kind": "removePlan", "plan": 1 }));
    assert_eq!(items(&view["class"]["plans"]).count(), 1);
    assert!(app.attempt("edit", json!({ "change": { "kind": "removePlan", "plan": 0 } })).is_err());
    app.run("undo");
    assert_eq!(app.class().plan, before.plan);
}

#[test]
fn all_the_plans_go_on_to_the_next_year_together() {
    let app = with_two_plans();
    app.run_with("mark_handed_out", json!({ "request": { "locale": "en", "allPlans": true } }));
    app.device.set_date("2027-08-10");
    app.edit(json!({ "kind": "startYear", "title": "2.b" }));
    for plan in [0, 1] {
        app.run_with("open_plan", json!({ "plan": plan }));
        app.follow_up(app.plan().unwrap()).unwrap();
    }
    let class = app.class();
    assert!(
        class.plans().all(|plan| plan.earlier_years.len() == 1 && !plan.this_year().is_empty())
    );
    assert_nobody_hosts_twice_in_a_month(&class);
}
