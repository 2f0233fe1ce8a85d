//! The user's own files, on a real disk.

use std::fs;
use std::path::{Path, PathBuf};

use legegrupper_app::{FailureKind, open_class, save_bytes};
use serde_json::{Value, json};

use crate::app::{App, assert_fails, assert_tells, names};
use crate::home::Home;

/// Ida, saved to a file.
fn saved_class(home: &Home) -> (App, PathBuf) {
    let (app, path) = (home.start(), home.path("2b.legegrupper"));
    app.add("Ida");
    app.attempt_at("save_as", &path).expect("a writable folder");
    (app, path)
}

fn a_colleague_adds_emil(path: &Path) {
    let mut class = open_class(path).expect("a sound file");
    class.add_child("Emil", None);
    save_bytes(path, &class.to_bytes()).expect("a writable file");
}

#[test]
fn unsaved_means_that_the_class_differs_from_its_file() {
    let home = Home::new();
    let (app, _) = saved_class(&home);
    assert_eq!(app.run("view")["file"]["name"], "2b.legegrupper");
    assert_eq!(app.add("Noah")["file"]["unsaved"], true);
    assert_eq!(app.run("undo")["file"]["unsaved"], false);
    assert_eq!(app.run("redo")["file"]["unsaved"], true);
    assert_eq!(app.run("save")["file"]["unsaved"], false);
}

#[test]
fn opening_a_file_again_brings_back_its_unsaved_changes() {
    let home = Home::new();
    let (app, path) = saved_class(&home);
    app.add("Noah");
    app.run("new_class");
    let view = app.attempt_at("open", &path).unwrap();
    assert_eq!(names(&view), ["Ida", "Noah"]);
    assert_eq!(view["recent"], json!([]));
    assert_tells(&view, "not yet saved");
}

#[test]
fn a_moved_file_is_the_same_class_but_a_copied_one_is_not() {
    let home = Home::new();
    let (app, path) = saved_class(&home);
    let (moved, copied) = (home.path("moved.legegrupper"), home.path("copied.legegrupper"));
    app.add("Noah");
    fs::rename(path, &moved).unwrap();
    assert_eq!(names(&app.attempt_at("open", &moved).unwrap()), ["Ida", "Noah"]);
    fs::copy(moved, &copied).unwrap();
    assert_eq!(names(&app.attempt_at("open", &copied).unwrap()), ["Ida"]);
}

#[test]
fn a_file_changed_by_someone_else_is_not_overwritten_and_both_versions_live_on() {
    let home = Home::new();
    let (app, path) = saved_class(&home);
    app.add("Noah");
    a_colleague_adds_emil(&path);
    assert_fails(app.attempt("save", json!({})), FailureKind::ChangedFile);

    let app = home.start();
    let mine = app.run("view");
    assert_eq!(names(&mine), ["Ida", "Noah"]);
    assert_tells(&mine, "This is your version");
    assert_fails(app.attempt("save", json!({})), FailureKind::ChangedFile);

    let theirs = app.attempt_at("open", &path).unwrap();
    assert_eq!(names(&theirs), ["Ida", "Emil"]);
    let mine = app.open_recent(&theirs["recent"][0]);
    assert_eq!(names(&mine), ["Ida", "Noah"]);
    assert_eq!(mine["file"]["name"], Value::Null);
}

#[test]
fn a_class_without_changes_follows_its_file() {
    let home = Home::new();
    let (_, path) = saved_class(&home);
    a_colleague_adds_emil(&path);
    let view = home.start().run("view");
    assert_eq!(names(&view), ["Ida", "Emil"]);
    assert_eq!(view["file"]["unsaved"], false);
    assert_tells(&view, "the new version");
}

#[test]
fn a_crash_just_after_the_file_was_written_is_no_conflict() {
    let home = Home::new();
    let (app, _) = saved_class(&home);
    app.add("Noah");
    let copy = crate::copies::only_copy(&home);
    let before_saving = fs::read(&copy).unwrap();
    app.run("save");
    fs::write(copy, before_saving).unwrap();

    let app = home.start();
    let view = app.run("view");
    assert_eq!(view["notice"], Value::Null);
    assert_eq!(view["file"]["unsaved"], false);
    app.add("Alma");
    app.run("save");
}

#[test]
fn a_damaged_or_newer_file_is_neither_opened_nor_overwritten() {
    let newer = r#"{ "format": "legegrupper", "version": 999 }"#;
    for (content, kind) in [("{ \"form", FailureKind::DamagedFile), (newer, FailureKind::NewerFile)]
    {
        let home = Home::new();
        let (app, path) = saved_class(&home);
        let before = app.add("Noah");
        fs::write(&path, content).unwrap();
        assert_fails(app.attempt_at("open", &path), kind);
        assert_fails(app.attempt("save", json!({})), FailureKind::ChangedFile);
        assert_eq!(app.run("view"), before);
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
        assert_tells(&home.start().run("view"), "the app’s own copy");
    }
}

#[test]
fn a_deleted_file_can_be_saved_again() {
    let home = Home::new();
    let (app, path) = saved_class(&home);
    fs::remove_file(&path).unwrap();
    app.run("save");
    assert!(path.exists());
}

#[test]
fn a_failed_save_leaves_the_class_with_its_old_file() {
    let home = Home::new();
    let (app, _) = saved_class(&home);
    let before = app.add("Noah");
    assert_fails(
        app.attempt_at("save_as", &home.path("nowhere/2b.legegrupper")),
        FailureKind::MissingFile,
    );
    assert_eq!(app.run("view"), before);
}

#[test]
fn an_added_ending_never_overwrites_a_file() {
    let home = Home::new();
    let (app, _) = saved_class(&home);
    assert_fails(app.attempt_at("save_as", &home.path("2b")), FailureKind::File);
    assert_eq!(
        app.attempt_at("save_as", &home.path("2.b")).unwrap()["file"]["name"],
        "2.b.legegrupper"
    );
}

#[test]
fn a_class_whose_file_is_replaced_lives_on() {
    let home = Home::new();
    let (app, path) = saved_class(&home);
    app.run("new_class");
    app.add("Noah");
    let view = app.attempt_at("save_as", &path).unwrap();
    assert_eq!(names(&home.start().open_recent(&view["recent"][0])), ["Ida"]);
}

#[test]
fn the_suggested_name_suits_every_system() {
    let home = Home::new();
    let app = home.start();
    app.add("Ida");
    assert_eq!(app.run("save_place")["name"], "Play groups.legegrupper");
    app.rename("2.b 2026/27?");
    assert_eq!(app.run("save_place")["name"], "2.b 2026-27-.legegrupper");
}
