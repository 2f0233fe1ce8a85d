use legegrupper_class::{Grouping, Hosting, MaxMeetings, Rule, Settings};
use legegrupper_planner::{Change, Obstacle, Search};

use crate::{
    ClassOnDay, add, changed, class_of, danish, ids, never_hosts, planned, refusal, sentences,
    sweep_size, with,
};

fn obstacle(class: &ClassOnDay) -> Obstacle {
    class.search(Search::default()).expect_err("a refusal")
}

fn obstacle_text(class: &ClassOnDay) -> String {
    class.wording().obstacle_view(&obstacle(class)).message
}

#[test]
fn the_forecast_gives_groups_rounds_and_time_before_any_search() {
    let view = class_of(11, 11, 4).view();
    assert_eq!(view.groups, "2 groups of 5 and 3 of 4");
    let results: Vec<&str> =
        view.hosting_choices.iter().map(|choice| choice.result.as_str()).collect();
    assert_eq!(
        results,
        [
            "Until everyone has played with everyone: at least 7 visits for each child.",
            "Until everyone has played with everyone: at least 7 groups for each child."
        ]
    );
    assert_eq!(view.forecast, results[0]);
    let view = class_of(11, 11, 4).view_in(danish());
    assert_eq!(view.groups, "2 grupper på 5 og 3 på 4");
    assert!(view.forecast.contains("mindst 7 besøg"), "{}", view.forecast);
}

#[test]
fn a_perfect_plan_is_called_the_shortest() {
    assert_eq!(
        sentences(&planned(&class_of(15, 0, 3))),
        [
            "Everyone meets everyone in 7 rounds.",
            "No plan can be shorter.",
            "Every family hosts 2 or 3 times.",
            "No pair meets more than once."
        ]
    );
}

#[test]
fn too_few_rounds_say_what_it_would_take() {
    let short = planned(&with(&class_of(16, 0, 4), |s| s.rounds = Some(2)));
    assert_eq!(
        sentences(&short),
        [
            "Every child gets 6 new playmates in 2 rounds, and no pair is repeated.",
            "For everyone to meet takes at least 5 rounds.",
            "No family hosts more than once, and 8 do not get a turn."
        ]
    );
}

#[test]
fn bad_input_names_its_cause() {
    assert!(obstacle_text(&ClassOnDay::empty()).contains("no children"));
    assert!(obstacle_text(&class_of(1, 0, 4)).contains("only one child"));
    let class = class_of(4, 4, 4);
    let refused = |change: &dyn Fn(&mut Settings)| {
        let mut settings = class.plan.settings;
        change(&mut settings);
        refusal(&class, Change::SetSettings { settings })
    };
    let ones = Grouping::Size { size: 1, prefer_smaller: false };
    assert!(refused(&|s| s.grouping = ones).contains("at least 2"));
    assert!(refused(&|s| s.rounds = Some(401)).contains("at most 400 rounds"));
    let another = Change::AddChild { name: "Ida".into(), category: String::new() };
    assert!(refusal(&class_of(300, 0, 6), another).contains("300 children"));
}

#[test]
fn every_way_out_of_an_odd_number_of_girls_leads_to_a_plan() {
    let class = with(&class_of(11, 13, 4), |s| s.not_alone = true);
    assert!(obstacle(&class).is_impossible());
    let message = obstacle_text(&class);
    assert!(message.contains("11 girls and 13 boys in 6 groups of 4"), "{message}");

    let ways = class.view().obstacle.unwrap().ways_out;
    assert!(ways.iter().any(|way| way.label == "Use 4 groups of 5 and 1 of 4"));
    assert!(ways.iter().any(|way| way.label.contains("exceptions")));
    for way in ways {
        let short = with(&changed(&class, [way.change]), |s| s.rounds = Some(1));
        assert_eq!(planned(&short).view().rounds.len(), 1, "{}", way.label);
    }
}

#[test]
fn clashing_rules_name_the_children() {
    let children = ids([1, 2]);
    let rules = [Rule::Apart { children }, Rule::Together { children }];
    let class = changed(&class_of(4, 4, 4), rules.map(add));
    assert!(obstacle_text(&class).starts_with("Child 1 and Child 2 cannot both"));
    assert_eq!(class.view().obstacle.unwrap().ways_out.len(), 2);
}

#[test]
fn a_chosen_limit_on_meetings_is_hard() {
    let strict = with(&class_of(24, 0, 4), |s| s.max_meetings = MaxMeetings::AtMost { times: 1 });
    assert!(obstacle(&strict).is_impossible());
    assert!(obstacle(&with(&strict, |s| s.rounds = Some(9))).is_impossible());
    let short = planned(&with(&strict, |s| s.rounds = Some(3)));
    assert_eq!(short.verdict().most_meetings, 1);
}

#[test]
fn siblings_host_as_one_household_and_an_excused_family_never() {
    let [ida, twin, bo] = ids([1, 2, 3]);
    let homes = [Change::AddSibling { child: ida, sibling: twin }, never_hosts(bo)];
    let turns = planned(&changed(&class_of(8, 8, 4), homes)).turns();
    assert_eq!(turns[2], 0);
    let homes: Vec<usize> = [turns[0] + turns[1]].into_iter().chain(turns[3..].to_vec()).collect();
    assert!(homes.iter().max().unwrap() - homes.iter().min().unwrap() <= 1, "{homes:?}");
}

#[test]
fn siblings_in_different_groups_share_their_turns() {
    let children = ids([1, 2]);
    let twins = Change::AddSibling { child: children[0], sibling: children[1] };
    let class = changed(&class_of(8, 8, 4), [twins, add(Rule::Apart { children })]);
    for seed in 1..sweep_size(2, 5) {
        let turns = planned(&with(&class, |s| (s.seed, s.rounds) = (seed, Some(8)))).turns();
        assert!(turns[0].abs_diff(turns[1]) <= 1, "seed {seed}: {turns:?}");
    }
}

#[test]
fn hosting_in_turn_gives_each_member_a_visit_and_keeps_the_groups() {
    let before = planned(&class_of(9, 0, 3));
    let after = with(&before, |s| s.hosting = Hosting::Each);
    assert_eq!(after.changed_since_planned(), None);
    for (round, was) in after.view().rounds.iter().zip(before.view().rounds) {
        assert_eq!(round.times.len(), 3);
        for (group, was) in round.groups.iter().zip(was.groups) {
            let mut hosts = group.hosts.clone();
            hosts.sort();
            assert_eq!(hosts, was.members);
        }
    }
}

#[test]
fn the_chart_surrounds_the_plan_in_use_and_its_plans_are_as_described() {
    let class = planned(&class_of(16, 0, 4));
    let alternatives = class.chart();
    let bars: Vec<_> =
        alternatives.iter().map(|(a, _)| (a.rounds, a.percent_met, a.current)).collect();
    assert_eq!(bars[..4], [(2, 40, false), (3, 60, false), (4, 80, false), (5, 100, true)]);
    for (alternative, plan) in &alternatives {
        assert_eq!(plan.view().rounds.len(), alternative.rounds);
        assert_eq!(plan.verdict().most_meetings, alternative.most_meetings);
    }
}

#[test]
fn the_chart_points_out_a_round_saved_and_a_round_that_lets_all_host() {
    let remarks = |class: ClassOnDay| -> Vec<(usize, String)> {
        let alternatives = planned(&class).chart();
        alternatives.into_iter().filter_map(|(a, _)| Some((a.rounds, a.remark?))).collect()
    };
    let remarks = remarks(class_of(18, 0, 6));
    assert_eq!(remarks[0], (4, "Saves a round if some pairs may meet 4 times".to_owned()));
    assert_eq!(remarks[1], (6, "Lets every family host".to_owned()));
}
