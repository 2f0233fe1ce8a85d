//! Changes by hand to the open rounds. They may break a rule; the view then says so.

use crate::check::require;
use crate::document::{Class, Group, Round};
use crate::names::Names;
use crate::{ChildId, Error, Hosting};

impl Class {
    pub(super) fn open_round_mut(&mut self, round: usize) -> Result<&mut Round, Error> {
        require(round >= self.held_rounds, Error::RoundHeld { round })?;
        self.round_mut(round)
    }

    pub(super) fn open_group_mut(
        &mut self,
        round: usize,
        group: usize,
    ) -> Result<&mut Group, Error> {
        self.open_round_mut(round)?.groups.get_mut(group).ok_or(Error::UnknownPlace)
    }

    pub(super) fn swap(&mut self, index: usize, [a, b]: [ChildId; 2]) -> Result<(), Error> {
        let round = self.open_round_mut(index)?;
        let (Some(of_a), Some(of_b)) = (round.group_of(a), round.group_of(b)) else {
            return Err(Error::UnknownChild);
        };
        if of_a != of_b {
            place(round, a, of_b);
            place(round, b, of_a);
            self.mend_hosts(|round, group, _| round == index && [of_a, of_b].contains(&group));
        }
        Ok(())
    }

    pub(super) fn move_child(
        &mut self,
        index: usize,
        child: ChildId,
        to: usize,
    ) -> Result<(), Error> {
        require(self.present().any(|known| known.id == child), Error::UnknownChild)?;
        if self.open_group_mut(index, to)?.members.contains(&child) {
            return Ok(());
        }
        let round = &mut self.rounds[index];
        let from = round.group_of(child);
        place(round, child, to);
        if let Some(&[alone]) = from.map(|from| round.groups[from].members.as_slice()) {
            return Err(Error::ChildAlone { name: Names::of(self).get(alone).to_owned() });
        }
        round.groups.retain(|group| !group.members.is_empty());
        self.mend_hosts(|round, _, group| round == index && group.members.contains(&child));
        Ok(())
    }

    pub(super) fn set_host(
        &mut self,
        round: usize,
        group: usize,
        visit: usize,
        host: Option<ChildId>,
    ) -> Result<(), Error> {
        let one_visit = self.settings.hosting == Hosting::One;
        let hosts = &mut self.open_group_mut(round, group)?.hosts;
        require(visit == 0 || !one_visit, Error::UnknownPlace)?;
        let other_visit = hosts.iter().position(|&other| Some(other) == host);
        match (host, other_visit, visit < hosts.len()) {
            (None, _, true) => drop(hosts.remove(visit)),
            (None, _, false) => {}
            (Some(_), Some(other), true) => hosts.swap(visit, other),
            (Some(_), Some(other), false) => hosts[other..].rotate_left(1),
            (Some(host), None, true) => hosts[visit] = host,
            (Some(host), None, false) => hosts.push(host),
        }
        Ok(())
    }
}

/// Puts a child in a group, and in no other.
fn place(round: &mut Round, child: ChildId, group: usize) {
    for group in &mut round.groups {
        group.members.retain(|&member| member != child);
    }
    round.groups[group].members.push(child);
    round.groups[group].members.sort();
}
