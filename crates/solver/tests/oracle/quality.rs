//! Checks that a plan is good as well as true.

use std::collections::BTreeSet;

use legegrupper_solver::{COVER_PAIRS, Length, Problem, Recount, Split};

use crate::plans::{Outcome, free_parts};
use crate::recount::{are_classmates, times};
use crate::{counts, figures};

/// Cover is a few pairs that share no child and do not meet. Returns the problem with them among
/// the pairs kept apart, or without them where they gave way to a firm limit.
pub(crate) fn check_cover(asked: &Problem, rounds: &[Split]) -> Problem {
    let (bare, covered) = (asked.keeping_apart(&[]), asked.covered());
    let mut cover = covered.rules.apart.clone();
    cover.retain(|pair| !bare.rules.apart.contains(pair));
    let children: BTreeSet<_> = cover.iter().flat_map(|&(a, b)| [a, b]).collect();
    assert!(cover.len() <= COVER_PAIRS && children.len() == 2 * cover.len(), "{cover:?}");
    assert!(bare.rules.apart.iter().all(|(a, b)| !children.contains(a) && !children.contains(b)));
    let all = [&asked.history[..], rounds].concat();
    if cover.iter().all(|&pair| times(&all, pair) == 0) {
        return covered;
    }
    assert!(asked.firm_limit, "{cover:?} meet");
    bare
}

/// No plan without exceptions is shorter or, at a fixed length, lets more pairs meet, unless some
/// pair meets more often in it. Says whether that could be checked, since hosting comes first.
pub(crate) fn check_is_best(
    problem: &Problem,
    rounds: &[Split],
    recount: &Recount,
    plans: &[Outcome],
) -> bool {
    let rules = &problem.rules;
    if recount.exceptions > 0
        || problem.even_sizes
        || !problem.households.small_homes.is_empty()
        || !(rules.never_host.is_empty() && rules.cannot_host.is_empty())
    {
        return false;
    }
    let (free, all) = (free_parts(problem, rounds), [&problem.history[..], rounds].concat());
    for plan in plans.iter().filter(|plan| plan.exceptions == 0 && plan.length > 0) {
        let counted = plan.meetings.iter().filter(|(pair, ..)| counts(recount, *pair));
        let own = counted.clone().filter(|(pair, ..)| times(&free, *pair) > 0);
        let own_most = own.map(|(pair, ..)| times(&all, *pair)).max();
        if counted.clone().any(|&(_, all, new)| new > 0 && Some(all) > own_most) {
            continue;
        }
        if problem.length == Length::Fewest {
            let all_meet = figures(problem, recount, &recount.cannot_meet, plan).all_meet;
            assert!(!all_meet || plan.length >= rounds.len(), "{plan:?} beats {rounds:?}");
        } else if plan.length == rounds.len() {
            let unmet =
                counted.filter(|&&(pair, all, _)| all == 0 && !are_classmates(problem, pair));
            assert!(unmet.count() >= recount.unmet.len(), "{plan:?} beats {rounds:?}");
        }
    }
    true
}
