use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A form in which families can get the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// The class plan.
    Pdf,
    /// One child's sheet, or every child's in one file for printing.
    FamilyPdf,
    /// A PDF for each family, in one archive.
    FamilyArchive,
    /// One page for phones, which needs no network.
    Html,
    /// For pasting into a message.
    Text,
    /// Who hosts whom this month or week, for pasting into a message.
    Reminder,
    /// A row for each visit.
    Csv,
    /// A row for each visit.
    Xlsx,
    /// An event for each visit that has a date.
    Ics,
    /// The whole plan in a link.
    Link,
    /// The page for phones without a plan; it shows the plan in its link.
    Viewer,
}

impl Format {
    /// The ending of its files, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf | Self::FamilyPdf => "pdf",
            Self::FamilyArchive => "zip",
            Self::Html | Self::Viewer => "html",
            Self::Text | Self::Reminder | Self::Link => "txt",
            Self::Csv => "csv",
            Self::Xlsx => "xlsx",
            Self::Ics => "ics",
        }
    }

    /// Whether it can show several plans as one.
    pub fn joins_plans(self) -> bool {
        matches!(
            self,
            Self::FamilyPdf
                | Self::FamilyArchive
                | Self::Html
                | Self::Text
                | Self::Ics
                | Self::Link
        )
    }

    /// Whether it is UTF-8 text.
    pub fn is_text(self) -> bool {
        !matches!(self, Self::Pdf | Self::FamilyPdf | Self::FamilyArchive | Self::Xlsx)
    }
}

/// The size of printed pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}
