//! What is offered when a class gets no plan.

use legegrupper_class::{ChildId, Grouping, Home, MaxMeetings, Rule};
use legegrupper_planner::{Change, Obstacle, Refusal, Search};

use crate::{ClassOnDay, add, changed, class_of, ids, planned, with};

const SMALL_HOME: [&str; 2] =
    ["Let Child 4’s home not host", "Drop the limit on guests at Child 4’s"];
const LOOSER_RULE: &str = "Drop the rule: Child 1, Child 2 and Child 3 are never all in one group";

fn labels(class: &ClassOnDay, obstacle: &Obstacle) -> Vec<String> {
    class.wording().obstacle_view(obstacle).ways_out.into_iter().map(|way| way.label).collect()
}

fn with_looser_rule_and_small_home() -> ClassOnDay {
    let home = Home { most_guests: Some(3), ..Home::default() };
    let changes = [
        add(Rule::NotAll { children: ids([1, 2, 3]).into() }),
        Change::SetHome { child: ChildId(4), second: false, home },
    ];
    changed(&class_of(13, 0, 4), changes)
}

/// Which classes a search fails for depends on the solver, so the failure is given.
#[test]
fn a_failed_search_offers_looser_rules_and_limits_on_guests() {
    let class = with_looser_rule_and_small_home();
    let limited = with(&class, |settings| settings.max_meetings = MaxMeetings::AtMost { times: 3 });
    for (class, obstacle) in [
        (class, Obstacle::Refused(Refusal::NotFound)),
        (limited, Obstacle::LimitNotFound { times: 3 }),
    ] {
        let labels = labels(&class, &obstacle);
        for expected in [SMALL_HOME[0], SMALL_HOME[1], LOOSER_RULE] {
            assert!(labels.iter().any(|label| label == expected), "{obstacle:?}: {labels:#?}");
        }
    }
}

#[test]
fn a_looser_rule_that_clashes_is_offered_and_dropping_it_gives_a_plan() {
    let together = [[1, 2], [2, 3]].map(|pair| add(Rule::Together { children: ids(pair) }));
    let class = changed(&with_looser_rule_and_small_home(), together);
    let class = changed(&class, [Change::SetRounds { rounds: Some(1) }]);
    let obstacle = class.search(Search::default()).unwrap_err();
    let ways = class.wording().obstacle_view(&obstacle).ways_out;
    assert_eq!(ways, class.view().obstacle.unwrap().ways_out);
    let way = ways.into_iter().find(|way| way.label == LOOSER_RULE).unwrap();
    assert_eq!(planned(&changed(&class, [way.change])).plan.rounds.len(), 1);
}

#[test]
fn a_limit_on_guests_that_no_group_fits_is_offered() {
    let class = with(&with_looser_rule_and_small_home(), |settings| {
        settings.grouping = Grouping::Groups { groups: 2 };
    });
    let obstacle = class.search(Search::default()).unwrap_err();
    assert_eq!(labels(&class, &obstacle)[..2], SMALL_HOME);
}
