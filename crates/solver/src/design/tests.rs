use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::board::{Board, Window};
use super::plain::Plain;
use super::walk::Walker;
use super::*;
use crate::bounds::{self, counting};
use crate::{Meetings, Rules, Score};

fn shape(children: usize, groups: usize) -> Shape {
    Shape::from_groups(children, groups).expect("the shape is valid")
}

/// Checks that every round holds every child once, in groups of the right sizes.
fn recount(shape: Shape, rounds: &[Round]) -> Score {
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
fn every_entry_of_the_catalogue_lets_all_meet_and_no_bound_exceeds_it() {
    for shape in Catalogue::shapes() {
        let designs = Catalogue::stored().designs(shape);
        assert!((1..=2).contains(&designs.len()), "{shape:?}");
        for design in designs {
            let score = recount(shape, design);
            assert_eq!(score.unmet, 0, "{shape:?}");
            for limit in [None, Some(score.most_meetings)] {
                assert!(bounds::rounds(shape, limit).unwrap() <= design.len(), "{shape:?}");
                for all_meet in [false, true] {
                    let bound = bounds::penalty(shape, design.len(), all_meet, limit).unwrap();
                    assert!(bound <= score.penalty, "{shape:?}");
                }
            }
        }
    }
}

#[test]
fn the_catalogue_reaches_every_record() {
    let mut records = csv::Reader::from_reader(&include_bytes!("../../data/records.csv")[..]);
    let mut in_all = 0;
    for record in records.deserialize::<std::collections::BTreeMap<String, String>>() {
        let record = record.unwrap();
        let figure = |column: &str| record[column].parse::<usize>().unwrap();
        let problem = Problem::new(shape(figure("children"), figure("groups")));
        let (rounds, score) = solved(&problem);
        assert!(score.most_meetings <= 3, "{record:?}");
        assert!(
            (rounds, score.penalty as usize) <= (figure("rounds"), figure("penalty")),
            "{record:?}"
        );
        assert!(
            bounds::rounds(problem.shape, None).unwrap() >= figure("rounds_bound"),
            "{record:?}"
        );
        assert!(
            solved(&Problem { max_meetings: None, ..problem }).0 <= figure("rounds_any"),
            "{record:?}"
        );
        in_all += rounds;
    }
    assert!((600..644).contains(&in_all));
}

#[test]
fn the_catalogue_keeps_an_entry_unless_it_is_beaten_and_survives_saving() {
    let shape = shape(9, 3);
    let perfect = classical::rounds(shape);
    let longer = to_length(shape, perfect.clone(), 5);
    let mut catalogue = Catalogue::default();
    assert!(!catalogue.offer(shape, perfect[..3].to_vec()));
    assert!(catalogue.offer(shape, longer.clone()));
    assert!(catalogue.offer(shape, perfect.clone()));
    assert!(!catalogue.offer(shape, longer));
    let saved = Catalogue::parse(&catalogue.to_string()).unwrap();
    assert_eq!(saved.designs(shape), catalogue.designs(shape));
    assert_eq!(saved.designs(shape).concat().len(), perfect.len());
    assert!(Catalogue::parse("4 2 aaab").is_none());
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
    assert_eq!(solved(&first), solved(&second));
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let problem = afresh(22, 6);
    let [one, five] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| workshop::search(&problem, &Catalogue::default(), 60_000_000))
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

/// Walks, and compares what the board has counted with a recount of its rounds.
fn audit<B: Board>(shape: Shape, board: &mut B, walker: &mut Walker) {
    let window = Window { least: 1, most: usize::MAX };
    let repaired = walker.repair(board, window, 20_000);
    assert_eq!(recount(shape, &board.rounds(&repaired.seating)).unmet == 0, repaired.faults == 0);
    let annealed = walker.anneal(board, Window { least: 0, ..window }, 1.0, 20_000);
    assert_eq!(recount(shape, &board.rounds(&annealed.seating)).penalty, annealed.cost as u64);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn boards_count_as_a_recount_does(shape in any_shape(40), rounds in 1..16_usize, seed: u64) {
        let walker = &mut Walker { random: Random::new(seed), spent: 0, control: &Control::default() };
        audit(shape, &mut Plain::new(shape, &to_length(shape, Vec::new(), rounds)), walker);
        for _ in 0..8 {
            for mut board in symmetry::draw(shape, rounds, Window { least: 0, most: rounds }, 2, walker) {
                assert_eq!(board.rounds(&board.seating()).len(), rounds);
                audit(shape, &mut board, walker);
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
        let rounds = workshop::search(&problem, Catalogue::stored(), 4_000_000);
        let score = recount(shape, &rounds);
        prop_assert!(length.map_or(score.unmet == 0, |length| length == rounds.len()));
        let bound = counting::penalty(shape, rounds.len(), score.unmet == 0, Some(score.most_meetings));
        prop_assert!(bound.unwrap() <= score.penalty);
    }
}
