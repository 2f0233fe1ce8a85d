//! The first plan, which the turns then improve.

use std::collections::BTreeSet;

use super::board::Board;
use super::goal::Goal;
use super::jobs::{SearchJob, SearchJobs};
use super::local::repair;
use super::plain::Plain;
use super::plan::MeasuredPlan;
use super::reshape::{complete, repeated, shuffled, to_length};
use super::standard::Standard;
use super::starts::Start;
use super::{Resources, classical};
use crate::model::{Model, PACKING_STEPS, Unpacked, seats};
use crate::{Control, Length, MAX_ROUNDS, Refusal, Split};

/// Where exhaustive search cannot decide on a round, swaps get so many runs of so many tries.
const RUNS_FOR_A_ROUND: usize = 20;
const TRIES_IN_A_RUN: usize = 1000;
/// An ordinary class that is cancelled before it has a plan gets a moment to make one.
const MOST_CHILDREN_TO_FINISH: usize = 60;

/// The free groups of a plan that keeps the rules, near `start` if there are rules. For the fewest
/// rounds, the model then needs only the pairs that the plan lets meet.
pub(super) fn first_plan(
    model: &mut Model,
    start: Option<&Vec<Split>>,
    resources: Resources,
    jobs: &mut SearchJobs,
) -> Result<Vec<Split>, Refusal> {
    if model.is_plain() {
        let is_built = resources.uses(Start::Classical);
        let built = if is_built { classical::rounds(model.shape) } else { Vec::new() };
        let whole = shuffled(complete(model, built), &mut jobs.random);
        return Ok(match model.problem.length {
            Length::Fewest => whole,
            Length::Exactly(length) => repeated(model, &whole, length, &mut jobs.random),
        });
    }
    let undisturbed = Control::default();
    let control =
        if model.children <= MOST_CHILDREN_TO_FINISH { &undisturbed } else { jobs.control };
    if control.is_cancelled() {
        return Err(Refusal::Cancelled);
    }
    let job = &mut SearchJob::new(jobs.random.fork(), control);
    find_examples(model, job)?;
    let start = start.map_or(&[][..], Vec::as_slice);
    let plan = under_rules(&Standard::new(model), start, jobs.budget, job)?;
    if model.problem.length == Length::Fewest {
        for &pair in &plan.unmet {
            model.set_needed(pair, false);
        }
    }
    jobs.spent = job.spent.min(jobs.budget / 2);
    Ok(plan.rounds)
}

/// Gives every setup a round that keeps the rules.
fn find_examples(model: &mut Model, job: &mut SearchJob) -> Result<(), Refusal> {
    // The open setup is last, and those with no rules of their own can share its example.
    for at in (0..model.setups.len()).rev() {
        if !model.problem.has_own_rules(at) {
            let (example, exceptions) = (model.open().example.clone(), model.open().exceptions);
            (model.setups[at].example, model.setups[at].exceptions) = (example, exceptions);
        }
        let mut runs = 0..RUNS_FOR_A_ROUND;
        while model.setups[at].example.is_none() {
            job.goes_on(u64::MAX).then_some(()).ok_or(Refusal::Cancelled)?;
            if runs.next().ok_or(Refusal::NotFound)? > 0 && model.problem.rules.allow_exceptions {
                model.setups[at].exceptions += 1 + model.setups[at].exceptions / 2;
            }
            let (standard, setup) = (Standard::new(model), &model.setups[at]);
            let round = setup.fresh(&mut job.random);
            let goal = Goal { least: 0, ..Goal::LOOSE };
            let mut board = Plain::in_frames(&standard, goal, [(setup, &round)].into_iter(), job);
            board.mend(TRIES_IN_A_RUN, job);
            let example = board.rounds(&board.seating()).pop().filter(|_| board.keeps_rules());
            model.setups[at].example = example;
        }
    }
    Ok(())
}

/// A plan that keeps the rules, made from `start`. For the fewest rounds, it adds rounds until all
/// have met. Each addition holds a pair that had not, or leads to one being given up, so this ends.
fn under_rules(
    standard: &Standard,
    start: &[Split],
    budget: u64,
    job: &mut SearchJob,
) -> Result<MeasuredPlan, Refusal> {
    let (model, problem) = (standard.model, &standard.model.problem);
    let fit = |(at, round)| model.setup(at).fit(round, &mut job.random);
    let start: Vec<Split> = start.iter().enumerate().map(fit).collect();
    if let Length::Exactly(rounds) = problem.length {
        let goal = Goal { least: 0, hostless: 0, ..Goal::LOOSE };
        let board = Plain::mended(standard, goal, &to_length(model, start, rounds), job);
        return Ok(MeasuredPlan::new(standard, board.rounds(&board.seating())));
    }
    // Where many pairs can only meet by an exception, those are not spread over as many rounds.
    let is_packed = standard.least_exceptions > standard.ordinary_exceptions;
    let mut goal = Goal { exceptions: if is_packed { usize::MAX } else { 0 }, ..Goal::LOOSE };
    let (room, mut rounds) = (MAX_ROUNDS - problem.history.len(), complete(model, start));
    let least = standard.bounds.rounds(standard.bounds.scope()).unwrap_or(0);
    let length = rounds.len().max(least).max(1).min(room);
    rounds = to_length(model, rounds, length);
    let (mut given_up, mut unmet_before) = (BTreeSet::new(), usize::MAX);
    loop {
        let mut board = Plain::mended(standard, goal, &rounds, job);
        let reached =
            repair(&mut board, (4 * standard.upkeep(rounds.len())).max(budget / 400), job);
        let plan = MeasuredPlan::new(standard, board.rounds(&reached.seating));
        let is_stuck = std::mem::replace(&mut unmet_before, plan.unmet.len()) <= plan.unmet.len();
        let Some(round) = round_for_unmet(model, &plan, is_stuck, &mut given_up, budget, job)
        else {
            return Ok(plan);
        };
        if rounds.len() == room && job.spent > budget {
            return Err(Refusal::TooManyRounds);
        }
        let hurry = if job.spent > budget / 2 { rounds.len() / 8 } else { 0 };
        let more = (plan.unmet.len() / model.open().pairs() / 2).max(hurry).max(1);
        let length = room.min(rounds.len() + more);
        let extra: usize =
            round.iter().map(|group| model.constraints().exceptions(&seats(group))).sum();
        goal.exceptions =
            goal.exceptions.max(plan.exceptions + extra + (more - 1) * model.open().exceptions);
        rounds = plan.rounds.into_iter().chain([round]).take(room).collect();
        rounds.extend((rounds.len()..length).map(|at| model.setup(at).fresh(&mut job.random)));
    }
}

/// A round for one of the unmet pairs. A pair is given up if there is proved to be none, or if
/// none is found and more rounds have stopped helping.
fn round_for_unmet(
    model: &Model,
    plan: &MeasuredPlan,
    is_stuck: bool,
    given_up: &mut BTreeSet<(usize, usize)>,
    budget: u64,
    job: &mut SearchJob,
) -> Option<Split> {
    let exceptions = if model.open().exceptions > 0 { usize::MAX } else { 0 };
    for &pair in &plan.unmet {
        if !given_up.contains(&pair) && job.goes_on(u64::MAX) {
            let given = if job.spent < budget { PACKING_STEPS } else { PACKING_STEPS / 100 };
            let mut steps = given;
            let packed = model.open().round_with(pair, exceptions, &mut steps);
            job.spent += 4 * (given - steps) as u64;
            match packed {
                Ok(round) => return Some(round),
                Err(Unpacked::OutOfSteps) if !is_stuck => {
                    return Some(model.open().fresh(&mut job.random));
                }
                Err(_) => _ = given_up.insert(pair),
            }
        }
    }
    None
}
