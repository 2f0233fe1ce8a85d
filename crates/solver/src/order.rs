//! Puts rounds in the order that keeps repeats far apart.

use crate::shape::pairs_among;
use crate::{Control, Problem, Round};

/// Up to this many rounds, every order is accounted for, in about 2ⁿ·n² steps.
const MOST_ORDERED_EXACTLY: usize = 15;
/// Repeats further apart than this many rounds are as good as any.
const HORIZON: usize = 4;
/// What a repeat costs by its distance, beyond the back-to-back ones that come first.
const NEARNESS: [u64; HORIZON + 1] = [0, 0, 9, 3, 1];

/// The new rounds with the fewest back-to-back repeats, the last held round included. A round
/// with locks or its own hosting keeps its place.
pub(crate) fn order(problem: &Problem, rounds: Vec<Round>) -> Vec<Round> {
    order_until_cancelled(problem, rounds, &Control::default())
}

/// As [`order`], but a cancel cuts the improvements short.
pub(crate) fn order_until_cancelled(
    problem: &Problem,
    rounds: Vec<Round>,
    control: &Control,
) -> Vec<Round> {
    let held = &problem.history[problem.history.len().saturating_sub(HORIZON)..];
    let all: Vec<&Round> = held.iter().chain(&rounds).collect();
    let is_pinned = |round: usize| {
        problem.locked.get(round).is_some_and(|groups| !groups.is_empty())
            || problem.rules.cannot_host.get(round).is_some_and(|children| !children.is_empty())
    };
    let line = Line {
        shared: shared_pairs(problem.shape.children(), &all),
        pinned: held.iter().map(|_| true).chain((0..rounds.len()).map(is_pinned)).collect(),
    };
    let mut order = if rounds.len() <= MOST_ORDERED_EXACTLY {
        line.exact(held.len())
    } else {
        line.nearest_neighbours()
    };
    line.improve(&mut order, control);
    order[held.len()..].iter().map(|&round| all[round].clone()).collect()
}

/// For every two rounds, the pairs that meet in both. Pairs kept together add the same to every
/// order, so the rules play no part.
fn shared_pairs(children: usize, rounds: &[&Round]) -> Vec<Vec<u32>> {
    let mut shared = vec![vec![0; rounds.len()]; rounds.len()];
    for (one, round) in rounds.iter().enumerate() {
        let mut group_of = vec![None; children];
        for (group, members) in round.iter().enumerate() {
            members.iter().for_each(|&child| group_of[child] = Some(group));
        }
        let mut cells = vec![0; round.len()];
        for other in 0..one {
            let mut pairs = 0;
            for members in rounds[other] {
                let groups = members.iter().filter_map(|&child| group_of[child]);
                groups.clone().for_each(|group| cells[group] += 1);
                groups.for_each(|group| pairs += pairs_among(std::mem::take(&mut cells[group])));
            }
            (shared[one][other], shared[other][one]) = (pairs as u32, pairs as u32);
        }
    }
    shared
}

/// Rounds to line up. A pinned round's index is its place.
struct Line {
    shared: Vec<Vec<u32>>,
    pinned: Vec<bool>,
}

impl Line {
    fn fits(&self, round: usize, place: usize) -> bool {
        round == place || !(self.pinned[round] || self.pinned[place])
    }

    /// Held and Karp's recurrence: the cheapest path through each set of rounds, by its last.
    fn exact(&self, held: usize) -> Vec<usize> {
        let count = self.pinned.len() - held;
        let mut best = vec![(u32::MAX, 0); count << count];
        for first in (0..count).filter(|&first| self.fits(held + first, held)) {
            let cost = held.checked_sub(1).map_or(0, |last| self.shared[last][held + first]);
            best[(count << first) + first].0 = cost;
        }
        for set in 1..1_usize << count {
            let place = held + set.count_ones() as usize;
            for next in (0..count).filter(|&next| set >> next & 1 == 0) {
                if self.fits(held + next, place) {
                    let steps = &self.shared[held + next][held..];
                    let ways = (0..count)
                        .map(|last| (best[set * count + last].0.saturating_add(steps[last]), last));
                    best[(set | 1 << next) * count + next] = ways.min().expect("there are rounds");
                }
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

    fn nearest_neighbours(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.pinned.len()).collect();
        for place in 1..order.len() {
            let nearest = (place..order.len())
                .filter(|&from| self.fits(order[from], place))
                .min_by_key(|&from| self.shared[order[place - 1]][order[from]]);
            order.swap(place, nearest.expect("the round in a place fits it"));
        }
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

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::SliceRandom;

    use super::*;
    use crate::{Meetings, Shape};

    fn random_rounds(count: usize, seed: u64) -> Vec<Round> {
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut children: Vec<usize> = (0..12).collect();
        let mut round = || {
            children.shuffle(&mut random);
            children.chunks(3).map(<[_]>::to_vec).collect()
        };
        (0..count).map(|_| round()).collect()
    }

    fn back_to_back(problem: &Problem, rounds: &[Round]) -> usize {
        let all = [&problem.history[..], rounds].concat();
        Meetings::count(12, &problem.rules, &all).score().back_to_back
    }

    /// Over every order of the rounds from `place` on in which round 2 stays.
    fn fewest(problem: &Problem, rounds: &mut [Round], place: usize) -> usize {
        let mut least = back_to_back(problem, rounds);
        for other in (place..rounds.len()).filter(|&other| (other == 2) == (place == 2)) {
            rounds.swap(place, other);
            least = least.min(fewest(problem, rounds, place + 1));
            rounds.swap(place, other);
        }
        least
    }

    #[test]
    fn no_order_has_fewer_back_to_back_repeats() {
        for seed in 0..20 {
            let mut problem = Problem::new(Shape::from_groups(12, 4).unwrap());
            let mut rounds = random_rounds(9, seed);
            problem.history = rounds.split_off(7 + seed as usize % 3);
            rounds.truncate(7);
            problem.rules.cannot_host = vec![vec![], vec![], vec![0]];
            let ordered = order(&problem, rounds.clone());
            assert_eq!(ordered[2], rounds[2]);
            assert!(rounds.iter().all(|round| ordered.contains(round)));
            assert_eq!(back_to_back(&problem, &ordered), fewest(&problem, &mut rounds, 0));
        }
    }

    #[test]
    fn a_long_plan_loses_most_of_its_back_to_back_repeats() {
        let mut problem = Problem::new(Shape::from_groups(12, 4).unwrap());
        let rounds = random_rounds(60, 1);
        problem.locked = vec![vec![], vec![rounds[1][0].clone()]];
        let ordered = order(&problem, rounds.clone());
        assert_eq!(ordered[1], rounds[1]);
        assert!(rounds.iter().all(|round| ordered.contains(round)));
        assert!(5 * back_to_back(&problem, &ordered) < back_to_back(&problem, &rounds));
    }
}
