//! The rhythm of the visits.

use jiff::Span;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::limits::YEARS;

/// The time from one visit to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Interval {
    /// From 1 to 52.
    pub count: u8,
    pub unit: Unit,
}

/// What an [`Interval`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Unit {
    /// Keeps the day of the week.
    Weeks,
    /// Keeps the day of the month, or takes the last one.
    Months,
    /// Months, keeping the weekday and its place in the month, such as the first Tuesday.
    MonthsOnWeekday,
}

impl Default for Interval {
    fn default() -> Self {
        Self { count: 1, unit: Unit::Months }
    }
}

impl Interval {
    /// The length in days, to within a few.
    pub fn days(self) -> f64 {
        f64::from(self.count)
            * match self.unit {
                Unit::Weeks => 7.0,
                Unit::Months | Unit::MonthsOnWeekday => 365.25 / 12.0,
            }
    }

    /// The dates from `start` on, whatever the holidays, as far as [`YEARS`] reach.
    pub(crate) fn steps(self, start: Date) -> impl Iterator<Item = Date> {
        // Counting from the start keeps the 31st after a short month.
        (0..).map_while(move |step| self.after(start, step).ok().filter(|&d| is_in_range(d)))
    }

    /// The dates in order. One in a holiday moves to the same weekday after it if that is less
    /// than half an interval later, so that a week off does not cost a month; else it is skipped.
    pub(crate) fn dates(
        self,
        start: Date,
        is_holiday: impl Fn(Date) -> bool,
    ) -> impl Iterator<Item = Date> {
        let most_weeks_later = ((self.days() / 2.0 - 0.5) / 7.0) as i64;
        self.steps(start).filter_map(move |date| {
            (0..=most_weeks_later)
                .map_while(|weeks| date.checked_add(Span::new().weeks(weeks)).ok())
                .find(|&date| is_in_range(date) && !is_holiday(date))
        })
    }

    /// The date so many intervals after `start`, if the calendar reaches that far.
    fn after(self, start: Date, intervals: i64) -> Result<Date, jiff::Error> {
        let count = i64::from(self.count) * intervals;
        match self.unit {
            Unit::Weeks => start.checked_add(Span::new().try_weeks(count)?),
            Unit::Months => start.checked_add(Span::new().try_months(count)?),
            Unit::MonthsOnWeekday => {
                // Not every month has a fifth Tuesday, so that means the last one.
                let place = if start.day() > 28 { -1 } else { (start.day() + 6) / 7 };
                let month = start.checked_add(Span::new().try_months(count)?)?;
                month.nth_weekday_of_month(place, start.weekday())
            }
        }
    }
}

fn is_in_range(date: Date) -> bool {
    YEARS.contains(&date.year())
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn dates(start: Date, count: u8, unit: Unit, holidays: &[(Date, Date)]) -> Vec<String> {
        let is_holiday = |day| holidays.iter().any(|&(first, last)| (first..=last).contains(&day));
        Interval { count, unit }
            .dates(start, is_holiday)
            .take(3)
            .map(|date| date.to_string())
            .collect()
    }

    #[test]
    fn months_keep_their_day_after_a_short_one() {
        let dates = dates(date(2027, 1, 31), 1, Unit::Months, &[]);
        assert_eq!(dates, ["2027-01-31", "2027-02-28", "2027-03-31"]);
    }

    #[test]
    fn months_can_keep_the_weekday() {
        let first = dates(date(2026, 9, 1), 1, Unit::MonthsOnWeekday, &[]);
        assert_eq!(first, ["2026-09-01", "2026-10-06", "2026-11-03"]);
        let last = dates(date(2026, 9, 29), 1, Unit::MonthsOnWeekday, &[]);
        assert_eq!(last, ["2026-09-29", "2026-10-27", "2026-11-24"]);
    }

    #[test]
    fn a_short_holiday_delays_a_monthly_visit_and_a_long_one_skips_it() {
        let autumn = [(date(2026, 10, 10), date(2026, 10, 18))];
        let delayed = dates(date(2026, 9, 14), 1, Unit::Months, &autumn);
        assert_eq!(delayed, ["2026-09-14", "2026-10-21", "2026-11-14"]);

        let summer = [(date(2027, 6, 26), date(2027, 8, 8))];
        let skipped = dates(date(2027, 6, 14), 1, Unit::Months, &summer);
        assert_eq!(skipped, ["2027-06-14", "2027-08-14", "2027-09-14"]);
    }

    #[test]
    fn fortnightly_visits_keep_their_rhythm_across_a_holiday() {
        let autumn = [(date(2026, 10, 10), date(2026, 10, 18))];
        let dates = dates(date(2026, 9, 29), 2, Unit::Weeks, &autumn);
        assert_eq!(dates, ["2026-09-29", "2026-10-27", "2026-11-10"]);
    }
}
