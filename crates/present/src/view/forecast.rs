//! The choices of length and of hosting, each with what it would give.

use legegrupper_class::{Dates, Hosting, Interval, Span, Unit, When};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{
    Change, ExpectedTurns, Forecast, Obstacle, PlanLength, ends_early, forecast, group_sizes,
    whole_school_year,
};

use crate::{Choice, Wording, spans};

pub(super) struct Forecasts {
    pub lengths: Vec<Choice>,
    pub hostings: Vec<Choice>,
    /// What the chosen length and way of hosting give.
    pub chosen: String,
}

/// `fewest` is the bound on the new rounds until all have met, if there is one.
pub(super) fn choices(
    wording: &Wording<'_>,
    dates: Option<&Dates>,
    fewest: Option<usize>,
) -> Forecasts {
    let &Wording { class, today, locale, .. } = wording;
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
        label: text!(locale, id, goal = wording.goal()),
        result: result(length, hosting),
        chosen: *length == chosen_length && hosting == chosen_hosting,
        change,
    };
    let of_year = |id: &str, dates: Dates| {
        let year = PlanLength::SchoolYear(dates.clone());
        choice(id, &year, chosen_hosting, Change::SetDates { dates })
    };

    let mut lengths = Vec::new();
    if let Some(dates) = dates {
        let year = whole_school_year(class, dates, today);
        if chosen_hosting == Hosting::Each {
            lengths.push(of_year("length-year", year));
        } else {
            let until_met = Dates { ends_when_all_met: true, ..year.clone() };
            lengths.push(of_year("length-year-or-all-meet", until_met));
            lengths.push(of_year("length-year", Dates { ends_when_all_met: false, ..year }));
        }
    }
    let all_meet = Change::SetRounds { rounds: None };
    lengths.push(choice("length-all-meet", &PlanLength::AllMeet, chosen_hosting, all_meet));
    let is_in_turn = chosen_hosting == Hosting::Each;
    let rounds = match chosen_length {
        PlanLength::Rounds(rounds) => rounds,
        PlanLength::SchoolYear(_) | PlanLength::AllMeet => match class.plan.this_year().len() {
            // About a school year of monthly visits.
            0 if is_in_turn => 2,
            0 => 10,
            planned => planned,
        },
    };
    let fixed = Change::SetRounds { rounds: Some(rounds) };
    lengths.push(choice("length-fixed", &PlanLength::Rounds(rounds), chosen_hosting, fixed));

    let every = class.plan.dates_in_use().map(|dates| dates.every);
    let is_monthly =
        matches!(every, Some(Interval { count: 1, unit: Unit::Months | Unit::MonthsOnWeekday }));
    let largest = group_sizes(class).ok().map(|sizes| sizes[0]);
    let lasts_half_a_year = is_monthly && largest.is_some_and(|size| (4..=6).contains(&size));
    let mut ways = vec![
        (if is_monthly { "hosting-one-monthly" } else { "hosting-one" }, Hosting::One),
        (if lasts_half_a_year { "hosting-each-half-year" } else { "hosting-each" }, Hosting::Each),
    ];
    if chosen_hosting == Hosting::None {
        ways.push(("hosting-none", Hosting::None));
    }
    let of_way =
        |(id, hosting)| choice(id, &chosen_length, hosting, Change::SetHosting { hosting });
    let hostings = ways.into_iter().filter(|_| class.plan.kind.is_at_home()).map(of_way).collect();
    Forecasts { lengths, hostings, chosen: result(&chosen_length, chosen_hosting) }
}

/// "September to January, then new groups February to June. Every family hosts twice."
fn forecast_text(
    wording: &Wording<'_>,
    forecast: &Forecast,
    length: &PlanLength,
    hosting: Hosting,
) -> String {
    let locale = wording.locale;
    if forecast.rounds == 0 {
        return text!(locale, "forecast-all-have-met");
    }
    let dates = match length {
        PlanLength::SchoolYear(dates) => Some(dates),
        PlanLength::AllMeet | PlanLength::Rounds(_) => wording.class.plan.dates_in_use(),
    };
    let unit = if hosting == Hosting::One { "visits" } else { "groups" };
    let count = text!(locale, &format!("forecast-{unit}"), count = forecast.rounds);
    let goal = wording.goal();
    let sentence = match (dates, Span::around(forecast.spans.iter().copied())) {
        (Some(dates), Some(whole)) if forecast.is_exact => {
            let time = |span| dated_time(wording, dates.when, span);
            match forecast.spans[..] {
                [_] if hosting == Hosting::Each => {
                    text!(locale, "forecast-time", time = time(whole))
                }
                [first, second] if hosting == Hosting::Each => {
                    text!(
                        locale,
                        "forecast-two-periods",
                        first = time(first),
                        second = time(second)
                    )
                }
                _ => text!(locale, "forecast-time-and-count", time = time(whole), count = count),
            }
        }
        (Some(dates), Some(whole)) => {
            let is_capped =
                matches!(length, PlanLength::SchoolYear(_)) && ends_early(dates, hosting);
            let id = if is_capped { "forecast-all-meet-in-year" } else { "forecast-all-meet" };
            let [first, last] = [whole.first, whole.last]
                .map(|day| if is_capped { locale.month(day) } else { locale.month_and_year(day) });
            text!(locale, id, first = first, last = last, goal = goal)
        }
        _ if forecast.is_exact => text!(locale, "forecast-count", count = count),
        _ => text!(locale, "forecast-all-meet-undated", count = count, goal = goal),
    };
    let sentence = with_capital(&sentence);
    match &forecast.turns {
        Some(turns) => format!("{sentence} {}", turns_text(turns, locale)),
        None => sentence,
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

/// Most languages write their months in lower case, and a sentence may begin with one.
fn with_capital(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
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
