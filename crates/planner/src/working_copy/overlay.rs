//! Gives the teacher's side some of the facts as the parent has them.

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Flaw, Group, Home, Plan, Round, RoundId, Visit, VisitId};

use super::facts::{Fact, HomeFact, PlanFact, siblings};
use crate::apply::children;
use crate::apply::families::{add_sibling, change_family, part_from_siblings, remove_second_home};
use crate::leavers::drop_empty_groups;
use crate::under_way::sparing;

/// Nothing is said of a child who has gone or a plan that is deleted, and only the teacher
/// changes a protected name.
pub(super) fn is_of_use(fact: Fact, teacher: &Class, parent: &Class) -> bool {
    let is_newcomer = |child: ChildId| {
        parent
            .working_copy
            .iter()
            .all(|copy| !copy.facts.contains_key(&Fact::Present(child).to_string()))
    };
    let stays =
        |child| parent.is_present(child) && (teacher.is_present(child) || is_newcomer(child));
    match fact {
        Fact::Title | Fact::Present(_) => true,
        Fact::Name(child) | Fact::ShownName(child) => {
            parent
                .child(child)
                .is_ok_and(|own| own.is_forgotten() || !teacher.is_family_protected(child))
                && (teacher.position(child).is_some() || is_newcomer(child))
        }
        Fact::Siblings(child)
        | Fact::SecondHome(child)
        | Fact::Answered(child)
        | Fact::Home(child, ..) => stays(child),
        Fact::Plan(plan, _) => {
            teacher.find_plan(plan).is_some() && parent.find_plan(plan).is_some()
        }
    }
}

/// `facts` are in their own order. Hosts who are gone from their groups are left for mending.
pub(super) fn lay_on(
    class: &mut Class,
    parent: &Class,
    facts: &[Fact],
    today: Option<Date>,
) -> Result<(), Flaw> {
    let known: Vec<ChildId> = class.children.iter().map(|child| child.id).collect();
    for &fact in facts {
        lay_on_children(class, parent, fact, today)?;
    }
    let is_known = |child: ChildId| known.contains(&child) || facts.contains(&Fact::Name(child));
    let present = Vec::from_iter(class.present().map(|child| child.id));
    for plan in class.plans_mut() {
        let Some(theirs) = parent.find_plan(plan.id) else { continue };
        for &fact in facts {
            if let Fact::Plan(id, fact) = fact
                && id == plan.id
                && !matches!(fact, PlanFact::Seat(_, child) if !is_known(child))
            {
                lay_on_plan(plan, theirs, fact, today);
            }
        }
        for group in plan.rounds.iter_mut().flat_map(|round| &mut round.groups) {
            settle_children(
                group,
                |visit| facts.contains(&Fact::Plan(plan.id, PlanFact::Visit(visit))),
                &present,
                today,
            );
        }
    }
    class.in_each_plan(drop_empty_groups);
    Ok(())
}

/// A visit that `is_laid` has the parent's time and the teacher's children. It may have been past
/// for the teacher and now lie ahead, and is then of the group as it is now.
fn settle_children(
    group: &mut Group,
    is_laid: impl Fn(VisitId) -> bool,
    present: &[ChildId],
    today: Option<Date>,
) {
    for visit in &mut group.visits {
        if is_laid(visit.id)
            && !visit.held
            && visit.span.is_some_and(|it| today.is_some_and(|today| today < it.first))
        {
            group.members.retain(|child| present.contains(child));
            visit.children.clone_from(&group.members);
        }
        visit.absent.retain(|child| visit.children.contains(child));
    }
}

/// Those whom the parent has taken off the list, or forgotten, are so here too.
pub(super) fn remove_leavers(
    class: &mut Class,
    parent: &Class,
    facts: &[Fact],
    today: Option<Date>,
) -> Result<(), Flaw> {
    for &fact in facts {
        match fact {
            Fact::Present(child)
                if parent.position(child).is_none() && class.position(child).is_some() =>
            {
                sparing(class, &[], today, |class| children::remove(class, &[child], today))?;
            }
            Fact::Name(child) if parent.child(child)?.is_forgotten() => {
                // It fails only for a child whom the teacher has brought back.
                children::forget(class, child).ok();
            }
            _ => {}
        }
    }
    Ok(())
}

fn lay_on_children(
    class: &mut Class,
    parent: &Class,
    fact: Fact,
    today: Option<Date>,
) -> Result<(), Flaw> {
    match fact {
        Fact::Title => class.title.clone_from(&parent.title),
        Fact::Name(child) => {
            let theirs = parent.child(child)?;
            match class.children.binary_search_by_key(&child, |own| own.id) {
                Ok(_) if theirs.is_forgotten() => {}
                Ok(_) => children::rename(class, child, &theirs.name)?,
                Err(place) => {
                    class.removed.retain(|gone| gone.id != child);
                    class.children.insert(place, theirs.clone());
                }
            }
        }
        Fact::ShownName(child) => {
            class.child_mut(child)?.shown = parent.child(child)?.shown.clone();
        }
        Fact::Present(child) => {
            if let Ok(own) = class.child_mut(child) {
                own.left = !parent.is_present(child);
            }
        }
        Fact::Siblings(child) if class.is_present(child) => {
            let theirs = siblings(parent, child);
            if siblings(class, child).iter().any(|own| !theirs.contains(own)) {
                part_from_siblings(class, child, today);
            }
            for sibling in theirs {
                if class.is_present(sibling) {
                    add_sibling(class, child, sibling)?;
                }
            }
        }
        Fact::SecondHome(child) if class.is_present(child) && parent.homes(child).len() == 1 => {
            remove_second_home(class, child, today)?;
        }
        Fact::SecondHome(child) if class.is_present(child) => {
            change_family(class, child, |family| family.homes.resize(2, Home::default()))?;
        }
        Fact::Answered(child) if class.is_present(child) => {
            let has_answered = parent.family(child).is_some_and(|family| family.has_answered);
            change_family(class, child, |family| family.has_answered = has_answered)?;
        }
        Fact::Home(child, second, fact) if class.is_present(child) => {
            let Some(theirs) = parent.homes(child).get(usize::from(second)) else { return Ok(()) };
            let is_hidden = class.is_family_protected(child);
            change_family(class, child, |family| {
                family.has_listed_contact &= second || fact != HomeFact::Contact;
                if let Some(home) = family.homes.get_mut(usize::from(second)) {
                    lay_on_home(home, theirs, fact, is_hidden);
                }
            })?;
        }
        Fact::Siblings(_)
        | Fact::SecondHome(_)
        | Fact::Answered(_)
        | Fact::Home(..)
        | Fact::Plan(..) => {}
    }
    Ok(())
}

/// Where the home's texts are hidden from the parent, the parent's do not replace them.
fn lay_on_home(home: &mut Home, theirs: &Home, fact: HomeFact, is_hidden: bool) {
    match fact {
        HomeFact::Name if is_hidden && !home.name.is_empty() => {}
        HomeFact::Name => home.name.clone_from(&theirs.name),
        HomeFact::Contact if is_hidden => home.add_contact(&theirs.contact),
        HomeFact::Contact => home.contact.clone_from(&theirs.contact),
        HomeFact::NeverHosts => home.hosts = theirs.hosts,
        HomeFact::MostGuests => home.most_guests = theirs.most_guests,
        HomeFact::Away(span) => {
            home.away.retain(|&own| own != span);
            home.away.extend(theirs.away.contains(&span).then_some(span));
            home.away.sort();
        }
    }
}

fn lay_on_plan(plan: &mut Plan, theirs: &Plan, fact: PlanFact, today: Option<Date>) {
    match fact {
        PlanFact::Heading => plan.heading.clone_from(&theirs.heading),
        PlanFact::Message => plan.message.clone_from(&theirs.message),
        PlanFact::Organiser => plan.organiser.clone_from(&theirs.organiser),
        PlanFact::Dates | PlanFact::Told if !plan.is_same_year_as(theirs) => {}
        PlanFact::Dates => plan.dates.clone_from(&theirs.dates),
        PlanFact::Told => {
            plan.told.clone_from(&theirs.told);
            plan.withdrawn.clone_from(&theirs.withdrawn);
        }
        PlanFact::Label(id) => {
            if let Some((round, theirs)) = both_rounds(plan, theirs, id) {
                round.label.clone_from(&theirs.label);
            }
        }
        PlanFact::Times(id) => {
            if let Some((round, theirs)) = both_rounds(plan, theirs, id) {
                round.scheduled.clone_from(&theirs.scheduled);
                round.times.clone_from(&theirs.times);
                round.pass_on_times(|visit| {
                    !visit.own_time && !visit.is_over(today) && find(theirs, visit.id).is_none()
                });
            }
        }
        PlanFact::Seat(id, child) => {
            if let Some((round, theirs)) = both_rounds(plan, theirs, id) {
                seat(round, theirs, child, today);
            }
        }
        PlanFact::Visit(id) => lay_on_visit(plan, theirs, id),
        PlanFact::Attendance(id) => {
            if let (Ok(visit), Ok((.., theirs))) = (plan.visit_mut(id), theirs.find_visit(id)) {
                visit.held = theirs.held;
                visit.absent.clone_from(&theirs.absent);
            }
        }
    }
}

fn both_rounds<'a>(
    plan: &'a mut Plan,
    theirs: &'a Plan,
    id: RoundId,
) -> Option<(&'a mut Round, &'a Round)> {
    let own = plan.rounds.iter_mut().find(|round| round.id == id)?;
    Some((own, theirs.rounds.iter().find(|round| round.id == id)?))
}

fn find(round: &Round, id: VisitId) -> Option<&Visit> {
    round.visits().find(|visit| visit.id == id)
}

fn is_same_group(one: &Group, other: &Group) -> bool {
    one.visits.iter().any(|own| other.visits.iter().any(|visit| visit.id == own.id))
}

/// A child whose group is gone from the round is left without one, for mending to place.
fn seat(round: &mut Round, theirs: &Round, child: ChildId, today: Option<Date>) {
    let set = |children: &mut Vec<ChildId>, is_in: bool| {
        children.retain(|&other| other != child);
        children.extend(is_in.then_some(child));
        children.sort();
    };
    let their_group = theirs.group_of(child).map(|group| &theirs.groups[group]);
    for group in &mut round.groups {
        let is_member = their_group.is_some_and(|theirs| is_same_group(group, theirs));
        set(&mut group.members, is_member);
        for visit in &mut group.visits {
            match find(theirs, visit.id) {
                Some(theirs) => set(&mut visit.children, theirs.children.contains(&child)),
                None if visit.is_over(today) => {}
                None => set(&mut visit.children, is_member),
            }
        }
    }
    round.by_hand = true;
    round.before_leaving = None;
}

fn lay_on_visit(plan: &mut Plan, theirs: &Plan, id: VisitId) {
    let Ok((index, number, visit)) = theirs.find_visit(id) else {
        for group in plan.rounds.iter_mut().flat_map(|round| &mut round.groups) {
            group.visits.retain(|visit| visit.id != id);
        }
        return;
    };
    let Some((round, their_round)) = both_rounds(plan, theirs, theirs.rounds[index].id) else {
        return;
    };
    let is_own = |group: &&mut Group| is_same_group(group, &their_round.groups[number]);
    let Some(group) = round.groups.iter_mut().find(is_own) else { return };
    let mut laid = match group.visits.extract_if(.., |own| own.id == id).next() {
        Some(own) => {
            Visit { children: own.children, held: own.held, absent: own.absent, ..visit.clone() }
        }
        None => Visit { children: group.members.clone(), ..visit.clone() },
    };
    // Each side may have added a visit under one number.
    while group.visits.iter().any(|other| other.number == laid.number) {
        laid.number += 1;
        laid.own_time = true;
    }
    group.add_visit(laid);
    round.by_hand = true;
}
