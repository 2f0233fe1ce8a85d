//! Plans the rounds that have not begun.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::mem;

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Group, MaxMeetings, Place, Round, RoundId};
use legegrupper_solver::{Control, Effort, Elsewhere, Length, Problem, Refusal, Split};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Obstacle;
use crate::hosts::{HomeLimits, make_times, share_hosting};
use crate::last_day::cut_at_last_day;
use crate::mend::{has_newcomers_or_leavers, mend_rounds};
use crate::numbering::Numbering;
use crate::problem::{problems_and_bound, wanted_problem};
use crate::revise::revise;
use crate::schedule::room_in_year;

/// How to search, this once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Search {
    /// Search longer, and keep the plan unless a better one is found.
    pub thorough: bool,
    /// Go on to the next seed, and keep the plan unless other groups are found.
    pub another: bool,
    /// Use no stored design.
    pub no_catalogue: bool,
}

/// Plans every round that has not begun, around the locked groups. It blocks; a search that is
/// cancelled returns its best plan.
///
/// The class stays as it is if a thorough search finds nothing better than an up-to-date plan, or
/// if another one finds no other groups.
pub fn search(
    class: &Class,
    search: Search,
    today: Option<Date>,
    control: &Control,
) -> Result<Class, Obstacle> {
    let effort = if search.thorough { Effort::Thorough } else { Effort::Normal };
    let planned = revise(class, today, |class| {
        if search.another {
            class.plan.settings.seed = class.plan.settings.seed.wrapping_add(1);
        }
        plan_open_rounds(class, search, effort, today, control)
    });
    let is_current = is_up_to_date(class, today);
    let is_to_improve = search.thorough && !search.another && !class.plan.open(today).is_empty();
    match planned {
        Ok(new) if search.another && is_current && groups(&new).is_subset(&groups(class)) => {
            Ok(class.clone())
        }
        Ok(new) if is_to_improve && !is_better(&new, class, today, control.is_cancelled()) => {
            revise(class, today, |class| {
                // The groups are as good as any for the class as it now is.
                if !is_current {
                    mend_rounds(class, class.plan.rounds.len(), today);
                    class.plan.outdated = None;
                }
                Ok(())
            })
        }
        Err(obstacle)
            if is_current
                && (is_to_improve || search.another)
                && (obstacle.is_cancelled() || obstacle.is_not_found()) =>
        {
            Ok(class.clone())
        }
        other => other,
    }
}

/// Whether there are rounds to come, made for the class as it now is.
pub(crate) fn is_up_to_date(class: &Class, today: Option<Date>) -> bool {
    class.plan.outdated.is_none()
        && !class.plan.open(today).is_empty()
        && !has_newcomers_or_leavers(class, today)
}

pub(crate) fn plan_open_rounds(
    class: &mut Class,
    search: Search,
    effort: Effort,
    today: Option<Date>,
    control: &Control,
) -> Result<(), Obstacle> {
    // A period that has begun keeps its groups, and takes in what has changed as best it can.
    mend_rounds(class, class.plan.begun_rounds(today), today);
    let parts = Numbering::parts(class, today);
    let (mut problems, _) = problems_and_bound(class, today)?;
    let mut solved = Vec::new();
    for (index, (part, problem)) in parts.iter().zip(&mut problems).enumerate() {
        problem.effort = effort;
        problem.use_catalogue = !search.no_catalogue;

        if search.another {
            problem.differ_from =
                class.plan.rounds.iter().map(|round| part.own_groups(round)).collect();
        } else if search.thorough {
            problem.previous = part.open_members();
        }
        let rounds = control.during_part(index, parts.len(), || solve(part, problem, control))?;
        solved.push(within_school_year(part, problem, rounds, control)?);
    }

    // A part in which all have met goes on for as long as another needs.
    let length = solved.iter().map(Vec::len).max().unwrap_or(0);
    for ((part, problem), own) in parts.iter().zip(&mut problems).zip(&mut solved) {
        if own.len() < length {
            problem.length = Length::Exactly(length);
            problem.previous.clone_from(own);
            *own = solve(part, problem, control)?;
        }
    }
    let mut planned = with_open_rounds(class, joined(&parts, &solved), today);
    // Only now are the times of the visits known.
    if class.other_plans.iter().any(|plan| !plan.rounds.is_empty()) {
        for ((part, problem), own) in parts.iter().zip(&problems).zip(&mut solved) {
            *own = elsewhere(part, &planned).fit(problem, mem::take(own), control);
        }
        planned = with_open_rounds(class, joined(&parts, &solved), today);
    }
    *class = planned;
    Ok(())
}

/// Each round with the groups of all the parts.
fn joined(parts: &[Numbering<'_>], solved: &[Vec<Split>]) -> Vec<Vec<Vec<ChildId>>> {
    let mut rounds = vec![Vec::new(); solved.first().map_or(0, Vec::len)];
    for (part, own) in parts.iter().zip(solved) {
        for (round, groups) in rounds.iter_mut().zip(own) {
            round.extend(groups.iter().map(|members| part.children(members)));
        }
    }
    rounds
}

fn elsewhere(part: &Numbering<'_>, planned: &Class) -> Elsewhere {
    let limits = HomeLimits::of(planned);
    let busy_at = |round: &Round, visit: usize| {
        let is_busy = |child: &usize| {
            let home = Place::Home { child: part.ids[*child], second: false };
            limits.hosts_in_other_plan(&home, round.time(visit).0)
        };
        (0..part.ids.len()).filter(is_busy).collect()
    };
    let hosted = planned.plan.rounds[part.begun..].iter().filter(|_| planned.plan.has_hosts());
    let busy =
        hosted.map(|round| (0..round.scheduled.len()).map(|it| busy_at(round, it)).collect());
    Elsewhere { pairs: part.met_elsewhere(), busy: busy.collect() }
}

/// Where all do not meet before the school year ends, the best plan for that year takes over.
fn within_school_year(
    numbering: &Numbering<'_>,
    problem: &mut Problem,
    mut rounds: Vec<Split>,
    control: &Control,
) -> Result<Vec<Split>, Obstacle> {
    let Some(room) = room_in_year(numbering.class, numbering.today) else { return Ok(rounds) };
    if rounds.len() <= room.rounds {
        return Ok(rounds);
    }
    rounds.truncate(room.rounds);
    problem.length = Length::Exactly(room.rounds);
    problem.previous.clone_from(&rounds);
    match solve(numbering, problem, control) {
        Err(obstacle) if obstacle.is_cancelled() => Ok(rounds),
        solved => solved,
    }
}

fn solve(
    part: &Numbering<'_>,
    problem: &Problem,
    control: &Control,
) -> Result<Vec<Split>, Obstacle> {
    let rounds = problem.solve(control).map_err(|refusal| part.obstacle(refusal))?.rounds;
    if let MaxMeetings::AtMost { times } = part.class.plan.settings.max_meetings
        && problem.assess(&rounds).exceeds_limit
    {
        let stopped = Obstacle::Refused(Refusal::Cancelled);
        return Err(if control.is_cancelled() {
            stopped
        } else {
            Obstacle::LimitNotFound { times }
        });
    }
    Ok(rounds)
}

/// Compares the open rounds. A plan that was changed by hand may count as worse than any that the
/// search makes, so one that is cut short must at least be no longer.
fn is_better(new: &Class, old: &Class, today: Option<Date>, was_stopped: bool) -> bool {
    if was_stopped && is_up_to_date(old, today) && new.plan.rounds.len() > old.plan.rounds.len() {
        return false;
    }
    let parts = Numbering::parts(new, today).into_iter().zip(Numbering::parts(old, today));
    let mut orders = parts.map(|(new, old)| match wanted_problem(&new) {
        Ok(problem) => problem.compare(&new.open_members(), &old.open_members()),
        Err(_) => Ordering::Less,
    });
    orders.clone().all(Ordering::is_le) && orders.any(Ordering::is_lt)
}

fn groups(class: &Class) -> BTreeSet<&[ChildId]> {
    let groups = class.plan.rounds.iter().flat_map(|round| &round.groups);
    groups.map(|group| &group.members[..]).collect()
}

/// The class with these groups in place of its open rounds, and with visits for them.
fn with_open_rounds(class: &Class, rounds: Vec<Vec<Vec<ChildId>>>, today: Option<Date>) -> Class {
    let begun = class.plan.begun_rounds(today);
    let mut class = class.clone();
    let mut next_id = class.plan.unused_round_id();
    let mut old_rounds = class.plan.rounds.split_off(begun).into_iter();
    for groups in rounds {
        let old = old_rounds.next().unwrap_or_else(|| {
            let id = next_id;
            next_id = RoundId(id.0.saturating_add(1));
            Round { id, ..Round::default() }
        });
        class.plan.rounds.push(new_round(old, groups));
    }
    class.plan.outdated = None;
    make_times(&mut class, begun, today);
    share_hosting(&mut class, begun, |group| !group.locked, today);
    // A locked group can make its period longer than the year has room for.
    cut_at_last_day(&mut class, today);
    class
}

/// Labels and dates belong to a round's place in time, so the new round takes over the old one's.
fn new_round(old: Round, split: Vec<Vec<ChildId>>) -> Round {
    let mut groups = Vec::new();
    for mut members in split {
        members.sort();
        let locked = old.groups.iter().find(|group| group.locked && group.members == members);
        groups.push(locked.cloned().unwrap_or(Group { members, ..Group::default() }));
    }
    groups.sort_by(|a, b| a.members.cmp(&b.members));
    // A locked group keeps its number too.
    for (place, locked) in old.groups.iter().enumerate().filter(|(_, group)| group.locked) {
        if let Some(now) = groups.iter().position(|group| group == locked)
            && place < groups.len()
        {
            groups.swap(now, place);
        }
    }
    Round { groups, by_hand: false, before_leaving: None, ..old }
}
