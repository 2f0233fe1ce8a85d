//! The usual school holidays of a country, in any year. `docs/dates.md` has the sources.

use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::{Date, ISOWeekDate, Weekday, date};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Dates, Flaw, GermanState, Span};

/// A country whose usual school holidays are known. In JSON it is its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "&str", try_from = "String")]
#[ts(type = "string")]
pub enum Country {
    Denmark,
    Norway,
    Sweden,
    England,
    /// Without a state, only the holidays that all states have are kept free.
    Germany(Option<GermanState>),
}

impl From<Country> for &str {
    fn from(country: Country) -> Self {
        country.code()
    }
}

impl TryFrom<String> for Country {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        Self::from_code(&code).ok_or("unknown country")
    }
}

/// A holiday that comes every year, in the order of the school year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum HolidayName {
    Autumn,
    Christmas,
    Winter,
    Easter,
    MayDay,
    Ascension,
    Whitsun,
    NationalDay,
    Summer,
}

/// How a school's holiday differs from its country's usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Adjustment {
    pub name: HolidayName,
    /// The year for which its days were given.
    pub year: i16,
    /// Visits may fall in it.
    pub off: bool,
    /// How many days later it begins.
    pub first_later: i8,
    /// How many days later it ends.
    pub last_later: i8,
}

impl HolidayName {
    pub const ALL: [Self; 9] = [
        Self::Autumn,
        Self::Christmas,
        Self::Winter,
        Self::Easter,
        Self::MayDay,
        Self::Ascension,
        Self::Whitsun,
        Self::NationalDay,
        Self::Summer,
    ];
}

impl Country {
    pub fn all() -> impl Iterator<Item = Self> {
        let countries =
            [Self::Denmark, Self::Norway, Self::Sweden, Self::England, Self::Germany(None)];
        countries.into_iter().chain(GermanState::all().map(|state| Self::Germany(Some(state))))
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|country| country.code() == code)
    }

    /// What files, links and messages know it by.
    pub fn code(self) -> &'static str {
        match self {
            Self::Denmark => "dk",
            Self::Norway => "no",
            Self::Sweden => "se",
            Self::England => "england",
            Self::Germany(None) => "de",
            Self::Germany(Some(state)) => state.0,
        }
    }

    /// The holiday that begins in `year`, if the country has it.
    pub fn holiday(self, name: HolidayName, year: i16) -> Option<Span> {
        use Country::{Denmark, England, Germany, Norway, Sweden};
        use HolidayName as Name;
        if let Germany(Some(state)) = self
            && let Some(published) = state.holiday(name, year)
        {
            return Some(published);
        }
        let on = |month, day| date(year, month, day);
        let first = |weekday, month, day| first_from(on(month, day), weekday);
        let around_easter = |first: i8, last: i8| {
            let easter = easter(year);
            Span::new(easter + first.days(), easter + last.days())
        };
        let christmas = |first, last| Span::new(on(12, first), date(year + 1, 1, last));
        Some(match (name, self) {
            (Name::Autumn, Denmark) => week(year, 42),
            (Name::Autumn, Norway) => week(year, 40),
            (Name::Autumn, Sweden) => week(year, 44),
            (Name::Autumn, England) => week_from(first(Weekday::Monday, 10, 23)),
            (Name::Christmas, Denmark | Norway) => christmas(20, 2),
            (Name::Christmas, Sweden | Germany(_)) => christmas(20, 6),
            (Name::Christmas, England) => christmas(19, 3),
            (Name::Winter, Denmark) => week(year, 7),
            (Name::Winter, Norway) => week(year, 8),
            (Name::Winter, Sweden) => week(year, 9),
            (Name::Winter, England) => week_from(first(Weekday::Monday, 2, 12)),
            (Name::Easter, _) => {
                let (first, last) = self.days_around_easter(year);
                around_easter(first, last)
            }
            (Name::MayDay, Norway | Sweden | Germany(_)) => Span::day(on(5, 1)),
            (Name::MayDay, England) => Span::day(first(Weekday::Monday, 5, 1)),
            (Name::Ascension, Denmark | Norway | Sweden | Germany(_)) => around_easter(39, 42),
            (Name::Whitsun, Denmark | Norway | Germany(_)) => around_easter(48, 50),
            (Name::Whitsun, England) => week_from(first(Weekday::Monday, 5, 25)),
            (Name::NationalDay, Denmark) => Span::day(on(6, 5)),
            (Name::NationalDay, Norway) => Span::day(on(5, 17)),
            (Name::NationalDay, Sweden) => Span::day(on(6, 6)),
            (Name::NationalDay, Germany(_)) => Span::day(on(10, 3)),
            (Name::Summer, Denmark) => {
                Span::new(first(Weekday::Saturday, 6, 24), first(Weekday::Sunday, 8, 6))
            }
            (Name::Summer, Norway) => {
                Span::new(first(Weekday::Saturday, 6, 18), first(Weekday::Sunday, 8, 14))
            }
            (Name::Summer, Sweden) => {
                Span::new(first(Weekday::Saturday, 6, 10), first(Weekday::Sunday, 8, 14))
            }
            (Name::Summer, England) => Span::new(on(7, 22), on(8, 31)),
            // Every state has its summer holiday within these days.
            (Name::Summer, Germany(_)) => Span::new(on(6, 18), on(9, 15)),
            _ => return None,
        })
    }

    /// The first and the last day of the usual Easter holiday, counted from Easter Sunday.
    fn days_around_easter(self, year: i16) -> (i8, i8) {
        let is_early = easter(year) < date(year, 3, 30);
        let is_late = easter(year) > date(year, 4, 15);
        match self {
            Self::Denmark | Self::Norway => (-8, 1),
            // A late Easter has its week before it.
            Self::Sweden if is_late => (-8, 1),
            Self::Sweden => (-2, 7),
            // The fortnight keeps near the start of April, wherever Easter falls.
            Self::England if is_early => (-2, 14),
            Self::England if is_late => (-15, 1),
            Self::England | Self::Germany(_) => (-8, 7),
        }
    }

    /// The weeks among which schools choose the holiday, where it is known by its week.
    pub fn usual_weeks(self, name: HolidayName, year: i16) -> Vec<Span> {
        let numbers: &[i8] = match (name, self) {
            (HolidayName::Autumn, Self::Norway) => &[40, 41],
            (HolidayName::Winter, Self::Denmark) => &[7, 8],
            (HolidayName::Winter, Self::Norway) => &[8, 9],
            (HolidayName::Winter, Self::Sweden) => &[7, 8, 9, 10],
            _ => &[],
        };
        numbers.iter().map(|&number| week(year, number)).collect()
    }
}

impl Dates {
    pub fn adjustment(&self, name: HolidayName) -> Adjustment {
        let own = self.adjustments.iter().find(|adjustment| adjustment.name == name);
        let year = self.year_of(name);
        own.copied().unwrap_or(Adjustment { name, year, off: false, first_later: 0, last_later: 0 })
    }

    /// This school's holiday in `year`, whether or not it is kept free.
    pub fn holiday(&self, name: HolidayName, year: i16) -> Option<Span> {
        let (country, adjustment) = (self.country?, self.adjustment(name));
        let usual = country.holiday(name, year)?;
        // In some countries an early or a late Easter has its holiday on the other side of it. A
        // school's days in one kind of year then tell nothing of another.
        if name == HolidayName::Easter
            && country.days_around_easter(year) != country.days_around_easter(adjustment.year)
        {
            return Some(usual);
        }
        // Nor do they where the days are set year by year.
        if matches!(country, Country::Germany(_)) && year != adjustment.year {
            return Some(usual);
        }
        let first = usual.first + adjustment.first_later.days();
        Some(Span::new(first, first.max(usual.last + adjustment.last_later.days())))
    }

    /// The year in which the holiday next comes, counted from the start of the school year.
    pub fn year_of(&self, name: HolidayName) -> i16 {
        let is_unity_day =
            name == HolidayName::NationalDay && matches!(self.country, Some(Country::Germany(_)));
        let is_before_new_year = name <= HolidayName::Christmas || is_unity_day;
        self.end_of_school_year(self.start).year() - i16::from(is_before_new_year)
    }

    pub(super) fn named_holidays(&self, years: RangeInclusive<i16>) -> Vec<Span> {
        let mut holidays = Vec::new();
        for name in HolidayName::ALL.into_iter().filter(|&name| !self.adjustment(name).off) {
            for year in years.clone() {
                let Some(days) = self.holiday(name, year) else { continue };
                holidays.push(days);
                // Good Friday to Easter Monday are free wherever a school puts its holiday.
                if name == HolidayName::Easter {
                    holidays.push(Span::new(easter(year) - 2.days(), easter(year) + 1.day()));
                }
                // So is Whit Monday, which a German state's days need not hold.
                if name == HolidayName::Whitsun && matches!(self.country, Some(Country::Germany(_)))
                {
                    holidays.push(Span::new(easter(year) + 48.days(), easter(year) + 50.days()));
                }
            }
        }
        holidays
    }

    /// Keeps a holiday free or not, and gives it these days in the first year, or its usual ones.
    pub fn adjust(&mut self, name: HolidayName, on: bool, days: Option<Span>) -> Result<(), Flaw> {
        let year = self.year_of(name);
        let usual = self.country.and_then(|country| country.holiday(name, year));
        let usual = usual.ok_or(Flaw::UnknownPlace)?;
        let days = days.unwrap_or(usual);
        if days.last < days.first {
            return Err(Flaw::HolidayBackwards);
        }
        let later = |own: Date, usual: Date| {
            i8::try_from((own - usual).get_days()).map_err(|_| Flaw::HolidayTooFar)
        };
        let (first_later, last_later) =
            (later(days.first, usual.first)?, later(days.last, usual.last)?);
        self.adjustments.retain(|adjustment| adjustment.name != name);
        if !on || days != usual {
            self.adjustments.push(Adjustment { name, year, off: !on, first_later, last_later });
            self.adjustments.sort_by_key(|adjustment| adjustment.name);
        }
        Ok(())
    }
}

/// A week by its number, with the weekend before it.
fn week(year: i16, number: i8) -> Span {
    week_from(ISOWeekDate::new(year, number, Weekday::Monday).expect("a week of the year").date())
}

fn week_from(monday: Date) -> Span {
    Span::new(monday - 2.days(), monday + 6.days())
}

/// The first such weekday on or after `day`.
fn first_from(day: Date, weekday: Weekday) -> Date {
    day + weekday.since(day.weekday()).days()
}

/// The first Sunday after the church's first full moon of spring.
fn easter(year: i16) -> Date {
    let (lunar_year, century) = (year % 19, year / 100);
    let drift = century - century / 4 - (8 * century + 13) / 25;
    let days = (19 * lunar_year + 15 + drift) % 30;
    let full_moon = date(year, 3, 21) + (days - (days + lunar_year / 11) / 29).days();
    first_from(full_moon + 1.day(), Weekday::Sunday)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn days(country: Country, name: HolidayName, year: i16) -> String {
        let span = country.holiday(name, year).unwrap();
        format!("{} {}", span.first.strftime("%m-%d"), span.last.strftime("%m-%d"))
    }

    #[test]
    fn easter_falls_on_its_known_days() {
        let known = [date(2024, 3, 31), date(2027, 3, 28), date(2038, 4, 25), date(2049, 4, 18)];
        assert_eq!(known.map(|day| easter(day.year())), known);
    }

    #[test]
    fn the_danish_summer_holiday_begins_on_the_last_saturday_of_june() {
        for year in 2000..2200 {
            let last = date(year, 6, 1).nth_weekday_of_month(-1, Weekday::Saturday).unwrap();
            assert_eq!(Country::Denmark.holiday(HolidayName::Summer, year).unwrap().first, last);
        }
    }

    #[test]
    fn an_adjusted_easter_holiday_holds_easter_in_every_year() {
        let cases = [
            (Country::Sweden, date(2027, 3, 20), date(2027, 3, 29)),
            (Country::England, date(2027, 3, 20), date(2027, 4, 4)),
        ];
        for (country, first, last) in cases {
            let mut dates = Dates { country: Some(country), ..Dates::new(date(2026, 9, 1)) };
            dates.adjust(HolidayName::Easter, true, Some(Span::new(first, last))).unwrap();
            let holiday = |year| dates.holiday(HolidayName::Easter, year).unwrap();
            assert_eq!(holiday(2027), Span::new(first, last));
            for year in 2028..2060 {
                assert!(holiday(year).contains(easter(year) - 2.days()), "{country:?} {year}");
                assert!(holiday(year).contains(easter(year) + 1.day()), "{country:?} {year}");
            }
            if country == Country::Sweden {
                assert_eq!(holiday(2028), Span::new(date(2028, 4, 8), date(2028, 4, 17)));
                assert_eq!(holiday(2029), Span::new(date(2029, 3, 24), date(2029, 4, 2)));
            }
        }
    }

    #[test]
    fn holidays_match_published_school_calendars() {
        use Country::{Denmark, England, Norway, Sweden};
        use HolidayName::{Ascension, Autumn, Easter, NationalDay, Summer, Whitsun, Winter};
        assert_eq!(days(Denmark, Autumn, 2026), "10-10 10-18");
        assert_eq!(days(Denmark, Winter, 2027), "02-13 02-21");
        assert_eq!(days(Denmark, Ascension, 2027), "05-06 05-09");
        assert_eq!(days(Denmark, Whitsun, 2027), "05-15 05-17");
        assert_eq!(days(Denmark, NationalDay, 2027), "06-05 06-05");
        assert_eq!(days(Denmark, Summer, 2027), "06-26 08-08");
        assert_eq!(days(Norway, Winter, 2025), "02-15 02-23");
        assert_eq!(days(Norway, Easter, 2025), "04-12 04-21");
        assert_eq!(days(Sweden, Autumn, 2025), "10-25 11-02");
        assert_eq!(days(Sweden, Easter, 2025), "04-12 04-21");
        assert_eq!(days(Sweden, Easter, 2026), "04-03 04-12");
        assert_eq!(days(England, Autumn, 2025), "10-25 11-02");
        assert_eq!(days(England, Easter, 2025), "04-05 04-21");
        assert_eq!(days(England, Whitsun, 2026), "05-23 05-31");
        let state = |code| Country::from_code(code).unwrap();
        assert_eq!(days(state("de-by"), Winter, 2027), "02-08 02-12");
        assert_eq!(days(state("de-nw"), Summer, 2027), "07-19 08-31");
        assert_eq!(days(state("de-nw"), Autumn, 2027), "10-23 11-06");
    }

    #[test]
    fn germany_without_a_state_or_a_known_year_keeps_every_summer_holiday_free() {
        let summer = |country: Country, year| country.holiday(HolidayName::Summer, year).unwrap();
        let germany = Country::Germany(None);
        for state in GermanState::all().map(|state| Country::Germany(Some(state))) {
            for year in 2026..=2028 {
                assert!(summer(state, year).days().all(|day| summer(germany, year).contains(day)));
            }
            assert_eq!(summer(state, 2040), summer(germany, 2040));
        }
    }
}
