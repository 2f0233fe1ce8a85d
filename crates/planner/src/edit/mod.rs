//! Carries out a [`Change`].

mod children;
mod families;
mod groups;
mod history;
mod rules;
mod settings;
mod visits;
mod years;

use legegrupper_import::tidy;

use crate::document::{Class, Outdated};
use crate::error::require;
use crate::round::Round;
use crate::{Change, Document, Edit, Error};

impl Document {
    /// The class after `edit`.
    pub fn edit(&self, edit: Edit) -> Result<Self, Error> {
        self.change(edit.into())
    }

    /// The class after `change`.
    pub fn change(&self, change: Change) -> Result<Self, Error> {
        self.changed(|class| class.change(change))
    }

    /// The class after each of `changes` in turn.
    pub fn change_all(&self, changes: impl IntoIterator<Item = Change>) -> Result<Self, Error> {
        changes.into_iter().try_fold(self.clone(), |document, change| document.change(change))
    }
}

impl Class {
    fn change(&mut self, change: Change) -> Result<(), Error> {
        match change {
            Change::Edit(edit) => self.edit(edit)?,
            Change::AddTyped { text, category } => self.add_typed(&text, &category)?,
            Change::SetEarlierRound { round, groups } => self.set_earlier_round(round, groups)?,
            Change::SetShownName { child, name } => self.child_mut(child)?.shown = optional(&name),
            Change::SetAlias { child, alias } => self.set_alias(child, alias.as_deref())?,
            Change::ForgetChild { child } => self.forget_child(child)?,
            Change::SetSchoolClass { child, name } => {
                self.set_school_class(child, optional(&name))?;
            }
            Change::SetHome { child, second, home } => self.set_home(child, second, home)?,
            Change::RemoveSecondHome { child } => self.remove_second_home(child)?,
            Change::AddSibling { child, sibling } => self.add_sibling(child, sibling)?,
            Change::RemoveSibling { child } => self.part_from_siblings(&[child]),
            Change::AddLooseRule { rule } => self.add_loose_rule(rule),
            Change::RemoveLooseRule { rule } => {
                require(rule < self.loose_rules.len(), Error::UnknownPlace)?;
                self.loose_rules.remove(rule);
                self.mark_outdated(Outdated::Rules);
            }
            Change::MixClasses { mixed } => {
                if std::mem::replace(&mut self.mix_classes, mixed) != mixed {
                    self.mark_outdated(Outdated::Rules);
                }
            }
            Change::SetHosting { hosting } => self.set_hosting(hosting),
            Change::SetHeading { heading } => self.heading = tidy(&heading),
            Change::SetMessage { message } => self.message = tidy_lines(&message),
            Change::SetRounds { rounds } => self.set_rounds(rounds)?,
            Change::SetDates { dates } => self.set_dates(dates)?,
            Change::SetHoliday { name, on, days } => {
                let mut dates = self.dates.clone().ok_or(Error::UnknownPlace)?;
                dates.adjust(name, on, days)?;
                self.set_dates(dates)?;
            }
            Change::MoveVisit { visit, span, words } => {
                self.move_visit(visit, span, tidy(&words))?;
            }
            Change::ResetVisitTime { visit } => self.reset_visit_time(visit)?,
            Change::CancelVisit { visit, cancelled } => {
                self.visit_by_hand(visit)?.cancelled = cancelled;
            }
            Change::SetPlace { visit, place } => self.set_place(visit, place)?,
            Change::SwapVisits { visits } => self.swap_visits(visits)?,
            Change::TradeTurn { visit, host } => self.trade_turn(visit, host)?,
            Change::AddVisit { round, group, place, span } => {
                self.add_visit(round, group, place, span)?;
            }
            Change::HoldVisit { visit, held } => self.hold_visit(visit, held)?,
            Change::SetMissed { visit, child, missed } => self.set_missed(visit, child, missed)?,
            Change::Mend => self.mend()?,
            Change::MarkTold => self.mark_told(),
            Change::StartYear { title } => self.start_year(tidy(&title))?,
        }
        Ok(())
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Error> {
        match edit {
            Edit::SetTitle { title } => self.title = tidy(&title),
            Edit::AddChild { name, category } => {
                self.add_child(&name, legegrupper_import::category(&category));
            }
            Edit::RenameChild { child, name } => self.rename_child(child, &name)?,
            Edit::SetCategory { child, category } => {
                self.set_category(child, legegrupper_import::category(&category))?;
            }
            Edit::RemoveChild { child } => self.remove_children(&[child])?,
            Edit::MarkLeft { child } => self.mark_left(&[child])?,
            Edit::RestoreChild { child } => self.restore_child(child)?,
            Edit::AddExampleClass => self.add_example_class(),
            Edit::SetSettings { settings } => self.set_settings(settings)?,
            Edit::AddRule { rule } => self.add_rule(rule)?,
            Edit::RemoveRule { rule } => self.remove_rule(rule)?,
            Edit::SetSchedule { schedule } => self.set_schedule(schedule)?,
            Edit::SetRoundLabel { round, label } => self.round_mut(round)?.label = tidy(&label),
            Edit::SetVisitTime { round, visit, time } => self.set_time(round, visit, time)?,
            Edit::Hold { rounds } => self.hold(rounds)?,
            Edit::SetAbsent { round, visit, child, absent } => {
                self.set_absent(round, visit, child, absent)?;
            }
            Edit::AddEarlierRound { groups } => self.add_earlier_round(groups)?,
            Edit::RemoveEarlierRound { round } => self.remove_earlier_round(round)?,
            Edit::Swap { round, children } => self.swap(round, children)?,
            Edit::Move { round, child, group } => self.move_child(round, child, group)?,
            Edit::SetHost { round, group, visit, host } => {
                self.set_host(round, group, visit, host)?;
            }
            Edit::ShareHosting => self.share_hosting_afresh(),
            Edit::LockGroup { round, group, locked } => {
                self.unfinished_group_mut(round, group)?.locked = locked;
            }
            Edit::LockRound { round, locked } => {
                let groups = &mut self.unfinished_round_mut(round)?.groups;
                groups.iter_mut().for_each(|group| group.locked = locked);
            }
        }
        Ok(())
    }

    fn round_mut(&mut self, round: usize) -> Result<&mut Round, Error> {
        self.rounds.get_mut(round).ok_or(Error::UnknownPlace)
    }
}

fn optional(typed: &str) -> Option<String> {
    Some(tidy(typed)).filter(|text| !text.is_empty())
}

/// Text as typed in a box, with its line breaks.
pub(crate) fn tidy_lines(typed: &str) -> String {
    typed.lines().map(tidy).collect::<Vec<_>>().join("\n").trim_matches('\n').to_owned()
}
