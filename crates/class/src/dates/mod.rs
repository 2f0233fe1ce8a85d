//! The spans that the schedule proposes for visits.

mod germany;
mod holidays;
mod interval;

use std::cell::RefCell;

use jiff::ToSpan;
use jiff::civil::{Date, Weekday, date};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::germany::GermanState;
pub use self::holidays::{Adjustment, Country, HolidayName};
pub use self::interval::{Interval, Unit};
use crate::limits::{MAX_HOLIDAYS, MAX_INTERVAL, YEARS};
use crate::span::check_date;
use crate::{Flaw, Span, require};

/// A month with fewer days outside the holidays has no visit.
const FEWEST_SCHOOL_DAYS_IN_MONTH: usize = 7;
/// Of Monday to Friday.
const FEWEST_SCHOOL_DAYS_IN_WEEK: usize = 3;

/// How the visits get their dates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Dates {
    /// While this is off the visits have no dates, and the rest is only remembered.
    pub on: bool,
    /// The day of the first visit, or a day in its week or month.
    pub start: Date,
    /// The plan is as long as there is room for up to this day, whatever the settings say.
    pub until: Option<Date>,
    /// The plan ends before that day if all have met by then, unless the groups stay together.
    pub ends_when_all_met: bool,
    /// The time from one visit to the next.
    pub every: Interval,
    /// How much choice the host has.
    pub when: When,
    /// Whose usual school holidays have no visits.
    pub country: Option<Country>,
    /// How this school differs from those.
    pub adjustments: Vec<Adjustment>,
    /// Further days without visits.
    pub days_off: Vec<Span>,
}

/// How much choice the host has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum When {
    /// A visit has a fixed day.
    Day,
    /// The host picks a day in a week.
    Week,
    /// The host picks a day in a month.
    Month,
}

impl Dates {
    /// A fixed day every month from `start` on, with no holidays and no end.
    pub fn new(start: Date) -> Self {
        Self {
            on: true,
            start,
            until: None,
            ends_when_all_met: false,
            every: Interval::default(),
            when: When::Day,
            country: None,
            adjustments: Vec::new(),
            days_off: Vec::new(),
        }
    }

    /// A visit a month for the rest of the school year or, from May, for the next one. It begins
    /// with a month that has not, since a plan is in use once its first span has begun.
    pub fn of_school_year(today: Date, country: Option<Country>) -> Self {
        let today = today.clamp(date(*YEARS.start(), 1, 1), date(YEARS.end() - 1, 1, 1));
        let start = match today.month() {
            5..=8 => date(today.year(), 9, 1),
            _ => today.last_of_month().saturating_add(1.day()),
        };
        let dates =
            Self { when: When::Month, ends_when_all_met: true, country, ..Self::new(start) };
        Self { until: Some(dates.end_of_school_year(start)), ..dates }
    }

    /// The end of the last month of the school year that `day` is in or, in the summer, is before.
    pub fn end_of_school_year(&self, day: Date) -> Date {
        let month = match self.country {
            Some(Country::England | Country::Germany(Some(_))) => 7,
            Some(Country::Denmark | Country::Norway | Country::Sweden | Country::Germany(None))
            | None => 6,
        };
        let year = day.year().saturating_add((day.month() > month).into());
        date(year.min(*YEARS.end()), month, 1).last_of_month()
    }

    /// Whether a span comes too late for the last day. A month does not if a week of it is in time.
    pub fn is_past_end(&self, span: Span) -> bool {
        let Some(until) = self.until else { return false };
        if span == Span::month_of(span.first) {
            span.days().take_while(|&day| day <= until).count() < FEWEST_SCHOOL_DAYS_IN_MONTH
        } else {
            span.last > until
        }
    }

    /// The same dates, with that much choice for the host. Months go with whole months between
    /// them, and the first day within a month is not one of a weekend.
    #[must_use]
    pub fn with_when(&self, when: When) -> Self {
        let mut dates = Self { when, ..self.clone() };
        if (when == When::Month) == (self.when == When::Month) {
            return dates;
        }
        let count = if self.every.unit == Unit::Weeks { 1 } else { self.every.count };
        if when == When::Month {
            dates.every = Interval { count, unit: Unit::Months };
            dates.start = self.start.first_of_month();
        } else {
            dates.every = Interval { count, unit: Unit::MonthsOnWeekday };
            while matches!(dates.start.weekday(), Weekday::Saturday | Weekday::Sunday) {
                dates.start = dates.start.saturating_add(1.day());
            }
        }
        dates
    }

    pub fn check(&self) -> Result<(), Flaw> {
        require((1..=MAX_INTERVAL).contains(&self.every.count), Flaw::BadInterval)?;
        require(self.days_off.len() <= MAX_HOLIDAYS, Flaw::TooManyHolidays)?;
        for days in &self.days_off {
            require(days.first <= days.last, Flaw::HolidayBackwards)?;
            days.check()?;
        }
        check_date(self.start)?;
        self.until.into_iter().try_for_each(check_date)?;
        require(self.until.is_none_or(|until| self.start <= until), Flaw::EndBeforeStart)?;
        let in_order = self.adjustments.is_sorted_by(|a, b| a.name < b.name);
        require(in_order, Flaw::TooManyHolidays)?;
        // A school year reaches into the calendar year before or after its start.
        let years = YEARS.start() - 1..=*YEARS.end();
        require(self.adjustments.iter().all(|own| years.contains(&own.year)), Flaw::BadYear)?;
        require(self.when != When::Month || self.every.unit != Unit::Weeks, Flaw::MonthByWeeks)
    }

    /// The same rhythm in the first school year after the one of `last_visit` that is not over.
    /// A year that began late is followed by one that begins in September.
    pub fn in_year_after(&self, last_visit: Date, today: Option<Date>) -> Result<Self, Flaw> {
        let after_last = self.end_of_school_year(last_visit).year() + 1;
        let end_year =
            today.map_or(0, |today| self.end_of_school_year(today).year()).max(after_last);
        let month = if self.start.month() == 8 { 8 } else { 9 };
        let first = Date::new(end_year - 1, month, 1).map_err(|_| Flaw::BadYear)?;
        let start = if self.every.unit == Unit::Months || self.when == When::Month {
            date(first.year(), month, self.start.day().min(first.days_in_month()))
        } else {
            // The same weekday, in the same week of the month.
            let weeks = ((self.start.day() - 1) / 7).min(3);
            first + (self.start.weekday().since(first.weekday()) + 7 * weeks).days()
        };
        let end = self.end_of_school_year(start);
        // A year that ended before the summer does so again.
        let own_end = self.until.filter(|until| (4..=7).contains(&until.month()));
        let until = own_end.and_then(|until| until.with().year(end.year()).build().ok());
        let mut dates = Self { start, until: until.or(Some(end)), ..self.clone() };
        dates.days_off.clear();
        for &days in &self.days_off {
            let mut days = days;
            // A month that is left out, such as December, is left out again.
            while days == Span::month_of(days.first) && days.last < start {
                days = Span::month_of(days.first.saturating_add(1.year()));
            }
            if days.last >= start && !dates.days_off.contains(&days) {
                dates.days_off.push(days);
            }
        }
        Ok(dates)
    }

    /// Tells whether too much of a span is holiday for a visit. Spans come in order, so the test
    /// keeps the holidays of the years that it was last asked about.
    pub fn holiday_test(&self) -> impl Fn(Span) -> bool + '_ {
        let known = RefCell::new((0..=0, Vec::new()));
        move |span| {
            let (years, holidays) = &mut *known.borrow_mut();
            let needed = span.first.year() - 1..=span.last.year();
            if *years != needed {
                let days_off = self.days_off.iter().copied();
                *holidays = days_off.chain(self.named_holidays(needed.clone())).collect();
                *years = needed;
            }
            has_too_few_school_days(span, holidays)
        }
    }

    /// Every span of the schedule, in order.
    fn spans(&self) -> Box<dyn Iterator<Item = Span> + '_> {
        let shifted = |span_of: fn(Date) -> Span| {
            let is_holiday = self.holiday_test();
            self.every.dates(self.start, move |day| is_holiday(span_of(day))).map(span_of)
        };
        let spans: Box<dyn Iterator<Item = Span>> = match self.when {
            When::Day => Box::new(shifted(Span::day)),
            When::Week => Box::new(shifted(Span::week_of)),
            When::Month => {
                let months = self.every.steps(self.start).map(Span::month_of);
                let is_holiday = self.holiday_test();
                Box::new(months.filter(move |&month| !is_holiday(month)))
            }
        };
        Box::new(spans.filter(|span| span.check().is_ok()))
    }

    /// The spans for the visits that follow the one in `used`. None of them has ended.
    pub fn proposals(
        &self,
        used: Option<Span>,
        today: Option<Date>,
    ) -> impl Iterator<Item = Span> + '_ {
        let is_own = |used: Span| self.spans().take_while(|&s| s <= used).any(|s| s == used);
        // Under a new rhythm, the month or weeks that have had their visit get no second one.
        let taken_until = used.map(|used| match self.every.unit {
            _ if is_own(used) => used.last,
            Unit::Weeks => {
                let half = (self.every.days() / 2.0) as i64;
                used.first.saturating_add(half.days()).max(used.last)
            }
            Unit::Months | Unit::MonthsOnWeekday => used.first.last_of_month().max(used.last),
        });
        self.spans().filter(move |span| Some(span.first) > taken_until && !span.has_ended(today))
    }
}

fn has_too_few_school_days(span: Span, holidays: &[Span]) -> bool {
    let holidays: Vec<&Span> = holidays.iter().filter(|holiday| holiday.overlaps(span)).collect();
    let (days, fewest) = if span == Span::week_of(span.first) {
        (5, FEWEST_SCHOOL_DAYS_IN_WEEK)
    } else if span == Span::month_of(span.first) {
        (31, FEWEST_SCHOOL_DAYS_IN_MONTH)
    } else {
        (usize::MAX, 1)
    };
    let is_free = |day: &Date| !holidays.iter().any(|holiday| holiday.contains(*day));
    span.days().take(days).filter(is_free).nth(fewest - 1).is_none()
}
