//! The days within which something takes place.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::limits::YEARS;
use crate::{Flaw, require};

/// A day, a week, a month or any other run of days, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct Span {
    pub first: Date,
    pub last: Date,
}

impl Span {
    pub fn new(first: Date, last: Date) -> Self {
        Self { first, last }
    }

    pub fn day(day: Date) -> Self {
        Self::new(day, day)
    }

    /// Monday to Sunday.
    pub fn week_of(day: Date) -> Self {
        let monday = day.saturating_sub(day.weekday().since(Weekday::Monday).days());
        Self::new(monday, monday.saturating_add(6.days()))
    }

    pub fn month_of(day: Date) -> Self {
        Self::new(day.first_of_month(), day.last_of_month())
    }

    pub fn contains(self, day: Date) -> bool {
        (self.first..=self.last).contains(&day)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }

    pub fn days(self) -> impl Iterator<Item = Date> {
        self.first.series(1.day()).take_while(move |&day| day <= self.last)
    }

    pub fn has_ended(self, today: Option<Date>) -> bool {
        today.is_some_and(|today| self.last < today)
    }

    pub fn check(self) -> Result<(), Flaw> {
        check_date(self.first)?;
        check_date(self.last)?;
        require(self.first <= self.last, Flaw::EndBeforeStart)
    }

    /// The shortest span that holds them all.
    pub fn around(spans: impl IntoIterator<Item = Self>) -> Option<Self> {
        spans.into_iter().reduce(|a, b| Self::new(a.first.min(b.first), a.last.max(b.last)))
    }
}

pub(crate) fn check_date(date: Date) -> Result<(), Flaw> {
    require(YEARS.contains(&date.year()), Flaw::BadYear)
}
