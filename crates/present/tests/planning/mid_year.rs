//! Living with a plan: the past stays, and a change moves as little as it can.

use jiff::civil::date;
use legegrupper_class::{ChildId, Hosting, Place, Rule, Span};
use legegrupper_messages::Locale;
use legegrupper_planner::Change;
use legegrupper_present::{VisitView, changes_since};

use crate::year::{
    ahead, arrives, in_august, in_november, leaves, moved_visits, past, turns_of, visits,
};
use crate::{ClassOnDay, changed, class_of, ids, never_hosts, planned, refusal, sweep_size, with};

/// The visits of the first group that has five, or else of the first, in the first round.
fn first_group(class: &ClassOnDay) -> Vec<VisitView> {
    let groups = class.view().rounds.remove(0).groups;
    groups.into_iter().rev().max_by_key(|group| group.visits.len()).expect("a group").visits
}

fn warnings(class: &ClassOnDay) -> Vec<String> {
    visits(class).into_iter().flat_map(|visit| visit.warnings).collect()
}

#[test]
fn a_leavers_turn_is_cancelled_in_a_period_and_taken_over_in_a_round() {
    let before = in_november(22, Hosting::Each);
    let december = first_group(&before)[3].clone();
    let after = changed(&before, [leaves(december.host.unwrap())]);
    let now = &first_group(&after)[3];
    assert_eq!((now.id, now.span, now.cancelled), (december.id, december.span, true));
    assert_eq!(moved_visits(&before, &after), 2);

    let before = in_november(22, Hosting::One);
    let coming = turns_of(&before, ChildId(1)).iter().filter(|visit| !visit.over).count();
    let after = changed(&before, [leaves(ChildId(1))]);
    assert_eq!(moved_visits(&before, &after), coming);
    assert!(visits(&after).iter().all(|visit| visit.host.is_some() && !visit.cancelled));
}

#[test]
fn rounds_marked_as_held_after_a_child_has_left_are_as_they_took_place() {
    let before = planned(&class_of(24, 0, 4));
    let host = before.view().rounds[0].groups[0].hosts[0];
    let removed = changed(&before, [leaves(host), arrives("Naja"), Change::Mend]);
    assert_eq!(removed.view().children.len(), 24);
    let saved = removed.reopened();
    let held = changed(&saved, [Change::Hold { rounds: 3 }]);
    assert_eq!(past(&held), past(&changed(&before, [Change::Hold { rounds: 3 }])));
    assert!(held.view().children.iter().any(|child| child.id == host && child.left));

    let handed_out = changed(&removed.handed_out(), [Change::Hold { rounds: 1 }]);
    assert!(past(&handed_out).iter().all(|visit| !visit.children.contains(&host)));
}

#[test]
fn taking_back_held_and_marking_it_again_loses_nothing() {
    let held = changed(&planned(&class_of(24, 0, 4)), [Change::Hold { rounds: 2 }]);
    let [absent, leaver] =
        [held.view().rounds[1].groups[0].members[0], held.view().rounds[1].groups[1].hosts[0]];
    let visit = held.plan.rounds[1].groups[0].visits[0].id;
    let before = changed(
        &held,
        [
            Change::SetMissed { visit, child: absent, missed: true },
            Change::RemoveChild { child: leaver },
        ],
    );
    let after = changed(&before, [Change::Hold { rounds: 0 }, Change::Hold { rounds: 2 }]);
    assert_eq!(after.restored_after(&before), before.restored_after(&before));
}

#[test]
fn moving_a_child_or_skipping_a_host_moves_no_other_visit() {
    let before = planned(&with(&in_august(24, Hosting::Each), |s| s.rounds = Some(3)));
    let group = first_group(&before);
    let moved = changed(
        &before,
        [Change::Move { round: before.round_id(0), child: group[1].host.unwrap(), group: 1 }],
    );
    assert_eq!(moved_visits(&before, &moved), 1);
    assert_eq!(moved.view().rounds[0].times.len(), 4);

    let skipped = changed(&before, [Change::CancelVisit { visit: group[1].id, cancelled: true }]);
    assert_eq!(moved_visits(&before, &skipped), 1);
    let back = Change::SetPlace { visit: group[1].id, place: group[1].place.clone() };
    assert_eq!(visits(&changed(&skipped, [back])), visits(&before));
}

#[test]
fn a_moved_visit_is_told_by_its_times_alone() {
    let before = in_november(22, Hosting::Each);
    let group = first_group(&before);
    let message = |words: &str| {
        let (visit, span) = (group[2].id, group[3].span);
        let after = changed(&before, [Change::MoveVisit { visit, span, words: words.into() }]);
        after.view().news.unwrap().message
    };
    let host = format!("Child {}", group[2].host.unwrap().0);
    let moved = format!("The visit hosted by {host} has moved from November to December.");
    assert!(message("").contains(&moved), "{}", message(""));
    let in_words =
        format!("Before: November, hosted by {host}. Now: by agreement, hosted by {host}.");
    assert!(message("by agreement").contains(&in_words));
}

#[test]
fn two_families_swap_and_are_told() {
    let before = in_november(22, Hosting::Each);
    let group = first_group(&before);
    let name = |visit: usize| format!("Child {}", group[visit].host.unwrap().0);
    let swap = Change::SwapVisits { visits: [group[2].id, group[3].id] };
    let after = changed(&before, [swap.clone()]);
    assert_eq!(moved_visits(&before, &after), 2);
    assert_eq!(before.preview_change(&after).changed_visits, [group[2].id, group[3].id]);

    let news = after.view().news.unwrap();
    let names = Locale::default().list(group[2].children.iter().map(|c| format!("Child {}", c.0)));
    assert_eq!(news.summary, format!("This affects the families of {names}."));
    let line = format!("New host for November: {} instead of {}.", name(3), name(2));
    assert!(news.message.contains(&line), "{}", news.message);
    assert_eq!(
        changes_since(&after, &before, None, after.today, Locale::default()).unwrap(),
        news.message
    );
    assert_eq!(changed(&after, [Change::MarkTold]).view().news, None);
    assert_eq!(changed(&after, [swap]).view().news, None);
    assert!(
        refusal(&before, Change::SwapVisits { visits: [group[0].id, group[2].id] })
            .contains("is over")
    );
}

#[test]
fn a_moved_visit_moves_alone_and_a_poor_day_is_pointed_out() {
    let before = in_november(22, Hosting::Each);
    assert_eq!(warnings(&before), [""; 0]);
    let visit = first_group(&before)[2].id;
    let to =
        |day| Change::MoveVisit { visit, span: Some(Span::new(day, day)), words: String::new() };
    let after = changed(&before, [to(date(2026, 11, 19))]);
    assert_eq!((moved_visits(&before, &after), warnings(&after).len()), (1, 0));
    assert_eq!(
        warnings(&changed(&before, [to(date(2026, 12, 24))])),
        ["The visit falls in a holiday.", "The visit comes after the one that was to follow it."]
    );
    assert!(refusal(&before, to(date(2026, 11, 9))).contains("cannot be moved into the past"));
    assert_eq!(visits(&changed(&after, [Change::ResetVisitTime { visit }])), visits(&before));

    let place = first_group(&before)[3].place.clone();
    let twice = warnings(&changed(&before, [Change::SetPlace { visit, place }]));
    assert!(twice[0].ends_with("hosts twice running."), "{twice:?}");
    let outside = changed(
        &before,
        [Change::SetPlace { visit, place: Place::Elsewhere { name: "the park".into() } }],
    );
    assert_eq!(first_group(&outside)[2].place_name, "the park");
}

#[test]
fn a_family_that_stops_hosting_changes_only_its_own_turns() {
    let before = in_november(24, Hosting::One);
    let [child] = ids([7]);
    let coming = turns_of(&before, child).iter().filter(|visit| !visit.over).count();
    let excused = changed(&before, [never_hosts(child)]);
    assert!(excused.view().to_mend.is_some());
    let after = changed(&excused, [Change::Mend]);
    assert_eq!(moved_visits(&before, &after), coming);
    assert!(turns_of(&after, child).iter().all(|visit| visit.over));
}

#[test]
fn a_new_rule_in_mid_period_moves_two_children_from_now_on() {
    let before = in_november(20, Hosting::Each);
    let members = before.view().rounds[0].groups[0].members.clone();
    let rule = Rule::Apart { children: [members[0], members[1]] };
    let after = changed(&before, [Change::AddRule { rule }, Change::Mend]);
    assert_eq!(past(&after), past(&before));
    let together =
        |visit: &VisitView| members[..2].iter().all(|child| visit.children.contains(child));
    assert!(!ahead(&after).iter().any(together));
    assert_eq!(before.preview_change(&after).moved.len(), 2);
}

#[test]
fn regrouping_leaves_the_period_that_has_begun_but_for_the_newcomer() {
    let before = changed(&in_november(22, Hosting::Each), [arrives("Naja")]);
    let after = planned(&before);
    assert_eq!(past(&after), past(&before));
    let members = |class: &ClassOnDay| -> Vec<Vec<ChildId>> {
        let groups = class.view().rounds.remove(0).groups.into_iter();
        groups
            .map(|group| group.members.into_iter().filter(|child| child.0 < 23).collect())
            .collect()
    };
    assert_eq!(members(&after), members(&before));
    assert!(after.view().rounds.iter().all(|round| round.unplaced.is_empty()));
    assert_eq!(after.view().rounds[1].time, "February to June");
}

#[test]
fn the_other_way_of_hosting_and_back_changes_nothing_in_a_draft() {
    for (own, other) in [(Hosting::One, Hosting::Each), (Hosting::Each, Hosting::One)] {
        let mut before = planned(&in_august(22, own));
        if own == Hosting::Each {
            let lock = Change::LockGroup { round: before.round_id(1), group: 0, locked: true };
            before = changed(&before, [lock]);
        }
        let tried = changed(&before, [Change::SetHosting { hosting: other }]);
        assert!(tried.changed_since_planned().is_some());
        let back = changed(&tried.reopened(), [Change::SetHosting { hosting: own }]);
        assert_eq!((visits(&back), back.changed_since_planned()), (visits(&before), None));
    }
}

#[test]
fn no_family_hosts_twice_running_and_no_newcomer_hosts_first() {
    for &children in sweep_size(&[24][..], &[18, 21, 24]) {
        let in_turn = planned(&with(&in_august(children, Hosting::Each), |s| s.rounds = Some(5)));
        assert_eq!(warnings(&in_turn), [""; 0]);
        for hosting in [Hosting::One, Hosting::Each] {
            let held = changed(
                &planned(&with(&in_august(children, hosting), |s| s.rounds = Some(4))),
                [Change::Hold { rounds: 1 }],
            );
            let after = planned(&changed(&held, [arrives("Naja")]));
            let newcomer = ChildId(children as u32 + 1);
            let first = visits(&after).into_iter().find(|visit| visit.children.contains(&newcomer));
            assert_ne!(first.unwrap().host, Some(newcomer), "{hosting:?}");
        }
    }
}

#[test]
fn a_newcomer_joins_a_group_that_will_meet() {
    let before = in_november(23, Hosting::One);
    let smallest =
        before.view().rounds.remove(3).groups.into_iter().min_by_key(|g| g.members.len());
    let cancel = Change::CancelVisit { visit: smallest.unwrap().visits[0].id, cancelled: true };
    let after = changed(&before, [cancel, arrives("Naja"), Change::Mend]);
    assert!(visits(&after).iter().all(|v| !v.cancelled || !v.children.contains(&ChildId(24))));
}

#[test]
fn undoing_a_change_that_was_handed_out_is_news() {
    let before = planned(&in_august(22, Hosting::Each));
    let told = changed(&before, [arrives("Naja"), Change::Mend]).handed_out();
    let news = before.restored_after(&told).view().news.unwrap();
    assert!(news.message.contains("Naja is no longer in the group."), "{}", news.message);
}

#[test]
fn a_previewed_removal_names_the_rules_that_go_with_the_child() {
    let [child, other, third] = ids([1, 2, 3]);
    let rules = [
        Change::AddRule { rule: Rule::Apart { children: [child, other] } },
        Change::AddRule { rule: Rule::Apart { children: [other, third] } },
        Change::AddRule { rule: Rule::NotAll { children: ids([1, 4, 5]).into() } },
        Change::AddRule { rule: Rule::WithOneOf { child: third, others: ids([1, 6]).into() } },
    ];
    let before = changed(&in_november(12, Hosting::Each), rules);
    let after = changed(&before, [leaves(child)]);
    let mut summary = before.preview_change(&after).summary;
    summary.retain(|sentence| sentence.contains("rule"));
    assert_eq!(
        summary,
        [
            "This rule no longer applies: Child 1 and Child 2 are kept apart.",
            "This rule no longer applies: Child 1, Child 4 and Child 5 are never all in one group."
        ]
    );
}

#[test]
fn errors_and_previews_call_a_period_a_period() {
    for (hosting, word) in [(Hosting::Each, "period"), (Hosting::One, "round")] {
        let class = in_november(12, hosting);
        let early = refusal(&class, Change::Hold { rounds: 99 });
        assert!(early.contains(word), "{early}");
        let regrouped = planned(&changed(&class, [arrives("Naja")]));
        let summary = class.preview_plan(&regrouped).unwrap().summary;
        assert!(summary[..3].iter().all(|sentence| sentence.contains(word)), "{summary:?}");
    }
}
