//! Carries out a [`Change`].

pub(crate) mod children;
mod example;
pub(crate) mod families;
mod groups;
mod history;
mod lists;
mod plans;
mod rules;
mod settings;
mod visits;
mod years;

use jiff::civil::Date;
use legegrupper_class::spelling::{category, tidy, tidy_lines};
use legegrupper_class::{Class, Flaw, VisitId, require};

use crate::hosts::even_out;
use crate::last_day::check_new_spans;
use crate::revise::revise;
use crate::under_way::sparing;
use crate::{Change, ChangeError, mend, told};

/// The class after `change`, with nothing mended. It serves to build a class and to try a change
/// out. What a user asks of a class that may have a plan goes through [`crate::amend`].
pub fn apply(class: &Class, change: Change, today: Option<Date>) -> Result<Class, ChangeError> {
    revise(class, today, |class| carry_out_sparing(class, change, &[], today))
}

/// Of the visits that are under way, it reaches those that it names and those in `named`.
pub(crate) fn carry_out_sparing(
    class: &mut Class,
    change: Change,
    named: &[VisitId],
    today: Option<Date>,
) -> Result<(), ChangeError> {
    let is_barred = class.is_working_copy() && change.is_for_teacher(&class.plan);
    require(!is_barred, ChangeError::NotInWorkingCopy)?;
    if change.is_far_reaching() {
        return sparing(class, named, today, |class| carry_out(class, change, today));
    }
    let before = class.plan.clone();
    carry_out(class, change, today)?;
    if class.plan.id == before.id { check_new_spans(&class.plan, &before) } else { Ok(()) }
}

/// The class after each of `changes` in turn.
pub fn apply_all(
    class: &Class,
    changes: impl IntoIterator<Item = Change>,
    today: Option<Date>,
) -> Result<Class, ChangeError> {
    changes.into_iter().try_fold(class.clone(), |class, change| apply(&class, change, today))
}

fn carry_out(class: &mut Class, change: Change, today: Option<Date>) -> Result<(), ChangeError> {
    let plan = &mut class.plan;
    match change {
        Change::SetTitle { title } => class.title = tidy(&title),
        Change::SetHeading { heading } => plan.heading = tidy(&heading),
        Change::SetMessage { message } => plan.message = Some(tidy_lines(&message)),
        Change::UseUsualMessage => plan.message = None,
        Change::SetOrganiser { organiser } => plan.organiser = tidy(&organiser),

        Change::AddChild { name, category: typed } => {
            children::add(class, &name, category(&typed));
        }
        Change::AddExampleClass => example::add(class),
        Change::TakeList { entries, left } => lists::take(class, &entries, &left, today)?,
        Change::RenameChild { child, name } => children::rename(class, child, &name)?,
        Change::SetShownName { child, name } => class.child_mut(child)?.shown = optional(&name),
        Change::SetAlias { child, alias } => children::set_alias(class, child, alias.as_deref())?,
        Change::SetCategory { child, category: typed } => {
            children::set_category(class, child, category(&typed))?;
        }
        Change::MarkGirls { girls } => children::mark_girls(class, &girls)?,
        Change::SetSchoolClass { child, name } => {
            children::set_school_class(class, child, optional(&name))?;
        }
        Change::RemoveChild { child } => children::remove(class, &[child], today)?,
        Change::MarkLeft { child } => children::mark_left(class, &[child], today)?,
        Change::RestoreChild { child } => children::bring_back(class, child)?,
        Change::ForgetChild { child } => children::forget(class, child)?,

        Change::SetHome { child, second, home } => families::set_home(class, child, second, home)?,
        Change::SetAnswered { child, answered } => {
            families::change_family(class, child, |family| family.has_answered = answered)?;
        }
        Change::RemoveSecondHome { child } => families::remove_second_home(class, child, today)?,
        Change::AddSibling { child, sibling } => families::add_sibling(class, child, sibling)?,
        Change::RemoveSibling { child } => families::part_from_siblings(class, child, today),

        Change::AddRule { rule } => rules::add(class, rule),
        Change::RemoveRule { rule } => rules::remove(class, rule)?,

        Change::SetSettings { settings } => settings::set(class, settings, today)?,
        Change::SetHosting { hosting } => settings::set_hosting(class, hosting, today),
        Change::SetRounds { rounds } => settings::set_rounds(class, rounds, today)?,
        Change::SetDates { dates } => settings::set_dates(class, dates, today)?,
        Change::SetHoliday { name, on, days } => {
            let mut dates = plan.dates.clone().ok_or(Flaw::UnknownPlace)?;
            dates.adjust(name, on, days)?;
            settings::set_dates(class, dates, today)?;
        }

        Change::SetRoundLabel { round, label } => {
            let index = plan.round_index(round)?;
            plan.rounds[index].label = tidy(&label);
        }
        Change::SetVisitTime { round, visit, time } => {
            visits::set_round_time(plan, round, visit, time, today)?;
        }
        Change::Swap { round, children } => groups::swap(class, round, children, today)?,
        Change::Move { round, child, group } => groups::join(class, round, group, child, today)?,
        Change::LockGroup { round, group, locked } => {
            let index = groups::unfinished_round(plan, round, today)?;
            groups::unfinished_group(&mut plan.rounds[index], group, today)?.locked = locked;
        }
        Change::LockRound { round, locked } => {
            let index = groups::unfinished_round(plan, round, today)?;
            plan.rounds[index].groups.iter_mut().for_each(|group| group.locked = locked);
        }
        Change::ShareHosting => settings::share_hosting_afresh(class, today),
        Change::EvenTurns => even_out(class, None, usize::MAX, today),

        Change::MoveVisit { visit, span, words } => {
            visits::set_own_time(plan, visit, span, tidy(&words), today)?;
        }
        Change::ResetVisitTime { visit } => visits::reset_time(plan, visit, today)?,
        Change::CancelVisit { visit, cancelled } => {
            visits::by_hand(plan, visit)?.cancelled = cancelled;
        }
        Change::SetPlace { visit, place } => visits::set_place(class, visit, place)?,
        Change::SwapVisits { visits } => visits::swap(plan, visits, today)?,
        Change::MoveToFreeTime { visit, number } => {
            visits::move_to_free_time(plan, visit, number, today)?;
        }
        Change::AddVisit { round, group, place, span } => {
            visits::add(class, round, group, place, span, today)?;
        }

        Change::Hold { rounds } => history::hold_rounds(class, rounds, today)?,
        Change::HoldVisit { visit, held } => history::hold_visit(class, visit, held, today)?,
        Change::NotHeldYet { .. } => {}
        Change::SetMissed { visit, child, missed } => {
            history::set_missed(plan, visit, child, missed)?;
        }
        Change::AddEarlierRounds { rounds } => {
            rounds.into_iter().try_for_each(|round| history::add_earlier_round(class, round))?;
        }
        Change::SetEarlierRound { round, groups } => {
            history::set_earlier_round(class, round, groups)?;
        }
        Change::RemoveEarlierRound { round } => history::remove_earlier_round(class, round)?,

        Change::Mend => mend::mend(class, today)?,
        Change::MarkTold => told::mark_told(plan),
        Change::AddPlan { plan: kind } => plans::add(class, kind, today),
        Change::RemovePlan { plan } => plans::remove(class, plan)?,
        Change::StartYear { title } => years::start_year(class, tidy(&title), today)?,
    }
    Ok(())
}

fn optional(typed: &str) -> Option<String> {
    Some(tidy(typed)).filter(|text| !text.is_empty())
}
