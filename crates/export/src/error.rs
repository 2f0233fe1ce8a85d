use legegrupper_messages::{Describe, Locale, text};

/// Why a hand-out could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Locale::default()))]
pub enum ExportError {
    /// There is no plan, or the chosen range holds none of its rounds.
    NoRounds,
    /// The chosen child is in none of the chosen rounds.
    ChildAbsent,
    /// A calendar needs at least one visit with a date.
    NoDates,
    /// A reminder needs a visit that is still to take place.
    AllOver,
    /// The address for links is not a web address.
    BadAddress(String),
    /// The hand-out would be far too long for anyone to use.
    TooLong,
    /// A library that writes the format failed, in these words.
    Writer(String),
}

impl ExportError {
    pub(crate) fn writer(error: impl ToString) -> Self {
        Self::Writer(error.to_string())
    }
}

impl Describe for ExportError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Self::NoRounds => text!(locale, "export-error-no-rounds"),
            Self::ChildAbsent => text!(locale, "export-error-child-absent"),
            Self::NoDates => text!(locale, "export-error-no-dates"),
            Self::AllOver => text!(locale, "export-page-over"),
            Self::BadAddress(address) => text!(locale, "export-error-address", address = address),
            Self::TooLong => text!(locale, "export-error-too-long"),
            Self::Writer(detail) => text!(locale, "export-error-writer", detail = detail),
        }
    }
}
