use std::fs;
use std::path::{Path, PathBuf};

use legegrupper_app::{Desk, FailureKind};
use legegrupper_planner::{Document, Edit, ErrorKind};

use crate::{Home, add, assert_fails, assert_tells, names};

/// Ida, saved to a file.
fn saved_class(home: &Home) -> (Desk, PathBuf) {
    let (desk, path) = (home.start(), home.path("2b.legegrupper"));
    add(&desk, "Ida");
    desk.save_as(&path).expect("a writable folder");
    (desk, path)
}

fn a_colleague_adds_emil(path: &Path) {
    let edit = Edit::AddChild { name: "Emil".to_owned(), category: String::new() };
    Document::open(path).and_then(|class| class.edit(edit)?.save(path)).expect("a sound file");
}

#[test]
fn unsaved_means_that_the_class_differs_from_its_file() {
    let home = Home::new();
    let (desk, _) = saved_class(&home);
    assert_eq!(desk.view().file.name.unwrap(), "2b.legegrupper");
    assert!(add(&desk, "Noah").file.unsaved);
    assert!(!desk.undo().file.unsaved);
    assert!(desk.redo().file.unsaved);
    assert!(!desk.save().unwrap().file.unsaved);
}

#[test]
fn opening_a_file_again_brings_back_its_unsaved_changes() {
    let home = Home::new();
    let (desk, path) = saved_class(&home);
    add(&desk, "Noah");
    desk.new_class();
    let view = desk.open(&path).unwrap();
    assert_eq!((names(&view), view.recent.len()), (vec!["Ida", "Noah"], 0));
    assert_tells(&view, "not yet saved");
}

#[test]
fn a_moved_file_is_the_same_class_but_a_copied_one_is_not() {
    let home = Home::new();
    let (desk, path) = saved_class(&home);
    let (moved, copied) = (home.path("moved.legegrupper"), home.path("copied.legegrupper"));
    add(&desk, "Noah");
    fs::rename(path, &moved).unwrap();
    assert_eq!(names(&desk.open(&moved).unwrap()), ["Ida", "Noah"]);
    fs::copy(moved, &copied).unwrap();
    assert_eq!(names(&desk.open(&copied).unwrap()), ["Ida"]);
}

#[test]
fn a_file_changed_by_someone_else_is_not_overwritten_and_both_versions_live_on() {
    let home = Home::new();
    let (desk, path) = saved_class(&home);
    add(&desk, "Noah");
    a_colleague_adds_emil(&path);
    assert_eq!(desk.save().unwrap_err().kind, FailureKind::ChangedFile);

    let desk = home.start();
    let mine = desk.view();
    assert_eq!(names(&mine), ["Ida", "Noah"]);
    assert_tells(&mine, "This is your version");
    assert_eq!(desk.save().unwrap_err().kind, FailureKind::ChangedFile);

    let theirs = desk.open(&path).unwrap();
    assert_eq!(names(&theirs), ["Ida", "Emil"]);
    let mine = desk.open_recent(&theirs.recent[0].key).unwrap();
    assert_eq!((names(&mine), &mine.file.name), (vec!["Ida", "Noah"], &None));
}

#[test]
fn a_class_without_changes_follows_its_file() {
    let home = Home::new();
    let (_, path) = saved_class(&home);
    a_colleague_adds_emil(&path);
    let view = home.start().view();
    assert_eq!((names(&view), view.file.unsaved), (vec!["Ida", "Emil"], false));
    assert_tells(&view, "the new version");
}

#[test]
fn a_crash_just_after_the_file_was_written_is_no_conflict() {
    let home = Home::new();
    let (desk, _) = saved_class(&home);
    add(&desk, "Noah");
    let copy = crate::copies::only_copy(&home);
    let before_saving = fs::read(&copy).unwrap();
    desk.save().unwrap();
    fs::write(copy, before_saving).unwrap();

    let desk = home.start();
    let view = desk.view();
    assert_eq!((view.notice, view.file.unsaved), (None, false));
    add(&desk, "Alma");
    desk.save().unwrap();
}

#[test]
fn a_damaged_or_newer_file_is_neither_opened_nor_overwritten() {
    let newer = r#"{ "format": "legegrupper", "version": 999 }"#;
    for (content, kind) in [("{ \"form", ErrorKind::DamagedFile), (newer, ErrorKind::NewerFile)] {
        let home = Home::new();
        let (desk, path) = saved_class(&home);
        let before = add(&desk, "Noah");
        fs::write(&path, content).unwrap();
        assert_fails(desk.open(&path), kind);
        assert_eq!(desk.save().unwrap_err().kind, FailureKind::ChangedFile);
        assert_eq!(desk.view(), before);
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
        assert_tells(&home.start().view(), "the app’s own copy");
    }
}

#[test]
fn a_deleted_file_can_be_saved_again() {
    let home = Home::new();
    let (desk, path) = saved_class(&home);
    fs::remove_file(&path).unwrap();
    desk.save().unwrap();
    assert!(path.exists());
}

#[test]
fn a_failed_save_leaves_the_class_with_its_old_file() {
    let home = Home::new();
    let (desk, _) = saved_class(&home);
    let before = add(&desk, "Noah");
    assert_fails(desk.save_as(&home.path("nowhere/2b.legegrupper")), ErrorKind::MissingFile);
    assert_eq!(desk.view(), before);
}

#[test]
fn an_added_ending_never_overwrites_a_file() {
    let home = Home::new();
    let (desk, _) = saved_class(&home);
    assert_fails(desk.save_as(&home.path("2b")), ErrorKind::File);
    assert_eq!(desk.save_as(&home.path("2.b")).unwrap().file.name.unwrap(), "2.b.legegrupper");
}

#[test]
fn a_class_whose_file_is_replaced_lives_on() {
    let home = Home::new();
    let (desk, path) = saved_class(&home);
    desk.new_class();
    add(&desk, "Noah");
    let view = desk.save_as(&path).unwrap();
    assert_eq!(names(&home.start().open_recent(&view.recent[0].key).unwrap()), ["Ida"]);
}

#[test]
fn the_suggested_name_suits_every_system() {
    let home = Home::new();
    let desk = home.start();
    assert_eq!(desk.suggested_name(), "Play groups.legegrupper");
    desk.edit(Edit::SetTitle { title: "2.b 2026/27?".to_owned() }).unwrap();
    assert_eq!(desk.suggested_name(), "2.b 2026-27-.legegrupper");
}
