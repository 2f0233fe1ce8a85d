use legegrupper_messages::{Describe, Locale, text};

use super::{MOST_BYTES, MOST_CHILDREN, MOST_ROUNDS};

/// Why a link could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Locale::default()))]
pub enum LinkError {
    /// There is no plan after its `#`.
    NoPlan,
    /// It is a family's sheet or link, which holds only that family's part of the plan.
    FamilySheet,
    /// It shows several plans as one, and cannot be taken apart again.
    SeveralPlans,
    /// Its end is missing.
    CutShort,
    /// It cannot be unpacked, or does not hold what a link should.
    Damaged,
    /// It unpacks to more than any plan needs.
    TooLarge,
    /// It holds no names.
    NoChildren,
    /// It holds this many children, which is more than a class may have.
    TooManyChildren(usize),
    /// It holds this many rounds, which is more than a plan may have.
    TooManyRounds(usize),
    /// The round with this number refers to a child that is not in the class.
    UnknownChild(usize),
    /// A round does not place each child once.
    BadRound {
        round: usize,
        /// Those who are in it more than once.
        twice: Vec<String>,
        /// Those who should be in it.
        missing: Vec<String>,
    },
}

impl Describe for LinkError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Self::NoPlan => text!(locale, "export-link-no-plan"),
            Self::FamilySheet => text!(locale, "export-link-family-sheet"),
            Self::SeveralPlans => text!(locale, "export-link-several-plans"),
            Self::CutShort => text!(locale, "export-link-cut-short"),
            Self::Damaged => text!(locale, "export-link-damaged"),
            Self::TooLarge => text!(locale, "export-link-too-large", most = MOST_BYTES >> 20),
            Self::NoChildren => text!(locale, "export-link-no-children"),
            Self::TooManyChildren(count) => {
                text!(locale, "export-link-many-children", count = count, most = MOST_CHILDREN)
            }
            Self::TooManyRounds(count) => {
                text!(locale, "export-link-many-rounds", count = count, most = MOST_ROUNDS)
            }
            Self::UnknownChild(round) => {
                text!(locale, "export-link-unknown-child", round = round)
            }
            Self::BadRound { round, twice, missing } => {
                let id = match (twice.is_empty(), missing.is_empty()) {
                    (true, _) => "export-link-missing",
                    (_, true) => "export-link-twice",
                    _ => "export-link-twice-and-missing",
                };
                let (twice, missing) = (locale.list(twice), locale.list(missing));
                text!(locale, id, round = round, twice = twice, missing = missing)
            }
        }
    }
}
