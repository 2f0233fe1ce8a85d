//! Spreads each household's turns in time and over its guests, by chains of hand-overs that keep
//! them as even.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::rota::Rota;

const TRIES_PER_VISIT: usize = 400;
const MOST_TRIES: usize = 100_000;
/// A plan with more visits than this gets fewer tries. They would barely touch it, and they run
/// after Stop too.
const MANY_VISITS: usize = 1000;
const LONGEST_CHAIN: usize = 6;
/// The cost of turns in two rounds in a row. It falls with the square of their distance.
const BACK_TO_BACK: i64 = 3600;
/// The cost of a household's turn that goes to the same sibling as the one before.
const SAME_SIBLING: i64 = BACK_TO_BACK / 4;
/// The cost of a guest's second visit to one home. It grows with the cube of its other visits, of
/// which only so many count, since in a very long plan all homes are seen often.
const SAME_HOME: i64 = BACK_TO_BACK / 120;
const MOST_VISITS_COUNTED: usize = 4;

/// Threshold accepting: early on, a chain may crowd the turns a little.
pub(super) fn spread(rota: &mut Rota) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let visits = rota.visits.len();
    let most_tries = MOST_TRIES * MANY_VISITS / visits.max(MANY_VISITS);
    let tries = (visits * TRIES_PER_VISIT).min(most_tries);
    // A plan too long to be searched through is only ever improved.
    let first_threshold = if tries < most_tries { BACK_TO_BACK / 8 } else { 0 };
    let mut chain = Vec::new();
    for left in (0..tries).rev() {
        let threshold = first_threshold * left as i64 / tries as i64;
        chain.clear();
        if try_chain(rota, &mut random, &mut chain).is_none_or(|change| change > threshold) {
            chain.iter().rev().for_each(|&(visit, home)| rota.hand_over(visit, home));
        }
    }
}

/// Hands a visit on, then one of the taker's, and so on until the turns are as even as before.
/// Returns the change in crowding if that came about. `chain` gets each visit and its former host.
fn try_chain(
    rota: &mut Rota,
    random: &mut Xoshiro256PlusPlus,
    chain: &mut Vec<(usize, usize)>,
) -> Option<i64> {
    let mut visit = random.random_range(0..rota.visits.len());
    let first = rota.visits[visit].home?;
    let mut change = 0;
    while chain.len() < LONGEST_CHAIN {
        let options = &rota.visits[visit].options;
        let closes = !chain.is_empty() && options.contains(&first);
        let taker = if closes { first } else { *options.choose(random)? };
        if rota.visit_in(taker, rota.visits[visit].round).is_some() {
            return None;
        }
        let giver = rota.visits[visit].home?;
        change += crowding(rota, taker, visit) - crowding(rota, giver, visit);
        rota.hand_over(visit, taker);
        chain.push((visit, giver));
        if taker == first || rota.turns(taker) == rota.turns(first) + 1 {
            return Some(change);
        }
        let others = &rota.hosted[taker];
        let next = random.random_range(0..others.len());
        visit = others[if others[next] == visit { (next + 1) % others.len() } else { next }];
    }
    None
}

/// What `visit` adds to the cost of the household's other turns. In time, only its two neighbours
/// matter.
fn crowding(rota: &Rota, home: usize, visit: usize) -> i64 {
    let hosted = &rota.hosted[home];
    let (earlier, later) = hosted.split_at(hosted.partition_point(|&other| other < visit));
    let turn = |visit: usize| (rota.visits[visit].round as isize, rota.sibling(visit, home));
    let held = rota.last_held_turn[home].map(|round| (round, None));
    let before = earlier.last().copied().map(turn).or(held);
    let after = later.iter().copied().find(|&other| other != visit).map(turn);
    let this = Some(turn(visit));
    let again = rota.times_there(visit, home).map(|times| times.min(MOST_VISITS_COUNTED).pow(3));
    cost(before, this) + cost(this, after) - cost(before, after)
        + SAME_HOME * again.sum::<usize>() as i64
}

/// A round, and which sibling hosts in it.
type RotaTurn = (isize, Option<usize>);

fn cost(first: Option<RotaTurn>, second: Option<RotaTurn>) -> i64 {
    first.zip(second).map_or(0, |((from, sibling), (to, next))| {
        let again = sibling.is_some() && sibling == next;
        BACK_TO_BACK / ((to - from) as i64).max(1).pow(2) + SAME_SIBLING * i64::from(again)
    })
}
