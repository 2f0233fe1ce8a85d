//! Puts searches together for what the problem asks: a whole plan, the beginning of one, or a long
//! plan that begins with one.

use super::catalogue::{Catalogue, USUAL_LIMIT};
use super::order::order;
use super::plan::MeasuredPlan;
use super::standard::Standard;
use super::{Resources, tuning};
use crate::bounds::Bounds;
use crate::model::Model;
use crate::{Clash, Control, Effort, Length, MAX_ROUNDS, Meetings, Problem, Refusal, Rules, Split};

/// A whole plan of more rounds than this is too far off to steer a much shorter one.
const LONGEST_WHOLE_PLAN: usize = 20;
/// The most rounds that are kept clean after earlier groups.
const MOST_CLEAN_ROUNDS: usize = 3;
/// The percentage of the budget for each search, where a problem takes several. It is the same for
/// all, so that the next year's search finds what this year's counted on.
const PART: u64 = 50;

/// The new rounds, in order.
pub(crate) fn plan(problem: &Problem, control: &Control) -> Result<Vec<Split>, Refusal> {
    let model = Model::new(problem)?;
    let standard = Standard::new(&model);
    let problem = &model.problem;
    let rounds = match problem.length {
        Length::Exactly(rounds) => return fixed(&standard, rounds, control),
        Length::Fewest if problem.clean_rounds_first && !problem.history.is_empty() => {
            return clean_first(&standard, control);
        }
        Length::Fewest => search(problem, Vec::new(), 100, control)?,
    };
    Ok(order(&standard, rounds, None, control))
}

/// One search, with `percent` of the usual budget.
fn search(
    problem: &Problem,
    mut designs: Vec<Vec<Split>>,
    percent: u64,
    control: &Control,
) -> Result<Vec<Split>, Refusal> {
    let model = Model::new(problem)?.with_rare_meetings()?;
    let least = match problem.length {
        Length::Exactly(rounds) => rounds,
        Length::Fewest => least_rounds(&model),
    };
    if problem.history.len() + least > MAX_ROUNDS {
        return Err(Refusal::TooManyRounds);
    }
    match model.cannot_meet[..] {
        _ if least > 0 => {}
        _ if !problem.history.is_empty() => return Ok(Vec::new()),
        [(a, b), ..] => return Err(Clash::CannotMeet { a, b }.into()),
        // No pair counts, but the class still wants its groups.
        [] => return search(&problem.with_length(Length::Exactly(1)), designs, percent, control),
    }
    // The history may be the beginning of the plan that the class would get without it.
    let may_be_begun = problem.length == Length::Fewest
        && model.has_past()
        && problem.previous.len() < least
        && problem.history.len() <= least.max(LONGEST_WHOLE_PLAN / 2)
        && problem.history.iter().skip(1).all(|round| model.open().is_filled_by(round));
    let start = if may_be_begun { 0.3 } else { 0.0 };
    if may_be_begun {
        designs.extend(
            control.during(0.0, start, || search(&problem.afresh(), Vec::new(), PART, control)),
        );
    }
    let empty = Catalogue::default();
    let catalogue = if problem.use_catalogue { Catalogue::stored() } else { &empty };
    let percent = if is_settled(&model, catalogue) { 0 } else { percent };
    let resources = Resources {
        catalogue,
        designs,
        budget: tuning::budget(&model) / 100 * percent,
        anneal_only: false,
    };
    control.during(start, 1.0, || super::best(model, resources, control))
}

/// Whether the catalogue's long search has already answered the problem: the fewest rounds, under
/// its limit or one that comes to the same.
fn is_settled(model: &Model, catalogue: &Catalogue) -> bool {
    let (problem, designs) = (&model.problem, catalogue.designs(model.shape));
    let most_meetings = |design: &Vec<Split>| {
        Meetings::count(model.children, &Rules::default(), design).score().most_meetings
    };
    let keeps = |limit| limit == USUAL_LIMIT || designs.iter().all(|d| most_meetings(d) <= limit);
    model.is_plain()
        && problem.length == Length::Fewest
        && problem.effort != Effort::Thorough
        && !model.problem.even_sizes
        && !designs.is_empty()
        && problem.max_meetings.is_none_or(keeps)
}

fn least_rounds(model: &Model) -> usize {
    let bounds = Bounds::new(model);
    bounds.rounds(bounds.scope()).unwrap_or(0)
}

/// A short plan in which all meet, after `rounds`.
fn rest_after(problem: &Problem, rounds: &[Split], control: &Control) -> Option<Vec<Split>> {
    let mut rest = problem.after(rounds, Length::Fewest);
    rest.previous.clear();
    ordered(&rest, search(&rest, Vec::new(), PART, control).ok()?, None, control)
}

fn ordered(
    problem: &Problem,
    rounds: Vec<Split>,
    shown: Option<usize>,
    control: &Control,
) -> Option<Vec<Split>> {
    Some(order(&Standard::new(&Model::new(problem).ok()?), rounds, shown, control))
}

fn measured(standard: &Standard, rounds: &[Split]) -> MeasuredPlan {
    MeasuredPlan::new(standard, standard.model.problem.free_groups(rounds))
}

/// The fewest rounds, or one more if the first ones then repeat no pair.
fn clean_first(standard: &Standard, control: &Control) -> Result<Vec<Split>, Refusal> {
    let problem = &standard.model.problem;
    let whole = control.during(0.0, 0.4, || search(problem, Vec::new(), 100, control))?;
    let whole = order(standard, whole, None, control);
    let is_clean = |rounds: &[Split]| measured(standard, rounds).most_meetings <= 1;
    let rank = measured(standard, &whole).rank(standard);
    let lengths = (1..whole.len().min(MOST_CLEAN_ROUNDS + 1)).rev();
    for (length, tried) in lengths.take_while(|&length| !is_clean(&whole[..length])).zip(0..) {
        let short =
            Problem { no_stuck_pairs: true, ..problem.with_length(Length::Exactly(length)) };
        let from = 0.4 + 0.2 * f64::from(tried);
        let both = control.during(from, from + 0.2, || {
            let first = control.during(0.0, 0.2, || search(&short, Vec::new(), PART / 5, control));
            let first = first.ok().filter(|first| is_clean(first))?;
            let rest = control.during(0.2, 1.0, || rest_after(problem, &first, control))?;
            Some([first, rest].concat())
        });
        let is_worth_it = |both: &Vec<Split>| {
            let own = measured(standard, both).rank(standard);
            (own.rules, own.limit) <= (rank.rules, rank.limit) && own.rounds <= rank.rounds + 1
        };
        if let Some(both) = both.filter(is_worth_it) {
            return Ok(both);
        }
    }
    Ok(whole)
}

fn fixed(standard: &Standard, length: usize, control: &Control) -> Result<Vec<Split>, Refusal> {
    let problem = &standard.model.problem;
    let is_part = problem.max_meetings.is_some();
    let whole_problem = problem.with_length(Length::Fewest);
    let least = Model::new(&whole_problem).map_or(MAX_ROUNDS, |model| least_rounds(&model));
    let is_near = least <= 2 * length || is_part && least <= LONGEST_WHOLE_PLAN;
    let whole = is_near
        .then(|| control.during(0.0, 0.4, || search(&whole_problem, Vec::new(), PART, control)));
    let whole = whole.and_then(Result::ok).filter(|whole| !whole.is_empty());
    let shown = whole.as_ref().and_then(|whole| (length < whole.len()).then_some(length));
    let whole = whole.and_then(|whole| ordered(&whole_problem, whole, shown, control));
    let designs = Vec::from_iter(whole.iter().map(|whole| [&problem.history[..], whole].concat()));

    // The whole plan, cut short or carried on.
    let part = whole.as_ref().filter(|_| is_part).and_then(|whole| {
        let Some(more @ 1..) = length.checked_sub(whole.len()) else {
            return Some(whole[..length].to_vec());
        };
        let rest = problem.after(whole, Length::Exactly(more));
        let found = control.during(0.4, 0.8, || search(&rest, vec![whole.clone()], PART, control));
        Some([whole.clone(), ordered(&rest, found.ok()?, None, control)?].concat())
    });
    let part = part.map(|rounds| (measured(standard, &rounds).rank(standard), rounds));
    let part = part.filter(|(rank, _)| rank.rules.keeps_hard_rules());
    let mut on_its_own = problem.clone();
    if let Some((rank, rounds)) = &part {
        let is_flawless = rank.rules.is_flawless(standard) && rank.missed_turns == (0, 0);
        if shown.is_none() && rank.limit <= standard.limit && is_flawless {
            return Ok(rounds.clone());
        }
        on_its_own.previous.clone_from(rounds);
    }
    let percent = if whole.is_some() { PART } else { 100 };
    let from = if whole.is_some() { 0.4 } else { 0.0 };
    let own = control.during(from, from + percent as f64 / 100.0, || {
        search(&on_its_own, designs, percent, control)
    })?;
    let own = order(standard, own, None, control);
    let Some((rank, part)) = part else { return Ok(own) };
    let (own_rank, held) = (measured(standard, &own).rank(standard), problem.history.len());
    // A second meeting is a fair price for a whole plan, and in a long plan the limit is.
    let wished = problem.max_meetings.unwrap_or(usize::MAX);
    let fair = match shown {
        Some(_) => wished.min(2).min(held + length - 1),
        None if own_rank.limit > wished => usize::MAX,
        None => 0,
    };
    if rank.rules > own_rank.rules
        || rank.limit > own_rank.limit.max(fair)
        || rank.size_gap_if_wished > own_rank.size_gap_if_wished
        || rank.missed_turns > own_rank.missed_turns
    {
        return Ok(own);
    } else if shown.is_none()
        || rank.missed_turns < own_rank.missed_turns && rank.limit <= own_rank.limit
        || (rank.limit, rank.strangers) <= (own_rank.limit, own_rank.strangers)
    {
        return Ok(part);
    }
    // After groups from elsewhere the shortest plan is out of reach, and clean rounds are worth one.
    let whole = whole.map_or(0, |whole| whole.len());
    let is_off_course =
        || Model::new(&problem.afresh()).is_ok_and(|afresh| held + whole > least_rounds(&afresh));
    let spare = usize::from(
        problem.clean_rounds_first && held > 0 && own_rank.limit <= 1 && is_off_course(),
    );
    let rest = control.during(0.9, 1.0, || rest_after(problem, &own, control));
    Ok(if rest.is_some_and(|rest| length + rest.len() <= whole + spare) { own } else { part })
}
