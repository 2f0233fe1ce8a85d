use legegrupper_messages::Locale;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Paper;

/// What to hand out, and how. A format ignores what it has no use for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct HandoutRequest {
    pub locale: Locale,
    /// The language of the warnings, if it is another.
    pub warning_locale: Option<Locale>,
    /// For PDF.
    pub paper: Paper,
    /// The [`id`](crate::HandoutChild::id) of the one child that it is for. A PDF is then that
    /// family's sheet. The page for phones and a link always hold the whole class.
    pub child: Option<u32>,
    /// How far back it goes. A first or last round brings in the visits that are over, too.
    pub scope: HandoutScope,
    /// The [`number`](crate::HandoutRound::number) of the first round to include.
    pub first_round: Option<usize>,
    /// The [`number`](crate::HandoutRound::number) of the last round to include.
    pub last_round: Option<usize>,
    /// The class's other plans too, where the format [can show them](crate::Format::joins_plans).
    pub all_plans: bool,
    /// Whole names in place of those that families use.
    pub full_names: bool,
    /// The web address of a copy of [`Viewer`](crate::Format::Viewer). Without one, links open
    /// the app, and texts and sheets have none.
    pub link_address: Option<String>,
}

impl HandoutRequest {
    /// Whether some families, or some of the coming visits, may be left out.
    pub fn is_for_a_part(&self) -> bool {
        self.child.is_some() || self.is_range() || self.scope == HandoutScope::Term
    }

    pub(crate) fn is_range(&self) -> bool {
        self.first_round.is_some() || self.last_round.is_some()
    }
}

/// How far back a hand-out goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum HandoutScope {
    /// The visits that are not over, and the children who are still in the class.
    #[default]
    Coming,
    /// As `Coming`, up to the last round that begins in the same half of the school year as the
    /// first.
    Term,
    /// All of this school year.
    Year,
    /// Earlier years and earlier groups too.
    All,
}
