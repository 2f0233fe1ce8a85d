//! The school years before and after this one.

use jiff::civil::{Date, date};
use legegrupper_class::{Class, Outdated, Plan, Round, Span};
use legegrupper_messages::{Locale, text};

use crate::{EarlierView, NextYear, spans};

pub(super) fn earlier(plan: &Plan, locale: Locale) -> Vec<EarlierView> {
    let mut views = Vec::new();
    if plan.earlier_rounds > 0 {
        views.push(EarlierView {
            title: text!(locale, "earlier-groups"),
            rounds: 0..plan.earlier_rounds,
        });
    }
    for (year, rounds) in plan.earlier_years.iter().zip(plan.earlier_year_ranges()) {
        let span = Span::around(plan.rounds[rounds.clone()].iter().filter_map(Round::span));
        let months = span.map(|span| spans::months_and_years(span, locale));
        let title = match (year.title.as_str(), months) {
            ("", None) => text!(locale, "earlier-year"),
            ("", Some(months)) => months,
            (title, None) => title.to_owned(),
            (title, Some(months)) => format!("{title}, {months}"),
        };
        views.push(EarlierView { title, rounds });
    }
    views
}

pub(super) fn next(class: &Class, today: Option<Date>) -> Option<NextYear> {
    (class.plan.can_start_year(today) && !class.is_working_copy()).then(|| NextYear {
        title: match class.title_of_ended_year() {
            Some(_) => class.title.clone(),
            None => next_grade(&class.title),
        },
        // A year that has room for more rounds is not over.
        due: class.plan.unfinished_rounds(today).is_empty()
            && class.plan.outdated != Some(Outdated::Length),
    })
}

/// From May of the school year's last term, and until the next year is begun.
pub(super) fn is_time_to_hand_over(plan: &Plan, today: Option<Date>) -> bool {
    const MAY: i8 = 5;
    let Some((dates, today)) = plan.dates_in_use().zip(today) else { return false };
    let from = date(dates.end_of_school_year(dates.start).year(), MAY, 1);
    plan.has_hosts()
        && plan.has_past(Some(today))
        && today >= from
        && (MAY..=8).contains(&today.month())
}

/// "1.B" becomes "2.B", and "Year 1 2026/27" becomes "Year 2 2027/28".
fn next_grade(title: &str) -> String {
    let characters: Vec<char> = title.chars().collect();
    let (mut next, mut has_grade, mut after_year) = (String::new(), false, false);
    for run in characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let run: String = run.iter().collect();
        let Some(number) =
            run.parse::<u16>().ok().filter(|_| run.starts_with(|c: char| c.is_ascii_digit()))
        else {
            after_year &= run.chars().count() == 1;
            next.push_str(&run);
            continue;
        };
        let is_year = (2000..2200).contains(&number);
        let is_grade = !has_grade && !after_year && number < 13;
        let step = u16::from(is_year || after_year || is_grade);
        next.push_str(&format!("{:01$}", number.saturating_add(step), run.len()));
        has_grade |= is_grade;
        after_year = is_year;
    }
    next
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_grade_and_the_years_of_a_title_go_up() {
        let titles =
            ["1.B", "0. klasse, hold 2", "Year 9 2026/27", "Ugler 2026–2027", "Room 101", ""];
        let next =
            ["2.B", "1. klasse, hold 2", "Year 10 2027/28", "Ugler 2027–2028", "Room 101", ""];
        assert_eq!(titles.map(super::next_grade), next);
    }
}
