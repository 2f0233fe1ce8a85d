use legegrupper_messages::text;

use super::code::pack;
use super::family::to_family_page;
use super::payload::{
    ChildEntry, Extension, Payload, RoundEntry, ShortTime, VisitEntry, looks_like_period,
};
use super::shown::without_hidden;
use super::{APP_ADDRESS, MOST_BYTES};
use crate::handout::{
    Handout, HandoutChild, HandoutGroup, HandoutPlace, HandoutRound, HandoutVisit,
};
use crate::scope::leaves_out_the_past;
use crate::selection::{HandoutSelection, Warnings};
use crate::{ExportError, Format, HandoutMessage, HandoutRequest};

/// Mail programs on Windows cut links at a little over this many characters.
const SAFE_LENGTH: usize = 2000;

/// A view link.
pub(crate) fn write(
    selection: &HandoutSelection,
    request: &HandoutRequest,
    warnings: &mut Warnings,
) -> Result<String, ExportError> {
    let address = web_address(request)?.unwrap_or(APP_ADDRESS);
    let link = link(address, &payload(selection), selection)?;
    if link.len() > SAFE_LENGTH {
        warnings.texts.push(text!(
            warnings.locale,
            "export-warning-long-link",
            length = link.len()
        ));
    }
    Ok(link)
}

/// The link that goes with a text, if links open in a browser. The class's also has the year's
/// past, since its page follows the calendar and a lost class can go on from it.
pub(crate) fn to_page(
    plan: &Handout,
    selection: &HandoutSelection,
    request: &HandoutRequest,
    warnings: &mut Warnings,
) -> Result<Option<String>, ExportError> {
    if let Some(child) = selection.child {
        return to_family_page(selection, child, request);
    }
    if web_address(request)?.is_none() {
        return Ok(None);
    }
    let mut request = request.clone();
    if leaves_out_the_past(&request) {
        request.last_round = selection.plan.rounds.last().map(|round| round.number);
    }
    let (with_past, _) = HandoutSelection::new(plan, Format::Link, &request)?;
    Ok(Some(write(&with_past, &request, warnings)?))
}

pub(super) fn link(
    address: &str,
    payload: &Payload,
    selection: &HandoutSelection,
) -> Result<String, ExportError> {
    Ok(format!("{address}#v={}&lang={}", pack(payload, MOST_BYTES)?, selection.locale.code()))
}

/// An earlier link will do as the address: what follows its `#` is dropped.
pub(super) fn web_address(request: &HandoutRequest) -> Result<Option<&str>, ExportError> {
    let typed = request.link_address.as_deref().unwrap_or_default().trim();
    if typed.is_empty() {
        return Ok(None);
    }
    let address = typed.split_once('#').map_or(typed, |(address, _)| address);
    let is_web = address.split_once("://").is_some_and(|(scheme, rest)| {
        ["http", "https"].contains(&scheme.to_lowercase().as_str()) && !rest.is_empty()
    });
    if is_web && !address.contains(|c: char| c.is_whitespace() || c.is_control()) {
        Ok(Some(address))
    } else {
        Err(ExportError::BadAddress(typed.to_owned()))
    }
}

pub(super) fn payload(selection: &HandoutSelection) -> Payload {
    let plan = without_hidden(selection);
    let groups: Vec<Vec<Vec<usize>>> =
        plan.rounds.iter().map(|round| round.groups.iter().map(hosts_first).collect()).collect();
    let rounds =
        plan.rounds.iter().zip(&groups).map(|(round, it)| round_entry(selection, round, it));
    // The web tool knows no dates, so they stand in for a missing label.
    let labels = plan.rounds.iter().map(|round| match round.usual_visits().first() {
        Some(visit) if round.label.is_empty() => Some(time_in_words(selection, round, visit)),
        _ => Some(round.label.clone()),
    });
    let extension = Extension {
        title: plan.title.clone(),
        id: plan.id.clone(),
        revision: plan.revision,
        heading: plan.heading.clone(),
        kind: plan.kind,
        hosting: Some(plan.hosting),
        holidays: plan.holidays.clone(),
        made: plan.made,
        message: plan.message.own_words().to_owned(),
        usual_message: match plan.message {
            HandoutMessage::Usual(picker) => Some(picker),
            HandoutMessage::Own(_) => None,
        },
        organiser: plan.organiser.clone(),
        continues: plan.continues,
        last_day: plan.last_day,
        dropped: plan.dropped.clone(),
        family: None,
        has_full_names: selection.has_full_names,
        children: plan.children.iter().map(|child| child_entry(&plan.children, child)).collect(),
        rounds: rounds.collect(),
    };
    Payload {
        names: plan.children.iter().map(|child| child.name.clone()).collect(),
        labels: Some(labels.collect()),
        rounds: Some(groups),
        extension: Some(extension),
        ..Payload::default()
    }
}

fn time_in_words(
    selection: &HandoutSelection,
    round: &HandoutRound,
    visit: &HandoutVisit,
) -> String {
    let [time, _] = selection.time_and_note(round, visit);
    if visit.time == Default::default() { String::new() } else { time }
}

fn hosts_first(group: &HandoutGroup) -> Vec<usize> {
    let mut members = group.members.clone();
    members.sort_by_cached_key(|&member| {
        group.visits.iter().position(|visit| visit.host() == Some(member)).unwrap_or(usize::MAX)
    });
    members
}

fn child_entry(all: &[HandoutChild], child: &HandoutChild) -> ChildEntry {
    let dwellers = |id| all.iter().filter(|it| it.homes.iter().any(|home| home.id == id)).count();
    let is_plain =
        matches!(&child.homes[..], [home] if home.name.is_empty() && dwellers(home.id) == 1);
    ChildEntry {
        id: child.id,
        shown: Some(child.shown.clone())
            .filter(|shown| child.name.split(' ').next() != Some(shown)),
        left: child.left,
        homes: if is_plain { Vec::new() } else { child.homes.clone() },
    }
}

/// What most groups share is written once, and only the other groups' visits in full.
fn round_entry(
    selection: &HandoutSelection,
    round: &HandoutRound,
    members: &[Vec<usize>],
) -> RoundEntry {
    let usual = round.usual_visits();
    let short_time =
        |visit: &&HandoutVisit| match (visit.time.span, time_in_words(selection, round, visit)) {
            (Some((first, last)), _) if first == last && visit.time.words.is_empty() => {
                Some(ShortTime::Date(first))
            }
            (_, words) => (!words.is_empty()).then_some(ShortTime::Label(words)),
        };
    let hosts = round.groups.iter().zip(members).map(|(group, members)| {
        let place = |visit: &HandoutVisit| members.iter().position(|&it| Some(it) == visit.host());
        group.visits.iter().map_while(place).collect()
    });
    let ids = round.groups.iter().map(|group| group.visits.iter().map(|visit| visit.id).collect());
    let mut entry = RoundEntry {
        number: round.number,
        label: round.label.clone(),
        visits: usual.iter().map(short_time).collect(),
        hosts: hosts.collect(),
        key: Some(round.key).filter(|&key| key as usize != round.number),
        earlier: round.earlier,
        period: Some(round.is_period)
            .filter(|&is_period| is_period != looks_like_period(selection.plan.hosting, round)),
        ids: ids.collect(),
        ..RoundEntry::default()
    };
    entry.visits.resize_with(usual.len().max(1), || None);
    let times: Vec<VisitEntry> = usual.into_iter().map(time_entry).collect();
    if times != entry.shared_times() {
        entry.times = times;
    }
    let times = entry.shared_times();
    for (index, (group, members)) in round.groups.iter().zip(members).enumerate() {
        let visits: Vec<VisitEntry> = group.visits.iter().map(visit_entry).collect();
        if entry.visits_of(index, members, &times).as_ref() != Some(&visits) {
            entry.own.insert(index, visits);
        }
    }
    entry
}

fn time_entry(visit: &HandoutVisit) -> VisitEntry {
    VisitEntry {
        number: visit.number,
        span: visit.time.span,
        words: visit.time.words.clone(),
        over: visit.over,
        ..VisitEntry::default()
    }
}

fn visit_entry(visit: &HandoutVisit) -> VisitEntry {
    let entry =
        VisitEntry { cancelled: visit.cancelled, away: visit.away.clone(), ..time_entry(visit) };
    match &visit.place {
        &HandoutPlace::Home { host, home } => VisitEntry { host: Some(host), home, ..entry },
        HandoutPlace::Other(place) => VisitEntry { place: place.clone(), ..entry },
    }
}
