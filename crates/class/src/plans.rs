//! A class's several plans, of which one is open.

use std::borrow::Cow;
use std::{iter, mem};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Class, Flaw, Outdated, Plan, RoundId};

/// Each plan takes its round ids from a run of this many, so that the events of two plans never
/// share an id in a calendar.
const ROUND_IDS: u32 = 100_000;

/// Names a plan for good. The first is 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
pub struct PlanId(pub u32);

/// What the groups are for, which decides their heading, defaults and words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PlanKind {
    #[default]
    Play,
    Dinner,
    Table,
    Partners,
}

impl PlanId {
    /// The plan that gave a round its id.
    pub fn of_round(round: RoundId) -> Self {
        Self(round.0 / ROUND_IDS)
    }

    /// The id just below those of the plan's rounds.
    pub(crate) fn before_rounds(self) -> RoundId {
        RoundId(self.0.saturating_mul(ROUND_IDS))
    }
}

impl PlanKind {
    pub const ALL: [Self; 4] = [Self::Play, Self::Dinner, Self::Table, Self::Partners];

    /// Whether such groups meet at the families' homes.
    pub fn is_at_home(self) -> bool {
        matches!(self, Self::Play | Self::Dinner)
    }
}

impl Class {
    /// All its plans, the oldest first.
    pub fn plans(&self) -> impl Iterator<Item = &Plan> + Clone {
        let (older, newer) = self.other_plans.split_at(self.place_of(self.plan.id));
        older.iter().chain([&self.plan]).chain(newer)
    }

    /// All its plans, in no particular order.
    pub fn plans_mut(&mut self) -> impl Iterator<Item = &mut Plan> {
        iter::once(&mut self.plan).chain(&mut self.other_plans)
    }

    pub fn find_plan(&self, id: PlanId) -> Option<&Plan> {
        self.plans().find(|plan| plan.id == id)
    }

    pub fn first_plan(&self) -> PlanId {
        self.plans().next().map_or(self.plan.id, |plan| plan.id)
    }

    /// Makes this the plan that changes and views are about.
    pub fn open_plan(&mut self, id: PlanId) -> Result<(), Flaw> {
        if id != self.plan.id {
            let place = self.other_plans.iter().position(|plan| plan.id == id);
            let plan = self.other_plans.remove(place.ok_or(Flaw::UnknownPlace)?);
            self.add_plan(plan);
        }
        Ok(())
    }

    /// Takes in a plan, and opens it.
    pub fn add_plan(&mut self, plan: Plan) {
        let closed = mem::replace(&mut self.plan, plan);
        self.other_plans.insert(self.place_of(closed.id), closed);
    }

    /// The class with this plan open, if it has the plan.
    pub fn with_plan(&self, id: PlanId) -> Option<Cow<'_, Self>> {
        let mut class = Cow::Borrowed(self);
        if id != self.plan.id {
            class.to_mut().open_plan(id).ok()?;
        }
        Some(class)
    }

    /// The class with each of its plans open in turn, the oldest first.
    pub fn with_each_plan(&self) -> impl Iterator<Item = Cow<'_, Self>> {
        self.plans().filter_map(|plan| self.with_plan(plan.id))
    }

    /// Does `work` with each plan open in turn, and then opens the one that was.
    pub fn in_each_plan(&mut self, mut work: impl FnMut(&mut Self)) {
        let open = self.plan.id;
        for id in Vec::from_iter(self.plans().map(|plan| plan.id)) {
            self.open_plan(id).expect("work removes no plan");
            work(self);
        }
        self.open_plan(open).expect("work removes no plan");
    }

    /// What the class was called in the open plan's year, if another plan has gone on to the next.
    pub fn title_of_ended_year(&self) -> Option<&str> {
        let start = self.plan.dates_in_use()?.start;
        let is_ahead = |plan: &&Plan| {
            plan.dates_in_use().is_some_and(|dates| dates.start > dates.end_of_school_year(start))
        };
        let ended = self.other_plans.iter().filter(is_ahead).find_map(|it| it.earlier_years.last());
        ended.map(|year| year.title.as_str())
    }

    /// For a change to what the plans share.
    pub fn mark_outdated(&mut self, cause: Outdated) {
        self.plans_mut().for_each(|plan| plan.mark_outdated(cause));
    }

    fn place_of(&self, id: PlanId) -> usize {
        self.other_plans.partition_point(|other| other.id < id)
    }
}
