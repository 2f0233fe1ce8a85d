//! Germany's states, which set their school holidays year by year. `docs/dates.md` has the sources.

use jiff::civil::{Date, date};

use crate::{HolidayName, Span};

const PUBLISHED: &str = include_str!("german-holidays.csv");

/// A German state, by its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GermanState(pub(super) &'static str);

impl GermanState {
    /// The days for which every state's holidays are known.
    pub const KNOWN: Span = Span { first: date(2026, 8, 1), last: date(2028, 9, 15) };

    /// In the order of their German names.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        [
            "de-bw", "de-by", "de-be", "de-bb", "de-hb", "de-hh", "de-he", "de-mv", "de-ni",
            "de-nw", "de-rp", "de-sl", "de-sn", "de-st", "de-sh", "de-th",
        ]
        .into_iter()
        .map(Self)
    }

    /// The holiday that begins in `year`, if the state has it and its days are known.
    pub(super) fn holiday(self, name: HolidayName, year: i16) -> Option<Span> {
        let word = match name {
            HolidayName::Autumn => "autumn",
            HolidayName::Christmas => "christmas",
            HolidayName::Winter => "winter",
            HolidayName::Easter => "easter",
            HolidayName::Whitsun => "whitsun",
            HolidayName::Summer => "summer",
            HolidayName::MayDay | HolidayName::Ascension | HolidayName::NationalDay => return None,
        };
        let start = format!("{},{word},{year}-", self.0);
        let row = PUBLISHED.lines().find(|row| row.starts_with(&start))?;
        let mut days = row.split(',').skip(2).map(|day| day.parse::<Date>().expect("a date"));
        Some(Span::new(days.next()?, days.next()?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_state_has_its_long_holidays_in_each_known_year() {
        use HolidayName::{Autumn, Christmas, Easter, Summer};
        for state in GermanState::all() {
            for year in GermanState::KNOWN.first.year()..GermanState::KNOWN.last.year() {
                let holidays =
                    [(Autumn, year), (Christmas, year), (Easter, year + 1), (Summer, year + 1)];
                for (name, year) in holidays {
                    let length = state.holiday(name, year).unwrap().days().count();
                    let usual = if name == Summer { 39..=46 } else { 4..=21 };
                    assert!(usual.contains(&length), "{state:?} {name:?} {year}: {length}");
                }
            }
        }
    }
}
