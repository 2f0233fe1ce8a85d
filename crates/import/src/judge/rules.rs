//! The rules that decide whether a line is a child.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cause, Doubt};

/// What decided about a name or a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ListRule {
    /// It has a known first name or surname, and stands with the other names.
    KnownName,
    /// It has the form and the place of the other names.
    InTheRun,
    /// Its row gives it a gender.
    HasGender,
    /// The user marked or typed it.
    #[default]
    Marked,

    /// It stands among the names, and is an ordinary word too.
    WordInTheRun,
    /// It stands at an end of the run or apart from it, and nothing else speaks for it or against it.
    AtTheEdge,
    /// It stands among the names, and goes on as a sentence.
    NameAndWords,
    /// The other rows of its table have more in them.
    BareRow,

    /// It stands alone above or below the names.
    Apart,
    /// The names have bullets or numbers, and it has none.
    OutsideBullets,
    /// It differs in form from the names, and is no known name.
    UnlikeTheRest,
    /// It follows the last sentence or a closing.
    Signature,
    /// Each block of known names has such a word on top.
    HeadsBlock,
    Month,
    /// It stands in a sentence or a cell that gave no child.
    InText,
    UnderAdults,
    /// "Pia (teacher)".
    AdultByRemark,
    /// "Karl (left)", or the same in a column.
    HasLeft,
    /// The other rows have a child and a parent, and it has one name and a number.
    SecondParent,
    /// The user unmarked it.
    Unmarked,

    Headings,
    Label,
    AboveHeadings,
    Sentence,
    /// Ordinary words that do not stand as the names do.
    Title,
    NoName,
    /// "Teacher: Pia", "Mrs Holm", or a role in a column or on the line below.
    AdultByRole,
    /// It stands below a child as the parents do throughout the list.
    Parent,
    Detail,
    Repeat,
}

impl ListRule {
    /// None for a child.
    pub fn cause(self) -> Option<Cause> {
        match self {
            Self::KnownName | Self::InTheRun | Self::HasGender | Self::Marked => None,
            Self::WordInTheRun | Self::AtTheEdge | Self::NameAndWords | Self::BareRow => None,
            Self::Apart | Self::OutsideBullets | Self::UnlikeTheRest | Self::InText => {
                Some(Cause::Text)
            }
            Self::AboveHeadings | Self::Sentence | Self::Title => Some(Cause::Text),
            Self::HeadsBlock | Self::Month | Self::Headings | Self::Label => Some(Cause::Heading),
            Self::Signature | Self::UnderAdults | Self::AdultByRemark => Some(Cause::Adult),
            Self::SecondParent | Self::AdultByRole | Self::Parent => Some(Cause::Adult),
            Self::HasLeft => Some(Cause::Inactive),
            Self::Unmarked => Some(Cause::Unticked),
            Self::NoName => Some(Cause::NoName),
            Self::Detail => Some(Cause::Detail),
            Self::Repeat => Some(Cause::Repeat),
        }
    }

    /// Why a child by this rule is asked about.
    pub(crate) fn doubt(self) -> Option<Doubt> {
        match self {
            Self::WordInTheRun => Some(Doubt::Word),
            Self::AtTheEdge => Some(Doubt::Edge),
            Self::NameAndWords => Some(Doubt::Remark),
            Self::BareRow => Some(Doubt::BareRow),
            _ => None,
        }
    }

    /// Whether what this rule leaves out could be a child all the same.
    pub(crate) fn is_unsure(self) -> bool {
        matches!(
            self,
            Self::Apart
                | Self::OutsideBullets
                | Self::UnlikeTheRest
                | Self::Signature
                | Self::HeadsBlock
                | Self::Month
                | Self::InText
                | Self::UnderAdults
                | Self::AdultByRemark
                | Self::HasLeft
                | Self::SecondParent
        )
    }
}
