//! iCalendar, with an all-day event for each visit that has a date. `page/calendar.js` writes a
//! family's from a link.
//!
//! An event's id holds the plan, the round's key, the visit's number and, for one child, that
//! child. It leaves out the date, the host and the group, so a revised plan updates the event. The
//! file has no name of its own, since Outlook would then start a second calendar.

use std::collections::{BTreeMap, BTreeSet};

use icalendar::{Component, Property};
use jiff::civil::Date;
use legegrupper_messages::text;

use crate::contacts::MateContacts;
use crate::family::{FamilyRound, FamilyShare};
use crate::handout::{HandoutPlace, HandoutRound, HandoutVisit, with_usual_time};
use crate::selection::{HandoutSelection, Warnings};
use crate::tidy::join;
use crate::{Contacts, ExportError};

/// At nine in the morning, a week before the first day, which leaves time to invite.
const ALARM: &str = "-P6DT15H";

pub(crate) struct CalendarEvent {
    /// The round's key and the visit's number.
    slot: (u32, u32),
    span: (Date, Date),
    summary: String,
    description: String,
    is_cancelled: bool,
    /// The family hosts, and gets an alarm.
    is_own_turn: bool,
}

pub(crate) fn events(
    selection: &HandoutSelection,
    contacts: &Contacts,
    warnings: &mut Warnings,
) -> Result<Vec<CalendarEvent>, ExportError> {
    let all = match selection.child {
        Some(child) => family_events(&FamilyShare::new(selection, child), contacts),
        None => selection.plan.rounds.iter().flat_map(|it| class_events(selection, it)).collect(),
    };
    let n_undated = all.iter().filter(|event| event.is_none()).count();
    let mut events: Vec<CalendarEvent> = all.into_iter().flatten().collect();
    // A child who has moved can have a visit with one number in each group. The later counts.
    let mut slots = BTreeSet::new();
    events.reverse();
    events.retain(|event| slots.insert(event.slot));
    events.reverse();
    add_dropped(selection, &mut events, slots);
    if events.is_empty() {
        return Err(ExportError::NoDates);
    }
    if n_undated > 0 {
        warnings.texts.push(text!(warnings.locale, "export-warning-undated", count = n_undated));
    }
    // Not every calendar shows an event's status.
    for event in events.iter_mut().filter(|event| event.is_cancelled) {
        event.summary = text!(selection.locale, "export-event-cancelled", event = &event.summary);
    }
    Ok(events)
}

pub(crate) fn write(
    selection: &HandoutSelection,
    events: &[CalendarEvent],
) -> Result<String, ExportError> {
    let plan = &selection.plan;
    let day = |key, date: Date| {
        Property::new(key, date.strftime("%Y%m%d").to_string())
            .add_parameter("VALUE", "DATE")
            .done()
    };
    let whose = match selection.child {
        Some(child) => format!("child{}", plan.children[child].id),
        None => "class".to_owned(),
    };
    let mut calendar =
        "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Legegrupper//Legegrupper//EN\r\n".to_owned();
    for own in events {
        let CalendarEvent { slot: (round, visit), span, summary, description, .. } = own;
        let mut event = icalendar::Event::new();
        event
            .uid(&format!("{}-round{round}-visit{visit}-{whose}@legegrupper", plan.id))
            .sequence(plan.revision)
            .summary(summary)
            .description(description)
            .append_property(day("DTSTART", span.0))
            .append_property(day("DTEND", span.1.tomorrow().map_err(ExportError::writer)?))
            // The visit takes a few hours, so it should not show the whole day as busy.
            .add_property("TRANSP", "TRANSPARENT");
        if let Some(made) = plan.made {
            event.add_property("DTSTAMP", made.strftime("%Y%m%dT000000Z").to_string());
        }
        if own.is_cancelled {
            event.add_property("STATUS", "CANCELLED");
        }
        let written = event.try_into_string().map_err(ExportError::writer)?;
        calendar += written.strip_suffix("END:VEVENT\r\n").unwrap_or(&written);
        if own.is_own_turn {
            calendar += &alarm(summary)?;
        }
        calendar += "END:VEVENT\r\n";
    }
    calendar += "END:VCALENDAR\r\n";
    Ok(refolded(&calendar))
}

/// The library would give an alarm a random id and the time of day, so that no two files were alike.
fn alarm(summary: &str) -> Result<String, ExportError> {
    let description: String =
        Property::new("DESCRIPTION", summary).try_into().map_err(ExportError::writer)?;
    Ok(format!("BEGIN:VALARM\r\nACTION:DISPLAY\r\n{description}TRIGGER:{ALARM}\r\nEND:VALARM\r\n"))
}

/// The library can leave the last part of a folded line one octet too long.
fn refolded(calendar: &str) -> String {
    const MOST_OCTETS: usize = 75;
    let mut folded = String::new();
    for mut line in calendar.replace("\r\n ", "").lines() {
        let mut room = MOST_OCTETS;
        while line.len() > room {
            let (start, rest) = line.split_at(line.floor_char_boundary(room));
            folded.push_str(start);
            folded.push_str("\r\n ");
            line = rest;
            room = MOST_OCTETS - 1;
        }
        folded.push_str(line);
        folded.push_str("\r\n");
    }
    folded
}

/// The events as a table, with its header first.
pub(crate) fn table(selection: &HandoutSelection, events: Vec<CalendarEvent>) -> Vec<Vec<String>> {
    let locale = selection.locale;
    let header = ["export-column-date", "export-column-event", "export-column-description"];
    let row = |CalendarEvent { span: (first, last), summary, description, .. }| {
        let last = if first == last { String::new() } else { locale.date(last) };
        vec![join([locale.date(first), last], " – "), summary, description]
    };
    [header.map(|id| text!(locale, id)).into()]
        .into_iter()
        .chain(events.into_iter().map(row))
        .collect()
}

/// The class gets one event for all the groups' first visits, one for their second, and so on.
/// A group that meets at another time than most says so in its line, since an event of its own
/// would stay behind if it moved back.
fn class_events(selection: &HandoutSelection, round: &HandoutRound) -> Vec<Option<CalendarEvent>> {
    let mut by_number = BTreeMap::<u32, Vec<_>>::new();
    for group in selection.groups(round) {
        for visit in &group.1.visits {
            by_number.entry(visit.number).or_default().push((group, visit));
        }
    }
    let event = |(number, meetings): (u32, Vec<(_, &HandoutVisit)>)| {
        let dated = meetings.iter().map(|meeting| meeting.1).filter(|it| it.time.span.is_some());
        let usual = with_usual_time(dated.clone().filter(|visit| !visit.cancelled))
            .or_else(|| with_usual_time(dated))?;
        let lines =
            meetings.iter().map(|&(group, visit)| selection.visit_line(round, group, visit, usual));
        Some(CalendarEvent {
            slot: (round.key, number),
            span: usual.time.span?,
            summary: selection.heading_for(round),
            description: join(opening(selection, round, usual).into_iter().chain(lines), "\n"),
            is_cancelled: usual.cancelled,
            is_own_turn: false,
        })
    };
    by_number.into_iter().map(event).collect()
}

fn family_events(family: &FamilyShare<'_>, contacts: &Contacts) -> Vec<Option<CalendarEvent>> {
    let contacts = contacts.seen_by(family);
    let visits = family.rounds.iter().flat_map(|own| own.visits.iter().map(move |it| (own, it)));
    visits.map(|(own, visit)| family_event(family, &contacts, own, visit)).collect()
}

fn family_event(
    family: &FamilyShare<'_>,
    contacts: &MateContacts,
    own: &FamilyRound<'_>,
    visit: &HandoutVisit,
) -> Option<CalendarEvent> {
    let (selection, locale, name) = (family.selection, family.selection.locale, family.name());
    let plain = plain_summary(selection, &selection.plan_of(own.round));
    let summary = match &visit.place {
        _ if visit.cancelled => plain,
        HandoutPlace::Home { .. } if selection.is_for_play() && family.hosts(visit) => {
            selection.with_home(text!(locale, "export-event-home", name = name), visit)
        }
        &HandoutPlace::Home { host, .. } if selection.is_for_play() => {
            let at = text!(locale, "export-event-at", name = name, host = &selection.names[host]);
            selection.with_home(at, visit)
        }
        HandoutPlace::Other(words) if selection.is_for_play() && words.is_empty() => {
            text!(locale, "export-event-elsewhere", name = name)
        }
        HandoutPlace::Home { .. } | HandoutPlace::Other(_) => {
            join([plain, family.place(own, visit)], " · ")
        }
    };
    let mates = own.group.others(visit, Some(family.child));
    let mut lines = Vec::from(opening(selection, own.round, visit));
    if !visit.cancelled {
        lines.push(selection.with(mates.iter().copied()));
        lines.extend(contacts.listed(family, mates));
    }
    Some(CalendarEvent {
        slot: (own.round.key, visit.number),
        span: visit.time.span?,
        summary,
        description: join(lines, "\n"),
        is_cancelled: visit.cancelled,
        is_own_turn: family.hosts(visit),
    })
}

fn opening(
    selection: &HandoutSelection,
    round: &HandoutRound,
    visit: &HandoutVisit,
) -> [String; 2] {
    let time = if visit.host_picks_day() {
        text!(selection.locale, "export-host-picks")
    } else {
        selection.quote(&visit.time.words)
    };
    [selection.round_heading(round), time]
}

/// `plan` is empty unless the hand-out has several.
fn plain_summary(selection: &HandoutSelection, plan: &str) -> String {
    match selection.child.map(|child| &selection.names[child]) {
        Some(name) if selection.is_for_play() => {
            text!(selection.locale, "export-event", name = name)
        }
        Some(name) if plan.is_empty() => format!("{name}: {}", selection.kind()),
        Some(name) => format!("{name}: {plan}"),
        None => selection.heading(),
    }
}

/// An import deletes nothing, so an event that has gone is sent once more, as cancelled.
fn add_dropped(
    selection: &HandoutSelection,
    events: &mut Vec<CalendarEvent>,
    mut slots: BTreeSet<(u32, u32)>,
) {
    let child = selection.child.map(|child| selection.plan.children[child].id);
    for dropped in &selection.plan.dropped {
        let slot = (dropped.round, dropped.visit);
        if dropped.child == child && slots.insert(slot) {
            let (summary, description) = (plain_summary(selection, ""), String::new());
            events.push(CalendarEvent {
                slot,
                span: dropped.span,
                summary,
                description,
                is_cancelled: true,
                is_own_turn: false,
            });
        }
    }
}
