//! The next school year, and a second plan for the same children.

use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::document::{Class, EarlierYear};
use crate::error::require;
use crate::round::Round;
use crate::{Dates, Document, Error, Rule, Settings, Span, Unit, When};

impl Document {
    /// A new class with the same children, homes, rules and settings, and no plan. Rules for
    /// particular rounds stay behind.
    pub fn copy_class(&self, title: &str) -> Result<Self, Error> {
        let from = &self.0;
        Self::new().as_of(from.today()).changed(|class| {
            class.title = legegrupper_import::tidy(title);
            class.children.clone_from(&from.children);
            class.next_child = from.next_child;
            class.is_recovered = from.is_recovered;
            class.families.clone_from(&from.families);
            class.settings = Settings { rounds: None, ..from.settings };
            (class.no_hosts, class.mix_classes) = (from.no_hosts, from.mix_classes);
            class.rules.clone_from(&from.rules);
            class.rules.retain(
                |rule| !matches!(rule, Rule::CannotHost { rounds, .. } if !rounds.is_empty()),
            );
            class
                .loose_rules
                .extend(from.loose_rules.iter().filter(|rule| rule.rounds().is_none()).cloned());
            let leavers: Vec<_> = from.children.iter().filter(|c| c.left).map(|c| c.id).collect();
            class.remove_children(&leavers)
        })
    }
}

impl Class {
    /// Next year can be planned once this year's last round has begun.
    pub(crate) fn can_start_year(&self) -> bool {
        !self.this_year().is_empty() && self.open().is_empty()
    }

    pub(super) fn start_year(&mut self, title: String) -> Result<(), Error> {
        require(!self.this_year().is_empty(), Error::NoPlan)?;
        require(self.can_start_year(), Error::YearNotOver)?;
        let rounds = self.this_year().len();
        let used = Span::around(self.this_year().iter().filter_map(Round::span));
        let today = self.today();
        if let Some(dates) = self.dates.as_mut().filter(|dates| dates.on) {
            dates.move_to_year_after(used.map_or(dates.start, |used| used.last), today)?;
        }
        self.settings.rounds = self.school_year().is_none().then_some(self.rounds.len() + rounds);
        let title = std::mem::replace(&mut self.title, title);
        self.earlier_years.push(EarlierYear { title, rounds });
        (self.first_number, self.outdated, self.told) = (1, None, None);
        self.withdrawn.clear();
        Ok(())
    }
}

impl Dates {
    /// The same rhythm in the first school year after the one of `last_visit` that is not over.
    /// A year that began late is followed by one that begins in September.
    fn move_to_year_after(&mut self, last_visit: Date, today: Option<Date>) -> Result<(), Error> {
        let after_last = self.end_of_school_year(last_visit).year() + 1;
        let end_year =
            today.map_or(0, |today| self.end_of_school_year(today).year()).max(after_last);
        let month = if (8..=10).contains(&self.start.month()) { self.start.month() } else { 9 };
        let first = Date::new(end_year - 1, month, 1).map_err(|_| Error::BadYear)?;
        let start = date(first.year(), month, self.start.day().min(first.days_in_month()));
        let start = match self.every.unit {
            Unit::Months => start,
            _ if self.when == When::Month => start,
            // The same weekday, in the same week of the month.
            Unit::Weeks | Unit::MonthsOnWeekday => {
                let weeks = ((self.start.day() - 1) / 7).min(3);
                first + (self.start.weekday().since(first.weekday()) + 7 * weeks).days()
            }
        };
        let end = self.end_of_school_year(start);
        // A year that ended before the summer does so again.
        let own_end = self.until.filter(|until| (4..=7).contains(&until.month()));
        let until = own_end.and_then(|until| until.with().year(end.year()).build().ok());
        (self.start, self.until) = (start, until.or(Some(end)));
        self.days_off.retain(|days| days.last >= start);
        Ok(())
    }
}
