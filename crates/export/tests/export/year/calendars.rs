use jiff::civil::date;
use legegrupper_export::{Dropped, Format, Handout, HandoutHosting, HandoutRequest};

use super::sample::{november, year};
use super::{for_child, text};
use crate::calendars::{Event, events_in};
use crate::quick_or_thorough;

fn events(plan: &Handout, request: &HandoutRequest) -> Vec<Event> {
    events_in(&text(plan, Format::Ics, request))
}

fn cancelled(events: &[Event]) -> Vec<[&str; 2]> {
    let cancelled = events.iter().filter(|it| it.get("STATUS").is_some_and(|it| it == "CANCELLED"));
    cancelled.map(|event| [&*event["UID"], &*event["SUMMARY"]]).collect()
}

#[test]
fn ids_stay_when_rounds_are_renumbered_and_visits_pass_or_move() {
    let mut later = november();
    later.rounds.iter_mut().for_each(|round| round.number += 3);
    for request in [HandoutRequest::default(), for_child(&later, 17)] {
        let ids = |plan| events(plan, &request).into_iter().map(|it| it["UID"].clone()).collect();
        let august = year(22, HandoutHosting::InTurn);
        let (before, after): (Vec<String>, Vec<String>) = (ids(&august), ids(&later));
        assert_eq!(before[2..], after);
    }
}

#[test]
fn an_event_spans_the_days_that_the_host_picks_from() {
    let plan = november();
    let events = events(&plan, &for_child(&plan, 17));
    let days = |index: usize| [&*events[index]["DTSTART"], &*events[index]["DTEND"]];
    assert_eq!([days(0), days(1)], [["20261119", "20261120"], ["20261201", "20270101"]]);
    assert!(events[1]["DESCRIPTION"].contains("The host picks the day and invites."));
    assert!(!text(&plan, Format::Ics, &HandoutRequest::default()).contains("X-WR-CALNAME"));
}

#[test]
fn a_cancelled_visit_is_cancelled_for_its_group_and_marked_for_the_class() {
    let plan = november();
    assert_eq!(
        cancelled(&events(&plan, &for_child(&plan, 3))),
        [["sample-round1-visit4-child103@legegrupper", "Cancelled: Oscar: play group"]]
    );
    let class = events(&plan, &HandoutRequest::default());
    assert!(cancelled(&class).is_empty());
    assert!(class[0]["DESCRIPTION"].contains("Hosted by Łucja · Thu 19 Nov 2026"));
    assert!(class[1]["DESCRIPTION"].contains("\nCancelled: Oscar"));
}

#[test]
fn an_event_that_has_gone_is_sent_as_cancelled() {
    let mut plan = november();
    let span = (date(2027, 8, 1), date(2027, 8, 31));
    let dropped = [(None, 3), (Some(100), 3), (Some(101), 3), (Some(100), 2)];
    plan.dropped = dropped.map(|(child, round)| Dropped { child, round, visit: 1, span }).into();
    for (request, whose) in
        [(HandoutRequest::default(), "class"), (for_child(&plan, 0), "child100")]
    {
        let events = events(&plan, &request);
        let ids: Vec<&str> = cancelled(&events).iter().map(|event| event[0]).collect();
        assert_eq!(ids, [format!("sample-round3-visit1-{whose}@legegrupper")]);
    }
}

#[test]
fn only_a_familys_own_turns_have_an_alarm() {
    let plan = november();
    let calendar = text(&plan, Format::Ics, &for_child(&plan, 17));
    for event in calendar.split("BEGIN:VEVENT").skip(1) {
        assert_eq!(event.contains("TRIGGER:-P6DT15H"), event.contains("at our home"), "{event}");
    }
    let parsed = ical::IcalParser::new(calendar.as_bytes()).next().unwrap().unwrap();
    assert_eq!(parsed.events.iter().map(|event| event.alarms.len()).sum::<usize>(), 2);
    assert!(!text(&plan, Format::Ics, &HandoutRequest::default()).contains("VALARM"));
}

#[test]
fn no_line_is_longer_than_75_octets() {
    let mut plan = year(4, HandoutHosting::Once);
    plan.rounds.truncate(1);
    for letter in ["a", "å", "王"] {
        for length in 1..=quick_or_thorough(80, 200) {
            plan.title = letter.repeat(length);
            let calendar = text(&plan, Format::Ics, &HandoutRequest::default());
            assert!(calendar.lines().all(|line| line.len() <= 75), "{calendar}");
            assert!(events_in(&calendar)[0]["SUMMARY"].ends_with(&plan.title));
        }
    }
}
