//! Which rounds and visits a request is about.

use jiff::civil::Date;
use legegrupper_messages::text;

use crate::handout::{Handout, HandoutKind, HandoutRound};
use crate::selection::Warnings;
use crate::{HandoutRequest, HandoutScope};

pub(crate) fn chosen_rounds(
    plan: &Handout,
    request: &HandoutRequest,
    warnings: &mut Warnings,
) -> Vec<HandoutRound> {
    if plan.kind == HandoutKind::Several {
        // They were chosen plan by plan.
        return plan.rounds.clone();
    }
    let range = request.first_round.unwrap_or(0)..=request.last_round.unwrap_or(usize::MAX);
    let mut rounds: Vec<HandoutRound> =
        plan.rounds.iter().filter(|round| range.contains(&round.number)).cloned().collect();
    rounds.retain(|round| request.scope == HandoutScope::All || !round.earlier);
    if !leaves_out_the_past(request) {
        return rounds;
    }
    let is_coming = |round: &HandoutRound| round.visits().any(|visit| !visit.over);
    if !rounds.iter().any(is_coming) {
        warnings.texts.push(text!(warnings.locale, "export-warning-over"));
        return rounds;
    }
    rounds.retain(is_coming);
    if request.scope == HandoutScope::Term {
        // Without dates, only the first round is known to be in this term.
        let this_term = term(&rounds[0]);
        let is_in_it = |round: &&HandoutRound| this_term.is_some() && term(round) == this_term;
        rounds.truncate(1 + rounds[1..].iter().take_while(is_in_it).count());
    }
    for round in &mut rounds {
        drop_the_past(plan, round);
    }
    rounds
}

pub(crate) fn leaves_out_the_past(request: &HandoutRequest) -> bool {
    !request.is_range() && matches!(request.scope, HandoutScope::Coming | HandoutScope::Term)
}

/// The rounds of this school year that come after the `chosen`.
pub(crate) fn later_rounds<'a>(
    plan: &'a Handout,
    chosen: &[HandoutRound],
) -> Vec<&'a HandoutRound> {
    let last = chosen.iter().filter(|round| !round.earlier).map(|round| round.number).max();
    plan.rounds.iter().filter(|round| !round.earlier && Some(round.number) > last).collect()
}

/// The year in which a round begins, and whether that is after the summer.
fn term(round: &HandoutRound) -> Option<(i16, bool)> {
    const AUGUST: i8 = 8;
    let usual = round.usual_by_number();
    let start: Date = usual.iter().find_map(|visit| visit.time.span)?.0;
    Some((start.year(), start.month() >= AUGUST))
}

fn drop_the_past(plan: &Handout, round: &mut HandoutRound) {
    let members_now: Vec<Vec<usize>> =
        round.groups.iter().map(|group| round.members_now(group)).collect();
    for (group, members_now) in round.groups.iter_mut().zip(members_now) {
        group.visits.retain(|visit| !visit.over);
        let visits = &group.visits;
        group.members.retain(|member| {
            let is_present = plan.children.get(*member).is_some_and(|child| !child.left);
            let comes = visits.iter().any(|visit| !visit.away.contains(member));
            let hosts = visits.iter().any(|visit| visit.host() == Some(*member));
            hosts || (is_present && (comes || members_now.contains(member)))
        });
    }
}
