//! What the class gives to the hand-outs, and takes back from a link.

use jiff::civil::date;
use legegrupper_class::{ChildId, Dates, Home, Hosting, Interval, Rule, Span, Unit, When};
use legegrupper_export::{Format, HandoutRequest, HandoutScope, PreviewContent};
use legegrupper_messages::Locale;
use legegrupper_planner::Change;
use legegrupper_present::{class_from_link, exposure};

use crate::year::{in_november, on};
use crate::{ClassOnDay, add, changed, class_of, ids, planned, saved, with};

const SECRETS: [&str; 3] = ["Dog", "Shy", "girl"];

/// Twelve children in two periods from September. 1 and 2 are twins, and 3 has two homes.
fn year() -> ClassOnDay {
    let dates =
        Dates { when: When::Month, until: Some(date(2027, 4, 30)), ..Dates::new(date(2026, 9, 1)) };
    let home = |child: u32, second: bool| {
        let home = Home {
            name: if second { "at Dad's" } else { "" }.to_owned(),
            contact: format!("Phone-{child}-{second}"),
            note: "Dog".to_owned(),
            ..Home::default()
        };
        Change::SetHome { child: ChildId(child), second, home }
    };
    let changes = [
        Change::SetHosting { hosting: Hosting::Each },
        Change::SetDates { dates },
        Change::AddSibling { child: ChildId(1), sibling: ChildId(2) },
        Change::SetShownName { child: ChildId(5), name: "Big Five".to_owned() },
        Change::SetSchoolClass { child: ChildId(6), name: "Shy".to_owned() },
        Change::SetMessage { message: "Ask Lene.".to_owned() },
        Change::AddRule { rule: Rule::Apart { children: ids([1, 2]) } },
    ];
    let homes = (2..=12).map(|child| home(child, false)).chain([home(3, true)]);
    let class = on(&class_of(6, 6, 4), date(2026, 8, 20));
    planned(&changed(&class, changes.into_iter().chain(homes)))
}

fn request(child: Option<u32>, scope: HandoutScope) -> HandoutRequest {
    HandoutRequest { child, scope, ..HandoutRequest::default() }
}

fn from_link(link: &str) -> ClassOnDay {
    class_from_link(link).expect("it opens").into()
}

fn text(class: &ClassOnDay, format: Format, request: &HandoutRequest) -> String {
    let plan = class.handout().expect("a plan");
    let rendered = plan.render(&class.contacts(), format, request).expect("it renders");
    String::from_utf8(rendered.bytes).expect("text").replace("\r\n ", "")
}

fn uids(calendar: &str) -> Vec<&str> {
    calendar.lines().filter(|line| line.starts_with("UID:")).collect()
}

#[test]
fn no_note_or_category_reaches_what_the_hand_outs_are_made_from() {
    let class = year();
    let (plan, contacts) = (class.handout().unwrap(), class.contacts());
    let saved = String::from_utf8(class.to_bytes()).unwrap();
    for secret in SECRETS {
        assert!(saved.contains(secret) && !format!("{plan:?}{contacts:?}").contains(secret));
    }
    assert!(!format!("{plan:?}").contains("Phone"));
}

#[test]
fn a_sheet_has_the_contacts_of_the_childs_own_group_mates() {
    let class = year();
    let plan = class.handout().unwrap();
    let content =
        plan.preview(&class.contacts(), Format::Pdf, &request(Some(7), HandoutScope::Coming));
    let PreviewContent::Pages { pages, .. } = content.unwrap().content else { panic!("pages") };
    let rounds = class.view().rounds;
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
    let visits = &august.view().rounds[1].groups[0].visits;
    let span = Some(Span::new(date(2027, 2, 9), date(2027, 2, 9)));
    let moved = Change::MoveVisit { visit: visits[1].id, span, words: String::new() };
    let cancelled = Change::CancelVisit { visit: visits[2].id, cancelled: true };
    let november = on(&august, date(2026, 11, 10));
    let leaver = Change::RemoveChild { child: ChildId(9) };
    let before = changed(&november, [moved, cancelled, leaver, Change::Mend]);
    for scope in [HandoutScope::Coming, HandoutScope::Year] {
        let whole_class = request(None, scope);
        let after = from_link(&text(&before, Format::Link, &whole_class));
        let after = on(&after, date(2026, 11, 10));
        for format in [Format::Text, Format::Html, Format::Link] {
            assert_eq!(text(&after, format, &whole_class), text(&before, format, &whole_class));
        }
        let calendar = |class| text(class, Format::Ics, &request(Some(4), scope));
        assert_eq!(uids(&calendar(&after)), uids(&calendar(&before)));
        let dates = after.plan.dates.as_ref().unwrap();
        assert_eq!((dates.when, dates.every.count), (When::Month, 1));
    }
}

#[test]
fn a_class_from_a_link_keeps_the_countrys_holidays_free() {
    let before = in_november(8, Hosting::One);
    let after = from_link(&text(&before, Format::Link, &request(None, HandoutScope::Year)));
    let longer = [Change::SetRounds { rounds: Some(11) }];
    let after = planned(&changed(&on(&after, date(2026, 11, 10)), longer));
    assert_eq!(after.view().rounds[10].time, "August 2027");
}

#[test]
fn a_link_for_later_rounds_keeps_their_numbers_and_rhythm() {
    for (count, unit) in
        [(2, Unit::Weeks), (4, Unit::Weeks), (1, Unit::Months), (1, Unit::MonthsOnWeekday)]
    {
        let mut dates = Dates::new(date(2026, 9, 15));
        dates.every = Interval { count, unit };
        let changes = [Change::SetDates { dates }, Change::SetRounds { rounds: Some(7) }];
        let before = planned(&changed(&class_of(4, 4, 2), changes));
        let later = HandoutRequest { first_round: Some(4), ..HandoutRequest::default() };
        let after = from_link(&text(&before, Format::Link, &later));
        assert_eq!(after.view().rounds[0].number, 4);
        assert_eq!(after.plan.dates.as_ref().unwrap().every, Interval { count, unit });
    }
}

#[test]
fn the_visits_of_a_round_that_was_dropped_are_cancelled_in_calendars() {
    let before = year().handed_out();
    let mut dates = before.plan.dates.clone().unwrap();
    dates.until = Some(date(2026, 12, 31));
    let after = planned(&changed(&before, [Change::SetDates { dates }]));
    for request in [request(None, HandoutScope::Coming), request(Some(7), HandoutScope::Coming)] {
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
    let class = planned(&changed(&on(&year(), date(2027, 8, 10)), [next]));
    let has_last_year = |scope| text(&class, Format::Text, &request(None, scope)).contains("2026");
    assert_eq!(
        [HandoutScope::Coming, HandoutScope::Year, HandoutScope::All].map(has_last_year),
        [false, false, true]
    );
}

#[test]
fn the_message_is_the_usual_one_until_the_organiser_changes_or_empties_it() {
    let usual = in_november(8, Hosting::One).reopened();
    let says_who_invites = |class: &ClassOnDay| {
        let text = text(class, Format::Text, &HandoutRequest::default());
        text.contains("The host picks the day and invites")
    };
    assert!(says_who_invites(&usual) && usual.view().message.contains("picks the day"));
    let emptied = changed(&usual, [Change::SetMessage { message: String::new() }]).reopened();
    assert!(!says_who_invites(&emptied));
    assert!(says_who_invites(&changed(&emptied, [Change::UseUsualMessage])));
    for version in ["version-1", "version-2"] {
        assert!(!saved(version).view().has_usual_message);
    }
}

#[test]
fn the_organiser_is_warned_when_the_plan_shows_who_is_kept_apart() {
    let apart = changed(&class_of(8, 0, 2), [add(Rule::Apart { children: ids([1, 2]) })]);
    let is_warned = |cover| {
        let class = planned(&with(&apart, |settings| settings.cover = cover));
        exposure(&class, None, Locale::default()).is_some()
    };
    assert_eq!([true, false].map(is_warned), [false, true]);
}
