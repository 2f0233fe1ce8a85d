//! What the verdict says of particular plans.

use jiff::civil::date;
use legegrupper_class::{ChildId, Dates, Grouping, Home, Hosting, Rule};
use legegrupper_planner::{Change, Search};
use legegrupper_present::Tone;

use crate::year::{in_august, months, on, visits};
use crate::{
    ClassOnDay, add, changed, class_of, danish, ids, never_hosts, planned, saved, sentences,
    sweep_size, with,
};

#[track_caller]
pub(crate) fn assert_says(class: &ClassOnDay, words: &str) {
    let sentences = sentences(class);
    assert!(sentences.iter().any(|sentence| sentence.contains(words)), "{sentences:#?}");
}

/// 24 children in fours, in two periods from September to June.
fn school_year() -> ClassOnDay {
    let dates = Dates { country: None, ..months() };
    let changes = [Change::SetDates { dates }, Change::SetHosting { hosting: Hosting::Each }];
    planned(&changed(&on(&class_of(12, 12, 4), date(2026, 8, 10)), changes))
}

#[test]
fn a_school_year_is_judged_by_what_it_gives() {
    let year = school_year();
    assert_eq!(
        sentences(&year),
        [
            "Every child gets 6 new playmates this year, and no pair is repeated.",
            "Every family hosts twice.",
            "With 2 periods a year, it takes at least 3 more school years for everyone to meet."
        ]
    );
    assert_eq!(year.verdict().headline.tone, Tone::Good);
    assert_eq!(
        year.view_in(danish()).verdict.unwrap().headline.text,
        "Hvert barn får 6 nye legekammerater i år, og ingen par går igen."
    );
    assert_eq!(year.view().groups, "6 groups of 4");
    assert!(year.view().forecast.contains(", then new groups "));
}

#[test]
fn a_second_home_is_counted_as_a_home_and_the_forecast_ends_with_its_visit() {
    let home = Change::SetHome { child: ids([1])[0], second: true, home: Home::default() };
    let before = changed(&in_august(24, Hosting::Each), [home]);
    let after = planned(&before);
    assert_says(&after, "Every home hosts twice.");
    assert!(visits(&after).iter().any(|visit| visit.time == "June 2027"));
    for class in [before, after] {
        assert!(class.view().forecast.contains("then new groups February to June."));
    }
}

#[test]
fn last_years_groups_count_as_met_and_not_as_this_years_periods() {
    let summer = on(&school_year(), date(2027, 8, 10));
    let next = summer.change(Change::StartYear { title: "1.B".into() }).unwrap();
    assert_eq!(
        sentences(&next),
        [
            "So far, 26% of the pairs have met.",
            "For everyone to meet takes at least 6 more periods."
        ]
    );
    let next = planned(&next);
    assert_says(&next, "Every child gets ");
    assert_says(&next, "With 2 periods a year, it takes at least ");
    assert_says(&next, "Every family hosts twice.");
    let bars = next.chart();
    let current = bars.iter().find(|(bar, _)| bar.current).unwrap();
    assert_eq!((current.0.length.as_str(), current.0.rounds), ("2 periods", 4));
}

#[test]
fn the_chart_of_a_school_year_has_its_neighbours_and_the_whole_plan_with_their_last_dates() {
    let bars = school_year().chart();
    let shown = bars.iter().map(|(bar, _)| (bar.length.as_str(), bar.end.as_deref().unwrap()));
    assert_eq!(
        shown.collect::<Vec<_>>(),
        [
            ("1 period", "Last visit: December 2026"),
            ("2 periods", "Last visit: May 2027"),
            ("3 periods", "Last visit: August 2027"),
            ("8 periods", "Last visit: April 2029")
        ]
    );
    assert_eq!(bars[1].0.gain, "6 new playmates each");
    assert_eq!(bars[1].0.repeats, "No pair is put in a group together more than once.");
    assert_eq!(bars[3].0.gain, "Everyone meets");
}

#[test]
fn groups_without_hosts_get_no_sentence_on_hosting() {
    let tables = class_of(9, 0, 3).change(Change::SetHosting { hosting: Hosting::None }).unwrap();
    let tables = planned(&tables);
    assert_eq!(sentences(&tables).len(), 3, "{:?}", sentences(&tables));
    assert_eq!(tables.view().figures[0].text, "Child 1 meets everyone.");
}

#[test]
fn exceptions_are_few_over_the_whole_plan() {
    let class = with(&class_of(7, 8, 3), |s| (s.not_alone, s.allow_exceptions) = (true, true));
    let class = planned(&class);
    assert_says(&class, "28 times in the plan, a child is the only girl or boy");
    assert_says(&class, "Everyone meets everyone in 7 rounds.");
    assert_says(&class, "No plan can be shorter.");
}

#[test]
fn no_bound_exceeds_the_plan_beside_it_when_a_rule_comes_late() {
    let held = changed(&saved("rule-added-after-two-rounds"), [Change::Hold { rounds: 2 }]);
    for class in [saved("rule-ticked-after-planning"), planned(&held), held] {
        let verdict = class.verdict();
        assert_eq!(verdict.unmet, 0);
        assert!(verdict.rounds_bound.unwrap() <= class.plan.rounds.len());
        assert!(verdict.penalty_bound.unwrap() <= verdict.penalty);
    }
}

#[test]
fn everyone_meets_only_if_no_pair_is_passed_over() {
    let children = [
        ("Anna", ""),
        ("Bo", "boy"),
        ("Carl", "boy"),
        ("Dan", "boy"),
        ("Eva", "girl"),
        ("Finn", ""),
    ];
    let arrivals = children
        .map(|(name, category)| Change::AddChild { name: name.into(), category: category.into() });
    let six = changed(&ClassOnDay::empty(), arrivals);
    let six = changed(&six, [Change::AddRule { rule: Rule::Apart { children: ids([1, 5]) } }]);
    let six = with(&six, |s| s.grouping = Grouping::Size { size: 2, prefer_smaller: false });
    let six = with(&six, |s| s.cover = false);
    let six = planned(&with(&six, |s| (s.not_alone, s.allow_exceptions) = (true, true)));
    assert!(six.view().figures[2].meetings[3] > 0, "Carl meets Dan");
    assert_says(&six, " rounds, except for one pair.");
    assert_says(&six, "The rules keep Anna and Eva from meeting.");
}

#[test]
fn a_sentence_names_the_pairs_and_families_that_it_leaves_out() {
    let two_girls = planned(&with(&class_of(2, 10, 4), |s| s.not_alone = true));
    assert_says(
        &two_girls,
        "not counting those whom the rules keep together: Child 1 and Child 2.",
    );
    let rules = [
        add(Rule::Together { children: ids([1, 2]) }),
        add(Rule::Apart { children: ids([2, 3]) }),
        never_hosts(ChildId(4)),
    ];
    let twelve = with(&class_of(12, 0, 4), |s| s.cover = false);
    let twins = planned(&changed(&twelve, rules));
    assert_says(&twins, " rounds, except for 2 pairs.");
    assert_says(&twins, "from meeting: Child 1 and Child 3; Child 2 and Child 3.");
    assert_says(&twins, "keep together: Child 1 and Child 2.");
    assert_says(&twins, "not counting those who cannot host: Child 4.");
}

#[test]
fn the_rules_are_not_blamed_for_what_an_allowed_exception_would_change() {
    let two_boys = with(&class_of(4, 2, 3), |s| (s.mixed, s.rounds) = (true, Some(2)));
    assert_says(&planned(&two_boys), "The rules keep Child 5 and Child 6 from meeting.");
    let lenient = planned(&with(&two_boys, |s| s.allow_exceptions = true));
    assert_says(&lenient, "Child 5 and Child 6 cannot meet without an exception to the rules.");
    assert!(!sentences(&lenient).concat().contains("The rules keep"));
    let apart = Change::AddRule { rule: Rule::Apart { children: ids([5, 6]) } };
    assert_says(&planned(&changed(&lenient, [apart])), "The rules keep Child 5 and Child 6 from");

    let two_girls = with(&class_of(2, 6, 4), |s| (s.not_alone, s.allow_exceptions) = (true, true));
    assert_says(
        &planned(&two_girls),
        "cannot be parted without an exception to the rules: Child 1 and Child 2.",
    );
}

#[test]
fn a_costly_rule_is_named_and_the_chart_offers_the_plan_without_it() {
    let twins = Change::AddRule { rule: Rule::Together { children: ids([1, 2]) } };
    let class = planned(&changed(&class_of(9, 0, 3), [twins]));
    assert_says(&class, "because of keeping children together. Without that, 4 rounds may be");
    let bars = class.chart();
    let (bar, plan) = bars.iter().find(|(_, plan)| plan.view().rules.is_empty()).unwrap();
    let saved = class.view().rounds.len() - 4;
    let remark = format!("Saves {saved} rounds by giving up keeping children together");
    assert_eq!((bar.remark.as_ref(), plan.verdict().unmet), (Some(&remark), 0));
}

/// How far apart the children are in their rounds in a larger group.
fn size_spread(class: &ClassOnDay) -> usize {
    let plan = class.view();
    let groups = || plan.rounds.iter().flat_map(|round| &round.groups).map(|group| &group.members);
    let smallest = groups().map(Vec::len).min().expect("it is there");
    let times = |id| groups().filter(|group| group.len() > smallest && group.contains(id)).count();
    let times = || plan.figures.iter().map(|child| times(&child.id));
    times().max().expect("it is there") - times().min().expect("it is there")
}

#[test]
fn two_rounds_are_too_few_to_call_the_sizes_uneven() {
    // Without repeats, each of the two fours takes a child from a four of the first round.
    let class = planned(&with(&class_of(23, 0, 4), |s| s.rounds = Some(2)));
    assert_eq!(size_spread(&class), 2);
    assert!(!sentences(&class).iter().any(|text| text.contains("The groups differ in size")));
}

#[test]
fn uneven_group_sizes_are_named_and_the_chart_offers_an_even_plan() {
    let classes = [(21, Some(4)), (11, Some(10)), (21, None), (25, None), (29, None)];
    for &(children, rounds) in &classes[..sweep_size(1, classes.len())] {
        let class = with(&class_of(children, 0, 4), |s| s.rounds = rounds);
        let class = planned(&class);
        let is_named =
            sentences(&class).iter().any(|text| text.contains("The groups differ in size"));
        assert_eq!(is_named, size_spread(&class) > 1, "{children} children");
        if is_named {
            let bars = class.chart();
            let is_even = |remark: &String| remark.contains("evenly");
            let even = bars.iter().find(|(bar, _)| bar.remark.as_ref().is_some_and(is_even));
            let (bar, plan) = even.unwrap_or_else(|| panic!("{children} children: no even plan"));
            assert!(size_spread(plan) <= 1 && (rounds.is_some() || bar.percent_met == 100));
        }
    }
}

#[test]
fn later_searches_keep_the_groups_even_until_another_bar_is_taken() {
    let uneven = planned(&class_of(21, 0, 4));
    let mut bars = uneven.chart().into_iter();
    let even = bars.find(|(bar, _)| bar.remark.as_ref().is_some_and(|r| r.contains("evenly")));
    let even = even.unwrap().1.reopened();
    let another = Search { another: true, ..Search::default() };
    assert!(size_spread(&even.search(another).unwrap()) <= 1);

    let bars = even.chart();
    let shortest = uneven.view().rounds.len();
    let (_, back) = bars.iter().find(|(bar, _)| bar.rounds == shortest).unwrap();
    assert_eq!(size_spread(&planned(back)), size_spread(&uneven));
}
