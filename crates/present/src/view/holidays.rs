//! The countries, holidays and months to choose among.

use jiff::ToSpan;
use jiff::civil::Date;
use legegrupper_class::{Country, Dates, GermanState, HolidayName, Span, When};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::Change;

use crate::{Choice, CountryView, HolidayView, spans};

pub(super) fn countries(locale: Locale) -> Vec<CountryView> {
    let label = |country: Country| text!(locale, "country", country = country.code());
    Country::all().map(|country| CountryView { country, label: label(country) }).collect()
}

/// Says so if the plan reaches days whose holidays are not known.
pub(super) fn caution(dates: &Dates, locale: Locale) -> Option<String> {
    let Country::Germany(state) = dates.country? else { return None };
    let known = GermanState::KNOWN;
    if state.is_none() {
        return Some(text!(locale, "holidays-need-state"));
    }
    if known.contains(dates.start) && dates.until.is_some_and(|until| known.contains(until)) {
        return None;
    }
    let [first, last] = [known.first, known.last].map(|day| day.year().to_string());
    Some(text!(locale, "holidays-known-years", first = first, last = last))
}

/// The months of the coming year that the dates give visits, each with the change that leaves it out or
/// takes it back.
pub(super) fn months(dates: &Dates, today: Option<Date>, locale: Locale) -> Vec<Choice> {
    if !dates.on || dates.when != When::Month {
        return Vec::new();
    }
    let mut every_month = dates.clone();
    every_month.days_off.retain(|&days| days != Span::month_of(days.first));
    let mut choices = Vec::new();
    let mut end = None;
    for month in every_month.proposals(None, today) {
        let end = *end.get_or_insert(month.first.saturating_add(1.year()));
        if dates.is_past_end(month) || month.first >= end {
            break;
        }
        let chosen = !dates.days_off.contains(&month);
        let mut dates = dates.clone();
        if chosen {
            dates.days_off.push(month);
        } else {
            dates.days_off.retain(|&days| days != month);
        }
        let label = text!(locale, "month", number = month.first.month());
        choices.push(Choice { chosen, ..Choice::new(label, Change::SetDates { dates }) });
    }
    choices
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
            HolidayName::NationalDay if matches!(country, Country::Germany(_)) => {
                ("unity-day", false)
            }
            HolidayName::NationalDay => ("national-day", false),
            HolidayName::Summer => ("summer", true),
        };
        let note = match name {
            HolidayName::Summer if country == Country::Denmark => {
                text!(locale, "holiday-end-varies")
            }
            _ if matches!(country, Country::Germany(_)) => String::new(),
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
