//! A short text on who hosts whom in the month or week that is running, or else in the next.

use jiff::civil::Date;
use legegrupper_messages::text;

use crate::ExportError;
use crate::handout::{HandoutGroup, HandoutRound, HandoutVisit, with_usual_time};
use crate::selection::HandoutSelection;
use crate::text::bulleted;
use crate::tidy::join;

/// A visit that is not over, with where it stands in the plan.
struct Upcoming<'a> {
    round: &'a HandoutRound,
    group: (usize, &'a HandoutGroup),
    visit: &'a HandoutVisit,
}

pub(crate) fn write(selection: &HandoutSelection) -> Result<String, ExportError> {
    let due = due(upcoming(selection));
    let taking_place = || due.iter().filter(|it| !it.visit.cancelled);
    let round = taking_place().next().ok_or(ExportError::AllOver)?.round;
    let usual = with_usual_time(taking_place().map(|it| it.visit)).ok_or(ExportError::AllOver)?;

    let lines = due.iter().map(|it| selection.visit_line(it.round, it.group, it.visit, usual));
    let mut paragraphs =
        vec![selection.heading(), bulleted(selection.occasion(round, usual), lines)];
    if due.iter().any(|it| it.visit.host_picks_day()) {
        paragraphs.push(text!(selection.locale, "export-host-picks"));
    }
    Ok(join(paragraphs, "\n\n") + "\n")
}

fn upcoming(selection: &HandoutSelection) -> Vec<Upcoming<'_>> {
    let mut upcoming = Vec::new();
    for round in &selection.plan.rounds {
        for group in selection.groups(round) {
            for visit in selection.visits(group.1) {
                if !visit.is_over_on(selection.plan.made) {
                    upcoming.push(Upcoming { round, group, visit });
                }
            }
        }
    }
    upcoming
}

/// Those at the time of the first that takes place. Without dates, that is its round and number.
fn due(mut upcoming: Vec<Upcoming<'_>>) -> Vec<Upcoming<'_>> {
    let taking_place = || upcoming.iter().filter(|it| !it.visit.cancelled);
    let spans: Vec<(Date, Date)> = taking_place().filter_map(|it| it.visit.time.span).collect();
    if let Some(&earliest) = spans.iter().min() {
        let (first, last) = month_or_week(earliest, &spans);
        upcoming.retain(|it| it.visit.time.span.is_some_and(|own| own.0 <= last && first <= own.1));
    } else {
        let next = taking_place().map(|it| (it.round.number, it.visit.number)).min();
        upcoming.retain(|it| Some((it.round.number, it.visit.number)) == next);
    }
    upcoming
}

/// The longest of `spans` that starts with `earliest`, or the rest of the week if that is one day.
fn month_or_week(earliest: (Date, Date), spans: &[(Date, Date)]) -> (Date, Date) {
    let starting_with_it = spans.iter().filter(|span| span.0 == earliest.0);
    let (first, last) = *starting_with_it.max().unwrap_or(&earliest);
    if first != last {
        return (first, last);
    }
    let days_to_sunday = 6 - first.weekday().to_monday_zero_offset();
    (first, first.saturating_add(jiff::Span::new().days(days_to_sunday)))
}
