//! The app's own copies, in a real folder.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::app::{assert_tells, items, names};
use crate::home::Home;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).expect("a folder").map(|entry| entry.expect("a file").path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

pub(crate) fn only_copy(home: &Home) -> PathBuf {
    let [copy] = files_in(&home.path("app/classes")).try_into().expect("one copy");
    copy
}

#[test]
fn work_that_was_never_saved_comes_back() {
    let home = Home::new();
    let app = home.start();
    app.add("Ida");
    app.add("Noah");
    app.run("undo");
    assert_eq!(names(&home.start().run("view")), ["Ida"]);
}

#[test]
fn classes_are_listed_by_last_use_and_empty_ones_are_not() {
    let home = Home::new();
    let app = home.start();
    for name in ["Ida", "Noah", "Alma"] {
        app.add(name);
        app.run("new_class");
    }
    let recent: Vec<Value> = items(&app.run("new_class")["recent"]).cloned().collect();
    assert_eq!(recent.len(), 3);
    let reopened = app.open_recent(&recent[2]);
    assert_eq!(names(&reopened), ["Ida"]);
    assert_eq!(reopened["recent"], json!(recent[..2]));
    assert_eq!(home.start().run("view"), reopened);
}

#[test]
fn deleting_a_class_leaves_no_name_in_the_apps_folder() {
    let home = Home::new();
    let app = home.start();
    app.add("Ida");
    app.attempt_at("save_as", &home.path("2b.legegrupper")).unwrap();
    let copy = only_copy(&home);
    fs::copy(&copy, copy.with_file_name(".left-by-a-crash")).unwrap();

    let view = app.run("delete_class");
    assert!(names(&view).is_empty());
    assert_eq!(view["recent"], json!([]));
    assert_eq!(view["canUndo"], false);
    assert_tells(&view, "2b.legegrupper");
    assert!(home.path("2b.legegrupper").exists());
    assert_eq!(files_in(&home.path("app")), [home.path("app/preferences.json")]);
}

#[test]
fn a_damaged_copy_is_reported_once_and_left_whole() {
    let home = Home::new();
    home.start().add("Ida");
    fs::write(only_copy(&home), "half a cl").unwrap();
    assert_tells(&home.start().run("view"), "cannot be read");
    assert_eq!(home.start().run("view")["notice"], Value::Null);
    let files = files_in(&home.path("app"));
    assert!(files.iter().any(|file| fs::read(file).unwrap() == b"half a cl"));
}

#[test]
fn a_folder_without_a_copy_loses_only_what_a_crash_left() {
    let home = Home::new();
    let folder = home.path("app/classes/0123");
    fs::create_dir_all(&folder).unwrap();
    for name in [".copy.json.1f.saving", "put here by hand.legegrupper"] {
        fs::write(folder.join(name), "Ida").unwrap();
    }
    home.start();
    assert_eq!(files_in(&folder), [folder.join("put here by hand.legegrupper")]);
}

#[test]
fn a_class_outlives_damage_to_what_is_known_of_its_file() {
    let home = Home::new();
    let app = home.start();
    app.add("Ida");
    app.attempt_at("save_as", &home.path("2b.legegrupper")).unwrap();
    let copy = only_copy(&home);
    let damaged = fs::read_to_string(&copy).unwrap().replace(r#""content":"{"#, r#""content":"?"#);
    fs::write(copy, damaged).unwrap();
    let view = home.start().run("view");
    assert_eq!(names(&view), ["Ida"]);
    assert_eq!(view["file"]["name"], Value::Null);
}

#[test]
fn a_copy_from_a_newer_version_is_left_for_it() {
    let home = Home::new();
    home.start().add("Ida");
    let copy = only_copy(&home);
    let newer = fs::read_to_string(&copy).unwrap().replace(r#"version\": "#, r#"version\": 99"#);
    fs::write(&copy, &newer).unwrap();
    assert_tells(&home.start().run("view"), "newer version");
    assert_eq!(fs::read_to_string(copy).unwrap(), newer);
}

#[test]
fn work_goes_on_when_it_cannot_be_kept_and_is_kept_once_it_can() {
    let home = Home::new();
    let app = home.start();
    fs::write(home.path("app/classes"), "a file in the folder's place").unwrap();
    assert_tells(&app.add("Ida"), "cannot be kept");
    assert_eq!(app.add("Noah")["notice"], Value::Null);
    app.run("new_class");
    assert!(app.core.is_work_at_risk());

    fs::remove_file(home.path("app/classes")).unwrap();
    assert!(!app.core.is_work_at_risk());
    assert_eq!(names(&home.start().run("view")), ["Ida", "Noah"]);
}

#[cfg(unix)]
#[test]
fn copies_are_for_the_user_alone() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    home.start().add("Ida");
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(home.path("app")), mode(only_copy(&home))), (0o700, 0o600));
}
