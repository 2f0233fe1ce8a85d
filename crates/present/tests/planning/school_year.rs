use jiff::civil::date;
use legegrupper_messages::Language::English;
use legegrupper_planner::{
    Document, EarlierGroup, Edit, Error, Interval, Schedule, Unit, VisitTime,
};

use crate::{class, edited, ids, plan_of, planned};

fn fortnightly(month: i8, day: i8) -> Edit {
    let every = Interval { count: 2, unit: Unit::Weeks };
    let schedule = Schedule { start: date(2026, month, day), every, holidays: Vec::new() };
    Edit::SetSchedule { schedule: Some(schedule) }
}

fn times(document: &Document) -> Vec<String> {
    plan_of(document).rounds.into_iter().flat_map(|round| round.visits).map(|v| v.text).collect()
}

#[test]
fn one_child_leaves_and_one_arrives_after_three_rounds() {
    let autumn = edited(&planned(&class(12, 12, 4)), [Edit::Hold { rounds: 3 }]);
    let newcomer = Edit::AddChild { name: "Naja".into(), category: "girl".into() };
    let changed = edited(&autumn, [Edit::RemoveChild { child: ids([5])[0] }, newcomer]);
    assert_eq!(plan_of(&changed).rounds[3].unplaced, ids([25]));
    assert!(plan_of(&changed).outdated.is_some());

    let spring = planned(&changed);
    let summary = changed.changes_to(&spring, English).unwrap().summary;
    assert_eq!(summary[0], "The 3 held rounds stay as they are.");
    assert_eq!(summary[3], "Naja joins the plan.");
    let plan = plan_of(&spring);
    assert_eq!(plan.rounds[..3], plan_of(&autumn).rounds[..3]);
    assert_eq!((plan.verdict.unmet, plan.outdated), (0, None));
    assert!(plan.rounds.len() <= 12);

    // She is treated as one who has hosted in the held rounds, as three in four have.
    let turns: Vec<usize> = plan.children.iter().map(|child| child.hosts_in.len()).collect();
    assert!(turns[23] < *turns.iter().max().unwrap(), "{turns:?}");
}

#[test]
fn a_new_child_in_a_plan_with_no_held_round_brings_a_reminder() {
    let changed = planned(&class(8, 0, 3)).add_typed_child("Naja").unwrap();
    let summary = changed.changes_to(&planned(&changed), English).unwrap().summary;
    assert!(summary[0].contains("mark them as held first"));
}

#[test]
fn held_rounds_refuse_every_change_by_hand() {
    let document = edited(&planned(&class(9, 0, 3)), [Edit::Hold { rounds: 1 }]);
    let [a, b] = ids([1, 2]);
    for edit in [
        Edit::Swap { round: 0, children: [a, b] },
        Edit::Move { round: 0, child: a, group: 1 },
        Edit::SetHost { round: 0, group: 0, visit: 0, host: None },
    ] {
        assert!(matches!(document.edit(edit), Err(Error::RoundHeld { round: 0 })));
    }
}

#[test]
fn a_missed_visit_is_made_up_for() {
    let held = edited(&planned(&class(9, 0, 3)), [Edit::Hold { rounds: 1 }]);
    let group = plan_of(&held).rounds[0].groups[0].clone();
    let child = group.hosts[0];
    let missed = edited(&held, [Edit::SetAbsent { round: 0, visit: 0, child, absent: true }]);
    let figures = plan_of(&missed).children.into_iter().find(|c| c.id == child).unwrap();
    assert_eq!(figures.unmet.len(), 2);
    assert!(!figures.hosts_in.contains(&0));
    assert_eq!(plan_of(&planned(&missed)).verdict.unmet, 0);
}

#[test]
fn groups_from_before_the_app_count_and_take_no_date() {
    let groups =
        [[1, 2], [3, 4]].map(|pair| EarlierGroup { members: ids(pair).into(), hosts: Vec::new() });
    let edits = [fortnightly(9, 1), Edit::AddEarlierRound { groups: groups.into() }];
    let document = planned(&edited(&class(4, 0, 2), edits));
    assert_eq!(times(&document), ["", "Tue 1 Sep 2026 · week 36", "Tue 15 Sep 2026 · week 38"]);
    assert_eq!(plan_of(&document).verdict.penalty, 0);
    let without = edited(&document, [Edit::RemoveEarlierRound { round: 0 }]);
    assert_eq!(plan_of(&without).verdict.unmet, 2);
}

#[test]
fn held_dates_stay_when_one_is_moved_or_the_schedule_changes() {
    let moved = VisitTime::Date { date: date(2026, 9, 10) };
    let label = VisitTime::Label { label: "October".into() };
    let document = edited(
        &planned(&class(9, 0, 3)),
        [
            fortnightly(9, 1),
            Edit::SetVisitTime { round: 1, visit: 0, time: moved },
            Edit::SetVisitTime { round: 3, visit: 0, time: label },
        ],
    );
    let mut expected = [
        "Tue 1 Sep 2026 · week 36",
        "Thu 10 Sep 2026 · week 37",
        "Tue 29 Sep 2026 · week 40",
        "October",
    ];
    assert_eq!(times(&document), expected);
    let held = edited(&document, [Edit::Hold { rounds: 2 }]);
    assert_eq!(times(&held), expected);
    expected[2] = "Fri 2 Oct 2026 · week 40";
    assert_eq!(times(&planned(&edited(&held, [fortnightly(10, 2)]))), expected);
}
