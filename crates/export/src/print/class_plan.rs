//! The class plan. It tries several styles, and keeps the most legible that needs fewest pages.

use legegrupper_messages::text;

use super::drawing::Drawing;
use super::grid::{HeadingPlace, HouseGrid, Style};
use super::pages::{Printer, fewest_pages};
use super::rooms::Guests;
use crate::handout::HandoutRound;
use crate::tidy::join;

/// Sizes of type, from the most to the least legible.
const SIZES: [f32; 9] = [15.0, 14.0, 13.0, 12.0, 11.0, 10.5, 10.0, 9.5, 9.0];
const RUN_ON_SIZES: [f32; 2] = [10.0, 9.0];
/// Type this small is used only if it gets the whole plan onto one page.
const TIGHT_STYLES: [(f32, Guests); 5] = [
    (8.5, Guests::Stacked),
    (8.0, Guests::Stacked),
    (8.0, Guests::RunOn),
    (7.5, Guests::Stacked),
    (7.5, Guests::RunOn),
];
/// For a plan so long that a page more or less is not worth several attempts.
const LONG_PLAN_NAMES: usize = 1500;
/// For a page that is read from across a classroom.
const POSTER_SIZES: [f32; 8] = [26.0, 23.0, 20.0, 18.0, 16.0, 14.0, 12.0, 10.0];

pub(super) fn lay_out(printer: &Printer<'_>) -> Vec<Drawing> {
    let (selection, plan) = (printer.selection, &printer.selection.plan);
    if !selection.has_hosts() {
        let pages =
            plan.rounds.iter().enumerate().flat_map(|(index, it)| poster(printer, it, index));
        return printer.frame(pages.collect(), "", "");
    }
    let months = selection.months(plan.rounds.iter().flat_map(HandoutRound::visits));
    let head = match selection.title().as_str() {
        "" => printer.masthead(&months, &selection.kind(), 24.0),
        title => printer.masthead(&join([selection.kind(), months], " · "), title, 24.0),
    };
    let lay_out = |style: Style, has_message: bool| {
        let grid = HouseGrid::new(printer, &plan.rounds, style);
        let message =
            printer.message(style.size.min(11.0), printer.width()).filter(|_| has_message);
        let blocks = plan.rounds.iter().map(|round| grid.round(round)).chain(message);
        printer.paginate(head.clone(), blocks.collect(), style.gap())
    };
    let mut pages = if selection.names.len() * plan.rounds.len() > LONG_PLAN_NAMES {
        fewest_pages(&styles([(9.5, Guests::Stacked)]), lay_out)
    } else {
        let run_on = RUN_ON_SIZES.map(|size| (size, Guests::RunOn));
        let stacked = SIZES.map(|size| (size, Guests::Stacked));
        fewest_pages(&styles(stacked.into_iter().chain(run_on)), lay_out)
    };
    if pages.len() == 2 {
        let mut tight = styles(TIGHT_STYLES).into_iter().map(|style| lay_out(style, true));
        pages = tight.find(|pages| pages.len() == 1).unwrap_or(pages);
    }
    let is_in_turn = plan.rounds.iter().any(HandoutRound::has_several_visits);
    let legend = if is_in_turn { "export-legend-in-turn" } else { "export-legend" };
    printer.frame(pages, &selection.heading(), &text!(selection.locale, legend))
}

fn styles(kinds: impl IntoIterator<Item = (f32, Guests)>) -> Vec<Style> {
    let both = |(size, guests)| {
        [HeadingPlace::Beside, HeadingPlace::Above].map(|heading| Style { size, guests, heading })
    };
    kinds.into_iter().flat_map(both).collect()
}

/// Groups without hosts hang on the classroom's wall, a round at a time. The first page has the
/// message.
fn poster(printer: &Printer<'_>, round: &HandoutRound, index: usize) -> Vec<Drawing> {
    let selection = printer.selection;
    let time = round.usual_visits().first().map(|visit| selection.time_beside_round(round, visit));
    let small = [selection.quote(&selection.plan.title), selection.round_heading(round)];
    let small = join(small.into_iter().chain(time.unwrap_or_default()), " · ");
    let head = printer.masthead(&small, &selection.kind(), 34.0);
    fewest_pages(&POSTER_SIZES, |size, has_message| {
        let style = Style { size, guests: Guests::Stacked, heading: HeadingPlace::None };
        let groups = HouseGrid::new(printer, std::slice::from_ref(round), style).round(round);
        let message = (has_message && index == 0)
            .then(|| printer.message((size * 0.7).clamp(9.0, 12.0), printer.width()));
        printer.paginate(
            head.clone(),
            [groups].into_iter().chain(message.flatten()).collect(),
            12.0,
        )
    })
}
