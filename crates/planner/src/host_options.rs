//! Who else could have a visit.

use jiff::civil::Date;
use legegrupper_class::{Class, Flaw, Place, Visit, VisitId};

use crate::assess::{Drawback, drawbacks};
use crate::hosts::{HomeLimits, trade};
use crate::{Change, apply};

/// Each option is tried to see what comes of it, which is too slow in a very large plan.
const MOST_VISITS_TRIED: usize = 20_000;

pub struct HostOption<'a> {
    pub exchange: Exchange<'a>,
    pub change: Change,
    /// What would be poor that is not so now.
    pub drawbacks: Vec<Drawback>,
}

pub enum Exchange<'a> {
    /// The host takes the time of a visit that is cancelled for want of one.
    FreeTime(&'a Visit),
    /// This place takes the visit, and the host takes that other one.
    Swap(Place, &'a Visit),
    /// This place takes the visit, and each of these passes to the place beside it.
    Chain(Place, Vec<(&'a Visit, Place)>),
    /// This place takes the visit, and nothing else changes.
    TakeOver(Place),
}

/// The swaps and other hosts that are open to a visit. One that is over can only be corrected.
pub fn host_options(
    class: &Class,
    id: VisitId,
    today: Option<Date>,
) -> Result<Vec<HostOption<'_>>, Flaw> {
    let exchanges = exchanges(class, id, today)?;
    let is_small = exchanges.len() * class.plan.visits().count() <= MOST_VISITS_TRIED;
    let known = drawbacks(class, today);
    let mut options = Vec::new();
    for (exchange, change) in exchanges {
        let mut new = Vec::new();
        if is_small && let Ok(changed) = apply(class, change.clone(), today) {
            for (visit, found) in drawbacks(&changed, today) {
                let had = known.get(&visit).map_or(&[][..], Vec::as_slice);
                new.extend(found.into_iter().filter(|drawback| !had.contains(drawback)));
            }
        }
        options.push(HostOption { exchange, change, drawbacks: new });
    }
    Ok(options)
}

fn exchanges(
    class: &Class,
    id: VisitId,
    today: Option<Date>,
) -> Result<Vec<(Exchange<'_>, Change)>, Flaw> {
    let (round, group, visit) = class.plan.find_visit(id)?;
    let group = &class.plan.rounds[round].groups[group];
    let is_hosted = visit.is_coming(today) && visit.place.host().is_some();
    let mut others = group.visits_in_time_order();
    others.retain(|other| is_hosted && other.id != id && !other.is_over(today));

    let mut exchanges = Vec::new();
    for &other in &others {
        let change = Change::SwapVisits { visits: [id, other.id] };
        if other.is_vacant() && other.span.is_some() {
            exchanges.push((Exchange::FreeTime(other), change));
        } else if !other.cancelled && other.place.host().is_some() {
            exchanges.push((Exchange::Swap(other.place.clone(), other), change));
        }
    }
    if !class.plan.has_hosts() {
        return Ok(exchanges);
    }
    let limits = HomeLimits::of(class);
    for &child in &visit.children {
        if is_hosted
            && group.visits.len() == 1
            && let Some(changes) = trade(class, id, child, today)
        {
            exchanges.push((traded(class, changes)?, Change::TradeTurn { visit: id, host: child }));
        }
        for place in limits.places(child) {
            let is_own = place == visit.place && !visit.cancelled;
            let has_turn = others.iter().any(|other| !other.cancelled && other.place == place);
            if !is_own && !has_turn {
                exchanges.push((
                    Exchange::TakeOver(place.clone()),
                    Change::SetPlace { visit: id, place },
                ));
            }
        }
    }
    Ok(exchanges)
}

/// The first of a trade's changes is to the visit itself, and at least one follows.
fn traded(class: &Class, mut changes: Vec<(VisitId, Place)>) -> Result<Exchange<'_>, Flaw> {
    let (_, taker) = changes.remove(0);
    let mut passed = Vec::new();
    for (visit, place) in changes {
        passed.push((class.plan.find_visit(visit)?.2, place));
    }
    Ok(match passed[..] {
        [(other, _)] => Exchange::Swap(taker, other),
        _ => Exchange::Chain(taker, passed),
    })
}
