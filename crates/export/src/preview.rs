use serde::Serialize;
use ts_rs::TS;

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
