//! What is true of a plan, as data.
//!
//! Earlier groups and school years count as having met. All else is about this year's rounds.

mod bounds;
mod breaches;
mod children;
mod cost;
mod drawbacks;
mod length;
mod pairs;
mod shares;

use jiff::civil::Date;
use legegrupper_class::Class;
use legegrupper_solver::Score;

use self::bounds::Figures;
pub use self::bounds::Provisos;
pub use self::breaches::{Broken, BrokenRule};
pub use self::children::{ChildShare, child_shares};
pub use self::cost::{RuleCost, RuleKind};
pub use self::drawbacks::{Drawback, drawbacks};
pub use self::length::{LengthClaim, LimitClaim};
pub use self::pairs::{Pair, Pairs};
pub use self::shares::{Exceptions, HostShares, UnevenSizes};
use crate::numbering::Numbering;

/// Every figure is a plain recount of the plan as it stands, however it was made.
pub struct Assessment {
    pub pairs: Pairs,
    /// Over the pairs that no rule keeps apart or together.
    pub score: Score,
    /// No plan of this length and kind has fewer points. None if the groups are irregular.
    pub penalty_bound: Option<u64>,
    /// No plan in which all meet, within the limit on meetings that this one keeps, has fewer
    /// rounds in all. Nor has one that leaves out the same pairs as cover.
    pub rounds_bound: Option<usize>,
    pub length: Option<LengthClaim>,
    pub limit: Option<LimitClaim>,
    pub cost: Option<RuleCost>,
    pub exceptions: Option<Exceptions>,
    pub sizes: Option<UnevenSizes>,
    pub hosts: Option<HostShares>,
    /// This year's groups that are still to meet, and do so at no home.
    pub groups_without_host: usize,
    /// What the members of the groups that are still to meet break.
    pub broken: Vec<Broken>,
}

pub fn assess(class: &Class, today: Option<Date>) -> Assessment {
    let numbering = Numbering::of(class, today);
    let (figures, pairs) = count(&numbering);
    let mut covered = None;
    if !pairs.cover.is_empty() {
        covered = Figures::of(&numbering, &numbering.rounds(&class.plan.rounds), &pairs.cover);
    }
    let as_planned = covered.as_ref().or(figures.as_ref());
    let length = as_planned.and_then(|plan| LengthClaim::of(&numbering, plan, &pairs));
    let open_bound = figures.iter().chain(&covered).filter_map(Figures::rounds_bound).min();
    Assessment {
        score: figures.as_ref().map(|plan| plan.recount.score).unwrap_or_default(),
        penalty_bound: figures.as_ref().and_then(Figures::bounds).map(|bounds| bounds.penalty),
        rounds_bound: open_bound.map(|open| numbering.begun + open),
        limit: LimitClaim::of(class, figures.as_ref(), &pairs),
        cost: length.and_then(|length| RuleCost::of(&numbering, length)),
        exceptions: Exceptions::of(class, today),
        sizes: UnevenSizes::of(&numbering),
        hosts: HostShares::of(&numbering),
        groups_without_host: shares::groups_without_host(class, today),
        broken: breaches::broken_rules(&numbering),
        pairs,
        length,
    }
}

/// A class of fewer than two has no figures.
fn count(numbering: &Numbering<'_>) -> (Option<Figures>, Pairs) {
    let rounds = numbering.rounds(&numbering.class.plan.rounds);
    let figures = Figures::of(numbering, &rounds, &[]);
    let pairs = Pairs::of(numbering, &rounds, figures.as_ref().map(|plan| &plan.recount));
    (figures, pairs)
}
