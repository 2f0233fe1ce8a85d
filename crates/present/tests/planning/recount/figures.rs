//! Recounts the sentences on playmates, repeats, exceptions, sizes and hosting.

use legegrupper_planner::overview::GroupDetails;
use legegrupper_planner::{ChildId, Place};

use super::claims::Sentence;
use super::facts::{Group, Pair};

impl Sentence<'_> {
    pub(super) fn this_years_times(&self) -> Vec<(Pair, usize)> {
        let facts = self.facts;
        let pairs = facts.pairs().into_iter().filter(|&p| facts.times(p, facts.year.clone()) > 0);
        pairs.map(|pair| (pair, facts.times_in_all(pair))).collect()
    }

    pub(super) fn playmates(&self) -> bool {
        let (facts, met) = (self.facts, self.this_years_times());
        let new = |child: &ChildId| {
            let is_new = |pair: Pair| facts.times(pair, 0..facts.year.start) == 0;
            met.iter().filter(|(pair, _)| pair.contains(child) && is_new(*pair)).count()
        };
        let counts = || facts.children.iter().map(new);
        let mut expected: Vec<usize> = counts().min().into_iter().chain(counts().max()).collect();
        expected.dedup();
        expected.retain(|&count| count > 0);
        expected.extend((!self.says("this year")).then_some(facts.year.len()));
        self.numbers == expected
            && self.says("Every child") == counts().all(|count| count > 0)
            && self.says("no pair is repeated") == met.iter().all(|&(_, times)| times == 1)
    }

    pub(super) fn repeats(&self) -> bool {
        let (facts, left_out) = (self.facts, self.named_pairs());
        let mut met = self.this_years_times();
        met.retain(|(pair, _)| !left_out.contains(pair));
        let repeated = met.iter().filter(|&&(_, times)| times > 1).count();
        let most = met.iter().map(|&(_, times)| times).max().unwrap_or(0);
        let expected = match (self.says("The plan repeats"), repeated) {
            (true, 0) => vec![],
            (true, _) => vec![repeated, most],
            (false, 0) => vec![1],
            (false, _) => vec![most, repeated],
        };
        let meets_twice =
            |group: &GroupDetails| group.visits.iter().filter(|visit| !visit.cancelled).count() > 1;
        self.numbers == expected
            && self.says("The plan repeats") == (facts.year.start > 0)
            && !(self.says("No pair meets") && facts.groups(facts.year.clone()).any(meets_twice))
            && left_out.iter().all(|&pair| !self.rounds_holding(pair).contains(&false))
    }

    pub(super) fn exceptions(&self) -> bool {
        let facts = self.facts;
        let count = |only_over: bool| -> usize {
            let groups = facts.groups(facts.year.clone()).filter(|group| {
                group.visits.iter().any(|visit| !visit.cancelled)
                    && (!only_over || group.visits.iter().all(|visit| visit.over))
            });
            groups.map(|group| facts.exceptions(&facts.members(group))).sum()
        };
        self.numbers.iter().copied().eq([count(false), count(true)].into_iter().filter(|&n| n > 0))
    }

    pub(super) fn sizes(&self) -> bool {
        let facts = self.facts;
        let times = |child: &ChildId| {
            let is_odd = |round: &usize| {
                let groups: Vec<Group> =
                    facts.groups(*round..round + 1).map(|g| facts.members(g)).collect();
                let own = groups.iter().find(|group| group.contains(child)).map(Vec::len);
                let differs = |other: &Group| match self.says("larger") {
                    true => own.is_some_and(|own| own > other.len()),
                    false => own.is_some_and(|own| own < other.len()),
                };
                groups.iter().any(differs)
            };
            facts.year.clone().filter(is_odd).count()
        };
        self.named.iter().all(|child| times(child) == self.numbers[0])
            && facts.children.iter().any(|child| times(child) == self.numbers[1])
    }

    pub(super) fn hosting(&self) -> bool {
        let facts = self.facts;
        let first = if self.says("earlier groups") { 0 } else { facts.year.start };
        let mut families: Vec<Group> = facts.children.iter().map(|&c| facts.family(c)).collect();
        families.sort();
        families.dedup();
        families.retain(|family| !family.iter().any(|child| self.named.contains(child)));
        let turns = |family: &Group| {
            let mut by_home = vec![0; facts.homes(family[0]).len()];
            for visit in facts.visits(first..facts.year.end) {
                if let Place::Home { child, second } = visit.place
                    && !visit.absent.contains(&child)
                    && facts.family(child).iter().any(|c| family.contains(c))
                {
                    by_home[usize::from(second)] += 1;
                }
            }
            if self.says("Every home") { by_home } else { vec![by_home.iter().sum()] }
        };
        let turns: Vec<usize> = families.iter().flat_map(turns).collect();
        let (fewest, most) = (turns.iter().min(), turns.iter().max());
        let mut expected: Vec<usize> = fewest.into_iter().chain(most).copied().collect();
        expected.dedup();
        if self.says("No family") {
            expected = vec![expected[1], turns.iter().filter(|&&turns| turns == 0).count()];
        }
        self.numbers == expected && self.named.iter().all(|&child| !facts.can_host(child))
    }
}
