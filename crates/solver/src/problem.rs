use crate::Shape;

/// The children who meet.
pub type Group = Vec<usize>;
/// The groups of one round.
pub type Round = Vec<Group>;

/// What to plan.
#[derive(Clone, Debug)]
pub struct Problem {
    /// How the class is split in each new round.
    pub shape: Shape,
    /// How many new rounds to make.
    pub length: Length,
    /// The most rounds that a pair may share, history included. Raised where it cannot be met.
    pub max_meetings: Option<usize>,
    /// What every new round must keep.
    pub rules: Rules,
    /// Who has really met so far, in order. These rounds may have any number of groups, lack
    /// children and have a child in several groups, as long as no pair is in two.
    pub history: Vec<Round>,
    /// `locked[r]` holds groups that new round `r` must contain as they are. They are exempt
    /// from the rules and the shape; the other children are spread evenly over the other groups.
    pub locked: Vec<Round>,
    /// The rounds that were planned after the history until now, as a start for the search. They
    /// may have any shape, lack children and break the rules.
    pub previous: Vec<Round>,
    /// Picks among equally good plans.
    pub seed: u32,
    /// How long to search.
    pub effort: Effort,
    /// Whether stored designs may be used.
    pub use_catalogue: bool,
}

impl Problem {
    /// The fewest rounds with at most three meetings a pair, and no rules or history.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            length: Length::Fewest,
            max_meetings: Some(3),
            rules: Rules::default(),
            history: Vec::new(),
            locked: Vec::new(),
            previous: Vec::new(),
            seed: 1,
            effort: Effort::Normal,
            use_catalogue: true,
        }
    }
}

/// How many new rounds a plan has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// The fewest after which everyone has met everyone.
    Fewest,
    /// This many.
    Exactly(usize),
}

/// The size of a search's step budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A glance, for comparing many plans.
    Quick,
    /// A few seconds at most for an ordinary class.
    Normal,
    /// About ten times as long.
    Thorough,
}

/// Who may share a group.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Each child's category; empty if there are none. A child without one is never alone and
    /// does not make a group mixed.
    pub categories: Vec<Option<usize>>,
    /// No child is the only one of its category in a group.
    pub not_alone: bool,
    /// Every group holds more than one category.
    pub mixed: bool,
    /// Where the two category rules cannot hold, make the fewest exceptions, shared out evenly.
    pub allow_exceptions: bool,
    /// Pairs that never share a group.
    pub apart: Vec<(usize, usize)>,
    /// Pairs that always share a group. It is transitive.
    pub together: Vec<(usize, usize)>,
    /// `cannot_host[r]` lists who cannot host in new round `r`, besides `never_host`.
    pub cannot_host: Vec<Vec<usize>>,
    /// Who cannot host at all. A group in which nobody can host is avoided, not forbidden.
    pub never_host: Vec<usize>,
}

impl Rules {
    pub(crate) fn category(&self, child: usize) -> Option<usize> {
        self.categories.get(child).copied().flatten()
    }
}
