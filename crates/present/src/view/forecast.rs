//! The choices of length and of hosting, each with what it would give.

use legegrupper_class::{Dates, Hosting, Span, When};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{
    Change, ExpectedTurns, Forecast, Obstacle, PlanLength, fewest_open_rounds, forecast,
    whole_school_year,
};

use crate::{Choice, Wording, spans};

pub(super) struct Forecasts {
    pub lengths: Vec<Choice>,
    pub hostings: Vec<Choice>,
    /// What the chosen length and way of hosting give.
    pub chosen: String,
}

/// `fewest` is the bound on the new rounds until all have met, if the chosen length has given one.
pub(super) fn choices(
    wording: &Wording<'_>,
    dates: Option<&Dates>,
    fewest: Option<usize>,
) -> Forecasts {
    let &Wording { class, today, locale, .. } = wording;
    let fewest = fewest.or_else(|| fewest_open_rounds(class, today));
    let chosen_length = PlanLength::of(class);
    let chosen_hosting = class.plan.settings.hosting;
    let result =
        |length: &PlanLength, hosting| match forecast(class, length, hosting, fewest, today) {
            Ok(forecast) => forecast_text(wording, &forecast, length, hosting),
            Err(obstacle @ Obstacle::NoRoom { .. }) => wording.obstacle_in_unit(
                &obstacle,
                if hosting == Hosting::Each { "period" } else { "round" },
            ),
            Err(_) => String::new(),
        };
    let choice = |id: &str, length: &PlanLength, hosting: Hosting, change: Change| Choice {
        label: text!(locale, id),
        result: result(length, hosting),
        chosen: *length == chosen_length && hosting == chosen_hosting,
        change,
    };

    let mut lengths = Vec::new();
    if let Some(dates) = dates {
        let dates = whole_school_year(class, dates, today);
        let year = PlanLength::SchoolYear(dates.clone());
        lengths.push(choice("length-year", &year, chosen_hosting, Change::SetDates { dates }));
    }
    let all_meet = Change::SetRounds { rounds: None };
    lengths.push(choice("length-all-meet", &PlanLength::AllMeet, chosen_hosting, all_meet));
    if let PlanLength::Rounds(rounds) = chosen_length {
        let fixed = Change::SetRounds { rounds: Some(rounds) };
        lengths.push(choice("length-fixed", &chosen_length, chosen_hosting, fixed));
    }

    let mut ways = vec![("hosting-one", Hosting::One), ("hosting-each", Hosting::Each)];
    if chosen_hosting == Hosting::None {
        ways.push(("hosting-none", Hosting::None));
    }
    let of_way =
        |(id, hosting)| choice(id, &chosen_length, hosting, Change::SetHosting { hosting });
    let hostings = ways.into_iter().map(of_way).collect();
    Forecasts { lengths, hostings, chosen: result(&chosen_length, chosen_hosting) }
}

/// "2 periods, September to June; every family hosts twice".
fn forecast_text(
    wording: &Wording<'_>,
    forecast: &Forecast,
    length: &PlanLength,
    hosting: Hosting,
) -> String {
    let locale = wording.locale;
    let id = if hosting == Hosting::Each { "forecast-periods" } else { "forecast-rounds" };
    let rounds = text!(locale, id, count = forecast.rounds, exact = forecast.is_exact.to_string());
    let dates = match length {
        PlanLength::SchoolYear(dates) => Some(dates),
        PlanLength::AllMeet | PlanLength::Rounds(_) => wording.class.plan.dates_in_use(),
    };
    let time = match (dates, forecast.span) {
        (Some(dates), Some(span)) => dated_time(wording, dates.when, span),
        (None, _) if hosting != Hosting::None => rough_time(forecast.visits, locale),
        _ => return rounds,
    };
    match &forecast.turns {
        Some(turns) => {
            text!(
                locale,
                "forecast-with-turns",
                rounds = rounds,
                time = time,
                turns = turns_text(turns, locale)
            )
        }
        None => text!(locale, "forecast", rounds = rounds, time = time),
    }
}

fn dated_time(wording: &Wording<'_>, when: When, span: Span) -> String {
    let locale = wording.locale;
    let is_far_off =
        wording.today.is_some_and(|today| span.first.year().abs_diff(today.year()) > 1);
    match when {
        When::Month if is_far_off => spans::months_and_years(span, locale),
        When::Month => spans::months(span, locale),
        When::Day | When::Week => {
            text!(locale, "from-to", first = locale.date(span.first), last = locale.date(span.last))
        }
    }
}

/// "about 8 months with a visit every month", for a plan without dates.
fn rough_time(visits: usize, locale: Locale) -> String {
    let time = match visits {
        0..24 => text!(locale, "duration-months", months = visits.max(1)),
        _ => {
            text!(locale, "duration-years", years = (visits + 3) / 12, half = (visits + 3) % 12 / 6)
        }
    };
    text!(
        locale,
        "forecast-rough-time",
        time = time,
        every = text!(locale, "every-months", count = 1)
    )
}

fn turns_text(turns: &ExpectedTurns, locale: Locale) -> String {
    let &ExpectedTurns { visits, families, is_rough } = turns;
    let fewest = visits / families;
    let most = visits.div_ceil(families);
    let id = match fewest {
        0 => "forecast-turns-some",
        _ if is_rough => "forecast-turns-about",
        _ if fewest == most => "forecast-turns-even",
        _ => "forecast-turns-range",
    };
    let nearest = (2 * visits + families) / (2 * families);
    text!(locale, id, fewest = fewest, times = if is_rough { nearest } else { most })
}
