//! The invariants of a class, checked after every change and on every file.

use std::collections::HashSet;

use crate::limits::{
    MAX_CHILDREN, MAX_CHILDREN_EVER, MAX_CONTACT_LENGTH, MAX_HOLIDAYS, MAX_NOTE_LENGTH, MAX_PLANS,
    MAX_ROUNDS, MAX_RULES, MAX_TEXT_LENGTH, MAX_VISITS,
};
use crate::span::check_date;
use crate::{
    Child, ChildId, Class, Dates, Flaw, Group, Home, Place, Plan, Round, Rule, Span, Visit,
    VisitTime, require,
};

impl Class {
    pub fn check(&self) -> Result<(), Flaw> {
        // The id names the app's own copy on disk, and calendar events.
        let is_plain = self.id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        require(is_plain && (1..=64).contains(&self.id.len()), Flaw::BadId)?;
        check_text(&self.title)?;
        self.check_children()?;
        self.check_families()?;
        require(self.other_plans.len() < MAX_PLANS, Flaw::TooManyPlans)?;
        let ids = self.plans().map(|plan| plan.id).chain([self.next_plan]);
        require(ids.is_sorted_by(|a, b| a < b), Flaw::UnknownPlace)?;
        self.check_rules(&self.lasting_rules, false)?;
        self.plans().try_for_each(|plan| self.check_plan(plan))
    }

    fn check_plan(&self, plan: &Plan) -> Result<(), Flaw> {
        let titles = plan.earlier_years.iter().map(|year| &year.title);
        titles.chain([&plan.heading, &plan.organiser]).try_for_each(|text| check_text(text))?;
        let message = plan.message.as_deref().unwrap_or_default();
        require(fits(message, MAX_NOTE_LENGTH), Flaw::MessageTooLong)?;
        plan.settings.check()?;
        require(self.lasting_rules.len() + plan.rules.len() <= MAX_RULES, Flaw::TooManyRules)?;
        self.check_rules(&plan.rules, true)?;
        plan.dates.iter().try_for_each(Dates::check)?;
        self.check_rounds(plan)
    }

    fn check_children(&self) -> Result<(), Flaw> {
        require(self.present().count() <= MAX_CHILDREN, Flaw::TooManyChildren)?;
        require(self.children.len() <= MAX_CHILDREN_EVER, Flaw::TooManyLeavers)?;
        let ids = self.children.iter().map(|child| child.id).chain([self.next_child]);
        require(ids.is_sorted_by(|a, b| a < b), Flaw::IdsOutOfOrder)?;
        self.children.iter().chain(&self.removed).try_for_each(check_child)
    }

    fn check_known(&self, children: &[ChildId]) -> Result<(), Flaw> {
        require(children.iter().all(|&child| self.position(child).is_some()), Flaw::UnknownChild)
    }

    fn check_families(&self) -> Result<(), Flaw> {
        let mut seen = HashSet::new();
        for family in &self.families {
            self.check_known(&family.children)?;
            let is_new = family.children.iter().all(|&child| seen.insert(child));
            require(is_new && family.children.is_sorted(), Flaw::IdsOutOfOrder)?;
            let is_whole = !family.children.is_empty() && (1..=2).contains(&family.homes.len());
            require(is_whole, Flaw::UnknownPlace)?;
            family.homes.iter().try_for_each(check_home)?;
            check_text(&family.former_home)?;
            for (child, homes) in &family.brought {
                require(family.children.contains(child), Flaw::UnknownChild)?;
                require((1..=2).contains(&homes.len()), Flaw::UnknownPlace)?;
                homes.iter().try_for_each(check_home)?;
            }
        }
        Ok(())
    }

    fn check_rules(&self, rules: &[Rule], name_rounds: bool) -> Result<(), Flaw> {
        for rule in rules {
            require(rule.rounds().is_some() == name_rounds, Flaw::UnknownPlace)?;
            let children = rule.children();
            self.check_known(&children)?;
            let different = children.iter().collect::<HashSet<_>>().len();
            require(different == children.len(), Flaw::SameChildTwice)?;
            require(different > 1 || !rule.is_about_groups(), Flaw::SameChildTwice)?;
            if let Some(rounds) = rule.rounds() {
                require(!rounds.is_empty(), Flaw::RuleWithoutRounds)?;
                let in_range = rounds.iter().all(|&round| round < MAX_ROUNDS);
                require(in_range && rounds.len() <= MAX_ROUNDS, Flaw::TooManyRounds)?;
            }
        }
        Ok(())
    }

    fn check_rounds(&self, plan: &Plan) -> Result<(), Flaw> {
        require(plan.rounds.len() <= MAX_ROUNDS, Flaw::TooManyRounds)?;
        require((1..=MAX_ROUNDS + 1).contains(&plan.first_number), Flaw::TooManyRounds)?;
        require(plan.year_start() <= plan.rounds.len(), Flaw::UnknownPlace)?;
        for (index, round) in plan.rounds.iter().enumerate() {
            self.check_round(index, round)?;
        }
        let round_ids: HashSet<_> = plan.rounds.iter().map(|round| round.id).collect();
        require(round_ids.len() == plan.rounds.len(), Flaw::UnknownPlace)?;
        let mut ids: Vec<_> = plan.rounds.iter().flat_map(Round::visits).map(|v| v.id).collect();
        ids.sort_unstable();
        ids.push(plan.next_visit);
        require(ids.is_sorted_by(|a, b| a < b), Flaw::UnknownVisit)?;
        let told = plan.told.iter().flat_map(|told| &told.0).filter_map(|(_, visit)| visit.span);
        plan.withdrawn.iter().map(|gone| gone.span).chain(told).try_for_each(Span::check)?;
        require(plan.withdrawn.iter().all(|gone| gone.number < MAX_VISITS), Flaw::TooManyVisits)
    }

    fn check_round(&self, index: usize, round: &Round) -> Result<(), Flaw> {
        check_text(&round.label)?;
        for time in &round.times {
            match time {
                VisitTime::Automatic => {}
                VisitTime::Date { date } => check_date(*date)?,
                VisitTime::Label { label } => check_text(label)?,
            }
        }
        require(round.scheduled.len() <= MAX_VISITS, Flaw::TooManyVisits)?;
        round.scheduled.iter().flatten().try_for_each(|span| span.check())?;
        require(!round.groups.is_empty(), Flaw::UnknownPlace)?;
        let mut placed = vec![false; self.children.len()];
        for id in round.members() {
            let position = self.position(id).ok_or(Flaw::UnknownChild)?;
            if std::mem::replace(&mut placed[position], true) {
                let name = self.children[position].name.clone();
                return Err(Flaw::ChildTwice { round: index, name });
            }
        }
        round.groups.iter().try_for_each(|group| self.check_group(index, group))
    }

    fn check_group(&self, round: usize, group: &Group) -> Result<(), Flaw> {
        require(group.members.is_sorted(), Flaw::IdsOutOfOrder)?;
        let has_children = group.visits.iter().any(|visit| !visit.children.is_empty());
        let in_order = group.visits.is_sorted_by(|a, b| a.number < b.number);
        require(has_children && in_order, Flaw::UnknownPlace)?;
        for visit in &group.visits {
            if visit.children != group.members {
                self.check_known(&visit.children)?;
            }
            check_visit(round, visit)?;
        }
        Ok(())
    }
}

fn check_child(child: &Child) -> Result<(), Flaw> {
    let mut names = [&child.name].into_iter().chain(&child.shown).chain(&child.alias);
    require(names.all(|name| !name.trim().is_empty()), Flaw::NoName)?;
    let optional =
        [&child.shown, &child.alias, &child.category, &child.school_class].into_iter().flatten();
    optional.chain([&child.name]).try_for_each(|text| check_text(text))
}

fn check_home(home: &Home) -> Result<(), Flaw> {
    check_text(&home.name)?;
    require(fits(&home.contact, MAX_CONTACT_LENGTH), Flaw::ContactTooLong)?;
    require(fits(&home.note, MAX_NOTE_LENGTH), Flaw::NoteTooLong)?;
    require(home.away.len() <= MAX_HOLIDAYS, Flaw::TooOftenAway)?;
    home.away.iter().try_for_each(|span| span.check())?;
    require(home.most_guests != Some(0), Flaw::NoGuests)
}

fn check_visit(round: usize, visit: &Visit) -> Result<(), Flaw> {
    require(visit.number < MAX_VISITS, Flaw::TooManyVisits)?;
    let rises = |children: &[ChildId]| children.is_sorted_by(|a, b| a < b);
    require(rises(&visit.children) && rises(&visit.absent), Flaw::IdsOutOfOrder)?;
    let takes_part = |child: &ChildId| visit.children.binary_search(child).is_ok();
    match &visit.place {
        Place::Home { child, .. } => require(takes_part(child), Flaw::HostOutsideGroup { round })?,
        Place::Elsewhere { name } => check_text(name)?,
    }
    require(visit.absent.iter().all(takes_part), Flaw::UnknownPlace)?;
    check_text(&visit.words)?;
    visit.span.map_or(Ok(()), Span::check)
}

fn fits(text: &str, most: usize) -> bool {
    text.chars().nth(most).is_none()
}

fn check_text(text: &str) -> Result<(), Flaw> {
    require(fits(text, MAX_TEXT_LENGTH), Flaw::TextTooLong)
}
