//! Plans the open rounds.

use std::collections::BTreeSet;

use legegrupper_solver::{self as solver, Control, Effort, Request, RoundsBound};
use serde::Deserialize;
use ts_rs::TS;

use crate::document::Class;
use crate::error::require;
use crate::problem::Numbering;
use crate::round::{Group, Round};
use crate::{ChildId, Document, Error, MaxMeetings};

/// How to search, this once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Search {
    /// Search longer, and keep the plan unless a better one is found.
    pub thorough: bool,
    /// Go on to the next seed, and keep the plan unless other groups are found.
    pub another: bool,
    /// Use no stored design.
    pub no_catalogue: bool,
}

/// What a search is asked for beyond the class's settings.
#[derive(Clone, Copy)]
pub(crate) struct SearchOptions {
    pub effort: Effort,
    pub use_catalogue: bool,
    /// Some group is in no round so far.
    pub other_groups: bool,
}

impl SearchOptions {
    pub(crate) fn new(effort: Effort) -> Self {
        Self { effort, use_catalogue: true, other_groups: false }
    }
}

impl Document {
    /// Plans every round that has not begun, around the locked groups. It blocks; a search that is
    /// cancelled returns its best plan.
    ///
    /// The result equals `self` if a thorough search finds nothing better than an up-to-date plan,
    /// or if another one finds no other groups.
    pub fn plan(&self, search: Search, control: &Control) -> Result<Self, Error> {
        let effort = if search.thorough { Effort::Thorough } else { Effort::Normal };
        let options = SearchOptions {
            use_catalogue: !search.no_catalogue,
            other_groups: search.another,
            ..SearchOptions::new(effort)
        };
        let planned = self.changed(|class| {
            class.settings.seed = class.settings.seed.wrapping_add(search.another.into());
            class.plan(options, control)
        });
        let (old, is_up_to_date) = (&self.0, self.0.is_up_to_date());
        let improves = search.thorough && !search.another && !old.open().is_empty();
        match planned {
            Ok(new) if search.another && is_up_to_date && !new.0.has_groups_not_in(old) => {
                Ok(self.clone())
            }
            Ok(new) if improves && !new.0.is_better_than(old, control.is_cancelled()) => {
                self.changed(|class| {
                    // The groups are as good as any for the class as it now is.
                    if !is_up_to_date {
                        class.mend_rounds(class.rounds.len());
                        class.outdated = None;
                    }
                    Ok(())
                })
            }
            Err(Error::Cancelled | Error::NotFound | Error::LimitNotFound { .. })
                if is_up_to_date && (improves || search.another) =>
            {
                Ok(self.clone())
            }
            other => other,
        }
    }
}

impl Class {
    /// What to ask of the solver and its bound, unless counting shows that it has no solution.
    pub(crate) fn request_and_bound(&self) -> Result<(Request, RoundsBound), Error> {
        let numbering = Numbering::of(self);
        let request = numbering.request()?;
        let shape = request.problem.shape;
        let bound = request.rounds_bound().map_err(|refusal| numbering.explain(refusal, shape))?;
        if let MaxMeetings::AtMost { times } = self.settings.max_meetings {
            require(!request.limit_is_impossible(), Error::LimitImpossible { times })?;
        }
        Ok((request, bound))
    }

    /// Whether there are rounds to come, made for the class as it now is.
    pub(crate) fn is_up_to_date(&self) -> bool {
        self.outdated.is_none() && !self.open().is_empty() && !self.has_newcomers_or_leavers()
    }

    pub(crate) fn plan(&mut self, options: SearchOptions, control: &Control) -> Result<(), Error> {
        // A period that has begun keeps its groups, and takes in what has changed as best it can.
        self.mend_rounds(self.begun_rounds());
        let (numbering, mut request) = (Numbering::of(self), self.request_and_bound()?.0);
        request.problem.effort = options.effort;
        request.problem.use_catalogue = options.use_catalogue;
        if options.other_groups {
            request.differ_from =
                self.rounds.iter().map(|round| numbering.members(round)).collect();
        } else if options.effort == Effort::Thorough {
            request.problem.previous = numbering.open_rounds();
        }
        let mut planned = self.solved(&request, control);
        // A limit that the user has set is a rule, and cover gives way to the rules.
        let ruled_apart = numbering.rules().apart;
        let has_cover = request.problem.rules.apart.len() > ruled_apart.len();
        if has_cover && matches!(planned, Err(Error::LimitNotFound { .. })) {
            request.problem.rules.apart = ruled_apart;
            planned = self.solved(&request, control);
        }
        *self = planned?;
        Ok(())
    }

    /// Compares the open rounds. A plan that was changed by hand may count as worse than any that
    /// the search makes, so one that is cut short must at least be no longer.
    fn is_better_than(&self, old: &Self, was_stopped: bool) -> bool {
        if was_stopped && old.is_up_to_date() && self.rounds.len() > old.rounds.len() {
            return false;
        }
        let (numbering, old) = (Numbering::of(self), Numbering::of(old).open_rounds());
        let is_better = |request: Request| request.compare(&numbering.open_rounds(), &old).is_lt();
        numbering.request().map_or(true, is_better)
    }

    fn has_groups_not_in(&self, old: &Self) -> bool {
        fn groups(class: &Class) -> BTreeSet<&[ChildId]> {
            class.rounds.iter().flat_map(|round| &round.groups).map(|g| &g.members[..]).collect()
        }
        !groups(self).is_subset(&groups(old))
    }

    fn solved(&self, request: &Request, control: &Control) -> Result<Self, Error> {
        let numbering = Numbering::of(self);
        let shape = request.problem.shape;
        let solution =
            request.solve(control).map_err(|refusal| numbering.explain(refusal, shape))?;
        if let MaxMeetings::AtMost { times } = self.settings.max_meetings
            && request.assess(&solution.rounds).exceeds_limit
        {
            let stopped = control.is_cancelled();
            return Err(if stopped { Error::Cancelled } else { Error::LimitNotFound { times } });
        }
        Ok(self.with_open_rounds(&solution.rounds))
    }

    /// The class with these groups in place of its open rounds, and with visits for them.
    pub(crate) fn with_open_rounds(&self, rounds: &[solver::Round]) -> Self {
        let (numbering, begun) = (Numbering::of(self), self.begun_rounds());
        let mut class = self.clone();
        class.rounds.truncate(begun);
        let mut next_key = self.new_round_key();
        for (index, groups) in (begun..).zip(rounds) {
            let old = self.rounds.get(index).cloned().unwrap_or_else(|| {
                let key = next_key;
                next_key = key.saturating_add(1);
                Round { key, ..Round::default() }
            });
            class.rounds.push(new_round(&numbering, old, groups));
        }
        class.outdated = None;
        class.make_times(begun);
        class.share_hosting(begun, |group| !group.locked);
        class
    }
}

/// Labels and dates belong to a round's place in time, so the new round takes over the old one's.
fn new_round(numbering: &Numbering<'_>, old: Round, groups: &solver::Round) -> Round {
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
    Round { groups, by_hand: false, before_leaving: None, ..old }
}
