//! Where a plan stands: what is to be mended, and whether a new one can be made.

use jiff::civil::Date;
use legegrupper_class::limits::MAX_ROUNDS;
use legegrupper_class::{Class, Outdated, Span};

use crate::Obstacle;
use crate::mend::{ToMend, has_newcomers_or_leavers, to_mend};
use crate::problem::problems_and_bound;
use crate::schedule::{RoomLeft, open_spans, room_in_year, visits_in_round, wanted_rounds};

pub struct Outlook {
    /// Why no new plan can be made. None once there is nothing left to plan.
    pub obstacle: Option<Obstacle>,
    /// A new plan would give new groups to some round, or add one.
    pub can_regroup: bool,
    /// A bound on the new rounds until all have met, unless there is an obstacle.
    pub fewest_rounds: Option<usize>,
    pub to_mend: Option<ToMend>,
    /// Why a new plan is called for. A plan in use needs none for a change that it already keeps.
    pub outdated: Option<Outdated>,
}

pub fn outlook(class: &Class, today: Option<Date>) -> Outlook {
    let plan = &class.plan;
    let bound = problems_and_bound(class, today).map(|(_, fewest)| fewest);
    let is_all_planned = match &bound {
        Ok(rounds) => {
            *rounds == 0
                && plan.open(today).is_empty()
                && matches!(wanted_rounds(class, today), Ok(None))
        }
        Err(Obstacle::YearPlanned { .. } | Obstacle::AllRoundsHeld { .. }) => {
            !plan.this_year().is_empty() && plan.open(today).is_empty()
        }
        Err(Obstacle::WorkingCopy) => true,
        Err(_) => false,
    };
    let to_mend = to_mend(class, today);
    let is_kept =
        plan.outdated > Some(Outdated::Settings) && plan.is_in_use(today) && to_mend.is_none();
    Outlook {
        fewest_rounds: bound.as_ref().ok().copied(),
        obstacle: if is_all_planned { None } else { bound.err() },
        can_regroup: !is_all_planned,
        to_mend,
        outdated: if is_all_planned || is_kept { None } else { plan.outdated },
    }
}

/// What has changed since the plan was made, whether or not it calls for a new one.
pub fn changed_since_planned(class: &Class, today: Option<Date>) -> Option<Outdated> {
    if has_newcomers_or_leavers(class, today) { Some(Outdated::Class) } else { class.plan.outdated }
}

/// A round of this year that is not over.
pub struct RoundAhead {
    pub index: usize,
    pub span: Option<Span>,
}

/// Those of the plan while it is current, and else those of the next one. Until all have met, that
/// has at least `fewest` more.
pub fn rounds_ahead(class: &Class, fewest: Option<usize>, today: Option<Date>) -> Vec<RoundAhead> {
    let plan = &class.plan;
    let begun = plan.begun_rounds(today);
    let is_current = !plan.this_year().is_empty() && plan.outdated != Some(Outdated::Length);
    let room = room_in_year(class, today).unwrap_or_else(|| {
        let rounds = match plan.settings.rounds {
            Some(rounds) => plan.year_start() + rounds,
            None => plan.rounds.len().max(begun + fewest.unwrap_or(0)),
        };
        let visits = visits_in_round(class, plan.settings.hosting).unwrap_or(1);
        RoomLeft::whole(rounds.saturating_sub(begun), visits)
    });
    // A year that ends when all have met may have fewer rounds than it has room for.
    let end = if is_current && plan.school_year().is_some() {
        plan.rounds.len()
    } else {
        begun + room.rounds
    };
    let mut proposals =
        plan.dates_in_use().into_iter().flat_map(|dates| open_spans(plan, dates, today));
    let mut ahead = Vec::new();
    for index in plan.year_start()..end.min(MAX_ROUNDS) {
        let own_spans = if index < begun { 0 } else { room.spans_of(index - begun) };
        let proposed = Span::around(proposals.by_ref().take(own_spans));
        match plan.rounds.get(index) {
            Some(round) if is_current || index < begun => {
                if !round.is_over(today) {
                    ahead.push(RoundAhead { index, span: round.span() });
                }
            }
            _ => ahead.push(RoundAhead { index, span: proposed }),
        }
    }
    ahead
}
