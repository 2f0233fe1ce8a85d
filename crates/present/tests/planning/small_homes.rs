//! Homes that cannot take the larger groups.

use legegrupper_class::{ChildId, Grouping, Home, Hosting};
use legegrupper_planner::Change;

use crate::year::{in_august, in_november, turns_of, visits};
use crate::{ClassOnDay, changed, class_of, planned, sweep_size, with};

/// The homes of the first two children take only so many guests.
fn with_two_small_homes(class: &ClassOnDay, guests: usize) -> ClassOnDay {
    let home = Home { most_guests: Some(guests), ..Home::default() };
    let limit =
        |child| Change::SetHome { child: ChildId(child), second: false, home: home.clone() };
    changed(class, [limit(1), limit(2)])
}

#[track_caller]
fn assert_turns_are_even(class: &ClassOnDay, guests: usize) {
    let turns = class.turns();
    let fewest = *turns.iter().min().expect("children");
    assert!(turns.iter().all(|&own| own <= fewest + 1), "{turns:?}");
    for child in [ChildId(1), ChildId(2)] {
        let mut coming = turns_of(class, child).into_iter().filter(|visit| !visit.over);
        assert!(coming.all(|visit| visit.children.len() <= guests + 1));
    }
}

#[test]
fn a_small_home_hosts_as_often_and_meets_everyone_in_at_most_one_round_more() {
    let classes = [(14, true, 1), (19, false, 2), (23, true, 1)];
    for &(children, prefer_smaller, seed) in &classes[..sweep_size(1, classes.len())] {
        let free = with(&class_of(children, 0, 4), |settings| {
            settings.grouping = Grouping::Size { size: 4, prefer_smaller };
            settings.seed = seed;
        });
        let guests = if prefer_smaller { 2 } else { 3 };
        let limited = planned(&with_two_small_homes(&free, guests));
        assert_eq!(limited.verdict().unmet, 0);
        assert!(limited.plan.rounds.len() <= planned(&free).plan.rounds.len() + 1, "{children}");
        assert_turns_are_even(&limited, guests);
    }
}

#[test]
fn two_small_homes_are_not_stuck_in_the_one_small_group() {
    let class = with(&class_of(19, 0, 4), |settings| settings.rounds = Some(10));
    let class = planned(&with_two_small_homes(&class, 3));
    let verdict = class.verdict();
    assert!(verdict.unmet == 0 && verdict.most_meetings <= 3, "{verdict:?}");
    assert_turns_are_even(&class, 3);
}

#[test]
fn a_limit_that_comes_in_mid_year_counts_the_turns_so_far() {
    // November's visits are held, so that none is under way with too many guests.
    let november = changed(&in_november(19, Hosting::One), [Change::Hold { rounds: 3 }]);
    let class = planned(&with_two_small_homes(&november, 3));
    assert_turns_are_even(&class, 3);
}

#[test]
fn in_turn_a_small_home_hosts_in_every_period_unless_a_pair_would_be_stuck() {
    let two_small_groups = planned(&with_two_small_homes(&in_august(22, Hosting::Each), 3));
    for child in [1, 2] {
        assert_eq!(turns_of(&two_small_groups, ChildId(child)).len(), 2);
    }

    let one_small_group = with(&class_of(24, 0, 5), |settings| {
        settings.hosting = Hosting::Each;
        settings.rounds = Some(2);
    });
    let one_small_group = planned(&with_two_small_homes(&one_small_group, 3));
    assert!(one_small_group.view().figures[0].meetings[1] < 2);
    assert!(visits(&one_small_group).iter().all(|visit| visit.host.is_some()));
    assert_turns_are_even(&one_small_group, 3);
}
