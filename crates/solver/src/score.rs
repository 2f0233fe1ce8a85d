//! The slow, obvious count that every reported figure comes from, and that audits the searches.

use crate::{Rules, Split};

/// The penalty of a pair that meets `times` times.
pub(crate) const fn pair_penalty(times: usize) -> u64 {
    match times {
        0 => 10,
        _ => (times as u64 - 1).pow(3),
    }
}

/// How often each pair meets.
#[derive(Clone, Debug)]
pub struct Meetings {
    children: usize,
    times: Vec<u16>,
    counted: Vec<bool>,
    back_to_back: usize,
}

/// A plan's figures, over the pairs that no rule keeps apart or together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// The pairs that count.
    pub pairs: usize,
    /// Pairs that never meet.
    pub unmet: usize,
    /// Pairs that meet more than once.
    pub repeated: usize,
    /// The most that any pair meets.
    pub most_meetings: usize,
    /// Times that a pair shares two rounds in a row.
    pub back_to_back: usize,
    /// 10 for each pair that never meets, and (c−1)³ for a pair that meets c times.
    pub penalty: u64,
}

impl Meetings {
    /// Counts the meetings in `rounds`, which may have any shape and lack children.
    pub fn count(children: usize, rules: &Rules, rounds: &[Split]) -> Self {
        Self::count_among(children, counted_pairs(children, rules), rounds)
    }

    /// `counted` is a square table of the pairs that count.
    pub(crate) fn count_among(children: usize, counted: Vec<bool>, rounds: &[Split]) -> Self {
        let mut times = vec![0_u16; children * children];
        let mut last_round = vec![None; children * children];
        let mut back_to_back = 0;
        for (number, round) in rounds.iter().enumerate() {
            for group in round {
                for &a in group {
                    for &b in group.iter().filter(|&&b| b != a) {
                        let pair = a * children + b;
                        times[pair] = times[pair].saturating_add(1);
                        let again = last_round[pair].replace(number + 1) == Some(number);
                        back_to_back += usize::from(again && a < b && counted[pair]);
                    }
                }
            }
        }
        Self { children, times, counted, back_to_back }
    }

    /// The rounds that `a` and `b` share.
    pub fn between(&self, a: usize, b: usize) -> usize {
        self.times[a * self.children + b].into()
    }

    /// False for a child and itself, and for a pair that a rule keeps apart or together.
    pub fn counts(&self, a: usize, b: usize) -> bool {
        self.counted[a * self.children + b]
    }

    pub fn score(&self) -> Score {
        let mut score = Score { back_to_back: self.back_to_back, ..Score::default() };
        for a in 0..self.children {
            for b in (0..a).filter(|&b| self.counts(a, b)) {
                let times = self.between(a, b);
                score.pairs += 1;
                score.unmet += usize::from(times == 0);
                score.repeated += usize::from(times > 1);
                score.most_meetings = score.most_meetings.max(times);
                score.penalty += pair_penalty(times);
            }
        }
        score
    }
}

/// For each child, the lowest child that it is kept together with, or itself.
pub(crate) fn companions(children: usize, rules: &Rules) -> Vec<usize> {
    let mut lowest: Vec<usize> = (0..children).collect();
    for &(a, b) in &rules.together {
        let (kept, dropped) = (lowest[a].min(lowest[b]), lowest[a].max(lowest[b]));
        lowest.iter_mut().filter(|other| **other == dropped).for_each(|other| *other = kept);
    }
    lowest
}

/// Which pairs count, as a square table. Whoever is kept from a child is kept from its
/// companions too, so those pairs do not count either. Nor do those in a category of two or three
/// where nobody may be alone and no exception is allowed, as that keeps them together.
pub(crate) fn counted_pairs(children: usize, rules: &Rules) -> Vec<bool> {
    let lowest = companions(children, rules);
    let mut apart = vec![false; children * children];
    for &(a, b) in &rules.apart {
        apart[lowest[a] * children + lowest[b]] = true;
        apart[lowest[b] * children + lowest[a]] = true;
    }
    let is_small = |own: &usize| rules.categories.iter().filter(|&&c| c == Some(*own)).count() < 4;
    let is_strict = rules.not_alone && !rules.allow_exceptions;
    let inseparable: Vec<Option<usize>> = (0..children)
        .map(|child| rules.category(child).filter(|own| is_strict && is_small(own)))
        .collect();
    let counts = |a: usize, b: usize| {
        lowest[a] != lowest[b]
            && !apart[lowest[a] * children + lowest[b]]
            && (inseparable[a].is_none() || inseparable[a] != inseparable[b])
    };
    (0..children).flat_map(|a| (0..children).map(move |b| counts(a, b))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unmet_pairs_and_repeats_cost_points_unless_a_rule_causes_them() {
        let rounds = vec![vec![vec![0, 1], vec![2, 3]]; 3];
        let plain = Meetings::count(4, &Rules::default(), &rounds).score();
        assert_eq!((plain.unmet, plain.most_meetings, plain.back_to_back), (4, 3, 4));
        assert_eq!(plain.penalty, 4 * 10 + 2 * 8);

        let rules = Rules { together: vec![(0, 1)], apart: vec![(1, 2)], ..Rules::default() };
        let ruled = Meetings::count(4, &rules, &rounds).score();
        assert_eq!((ruled.pairs, ruled.unmet, ruled.penalty), (3, 2, 2 * 10 + 8));
    }
}
