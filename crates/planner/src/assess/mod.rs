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
#[derive(Default)]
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
    let parts = Numbering::parts(class, today).into_iter().map(|part| of_part(&part));
    let whole = Numbering::of(class, today);
    Assessment {
        exceptions: Exceptions::of(class, today),
        hosts: HostShares::of(&whole),
        groups_without_host: shares::groups_without_host(class, today),
        broken: breaches::broken_rules(&whole),
        ..parts.reduce(joined).unwrap_or_default()
    }
}

/// What depends on who meets whom.
fn of_part(part: &Numbering<'_>) -> Assessment {
    let (figures, pairs) = count(part);
    let mut covered = None;
    if !pairs.cover.is_empty() {
        covered = Figures::of(part, &part.rounds(&part.class.plan.rounds), &pairs.cover);
    }
    let as_planned = covered.as_ref().or(figures.as_ref());
    let length = as_planned.and_then(|plan| LengthClaim::of(part, plan, &pairs));
    let open_bound = figures.iter().chain(&covered).filter_map(Figures::rounds_bound).min();
    Assessment {
        score: figures.as_ref().map(|plan| plan.recount.score).unwrap_or_default(),
        penalty_bound: figures.as_ref().and_then(Figures::bounds).map(|bounds| bounds.penalty),
        rounds_bound: open_bound.map(|open| part.begun + open),
        limit: LimitClaim::of(part.class, figures.as_ref(), &pairs),
        cost: length.and_then(|length| RuleCost::of(part, length)),
        sizes: UnevenSizes::of(part),
        pairs,
        length,
        ..Assessment::default()
    }
}

fn joined(one: Assessment, other: Assessment) -> Assessment {
    let (a, b) = (one.score, other.score);
    Assessment {
        score: Score {
            pairs: a.pairs + b.pairs,
            unmet: a.unmet + b.unmet,
            repeated: a.repeated + b.repeated,
            most_meetings: a.most_meetings.max(b.most_meetings),
            back_to_back: a.back_to_back + b.back_to_back,
            penalty: a.penalty + b.penalty,
        },
        pairs: one.pairs.joined(other.pairs),
        penalty_bound: one.penalty_bound.zip(other.penalty_bound).map(|(a, b)| a + b),
        rounds_bound: one.rounds_bound.max(other.rounds_bound),
        length: one.length.zip(other.length).map(|(a, b)| a.joined(b)),
        limit: one.limit.or(other.limit),
        cost: one.cost.or(other.cost),
        sizes: one.sizes.or(other.sizes),
        ..Assessment::default()
    }
}

/// A class of fewer than two has no figures.
fn count(numbering: &Numbering<'_>) -> (Option<Figures>, Pairs) {
    let rounds = numbering.rounds(&numbering.class.plan.rounds);
    let figures = Figures::of(numbering, &rounds, &[]);
    let pairs = Pairs::of(numbering, &rounds, figures.as_ref().map(|plan| &plan.recount));
    (figures, pairs)
}
