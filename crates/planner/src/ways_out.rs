//! Changes that would remove an obstacle. Each is tried against the counting checks first.

use jiff::civil::Date;
use legegrupper_class::{
    ChildId, Class, Dates, Grouping, Home, Hosting, MaxMeetings, Rule, Settings,
};
use legegrupper_solver::{Clash, Refusal, Shape, ShapeError};

use crate::numbering::{Numbering, shape, shape_of, sizes_with};
use crate::problem::problems_and_bound;
use crate::{Change, Obstacle, apply};

const MOST_OF_A_KIND: usize = 4;
/// Of a kind. It bounds the time spent on a class with very many rules and limits.
const MOST_TRIED: usize = 20;

pub struct WayOut {
    pub remedy: Remedy,
    pub change: Change,
}

/// What a way out does, for its button to say.
pub enum Remedy {
    FewestRounds,
    /// Unlocks the round with this index.
    Unlock(usize),
    UsualLimit,
    UsualSize,
    /// Groups of these sizes.
    OtherGroups(Vec<usize>),
    AllowExceptions,
    DropNotAlone,
    DropMixed,
    DropMixClasses,
    DropSeparate,
    DropRule(Rule),
    NoHosting(ChildId),
    AnyGuests(ChildId),
    OneVisit,
    PlanUntil(Date),
}

pub fn ways_out(class: &Class, obstacle: &Obstacle, today: Option<Date>) -> Vec<WayOut> {
    let settings = class.plan.settings;
    let kinds = match *obstacle {
        Obstacle::AllRoundsHeld { .. } | Obstacle::LockBeyondPlan { .. } => {
            vec![vec![with_settings(Remedy::FewestRounds, Settings { rounds: None, ..settings })]]
        }
        Obstacle::Shape(ShapeError::GroupCount { .. }) => {
            let grouping = Settings::default().grouping;
            vec![vec![with_settings(Remedy::UsualSize, Settings { grouping, ..settings })]]
        }
        Obstacle::NoRoom { until, .. } | Obstacle::YearPlanned { until } => {
            vec![more_room(class, until)]
        }
        Obstacle::LimitImpossible { .. } | Obstacle::LimitNotFound { .. } => {
            let usual = Settings { max_meetings: MaxMeetings::Usual, ..settings };
            vec![
                vec![with_settings(Remedy::UsualLimit, usual)],
                fewer_limits(&Numbering::of(class, today)),
                looser_settings(settings),
                fewer_rules(class),
            ]
        }
        Obstacle::WithoutCategory { .. } => vec![looser_settings(settings)],
        Obstacle::LockLeavesAlone { round, .. } => vec![unlocking(class, round)],
        Obstacle::Refused(Refusal::Clash(Clash::Locks { round })) => {
            vec![unlocking(class, class.plan.begun_rounds(today) + round), fewer_rules(class)]
        }
        _ if obstacle.is_impossible() || obstacle.is_not_found() => vec![
            fewer_limits(&Numbering::of(class, today)),
            other_groupings(class),
            looser_settings(settings),
            fewer_rules(class),
        ],
        _ => Vec::new(),
    };
    let mut ways = Vec::new();
    for kind in kinds {
        let tried = kind.into_iter().take(MOST_TRIED);
        ways.extend(tried.filter(|way| helps(class, obstacle, way, today)).take(MOST_OF_A_KIND));
    }
    ways
}

/// Whether the obstacle is gone after the change, as far as can be told without a search.
fn helps(class: &Class, obstacle: &Obstacle, way: &WayOut, today: Option<Date>) -> bool {
    match apply(class, way.change.clone(), today) {
        Ok(changed) if changed == *class => false,
        Ok(changed) if matches!(obstacle, Obstacle::NoSmallChange { .. }) => {
            apply(&changed, Change::Mend, today).is_ok()
        }
        Ok(changed) => problems_and_bound(&changed, today).is_ok(),
        Err(_) => false,
    }
}

fn with_settings(remedy: Remedy, settings: Settings) -> WayOut {
    WayOut { remedy, change: Change::SetSettings { settings } }
}

fn unlocking(class: &Class, index: usize) -> Vec<WayOut> {
    let Some(round) = class.plan.rounds.get(index) else { return Vec::new() };
    let change = Change::LockRound { round: round.id, locked: false };
    vec![WayOut { remedy: Remedy::Unlock(index), change }]
}

fn more_room(class: &Class, until: Date) -> Vec<WayOut> {
    let Some(dates) = &class.plan.dates else { return Vec::new() };
    let later = dates.end_of_school_year(until.tomorrow().unwrap_or(until));
    let dates = Dates { until: Some(later), ..dates.clone() };
    vec![
        WayOut { remedy: Remedy::OneVisit, change: Change::SetHosting { hosting: Hosting::One } },
        WayOut { remedy: Remedy::PlanUntil(later), change: Change::SetDates { dates } },
    ]
}

/// For each home that takes few guests: that it does not host, or takes any number.
fn fewer_limits(numbering: &Numbering<'_>) -> Vec<WayOut> {
    let mut ways = Vec::new();
    for (index, _) in numbering.guest_limits() {
        let child = numbering.ids[index];
        let mut homes = numbering.class.homes(child).iter().zip([false, true]);
        let Some((home, second)) = homes.find(|(home, _)| home.hosts) else { continue };
        for (remedy, home) in [
            (Remedy::NoHosting(child), Home { hosts: false, ..home.clone() }),
            (Remedy::AnyGuests(child), Home { most_guests: None, ..home.clone() }),
        ] {
            ways.push(WayOut { remedy, change: Change::SetHome { child, second, home } });
        }
    }
    ways
}

/// Groupings with a size near the present one, the nearest first.
fn other_groupings(class: &Class) -> Vec<WayOut> {
    let Ok(now) = shape(class) else { return Vec::new() };
    let size = now.children() / now.groups();
    let mut others: Vec<(Shape, Grouping)> = Vec::new();
    for size in size.saturating_sub(1)..=size + 2 {
        for prefer_smaller in [false, true] {
            let grouping = Grouping::Size { size, prefer_smaller };
            if let Ok(other) = shape_of(grouping, now.children())
                && ![1, now.groups()].contains(&other.groups())
            {
                others.push((other, grouping));
            }
        }
    }
    others.sort_by_key(|(other, _)| (other.groups().abs_diff(now.groups()), other.groups()));
    others.dedup_by_key(|(other, _)| *other);
    let way = |(_, grouping)| {
        let sizes = sizes_with(class, grouping).ok()?;
        Some(with_settings(
            Remedy::OtherGroups(sizes),
            Settings { grouping, ..class.plan.settings },
        ))
    };
    others.into_iter().filter_map(way).collect()
}

fn looser_settings(settings: Settings) -> Vec<WayOut> {
    let allow_exceptions = settings.not_alone || settings.mixed || settings.mix_classes;
    let mut ways = Vec::new();
    if allow_exceptions {
        ways.push(with_settings(
            Remedy::AllowExceptions,
            Settings { allow_exceptions, ..settings },
        ));
    }
    ways.extend([
        with_settings(Remedy::DropNotAlone, Settings { not_alone: false, ..settings }),
        with_settings(Remedy::DropMixed, Settings { mixed: false, ..settings }),
        with_settings(Remedy::DropMixClasses, Settings { mix_classes: false, ..settings }),
        with_settings(Remedy::DropSeparate, Settings { separate: false, ..settings }),
    ]);
    ways
}

/// Dropping one rule on who shares a group, the newest first.
fn fewer_rules(class: &Class) -> Vec<WayOut> {
    let rules = class.rules().rev().filter(|rule| rule.is_about_groups());
    let way = |rule: &Rule| WayOut {
        remedy: Remedy::DropRule(rule.clone()),
        change: Change::RemoveRule { rule: rule.clone() },
    };
    rules.map(way).collect()
}
