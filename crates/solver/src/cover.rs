//! Leaves further pairs unmet, so that a pair kept apart cannot be singled out.
//!
//! The search keeps these pairs apart like any other. They are not stored: each search chooses
//! them anew, and takes first those that the plan already leaves unmet.

use crate::{Meetings, Problem, RoundsBound, Rules, Split};

/// The further pairs, where the class has room for them.
pub const COVER_PAIRS: usize = 3;
/// The choices of one size that are tried against the rules.
const MOST_TRIES: usize = 8;

type IndexPair = (usize, usize);

/// What cover is chosen from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cover {
    /// A number for each child that does not depend on the rules, such as a hash of its name.
    pub lots: Vec<u64>,
    /// Who meets in the plan as it stands, history included.
    pub planned: Vec<Split>,
    /// The children whom some round of that plan lacks.
    pub latecomers: Vec<usize>,
}

impl Problem {
    /// The same with the cover chosen, and among the pairs kept apart.
    pub fn covered(&self) -> Self {
        let bare = self.keeping_apart(&[]);
        let Some(cover) = &self.cover else { return bare };
        if bare.rules.apart.is_empty() {
            return bare;
        }
        let candidates = candidates(&bare, cover);
        let Ok(bound) = bare.rounds_bound() else { return bare };
        for size in (1..=COVER_PAIRS).rev() {
            for skipped in 0..MOST_TRIES.min(candidates.len()) {
                let pairs = first_disjoint(&candidates[skipped..], size);
                if pairs.len() < size {
                    continue;
                }
                let covered = bare.keeping_apart(&pairs);
                if leaves_the_rest_possible(&covered, &bound) {
                    return covered;
                }
            }
        }
        bare
    }

    /// The same with these pairs as its only cover, and nothing to tell them from the other pairs
    /// that are kept apart.
    pub fn keeping_apart(&self, cover: &[(usize, usize)]) -> Self {
        let mut problem = Self { cover: None, ..self.clone() };
        let apart = &mut problem.rules.apart;
        apart.extend(cover);
        for pair in apart.iter_mut() {
            *pair = (pair.0.min(pair.1), pair.0.max(pair.1));
        }
        apart.sort_unstable();
        problem
    }
}

/// The pairs that can be cover, the best first. There are none if all who are kept apart have
/// met already, or need not.
fn candidates(problem: &Problem, cover: &Cover) -> Vec<IndexPair> {
    let children = problem.shape.children();
    let so_far = problem.assess(&problem.locked);
    let apart = so_far.left_out.iter().filter(|pair| !pair.together && pair.times == 0);
    let Some(hidden) = apart.map(|pair| pair.pair).find(|&(a, b)| !problem.are_classmates(a, b))
    else {
        return Vec::new();
    };

    // Keeping a child from another also binds those whom the rules tie to it.
    let mut is_bound = vec![false; children];
    for (a, b) in so_far.left_out.iter().map(|left_out| left_out.pair) {
        is_bound[a] = true;
        is_bound[b] = true;
    }
    for &(child, _) in &problem.with_one_of {
        is_bound[child] = true;
    }
    let mut candidates = pairs_by_lot(children, &cover.lots);
    // A plan in which the girls have groups of their own then deals their pairs in the same way.
    let kind = |(a, b): IndexPair| {
        let [one, other] = [a, b].map(|child| problem.rules.category(child));
        (one.min(other), one.max(other))
    };
    let alike = candidates.iter().copied().filter(|&pair| kind(pair) == kind(hidden));
    let set = set_holding(&Vec::from_iter(alike), hidden);
    candidates.retain(|pair @ &(a, b)| {
        !is_bound[a]
            && !is_bound[b]
            && so_far.unmet.binary_search(pair).is_ok()
            && !so_far.cannot_meet.contains(pair)
    });
    // Whoever has two plans with different cover sees that only one pair is unmet in both. So
    // the plan's own unmet pairs come first, but not those that a late arrival explains.
    let planned = Meetings::count(children, &Rules::default(), &cover.planned);
    let came_late = |child| cover.latecomers.contains(&child);
    candidates.sort_by_cached_key(|pair @ &(a, b)| {
        (planned.between(a, b) > 0, came_late(a) || came_late(b), !set.contains(pair))
    });
    candidates
}

/// All pairs, in an order that the lots decide. A lot is made odd, so that a product of two loses
/// nothing of either.
fn pairs_by_lot(children: usize, lots: &[u64]) -> Vec<IndexPair> {
    let lot = |child: usize| lots.get(child).map_or(1, |lot| lot << 1 | 1);
    let mut pairs = Vec::new();
    for a in 0..children {
        pairs.extend((a + 1..children).map(|b| (a, b)));
    }
    pairs.sort_by_key(|&(a, b)| lot(a).wrapping_mul(lot(b)));
    pairs
}

/// Deals the pairs into sets in which no child is twice, and gives the set that `hidden` falls in.
///
/// The sets do not depend on the rules. So the solver is asked the same whichever pair of a set is
/// the one kept apart, and not even a reader who runs this program can tell which it is.
fn set_holding(pairs: &[IndexPair], hidden: IndexPair) -> Vec<IndexPair> {
    let mut unfilled: Vec<Vec<IndexPair>> = Vec::new();
    for &pair in pairs {
        let Some(index) = unfilled.iter().position(|set| is_disjoint(set, pair)) else {
            unfilled.push(vec![pair]);
            continue;
        };
        unfilled[index].push(pair);
        if unfilled[index].len() > COVER_PAIRS {
            let set = unfilled.remove(index);
            if set.contains(&hidden) {
                return set;
            }
        }
    }
    unfilled.into_iter().find(|set| set.contains(&hidden)).unwrap_or_default()
}

/// Up to `most` pairs that share no child, each as early as can be.
fn first_disjoint(pairs: &[IndexPair], most: usize) -> Vec<IndexPair> {
    let mut chosen = Vec::new();
    for &pair in pairs {
        if chosen.len() < most && is_disjoint(&chosen, pair) {
            chosen.push(pair);
        }
    }
    chosen
}

fn is_disjoint(pairs: &[IndexPair], (a, b): IndexPair) -> bool {
    pairs.iter().all(|&(c, d)| a != c && a != d && b != c && b != d)
}

/// Whether the rules can still hold, and all others can still meet who could `without` cover.
fn leaves_the_rest_possible(covered: &Problem, without: &RoundsBound) -> bool {
    covered.rounds_bound().is_ok_and(|bound| bound.cannot_meet == without.cannot_meet)
        && !(covered.firm_limit && covered.limit_is_impossible())
}
