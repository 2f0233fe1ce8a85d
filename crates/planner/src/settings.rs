//! What the user asks of a plan.

use legegrupper_solver::{MAX_CHILDREN, MAX_ROUNDS, Rounding, Shape, ShapeError};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ChildId, Error};

/// The limit on meetings unless the user picks another.
const USUAL_MAX_MEETINGS: usize = 3;

/// The choices that apply to the whole class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    /// How the class is split.
    pub grouping: Grouping,
    /// Rounds in all, held ones included; none for the fewest in which everyone meets.
    pub rounds: Option<usize>,
    /// The most rounds that a pair may share.
    pub max_meetings: MaxMeetings,
    /// How a group visits.
    pub hosting: Hosting,
    /// No child is the only one of its category in a group.
    pub not_alone: bool,
    /// Every group holds more than one category.
    pub mixed: bool,
    /// Where the two rules above cannot hold, make the fewest exceptions.
    pub allow_exceptions: bool,
    /// A few further pairs stay unmet, so that nobody can tell which are kept apart.
    #[serde(default = "covers_by_default")]
    pub cover: bool,
    /// Picks among equally good plans.
    pub seed: u32,
}

/// How the class is split in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Grouping {
    /// By the size of a group.
    Size {
        /// Children in a group.
        size: usize,
        /// Where the size does not divide the class, some groups get a child fewer, not one more.
        prefer_smaller: bool,
    },
    /// By the number of groups.
    Groups {
        /// Groups in a round.
        groups: usize,
    },
}

/// The most rounds that a pair may share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum MaxMeetings {
    /// Three, raised where that cannot be met. A short plan keeps as far below it as it can.
    Usual,
    /// No limit.
    Any,
    /// A hard limit.
    AtMost {
        /// The limit.
        times: usize,
    },
}

/// How a group visits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Hosting {
    /// One visit a round.
    One,
    /// The group stays together until each member has hosted.
    Each,
}

/// How a group visits, or that it meets at no home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum HostingWay {
    /// One visit a round.
    One,
    /// The group stays together until each member has hosted, and a round is called a period.
    Each,
    /// Numbered groups without hosts, such as table groups.
    None,
}

/// A rule about particular children.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Rule {
    /// They never share a group.
    Apart {
        /// Two different children.
        children: [ChildId; 2],
    },
    /// They always share a group.
    Together {
        /// Two different children.
        children: [ChildId; 2],
    },
    /// They share a home, so hosting is counted for both at once.
    Siblings {
        /// Two different children.
        children: [ChildId; 2],
    },
    /// The child's family cannot host.
    CannotHost {
        /// The child.
        child: ChildId,
        /// Indices of the rounds; empty for all of them.
        rounds: Vec<usize>,
    },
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
            allow_exceptions: false,
            cover: true,
            seed: 1,
        }
    }
}

fn covers_by_default() -> bool {
    true
}

impl Settings {
    /// Refuses what no class could be planned with.
    pub(crate) fn check(&self) -> Result<(), Error> {
        // Any size suits the largest class, and no other allows more groups.
        self.grouping.shape(MAX_CHILDREN).map_err(|error| match error {
            ShapeError::GroupCount { .. } => Error::GroupsOutOfRange,
            other => other.into(),
        })?;
        match (self.rounds, self.max_meetings) {
            (Some(0), _) => Err(Error::NoRounds),
            (Some(rounds), _) if rounds > MAX_ROUNDS => Err(Error::TooManyRounds),
            (_, MaxMeetings::AtMost { times: 0 }) => Err(Error::NoMeetings),
            _ => Ok(()),
        }
    }
}

impl MaxMeetings {
    pub(crate) fn limit(self) -> Option<usize> {
        match self {
            Self::Usual => Some(USUAL_MAX_MEETINGS),
            Self::Any => None,
            // No pair can meet more often than there are rounds.
            Self::AtMost { times } => Some(times.min(MAX_ROUNDS)),
        }
    }
}

impl Grouping {
    pub(crate) fn shape(self, children: usize) -> Result<Shape, ShapeError> {
        match self {
            Self::Size { size, prefer_smaller } => {
                let rounding = if prefer_smaller { Rounding::Smaller } else { Rounding::Larger };
                Shape::from_size(children, size, rounding)
            }
            Self::Groups { groups } => Shape::from_groups(children, groups),
        }
    }
}

impl Rule {
    pub(crate) fn children(&self) -> &[ChildId] {
        match self {
            Self::Apart { children }
            | Self::Together { children }
            | Self::Siblings { children } => children,
            Self::CannotHost { child, .. } => std::slice::from_ref(child),
        }
    }
}
