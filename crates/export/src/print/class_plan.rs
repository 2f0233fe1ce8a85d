//! The class plan. It tries several styles, and keeps the most legible that needs fewest pages.

use legegrupper_messages::text;

use super::drawing::Drawing;
use super::grid::{Grid, Guests, Heading, Style};
use super::pages::{Printer, fewest_pages};
use crate::{Round, When};

/// From the most to the least legible.
const STYLES: [(f32, Guests); 9] = [
    (13.0, Guests::Stacked),
    (12.0, Guests::Stacked),
    (11.0, Guests::Stacked),
    (10.5, Guests::Stacked),
    (10.0, Guests::Stacked),
    (9.5, Guests::Stacked),
    (9.0, Guests::Stacked),
    (10.0, Guests::RunOn),
    (9.0, Guests::RunOn),
];
/// Type this small is used only if it gets the whole plan onto one page.
const TIGHT_STYLES: [(f32, Guests); 4] =
    [(8.5, Guests::Stacked), (8.0, Guests::Stacked), (8.0, Guests::RunOn), (7.5, Guests::Stacked)];
/// For a plan so long that a page more or less is not worth several attempts.
const LONG_STYLE: [(f32, Guests); 1] = [(9.5, Guests::Stacked)];
const LONG_PLAN_NAMES: usize = 1500;

pub(super) fn lay_out(printer: &Printer<'_>) -> Vec<Drawing> {
    let plan = printer.plan;
    let play_groups = text!(plan.language, "export-play-groups");
    let head = match plan.title.as_str() {
        "" => printer.masthead("", &play_groups, 24.0, &period(printer)),
        title => printer.masthead(&play_groups, title, 24.0, &period(printer)),
    };
    let attempts = |styles: &'static [(f32, Guests)]| {
        let styles = styles.iter().flat_map(|&(size, guests)| {
            [Heading::Beside, Heading::Above].map(|heading| Style { size, guests, heading })
        });
        styles.map(|style| {
            let grid = Grid::new(printer, style);
            let rounds = plan.rounds.iter().map(|round| grid.round(round)).collect();
            printer.paginate(head.clone(), rounds, style.size * 0.9)
        })
    };
    let is_long = plan.names.len() * plan.rounds.len() > LONG_PLAN_NAMES;
    let mut pages = fewest_pages(attempts(if is_long { &LONG_STYLE } else { &STYLES }));
    if pages.len() == 2 {
        pages = attempts(&TIGHT_STYLES).find(|pages| pages.len() == 1).unwrap_or(pages);
    }
    let legend = if plan.rounds.iter().any(Round::has_several_visits) {
        text!(plan.language, "export-legend-in-turn")
    } else {
        text!(plan.language, "export-legend")
    };
    printer.frame(pages, &plan.heading(), &legend)
}

/// From the first date to the last; empty without two dates.
fn period(printer: &Printer<'_>) -> String {
    let visits = printer.plan.rounds.iter().flat_map(|round| &round.visits);
    let dates =
        visits.filter_map(|when| if let When::Date(date) = when { Some(*date) } else { None });
    let language = printer.plan.language;
    match (dates.clone().min(), dates.max()) {
        (Some(first), Some(last)) if first < last => {
            format!("{} – {}", language.date(first), language.date(last))
        }
        _ => String::new(),
    }
}
