//! iCalendar, with an all-day event for each visit that has a date.
//!
//! An event's id holds the plan, the round, the visit and, for one child, that child. It leaves
//! out the date, the host and the group, so a revised plan that changes those updates the event.

use icalendar::{Calendar, Component, Property};
use jiff::civil::Date;
use legegrupper_messages::text;

use crate::message::{mates_line, visit_line};
use crate::selection::{Selection, join};
use crate::{ExportError, Group, Round, When};

struct Event {
    id: String,
    date: Date,
    summary: String,
    description: String,
}

pub(crate) fn write(plan: &Selection, warnings: &mut Vec<String>) -> Result<String, ExportError> {
    let day = |key, date: Date| {
        Property::new(key, date.strftime("%Y%m%d").to_string())
            .add_parameter("VALUE", "DATE")
            .done()
    };
    let child_name = plan.child.map(|child| plan.names[child].clone());
    let mut calendar = Calendar::empty();
    calendar
        .append_property(("VERSION", "2.0"))
        .append_property(("PRODID", "-//Legegrupper//Legegrupper//EN"))
        .append_property(Property::new(
            "X-WR-CALNAME",
            join([plan.heading(), child_name.unwrap_or_default()], " – "),
        ));
    for event in events(plan, warnings)? {
        calendar.push(
            icalendar::Event::new()
                .uid(&event.id)
                .sequence(plan.revision)
                .summary(&event.summary)
                .description(&event.description)
                .append_property(day("DTSTART", event.date))
                .append_property(day("DTEND", event.date.tomorrow().map_err(ExportError::writer)?))
                // The visit takes a few hours, so it should not show the whole day as busy.
                .add_property("TRANSP", "TRANSPARENT")
                .done(),
        );
    }
    Ok(calendar.to_string())
}

pub(crate) fn header(plan: &Selection) -> Vec<String> {
    vec![
        text!(plan.language, "export-column-date"),
        text!(plan.language, "export-column-event"),
        text!(plan.language, "export-column-description"),
    ]
}

pub(crate) fn rows(
    plan: &Selection,
    warnings: &mut Vec<String>,
) -> Result<Vec<Vec<String>>, ExportError> {
    let row = |event: Event| vec![plan.language.date(event.date), event.summary, event.description];
    Ok(events(plan, warnings)?.into_iter().map(row).collect())
}

fn events(plan: &Selection, warnings: &mut Vec<String>) -> Result<Vec<Event>, ExportError> {
    let mut events = Vec::new();
    let mut n_undated = 0;
    for round in &plan.rounds {
        for (index, when) in round.visits.iter().enumerate() {
            let meetings: Vec<(&Group, Option<usize>)> = (plan.groups(round))
                .filter_map(|(_, group)| Some((group, round.visits_of(group).nth(index)?.host)))
                .collect();
            match when {
                _ if meetings.is_empty() => {}
                When::Date(date) => events.push(event(plan, round, index, *date, &meetings)),
                When::Label(_) | When::Undated => n_undated += 1,
            }
        }
    }
    if events.is_empty() {
        return Err(ExportError::NoDates);
    }
    if n_undated > 0 {
        warnings.push(text!(plan.language, "export-warning-undated", count = n_undated));
    }
    Ok(events)
}

/// The class gets one event for all the groups that meet on the day, not one for each.
fn event(
    plan: &Selection,
    round: &Round,
    index: usize,
    date: Date,
    meetings: &[(&Group, Option<usize>)],
) -> Event {
    let (whose, summary, lines) = match plan.child {
        Some(child) => {
            let (group, host) = meetings[0];
            let name = &plan.names[child];
            let summary = match host {
                None => text!(plan.language, "export-event-elsewhere", name = name),
                Some(host) if host == child => {
                    text!(plan.language, "export-event-home", name = name)
                }
                Some(host) => {
                    text!(plan.language, "export-event-at", name = name, host = &plan.names[host])
                }
            };
            (
                format!("child{}", plan.child_ids[child]),
                summary,
                vec![mates_line(plan, group, child)],
            )
        }
        None => {
            let lines = meetings.iter().map(|&(group, host)| visit_line(plan, group, host));
            ("class".to_owned(), plan.heading(), lines.collect())
        }
    };
    Event {
        id: format!("{}-round{}-visit{}-{whose}@legegrupper", plan.id, round.number, index + 1),
        date,
        summary,
        description: join([plan.round_heading(round)].into_iter().chain(lines), "\n"),
    }
}
