//! The length of a school year, its spans and its holidays.

use jiff::civil::date;
use legegrupper_class::{Country, Dates, HolidayName, Hosting, Interval, Rule, Span, Unit, When};
use legegrupper_planner::{Change, LengthClaim, Search, Wanting, amend, assess};

use crate::year::{
    AUGUST, NOVEMBER, ahead, in_august, in_november, months, on, past, turns_of, visits,
};
use crate::{ClassOnDay, add, changed, class_of, earlier_round, ids, planned, refusal};

const TWO_PERIODS: &str =
    "September to January, then new groups February to June. Every family hosts twice.";

fn times(class: &ClassOnDay) -> Vec<String> {
    class.view().rounds.into_iter().map(|round| round.time).collect()
}

fn dated(change: impl FnOnce(&mut Dates)) -> Change {
    let mut dates = months();
    change(&mut dates);
    Change::SetDates { dates }
}

#[test]
fn each_choice_shows_what_it_gives() {
    let new = on(&class_of(22, 0, 4), AUGUST);
    let year = changed(&new, [new.view().length_choices[1].change.clone()]);
    let results: Vec<String> = year.view().hosting_choices.into_iter().map(|c| c.result).collect();
    assert_eq!(
        results,
        [
            "September to July: 11 visits for each child. Every family hosts 2 or 3 times.",
            TWO_PERIODS
        ]
    );
    let in_turn = in_august(22, Hosting::Each);
    assert_eq!(
        in_turn.view().length_choices[1].result,
        "From September 2026 until everyone has played with everyone: October 2029 at the earliest."
    );
    let ahead = Vec::from_iter(in_turn.view().rounds_ahead.into_iter().map(|r| r.name));
    assert_eq!(ahead, times(&planned(&in_turn)));
    assert_eq!(ahead, ["September to January", "February to June"]);
}

#[test]
fn periods_with_a_month_to_spare_fill_the_year() {
    let class = in_august(24, Hosting::Each);
    assert_eq!(
        class.view().forecast,
        "September to December, then new groups February to May. Every family hosts twice."
    );
    assert_eq!(times(&planned(&class)), ["September to December", "February to May"]);
}

#[test]
fn a_month_counts_if_seven_of_its_days_are_in_time() {
    let last_period = |day| {
        let until = dated(|dates| dates.until = Some(date(2027, 6, day)));
        times(&planned(&changed(&in_august(23, Hosting::Each), [until]))).pop().unwrap()
    };
    assert_eq!(last_period(7), "February to June");
    assert_eq!(last_period(6), "February to May");
}

#[test]
fn homes_without_a_turn_in_the_shorter_period_come_first_next_year() {
    let from_november = dated(|dates| dates.start = date(2026, 11, 1));
    let class = planned(&changed(&in_august(23, Hosting::Each), [from_november]));
    assert_eq!(times(&class), ["November to March", "April to June"]);
    let view = class.view();
    let short = view.children.iter().filter(|child| child.turns.len() == 1);
    let waiting = Vec::from_iter(short.map(|child| child.id));
    assert_eq!(waiting.len(), 8);

    let started =
        changed(&on(&class, date(2027, 8, 10)), [Change::StartYear { title: String::new() }]);
    let next = planned(&started);
    assert_eq!(times(&next)[2..], ["September to January", "February to June"]);
    for group in &next.plan.rounds[2].groups {
        let hosts = group.hosts();
        assert!(hosts.is_sorted_by_key(|host| !waiting.contains(host)), "{hosts:?} {waiting:?}");
    }
}

#[test]
fn a_plan_that_runs_past_its_last_day_is_outdated() {
    let december = Span::month_of(date(2026, 12, 1));
    let class = planned(&in_august(23, Hosting::Each));
    let without = changed(&class, [dated(|dates| dates.days_off.push(december))]);
    assert!(without.view().outdated.is_some());
    let again = planned(&without);
    assert_eq!(times(&again), ["September to February", "March to June"]);

    let next =
        changed(&on(&again, date(2027, 8, 10)), [Change::StartYear { title: String::new() }]);
    assert_eq!(next.plan.dates.as_ref().unwrap().days_off, [Span::month_of(date(2027, 12, 1))]);
}

#[test]
fn a_year_that_ends_when_all_have_met_gets_more_rounds_while_some_have_not() {
    let until_met = dated(|dates| dates.ends_when_all_met = true);
    let in_turn = on(&planned(&changed(&in_august(9, Hosting::Each), [until_met])), NOVEMBER);
    let monthly = [Change::SetHosting { hosting: Hosting::One }];
    let amended = amend(&in_turn, &monthly, in_turn.today).unwrap();
    assert_eq!(amended.wanting, Some(Wanting::MoreRounds));
}

#[test]
fn a_plan_for_the_spring_counts_the_years_after_it_as_whole_ones() {
    let spring = dated(|dates| dates.start = date(2027, 2, 1));
    let class = planned(&changed(&in_august(22, Hosting::Each), [spring]));
    let claim = assess(&class, class.today).length;
    assert!(matches!(claim, Some(LengthClaim::YearsLeft { years: 3 })));
}

#[test]
fn a_fixed_day_in_place_of_a_month_is_not_one_of_a_weekend() {
    let november = Dates { start: date(2026, 11, 1), ..months() };
    let days = november.with_when(When::Day);
    assert_eq!((days.start, days.every.unit), (date(2026, 11, 2), Unit::MonthsOnWeekday));
    assert_eq!(days.with_when(When::Month), november);
}

#[test]
fn a_week_in_a_holiday_is_passed_over() {
    let weeks = dated(|dates| {
        (dates.start, dates.until) = (date(2026, 9, 30), Some(date(2026, 11, 1)));
        (dates.when, dates.every) = (When::Week, Interval { count: 2, unit: Unit::Weeks });
    });
    let class = planned(&changed(&in_august(9, Hosting::One), [weeks]));
    assert_eq!(
        times(&class),
        ["week 40 · 28 September to 4 October", "week 44 · 26 October to 1 November"]
    );
}

#[test]
fn bad_dates_name_their_cause() {
    let class = in_august(22, Hosting::Each);
    let backwards = dated(|dates| dates.until = Some(date(2026, 6, 30)));
    assert!(refusal(&class, backwards).contains("cannot come before the first"));

    let short = changed(&class, [dated(|dates| dates.until = Some(date(2026, 10, 31)))]);
    let obstacle = short.search(Search::default()).unwrap_err();
    let error = short.wording().obstacle_view(&obstacle).message;
    assert!(error.ends_with("it takes 5 visits, and the dates leave room for 2."), "{error}");
    let ways_out = short.view().obstacle.unwrap().ways_out;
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
        changed(&planned(&changed(&class_of(24, 0, 4), [from(1)])), [Change::Hold { rounds: 3 }]);
    let thursdays = changed(&tuesdays, [from(3)]);
    assert_eq!(times(&thursdays)[2..4], ["Tue 3 Nov 2026 · week 45", "Thu 3 Dec 2026 · week 49"]);
}

#[test]
fn new_dates_leave_the_past_and_put_nothing_into_it() {
    let class = in_november(22, Hosting::Each);
    let earlier =
        changed(&class, [dated(|dates| (dates.start, dates.when) = (date(2025, 9, 3), When::Day))]);
    assert_eq!(past(&earlier), past(&class));
    let first = ahead(&earlier).into_iter().filter_map(|v| v.span).min();
    assert_eq!(first.unwrap().first, date(2026, 12, 3));
}

#[test]
fn holidays_are_adjusted_once_and_follow_the_plan_into_any_year() {
    let class = in_august(9, Hosting::One);
    let winter = |class: &ClassOnDay| {
        class.view().holidays.into_iter().find(|h| h.name == HolidayName::Winter).unwrap()
    };
    let week_8 = changed(&class, [winter(&class).weeks[1].change.clone()]);
    assert_eq!(winter(&week_8).text, "20 February to 28 February");

    let mut dates = week_8.plan.dates.clone().unwrap();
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
    let earlier = [earlier_round(&[[1, 2], [3, 4]]), earlier_round(&[[1, 3], [2, 4]])];
    let class = changed(&class_of(8, 0, 2), earlier);
    let class = planned(&changed(&class, [Change::SetRounds { rounds: Some(2) }]));
    let view = class.view();
    assert_eq!((view.year_start, view.fixed_rounds), (2, Some(2)));
    assert_eq!(
        Vec::from_iter(view.rounds[2..].iter().map(|round| &round.name)),
        ["Round 1", "Round 2"]
    );
}

#[test]
fn a_shorter_plan_says_which_label_it_drops() {
    let class = planned(&class_of(9, 0, 3));
    let labelled =
        changed(&class, [Change::SetRoundLabel { round: class.round_id(3), label: "Fair".into() }]);
    let shorter = changed(&labelled, [Change::SetRounds { rounds: Some(2) }]);
    let summary = shorter.preview_plan(&planned(&shorter)).unwrap().summary;
    assert!(
        summary
            .iter()
            .any(|sentence| sentence.starts_with("The plan loses the visits in round 4, with the")),
        "{summary:?}"
    );
}

#[test]
fn the_calendar_ends_in_2200() {
    let late = dated(|dates| (dates.start, dates.until) = (date(2200, 11, 1), None));
    let class = planned(&changed(&class_of(9, 0, 3), [late]));
    assert_eq!(times(&class), ["November 2200", "December 2200", "", ""]);
}

#[test]
fn the_next_year_builds_on_the_last() {
    let titled =
        changed(&in_november(22, Hosting::Each), [Change::SetTitle { title: "1.B".into() }]);
    assert!(
        refusal(&titled, Change::StartYear { title: "2.B".into() })
            .contains("last visits are under way")
    );
    assert_eq!(on(&titled, NOVEMBER).view().next_year, None);

    let summer = on(&titled, date(2027, 8, 10));
    let offer = summer.view().next_year.unwrap();
    assert!(offer.due && summer.view().obstacle.is_none());
    let started = changed(&summer, [Change::StartYear { title: offer.title }]);
    assert_eq!(started.view().forecast, TWO_PERIODS);
    assert!(started.preview_plan(&planned(&started)).is_none());

    let next = planned(&started);
    let now = next.view();
    assert_eq!((next.title.as_str(), now.now, now.rounds[2].number), ("2.B", 2, 1));
    assert_eq!(now.earlier[0].title, "1.B, September 2026 to June 2027");
    assert_eq!(past(&next), past(&summer));
    assert_eq!(now.rounds[2].groups[0].visits[0].span.unwrap().first, date(2027, 9, 1));
    assert!(now.children.iter().all(|child| child.turns.len() == 2));
    // Four rounds hold 152 meetings, of which only a few can be forced to repeat.
    assert!(next.verdict().unmet <= 231 - 140);
}

#[test]
fn a_rule_for_some_rounds_ends_with_its_school_year() {
    let children = ids([1, 2]);
    let third_round = Rule::TogetherIn { children, rounds: vec![2] };
    let monthly = planned(&changed(&in_august(12, Hosting::One), [add(third_round)]));
    assert_eq!(
        monthly.plan.rounds[2].group_of(children[0]),
        monthly.plan.rounds[2].group_of(children[1])
    );

    let in_turn = planned(&changed(&monthly, [Change::SetHosting { hosting: Hosting::Each }]));
    assert_eq!(in_turn.plan.rounds.len(), 2);
    let next =
        changed(&on(&in_turn, date(2027, 8, 10)), [Change::StartYear { title: String::new() }]);
    assert_eq!(next.rules().count(), 0);

    // The new year's first period is the third round of all, and is free to keep them apart.
    let apart = planned(&changed(&next, [add(Rule::ApartIn { children, rounds: vec![0] })]));
    assert_eq!(
        apart.view().rules[0].text,
        "Child 1 and Child 2 are kept apart from September to December"
    );
    assert_ne!(
        apart.plan.rounds[2].group_of(children[0]),
        apart.plan.rounds[2].group_of(children[1])
    );
}

#[test]
fn a_rule_keeps_its_round_when_earlier_groups_are_added() {
    let [ida, bo] = ids([1, 2]);
    let changes = [
        add(Rule::TogetherIn { children: [ida, bo], rounds: vec![1] }),
        add(Rule::CannotHost { child: ida, rounds: vec![0, 1] }),
        Change::SetRounds { rounds: Some(2) },
        earlier_round(&[[1, 2], [3, 4]]),
    ];
    let class = planned(&changed(&class_of(6, 0, 2), changes));
    let [first, second] = class.plan.this_year() else { panic!("two rounds") };
    assert_ne!(first.group_of(ida), first.group_of(bo));
    assert_eq!(second.group_of(ida), second.group_of(bo));
    assert_eq!(turns_of(&class, ida), []);
}
