use legegrupper_messages::Describe;
use legegrupper_messages::Language::{Danish, English};
use legegrupper_planner::{
    Control, Document, Edit, ErrorKind, Grouping, Hosting, MaxMeetings, Rule, Search,
};

use crate::{class, edited, ids, plan_of, planned, sentences, with};

fn refusal(document: &Document) -> (ErrorKind, String) {
    let error = document.plan(Search::default(), &Control::default()).expect_err("a refusal");
    (error.kind(), error.describe(English))
}

#[test]
fn the_outlook_gives_groups_rounds_and_time_before_any_search() {
    let outlook = class(11, 11, 4).view(English).outlook;
    assert_eq!(outlook.text, "2 groups of 5 and 3 of 4; at least 7 rounds");
    let durations: Vec<&str> = outlook.durations.iter().map(|d| d.text.as_str()).collect();
    assert_eq!(
        durations,
        [
            "At least 7 visits: about 7 months with a visit every month",
            "At least 35 visits: about 3 years with a visit every month"
        ]
    );
    assert_eq!(
        class(11, 11, 4).view(Danish).outlook.text,
        "2 grupper på 5 og 3 på 4; mindst 7 runder"
    );
}

#[test]
fn a_perfect_plan_is_called_the_shortest() {
    assert_eq!(
        sentences(&planned(&class(15, 0, 3))),
        [
            "Everyone meets everyone in 7 rounds.",
            "No plan can be shorter.",
            "No pair meets more than once.",
            "Every family hosts 2 or 3 times."
        ]
    );
}

#[test]
fn too_few_rounds_say_what_it_would_take() {
    let short = planned(&with(&class(16, 0, 4), |s| s.rounds = Some(2)));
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
    assert!(refusal(&Document::new()).1.contains("no children"));
    assert!(refusal(&class(1, 0, 4)).1.contains("only one child"));
    let document = class(4, 4, 4);
    let refused = |change: &dyn Fn(&mut legegrupper_planner::Settings)| {
        let mut settings = document.settings();
        change(&mut settings);
        document.edit(Edit::SetSettings { settings }).unwrap_err().describe(English)
    };
    let ones = Grouping::Size { size: 1, prefer_smaller: false };
    assert!(refused(&|s| s.grouping = ones).contains("at least 2"));
    assert!(refused(&|s| s.rounds = Some(401)).contains("at most 400 rounds"));
    let another = Edit::AddChild { name: "Ida".into(), category: String::new() };
    assert!(class(300, 0, 6).edit(another).unwrap_err().describe(English).contains("300 children"));
}

#[test]
fn every_way_out_of_an_odd_number_of_girls_leads_to_a_plan() {
    let document = with(&class(11, 13, 4), |s| s.not_alone = true);
    let (kind, message) = refusal(&document);
    assert_eq!(kind, ErrorKind::Impossible);
    assert!(message.contains("11 girls and 13 boys in 6 groups of 4"), "{message}");

    let ways = document.view(English).outlook.obstacle.unwrap().ways_out;
    assert!(ways.iter().any(|way| way.label == "Use 4 groups of 5 and 1 of 4"));
    assert!(ways.iter().any(|way| way.label.contains("exceptions")));
    for way in ways {
        let short = with(&edited(&document, [way.edit]), |s| s.rounds = Some(1));
        assert_eq!(plan_of(&planned(&short)).rounds.len(), 1, "{}", way.label);
    }
}

#[test]
fn clashing_rules_name_the_children() {
    let children = ids([1, 2]);
    let rules = [Rule::Apart { children }, Rule::Together { children }];
    let document = edited(&class(4, 4, 4), rules.map(|rule| Edit::AddRule { rule }));
    assert!(refusal(&document).1.starts_with("Child 1 and Child 2 cannot both"));
    assert_eq!(document.view(English).outlook.obstacle.unwrap().ways_out.len(), 2);
}

#[test]
fn a_chosen_limit_on_meetings_is_hard() {
    let strict = with(&class(24, 0, 4), |s| s.max_meetings = MaxMeetings::AtMost { times: 1 });
    assert_eq!(refusal(&strict).0, ErrorKind::Impossible);
    assert_eq!(refusal(&with(&strict, |s| s.rounds = Some(9))).0, ErrorKind::Impossible);
    let short = planned(&with(&strict, |s| s.rounds = Some(3)));
    assert_eq!(plan_of(&short).verdict.most_meetings, 1);
}

#[test]
fn siblings_host_as_one_household_and_an_excused_family_never() {
    let rules = [
        Rule::Siblings { children: ids([1, 2]) },
        Rule::CannotHost { child: ids([3])[0], rounds: Vec::new() },
    ];
    let document = edited(&class(8, 8, 4), rules.map(|rule| Edit::AddRule { rule }));
    let plan = plan_of(&planned(&document));
    let turns: Vec<usize> = plan.children.iter().map(|child| child.hosts_in.len()).collect();
    assert_eq!(turns[2], 0);
    let homes: Vec<usize> = [turns[0] + turns[1]].into_iter().chain(turns[3..].to_vec()).collect();
    assert!(homes.iter().max().unwrap() - homes.iter().min().unwrap() <= 1, "{homes:?}");
}

#[test]
fn siblings_in_different_groups_share_their_turns() {
    let children = ids([1, 2]);
    let rules = [Rule::Siblings { children }, Rule::Apart { children }];
    let document = edited(&class(8, 8, 4), rules.map(|rule| Edit::AddRule { rule }));
    for seed in 1..5 {
        let plan = plan_of(&planned(&with(&document, |s| (s.seed, s.rounds) = (seed, Some(8)))));
        let turns = [0, 1].map(|child| plan.children[child].hosts_in.len());
        assert!(turns[0].abs_diff(turns[1]) <= 1, "seed {seed}: {turns:?}");
    }
}

#[test]
fn hosting_in_turn_gives_each_member_a_visit_and_keeps_the_groups() {
    let before = planned(&class(9, 0, 3));
    let plan = plan_of(&with(&before, |s| s.hosting = Hosting::Each));
    assert_eq!(plan.outdated, None);
    for (round, was) in plan.rounds.iter().zip(plan_of(&before).rounds) {
        assert_eq!(round.visits.len(), 3);
        for (group, was) in round.groups.iter().zip(was.groups) {
            let mut hosts = group.hosts.clone();
            hosts.sort();
            assert_eq!(hosts, was.members);
        }
    }
}

#[test]
fn the_chart_surrounds_the_plan_in_use_and_its_plans_are_as_described() {
    let document = planned(&class(16, 0, 4));
    let alternatives = document.alternatives(English, &Control::default());
    let bars: Vec<_> =
        alternatives.iter().map(|(a, _)| (a.rounds, a.percent_met, a.current)).collect();
    assert_eq!(bars[..4], [(2, 40, false), (3, 60, false), (4, 80, false), (5, 100, true)]);
    for (alternative, plan) in &alternatives {
        let plan = plan_of(plan);
        assert_eq!(plan.rounds.len(), alternative.rounds);
        assert_eq!(plan.verdict.most_meetings, alternative.most_meetings);
    }
}

#[test]
fn the_chart_points_out_a_round_saved_and_a_round_that_lets_all_host() {
    let remarks = |document: Document| -> Vec<(usize, String)> {
        let alternatives = planned(&document).alternatives(English, &Control::default());
        alternatives.into_iter().filter_map(|(a, _)| Some((a.rounds, a.remark?))).collect()
    };
    let remarks = remarks(class(18, 0, 6));
    assert_eq!(remarks[0], (4, "Saves a round if some pairs may meet 4 times".to_owned()));
    assert_eq!(remarks[1], (6, "Lets every family host".to_owned()));
}
