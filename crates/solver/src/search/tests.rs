use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::board::Board;
use super::goal::Goal;
use super::jobs::SearchJob;
use super::local::{Annealing, anneal, repair};
use super::plain::Plain;
use super::reshape::to_length;
use super::symmetry::Outline;
use super::*;
use crate::bounds::counting::{self, Demand};
use crate::random::SeededRandom;
use crate::{Effort, Length, Meetings, Rules, Score, Shape};

fn best(problem: &Problem, control: &Control) -> Vec<Split> {
    problem.solve(control).expect("there are no rules").rounds
}

fn shape(children: usize, groups: usize) -> Shape {
    Shape::from_groups(children, groups).expect("the shape is valid")
}

/// Checks that every round holds every child once, in groups of the right sizes.
fn recount(shape: Shape, rounds: &[Split]) -> Score {
    for round in rounds {
        let (mut children, mut sizes) =
            (round.concat(), Vec::from_iter(round.iter().map(Vec::len)));
        children.sort_unstable();
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        assert_eq!(children, Vec::from_iter(0..shape.children()));
        assert_eq!(sizes, Vec::from_iter(shape.sizes()));
    }
    Meetings::count(shape.children(), &Rules::default(), rounds).score()
}

fn solved(problem: &Problem) -> (usize, Score) {
    let rounds = best(problem, &Control::default());
    (rounds.len(), recount(problem.shape, &rounds))
}

fn afresh(children: usize, groups: usize) -> Problem {
    Problem { use_catalogue: false, ..Problem::new(shape(children, groups)) }
}

#[test]
fn symmetry_finds_designs_that_annealing_misses() {
    for (children, groups, rounds) in [(15, 5, 7), (21, 7, 10), (28, 7, 9)] {
        let (length, score) = solved(&afresh(children, groups));
        assert_eq!((length, score.penalty), (rounds, 0));
    }
}

#[test]
fn part_of_a_perfect_design_has_no_repeats_and_two_of_them_repeat_evenly() {
    let quick = |length| Problem {
        length: Length::Exactly(length),
        effort: Effort::Quick,
        ..Problem::new(shape(28, 7))
    };
    assert_eq!(solved(&quick(7)).1.repeated, 0);
    let (_, twice) = solved(&quick(18));
    assert_eq!((twice.repeated, twice.most_meetings), (twice.pairs, 2));
}

#[test]
fn another_seed_gives_another_plan_that_is_as_good() {
    let [first, second] = [1, 2].map(|seed| Problem { seed, ..Problem::new(shape(24, 6)) });
    assert_ne!(best(&first, &Control::default()), best(&second, &Control::default()));
    assert_eq!(solved(&first).1.penalty, solved(&second).1.penalty);
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let problem = afresh(22, 6);
    let [one, five] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| tooling::search(&problem, &Catalogue::default(), 30_000_000))
    });
    assert_eq!(one, five);
}

#[test]
fn a_limit_that_cannot_be_met_is_raised_no_more_than_it_must_be() {
    // Nine children in threes are perfect, and twelve in two groups need three rounds.
    assert_eq!(solved(&Problem { max_meetings: Some(0), ..afresh(9, 3) }).1.most_meetings, 1);
    assert_eq!(solved(&Problem { max_meetings: Some(1), ..afresh(12, 2) }).1.most_meetings, 3);
    let (_, score) = solved(&Problem { length: Length::Exactly(20), ..afresh(9, 3) });
    assert_eq!(score.most_meetings, 5);
}

#[test]
fn a_search_cancelled_at_once_still_lets_everyone_meet() {
    let control = Control::default();
    control.cancel();
    for (children, groups) in
        [(300, 1), (300, 2), (299, 3), (300, 6), (300, 50), (299, 149), (300, 120)]
    {
        let problem = Problem::new(shape(children, groups));
        assert_eq!(recount(problem.shape, &best(&problem, &control)).unmet, 0);
    }
}

fn any_shape(most_children: usize) -> impl Strategy<Value = Shape> {
    (2..=most_children).prop_flat_map(|children| {
        (1..=children / 2).prop_map(move |groups| shape(children, groups))
    })
}

/// Searches, and compares what the board has counted with a recount of its rounds.
fn audit<B: Board>(
    standard: &Standard,
    goal: Goal,
    board: &mut B,
    name: impl Fn(Vec<Split>) -> Vec<Split>,
    job: &mut SearchJob,
) {
    let problem = &standard.model.problem;
    let shape = problem.shape;
    let repaired = repair(board, 20_000, job);
    let rounds = name(board.rounds(&repaired.seating));
    let plan = MeasuredPlan::new(standard, rounds.clone());
    let is_even = goal.larger.is_none() || plan.size_gap == 0;
    assert_eq!(recount(shape, &rounds).unmet == 0 && is_even, repaired.off_goal == 0);
    assert!(rounds.iter().all(|round| problem.breaches(0, round).is_empty()));
    let annealing = Annealing {
        pricing: tally::Pricing::Points { surcharge: 0, for_unmet: 0 },
        heat: [6.0, 2.0],
    };
    let annealed = anneal(board, annealing, 20_000, job);
    assert_eq!(recount(shape, &board.rounds(&annealed.seating)).penalty, annealed.cost as u64);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn boards_count_as_a_recount_does(shape in any_shape(40), rounds in 1..16_usize, girls in 4..20_usize, is_even: bool, seed: u64) {
        let categories = (0..shape.children()).map(|child| Some(usize::from(child < girls))).collect();
        let rules = Rules { categories, not_alone: true, ..Rules::default() };
        let ruled = Model::new(&Problem { rules, ..Problem::new(shape) }).ok();
        let all_meet = |model: &Model| model.pairs().all(|(a, b)| model.is_needed(a, b));
        let ruled = ruled.filter(|model| all_meet(model) && shape.largest() <= symmetry::LARGEST_GROUP);
        let (model, control) = (ruled.unwrap_or_else(|| Model::plain(shape, None)), Control::default());
        let (standard, job) = (Standard::new(&model), &mut SearchJob::new(SeededRandom::new(seed), &control));
        let larger = (is_even && shape.smallest() < shape.largest()).then(|| standard.even_share(rounds));
        let goal = Goal { larger, ..Goal::LOOSE };
        let mut board = Plain::mended(&standard, goal, &to_length(&model, Vec::new(), rounds), job);
        audit(&standard, goal, &mut board, |rounds| rounds, job);
        let outline = Outline::new(&model, shape, true, &mut job.random);
        for _ in 0..8 {
            for mut board in symmetry::draw(&outline, rounds, goal, job) {
                assert_eq!(board.rounds(&board.seating()).len(), rounds);
                audit(&standard, goal, &mut board, |rounds| outline.named(rounds), job);
            }
        }
    }

    #[test]
    fn any_problem_gets_a_sound_plan_that_no_bound_exceeds(
        shape in any_shape(70),
        length in prop::option::of(1..40_usize),
        max_meetings in prop::option::of(1..5_usize),
        seed: u32,
    ) {
        let problem = Problem { length: length.map_or(Length::Fewest, Length::Exactly), max_meetings, seed, ..Problem::new(shape) };
        let rounds = tooling::search(&problem, Catalogue::stored(), 4_000_000);
        let score = recount(shape, &rounds);
        prop_assert!(length.map_or(score.unmet == 0, |length| length == rounds.len()));
        let bound = counting::penalty(shape, rounds.len(), &Demand::plain(shape, score.unmet == 0), Some(score.most_meetings));
        prop_assert!(bound.unwrap() <= score.penalty);
    }
}

/// Over every order of the rounds from `place` on in which round 2 stays.
fn for_each_order(rounds: &mut [Split], place: usize, visit: &mut impl FnMut(&[Split])) {
    if place == rounds.len() {
        visit(rounds);
    }
    for other in (place..rounds.len()).filter(|&other| (other == 2) == (place == 2)) {
        rounds.swap(place, other);
        for_each_order(rounds, place + 1, visit);
        rounds.swap(place, other);
    }
}

fn random_rounds(count: usize, seed: u64) -> Vec<Split> {
    let (model, random) = (Model::plain(shape(12, 4), None), &mut SeededRandom::new(seed));
    (0..count).map(|_| model.open().fresh(random)).collect()
}

fn ordered(problem: &Problem, rounds: &[Split]) -> Vec<Split> {
    let model = Model::new(problem).unwrap();
    let ordered = order::order(&Standard::new(&model), rounds.to_vec(), None, &Control::default());
    assert!(rounds.iter().all(|round| ordered.contains(round)));
    ordered
}

#[test]
fn no_order_has_fewer_early_repeats_or_fewer_back_to_back_without_more_of_the_other() {
    for seed in 0..12 {
        let mut problem = Problem::new(shape(12, 4));
        let mut rounds = random_rounds(9, seed);
        problem.history = rounds.split_off(7 + seed as usize % 3);
        rounds.truncate(7);
        problem.rules.cannot_host = vec![vec![], vec![], vec![0, 1, 2]];
        let figures = |rounds: &[Split]| {
            let score = |rounds| recount(problem.shape, &[&problem.history[..], rounds].concat());
            (score(&rounds[..4]).unmet, score(rounds).back_to_back)
        };
        let ordered = ordered(&problem, &rounds);
        let own = figures(&ordered);
        assert_eq!(ordered[2], rounds[2]);
        for_each_order(&mut rounds, 0, &mut |other| {
            let other = figures(other);
            assert!(other == own || other.0 > own.0 || other.1 > own.1, "{other:?} beats {own:?}");
        });
    }
}

#[test]
fn a_long_plan_loses_most_of_its_back_to_back_repeats() {
    let (mut problem, rounds) = (Problem::new(shape(12, 4)), random_rounds(60, 1));
    problem.locked = vec![vec![], vec![rounds[1][0].clone()]];
    let (ordered, back_to_back) =
        (ordered(&problem, &rounds), |rounds| recount(problem.shape, rounds).back_to_back);
    assert_eq!(ordered[1], rounds[1]);
    assert!(4 * back_to_back(&ordered) < back_to_back(&rounds));
}
