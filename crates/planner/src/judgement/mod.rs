//! What is true of a plan, as data. `view::verdict` puts it into words.
//!
//! Earlier groups and school years count as having met. All else is about this year's rounds.

mod bounds;
mod cost;
mod length;
mod pairs;
mod shares;

pub(crate) use self::bounds::{Assessed, Provisos};
pub(crate) use self::cost::{Cost, RuleKind};
pub(crate) use self::length::{Length, Limit};
pub(crate) use self::pairs::{Pair, Pairs};
pub(crate) use self::shares::{Exceptions, Hosts, UnevenSizes};
use crate::problem::Numbering;

pub(crate) struct Judgement {
    pub assessed: Option<Assessed>,
    pub pairs: Pairs,
    pub length: Option<Length>,
    /// On the rounds that have not begun. With cover it holds both for plans that leave out the
    /// same pairs and for those that leave out none.
    pub rounds_bound: Option<usize>,
    pub limit: Option<Limit>,
    pub cost: Option<Cost>,
    pub exceptions: Option<Exceptions>,
    pub sizes: Option<UnevenSizes>,
    pub hosts: Option<Hosts>,
}

impl Judgement {
    pub(crate) fn of(numbering: &Numbering<'_>) -> Self {
        let class = numbering.class;
        let (assessed, pairs) = numbering.assessed_pairs();
        let mut covered = None;
        if !pairs.cover.is_empty() {
            covered = Assessed::of(numbering, &numbering.rounds(&class.rounds), &pairs.cover);
        }
        let as_planned = covered.as_ref().or(assessed.as_ref());
        let length = as_planned.and_then(|plan| Length::of(numbering, plan, &pairs));
        Self {
            rounds_bound: assessed.iter().chain(&covered).filter_map(Assessed::rounds_bound).min(),
            limit: Limit::of(class, assessed.as_ref(), &pairs),
            cost: length.and_then(|length| Cost::of(numbering, length)),
            exceptions: Exceptions::of(class),
            sizes: UnevenSizes::of(numbering),
            hosts: Hosts::of(numbering),
            assessed,
            pairs,
            length,
        }
    }
}

impl Numbering<'_> {
    /// A class of fewer than two has nothing to assess.
    pub(crate) fn assessed_pairs(&self) -> (Option<Assessed>, Pairs) {
        let rounds = self.rounds(&self.class.rounds);
        let assessed = Assessed::of(self, &rounds, &[]);
        let pairs = Pairs::of(self, &rounds, assessed.as_ref().map(|plan| &plan.assessment));
        (assessed, pairs)
    }
}
