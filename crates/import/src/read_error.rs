//! Why a file or a text could not be opened as a list.

use legegrupper_messages::{Describe, Locale, text};

use crate::{ImportError, MAX_CELLS, MAX_SHEETS};

/// Why a file or a text could not be opened as a list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Locale::English))]
pub enum ReadError {
    /// One of the causes that [`ImportError`] names.
    List(ImportError),
    /// A saved class, which is opened and not imported.
    SavedClass,
    /// A file from Numbers or Pages.
    Apple,
    /// An RTF file.
    RichText,
    /// Over the limit on sheets.
    TooManySheets,
    /// Over the limit on cells.
    TooManyCells,
}

impl From<ImportError> for ReadError {
    fn from(error: ImportError) -> Self {
        Self::List(error)
    }
}

impl Describe for ReadError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Self::List(error) => error.describe(locale),
            Self::SavedClass => text!(locale, "import-saved-class"),
            Self::Apple => text!(locale, "import-apple"),
            Self::RichText => text!(locale, "import-rich-text"),
            Self::TooManySheets => text!(locale, "import-too-many-sheets", most = MAX_SHEETS),
            Self::TooManyCells => {
                text!(locale, "import-too-many-cells", millions = MAX_CELLS / 1_000_000)
            }
        }
    }
}
