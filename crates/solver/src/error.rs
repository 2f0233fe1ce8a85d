//! Why a problem has no plan.

use crate::MAX_ROUNDS;

/// Why there is no plan.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// Exactly zero rounds were asked for.
    #[error("a plan needs at least one round")]
    NoRounds,
    /// The history and the new rounds would exceed [`MAX_ROUNDS`].
    #[error("a plan has at most {MAX_ROUNDS} rounds")]
    TooManyRounds,
    /// It is proved that the rules cannot hold.
    #[error("the rules cannot hold: {0:?}")]
    Clash(Clash),
    /// No round that keeps the rules was found. This proves nothing.
    #[error("no round that keeps the rules was found")]
    NotFound,
    /// The search was cancelled before it had any plan.
    #[error("the search was cancelled")]
    Cancelled,
}

impl Refusal {
    /// Whether it is proved that no plan keeps the rules.
    pub fn is_clash(&self) -> bool {
        matches!(self, Self::Clash(_))
    }
}

/// The reason that rules cannot hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clash {
    /// Two children are kept both apart and together, perhaps through others.
    ApartAndTogether { a: usize, b: usize },
    /// More children are kept together than a group holds.
    TogetherTooMany { children: Vec<usize>, largest_group: usize },
    /// More children are kept from each other than there are groups.
    ApartTooMany { children: Vec<usize>, groups: usize },
    /// Nobody may be alone in their category, but this child's has no other.
    OnlyOneOfCategory { child: usize },
    /// The categories' numbers cannot fill the groups with nobody alone (and mixed, if asked).
    SomeoneAlone,
    /// Too few children are outside the largest category to mix every group.
    CannotMix,
    /// Exhaustive search shows that no round keeps all the rules at once.
    NoRound,
    /// The children left over by a round's locked groups cannot be grouped under the rules.
    Locks {
        /// The new round, counted from zero.
        round: usize,
    },
    /// The fewest rounds were asked for, but the rules let no pair meet that has yet to. Where
    /// only some pairs cannot, there is a plan: see [`crate::RoundsBound::cannot_meet`].
    CannotMeet { a: usize, b: usize },
    /// Every group that a child or its siblings could be in has more guests than their home takes.
    NoGroupSmallEnough {
        child: usize,
        /// The smallest group that holds it and those that it is kept together with.
        smallest_group: usize,
    },
    /// Too few children are outside the largest school class to mix every group.
    CannotMixClasses,
    /// A child is kept apart from all those that it should have one of.
    KeptFromCompany { child: usize },
    /// Children who must not all share a group are kept together.
    AllKeptTogether { children: Vec<usize> },
    /// The rules for one round clash, with each other or with those for all rounds.
    InRound {
        /// The new round, counted from zero.
        round: usize,
        clash: Box<Clash>,
    },
}

impl From<Clash> for Refusal {
    fn from(clash: Clash) -> Self {
        Self::Clash(clash)
    }
}
