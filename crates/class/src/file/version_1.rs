//! Version 1 of the file, and its migration to version 2.
//!
//! It had hosts and no visits, and computed the dates of the rounds that were not held.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::version_2::{ChildV2, OutdatedV2};
use super::version_2::{ClassV2, DatesV2, FamilyV2, GroupV2, HomeV2, RoundV2, VisitV2, WhenV2};
use super::{each, read};
use crate::limits::{MAX_RULES, MAX_VISITS, YEARS};
use crate::{Dates, Flaw, Span, require};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ClassV1 {
    id: String,
    revision: u32,
    title: String,
    children: Vec<ChildV1>,
    next_child: u32,
    settings: SettingsV1,
    rules: Vec<RuleV1>,
    schedule: Option<ScheduleV1>,
    held_rounds: usize,
    earlier_rounds: usize,
    outdated: Option<OutdatedV2>,
    rounds: Vec<RoundV1>,
}

#[derive(Deserialize)]
struct ChildV1 {
    id: u32,
    name: String,
    category: Option<String>,
    #[serde(default)]
    left: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SettingsV1 {
    pub grouping: GroupingV1,
    /// Earlier rounds included.
    pub rounds: Option<usize>,
    pub max_meetings: MaxMeetingsV1,
    pub hosting: HostingV1,
    pub not_alone: bool,
    pub mixed: bool,
    pub allow_exceptions: bool,
    pub seed: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum GroupingV1 {
    Size { size: usize, prefer_smaller: bool },
    Groups { groups: usize },
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum MaxMeetingsV1 {
    Usual,
    Any,
    AtMost { times: usize },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum HostingV1 {
    One,
    Each,
}

/// Rounds are indices, and no rounds means all of them.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum RuleV1 {
    Apart { children: [u32; 2] },
    Together { children: [u32; 2] },
    Siblings { children: [u32; 2] },
    CannotHost { child: u32, rounds: Vec<usize> },
}

#[derive(Deserialize)]
struct ScheduleV1 {
    start: Date,
    every: IntervalV1,
    holidays: Vec<HolidayV1>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct IntervalV1 {
    pub count: u8,
    pub unit: UnitV1,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum UnitV1 {
    Weeks,
    Months,
    MonthsOnWeekday,
}

#[derive(Serialize, Deserialize)]
pub(super) struct HolidayV1 {
    pub first: Date,
    pub last: Date,
}

#[derive(Deserialize)]
struct RoundV1 {
    #[serde(default)]
    label: String,
    #[serde(default)]
    times: Vec<VisitTimeV1>,
    #[serde(default)]
    scheduled: Vec<Date>,
    groups: Vec<GroupV1>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum VisitTimeV1 {
    Automatic,
    Date { date: Date },
    Label { label: String },
}

#[derive(Deserialize)]
struct GroupV1 {
    members: Vec<u32>,
    hosts: Vec<u32>,
    #[serde(default)]
    locked: bool,
    #[serde(default)]
    absences: Vec<AbsenceV1>,
}

#[derive(Deserialize)]
struct AbsenceV1 {
    child: u32,
    visit: usize,
}

impl ClassV1 {
    pub(super) fn migrate(mut self) -> Result<ClassV2, Flaw> {
        require(self.rules.len() <= MAX_RULES, Flaw::TooManyRules)?;
        let counts = [self.earlier_rounds, self.held_rounds, self.rounds.len()];
        require(counts.is_sorted(), Flaw::UnknownPlace)?;
        self.store_dates()?;

        let mut rounds = Vec::new();
        let mut next_visit = 1;
        for (index, round) in self.rounds.into_iter().enumerate() {
            // Calendars that are out there know a round by its position.
            let key = index as u32 + 1;
            rounds.push(round.migrate(key, index < self.held_rounds, &mut next_visit)?);
        }
        let children = each(self.children, |ChildV1 { id, name, category, left }| ChildV2 {
            id,
            name,
            shown: None,
            category,
            school_class: None,
            left,
        });
        Ok(ClassV2 {
            id: self.id,
            revision: self.revision,
            title: self.title,
            children,
            next_child: self.next_child,
            families: families(&self.rules),
            settings: self.settings,
            rules: self.rules,
            dates: self.schedule.map(ScheduleV1::migrate),
            earlier_rounds: self.earlier_rounds,
            // Its hand-outs counted the earlier rounds.
            first_number: self.earlier_rounds + 1,
            outdated: self.outdated,
            rounds,
            next_visit,
            heading: String::new(),
            message: String::new(),
            removed: Vec::new(),
            no_hosts: false,
            mix_classes: false,
            even_sizes: false,
            loose_rules: Vec::new(),
            earlier_years: Vec::new(),
            told: None,
            withdrawn: Vec::new(),
        })
    }

    /// Gives the rounds that are not held the days that version 1 computed for them.
    fn store_dates(&mut self) -> Result<(), Flaw> {
        let (held, open) = self.rounds.split_at_mut(self.held_rounds);
        let Some(schedule) = &self.schedule else {
            open.iter_mut().for_each(|round| round.scheduled.clear());
            return Ok(());
        };
        let dates = Dates {
            every: read::interval(schedule.every),
            days_off: each(&schedule.holidays, |days| Span::new(days.first, days.last)),
            ..Dates::new(schedule.start)
        };
        dates.check()?;
        let last_used = held.iter().flat_map(|round| &round.scheduled).max().copied();
        let is_holiday = |day| dates.days_off.iter().any(|days| days.contains(day));
        let mut days =
            dates.every.dates(dates.start, is_holiday).filter(|&day| Some(day) > last_used);
        for round in open {
            round.scheduled = days.by_ref().take(round.visits()).collect();
        }
        Ok(())
    }
}

impl ScheduleV1 {
    fn migrate(self) -> DatesV2 {
        DatesV2 {
            on: true,
            start: self.start,
            until: None,
            every: self.every,
            when: WhenV2::Day,
            country: None,
            adjustments: Vec::new(),
            days_off: self.holidays,
        }
    }
}

impl RoundV1 {
    fn visits(&self) -> usize {
        self.groups.iter().map(|group| group.hosts.len()).max().unwrap_or(0).max(1)
    }

    fn migrate(self, key: u32, held: bool, next_visit: &mut u32) -> Result<RoundV2, Flaw> {
        require(self.visits() <= MAX_VISITS, Flaw::TooManyVisits)?;
        let day = |date: Date| YEARS.contains(&date.year()).then_some([date, date]);
        let scheduled = each(0..self.visits(), |number| day(*self.scheduled.get(number)?));
        let mut groups = Vec::new();
        for group in self.groups {
            let numbers = 0..group.hosts.len().max(1);
            let known = group.absences.iter().all(|absence| numbers.contains(&absence.visit));
            require(known, Flaw::UnknownPlace)?;
            let mut visits = Vec::new();
            for number in numbers {
                let (span, words) = match self.times.get(number) {
                    Some(VisitTimeV1::Date { date }) => (day(*date), String::new()),
                    Some(VisitTimeV1::Label { label }) => (scheduled[number], label.clone()),
                    Some(VisitTimeV1::Automatic) | None => (scheduled[number], String::new()),
                };
                let absences = group.absences.iter().filter(|absence| absence.visit == number);
                visits.push(VisitV2 {
                    id: *next_visit,
                    number,
                    host: group.hosts.get(number).copied(),
                    span,
                    words,
                    held,
                    absent: each(absences, |absence| absence.child),
                    ..VisitV2::default()
                });
                *next_visit += 1;
            }
            groups.push(GroupV2 {
                members: group.members,
                locked: group.locked,
                visits,
                set_aside: Vec::new(),
            });
        }
        Ok(RoundV2 {
            key,
            label: self.label,
            scheduled,
            times: self.times,
            groups,
            by_hand: false,
            before_leaving: None,
        })
    }
}

/// A family was whoever the rules made siblings, and did not host if one of them never could.
fn families(rules: &[RuleV1]) -> Vec<FamilyV2> {
    let mut families: Vec<FamilyV2> = Vec::new();
    for rule in rules {
        let (named, never_hosts) = match rule {
            RuleV1::Siblings { children } => (children.to_vec(), false),
            RuleV1::CannotHost { child, rounds } if rounds.is_empty() => (vec![*child], true),
            _ => continue,
        };
        let mut children = named.clone();
        let mut home = HomeV2 { never_hosts, ..HomeV2::default() };
        let is_named = |family: &mut FamilyV2| named.iter().any(|id| family.children.contains(id));
        for joined in families.extract_if(.., is_named) {
            children.extend(joined.children);
            home.never_hosts |= joined.homes[0].never_hosts;
        }
        children.sort_unstable();
        children.dedup();
        families.push(FamilyV2 { children, homes: vec![home] });
    }
    families.sort_by_key(|family| family.children[0]);
    families
}
