use std::collections::BTreeSet;

use super::*;
use crate::{Control, Effort, Length, Meetings, Problem, Rules};

fn rounds(shape: Shape, max_meetings: Option<usize>) -> Option<usize> {
    Problem { max_meetings, ..Problem::new(shape) }.rounds_bound().unwrap().within_limit
}

fn shapes(most_children: usize) -> impl Iterator<Item = Shape> {
    (2..=most_children).flat_map(|children| {
        (1..=children / 2).flat_map(move |groups| Shape::from_groups(children, groups))
    })
}

#[test]
fn each_form_of_a_round_is_visited_once() {
    for shape in shapes(10) {
        let mut forms = BTreeSet::new();
        exhaustive::for_each_round(shape, |round| assert!(forms.insert(round.clone())));
        assert_eq!(Some(forms.len() as u64), exhaustive::count_rounds(shape));
    }
    let count =
        |children, groups| exhaustive::count_rounds(Shape::from_groups(children, groups).unwrap());
    assert_eq!([count(8, 4), count(9, 3), count(300, 50)], [Some(7 * 5 * 3), Some(280), None]);
}

#[test]
fn counting_is_at_most_the_optimum() {
    let cases = shapes(12).flat_map(|shape| (1..=9).map(move |rounds| (shape, rounds)));
    let cases: Vec<_> =
        cases.filter(|&(shape, rounds)| exhaustive::is_tiny(shape, rounds)).collect();
    assert!(cases.len() > 50);
    for (shape, rounds) in cases {
        for (all_meet, limit) in
            [(false, None), (false, Some(2)), (true, None), (true, Some(2)), (true, Some(3))]
        {
            let Some((optimum, plan)) = exhaustive::best(shape, rounds, all_meet, limit, 0) else {
                continue;
            };
            let score =
                |plan: &[_]| Meetings::count(shape.children(), &Rules::default(), plan).score();
            assert_eq!(score(&plan).penalty, optimum);
            assert!(
                counting::penalty(shape, rounds, &Demand::plain(shape, all_meet), limit).unwrap()
                    <= optimum,
                "{shape:?} {rounds}"
            );
        }
    }
}

#[test]
fn overlap_raises_the_bounds_for_large_groups() {
    let shape = Shape::from_groups(24, 4).unwrap();
    assert_eq!(rounds(shape, None), Some(6));
    assert!(of_shape(shape, 6, false, None) >= Some(300));
}

#[test]
fn triples_of_rounds_bound_the_penalty_of_two_huge_groups() {
    let shape = Shape::from_groups(296, 2).unwrap();
    let problem = Problem {
        length: Length::Exactly(10),
        max_meetings: None,
        effort: Effort::Quick,
        ..Problem::new(shape)
    };
    let plan = problem.solve(&Control::default()).unwrap().rounds;
    let found = Meetings::count(296, &Rules::default(), &plan).score().penalty;
    // Each of the 120 triples of rounds leaves at least the pairs of eight cells of 37.
    let for_triples = 6 * 120 * 8 * (37 * 36 / 2);
    assert!((for_triples..=found).contains(&of_shape(shape, 10, false, None).unwrap()));
}

#[test]
fn a_limit_can_cost_a_round_or_rule_out_every_plan() {
    let bound =
        |children, groups, limit| rounds(Shape::from_groups(children, groups).unwrap(), limit);
    assert_eq!([bound(17, 4, None), bound(17, 4, Some(3))], [Some(5), Some(6)]);
    assert_eq!([bound(30, 2, None), bound(30, 2, Some(3))], [Some(4), None]);
    assert_eq!(bound(24, 6, Some(1)), None);
}

#[test]
fn a_pair_kept_apart_does_not_lower_the_bound_and_can_raise_it() {
    let bound = |children, groups, apart: &[_]| {
        let rules = Rules { apart: apart.to_vec(), ..Rules::default() };
        let shape = Shape::from_groups(children, groups).unwrap();
        Problem { rules, ..Problem::new(shape) }.rounds_bound().unwrap().within_limit
    };
    assert_eq!([bound(28, 7, &[]), bound(28, 7, &[(0, 1)])], [Some(9), Some(10)]);
    assert_eq!([bound(23, 5, &[(0, 1)]), bound(23, 5, &[(0, 1), (2, 3)])], [Some(7); 2]);
    assert_eq!(bound(18, 4, &[(0, 1), (2, 3)]), Some(6));
}
