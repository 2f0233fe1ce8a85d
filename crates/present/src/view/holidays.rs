//! The countries and holidays to choose among.

use legegrupper_class::{Country, Dates, HolidayName};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::Change;

use crate::{Choice, CountryView, HolidayView, spans};

/// The country to offer first to those who use the app in this language.
pub(super) fn country_of(locale: Locale) -> Option<Country> {
    match locale.code() {
        "da" => Some(Country::Denmark),
        "nb" => Some(Country::Norway),
        "sv" => Some(Country::Sweden),
        "en" => Some(Country::England),
        _ => None,
    }
}

pub(super) fn countries(locale: Locale) -> Vec<CountryView> {
    let label = |country: Country| text!(locale, "country", country = country.code());
    Country::ALL.map(|country| CountryView { country, label: label(country) }).into()
}

pub(super) fn views(dates: &Dates, locale: Locale) -> Vec<HolidayView> {
    let view = |name: HolidayName| {
        let (country, year) = (dates.country?, dates.year_of(name));
        let (days, on) = (dates.holiday(name, year)?, !dates.adjustment(name).off);
        let weeks = country.usual_weeks(name, year).into_iter().map(|own| Choice {
            label: locale.week(own.last),
            result: String::new(),
            chosen: own == days,
            change: Change::SetHoliday { name, on: true, days: Some(own) },
        });
        let (id, varies) = match name {
            HolidayName::Autumn => {
                ("autumn", matches!(country, Country::Norway | Country::England))
            }
            HolidayName::Christmas => ("christmas", true),
            HolidayName::Winter => ("winter", true),
            HolidayName::Easter => {
                ("easter", matches!(country, Country::Sweden | Country::England))
            }
            HolidayName::MayDay => ("may-day", false),
            HolidayName::Ascension => ("ascension", false),
            HolidayName::Whitsun => ("whitsun", country == Country::England),
            HolidayName::NationalDay => ("national-day", false),
            HolidayName::Summer => ("summer", true),
        };
        let note = match name {
            HolidayName::Summer if country == Country::Denmark => {
                text!(locale, "holiday-end-varies")
            }
            _ if varies => text!(locale, "holiday-varies"),
            _ => String::new(),
        };
        Some(HolidayView {
            name,
            label: text!(locale, &format!("holiday-name-{id}"), country = country.code()),
            on,
            days,
            text: spans::days(days, locale),
            adjusted: Some(days) != country.holiday(name, year),
            note,
            weeks: weeks.collect(),
        })
    };
    let mut views: Vec<HolidayView> = HolidayName::ALL.into_iter().filter_map(view).collect();
    views.sort_by_key(|view| view.days);
    views
}
