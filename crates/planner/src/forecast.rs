//! What each length and way of hosting would give, known before any search.

use jiff::civil::Date;
use legegrupper_class::{Child, Class, Dates, Flaw, Home, Hosting, Round, Rule, Span};

use crate::Obstacle;
use crate::hosts::household_turns;
use crate::numbering::{Numbering, shape};
use crate::problem::problem_for;
use crate::schedule::{open_spans, room_left, visits_in_round};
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
    let problem = problem_for(&Numbering::of(class, today), None).ok()?;
    Some(problem.rounds_bound().ok()?.fewest())
}

/// What a length and a way of hosting would give.
pub struct Forecast {
    /// This year's, those that have begun included.
    pub rounds: usize,
    /// If not, there are at least so many.
    pub is_exact: bool,
    pub visits: usize,
    /// From the first visit to the last. None without dates, or past the end of the calendar.
    pub span: Option<Span>,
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
    let is_planned =
        plan.outdated.is_none() && !plan.has_fixed_length() && !plan.this_year().is_empty();
    let (dates, open, spans) = match length {
        PlanLength::SchoolYear(dates) => match room_left(class, dates, hosting, today) {
            Ok(room) => (Some(dates), room.rounds, room.spans),
            Err(Obstacle::YearPlanned { .. }) => (Some(dates), 0, visits),
            Err(obstacle) => return Err(obstacle),
        },
        PlanLength::Rounds(rounds) => {
            (plan.dates_in_use(), rounds.saturating_sub(begun.len()), visits)
        }
        PlanLength::AllMeet if is_planned => (plan.dates_in_use(), plan.open(today).len(), visits),
        PlanLength::AllMeet => {
            // A class wants one round even if none of its pairs needs it.
            let least = usize::from(plan.begun(today).is_empty());
            (plan.dates_in_use(), fewest.ok_or(Flaw::NoRounds)?.max(least), visits)
        }
    };
    let is_exact = *length != PlanLength::AllMeet || is_planned;
    let is_chosen = *length == PlanLength::of(class) && hosting == plan.settings.hosting;
    let span = dates.and_then(|dates| {
        let last = if open == 0 || is_chosen && is_up_to_date(class, today) {
            let rounds = if open == 0 { plan.begun(today) } else { plan.this_year() };
            rounds.last()?.last_span()?
        } else {
            // A second home takes the span that a period has to spare.
            let last_visits = spans.min(visits + usize::from(has_second_host_home(class)));
            open_spans(plan, dates, today).nth((open - 1) * spans + last_visits - 1)?
        };
        let first =
            begun.iter().find_map(Round::span).or_else(|| open_spans(plan, dates, today).next())?;
        Some(Span::new(first.first, last.last))
    });
    Ok(Forecast {
        rounds: begun.len() + open,
        is_exact,
        visits: begun.iter().map(Round::visit_numbers).sum::<usize>() + open * visits,
        span,
        turns: if is_exact && begun.is_empty() {
            expected_turns(class, open, hosting)
        } else {
            None
        },
    })
}

fn has_second_host_home(class: &Class) -> bool {
    let hosting_homes =
        |child: &Child| class.homes(child.id).iter().filter(|home| home.hosts).count();
    class.present().any(|child| hosting_homes(child) > 1)
}

fn expected_turns(class: &Class, rounds: usize, hosting: Hosting) -> Option<ExpectedTurns> {
    let families = household_turns(class).len();
    let visits = match hosting {
        Hosting::Each => rounds * families,
        Hosting::One => rounds * shape(class).ok()?.groups(),
        Hosting::None => return None,
    };
    let plain = Home::default();
    let has_limits = class.families.iter().any(|family| {
        family.children.len() > 1 || !family.homes.iter().map(Home::limits).eq([plain.limits()])
    });
    let is_rough = has_limits
        || class.plan.turns_counted_from() < class.plan.year_start()
        || class.rules.iter().any(|rule| matches!(rule, Rule::CannotHost { .. }));
    (families > 0).then_some(ExpectedTurns { visits, families, is_rough })
}
