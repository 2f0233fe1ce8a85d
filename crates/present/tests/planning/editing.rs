use legegrupper_class::{Flaw, Hosting, Place, Rule};
use legegrupper_planner::{Change, ChangeError};

use crate::year::arrives;
use crate::{changed, class_of, ids, planned, sentences, with};

#[test]
fn renaming_keeps_the_plan_and_an_idle_edit_changes_nothing() {
    let before = planned(&class_of(9, 0, 3));
    let rename = Change::RenameChild { child: ids([1])[0], name: "  Ida   Holm ".into() };
    let after = changed(&before, [rename.clone()]);
    assert_eq!(after.view().children[0].name, "Ida Holm");
    assert_eq!(after.view().rounds, before.view().rounds);
    assert_eq!(after.changed_since_planned(), None);
    assert_eq!(changed(&after, [rename]), after);
}

#[test]
fn a_swap_shows_in_the_verdict_and_names_the_rule_that_it_breaks() {
    let apart = Rule::Apart { children: ids([1, 2]) };
    let before = planned(&changed(&class_of(9, 0, 3), [Change::AddRule { rule: apart }]));
    let [one, two] = ids([1, 2]);
    let groups = before.view().rounds[0].groups.clone();
    let group = groups.iter().position(|group| group.members.contains(&one)).unwrap();
    let mate = groups[group].members[1];

    let after =
        changed(&before, [Change::Swap { round: before.round_id(0), children: [mate, two] }]);
    let round = &after.view().rounds[0];
    assert_eq!(round.groups[group].breaches, ["Child 1 and Child 2 should be kept apart."]);
    assert!(round.groups.iter().all(|g| g.hosts.len() == 1 && g.members.contains(&g.hosts[0])));
    assert!(sentences(&after).contains(&"A rule is broken in one place.".to_owned()));
    assert_eq!(after.verdict().rounds_bound, None);
}

#[test]
fn a_swapped_child_takes_over_the_visit_when_each_member_hosts() {
    let before = planned(&with(&class_of(9, 0, 3), |s| s.hosting = Hosting::Each));
    let groups = before.view().rounds[0].groups.clone();
    let (first, second) = (&groups[0].hosts, &groups[1].hosts);
    let after = changed(
        &before,
        [Change::Swap { round: before.round_id(0), children: [first[0], second[2]] }],
    );
    let groups = &after.view().rounds[0].groups;
    assert_eq!(groups[0].hosts, [second[2], first[1], first[2]]);
    assert_eq!(groups[1].hosts, [second[0], second[1], first[0]]);
}

#[test]
fn a_move_may_not_leave_a_child_alone_nor_a_stranger_host() {
    let class = planned(&class_of(4, 0, 2));
    let child = class.view().rounds[0].groups[0].members[0];
    let moved = class.change(Change::Move { round: class.round_id(0), child, group: 1 });
    assert!(matches!(moved, Err(ChangeError::ChildAlone { .. })));
    let visit = class.plan.rounds[0].groups[1].visits[0].id;
    let hosted =
        class.change(Change::SetPlace { visit, place: Place::Home { child, second: false } });
    assert_eq!(hosted, Err(ChangeError::Flaw(Flaw::HostOutsideGroup { round: 0 })));
}

#[test]
fn a_locked_group_and_the_labels_outlive_a_new_plan() {
    let class = planned(&class_of(12, 0, 3));
    let round = class.round_id(1);
    let before = changed(
        &class,
        [
            Change::LockGroup { round, group: 2, locked: true },
            Change::SetRoundLabel { round, label: "October".into() },
        ],
    );
    let after = planned(&with(&before, |s| s.seed = 7));
    let (was, now) = (&before.view().rounds[1], &after.view().rounds[1]);
    assert_eq!((&now.groups[2], now.label.as_str()), (&was.groups[2], "October"));
    assert_eq!(after.verdict().unmet, 0);
}

#[test]
fn a_locked_round_with_no_room_for_a_newcomer_names_both() {
    let class = planned(&class_of(9, 0, 3));
    let round = class.round_id(1);
    let locked = changed(&class, [Change::LockRound { round, locked: true }, arrives("Naja")]);
    let obstacle = locked.view().obstacle.unwrap();
    assert!(obstacle.message.starts_with("In round 2, everyone but Naja"));
    assert_eq!(obstacle.ways_out[0].change, Change::LockRound { round, locked: false });
}
