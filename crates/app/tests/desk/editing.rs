use legegrupper_app::{Opened, Preferences, Theme};
use legegrupper_import::Choices;
use legegrupper_messages::Language;
use legegrupper_planner::{Edit, ErrorKind};

use crate::{Home, add, assert_fails, names};

#[test]
fn undo_and_redo_walk_through_the_changes() {
    let home = Home::new();
    let desk = home.start();
    add(&desk, "Ida");
    add(&desk, "Noah");
    assert_eq!(names(&desk.undo()), ["Ida"]);
    assert!(!desk.undo().can_undo);
    assert!(names(&desk.undo()).is_empty());
    assert_eq!(names(&desk.redo()), ["Ida"]);
    assert!(!add(&desk, "Alma").can_redo);
    assert_eq!(names(&desk.redo()), ["Ida", "Alma"]);
}

#[test]
fn an_edit_that_fails_or_changes_nothing_is_no_step() {
    let home = Home::new();
    let desk = home.start();
    let before = desk.view();
    let nameless = Edit::AddChild { name: " ".to_owned(), category: String::new() };
    assert_fails(desk.edit(nameless), ErrorKind::BadInput);
    assert_eq!(desk.edit(Edit::SetTitle { title: String::new() }).unwrap(), before);
}

#[test]
fn a_list_changes_nothing_until_it_is_applied_and_is_then_one_step() {
    let home = Home::new();
    let desk = home.start();
    let choices = Choices::default();
    let Opened::List { import } = desk.import_text("Ida\nNoah\nAlma").unwrap() else { panic!() };
    assert_eq!((import.preview.children.len(), import.comparison), (3, None));
    assert!(names(&desk.view()).is_empty());
    assert_eq!(names(&desk.apply_import(&choices, false).unwrap()), ["Ida", "Noah", "Alma"]);

    desk.import_text("Ida\nNoah\nEmil").unwrap();
    let comparison = desk.adjust_import(choices.clone()).unwrap().comparison.unwrap();
    assert_eq!((comparison.new, comparison.missing), (vec!["Emil".into()], vec!["Alma".into()]));
    assert_eq!(names(&desk.apply_import(&choices, true).unwrap()), ["Ida", "Noah", "Emil"]);
    assert_eq!(names(&desk.undo()), ["Ida", "Noah", "Alma"]);
}

#[test]
fn a_list_is_forgotten_when_dismissed_or_when_the_class_is_switched() {
    let home = Home::new();
    let desk = home.start();
    desk.import_text("Ida\nNoah").unwrap();
    desk.dismiss_import();
    assert_fails(desk.apply_import(&Choices::default(), false), ErrorKind::Cancelled);
    desk.import_text("Ida\nNoah").unwrap();
    desk.new_class();
    assert_fails(desk.apply_import(&Choices::default(), false), ErrorKind::Cancelled);
}

#[test]
fn preferences_and_zoom_last() {
    let home = Home::new();
    let desk = home.start();
    let preferences =
        Preferences { language: Some(Language::Danish), theme: Theme::Dark, ..desk.preferences() };
    desk.set_preferences(preferences.clone());
    desk.step_zoom(99);
    desk.step_zoom(-1);

    let desk = home.start();
    assert_eq!((desk.view().language, desk.preferences()), (Language::Danish, preferences));
    assert_eq!(desk.zoom(), 1.75);
    desk.step_zoom(0);
    assert_eq!(desk.zoom(), 1.0);
}
