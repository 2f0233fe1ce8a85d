//! The text for the month or week of today.

use jiff::civil::{Date, date};
use legegrupper_export::{Contacts, ExportError, Format, Handout, HandoutHosting, HandoutRequest};

use super::{for_child, sample, text};
use crate::samples::plan;

fn reminder(plan: &Handout, today: Date) -> String {
    let plan = Handout { made: Some(today), ..plan.clone() };
    text(&plan, Format::Reminder, &HandoutRequest::default())
}

fn bullets(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.starts_with('•')).collect()
}

#[test]
fn the_running_month_has_each_group_as_it_meets_then() {
    let plan = sample::november();
    let november = reminder(&plan, date(2026, 11, 10));
    assert!(november.starts_with("Play groups – 1.B\n\nNovember 2026\n• Hosted by "), "{november}");
    assert_eq!(bullets(&november).len(), 5);
    assert!(bullets(&november)[2].contains("Thu 19 Nov 2026"), "{november}");
    assert!(!november.contains(&plan.children[5].shown), "{november}");
    assert!(november.contains("The host picks the day"));

    let december = reminder(&plan, date(2026, 12, 31));
    assert!(december.contains("December 2026") && !december.contains("Nov"), "{december}");
    assert!(bullets(&december)[3].starts_with("• Cancelled: "), "{december}");
    assert!(bullets(&december)[4].starts_with("• The skating rink: "), "{december}");

    assert_eq!(bullets(&text(&plan, Format::Reminder, &for_child(&plan, 0))).len(), 1);
}

#[test]
fn between_two_visits_it_is_about_the_next() {
    let plan = plan(6, 2, 3, HandoutHosting::Once);
    let next = reminder(&plan, date(2026, 11, 4));
    assert!(next.starts_with("Play groups – 1.B\n\nTue 17 Nov 2026\n"), "{next}");
    assert_eq!(bullets(&next).len(), 2);
    assert!(!next.contains("picks the day"));
    assert_eq!(reminder(&plan, date(2026, 11, 17)), next);
}

#[test]
fn without_dates_it_is_about_the_first_visits_that_are_not_held() {
    let mut plan = plan(4, 2, 2, HandoutHosting::InTurn);
    let groups = plan.rounds.iter_mut().flat_map(|round| &mut round.groups);
    groups.flat_map(|group| &mut group.visits).for_each(|visit| visit.time = Default::default());
    plan.rounds[0].groups.iter_mut().for_each(|group| group.visits[0].over = true);
    let next = reminder(&plan, date(2026, 11, 4));
    assert!(next.contains("Period 1 · Visit 2\n• Hosted by Ida: Alma\n"), "{next}");
    assert_eq!(bullets(&next).len(), 2);
}

#[test]
fn there_is_none_after_the_last_visit() {
    let plan = Handout { made: Some(date(2027, 7, 1)), ..sample::november() };
    let rendered = plan.render(&Contacts::default(), Format::Reminder, &HandoutRequest::default());
    assert_eq!(rendered, Err(ExportError::AllOver));
}
