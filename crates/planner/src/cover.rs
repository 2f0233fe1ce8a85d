//! Leaves further pairs unmet, so that a pair kept apart cannot be singled out.
//!
//! The solver keeps these pairs apart like any other. They are not stored: a search chooses them
//! anew, and takes first those that the plan already leaves unmet.

use legegrupper_solver::{Problem, RoundsBound};

use crate::numbering::Numbering;

/// The further pairs, where the class has room for them.
pub(crate) const COVER_PAIRS: usize = 3;
/// The choices of one size that are tried against the rules.
const MOST_TRIES: usize = 8;

type IndexPair = (usize, usize);

/// The problem with cover, if the class asks for that and has a pair to hide.
pub(crate) fn with_cover(numbering: &Numbering<'_>, problem: Problem) -> Problem {
    if !numbering.class.plan.settings.cover || problem.rules.apart.is_empty() {
        return problem;
    }
    let candidates = cover_candidates(numbering, &problem);
    let Ok(bound) = problem.rounds_bound() else { return problem };
    for size in (1..=COVER_PAIRS).rev() {
        for skipped in 0..MOST_TRIES.min(candidates.len()) {
            let cover = first_disjoint(&candidates[skipped..], size);
            if cover.len() < size {
                continue;
            }
            let covered = keeping_apart(&problem, &cover);
            if leaves_the_rest_possible(&covered, &bound) {
                return covered;
            }
        }
    }
    problem
}

/// The pairs that can be cover, the best first. There are none if all who are kept apart have
/// met already, or need not.
fn cover_candidates(numbering: &Numbering<'_>, problem: &Problem) -> Vec<IndexPair> {
    let so_far = problem.assess(&problem.locked);
    let school_class = |child: usize| problem.mixed_classes.get(child).copied().flatten();
    let shows =
        |&(a, b): &IndexPair| school_class(a).is_none() || school_class(a) != school_class(b);
    let apart = so_far.left_out.iter().filter(|pair| !pair.together && pair.times == 0);
    let Some(hidden) = apart.map(|pair| pair.pair).find(shows) else { return Vec::new() };

    // Keeping a child from another also binds those whom the rules tie to it.
    let mut is_bound = vec![false; numbering.ids.len()];
    for (a, b) in so_far.left_out.iter().map(|left_out| left_out.pair) {
        is_bound[a] = true;
        is_bound[b] = true;
    }
    for &(child, _) in &problem.with_one_of {
        is_bound[child] = true;
    }
    let mut candidates = shuffled_pairs(numbering);
    let set = set_holding(&candidates, hidden);
    let planned = numbering.meetings(&numbering.class.plan.rounds);
    candidates.retain(|pair @ &(a, b)| {
        !is_bound[a]
            && !is_bound[b]
            && so_far.unmet.binary_search(pair).is_ok()
            && !so_far.cannot_meet.contains(pair)
    });
    // Whoever has two plans with different cover sees that only one pair is unmet in both. So
    // the plan's own unmet pairs come first, but not those that a late arrival explains.
    let came_late =
        |&id| numbering.class.plan.rounds.iter().any(|round| round.group_of(id).is_none());
    let came_late: Vec<bool> = numbering.ids.iter().map(came_late).collect();
    candidates.sort_by_cached_key(|pair @ &(a, b)| {
        (planned.between(a, b) > 0, came_late[a] || came_late[b], !set.contains(pair))
    });
    candidates
}

/// All pairs, in an order that the names decide.
fn shuffled_pairs(numbering: &Numbering<'_>) -> Vec<IndexPair> {
    let names: Vec<u64> = numbering.class.present().map(|child| hash(&child.name)).collect();
    let mut pairs = Vec::new();
    for a in 0..names.len() {
        pairs.extend((a + 1..names.len()).map(|b| (a, b)));
    }
    pairs.sort_by_key(|&(a, b)| names[a].wrapping_mul(names[b]));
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

/// The problem with these pairs kept apart too, and nothing to tell them from the others.
pub(crate) fn keeping_apart(problem: &Problem, cover: &[IndexPair]) -> Problem {
    let mut problem = problem.clone();
    let apart = &mut problem.rules.apart;
    apart.extend(cover);
    for pair in apart.iter_mut() {
        *pair = (pair.0.min(pair.1), pair.0.max(pair.1));
    }
    apart.sort_unstable();
    problem
}

/// Whether the rules can still hold, and all others can still meet who could `without` cover.
fn leaves_the_rest_possible(covered: &Problem, without: &RoundsBound) -> bool {
    covered.rounds_bound().is_ok_and(|bound| bound.cannot_meet == without.cannot_meet)
        && !(covered.firm_limit && covered.limit_is_impossible())
}

/// FNV-1a, which unlike the standard library's hash is the same everywhere. It is made odd, so that
/// a product of two loses nothing of either.
fn hash(name: &str) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for byte in name.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    hash << 1 | 1
}
