//! The JSON in a link, as `docs/sharing.md` describes it. The web tool's keys keep their meaning,
//! and all that is ours is under `x`. The viewer reads the same JSON.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::DayPicker;
use crate::handout::{Dropped, HandoutHome, HandoutHosting, HandoutKind, HandoutRound};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Payload {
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

    /// The checksum is one of them.
    #[serde(flatten, skip_serializing)]
    pub(super) other_keys: BTreeMap<String, IgnoredAny>,
    /// Whether it was read with a checksum that is right.
    #[serde(skip)]
    pub(super) is_sealed: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Extension {
    pub(super) title: String,
    /// One for each of the payload's rounds.
    pub(super) rounds: Vec<RoundEntry>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) id: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) revision: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) heading: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) kind: HandoutKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) hosting: Option<HandoutHosting>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) holidays: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) made: Option<Date>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) message: String,
    /// In place of `message`.
    #[serde(default, rename = "usualMessage", skip_serializing_if = "is_default")]
    pub(super) usual_message: Option<DayPicker>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) organiser: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) continues: bool,
    #[serde(default, rename = "lastDay", skip_serializing_if = "is_default")]
    pub(super) last_day: Option<Date>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) dropped: Vec<Dropped>,
    /// An index of the names, if the link holds only this child's part of the plan.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) family: Option<usize>,
    #[serde(default, rename = "fullNames", skip_serializing_if = "is_default")]
    pub(super) has_full_names: bool,
    /// One for each name, or none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) children: Vec<ChildEntry>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct ChildEntry {
    pub(super) id: u32,
    /// Unless it is the first word of the name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) shown: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) left: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) homes: Vec<HandoutHome>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct RoundEntry {
    pub(super) number: usize,
    pub(super) label: String,
    /// The times that most groups have, as far as the first release's viewer can show them.
    pub(super) visits: Vec<Option<ShortTime>>,
    /// For each group, the places in it of those who host, in the order of the visits.
    pub(super) hosts: Vec<Vec<usize>>,
    /// Unless it is the number.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) key: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) earlier: bool,
    /// Unless it is what [`looks_like_period`] says.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) period: Option<bool>,
    /// The groups' numbers, in a family's link.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) numbers: Vec<usize>,
    /// For each group, those of its visits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) ids: Vec<Vec<u32>>,
    /// In place of `visits`, where that does not say all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) times: Vec<VisitEntry>,
    /// By index, the groups whose visits do not follow from the times and hosts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) own: BTreeMap<usize, Vec<VisitEntry>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum ShortTime {
    Date(Date),
    Label(String),
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct VisitEntry {
    pub(super) number: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) span: Option<(Date, Date)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) words: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) over: bool,
    /// An index of the names.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) host: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) home: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) place: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) cancelled: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) away: Vec<usize>,
}

impl RoundEntry {
    pub(super) fn shared_times(&self) -> Vec<VisitEntry> {
        let entry = |(number, time): (u32, &Option<ShortTime>)| {
            let entry = VisitEntry { number, ..VisitEntry::default() };
            match time {
                &Some(ShortTime::Date(date)) => VisitEntry { span: Some((date, date)), ..entry },
                Some(ShortTime::Label(words)) => VisitEntry { words: words.clone(), ..entry },
                None => entry,
            }
        };
        if self.times.is_empty() {
            (1..).zip(&self.visits).map(entry).collect()
        } else {
            self.times.clone()
        }
    }

    /// A group's visits, if what the link says of them is sound.
    pub(super) fn visits_of(
        &self,
        group: usize,
        members: &[usize],
        shared_times: &[VisitEntry],
    ) -> Option<Vec<VisitEntry>> {
        if let Some(own) = self.own.get(&group) {
            return Some(own.clone());
        }
        let hosts = self.hosts.get(group)?;
        let visit = |index: usize| {
            let host = match hosts.get(index) {
                Some(&place) => Some(*members.get(place)?),
                None => None,
            };
            Some(VisitEntry { host, ..shared_times.get(index)?.clone() })
        };
        (0..hosts.len().max(1)).map(visit).collect()
    }
}

pub(super) fn looks_like_period(hosting: HandoutHosting, round: &HandoutRound) -> bool {
    hosting == HandoutHosting::InTurn || round.has_several_visits()
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
