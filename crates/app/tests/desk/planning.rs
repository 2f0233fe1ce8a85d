use std::fs;

use legegrupper_app::{Desk, Failure, Proposal};
use legegrupper_export::{Format, Options};
use legegrupper_planner::{Edit, ErrorKind, Search};

use crate::{Home, add, assert_fails, names};

fn class_of_nine(home: &Home) -> Desk {
    let desk = home.start();
    for name in ["Ida", "Noah", "Alma", "Emil", "Freja", "Karl", "Ella", "Malthe", "Sofie"] {
        add(&desk, name);
    }
    desk
}

fn plan(desk: &Desk) -> Result<Proposal, Failure> {
    desk.search(&desk.begin_search(), Search::default())?;
    desk.propose_plan()
}

#[test]
fn a_first_plan_is_taken_at_once_and_can_be_undone() {
    let home = Home::new();
    let desk = class_of_nine(&home);
    let Proposal { view, changes } = plan(&desk).unwrap();
    assert_eq!((view.class.plan.unwrap().verdict.unmet, changes), (0, None));
    assert_eq!(desk.undo().class.plan, None);
}

#[test]
fn an_edit_during_a_search_is_never_overwritten() {
    let home = Home::new();
    let desk = class_of_nine(&home);
    let planning = desk.begin_search();
    let edited = add(&desk, "Viggo");
    assert_fails(desk.search(&planning, Search::default()), ErrorKind::Cancelled);
    assert_fails(desk.propose_plan(), ErrorKind::Cancelled);
    assert_eq!(desk.view(), edited);
}

#[test]
fn a_plan_is_not_put_into_another_class() {
    let home = Home::new();
    let desk = class_of_nine(&home);
    desk.search(&desk.begin_search(), Search::default()).unwrap();
    desk.new_class();
    assert_fails(desk.propose_plan(), ErrorKind::Cancelled);
    assert!(names(&desk.view()).is_empty());
}

#[test]
fn the_later_of_two_searches_wins() {
    let home = Home::new();
    let desk = class_of_nine(&home);
    let (first, second) = (desk.begin_search(), desk.begin_search());
    assert_fails(desk.search(&first, Search::default()), ErrorKind::Cancelled);
    desk.search(&second, Search::default()).unwrap();
    assert!(desk.propose_plan().unwrap().view.class.plan.is_some());
}

#[test]
fn a_plan_around_held_rounds_waits_for_an_answer() {
    let home = Home::new();
    let desk = class_of_nine(&home);
    plan(&desk).unwrap();
    desk.edit(Edit::Hold { rounds: 1 }).unwrap();
    let before = add(&desk, "Viggo");
    let Proposal { view, changes } = plan(&desk).unwrap();
    assert_eq!(view, before);
    assert_eq!(desk.accept_plan().unwrap().class.plan, Some(changes.unwrap().plan));
    assert_fails(desk.accept_plan(), ErrorKind::Cancelled);
}

#[test]
fn an_alternative_can_be_taken_until_the_class_changes() {
    let home = Home::new();
    let desk = class_of_nine(&home);
    plan(&desk).unwrap();
    let bars = desk.alternatives().unwrap();
    let index = bars.iter().position(|bar| !bar.current).unwrap();
    let taken = desk.take_alternative(index).unwrap().view;
    assert_eq!(taken.class.plan.unwrap().rounds.len(), bars[index].rounds);
    assert_fails(desk.take_alternative(index), ErrorKind::Cancelled);
}

#[test]
fn a_class_that_cannot_be_planned_says_why() {
    let home = Home::new();
    let desk = home.start();
    add(&desk, "Ida");
    assert_fails(plan(&desk), ErrorKind::BadInput);
}

#[test]
fn a_hand_out_is_saved_with_its_ending() {
    let home = Home::new();
    let desk = class_of_nine(&home);
    plan(&desk).unwrap();
    let saved = desk.save_export(Format::Text, &Options::default(), |_| Some(home.path("2.b")));
    assert_eq!(saved.unwrap().unwrap().name, "2.b.txt");
    assert!(fs::read_to_string(home.path("2.b.txt")).unwrap().contains("Malthe"));
}
