//! Checks every claim about seeded classes against a recount and, for tiny ones, against every
//! plan that there is. `LEGEGRUPPER_THOROUGH=1` tries the full range of classes, and
//! `ORACLE_CLASSES=5000` any number of them.

mod classes;
mod plans;
mod quality;
mod recount;

use std::collections::BTreeSet;

use legegrupper_solver::{Clash, Control, Effort, Length, Problem, Recount, Refusal, Split};
use rayon::prelude::*;

use crate::classes::Dice;
use crate::plans::{Outcome, free_parts, outcomes};
use crate::quality::{check_cover, check_is_best};
use crate::recount::{
    Pair, allowed, are_classmates, exceptions, fillings, locked, pairs, points, times,
};

/// New rounds past this have neither locks nor rules of their own.
const OPEN: usize = 2;

fn counts(recount: &Recount, pair: Pair) -> bool {
    recount.left_out.iter().all(|left_out| left_out.pair != pair)
}

/// Recounts the figures. Returns the plan's exceptions if it keeps the rules.
fn check_figures(problem: &Problem, rounds: &[Split], recount: &Recount) -> Option<usize> {
    let free = free_parts(problem, rounds);
    let all = [&problem.history[..], rounds].concat();
    let counted = pairs(problem.shape.children()).filter(|&pair| counts(recount, pair));
    let is_unmet = |&pair: &Pair| times(&all, pair) == 0 && !are_classmates(problem, pair);
    let cost = |pair| points(times(&all, pair).max(are_classmates(problem, pair).into()));
    let is_above = |pair| {
        times(&free, pair) > 0 && problem.max_meetings.is_some_and(|l| times(&all, pair) > l)
    };
    assert_eq!(recount.unmet, Vec::from_iter(counted.clone().filter(is_unmet)));
    assert_eq!(recount.score.unmet, recount.unmet.len());
    assert_eq!(recount.score.penalty, counted.clone().map(cost).sum::<u64>());
    assert_eq!(
        recount.score.most_meetings,
        counted.clone().map(|p| times(&all, p)).max().unwrap_or(0)
    );
    assert_eq!(recount.exceeds_limit, counted.clone().any(is_above));
    assert!(recount.left_out.iter().all(|left_out| left_out.times == times(&all, left_out.pair)));
    let by_round: Vec<_> =
        free.iter().enumerate().map(|(at, round)| exceptions(problem, at, round)).collect();
    for (at, round) in rounds.iter().enumerate().filter(|&(at, _)| locked(problem, at).is_empty()) {
        let found = problem.breaches(at, round);
        let is_kept = found.iter().all(|b| b.is_exception() && problem.rules.allow_exceptions);
        assert_eq!(is_kept.then_some(found.len()), by_round[at]);
    }
    let exceptions: Option<usize> = by_round.into_iter().sum();
    assert_eq!(recount.bounds.map(|_| recount.exceptions), exceptions);
    exceptions
}

/// What a plan comes to, over the pairs that the solver counts.
struct Figures {
    all_meet: bool,
    keeps_limit: bool,
    penalty: u64,
}

fn figures(problem: &Problem, recount: &Recount, out_of_reach: &[Pair], plan: &Outcome) -> Figures {
    let mut counted = plan.meetings.iter().filter(|(pair, ..)| counts(recount, *pair));
    let known =
        |&(pair, all, _): &(Pair, usize, usize)| all.max(are_classmates(problem, pair).into());
    let is_waiting = |meetings: &(Pair, usize, usize)| {
        let mut together = recount.left_out.iter().filter(|left_out| left_out.together);
        known(meetings) == 0 && together.any(|left_out| left_out.pair == meetings.0)
    };
    let leaves_companions = plan.length == 0 && plan.meetings.iter().any(is_waiting);
    let has_met =
        |meetings: &(Pair, usize, usize)| known(meetings) > 0 || out_of_reach.contains(&meetings.0);
    Figures {
        all_meet: !leaves_companions && counted.clone().all(has_met),
        penalty: counted.clone().map(|meetings| points(known(meetings))).sum(),
        keeps_limit: counted
            .all(|&(_, all, free)| free == 0 || problem.max_meetings.is_none_or(|l| all <= l)),
    }
}

/// No plan may beat the bounds that stand beside `rounds`. Returns how many were compared.
fn check_bounds(problem: &Problem, rounds: &[Split], plans: &[Outcome]) -> usize {
    let recount = problem.assess(rounds);
    let (Some(exceptions), Some(bounds)) =
        (check_figures(problem, rounds, &recount), recount.bounds)
    else {
        return 0;
    };
    let (seeks_fewest, out_of_reach) = (problem.length == Length::Fewest, &recount.cannot_meet);
    let own_all_meet = recount.unmet.len() == out_of_reach.len();
    assert!(bounds.penalty <= recount.score.penalty);
    assert!(!own_all_meet || bounds.rounds <= rounds.len());
    for plan in plans {
        let Figures { all_meet, keeps_limit, penalty } =
            figures(problem, &recount, out_of_reach, plan);
        assert!(!all_meet || bounds.rounds_with_any_exceptions <= plan.length, "{plan:?}");
        for (pair, ..) in plan.meetings.iter().filter(|(_, all, _)| *all > 0) {
            let is_excused = plan.exceptions > 0 && recount.need_exception.contains(pair);
            assert!(is_excused || !out_of_reach.contains(pair), "{plan:?}");
        }
        if plan.exceptions > exceptions {
            continue;
        }
        assert!(
            plan.meetings.iter().all(|(pair, all, _)| *all == 0 || !out_of_reach.contains(pair)),
            "{plan:?}"
        );
        assert!(!all_meet || bounds.rounds <= plan.length, "{plan:?}");
        let is_within = bounds.rounds_within_limit.is_some_and(|least| least <= plan.length);
        assert!(!all_meet || !keeps_limit || is_within, "{plan:?}");
        let is_meant = if seeks_fewest { all_meet } else { plan.length == rounds.len() };
        assert!(!(is_meant && keeps_limit && bounds.limit_is_impossible), "{plan:?}");
        if plan.length == rounds.len() && (all_meet || !seeks_fewest) {
            assert!(bounds.penalty <= penalty, "{plan:?}");
        }
    }
    plans.len()
}

fn check_refusal(problem: &Problem, refusal: &Refusal) {
    let Refusal::Clash(clash) = refusal else { panic!("{refusal}") };
    let round = match clash {
        Clash::InRound { round, .. } | Clash::Locks { round } => *round,
        Clash::CannotMeet { a, b } => {
            let rounds =
                allowed(problem, OPEN).into_iter().filter(|&(_, exceptions)| exceptions == 0);
            return assert_eq!(times(&Vec::from_iter(rounds.map(|(round, _)| round)), (*a, *b)), 0);
        }
        Clash::NoGroupSmallEnough { child, .. } => {
            let households = &problem.households;
            let homes = households.small_homes.iter().filter(|home| home.child == *child);
            let most_guests = homes.map(|home| home.most_guests).min().expect("it has a limit");
            let siblings = households.siblings.iter().find(|siblings| siblings.contains(child));
            let own = siblings.cloned().unwrap_or(vec![*child]);
            for group in allowed(problem, OPEN).into_iter().flat_map(|(round, _)| round) {
                let guests = group.iter().filter(|member| !own.contains(member)).count();
                assert!(guests == group.len() || guests > most_guests, "{group:?}");
            }
            return;
        }
        _ => OPEN,
    };
    assert_eq!(allowed(problem, round), [], "{refusal}");
}

/// The search's plan keeps the rules, and the bounds that were given beforehand.
fn check_solution(problem: &Problem, rounds: &[Split]) -> Recount {
    let (recount, bound) =
        (problem.assess(rounds), problem.rounds_bound().expect("there is a plan"));
    assert!(check_figures(problem, rounds, &recount).is_some());
    let seeks_fewest = problem.length == Length::Fewest;
    assert!(seeks_fewest || problem.length == Length::Exactly(rounds.len()));
    assert!(recount.exceeds_limit || !problem.limit_is_impossible() || recount.exceptions > 0);
    assert!(problem.penalty_bound(rounds.len(), seeks_fewest) <= recount.score.penalty);
    if seeks_fewest {
        assert!(bound.any <= rounds.len());
        assert!(
            recount.exceeds_limit || bound.within_limit.is_some_and(|least| least <= rounds.len())
        );
        let is_excused = |pair| bound.cannot_meet.contains(pair) || !problem.locked.is_empty();
        assert!(recount.unmet.iter().all(is_excused) || recount.exceptions > 0);
    }
    recount
}

fn groups(rounds: &[Split]) -> BTreeSet<BTreeSet<usize>> {
    rounds.iter().flatten().map(|group| group.iter().copied().collect()).collect()
}

/// Another suggestion has a new group if some round without an exception has one.
fn check_another(problem: &Problem, rounds: &[Split]) {
    let mut another = problem.clone();
    another.firm_limit = false;
    (another.differ_from, another.previous) = (rounds.to_vec(), rounds.to_vec());
    let other = another.solve(&Control::default()).expect("there is a plan").rounds;
    check_solution(&another, &other);
    let options =
        (0..rounds.len()).flat_map(|at| allowed(problem, at)).filter(|&(_, count)| count == 0);
    let exists =
        !groups(&Vec::from_iter(options.map(|(round, _)| round))).is_subset(&groups(rounds));
    assert!(!exists || !groups(&other).is_subset(&groups(rounds)), "{rounds:?} {other:?}");
}

/// If a plan with no more exceptions keeps a firm limit, a thorough search keeps it.
fn check_firm_limit(problem: &Problem, recount: &Recount, plans: &[Outcome]) {
    let keeps_it = |plan: &Outcome| {
        let Figures { all_meet, keeps_limit, .. } =
            figures(problem, recount, &recount.cannot_meet, plan);
        let fits = match problem.length {
            Length::Fewest => all_meet,
            Length::Exactly(length) => length == plan.length,
        };
        fits && keeps_limit && plan.exceptions <= recount.exceptions
    };
    if problem.firm_limit && recount.exceeds_limit && plans.iter().any(keeps_it) {
        let mut thorough = problem.clone();
        thorough.effort = Effort::Thorough;
        let rounds = thorough.solve(&Control::default()).expect("there is a plan").rounds;
        assert!(!check_solution(problem, &rounds).exceeds_limit);
    }
}

/// Checks a class for each seed. `check` says which of six things it came across, and the sums
/// are returned.
fn for_each_class(
    classes: u64,
    children: std::ops::RangeInclusive<usize>,
    check: fn(&Problem, &mut Dice) -> [usize; 6],
) -> [u64; 6] {
    let run = |seed| {
        let mut dice = Dice::new(seed);
        let problem = dice.class(children.clone());
        let seen = std::panic::catch_unwind(|| check(&problem, &mut { dice }));
        seen.map_err(|_| format!("seed {seed}: {problem:?}"))
    };
    let results: Vec<_> = (0..classes).into_par_iter().map(run).collect();
    assert_eq!(
        results.iter().filter_map(|result| result.clone().err()).collect::<Vec<_>>(),
        [""; 0]
    );
    std::array::from_fn(|at| results.iter().flatten().map(|seen| seen[at] as u64).sum())
}

fn is_thorough() -> bool {
    std::env::var_os("LEGEGRUPPER_THOROUGH").is_some()
}

fn classes() -> u64 {
    let usual = if is_thorough() { 250 } else { 120 };
    std::env::var("ORACLE_CLASSES").map_or(usual, |count| count.parse().expect("a number"))
}

#[test]
fn no_claim_about_a_tiny_class_is_false() {
    let [refused, with_exceptions, compared, by_hand, with_cover, best] =
        for_each_class(classes(), 4..=7, |asked, dice| {
            let mut rounds = match asked.solve(&Control::default()) {
                Ok(solution) => solution.rounds,
                Err(refusal) => {
                    check_refusal(asked, &refusal);
                    return [1, 0, 0, 0, 0, 0];
                }
            };
            let problem = &check_cover(asked, &rounds);
            let has_cover = problem.rules.apart.len() > asked.rules.apart.len();
            let (recount, plans) =
                (check_solution(problem, &rounds), outcomes(problem, rounds.len().min(6)));
            let (compared, mut by_hand) = (check_bounds(problem, &rounds, &plans), 0);
            check_firm_limit(problem, &recount, &plans);
            check_another(problem, &rounds);
            let is_best = check_is_best(problem, &rounds, &recount, &plans);
            // Regrouping by hand may break the rules, or add exceptions.
            for _ in 0..2.min(rounds.len()) {
                let at = dice.roll(0..=rounds.len() - 1);
                let mut options = fillings(problem, at);
                rounds[at] =
                    [locked(problem, at), &options.swap_remove(dice.roll(0..=options.len() - 1))]
                        .concat();
                by_hand += check_bounds(problem, &rounds, &plans);
            }
            [
                0,
                usize::from(recount.exceptions > 0),
                compared,
                by_hand,
                has_cover.into(),
                is_best.into(),
            ]
        });
    println!(
        "{refused} refused, {with_exceptions} with exceptions, {with_cover} with cover, {best} checked to be best; \
         {compared} and {by_hand} plans compared"
    );
    assert!((classes() / 10..classes() / 2).contains(&refused) && with_exceptions > classes() / 10);
    assert!(compared.min(by_hand) > 50 * classes());
    assert!(with_cover > classes() / 60 && best > classes() / 20);
}

#[test]
fn every_plan_for_a_larger_class_keeps_the_rules_and_its_bounds() {
    let [planned, ..] = for_each_class(classes() / 8, 8..=20, |problem, _| {
        let solved = problem.solve(&Control::default());
        match &solved {
            Ok(solution) => {
                let problem = &check_cover(problem, &solution.rounds);
                check_solution(problem, &solution.rounds);
                check_bounds(problem, &solution.rounds, &[]);
            }
            Err(refusal) if problem.shape.children() <= 10 => {
                check_refusal(problem, refusal);
            }
            Err(refusal) => assert!(refusal.is_clash(), "{refusal}"),
        }
        [solved.is_ok().into(), 0, 0, 0, 0, 0]
    });
    assert!(planned > classes() / 16, "only {planned} plans were checked");
}

#[test]
fn the_plan_is_the_same_on_any_number_of_threads() {
    let count = if is_thorough() { 4 } else { 2 };
    let problems = (0..).map(|seed| Dice::new(seed).class(14..=18));
    for problem in problems.filter(|problem| problem.rounds_bound().is_ok()).take(count) {
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| problem.solve(&Control::default()).unwrap())
        });
        assert_eq!(one, three);
    }
}
