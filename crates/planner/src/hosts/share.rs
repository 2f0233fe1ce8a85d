//! Gives the groups of the open rounds their visits, with the hosting shared out evenly.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Group, Place, Round, Span, Visit};
use legegrupper_solver::{HostProblem, assign_hosts};

use super::HomeLimits;
use super::order::{HostCosts, order};
use super::turns::Turns;
use crate::numbering::Numbering;
use crate::schedule::{room_in_year, schedule_from};

/// What speaks against a host having a time, besides its distance from the one that it is due.
const NEWCOMER_FIRST: i64 = 1 << 36;
const AWKWARD: i64 = 1 << 32;
const TWICE_RUNNING: i64 = 10_000;
const SPARE_TIME: i64 = 1_000;
/// What speaks against a host having none: each other who has had more turns, and each who is due later.
const FEWER_TURNS: i64 = 1 << 40;
const DUE_EARLIER: i64 = 1 << 20;

/// Gives each round from `first` on as many times as its visits need, and proposes their spans.
pub(crate) fn make_times(class: &mut Class, first: usize, today: Option<Date>) {
    let limits = HomeLimits::of(class);
    let in_turn = class.plan.hosts_in_turn();
    let in_year = room_in_year(class, today);
    for (index, round) in class.plan.rounds.iter_mut().enumerate().skip(first) {
        let needed = match in_year {
            Some(room) => room.spans_of(index - first),
            None if in_turn => hosting_families(&limits, index, round),
            None => 1,
        };
        let kept = round.visits().filter(|visit| !visit.own_time).map(|visit| visit.number + 1);
        round.scheduled = vec![None; kept.fold(needed, usize::max)];
    }
    schedule_from(&mut class.plan, first, 0, today);
}

/// Picks new hosts for the groups from the round `first` on that `afresh` selects.
pub(crate) fn share_hosting(
    class: &mut Class,
    first: usize,
    afresh: impl Fn(&Group) -> bool,
    today: Option<Date>,
) {
    let limits = HomeLimits::of(class);
    // A visit that gets a new host keeps its id and its own time.
    let mut former: HashMap<(usize, usize), Vec<Visit>> = HashMap::new();
    for (index, round) in class.plan.rounds.iter_mut().enumerate().skip(first) {
        for (number, group) in round.groups.iter_mut().enumerate().filter(|(_, g)| afresh(g)) {
            former.insert((index, number), std::mem::take(&mut group.visits));
        }
    }
    let mut turns = Turns::of(class, &limits);
    let open = OpenRounds { first, limits: &limits, former: &former };
    let hosts = if class.plan.has_hosts() { open.hosts(class, &turns, today) } else { Vec::new() };
    for index in first..class.plan.rounds.len() {
        for number in 0..class.plan.rounds[index].groups.len() {
            let Some(former) = former.get(&(index, number)) else { continue };
            let hosts = hosts.get(index - first).map_or(&[][..], |round| &round[number]);
            let mut places = open.places(class, &turns, (index, number), hosts);
            if places.is_empty() {
                places.push((0, Place::UNNAMED));
            }
            for (time, place) in places {
                let kept = former.iter().find(|visit| visit.number == time);
                let visit = match kept.cloned() {
                    Some(kept) => Visit { place, cancelled: false, ..kept },
                    None => {
                        let id = class.plan.new_visit_id();
                        let round = &class.plan.rounds[index];
                        round.new_visit(id, time, place, &round.groups[number].members)
                    }
                };
                turns.add(&limits, index, &visit);
                class.plan.rounds[index].groups[number].visits.push(visit);
            }
        }
    }
}

/// A child's turns in the rounds before `first`. For a round that it was not in, it is
/// credited with the average child's share, so that a newcomer does not have to catch up.
pub(super) fn credited_turns(class: &Class, first: usize, child: ChildId) -> usize {
    let turns = class.plan.rounds[class.plan.turns_counted_from()..first].iter().map(|round| {
        let hosts = round.visits().filter_map(Visit::real_host);
        match round.group_of(child) {
            Some(_) => hosts.filter(|&host| host == child).count() as f64,
            None => hosts.count() as f64 / round.members().count().max(1) as f64,
        }
    });
    turns.sum::<f64>().round() as usize
}

/// The most families in any one group of the round that can host it.
fn hosting_families(limits: &HomeLimits, index: usize, round: &Round) -> usize {
    let families = round.groups.iter().map(|group| {
        let can_host = |&&child: &&ChildId| {
            limits
                .places(child)
                .any(|p| limits.hindrance(&p, index, &group.members, None).is_none())
        };
        let able = group.members.iter().filter(can_host);
        able.map(|&child| limits.family(child)).collect::<HashSet<_>>().len()
    });
    families.fold(1, usize::max)
}

/// The rounds whose hosts are being picked.
struct OpenRounds<'a> {
    first: usize,
    limits: &'a HomeLimits,
    /// The groups that get new hosts, by round and number, with the visits that they had.
    former: &'a HashMap<(usize, usize), Vec<Visit>>,
}

impl OpenRounds<'_> {
    fn span(&self, class: &Class, at @ (round, _): (usize, usize), time: usize) -> Option<Span> {
        let kept = self.former.get(&at).into_iter().flatten().find(|visit| visit.number == time);
        kept.map_or(class.plan.rounds[round].time(time).0, |visit| visit.span)
    }

    /// For each round and group, who hosts and in what order.
    fn hosts(&self, class: &Class, turns: &Turns, today: Option<Date>) -> Vec<Vec<Vec<ChildId>>> {
        let numbering = Numbering::of(class, today);
        let rounds = &class.plan.rounds[self.first..];
        let fixed = (self.first..).zip(rounds).map(|(index, round)| {
            let groups = round.groups.iter().enumerate();
            let is_fixed = |number| !self.former.contains_key(&(index, number));
            groups.map(|(n, g)| is_fixed(n).then(|| numbering.indices(&g.hosts()))).collect()
        });
        let rounds_since = |&child: &ChildId| {
            Some(self.first - turns.before(self.limits.family(child), (self.first, 0))?.at.0)
        };
        let barred = if class.plan.hosts_in_turn() {
            self.barred_in_turn(class, turns)
        } else {
            self.barred_from_one_visit(class, turns)
        };
        let hosting = HostProblem {
            each_member: class.plan.hosts_in_turn(),
            household: numbering.households(),
            earlier_turns: numbering
                .ids
                .iter()
                .map(|&c| credited_turns(class, self.first, c))
                .collect(),
            rounds_since_turn: numbering.ids.iter().map(rounds_since).collect(),
            cannot_host: barred.iter().map(|children| numbering.indices(children)).collect(),
            fixed: fixed.collect(),
        };
        let groups: Vec<_> = rounds.iter().map(|round| numbering.members(round)).collect();
        let hosts = assign_hosts(&hosting, &groups).into_iter();
        hosts.map(|round| round.iter().map(|hosts| numbering.children(hosts)).collect()).collect()
    }

    /// The child's homes that can have a group's visit at this time.
    fn able(&self, class: &Class, at: (usize, usize), child: ChildId, time: usize) -> Vec<Place> {
        let (members, span) =
            (&class.plan.rounds[at.0].groups[at.1].members, self.span(class, at, time));
        let places = self.limits.places(child);
        places.filter(|place| self.limits.hindrance(place, at.0, members, span).is_none()).collect()
    }

    /// For each round, those who cannot host. So are newcomers and homes for which the time is
    /// awkward, where another can, unless a home would then seldom get a turn.
    fn barred_from_one_visit(&self, class: &Class, turns: &Turns) -> Vec<Vec<ChildId>> {
        let rounds = self.first..class.plan.rounds.len();
        let is_awkward = |child: ChildId, span: Option<Span>| {
            self.limits.places(child).all(|place| self.limits.is_awkward(&place, span))
        };
        let is_often_awkward = |child: &ChildId| {
            let away =
                rounds.clone().filter(|&r| is_awkward(*child, class.plan.rounds[r].time(0).0));
            2 * away.count() > rounds.len()
        };
        let often_awkward: HashSet<ChildId> =
            class.present().map(|c| c.id).filter(is_often_awkward).collect();
        let barred_in = |index: usize| {
            let mut barred = Vec::new();
            for (number, group) in class.plan.rounds[index].groups.iter().enumerate() {
                let at = (index, number);
                let (able, unable): (Vec<ChildId>, Vec<_>) =
                    group.members.iter().partition(|&&c| !self.able(class, at, c, 0).is_empty());
                let is_spared = |child: &ChildId| {
                    turns.is_too_new(*child, (index, 0))
                        || (is_awkward(*child, self.span(class, at, 0))
                            && !often_awkward.contains(child))
                };
                barred.extend(unable);
                if !able.iter().all(is_spared) {
                    barred.extend(able.into_iter().filter(is_spared));
                }
            }
            barred
        };
        rounds.clone().map(barred_in).collect()
    }

    /// For each round, those who can host at none of its times. A family hosts once in a round, so
    /// of siblings in different groups all are barred but the one who hosted longest ago.
    fn barred_in_turn(&self, class: &Class, turns: &Turns) -> Vec<Vec<ChildId>> {
        let mut last_round: HashMap<ChildId, usize> = HashMap::new();
        for child in class.present() {
            let own = turns.of_family(self.limits.family(child.id)).iter();
            let own = own.filter(|turn| turn.host == child.id && turn.at.0 < self.first);
            last_round.extend(own.map(|turn| turn.at.0).max().map(|round| (child.id, round)));
        }
        let barred_in = |index: usize| {
            let round = &class.plan.rounds[index];
            let groups = round.groups.iter().enumerate();
            let mut children: Vec<(usize, ChildId)> =
                groups.flat_map(|(n, group)| group.members.iter().map(move |&c| (n, c))).collect();
            children.sort_by_key(|(_, child)| last_round.get(child).copied());
            let (mut barred, mut hosting) = (Vec::new(), HashSet::new());
            for (number, child) in children {
                let (at, family) = ((index, number), self.limits.family(child));
                let is_due = self.former.contains_key(&at)
                    && turns.in_round(family, index).next().is_none()
                    && (0..round.scheduled.len())
                        .any(|t| !self.able(class, at, child, t).is_empty());
                if is_due && hosting.insert(family) {
                    last_round.insert(child, index);
                } else {
                    barred.push(child);
                }
            }
            barred
        };
        (self.first..class.plan.rounds.len()).map(barred_in).collect()
    }

    /// The families that have the last visit of their group.
    fn last_hosts(&self, round: Option<&Round>) -> Vec<ChildId> {
        let groups = round.into_iter().flat_map(|round| &round.groups);
        groups.filter_map(|g| Some(self.limits.family(g.meetings().last()?.real_host()?))).collect()
    }

    /// A group's visits as times and places. `hosts` keep their order as far as their homes'
    /// limits allow, and a time that is left over goes to a second home.
    fn places(
        &self,
        class: &Class,
        turns: &Turns,
        at @ (index, _): (usize, usize),
        hosts: &[ChildId],
    ) -> Vec<(usize, Place)> {
        let in_turn = class.plan.hosts_in_turn();
        let times = if in_turn { class.plan.rounds[index].scheduled.len() } else { 1 };
        let (mut due, mut spare) = (Vec::new(), Vec::new());
        for &host in hosts {
            let mut homes = turns.homes_in_turn(self.limits, host, (index, 0));
            homes.retain(|home| (0..times).any(|t| self.able(class, at, host, t).contains(home)));
            if !in_turn {
                homes.sort_by_key(|home| self.limits.is_awkward(home, self.span(class, at, 0)));
            }
            let mut homes = homes.into_iter().map(|home| (host, home));
            due.extend(homes.next());
            spare.extend(homes);
        }
        // The fewest turns go first, and a family with two has them far apart.
        spare.sort_by_key(|(host, _)| turns.count(self.limits.family(*host)));
        spare.truncate(times.saturating_sub(due.len()));
        due.sort_by_key(|(host, _)| !spare.iter().any(|(other, _)| other == host));
        let first_homes = due.len();
        due.extend(spare);

        let just_hosted = self.last_hosts(class.plan.rounds[..index].last());
        let last_hosts = self.last_hosts(class.plan.rounds.get(index));
        // A second home counts as having had every turn.
        let turns_of =
            |rank: usize| (rank >= first_homes, turns.count(self.limits.family(due[rank].0)));
        let costs_of = |rank: usize, first_time: usize| {
            let (host, home) = &due[rank];
            let had_last_visit = just_hosted.contains(&self.limits.family(*host));
            // If all its next mates host last too, one of them must host twice running.
            let next =
                class.plan.rounds.get(index + 1).and_then(|r| r.groups.get(r.group_of(*host)?));
            let is_needed_first = next.is_some_and(|group| {
                group
                    .members
                    .iter()
                    .all(|c| c == host || last_hosts.contains(&self.limits.family(*c)))
            });
            let cost = |time: usize| {
                let against = [
                    (
                        turns.is_too_new(*host, (index, time.saturating_sub(first_time))),
                        NEWCOMER_FIRST,
                    ),
                    (self.limits.is_awkward(home, self.span(class, at, time)), AWKWARD),
                    (time == 0 && had_last_visit, TWICE_RUNNING),
                    (time + 1 >= due.len() && is_needed_first, TWICE_RUNNING),
                    (time >= due.len(), SPARE_TIME),
                ];
                let cost: i64 = against.iter().filter(|(applies, _)| *applies).map(|a| a.1).sum();
                let is_able = self.able(class, at, *host, time).contains(home);
                is_able.then_some(cost + rank.abs_diff(time) as i64)
            };
            let with_more =
                (0..due.len()).filter(|&other| turns_of(other) > turns_of(rank)).count();
            let no_time = with_more as i64 * FEWER_TURNS + (due.len() - rank) as i64 * DUE_EARLIER;
            HostCosts { times: (0..times).map(cost).collect(), no_time }
        };
        let ordered = |first_time: usize| {
            order(&Vec::from_iter((0..due.len()).map(|rank| costs_of(rank, first_time))), times)
        };
        let mut hosts = ordered(0);
        // A group that leaves the round's first times free has its first visit later.
        if let Some(first_time @ 1..) = hosts.iter().position(Option::is_some) {
            hosts = ordered(first_time);
        }
        let hosts = hosts.into_iter().enumerate();
        hosts.filter_map(|(time, host)| Some((time, due[host?].1.clone()))).collect()
    }
}
