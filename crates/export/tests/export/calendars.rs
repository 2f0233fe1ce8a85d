use std::collections::BTreeMap;

use jiff::civil::date;
use legegrupper_export::{ExportError, Format, Handout, HandoutHosting, HandoutRequest};
use proptest::prelude::*;

use crate::plans::{
    HOSTINGS, awkward, in_words, remove_times, render, render_text, set_first_time, set_hosts,
    visits, whole_names,
};
use crate::samples::{between, plan};

pub(crate) type Event = BTreeMap<String, String>;

fn read_events(plan: &Handout, request: &HandoutRequest) -> Vec<Event> {
    events_in(&render_text(plan, Format::Ics, request))
}

pub(crate) fn events_in(text: &str) -> Vec<Event> {
    assert!(text.split("\r\n").all(|line| !line.contains(['\r', '\n'])));
    // This reader trims each line as it unfolds them, which would lose a space at a fold.
    let text = text.replace("\r\n ", "");
    let calendar = ical::IcalParser::new(text.as_bytes()).next().expect("one").expect("valid");
    let events = calendar.events.into_iter().map(|event| event.properties.into_iter());
    let field = |property: ical::property::Property| {
        (property.name, unescape(&property.value.unwrap_or_default()))
    };
    events.map(|properties| properties.map(field).collect()).collect()
}

fn unescape(text: &str) -> String {
    let unescape_part =
        |part: &str| part.replace("\\n", "\n").replace("\\,", ",").replace("\\;", ";");
    text.split("\\\\").map(unescape_part).collect::<Vec<_>>().join("\\")
}

#[test]
fn the_class_calendar_holds_every_visit_on_its_day() {
    for hosting in HOSTINGS {
        let plan = awkward(hosting);
        let (events, visits) = (read_events(&plan, &whole_names()), visits(&plan));
        let n_lines: usize =
            events.iter().map(|event| event["DESCRIPTION"].lines().count() - 1).sum();
        assert_eq!(n_lines, visits.len());
        for visit in visits {
            let day = visit.time.replace('-', "");
            let event = events.iter().find(|event| event["DTSTART"] == day).unwrap();
            let place =
                visit.host.map_or("Meets elsewhere".to_owned(), |host| format!("Hosted by {host}"));
            let line = event["DESCRIPTION"].lines().find(|line| line.starts_with(&place)).unwrap();
            assert!(visit.guests.iter().all(|guest| line.contains(guest)), "{line}");
        }
    }
}

#[test]
fn a_revised_plan_updates_a_childs_events() {
    let mut plan = plan(6, 2, 2, HandoutHosting::Once);
    let request = HandoutRequest { child: Some(100), ..HandoutRequest::default() };
    let before = read_events(&plan, &request);
    assert_eq!(before[0]["SUMMARY"], "Alma: play group at our home");
    assert_eq!(before[0]["DESCRIPTION"], "Round 1\nWith Ida and Freja");
    assert_eq!((&*before[0]["DTSTART"], &*before[0]["DTEND"]), ("20261103", "20261104"));
    assert_ne!(before[0]["UID"], before[1]["UID"]);

    plan.revision += 1;
    plan.children[0].shown = "Alma H.".to_owned();
    plan.rounds[0].groups.reverse();
    set_hosts(&mut plan.rounds[0].groups[1], &[2]);
    set_first_time(&mut plan.rounds[0], &between(date(2026, 11, 5), date(2026, 11, 5)));
    let after = read_events(&plan, &request);
    assert_eq!(after[0]["UID"], before[0]["UID"]);
    assert_eq!((&*before[0]["SEQUENCE"], &*after[0]["SEQUENCE"]), ("3", "4"));
    assert_eq!(after[0]["SUMMARY"], "Alma H.: play group hosted by Ida");
    assert_eq!(after[0]["DTSTART"], "20261105");

    let sibling =
        read_events(&plan, &HandoutRequest { child: Some(102), ..HandoutRequest::default() });
    assert_ne!(sibling[0]["UID"], after[0]["UID"]);
}

#[test]
fn visits_without_a_date_are_left_out_and_counted() {
    let mut plan = plan(6, 2, 2, HandoutHosting::Once);
    set_first_time(&mut plan.rounds[0], &in_words("October"));
    let warnings = render(&plan, Format::Ics, &HandoutRequest::default()).unwrap().warnings;
    assert_eq!(warnings, ["One visit has no date and is left out of the calendar."]);
    remove_times(&mut plan.rounds[1]);
    assert_eq!(render(&plan, Format::Ics, &HandoutRequest::default()), Err(ExportError::NoDates));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn no_name_adds_a_line(name in "([a-zå王🙂 ,;:\\\\\r\n\u{2028}]|\r\nEND:VEVENT\r\n){0,120}") {
        let mut plan = plan(4, 2, 1, HandoutHosting::Once);
        plan.children[0].shown.clone_from(&name);
        plan.title = name;
        let events = read_events(&plan, &HandoutRequest::default());
        prop_assert_eq!(events.len(), 1);
        prop_assert_eq!(events[0].len(), 8);
        prop_assert_eq!(events[0]["DESCRIPTION"].lines().count(), 3);
    }
}
