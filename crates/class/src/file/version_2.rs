//! Version 2 of the file, and its migration to version 3.
//!
//! It had two lists of rules, which also repeated the families, and counted rounds from the first
//! of all.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::version_1::{HolidayV1, HostingV1, IntervalV1, RuleV1, SettingsV1, VisitTimeV1};
use super::version_3::{
    AdjustmentV3, ChildV3, ClassV3, DatesV3, FamilyV3, HostingV3, PlanKindV3, PlanV3, RuleV3,
    SettingsV3,
};
use super::{each, is_default};
use crate::Country;

/// The first and the last day.
pub(super) type SpanV2 = [Date; 2];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ClassV2 {
    pub id: String,
    pub revision: u32,
    pub title: String,
    #[serde(default)]
    pub heading: String,
    #[serde(default)]
    pub message: String,
    pub children: Vec<ChildV2>,
    #[serde(default)]
    pub removed: Vec<ChildV2>,
    pub next_child: u32,
    pub families: Vec<FamilyV2>,
    pub settings: SettingsV1,
    #[serde(default)]
    pub no_hosts: bool,
    #[serde(default)]
    pub mix_classes: bool,
    #[serde(default)]
    pub even_sizes: bool,
    pub rules: Vec<RuleV1>,
    #[serde(default)]
    pub loose_rules: Vec<LooseRuleV2>,
    pub dates: Option<DatesV2>,
    pub earlier_rounds: usize,
    #[serde(default)]
    pub earlier_years: Vec<EarlierYearV2>,
    pub first_number: usize,
    pub outdated: Option<OutdatedV2>,
    pub rounds: Vec<RoundV2>,
    pub next_visit: u32,
    pub told: Option<Vec<ToldV2>>,
    #[serde(default)]
    pub withdrawn: Vec<WithdrawnV2>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ChildV2 {
    pub id: u32,
    pub name: String,
    pub shown: Option<String>,
    pub category: Option<String>,
    pub school_class: Option<String>,
    #[serde(default)]
    pub left: bool,
}

#[derive(Deserialize)]
pub(super) struct FamilyV2 {
    pub children: Vec<u32>,
    pub homes: Vec<HomeV2>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct HomeV2 {
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub contact: String,
    #[serde(skip_serializing_if = "is_default")]
    pub note: String,
    #[serde(skip_serializing_if = "is_default")]
    pub never_hosts: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub away: Vec<SpanV2>,
    #[serde(skip_serializing_if = "is_default")]
    pub most_guests: Option<usize>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum LooseRuleV2 {
    ApartIn { children: [u32; 2], rounds: Vec<usize> },
    TogetherIn { children: [u32; 2], rounds: Vec<usize> },
    NotAll { children: Vec<u32> },
    WithOneOf { child: u32, others: Vec<u32> },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct DatesV2 {
    pub on: bool,
    pub start: Date,
    pub until: Option<Date>,
    pub every: IntervalV1,
    pub when: WhenV2,
    pub country: Option<CountryV2>,
    pub adjustments: Vec<AdjustmentV2>,
    pub days_off: Vec<HolidayV1>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum WhenV2 {
    Day,
    Week,
    Month,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum CountryV2 {
    Dk,
    No,
    Se,
    England,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct AdjustmentV2 {
    name: HolidayNameV2,
    off: bool,
    first_later: i8,
    last_later: i8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum HolidayNameV2 {
    Autumn,
    Christmas,
    Winter,
    Easter,
    MayDay,
    Ascension,
    Whitsun,
    NationalDay,
    Summer,
}

#[derive(Serialize, Deserialize)]
pub(super) struct EarlierYearV2 {
    pub title: String,
    pub rounds: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum OutdatedV2 {
    Length,
    Settings,
    Rules,
    Class,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct RoundV2 {
    pub key: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: String,
    pub scheduled: Vec<Option<SpanV2>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub times: Vec<VisitTimeV1>,
    pub groups: Vec<GroupV2>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_hand: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before_leaving: Option<Vec<GroupV2>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct GroupV2 {
    pub members: Vec<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
    pub visits: Vec<VisitV2>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set_aside: Vec<VisitV2>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct VisitV2 {
    pub id: u32,
    pub number: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub host: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub second_home: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub place: String,
    /// None for the group's members.
    #[serde(skip_serializing_if = "is_default")]
    pub children: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "is_default")]
    pub span: Option<SpanV2>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub words: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_time: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cancelled: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub held: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub absent: Vec<u32>,
}

/// Visits of the same children in one round.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ToldV2 {
    pub round_key: u32,
    pub children: Vec<u32>,
    pub visits: Vec<VisitV2>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct WithdrawnV2 {
    pub round_key: u32,
    pub number: usize,
    pub span: SpanV2,
    pub children: Vec<u32>,
}

impl ClassV2 {
    pub(super) fn migrate(self) -> ClassV3 {
        let years = self.earlier_years.iter();
        let year_start =
            years.fold(self.earlier_rounds, |sum, year| sum.saturating_add(year.rounds));
        let settings = self.settings;
        let hosting = match settings.hosting {
            _ if self.no_hosts => HostingV3::None,
            HostingV1::One => HostingV3::One,
            HostingV1::Each => HostingV3::Each,
        };
        // No rounds at all stays so, for the check to refuse.
        let in_year = |rounds: usize| rounds.saturating_sub(year_start).max(rounds.min(1));
        let (rules, lasting) =
            rules(self.rules, self.loose_rules, year_start).into_iter().partition(|rule| {
                matches!(
                    rule,
                    RuleV3::ApartIn { .. } | RuleV3::TogetherIn { .. } | RuleV3::CannotHost { .. }
                )
            });
        let plan = PlanV3 {
            id: 0,
            kind: PlanKindV3::Play,
            heading: self.heading,
            message: Some(self.message),
            organiser: String::new(),
            settings: SettingsV3 {
                grouping: settings.grouping,
                rounds: settings.rounds.map(in_year),
                max_meetings: settings.max_meetings,
                hosting,
                not_alone: settings.not_alone,
                mixed: settings.mixed,
                mix_classes: self.mix_classes,
                allow_exceptions: settings.allow_exceptions,
                separate: false,
                cover: true,
                seed: settings.seed,
            },
            even_sizes: self.even_sizes,
            rules,
            dates: self.dates.map(DatesV2::migrate),
            earlier_rounds: self.earlier_rounds,
            earlier_years: self.earlier_years,
            first_number: self.first_number,
            outdated: self.outdated,
            rounds: self.rounds,
            next_visit: self.next_visit,
            drafted: None,
            told: self.told,
            withdrawn: self.withdrawn,
        };
        ClassV3 {
            id: self.id,
            revision: self.revision,
            partial: false,
            title: self.title,
            children: each(self.children, ChildV2::migrate),
            removed: each(self.removed, ChildV2::migrate),
            next_child: self.next_child,
            families: each(self.families, |FamilyV2 { children, homes }| FamilyV3 {
                children,
                homes,
                brought: Vec::new(),
                listed_contact: false,
                former_home: String::new(),
                answered: false,
            }),
            rules: lasting,
            plans: vec![plan],
            next_plan: 1,
            open_plan: 0,
            working_copy: None,
            returned: None,
        }
    }
}

impl ChildV2 {
    fn migrate(self) -> ChildV3 {
        let Self { id, name, shown, category, school_class, left } = self;
        ChildV3 { id, name, shown, known_as: None, alias: None, category, school_class, left }
    }
}

impl DatesV2 {
    fn migrate(self) -> DatesV3 {
        let Self { on, start, until, every, when, country, adjustments, days_off } = self;
        let adjustments =
            each(adjustments, |AdjustmentV2 { name, off, first_later, last_later }| AdjustmentV3 {
                name,
                year: None,
                off,
                first_later,
                last_later,
            });
        let country = country.map(|country| match country {
            CountryV2::Dk => Country::Denmark,
            CountryV2::No => Country::Norway,
            CountryV2::Se => Country::Sweden,
            CountryV2::England => Country::England,
        });
        let ends_when_all_met = false;
        DatesV3 { on, start, until, ends_when_all_met, every, when, country, adjustments, days_off }
    }
}

/// The families already say who are siblings and who never hosts. A rule for rounds of earlier
/// years only has ended.
fn rules(firm: Vec<RuleV1>, loose: Vec<LooseRuleV2>, year_start: usize) -> Vec<RuleV3> {
    let in_year = |rounds: Vec<usize>| {
        let rounds: Vec<usize> =
            rounds.iter().filter_map(|it| it.checked_sub(year_start)).collect();
        (!rounds.is_empty()).then_some(rounds)
    };
    let firm = firm.into_iter().filter_map(|rule| match rule {
        RuleV1::Apart { children } => Some(RuleV3::Apart { children }),
        RuleV1::Together { children } => Some(RuleV3::Together { children }),
        RuleV1::Siblings { .. } => None,
        RuleV1::CannotHost { child, rounds } => {
            Some(RuleV3::CannotHost { child, rounds: in_year(rounds)? })
        }
    });
    let loose = loose.into_iter().filter_map(|rule| match rule {
        LooseRuleV2::ApartIn { children, rounds } => {
            Some(RuleV3::ApartIn { children, rounds: in_year(rounds)? })
        }
        LooseRuleV2::TogetherIn { children, rounds } => {
            Some(RuleV3::TogetherIn { children, rounds: in_year(rounds)? })
        }
        LooseRuleV2::NotAll { children } => Some(RuleV3::NotAll { children }),
        LooseRuleV2::WithOneOf { child, others } => Some(RuleV3::WithOneOf { child, others }),
    });
    firm.chain(loose).collect()
}
