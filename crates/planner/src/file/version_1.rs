//! Version 1 of the file, and its migration to version 2.
//!
//! It had hosts and no visits, and computed the dates of the rounds that were not held.

use jiff::civil::Date;
use serde::Deserialize;

use super::version_2 as next;
use crate::error::require;
use crate::schedule::is_in_range;
use crate::{Absence, ChildId, Error, Rule, Schedule, Settings, VisitTime};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct File {
    id: String,
    revision: u32,
    title: String,
    children: Vec<next::Child>,
    next_child: ChildId,
    settings: Settings,
    rules: Vec<Rule>,
    schedule: Option<Schedule>,
    held_rounds: usize,
    earlier_rounds: usize,
    outdated: Option<next::Outdated>,
    rounds: Vec<Round>,
}

#[derive(Deserialize)]
struct Round {
    #[serde(default)]
    label: String,
    #[serde(default)]
    times: Vec<VisitTime>,
    #[serde(default)]
    scheduled: Vec<Date>,
    groups: Vec<Group>,
}

#[derive(Deserialize)]
struct Group {
    members: Vec<ChildId>,
    hosts: Vec<ChildId>,
    #[serde(default)]
    locked: bool,
    #[serde(default)]
    absences: Vec<Absence>,
}

impl File {
    pub(super) fn migrate(self) -> Result<next::File, Error> {
        self.schedule.iter().try_for_each(Schedule::check)?;
        require(self.rules.len() <= crate::check::MAX_RULES, Error::TooManyRules)?;
        let counts = [self.earlier_rounds, self.held_rounds, self.rounds.len()];
        require(counts.is_sorted(), Error::UnknownPlace)?;

        let held = self.rounds[..self.held_rounds].iter();
        let last_used = held.flat_map(|round| &round.scheduled).max().copied();
        let dates = self.schedule.iter().flat_map(Schedule::dates);
        let mut dates = dates.filter(|&date| Some(date) > last_used);
        let (mut rounds, mut next_visit) = (Vec::new(), 1);
        for (index, mut round) in self.rounds.into_iter().enumerate() {
            let is_held = index < self.held_rounds;
            if !is_held {
                round.scheduled = dates.by_ref().take(round.visits()).collect();
            }
            // Calendars that are out there know a round by its position.
            rounds.push(round.migrate(index as u32 + 1, is_held, &mut next_visit)?);
        }
        drop(dates);

        Ok(next::File {
            id: self.id,
            revision: self.revision,
            recovered: false,
            title: self.title,
            children: self.children,
            next_child: self.next_child,
            families: families(&self.rules),
            settings: self.settings,
            rules: self.rules,
            dates: self.schedule.map(|Schedule { start, every, holidays }| next::Dates {
                on: true,
                start,
                until: None,
                every,
                when: crate::When::Day,
                country: None,
                adjustments: Vec::new(),
                days_off: holidays,
            }),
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
}

impl Round {
    fn visits(&self) -> usize {
        self.groups.iter().map(|group| group.hosts.len()).max().unwrap_or(0).max(1)
    }

    fn migrate(self, key: u32, held: bool, next_visit: &mut u32) -> Result<next::Round, Error> {
        require(self.visits() <= crate::check::MAX_VISITS, Error::TooManyVisits)?;
        let day = |date: Date| is_in_range(date).then_some([date, date]);
        let scheduled: Vec<_> =
            (0..self.visits()).map(|number| day(*self.scheduled.get(number)?)).collect();
        let mut groups = Vec::new();
        for group in self.groups {
            let numbers = 0..group.hosts.len().max(1);
            let known = group.absences.iter().all(|absence| numbers.contains(&absence.visit));
            require(known, Error::UnknownPlace)?;
            let visit = |number: usize| {
                let (span, words) = match self.times.get(number) {
                    Some(VisitTime::Date { date }) => (day(*date), String::new()),
                    Some(VisitTime::Label { label }) => (scheduled[number], label.clone()),
                    _ => (scheduled[number], String::new()),
                };
                let absences = group.absences.iter().filter(|absence| absence.visit == number);
                next::Visit {
                    id: std::mem::replace(next_visit, *next_visit + 1),
                    number,
                    host: group.hosts.get(number).copied(),
                    span,
                    words,
                    held,
                    absent: absences.map(|absence| absence.child).collect(),
                    ..next::Visit::default()
                }
            };
            let visits = numbers.map(visit).collect();
            let (members, locked) = (group.members, group.locked);
            groups.push(next::Group { members, locked, visits, set_aside: Vec::new() });
        }
        let (label, times) = (self.label, self.times);
        Ok(next::Round {
            key,
            label,
            scheduled,
            times,
            groups,
            by_hand: false,
            before_leaving: None,
        })
    }
}

/// A family was whoever the rules made siblings, and did not host if one of them never could.
fn families(rules: &[Rule]) -> Vec<next::Family> {
    let mut families: Vec<next::Family> = Vec::new();
    for rule in rules {
        let never_hosts = match rule {
            Rule::Siblings { .. } => false,
            Rule::CannotHost { rounds, .. } if rounds.is_empty() => true,
            _ => continue,
        };
        let mut children = rule.children().to_vec();
        let mut home = next::Home { never_hosts, ..next::Home::default() };
        let is_named = |family: &mut next::Family| {
            rule.children().iter().any(|child| family.children.contains(child))
        };
        for joined in families.extract_if(.., is_named) {
            children.extend(joined.children);
            home.never_hosts |= joined.homes[0].never_hosts;
        }
        children.sort();
        children.dedup();
        families.push(next::Family { children, homes: vec![home], ..next::Family::default() });
    }
    families.sort_by_key(|family| family.children[0]);
    families
}
