//! Version 3 of the file, which is the one that is written.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::is_default;
use super::version_1::{GroupingV1, HolidayV1, IntervalV1, MaxMeetingsV1};
use super::version_2::{
    EarlierYearV2, HolidayNameV2, HomeV2, OutdatedV2, RoundV2, ToldV2, WhenV2, WithdrawnV2,
};
use crate::Country;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ClassV3 {
    pub id: String,
    pub revision: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub partial: bool,
    pub title: String,
    pub children: Vec<ChildV3>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<ChildV3>,
    pub next_child: u32,
    pub families: Vec<FamilyV3>,
    pub rules: Vec<RuleV3>,
    pub plans: Vec<PlanV3>,
    pub next_plan: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub open_plan: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub working_copy: Option<WorkingCopyV3>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returned: Option<ReturnedV3>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct WorkingCopyV3 {
    pub holder: u32,
    pub issued: u32,
    pub facts: BTreeMap<String, u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ReturnedV3 {
    pub holder: u32,
    pub revision: u32,
    pub changes: BTreeMap<String, Option<u32>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum PlanKindV3 {
    Play,
    Dinner,
    Table,
    Partners,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PlanV3 {
    pub id: u32,
    pub kind: PlanKindV3,
    #[serde(default, skip_serializing_if = "is_default")]
    pub heading: String,
    /// None for the usual one.
    pub message: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub organiser: String,
    pub settings: SettingsV3,
    #[serde(default, skip_serializing_if = "is_default")]
    pub even_sizes: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<RuleV3>,
    pub dates: Option<DatesV3>,
    pub earlier_rounds: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_years: Vec<EarlierYearV2>,
    pub first_number: usize,
    pub outdated: Option<OutdatedV2>,
    pub rounds: Vec<RoundV2>,
    pub next_visit: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drafted: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub told: Option<Vec<ToldV2>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withdrawn: Vec<WithdrawnV2>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ChildV3 {
    pub id: u32,
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub shown: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub known_as: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub alias: Option<String>,
    pub category: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub school_class: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct FamilyV3 {
    pub children: Vec<u32>,
    pub homes: Vec<HomeV2>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub brought: Vec<BroughtV3>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub listed_contact: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub former_home: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub answered: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct BroughtV3 {
    pub child: u32,
    pub homes: Vec<HomeV2>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SettingsV3 {
    pub grouping: GroupingV1,
    /// This year's only.
    pub rounds: Option<usize>,
    pub max_meetings: MaxMeetingsV1,
    pub hosting: HostingV3,
    pub not_alone: bool,
    pub mixed: bool,
    pub mix_classes: bool,
    pub allow_exceptions: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub separate: bool,
    pub cover: bool,
    pub seed: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum HostingV3 {
    One,
    Each,
    None,
}

/// Rounds are places in this school year.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum RuleV3 {
    Apart { children: [u32; 2] },
    Together { children: [u32; 2] },
    ApartIn { children: [u32; 2], rounds: Vec<usize> },
    TogetherIn { children: [u32; 2], rounds: Vec<usize> },
    NotAll { children: Vec<u32> },
    WithOneOf { child: u32, others: Vec<u32> },
    CannotHost { child: u32, rounds: Vec<usize> },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct DatesV3 {
    pub on: bool,
    pub start: Date,
    pub until: Option<Date>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ends_when_all_met: bool,
    pub every: IntervalV1,
    pub when: WhenV2,
    /// By its code, which links hold too, and which therefore never changes.
    pub country: Option<Country>,
    pub adjustments: Vec<AdjustmentV3>,
    pub days_off: Vec<HolidayV1>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct AdjustmentV3 {
    pub name: HolidayNameV2,
    /// None for the school year of the dates' start.
    pub year: Option<i16>,
    pub off: bool,
    pub first_later: i8,
    pub last_later: i8,
}
