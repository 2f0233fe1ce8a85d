//! Version 2 of the file. These types change only with the version, whatever the model does. The
//! public types among them are closed, or gain variants only.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    ChildId, Country, Holiday, HolidayName, Interval, LooseRule, Rule, Settings, VisitTime, When,
};

/// The first and the last day.
pub(super) type Span = [Date; 2];

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct File {
    pub id: String,
    pub revision: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub recovered: bool,
    pub title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub heading: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub message: String,
    pub children: Vec<Child>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<Child>,
    pub next_child: ChildId,
    pub families: Vec<Family>,
    pub settings: Settings,
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_hosts: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mix_classes: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub even_sizes: bool,
    pub rules: Vec<Rule>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub loose_rules: Vec<LooseRule>,
    pub dates: Option<Dates>,
    pub earlier_rounds: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_years: Vec<EarlierYear>,
    pub first_number: usize,
    pub outdated: Option<Outdated>,
    pub rounds: Vec<Round>,
    pub next_visit: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub told: Option<Vec<Told>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withdrawn: Vec<Withdrawn>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Child {
    pub id: ChildId,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shown: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub alias: Option<String>,
    pub category: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub school_class: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Family {
    pub children: Vec<ChildId>,
    pub homes: Vec<Home>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub brought: Vec<Brought>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub listed_contact: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Brought {
    pub child: ChildId,
    pub homes: Vec<Home>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Home {
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub contact: String,
    #[serde(skip_serializing_if = "is_default")]
    pub note: String,
    #[serde(skip_serializing_if = "is_default")]
    pub never_hosts: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub away: Vec<Span>,
    #[serde(skip_serializing_if = "is_default")]
    pub most_guests: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Dates {
    pub on: bool,
    pub start: Date,
    pub until: Option<Date>,
    pub every: Interval,
    pub when: When,
    pub country: Option<Country>,
    pub adjustments: Vec<Adjustment>,
    pub days_off: Vec<Holiday>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Adjustment {
    pub name: HolidayName,
    pub year: Option<i16>,
    pub off: bool,
    pub first_later: i8,
    pub last_later: i8,
}

#[derive(Serialize, Deserialize)]
pub(super) struct EarlierYear {
    pub title: String,
    pub rounds: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Outdated {
    Length,
    Settings,
    Rules,
    Class,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Round {
    pub key: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: String,
    pub scheduled: Vec<Option<Span>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub times: Vec<VisitTime>,
    pub groups: Vec<Group>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_hand: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before_leaving: Option<Vec<Group>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Group {
    pub members: Vec<ChildId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
    pub visits: Vec<Visit>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set_aside: Vec<Visit>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Visit {
    pub id: u32,
    pub number: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub host: Option<ChildId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub second_home: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub place: String,
    /// None for the group's members.
    #[serde(default, skip_serializing_if = "is_default")]
    pub children: Option<Vec<ChildId>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub span: Option<Span>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub words: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_time: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cancelled: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub held: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub absent: Vec<ChildId>,
}

/// Visits of the same children in one round.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Told {
    pub round_key: u32,
    pub children: Vec<ChildId>,
    pub visits: Vec<Visit>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Withdrawn {
    pub round_key: u32,
    pub number: usize,
    pub span: Span,
    pub children: Vec<ChildId>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
