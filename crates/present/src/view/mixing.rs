//! The choice of how girls and boys are mixed, and what it costs.

use legegrupper_class::Settings;
use legegrupper_messages::text;
use legegrupper_planner::{Change, MixingCost, mixing_cost};

use crate::{Choice, ObstacleView, Wording};

pub(super) fn choices(wording: &Wording<'_>) -> Vec<Choice> {
    let now = wording.class.plan.settings;
    let choice = |id: &str, not_alone: bool, mixed: bool, separate: bool| {
        let allow_exceptions = now.allow_exceptions || not_alone || mixed;
        let settings = Settings { not_alone, mixed, separate, allow_exceptions, ..now };
        Choice {
            label: text!(wording.locale, id),
            result: text!(wording.locale, &format!("{id}-means")),
            chosen: now.separate == separate
                && (separate || (now.not_alone, now.mixed) == (not_alone, mixed)),
            change: Change::SetSettings { settings },
        }
    };
    let mut choices = vec![
        choice("mixing-not-alone", true, false, false),
        choice("mixing-both", true, true, false),
    ];
    // The command line and earlier releases can ask for this.
    if now.mixed && !now.not_alone {
        choices.push(choice("mixing-only-mixed", false, true, false));
    }
    choices.push(choice("mixing-separate", false, false, true));
    choices.push(choice("mixing-any", false, false, false));
    choices
}

/// With the change that drops the rule. `fewest` is the bound on the new rounds until all have met.
pub(super) fn cost(wording: &Wording<'_>, fewest: Option<usize>) -> Option<ObstacleView> {
    let &Wording { class, today, locale, .. } = wording;
    let message = match mixing_cost(class, fewest, today)? {
        MixingCost::KeepsTogether(children) => {
            text!(locale, "mixing-keeps-together", names = wording.children(&children))
        }
        // Groups that stay together are not meant to let all meet within a year.
        MixingCost::Rounds { .. }
            if class.plan.hosts_in_turn() && class.plan.has_fixed_length() =>
        {
            return None;
        }
        MixingCost::Rounds { with_rule, without } => {
            text!(
                locale,
                "mixing-costs-rounds",
                rounds = with_rule,
                without = without,
                goal = wording.goal()
            )
        }
    };
    let settings = Settings { not_alone: false, mixed: false, ..class.plan.settings };
    let drop = Choice::new(text!(locale, "mixing-drop"), Change::SetSettings { settings });
    Some(ObstacleView { message, ways_out: vec![drop] })
}
