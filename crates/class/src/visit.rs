use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ChildId, Span};

/// One meeting of a group. It holds all that there is to say of it, so that it stays as it was
/// whatever becomes of the group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub id: VisitId,
    /// Which of the round's times it was made for, from 0. Calendars know it by this.
    pub number: usize,
    pub place: Place,
    /// In rising order, the host included.
    pub children: Vec<ChildId>,
    pub span: Option<Span>,
    /// Shown in place of the span, such as "by agreement".
    pub words: String,
    /// The user has set this visit's span or words, so they do not follow the round's.
    pub own_time: bool,
    pub cancelled: bool,
    pub held: bool,
    /// Those of `children` who did not come or cannot, in rising order.
    pub absent: Vec<ChildId>,
}

/// Names a visit for good, whatever becomes of its date and host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct VisitId(pub u32);

impl fmt::Display for VisitId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "v{}", self.0)
    }
}

/// Where a group meets.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Place {
    /// At the first or the second of a child's homes.
    Home { child: ChildId, second: bool },
    /// At no home. The name, such as "the playground", may be empty.
    Elsewhere { name: String },
}

impl Place {
    pub const UNNAMED: Self = Self::Elsewhere { name: String::new() };

    pub fn host(&self) -> Option<ChildId> {
        match self {
            Self::Home { child, .. } => Some(*child),
            Self::Elsewhere { .. } => None,
        }
    }
}

impl Visit {
    pub fn is_over(&self, today: Option<Date>) -> bool {
        self.held || self.span.is_some_and(|span| span.has_ended(today))
    }

    /// Its day, week or month has come.
    pub fn has_started(&self, today: Option<Date>) -> bool {
        self.span.is_some_and(|span| Some(span.first) <= today)
    }

    /// It is still to take place.
    pub fn is_coming(&self, today: Option<Date>) -> bool {
        !self.cancelled && !self.is_over(today)
    }

    pub fn is_attended_by(&self, child: ChildId) -> bool {
        self.children.binary_search(&child).is_ok() && !self.absent.contains(&child)
    }

    /// The host, unless the visit is cancelled or the host was not there.
    pub fn real_host(&self) -> Option<ChildId> {
        self.place.host().filter(|host| !self.cancelled && !self.absent.contains(host))
    }

    /// It is cancelled for want of a host, and can be given to one.
    pub fn is_vacant(&self) -> bool {
        self.cancelled && self.place == Place::UNNAMED
    }

    /// Whether families would see no difference.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.has_time_and_place_of(other)
            && self.cancelled == other.cancelled
            && self.children == other.children
    }

    pub fn has_time_and_place_of(&self, other: &Self) -> bool {
        self.place == other.place && self.span == other.span && self.words == other.words
    }
}

/// Whether families would see no difference between two lists of visits.
pub fn look_alike<'a>(
    mut these: impl Iterator<Item = &'a Visit>,
    mut those: impl Iterator<Item = &'a Visit>,
) -> bool {
    these.all(|this| those.next().is_some_and(|that| this.looks_like(that)))
        && those.next().is_none()
}
