//! Good plans for the same shape under fewer rules, to start from.

use super::model::Model;
use crate::{Control, Effort, Length, Meetings, Problem, Round, Rules, design};

/// Plans whose children are yet to be put in their places.
pub(super) struct Blueprints {
    /// The most apt last.
    pub(super) plans: Vec<Vec<Round>>,
    /// The length and penalty of one that had a full search, where the further rules only stand
    /// in the way. There is no point in trying to beat it.
    pub(super) yardstick: Option<(usize, u64)>,
    /// The share of the budget that they took.
    pub(super) share: f64,
}

impl Blueprints {
    pub(super) fn new(model: &Model, budget: u64, control: &Control) -> Self {
        let (problem, rules) = (&model.problem, &model.problem.rules);
        // A blueprint gets only a glance where much of a plan is given, where children kept
        // together stretch the plan anyway, and where it would be the problem itself.
        let in_earnest = problem.history.len() < 2
            && problem.previous.is_empty()
            && rules.together.is_empty()
            && !model.has_only_categories();
        let is_stored =
            !model.has_categories() && problem.use_catalogue && problem.length == Length::Fewest;
        let share = if in_earnest && !is_stored { 0.5 } else { 0.05 };
        let bare = without_rules(problem);
        let mut plans = control.during(0.0, share, || {
            if in_earnest && !model.has_categories() {
                return vec![design::best(&bare, control)];
            }
            let glance = Problem { effort: Effort::Quick, ..bare.clone() };
            let mut plans = vec![control.during(0.0, 0.1, || design::best(&glance, control))];
            if in_earnest {
                let simpler = Model::new(&Problem { rules: on_categories(rules), ..bare }, 0).ok();
                let steps = (budget as f64 * share) as u64;
                plans.extend(simpler.and_then(|model| super::search(model, steps, control).ok()));
            }
            plans
        });
        // Held or locked groups may be larger than the shape's, and many pairs kept apart leave
        // much less to be met.
        let is_harder = problem.history.is_empty()
            && problem.locked.is_empty()
            && 6 * rules.apart.len() < model.children;
        let yardstick = plans.last().filter(|_| in_earnest && is_harder).map(|rounds| {
            let penalty = Meetings::count(model.children, rules, rounds).score().penalty;
            (rounds.len(), if rules.apart.is_empty() { penalty } else { 0 })
        });
        if !problem.previous.is_empty() && problem.history.is_empty() {
            plans.push(problem.previous.clone());
        }
        Self { plans, yardstick, share }
    }
}

/// The same shape for as many rounds in all.
fn without_rules(problem: &Problem) -> Problem {
    let length = match problem.length {
        Length::Exactly(rounds) => Length::Exactly(rounds + problem.history.len()),
        Length::Fewest => Length::Fewest,
    };
    let Problem { shape, max_meetings, seed, effort, use_catalogue, .. } = *problem;
    Problem { length, max_meetings, seed, effort, use_catalogue, ..Problem::new(shape) }
}

fn on_categories(rules: &Rules) -> Rules {
    let Rules { not_alone, mixed, allow_exceptions, .. } = *rules;
    Rules {
        categories: rules.categories.clone(),
        not_alone,
        mixed,
        allow_exceptions,
        ..Rules::default()
    }
}
