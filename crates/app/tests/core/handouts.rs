//! What the families got, and opening it again.

use serde_json::{Value, json};

use crate::app::{App, assert_tells, last_visit};
use crate::device::Device;

const FORMATS: [&str; 3] = ["pdf", "html", "link"];

fn move_to(app: &App, day: &str) {
    let visit = last_visit(&app.run("view"))["id"].clone();
    let span = json!({ "first": day, "last": day });
    app.edit(json!({ "kind": "moveVisit", "visit": visit, "span": span, "words": "" }));
}

fn paste_link(app: &App, link: &[u8]) -> Value {
    app.run_with("open_link", json!({ "link": String::from_utf8_lossy(link) }))
}

#[test]
fn a_lost_class_goes_on_from_any_handout_however_it_is_opened() {
    let organiser = Device::phone().start();
    let planned = organiser.plan_example();
    for format in FORMATS {
        let bytes = organiser.export(format);
        for command in ["open", "import_file", "receive_file"] {
            let app = Device::phone().start();
            app.run_on_file(command, "from the families", &bytes);
            let view = app.cancel_a_visit();
            assert_eq!(last_visit(&view)["span"], last_visit(&planned)["span"]);
            assert!(view["class"]["news"].is_object(), "{format} through {command}");
            // Save must never write a class over the hand-out.
            assert_eq!(view["file"]["name"], Value::Null);
        }
    }
}

#[test]
fn a_newer_link_shows_the_visit_on_its_new_day() {
    let (organiser, family) = (Device::phone().start(), Device::phone().start());
    organiser.plan_example();
    for day in ["2026-11-08", "2026-11-19"] {
        move_to(&organiser, day);
        let view = paste_link(&family, &organiser.export("link"));
        assert_eq!(last_visit(&view)["span"]["first"], day);
    }
}

#[test]
fn a_link_that_is_opened_twice_is_one_class() {
    let (organiser, family) = (Device::phone().start(), Device::phone().start());
    organiser.plan_example();
    let link = organiser.export("link");
    paste_link(&family, &link);
    assert_eq!(paste_link(&family, &link)["recent"], json!([]));
}

#[test]
fn a_handout_of_the_class_as_it_is_opens_the_whole_class() {
    let app = Device::phone().start();
    let planned = app.plan_example();
    for format in FORMATS {
        let bytes = app.export(format);
        app.run("new_class");
        let view = app.run_on_file("open", "from the families", &bytes);
        assert_tells(&view, "your own class");
        assert_eq!(view["class"], planned["class"]);
        assert_eq!(view["recent"], json!([]));
    }
}

#[test]
fn an_older_handout_opens_beside_the_class_and_points_to_it() {
    let app = Device::phone().start();
    app.plan_example();
    move_to(&app, "2026-11-08");
    let link = app.export("link");
    move_to(&app, "2026-11-19");
    let whole = app.run("view");

    let older = paste_link(&app, &link);
    assert_eq!(last_visit(&older)["span"]["first"], "2026-11-08");
    let newer = app.open_recent(&older["newerVersion"]);
    assert_eq!(newer["class"], whole["class"]);
}

#[test]
fn a_colleagues_newer_handout_leaves_the_fuller_class_whole() {
    let (app, colleague) = (Device::phone().start(), Device::phone().start());
    let whole = app.plan_example();
    paste_link(&colleague, &app.export("link"));
    move_to(&colleague, "2026-11-19");

    let newer = paste_link(&app, &colleague.export("link"));
    assert_eq!(last_visit(&newer)["span"]["first"], "2026-11-19");
    assert_tells(&newer, "kept whole");
    let own = app.open_recent(&newer["recent"][0]);
    assert_eq!(own["class"], whole["class"]);
}

#[test]
fn one_familys_sheet_leaves_the_changes_to_be_told_in_any_language() {
    let app = Device::phone().start();
    app.plan_example();
    app.run("mark_handed_out");
    app.cancel_a_visit();
    app.run_with("mark_handed_out", json!({ "request": { "child": 1 } }));
    let message = app.run_with("news_message", json!({ "locale": "uk" }));
    assert!(message.as_str().unwrap().starts_with("Зміни в ігрових групах"), "{message}");
    let view = app.run_with("mark_handed_out", json!({ "request": {} }));
    assert_eq!(view["class"]["news"], Value::Null);
}
