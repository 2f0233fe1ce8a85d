//! The search for a class without rules or history.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{Control, Length, Problem, Round};

/// The best plan found for the problem's shape, length and limit, with its rounds in any order.
pub(crate) fn best(problem: &Problem, control: &Control) -> Vec<Round> {
    let children = problem.shape.children();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(problem.seed.into());
    let mut times = vec![vec![0_usize; children]; children];
    let mut rounds = Vec::new();
    loop {
        let unmet = (0..children).find_map(|a| (0..a).find(|&b| times[a][b] == 0).map(|b| [a, b]));
        if problem.length == Length::Exactly(rounds.len())
            || problem.length == Length::Fewest && unmet.is_none()
        {
            control.report(1.0);
            return rounds;
        }
        let mut group = unmet.map_or(Vec::new(), Vec::from);
        let mut free: Vec<usize> = (0..children).filter(|child| !group.contains(child)).collect();
        free.shuffle(&mut random);
        let mut round = Round::new();
        for size in problem.shape.sizes() {
            while group.len() < size {
                let cost =
                    |&at: &usize| group.iter().map(|&other| times[free[at]][other]).sum::<usize>();
                let at = (0..free.len()).min_by_key(cost).expect("the sizes add up to the class");
                group.push(free.swap_remove(at));
            }
            group.iter().for_each(|&a| group.iter().for_each(|&b| times[a][b] += 1));
            round.push(std::mem::take(&mut group));
        }
        rounds.push(round);
    }
}
