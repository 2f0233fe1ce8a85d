//! What the class gives to the hand-outs, and takes back from a link.

use jiff::civil::date;
use legegrupper_export::{Format, PreviewContent, Request, Scope};
use legegrupper_messages::Locale;
use legegrupper_planner::{
    Change, ChildId, Dates, Document, Edit, Home, HostingWay, Interval, Rule, Span, Unit, When,
};

use crate::year::in_november;
use crate::{class, ids, planned};

const SECRETS: [&str; 3] = ["Dog", "Shy", "girl"];

fn changed(document: &Document, changes: impl IntoIterator<Item = Change>) -> Document {
    changes.into_iter().fold(document.clone(), |now, it| now.change(it).expect("a sound change"))
}

/// Twelve children in two periods from September. 1 and 2 are twins, and 3 has two homes.
fn year() -> Document {
    let mut dates = Dates::new(date(2026, 9, 1));
    (dates.when, dates.until) = (When::Month, Some(date(2027, 4, 30)));
    let home = |child: u32, second: bool| {
        let mut home = Home::default();
        (home.contact, home.note) = (format!("Phone-{child}-{second}"), "Dog".to_owned());
        home.name = if second { "at Dad's".to_owned() } else { String::new() };
        Change::SetHome { child: ChildId(child), second, home }
    };
    let changes = [
        Change::SetHosting { hosting: HostingWay::Each },
        Change::SetDates { dates },
        Change::AddSibling { child: ChildId(1), sibling: ChildId(2) },
        Change::SetShownName { child: ChildId(5), name: "Big Five".to_owned() },
        Change::SetSchoolClass { child: ChildId(6), name: "Shy".to_owned() },
        Change::SetMessage { message: "Ask Lene.".to_owned() },
        Edit::AddRule { rule: Rule::Apart { children: ids([1, 2]) } }.into(),
    ];
    let homes = (2..=12).map(|child| home(child, false)).chain([home(3, true)]);
    let class = class(6, 6, 4).as_of(Some(date(2026, 8, 20)));
    planned(&changed(&class, changes.into_iter().chain(homes)))
}

fn request(child: Option<u32>, scope: Scope) -> Request {
    let mut request = Request::default();
    (request.child, request.scope) = (child, scope);
    request
}

fn text(document: &Document, format: Format, request: &Request) -> String {
    let plan = document.shared_plan().expect("a plan");
    let rendered = plan.render(&document.contacts(), format, request).expect("it renders");
    String::from_utf8(rendered.bytes).expect("text").replace("\r\n ", "")
}

fn uids(calendar: &str) -> Vec<&str> {
    calendar.lines().filter(|line| line.starts_with("UID:")).collect()
}

#[test]
fn no_note_or_category_reaches_what_the_hand_outs_are_made_from() {
    let document = year();
    let (plan, contacts) = (document.shared_plan().unwrap(), document.contacts());
    let saved = String::from_utf8(document.to_bytes()).unwrap();
    for secret in SECRETS {
        assert!(saved.contains(secret) && !format!("{plan:?}{contacts:?}").contains(secret));
    }
    assert!(!format!("{plan:?}").contains("Phone"));
}

#[test]
fn a_sheet_has_the_contacts_of_the_childs_own_group_mates() {
    let document = year();
    let plan = document.shared_plan().unwrap();
    let content = plan.preview(&document.contacts(), Format::Pdf, &request(Some(7), Scope::Coming));
    let PreviewContent::Pages { pages, .. } = content.unwrap().content else { panic!("pages") };
    let rounds = document.overview(Locale::default()).rounds;
    let meets = |other: u32| {
        let mut groups = rounds.iter().flat_map(|round| &round.groups);
        groups.any(|group| ids([7, other]).iter().all(|child| group.members.contains(child)))
    };
    for home in (2..=12).filter(|&home| home != 7) {
        let is_mate = meets(home) || (home == 2 && meets(1));
        assert_eq!(pages.concat().contains(&format!("Phone-{home}-false")), is_mate, "{home}");
    }
}

#[test]
fn a_class_from_a_link_hands_out_the_same_plan_and_calendars() {
    let august = year();
    let visits = &august.overview(Locale::default()).rounds[1].groups[0].visits;
    let span = Some(Span::new(date(2027, 2, 9), date(2027, 2, 9)));
    let moved = Change::MoveVisit { visit: visits[1].id, span, words: String::new() };
    let cancelled = Change::CancelVisit { visit: visits[2].id, cancelled: true };
    let november = august.as_of(Some(date(2026, 11, 10)));
    let leaver = Edit::RemoveChild { child: ChildId(9) }.into();
    let before = changed(&november, [moved, cancelled, leaver, Change::Mend]);
    let before = changed(&before, [Change::SetMessage { message: String::new() }]);
    for scope in [Scope::Coming, Scope::Year] {
        let whole_class = request(None, scope);
        let after = Document::from_link(&text(&before, Format::Link, &whole_class)).unwrap();
        let after = after.as_of(Some(date(2026, 11, 10)));
        for format in [Format::Text, Format::Html, Format::Link] {
            assert_eq!(text(&after, format, &whole_class), text(&before, format, &whole_class));
        }
        let calendar = |document| text(document, Format::Ics, &request(Some(4), scope));
        assert_eq!(uids(&calendar(&after)), uids(&calendar(&before)));
        let dates = after.dates().unwrap();
        assert_eq!((dates.when, dates.every.count), (When::Month, 1));
    }
}

#[test]
fn a_class_from_a_link_keeps_the_countrys_holidays_free() {
    let before = in_november(8, HostingWay::One);
    let after = Document::from_link(&text(&before, Format::Link, &request(None, Scope::Year)));
    let longer = [Change::SetRounds { rounds: Some(11) }];
    let after = planned(&changed(&after.unwrap().as_of(Some(date(2026, 11, 10))), longer));
    assert_eq!(after.overview(Locale::default()).rounds[10].time, "August 2027");
}

#[test]
fn a_link_for_later_rounds_keeps_their_numbers_and_rhythm() {
    for (count, unit) in
        [(2, Unit::Weeks), (4, Unit::Weeks), (1, Unit::Months), (1, Unit::MonthsOnWeekday)]
    {
        let mut dates = Dates::new(date(2026, 9, 15));
        dates.every = Interval { count, unit };
        let changes = [Change::SetDates { dates }, Change::SetRounds { rounds: Some(7) }];
        let before = planned(&changed(&class(4, 4, 2), changes));
        let mut later = Request::default();
        later.first_round = Some(4);
        let after = Document::from_link(&text(&before, Format::Link, &later)).unwrap();
        assert_eq!(after.overview(Locale::default()).rounds[0].name, "Round 4");
        assert_eq!(after.dates().unwrap().every, Interval { count, unit });
    }
}

#[test]
fn the_visits_of_a_round_that_was_dropped_are_cancelled_in_calendars() {
    let before = year().handed_out();
    let mut dates = before.dates().unwrap().clone();
    dates.until = Some(date(2026, 12, 31));
    let after = planned(&changed(&before, [Change::SetDates { dates }]));
    for request in [request(None, Scope::Coming), request(Some(7), Scope::Coming)] {
        let [was, now] = [&before, &after].map(|it| text(it, Format::Ics, &request));
        let second: Vec<&str> =
            uids(&was).into_iter().filter(|it| it.contains("-round2-")).collect();
        assert!(second.len() >= 3 && second.iter().all(|uid| now.contains(uid)));
        assert!(now.matches("STATUS:CANCELLED").count() >= second.len());
    }
}

#[test]
fn last_years_rounds_are_left_out_unless_asked_for() {
    let next = Change::StartYear { title: "2.B".to_owned() };
    let document = planned(&changed(&year().as_of(Some(date(2027, 8, 10))), [next]));
    let has_last_year =
        |scope| text(&document, Format::Text, &request(None, scope)).contains("2026");
    assert_eq!([Scope::Coming, Scope::Year, Scope::All].map(has_last_year), [false, false, true]);
}
