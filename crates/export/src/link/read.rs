use std::io::{ErrorKind, Read};
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::read::DeflateDecoder;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::payload::{Payload, RoundDetails, Time};
use super::{LinkError, LinkedChild, LinkedPlan, MOST_BYTES, MOST_CHILDREN, MOST_ROUNDS};
use crate::selection::one_line;
use crate::{Group, Round, When};

/// Whether pasted text or an argument is meant as a link to a plan, even if it is damaged.
pub fn is_link(text: &str) -> bool {
    let start = text.trim_start().chars().take(16).collect::<String>().to_lowercase();
    ["legegrupper://", "http://", "https://"].iter().any(|scheme| start.starts_with(scheme))
        || find_code(text).is_some()
}

/// Opens a link of ours or of the web tool's. There may be other text around it.
pub fn read_link(text: &str) -> Result<LinkedPlan, LinkError> {
    let payload = unpack(&find_code(text).ok_or(LinkError::NoPlan)?)?;
    let children = read_children(&payload)?;
    let rounds = read_rounds(&payload, &children)?;
    Ok(LinkedPlan {
        title: payload.extension.map(|extension| one_line(&extension.title)).unwrap_or_default(),
        children,
        rounds,
        size: number(&payload.size),
        fixed_rounds: number(&payload.fixed_rounds).filter(|&rounds| rounds > 0),
        not_alone: payload.not_alone == true || number(&payload.not_alone) == Some(1),
        seed: number(&payload.seed),
    })
}

/// The base64 after `v=` or `e=`. Mail programs break links across lines and wrap them,
/// percent-encoded, in links of their own. Words that follow do no harm: deflate marks its end.
fn find_code(text: &str) -> Option<String> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let fields = text.split('#').skip(1).flat_map(|fragment| fragment.split('&'));
    let code =
        fields.filter_map(|field| field.strip_prefix(['v', 'e'])?.strip_prefix('=')).next()?;
    let characters = code.chars().filter(|character| !character.is_whitespace());
    Some(characters.take_while(|&c| c.is_ascii_alphanumeric() || c == '-' || c == '_').collect())
}

fn unpack(code: &str) -> Result<Payload, LinkError> {
    // Filled up to whole groups of four, a code decodes wherever it was cut.
    let filled = format!("{code}{}", "A".repeat(code.len().next_multiple_of(4) - code.len()));
    let packed = URL_SAFE_NO_PAD.decode(filled).map_err(|_| LinkError::Damaged)?;
    let mut json = Vec::new();
    let mut decoder =
        DeflateDecoder::new(&packed[..code.len() * 3 / 4]).take(MOST_BYTES as u64 + 1);
    decoder.read_to_end(&mut json).map_err(|error| match error.kind() {
        ErrorKind::UnexpectedEof => LinkError::CutShort,
        _ => LinkError::Damaged,
    })?;
    if json.len() > MOST_BYTES {
        return Err(LinkError::TooLarge);
    }
    serde_json::from_slice(&json)
        .map_err(|error| if error.is_eof() { LinkError::CutShort } else { LinkError::Damaged })
}

/// A field of the web tool's form, as a number or as text.
fn number<T: FromStr>(value: &Value) -> Option<T> {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned).trim().parse().ok()
}

fn read_children(payload: &Payload) -> Result<Vec<LinkedChild>, LinkError> {
    let child = |name: &str, category: &str| LinkedChild {
        name: one_line(name),
        category: Some(one_line(category)).filter(|category| !category.is_empty()),
    };
    let children: Vec<LinkedChild> = match &payload.typed_list {
        Some(list) => (list.lines().map(|line| line.split_once(',').unwrap_or((line, ""))))
            .map(|(name, category)| child(name, category))
            .filter(|child| !child.name.is_empty())
            .collect(),
        None => payload.names.iter().map(|name| child(name, "")).collect(),
    };
    match children.len() {
        0 => Err(LinkError::NoChildren),
        count if count > MOST_CHILDREN => Err(LinkError::TooManyChildren(count)),
        _ if children.iter().any(|child| child.name.is_empty()) => Err(LinkError::Damaged),
        _ => Ok(children),
    }
}

fn read_rounds(payload: &Payload, children: &[LinkedChild]) -> Result<Vec<Round>, LinkError> {
    let rounds = payload.rounds.as_deref().unwrap_or_default();
    if rounds.len() > MOST_ROUNDS {
        return Err(LinkError::TooManyRounds(rounds.len()));
    }
    let labels = payload.labels.as_deref().unwrap_or_default();
    let read_round = |(index, groups): (usize, &Vec<Vec<usize>>)| {
        let round = match &payload.extension {
            Some(ours) => our_round(groups, ours.rounds.get(index)),
            None => web_round(groups, index + 1, labels.get(index).and_then(Option::as_deref)),
        };
        let round = round.filter(|_| !groups.is_empty() && !groups.iter().any(Vec::is_empty));
        let round = round.ok_or(LinkError::Damaged)?;
        // Only our own plans have children who arrive or leave.
        check_places(&round, children, payload.extension.is_none())?;
        Ok(round)
    };
    rounds.iter().enumerate().map(read_round).collect()
}

fn web_round(groups: &[Vec<usize>], number: usize, label: Option<&str>) -> Option<Round> {
    let group = |members: &Vec<usize>| {
        Some(Group { members: members.clone(), hosts: vec![*members.first()?] })
    };
    Some(Round {
        number,
        label: one_line(label.unwrap_or_default()),
        visits: vec![When::Undated],
        groups: groups.iter().map(group).collect::<Option<_>>()?,
    })
}

fn our_round(groups: &[Vec<usize>], details: Option<&RoundDetails>) -> Option<Round> {
    let details = details?;
    let n_visits = details.visits.len();
    let is_sound = (1..=MOST_CHILDREN).contains(&n_visits)
        && details.number > 0
        && details.hosts.len() == groups.len()
        && details.hosts.iter().all(|hosts| hosts.len() <= n_visits);
    let group = |(members, places): (&Vec<usize>, &Vec<usize>)| {
        let hosts = places.iter().map(|&place| members.get(place).copied());
        Some(Group { members: members.clone(), hosts: hosts.collect::<Option<_>>()? })
    };
    let visits = details.visits.iter().map(|time| match time {
        None => When::Undated,
        Some(Time::Date(date)) => When::Date(*date),
        Some(Time::Label(label)) => When::Label(one_line(label)),
    });
    is_sound.then_some(Round {
        number: details.number,
        label: one_line(&details.label),
        visits: visits.collect(),
        groups: groups.iter().zip(&details.hosts).map(group).collect::<Option<_>>()?,
    })
}

fn check_places(round: &Round, children: &[LinkedChild], needs_all: bool) -> Result<(), LinkError> {
    let mut places = vec![0_usize; children.len()];
    for &member in round.groups.iter().flat_map(|group| &group.members) {
        *places.get_mut(member).ok_or(LinkError::UnknownChild(round.number))? += 1;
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
        Err(LinkError::BadRound { round: round.number, twice, missing })
    }
}
