//! The one way to change a class that may have a plan in use: carry out the changes, and mend as
//! little as possible.

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Outdated, Plan, Round, Visit, VisitId, require};
use legegrupper_solver::Control;

use crate::apply::carry_out_sparing;
use crate::diff::{VisitChange, visit_differences};
use crate::hosts::{Hindrance, HomeLimits, even_out, part_double_turns, shortfall};
use crate::last_day::{check_new_spans, cut_at_last_day, drop_surplus_rounds};
use crate::mend::{Accepted, mend_new_faults, obstacle_to_mending};
use crate::revise::revise;
use crate::schedule::{due_rounds, ends_early, room_in_year};
use crate::succession::Succession;
use crate::under_way::sparing;
use crate::{Change, ChangeError, Obstacle, Search, search};

/// A class after some changes, and what is left to see to.
#[derive(Clone, Debug, PartialEq)]
pub struct Amended {
    pub class: Class,
    /// The user should see it before it is taken, since it does more than the changes say.
    pub needs_showing: bool,
    /// Why a rule stays broken.
    pub unmended: Option<Obstacle>,
    /// The visits under way that the changes would reach with [`Change::NotHeldYet`].
    pub spared: Vec<VisitId>,
    /// What only a search can give. The changes are not whole without it.
    pub wanting: Option<Wanting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanting {
    /// From [`add_rounds`].
    MoreRounds,
    /// From [`search`].
    NewGroups,
}

/// Makes `changes` as one step. A plan in use is mended; an open draft is only marked as outdated.
pub fn amend(
    class: &Class,
    changes: &[Change],
    today: Option<Date>,
) -> Result<Amended, ChangeError> {
    let named: Vec<VisitId> =
        changes.iter().flat_map(|change| change.named_visits(&class.plan)).collect();
    let mut amended = carry_out_and_mend(class, changes, &named, today)?;

    let under_way = amended.class.plan.under_way(today);
    if !under_way.is_empty() && changes.iter().any(Change::is_far_reaching) {
        let all: Vec<VisitId> = under_way.iter().map(|visit| visit.id).collect();
        if let Ok(wider) = carry_out_and_mend(class, changes, &[&all[..], &named].concat(), today) {
            let is_spared = |visit: &&Visit| {
                !visit.cancelled
                    && !named.contains(&visit.id)
                    && looks_the_same_in(&class.plan, visit)
                    && !looks_the_same_in(&wider.class.plan, visit)
            };
            amended.spared = under_way.into_iter().filter(is_spared).map(|v| v.id).collect();
        }
    }
    amended.needs_showing = amended.unmended.is_some()
        || !amended.spared.is_empty()
        || (is_relied_on(class, today) && does_more(class, &amended.class, changes, &named))
        || changes_other_plan(class, &amended.class, today);
    Ok(amended)
}

/// Plans the rounds that the plan lacks, and leaves the groups and hosts that it has.
pub fn add_rounds(
    class: &Class,
    today: Option<Date>,
    control: &Control,
) -> Result<Class, Obstacle> {
    let begun = class.plan.begun_rounds(today);
    let mut locked = class.clone();
    for round in &mut locked.plan.rounds[begun..] {
        round.groups.iter_mut().for_each(|group| group.locked = true);
    }
    let planned = search(&locked, Search::default(), today, control)?;
    revise(&planned, today, |planned| {
        for (round, was) in planned.plan.rounds.iter_mut().zip(&class.plan.rounds).skip(begun) {
            round.by_hand = was.by_hand;
            for group in &mut round.groups {
                group.locked = was.groups.iter().any(|g| g.locked && g.members == group.members);
            }
        }
        sparing(planned, &[], today, |planned| cut_at_last_day(planned, today));
        Ok(())
    })
}

/// A working copy cannot be planned anew, so it is mended from the start.
fn is_relied_on(class: &Class, today: Option<Date>) -> bool {
    class.plan.is_in_use(today) || class.is_working_copy()
}

fn changes_other_plan(before: &Class, after: &Class, today: Option<Date>) -> bool {
    before.other_plans.iter().any(|plan| {
        let Some((was, now)) = before.with_plan(plan.id).zip(after.with_plan(plan.id)) else {
            return false;
        };
        is_relied_on(&was, today) && !visit_differences(&was, &now).is_empty()
    })
}

fn looks_the_same_in(plan: &Plan, visit: &Visit) -> bool {
    plan.find_visit(visit.id).is_ok_and(|(.., other)| other.looks_like(visit))
}

/// Whether a visit changes in a way that none of the changes names.
fn does_more(before: &Class, after: &Class, changes: &[Change], named: &[VisitId]) -> bool {
    // To move a child or add a visit by hand is to name the visits that this bears on.
    let is_by_hand = !changes.iter().any(Change::is_far_reaching);
    let is_named = |visit: &Visit| named.contains(&visit.id);
    let is_plain = |change: VisitChange| match change {
        VisitChange::Children | VisitChange::Added => true,
        VisitChange::Place | VisitChange::Time | VisitChange::Lost => false,
    };
    visit_differences(before, after).into_iter().any(|own| {
        !is_by_hand || !(own.before.or(own.now).is_some_and(is_named) || is_plain(own.change))
    })
}

fn carry_out_and_mend(
    before: &Class,
    changes: &[Change],
    named: &[VisitId],
    today: Option<Date>,
) -> Result<Amended, ChangeError> {
    let is_in_use = is_relied_on(before, today) && !before.plan.this_year().is_empty();
    let mends_all = changes.contains(&Change::Mend);
    require(!mends_all || !before.plan.this_year().is_empty(), ChangeError::NoPlan)?;
    let mut broken = None;
    let mut wanting = None;
    let class = revise::<ChangeError>(before, today, |class| {
        for change in changes.iter().filter(|change| **change != Change::Mend) {
            carry_out_sparing(class, change.clone(), named, today)?;
            class.check()?;
        }
        let is_reached = is_in_use && changes.iter().any(Change::is_far_reaching);
        let mending = Mending { changes, mends_all, today };
        if class.plan.is_same_year_as(&before.plan) && (mends_all || is_reached) {
            (broken, wanting) = mending.mend(class, before, named);
            if wanting.is_none() {
                check_new_spans(&class.plan, &before.plan)?;
            }
        }
        // The other plans are mended even as drafts, since nobody is looking at them.
        if changes.iter().any(Change::is_for_every_plan) {
            let open = class.plan.id;
            class.in_each_plan(|class| {
                let is_due = class.plan.id != open && !class.plan.this_year().is_empty();
                if is_due && let Some(before) = before.with_plan(class.plan.id) {
                    mending.mend(class, &before, &[]);
                }
            });
            // Only now does each plan know the turns in the others.
            class.in_each_plan(|class| {
                if let Some(before) = before.find_plan(class.plan.id) {
                    sparing(class, &[], today, |class| part_double_turns(class, before, today));
                }
            });
        }
        Ok(())
    })?;
    let unmended = broken.map(|round| obstacle_to_mending(&class, round, today));
    Ok(Amended { class, needs_showing: false, unmended, spared: Vec::new(), wanting })
}

struct Mending<'a> {
    changes: &'a [Change],
    /// Also what was amiss before the changes.
    mends_all: bool,
    today: Option<Date>,
}

impl Mending<'_> {
    /// Mends the open plan. Gives the round in which a rule stays broken, and what the plan lacks.
    fn mend(
        &self,
        class: &mut Class,
        before: &Class,
        named: &[VisitId],
    ) -> (Option<usize>, Option<Wanting>) {
        let &Self { changes, mends_all, today } = self;
        let is_in_use = is_relied_on(before, today);
        let accepted = if mends_all { Accepted::default() } else { Accepted::of(before, today) };
        let mut reached = named.to_vec();
        if changes.iter().any(|change| matches!(change, Change::SetHome { .. })) {
            reached.extend(called_off(class, &accepted, today));
        }
        let (broken, wanting) = sparing(class, &reached, today, |class| {
            let wanting = if is_in_use { fit_to_settings(class, before, today) } else { None };
            let succession = Succession::between(before, class);
            let broken = mend_new_faults(class, usize::MAX, &accepted, &succession, today);
            restore_evenness(class, before, &succession.newcomers, named, today);
            (broken, wanting.filter(|_| !class.is_working_copy()))
        });
        let is_seen_to =
            |cause: &mut Outdated| is_in_use || (mends_all && *cause > Outdated::Settings);
        class.plan.outdated.take_if(|cause| wanting.is_none() && is_seen_to(cause));
        (broken, wanting)
    }
}

/// To say that a home is away for a visit's days is to name that visit.
fn called_off(class: &Class, accepted: &Accepted, today: Option<Date>) -> Vec<VisitId> {
    let limits = HomeLimits::of(class);
    let mut visits = Vec::new();
    for visit in class.plan.under_way(today) {
        let Ok((round, ..)) = class.plan.find_visit(visit.id) else { continue };
        let is_away = limits.hindrance_at(&visit.place, round, visit) == Some(Hindrance::Away);
        if is_away && !visit.cancelled && accepted.is_new_hindrance(visit) {
            visits.push(visit.id);
        }
    }
    visits
}

/// Takes away what the dates and settings no longer have room for, and tells what they lack.
fn fit_to_settings(class: &mut Class, before: &Class, today: Option<Date>) -> Option<Wanting> {
    let (was, now) = (before.plan.settings, class.plan.settings);
    let has_new_length = class.plan.dates != before.plan.dates
        || now.hosting != was.hosting
        || now.rounds != was.rounds;
    if has_new_length && class.plan.school_year().is_none() {
        drop_surplus_rounds(class, today);
    }
    cut_at_last_day(class, today);

    let asks_for_other_groups = now.grouping != was.grouping
        || now.separate != was.separate
        || now.max_meetings != was.max_meetings
        || now.seed != was.seed
        || (now.hosting == was.hosting && ends_when_all_met(class) && !ends_when_all_met(before));
    if asks_for_other_groups && !class.plan.open(today).is_empty() {
        return Some(Wanting::NewGroups);
    }
    // A holiday that moves is no reason to add the rounds that a newcomer could use.
    let has_more_room = room_for_rounds(class, today) > room_for_rounds(before, today)
        || now.hosting != was.hosting
        || (ends_when_all_met(before) && !ends_when_all_met(class));
    let lacks_rounds =
        has_new_length && has_more_room && due_rounds(class, today) > Some(class.plan.rounds.len());
    lacks_rounds.then_some(Wanting::MoreRounds)
}

fn ends_when_all_met(class: &Class) -> bool {
    match class.plan.school_year() {
        Some(dates) => ends_early(dates, class.plan.settings.hosting),
        None => class.plan.settings.rounds.is_none(),
    }
}

/// The most rounds in all that the dates or settings allow, if they set a limit.
fn room_for_rounds(class: &Class, today: Option<Date>) -> Option<usize> {
    let plan = &class.plan;
    if plan.school_year().is_none() {
        return plan.settings.rounds.map(|rounds| plan.year_start() + rounds);
    }
    Some(plan.begun_rounds(today) + room_in_year(class, today).map_or(0, |room| room.rounds))
}

/// Newcomers get their share of the turns. Where hosts have been replaced and that has left a
/// family short, as many turns again may pass on, so a month away changes at most two visits.
fn restore_evenness(
    class: &mut Class,
    before: &Class,
    newcomers: &[ChildId],
    named: &[VisitId],
    today: Option<Date>,
) {
    let has_lost_host = |was: &&Visit| {
        let now = class.plan.find_visit(was.id);
        !named.contains(&was.id) && now.is_ok_and(|(.., now)| now.real_host() != was.real_host())
    };
    let replaced = before.plan.this_year().iter().flat_map(Round::visits).filter(has_lost_host);
    let replaced = replaced.count();
    if !newcomers.is_empty() {
        even_out(class, Some(newcomers), usize::MAX, today);
    }
    if replaced > 0 && shortfall(before, today).is_none() {
        even_out(class, None, replaced, today);
    }
}
