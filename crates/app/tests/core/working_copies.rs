//! A teacher and a contact parent, each on a device of their own.

use std::path::Path;

use legegrupper_app::Failure;
use legegrupper_class::{ChildId, Class, Plan, Round};
use serde_json::{Value, json};

use crate::app::{App, items, last_visit, list_of, names};
use crate::device::Device;

const SECRETS: [&str; 6] = ["Zerafina", "Quistorp", "Peanuts", "girl", "apart", "alias"];

/// Noah and Oscar are kept apart, and child 23 has a protected name.
fn teacher() -> App {
    let app = Device::phone().start();
    app.take_list(&(list_of(22) + "\nZerafina Quistorp, girl"));
    app.edit(json!({ "kind": "setAlias", "child": 23, "alias": "Robin" }));
    app.edit(json!({ "kind": "addRule", "rule": { "kind": "apart", "children": [2, 4] } }));
    set_home(&app, 1, "note", "Peanuts");
    app.plan().expect("a plan");
    app
}

fn set_home(app: &App, child: usize, key: &str, text: &str) {
    let mut home = app.run("view")["class"]["children"][child - 1]["homes"][0].take();
    home[key] = text.into();
    app.edit(json!({ "kind": "setHome", "child": child, "second": false, "home": home }));
}

fn copy(app: &App) -> Vec<u8> {
    app.saved_by("save_working_copy", json!({}))
}

fn open(app: &App, bytes: &[u8]) -> Result<Value, Failure> {
    app.device.parts().files.insert("sent.legegrupper".into(), bytes.to_vec());
    app.attempt_at("open", Path::new("sent.legegrupper"))
}

fn take_in(app: &App, from: &App) -> Value {
    app.follow_up(open(app, &copy(from)).expect("it opens")).expect("it is taken in")
}

/// Two newcomers may each have been given the same turn to host.
fn keeping_ours(app: &App, view: Value) -> Value {
    let Some(conflicts) = view["proposal"]["conflicts"].as_array() else { return view };
    let answers: Value =
        conflicts.iter().filter_map(|it| Some((it["fact"].as_str()?, "ours"))).collect();
    app.run_with("answer_conflicts", json!({ "answers": answers }))
}

fn both() -> (App, App) {
    let (teacher, parent) = (teacher(), Device::phone().start());
    take_in(&parent, &teacher);
    (teacher, parent)
}

fn visits(class: &Class) -> Value {
    let visits = class.plans().flat_map(Plan::visits);
    visits.map(|(_, it)| json!([it.id, it.place, it.span, it.children, it.cancelled])).collect()
}

#[track_caller]
fn assert_no_secret(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    assert_eq!(SECRETS.iter().find(|secret| text.contains(*secret)), None);
}

#[test]
fn the_copy_has_no_secret_and_cannot_regroup() {
    let (teacher, parent) = both();
    let whole = String::from_utf8(teacher.class().to_bytes()).unwrap();
    assert!(SECRETS.iter().all(|secret| whole.contains(secret)));
    assert_no_secret(&copy(&teacher));
    assert_eq!(visits(&parent.class()), visits(&teacher.class()));
    assert!(parent.plan().unwrap_err().message.contains("Only the teacher"));
    let view = parent.run("view");
    assert_eq!(
        (&view["class"]["canRegroup"], &view["class"]["unready"]),
        (&json!(false), &Value::Null)
    );
    assert!(view["class"]["meetingsWithheld"].is_string());
}

#[test]
fn both_change_things_and_end_with_one_plan() {
    let (teacher, parent) = both();
    for app in [&teacher, &parent] {
        app.device.set_date("2026-11-09");
    }
    set_home(&parent, 1, "contact", "Mette 20304050");
    let visit = parent.class().plan.rounds[2].groups[0].visits[0].id;
    parent.edit(json!({ "kind": "cancelVisit", "visit": visit, "cancelled": true }));
    let waiting = parent.add("Naja")["class"]["waiting"].take();
    assert!(waiting.as_str().unwrap().contains("Naja"));
    teacher.edit(json!({ "kind": "addChild", "name": "Bo", "category": "boy" }));
    set_home(&teacher, 3, "contact", "Jens 20304051");

    let asked = keeping_ours(&teacher, open(&teacher, &copy(&parent)).unwrap());
    assert_eq!(asked["proposal"]["preview"]["aboutClass"][0], "New in the class: Naja.");
    assert!(!names(&asked).contains(&"Naja"));
    teacher.follow_up(asked).unwrap();
    parent.rename("2.b");
    let view = take_in(&parent, &teacher);
    assert_eq!((&view["class"]["waiting"], &view["class"]["title"]), (&Value::Null, &json!("2.b")));
    take_in(&teacher, &parent);

    let (whole, copied) = (teacher.class(), parent.class());
    assert_eq!((visits(&whole), &whole.title), (visits(&copied), &copied.title));
    assert_eq!((whole.present().count(), whole.lasting_rules.len()), (25, 1));
    let home = &whole.homes(ChildId(1))[0];
    assert_eq!(
        [&home.note, &home.contact, &copied.homes(ChildId(3))[0].contact],
        ["Peanuts", "Mette 20304050", "Jens 20304051"]
    );
    assert_eq!(
        whole.plan.rounds.iter().flat_map(Round::visits).filter(|it| it.cancelled).count(),
        1
    );
    assert_no_secret(&copy(&parent));
}

#[test]
fn a_swap_that_breaks_a_rule_is_mended_and_told() {
    let (teacher, parent) = both();
    let class = parent.class();
    let round = class.plan.rounds.last().unwrap();
    let group = round.group_of(ChildId(2)).unwrap();
    parent.edit(json!({ "kind": "move", "round": round.id, "child": 4, "group": group }));
    let asked = open(&teacher, &copy(&parent)).unwrap();
    assert!(asked["proposal"]["preview"]["aboutClass"].to_string().contains("is not taken"));
    teacher.follow_up(asked).unwrap();
    take_in(&parent, &teacher);
    for class in [teacher.class(), parent.class()] {
        assert!(
            class.plan.rounds.iter().all(|it| it.group_of(ChildId(2)) != it.group_of(ChildId(4)))
        );
    }
}

#[test]
fn where_both_changed_one_visit_the_app_asks() {
    for (side, place) in [("ours", "the park"), ("theirs", "the beach")] {
        let (teacher, parent) = both();
        let visit = last_visit(&teacher.run("view"))["id"].clone();
        for (app, name) in [(&teacher, "the park"), (&parent, "the beach")] {
            app.edit(json!({ "kind": "setPlace", "visit": visit, "place": { "kind": "elsewhere", "name": name } }));
        }
        let asked = open(&teacher, &copy(&parent)).unwrap();
        let [conflict] = Vec::from_iter(items(&asked["proposal"]["conflicts"]))[..] else {
            panic!("{asked}")
        };
        assert!(conflict["theirs"].as_str().unwrap().contains("the beach"));
        let answers = json!({ conflict["fact"].as_str().unwrap(): side });
        teacher
            .follow_up(teacher.run_with("answer_conflicts", json!({ "answers": answers })))
            .unwrap();
        // The teacher has decided, so the parent is not asked again.
        assert_eq!(last_visit(&take_in(&parent, &teacher))["placeName"], place);
    }
}

#[test]
fn a_wrong_older_or_damaged_copy_changes_nothing() {
    let (teacher, parent) = both();
    let issued = copy(&teacher);
    parent.rename("First");
    let older = copy(&parent);
    parent.rename("Second");
    take_in(&teacher, &parent);
    let other_parent = Device::phone().start();
    open(&other_parent, &issued).unwrap();
    other_parent.rename("Third");
    let cases = [
        (&teacher, older.clone(), "or a newer one"),
        (&teacher, copy(&parent), "or a newer one"),
        (&teacher, issued.clone(), "as you sent it"),
        (&teacher, older[..older.len() / 2].to_vec(), "cut short"),
        (&parent, issued, "or a newer one"),
    ];
    for (app, bytes, cause) in cases {
        let before = app.run("view");
        let message = open(app, &bytes).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
        assert_eq!(app.run("view"), before);
    }
    // Another parent's work opens beside one's own, which stays whole.
    let view = open(&parent, &copy(&other_parent)).unwrap();
    assert_eq!([&view["class"]["title"], &view["recent"][0]["title"]], ["Third", "Second"]);
}

#[test]
fn what_stays_behind_is_not_in_the_file_that_is_handed_over() {
    let teacher = teacher();
    set_home(&teacher, 3, "contact", "Jens 20304051");
    teacher.run_with("mark_handed_out", json!({}));
    let is_time = |date| {
        teacher.device.set_date(date);
        teacher.run("view")["class"]["isTimeToHandOver"] == true
    };
    assert_eq!(["2027-04-30", "2027-05-01", "2027-08-10"].map(is_time), [false, true, true]);
    for goes in 0..8 {
        let [contacts, notes, rules] = [1, 2, 4].map(|bit| goes & bit != 0);
        let goes = json!({ "goes": { "contacts": contacts, "notes": notes, "rules": rules } });
        let bytes = teacher.saved_by("save_handover", goes);
        let has = ["20304051", "Peanuts", "apart", "Zerafina"]
            .map(|it| String::from_utf8_lossy(&bytes).contains(it));
        assert_eq!(has, [contacts, notes, rules, rules]);
        let stranger = Device::phone().start();
        stranger.device.set_date("2027-08-10");
        open(&stranger, &bytes).unwrap();
        stranger.edit(json!({ "kind": "startYear", "title": "2.b" }));
        assert!(stranger.plan().is_ok());
    }
}
