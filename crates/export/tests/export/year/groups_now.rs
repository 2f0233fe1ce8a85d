//! A hand-out in the middle of the year shows each group as it is now.

use jiff::civil::date;
use legegrupper_export::{Format, Handout, HandoutHosting, HandoutPlace, HandoutRequest};
use legegrupper_export::{HandoutScope, HandoutVisit};

use super::sample::{november, visit, year};
use super::{for_child, render, text, words};
use crate::pages::page_texts;
use crate::samples::between;

/// Christoffer has left the first group, and Ellie in it has since swapped with Åse in the second.
fn after_a_swap() -> Handout {
    let mut plan = november();
    for (group, comes, goes) in [(0, 6, 20), (1, 20, 6)] {
        let group = &mut plan.rounds[0].groups[group];
        group.members.push(comes);
        group.members.sort_unstable();
        for visit in &mut group.visits {
            visit.away.push(if visit.over { comes } else { goes });
            if !visit.over && visit.place.host() == Some(goes) {
                visit.place = HandoutPlace::Home { host: comes, home: 0 };
            }
        }
    }
    plan
}

fn scoped(scope: HandoutScope) -> HandoutRequest {
    HandoutRequest { scope, ..HandoutRequest::default() }
}

#[test]
fn a_period_lists_no_leaver_and_nobody_in_two_groups() {
    let plan = after_a_swap();
    let period = HandoutRequest { last_round: Some(1), ..HandoutRequest::default() };
    for request in [period.clone(), scoped(HandoutScope::Year), scoped(HandoutScope::Coming)] {
        for format in [Format::Text, Format::Html] {
            let text = text(&plan, format, &request);
            assert!(text.contains("Alma, Åse, Josephine and Марія"), "{text}");
            assert!(text.contains("Noah, Bjørn, Σοφία, Ellie and Sebastian"), "{text}");
        }
        assert!(words(&plan, Format::Pdf, &request).contains("1 Alma, Åse, Josephine, Марія"));
    }
    let own = HandoutRequest { child: for_child(&plan, 10).child, ..period };
    assert!(text(&plan, Format::Text, &own).contains("\nWith Alma, Åse and Марія\n"));
    assert!(!words(&plan, Format::Pdf, &own).contains("Ellie"));
}

#[test]
fn a_group_with_no_visit_left_says_so() {
    let mut in_turn = after_a_swap();
    in_turn.rounds[0].groups[2].visits.iter_mut().for_each(|visit| visit.over = true);
    let mut monthly = year(12, HandoutHosting::Once);
    visit(&mut monthly, 0, 1, 0).over = true;
    for plan in [in_turn, monthly] {
        for format in [Format::Text, Format::Html, Format::Pdf] {
            let text = words(&plan, format, &HandoutRequest::default());
            assert_eq!(text.matches("No more visits").count(), 1, "{format:?}");
        }
    }
}

#[test]
fn the_rest_of_the_term_ends_with_the_last_round_that_begins_in_it() {
    let months = |plan: &Handout| -> Vec<String> {
        let text = text(plan, Format::Text, &scoped(HandoutScope::Term));
        let is_heading = |line: &&str| line.contains(" 202") && !line.starts_with('•');
        text.lines().filter(is_heading).filter(|it| !it.contains("Made")).map(Into::into).collect()
    };
    assert_eq!(months(&november()), ["November 2026 – January 2027"]);
    let mut monthly = year(12, HandoutHosting::Once);
    for (n_over, first, last) in
        [(2, "November 2026", "December 2026"), (4, "January 2027", "June 2027")]
    {
        let groups = monthly.rounds[..n_over].iter_mut().flat_map(|round| &mut round.groups);
        groups.for_each(|group| group.visits[0].over = true);
        let months = months(&monthly);
        assert_eq!([&months[0], &months[months.len() - 1]], [first, last]);
    }
}

#[test]
fn words_replace_the_date_that_they_stand_for() {
    let mut plan = year(4, HandoutHosting::Once);
    let time = &mut visit(&mut plan, 1, 0, 0).time;
    time.words = "By agreement".to_owned();
    for format in [Format::Text, Format::Html, Format::Pdf] {
        for request in [HandoutRequest::default(), for_child(&plan, 3)] {
            let text = words(&plan, format, &request);
            assert!(text.contains("By agreement") && !text.contains("October"), "{format:?}");
        }
    }
}

#[test]
fn a_period_stays_one_when_the_way_of_hosting_has_changed() {
    let mut plan = crate::samples::plan(4, 2, 1, HandoutHosting::InTurn);
    plan.hosting = HandoutHosting::Once;
    assert!(text(&plan, Format::Text, &HandoutRequest::default()).contains("Period 1"));
}

#[test]
fn an_added_visit_keeps_the_sheet_on_one_page_and_its_place_whole() {
    let mut plan = year(24, HandoutHosting::Once);
    let group = plan.rounds[3].groups.iter_mut().find(|group| group.members.contains(&7)).unwrap();
    group.visits.push(HandoutVisit {
        id: 999,
        number: 2,
        place: HandoutPlace::Other("Naturvidenskabsmuseet".to_owned()),
        time: between(date(2026, 12, 19), date(2026, 12, 19)),
        ..HandoutVisit::default()
    });
    let sheet = page_texts(&render(&plan, Format::Pdf, &for_child(&plan, 7)).bytes);
    assert_eq!(sheet.len(), 1);
    assert!(sheet[0].contains("Naturvidenskabsmuseet") && sheet[0].contains("19 Dec"), "{sheet:?}");
    assert!(
        words(&plan, Format::Pdf, &HandoutRequest::default()).contains("Naturvidenskabsmuseet")
    );
}
