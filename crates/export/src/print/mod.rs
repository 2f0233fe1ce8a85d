//! Printed pages. They are laid out once, as marks at fixed places, and those marks are then
//! drawn either as PDF or as SVG, so what the window shows and prints is what is saved.

mod class_plan;
mod drawing;
mod family_sheet;
mod fonts;
mod grid;
mod pages;
mod pdf;
mod svg;
mod typesetter;

use legegrupper_messages::text;

use self::drawing::Drawing;
use self::fonts::Fonts;
use self::pages::Printer;
use self::typesetter::Typesetter;
use crate::selection::Selection;
use crate::{ExportError, Format, Paper, When};

pub(crate) fn pdf(
    plan: &Selection,
    format: Format,
    paper: Paper,
    warnings: &mut Vec<String>,
) -> Result<Vec<u8>, ExportError> {
    let fonts = find_fonts(plan, warnings);
    let printer = Printer { plan, paper, typesetter: Typesetter::new(&fonts) };
    pdf::draw(&printer, &fonts, &lay_out(&printer, format))
}

/// The first `most` pages, and how many there are in all.
pub(crate) fn svg(
    plan: &Selection,
    format: Format,
    paper: Paper,
    most: usize,
    warnings: &mut Vec<String>,
) -> (Vec<String>, usize) {
    let fonts = find_fonts(plan, warnings);
    let pages = lay_out(&Printer { plan, paper, typesetter: Typesetter::new(&fonts) }, format);
    (pages.iter().take(most).map(|page| svg::draw(page, paper)).collect(), pages.len())
}

fn lay_out(printer: &Printer<'_>, format: Format) -> Vec<Drawing> {
    match (printer.plan.child, format) {
        (Some(child), _) => family_sheet::lay_out(printer, child),
        (None, Format::FamilyPdf) => (0..printer.plan.names.len())
            .flat_map(|child| family_sheet::lay_out(printer, child))
            .collect(),
        (None, _) => class_plan::lay_out(printer),
    }
}

fn find_fonts(plan: &Selection, warnings: &mut Vec<String>) -> Fonts {
    const MOST_EXAMPLES: usize = 5;
    let mut texts: Vec<&String> = plan.names.iter().chain([&plan.title]).collect();
    for round in &plan.rounds {
        texts.push(&round.label);
        texts.extend(round.visits.iter().filter_map(|when| match when {
            When::Label(label) => Some(label),
            When::Date(_) | When::Undated => None,
        }));
    }
    let (fonts, missing) = Fonts::covering(texts.iter().flat_map(|text| text.chars()));
    texts.retain(|text| text.chars().any(|character| missing.contains(&character)));
    if !texts.is_empty() {
        let examples = plan.language.list(texts.iter().take(MOST_EXAMPLES));
        warnings.push(text!(plan.language, "export-warning-letters", examples = examples));
    }
    fonts
}
