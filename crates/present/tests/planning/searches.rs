//! What a search is asked for, and when it leaves the plan alone.

use std::collections::BTreeSet;

use legegrupper_class::{ChildId, MaxMeetings, Place, Rule};
use legegrupper_planner::{Change, Control, Search};
use legegrupper_present::RoundView;

use crate::{ClassOnDay, changed, class_of, earlier_round, ids, planned, saved, with};

const ANOTHER: Search = Search { another: true, thorough: false, no_catalogue: false };
const THOROUGH: Search = Search { another: false, thorough: true, no_catalogue: false };

fn groups(rounds: &[RoundView]) -> BTreeSet<Vec<ChildId>> {
    rounds.iter().flat_map(|round| &round.groups).map(|group| group.members.clone()).collect()
}

/// The meetings of pairs in these rounds, and how many different pairs they are.
fn meetings(rounds: &[RoundView]) -> (usize, usize) {
    let mut pairs = Vec::new();
    for group in rounds.iter().flat_map(|round| &round.groups) {
        for (at, a) in group.members.iter().enumerate() {
            pairs.extend(group.members[..at].iter().map(|b| (a, b)));
        }
    }
    (pairs.len(), pairs.iter().collect::<BTreeSet<_>>().len())
}

fn repeats(rounds: &[RoundView]) -> usize {
    let (all, different) = meetings(rounds);
    all - different
}

/// Children are named by their places in the class list.
fn earlier_fours(groups: [[u32; 4]; 6]) -> Change {
    earlier_round(&groups.map(|places| places.map(|place| place + 1)))
}

fn after_earlier_groups() -> ClassOnDay {
    let first = [0, 4, 8, 12, 16, 20].map(|at| [at, at + 1, at + 2, at + 3]);
    let second = [
        [0, 4, 10, 22],
        [1, 8, 6, 23],
        [5, 9, 14, 18],
        [12, 16, 2, 7],
        [13, 20, 3, 19],
        [17, 21, 11, 15],
    ];
    planned(&changed(&class_of(12, 12, 4), [first, second].map(earlier_fours)))
}

#[test]
fn no_pair_shares_every_round_of_a_short_plan_unless_any_limit_is_asked_for() {
    for (children, size, rounds) in [(18, 4, 3), (18, 4, 4), (20, 5, 3), (20, 5, 4)] {
        let class = with(&class_of(children, 0, size), |s| s.rounds = Some(rounds));
        let usual = planned(&class).verdict();
        assert!(usual.most_meetings < rounds, "{children} in {size}s over {rounds}");
        if rounds == 3 {
            let any = planned(&with(&class, |s| s.max_meetings = MaxMeetings::Any));
            assert!(any.verdict().penalty <= usual.penalty);
        }
    }
}

#[test]
fn a_long_plan_lets_all_meet_first_and_sends_a_child_to_many_homes() {
    let plan = planned(&with(&class_of(12, 12, 4), |s| s.rounds = Some(30))).view();
    assert_eq!(meetings(&plan.rounds[..8]).1, 24 * 23 / 2);
    assert_eq!(
        plan.verdict.as_ref().unwrap().details[0].text,
        "Everyone has already met after 8 rounds."
    );
    let mut visits: Vec<(ChildId, ChildId)> = Vec::new();
    for group in plan.rounds.iter().flat_map(|round| &round.groups) {
        let guests = group.members.iter().filter(|&&guest| guest != group.hosts[0]);
        visits.extend(guests.map(|&guest| (guest, group.hosts[0])));
    }
    visits.sort();
    assert!(visits.chunk_by(PartialEq::eq).all(|same| same.len() < 4));
}

#[test]
fn a_year_after_earlier_groups_repeats_no_pair() {
    let plan = planned(&with(&after_earlier_groups(), |s| s.rounds = Some(2))).view();
    assert_eq!((plan.rounds.len(), repeats(&plan.rounds)), (4, 0));
}

#[test]
fn repeats_fall_late() {
    for (children, size, most) in [(25, 4, 0), (30, 5, 5)] {
        let plan = planned(&class_of(children, 0, size)).view();
        let repeats = repeats(&plan.rounds[..4]);
        assert!(repeats <= most, "{children} in {size}s: {repeats}");
    }
}

#[test]
fn another_suggestion_has_other_groups_after_locks_held_rounds_and_earlier_groups() {
    let whole = planned(&class_of(8, 8, 4));
    let locked =
        changed(&whole, [Change::LockGroup { round: whole.round_id(0), group: 0, locked: true }]);
    for class in [locked, changed(&whole, [Change::Hold { rounds: 1 }]), after_earlier_groups()] {
        let another = class.search(ANOTHER).unwrap();
        let (old, new) = (class.view(), another.view());
        assert!(!groups(&new.rounds).is_subset(&groups(&old.rounds)));
        assert_eq!(new.verdict.as_ref().unwrap().unmet, 0);
    }
}

#[test]
fn another_suggestion_changes_nothing_where_there_are_no_other_groups() {
    let class = changed(&planned(&class_of(4, 0, 2)), [Change::Hold { rounds: 1 }]);
    let another = class.search(ANOTHER).unwrap();
    assert_eq!(another, class);
    assert_eq!(class.preview_plan(&another), None);
}

#[test]
fn a_thorough_search_leaves_the_best_plan_and_its_chosen_hosts_alone() {
    let class = planned(&class_of(9, 0, 3));
    let group = class.view().rounds[0].groups[0].clone();
    let child = group.members.into_iter().find(|child| !group.hosts.contains(child)).unwrap();
    let place = Place::Home { child, second: false };
    let class = changed(&class, [Change::SetPlace { visit: group.visits[0].id, place }]);
    assert_eq!(class.search(THOROUGH).unwrap(), class);
}

#[test]
fn a_thorough_search_that_is_stopped_keeps_the_plan() {
    let apart = Change::AddRule { rule: Rule::Apart { children: ids([1, 2]) } };
    for class in [class_of(11, 11, 4), changed(&class_of(7, 8, 3), [apart])] {
        let class = planned(&class);
        let stopped = Control::default();
        stopped.cancel();
        assert_eq!(class.search_under(THOROUGH, &stopped).unwrap(), class);
    }
}

#[test]
fn a_thorough_search_mends_a_plan_that_a_swap_has_made_worse() {
    let class = planned(&class_of(9, 0, 3));
    let round = class.view().rounds[0].clone();
    let children = [0, 1].map(|group| round.groups[group].members[0]);
    let swapped = changed(&class, [Change::Swap { round: class.round_id(0), children }]);
    let better = swapped.search(THOROUGH).unwrap();
    assert!(swapped.verdict().unmet > 0 && better.verdict().unmet == 0);
    assert!(swapped.preview_plan(&better).is_some(), "the swap is not lost unasked");
}

#[test]
fn a_hard_limit_that_can_be_kept_is_kept() {
    let held = changed(&saved("limit-missed"), [Change::Hold { rounds: 1 }]);
    assert!(planned(&held).verdict().most_meetings <= 2);
}

#[test]
fn a_round_with_a_lock_joins_pairs_that_no_other_round_can() {
    // Only where Child 1 is locked to another can its companion meet someone else.
    let plan = planned(&saved("avoidably-unmet")).view();
    let companion = &plan.figures[5];
    assert_eq!(companion.meetings.iter().filter(|&&times| times > 0).count(), 2);
}

#[test]
fn a_class_that_the_rules_keep_in_one_group_gets_its_round() {
    let three_girls = with(&class_of(3, 0, 3), |s| s.not_alone = true);
    assert_eq!(planned(&three_girls).view().rounds.len(), 1);
}

#[test]
fn a_pair_that_is_kept_together_and_has_yet_to_meet_gets_a_round() {
    let class = saved("zero-rounds");
    assert_eq!(planned(&class).plan.rounds.len(), class.plan.rounds.len() + 1);
}
