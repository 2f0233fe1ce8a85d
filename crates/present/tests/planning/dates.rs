//! The length of a school year, its spans and its holidays.

use jiff::civil::date;
use legegrupper_messages::Language::English;
use legegrupper_planner::{
    Change, Control, Country, Dates, Document, EarlierGroup, Edit, HolidayName, HostingWay,
    Interval, Search, Span, Unit, When,
};

use crate::year::{
    AUGUST, NOVEMBER, changed, in_august, in_november, months, on, overview, past, refusal, visits,
};
use crate::{class, edited, ids, plan_of, planned};

fn times(document: &Document) -> Vec<String> {
    overview(document).rounds.into_iter().map(|round| round.time).collect()
}

fn dated(change: impl FnOnce(&mut Dates)) -> Change {
    let mut dates = months();
    change(&mut dates);
    Change::SetDates { dates }
}

#[test]
fn each_choice_shows_what_it_gives() {
    let new = on(&class(22, 0, 4), AUGUST);
    let year = changed(&new, [overview(&new).length_choices[0].change.clone()]);
    let results: Vec<String> =
        overview(&year).hosting_choices.into_iter().map(|c| c.result).collect();
    assert_eq!(
        results,
        [
            "11 rounds, September to July; every family hosts 2 or 3 times",
            "2 periods, September to June; every family hosts twice"
        ]
    );
    let in_turn = in_august(22, HostingWay::Each);
    assert_eq!(
        overview(&in_turn).length_choices[1].result,
        "At least 7 periods, September 2026 to October 2029"
    );
    let ahead = Vec::from_iter(overview(&in_turn).rounds_ahead.into_iter().map(|r| r.time));
    assert_eq!(ahead, times(&planned(&in_turn)));
    assert_eq!(ahead, ["September to January", "February to June"]);
}

#[test]
fn periods_with_a_month_to_spare_fill_the_year() {
    let document = in_august(24, HostingWay::Each);
    assert_eq!(
        overview(&document).forecast,
        "2 periods, September to May; every family hosts twice"
    );
    assert_eq!(times(&planned(&document)), ["September to December", "February to May"]);
}

#[test]
fn a_week_in_a_holiday_is_passed_over() {
    let weeks = dated(|dates| {
        (dates.start, dates.until) = (date(2026, 9, 30), Some(date(2026, 11, 1)));
        (dates.when, dates.every) = (When::Week, Interval { count: 2, unit: Unit::Weeks });
    });
    let document = planned(&changed(&in_august(9, HostingWay::One), [weeks]));
    assert_eq!(
        times(&document),
        ["week 40 · 28 September to 4 October", "week 44 · 26 October to 1 November"]
    );
}

#[test]
fn bad_dates_name_their_cause() {
    let document = in_august(22, HostingWay::Each);
    let backwards = dated(|dates| dates.until = Some(date(2026, 6, 30)));
    assert!(refusal(&document, backwards).contains("cannot come before the first"));

    let short = changed(&document, [dated(|dates| dates.until = Some(date(2026, 11, 30)))]);
    let error = short.plan(Search::default(), &Control::default()).unwrap_err().to_string();
    assert!(error.ends_with("it takes 5 visits, and the dates leave room for 3."), "{error}");
    let ways_out = overview(&short).obstacle.unwrap().ways_out;
    assert_eq!(ways_out.len(), 2);
    for way in ways_out {
        assert!(!visits(&planned(&changed(&short, [way.change]))).is_empty());
    }
}

#[test]
fn another_weekday_keeps_each_visit_in_its_month() {
    let from = |day| {
        dated(|dates| {
            (dates.start, dates.until, dates.when) = (date(2026, 9, day), None, When::Day);
            dates.every.unit = Unit::MonthsOnWeekday;
        })
    };
    let tuesdays =
        edited(&planned(&changed(&class(24, 0, 4), [from(1)])), [Edit::Hold { rounds: 3 }]);
    let thursdays = changed(&tuesdays, [from(3)]);
    assert_eq!(times(&thursdays)[2..4], ["Tue 3 Nov 2026 · week 45", "Thu 3 Dec 2026 · week 49"]);
}

#[test]
fn new_dates_leave_the_past_and_put_nothing_into_it() {
    let document = in_november(22, HostingWay::Each);
    let earlier = changed(
        &document,
        [dated(|dates| (dates.start, dates.when) = (date(2025, 9, 3), When::Day))],
    );
    assert_eq!(past(&earlier), past(&document));
    let first = visits(&earlier).into_iter().filter(|v| !v.over).filter_map(|v| v.span).min();
    assert_eq!(first.unwrap().first, date(2026, 12, 3));
}

#[test]
fn holidays_are_adjusted_once_and_follow_the_plan_into_any_year() {
    let document = in_august(9, HostingWay::One);
    let winter = |document: &Document| {
        overview(document).holidays.into_iter().find(|h| h.name == HolidayName::Winter).unwrap()
    };
    let week_8 = changed(&document, [winter(&document).weeks[1].change.clone()]);
    assert_eq!(winter(&week_8).text, "20 February to 28 February");

    let mut dates = week_8.dates().unwrap().clone();
    (dates.on, dates.start, dates.until) = (false, date(2031, 9, 1), None);
    let off = changed(&week_8, [Change::SetDates { dates }]);
    let later = winter(&off);
    assert!(later.on && later.weeks[1].chosen);
    assert_eq!(later.days, Span::new(date(2032, 2, 14), date(2032, 2, 22)));

    let english = changed(&week_8, [dated(|dates| dates.country = Some(Country::England))]);
    assert_eq!(
        (winter(&english).label.as_str(), winter(&english).adjusted),
        ("February half term", false)
    );
}

#[test]
fn a_fixed_number_of_rounds_counts_new_ones() {
    let earlier = |pairs: [[u32; 2]; 2]| Edit::AddEarlierRound {
        groups: pairs
            .map(|pair| EarlierGroup { members: ids(pair).into(), hosts: Vec::new() })
            .into(),
    };
    let document = edited(&class(8, 0, 2), [earlier([[1, 2], [3, 4]]), earlier([[1, 3], [2, 4]])]);
    let document = planned(&changed(&document, [Change::SetRounds { rounds: Some(2) }]));
    let overview = overview(&document);
    assert_eq!((overview.year_start, overview.fixed_rounds), (2, Some(2)));
    assert_eq!(
        Vec::from_iter(overview.rounds[2..].iter().map(|round| &round.name)),
        ["Round 1", "Round 2"]
    );
}

#[test]
fn a_shorter_plan_says_which_label_it_drops() {
    let labelled =
        edited(&planned(&class(9, 0, 3)), [Edit::SetRoundLabel { round: 3, label: "Fair".into() }]);
    let shorter = changed(&labelled, [Change::SetRounds { rounds: Some(2) }]);
    let summary = shorter.changes_to(&planned(&shorter), English).unwrap().summary;
    assert!(
        summary.last().unwrap().starts_with("The plan loses round 4, with the labels"),
        "{summary:?}"
    );
}

#[test]
fn the_calendar_ends_in_2200() {
    let late = dated(|dates| (dates.start, dates.until) = (date(2200, 11, 1), None));
    let document = planned(&changed(&class(9, 0, 3), [late]));
    assert_eq!(times(&document), ["November 2200", "December 2200", "", ""]);
}

#[test]
fn the_next_year_builds_on_the_last() {
    let titled =
        edited(&in_november(22, HostingWay::Each), [Edit::SetTitle { title: "1.B".into() }]);
    assert!(
        refusal(&titled, Change::StartYear { title: "2.B".into() })
            .contains("last round has begun")
    );
    assert_eq!(overview(&on(&titled, NOVEMBER)).next_year, None);

    let summer = on(&titled, date(2027, 8, 10));
    let offer = overview(&summer).next_year.unwrap();
    assert!(offer.due && overview(&summer).obstacle.is_none());
    let started = changed(&summer, [Change::StartYear { title: offer.title }]);
    assert_eq!(
        overview(&started).forecast,
        "2 periods, September to June; every family hosts twice"
    );
    assert!(started.preview_plan(&planned(&started), English.into()).is_none());

    let next = planned(&started);
    let now = overview(&next);
    assert_eq!((next.title(), now.now, now.rounds[2].name.as_str()), ("2.B", 2, "Period 1"));
    assert_eq!(now.earlier[0].title, "1.B, September 2026 to June 2027");
    assert_eq!(past(&next), past(&summer));
    assert_eq!(now.rounds[2].groups[0].visits[0].span.unwrap().first, date(2027, 9, 1));
    assert!(now.children.iter().all(|child| child.turns.len() == 2));
    // Four rounds hold 152 meetings, of which only a few can be forced to repeat.
    assert!(plan_of(&next).verdict.unmet <= 231 - 140);
}
