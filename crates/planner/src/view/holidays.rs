//! The usual Danish school holidays. Municipalities differ by some days, so they are only offered.

use jiff::ToSpan;
use jiff::civil::{Date, ISOWeekDate, Weekday, date};
use legegrupper_messages::{Language, text};

use crate::schedule::YEARS;
use crate::{Holiday, HolidaySuggestion};

const YEARS_AHEAD: i16 = 10;

pub(super) fn suggestions(start: Date, language: Language) -> Vec<HolidaySuggestion> {
    let suggest = |id: &str, days: fn(i16) -> Holiday| {
        let years = start.year() - 1..(start.year() + YEARS_AHEAD).min(*YEARS.end());
        let ahead = |days: &Holiday| days.last >= start && YEARS.contains(&days.first.year());
        HolidaySuggestion {
            label: text!(language, id),
            holidays: years.map(days).filter(ahead).collect(),
        }
    };
    vec![
        suggest("holiday-autumn", |year| weeks(year, 42, 42)),
        suggest("holiday-christmas", |year| Holiday {
            first: date(year, 12, 20),
            last: date(year + 1, 1, 2),
        }),
        suggest("holiday-week-7", |year| weeks(year, 7, 7)),
        suggest("holiday-week-8", |year| weeks(year, 8, 8)),
        suggest("holiday-easter", |year| Holiday {
            first: easter(year) - 8.days(),
            last: easter(year) + 1.day(),
        }),
        suggest("holiday-summer", |year| weeks(year, 27, 32)),
    ]
}

/// Whole weeks, and the weekend before them.
fn weeks(year: i16, first: i8, last: i8) -> Holiday {
    let day =
        |week, day| ISOWeekDate::new(year, week, day).expect("every year has the week").date();
    Holiday { first: day(first - 1, Weekday::Saturday), last: day(last, Weekday::Sunday) }
}

/// The first Sunday after the church's first full moon of spring.
fn easter(year: i16) -> Date {
    let (lunar_year, century) = (year % 19, year / 100);
    let drift = century - century / 4 - (8 * century + 13) / 25;
    let days = (19 * lunar_year + 15 + drift) % 30;
    let full_moon = date(year, 3, 21) + (days - (days + lunar_year / 11) / 29).days();
    full_moon.nth_weekday(1, Weekday::Sunday).expect("the year is far from the last")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holidays_fall_on_their_known_days() {
        let known = [date(2024, 3, 31), date(2027, 3, 28), date(2038, 4, 25), date(2049, 4, 18)];
        assert_eq!(known.map(|day| easter(day.year())), known);
        let autumn = &suggestions(date(2026, 8, 20), Language::English)[0].holidays[0];
        assert_eq!((autumn.first, autumn.last), (date(2026, 10, 10), date(2026, 10, 18)));
    }
}
