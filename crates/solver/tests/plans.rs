//! What "best" means for plans of a fixed length, with exceptions, and for a second search.

use std::cmp::Ordering;
use std::sync::mpsc;

use legegrupper_solver::{
    Clash, Control, Effort, Length, Problem, Recount, Refusal, Rounding, Rules, Shape, SmallHome,
    Split,
};

fn class(children: usize, size: usize, length: Length) -> Problem {
    let shape = Shape::from_size(children, size, Rounding::Larger).expect("a valid class");
    Problem { length, effort: Effort::Quick, ..Problem::new(shape) }
}

fn nobody_alone(girls: usize, boys: usize, size: usize) -> Problem {
    let mut problem = class(girls + boys, size, Length::Fewest);
    let categories = (0..girls + boys).map(|child| Some(usize::from(child < girls))).collect();
    problem.rules =
        Rules { categories, not_alone: true, allow_exceptions: true, ..Rules::default() };
    problem
}

fn plan(problem: &Problem) -> (Vec<Split>, Recount) {
    let rounds = problem.solve(&Control::default()).expect("a plan").rounds;
    let recount = problem.assess(&rounds);
    assert!(recount.bounds.is_some(), "the plan keeps the rules");
    (rounds, recount)
}

#[test]
fn exceptions_are_not_spread_over_more_rounds_than_they_need() {
    let (rounds, recount) = plan(&nobody_alone(7, 8, 3));
    assert_eq!((rounds.len(), recount.exceptions), (7, 28));
    assert_eq!(recount.bounds.unwrap().rounds, 7);
}

#[test]
fn bounds_hold_for_a_plan_from_before_the_rule() {
    let (rounds, _) = plan(&class(21, 3, Length::Fewest));
    let problem = nobody_alone(11, 10, 3);
    let recount = problem.assess(&rounds);
    let bounds = recount.bounds.unwrap();
    assert_eq!((recount.exceptions, bounds.rounds, bounds.penalty), (55, 10, 0));
    assert_eq!(problem.rounds_bound().unwrap().any, 10);
}

#[test]
fn a_tiny_category_is_left_out_only_if_it_stays_together() {
    let mut six = nobody_alone(1, 5, 2);
    six.rules.categories = vec![None, Some(0), Some(0), Some(0), Some(1), None];
    six.rules.apart = vec![(0, 4)];
    let (_, recount) = plan(&six);
    assert_eq!((recount.left_out.len(), recount.score.unmet), (1, 0));

    let (rounds, recount) = plan(&nobody_alone(2, 22, 4));
    let [girls] = recount.left_out[..] else { panic!("{:?}", recount.left_out) };
    assert_eq!((girls.pair, girls.together, girls.times), ((0, 1), true, rounds.len()));
}

#[test]
fn no_pair_shares_every_round_of_a_short_plan() {
    for (children, size, rounds) in [(18, 4, 3), (20, 5, 3), (20, 5, 4), (17, 4, 4), (24, 6, 3)] {
        let (_, recount) = plan(&class(children, size, Length::Exactly(rounds)));
        assert!(recount.score.most_meetings < rounds, "{children} in groups of {size}");
    }
}

#[test]
fn a_long_plan_lets_all_meet_first() {
    let (rounds, recount) = plan(&class(24, 4, Length::Exactly(30)));
    assert_eq!((rounds.len(), recount.score.unmet, recount.last_first_meeting), (30, 0, 8));
}

#[test]
fn two_rounds_at_a_time_follow_a_perfect_design_with_any_seed() {
    let mut problem = class(28, 4, Length::Exactly(2));
    problem.effort = Effort::Normal;
    for year in 1..=5 {
        problem.seed = year;
        let (rounds, recount) = plan(&problem);
        assert_eq!(recount.score.unmet, 42 * 9_usize.saturating_sub(2 * year as usize));
        problem.history.extend(rounds);
    }
}

#[test]
fn a_year_after_earlier_groups_has_no_repeat() {
    let mut problem = class(24, 4, Length::Exactly(2));
    let first = Vec::from_iter(0..24);
    let second =
        [0, 4, 10, 22, 1, 8, 6, 23, 5, 9, 14, 18, 12, 16, 2, 7, 13, 20, 3, 19, 17, 21, 11, 15];
    problem.history =
        [&first[..], &second].map(|all| all.chunks(4).map(<[_]>::to_vec).collect()).into();
    assert_eq!(plan(&problem).1.score.repeated, 0);
}

#[test]
fn all_meet_in_a_plan_as_long_as_the_shortest_in_which_they_do() {
    for (children, size) in [(7, 3), (8, 4), (10, 5), (12, 6), (14, 5), (17, 4)] {
        let whole = plan(&class(children, size, Length::Fewest)).0.len();
        let (_, recount) = plan(&class(children, size, Length::Exactly(whole)));
        assert_eq!(recount.score.unmet, 0, "{children} in groups of {size}");
    }
}

#[test]
fn a_short_plan_with_exceptions_does_not_hold_a_longer_one_to_as_few() {
    let mut mixed = nobody_alone(4, 22, 4);
    (mixed.rules.not_alone, mixed.rules.mixed) = (false, true);
    for (class, rounds) in [(mixed, 1), (nobody_alone(7, 8, 3), 2), (nobody_alone(1, 19, 4), 2)] {
        let whole = plan(&class).0.len();
        let (_, recount) = plan(&Problem { length: Length::Exactly(rounds), ..class });
        let bounds = recount.bounds.unwrap();
        assert!(recount.exceptions > 0 && bounds.rounds <= whole, "{bounds:?}");
        assert!(bounds.rounds_within_limit <= Some(whole), "{bounds:?}");
    }
}

/// The most places in larger groups that one child has more than another.
fn spread_of_larger_groups(problem: &Problem) -> usize {
    let mut larger = vec![0; problem.shape.children()];
    let (groups, smallest) = (plan(problem).0.concat(), problem.shape.sizes().min());
    for &child in groups.iter().filter(|group| Some(group.len()) > smallest).flatten() {
        larger[child] += 1;
    }
    larger.iter().max().unwrap_or(&0) - larger.iter().min().unwrap_or(&0)
}

#[test]
fn the_odd_group_is_shared_evenly_at_a_fixed_length() {
    for (children, size, rounds) in [(11, 4, 10), (31, 2, 14)] {
        let class = class(children, size, Length::Exactly(rounds));
        let problem = Problem { effort: Effort::Normal, ..class };
        assert_eq!(spread_of_larger_groups(&problem), 1, "{children} in groups of {size}");
    }
}

#[test]
fn in_turn_no_group_is_two_hosts_short() {
    for (girls, boys, seed) in [(11, 12, 1), (12, 12, 2), (9, 10, 3), (0, 20, 4), (13, 14, 5)] {
        let mut problem = nobody_alone(girls, boys, 4);
        (problem.length, problem.seed) = (Length::Exactly(2), seed);
        let fewest_unmet = plan(&problem).1.score.unmet;
        problem.rules.never_host = vec![2, 15];
        problem.households.siblings = vec![vec![0, 16]];
        problem.households.each_member = true;
        let (rounds, recount) = plan(&problem);
        assert_eq!(recount.score.unmet, fewest_unmet);
        for group in rounds.iter().flatten() {
            let has = |child| usize::from(group.contains(&child));
            assert!(has(2) + has(15) + has(0).max(has(16)) <= 1, "{rounds:?}");
        }
    }
}

#[test]
fn in_turn_small_homes_have_a_small_group_in_every_period() {
    for (girls, boys, homes) in [(9, 10, 1), (11, 12, 2), (10, 12, 2), (13, 14, 3)] {
        let mut problem = nobody_alone(girls, boys, 4);
        (problem.length, problem.effort) = (Length::Exactly(2), Effort::Normal);
        let children = &[0, 15, 1][..homes];
        let home = |&child| SmallHome { child, most_guests: 3, turns: 0 };
        problem.households.small_homes = children.iter().map(home).collect();
        problem.households.each_member = true;
        for group in plan(&problem).0.iter().flatten().filter(|group| group.len() > 4) {
            assert!(children.iter().all(|child| !group.contains(child)), "{girls} and {boys}");
        }
    }
}

#[test]
fn a_sibling_is_no_guest() {
    let mut problem = class(8, 4, Length::Exactly(2));
    problem.households.small_homes = vec![SmallHome { child: 0, most_guests: 2, turns: 0 }];
    problem.households.siblings = vec![vec![0, 1]];
    problem.households.each_member = true;
    for group in plan(&problem).0.iter().flatten() {
        assert_eq!(group.contains(&0), group.contains(&1));
    }
    problem.rules.apart = vec![(0, 1)];
    assert!(problem.solve(&Control::default()).unwrap_err().is_clash());
}

#[test]
fn larger_groups_are_shared_evenly_on_request() {
    for (children, length) in [
        (21, Length::Fewest),
        (29, Length::Fewest),
        (11, Length::Exactly(10)),
        (21, Length::Exactly(4)),
    ] {
        let mut problem = class(children, 4, length);
        problem.even_sizes = true;
        assert!(spread_of_larger_groups(&problem) <= 1, "{children}");
    }
}

#[test]
fn another_suggestion_has_other_groups_even_where_the_best_plan_is_unique() {
    let mut problem = class(16, 4, Length::Fewest);
    problem.history = plan(&problem).0;
    problem.previous = problem.history.split_off(3);
    problem.differ_from = problem.previous.clone();
    let (rounds, recount) = plan(&problem);
    assert!(rounds.concat().iter().any(|group| !problem.differ_from.concat().contains(group)));
    assert_eq!(recount.score.unmet, 0);
}

#[test]
fn plans_compare_by_the_order_of_best() {
    let mut problem = class(16, 4, Length::Fewest);
    let best = plan(&problem).0;
    problem.seed += 1;
    let other = plan(&problem).0;
    let longer = [&best[..], &other[..1]].concat();
    assert_eq!(problem.compare(&best, &other), Ordering::Equal);
    assert_eq!(problem.compare(&best, &longer), Ordering::Less);
    assert_eq!(problem.compare(&best[..4], &longer), Ordering::Greater);
}

#[test]
fn a_firm_limit_comes_before_a_host_in_every_group() {
    let mut problem = class(4, 2, Length::Exactly(3));
    (problem.rules.never_host, problem.max_meetings) = (vec![0, 1], Some(1));
    assert!(plan(&problem).1.exceeds_limit);
    problem.firm_limit = true;
    assert!(!plan(&problem).1.exceeds_limit);
}

#[test]
fn a_round_with_locks_joins_a_pair_that_no_other_round_can() {
    let mut problem = class(6, 2, Length::Fewest);
    (problem.rules.together, problem.locked) = (vec![(1, 5)], vec![vec![], vec![vec![0, 1]]]);
    problem.history = vec![vec![vec![1, 3], vec![0, 4], vec![2, 5]]];
    let (_, recount) = plan(&problem);
    assert_eq!(recount.cannot_meet, [(0, 5), (1, 2), (1, 4)]);
    assert_eq!(recount.unmet.len(), 4);
}

#[test]
fn parallel_classes_are_mixed_alongside_girls_and_boys() {
    let mut problem = nobody_alone(22, 22, 4);
    problem.mixed_classes = (0..44).map(|child| Some(child % 2)).collect();
    problem.length = Length::Exactly(4);
    let (_, recount) = plan(&problem);
    assert_eq!((recount.exceptions, recount.score.pairs, recount.score.repeated), (0, 22 * 22, 0));
}

#[test]
fn each_clash_of_the_looser_rules_is_named() {
    let clash = |change: fn(&mut Problem)| {
        let mut problem = class(14, 4, Length::Fewest);
        (problem.rules.apart, problem.rules.together) = (vec![(0, 1)], vec![(2, 3)]);
        change(&mut problem);
        match problem.solve(&Control::default()) {
            Err(Refusal::Clash(clash)) => clash,
            other => panic!("expected a clash, got {other:?}"),
        }
    };
    let in_round =
        Clash::InRound { round: 1, clash: Box::new(Clash::ApartAndTogether { a: 0, b: 1 }) };
    assert_eq!(
        clash(|r| r.households.small_homes = vec![SmallHome { child: 5, most_guests: 2, turns: 0 }]),
        Clash::NoGroupSmallEnough { child: 5, smallest_group: 4 }
    );
    assert_eq!(
        clash(|r| r.not_all = vec![vec![2, 3]]),
        Clash::AllKeptTogether { children: vec![2, 3] }
    );
    assert_eq!(clash(|r| r.with_one_of = vec![(0, vec![1])]), Clash::KeptFromCompany { child: 0 });
    assert_eq!(
        clash(|r| r.mixed_classes = (0..14).map(|c| Some(c / 12)).collect()),
        Clash::CannotMixClasses
    );
    assert_eq!(clash(|r| r.together_in = vec![vec![], vec![(0, 1)]]), in_round);
}

#[test]
fn a_callback_hears_rising_progress_and_stops_the_search() {
    let mut problem = nobody_alone(14, 16, 4);
    (problem.effort, problem.rules.apart) = (Effort::Thorough, vec![(0, 1), (2, 20)]);
    let (sender, heard) = mpsc::channel();
    let control =
        Control::with_callback(move |progress| sender.send(progress).is_ok() && progress > 0.02);
    let rounds = problem.solve(&control).unwrap().rounds;
    let heard: Vec<f32> = heard.try_iter().collect();
    assert!(control.is_cancelled() && heard.is_sorted() && heard.len() > 5, "{heard:?}");
    assert!(heard.iter().all(|&progress| progress < 0.1 || progress == 1.0), "{heard:?}");
    assert_eq!(problem.assess(&rounds).score.unmet, 0);
}

#[test]
fn pairs_kept_apart_can_make_a_plan_shorter_than_the_stored_one() {
    let mut problem = Problem { effort: Effort::Normal, ..class(14, 4, Length::Fewest) };
    let stored = plan(&problem).0.len();
    problem.rules.apart = vec![(0, 1), (2, 3), (4, 5), (6, 7)];
    let shorter =
        (1..=12).find(|&seed| plan(&Problem { seed, ..problem.clone() }).0.len() < stored);
    assert!(shorter.is_some(), "no seed gives fewer than {stored} rounds");
}
