//! The one way to change a plan in use.

use std::collections::BTreeSet;

use jiff::civil::date;
use legegrupper_class::{ChildId, Dates, Home, Hosting, Place, Rule, Span, VisitId, When};
use legegrupper_messages::Locale;
use legegrupper_planner::{Change, Control, Search, Wanting, add_rounds, withdrawn};
use legegrupper_present::{VisitView, preview_amended};

use crate::year::{
    NOVEMBER, ahead, arrives, in_august, in_november, leaves, moved_visits, on, turns_of, visits,
};
use crate::{ClassOnDay, add, changed, planned, refusal, sweep_size};

const NAJA: ChildId = ChildId(25);

fn begun(class: &ClassOnDay) -> Vec<VisitView> {
    let ahead = ahead(class);
    visits(class).into_iter().filter(|visit| !ahead.contains(visit)).collect()
}

fn turns_ahead(class: &ClassOnDay, child: ChildId) -> BTreeSet<VisitId> {
    let own = ahead(class).into_iter().filter(|v| v.host == Some(child) && !v.cancelled);
    own.map(|visit| visit.id).collect()
}

fn spread(class: &ClassOnDay) -> usize {
    let turns = class.turns();
    turns.iter().max().expect("a class") - turns.iter().min().expect("a class")
}

fn months_with_visits(class: &ClassOnDay) -> BTreeSet<i8> {
    let meetings = visits(class).into_iter().filter(|visit| !visit.cancelled);
    meetings.filter_map(|visit| Some(visit.span?.first.month())).collect()
}

fn away(child: ChildId, span: Span) -> Change {
    Change::SetHome { child, second: false, home: Home { away: vec![span], ..Home::default() } }
}

#[test]
fn a_newcomer_takes_the_leavers_place_and_coming_turns() {
    for hosting in [Hosting::One, Hosting::Each] {
        let before = in_november(24, hosting);
        for leaver in (1..=24).step_by(sweep_size(7, 1)).map(ChildId) {
            let (after, amended) = before.amend(&[leaves(leaver), arrives("Naja")]);
            assert!(amended.needs_showing);
            assert_eq!(begun(&after), begun(&before));
            assert!(turns_ahead(&before, leaver).is_subset(&turns_ahead(&after, NAJA)));
            assert!(!turns_of(&after, NAJA).is_empty() && spread(&after) <= 1, "{leaver:?}");
            for was in ahead(&before) {
                let now = after.plan.find_visit(was.id).unwrap().2;
                assert_eq!(now.children.contains(&NAJA), was.children.contains(&leaver));
            }
            assert_eq!((after.view().to_mend, after.changed_since_planned()), (None, None));
        }
    }
}

#[test]
fn a_newcomer_who_comes_after_the_leaver_has_gone_gets_turns_too() {
    let gone = in_november(24, Hosting::One).amend(&[leaves(ChildId(3))]).0;
    let after = gone.amend(&[arrives("Naja")]).0;
    assert!(spread(&gone) <= 1 && spread(&after) <= 1, "{:?}", after.turns());
}

#[test]
fn a_month_away_changes_at_most_two_visits() {
    for hosting in [Hosting::One, Hosting::Each] {
        let before = in_november(24, hosting);
        let coming = visits(&before).into_iter().filter(|visit| !visit.over);
        for visit in coming.step_by(sweep_size(11, 1)) {
            let host = visit.host.unwrap();
            let after = before.amend(&[away(host, visit.span.unwrap())]).0;
            assert!(turns_of(&after, host).iter().all(|own| own.span != visit.span));
            assert!(moved_visits(&before, &after) <= 2);
            assert!(spread(&after) <= 1 || after.view().short_of_turns.is_some());
        }
    }
}

#[test]
fn a_visit_under_way_changes_only_once_it_is_named() {
    let before = in_november(24, Hosting::One);
    let november = before.view().rounds[2].groups[0].visits[0].clone();
    let leaver = november.host.unwrap();
    let mut changes = vec![leaves(leaver), arrives("Naja")];
    let amended = before.amend(&changes).1;
    let preview = preview_amended(&before, &amended, before.today, Locale::default());
    let offer = preview.reach_further.unwrap().change;
    assert_eq!(offer, Change::NotHeldYet { visits: vec![november.id] });
    assert_eq!(preview.summary[0], "7 visits are changed.");

    changes.push(offer);
    let after = before.amend(&changes).0;
    assert_eq!(after.plan.find_visit(november.id).unwrap().2.place.host(), Some(NAJA));
}

#[test]
fn a_plan_is_in_use_once_its_first_month_has_begun_but_not_on_the_day_it_is_made() {
    let september = on(&planned(&in_august(12, Hosting::One)), date(2026, 9, 25));
    let another = september.search(Search { another: true, ..Search::default() }).unwrap();
    assert_eq!(begun(&another), begun(&september));
    assert!(september.preview_plan(&another).is_some());
    let cancel = Change::CancelVisit { visit: visits(&september)[5].id, cancelled: true };
    let (cancelled, amended) = september.amend(&[cancel]);
    assert!(!amended.needs_showing && cancelled.view().news.is_some());

    let late = planned(&on(&in_august(12, Hosting::One), date(2026, 9, 2))).reopened();
    assert!(!late.view().in_use && !late.view().rounds[0].begun);
    assert!(on(&late, date(2026, 9, 3)).view().in_use);
}

#[test]
fn another_rhythm_fills_the_year_and_ends_with_it() {
    let in_turn = in_november(12, Hosting::Each);
    let (unfinished, amended) = in_turn.amend(&[Change::SetHosting { hosting: Hosting::One }]);
    assert_eq!(amended.wanting, Some(Wanting::MoreRounds));
    let class = add_rounds(&unfinished, unfinished.today, &Control::default()).unwrap();
    let monthly = ClassOnDay { class, ..unfinished };
    assert!(months_with_visits(&in_turn).is_subset(&months_with_visits(&monthly)));
    assert_eq!(monthly.view().rounds[0], in_turn.view().rounds[0]);
    assert!(monthly.view().rounds.iter().flat_map(|r| &r.groups).all(|group| !group.locked));

    let before = in_november(12, Hosting::One);
    let after = before.amend(&[Change::SetHosting { hosting: Hosting::Each }]).0;
    assert_eq!(begun(&after), begun(&before));
    assert!(visits(&after).iter().all(|visit| visit.span.unwrap().last <= date(2027, 6, 30)));
}

#[test]
fn new_dates_keep_each_host_in_its_month_and_name_the_months_that_go() {
    let before = in_november(12, Hosting::One);
    let dates = before.plan.dates.clone().unwrap();
    let weeks = Dates { when: When::Week, start: date(2026, 9, 8), ..dates.clone() };
    let (after, amended) = before.amend(&[Change::SetDates { dates: weeks }]);
    assert!(amended.needs_showing && after.view().outdated.is_none());
    let hosts = |class: &ClassOnDay| {
        Vec::from_iter(visits(class).iter().map(|v| (v.host, v.span.unwrap().last.month())))
    };
    assert_eq!((begun(&after), hosts(&after)), (begun(&before), hosts(&before)));

    let shorter = Dates { until: Some(date(2027, 4, 30)), ..dates };
    let preview = before.preview_change(&before.amend(&[Change::SetDates { dates: shorter }]).0);
    assert_eq!(
        preview.summary[..2],
        ["6 visits are dropped.", "There will be no visits in May and June."]
    );
    assert_eq!(preview.dropped_visits.len(), 6);

    let span = Some(Span::day(date(2027, 7, 2)));
    let late = Change::MoveVisit { visit: ahead(&before)[0].id, span, words: String::new() };
    assert!(refusal(&before, late).contains("The plan ends on"));
}

#[test]
fn a_rule_that_was_broken_by_hand_is_left_so_by_other_changes() {
    let before = in_november(12, Hosting::One);
    let children = [ChildId(1), ChildId(2)];
    let apart = before.amend(&[add(Rule::Apart { children })]).0;
    let group = apart.plan.rounds[5].group_of(children[0]).unwrap();
    let join = Change::Move { round: apart.round_id(5), child: children[1], group };
    let broken = apart.amend(&[join]).0;
    let contact = Home { contact: "20 00 00 01".into(), ..Home::default() };
    let (after, amended) =
        broken.amend(&[Change::SetHome { child: ChildId(5), second: false, home: contact }]);
    assert!(!amended.needs_showing && visits(&after) == visits(&broken));
}

#[test]
fn a_family_that_falls_short_is_named_and_the_cure_evens_the_turns() {
    let before = in_november(24, Hosting::One);
    let has_two = |&child: &ChildId| {
        turns_of(&before, child).len() == 2 && !turns_ahead(&before, child).is_empty()
    };
    let child = (1..=24).map(ChildId).find(has_two).unwrap();
    let visit = turns_ahead(&before, child).pop_first().unwrap();
    let short = before.amend(&[Change::CancelVisit { visit, cancelled: true }]).0;
    let said = short.view().short_of_turns.unwrap();
    assert!(said.message.ends_with(&format!(": Child {}.", child.0)), "{}", said.message);
    let cured = short.amend(&[said.ways_out[0].change.clone()]).0;
    assert!(spread(&cured) <= 1 && moved_visits(&short, &cured) <= 2);
    assert_eq!(cured.view().short_of_turns, None);
}

#[test]
fn a_change_that_never_went_out_leaves_no_trace() {
    let before = in_november(12, Hosting::Each).handed_out();
    let joined = before.amend(&[arrives("Naja")]).0;
    let undone = before.restored_after(&joined);
    assert_eq!((withdrawn(&undone.plan), undone.view().news), (Vec::new(), None));
    assert!(!withdrawn(&before.restored_after(&joined.handed_out()).plan).is_empty());
}

#[test]
fn a_child_who_is_brought_back_returns_to_its_groups() {
    let before = in_november(22, Hosting::Each);
    let members = |class: &ClassOnDay| {
        let groups = class.plan.rounds.iter().flat_map(|round| &round.groups);
        Vec::from_iter(groups.map(|group| group.members.clone()))
    };
    for child in (1..=22).step_by(sweep_size(4, 1)).map(ChildId) {
        let gone = before.amend(&[leaves(child)]).0;
        assert_eq!(members(&gone.amend(&[Change::RestoreChild { child }]).0), members(&before));
    }
}

#[test]
fn a_swap_in_a_period_loses_no_visit_and_gives_no_false_warning() {
    let draft = planned(&in_august(12, Hosting::Each));
    let round = draft.round_id(0);
    let host = |group: usize, visit: usize| {
        draft.plan.rounds[0].groups[group].visits[visit].place.host().unwrap()
    };
    let october = Span::month_of(date(2026, 10, 1));
    let swap = Change::Swap { round, children: [host(0, 1), host(1, 2)] };
    let swapped = changed(&draft, [away(host(1, 2), october), swap]);
    assert_eq!(visits(&swapped).iter().filter(|v| v.host.is_some()).count(), visits(&draft).len());

    let swap = Change::Swap { round, children: [host(0, 3), host(1, 3)] };
    let swapped = on(&draft, NOVEMBER).amend(&[swap]).0;
    assert!(visits(&swapped).iter().all(|visit| visit.warnings.is_empty()));
}

#[test]
fn the_next_year_waits_until_no_visit_lies_ahead() {
    let class = in_november(12, Hosting::Each);
    let march = on(&class, date(2027, 3, 5));
    assert_eq!(march.view().next_year, None);
    assert!(march.change(Change::StartYear { title: String::new() }).is_err());
    assert!(on(&class, date(2027, 6, 5)).view().next_year.is_some());
}

#[test]
fn a_visit_keeps_the_name_of_a_second_home_that_is_removed() {
    let class = in_november(12, Hosting::Each);
    let september = visits(&class)[0].clone();
    let child = september.host.unwrap();
    let home = Home { name: "at Dad’s".into(), ..Home::default() };
    let there =
        Change::SetPlace { visit: september.id, place: Place::Home { child, second: true } };
    let before = changed(&class, [Change::SetHome { child, second: true, home }, there]);
    let after = before.amend(&[Change::RemoveSecondHome { child }]).0.reopened();
    assert_eq!(visits(&after)[0].place_name, "at Dad’s");
}

#[test]
fn a_twin_is_said_to_host_as_often_as_its_family_does() {
    let twins = Change::AddSibling { child: ChildId(1), sibling: ChildId(2) };
    let view = planned(&changed(&in_august(12, Hosting::Each), [twins])).view();
    for twin in 0..2 {
        assert_eq!(view.children[twin].turns.len(), 2);
        assert!(view.figures[twin].text.contains("hosts twice"), "{}", view.figures[twin].text);
    }
}

#[test]
fn a_visit_that_was_spared_is_not_asked_about_at_every_later_change() {
    let replaced = in_november(12, Hosting::One).amend(&[leaves(ChildId(1)), arrives("Naja")]).0;
    let home = Home { contact: "20 00 00 01".into(), ..Home::default() };
    let contact = Change::SetHome { child: ChildId(5), second: false, home };
    assert!(!replaced.amend(&[contact]).1.needs_showing);
}
