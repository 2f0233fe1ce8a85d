use legegrupper_messages::{Describe, Language, text};

/// Why a link could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Language::English))]
pub enum LinkError {
    /// There is no plan after its `#`.
    NoPlan,
    /// Its end is missing.
    CutShort,
    /// It cannot be unpacked, or does not hold what a link should.
    Damaged,
}

impl Describe for LinkError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::NoPlan => text!(language, "export-link-no-plan"),
            Self::CutShort => text!(language, "export-link-cut-short"),
            Self::Damaged => text!(language, "export-link-damaged"),
        }
    }
}
