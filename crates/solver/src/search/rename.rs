//! Searches over which child takes which place in a finished design.

use super::goal::{Count, Goal};
use super::jobs::SearchJob;
use super::plain::pair_of;
use super::standard::Standard;
use super::tuning::TUNING;
use crate::Split;
use crate::model::seats;
use crate::score::pair_penalty;

/// `rounds`, each of the model's shape, with the children renamed by annealing so that the
/// categories, the hosts, the small homes, the pairs and the history suit it as well as they can.
pub(super) fn rename(
    standard: &Standard,
    goal: Goal,
    rounds: &[Split],
    job: &mut SearchJob,
) -> Vec<Split> {
    let (model, mut names) = (standard.model, Renaming::new(standard, goal, rounds));
    let groups = rounds.iter().flatten();
    let exceptions: usize = groups.map(|group| model.constraints().exceptions(&seats(group))).sum();
    // A design that was made for the categories keeps them. One that was made for a child more or
    // fewer may do so too.
    let surplus = exceptions.saturating_sub(goal.exceptions_in(model, rounds.len()));
    let keeps_categories = surplus == 0 || surplus <= 2 * rounds.len() && job.random.percent(50);
    let is_special = |&child: &usize| {
        !keeps_categories
            || model.has_past()
            || !model.constraints().is_loose(child)
            || model.is_seldom_host(child)
            || model.setups.iter().any(|setup| !setup.can_host[child])
            || names.has_small_home[child]
    };
    let special: Vec<usize> = (0..model.children).filter(is_special).collect();
    let swaps = TUNING.renaming_swaps
        * special.len()
        * model.children
        * if keeps_categories { 1 } else { 2 };
    let (mut total, mut best, mut best_places) = (0, 0, names.place.clone());
    let [hot, cold] = TUNING.renaming_heat;
    for swap in (0..swaps.min(1 << 16)).rev() {
        let [a, b] = [special[job.random.below(special.len())], job.random.below(model.children)];
        let is_alike = names.are_alike(a, b);
        let changes_category = model.constraints().category(a) != model.constraints().category(b);
        if a == b || keeps_categories && changes_category {
            continue;
        } else if !job.goes_on(u64::MAX) {
            break;
        }
        let before = names.price(a, b, is_alike);
        names.swap(a, b);
        let price = names.price(a, b, is_alike) - before;
        let temperature = cold + (hot - cold) * swap as f64 / swaps.min(1 << 16) as f64;
        if price as f64 > temperature * job.random.tolerance() {
            names.swap(a, b);
        } else {
            total += price;
            if total < best {
                (best, best_places) = (total, names.place.clone());
            }
        }
        if names.has_small_home[a] || names.has_small_home[b] {
            job.spent += (10 * rounds.len() * names.turns_due.len()) as u64;
        }
        job.spent += (3 * model.children + if is_alike { 0 } else { 30 * rounds.len() }) as u64;
    }
    let mut child_in = vec![0; model.children];
    best_places.iter().enumerate().for_each(|(child, &place)| child_in[usize::from(place)] = child);
    let rename = |group: &Vec<usize>| group.iter().map(|&place| child_in[place]).collect();
    rounds.iter().map(|round| round.iter().map(rename).collect()).collect()
}

struct Renaming<'a> {
    standard: &'a Standard<'a>,
    /// Each child's place in the design, and each place's child.
    place: Vec<u16>,
    child_in: Vec<u16>,
    /// By round: the places in each group, and the group of each place.
    groups: Vec<Vec<Vec<u16>>>,
    group_of: Vec<Vec<usize>>,
    /// For each pair of places: its meetings, and the price of doing away with them.
    times: Vec<u16>,
    parting: Vec<i64>,
    /// For each pair of children, where its prices by new meetings start; `None` if kept apart.
    row: Vec<Option<u32>>,
    prices: Vec<i64>,
    /// By child, and by small home.
    has_small_home: Vec<bool>,
    turns_due: Vec<usize>,
    members: Vec<u16>,
}

impl<'a> Renaming<'a> {
    fn new(standard: &'a Standard, goal: Goal, rounds: &[Split]) -> Self {
        let (model, constraints) = (standard.model, standard.model.constraints());
        let groups: Vec<Vec<_>> =
            rounds.iter().map(|round| round.iter().map(|g| seats(g)).collect()).collect();
        let (mut times, mut group_of) =
            (vec![0; standard.pairs.len()], vec![vec![0; model.children]; rounds.len()]);
        for (round, group_of) in groups.iter().zip(&mut group_of) {
            for (group, members) in round.iter().enumerate() {
                members.iter().for_each(|&place| group_of[usize::from(place)] = group);
                pairs(members).for_each(|(a, b)| times[pair_of(a, b)] += 1);
            }
        }
        let (mut kinds, mut prices) = (Vec::new(), Vec::new());
        let row = |((a, b), &count): ((usize, usize), &Count)| {
            let kind = (count, constraints.unit[a].contains(&b));
            let at = kinds.iter().position(|&known| known == kind).unwrap_or_else(|| {
                kinds.push(kind);
                prices.extend((0..=rounds.len()).map(|new| match kind {
                    (_, true) => TUNING.renaming_violation * (rounds.len() - new) as i64,
                    _ => {
                        count.price(new) as i64
                            + TUNING.renaming_violation / 4 * count.distance(new, goal) as i64
                    }
                }));
                kinds.len() - 1
            });
            (!constraints.are_apart(a, b)).then_some((at * (rounds.len() + 1)) as u32)
        };
        let row = model.pairs().zip(standard.meetings.iter()).map(row).collect();
        let place: Vec<u16> = (0..model.children as u16).collect();
        let parting = parting_prices(&groups, &times, model.shape.smallest());
        let mut has_small_home = vec![false; model.children];
        for home in &model.households().small_homes {
            has_small_home[home.child] = true;
        }
        Self {
            standard,
            has_small_home,
            turns_due: standard.turns_due(rounds.len()),
            child_in: place.clone(),
            place,
            groups,
            group_of,
            times,
            parting,
            row,
            prices,
            members: Vec::new(),
        }
    }

    fn are_alike(&self, a: usize, b: usize) -> bool {
        let model = self.standard.model;
        model.constraints().category(a) == model.constraints().category(b)
            && model.setups.iter().all(|setup| setup.can_host[a] == setup.can_host[b])
    }

    fn swap(&mut self, a: usize, b: usize) {
        self.child_in.swap(self.place[a].into(), self.place[b].into());
        self.place.swap(a, b);
    }

    /// The price of what a swap of `a` and `b` can change.
    fn price(&mut self, a: usize, b: usize, is_alike: bool) -> i64 {
        let mut price = 0;
        for child in [a, b] {
            for other in (0..self.place.len()).filter(|&other| other != a && other != b) {
                let places = pair_of(self.place[child], self.place[other]);
                price += match self.row[pair_of(child as u16, other as u16)] {
                    Some(row) => self.prices[row as usize + usize::from(self.times[places])],
                    None => self.parting[places],
                };
            }
        }
        for round in (0..self.groups.len()).filter(|_| !is_alike) {
            let [one, other] =
                [a, b].map(|child| self.group_of[round][usize::from(self.place[child])]);
            if one != other {
                price += TUNING.renaming_violation
                    * (self.violations(round, one) + self.violations(round, other));
            }
        }
        if self.has_small_home[a] || self.has_small_home[b] {
            price += TUNING.renaming_violation * self.missed_turns() as i64;
        }
        price
    }

    /// The turns that the small homes are due and do not get.
    fn missed_turns(&mut self) -> usize {
        let households = self.standard.model.households();
        let mut missed = 0;
        for (index, home) in households.small_homes.iter().enumerate() {
            let (place, mut turns) = (usize::from(self.place[home.child]), 0);
            for (groups, group_of) in self.groups.iter().zip(&self.group_of) {
                let places = groups[group_of[place]].iter();
                self.members.clear();
                self.members.extend(places.map(|&place| self.child_in[usize::from(place)]));
                turns += usize::from(households.hosts_of(&self.members).any(|host| host == index));
            }
            missed += self.turns_due[index].saturating_sub(turns);
        }
        missed
    }

    /// A group's exceptions, and one more if nobody in it can host.
    fn violations(&mut self, round: usize, group: usize) -> i64 {
        let setup = self.standard.model.setup(round);
        self.members.clear();
        self.members.extend(
            self.groups[round][group].iter().map(|&place| self.child_in[usize::from(place)]),
        );
        let is_hostless = !self.members.iter().any(|&child| setup.can_host[usize::from(child)]);
        setup.constraints.exceptions(&self.members) as i64 + i64::from(is_hostless)
    }
}

fn pairs(members: &[u16]) -> impl Iterator<Item = (u16, u16)> {
    members.iter().enumerate().flat_map(|(at, &a)| members[..at].iter().map(move |&b| (a, b)))
}

/// For each pair of places, the points for the only meetings that are lost when one of the two
/// leaves each group that they share. From a smaller group, someone has to come the other way.
fn parting_prices(rounds: &[Vec<Vec<u16>>], times: &[u16], smallest: usize) -> Vec<i64> {
    let mut prices = vec![0; times.len()];
    for round in rounds {
        let mut only = vec![0; round.iter().map(Vec::len).sum()];
        for (a, b) in
            round.iter().flat_map(|group| pairs(group)).filter(|&(a, b)| times[pair_of(a, b)] == 1)
        {
            [a, b].iter().for_each(|&place| only[usize::from(place)] += 1);
        }
        let for_other = only.iter().copied().min().unwrap_or(0);
        for group in round {
            for (a, b) in pairs(group) {
                let own = only[usize::from(a)].min(only[usize::from(b)])
                    - i64::from(times[pair_of(a, b)] == 1);
                let lost = own + if group.len() > smallest { 0 } else { for_other };
                prices[pair_of(a, b)] += lost * pair_penalty(0) as i64 + 1;
            }
        }
    }
    prices
}
