//! Plans the open rounds.

use legegrupper_solver::{self as solver, Control, Effort, Problem, RoundsBound};
use serde::Deserialize;
use ts_rs::TS;

use crate::check::require;
use crate::document::{Class, Group, Round};
use crate::problem::Numbering;
use crate::{Document, Error, MaxMeetings};

/// How to search, this once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Search {
    /// Search longer.
    pub thorough: bool,
    /// Go on to the next seed.
    pub another: bool,
    /// Use no stored design.
    pub no_catalogue: bool,
}

impl Document {
    /// Plans every round that is not held, around the locked groups. It blocks; a search that is
    /// cancelled returns its best plan.
    pub fn plan(&self, search: Search, control: &Control) -> Result<Self, Error> {
        self.changed(|class| {
            class.settings.seed = class.settings.seed.wrapping_add(search.another.into());
            let effort = if search.thorough { Effort::Thorough } else { Effort::Normal };
            class.plan(effort, !search.no_catalogue, control)
        })
    }
}

impl Class {
    /// The problem to solve and its bound, unless counting shows that it has no solution.
    pub(crate) fn prospect(&self) -> Result<(Problem, RoundsBound), Error> {
        let numbering = Numbering::of(self);
        let problem = numbering.problem()?;
        let bound =
            solver::rounds_bound(&problem).map_err(|e| numbering.explain(e, problem.shape))?;
        if let MaxMeetings::AtMost { times } = self.settings.max_meetings {
            require(!solver::limit_is_impossible(&problem), Error::LimitImpossible { times })?;
        }
        Ok((problem, bound))
    }

    pub(crate) fn plan(
        &mut self,
        effort: Effort,
        use_catalogue: bool,
        control: &Control,
    ) -> Result<(), Error> {
        let problem = Problem { effort, use_catalogue, ..self.prospect()?.0 };
        let numbering = Numbering::of(self);
        let solution =
            solver::solve(&problem, control).map_err(|e| numbering.explain(e, problem.shape))?;
        let rounds = solution.rounds.iter().enumerate();
        let rounds: Vec<Round> =
            rounds.map(|(at, groups)| new_round(&numbering, at, groups)).collect();
        self.rounds.truncate(self.held_rounds);
        self.rounds.extend(rounds);
        self.outdated = None;
        self.share_hosting(|_, _, group| !group.locked);

        match self.settings.max_meetings {
            MaxMeetings::AtMost { times } if self.exceeds(times) => {
                Err(if control.is_cancelled() {
                    Error::Cancelled
                } else {
                    Error::LimitNotFound { times }
                })
            }
            _ => Ok(()),
        }
    }

    /// Whether the open rounds bring some pair above `limit` meetings, or further above it.
    pub(crate) fn exceeds(&self, limit: usize) -> bool {
        let numbering = Numbering::of(self);
        let (held, all) = (numbering.meetings(self.held()), numbering.meetings(&self.rounds));
        (0..numbering.ids.len()).any(|a| {
            (0..a).any(|b| all.counts(a, b) && all.between(a, b) > limit.max(held.between(a, b)))
        })
    }
}

/// Labels and dates belong to a round's place in time, so the new round takes over the old one's.
fn new_round(numbering: &Numbering<'_>, open_index: usize, groups: &solver::Round) -> Round {
    let old = numbering.class.open().get(open_index).cloned().unwrap_or_default();
    let mut groups: Vec<Group> = groups
        .iter()
        .map(|indices| {
            let mut members = numbering.children(indices);
            members.sort();
            let locked = old.groups.iter().find(|group| group.locked && group.members == members);
            locked.cloned().unwrap_or(Group { members, ..Group::default() })
        })
        .collect();
    groups.sort_by(|a, b| a.members.cmp(&b.members));
    // A locked group keeps its number too.
    for (place, locked) in old.groups.iter().enumerate().filter(|(_, group)| group.locked) {
        if let Some(now) =
            groups.iter().position(|group| group == locked).filter(|_| place < groups.len())
        {
            groups.swap(now, place);
        }
    }
    Round { groups, ..old }
}
