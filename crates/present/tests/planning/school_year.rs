use jiff::civil::date;
use legegrupper_class::{Dates, Interval, Place, Unit, VisitTime};
use legegrupper_planner::{Change, ChangeError};

use crate::year::arrives;
use crate::{ClassOnDay, changed, class_of, earlier_round, ids, planned};

fn fortnightly(month: i8, day: i8) -> Change {
    let every = Interval { count: 2, unit: Unit::Weeks };
    Change::SetDates { dates: Dates { every, ..Dates::new(date(2026, month, day)) } }
}

fn times(class: &ClassOnDay) -> Vec<String> {
    class.view().rounds.into_iter().flat_map(|round| round.times).map(|v| v.text).collect()
}

#[test]
fn one_child_leaves_and_one_arrives_after_three_rounds() {
    let autumn = changed(&planned(&class_of(12, 12, 4)), [Change::Hold { rounds: 3 }]);
    let newcomer = Change::AddChild { name: "Naja".into(), category: "girl".into() };
    let joined = changed(&autumn, [Change::RemoveChild { child: ids([5])[0] }, newcomer]);
    assert_eq!(joined.view().rounds[3].unplaced, ids([25]));
    assert!(joined.changed_since_planned().is_some());

    let spring = planned(&joined);
    let summary = joined.preview_plan(&spring).unwrap().summary;
    assert_eq!(summary[0], "The 3 held rounds stay as they are.");
    assert!(summary.contains(&"Naja joins the plan.".to_owned()));
    let plan = spring.view();
    assert_eq!(plan.rounds[..3], autumn.view().rounds[..3]);
    assert_eq!((spring.verdict().unmet, spring.changed_since_planned()), (0, None));
    assert!(plan.rounds.len() <= 12);

    // She is treated as one who has hosted in the held rounds, as three in four have.
    let turns = spring.turns();
    assert!(turns[23] < *turns.iter().max().unwrap(), "{turns:?}");
}

#[test]
fn a_new_child_in_a_plan_with_no_held_round_brings_a_reminder() {
    let joined = changed(&planned(&class_of(8, 0, 3)), [arrives("Naja")]);
    let summary = joined.preview_plan(&planned(&joined)).unwrap().summary;
    assert!(summary[0].contains("mark them as held first"));
}

#[test]
fn held_rounds_refuse_every_change_by_hand() {
    let class = changed(&planned(&class_of(9, 0, 3)), [Change::Hold { rounds: 1 }]);
    let [a, b] = ids([1, 2]);
    let round = class.round_id(0);
    for change in [
        Change::Swap { round, children: [a, b] },
        Change::Move { round, child: a, group: 1 },
        Change::AddVisit { round, group: 0, place: Place::UNNAMED, span: None },
    ] {
        assert_eq!(class.change(change), Err(ChangeError::RoundOver { round: 0 }));
    }
    let visits = [0, 1].map(|round| class.plan.rounds[round].groups[0].visits[0].id);
    assert_eq!(class.change(Change::SwapVisits { visits }), Err(ChangeError::VisitOver));
}

#[test]
fn a_missed_visit_is_made_up_for() {
    let held = changed(&planned(&class_of(9, 0, 3)), [Change::Hold { rounds: 1 }]);
    let group = held.view().rounds[0].groups[0].clone();
    let child = group.hosts[0];
    let missed =
        changed(&held, [Change::SetMissed { visit: group.visits[0].id, child, missed: true }]);
    let figures = missed.view().figures.into_iter().find(|c| c.id == child).unwrap();
    assert_eq!(figures.unmet.len(), 2);
    assert_eq!(missed.turns().iter().sum::<usize>(), held.turns().iter().sum::<usize>() - 1);
    assert!(!missed.view().children.iter().any(|child| child.turns.contains(&group.visits[0].id)));
    assert_eq!(planned(&missed).verdict().unmet, 0);
}

#[test]
fn groups_from_before_the_app_count_and_take_no_date() {
    let changes = [fortnightly(9, 1), earlier_round(&[[1, 2], [3, 4]])];
    let class = planned(&changed(&class_of(4, 0, 2), changes));
    assert_eq!(times(&class), ["", "Tue 1 Sep 2026 · week 36", "Tue 15 Sep 2026 · week 38"]);
    assert_eq!(class.verdict().penalty, 0);
    let without = changed(&class, [Change::RemoveEarlierRound { round: class.round_id(0) }]);
    assert_eq!(without.verdict().unmet, 2);
}

#[test]
fn held_dates_stay_when_one_is_moved_or_the_schedule_changes() {
    let moved = VisitTime::Date { date: date(2026, 9, 10) };
    let label = VisitTime::Label { label: "October".into() };
    let class = planned(&class_of(9, 0, 3));
    let class = changed(
        &class,
        [
            fortnightly(9, 1),
            Change::SetVisitTime { round: class.round_id(1), visit: 0, time: moved },
            Change::SetVisitTime { round: class.round_id(3), visit: 0, time: label },
        ],
    );
    let mut expected = [
        "Tue 1 Sep 2026 · week 36",
        "Thu 10 Sep 2026 · week 37",
        "Tue 29 Sep 2026 · week 40",
        "October",
    ];
    assert_eq!(times(&class), expected);
    let held = changed(&class, [Change::Hold { rounds: 2 }]);
    assert_eq!(times(&held), expected);
    expected[2] = "Fri 2 Oct 2026 · week 40";
    assert_eq!(times(&planned(&changed(&held, [fortnightly(10, 2)]))), expected);
}
