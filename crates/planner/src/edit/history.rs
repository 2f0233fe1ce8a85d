//! What has really happened: held rounds, missed visits and rounds from before the app.

use crate::check::require;
use crate::document::{Class, Group, Outdated, Round};
use crate::names::Names;
use crate::{Absence, ChildId, EarlierGroup, Error, Rule};

impl Class {
    pub(super) fn hold(&mut self, rounds: usize) -> Result<(), Error> {
        require(rounds <= self.rounds.len(), Error::FewerRounds { rounds: self.rounds.len() })?;
        let held = rounds.max(self.earlier_rounds);
        let dates = self.scheduled_dates();
        for (index, (round, dates)) in self.rounds.iter_mut().zip(dates).enumerate() {
            round.scheduled = if index < held { dates } else { Vec::new() };
            if index >= held {
                round.groups.iter_mut().for_each(|group| group.absences.clear());
            }
        }
        let reopened = held < self.held_rounds;
        self.held_rounds = held;
        if reopened {
            let before = self.rounds.clone();
            self.clear_leavers();
            let children = self.present().count();
            let whole = self.open().iter().all(|round| round.members().count() == children);
            if !whole || self.rounds != before {
                self.mark_outdated(Outdated::Class);
            }
        }
        Ok(())
    }

    pub(super) fn set_absent(
        &mut self,
        index: usize,
        visit: usize,
        child: ChildId,
        absent: bool,
    ) -> Result<(), Error> {
        let held = index < self.held_rounds;
        let round = self.round_mut(index)?;
        require(held, Error::RoundNotHeld { round: index })?;
        let group = round.group_of(child).ok_or(Error::UnknownChild)?;
        let absences = &mut round.groups[group].absences;
        let absence = Absence { child, visit };
        match (absences.binary_search(&absence), absent) {
            (Err(place), true) => absences.insert(place, absence),
            (Ok(place), false) => drop(absences.remove(place)),
            _ => return Ok(()),
        }
        self.mark_outdated(Outdated::Class);
        Ok(())
    }

    pub(super) fn add_earlier_round(&mut self, groups: Vec<EarlierGroup>) -> Result<(), Error> {
        let mut round = Round::default();
        for EarlierGroup { mut members, hosts } in groups {
            if let [alone] = members[..] {
                require(self.position(alone).is_some(), Error::UnknownChild)?;
                return Err(Error::ChildAlone { name: Names::of(self).get(alone).to_owned() });
            }
            members.sort();
            round.groups.push(Group { members, hosts, ..Group::default() });
        }
        self.mark_outdated(Outdated::Class);
        self.rounds.insert(self.earlier_rounds, round);
        self.renumber_rounds(self.earlier_rounds, 1);
        Ok(())
    }

    pub(super) fn remove_earlier_round(&mut self, round: usize) -> Result<(), Error> {
        require(round < self.earlier_rounds, Error::UnknownPlace)?;
        self.rounds.remove(round);
        self.renumber_rounds(round + 1, -1);
        self.outdated = None;
        self.mark_outdated(Outdated::Class);
        Ok(())
    }

    /// An earlier round has come or gone, so rounds from `first` on have moved by `change`.
    fn renumber_rounds(&mut self, first: usize, change: isize) {
        let shift = |number: &mut usize| *number = number.saturating_add_signed(change);
        shift(&mut self.earlier_rounds);
        shift(&mut self.held_rounds);
        if let Some(rounds) = &mut self.settings.rounds {
            *rounds = rounds.saturating_add_signed(change).max(1);
        }
        for rule in &mut self.rules {
            if let Rule::CannotHost { rounds, .. } = rule {
                rounds.iter_mut().filter(|round| **round >= first).for_each(shift);
            }
        }
    }
}
