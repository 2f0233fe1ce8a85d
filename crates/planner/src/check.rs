//! The invariants of a class, checked after every change and on every file.

use std::collections::HashSet;

use legegrupper_solver::{MAX_CHILDREN, MAX_ROUNDS};

use crate::child::Child;
use crate::document::Class;
use crate::error::require;
use crate::round::{Group, Round, Visit};
use crate::schedule::{MAX_HOLIDAYS, check_date};
use crate::{ChildId, Dates, Error, Home, Place, Rule, Span, VisitTime};

/// Children in the class and those who have left it.
pub(crate) const MAX_CHILDREN_EVER: usize = 1000;
pub(crate) const MAX_RULES: usize = 2000;
/// Characters in a name, category, title or label.
pub(crate) const MAX_TEXT_LENGTH: usize = 200;
const MAX_CONTACT_LENGTH: usize = 500;
/// Characters in a note, and in the message to the families.
const MAX_NOTE_LENGTH: usize = 2000;
/// Of one group in one round.
pub(crate) const MAX_VISITS: usize = 1000;

impl Class {
    pub(crate) fn check(&self) -> Result<(), Error> {
        // The id names the app's own copy on disk, and calendar events.
        if !(1..=64).contains(&self.id.len()) || !self.id.bytes().all(|b| b.is_ascii_alphanumeric())
        {
            return Err(Error::NotAPlanFile);
        }
        let titles = self.earlier_years.iter().map(|year| &year.title);
        titles.chain([&self.title, &self.heading]).try_for_each(|title| check_text(title))?;
        require(
            fits(&self.message, MAX_NOTE_LENGTH),
            Error::MessageTooLong { most: MAX_NOTE_LENGTH },
        )?;
        self.check_children()?;
        self.check_families()?;
        self.settings.check()?;
        self.check_rules()?;
        self.dates.iter().try_for_each(Dates::check)?;
        self.check_rounds()
    }

    fn check_children(&self) -> Result<(), Error> {
        require(self.present().count() <= MAX_CHILDREN, Error::TooManyChildren)?;
        require(self.children.len() <= MAX_CHILDREN_EVER, Error::TooManyLeavers)?;
        let ids = self.children.iter().map(|child| child.id).chain([self.next_child]);
        require(ids.is_sorted_by(|a, b| a < b), Error::IdsOutOfOrder)?;
        self.children.iter().chain(&self.removed).try_for_each(check_child)
    }

    fn check_known(&self, children: &[ChildId]) -> Result<(), Error> {
        require(children.iter().all(|&child| self.position(child).is_some()), Error::UnknownChild)
    }

    fn check_families(&self) -> Result<(), Error> {
        let mut seen = HashSet::new();
        for family in &self.families {
            self.check_known(&family.children)?;
            let is_new = family.children.iter().all(|&child| seen.insert(child));
            require(is_new && family.children.is_sorted(), Error::IdsOutOfOrder)?;
            let is_whole = !family.children.is_empty() && (1..=2).contains(&family.homes.len());
            require(is_whole, Error::UnknownPlace)?;
            family.homes.iter().try_for_each(check_home)?;
            for (child, homes) in &family.brought {
                require(family.children.contains(child), Error::UnknownChild)?;
                require((1..=2).contains(&homes.len()), Error::UnknownPlace)?;
                homes.iter().try_for_each(check_home)?;
            }
        }
        Ok(())
    }

    fn check_rules(&self) -> Result<(), Error> {
        require(self.rules.len() + self.loose_rules.len() <= MAX_RULES, Error::TooManyRules)?;
        let check = |children: &[ChildId], rounds: &[usize]| {
            self.check_known(children)?;
            let different = children.iter().collect::<HashSet<_>>().len();
            require(different == children.len(), Error::SameChildTwice)?;
            let in_range = rounds.iter().all(|&round| round < MAX_ROUNDS);
            require(in_range && rounds.len() <= MAX_ROUNDS, Error::TooManyRounds)
        };
        for rule in &self.rules {
            let rounds = if let Rule::CannotHost { rounds, .. } = rule { &rounds[..] } else { &[] };
            check(rule.children(), rounds)?;
        }
        for rule in &self.loose_rules {
            let children = rule.children();
            require(children.len() > 1, Error::SameChildTwice)?;
            require(
                rule.rounds().is_none_or(|rounds| !rounds.is_empty()),
                Error::RuleWithoutRounds,
            )?;
            check(&children, rule.rounds().unwrap_or_default())?;
        }
        Ok(())
    }

    fn check_rounds(&self) -> Result<(), Error> {
        require(self.rounds.len() <= MAX_ROUNDS, Error::TooManyRounds)?;
        require((1..=MAX_ROUNDS + 1).contains(&self.first_number), Error::TooManyRounds)?;
        require(self.year_start() <= self.rounds.len(), Error::UnknownPlace)?;
        for (index, round) in self.rounds.iter().enumerate() {
            self.check_round(index, round)?;
        }
        let keys: HashSet<u32> = self.rounds.iter().map(|round| round.key).collect();
        require(keys.len() == self.rounds.len(), Error::UnknownPlace)?;
        let mut ids: Vec<_> = self.rounds.iter().flat_map(Round::visits).map(|v| v.id).collect();
        ids.sort_unstable();
        ids.push(self.next_visit);
        require(ids.is_sorted_by(|a, b| a < b), Error::UnknownVisit)?;
        let told = self.told.iter().flat_map(|told| &told.0).filter_map(|(_, visit)| visit.span);
        self.withdrawn.iter().map(|gone| gone.span).chain(told).try_for_each(Span::check)?;
        require(self.withdrawn.iter().all(|gone| gone.number < MAX_VISITS), Error::TooManyVisits)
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
        require(round.scheduled.len() <= MAX_VISITS, Error::TooManyVisits)?;
        round.scheduled.iter().flatten().try_for_each(|span| span.check())?;
        require(!round.groups.is_empty(), Error::UnknownPlace)?;
        let mut placed = vec![false; self.children.len()];
        for id in round.members() {
            let position = self.position(id).ok_or(Error::UnknownChild)?;
            if std::mem::replace(&mut placed[position], true) {
                let name = self.children[position].name.clone();
                return Err(Error::ChildTwice { round: index, name });
            }
        }
        round.groups.iter().try_for_each(|group| self.check_group(index, group))
    }

    fn check_group(&self, round: usize, group: &Group) -> Result<(), Error> {
        require(group.members.is_sorted(), Error::IdsOutOfOrder)?;
        let has_children = group.visits.iter().any(|visit| !visit.children.is_empty());
        let in_order = group.visits.is_sorted_by(|a, b| a.number < b.number);
        require(has_children && in_order, Error::UnknownPlace)?;
        for visit in &group.visits {
            if visit.children != group.members {
                self.check_known(&visit.children)?;
            }
            check_visit(round, visit)?;
        }
        Ok(())
    }
}

fn check_child(child: &Child) -> Result<(), Error> {
    let mut names = [&child.name].into_iter().chain(&child.shown).chain(&child.alias);
    require(names.all(|name| !name.trim().is_empty()), Error::NoName)?;
    let optional =
        [&child.shown, &child.alias, &child.category, &child.school_class].into_iter().flatten();
    optional.chain([&child.name]).try_for_each(|text| check_text(text))
}

fn check_home(home: &Home) -> Result<(), Error> {
    check_text(&home.name)?;
    let most = MAX_CONTACT_LENGTH;
    require(fits(&home.contact, most), Error::ContactTooLong { most })?;
    require(fits(&home.note, MAX_NOTE_LENGTH), Error::NoteTooLong { most: MAX_NOTE_LENGTH })?;
    require(home.away.len() <= MAX_HOLIDAYS, Error::TooOftenAway { most: MAX_HOLIDAYS })?;
    home.away.iter().try_for_each(|span| span.check())?;
    require(home.most_guests != Some(0), Error::NoGuests)
}

fn check_visit(round: usize, visit: &Visit) -> Result<(), Error> {
    require(visit.number < MAX_VISITS, Error::TooManyVisits)?;
    let rises = |children: &[ChildId]| children.is_sorted_by(|a, b| a < b);
    require(rises(&visit.children) && rises(&visit.absent), Error::IdsOutOfOrder)?;
    let takes_part = |child: &ChildId| visit.children.binary_search(child).is_ok();
    match &visit.place {
        Place::Home { child, .. } => require(takes_part(child), Error::HostOutsideGroup { round })?,
        Place::Elsewhere { name } => check_text(name)?,
    }
    require(visit.absent.iter().all(takes_part), Error::UnknownPlace)?;
    check_text(&visit.words)?;
    visit.span.map_or(Ok(()), Span::check)
}

fn fits(text: &str, most: usize) -> bool {
    text.chars().nth(most).is_none()
}

fn check_text(text: &str) -> Result<(), Error> {
    require(fits(text, MAX_TEXT_LENGTH), Error::TextTooLong)
}
