//! What the releases wrote. Those files are never written again.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{Folder, groups, items};

/// Each released class, and a day on which to look at it.
pub(crate) const RELEASED: [(&str, &str); 3] = [
    ("version-1/one", "2026-08-01"),
    ("version-1/each", "2026-08-01"),
    ("version-2/second-year", "2027-11-15"),
];
const VERSION_1: [&str; 2] = ["version-1/one", "version-1/each"];

pub(crate) fn released(class: &str, ending: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/released");
    fs::read_to_string(folder.join(format!("{class}.{ending}"))).expect("a released file")
}

fn folder_with(class: &str) -> (Folder, Value) {
    let folder = Folder::with_class(2);
    fs::write(folder.path("old.legegrupper"), released(class, "legegrupper"))
        .expect("it is written");
    (folder, serde_json::from_str(&released(class, "json")).expect("JSON"))
}

/// `now` without the keys that `then` lacks.
fn like(now: &Value, then: &Value) -> Value {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().map(|(key, then)| (key.clone(), like(&now[key], then))).collect()
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).map(|(now, then)| like(now, then)).collect()
        }
        _ => now.clone(),
    }
}

/// Each event's id and first day.
fn events(calendar: &str) -> BTreeMap<String, String> {
    let unfolded = calendar.replace("\r\n ", "");
    let events = unfolded.split("BEGIN:VEVENT").skip(1).map(|event| {
        let value = |key| {
            event
                .lines()
                .find(|line| line.starts_with(key))
                .expect("a line with that key")
                .to_owned()
        };
        (value("UID"), value("DTSTART"))
    });
    events.collect()
}

#[test]
fn saved_classes_show_what_they_showed_and_do_so_again_once_saved() {
    for class in VERSION_1 {
        let (folder, mut then) = folder_with(class);
        let now = folder.json("show old.legegrupper --save new.legegrupper");
        // A bound may be corrected or sharpened.
        then.as_object_mut().unwrap().retain(|key, _| !key.ends_with("_bound"));
        assert_eq!(like(&now, &then), then);
        assert_eq!(folder.json("show new.legegrupper"), now);

        for round in items(&now["rounds"]) {
            for visits in items(&round["groups"]).iter().map(|group| items(&group["visits"])) {
                let days = Vec::from_iter(visits.iter().map(|visit| &visit["first"]));
                let mut dates =
                    items(&round["visits"]).iter().take(visits.len()).map(|v| &v["date"]);
                assert!(dates.all(|date| date.is_null() || days.contains(&date)));
            }
        }
    }
}

#[test]
fn links_open_with_their_children_groups_and_dates() {
    for class in VERSION_1 {
        let (folder, then) = folder_with(class);
        let now = folder.json(&format!("show {}", released(class, "link").trim()));
        let by_name = |plan: &Value| {
            let name =
                |child: &Value| plan["children"][child.as_u64().unwrap() as usize]["name"].clone();
            let names = |list: &Value| Vec::from_iter(items(list).iter().map(name));
            Vec::from_iter(
                groups(plan).map(|group| (names(&group["members"]), names(&group["hosts"]))),
            )
        };
        assert_eq!((&now["title"], by_name(&now)), (&then["title"], by_name(&then)));
        for (now, then) in items(&now["rounds"]).iter().zip(items(&then["rounds"])) {
            assert_eq!((&now["label"], &now["visits"]), (&then["label"], &then["visits"]));
        }
    }
}

#[test]
fn calendars_keep_their_ids_also_after_a_new_plan() {
    for class in VERSION_1 {
        let (folder, _) = folder_with(class);
        let then = events(&released(class, "ics"));
        let calendar = |plan| {
            events(&folder.text(&format!("export {plan} --format ics --child Agnes --scope year")))
        };
        let now = calendar("old.legegrupper");
        assert!(then.iter().all(|(id, day)| now.get(id) == Some(day)), "{then:?} {now:?}");

        folder.text("replan old.legegrupper --keep 3 --seed 9 --save new.legegrupper");
        let now = calendar("new.legegrupper");
        assert!(then.keys().all(|id| now.contains_key(id)), "{then:?} {now:?}");
    }
}

#[test]
fn version_2_shows_what_it_showed_and_keeps_its_calendar() {
    let (class, today) = RELEASED[2];
    let (folder, then) = folder_with(class);
    let now = folder.json("show old.legegrupper --save new.legegrupper");
    assert_eq!(like(&now, &then), then);
    assert_eq!(folder.json("show new.legegrupper"), now);

    let calendar = events(&released(class, "ics"));
    let link = released(class, "link");
    for (plan, is_whole) in [("new.legegrupper", true), (link.trim(), false)] {
        let now = events(
            &folder.text(&format!("export {plan} --format ics --child Agnes --today {today}")),
        );
        assert!(!now.is_empty() && now.iter().all(|(id, day)| calendar.get(id) == Some(day)));
        assert!(!is_whole || now == calendar);
    }
}
