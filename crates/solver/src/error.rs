use crate::MAX_ROUNDS;

/// Why there is no plan.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// Exactly zero rounds were asked for.
    #[error("a plan needs at least one round")]
    NoRounds,
    /// The history and the new rounds would exceed [`MAX_ROUNDS`].
    #[error("a plan has at most {MAX_ROUNDS} rounds")]
    TooManyRounds,
    /// It is proved that the rules cannot hold.
    #[error("the rules cannot hold: {0:?}")]
    Impossible(Clash),
    /// No round that keeps the rules was found. This proves nothing.
    #[error("no round that keeps the rules was found")]
    NotFound,
    /// The search was cancelled before it had any plan.
    #[error("the search was cancelled")]
    Cancelled,
}

/// The reason that rules cannot hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clash {
    /// Two children are kept both apart and together, perhaps through others.
    ApartAndTogether {
        /// One of them.
        a: usize,
        /// The other.
        b: usize,
    },
    /// More children are kept together than a group holds.
    TogetherTooMany {
        /// Those kept together.
        children: Vec<usize>,
        /// The most that a group holds.
        largest_group: usize,
    },
    /// More children are kept from each other than there are groups.
    ApartTooMany {
        /// Those kept from each other.
        children: Vec<usize>,
        /// The groups in a round.
        groups: usize,
    },
    /// Nobody may be alone in their category, but this child's has no other.
    OnlyOneOfCategory {
        /// The child.
        child: usize,
    },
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
    CannotMeet {
        /// One child of such a pair.
        a: usize,
        /// The other.
        b: usize,
    },
}

impl From<Clash> for SolveError {
    fn from(clash: Clash) -> Self {
        Self::Impossible(clash)
    }
}

/// Why a [`crate::Problem`] has no plan. All but [`Self::Problem`] rest on a proof.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// A reason that a [`crate::Problem`] can have too.
    #[error(transparent)]
    Problem(#[from] SolveError),
    /// Every group that a child could be in is larger than its home takes.
    #[error("child {child} cannot be in a group of fewer than {smallest_group}")]
    NoGroupSmallEnough {
        /// The child.
        child: usize,
        /// The smallest group that holds it and those that it is kept together with.
        smallest_group: usize,
    },
    /// Too few children are outside the largest school class to mix every group.
    #[error("the school classes cannot be mixed in every group")]
    CannotMixClasses,
    /// A child is kept apart from all those that it should have one of.
    #[error("child {child} is kept from all of its company")]
    KeptFromCompany {
        /// The child.
        child: usize,
    },
    /// Children who must not all share a group are kept together.
    #[error("children {children:?} are kept together, but must not all share a group")]
    AllKeptTogether {
        /// The children.
        children: Vec<usize>,
    },
    /// The rules for one round clash, with each other or with those for all rounds.
    #[error("in new round {round}, {reason}")]
    InRound {
        /// The new round, counted from zero.
        round: usize,
        /// The clash.
        reason: Box<Refusal>,
    },
}

impl From<Clash> for Refusal {
    fn from(clash: Clash) -> Self {
        Self::Problem(clash.into())
    }
}
