//! The search. [`search`] has its phases, [`Start`] its starting plans and `rank.rs` the order that
//! decides between plans. `docs/solver.md` describes the method.

mod aims;
mod board;
mod catalogue;
mod classical;
mod draws;

mod embed;
mod first;
mod goal;
mod halving;
mod jobs;
mod lengths;
mod local;
mod order;
mod phases;
mod plain;
mod plan;
mod rank;
mod rename;
mod reshape;
mod standard;
mod starts;
mod symmetry;
mod tally;
#[cfg(test)]
mod tests;
pub mod tooling;
mod tuning;
mod turns;

use std::sync::LazyLock;

use self::catalogue::{Catalogue, Par};

use self::first::first_plan;
use self::jobs::SearchJobs;
pub(crate) use self::lengths::plan;
pub(crate) use self::plan::MeasuredPlan;
pub(crate) use self::standard::Standard;
use self::starts::Start;
use self::turns::Improver;
use crate::model::Model;
use crate::{Control, Problem, Refusal, Split};

/// The best rounds found, with their locked groups and in any order.
fn search(
    mut model: Model,
    guide: &Guide,
    resources: Resources,
    control: &Control,
) -> Result<Vec<Split>, Refusal> {
    let mut jobs = SearchJobs::new(model.problem.seed, resources.budget(&model), control);
    let previous = model.problem.previous.clone();
    let stored = starts::stored(&model, resources, &mut jobs.random);

    // A plan that keeps the rules comes first, so that a search that is stopped has one.
    let mut plans = vec![&guide.ready, &previous];
    if !model.has_past() {
        plans.extend(&stored);
    }
    plans.retain(|plan| !plan.is_empty());
    let first = first_plan(&mut model, plans.first().copied(), resources, &mut jobs)?;
    let standard = Standard::new(&model).following(&guide.course);
    let mut search = Improver::new(&standard, resources, first);
    search.par = Par::of(&standard, resources.catalogue);

    for plan in plans.iter().rev() {
        search.try_plan(plan, &mut jobs.random);
    }
    search.try_designs(guide.designs(&model, stored, &mut jobs), &mut jobs);
    search.pursue_aims(&mut jobs);
    search.even_out(&mut jobs);
    search.lower_penalty(&mut jobs);

    assert_eq!(search.best.breaches, 0, "a search broke a rule");
    Ok(model.with_locked_groups(search.best.rounds))
}

/// What an earlier search for the same class has found. Any part may be empty.
#[derive(Default)]
struct Guide {
    /// New rounds of the length asked.
    ready: Vec<Split>,
    /// The free groups of the new rounds in which all meet soonest.
    course: Vec<Split>,
    /// A whole plan, history included.
    design: Vec<Split>,
}

impl Guide {
    /// The class's own designs, the most apt first.
    fn designs(
        &self,
        model: &Model,
        stored: Vec<Vec<Split>>,
        jobs: &mut SearchJobs,
    ) -> Vec<Vec<Split>> {
        let mut own = vec![self.design.clone()];
        if !model.problem.previous.is_empty() {
            own.push([&model.problem.history[..], &model.problem.previous].concat());
        }
        own.retain(|design| !design.is_empty());
        for round in own.iter_mut().flatten() {
            *round = model.open().fit(round, &mut jobs.random);
        }
        if model.has_past() { [own, stored].concat() } else { [stored, own].concat() }
    }
}

/// What a search has to work with.
#[derive(Clone, Copy)]
pub(crate) struct Resources<'a> {
    catalogue: &'a Catalogue,
    starts: &'a [Start],
    /// In place of the steps that the problem's effort gives.
    steps: Option<u64>,
    /// The percentage of the steps that this search gets.
    share: u64,
}

impl Resources<'_> {
    pub(crate) fn of(problem: &Problem) -> Self {
        static EMPTY: LazyLock<Catalogue> = LazyLock::new(Catalogue::default);
        let catalogue = if problem.use_catalogue { Catalogue::stored() } else { &EMPTY };
        Self { catalogue, starts: &Start::ALL, steps: None, share: 100 }
    }

    fn with_share(self, share: u64) -> Self {
        Self { share, ..self }
    }

    fn budget(self, model: &Model) -> u64 {
        self.steps.unwrap_or_else(|| tuning::budget(model)) / 100 * self.share
    }

    fn uses(self, start: Start) -> bool {
        self.starts.contains(&start)
    }
}
