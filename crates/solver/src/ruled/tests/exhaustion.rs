//! Tiny classes, against every round and every plan that there is.

use rand::{RngExt, SeedableRng};

use super::{Random, check, exceptions, random_problem, random_round, score};
use crate::exhaustive::for_each_round;
use crate::{
    Clash, Control, Length, Meetings, Problem, Round, Shape, SolveError, penalty_bound,
    rounds_bound, solve,
};

/// Each round of `children` in `groups` groups that keeps the rules, with its exceptions.
fn allowed_rounds(problem: &Problem, children: &[usize], groups: usize) -> Vec<(usize, Round)> {
    let mut allowed = Vec::new();
    for_each_round(Shape::from_groups(children.len(), groups).unwrap(), |round| {
        let named =
            round.iter().map(|group| group.iter().map(|&at| children[at]).collect()).collect();
        allowed.extend(exceptions(&problem.rules, &named).map(|count| (count, named)));
    });
    allowed
}

fn open_rounds(problem: &Problem) -> Vec<(usize, Round)> {
    let everyone: Vec<usize> = (0..problem.shape.children()).collect();
    allowed_rounds(problem, &everyone, problem.shape.groups())
}

#[test]
fn impossible_means_that_no_round_keeps_the_rules_or_holds_the_pair() {
    let (mut impossible, mut pairs_out_of_reach) = (0, 0);
    for seed in 0..600 {
        let problem = random_problem(4..=10, &mut Random::seed_from_u64(seed));
        let allowed = open_rounds(&problem);
        let one_round = Problem { length: Length::Exactly(1), ..problem.clone() };
        let solved = solve(&one_round, &Control::default());
        let Some(fewest) = allowed.iter().map(|&(exceptions, _)| exceptions).min() else {
            assert!(matches!(solved, Err(SolveError::Impossible(_))), "{problem:?}");
            assert_eq!(rounds_bound(&problem).err(), solved.err());
            impossible += 1;
            continue;
        };
        let rounds = solved.unwrap().rounds;
        check(&one_round, &rounds);
        assert_eq!(exceptions(&problem.rules, &rounds[0]), Some(fewest), "{problem:?}");

        // Exceptions are made only where the rules cannot hold.
        let usable = allowed.into_iter().filter(|&(exceptions, _)| fewest > 0 || exceptions == 0);
        let all: Vec<Round> =
            usable.map(|(_, round)| round).chain(problem.history.clone()).collect();
        let meetings = Meetings::count(problem.shape.children(), &problem.rules, &all);
        let cannot_meet = rounds_bound(&problem).unwrap().cannot_meet;
        assert_eq!(cannot_meet.len(), meetings.score().unmet, "{problem:?}");
        assert!(cannot_meet.iter().all(|&(a, b)| meetings.between(a, b) == 0));
        pairs_out_of_reach += cannot_meet.len();
    }
    assert!((100..500).contains(&impossible) && pairs_out_of_reach > 100);
}

/// Visits each way to fill `plan` up to `length` from `rounds`, whose order does not matter.
fn for_each_plan(
    plan: &mut Vec<Round>,
    rounds: &[Round],
    length: usize,
    visit: &mut impl FnMut(&[Round]),
) {
    if plan.len() == length {
        return visit(plan);
    }
    for at in 0..rounds.len() {
        plan.push(rounds[at].clone());
        for_each_plan(plan, &rounds[at..], length, visit);
        plan.pop();
    }
}

#[test]
fn no_plan_beats_the_bounds_and_the_search_finds_the_shortest() {
    let mut compared = 0;
    for seed in 0..400 {
        let random = &mut Random::seed_from_u64(seed);
        let mut problem = random_problem(4..=6, random);
        problem.rules.allow_exceptions = false;
        let open: Vec<Round> = open_rounds(&problem).into_iter().map(|(_, round)| round).collect();
        let mut firsts = open.clone();
        if random.random_ratio(1, 3) {
            let mut round = random_round(problem.shape, random);
            let locked = round.remove(0);
            let rest = allowed_rounds(&problem, &round.concat(), round.len());
            firsts =
                rest.into_iter().map(|(_, rest)| [vec![locked.clone()], rest].concat()).collect();
            problem.locked = vec![vec![locked]];
        }
        let bound = match rounds_bound(&problem) {
            Err(SolveError::Impossible(Clash::Locks { round: 0 })) => {
                assert_eq!(firsts, Vec::<Round>::new());
                continue;
            }
            Ok(bound) if bound.any > 0 => bound,
            _ => continue,
        };
        let mut shortest = None;
        for length in 1..=5 {
            let least = [false, true].map(|all_meet| penalty_bound(&problem, length, all_meet));
            let mut visit = |plan: &[Round]| {
                let (score, all) = (score(&problem, plan), [&problem.history[..], plan].concat());
                let meetings = Meetings::count(problem.shape.children(), &problem.rules, &all);
                let waived =
                    bound.cannot_meet.iter().filter(|&&(a, b)| meetings.between(a, b) == 0);
                let all_meet = score.unmet == waived.count();
                assert!(least[usize::from(all_meet)] <= score.penalty, "{problem:?} {plan:?}");
                if all_meet {
                    assert!(bound.any <= length, "{problem:?} {plan:?}");
                    shortest.get_or_insert(length);
                    if problem.max_meetings.is_some_and(|limit| score.most_meetings <= limit) {
                        assert!(
                            bound.within_limit.is_some_and(|least| least <= length),
                            "{problem:?}"
                        );
                    }
                }
            };
            if problem.locked.is_empty() {
                for_each_plan(&mut Vec::new(), &open, length, &mut visit);
            } else {
                for first in &firsts {
                    for_each_plan(&mut vec![first.clone()], &open, length, &mut visit);
                }
            }
        }
        problem.max_meetings = None;
        (problem.rules.never_host, problem.rules.cannot_host) = (Vec::new(), Vec::new());
        let rounds = solve(&problem, &Control::default()).unwrap().rounds;
        check(&problem, &rounds);
        assert_eq!(shortest, Some(rounds.len()).filter(|&length| length <= 5), "{problem:?}");
        compared += 1;
    }
    assert!(compared > 100, "only {compared} classes were compared");
}
