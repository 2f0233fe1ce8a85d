//! What can go wrong, as data. Rounds are named by index.

use jiff::civil::Date;
use legegrupper_class::{ChildId, Flaw};
use legegrupper_solver::{Clash, Refusal, ShapeError};

/// Why a change was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChangeError {
    /// The class would break a limit or an invariant.
    Flaw(Flaw),
    /// Mending met this.
    Obstacle(Obstacle),
    NoPlan,
    NotLeft {
        child: ChildId,
    },
    /// A group would hold this child only.
    ChildAlone {
        child: ChildId,
    },
    RoundOver {
        round: usize,
    },
    /// The plan has only so many rounds.
    FewerRounds {
        rounds: usize,
    },
    GroupOver,
    VisitOver,
    VisitInPast {
        day: Date,
    },
    PastLastDay {
        until: Date,
    },
    YearNotOver,
    /// Only the teacher's class can be changed so.
    NotInWorkingCopy,
    /// A class keeps at least one plan.
    OnlyPlan,
}

/// Why a class gets no plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The plan would break a limit.
    Flaw(Flaw),
    NoChildren,
    /// The class cannot be split as the settings ask.
    Shape(ShapeError),
    /// The solver's own reason. Its children are places among those now in the class, and its
    /// rounds count from the first that has not begun.
    Refused(Refusal),
    /// The same for a clash within one part of the class, whose children are places among these.
    ClashAmong {
        children: Vec<ChildId>,
        clash: Clash,
    },
    /// Each category is to have groups of its own, and this child has none.
    WithoutCategory {
        child: ChildId,
    },
    /// Only the teacher has the rules that new groups must keep.
    WorkingCopy,
    AllRoundsHeld {
        held: usize,
    },
    LockBeyondPlan {
        round: usize,
    },
    LockLeavesAlone {
        round: usize,
        child: ChildId,
    },
    /// A round needs more spans than there are up to the last day.
    NoRoom {
        until: Date,
        needed: usize,
        spans: usize,
    },
    /// The rounds that have begun fill the year.
    YearPlanned {
        until: Date,
    },
    /// Mending leaves a rule broken in this round.
    NoSmallChange {
        round: usize,
    },
    LimitImpossible {
        times: usize,
    },
    LimitNotFound {
        times: usize,
    },
}

impl Obstacle {
    /// Whether it is proved that no plan keeps the rules.
    pub fn is_impossible(&self) -> bool {
        match self {
            Self::Refused(refusal) => refusal.is_clash(),
            other => matches!(other, Self::LimitImpossible { .. } | Self::ClashAmong { .. }),
        }
    }

    /// Whether a search found nothing, which proves nothing.
    pub fn is_not_found(&self) -> bool {
        matches!(
            self,
            Self::Refused(Refusal::NotFound)
                | Self::NoSmallChange { .. }
                | Self::LimitNotFound { .. }
        )
    }

    /// Whether the search was stopped before it had a plan.
    pub fn is_cancelled(&self) -> bool {
        *self == Self::Refused(Refusal::Cancelled)
    }
}

impl From<Flaw> for ChangeError {
    fn from(flaw: Flaw) -> Self {
        Self::Flaw(flaw)
    }
}

impl From<Flaw> for Obstacle {
    fn from(flaw: Flaw) -> Self {
        Self::Flaw(flaw)
    }
}
