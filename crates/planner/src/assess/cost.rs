//! The rules that make a plan much longer.

use legegrupper_class::{Class, Rule};

use super::LengthClaim;
use crate::numbering::Numbering;
use crate::problem::problems_and_bound;

/// The rules that use up meetings. One that only parts children seldom costs more than a round.
#[derive(Clone, Copy, PartialEq)]
pub enum RuleKind {
    NotAlone,
    Mixed,
    Together,
    WithOneOf,
}

/// With `rule` all take many rounds to meet, and without it no bound is above `rounds`.
#[derive(Clone, Copy)]
pub struct RuleCost {
    pub rule: RuleKind,
    /// Counted from the start of this school year.
    pub rounds: usize,
}

impl RuleCost {
    /// Only a proved bound puts the blame on a rule, since a long plan may be the search's doing.
    pub(super) fn of(numbering: &Numbering<'_>, length: LengthClaim) -> Option<Self> {
        let class = numbering.class;
        let (all, earlier) = (class.plan.rounds.len(), class.plan.year_start());
        let bound = match length {
            LengthClaim::Proved { .. } => all,
            LengthClaim::BestFound { gap, .. } => all - gap,
            _ => return None,
        };
        let mates = numbering.shape().ok()?.sizes().max()? - 1;
        if class.plan.has_fixed_length()
            || !is_much_more(bound, (numbering.ids.len() - 1).div_ceil(mates))
        {
            return None;
        }
        let kinds = [RuleKind::NotAlone, RuleKind::Mixed, RuleKind::Together, RuleKind::WithOneOf];
        let costs = kinds.into_iter().filter(|&rule| rule.is_in(class)).filter_map(|rule| {
            let mut without = class.clone();
            rule.drop_from(&mut without);
            let least = problems_and_bound(&without, numbering.today).ok()?.1;
            let rounds = numbering.begun + least.max(1);
            is_much_more(bound, rounds).then_some(Self { rule, rounds: rounds - earlier })
        });
        costs.min_by_key(|cost| cost.rounds)
    }
}

/// By two rounds and by a quarter.
fn is_much_more(rounds: usize, than: usize) -> bool {
    rounds >= than + than.div_ceil(4).max(2)
}

impl RuleKind {
    fn is_in(self, class: &Class) -> bool {
        match self {
            Self::NotAlone => class.plan.settings.not_alone,
            Self::Mixed => class.plan.settings.mixed,
            Self::Together | Self::WithOneOf => class.rules().any(|rule| self.is_kind_of(rule)),
        }
    }

    pub(crate) fn drop_from(self, class: &mut Class) {
        match self {
            Self::NotAlone => class.plan.settings.not_alone = false,
            Self::Mixed => class.plan.settings.mixed = false,
            Self::Together | Self::WithOneOf => {
                class.lasting_rules.retain(|rule| !self.is_kind_of(rule));
            }
        }
    }

    fn is_kind_of(self, rule: &Rule) -> bool {
        matches!(
            (self, rule),
            (Self::Together, Rule::Together { .. }) | (Self::WithOneOf, Rule::WithOneOf { .. })
        )
    }
}
