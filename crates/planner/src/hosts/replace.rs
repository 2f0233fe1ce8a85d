//! Finds hosts for single visits, and moves no turn that need not move.

use std::cmp::Reverse;

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Place, Visit, VisitId};

use super::HomeLimits;
use super::turns::Turns;
use crate::last_day::is_past_last_day;

/// After children have moved: a visit whose host is gone is taken over, or else cancelled.
/// Where all host in turn, those who have `joined` a round get a turn if a time is free.
pub(crate) fn replace_hosts(class: &mut Class, joined: &[(usize, ChildId)], today: Option<Date>) {
    replace_hosts_where(class, joined, |_, _| false, today);
}

/// The same, and also for the visits that `is_lost` selects by round.
fn replace_hosts_where(
    class: &mut Class,
    joined: &[(usize, ChildId)],
    is_lost: impl Fn(usize, &Visit) -> bool,
    today: Option<Date>,
) {
    let limits = HomeLimits::of(class);
    let mut lost = Vec::new();
    for (index, round) in class.plan.rounds.iter_mut().enumerate() {
        for visit in round.visits_mut() {
            let is_gone = visit.place.host().is_some_and(|host| !visit.children.contains(&host));
            if is_gone || (visit.is_coming(today) && is_lost(index, visit)) {
                if !visit.cancelled {
                    lost.push(visit.id);
                }
                visit.place = Place::UNNAMED;
                visit.cancelled = true;
            }
        }
    }
    if lost.is_empty() && joined.is_empty() {
        return;
    }
    lost.sort();
    let mut turns = Turns::of(class, &limits);
    for index in class.plan.unfinished_rounds(today) {
        let joined: Vec<ChildId> = joined.iter().filter(|j| j.0 == index).map(|j| j.1).collect();
        for group in 0..class.plan.rounds[index].groups.len() {
            let mut search = Replacement { limits: &limits, turns: &mut turns, index, group };
            search.fill(class, &lost, &joined, today);
        }
    }
}

/// Sees to the coming visits that their homes cannot have and `is_new` selects, outside locked
/// groups. Such a host trades with another of the group if that helps, or else hands the visit over.
pub(crate) fn relieve_hindered_hosts(
    class: &mut Class,
    is_new: impl Fn(&Visit) -> bool,
    today: Option<Date>,
) {
    let limits = HomeLimits::of(class);
    let mut hindered = Vec::new();
    let mut waiting = Vec::new();
    for index in class.plan.unfinished_rounds(today) {
        let fits =
            |place: &Place, visit: &Visit| limits.hindrance_at(place, index, visit).is_none();
        for group in class.plan.rounds[index].groups.iter_mut().filter(|group| !group.locked) {
            let visits = &mut group.visits;
            for own in 0..visits.len() {
                let place = visits[own].place.clone();
                let Some(host) = place.host().filter(|_| visits[own].is_coming(today)) else {
                    continue;
                };
                if fits(&place, &visits[own]) || !is_new(&visits[own]) {
                    continue;
                }
                let is_unused = |home: &Place| visits.iter().all(|visit| visit.place != *home);
                let other_home =
                    limits.places(host).find(|p| is_unused(p) && fits(p, &visits[own]));
                let trades = (0..visits.len()).filter(|&other| {
                    let (own, other) = (&visits[own], &visits[other]);
                    let comes = |place: &Place, visit: &Visit| {
                        place.host().is_none_or(|host| !visit.absent.contains(&host))
                    };
                    other.is_coming(today)
                        && other.children == own.children
                        && comes(&place, other)
                        && comes(&other.place, own)
                        && fits(&place, other)
                        && fits(&other.place, own)
                });
                if let Some(home) = other_home {
                    visits[own].place = home;
                } else if let Some(other) = trades.min_by_key(|other| other.abs_diff(own)) {
                    visits[own].place = std::mem::replace(&mut visits[other].place, place);
                } else {
                    hindered.push(visits[own].id);
                    waiting.push((index, host));
                }
            }
        }
    }
    hindered.sort();
    let is_hindered = |_, visit: &Visit| hindered.binary_search(&visit.id).is_ok();
    replace_hosts_where(class, &waiting, is_hindered, today);
}

/// The search for hosts in one group.
struct Replacement<'a> {
    limits: &'a HomeLimits,
    turns: &'a mut Turns,
    index: usize,
    group: usize,
}

impl Replacement<'_> {
    fn fill(
        &mut self,
        class: &mut Class,
        lost: &[VisitId],
        joined: &[ChildId],
        today: Option<Date>,
    ) {
        let round = &class.plan.rounds[self.index];
        let in_turn = round.is_period() || class.plan.hosts_in_turn();
        let group = &round.groups[self.group];
        let mut joined = joined.to_vec();
        joined.retain(|child| group.members.contains(child) && class.plan.has_hosts());
        let members = group.members.clone();
        // A leaver stays in a visit that was under way.
        let present = Vec::from_iter(members.iter().copied().filter(|&c| class.is_present(c)));
        if group.is_over(today) {
            return;
        }

        // A group that met nowhere for want of a host takes one when it can.
        let is_open = |visit: &Visit| {
            let is_hostless = visit.place == Place::UNNAMED && (in_turn || !visit.cancelled);
            !visit.is_over(today) && is_hostless && !joined.is_empty()
        };
        for place in 0..group.visits.len() {
            let visit = &mut class.plan.rounds[self.index].groups[self.group].visits[place];
            let is_lost = lost.binary_search(&visit.id).is_ok();
            if is_lost || is_open(visit) {
                let candidates = if is_lost || !in_turn { &present } else { &joined };
                if !self.offer(visit, candidates, &joined, in_turn) && is_lost && in_turn {
                    let group = &mut class.plan.rounds[self.index].groups[self.group];
                    self.make_way(&mut group.visits, place, &joined, today);
                }
            }
        }

        let round = &class.plan.rounds[self.index];
        let is_in_use = class.plan.is_in_use(today);
        let is_free = |&number: &usize| {
            let is_unused = round.groups[self.group].visits.iter().all(|v| v.number != number);
            let has_passed =
                round.visits().any(|v| v.number >= number && v.is_over(today) && !v.own_time);
            let span = round.time(number).0;
            let is_too_soon = span.is_some_and(|span| {
                span.has_ended(today) || (is_in_use && Some(span.first) <= today)
            });
            let is_ruled_out = is_too_soon || is_past_last_day(&class.plan, span);
            is_unused && !has_passed && !is_ruled_out
        };
        let free: Vec<usize> = (0..round.scheduled.len()).filter(is_free).collect();
        for number in free.into_iter().filter(|_| in_turn && !joined.is_empty()) {
            let round = &class.plan.rounds[self.index];
            let mut visit =
                round.new_visit(class.plan.next_visit, number, Place::UNNAMED, &members);
            if self.offer(&mut visit, &joined, &joined, in_turn) {
                class.plan.new_visit_id();
                class.plan.rounds[self.index].groups[self.group].add_visit(visit);
            }
        }

        // A group whose only visit nobody can host still meets, somewhere else.
        let group = &mut class.plan.rounds[self.index].groups[self.group];
        if group.meetings().next().is_none() {
            let first_lost = group.visits.iter_mut().find(|v| lost.binary_search(&v.id).is_ok());
            if let Some(visit) = first_lost {
                visit.cancelled = false;
            }
        }
    }

    /// Where those who have joined cannot have the vacant visit, another host takes it and leaves
    /// its own to one of them.
    fn make_way(
        &mut self,
        visits: &mut [Visit],
        vacant: usize,
        joined: &[ChildId],
        today: Option<Date>,
    ) {
        let mut others: Vec<usize> = (0..visits.len()).collect();
        others.sort_by_key(|other| other.abs_diff(vacant));
        for other in others {
            let place = visits[other].place.clone();
            let can_move = visits[other].is_coming(today)
                && place.host().is_some_and(|host| visits[vacant].children.contains(&host))
                && self.limits.hindrance_at(&place, self.index, &visits[vacant]).is_none();
            if can_move && self.offer(&mut visits[other], joined, joined, true) {
                visits[vacant].place = place;
                visits[vacant].cancelled = false;
                return;
            }
        }
    }

    /// Gives the visit to the one of `candidates` who is most due, and says whether there was one.
    /// In turn, no home hosts twice in a round.
    fn offer(
        &mut self,
        visit: &mut Visit,
        candidates: &[ChildId],
        joined: &[ChildId],
        in_turn: bool,
    ) -> bool {
        let (limits, at) = (self.limits, (self.index, visit.number));
        let taking_part = candidates
            .iter()
            .filter(|child| visit.children.contains(child) && !visit.absent.contains(child));
        let homes = taking_part.flat_map(|&child| {
            self.turns.homes_in_turn(limits, child, at).into_iter().map(move |home| (child, home))
        });
        let able = homes.filter_map(|(child, home)| {
            let family = limits.family(child);
            let in_round: Vec<_> = self.turns.in_round(family, self.index).collect();
            let is_this_home = |second| home == Place::Home { child, second };
            let is_new = self.turns.is_too_new(child, at);
            let is_barred = limits.hindrance_at(&home, self.index, visit).is_some()
                || (in_turn && (is_new || in_round.iter().any(|turn| is_this_home(turn.second))));
            let nearest =
                self.turns.of_family(family).iter().map(|t| t.at.0.abs_diff(self.index)).min();
            let rank = (
                (is_new, in_round.len(), in_turn && !joined.contains(&child)),
                limits.is_awkward(&home, visit.span),
                (
                    self.turns.count(family),
                    nearest == Some(1),
                    Reverse(nearest.unwrap_or(usize::MAX)),
                ),
            );
            (!is_barred).then_some((rank, home))
        });
        let Some((_, home)) = able.min_by_key(|(rank, _)| *rank) else { return false };
        visit.place = home;
        visit.cancelled = false;
        self.turns.add(limits, self.index, visit);
        true
    }
}
