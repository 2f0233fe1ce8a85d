//! "We cannot do November": one cure that touches few families, and a question to ask.

use jiff::civil::date;
use legegrupper_class::{ChildId, Home, Hosting, Span, Visit};
use legegrupper_planner::{Change, amend};
use legegrupper_present::{HostChoice, VisitView, host_choices};

use crate::year::{NOVEMBER, in_november, moved_visits, on, past, visits};
use crate::{ClassOnDay, changed, class_of, danish, never_hosts, planned, sweep_size};

fn in_month(class: &ClassOnDay, month: i8) -> Vec<VisitView> {
    let mut visits = visits(class);
    visits.retain(|visit| visit.span.is_some_and(|span| span.first.month() == month));
    visits
}

fn choices(class: &ClassOnDay, visit: &VisitView) -> Vec<HostChoice> {
    class.host_choices(visit.id).expect("a known visit")
}

/// As the app makes it.
fn made(class: &ClassOnDay, choice: &HostChoice) -> ClassOnDay {
    let amended = amend(class, &choice.changes, class.today).expect("an offered choice works");
    ClassOnDay { class: amended.class, today: class.today }
}

fn coming(class: &ClassOnDay) -> Vec<&Visit> {
    let visits = class.plan.visits().map(|(_, visit)| visit);
    visits.filter(|visit| visit.is_coming(class.today)).collect()
}

/// The visits of `before` that are otherwise in `after`.
fn moved<'a>(before: &'a ClassOnDay, after: &ClassOnDay) -> Vec<&'a Visit> {
    let visits = before.plan.visits().map(|(_, visit)| visit);
    visits
        .filter(|was| after.plan.find_visit(was.id).expect("no visit is lost").2 != *was)
        .collect()
}

fn name(visit: &VisitView) -> String {
    format!("Child {}", visit.host.expect("a host").0)
}

/// The visits of the first group that has so many in the first period.
fn group_with(class: &ClassOnDay, visits: usize) -> Vec<VisitView> {
    let groups = class.view().rounds.remove(0).groups;
    groups.into_iter().find(|group| group.visits.len() == visits).expect("such a group").visits
}

#[test]
fn no_way_out_changes_more_than_two_visits_the_running_month_or_the_past() {
    for hosting in [Hosting::One, Hosting::Each] {
        let before = in_november(22, hosting);
        let coming = coming(&before).into_iter().step_by(sweep_size(7, 1));
        for visit in coming {
            let host = visit.place.host().unwrap();
            let choices = before.host_choices(visit.id).unwrap();
            assert!(choices[0].inquiry.is_some(), "{visit:?}");
            for choice in choices {
                assert!(choice.is_whole, "{}", choice.label);
                let after = made(&before, &choice);
                let moved = moved(&before, &after);
                assert!(moved.len() <= 2 && moved.contains(&visit), "{}", choice.label);
                assert!(moved.iter().all(|was| *was == visit || !was.has_started(before.today)));
                let mut then = after.plan.visits().filter(|(_, now)| now.span == visit.span);
                assert!(then.all(|(_, now)| now.real_host() != Some(host)));
                assert_eq!(after.homes(host)[0].away, [visit.span.unwrap()]);
            }
        }
    }
}

#[test]
fn a_group_with_a_free_month_moves_the_visit_there() {
    let before = in_november(22, Hosting::Each);
    let november = &group_with(&before, 4)[2];
    let best = choices(&before, november).remove(0);
    assert_eq!((best.label.as_str(), best.warnings.len()), ("Move the visit to January", 0));
    let inquiry = best.inquiry.as_ref().unwrap();
    assert_eq!(inquiry.heading, format!("Ask the family of {}", name(november)));
    assert!(inquiry.message.ends_with("Could you have the visit in January instead?"));

    let after = made(&before, &best);
    assert_eq!(moved_visits(&before, &after), 1);
    let group = after.view().rounds.remove(0).groups;
    let group = group.iter().find(|group| group.members == november.children).unwrap();
    assert_eq!((group.visits[3].id, group.visits[3].when.as_str()), (november.id, "in January"));
    assert_eq!(group.note.as_deref(), Some("No visit in November"));
    assert!(group.visits.iter().all(|visit| visit.warnings.is_empty()));
    assert_eq!(after.reopened(), after);
}

#[test]
fn a_group_without_one_swaps_with_the_nearest_turn() {
    let before = in_november(22, Hosting::Each);
    let group = group_with(&before, 5);
    let [host, next] = [name(&group[2]), name(&group[3])];
    let best = host_choices(&before, group[2].id, before.today, danish()).unwrap().remove(0);
    assert_eq!(best.label, format!("Byt med {next}"));
    let question = format!(
        "{host} kan ikke være vært i november. \
         Kan I bytte, så {next} er vært i november, og {host} i december?"
    );
    assert!(best.inquiry.unwrap().message.ends_with(&question));

    // November is running, so December's host is not offered it.
    let best = choices(&before, &group[3]).remove(0);
    assert_eq!(best.label, format!("Swap with {}", name(&group[4])));
}

#[test]
fn with_new_groups_each_month_a_mate_who_is_short_of_turns_takes_over() {
    let before = in_november(24, Hosting::One);
    let turns = before.turns();
    let turns_of = |child: ChildId| turns[before.position(child).unwrap()];
    let mut taken_over = 0;
    for visit in coming(&before).into_iter().step_by(sweep_size(4, 1)) {
        let host = visit.place.host().unwrap();
        if visit.children.iter().all(|&mate| turns_of(mate) >= turns_of(host)) {
            continue;
        }
        let after = made(&before, &before.host_choices(visit.id).unwrap()[0]);
        let turns = after.turns();
        assert!(turns.iter().max().unwrap() - turns.iter().min().unwrap() <= 1);
        taken_over += usize::from(moved(&before, &after).len() == 1);
    }
    assert!(taken_over > 0);
}

#[test]
fn a_family_that_has_said_no_to_a_month_is_not_offered_it() {
    let before = on(&in_november(22, Hosting::Each), date(2026, 10, 20));
    let group = group_with(&before, 5);
    let swapped = made(&before, &choices(&before, &group[2])[0]);
    let november = &group_with(&swapped, 5)[2];
    let offered = choices(&swapped, november);
    let asked: Vec<String> =
        offered.into_iter().filter_map(|own| Some(own.inquiry?.heading)).collect();
    let is_asked = |visit| asked.contains(&format!("Ask the family of {}", name(visit)));
    assert!(is_asked(&group[4]) && !is_asked(&group[2]), "{asked:?}");
}

#[test]
fn a_way_out_that_reaches_the_home_s_other_visit_is_not_whole() {
    let before = in_november(24, Hosting::One);
    let [first, second] = [0, 1].map(|group| in_month(&before, 12).remove(group));
    let twins = Change::AddSibling { child: first.host.unwrap(), sibling: second.host.unwrap() };
    assert!(!choices(&changed(&before, [twins]), &first)[0].is_whole);
}

#[test]
fn the_other_home_is_asked_before_another_family() {
    let before = in_november(24, Hosting::One);
    let visit = &in_month(&before, 11)[0];
    let home = Home { name: "at Dad's".into(), ..Home::default() };
    let before =
        changed(&before, [Change::SetHome { child: visit.host.unwrap(), second: true, home }]);
    let best = choices(&before, visit).remove(0);
    assert_eq!(best.label, format!("Let {} (at Dad's) host", name(visit)));
    let homes = made(&before, &best).homes(visit.host.unwrap()).to_vec();
    assert_eq!((&homes[0].away[..], homes[1].away.len()), (&[Span::month_of(NOVEMBER)][..], 0));
}

#[test]
fn where_nobody_else_can_host_the_visit_is_cancelled() {
    let before = in_november(24, Hosting::One);
    let visit = &in_month(&before, 11)[0];
    let mates: Vec<ChildId> =
        visit.children.iter().copied().filter(|&child| Some(child) != visit.host).collect();
    let cannot_come = Change::SetMissed { visit: visit.id, child: mates[0], missed: true };
    let before = changed(&before, [cannot_come, never_hosts(mates[1]), never_hosts(mates[2])]);
    let [only] = &choices(&before, visit)[..] else { panic!("one way out") };
    assert_eq!((only.label.as_str(), &only.inquiry), ("Cancel the visit", &None));
    assert_eq!(choices(&before, &past(&before)[0]), []);
}

#[test]
fn without_dates_the_round_is_remembered() {
    let before = planned(&class_of(24, 0, 4));
    let visit = before.view().rounds[2].groups[0].visits[0].clone();
    let best = choices(&before, &visit).remove(0);
    assert!(best.inquiry.as_ref().unwrap().message.contains("cannot host in round 3."));
    let rule = made(&before, &best).view().rules.remove(0);
    assert_eq!(rule.text, format!("{}’s family cannot host in round 3", name(&visit)));
}

#[test]
fn the_question_keeps_a_protected_name_to_itself() {
    let before = in_november(24, Hosting::One);
    let visit = &in_month(&before, 11)[0];
    let child = visit.host.unwrap();
    let rename = Change::RenameChild { child, name: "Yasmin Holm".into() };
    let before = changed(&before, [rename, Change::SetAlias { child, alias: Some("Mia".into()) }]);
    let message = choices(&before, visit).remove(0).inquiry.unwrap().message;
    assert!(message.contains("Mia cannot host") && !message.contains("Yasmin"), "{message}");
}
