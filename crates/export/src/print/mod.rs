//! Printed pages. They are laid out once, as marks at fixed places, and those marks are then
//! drawn either as PDF or as SVG, so what the window shows and prints is what is saved.

mod class_plan;
mod drawing;
mod family_sheet;
mod fonts;
mod grid;
mod pages;
mod parts;
mod pdf;
mod pictures;
mod qr;
mod rooms;
mod shaper;
mod style;
mod svg;
mod table;
mod tags;
mod timetable;
mod typesetter;

use std::collections::BTreeSet;

use legegrupper_messages::text;

use self::drawing::Drawing;
use self::fonts::Fonts;
use self::pages::Printer;
use self::pdf::Content;
use self::shaper::Shaper;
use self::typesetter::Typesetter;
use crate::contacts::MateContacts;
use crate::family::FamilyShare;
use crate::handout::{HandoutPlace, HandoutRound};
use crate::selection::{HandoutSelection, Warnings};
use crate::{Contacts, ExportError, Format, HandoutRequest, link};

/// The pages that were asked for, with the fonts that they need.
pub(crate) struct PrintJob<'a> {
    selection: &'a HandoutSelection,
    request: &'a HandoutRequest,
    parts: Vec<PrintPart>,
    fonts: Fonts,
}

enum PrintPart {
    ClassPlan,
    FamilySheet {
        child: usize,
        contacts: MateContacts,
        /// To the family's page.
        link: Option<String>,
    },
}

impl<'a> PrintJob<'a> {
    pub(crate) fn new(
        selection: &'a HandoutSelection,
        contacts: &Contacts,
        format: Format,
        request: &'a HandoutRequest,
        warnings: &mut Warnings,
    ) -> Result<Self, ExportError> {
        let sheet = |child| -> Result<PrintPart, ExportError> {
            let contacts = contacts.seen_by(&FamilyShare::new(selection, child));
            let link = link::to_family_page(selection, child, request)?;
            Ok(PrintPart::FamilySheet { child, contacts, link })
        };
        let parts = match (selection.child, format) {
            (Some(child), _) => vec![sheet(child)?],
            (None, Format::FamilyPdf | Format::FamilyArchive)
                if selection.present().next().is_some() =>
            {
                selection.present().map(sheet).collect::<Result<_, _>>()?
            }
            (None, _) => vec![PrintPart::ClassPlan],
        };
        let contact_lines: BTreeSet<&str> =
            parts.iter().flat_map(PrintPart::contact_lines).collect();
        let fonts =
            find_fonts(own_texts(selection).iter().chain(&contact_lines).copied(), warnings);
        Ok(Self { selection, request, parts, fonts })
    }

    pub(crate) fn pdf(&self) -> Result<Vec<u8>, ExportError> {
        self.draw(&self.parts.iter().collect::<Vec<_>>())
    }

    /// The sheets of these children alone.
    pub(crate) fn pdf_for(&self, children: &[usize]) -> Result<Vec<u8>, ExportError> {
        let is_theirs = |part: &&PrintPart| matches!(part, PrintPart::FamilySheet { child, .. } if children.contains(child));
        self.draw(&self.parts.iter().filter(is_theirs).collect::<Vec<_>>())
    }

    fn draw(&self, parts: &[&PrintPart]) -> Result<Vec<u8>, ExportError> {
        let content = match parts {
            [PrintPart::ClassPlan] => Content::ClassPlan { link: link::embedded(self.selection)? },
            _ => Content::FamilySheets,
        };
        let printer = self.printer();
        pdf::draw(&printer, &self.fonts, content, parts.iter().map(|part| part.lay_out(&printer)))
    }

    /// The first `most` pages, and how many there are in all.
    pub(crate) fn svg(&self, most: usize) -> (Vec<String>, usize) {
        let printer = self.printer();
        let mut pages = self.parts.iter().flat_map(|part| part.lay_out(&printer));
        let first = pages
            .by_ref()
            .take(most)
            .map(|page| svg::draw(&page, printer.paper, &printer.typesetter.shaper));
        let first: Vec<String> = first.collect();
        let total = first.len() + pages.count();
        (first, total)
    }

    fn printer(&self) -> Printer<'_> {
        let typesetter = Typesetter {
            shaper: Shaper::new(&self.fonts),
            is_right_to_left: self.selection.is_right_to_left,
        };
        let comma = text!(self.selection.locale, "export-comma") + " ";
        Printer { selection: self.selection, paper: self.request.paper, typesetter, comma }
    }
}

impl PrintPart {
    fn lay_out(&self, printer: &Printer<'_>) -> Vec<Drawing> {
        match self {
            Self::ClassPlan => class_plan::lay_out(printer),
            Self::FamilySheet { child, contacts, link } => family_sheet::lay_out(
                printer,
                &FamilyShare::new(printer.selection, *child),
                contacts,
                link.as_deref(),
            ),
        }
    }

    fn contact_lines(&self) -> Vec<&str> {
        let Self::FamilySheet { contacts, .. } = self else { return Vec::new() };
        contacts.mates().flat_map(|mate| contacts.of(mate)).map(String::as_str).collect()
    }
}

/// All that the user wrote, with the names first.
fn own_texts(selection: &HandoutSelection) -> Vec<&str> {
    let plan = &selection.plan;
    let mut texts: Vec<&String> =
        selection.names.iter().chain([&plan.title, &plan.heading, &plan.organiser]).collect();
    texts.extend(plan.children.iter().flat_map(|child| &child.homes).map(|home| &home.name));
    texts.extend(plan.rounds.iter().map(|round| &round.label));
    for visit in plan.rounds.iter().flat_map(HandoutRound::visits) {
        texts.push(&visit.time.words);
        if let HandoutPlace::Other(words) = &visit.place {
            texts.push(words);
        }
    }
    texts
        .into_iter()
        .map(String::as_str)
        .chain(plan.message.own_words().split_whitespace())
        .collect()
}

fn find_fonts<'a>(texts: impl Iterator<Item = &'a str> + Clone, warnings: &mut Warnings) -> Fonts {
    const MOST_EXAMPLES: usize = 5;
    let (fonts, missing) = Fonts::covering(texts.clone().flat_map(str::chars));
    let lacking = texts.filter(|text| text.chars().any(|character| missing.contains(&character)));
    if !missing.is_empty() {
        let examples = warnings.locale.list(lacking.take(MOST_EXAMPLES));
        warnings.texts.push(text!(warnings.locale, "export-warning-letters", examples = examples));
    }
    fonts
}
