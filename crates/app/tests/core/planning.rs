//! Searches, and what becomes of their plans.

use std::fs;

use legegrupper_app::FailureKind::{BadInput, Cancelled, Impossible};
use serde_json::{Value, json};

use crate::app::{App, assert_fails, items, names};
use crate::device::Device;
use crate::home::Home;

fn with_nine_children(app: App) -> App {
    for name in ["Ida", "Noah", "Alma", "Emil", "Freja", "Karl", "Ella", "Malthe", "Sofie"] {
        app.add(name);
    }
    app
}

fn class_of_nine() -> App {
    with_nine_children(Device::phone().start())
}

fn rounds(view: &Value) -> usize {
    items(&view["class"]["rounds"]).count()
}

/// The index and the number of rounds of an alternative to the plan in use.
fn another_alternative(app: &App) -> (usize, usize) {
    let bars = app.work(app.run("begin_alternatives")).expect("alternatives");
    let index = bars.iter().position(|bar| !bar.current).expect("another plan");
    (index, bars[index].rounds)
}

#[test]
fn a_first_plan_is_taken_at_once_and_can_be_undone() {
    let app = class_of_nine();
    let proposal = app.plan().unwrap();
    assert_eq!(proposal["class"]["verdict"]["unmet"], 0);
    assert_eq!(proposal["proposal"], Value::Null);
    assert_eq!(rounds(&app.run("undo")), 0);
}

#[test]
fn an_edit_during_a_search_is_never_overwritten() {
    let app = class_of_nine();
    let ticket = serde_json::from_value(app.begin_search()).unwrap();
    let (job, control) = app.core.job(ticket).unwrap();
    let edited = app.add("Viggo");
    assert_fails(app.core.finish(job.work(&control).0), Cancelled);
    assert_fails(app.attempt("propose_plan", json!({})), Cancelled);
    assert_eq!(app.run("view"), edited);
}

#[test]
fn a_plan_is_not_put_into_another_class() {
    let app = class_of_nine();
    app.work(app.begin_search()).unwrap();
    app.run("new_class");
    assert_fails(app.attempt("propose_plan", json!({})), Cancelled);
    assert!(names(&app.run("view")).is_empty());
}

#[test]
fn the_later_of_two_searches_wins() {
    let app = class_of_nine();
    let first = app.begin_search();
    let second = app.begin_search();
    assert_fails(app.work(first), Cancelled);
    app.work(second).unwrap();
    assert!(rounds(&app.run("propose_plan")) > 0);
}

#[test]
fn a_plan_around_held_rounds_waits_for_an_answer() {
    let app = class_of_nine();
    app.plan().unwrap();
    app.edit(json!({ "kind": "hold", "rounds": 1 }));
    let before = app.add("Viggo");
    let proposal = app.plan().unwrap();
    assert_eq!(proposal["class"], before["class"]);
    assert_eq!(app.run("accept_plan")["class"], proposal["proposal"]["preview"]["class"]);
    assert_fails(app.attempt("accept_plan", json!({})), Cancelled);
}

#[test]
fn an_alternative_can_be_taken_until_the_class_changes() {
    let app = class_of_nine();
    app.plan().unwrap();
    let (index, length) = another_alternative(&app);
    let taken = app.run_with("take_alternative", json!({ "index": index }));
    assert_eq!(rounds(&taken), length);
    assert_fails(app.attempt("take_alternative", json!({ "index": index })), Cancelled);
}

#[test]
fn no_alternative_forgets_that_the_plan_was_handed_out() {
    let app = class_of_nine();
    app.plan().unwrap();
    let (index, _) = another_alternative(&app);
    app.run("mark_handed_out");
    assert_fails(app.attempt("take_alternative", json!({ "index": index })), Cancelled);

    let (index, _) = another_alternative(&app);
    // Handing the same plan out once more changes nothing, so these still hold.
    app.run("mark_handed_out");
    app.run_with("take_alternative", json!({ "index": index }));
    let taken = app.run("accept_plan");
    assert_eq!(taken["class"]["inUse"], true);
    assert!(taken["class"]["news"].is_object());
}

#[test]
fn a_class_that_cannot_be_planned_says_why() {
    let app = Device::phone().start();
    app.add("Ida");
    assert_fails(app.plan(), BadInput);
}

#[test]
fn a_failed_search_offers_to_lift_a_guest_limit() {
    let app = class_of_nine();
    let ida = &app.run("view")["class"]["children"][0];
    let mut home = ida["homes"][0].clone();
    home["mostGuests"] = 1.into();
    app.edit(json!({ "kind": "setHome", "child": ida["id"], "second": false, "home": home }));
    let failure = app.plan().unwrap_err();
    assert_eq!(failure.kind, Impossible);
    let changes = failure.ways_out.iter().map(|way| json!(way.change));
    let lifts: Vec<Value> = changes.filter(|change| change["kind"] == "setHome").collect();
    assert!(!lifts.is_empty(), "{failure:?}");
    for change in lifts {
        app.edit(change);
        app.plan().unwrap();
    }
}

#[test]
fn a_hand_out_is_saved_with_its_ending() {
    let home = Home::new();
    let app = with_nine_children(home.start());
    app.plan().unwrap();
    app.device.parts().picked = Some(home.path("2.b"));
    let saved = app.run_with("save_export", json!({ "format": "text", "request": {} }));
    assert_eq!(saved["name"], "2.b.txt");
    assert!(fs::read_to_string(home.path("2.b.txt")).unwrap().contains("Malthe"));
}

#[test]
fn changes_that_come_with_a_search_are_made_only_with_its_plan() {
    let app = class_of_nine();
    app.plan().unwrap();
    let before = app.run("mark_handed_out");
    let search = |changes: Value| {
        app.work(app.run_with("begin_search", json!({ "search": {}, "changes": changes })))
    };
    let rule = |kind| json!({ "kind": "addRule", "rule": { "kind": kind, "children": [1, 2] } });
    assert_fails(search(json!([rule("apart"), rule("together")])), Impossible);
    assert_eq!(app.run("view"), before);

    search(json!([rule("apart")])).unwrap();
    assert_eq!(app.run("propose_plan")["class"], before["class"]);
    assert_eq!(items(&app.run("accept_plan")["class"]["rules"]).count(), 1);
    assert_eq!(app.run("undo")["class"], before["class"]);
}

#[test]
fn a_newer_list_is_shown_before_it_changes_a_plan_in_use() {
    let app = class_of_nine();
    app.plan().unwrap();
    let before = app.run("mark_handed_out");
    let list = "Ida\nNoah\nAlma\nEmil\nFreja\nKarl\nElla\nMalthe";
    app.run_with("import_text", json!({ "text": list }));
    let shown =
        app.run_with("apply_import", json!({ "request": { "decisions": { "left": [9] } } }));
    assert_eq!(shown["class"], before["class"]);
    assert_eq!(app.run("accept_plan")["class"], shown["proposal"]["preview"]["class"]);

    let changes = json!([{ "kind": "addChild", "name": "Viggo", "category": "" }]);
    let seen = app.run_with("edit_all", json!({ "changes": changes, "isSeen": true }));
    assert!(seen["proposal"].is_null() && names(&seen).contains(&"Viggo"));
}
