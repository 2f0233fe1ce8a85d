//! Carries out an [`Edit`].

mod children;
mod groups;
mod history;

use legegrupper_import::tidy;

use crate::check::require;
use crate::document::{Class, Outdated, Round};
use crate::{Document, Edit, Error, Rule, Settings, VisitTime};

impl Document {
    /// The class after `edit`.
    pub fn edit(&self, edit: Edit) -> Result<Self, Error> {
        self.changed(|class| class.apply(edit))
    }
}

impl Class {
    fn apply(&mut self, edit: Edit) -> Result<(), Error> {
        match edit {
            Edit::SetTitle { title } => self.title = tidy(&title),
            Edit::AddChild { name, category } => {
                self.add_child(&name, legegrupper_import::category(&category));
            }
            Edit::RenameChild { child, name } => self.child_mut(child)?.name = tidy(&name),
            Edit::SetCategory { child, category } => {
                self.set_category(child, legegrupper_import::category(&category))?;
            }
            Edit::RemoveChild { child } => self.remove_children(&[child])?,
            Edit::MarkLeft { child } => self.mark_left(&[child])?,
            Edit::RestoreChild { child } => self.restore_child(child)?,
            Edit::AddExampleClass => self.add_example_class(),
            Edit::SetSettings { settings } => self.set_settings(settings),
            Edit::AddRule { rule } => self.add_rule(rule),
            Edit::RemoveRule { rule } => {
                require(rule < self.rules.len(), Error::UnknownPlace)?;
                self.rules.remove(rule);
                self.mark_outdated(Outdated::Rules);
            }
            Edit::SetSchedule { schedule } => self.schedule = schedule,
            Edit::SetRoundLabel { round, label } => self.round_mut(round)?.label = tidy(&label),
            Edit::SetVisitTime { round, visit, time } => {
                set_visit_time(self.round_mut(round)?, visit, time)?;
            }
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
            Edit::ShareHosting => self.share_hosting(|_, _, group| !group.locked),
            Edit::LockGroup { round, group, locked } => {
                self.open_group_mut(round, group)?.locked = locked;
            }
            Edit::LockRound { round, locked } => {
                let groups = &mut self.open_round_mut(round)?.groups;
                groups.iter_mut().for_each(|group| group.locked = locked);
            }
        }
        Ok(())
    }

    fn round_mut(&mut self, round: usize) -> Result<&mut Round, Error> {
        self.rounds.get_mut(round).ok_or(Error::UnknownPlace)
    }

    fn set_settings(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.settings, settings);
        if before.hosting != settings.hosting {
            self.share_hosting(|_, _, _| true);
        }
        let rules = |s: Settings| (s.not_alone, s.mixed, s.allow_exceptions);
        if rules(before) != rules(settings) {
            self.mark_outdated(Outdated::Rules);
        } else if (Settings { hosting: settings.hosting, ..before }) != settings {
            self.mark_outdated(Outdated::Settings);
        }
    }

    fn add_rule(&mut self, mut rule: Rule) {
        // One form for each rule, so that a repeat is recognised.
        match &mut rule {
            Rule::Apart { children }
            | Rule::Together { children }
            | Rule::Siblings { children } => {
                children.sort();
            }
            Rule::CannotHost { rounds, .. } => {
                rounds.sort_unstable();
                rounds.dedup();
            }
        }
        if !self.rules.contains(&rule) {
            self.rules.push(rule);
            self.mark_outdated(Outdated::Rules);
        }
    }
}

fn set_visit_time(round: &mut Round, visit: usize, time: VisitTime) -> Result<(), Error> {
    require(visit < round.visits(), Error::UnknownPlace)?;
    round.times.resize(round.times.len().max(visit + 1), VisitTime::Automatic);
    round.times[visit] = match time {
        VisitTime::Label { label } => match tidy(&label) {
            label if label.is_empty() => VisitTime::Automatic,
            label => VisitTime::Label { label },
        },
        other => other,
    };
    while round.times.pop_if(|time| *time == VisitTime::Automatic).is_some() {}
    Ok(())
}
