//! What to do when a home cannot have its visit.
//!
//! No option changes more than two visits, nor any other visit whose time has come.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Flaw, Place, Rule, Span, Visit, VisitId};

use crate::assess::{Drawback, drawbacks};
use crate::hosts::{HomeLimits, Turns};
use crate::{Change, amend, diff};

/// Each option is tried to see what comes of it, and nobody reads a longer list.
const MOST_OPTIONS: usize = 12;

pub struct HostOption<'a> {
    pub exchange: Exchange<'a>,
    /// To be made as one step. They also note that the home cannot host at this time.
    pub changes: Vec<Change>,
    /// They change no visit but those of the exchange. They do where the home has two at once.
    pub is_whole: bool,
    /// What would be poor that is not so now.
    pub drawbacks: Vec<Drawback>,
}

pub enum Exchange<'a> {
    /// The host keeps the visit, at one of the round's times when the group has none.
    FreeTime(Span),
    /// The family's other home takes the visit.
    OtherHome(Place),
    /// The hosts of the two visits trade.
    Swap(&'a Visit),
    /// Another family takes the visit. The turns are those that the two have afterwards.
    TakeOver {
        place: Place,
        taker_turns: usize,
        host_turns: usize,
    },
    Cancel,
}

/// The ways out for a coming visit at a home, the best first. Any other visit has none.
pub fn host_options(
    class: &Class,
    id: VisitId,
    today: Option<Date>,
) -> Result<Vec<HostOption<'_>>, Flaw> {
    let (round, group, visit) = class.plan.find_visit(id)?;
    let Place::Home { child: host, second } = visit.place else { return Ok(Vec::new()) };
    if !visit.is_coming(today) {
        return Ok(Vec::new());
    }
    let limits = HomeLimits::of(class);
    let turns = Turns::of(class, &limits);
    let need = Need { class, today, limits, turns, round, group, visit, host, second };

    let mut candidates = need.free_times();
    candidates.extend(need.swaps());
    candidates.extend(need.take_overs(&candidates));
    candidates.sort_by_key(|candidate| candidate.rank);
    candidates.truncate(MOST_OPTIONS - 1);
    candidates.push(Candidate {
        exchange: Exchange::Cancel,
        change: Change::CancelVisit { visit: id, cancelled: true },
        rank: Rank { is_cancelled: true, ..Rank::default() },
    });

    let known = drawbacks(class, today);
    let mut ranked = Vec::new();
    for Candidate { exchange, change, mut rank } in candidates {
        let named = change.named_visits(&class.plan);
        let mut changes = vec![change];
        changes.extend(need.note_of_absence());
        let Ok(amended) = amend(class, &changes, today) else { continue };
        let changed = amended.class;
        let is_whole =
            diff(class, &changed, today).changed_visits.iter().all(|id| named.contains(id));
        let drawbacks = new_drawbacks(&known, drawbacks(&changed, today));
        rank.is_poor |= !drawbacks.is_empty();
        ranked.push((rank, HostOption { exchange, changes, is_whole, drawbacks }));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    Ok(ranked.into_iter().map(|(_, option)| option).collect())
}

struct Candidate<'a> {
    exchange: Exchange<'a>,
    change: Change,
    rank: Rank,
}

/// The weightiest first, and less is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_cancelled: bool,
    /// How many turns the family that takes over has more than the host, afterwards, beyond one.
    unevenness: usize,
    /// It has a drawback, or falls partly in days when a home is away.
    is_poor: bool,
    /// The families of the children in the visits that change.
    families_told: usize,
    /// The other homes that get a visit to host.
    homes_asked: usize,
    /// Those of the family that takes over, where it gets one more.
    turns: usize,
    /// How many rounds, and then times within the round, the host's turn moves.
    distance: (usize, usize),
}

/// A visit that its home cannot have.
struct Need<'a> {
    class: &'a Class,
    today: Option<Date>,
    limits: HomeLimits,
    turns: Turns,
    round: usize,
    group: usize,
    visit: &'a Visit,
    host: ChildId,
    second: bool,
}

impl<'a> Need<'a> {
    fn free_times(&self) -> Vec<Candidate<'a>> {
        let visit = self.visit;
        let round = &self.class.plan.rounds[self.round];
        let mut candidates = Vec::new();
        for number in 0..round.scheduled.len() {
            let mut visits = round.groups[self.group].visits.iter();
            let (change, span) = match visits.find(|other| other.number == number) {
                None => (Change::MoveToFreeTime { visit: visit.id, number }, round.time(number).0),
                Some(other) if other.is_vacant() && !other.held => {
                    (Change::SwapVisits { visits: [visit.id, other.id] }, other.span)
                }
                Some(_) => continue,
            };
            let Some(span) = span else { continue };
            let moved = Visit { number, span: Some(span), absent: Vec::new(), ..visit.clone() };
            if self.is_open_to_host(self.round, &moved) {
                let rank = Rank {
                    is_poor: self.limits.is_awkward(&visit.place, moved.span),
                    families_told: self.families(&[visit]),
                    distance: (0, number.abs_diff(visit.number)),
                    ..Rank::default()
                };
                candidates.push(Candidate { exchange: Exchange::FreeTime(span), change, rank });
            }
        }
        candidates
    }

    fn swaps(&self) -> Vec<Candidate<'a>> {
        let (plan, visit) = (&self.class.plan, self.visit);
        let mut candidates = Vec::new();
        for index in plan.unfinished_rounds(self.today) {
            let round = &plan.rounds[index];
            let Some(group) = round.group_of(self.host) else { continue };
            let is_own_group = index == self.round && group == self.group;
            // In a period each family has its turn within its own group.
            let is_in_period = round.is_period() || plan.rounds[self.round].is_period();
            if !is_own_group && (is_in_period || round.groups[group].locked) {
                continue;
            }
            for other in round.groups[group].meetings() {
                if !self.can_take_over(&other.place) || !self.is_open_to_host(index, other) {
                    continue;
                }
                let rank = Rank {
                    is_poor: self.limits.is_awkward(&visit.place, other.span)
                        || self.limits.is_awkward(&other.place, visit.span),
                    families_told: self.families(&[visit, other]),
                    homes_asked: 1,
                    distance: (index.abs_diff(self.round), other.number.abs_diff(visit.number)),
                    ..Rank::default()
                };
                let change = Change::SwapVisits { visits: [visit.id, other.id] };
                candidates.push(Candidate { exchange: Exchange::Swap(other), change, rank });
            }
        }
        candidates
    }

    /// A home that can trade turns within the group is not asked to host twice in it.
    fn take_overs(&self, others: &[Candidate<'a>]) -> Vec<Candidate<'a>> {
        let visit = self.visit;
        let group = &self.class.plan.rounds[self.round].groups[self.group];
        let host_family = self.limits.family(self.host);
        let mut candidates = Vec::new();
        for &child in &visit.children {
            let family = self.limits.family(child);
            for place in self.limits.places(child) {
                let can_trade = others.iter().any(|other| {
                    matches!(other.exchange, Exchange::Swap(theirs)
                        if theirs.place == place && group.visits.contains(theirs))
                });
                if can_trade || !self.can_take_over(&place) {
                    continue;
                }
                let mut rank = Rank {
                    is_poor: self.limits.is_awkward(&place, visit.span),
                    families_told: self.families(&[visit]),
                    homes_asked: 1,
                    ..Rank::default()
                };
                let change = Change::SetPlace { visit: visit.id, place: place.clone() };
                let exchange = if family == host_family {
                    Exchange::OtherHome(place)
                } else {
                    let taker_turns = self.turns.count(family) + 1;
                    let host_turns = self.turns.count(host_family).saturating_sub(1);
                    rank.unevenness = taker_turns.saturating_sub(host_turns + 1);
                    rank.turns = taker_turns;
                    Exchange::TakeOver { place, taker_turns, host_turns }
                };
                candidates.push(Candidate { exchange, change, rank });
            }
        }
        candidates
    }

    /// Whether `place` is another home, and can have the visit.
    fn can_take_over(&self, place: &Place) -> bool {
        let &Place::Home { child, second } = place else { return false };
        let is_same_home =
            self.limits.family(child) == self.limits.family(self.host) && second == self.second;
        !is_same_home && self.can_have(place, self.round, self.visit)
    }

    /// Whether the host can have `other` instead, and its time has not come.
    fn is_open_to_host(&self, round: usize, other: &Visit) -> bool {
        let is_same_time =
            other.span.zip(self.visit.span).is_some_and(|(one, own)| one.overlaps(own));
        !other.held
            && !other.has_started(self.today)
            && !is_same_time
            && self.can_have(&self.visit.place, round, other)
    }

    fn can_have(&self, place: &Place, round: usize, visit: &Visit) -> bool {
        let Some(child) = place.host() else { return false };
        visit.is_attended_by(child)
            && !self.turns.is_too_new(child, (round, visit.number))
            && self.limits.hindrance_at(place, round, visit).is_none()
    }

    fn families(&self, visits: &[&Visit]) -> usize {
        let children = visits.iter().flat_map(|visit| &visit.children);
        children.map(|&child| self.limits.family(child)).collect::<BTreeSet<_>>().len()
    }

    /// What keeps later changes from giving the time back to the home. A period without dates has
    /// no way to say it.
    fn note_of_absence(&self) -> Option<Change> {
        let plan = &self.class.plan;
        let (child, second) = (self.host, self.second);
        if let Some(span) = self.visit.span {
            let mut home = self.class.homes(child).get(usize::from(second))?.clone();
            home.away.push(span);
            return Some(Change::SetHome { child, second, home });
        }
        // The rule would also bar the family's other home, and a working copy has no rules.
        if plan.rounds[self.round].is_period()
            || self.class.homes(child).len() > 1
            || self.class.is_working_copy()
        {
            return None;
        }
        let rounds = vec![self.round.checked_sub(plan.year_start())?];
        Some(Change::AddRule { rule: Rule::CannotHost { child, rounds } })
    }
}

fn new_drawbacks(
    known: &BTreeMap<VisitId, Vec<Drawback>>,
    found: BTreeMap<VisitId, Vec<Drawback>>,
) -> Vec<Drawback> {
    let mut new = Vec::new();
    for (visit, drawbacks) in found {
        for drawback in drawbacks {
            let is_known = known.get(&visit).is_some_and(|had| had.contains(&drawback));
            if !is_known && !new.contains(&drawback) {
                new.push(drawback);
            }
        }
    }
    new
}
