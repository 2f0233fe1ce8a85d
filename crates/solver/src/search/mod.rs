//! The search. `docs/solver.md` describes the method.
//!
//! [`best`] makes a first plan and then takes turns. A turn picks an aim that the bounds leave
//! open, gathers starting plans, and runs a local search on a board for each.

mod aims;
mod board;
mod catalogue;
mod classical;
mod embed;
mod first;
mod goal;
mod halving;
mod jobs;
mod lengths;
mod local;
mod order;
mod plain;
mod plan;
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

use self::aims::Aim;
use self::catalogue::Catalogue;
use self::embed::embed;
use self::first::{find_examples, first_plan};
use self::goal::Goal;
use self::jobs::{SearchJob, SearchJobs};
pub(crate) use self::lengths::plan;
pub(crate) use self::plan::MeasuredPlan;
use self::reshape::{complete, repeated, shuffled, to_class, to_length};
pub(crate) use self::standard::Standard;
use self::tuning::TUNING;
use self::turns::Improver;
use crate::bounds::exhaustive;
use crate::model::Model;
use crate::{Control, Length, Refusal, Split};

/// An ordinary class that is cancelled before it has a plan gets a moment to make one.
const MOST_CHILDREN_TO_FINISH: usize = 60;

/// What a search has to work with, besides its model.
struct Resources<'a> {
    catalogue: &'a Catalogue,
    /// Further plans for the same class, to start from.
    designs: Vec<Vec<Split>>,
    budget: u64,
    /// For the benchmark's baseline.
    anneal_only: bool,
}

/// The best whole rounds found, in any order.
fn best(mut model: Model, resources: Resources, control: &Control) -> Result<Vec<Split>, Refusal> {
    let problem = model.problem.clone();
    let budget = resources.budget;
    let (mut jobs, undisturbed) =
        (SearchJobs::new(problem.seed, budget, control), Control::default());
    let first = if model.is_plain() {
        let constructed =
            if resources.anneal_only { Vec::new() } else { classical::rounds(model.shape) };
        let whole = shuffled(complete(&model, constructed), &mut jobs.random);
        match problem.length {
            Length::Fewest => whole,
            Length::Exactly(length) => repeated(&model, &whole, length, &mut jobs.random),
        }
    } else {
        let control =
            if model.children <= MOST_CHILDREN_TO_FINISH { &undisturbed } else { control };
        (!control.is_cancelled()).then_some(()).ok_or(Refusal::Cancelled)?;
        let job = &mut SearchJob::new(jobs.random.fork(), control);
        find_examples(&mut model, job)?;
        let plan = first_plan(&Standard::new(&model), &problem.previous, budget, job)?;
        if problem.length == Length::Fewest {
            plan.unmet.iter().for_each(|&pair| model.set_needed(pair, false));
        }
        jobs.spent = job.spent.min(budget / 2);
        plan.rounds
    };
    let standard = Standard::new(&model);
    let mut search = Improver::new(&standard, first);
    search.anneal_only = resources.anneal_only;
    if !resources.anneal_only {
        gather(&mut search, resources.catalogue, resources.designs, &mut jobs);
    }
    search.improve(&mut jobs, budget);
    search.even_out(&mut jobs, budget / TUNING.evening_fraction);
    assert_eq!(search.best.breaches, 0, "a search broke a rule");
    Ok(model.with_locked_groups(search.best.rounds))
}

/// The list of starting plans. Each design is tried as it is, and kept for the turns to draw on.
fn gather(
    search: &mut Improver,
    catalogue: &Catalogue,
    mut designs: Vec<Vec<Split>>,
    jobs: &mut SearchJobs,
) {
    let (standard, model) = (search.standard, search.standard.model);
    let (shape, problem, length) = (model.shape, &model.problem, search.best.rounds.len());
    designs.extend(
        (!problem.previous.is_empty()).then(|| [&problem.history[..], &problem.previous].concat()),
    );
    designs
        .iter_mut()
        .flatten()
        .for_each(|round| *round = model.open().fit(round, &mut jobs.random));
    designs.extend_from_slice(catalogue.designs(shape));
    designs.push(classical::rounds(shape));
    if model.is_plain() {
        let goal = Goal { least: standard.seeks_fewest().into(), ..Goal::LOOSE };
        let best_within = |limit| {
            let scope = Goal { limit, ..goal }.scope(model, 0);
            let rounds = if scope.all_meet { standard.bounds.rounds(scope)? } else { length };
            let best = exhaustive::is_tiny(shape, rounds)
                .then(|| exhaustive::best(shape, rounds, scope.all_meet, scope.limit, 0));
            Some(best??.1)
        };
        designs.extend(
            (standard.limit..=search.best.most_meetings.max(standard.limit)).find_map(best_within),
        );
    }
    designs.retain(|design| !design.is_empty());
    let own = designs.len();
    designs.extend(catalogue.neighbours(shape).cloned());
    // The generator has tried the neighbours of a shape that has its own entry.
    let tried =
        if model.is_plain() && catalogue.designs(shape).is_empty() { designs.len() } else { own };
    let steps = jobs.budget / TUNING.embedding_fraction / own.max(1) as u64;
    // A job would be skipped after a cancel, and a stored design is there for the taking.
    let stored = catalogue.designs(shape).iter().filter(|_| model.is_plain());
    stored.for_each(|design| {
        _ = search.offer(MeasuredPlan::new(standard, shuffled(design.clone(), &mut jobs.random)));
    });
    let plans = jobs.run(&designs[..tried], |design, job| {
        if model.is_plain() {
            let design = to_class(shape, design.clone(), &mut job.random);
            return Some(MeasuredPlan::new(
                standard,
                match problem.length {
                    Length::Fewest => complete(model, design),
                    Length::Exactly(length) => repeated(model, &design, length, &mut job.random),
                },
            ));
        }
        let rest = model.has_past().then(|| embed(model, design, steps, job))??;
        let length = if standard.seeks_fewest() {
            rest.len().max(problem.locked.len()).max(1)
        } else {
            length
        };
        let goal = Goal {
            limit: problem.max_meetings.unwrap_or(usize::MAX),
            ..search.best.held(standard, length)
        };
        Some(search.finish(
            &Aim { rounds: length..=length, goal, cheaper: false },
            None,
            rest,
            steps / 8,
            job,
        ))
    });
    for plan in plans {
        if model.is_plain() && !standard.seeks_fewest() {
            search.designs.push(plan.rounds.clone());
        }
        search.offer(plan);
    }
    if !problem.previous.is_empty() {
        let fit = |(at, round)| model.setup(at).fit(round, &mut jobs.random);
        let previous = problem.previous.iter().enumerate().map(fit).collect();
        let length = if standard.seeks_fewest() { problem.previous.len() } else { length };
        search.offer(MeasuredPlan::new(standard, to_length(model, previous, length)));
    }
    if search.best.is_same {
        let job = &mut SearchJob::new(jobs.random.fork(), jobs.control);
        let goal = search.best.held(standard, search.best.rounds.len());
        search.offer(search.varied(search.best.clone(), goal, job));
    }
    search.designs.extend(designs);
}
