//! A class that was lost goes on from what the families got.

use jiff::civil::date;
use legegrupper_class::{ChildId, Hosting, VisitId};
use legegrupper_export::{Format, HandoutRequest, HandoutScope, LinkError};
use legegrupper_planner::Change;
use legegrupper_present::{RecoveryError, class_from_handout, class_from_link};

use crate::year::{AUGUST, NOVEMBER, in_august, in_november, on, past};
use crate::{ClassOnDay, changed, class_of, ids, planned, with};

const OPENING_FORMATS: [Format; 3] = [Format::Pdf, Format::Html, Format::Link];

fn handout(class: &ClassOnDay, format: Format, request: &HandoutRequest) -> Vec<u8> {
    let plan = class.handout().expect("a plan");
    plan.render(&class.contacts(), format, request).expect("it renders").bytes
}

fn text(class: &ClassOnDay, format: Format) -> String {
    String::from_utf8(handout(class, format, &HandoutRequest::default())).expect("text")
}

fn recovered(class: &ClassOnDay, format: Format, request: &HandoutRequest) -> ClassOnDay {
    let bytes = handout(class, format, request);
    class_from_handout(&bytes).expect("it is ours").expect("it opens").into()
}

fn last_visit(class: &ClassOnDay) -> VisitId {
    let rounds = class.view().rounds;
    let visits = &rounds.last().expect("a round").groups[0].visits;
    visits.last().expect("a visit").id
}

#[test]
fn a_visit_cancelled_in_a_recovered_class_gives_the_same_message_and_calendar() {
    for (hosting, today) in [(Hosting::One, AUGUST), (Hosting::Each, NOVEMBER)] {
        let message = Change::SetMessage { message: "Ask Lene.\n\nThank you!".to_owned() };
        let lost = on(&changed(&planned(&in_august(8, hosting)), [message]), today).handed_out();
        let cancel = Change::CancelVisit { visit: last_visit(&lost), cancelled: true };
        let news = |class: &ClassOnDay| class.view().news;
        let expected = changed(&lost, [cancel.clone()]);
        assert!(news(&expected).unwrap().message.contains("Cancelled"));
        for format in OPENING_FORMATS {
            let found = on(&recovered(&lost, format, &HandoutRequest::default()), today);
            assert_eq!((&found.id, news(&found)), (&lost.id, None));
            assert!(text(&found, Format::Text).contains("Ask Lene.\n\nThank you!"));
            let found = changed(&found, [cancel.clone()]);
            assert_eq!(news(&found), news(&expected), "{format:?}");
            assert_eq!(text(&found, Format::Ics), text(&expected, Format::Ics), "{format:?}");
        }
    }
}

#[test]
fn a_recovered_class_has_the_names_that_the_families_saw() {
    let names = ["Ida Holm", "Ida Hansen", "Ida Lund", "Anna Sofie Berg", "Bo Dam", "Bo Dam"];
    let arrivals =
        names.map(|name| Change::AddChild { name: name.into(), category: String::new() });
    let lost = planned(&changed(&ClassOnDay::empty(), arrivals));
    let found = recovered(&lost, Format::Link, &HandoutRequest::default());
    assert_eq!(text(&found, Format::Text), text(&lost, Format::Text));

    let whole_names = HandoutRequest { full_names: true, ..HandoutRequest::default() };
    let found = recovered(&lost, Format::Link, &whole_names);
    assert_eq!(text(&found, Format::Text), text(&lost, Format::Text));
    assert_eq!(found.view().children[2].name, "Ida Lund");
}

#[test]
fn hand_outs_open_again_in_every_month_after_children_have_changed_groups() {
    let november = on(&planned(&in_august(13, Hosting::Each)), NOVEMBER);
    let groups = november.view().rounds.remove(0).groups;
    let smaller = groups.iter().position(|group| group.members.len() == 4).unwrap();
    let larger = groups.iter().position(|group| group.members.len() == 5).unwrap();
    let children = [groups[smaller].members[0], groups[larger].members[0]];
    let swapped = changed(&november, [Change::Swap { round: november.round_id(0), children }]);
    for today in [NOVEMBER, date(2026, 12, 10), date(2027, 1, 10), date(2027, 2, 10)] {
        let lost = on(&swapped, today);
        for scope in [HandoutScope::Term, HandoutScope::Year, HandoutScope::All] {
            let request = HandoutRequest { scope, ..HandoutRequest::default() };
            assert_eq!(recovered(&lost, Format::Html, &request).id, lost.id);
        }
        let found = on(&recovered(&lost, Format::Link, &HandoutRequest::default()), today);
        for ChildId(child) in children {
            let request = HandoutRequest { child: Some(child), ..HandoutRequest::default() };
            let own = |class| String::from_utf8(handout(class, Format::Text, &request));
            assert_eq!(own(&found), own(&lost), "{today}");
        }
        if today < date(2027, 2, 1) {
            let groups = found.view().rounds.remove(0).groups;
            assert!(groups[larger].members.contains(&children[0]), "{today}");
        }
    }
}

#[test]
fn the_text_of_november_brings_back_a_plan_in_use_with_its_past() {
    let lost = in_november(12, Hosting::One);
    let link_address = Some("https://example.org/plan.html".to_owned());
    let text = handout(&lost, Format::Text, &HandoutRequest { link_address, ..Default::default() });
    let found = on(&class_from_link(str::from_utf8(&text).unwrap()).unwrap().into(), NOVEMBER);
    assert!(found.view().in_use);
    assert_eq!(past(&found).len(), 6);
    assert_eq!(past(&found), past(&lost));
    assert_eq!(found.plan.message, None);
}

#[test]
fn a_link_for_one_period_does_not_end_the_school_year() {
    let lost = in_november(12, Hosting::Each);
    let first_period = HandoutRequest { last_round: Some(1), ..HandoutRequest::default() };
    let found = on(&recovered(&lost, Format::Link, &first_period), date(2027, 1, 10));
    let view = found.view();
    assert!(view.outdated.is_some() && !view.next_year.is_some_and(|next| next.due));
    assert_eq!(planned(&found).plan.rounds.len(), lost.plan.rounds.len());
}

#[test]
fn a_familys_sheet_is_refused_and_other_files_are_not_ours() {
    let class = planned(&class_of(4, 0, 2));
    let own = HandoutRequest { child: Some(1), ..HandoutRequest::default() };
    for (format, request) in [
        (Format::Pdf, own),
        (Format::FamilyPdf, HandoutRequest::default()),
        (Format::FamilyArchive, HandoutRequest::default()),
    ] {
        let opened = class_from_handout(&handout(&class, format, &request));
        assert!(
            matches!(opened, Some(Err(RecoveryError::Link(LinkError::FamilySheet)))),
            "{format:?}"
        );
    }
    let others: [&[u8]; 6] = [
        b"",
        b"%PDF-1.7\nIda Holm",
        b"https://example.org/1b\nIda\nBo",
        b"<a href='https://example.org/#v=abcd'>Ida</a>",
        &class.to_bytes(),
        &handout(&class, Format::Xlsx, &HandoutRequest::default()),
    ];
    assert!(others.iter().all(|bytes| class_from_handout(bytes).is_none()));
}

#[test]
fn a_changed_class_can_be_carried_on_from_its_link() {
    let before = planned(&with(&class_of(5, 5, 3), |s| s.hosting = Hosting::Each));
    let before = planned(&changed(
        &before,
        [
            Change::SetTitle { title: "1.B".into() },
            Change::Hold { rounds: 2 },
            Change::RemoveChild { child: ids([4])[0] },
            Change::AddChild { name: "Naja".into(), category: String::new() },
        ],
    ));
    let whole_year = HandoutRequest { scope: HandoutScope::Year, ..HandoutRequest::default() };
    let after = recovered(&before, Format::Link, &whole_year);
    assert_eq!(after.handout().unwrap(), before.handout().unwrap());
    assert_eq!(after.plan.held_rounds(), 2);
    assert_eq!(after.plan.settings.hosting, Hosting::Each);
    assert_eq!(after.view().sizes, [4, 3, 3]);
    assert!(after.view().children[3].left);
    assert_eq!(planned(&after).verdict().unmet, 0);
}

#[test]
fn undoing_still_raises_the_revision_that_calendars_see() {
    let first = planned(&class_of(4, 0, 2));
    let second = changed(
        &first,
        [Change::SetRoundLabel { round: first.round_id(0), label: "October".into() }],
    );
    let revisions = [&first, &second, &first.restored_after(&second)]
        .map(|class| class.handout().unwrap().revision);
    assert!(revisions.is_sorted_by(|a, b| a < b));
}
