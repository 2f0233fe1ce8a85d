//! Changes by hand to groups, from their next visit on. They may break a rule; the view says so.

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Flaw, Group, Plan, Round, RoundId, VisitId, require};

use crate::ChangeError;
use crate::hosts::replace_hosts;
use crate::leavers::drop_empty_groups;

/// The index of a round of this year that is not over.
pub(super) fn unfinished_round(
    plan: &Plan,
    id: RoundId,
    today: Option<Date>,
) -> Result<usize, ChangeError> {
    let round = plan.round_index(id)?;
    let is_over = round < plan.year_start() || plan.rounds[round].is_over(today);
    require(!is_over, ChangeError::RoundOver { round })?;
    Ok(round)
}

pub(super) fn unfinished_group(
    round: &mut Round,
    group: usize,
    today: Option<Date>,
) -> Result<&mut Group, ChangeError> {
    let group = round.groups.get_mut(group).ok_or(Flaw::UnknownPlace)?;
    require(!group.is_over(today), ChangeError::GroupOver)?;
    Ok(group)
}

pub(super) fn mark_by_hand(round: &mut Round) {
    round.by_hand = true;
    round.before_leaving = None;
}

pub(super) fn swap(
    class: &mut Class,
    id: RoundId,
    [a, b]: [ChildId; 2],
    today: Option<Date>,
) -> Result<(), ChangeError> {
    let index = unfinished_round(&class.plan, id, today)?;
    let round = &mut class.plan.rounds[index];
    let (Some(of_a), Some(of_b)) = (round.group_of(a), round.group_of(b)) else {
        return Err(Flaw::UnknownChild.into());
    };
    if of_a != of_b {
        for (number, comes, goes) in [(of_a, b, a), (of_b, a, b)] {
            let group = unfinished_group(round, number, today)?;
            group.set_members(group.members_after(Some(comes), Some(goes)), today);
        }
        finish_move(class, index, &[a, b], today);
    }
    Ok(())
}

pub(super) fn join(
    class: &mut Class,
    id: RoundId,
    to: usize,
    child: ChildId,
    today: Option<Date>,
) -> Result<(), ChangeError> {
    require(class.is_present(child), Flaw::UnknownChild)?;
    let index = unfinished_round(&class.plan, id, today)?;
    let round = &mut class.plan.rounds[index];
    if unfinished_group(round, to, today)?.members.contains(&child) {
        return Ok(());
    }
    if let Some(from) = round.group_of(child) {
        let group = unfinished_group(round, from, today)?;
        group.set_members(group.members_after(None, Some(child)), today);
        if let [alone] = group.members[..] {
            return Err(ChangeError::ChildAlone { child: alone });
        }
    }
    let group = &mut round.groups[to];
    group.set_members(group.members_after(Some(child), None), today);
    let own_turns = round.visits().filter(|visit| visit.place.host() == Some(child));
    let own_turns: Vec<VisitId> = own_turns.map(|visit| visit.id).collect();
    finish_move(class, index, &[child], today);
    // The group that it left needs a visit fewer, and no family has heard of that one.
    if !class.plan.is_in_use(today) {
        for group in &mut class.plan.rounds[index].groups {
            if group.meetings().next().is_some() {
                group.visits.retain(|visit| !(visit.is_vacant() && own_turns.contains(&visit.id)));
            }
        }
    }
    Ok(())
}

fn finish_move(class: &mut Class, index: usize, moved: &[ChildId], today: Option<Date>) {
    mark_by_hand(&mut class.plan.rounds[index]);
    drop_empty_groups(class);
    let joined: Vec<_> = moved.iter().map(|&child| (index, child)).collect();
    replace_hosts(class, &joined, today);
}
