//! The JSON in a link. The web tool's keys keep their meaning, and all that is ours is under `x`.
//! The page for phones reads the same JSON.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::selection::Selection;
use crate::{Group, Round, When};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Payload {
    #[serde(rename = "n")]
    pub(super) names: Vec<String>,
    /// Rounds of groups of children, each with its host first.
    #[serde(rename = "p")]
    pub(super) rounds: Option<Vec<Vec<Vec<usize>>>>,
    #[serde(rename = "l")]
    pub(super) labels: Option<Vec<Option<String>>>,
    #[serde(rename = "x", skip_serializing_if = "Option::is_none")]
    pub(super) extension: Option<Extension>,

    // Only in the web tool's edit links, which hold the fields of its form as they were typed.
    #[serde(rename = "t", skip_serializing)]
    pub(super) typed_list: Option<String>,
    #[serde(rename = "k", skip_serializing)]
    pub(super) size: Value,
    #[serde(rename = "r", skip_serializing)]
    pub(super) fixed_rounds: Value,
    #[serde(rename = "c", skip_serializing)]
    pub(super) not_alone: Value,
    #[serde(rename = "s", skip_serializing)]
    pub(super) seed: Value,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Extension {
    pub(super) title: String,
    /// One for each of the payload's rounds.
    pub(super) rounds: Vec<RoundDetails>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct RoundDetails {
    pub(super) number: usize,
    pub(super) label: String,
    pub(super) visits: Vec<Option<Time>>,
    /// For each group, the places in it of those who host, in the order of the visits.
    pub(super) hosts: Vec<Vec<usize>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Time {
    Date(Date),
    Label(String),
}

impl Payload {
    pub(crate) fn of(plan: &Selection) -> Self {
        let rounds: Vec<Vec<Vec<usize>>> = plan
            .rounds
            .iter()
            .map(|round| round.groups.iter().map(hosts_first).collect())
            .collect();
        let details = plan.rounds.iter().zip(&rounds).map(|(round, groups)| details(round, groups));
        // The web tool knows no dates, so they stand in for a missing label.
        let labels = plan.rounds.iter().map(|round| match round.when(0) {
            _ if !round.label.is_empty() => Some(round.label.clone()),
            When::Date(date) => Some(plan.language.date(*date)),
            When::Label(label) => Some(label.clone()),
            When::Undated => None,
        });
        Self {
            names: plan.names.clone(),
            labels: Some(labels.collect()),
            extension: Some(Extension { title: plan.title.clone(), rounds: details.collect() }),
            rounds: Some(rounds),
            ..Self::default()
        }
    }
}

fn hosts_first(group: &Group) -> Vec<usize> {
    let mut members = group.members.clone();
    members.sort_by_cached_key(|member| {
        group.hosts.iter().position(|host| host == member).unwrap_or(usize::MAX)
    });
    members
}

fn details(round: &Round, ordered_groups: &[Vec<usize>]) -> RoundDetails {
    let visits = round.visits.iter().map(|when| match when {
        When::Undated => None,
        When::Date(date) => Some(Time::Date(*date)),
        When::Label(label) => Some(Time::Label(label.clone())),
    });
    let hosts = round.groups.iter().zip(ordered_groups).map(|(group, members)| {
        let place = |host| members.iter().position(|member| member == host);
        group.hosts.iter().filter_map(place).collect()
    });
    RoundDetails {
        number: round.number,
        label: round.label.clone(),
        visits: visits.collect(),
        hosts: hosts.collect(),
    }
}
