//! What the user asks of a plan.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::limits::{MAX_CHILDREN, MAX_ROUNDS};
use crate::{Flaw, require};

/// The limit on meetings unless the user picks another.
const USUAL_MAX_MEETINGS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub grouping: Grouping,
    /// The rounds of this school year, held ones included; none for the fewest in which everyone
    /// meets. A last day among the dates goes before it.
    pub rounds: Option<usize>,
    pub max_meetings: MaxMeetings,
    pub hosting: Hosting,
    /// No child is the only one of its category in a group.
    pub not_alone: bool,
    /// Every group holds more than one category.
    pub mixed: bool,
    /// Every group holds children of more than one school class.
    pub mix_classes: bool,
    /// Where the three rules above cannot hold, make the fewest exceptions.
    pub allow_exceptions: bool,
    /// Each category has groups of its own. It goes before `not_alone` and `mixed`.
    pub separate: bool,
    /// A few further pairs stay unmet, so that nobody can tell which are kept apart.
    pub cover: bool,
    /// Picks among equally good plans.
    pub seed: u32,
}

/// How the class is split in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Grouping {
    /// By the children in a group. Where that does not divide the class, some groups get a child
    /// more or, with `prefer_smaller`, one fewer.
    Size { size: usize, prefer_smaller: bool },
    /// By the groups in a round.
    Groups { groups: usize },
}

/// The most rounds that a pair may share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum MaxMeetings {
    /// Three, raised where that cannot be met. A short plan keeps as far below it as it can.
    Usual,
    Any,
    /// A hard limit.
    AtMost {
        times: usize,
    },
}

/// How a group visits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Hosting {
    /// One visit a round.
    One,
    /// The group stays together until each member has hosted, and a round is called a period.
    Each,
    /// Numbered groups without hosts, such as table groups.
    None,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            grouping: Grouping::Size { size: 4, prefer_smaller: false },
            rounds: None,
            max_meetings: MaxMeetings::Usual,
            hosting: Hosting::One,
            not_alone: false,
            mixed: false,
            mix_classes: false,
            allow_exceptions: false,
            separate: false,
            cover: true,
            seed: 1,
        }
    }
}

impl Settings {
    /// Whether some rule that can have exceptions is in force, and may have them.
    pub fn has_allowed_exceptions(self) -> bool {
        self.allow_exceptions && (self.not_alone || self.mixed || self.mix_classes)
    }

    /// Refuses what no class could be planned with.
    pub fn check(self) -> Result<(), Flaw> {
        match self.grouping {
            Grouping::Size { size, .. } => require(size > 1, Flaw::SizeTooSmall)?,
            Grouping::Groups { groups } => {
                require((1..=MAX_CHILDREN / 2).contains(&groups), Flaw::GroupsOutOfRange)?;
            }
        }
        require(self.rounds != Some(0), Flaw::NoRounds)?;
        require(self.rounds <= Some(MAX_ROUNDS), Flaw::TooManyRounds)?;
        require(self.max_meetings != MaxMeetings::AtMost { times: 0 }, Flaw::NoMeetings)
    }
}

impl MaxMeetings {
    pub fn limit(self) -> Option<usize> {
        match self {
            Self::Usual => Some(USUAL_MAX_MEETINGS),
            Self::Any => None,
            // No pair can meet more often than there are rounds.
            Self::AtMost { times } => Some(times.min(MAX_ROUNDS)),
        }
    }

    /// Whether the limit is the user's own, which is never raised.
    pub fn is_hard(self) -> bool {
        matches!(self, Self::AtMost { .. })
    }
}
