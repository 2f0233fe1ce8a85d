//! Homes that cannot take the larger groups.

use legegrupper_planner::{Change, ChildId, Document, Grouping, Home, Hosting, HostingWay};

use crate::year::{changed, in_august, in_november, turns_of, visits};
use crate::{class, plan_of, planned, with};

/// The homes of the first two children take only so many guests.
fn with_two_small_homes(document: &Document, guests: usize) -> Document {
    let mut home = Home::default();
    home.most_guests = Some(guests);
    let limit =
        |child| Change::SetHome { child: ChildId(child), second: false, home: home.clone() };
    changed(document, [limit(1), limit(2)])
}

#[track_caller]
fn assert_turns_are_even(document: &Document, guests: usize) {
    let plan = plan_of(document);
    let turns: Vec<usize> = plan.children.iter().map(|child| child.hosts_in.len()).collect();
    let fewest = *turns.iter().min().expect("children");
    assert!(turns.iter().all(|&own| own <= fewest + 1), "{turns:?}");
    for child in [ChildId(1), ChildId(2)] {
        let mut coming = turns_of(document, child).into_iter().filter(|visit| !visit.over);
        assert!(coming.all(|visit| visit.children.len() <= guests + 1));
    }
}

#[test]
fn a_small_home_hosts_as_often_and_meets_everyone_in_at_most_one_round_more() {
    for (children, prefer_smaller, seed) in [(14, true, 1), (19, false, 2), (23, true, 1)] {
        let free = with(&class(children, 0, 4), |settings| {
            settings.grouping = Grouping::Size { size: 4, prefer_smaller };
            settings.seed = seed;
        });
        let guests = if prefer_smaller { 2 } else { 3 };
        let limited = planned(&with_two_small_homes(&free, guests));
        let plan = plan_of(&limited);
        assert_eq!(plan.verdict.unmet, 0);
        assert!(plan.rounds.len() <= plan_of(&planned(&free)).rounds.len() + 1, "{children}");
        assert_turns_are_even(&limited, guests);
    }
}

#[test]
fn two_small_homes_are_not_stuck_in_the_one_small_group() {
    let document = with(&class(19, 0, 4), |settings| settings.rounds = Some(10));
    let document = planned(&with_two_small_homes(&document, 3));
    let verdict = plan_of(&document).verdict;
    assert!(verdict.unmet == 0 && verdict.most_meetings <= 3, "{verdict:?}");
    assert_turns_are_even(&document, 3);
}

#[test]
fn a_limit_that_comes_in_mid_year_counts_the_turns_so_far() {
    let document = planned(&with_two_small_homes(&in_november(19, HostingWay::One), 3));
    assert_turns_are_even(&document, 3);
}

#[test]
fn in_turn_a_small_home_hosts_in_every_period_unless_a_pair_would_be_stuck() {
    let two_small_groups = planned(&with_two_small_homes(&in_august(22, HostingWay::Each), 3));
    for child in [1, 2] {
        assert_eq!(turns_of(&two_small_groups, ChildId(child)).len(), 2);
    }

    let one_small_group = with(&class(24, 0, 5), |settings| {
        settings.hosting = Hosting::Each;
        settings.rounds = Some(2);
    });
    let one_small_group = planned(&with_two_small_homes(&one_small_group, 3));
    assert!(plan_of(&one_small_group).children[0].meetings[1] < 2);
    assert!(visits(&one_small_group).iter().all(|visit| visit.host.is_some()));
    assert_turns_are_even(&one_small_group, 3);
}
