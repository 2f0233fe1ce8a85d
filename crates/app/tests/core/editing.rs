//! Changes, lists, undo and preferences.

use legegrupper_app::FailureKind;
use serde_json::{Value, json};

use crate::app::{App, assert_fails, items, names};
use crate::device::Device;
use crate::home::Home;

fn paste(app: &App, text: &str) -> Value {
    app.run_with("import_text", json!({ "text": text }))
}

fn last_id(view: &Value) -> u64 {
    let child = items(&view["class"]["children"]).last().expect("a child");
    child["id"].as_u64().expect("a number")
}

#[test]
fn undo_and_redo_walk_through_the_changes() {
    let app = Device::phone().start();
    app.add("Ida");
    app.add("Noah");
    assert_eq!(names(&app.run("undo")), ["Ida"]);
    assert_eq!(app.run("undo")["canUndo"], false);
    assert!(names(&app.run("undo")).is_empty());
    assert_eq!(names(&app.run("redo")), ["Ida"]);
    assert_eq!(app.add("Alma")["canRedo"], false);
    assert_eq!(names(&app.run("redo")), ["Ida", "Alma"]);
}

#[test]
fn the_id_of_a_child_who_is_undone_goes_to_no_other_also_after_a_restart() {
    let phone = Device::phone();
    let app = phone.start();
    app.add("Ida");
    let noah = last_id(&app.add("Noah"));
    app.run("undo");
    let alma = last_id(&app.add("Alma"));
    app.run("undo");
    let emil = last_id(&phone.start().add("Emil"));
    assert!(noah < alma && alma < emil, "{noah}, {alma}, {emil}");
}

#[test]
fn an_edit_that_fails_or_changes_nothing_is_no_step() {
    let app = Device::phone().start();
    let before = app.run("view");
    let nameless = json!({ "kind": "addChild", "name": " ", "category": "" });
    assert_fails(app.attempt("edit", json!({ "change": nameless })), FailureKind::BadInput);
    assert_eq!(app.rename(""), before);
}

#[test]
fn typed_names_are_one_step_and_their_remarks_become_notes() {
    let app = Device::phone().start();
    let typed = json!({ "text": "Ida (nut allergy), Alma, Freja", "category": "girl" });
    let view = app.run_with("add_typed", typed);
    assert_eq!(names(&view), ["Ida", "Alma", "Freja"]);
    let children = &view["class"]["children"];
    assert!(items(children).all(|child| child["category"] == "girl"));
    assert_eq!(children[0]["homes"][0]["note"], "nut allergy");
    assert!(names(&app.run("undo")).is_empty());
}

#[test]
fn a_list_changes_nothing_until_it_is_applied_and_is_then_one_step() {
    let app = Device::phone().start();
    let list = &paste(&app, "Ida\nNoah\nAlma")["list"];
    assert_eq!(items(&list["review"]["children"]).count(), 3);
    assert_eq!(list["matched"], Value::Null);
    assert!(names(&app.run("view")).is_empty());
    let first = app.run_with("apply_import", json!({ "request": {} }));
    assert_eq!(names(&first), ["Ida", "Noah", "Alma"]);

    paste(&app, "Ida\nNoah\nEmil");
    let matched = &app.run_with("adjust_import", json!({ "request": {} }))["matched"];
    let new = items(&matched["children"]).filter(|found| found["child"].is_null());
    assert_eq!(new.map(|found| &found["name"]).collect::<Vec<_>>(), ["Emil"]);
    let alma = last_id(&first);
    assert_eq!(matched["missing"], json!([alma]));
    let request = json!({ "decisions": { "left": [alma] } });
    let second = app.run_with("apply_import", json!({ "request": request }));
    assert_eq!(names(&second), ["Ida", "Noah", "Emil"]);
    assert_eq!(names(&app.run("undo")), ["Ida", "Noah", "Alma"]);
}

#[test]
fn a_list_shows_the_names_that_families_will_see_and_names_its_class() {
    let app = Device::phone().start();
    let list = &paste(&app, "Klasse 1.B\nIda Holm\nIda Skov\nNoah Berg")["list"];
    assert_eq!(list["shown"], json!({ "1": "Ida H.", "2": "Ida S.", "3": "Noah" }));
    assert_eq!(list["title"], "Klasse 1.B");
    let view = app.run_with("apply_import", json!({ "request": { "title": "Uglerne" } }));
    assert_eq!(view["class"]["title"], "Uglerne");
    assert_eq!(paste(&app, "Ida Holm\nIda Skov")["list"]["title"], Value::Null);
}

#[test]
fn a_list_is_forgotten_when_dismissed_or_when_the_class_is_switched() {
    let app = Device::phone().start();
    for command in ["dismiss_import", "new_class"] {
        paste(&app, "Ida\nNoah");
        app.run(command);
        assert_fails(app.attempt("apply_import", json!({ "request": {} })), FailureKind::Cancelled);
    }
}

#[test]
fn preferences_and_zoom_last() {
    let home = Home::new();
    let app = home.start();
    let preferences = json!({ "theme": "dark", "paper": "letter", "linkAddress": null });
    app.run_with("set_locale", json!({ "locale": "da" }));
    app.run_with("set_preferences", json!({ "preferences": preferences }));
    app.core.step_zoom(99);
    app.core.step_zoom(-1);

    let app = home.start();
    let view = app.run("view");
    assert_eq!(view["locale"], "da");
    assert_eq!(view["preferences"], preferences);
    assert_eq!(app.core.zoom(), 1.75);
    app.core.step_zoom(0);
    assert_eq!(app.core.zoom(), 1.0);
}
