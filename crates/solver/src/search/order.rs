//! Puts rounds in order: new playmates first, and repeats late and far apart.

use super::plain::pair_of;
use super::standard::{Standard, limit_for};
use crate::shape::pairs_among;
use crate::{Control, Meetings, Split};

/// Up to this many rounds, every order is accounted for, in about 2ⁿ·n² steps.
const MOST_ORDERED_EXACTLY: usize = 15;
/// About a school year. Few repeats matter most in these rounds, and repeats further apart than
/// this are as good as any.
const HORIZON: usize = 4;
/// What a back-to-back repeat costs, against a pair that has yet to meet after a round.
const BACK_TO_BACK: u64 = 1 << 10;
/// What a repeat costs by its distance, beyond the back-to-back ones that come first.
const NEARNESS: [u64; HORIZON + 1] = [0, 0, 9, 3, 1];

/// Whole new rounds in their best order; with `shown`, in the one that is best for so many first
/// rounds on their own. A round with anything of its own keeps its place.
pub(super) fn order(
    standard: &Standard,
    rounds: Vec<Split>,
    shown: Option<usize>,
    control: &Control,
) -> Vec<Split> {
    let (model, history) = (standard.model, &standard.model.problem.history);
    let held = &history[history.len().saturating_sub(HORIZON)..];
    let all: Vec<&Split> = held.iter().chain(&rounds).collect();
    let before = Meetings::count(model.children, &model.problem.rules, history);
    let times = |(a, b)| {
        let counts = model.before.counts(a, b) && !model.problem.are_classmates(a, b);
        counts.then(|| before.between(a, b))
    };
    let pairs_of = |round: &Split| {
        let ends = round
            .iter()
            .flat_map(|group| (0..group.len()).map(move |at| (group[at], &group[..at])));
        ends.flat_map(|(a, others)| others.iter().map(move |&b| pair_of(a as u16, b as u16) as u16))
            .collect()
    };
    let is_pinned = (0..rounds.len()).map(|round| model.setup(round).is_pinned);
    let mut line = Lineup {
        held: held.len(),
        shared: shared_pairs(model.children, &all),
        pinned: held.iter().map(|_| true).chain(is_pinned).collect(),
        pairs: rounds.iter().map(pairs_of).collect(),
        before: model.pairs().map(times).collect(),
        limit: shown.map_or(standard.limit, |shown| limit_for(&model.problem, shown)),
    };
    let is_exact = rounds.len() <= MOST_ORDERED_EXACTLY;
    let with_new_group = rounds.iter().map(|round| standard.has_new_group(round));
    let mut order =
        if is_exact { line.exact(shown, with_new_group.collect()) } else { line.greedy() };
    if !is_exact {
        line.improve(&mut order, control);
    }
    order[held.len()..].iter().map(|&round| all[round].clone()).collect()
}

/// For every two rounds, the pairs that meet in both. Pairs kept together add the same to every
/// order, so the rules play no part.
fn shared_pairs(children: usize, rounds: &[&Split]) -> Vec<Vec<u32>> {
    let mut shared = vec![vec![0; rounds.len()]; rounds.len()];
    for (one, round) in rounds.iter().enumerate() {
        // A held round can have a child in several groups.
        let mut groups_of = vec![Vec::new(); children];
        for (group, members) in round.iter().enumerate() {
            members.iter().for_each(|&child| groups_of[child].push(group));
        }
        let mut cells = vec![0; round.len()];
        for other in 0..one {
            let mut pairs = 0;
            for members in rounds[other] {
                let groups = members.iter().flat_map(|&child| &groups_of[child]).copied();
                groups.clone().for_each(|group| cells[group] += 1);
                groups.for_each(|group| pairs += pairs_among(std::mem::take(&mut cells[group])));
            }
            (shared[one][other], shared[other][one]) = (pairs as u32, pairs as u32);
        }
    }
    shared
}

/// Rounds to line up, of which the first are held. A pinned round's index is its place.
struct Lineup {
    held: usize,
    shared: Vec<Vec<u32>>,
    pinned: Vec<bool>,
    /// The pairs that meet in each new round.
    pairs: Vec<Vec<u16>>,
    /// How often each pair that counts has met.
    before: Vec<Option<usize>>,
    /// The most meetings of a pair that are fair where the plan is cut.
    limit: usize,
}

impl Lineup {
    fn fits(&self, round: usize, place: usize) -> bool {
        round == place || !(self.pinned[round] || self.pinned[place])
    }

    /// What each set of new rounds costs as the beginning of the plan. It is the pairs left unmet,
    /// which weigh most at the horizon, and where the plan is cut a pair that is stuck as well.
    fn costs_of_sets(&self, shown: Option<usize>, with_new_group: &[bool]) -> Vec<u64> {
        let (count, mut meets_in) = (self.pairs.len(), vec![0_usize; self.before.len()]);
        for (round, pairs) in self.pairs.iter().enumerate() {
            pairs.iter().for_each(|&pair| meets_in[usize::from(pair)] |= 1 << round);
        }
        let mut counted: Vec<_> = meets_in
            .iter()
            .zip(&self.before)
            .filter_map(|(&set, &before)| Some((set, before?)))
            .collect();
        // The pairs that meet only within each set.
        let mut within = vec![0; 1 << count];
        counted.iter().filter(|&&(_, before)| before == 0).for_each(|&(set, _)| within[set] += 1);
        for round in 0..count {
            (0..1 << count)
                .filter(|set| set >> round & 1 == 1)
                .for_each(|set| within[set] += within[set ^ 1 << round]);
        }
        counted.sort_unstable();
        counted.dedup();
        let cost = |set: usize| {
            let (size, unmet) =
                (set.count_ones() as usize, within[within.len() - 1 - set] - within[0]);
            if shown != Some(size) {
                return if size == HORIZON { unmet * (2 * BACK_TO_BACK + 1) } else { unmet };
            }
            let met = counted.iter().filter(|(rounds, _)| rounds & set != 0);
            let most =
                met.map(|(rounds, before)| (rounds & set).count_ones() as usize + before).max();
            let is_same = !(0..count).any(|round| set >> round & 1 == 1 && with_new_group[round]);
            let over_limit = most.unwrap_or(0).saturating_sub(self.limit);
            u64::from(is_same) << 60 | (over_limit as u64) << 50 | unmet << 30
        };
        (0..1 << count).map(cost).collect()
    }

    /// Held and Karp's recurrence: the cheapest path through each set of rounds, by its last.
    fn exact(&self, shown: Option<usize>, with_new_group: Vec<bool>) -> Vec<usize> {
        const UNREACHED: u64 = u64::MAX / 2;
        let (held, count) = (self.held, self.pairs.len());
        let costs = self.costs_of_sets(shown, &with_new_group);
        let step =
            |last: usize, next: usize| BACK_TO_BACK * u64::from(self.shared[held + next][last]);
        let mut best = vec![(UNREACHED, 0); count << count];
        for set in 0..1_usize << count {
            let place = held + set.count_ones() as usize;
            for next in
                (0..count).filter(|&next| set >> next & 1 == 0 && self.fits(held + next, place))
            {
                let lasts = (0..count).filter(|last| set >> last & 1 == 1);
                let ways =
                    lasts.map(|last| (best[set * count + last].0 + step(held + last, next), last));
                let (cost, last) = ways
                    .min()
                    .unwrap_or((held.checked_sub(1).map_or(0, |last| step(last, next)), 0));
                best[(set | 1 << next) * count + next] =
                    (UNREACHED.min(cost + costs[set | 1 << next]), last);
            }
        }
        let mut order: Vec<usize> = (0..held + count).collect();
        let mut set = (1 << count) - 1;
        let mut last = (0..count).min_by_key(|&last| best[set * count + last].0).unwrap_or(0);
        for round in order[held..].iter_mut().rev() {
            *round = held + last;
            (set, last) = (set ^ 1 << last, best[set * count + last].1);
        }
        order
    }

    /// Takes the round with the most new pairs and the fewest back to back, and pins it if any pair
    /// is new.
    fn greedy(&mut self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.pinned.len()).collect();
        let mut is_new: Vec<bool> = self.before.iter().map(|&times| times == Some(0)).collect();
        let mut until_all_met = 0;
        for place in self.held..order.len() {
            let pairs =
                |round: usize| self.pairs[round - self.held].iter().map(|&pair| usize::from(pair));
            let cost = |&from: &usize| {
                let shared =
                    place.checked_sub(1).map_or(0, |last| self.shared[order[last]][order[from]]);
                i64::from(shared)
                    - 2 * pairs(order[from]).filter(|&pair| is_new[pair]).count() as i64
            };
            let best =
                (place..order.len()).filter(|&from| self.fits(order[from], place)).min_by_key(cost);
            order.swap(place, best.expect("the round in a place fits it"));
            if pairs(order[place]).filter(|&pair| std::mem::take(&mut is_new[pair])).count() > 0 {
                until_all_met = place + 1;
            }
        }
        self.pinned[..until_all_met].fill(true);
        order
    }

    /// Swaps two rounds, or reverses those between them, for as long as that helps.
    fn improve(&self, order: &mut [usize], control: &Control) {
        let mut improved = true;
        while std::mem::take(&mut improved) {
            for from in
                (0..order.len()).filter(|&from| !self.pinned[from] && !control.is_cancelled())
            {
                let mut reversible = true;
                for to in from + 1..order.len() {
                    reversible &= !self.pinned[to];
                    if !self.pinned[to] {
                        let swap = |part: &mut [usize]| part.swap(0, part.len() - 1);
                        improved |= self.keep_if_better(order, from, to, swap)
                            || reversible && self.keep_if_better(order, from, to, <[_]>::reverse);
                    }
                }
            }
        }
    }

    /// `change` is its own inverse, and keeps the distances among the rounds inside the stretch.
    fn keep_if_better(
        &self,
        order: &mut [usize],
        from: usize,
        to: usize,
        change: impl Fn(&mut [usize]),
    ) -> bool {
        let before = self.cost_near(order, from, to);
        change(&mut order[from..=to]);
        let better = self.cost_near(order, from, to) < before;
        if !better {
            change(&mut order[from..=to]);
        }
        better
    }

    /// Back-to-back repeats, then other near ones, among rounds that reach `from` or `to` or lie
    /// on both sides of one. The choice is symmetric, so a reversal changes nothing outside it.
    fn cost_near(&self, order: &[usize], from: usize, to: usize) -> (u32, u64) {
        let mut cost = (0, 0);
        for (distance, nearness) in NEARNESS.into_iter().enumerate().skip(1) {
            let starts = (from.saturating_sub(distance)..=from)
                .chain(to.saturating_sub(distance).max(from + 1)..=to);
            for start in starts.filter(|start| start + distance < order.len()) {
                let shared = self.shared[order[start]][order[start + distance]];
                cost.0 += if distance == 1 { shared } else { 0 };
                cost.1 += nearness * u64::from(shared);
            }
        }
        cost
    }
}
