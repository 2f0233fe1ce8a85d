//! From a hand-out's rounds to a plan's.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use legegrupper_class::spelling::tidy;
use legegrupper_class::{
    ChildId, Group, Place, Plan, Round, RoundId, Span, Visit, VisitId, VisitTime,
};
use legegrupper_export::{Handout, HandoutGroup, HandoutPlace, HandoutRound, HandoutVisit};

/// The times that most groups have become the round's own.
pub(super) fn add(plan: &mut Plan, handout: &Handout, linked: &HandoutRound) {
    let mut round =
        Round { id: RoundId(linked.key), label: tidy(&linked.label), ..Round::default() };
    round.scheduled.push(None);
    for visit in linked.usual_by_number() {
        let number = visit.number as usize;
        // Any further visit of a round that is no period was added for one group.
        if number > 1 && !linked.is_period {
            break;
        }
        round.scheduled.resize(number, None);
        round.scheduled[number - 1] = span(visit);
        if !visit.time.words.is_empty() {
            round.times.resize(number - 1, VisitTime::Automatic);
            round.times.push(VisitTime::Label { label: tidy(&visit.time.words) });
        }
    }
    for group in &linked.groups {
        let mut visits: Vec<Visit> =
            group.visits.iter().map(|own| visit(handout, &round, group, own)).collect();
        // The link was made when this group's visits were over and another's were not.
        if visits.is_empty() {
            let members = ids(handout, group.members.iter());
            let visit = round.new_visit(plan.new_visit_id(), 0, Place::UNNAMED, &members);
            visits.push(Visit { held: true, ..visit });
        }
        let members = visits[visits.len() - 1].children.clone();
        visits.sort_by_key(|visit| visit.number);
        round.groups.push(Group { members, visits, ..Group::default() });
    }
    keep_in_latest_group(&mut round, linked);
    plan.rounds.push(round);
}

/// A child who has moved within a round is a member of the group that meets last.
fn keep_in_latest_group(round: &mut Round, linked: &HandoutRound) {
    let mut groups: Vec<_> = round.groups.iter_mut().zip(&linked.groups).collect();
    groups.sort_by_key(|(_, linked)| {
        Reverse(linked.visits.last().map(|visit| (!visit.over, visit.time.span)))
    });
    let mut placed = BTreeSet::new();
    for (group, _) in groups {
        group.members.retain(|&child| placed.insert(child));
    }
}

fn visit(handout: &Handout, round: &Round, group: &HandoutGroup, linked: &HandoutVisit) -> Visit {
    let place = match &linked.place {
        &HandoutPlace::Home { host, home } => {
            let host = &handout.children[host];
            Place::Home { child: ChildId(host.id), second: home == 1 && host.homes.len() > 1 }
        }
        HandoutPlace::Other(name) => Place::Elsewhere { name: tidy(name) },
    };
    let children =
        ids(handout, group.members.iter().filter(|member| !linked.away.contains(member)));
    let usual = round.new_visit(VisitId(linked.id), linked.number as usize - 1, place, &children);
    let span = span(linked);
    let words = tidy(&linked.time.words);
    Visit {
        own_time: span != usual.span || words != usual.words,
        // One that is over by its date needs no mark.
        held: linked.over && !span.is_some_and(|span| span.has_ended(handout.made)),
        cancelled: linked.cancelled,
        span,
        words,
        ..usual
    }
}

fn span(visit: &HandoutVisit) -> Option<Span> {
    visit.time.span.map(|(first, last)| Span::new(first, last))
}

fn ids<'a>(handout: &Handout, children: impl Iterator<Item = &'a usize>) -> Vec<ChildId> {
    let mut ids: Vec<ChildId> =
        children.map(|&child| ChildId(handout.children[child].id)).collect();
    ids.sort();
    ids
}
