//! What each length and way of hosting would give, known before any search.

use jiff::civil::Date;
use legegrupper_class::{Child, Class, Dates, Flaw, Home, Hosting, Round, Rule, Span};

use crate::Obstacle;
use crate::hosts::household_turns;
use crate::numbering::{Numbering, group_sizes};
use crate::problem::problem_for;
use crate::schedule::{RoomLeft, ends_early, may_all_meet, open_spans, room_left, visits_in_round};
use crate::search::is_up_to_date;

/// What decides how long a plan is.
#[derive(Clone, PartialEq)]
pub enum PlanLength {
    /// As many rounds as these dates have room for.
    SchoolYear(Dates),
    AllMeet,
    Rounds(usize),
}

impl PlanLength {
    pub fn of(class: &Class) -> Self {
        match (class.plan.school_year(), class.plan.settings.rounds) {
            (Some(dates), _) => Self::SchoolYear(dates.clone()),
            (None, Some(rounds)) => Self::Rounds(rounds),
            (None, None) => Self::AllMeet,
        }
    }
}

/// These dates, turned on and with a last day.
pub fn whole_school_year(class: &Class, dates: &Dates, today: Option<Date>) -> Dates {
    let next_visit =
        open_spans(&class.plan, dates, today).next().map_or(dates.start, |span| span.first);
    let until =
        dates.until.unwrap_or_else(|| dates.end_of_school_year(next_visit).max(dates.start));
    Dates { on: true, until: Some(until), ..dates.clone() }
}

/// A bound on the new rounds until all have met, whatever length is chosen.
pub fn fewest_open_rounds(class: &Class, today: Option<Date>) -> Option<usize> {
    let mut fewest = 0;
    for part in Numbering::parts(class, today) {
        fewest = fewest.max(problem_for(&part, None).ok()?.rounds_bound().ok()?.fewest());
    }
    Some(fewest)
}

/// What a length and a way of hosting would give.
pub struct Forecast {
    /// This year's, those that have begun included.
    pub rounds: usize,
    /// If not, there are at least so many.
    pub is_exact: bool,
    /// Each round's, from its first visit to its last. Empty without dates, or past the end of
    /// the calendar.
    pub spans: Vec<Span>,
    /// Only for a year of a known length that has not begun.
    pub turns: Option<ExpectedTurns>,
}

/// So many visits are shared among so many families.
pub struct ExpectedTurns {
    pub visits: usize,
    pub families: usize,
    /// Homes' limits or earlier turns keep the shares from being even.
    pub is_rough: bool,
}

/// `fewest` is the bound on the new rounds until all have met, if there is one.
pub fn forecast(
    class: &Class,
    length: &PlanLength,
    hosting: Hosting,
    fewest: Option<usize>,
    today: Option<Date>,
) -> Result<Forecast, Obstacle> {
    let plan = &class.plan;
    let begun = &plan.begun(today)[plan.year_start()..];
    let visits = visits_in_round(class, hosting)?;
    let is_planned = *length == PlanLength::of(class)
        && hosting == plan.settings.hosting
        && is_up_to_date(class, today);
    let dates = match length {
        PlanLength::SchoolYear(dates) => Some(dates),
        PlanLength::AllMeet | PlanLength::Rounds(_) => plan.dates_in_use(),
    };
    let (mut room, is_exact) = match length {
        PlanLength::SchoolYear(dates) => match room_left(class, dates, hosting, today) {
            Ok(room) => match fewest {
                Some(fewest)
                    if ends_early(dates, hosting) && may_all_meet(class, fewest, room, today) =>
                {
                    (RoomLeft::whole(fewest, visits), fewest == room.rounds || fewest == 0)
                }
                _ => (room, true),
            },
            Err(Obstacle::YearPlanned { .. }) => (RoomLeft::whole(0, visits), true),
            Err(obstacle) => return Err(obstacle),
        },
        PlanLength::Rounds(rounds) => {
            (RoomLeft::whole(rounds.saturating_sub(begun.len()), visits), true)
        }
        PlanLength::AllMeet => {
            // A class wants one round even if none of its pairs needs it.
            let least = usize::from(plan.begun(today).is_empty());
            let rounds = fewest.ok_or(Flaw::NoRounds)?.max(least);
            (RoomLeft::whole(rounds, visits), rounds == 0)
        }
    };
    let mut spans: Vec<Span> = begun.iter().filter_map(Round::span).collect();
    if is_planned {
        room.rounds = plan.open(today).len();
        spans.extend(plan.open(today).iter().filter_map(Round::span));
    } else if let Some(dates) = dates {
        // A second home takes the span that a period has to spare.
        let used = visits + usize::from(has_second_host_home(class));
        let mut proposals = open_spans(plan, dates, today);
        for round in 0..room.rounds {
            let own: Vec<Span> = proposals.by_ref().take(room.spans_of(round)).collect();
            spans.extend(Span::around(own.into_iter().take(used)));
        }
    }
    let rounds = begun.len() + room.rounds;
    if dates.is_none() || spans.len() < rounds {
        spans.clear();
    }
    let is_exact = is_exact || is_planned;
    let turns =
        if is_exact && begun.is_empty() { expected_turns(class, room, hosting) } else { None };
    Ok(Forecast { rounds, is_exact, spans, turns })
}

fn has_second_host_home(class: &Class) -> bool {
    let hosting_homes =
        |child: &Child| class.homes(child.id).iter().filter(|home| home.hosts).count();
    class.present().any(|child| hosting_homes(child) > 1)
}

fn expected_turns(class: &Class, room: RoomLeft, hosting: Hosting) -> Option<ExpectedTurns> {
    let families = household_turns(class).len();
    let sizes = group_sizes(class).ok()?;
    let hosts_in_period = |round| {
        let hosts: usize = sizes.iter().map(|&size| size.min(room.spans_of(round))).sum();
        hosts.min(families)
    };
    let visits = match hosting {
        Hosting::Each => (0..room.rounds).map(hosts_in_period).sum(),
        Hosting::One => room.rounds * sizes.len(),
        Hosting::None => return None,
    };
    let plain = Home::default();
    let has_limits = class.families.iter().any(|family| {
        family.children.len() > 1 || !family.homes.iter().map(Home::limits).eq([plain.limits()])
    });
    let is_rough = has_limits
        || class.plan.turns_counted_from() < class.plan.year_start()
        || class.rules().any(|rule| matches!(rule, Rule::CannotHost { .. }));
    (families > 0).then_some(ExpectedTurns { visits, families, is_rough })
}
