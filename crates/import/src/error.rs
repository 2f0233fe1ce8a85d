//! Why a list cannot be imported.

use std::io;

use legegrupper_messages::{Describe, Locale, text};

use crate::{MAX_BYTES, MAX_CELLS, MAX_ROWS, MAX_SHEETS};

/// Why a list gave no children. It quotes headings and classes, never other cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Locale::default()))]
pub enum ReadError {
    /// The system would not hand over the file.
    Unreadable(io::ErrorKind),
    Empty,
    /// Over the size limit, as it is or unpacked.
    TooLarge,
    TooManyRows,
    TooManySheets,
    TooManyCells,
    /// A workbook or a PDF with a password.
    Password,
    /// A workbook that cannot be opened.
    DamagedWorkbook,
    Picture,
    /// A PDF in which no names can be read, such as a scan.
    Pdf,
    /// A saved class, which is opened and not imported.
    SavedClass,
    /// A file from Numbers or Pages.
    Apple,
    RichText,
    /// A document of a kind that is not read, or with no text.
    Document,
    /// Neither text nor a workbook.
    NotText,
    /// A quotation mark that is never closed swallows the rows after it.
    OpenQuote {
        /// Where it opens.
        row: usize,
    },
    /// Headings with nothing under them.
    OnlyHeadings,
    /// No row holds a child.
    NoChildren,
    /// No column holds names.
    NoNameColumn {
        headings: Vec<String>,
    },
    /// Several classes, and none chosen.
    SeveralClasses {
        classes: Vec<String>,
    },
    /// A chosen class is not in the list.
    UnknownClass {
        class: String,
        classes: Vec<String>,
    },
    /// A column may be part of the name or a category.
    NameOrCategory {
        /// The column's place, from 1.
        column: usize,
    },
    /// A letter or digit may mean girl or boy.
    UnclearGender {
        value: String,
    },
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.kind())
    }
}

impl Describe for ReadError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Self::Unreadable(io::ErrorKind::NotFound) => text!(locale, "import-not-found"),
            Self::Unreadable(io::ErrorKind::IsADirectory) => text!(locale, "import-folder"),
            Self::Unreadable(_) => text!(locale, "import-unreadable"),
            Self::Empty => text!(locale, "import-empty"),
            Self::TooLarge => text!(locale, "import-too-large", megabytes = MAX_BYTES >> 20),
            Self::TooManyRows => {
                text!(locale, "import-too-many-rows", thousands = MAX_ROWS / 1000)
            }
            Self::TooManySheets => text!(locale, "import-too-many-sheets", most = MAX_SHEETS),
            Self::TooManyCells => {
                text!(locale, "import-too-many-cells", millions = MAX_CELLS / 1_000_000)
            }
            Self::Password => text!(locale, "import-password"),
            Self::DamagedWorkbook => text!(locale, "import-damaged-workbook"),
            Self::Picture => text!(locale, "import-picture"),
            Self::Pdf => text!(locale, "import-pdf"),
            Self::SavedClass => text!(locale, "import-saved-class"),
            Self::Apple => text!(locale, "import-apple"),
            Self::RichText => text!(locale, "import-rich-text"),
            Self::Document => text!(locale, "import-document"),
            Self::NotText => text!(locale, "import-not-text"),
            Self::OpenQuote { row } => text!(locale, "import-open-quote", row = row),
            Self::OnlyHeadings => text!(locale, "import-only-headings"),
            Self::NoChildren => text!(locale, "import-no-children"),
            Self::NoNameColumn { headings } if headings.is_empty() => {
                text!(locale, "import-no-names")
            }
            Self::NoNameColumn { headings } => {
                text!(locale, "import-no-name-column", headings = headings.join(", "))
            }
            Self::SeveralClasses { classes } => {
                text!(locale, "import-several-classes", classes = locale.list(classes))
            }
            Self::UnknownClass { class, classes } if classes.is_empty() => {
                text!(locale, "import-no-classes", class = class)
            }
            Self::UnknownClass { class, classes } => {
                let classes = locale.list(classes);
                text!(locale, "import-unknown-class", class = class, classes = classes)
            }
            Self::NameOrCategory { column } => {
                text!(locale, "import-name-or-category", column = column)
            }
            Self::UnclearGender { value } => {
                text!(locale, "import-unclear-gender", value = value)
            }
        }
    }
}
