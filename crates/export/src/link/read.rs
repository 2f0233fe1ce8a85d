use std::collections::BTreeSet;
use std::str::FromStr;

use serde_json::Value;

use super::code::{find_code, unpack};
use super::payload::{ChildEntry, Payload, RoundEntry, VisitEntry, looks_like_period};
use super::{Link, LinkError, MOST_BYTES, MOST_CHILDREN, MOST_NAMES, MOST_ROUNDS};
use crate::HandoutMessage;
use crate::handout::{
    Handout, HandoutChild, HandoutGroup, HandoutHome, HandoutHosting, HandoutKind, HandoutPlace,
    HandoutRound, HandoutTime, HandoutVisit,
};
use crate::tidy::{lines, one_line};

/// Each home hosts at most once in a round, and a child has at most two.
const MOST_VISITS: usize = 2 * MOST_CHILDREN;
/// A group's visits repeat the round's words, which must not multiply a small link into gigabytes.
const MOST_BYTES_IN_WORDS: usize = 800;

impl Link {
    /// Opens a link of ours or of the web tool's. There may be other text around it.
    pub fn read(text: &str) -> Result<Self, LinkError> {
        Self::from_code(&find_code(text).ok_or(LinkError::NoPlan)?, MOST_BYTES)
    }

    pub(super) fn from_code(code: &str, most_bytes: usize) -> Result<Self, LinkError> {
        let mut payload = unpack(code, most_bytes)?;
        if payload.extension.as_ref().is_some_and(|ours| ours.family.is_some()) {
            return Err(LinkError::FamilySheet);
        }
        if payload.extension.as_ref().is_some_and(|ours| ours.kind == HandoutKind::Several) {
            return Err(LinkError::SeveralPlans);
        }
        let (children, categories) = read_children(&payload)?;
        let mut rounds = match read_rounds(&payload, &children) {
            // The web tool keeps the last plan in an edit link after the names have been changed.
            Err(LinkError::BadRound { .. } | LinkError::UnknownChild(_))
                if payload.typed_list.is_some() =>
            {
                Vec::new()
            }
            rounds => rounds?,
        };
        let ours = payload.extension.take().unwrap_or_default();
        let groups = rounds.iter_mut().flat_map(|round| &mut round.groups);
        let mut visits: Vec<&mut HandoutVisit> =
            groups.flat_map(|group| &mut group.visits).collect();
        if ours.rounds.iter().all(|round| round.ids.is_empty()) {
            (1..).zip(&mut visits).for_each(|(id, visit)| visit.id = id);
        }
        if !are_distinct(visits.iter().map(|visit| visit.id))
            || !are_distinct(children.iter().map(|child| child.id))
        {
            return Err(LinkError::Damaged);
        }
        // The first release's links do not say how the groups are hosted.
        let is_in_turn = rounds.last().is_some_and(HandoutRound::has_several_visits);
        let likely = if is_in_turn { HandoutHosting::InTurn } else { HandoutHosting::Once };
        let hosting = ours.hosting.unwrap_or(likely);
        for (round, entry) in rounds.iter_mut().zip(&ours.rounds) {
            round.is_period = entry.period.unwrap_or(looks_like_period(hosting, round));
        }
        let handout = Handout {
            id: one_line(&ours.id),
            revision: ours.revision,
            title: one_line(&ours.title),
            heading: one_line(&ours.heading),
            kind: ours.kind,
            message: match ours.usual_message {
                Some(picker) => HandoutMessage::Usual(picker),
                None => HandoutMessage::Own(lines(&ours.message).join("\n")),
            },
            organiser: one_line(&ours.organiser),
            hosting,
            holidays: one_line(&ours.holidays),
            made: ours.made,
            children,
            rounds,
            dropped: ours.dropped,
            continues: ours.continues,
            last_day: ours.last_day,
        };
        Ok(Self {
            handout,
            is_draft: payload.typed_list.is_some(),
            has_full_names: ours.has_full_names,
            categories,
            size: number(&payload.size),
            fixed_rounds: number(&payload.fixed_rounds).filter(|&rounds| rounds > 0),
            not_alone: payload.not_alone == true || number(&payload.not_alone) == Some(1),
            seed: number(&payload.seed),
        })
    }
}

fn are_distinct(mut ids: impl Iterator<Item = u32>) -> bool {
    let mut seen = BTreeSet::new();
    ids.all(|id| seen.insert(id))
}

/// A field of the web tool's form, as a number or as text.
fn number<T: FromStr>(value: &Value) -> Option<T> {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned).trim().parse().ok()
}

/// The children, and the category of each.
fn read_children(payload: &Payload) -> Result<(Vec<HandoutChild>, Vec<Option<String>>), LinkError> {
    let (names, categories): (Vec<String>, Vec<Option<String>>) = match &payload.typed_list {
        Some(list) => (list.lines().map(|line| line.split_once(',').unwrap_or((line, ""))))
            .map(|(name, category)| (one_line(name), one_line(category)))
            .filter(|(name, _)| !name.is_empty())
            .map(|(name, category)| (name, Some(category).filter(|it| !it.is_empty())))
            .unzip(),
        None => payload.names.iter().map(|name| (one_line(name), None)).unzip(),
    };
    let entries = payload.extension.as_ref().map_or(&[][..], |ours| &ours.children);
    let n_leavers = entries.iter().filter(|entry| entry.left).count();
    match names.len() {
        0 => return Err(LinkError::NoChildren),
        count if count > MOST_NAMES.min(MOST_CHILDREN + n_leavers) => {
            return Err(LinkError::TooManyChildren(count));
        }
        count if names.iter().any(String::is_empty) || ![0, count].contains(&entries.len()) => {
            return Err(LinkError::Damaged);
        }
        _ => {}
    }
    let child = |(index, name): (usize, String)| match entries.get(index) {
        Some(ChildEntry { id, shown, left, homes }) => HandoutChild {
            id: *id,
            shown: one_line(shown.as_deref().or(name.split(' ').next()).unwrap_or_default()),
            school_class: String::new(),
            left: *left,
            homes: homes
                .iter()
                .map(|home| HandoutHome { id: home.id, name: one_line(&home.name) })
                .collect(),
            name,
        },
        None => HandoutChild {
            id: index as u32 + 1,
            shown: name.clone(),
            name,
            ..HandoutChild::default()
        },
    };
    Ok((names.into_iter().enumerate().map(child).collect(), categories))
}

fn read_rounds(
    payload: &Payload,
    children: &[HandoutChild],
) -> Result<Vec<HandoutRound>, LinkError> {
    let rounds = payload.rounds.as_deref().unwrap_or_default();
    if rounds.len() > MOST_ROUNDS {
        return Err(LinkError::TooManyRounds(rounds.len()));
    }
    let labels = payload.labels.as_deref().unwrap_or_default();
    let read_round = |(index, groups): (usize, &Vec<Vec<usize>>)| {
        if groups.is_empty() || groups.iter().any(Vec::is_empty) {
            return Err(LinkError::Damaged);
        }
        let Some(ours) = &payload.extension else {
            check_places(index + 1, groups, children, true)?;
            return Ok(web_round(groups, index + 1, labels.get(index).and_then(Option::as_deref)));
        };
        let entry = ours.rounds.get(index).ok_or(LinkError::Damaged)?;
        // Only our own plans have children who arrive, leave, or move between two visits.
        let may_have_moves = payload.is_sealed || !entry.own.is_empty();
        for groups in groups.chunks(if may_have_moves { 1 } else { groups.len() }) {
            check_places(entry.number, groups, children, false)?;
        }
        our_round(groups, entry).ok_or(LinkError::Damaged)
    };
    rounds.iter().enumerate().map(read_round).collect()
}

fn web_round(groups: &[Vec<usize>], number: usize, label: Option<&str>) -> HandoutRound {
    let group = |members: &Vec<usize>| {
        let place = HandoutPlace::Home { host: members[0], home: 0 };
        let visit = HandoutVisit { number: 1, place, ..HandoutVisit::default() };
        HandoutGroup { members: members.clone(), visits: vec![visit] }
    };
    // The web tool spells out a missing label that it was once given as `null`.
    let label = one_line(label.filter(|&label| label != "null").unwrap_or_default());
    HandoutRound { label, ..HandoutRound::new(number, groups.iter().map(group).collect()) }
}

fn our_round(groups: &[Vec<usize>], entry: &RoundEntry) -> Option<HandoutRound> {
    let times = entry.shared_times();
    let is_sound = (1..=MOST_VISITS).contains(&times.len())
        && times.iter().all(|time| time.words.len() + time.place.len() <= MOST_BYTES_IN_WORDS)
        && times.iter().all(|time| time.away.is_empty())
        && groups.len() <= MOST_CHILDREN
        && entry.number > 0
        && entry.hosts.len() == groups.len()
        && entry.hosts.iter().map(Vec::len).sum::<usize>() <= 2 * MOST_VISITS;
    let group = |(index, members): (usize, &Vec<usize>)| {
        let id = |visit: usize| entry.ids.get(index).and_then(|ids| ids.get(visit)).copied();
        let visits = entry.visits_of(index, members, &times)?.into_iter().enumerate();
        let visits = visits.map(|(index, visit)| our_visit(id(index).unwrap_or(0), visit, members));
        Some(HandoutGroup { members: members.clone(), visits: visits.collect::<Option<_>>()? })
    };
    if !is_sound {
        return None;
    }
    let round = HandoutRound::new(
        entry.number,
        groups.iter().enumerate().map(group).collect::<Option<_>>()?,
    );
    let key = entry.key.unwrap_or(round.key);
    Some(HandoutRound { key, label: one_line(&entry.label), earlier: entry.earlier, ..round })
}

fn our_visit(id: u32, entry: VisitEntry, members: &[usize]) -> Option<HandoutVisit> {
    let VisitEntry { number, span, words, over, host, home, place, cancelled, away } = entry;
    let is_sound = host.iter().chain(&away).all(|child| members.contains(child))
        && span.is_none_or(|(first, last)| first <= last);
    let place = host.map_or_else(
        || HandoutPlace::Other(one_line(&place)),
        |host| HandoutPlace::Home { host, home },
    );
    let time = HandoutTime { span, words: one_line(&words) };
    is_sound.then_some(HandoutVisit { id, number, place, time, cancelled, over, away })
}

fn check_places(
    round: usize,
    groups: &[Vec<usize>],
    children: &[HandoutChild],
    needs_all: bool,
) -> Result<(), LinkError> {
    let mut places = vec![0_usize; children.len()];
    for &member in groups.iter().flatten() {
        *places.get_mut(member).ok_or(LinkError::UnknownChild(round))? += 1;
    }
    let names_where = |is_wrong: &dyn Fn(usize) -> bool| -> Vec<String> {
        let wrong = children.iter().zip(&places).filter(|&(_, &count)| is_wrong(count));
        wrong.map(|(child, _)| child.name.clone()).collect()
    };
    let twice = names_where(&|count| count > 1);
    let missing = names_where(&|count| count == 0 && needs_all);
    if twice.is_empty() && missing.is_empty() {
        Ok(())
    } else {
        Err(LinkError::BadRound { round, twice, missing })
    }
}
