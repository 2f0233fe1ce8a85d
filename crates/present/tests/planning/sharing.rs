//! A class that was lost goes on from what the families got.

use jiff::civil::date;
use legegrupper_export::{Format, LinkError, Request, Scope};
use legegrupper_messages::Language::English;
use legegrupper_messages::Locale;
use legegrupper_planner::{Change, ChildId, Document, Edit, Error, Hosting, HostingWay, VisitId};

use crate::year::{AUGUST, NOVEMBER, changed, in_august, on};
use crate::{class, edited, ids, plan_of, planned, with};

const OPENING_FORMATS: [Format; 3] = [Format::Pdf, Format::Html, Format::Link];

fn handout(document: &Document, format: Format, request: &Request) -> Vec<u8> {
    let plan = document.shared_plan().expect("a plan");
    plan.render(&document.contacts(), format, request).expect("it renders").bytes
}

fn text(document: &Document, format: Format) -> String {
    String::from_utf8(handout(document, format, &Request::default())).expect("text")
}

fn recovered(document: &Document, format: Format, request: &Request) -> Document {
    let bytes = handout(document, format, request);
    Document::from_handout(&bytes).expect("it is ours").expect("it opens")
}

fn last_visit(document: &Document) -> VisitId {
    let rounds = document.overview(Locale::default()).rounds;
    let visits = &rounds.last().expect("a round").groups[0].visits;
    visits.last().expect("a visit").id
}

#[test]
fn a_visit_cancelled_in_a_recovered_class_gives_the_same_message_and_calendar() {
    for (hosting, today) in [(HostingWay::One, AUGUST), (HostingWay::Each, NOVEMBER)] {
        let message = Change::SetMessage { message: "Ask Lene.\n\nThank you!".to_owned() };
        let lost = on(&changed(&planned(&in_august(8, hosting)), [message]), today).handed_out();
        let cancel = Change::CancelVisit { visit: last_visit(&lost), cancelled: true };
        let news = |document: &Document| document.overview(Locale::default()).news;
        let expected = changed(&lost, [cancel.clone()]);
        assert!(news(&expected).unwrap().message.contains("Cancelled"));
        for format in OPENING_FORMATS {
            let found = on(&recovered(&lost, format, &Request::default()), today);
            assert_eq!((found.id(), news(&found)), (lost.id(), None));
            let has_message = text(&found, Format::Text).contains("Ask Lene.\n\nThank you!");
            assert_eq!(has_message, format != Format::Link);
            let found = changed(&found, [cancel.clone()]);
            assert_eq!(news(&found), news(&expected), "{format:?}");
            assert_eq!(text(&found, Format::Ics), text(&expected, Format::Ics), "{format:?}");
        }
    }
}

#[test]
fn a_recovered_class_has_the_names_that_the_families_saw() {
    let names = ["Ida Holm", "Ida Hansen", "Ida Lund", "Anna Sofie Berg", "Bo Dam", "Bo Dam"];
    let add = names.map(|name| Edit::AddChild { name: name.into(), category: String::new() });
    let lost = planned(&edited(&Document::new(), add));
    let found = recovered(&lost, Format::Link, &Request::default());
    assert_eq!(text(&found, Format::Text), text(&lost, Format::Text));

    let mut whole_names = Request::default();
    whole_names.full_names = true;
    let found = recovered(&lost, Format::Link, &whole_names);
    assert_eq!(text(&found, Format::Text), text(&lost, Format::Text));
    assert_eq!(found.view(English).children[2].name, "Ida Lund");
}

#[test]
fn hand_outs_open_again_in_every_month_after_children_have_changed_groups() {
    let november = on(&planned(&in_august(13, HostingWay::Each)), NOVEMBER);
    let groups = november.overview(Locale::default()).rounds.remove(0).groups;
    let smaller = groups.iter().position(|group| group.members.len() == 4).unwrap();
    let larger = groups.iter().position(|group| group.members.len() == 5).unwrap();
    let children = [groups[smaller].members[0], groups[larger].members[0]];
    let swapped = edited(&november, [Edit::Swap { round: 0, children }]);
    for today in [NOVEMBER, date(2026, 12, 10), date(2027, 1, 10), date(2027, 2, 10)] {
        let lost = on(&swapped, today);
        let found = on(&recovered(&lost, Format::Link, &Request::default()), today);
        for ChildId(child) in children {
            let mut request = Request::default();
            request.child = Some(child);
            let own = |document| String::from_utf8(handout(document, Format::Text, &request));
            assert_eq!(own(&found), own(&lost), "{today}");
        }
        if today < date(2027, 2, 1) {
            let groups = found.overview(Locale::default()).rounds.remove(0).groups;
            assert!(groups[larger].members.contains(&children[0]), "{today}");
        }
    }
}

#[test]
fn a_familys_sheet_is_refused_and_other_files_are_not_ours() {
    let document = planned(&class(4, 0, 2));
    let mut own = Request::default();
    own.child = Some(1);
    for (format, request) in [
        (Format::Pdf, own),
        (Format::FamilyPdf, Request::default()),
        (Format::FamilyArchive, Request::default()),
    ] {
        let opened = Document::from_handout(&handout(&document, format, &request));
        assert!(matches!(opened, Some(Err(Error::Link(LinkError::FamilySheet)))), "{format:?}");
    }
    let others: [&[u8]; 6] = [
        b"",
        b"%PDF-1.7\nIda Holm",
        b"https://example.org/1b\nIda\nBo",
        b"<a href='https://example.org/#v=abcd'>Ida</a>",
        &document.to_bytes(),
        &handout(&document, Format::Xlsx, &Request::default()),
    ];
    assert!(others.iter().all(|bytes| Document::from_handout(bytes).is_none()));
}

#[test]
fn a_changed_class_can_be_carried_on_from_its_link() {
    let before = planned(&with(&class(5, 5, 3), |s| s.hosting = Hosting::Each));
    let before = planned(&edited(
        &before,
        [
            Edit::SetTitle { title: "1.B".into() },
            Edit::Hold { rounds: 2 },
            Edit::RemoveChild { child: ids([4])[0] },
            Edit::AddChild { name: "Naja".into(), category: String::new() },
        ],
    ));
    let mut whole_year = Request::default();
    whole_year.scope = Scope::Year;
    let after = recovered(&before, Format::Link, &whole_year);
    assert_eq!(after.shared_plan().unwrap(), before.shared_plan().unwrap());
    assert_eq!(after.held_rounds(), 2);
    assert_eq!(after.settings().hosting, Hosting::Each);
    assert_eq!(after.view(English).outlook.sizes, [4, 3, 3]);
    assert!(after.view(English).children[3].left);
    assert_eq!(plan_of(&planned(&after)).verdict.unmet, 0);
}

#[test]
fn undoing_still_raises_the_revision_that_calendars_see() {
    let first = planned(&class(4, 0, 2));
    let second = edited(&first, [Edit::SetRoundLabel { round: 0, label: "October".into() }]);
    let revisions = [&first, &second, &first.restored_after(&second)]
        .map(|document| document.shared_plan().unwrap().revision);
    assert!(revisions.is_sorted_by(|a, b| a < b));
}
