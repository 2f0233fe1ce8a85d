//! The invariants of a class, checked after every change and on every file.

use legegrupper_solver::{MAX_CHILDREN, MAX_ROUNDS};

use crate::document::{Class, Group, Round};
use crate::schedule::check_date;
use crate::{ChildId, Error, Rule, Schedule, VisitTime};

/// Children in the class and those who have left it.
pub(crate) const MAX_CHILDREN_EVER: usize = 1000;
pub(crate) const MAX_RULES: usize = 2000;
/// Characters in a name, category, title or label.
pub(crate) const MAX_TEXT_LENGTH: usize = 200;

impl Class {
    pub(crate) fn check(&self) -> Result<(), Error> {
        // The id names the app's own copy on disk, and calendar events.
        if !(1..=64).contains(&self.id.len()) || !self.id.bytes().all(|b| b.is_ascii_alphanumeric())
        {
            return Err(Error::NotAPlanFile);
        }
        check_text(&self.title)?;
        self.check_children()?;
        self.settings.check()?;
        self.check_rules()?;
        self.schedule.iter().try_for_each(Schedule::check)?;
        require(self.rounds.len() <= MAX_ROUNDS, Error::TooManyRounds)?;
        let counts = [self.earlier_rounds, self.held_rounds, self.rounds.len()];
        require(counts.is_sorted(), Error::UnknownPlace)?;
        self.rounds.iter().enumerate().try_for_each(|(index, round)| self.check_round(index, round))
    }

    fn check_children(&self) -> Result<(), Error> {
        require(self.present().count() <= MAX_CHILDREN, Error::TooManyChildren)?;
        require(self.children.len() <= MAX_CHILDREN_EVER, Error::TooManyLeavers)?;
        let ids = self.children.iter().map(|child| child.id).chain([self.next_child]);
        require(ids.is_sorted_by(|a, b| a < b), Error::IdsOutOfOrder)?;
        self.children.iter().try_for_each(|child| {
            require(!child.name.trim().is_empty(), Error::NoName)?;
            check_text(&child.name)?;
            child.category.as_deref().map_or(Ok(()), check_text)
        })
    }

    fn check_rules(&self) -> Result<(), Error> {
        require(self.rules.len() <= MAX_RULES, Error::TooManyRules)?;
        for rule in &self.rules {
            let known = |&child: &ChildId| self.position(child).is_some();
            require(rule.children().iter().all(known), Error::UnknownChild)?;
            require(!matches!(rule.children(), [a, b] if a == b), Error::SameChildTwice)?;
            if let Rule::CannotHost { rounds, .. } = rule {
                let in_range = rounds.iter().all(|&round| round < MAX_ROUNDS);
                require(in_range && rounds.len() <= MAX_ROUNDS, Error::TooManyRounds)?;
            }
        }
        Ok(())
    }

    fn check_round(&self, index: usize, round: &Round) -> Result<(), Error> {
        check_text(&round.label)?;
        for time in &round.times {
            match time {
                VisitTime::Automatic => {}
                VisitTime::Date { date } => check_date(*date)?,
                VisitTime::Label { label } => check_text(label)?,
            }
        }
        require(!round.groups.is_empty(), Error::UnknownPlace)?;
        let mut placed = vec![false; self.children.len()];
        for id in round.members() {
            let position = self.position(id).ok_or(Error::UnknownChild)?;
            let child = &self.children[position];
            require(!child.left || index < self.held_rounds, Error::UnknownChild)?;
            if std::mem::replace(&mut placed[position], true) {
                return Err(Error::ChildTwice { round: index, name: child.name.clone() });
            }
        }
        round.groups.iter().try_for_each(|group| check_group(index, group))
    }
}

fn check_group(round: usize, group: &Group) -> Result<(), Error> {
    require(!group.members.is_empty(), Error::UnknownPlace)?;
    require(group.members.is_sorted(), Error::IdsOutOfOrder)?;
    let is_member = |child: &ChildId| group.members.binary_search(child).is_ok();
    for (visit, host) in group.hosts.iter().enumerate() {
        let sound = is_member(host) && !group.hosts[..visit].contains(host);
        require(sound, Error::HostOutsideGroup { round })?;
    }
    let mut absences = group.absences.iter();
    let in_order = absences.clone().is_sorted_by(|a, b| a < b);
    let known = absences.all(|absence| is_member(&absence.child) && absence.visit < group.visits());
    require(in_order && known, Error::UnknownPlace)
}

fn check_text(text: &str) -> Result<(), Error> {
    require(text.chars().nth(MAX_TEXT_LENGTH).is_none(), Error::TextTooLong)
}

pub(crate) fn require(condition: bool, otherwise: Error) -> Result<(), Error> {
    if condition { Ok(()) } else { Err(otherwise) }
}
