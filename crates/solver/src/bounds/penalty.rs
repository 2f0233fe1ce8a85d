//! The bound on the penalty under rules, history and locks.

use super::capacity::{ByKind, Capacity, Focus};
use super::{BoundScope, Bounds};
use crate::score::pair_penalty;

impl Bounds<'_> {
    /// The least penalty of the history, the locked groups and `rounds` new rounds.
    pub(crate) fn penalty(&self, rounds: usize, scope: BoundScope) -> u64 {
        let by_kinds =
            self.foci.iter().map(|(focus, by)| self.evenly_spread(focus, by, rounds, scope));
        by_kinds.chain(self.by_shape(rounds, scope)).max().unwrap_or(0)
    }

    /// The penalty is convex, so it is least when each meeting goes to a pair that has had the
    /// fewest, as far as the rounds' numbers of each kind of pair allow.
    fn evenly_spread(
        &self,
        focus: &Focus,
        ranges: &ByKind<[Capacity; 2]>,
        rounds: usize,
        scope: BoundScope,
    ) -> u64 {
        let (model, constraints) = (self.model, self.model.constraints());
        let mut kinds: ByKind<Histogram> = Default::default();
        let (mut penalty, mut uncounted, mut tied) = (0, [0; 3], 0);
        let open = self.open_rounds(rounds);
        for (a, b) in model.pairs() {
            let (kind, before) = (focus.kind(a, b), model.before.between(a, b));
            if !model.before.counts(a, b) {
                let times = if constraints.are_apart(a, b) { rounds - open } else { rounds };
                uncounted[kind] += times;
                tied += usize::from(constraints.unit[a].contains(&b));
            } else if before == 0 && model.problem.are_classmates(a, b) {
                // A first meeting neither gains nor costs.
                uncounted[kind] += 1;
                kinds[kind].add(1, 1);
            } else if before == 0
                && open == rounds
                && !model.is_needed(a, b)
                && model.exceptions.is_some()
            {
                penalty += pair_penalty(0);
            } else {
                kinds[kind].add(before, 1);
            }
        }
        if focus.is_whole_class() {
            let unmet = self.unmet_for_lack_of_time(rounds);
            kinds[0].take(0, unmet);
            penalty += unmet as u64 * pair_penalty(0);
        }
        let all = model.sum(rounds, |setup| setup.pairs());
        let beside_locks = all - open * model.open().pairs();
        let (mut room, mut placed) = ([0; 3], 0);
        for (kind, [most, fewest]) in ranges.iter().enumerate() {
            let total = |worth: i64| worth.clamp(0, all as i64) as usize;
            let due = total(-fewest.most(open, scope.exceptions)).saturating_sub(uncounted[kind]);
            let mut left = due;
            while let Some(raised) = kinds[kind].raise(left) {
                left -= raised;
            }
            room[kind] =
                (total(most.most(open, scope.exceptions)) + beside_locks).saturating_sub(due);
            placed += due;
        }
        let (fewest, most) = (all.saturating_sub(uncounted.iter().sum()), all - open * tied);
        let lowest = |kinds: &ByKind<Histogram>, room: ByKind<usize>| {
            (0..3).filter(|&k| room[k] > 0).filter_map(|k| Some((kinds[k].lowest()?, k))).min()
        };
        while let Some((times, kind)) = lowest(&kinds, room) {
            // Only a first meeting lowers the penalty.
            let wanted = if times == 0 { most } else { fewest }.saturating_sub(placed);
            let Some(raised) = kinds[kind].raise(wanted.min(room[kind])) else { break };
            (room[kind], placed) = (room[kind] - raised, placed + raised);
        }
        penalty + kinds.iter().map(Histogram::penalty).sum::<u64>()
    }

    /// The pairs left unmet because some child has more to meet than `rounds` rounds give it.
    pub(super) fn unmet_for_lack_of_time(&self, rounds: usize) -> usize {
        let by_child = self.most_mates(rounds).zip(&self.unmet);
        let shortfalls: Vec<_> =
            by_child.map(|(mates, unmet)| unmet.saturating_sub(mates)).collect();
        shortfalls.iter().copied().fold(shortfalls.iter().sum::<usize>().div_ceil(2), usize::max)
    }
}

/// How many pairs meet each number of times.
#[derive(Default)]
struct Histogram(Vec<usize>);

impl Histogram {
    fn add(&mut self, times: usize, pairs: usize) {
        self.0.resize(self.0.len().max(times + 1), 0);
        self.0[times] += pairs;
    }

    fn take(&mut self, times: usize, pairs: usize) {
        self.0.get_mut(times).into_iter().for_each(|there| *there -= pairs);
    }

    fn lowest(&self) -> Option<usize> {
        self.0.iter().position(|&pairs| pairs > 0)
    }

    /// Gives one more meeting to up to `most` of the pairs with the fewest. None if to nobody.
    fn raise(&mut self, most: usize) -> Option<usize> {
        let times = self.lowest().filter(|_| most > 0)?;
        let pairs = most.min(self.0[times]);
        self.take(times, pairs);
        self.add(times + 1, pairs);
        Some(pairs)
    }

    fn penalty(&self) -> u64 {
        self.0.iter().enumerate().map(|(times, &pairs)| pairs as u64 * pair_penalty(times)).sum()
    }
}
