//! The one way in to the search and the bounds.

use std::cmp::Ordering;

use crate::bounds::{BoundScope, Bounds};
use crate::model::Model;
use crate::search::{self, MeasuredPlan, Resources, Standard};
use crate::{Control, Length, MAX_ROUNDS, Problem, Refusal, Split};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The new rounds in order, locked groups included.
    pub rounds: Vec<Split>,
}

/// No fewer new rounds let everyone meet who can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundsBound {
    /// With no limit on meetings.
    pub any: usize,
    /// Within the problem's limit; `None` if that is proved unreachable.
    pub within_limit: Option<usize>,
    /// Pairs that count and have yet to meet, but that no round under the rules can hold, such
    /// as two sets of twins in groups of three. Bounds and plans leave them unmet.
    pub cannot_meet: Vec<(usize, usize)>,
}

impl RoundsBound {
    /// The bound within the limit on meetings, or without it where it must be raised.
    pub fn fewest(&self) -> usize {
        self.within_limit.unwrap_or(self.any)
    }
}

impl Problem {
    /// The best plan found. The limit on meetings is raised where it cannot be met.
    pub fn solve(&self, control: &Control) -> Result<Solution, Refusal> {
        match self.length {
            Length::Exactly(0) => return Err(Refusal::NoRounds),
            Length::Exactly(rounds) if rounds > MAX_ROUNDS.saturating_sub(self.history.len()) => {
                return Err(Refusal::TooManyRounds);
            }
            _ => {}
        }
        let (mut covered, resources) = (self.covered(), Resources::of(self));
        let mut rounds = search::plan(&covered, resources, control)?;
        // A firm limit is a rule, and cover gives way to the rules.
        if self.firm_limit
            && covered.rules.apart.len() > self.rules.apart.len()
            && !control.is_cancelled()
            && covered.assess(&rounds).exceeds_limit
        {
            covered = self.keeping_apart(&[]);
            rounds = search::plan(&covered, resources, control)?;
        }
        control.report(1.0);
        Ok(Solution { rounds })
    }

    /// A bound on the new rounds until all have met, whatever the length. It is instant, and fails
    /// where counting shows that the rules clash. Where rounds need exceptions, it holds with any
    /// number of them; [`Self::assess`] has the bound for a particular plan.
    pub fn rounds_bound(&self) -> Result<RoundsBound, Refusal> {
        let model = Model::new(&self.covered().with_length(Length::Fewest))?;
        let bounds = Bounds::new(&model);
        let within = |limit| bounds.rounds(BoundScope { limit, ..bounds.scope() });
        let (any, within_limit) = (within(None).unwrap_or(0), within(self.max_meetings));
        Ok(RoundsBound { any, within_limit, cannot_meet: model.cannot_meet.clone() })
    }

    /// Whether it is proved that no plan of the problem's length keeps its limit on meetings.
    pub fn limit_is_impossible(&self) -> bool {
        let Length::Exactly(rounds) = self.length else {
            return self.rounds_bound().is_ok_and(|bound| bound.within_limit.is_none());
        };
        let limit = self.max_meetings;
        limit.is_some()
            && self.with_bounds(rounds, |bounds, rounds| {
                !bounds.allows(rounds, BoundScope { all_meet: false, limit, ..bounds.scope() })
            })
    }

    /// A bound on the penalty of the history and `rounds` new rounds, whatever the limit on
    /// meetings; with `all_meet`, of those in which all meet who can. It is instant.
    pub fn penalty_bound(&self, rounds: usize, all_meet: bool) -> u64 {
        self.with_bounds(rounds, |bounds, rounds| {
            bounds.penalty(rounds, BoundScope { all_meet, ..bounds.scope() })
        })
    }

    fn with_bounds<T: Default>(&self, rounds: usize, read: impl Fn(&Bounds, usize) -> T) -> T {
        let rounds = rounds.min(MAX_ROUNDS);
        let model = Model::new(&self.covered().with_length(Length::Exactly(rounds)));
        model.map(|model| read(&Bounds::new(&model), rounds)).unwrap_or_default()
    }

    /// Compares two plans of new rounds by the order of "best": `Less` if `one` is the better. A
    /// plan that breaks a rule, lacks a locked group or has the wrong length or shape is the worse.
    /// Plans that differ only in order or in fine points of evenness are `Equal`.
    pub fn compare(&self, one: &[Split], other: &[Split]) -> Ordering {
        let Ok(model) = Model::new(&self.covered()) else { return Ordering::Equal };
        let standard = Standard::new(&model);
        let rank = |rounds: &[Split]| {
            let fits = match self.length {
                Length::Fewest => rounds.len() >= model.problem.locked.len(),
                Length::Exactly(length) => rounds.len() == length,
            };
            (
                !fits,
                MeasuredPlan::new(&standard, model.problem.free_groups(rounds))
                    .rank(&standard)
                    .coarse(),
            )
        };
        rank(one).cmp(&rank(other))
    }
}
