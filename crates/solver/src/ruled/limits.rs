//! What no plan can beat under rules, history and locks. The proofs are in `docs/rules.md`.

use super::capacity::{ByKind, Focus};
use super::model::Model;
use crate::score::pair_penalty;
use crate::{MAX_ROUNDS, Round, bounds};

/// For one child: a sum over those outside its category, and over those in it.
type Split = [usize; 2];

impl Model {
    /// The fewest new rounds in which the needed pairs could meet, with no limit on meetings.
    pub(crate) fn least_rounds(&self) -> usize {
        let needs = self.sum_by_child(|a, b| usize::from(self.is_needed(a, b)));
        let mut least = self.problem.locked.len().max(self.by_shape(None).unwrap_or(0));
        for focus in Focus::all(self) {
            let need = self.sum_by_kind(&focus, &needs);
            for weights in (1..27).map(|code| [code % 3, code / 3 % 3, code / 9]) {
                let need = need.iter().zip(weights).map(|(pairs, each)| pairs * each).sum();
                let open = focus.heaviest(weights.map(|each| each as i64)) as usize;
                let most = weights.into_iter().max().unwrap_or(0);
                least = least
                    .max(self.rounds_for(need, open, |round| most * self.frame(round).pairs()));
            }
            let is_judged = |&child: &usize| match focus.is_whole_class() {
                true => self.ties.category[child].is_none(),
                false => focus.holds(child),
            };
            for child in (0..self.children).filter(is_judged) {
                let company = focus.company(child);
                for weights in [[1, 0], [0, 1], [1, 1]] {
                    let weigh = |split: &Split| split[0] * weights[0] + split[1] * weights[1];
                    let open = company.iter().map(weigh).max().unwrap_or(0);
                    let locked = |round| self.most_mates(round, child);
                    least = least.max(self.rounds_for(weigh(&needs[child]), open, locked));
                }
            }
        }
        least
    }

    /// The fewest new rounds, from `least_rounds` on, that could also keep the limit.
    pub(crate) fn least_rounds_within(&self, limit: usize, least_rounds: usize) -> Option<usize> {
        let rounds = least_rounds.max(self.by_shape(Some(limit))?);
        self.has_room(rounds, limit).then_some(rounds)
    }

    /// The problem's limit, raised until there is room for the meetings of `rounds` rounds.
    pub(super) fn least_limit(&self, rounds: usize) -> usize {
        let wished = self.problem.max_meetings.unwrap_or(usize::MAX);
        let limits: Vec<usize> = (wished..MAX_ROUNDS).collect();
        wished + limits.partition_point(|&limit| !self.has_room(rounds, limit))
    }

    /// Whether the meetings of `rounds` rounds could be held with no new one above `limit`.
    pub(super) fn has_room(&self, rounds: usize, limit: usize) -> bool {
        let open = (0..rounds).filter(|&round| !self.frame(round).has_locks()).count();
        let room = self.sum_by_child(|a, b| match self.before.counts(a, b) {
            true if self.is_out_of_reach(a, b) => 0,
            true => limit.saturating_sub(self.before.between(a, b)).min(open),
            false => open * usize::from(!self.ties.are_apart(a, b)),
        });
        let fewest_mates = self.open().sizes().min().map_or(0, |size| size - 1);
        room.iter().all(|[others, own]| open * fewest_mates <= others + own)
            && Focus::all(self).all(|focus| {
                let kinds = focus.ranges().into_iter().zip(self.sum_by_kind(&focus, &room));
                kinds.into_iter().all(|((fewest, _), room)| open * fewest <= room)
            })
    }

    /// The least penalty of the history, the locked groups and `rounds` new rounds.
    pub(crate) fn least_penalty(&self, rounds: usize, all_meet: bool) -> u64 {
        let by_shape = (self.is_regular() && self.all_count()).then(|| {
            let rounds = self.problem.history.len() + rounds;
            bounds::penalty(
                self.problem.shape,
                rounds,
                all_meet && self.cannot_meet.is_empty(),
                None,
            )
        });
        let by_kinds = Focus::all(self).map(|focus| self.evenly_spread(&focus, rounds));
        by_kinds.chain(by_shape.flatten()).max().unwrap_or(0)
    }

    /// The penalty is convex, so it is least when each meeting goes to a pair that has had the
    /// fewest, as far as the rounds' numbers of each kind of pair allow.
    fn evenly_spread(&self, focus: &Focus, rounds: usize) -> u64 {
        let mut kinds: ByKind<Heap> = Default::default();
        let (mut penalty, mut uncounted, mut tied) = (0, [0; 3], 0);
        for (a, b) in self.pairs() {
            let kind = usize::from(focus.holds(a)) + usize::from(focus.holds(b));
            if !self.before.counts(a, b) {
                uncounted[kind] += usize::from(!self.ties.are_apart(a, b));
                tied += usize::from(self.ties.unit[a].contains(&b));
            } else if self.problem.locked.is_empty() && self.is_out_of_reach(a, b) {
                penalty += pair_penalty(0);
            } else {
                kinds[kind].add(self.before.between(a, b), 1);
            }
        }
        if focus.is_whole_class() {
            let unmet = self.unmet_for_lack_of_time(rounds);
            kinds[0].take(0, unmet);
            penalty += unmet as u64 * pair_penalty(0);
        }
        let locked = (0..rounds).map(|round| self.frame(round)).filter(|frame| frame.has_locks());
        let (open, extra) =
            (rounds - locked.clone().count(), locked.map(|f| f.pairs()).sum::<usize>());
        let mut room = [0; 3];
        let mut placed = 0;
        for (kind, (fewest, most)) in focus.ranges().into_iter().enumerate() {
            let due = open * fewest.saturating_sub(uncounted[kind]);
            let mut left = due;
            while let Some(raised) = kinds[kind].raise(left) {
                left -= raised;
            }
            (room[kind], placed) = (open * most + extra - due, placed + due);
        }
        let all = open * self.open().pairs() + extra;
        let (fewest, most) =
            (all.saturating_sub(rounds * uncounted.iter().sum::<usize>()), all - open * tied);
        while let Some((times, kind)) = (0..3)
            .filter(|&kind| room[kind] > 0)
            .filter_map(|k| Some((kinds[k].lowest()?, k)))
            .min()
        {
            // Only a first meeting lowers the penalty.
            let wanted = if times == 0 { most } else { fewest }.saturating_sub(placed);
            let Some(raised) = kinds[kind].raise(wanted.min(room[kind])) else { break };
            (room[kind], placed) = (room[kind] - raised, placed + raised);
        }
        penalty + kinds.iter().map(Heap::penalty).sum::<u64>()
    }

    /// The pairs left unmet because some child has more to meet than `rounds` rounds give it.
    fn unmet_for_lack_of_time(&self, rounds: usize) -> usize {
        let shortfalls = (0..self.children).map(|child| {
            let need = (0..self.children).filter(|&other| self.is_needed(child, other)).count();
            need.saturating_sub((0..rounds).map(|round| self.most_mates(round, child)).sum())
        });
        shortfalls.clone().max().unwrap_or(0).max(shortfalls.sum::<usize>().div_ceil(2))
    }

    /// The most children outside its unit that `child` can meet in the free part of a round.
    fn most_mates(&self, round: usize, child: usize) -> usize {
        let frame = self.frame(round);
        let is_free = |child: &&usize| frame.free.binary_search(child).is_ok();
        let unit = self.ties.unit[child].iter().filter(is_free).count();
        frame
            .sizes()
            .next()
            .filter(|_| is_free(&&child))
            .map_or(0, |size| size.saturating_sub(unit))
    }

    /// The rounds until `need` is met, at `open` for a round without locks.
    fn rounds_for(&self, mut need: usize, open: usize, locked: impl Fn(usize) -> usize) -> usize {
        for round in 0..self.problem.locked.len() {
            if need == 0 {
                return round;
            }
            need = need.saturating_sub(if self.frame(round).has_locks() {
                locked(round)
            } else {
                open
            });
        }
        let more = if open == 0 && need > 0 { MAX_ROUNDS + 1 } else { need.div_ceil(open.max(1)) };
        self.problem.locked.len() + more
    }

    /// The bound without rules, where the whole plan is one that it speaks of. None if the limit
    /// is out of reach.
    fn by_shape(&self, limit: Option<usize>) -> Option<usize> {
        let has_met = |(a, b)| self.before.between(a, b) > 0;
        let will_meet = |(a, b)| self.is_needed(a, b) || self.ties.unit[a].contains(&b);
        let any_needed = self.pairs().any(|(a, b)| self.is_needed(a, b));
        if !(any_needed && self.is_regular() && self.pairs().all(|p| has_met(p) || will_meet(p))) {
            return Some(0);
        }
        let holds = |&limit: &usize| {
            limit < MAX_ROUNDS && self.all_count() && self.before.score().most_meetings <= limit
        };
        let rounds = bounds::rounds(self.problem.shape, limit.filter(holds))?;
        Some(rounds.saturating_sub(self.problem.history.len()))
    }

    /// Whether every round, held or new, has the problem's shape.
    fn is_regular(&self) -> bool {
        let has_shape = |round: &Round| {
            let mut sizes: Vec<usize> = round.iter().map(Vec::len).collect();
            sizes.sort_unstable();
            sizes.into_iter().rev().eq(self.problem.shape.sizes())
        };
        self.problem.locked.is_empty() && self.problem.history.iter().all(has_shape)
    }

    fn all_count(&self) -> bool {
        self.pairs().all(|(a, b)| self.before.counts(a, b))
    }

    fn is_out_of_reach(&self, a: usize, b: usize) -> bool {
        self.before.between(a, b) == 0 && !self.is_needed(a, b)
    }

    fn sum_by_child(&self, value: impl Fn(usize, usize) -> usize) -> Vec<Split> {
        let mut sums = vec![[0; 2]; self.children];
        for (a, b) in self.pairs() {
            let category = self.ties.category[a];
            let side = usize::from(category.is_some() && category == self.ties.category[b]);
            let value = value(a, b);
            sums[a][side] += value;
            sums[b][side] += value;
        }
        sums
    }

    fn sum_by_kind(&self, focus: &Focus, sums: &[Split]) -> ByKind<usize> {
        let all = sums.iter().flatten().sum::<usize>() / 2;
        let side = |side: usize| -> usize {
            (0..self.children).filter(|&child| focus.holds(child)).map(|c| sums[c][side]).sum()
        };
        let (across, within) = (side(0), side(1) / 2);
        [all - across - within, across, within]
    }
}

/// How many pairs meet each number of times.
#[derive(Default)]
struct Heap(Vec<usize>);

impl Heap {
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
