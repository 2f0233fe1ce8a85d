//! Plain annealing for a class without rules, as a yardstick. It shares no code with the solver.

use legegrupper_solver::{Shape, Split};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const SWAPS: u32 = 500_000;
const FIRST_TEMPERATURE: f64 = 5.0;

/// The penalty of a pair that meets so many times.
fn penalty(times: i64) -> i64 {
    if times == 0 { 10 } else { (times - 1).pow(3) }
}

/// How often each pair meets.
struct Times(Vec<Vec<i64>>);

impl Times {
    /// Adds `more` to the meetings of `child` with the rest of `group`, and returns the cost.
    fn add(&mut self, child: usize, group: &[usize], more: i64) -> i64 {
        let mut cost = 0;
        for &mate in group.iter().filter(|&&mate| mate != child) {
            let times = &mut self.0[child.max(mate)][child.min(mate)];
            cost += penalty(*times + more) - penalty(*times);
            *times += more;
        }
        cost
    }

    /// Exchanges the children in two seats of different groups, and returns the cost.
    fn swap(&mut self, round: &mut Split, seats: [(usize, usize); 2]) -> i64 {
        let [a, b] = seats.map(|(group, seat)| round[group][seat]);
        let mut cost = 0;
        for ((group, seat), (leaves, joins)) in seats.into_iter().zip([(a, b), (b, a)]) {
            cost += self.add(leaves, &round[group], -1);
            round[group][seat] = joins;
            cost += self.add(joins, &round[group], 1);
        }
        cost
    }
}

/// Random rounds, whose penalty is then lowered by swaps.
pub(crate) fn anneal(shape: Shape, length: usize, seed: u32) -> Vec<Split> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let mut times = Times(vec![vec![0; shape.children()]; shape.children()]);
    let mut rounds = Vec::new();
    for _ in 0..length {
        let mut children = Vec::from_iter(0..shape.children());
        children.shuffle(&mut random);
        let round: Split = shape.sizes().map(|size| children.drain(..size).collect()).collect();
        for group in &round {
            for (at, &child) in group.iter().enumerate() {
                times.add(child, &group[..at], 1);
            }
        }
        rounds.push(round);
    }
    for left in (0..SWAPS).rev() {
        let temperature = FIRST_TEMPERATURE * f64::from(left) / f64::from(SWAPS);
        let round = &mut rounds[random.random_range(0..length)];
        let groups = [(); 2].map(|()| random.random_range(0..round.len()));
        let seats = groups.map(|group| (group, random.random_range(0..round[group].len())));
        if groups[0] != groups[1] {
            let cost = times.swap(round, seats) as f64;
            if cost > -temperature * random.random::<f64>().ln() {
                times.swap(round, seats);
            }
        }
    }
    rounds
}
