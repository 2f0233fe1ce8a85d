//! What has really happened: held visits, missed visits and rounds from before the app.

use std::mem;

use jiff::civil::Date;
use legegrupper_class::spelling::tidy;
use legegrupper_class::{
    ChildId, Class, EarlierGroup, EarlierRound, Flaw, Group, Outdated, Place, Plan, Round, RoundId,
    Visit, VisitId, require,
};

use crate::ChangeError;
use crate::leavers::remove_round;

/// Only the marks change, so that taking one back and setting it again loses nothing.
pub(super) fn hold_rounds(
    class: &mut Class,
    held: usize,
    today: Option<Date>,
) -> Result<(), ChangeError> {
    let rounds = class.plan.rounds.len();
    require(held <= rounds, ChangeError::FewerRounds { rounds })?;
    for index in class.plan.earlier_rounds..rounds {
        if index < held {
            bring_back_leavers(class, index, today);
            class.plan.rounds[index].visits_mut().for_each(|visit| visit.held = true);
        } else if index >= class.plan.year_start() && class.plan.rounds[index].is_held() {
            class.plan.rounds[index].visits_mut().for_each(|visit| visit.held = false);
        }
    }
    Ok(())
}

pub(super) fn hold_visit(
    class: &mut Class,
    id: VisitId,
    held: bool,
    today: Option<Date>,
) -> Result<(), ChangeError> {
    let (round, ..) = class.plan.find_visit(id)?;
    require(round >= class.plan.earlier_rounds, ChangeError::RoundOver { round })?;
    if held {
        bring_back_to_visits(class, round, |visit| visit.id == id, today);
    }
    class.plan.visit_mut(id)?.held = held;
    Ok(())
}

/// The round took place before the children left who were taken out of it.
fn bring_back_leavers(class: &mut Class, index: usize, today: Option<Date>) {
    let round = &mut class.plan.rounds[index];
    if round.visits().any(|visit| visit.is_over(today)) {
        bring_back_to_visits(class, index, |_| true, today);
        class.plan.rounds[index].before_leaving = None;
    } else if let Some(groups) = round.before_leaving.take() {
        let children: Vec<ChildId> = groups.iter().flat_map(Group::everyone).collect();
        round.groups = groups;
        round.pass_on_times(|visit| !visit.own_time);
        list_again(class, &children);
    }
}

/// The same for some of a round's visits, unless they are over already.
fn bring_back_to_visits(
    class: &mut Class,
    index: usize,
    selects: impl Fn(&Visit) -> bool,
    today: Option<Date>,
) {
    let round = &mut class.plan.rounds[index];
    let groups = round.before_leaving.iter().flatten();
    let former: Vec<Visit> = groups.flat_map(|group| group.visits.clone()).collect();
    let mut children = Vec::new();
    for visit in round.visits_mut().filter(|visit| selects(visit) && !visit.is_over(today)) {
        if let Some(former) = former.iter().find(|former| former.id == visit.id).cloned() {
            children.extend(&former.children);
            visit.place = former.place;
            visit.children = former.children;
            visit.cancelled = former.cancelled;
            visit.absent = former.absent;
        }
    }
    list_again(class, &children);
}

/// Those of `children` who were removed from the list come back on it, as having left.
fn list_again(class: &mut Class, children: &[ChildId]) {
    class.children.extend(class.removed.extract_if(.., |child| children.contains(&child.id)));
    class.children.sort_by_key(|child| child.id);
}

pub(super) fn set_missed(
    plan: &mut Plan,
    id: VisitId,
    child: ChildId,
    missed: bool,
) -> Result<(), ChangeError> {
    let (.., visit) = plan.find_visit(id)?;
    require(visit.children.contains(&child), Flaw::UnknownChild)?;
    if visit.absent.contains(&child) == missed {
        return Ok(());
    }
    let absent = &mut plan.visit_mut(id)?.absent;
    if missed {
        absent.push(child);
        absent.sort();
    } else {
        absent.retain(|&other| other != child);
    }
    plan.mark_outdated(Outdated::Class);
    Ok(())
}

pub(super) fn add_earlier_round(
    class: &mut Class,
    earlier: EarlierRound,
) -> Result<(), ChangeError> {
    let round = Round { label: tidy(&earlier.label), ..held_round(class, earlier.groups)? };
    let plan = &mut class.plan;
    plan.mark_outdated(Outdated::Class);
    plan.rounds.insert(plan.earlier_rounds, round);
    plan.earlier_rounds += 1;
    Ok(())
}

/// The round keeps its place and its label.
pub(super) fn set_earlier_round(
    class: &mut Class,
    id: RoundId,
    groups: Vec<EarlierGroup>,
) -> Result<(), ChangeError> {
    let index = class.plan.round_index(id)?;
    require(index < class.plan.earlier_rounds && !groups.is_empty(), Flaw::UnknownPlace)?;
    let round = held_round(class, groups)?;
    let old = &mut class.plan.rounds[index];
    *old = Round { id, label: mem::take(&mut old.label), ..round };
    class.plan.mark_outdated(Outdated::Class);
    Ok(())
}

pub(super) fn remove_earlier_round(class: &mut Class, id: RoundId) -> Result<(), Flaw> {
    let index = class.plan.round_index(id)?;
    require(index < class.plan.earlier_rounds, Flaw::UnknownPlace)?;
    remove_round(class, index);
    class.plan.outdated = None;
    class.plan.mark_outdated(Outdated::Class);
    Ok(())
}

/// A round that has been held, of groups that have no dates.
fn held_round(class: &mut Class, groups: Vec<EarlierGroup>) -> Result<Round, ChangeError> {
    let mut round = Round { id: class.plan.unused_round_id(), ..Round::default() };
    for EarlierGroup { mut members, hosts } in groups {
        if let [child] = members[..] {
            class.child(child)?;
            return Err(ChangeError::ChildAlone { child });
        }
        members.sort();
        let hosts_once = hosts.iter().enumerate().all(|(at, host)| !hosts[..at].contains(host));
        require(hosts_once, Flaw::HostOutsideGroup { round: class.plan.earlier_rounds })?;
        let mut places: Vec<Place> =
            hosts.iter().map(|&child| Place::Home { child, second: false }).collect();
        if places.is_empty() {
            places.push(Place::UNNAMED);
        }
        let mut visits = Vec::new();
        for (number, place) in places.into_iter().enumerate() {
            let visit = round.new_visit(class.plan.new_visit_id(), number, place, &members);
            visits.push(Visit { held: true, ..visit });
        }
        round.groups.push(Group { members, visits, ..Group::default() });
    }
    round.scheduled = vec![None; round.visit_numbers()];
    Ok(round)
}
