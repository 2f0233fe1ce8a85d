//! The schedule behind a link's dates, so that further visits get dates like them.

use jiff::civil::Date;
use legegrupper_class::{Dates, Interval, Round, Span, Unit, When};

/// None if no visit has a date.
pub(super) fn dates(rounds: &[Round]) -> Option<Dates> {
    let spans: Vec<Span> =
        rounds.iter().flat_map(|round| &round.scheduled).flatten().copied().collect();
    let (first, last) = (*spans.first()?, spans.iter().map(|span| span.last).max()?);
    let when = match first {
        _ if first == Span::month_of(first.first) => When::Month,
        _ if first == Span::week_of(first.first) => When::Week,
        _ => When::Day,
    };
    let days: Vec<Date> = spans.iter().map(|span| span.first).collect();
    // Holidays shift some visits, so the rhythm is the one that most steps have.
    let mut steps: Vec<Interval> =
        days.windows(2).filter_map(|pair| step(pair[0], pair[1], when)).collect();
    steps.sort_by_key(|step| (step.unit as u8, step.count));
    let mut every =
        steps.chunk_by(PartialEq::eq).rev().max_by_key(|alike| alike.len()).map(|alike| alike[0]);
    // Four weeks are also a month from weekday to weekday, until the months run longer.
    if days.len() > 2 && days.windows(2).all(|pair| (pair[1] - pair[0]).get_days() == 28) {
        every = Some(Interval { count: 4, unit: Unit::Weeks });
    }
    let until = (when != When::Day).then_some(last);
    Some(Dates { when, until, every: every.unwrap_or_default(), ..Dates::new(first.first) })
}

fn step(from: Date, to: Date, when: When) -> Option<Interval> {
    let months = i32::from(to.year() - from.year()) * 12 + i32::from(to.month() - from.month());
    let week_in_month = |date: Date| (date.day() - 1) / 7;
    let (count, unit) = if when == When::Month || from.day() == to.day() {
        (months, Unit::Months)
    } else if from.weekday() == to.weekday() && week_in_month(from) == week_in_month(to) {
        (months, Unit::MonthsOnWeekday)
    } else {
        (((to - from).get_days() + 3) / 7, Unit::Weeks)
    };
    Some(Interval {
        count: u8::try_from(count).ok().filter(|count| (1..=52).contains(count))?,
        unit,
    })
}
