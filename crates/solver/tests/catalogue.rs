//! Recounts the stored designs, and checks that the solver's plans are as good as the records.

use std::collections::BTreeMap;

use legegrupper_solver::tooling::{Catalogue, ClassKind};
use legegrupper_solver::{Control, Effort, Length, Problem, Recount, Shape, Split};

fn plan(problem: &Problem) -> (Vec<Split>, Recount) {
    let rounds = problem.solve(&Control::default()).expect("a plan").rounds;
    let recount = problem.assess(&rounds);
    (rounds, recount)
}

/// Each row's class without rules, and its figures by column.
fn records(table: &str) -> Vec<(Problem, BTreeMap<String, usize>)> {
    let mut records = Vec::new();
    for row in csv::Reader::from_reader(table.as_bytes()).deserialize::<BTreeMap<String, String>>()
    {
        let cells = row.expect("the table is well formed").into_iter();
        let row: BTreeMap<_, _> =
            cells.filter_map(|(column, cell)| Some((column, cell.parse().ok()?))).collect();
        let shape = Shape::from_groups(row["children"], row["groups"]).expect("a valid shape");
        records.push((Problem::new(shape), row));
    }
    records
}

#[test]
fn every_entry_keeps_its_rules_and_no_bound_exceeds_it() {
    for line in include_str!("../data/catalogue.txt").lines() {
        let alone = Catalogue::parse(line).expect(line);
        let kind = alone.kinds().next().unwrap();
        let all_meet = line.contains(" all ");
        let rounds = line.split(' ').count() - 4;
        let length = if all_meet { Length::Fewest } else { Length::Exactly(rounds) };
        let design = alone.designs(kind, length).pop().expect(line);
        let recount = kind.problem(length).assess(&design);
        let bounds = recount.bounds.expect(line);
        assert!(bounds.penalty <= recount.score.penalty, "{line}");
        assert!(recount.exceeds_limit || !bounds.limit_is_impossible, "{line}");
        if all_meet {
            assert_eq!(recount.unmet, recount.cannot_meet, "{line}");
            assert!(bounds.rounds <= rounds, "{line}");
            assert!(recount.exceeds_limit || bounds.rounds_within_limit <= Some(rounds), "{line}");
        }
    }
}

#[test]
fn every_class_that_the_catalogue_is_meant_for_has_its_designs() {
    let catalogue = Catalogue::stored();
    for kind in ClassKind::without_rules() {
        assert!(!catalogue.designs(kind, Length::Fewest).is_empty(), "{kind:?}");
    }
    for kind in ClassKind::school_classes() {
        let whole = catalogue.designs(kind, Length::Fewest).first().map(Vec::len);
        for rounds in 1..whole.expect("a whole design").min(11) {
            assert_eq!(catalogue.designs(kind, Length::Exactly(rounds)).len(), 1, "{kind:?}");
        }
    }
}

#[test]
fn the_catalogue_keeps_an_entry_unless_it_is_beaten_and_survives_saving() {
    let kind = ClassKind::plain(Shape::from_groups(9, 3).unwrap());
    let perfect = plan(&kind.problem(Length::Fewest)).0;
    let longer = [&perfect[..], &perfect[..1]].concat();
    let mut catalogue = Catalogue::default();
    assert!(!catalogue.offer(kind, Length::Fewest, &perfect[..3]));
    assert!(catalogue.offer(kind, Length::Fewest, &longer));
    assert!(catalogue.offer(kind, Length::Fewest, &perfect));
    assert!(!catalogue.offer(kind, Length::Fewest, &longer));

    let twice = vec![perfect[0].clone(); 2];
    assert!(catalogue.offer(kind, Length::Exactly(2), &twice));
    assert!(catalogue.offer(kind, Length::Exactly(2), &perfect[..2]));
    assert!(!catalogue.offer(kind, Length::Exactly(2), &twice));

    let saved = Catalogue::parse(&catalogue.to_string()).unwrap();
    for (length, rounds) in [(Length::Fewest, 4), (Length::Exactly(2), 2)] {
        assert_eq!(saved.designs(kind, length), catalogue.designs(kind, length));
        assert_eq!(saved.designs(kind, length).concat().len(), rounds);
    }
}

#[test]
fn classes_without_rules_reach_every_record() {
    let mut in_all = 0;
    for (problem, record) in records(include_str!("../data/records.csv")) {
        let (rounds, Recount { score, .. }) = plan(&problem);
        assert!(score.most_meetings <= 3 && score.unmet == 0, "{record:?}");
        let own = (rounds.len(), score.penalty as usize);
        assert!(own <= (record["rounds"], record["penalty"]), "{record:?}");
        assert!(problem.rounds_bound().unwrap().any >= record["rounds_bound"], "{record:?}");
        let (any, _) = plan(&Problem { max_meetings: None, ..problem });
        assert!(any.len() <= record["rounds_any"], "{record:?}");
        in_all += rounds.len();
    }
    assert!((600..=623).contains(&in_all));
}

#[test]
fn no_pair_is_repeated_where_a_published_schedule_has_none() {
    for (class, record) in records(include_str!("../data/no-repeats.csv")) {
        for rounds in 1..=record["rounds"] {
            let length = Length::Exactly(rounds);
            let problem = Problem { length, effort: Effort::Quick, ..class.clone() };
            assert_eq!(plan(&problem).1.score.repeated, 0, "{rounds} rounds of {record:?}");
        }
    }
}

#[test]
fn girls_and_boys_in_any_order_get_a_plan_as_good_as_the_stored_one() {
    let kinds = ClassKind::school_classes().into_iter().filter(|kind| kind.minority > 0);
    for (kind, seed) in kinds.step_by(7).zip(1..) {
        for length in [Length::Fewest, Length::Exactly(2), Length::Exactly(4)] {
            let mut problem = Problem { seed, ..kind.problem(length) };
            let design = Catalogue::stored().designs(kind, length).remove(0);
            let stored = problem.assess(&design);
            problem.rules.categories.rotate_left(seed as usize % kind.shape.children());
            let (rounds, own) = plan(&problem);
            let figures = |recount: &Recount| (recount.exceeds_limit, recount.exceptions);
            assert!(figures(&own) <= figures(&stored), "{kind:?}");
            assert!(
                (rounds.len(), own.score.unmet) <= (design.len(), stored.score.unmet),
                "{kind:?}"
            );
        }
    }
}
