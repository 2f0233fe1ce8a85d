//! Prepares the search for the length asked. A plan of a fixed length looks to a whole plan, one
//! in which all meet: among plans with as few repeats, the best is the one that follows it.

use super::order::order;
use super::standard::{Standard, sorted_round};
use super::{Guide, Resources, search};
use crate::bounds::Bounds;
use crate::model::Model;
use crate::{Clash, Control, Length, MAX_ROUNDS, Problem, Refusal, Split};

/// A whole plan of more rounds than this is too far off to steer a shorter one.
const LONGEST_COURSE: usize = 20;
/// The percentage of the budget for each search, where a problem takes several. It is the same for
/// all, so that the next year's search finds what this year's counted on.
const PART: u64 = 50;
/// The percentage for each round that is added to a whole plan.
const PART_FOR_A_ROUND: u64 = 3;

/// The new rounds, in order.
pub(crate) fn plan(
    problem: &Problem,
    resources: Resources,
    control: &Control,
) -> Result<Vec<Split>, Refusal> {
    match problem.length {
        Length::Fewest => ordered(problem, whole_plan(problem, resources, control)?, None, control),
        Length::Exactly(length) => fixed_plan(problem, length, resources, control),
    }
}

/// The fewest rounds in which all meet, in any order.
fn whole_plan(
    problem: &Problem,
    resources: Resources,
    control: &Control,
) -> Result<Vec<Split>, Refusal> {
    let model = Model::new(problem)?.with_rare_meetings()?;
    let least = least_rounds(&model);
    if problem.history.len() + least > MAX_ROUNDS {
        return Err(Refusal::TooManyRounds);
    }
    let is_settled =
        model.problem.locked.is_empty() && !model.pairs().any(|(a, b)| model.is_needed(a, b));
    if is_settled {
        match model.cannot_meet[..] {
            _ if least == 0 && !problem.history.is_empty() => return Ok(Vec::new()),
            [(a, b), ..] if problem.history.is_empty() => {
                return Err(Clash::CannotMeet { a, b }.into());
            }
            _ => {}
        }
        // No pair that counts is left to meet, but the class still wants its groups.
        let model = Model::new(&problem.with_length(Length::Exactly(1)))?;
        return search(model, &Guide::default(), resources, control);
    }
    // The history may be the beginning of the plan that the class would get without it.
    let may_be_begun = model.has_past()
        && problem.previous.len() < least
        && problem.history.len() <= least.max(LONGEST_COURSE / 2)
        && problem.history.iter().skip(1).all(|round| model.open().is_filled_by(round));
    if !may_be_begun {
        return search(model, &Guide::default(), resources, control);
    }
    let afresh = || whole_plan(&problem.afresh(), resources.with_share(PART), control);
    let design = control.during(0.0, 0.3, afresh).unwrap_or_default();
    control.during(0.3, 1.0, || {
        search(model, &Guide { design, ..Guide::default() }, resources, control)
    })
}

fn fixed_plan(
    problem: &Problem,
    length: usize,
    resources: Resources,
    control: &Control,
) -> Result<Vec<Split>, Refusal> {
    let model = Model::new(problem)?;
    let part = resources.with_share(PART);
    let whole = control.during(0.0, 0.4, || whole_plan_near(problem, length, part, control));
    let Some(whole) = whole else {
        let rounds = search(model, &Guide::default(), resources, control)?;
        return ordered(problem, rounds, None, control);
    };
    let mut ready = whole[..length.min(whole.len())].to_vec();
    if length > whole.len() {
        let more = || rounds_after(problem, &whole, length - whole.len(), resources, control);
        ready.extend(control.during(0.4, 0.6, more).unwrap_or_default());
    }
    let is_near = whole.len() <= length.max(LONGEST_COURSE);
    let guide = Guide {
        design: [&problem.history[..], &whole].concat(),
        course: if is_near { problem.free_groups(&whole) } else { Vec::new() },
        ready,
    };
    let rounds = control.during(0.6, 1.0, || search(model, &guide, part, control))?;
    if rounds.iter().map(sorted_round).eq(guide.ready.iter().map(sorted_round)) {
        return Ok(guide.ready);
    }
    ordered(problem, rounds, None, control)
}

/// A whole plan whose first `length` rounds are its best, unless it is too far off to be of use.
fn whole_plan_near(
    problem: &Problem,
    length: usize,
    resources: Resources,
    control: &Control,
) -> Option<Vec<Split>> {
    let problem = problem.with_length(Length::Fewest);
    if least_rounds(&Model::new(&problem).ok()?) > LONGEST_COURSE.max(2 * length) {
        return None;
    }
    let whole = whole_plan(&problem, resources, control).ok().filter(|whole| !whole.is_empty())?;
    let shown = (length < whole.len()).then_some(length);
    ordered(&problem, whole, shown, control).ok()
}

/// So many `more` rounds to follow a whole plan, in order.
fn rounds_after(
    problem: &Problem,
    whole: &[Split],
    more: usize,
    resources: Resources,
    control: &Control,
) -> Result<Vec<Split>, Refusal> {
    let rest = problem.after(whole, Length::Exactly(more));
    let guide = Guide { design: whole.to_vec(), ..Guide::default() };
    let resources = resources.with_share(PART.min(PART_FOR_A_ROUND * more as u64));
    ordered(&rest, search(Model::new(&rest)?, &guide, resources, control)?, None, control)
}

fn least_rounds(model: &Model) -> usize {
    let bounds = Bounds::new(model);
    bounds.rounds(bounds.scope()).unwrap_or(0)
}

fn ordered(
    problem: &Problem,
    rounds: Vec<Split>,
    shown: Option<usize>,
    control: &Control,
) -> Result<Vec<Split>, Refusal> {
    Ok(order(&Standard::new(&Model::new(problem)?), rounds, shown, control))
}
