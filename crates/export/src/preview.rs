use serde::Serialize;
use ts_rs::TS;

use crate::selection::Selection;
use crate::{ExportError, Format, Handout, Options, calendar, link, message, phone, print, sheet};

/// More pages or rows than this would only make the window slow.
const MOST_SHOWN: usize = 100;

/// A hand-out in a form that the window can show.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    /// What it looks like.
    pub content: PreviewContent,
    /// What the user should know before handing it out.
    pub warnings: Vec<String>,
}

/// What a hand-out looks like.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PreviewContent {
    /// The pages of a PDF.
    Pages {
        /// The first pages, or all of them, as SVG.
        pages: Vec<String>,
        /// How many pages the PDF has.
        total: usize,
    },
    /// The page for phones.
    Phone {
        /// The JSON that the page's script shows.
        data: String,
    },
    /// Text or a link, ready to be copied.
    Text {
        /// All of it.
        text: String,
    },
    /// A sheet, or the events of a calendar.
    Table {
        /// The names of the columns.
        header: Vec<String>,
        /// The first rows, or all of them.
        rows: Vec<Vec<String>>,
        /// How many rows the file has.
        total: usize,
    },
}

/// Shows what [`render`](crate::render) would make.
pub fn preview(
    handout: &Handout,
    format: Format,
    options: &Options,
) -> Result<Preview, ExportError> {
    let plan = Selection::new(handout, format, options)?;
    let mut warnings = Vec::new();
    let content = match format {
        Format::Pdf | Format::FamilyPdf => {
            let (pages, total) =
                print::svg(&plan, format, options.paper, MOST_SHOWN, &mut warnings);
            PreviewContent::Pages { pages, total }
        }
        Format::Html | Format::Viewer => {
            PreviewContent::Phone { data: phone::data(plan.language, Some(&plan)) }
        }
        Format::Text => PreviewContent::Text { text: message::write(&plan) },
        Format::Link => PreviewContent::Text { text: link::write(&plan, options, &mut warnings)? },
        Format::Csv => table(sheet::header(&plan), sheet::csv_rows(&plan, &mut warnings)),
        Format::Xlsx => table(sheet::header(&plan), sheet::text_rows(&plan)),
        Format::Ics => table(calendar::header(&plan), calendar::rows(&plan, &mut warnings)?),
    };
    Ok(Preview { content, warnings })
}

fn table(header: Vec<String>, mut rows: Vec<Vec<String>>) -> PreviewContent {
    let total = rows.len();
    rows.truncate(MOST_SHOWN);
    PreviewContent::Table { header, rows, total }
}
