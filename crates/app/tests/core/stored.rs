//! The app's folder and the browser's records, as the releases left them.

use std::fs;
use std::path::{Path, PathBuf};

use legegrupper_app::open_class;
use legegrupper_class::Class;
use serde_json::{Value, json};

use crate::app::{items, names};
use crate::device::Device;
use crate::home::Home;

fn released(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/released").join(path)
}

#[track_caller]
fn assert_shows(view: &Value, class: &Class) {
    let today = serde_json::from_value(view["today"].clone()).expect("a date");
    let locale = serde_json::from_value(view["locale"].clone()).expect("a language");
    assert_eq!(view["class"], json!(legegrupper_present::view(class, Some(today), locale)));
}

#[test]
fn the_first_versions_folder_opens_whole_also_after_a_change() {
    let home = Home::new();
    let folder = released("version-1/app-folder");
    for class in fs::read_dir(folder.join("classes")).unwrap().map(Result::unwrap) {
        let own = home.path("app/classes").join(class.file_name());
        fs::create_dir_all(&own).unwrap();
        fs::write(own.join("copy.json"), fs::read(class.path().join("copy.json")).unwrap())
            .unwrap();
    }
    let preferences = fs::read(folder.join("preferences.json")).unwrap();
    fs::write(home.path("app/preferences.json"), preferences).unwrap();

    let view = home.start().run("view");
    assert_eq!(view["locale"], "da");
    assert_eq!(view["preferences"]["theme"], "dark");
    assert_eq!(view["class"]["title"], "Aldrig gemt");
    assert_eq!(view["notice"], Value::Null);
    let changed = home.start().add("Naja");
    assert_eq!(names(&changed).len(), names(&view).len() + 1);

    let app = home.start();
    assert_eq!(app.run("view")["class"]["children"], changed["class"]["children"]);
    assert_eq!(items(&view["recent"]).count(), 2);
    for (recent, name) in items(&view["recent"]).zip(["each.legegrupper", "one.legegrupper"]) {
        let opened = app.open_recent(recent);
        assert_shows(&opened, &open_class(&released("version-1").join(name)).unwrap());
        assert_eq!(opened["file"]["name"], name);
    }
}

#[test]
fn the_first_versions_language_holds_until_another_is_chosen() {
    let phone = Device::phone();
    phone.parts().preferences =
        fs::read(released("version-1/app-folder/preferences.json")).unwrap();
    phone.start().run_with("set_preferences", json!({ "preferences": { "theme": "light" } }));
    assert_eq!(phone.start().run("view")["chosenLocale"], "da");
    phone.start().run_with("set_locale", json!({ "locale": null }));
    assert_eq!(phone.start().run("view")["chosenLocale"], Value::Null);
}

#[test]
fn the_second_versions_browser_records_open_whole_also_after_a_change() {
    let phone = Device::phone();
    phone.set_date("2027-11-15");
    let records = released("version-2/browser-records");
    phone.parts().preferences = fs::read(records.join("preferences")).unwrap();
    for record in fs::read_dir(records.join("class")).unwrap().map(Result::unwrap) {
        let key = record.file_name().into_string().unwrap();
        phone.parts().classes.insert(key, fs::read(record.path()).unwrap());
    }

    let app = phone.start();
    let tables = app.run("view");
    assert_eq!(tables["notice"], Value::Null);
    assert_eq!(tables["locale"], "nb");
    let preferences = json!({ "theme": "system", "paper": "a4", "linkAddress": null });
    assert_eq!(tables["preferences"], preferences);
    assert_eq!(tables["class"]["title"], "Borde");
    assert_eq!(tables["class"]["heading"], "Bordgrupper");
    assert_eq!(tables["class"]["settings"]["hosting"], "none");
    assert_eq!(names(&tables).len(), 9);
    assert_eq!(items(&tables["class"]["rounds"]).count(), 3);
    assert_eq!(tables["file"], json!({ "name": null, "unsaved": true }));
    assert_eq!(items(&tables["recent"]).count(), 1);

    phone.set_date("2027-11-16");
    let second_year = app.open_recent(&tables["recent"][0]);
    assert_shows(
        &second_year,
        &open_class(&released("version-2/second-year.legegrupper")).unwrap(),
    );
    assert_eq!(second_year["file"], json!({ "name": "1.B.legegrupper", "unsaved": false }));

    let changed = app.add("Naja");
    let app = phone.start();
    let view = app.run("view");
    assert_eq!(view["class"], changed["class"]);
    assert_eq!(app.open_recent(&view["recent"][0])["class"]["rounds"], tables["class"]["rounds"]);
}
