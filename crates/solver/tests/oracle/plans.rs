//! Every plan that a tiny class has, up to a length.

use std::collections::BTreeMap;

use legegrupper_solver::{Problem, Split};

use crate::recount::{Pair, allowed, locked, pairs, times};

/// The meetings of each pair in the free groups of some plans, and their fewest exceptions.
type Outcomes = BTreeMap<Vec<u8>, usize>;

/// What a plan does, as the claims about it need it.
#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) length: usize,
    pub(crate) exceptions: usize,
    /// By pair: its meetings in all, and in the free groups.
    pub(crate) meetings: Vec<(Pair, usize, usize)>,
}

/// The outcomes of all plans that reach past the locks, by rising length, until they are too many.
pub(crate) fn outcomes(problem: &Problem, longest: usize) -> Vec<Outcome> {
    const MOST_PLANS: usize = 40_000;
    let pairs = pairs(problem.shape.children());
    let given = [&problem.history[..], &problem.locked].concat();
    let before: Vec<usize> = pairs.clone().map(|pair| times(&given, pair)).collect();
    let (mut found, mut all) = (Outcomes::from([(vec![0; before.len()], 0)]), Vec::new());
    for length in 0..=longest {
        for (free, &exceptions) in found.iter().filter(|_| length >= problem.locked.len()) {
            let each = pairs.clone().zip(&before).zip(free);
            let meetings =
                each.map(|((pair, had), &new)| (pair, had + usize::from(new), new.into()));
            all.push(Outcome { length, exceptions, meetings: meetings.collect() });
        }
        let rounds = allowed(problem, length);
        if found.len() * rounds.len() > MOST_PLANS {
            break;
        }
        let mut longer = Outcomes::new();
        for (round, more) in rounds {
            let meets: Vec<u8> =
                pairs.clone().map(|p| times(std::slice::from_ref(&round), p) as u8).collect();
            for (free, exceptions) in &found {
                let sum = free.iter().zip(&meets).map(|(had, new)| had + new).collect();
                let fewest = longer.entry(sum).or_insert(usize::MAX);
                *fewest = (exceptions + more).min(*fewest);
            }
        }
        found = longer;
    }
    all
}

/// The rounds without their locked groups, which must be there.
pub(crate) fn free_parts(problem: &Problem, rounds: &[Split]) -> Vec<Split> {
    let free = |(at, round): (usize, &Split)| {
        round.strip_prefix(locked(problem, at)).expect("locks come first").to_vec()
    };
    rounds.iter().enumerate().map(free).collect()
}
