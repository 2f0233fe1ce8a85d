//! What the Plan screen opens on: this month, the one that has passed, and who misses out.

use jiff::civil::date;
use legegrupper_class::{ChildId, Hosting, Rule};
use legegrupper_planner::Change;
use legegrupper_present::{Agenda, VisitView};

use crate::year::{in_august, in_november, moved_visits, on, past, visits};
use crate::{ClassOnDay, add, changed, class_of, danish, planned, with};

fn guest_of(visit: &VisitView) -> ChildId {
    *visit.children.iter().find(|&&child| Some(child) != visit.host).expect("a guest")
}

/// The visits that are over, and had this child as a guest.
fn visited_by(class: &ClassOnDay, child: ChildId) -> Vec<VisitView> {
    let mut visits = past(class);
    visits.retain(|visit| visit.children.contains(&child) && visit.host != Some(child));
    visits
}

#[test]
fn a_plan_in_use_opens_on_this_month_or_else_the_next() {
    let draft = planned(&in_august(24, Hosting::One));
    assert_eq!(draft.view().agenda, Agenda::default());
    let due = |class: &ClassOnDay| {
        let due = class.view_in(danish()).agenda.due?;
        Some((due.round, due.number, due.title, due.has_started))
    };
    assert_eq!(due(&draft.handed_out()), Some((0, 0, "September".into(), false)));
    assert_eq!(due(&in_november(24, Hosting::One)), Some((2, 0, "November".into(), true)));
    assert_eq!(due(&in_november(24, Hosting::Each)), Some((0, 2, "November".into(), true)));
    assert_eq!(due(&on(&draft, date(2027, 7, 1))), None);
}

#[test]
fn rounds_are_named_by_their_months() {
    let name = |class: &ClassOnDay| class.view_in(danish()).rounds.remove(1).name;
    assert_eq!(name(&in_november(24, Hosting::One)), "Oktober 2026");
    assert_eq!(name(&in_november(22, Hosting::Each)), "Februar til juni");
    assert_eq!(name(&planned(&class_of(24, 0, 4))), "Runde 2");

    let rule = |class: &ClassOnDay, rounds| {
        let rule = Rule::CannotHost { child: ChildId(1), rounds };
        changed(class, [add(rule)]).view().rules.remove(0).text
    };
    assert_eq!(
        rule(&in_august(24, Hosting::One), vec![2, 6]),
        "Child 1’s family cannot host in November and in March"
    );
    assert_eq!(
        rule(&in_november(22, Hosting::Each), vec![1]),
        "Child 1’s family cannot host from February to June"
    );
}

#[test]
fn a_month_that_has_passed_is_confirmed_in_one_step_and_is_no_news() {
    for hosting in [Hosting::One, Hosting::Each] {
        let before = in_november(24, hosting);
        let mut class = before.clone();
        for month in ["in October", "in September"] {
            let passed = class.view().agenda.passed.unwrap();
            assert_eq!(passed.when, month);
            class = changed(&class, passed.confirmation);
        }
        let view = class.view();
        assert_eq!((view.agenda.passed, view.news, moved_visits(&before, &class)), (None, None, 0));
        assert!(visits(&class).iter().all(|visit| visit.held == visit.over));
    }
}

#[test]
fn a_child_who_misses_two_of_three_visits_is_pointed_out_until_it_comes_again() {
    let class = on(&in_november(24, Hosting::One), date(2026, 12, 3));
    let mut children = class.present().map(|child| child.id);
    let child = children.find(|&child| visited_by(&class, child).len() == 3).unwrap();
    let own = visited_by(&class, child);
    let misses = |visit: &VisitView| Change::SetMissed { visit: visit.id, child, missed: true };
    let once = changed(&class, [misses(&own[0])]);
    assert_eq!(once.view().agenda.missing_out, [""; 0]);

    let sentence = [format!("Child {} has missed 2 of the last 3 visits.", child.0)];
    let twice = changed(&once, [misses(&own[2])]);
    assert_eq!(twice.view().agenda.missing_out, sentence);
    let cancelled = changed(&once, [Change::CancelVisit { visit: own[1].id, cancelled: true }]);
    assert_eq!(cancelled.view().agenda.missing_out, sentence);
    assert_eq!(on(&twice, date(2027, 1, 3)).view().agenda.missing_out, [""; 0]);
}

#[test]
fn months_that_are_called_off_for_the_whole_class_point_nobody_out() {
    let class = in_november(24, Hosting::One);
    let cancel = |visit: VisitView| Change::CancelVisit { visit: visit.id, cancelled: true };
    let agenda = changed(&class, past(&class).into_iter().map(cancel)).view().agenda;
    assert_eq!((agenda.missing_out.len(), agenda.passed), (0, None));
}

#[test]
fn a_guest_who_cannot_come_moves_nothing_and_has_missed_the_visit_afterwards() {
    let before = in_november(24, Hosting::One).handed_out();
    let visit = before.view().rounds[2].groups[0].visits[0].clone();
    let child = guest_of(&visit);
    let after = changed(&before, [Change::SetMissed { visit: visit.id, child, missed: true }]);
    let view = after.view();
    assert_eq!((moved_visits(&before, &after), view.unready, view.news), (0, None, None));
    let later = on(&after.reopened(), date(2026, 12, 1)).view();
    assert_eq!(later.rounds[2].groups[0].visits[0].absent, [child]);
}

#[test]
fn a_group_with_no_visit_left_says_so() {
    for (hosting, round, note) in
        [(Hosting::One, 2, "Does not meet"), (Hosting::Each, 0, "No more visits")]
    {
        let before = in_november(24, hosting);
        let coming = before.view().rounds[round].groups[0].visits.clone();
        let coming = coming.into_iter().filter(|visit| !visit.over);
        let cancel = |visit: VisitView| Change::CancelVisit { visit: visit.id, cancelled: true };
        let groups = changed(&before, coming.map(cancel)).view().rounds.remove(round).groups;
        assert_eq!((groups[0].is_idle, groups[0].note.as_deref()), (true, Some(note)));
        assert_eq!((groups[1].is_idle, groups[1].note.as_deref()), (false, None));
    }
}

#[test]
fn a_lone_girl_who_is_an_exception_is_no_fault_and_no_hand_out_can_tell() {
    let class = planned(&with(&class_of(1, 11, 4), |settings| {
        settings.not_alone = true;
        settings.allow_exceptions = true;
        settings.rounds = Some(2);
    }));
    let groups = class.view().rounds.remove(0).groups;
    assert!(groups.iter().any(|group| !group.breaches.is_empty()));
    assert!(groups.iter().all(|group| !group.is_faulty));

    let mut unmarked = class.clone();
    for child in &mut unmarked.class.children {
        child.category = None;
    }
    assert_eq!(class.handout(), unmarked.handout());
}
