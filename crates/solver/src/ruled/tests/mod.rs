//! Seeded random classes, and what must hold of every plan.

mod exhaustion;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::Random;
use crate::{
    Breach, Control, Effort, Length, Meetings, Problem, Round, Rules, Score, Shape, SolveError,
    breaches, penalty_bound, rounds_bound, solve,
};

fn random_round(shape: Shape, random: &mut Random) -> Round {
    let mut children: Vec<usize> = (0..shape.children()).collect();
    children.shuffle(random);
    shape.sizes().map(|size| children.drain(..size).collect()).collect()
}

/// A class with rules of every kind, and perhaps a history in which some children were absent.
fn random_problem(children: std::ops::RangeInclusive<usize>, random: &mut Random) -> Problem {
    let children = random.random_range(children);
    let shape =
        Shape::from_groups(children, (children / random.random_range(2..=5)).max(2)).unwrap();
    let mut pairs = |most: usize| -> Vec<(usize, usize)> {
        let count = random.random_range(0..=2 * most);
        let mut pair = || (random.random_range(0..children), random.random_range(0..children));
        (0..count.saturating_sub(most)).map(|_| pair()).filter(|(a, b)| a != b).collect()
    };
    let (apart, together) = (pairs(4), pairs(2));
    let (kinds, gaps) = (random.random_range(2..=3), random.random_ratio(1, 4));
    let mut category =
        || Some(random.random_range(0..kinds)).filter(|_| !gaps || random.random_ratio(4, 5));
    let categories = (0..children).map(|_| category()).collect();
    let mut some =
        |share| (0..children).filter(|_| random.random_ratio(share, 8)).collect::<Vec<_>>();
    let (never_host, cannot_host) = (some(1), vec![Vec::new(), some(2)]);
    let rules = Rules {
        categories,
        not_alone: random.random(),
        mixed: random.random_ratio(1, 4),
        allow_exceptions: random.random_ratio(1, 3),
        apart,
        together,
        cannot_host: if random.random_ratio(1, 4) { cannot_host } else { Vec::new() },
        never_host: if random.random_ratio(1, 3) { never_host } else { Vec::new() },
    };
    let mut history: Vec<Round> = Vec::new();
    for _ in 0..random.random_range(0..6_usize).saturating_sub(2) {
        let (mut round, absent) =
            (random_round(shape, random), random.random_range(0..2 * children));
        round.iter_mut().for_each(|group| group.retain(|&child| child != absent));
        history.push(round);
    }
    let max_meetings = [None, Some(2), Some(3), Some(3)][random.random_range(0..4)];
    Problem {
        rules,
        history,
        max_meetings,
        seed: random.random(),
        effort: Effort::Quick,
        ..Problem::new(shape)
    }
}

fn score(problem: &Problem, rounds: &[Round]) -> Score {
    let all = [&problem.history[..], rounds].concat();
    Meetings::count(problem.shape.children(), &problem.rules, &all).score()
}

/// The exceptions to the category rules, or None if a round breaks another rule.
fn exceptions(rules: &Rules, round: &Round) -> Option<usize> {
    let found = breaches(rules, round);
    let is_exception =
        |breach: &Breach| matches!(breach, Breach::Alone { .. } | Breach::NotMixed { .. });
    found.iter().all(|breach| rules.allow_exceptions && is_exception(breach)).then_some(found.len())
}

/// Checks the rules, the locks, the shape, the length and the bounds.
fn check(problem: &Problem, rounds: &[Round]) {
    let everyone: Vec<usize> = (0..problem.shape.children()).collect();
    for (at, round) in rounds.iter().enumerate() {
        let mut children = round.concat();
        children.sort_unstable();
        assert_eq!(children, everyone, "{problem:?}");
        let locked = problem.locked.get(at).map_or(&[][..], Vec::as_slice);
        let free = round.strip_prefix(locked).expect("the locked groups come first").to_vec();
        assert!(exceptions(&problem.rules, &free).is_some(), "{problem:?} {round:?}");
        let mut sizes: Vec<usize> = free.iter().map(Vec::len).collect();
        sizes.sort_unstable();
        if locked.is_empty() {
            assert!(sizes.iter().rev().copied().eq(problem.shape.sizes()), "{problem:?}");
        }
        assert!(sizes.iter().all(|&size| size >= 2 && size <= sizes[0] + 1), "{problem:?}");
    }
    let score = score(problem, rounds);
    let all_meet = problem.length == Length::Fewest;
    assert!(penalty_bound(problem, rounds.len(), all_meet) <= score.penalty, "{problem:?}");
    if all_meet {
        let bound = rounds_bound(problem).unwrap();
        assert!(score.unmet <= bound.cannot_meet.len(), "{problem:?}");
        assert!(bound.any <= rounds.len(), "{problem:?}");
        if problem.max_meetings.is_some_and(|limit| score.most_meetings <= limit) {
            assert!(bound.within_limit.is_some_and(|least| least <= rounds.len()), "{problem:?}");
        }
    } else {
        assert_eq!(problem.length, Length::Exactly(rounds.len()));
    }
}

#[test]
fn every_plan_keeps_the_rules_through_changes_and_locks() {
    let mut planned = 0;
    for seed in 0..60 {
        let random = &mut Random::seed_from_u64(seed);
        let mut problem = random_problem(8..=22, random);
        if random.random_ratio(1, 3) {
            problem.length = Length::Exactly(random.random_range(1..10));
        }
        // Plan, hold the first round, lock groups of any size, change a rule, and plan again.
        for _ in 0..2 {
            let mut rounds = match solve(&problem, &Control::default()) {
                Ok(solution) => solution.rounds,
                Err(SolveError::Impossible(_)) => break,
                Err(error) => panic!("{error:?} for {problem:?}"),
            };
            check(&problem, &rounds);
            planned += 1;
            problem.history.extend(rounds.drain(..rounds.len().min(1)));
            problem.locked = rounds.iter().take(3).cloned().collect();
            for groups in &mut problem.locked {
                groups.truncate(random.random_range(0..=groups.len()));
                if groups.len() == 1 && groups[0].len() > 2 && random.random() {
                    groups[0].pop();
                }
            }
            problem.rules.apart.push((0, random.random_range(1..problem.shape.children())));
            problem.previous = rounds;
        }
    }
    assert!(planned > 50, "only {planned} plans were checked");
}

#[test]
fn the_plan_is_the_same_on_any_number_of_threads() {
    for seed in 0..6 {
        let mut problem = random_problem(14..=18, &mut Random::seed_from_u64(seed));
        problem.rules.allow_exceptions = true;
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| solve(&problem, &Control::default()))
        });
        assert_eq!(one, three);
    }
}
