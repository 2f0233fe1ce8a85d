//! What a hand-out holds, in every format.

use jiff::civil::date;
use legegrupper_export::{Format, HandoutHosting, HandoutMessage, HandoutRequest, HandoutScope};
use legegrupper_messages::Locale;

use super::sample::{MESSAGE, november, visit, year};
use super::{for_child, render, text, words};
use crate::plans::{FORMATS, danish};
use crate::samples::between;

#[test]
fn by_default_it_holds_the_coming_visits_and_the_present_families() {
    let plan = november();
    for format in FORMATS {
        let has_past = |request: &HandoutRequest| {
            let text = words(&plan, format, request);
            // The last is 1 September 2026 as Excel counts days.
            let septembers = ["September 2026", "2026-09", "202609", "46266"];
            (text.contains("Christoffer"), septembers.iter().any(|it| text.contains(it)))
        };
        assert_eq!(has_past(&HandoutRequest::default()), (false, false), "{format:?}");
        assert_eq!(
            has_past(&HandoutRequest { scope: HandoutScope::Year, ..HandoutRequest::default() }),
            (true, true),
            "{format:?}"
        );
    }
}

#[test]
fn a_leaver_gets_no_sheet_and_is_not_offered_on_the_page() {
    let (plan, whole_year) =
        (november(), HandoutRequest { scope: HandoutScope::Year, ..HandoutRequest::default() });
    assert_eq!(
        words(&plan, Format::FamilyPdf, &whole_year).matches("Play groups – 1.B").count(),
        21
    );
    let page = text(&plan, Format::Html, &whole_year);
    assert!(page.contains("data-child=\"104\"") && !page.contains("data-child=\"105\""));
}

#[test]
fn earlier_rounds_are_handed_out_only_when_asked_for() {
    let mut plan = year(12, HandoutHosting::Once);
    plan.rounds[0].earlier = true;
    let has_first =
        |request: HandoutRequest| text(&plan, Format::Text, &request).contains("September 2026");
    assert!(
        !has_first(HandoutRequest::default())
            && !has_first(HandoutRequest {
                scope: HandoutScope::Year,
                ..HandoutRequest::default()
            })
    );
    assert!(!has_first(HandoutRequest { last_round: Some(3), ..HandoutRequest::default() }));
    assert!(has_first(HandoutRequest { scope: HandoutScope::All, ..HandoutRequest::default() }));
    assert!(!has_first(HandoutRequest { first_round: Some(1), ..HandoutRequest::default() }));
}

#[test]
fn a_year_that_is_over_is_shown_whole_with_a_warning_in_the_apps_language() {
    let mut plan = year(12, HandoutHosting::Once);
    let groups = plan.rounds.iter_mut().flat_map(|round| &mut round.groups);
    groups.for_each(|group| group.visits[0].over = true);
    let in_danish = HandoutRequest { warning_locale: Some(danish()), ..HandoutRequest::default() };
    let rendered = render(&plan, Format::Text, &in_danish);
    assert_eq!(rendered.warnings, ["Alle besøg er overstået, så her vises hele skoleåret."]);
    assert!(String::from_utf8(rendered.bytes).unwrap().contains("\n\nJune 2027\n"));
}

#[test]
fn it_carries_the_message_and_the_day_it_was_made() {
    let mut plan = november();
    plan.message = HandoutMessage::Own(format!("{MESSAGE}\n</script><b>Ask Lene"));
    for format in [Format::Pdf, Format::FamilyPdf, Format::Text, Format::Html] {
        for request in [HandoutRequest::default(), for_child(&plan, 3)] {
            let text = words(&plan, format, &request);
            assert!(text.contains("Keep it simple") && text.contains("Made on 10 November 2026"));
            assert_eq!(text.contains("</script><b>Ask Lene"), format != Format::Html);
        }
    }
    assert_eq!(
        render(&plan, Format::Csv, &HandoutRequest::default()).file_name,
        "Play groups 1.B 2026-11-10.csv"
    );
    assert!(
        text(&plan, Format::Ics, &HandoutRequest::default()).contains("DTSTAMP:20261110T000000Z")
    );
}

#[test]
fn twins_see_each_others_turns() {
    let plan = year(22, HandoutHosting::InTurn);
    for format in [Format::FamilyPdf, Format::Text, Format::Html] {
        for (child, twin) in [(0, "Noah"), (1, "Alma")] {
            let text = words(&plan, format, &for_child(&plan, child));
            assert!(text.contains(&format!("September 2026, with {twin}’s group")), "{format:?}");
        }
    }
}

#[test]
fn a_familys_text_in_november() {
    let mut plan = november();
    plan.rounds.truncate(1);
    plan.message = HandoutMessage::Own("Ask Lene.".to_owned());
    visit(&mut plan, 0, 2, 3).time = between(date(2026, 12, 7), date(2026, 12, 13));
    assert_eq!(
        text(&plan, Format::Text, &for_child(&plan, 17)),
        "Play groups – 1.B – Mohammed\n\nAsk Lene.\n\nNovember 2026 – January 2027\nWith Ida, Valdemar and Łucja\n\
         • Thu 19 Nov 2026 · week 47 – Hosted by Łucja\n\
         • Week 50 · 7 December – 13 December 2026 – Hosted by Mohammed (your turn)\n\n\
         How to reach the others\n\
         • Ida: at Mum’s: Mette and Jonas, 20990002 · family2@example.org · \
         at Dad’s: Mette and Jonas, 20990900 · family900@example.org\n\
         • Łucja: Mette and Jonas, 20990012 · family12@example.org\n\
         • Valdemar: Mette and Jonas, 20990007 · family7@example.org\n\n\
         Made on 10 November 2026\n"
    );
}

#[test]
fn groups_without_hosts_have_numbers_and_a_title_of_their_own() {
    let mut plan = year(12, HandoutHosting::None);
    plan.heading = "Table groups".to_owned();
    for format in FORMATS.into_iter().filter(|&format| format != Format::Link) {
        for request in [HandoutRequest::default(), for_child(&plan, 3)] {
            let text = words(&plan, format, &request);
            let text =
                text.rsplit("</style>").next().unwrap().to_lowercase().replace("the host", "");
            assert!(!text.contains("host") && !text.contains("elsewhere"), "{format:?}");
            assert!(text.contains("table groups") || matches!(format, Format::Csv | Format::Xlsx));
        }
    }
    assert!(
        text(&plan, Format::Text, &HandoutRequest::default())
            .contains("• Group 2: Noah, Freja, Valdemar and Josephine")
    );
}

#[test]
fn sheets_give_spans_places_and_cancellations_after_the_usual_columns() {
    let csv = text(&november(), Format::Csv, &HandoutRequest::default());
    assert!(csv.lines().next().unwrap().ends_with("\"Guest 4\",\"Last day\",\"Remark\""));
    for end in
        ["\"2026-12-31\",\"Cancelled\"", "\"2026-12-31\",\"The skating rink\"", "\"at Dad’s\""]
    {
        assert_eq!(csv.lines().filter(|line| line.ends_with(end)).count(), 1, "{end}");
    }
}

#[test]
fn the_page_lists_the_children_in_the_readers_alphabet() {
    let mut plan = year(12, HandoutHosting::InTurn);
    (plan.children[8].shown, plan.children[10].shown) = ("Øjvind".to_owned(), "Élise".to_owned());
    let order = |locale: Locale| {
        let page =
            text(&plan, Format::Html, &HandoutRequest { locale, ..HandoutRequest::default() });
        let names = page.split("<summary><span>").skip(1);
        names.map(|rest| rest.chars().next().unwrap()).collect::<String>()
    };
    assert_eq!(order(danish()), "ABCÉEFINOVØÅ");
    assert_eq!(order(Locale::default()), "AÅBCÉEFINØOV");
}

#[test]
fn the_next_visit_is_the_earliest_that_is_not_over() {
    let next = |plan: &_| {
        let page = text(
            plan,
            Format::Html,
            &HandoutRequest { scope: HandoutScope::All, ..HandoutRequest::default() },
        );
        let time = page.split("data-child=\"100\"").nth(1).unwrap().split("class=\"time\">").nth(1);
        time.unwrap().split('<').next().unwrap().to_owned()
    };
    let mut plan = year(12, HandoutHosting::Once);
    plan.made = Some(date(2026, 10, 1));
    assert_eq!(next(&plan), "October 2026");
    let postponed = date(2026, 12, 3);
    visit(&mut plan, 1, 0, 0).time = between(postponed, postponed);
    assert_eq!(next(&plan), "November 2026");
    *visit(&mut plan, 2, 0, 0) = Default::default();
    visit(&mut plan, 2, 0, 0).time.words = "By agreement".to_owned();
    assert_eq!(next(&plan), "November 2026 · By agreement");
    visit(&mut plan, 2, 0, 0).over = true;
    visit(&mut plan, 3, 0, 0).cancelled = true;
    assert_eq!(next(&plan), "Thu 3 Dec 2026");
}
