//! One export with a whole school's classes.

use serde_json::{Value, json};

use crate::app::{App, NAMES, items, names};
use crate::device::Device;

const CLASSES: [(&str, &str); 3] = [("1A", "Holm"), ("1B", "Berg"), ("10A", "Lund")];

fn export(extra_rows: &str) -> String {
    let mut rows = vec!["Navn;Klasse;Køn".to_owned()];
    for (class, surname) in CLASSES {
        let children = NAMES.iter().zip(["pige", "dreng"].iter().cycle()).take(16);
        rows.extend(children.map(|(name, gender)| format!("{name} {surname};{class};{gender}")));
    }
    rows.join("\n") + extra_rows
}

/// The preview with every class chosen.
fn preview(app: &App, text: &str, more: &Value) -> Value {
    let mut request =
        app.run_with("import_text", json!({ "text": text }))["list"]["request"].take();
    request["corrections"]["choices"]["classes"] = json!(CLASSES.map(|(class, _)| class));
    request
        .as_object_mut()
        .expect("an object")
        .extend(more.as_object().expect("an object").clone());
    app.run_with("adjust_import", json!({ "request": request }))
}

fn take(app: &App, preview: &Value) -> Value {
    app.run_with("apply_import", json!({ "request": preview["request"] }))
}

fn planned_school() -> App {
    let app = Device::phone().start();
    assert_eq!(take(&app, &preview(&app, &export(""), &json!({})))["unplannedClasses"], 3);
    app.edit(json!({ "kind": "setHosting", "hosting": "each" }));
    app.work(app.run("begin_school_search")).expect("plans");
    app.run("propose_plan");
    app
}

fn states(app: &App) -> Vec<String> {
    let word = |value: &Value| value.as_str().expect("a text").to_owned();
    items(&app.run("school"))
        .map(|row| format!("{}: {}", word(&row["title"]), word(&row["states"][0])))
        .collect()
}

#[test]
fn each_class_gets_its_own_plan_with_the_settings_of_the_open_one() {
    let app = planned_school();
    assert_eq!(states(&app), ["1A: Ready to share", "1B: Ready to share", "10A: Ready to share"]);
    let restarted = app.device.start();
    for recent in items(&restarted.run("view")["recent"]) {
        let view = restarted.open_recent(recent);
        assert_eq!(
            (names(&view).len(), &view["class"]["settings"]["hosting"]),
            (16, &json!("each"))
        );
    }
    assert!(
        items(&app.run_with("print_school", json!({ "request": { "locale": "en" } }))).count() >= 3
    );
    assert_eq!(states(&app), ["1A: In use", "1B: In use", "10A: In use"]);
    let archive = String::from_utf8_lossy(&app.saved_by("save_school", json!({}))).into_owned();
    assert!(CLASSES.iter().all(|(class, _)| archive.contains(&format!("{class}.legegrupper"))));
}

#[test]
fn a_newer_export_updates_each_class_and_removes_only_those_ticked() {
    let app = planned_school();
    app.run_with("print_school", json!({ "request": { "locale": "en" } }));
    app.device.set_date("2026-11-09");
    let newer = export("\nNaja Berg;1B;pige")
        .replace("Ida Lund;10A;pige\n", "")
        .replace("Noah Holm;1A;dreng\n", "");
    let seen = preview(&app, &newer, &json!({ "leftByClass": { "10A": [1] } }));
    let school = &seen["school"];
    assert!(items(school).all(|class| class["isNew"] == false));
    assert_eq!(school[0]["missing"], json!([[2, "Noah Holm"]]));
    assert_eq!(school[1]["lines"][0], "New in the class: Naja Berg.");
    take(&app, &seen);
    let sizes = Value::from_iter(items(&app.run("school")).map(|row| row["children"].clone()));
    assert_eq!(sizes, json!([16, 17, 15]));
    assert!(states(&app)[1].contains("not been told"));
}

#[test]
fn mixing_the_classes_is_the_other_choice() {
    let app = Device::phone().start();
    let view = take(&app, &preview(&app, &export(""), &json!({ "mixesClasses": true })));
    assert_eq!((names(&view).len(), &view["class"]["settings"]["mixClasses"]), (48, &json!(true)));
    assert_eq!(view["recent"], json!([]));
}
