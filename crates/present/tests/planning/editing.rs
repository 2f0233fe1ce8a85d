use legegrupper_messages::Language::English;
use legegrupper_planner::{Edit, Error, Hosting, Rule};

use crate::{class, edited, ids, plan_of, planned, sentences, with};

#[test]
fn renaming_keeps_the_plan_and_an_idle_edit_changes_nothing() {
    let before = planned(&class(9, 0, 3));
    let rename = Edit::RenameChild { child: ids([1])[0], name: "  Ida   Holm ".into() };
    let after = edited(&before, [rename.clone()]);
    assert_eq!(after.view(English).children[0].name, "Ida Holm");
    assert_eq!(plan_of(&after).rounds, plan_of(&before).rounds);
    assert_eq!(plan_of(&after).outdated, None);
    assert_eq!(edited(&after, [rename]), after);
}

#[test]
fn a_swap_shows_in_the_verdict_and_names_the_rule_that_it_breaks() {
    let apart = Rule::Apart { children: ids([1, 2]) };
    let before = planned(&edited(&class(9, 0, 3), [Edit::AddRule { rule: apart }]));
    let [one, two] = ids([1, 2]);
    let groups = plan_of(&before).rounds[0].groups.clone();
    let group = groups.iter().position(|group| group.members.contains(&one)).unwrap();
    let mate = groups[group].members[1];

    let after = edited(&before, [Edit::Swap { round: 0, children: [mate, two] }]);
    let round = &plan_of(&after).rounds[0];
    assert_eq!(round.groups[group].breaches, ["Child 1 and Child 2 should be kept apart."]);
    assert!(round.groups.iter().all(|g| g.hosts.len() == 1 && g.members.contains(&g.hosts[0])));
    assert!(sentences(&after).contains(&"A rule is broken in one place.".to_owned()));
    assert_eq!(plan_of(&after).verdict.rounds_bound, None);
}

#[test]
fn a_swapped_child_takes_over_the_visit_when_each_member_hosts() {
    let before = planned(&with(&class(9, 0, 3), |s| s.hosting = Hosting::Each));
    let groups = plan_of(&before).rounds[0].groups.clone();
    let (first, second) = (&groups[0].hosts, &groups[1].hosts);
    let after = edited(&before, [Edit::Swap { round: 0, children: [first[0], second[2]] }]);
    let groups = &plan_of(&after).rounds[0].groups;
    assert_eq!(groups[0].hosts, [second[2], first[1], first[2]]);
    assert_eq!(groups[1].hosts, [second[0], second[1], first[0]]);
}

#[test]
fn a_move_may_not_leave_a_child_alone_nor_a_stranger_host() {
    let document = planned(&class(4, 0, 2));
    let child = plan_of(&document).rounds[0].groups[0].members[0];
    let moved = document.edit(Edit::Move { round: 0, child, group: 1 });
    assert!(matches!(moved, Err(Error::ChildAlone { .. })));
    let hosted = document.edit(Edit::SetHost { round: 0, group: 1, visit: 0, host: Some(child) });
    assert!(matches!(hosted, Err(Error::HostOutsideGroup { round: 0 })));
}

#[test]
fn a_locked_group_and_the_labels_outlive_a_new_plan() {
    let before = edited(
        &planned(&class(12, 0, 3)),
        [
            Edit::LockGroup { round: 1, group: 2, locked: true },
            Edit::SetRoundLabel { round: 1, label: "October".into() },
        ],
    );
    let after = planned(&with(&before, |s| s.seed = 7));
    let (was, now) = (&plan_of(&before).rounds[1], &plan_of(&after).rounds[1]);
    assert_eq!((&now.groups[2], now.label.as_str()), (&was.groups[2], "October"));
    assert_eq!(plan_of(&after).verdict.unmet, 0);
}

#[test]
fn a_locked_round_with_no_room_for_a_newcomer_names_both() {
    let locked = edited(&planned(&class(9, 0, 3)), [Edit::LockRound { round: 1, locked: true }]);
    let obstacle = locked.add_typed_child("Naja").unwrap().view(English).outlook.obstacle.unwrap();
    assert!(obstacle.message.starts_with("In round 2, everyone but Naja"));
    assert_eq!(obstacle.ways_out[0].edit, Edit::LockRound { round: 1, locked: false });
}
