//! Classes as teachers have them.

use legegrupper_solver::{
    Breach, Clash, Control, Effort, Length, Meetings, Problem, Refusal, Rounding, Rules, Score,
    Shape, Split,
};

/// A class with so many in each category, listed one category after another.
fn class(counts: &[usize], size: usize, rules: Rules) -> Problem {
    let categories: Vec<_> = (0..counts.len()).flat_map(|at| vec![Some(at); counts[at]]).collect();
    let shape = Shape::from_size(categories.len(), size, Rounding::Larger).expect("a valid class");
    Problem { rules: Rules { categories, ..rules }, effort: Effort::Quick, ..Problem::new(shape) }
}

fn not_alone() -> Rules {
    Rules { not_alone: true, ..Rules::default() }
}

fn plan(problem: &Problem) -> (Vec<Split>, Score) {
    let rounds = problem.solve(&Control::default()).expect("a plan").rounds;
    let all = [&problem.history[..], &rounds].concat();
    (rounds, Meetings::count(problem.shape.children(), &problem.rules, &all).score())
}

/// Checks that all meet within the limit of three and the rules, and returns the new rounds.
fn complete_plan(problem: &Problem) -> Vec<Split> {
    let (rounds, score) = plan(problem);
    assert!(score.unmet == 0 && score.most_meetings <= 3, "{score:?}");
    assert!(rounds.iter().all(|round| problem.breaches(0, round).is_empty()));
    rounds
}

fn clash(problem: &Problem) -> Clash {
    match problem.solve(&Control::default()) {
        Err(Refusal::Clash(clash)) => clash,
        other => panic!("expected a clash, got {other:?}"),
    }
}

#[test]
fn nobody_alone_takes_fewer_rounds_than_in_the_web_tool() {
    let cases = [([12, 12], 4, 10), ([9, 13], 4, 9), ([11, 14], 5, 9), ([12, 16], 4, 12)];
    let mut saved = 0;
    for (counts, size, web_rounds) in cases {
        let rounds = complete_plan(&class(&counts, size, not_alone())).len();
        assert!(rounds <= web_rounds, "{counts:?} took {rounds} rounds");
        saved += web_rounds - rounds;
    }
    assert!(saved > 0);
}

#[test]
fn three_pairs_kept_apart_cost_a_perfect_design_one_round() {
    let rules = Rules { apart: vec![(0, 1), (2, 3), (4, 5)], ..Rules::default() };
    assert!(complete_plan(&class(&[28], 4, rules)).len() <= 10);
}

#[test]
fn a_newcomer_after_three_rounds_meets_everyone_in_eight_more() {
    let mut problem = class(&[24], 4, Rules::default());
    let mut rounds = complete_plan(&problem);
    rounds.iter_mut().flatten().for_each(|group| group.retain(|&child| child != 7));
    problem.previous = rounds.split_off(3);
    problem.history = rounds;
    assert_eq!(problem.rounds_bound().unwrap().any, 8);
    assert_eq!(complete_plan(&problem).len(), 8);
}

#[test]
fn a_perfect_design_is_continued_from_its_held_rounds() {
    let mut problem = class(&[28], 4, Rules::default());
    problem.history = complete_plan(&problem);
    assert_eq!(plan(&problem).0.len(), 0);
    problem.previous = problem.history.split_off(4);
    problem.locked = vec![Vec::new(), vec![problem.previous[1][2].clone()]];
    let (rounds, score) = plan(&problem);
    assert_eq!((rounds.len(), score.penalty), (5, 0));
    assert_eq!(rounds[1][0], problem.locked[1][0]);
}

#[test]
fn a_pair_that_has_met_too_often_does_not_meet_again() {
    let mut problem = class(&[12], 3, Rules::default());
    problem.history = vec![vec![vec![0, 1]]; 5];
    let (rounds, score) = plan(&problem);
    assert_eq!((score.unmet, score.most_meetings), (0, 5));
    assert_eq!(Meetings::count(12, &problem.rules, &rounds).between(0, 1), 0);
}

#[test]
fn each_clash_is_named() {
    let pairs = |apart: &[_], together: &[_]| {
        let rules =
            Rules { apart: apart.to_vec(), together: together.to_vec(), ..Rules::default() };
        class(&[6], 3, rules)
    };
    assert_eq!(clash(&pairs(&[(0, 2)], &[(0, 1), (1, 2)])), Clash::ApartAndTogether { a: 0, b: 2 });
    assert_eq!(
        clash(&pairs(&[], &[(0, 1), (1, 2), (2, 5)])),
        Clash::TogetherTooMany { children: vec![0, 1, 2, 5], largest_group: 3 }
    );
    assert_eq!(
        clash(&pairs(&[(1, 2), (2, 4), (4, 1)], &[])),
        Clash::ApartTooMany { children: vec![1, 2, 4], groups: 2 }
    );
    assert_eq!(clash(&pairs(&[], &[(0, 1), (2, 3), (4, 5)])), Clash::NoRound);
    assert_eq!(clash(&class(&[12, 11, 1], 4, not_alone())), Clash::OnlyOneOfCategory { child: 23 });
    assert_eq!(clash(&class(&[11, 13], 4, not_alone())), Clash::SomeoneAlone);
    assert_eq!(
        clash(&class(&[5, 19], 4, Rules { mixed: true, ..Rules::default() })),
        Clash::CannotMix
    );
    assert_eq!(clash(&class(&[2, 2], 2, not_alone())), Clash::CannotMeet { a: 0, b: 2 });
    let locked = vec![Vec::new(), vec![vec![0, 1, 2, 12]]];
    assert_eq!(
        clash(&Problem { locked, ..class(&[12, 12], 4, not_alone()) }),
        Clash::Locks { round: 1 }
    );
}

#[test]
fn the_length_must_be_within_the_limits() {
    let error = |length, held| {
        let problem =
            Problem { length, history: vec![Vec::new(); held], ..class(&[9], 3, Rules::default()) };
        problem.solve(&Control::default()).unwrap_err()
    };
    assert_eq!(error(Length::Exactly(0), 0), Refusal::NoRounds);
    assert_eq!(error(Length::Exactly(usize::MAX), 1), Refusal::TooManyRounds);
    assert_eq!(error(Length::Fewest, 397), Refusal::TooManyRounds);
}

#[test]
fn exceptions_are_the_fewest_and_fall_on_different_children() {
    let problem = class(&[11, 13], 4, Rules { allow_exceptions: true, ..not_alone() });
    let (rounds, score) = plan(&problem);
    let mut alone = std::collections::BTreeSet::new();
    for round in &rounds {
        let [Breach::Alone { child, .. }] = problem.breaches(0, round)[..] else { panic!() };
        assert!(alone.insert(child), "child {child} is alone twice");
    }
    assert_eq!(score.unmet, 0);
}

#[test]
fn twins_who_cannot_share_a_group_of_three_still_meet_everyone_else() {
    let problem = class(&[12], 3, Rules { together: vec![(0, 1), (2, 3)], ..Rules::default() });
    assert_eq!(problem.rounds_bound().unwrap().cannot_meet, [(0, 2), (0, 3), (1, 2), (1, 3)]);
    let (rounds, score) = plan(&problem);
    assert_eq!((rounds.len(), score.unmet), (8, 4));
}

#[test]
fn a_category_of_two_does_not_raise_the_limit_for_the_others() {
    assert_eq!(complete_plan(&class(&[2, 18], 4, not_alone())).len(), 9);
}

#[test]
fn a_small_category_sets_the_bound_and_raises_the_limit_no_more_than_it_must() {
    let problem = class(&[5, 19], 4, Rules { allow_exceptions: false, ..not_alone() });
    assert_eq!(clash(&problem), Clash::SomeoneAlone);
    // Four girls meet 8 boys a round and need 80 such meetings, while 2 of their 6 pairs meet.
    let problem = class(&[4, 20], 4, not_alone());
    let bound = problem.rounds_bound().unwrap();
    assert_eq!((bound.any, bound.within_limit), (10, None));
    let (rounds, score) = plan(&problem);
    assert_eq!((score.unmet, score.most_meetings), (0, 4));
    assert!(problem.penalty_bound(rounds.len(), true) <= score.penalty);
}

#[test]
fn two_girls_and_two_boys_need_a_round_for_each_other_girl() {
    let problem = class(&[8, 8], 4, Rules { mixed: true, ..not_alone() });
    assert_eq!(problem.rounds_bound().unwrap().any, 7);
    assert_eq!(complete_plan(&problem).len(), 7);
}

#[test]
fn every_group_has_someone_who_can_host() {
    let cannot_host = vec![Vec::new(), (6..14).collect()];
    let problem =
        class(&[24], 4, Rules { never_host: (0..6).collect(), cannot_host, ..Rules::default() });
    for (at, round) in complete_plan(&problem).iter().enumerate() {
        let first_host = if at == 1 { 14 } else { 6 };
        assert!(round.iter().all(|group| group.iter().any(|&child| child >= first_host)));
    }
}

#[test]
fn all_meet_even_if_that_takes_a_group_without_a_host() {
    let problem = class(&[8], 2, Rules { never_host: vec![0, 1], ..Rules::default() });
    assert_eq!(complete_plan(&problem).len(), 7);
}

#[test]
fn many_pairs_kept_apart_are_sorted_out_by_swaps() {
    // Children whose numbers differ by a multiple of three are never kept apart.
    let all = (0..60).flat_map(|a| (0..a).map(move |b| (a, b)));
    let apart =
        all.filter(|(a, b)| a % 3 != b % 3 && (a * a * 7 + b * 13 + a * b) % 11 == 0).collect();
    let problem = Problem {
        length: Length::Exactly(2),
        ..class(&[60], 20, Rules { apart, ..Rules::default() })
    };
    assert!(plan(&problem).0.iter().all(|round| problem.breaches(0, round).is_empty()));
}

#[test]
fn a_cancelled_search_keeps_its_best_plan() {
    let problem = Problem { effort: Effort::Thorough, ..class(&[14, 16], 4, not_alone()) };
    let control = Control::default();
    let rounds = std::thread::scope(|scope| {
        let search = scope.spawn(|| problem.solve(&control));
        while control.progress() < 0.12 && !search.is_finished() {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        control.cancel();
        search.join().unwrap().unwrap().rounds
    });
    assert_eq!(Meetings::count(30, &problem.rules, &rounds).score().unmet, 0);
    assert!(rounds.iter().all(|round| problem.breaches(0, round).is_empty()));
}

#[test]
fn a_pair_kept_together_that_has_yet_to_meet_gets_a_round() {
    let mut problem = class(&[6], 2, Rules { together: vec![(0, 3)], ..Rules::default() });
    problem.history = vec![
        vec![vec![1, 2, 3, 4], vec![0, 5]],
        vec![vec![0, 1, 4], vec![2, 3]],
        vec![vec![1, 2, 4, 5]],
    ];
    assert_eq!((plan(&problem).0.len(), problem.rounds_bound().unwrap().any), (1, 1));
}

#[test]
fn mates_that_come_two_at_a_time_cost_a_round() {
    // Seven rounds have just the 126 meetings of a girl and a boy, but too few boys can have 2 + 2 + 3.
    let problem = class(&[7, 18], 5, not_alone());
    assert_eq!(problem.rounds_bound().unwrap().any, 8);
}
