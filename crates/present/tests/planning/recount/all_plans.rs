//! Tries every plan of a tiny class.

use std::collections::HashMap;

use super::facts::{Facts, Group, Pair};

/// Past this many plans of one length, the longer ones are not tried.
const MOST_PLANS: usize = 60_000;

/// The plans that a claim is about. They keep the rules, and have `groups` groups in a round.
pub(super) struct Plans<'a> {
    pub facts: &'a Facts,
    pub groups: usize,
    /// They keep the rounds before this one.
    pub first: usize,
    pub keep_locks: bool,
    pub most_exceptions: usize,
    /// No pair but the exempt ones comes above this in a new round.
    pub limit: Option<usize>,
    pub exempt: Vec<Pair>,
    /// They bring none of these together in a free group.
    pub cover: Vec<Pair>,
}

impl Plans<'_> {
    /// Every way to make a round: its free groups and their exceptions.
    pub(super) fn rounds(&self, round: usize) -> Vec<(Vec<Group>, usize)> {
        let (facts, locked) = (self.facts, self.locked(round));
        let mut free = facts.children.clone();
        free.retain(|child| !locked.iter().any(|group| group.contains(child)));
        let groups = self.groups.saturating_sub(locked.len()).min(free.len() / 2).max(1);
        let mut splits: Vec<Vec<Group>> = vec![Vec::new()];
        for &child in &free {
            let with_child = |split: Vec<Group>| {
                (0..groups.min(split.len() + 1)).map(move |place| {
                    let mut split = split.clone();
                    split.resize(split.len().max(place + 1), Vec::new());
                    split[place].push(child);
                    split
                })
            };
            splits = splits.into_iter().flat_map(with_child).collect();
        }
        let sizes = (free.len() / groups).max(2)..=free.len().div_ceil(groups);
        splits.retain(|split| {
            (free.is_empty() || split.len() == groups)
                && split.iter().all(|group| sizes.contains(&group.len()))
                && facts.keeps_rules(round, split)
                && !self
                    .cover
                    .iter()
                    .any(|[a, b]| split.iter().any(|g| g.contains(a) && g.contains(b)))
        });
        let rounds = splits.into_iter().map(|split| {
            let exceptions = split.iter().map(|group| facts.exceptions(group)).sum();
            (split, exceptions)
        });
        rounds.filter(|&(_, exceptions)| exceptions <= self.most_exceptions).collect()
    }

    /// The fewest new rounds, from `least` up to `most`, after which all of `wanted` have met.
    /// None if there is no such plan among those tried.
    pub(super) fn shortest(&self, wanted: &[Pair], least: usize, most: usize) -> Option<usize> {
        let (facts, pairs) = (self.facts, self.facts.pairs());
        let ceiling = self.limit.map_or(1, |limit| limit + 1);
        let before = pairs.iter().map(|&pair| facts.times(pair, 0..self.first).min(ceiling));
        let wanted: Vec<usize> = (0..pairs.len()).filter(|&p| wanted.contains(&pairs[p])).collect();
        let last_lock = facts.open.clone().rfind(|&round| !self.locked(round).is_empty());
        let least = least.max(last_lock.map_or(0, |round| round + 1 - self.first));
        // The meetings of each pair, and the fewest exceptions that lead to them.
        let mut plans = HashMap::from([(before.collect::<Vec<usize>>(), 0)]);
        for length in 0..=most {
            if length >= least && plans.keys().any(|met| wanted.iter().all(|&pair| met[pair] > 0)) {
                return Some(length);
            }
            let (round, mut longer) = (self.first + length, HashMap::new());
            let rounds = if length < most { self.rounds(round) } else { Vec::new() };
            if plans.len() * rounds.len() > MOST_PLANS {
                break;
            }
            for (free, more) in rounds {
                let groups = [free, self.locked(round)].concat();
                let meets = |pair: &Pair| groups.iter().any(|g| pair.iter().all(|c| g.contains(c)));
                let meeting: Vec<usize> = (0..pairs.len()).filter(|&p| meets(&pairs[p])).collect();
                for (met, exceptions) in &plans {
                    let is_over = |&pair: &usize| {
                        self.limit.is_some_and(|limit| met[pair] >= limit)
                            && !self.exempt.contains(&pairs[pair])
                    };
                    if exceptions + more <= self.most_exceptions && !meeting.iter().any(is_over) {
                        let mut met = met.clone();
                        meeting.iter().for_each(|&pair| met[pair] = ceiling.min(met[pair] + 1));
                        let fewest = longer.entry(met).or_insert(usize::MAX);
                        *fewest = (exceptions + more).min(*fewest);
                    }
                }
            }
            plans = longer;
        }
        None
    }

    /// For each round without locks or rules of its own, whether it holds the pair.
    pub(super) fn holding(&self, pair: Pair) -> Vec<bool> {
        let holds = |groups: &[Group]| groups.iter().any(|g| pair.iter().all(|c| g.contains(c)));
        self.rounds(usize::MAX).iter().map(|(groups, _)| holds(groups)).collect()
    }

    fn locked(&self, round: usize) -> Vec<Group> {
        if self.keep_locks { self.facts.open_groups(round, true) } else { Vec::new() }
    }
}
