//! What a search is asked for, and when it leaves the plan alone.

use std::collections::BTreeSet;

use legegrupper_messages::Language::English;
use legegrupper_planner::{
    ChildId, Control, Document, EarlierGroup, Edit, MaxMeetings, RoundView, Rule, Search,
};

use crate::verdicts::saved;
use crate::{class, edited, ids, plan_of, planned, with};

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
fn earlier_round(groups: [[u32; 4]; 6]) -> Edit {
    let group = |places: [u32; 4]| EarlierGroup {
        members: places.map(|place| ChildId(place + 1)).into(),
        hosts: Vec::new(),
    };
    Edit::AddEarlierRound { groups: groups.map(group).into() }
}

fn after_earlier_groups() -> Document {
    let first = [0, 4, 8, 12, 16, 20].map(|at| [at, at + 1, at + 2, at + 3]);
    let second = [
        [0, 4, 10, 22],
        [1, 8, 6, 23],
        [5, 9, 14, 18],
        [12, 16, 2, 7],
        [13, 20, 3, 19],
        [17, 21, 11, 15],
    ];
    planned(&edited(&class(12, 12, 4), [first, second].map(earlier_round)))
}

#[test]
fn no_pair_shares_every_round_of_a_short_plan_unless_any_limit_is_asked_for() {
    for (children, size, rounds) in [(18, 4, 3), (18, 4, 4), (20, 5, 3), (20, 5, 4)] {
        let document = with(&class(children, 0, size), |s| s.rounds = Some(rounds));
        let usual = plan_of(&planned(&document)).verdict;
        assert!(usual.most_meetings < rounds, "{children} in {size}s over {rounds}");
        if rounds == 3 {
            let any = planned(&with(&document, |s| s.max_meetings = MaxMeetings::Any));
            assert!(plan_of(&any).verdict.penalty <= usual.penalty);
        }
    }
}

#[test]
fn a_long_plan_lets_all_meet_first_and_sends_a_child_to_many_homes() {
    let plan = plan_of(&planned(&with(&class(12, 12, 4), |s| s.rounds = Some(30))));
    assert_eq!(meetings(&plan.rounds[..8]).1, 24 * 23 / 2);
    assert_eq!(plan.verdict.findings[0].text, "8 rounds would be enough for that.");
    let mut visits: Vec<(ChildId, ChildId)> = Vec::new();
    for group in plan.rounds.iter().flat_map(|round| &round.groups) {
        let guests = group.members.iter().filter(|&&guest| guest != group.hosts[0]);
        visits.extend(guests.map(|&guest| (guest, group.hosts[0])));
    }
    visits.sort();
    assert!(visits.chunk_by(PartialEq::eq).all(|same| same.len() < 4));
}

#[test]
fn clean_rounds_come_first_after_earlier_groups() {
    let plan = plan_of(&after_earlier_groups());
    assert_eq!((repeats(&plan.rounds[..4]), plan.verdict.unmet), (0, 0));
    assert!(plan.verdict.headline.text.ends_with(&format!(" {} rounds.", plan.rounds.len() - 2)));
}

#[test]
fn repeats_fall_late() {
    for (children, size, most) in [(25, 4, 0), (30, 5, 5)] {
        let plan = plan_of(&planned(&class(children, 0, size)));
        let repeats = repeats(&plan.rounds[..4]);
        assert!(repeats <= most, "{children} in {size}s: {repeats}");
    }
}

#[test]
fn another_suggestion_has_other_groups_after_locks_held_rounds_and_earlier_groups() {
    let whole = planned(&class(8, 8, 4));
    let locked = edited(&whole, [Edit::LockGroup { round: 0, group: 0, locked: true }]);
    for document in [locked, edited(&whole, [Edit::Hold { rounds: 1 }]), after_earlier_groups()] {
        let another = document.plan(ANOTHER, &Control::default()).unwrap();
        let (old, new) = (plan_of(&document), plan_of(&another));
        assert!(!groups(&new.rounds).is_subset(&groups(&old.rounds)));
        assert_eq!(new.verdict.unmet, 0);
    }
}

#[test]
fn another_suggestion_changes_nothing_where_there_are_no_other_groups() {
    let document = edited(&planned(&class(4, 0, 2)), [Edit::Hold { rounds: 1 }]);
    let another = document.plan(ANOTHER, &Control::default()).unwrap();
    assert_eq!(another, document);
    assert_eq!(document.preview_plan(&another, English.into()), None);
}

#[test]
fn a_thorough_search_leaves_the_best_plan_and_its_chosen_hosts_alone() {
    let document = planned(&class(9, 0, 3));
    let group = plan_of(&document).rounds[0].groups[0].clone();
    let host = group.members.into_iter().find(|child| !group.hosts.contains(child));
    let document = edited(&document, [Edit::SetHost { round: 0, group: 0, visit: 0, host }]);
    assert_eq!(document.plan(THOROUGH, &Control::default()).unwrap(), document);
}

#[test]
fn a_thorough_search_that_is_stopped_keeps_the_plan() {
    let apart = Edit::AddRule { rule: Rule::Apart { children: ids([1, 2]) } };
    for document in [class(11, 11, 4), edited(&class(7, 8, 3), [apart])] {
        let document = planned(&document);
        let stopped = Control::default();
        stopped.cancel();
        assert_eq!(document.plan(THOROUGH, &stopped).unwrap(), document);
    }
}

#[test]
fn a_thorough_search_mends_a_plan_that_a_swap_has_made_worse() {
    let document = planned(&class(9, 0, 3));
    let round = plan_of(&document).rounds[0].clone();
    let children = [0, 1].map(|group| round.groups[group].members[0]);
    let swapped = edited(&document, [Edit::Swap { round: 0, children }]);
    let better = swapped.plan(THOROUGH, &Control::default()).unwrap();
    assert!(plan_of(&swapped).verdict.unmet > 0 && plan_of(&better).verdict.unmet == 0);
    assert!(swapped.changes_to(&better, English).is_some(), "the swap is not lost unasked");
}

#[test]
fn a_hard_limit_that_can_be_kept_is_kept() {
    let held = edited(&saved("limit-missed"), [Edit::Hold { rounds: 1 }]);
    assert!(plan_of(&planned(&held)).verdict.most_meetings <= 2);
}

#[test]
fn a_round_with_a_lock_joins_pairs_that_no_other_round_can() {
    // Only where Child 1 is locked to another can its companion meet someone else.
    let plan = plan_of(&planned(&saved("avoidably-unmet")));
    let companion = &plan.children[5];
    assert_eq!(companion.meetings.iter().filter(|&&times| times > 0).count(), 2);
}

#[test]
fn a_class_that_the_rules_keep_in_one_group_gets_its_round() {
    let three_girls = with(&class(3, 0, 3), |s| s.not_alone = true);
    assert_eq!(plan_of(&planned(&three_girls)).rounds.len(), 1);
}
