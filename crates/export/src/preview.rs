use serde::Serialize;
use ts_rs::TS;

use crate::handout::Handout;
use crate::selection::HandoutSelection;
use crate::{
    Contacts, ExportError, Format, HandoutRequest, calendar, link, phone, print, reminder, sheet,
    text,
};

/// More pages or rows than this would only make the window slow.
const MOST_SHOWN: usize = 100;

/// A hand-out in a form that the window can show.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HandoutPreview {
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
        /// JSON, with the page's body as `markup`.
        data: String,
    },
    /// Text or a link, ready to be copied.
    Text { text: String },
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

impl Handout {
    /// Shows what [`render`](Self::render) would make.
    pub fn preview(
        &self,
        contacts: &Contacts,
        format: Format,
        request: &HandoutRequest,
    ) -> Result<HandoutPreview, ExportError> {
        let (selection, mut warnings) = HandoutSelection::new(self, format, request)?;
        let content = match format {
            Format::Pdf | Format::FamilyPdf | Format::FamilyArchive => {
                let job =
                    print::PrintJob::new(&selection, contacts, format, request, &mut warnings)?;
                let (pages, total) = job.svg(MOST_SHOWN);
                PreviewContent::Pages { pages, total }
            }
            Format::Html | Format::Viewer => {
                PreviewContent::Phone { data: phone::preview(&selection) }
            }
            Format::Text => {
                let link = link::to_page(self, &selection, request, &mut warnings)?;
                PreviewContent::Text { text: text::write(&selection, contacts, link) }
            }
            Format::Reminder => PreviewContent::Text { text: reminder::write(&selection)? },
            Format::Link => {
                PreviewContent::Text { text: link::write(&selection, request, &mut warnings)? }
            }
            Format::Csv => table(sheet::csv_rows(&selection, &mut warnings)),
            Format::Xlsx => table(sheet::text_rows(&selection)),
            Format::Ics => {
                let events = calendar::events(&selection, contacts, &mut warnings)?;
                table(calendar::table(&selection, events))
            }
        };
        Ok(HandoutPreview { content, warnings: warnings.texts })
    }
}

/// The first of `rows` is the header.
fn table(mut rows: Vec<Vec<String>>) -> PreviewContent {
    let header = rows.remove(0);
    let total = rows.len();
    rows.truncate(MOST_SHOWN);
    PreviewContent::Table { header, rows, total }
}
