//! What to plan, and the problems that follow from it.

use crate::{Cover, Households, Shape};

/// The children who meet.
pub type Members = Vec<usize>;
/// The groups of one round.
pub type Split = Vec<Members>;

/// What to plan. Make one with [`Problem::new`] and set the fields that apply.
#[derive(Clone, Debug)]
pub struct Problem {
    /// How the class is split in each new round.
    pub shape: Shape,
    /// How many new rounds to make.
    pub length: Length,
    /// The most rounds that a pair may share, history included. Raised where it cannot be met.
    /// With a limit, no pair shares every round of a plan that is too short for all to meet.
    pub max_meetings: Option<usize>,
    /// What every new round must keep.
    pub rules: Rules,
    /// Who has really met so far, in order. These rounds may have any number of groups, lack
    /// children and have a child in several groups, as long as no pair is in two.
    pub history: Vec<Split>,
    /// `locked[r]` holds groups that new round `r` must contain as they are. They are exempt
    /// from the rules and the shape; the other children are spread evenly over the other groups.
    pub locked: Vec<Split>,
    /// The rounds that were planned after the history until now, as a start for the search. They
    /// may have any shape, lack children and break the rules.
    pub previous: Vec<Split>,
    /// Picks among equally good plans.
    pub seed: u32,
    /// How long to search.
    pub effort: Effort,
    /// Whether stored designs may be used.
    pub use_catalogue: bool,
    /// `apart_in[r]` holds pairs that do not share a group in new round `r`.
    pub apart_in: Vec<Vec<(usize, usize)>>,
    /// `together_in[r]` holds pairs that share a group in new round `r`.
    pub together_in: Vec<Vec<(usize, usize)>>,
    /// Sets of children who are never all in one group. A set of fewer than two is no rule.
    pub not_all: Vec<Members>,
    /// A child, and those of whom its group always holds at least one. An empty list is no rule.
    pub with_one_of: Vec<(usize, Members)>,
    /// Each child's school class if every group is to mix them, or else empty. Classmates need not
    /// meet. [`Rules::allow_exceptions`] covers this rule too.
    pub mixed_classes: Vec<Option<usize>>,
    /// Each small home is given small groups enough for an even share of the hosting, if that costs
    /// at most one round. Where all host in turn, homes that seldom host are spread over the groups.
    pub households: Households,
    /// If it is given, further pairs stay unmet beside those kept apart.
    pub cover: Option<Cover>,
    /// The limit on meetings comes before few exceptions and a host in every group. It is still
    /// raised where no plan that keeps it is found.
    pub firm_limit: bool,
    /// Places in the larger groups are shared evenly even where that costs a round.
    pub even_sizes: bool,
    /// The plan has some group that these rounds lack, if the rules leave one.
    pub differ_from: Vec<Split>,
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
            apart_in: Vec::new(),
            together_in: Vec::new(),
            not_all: Vec::new(),
            with_one_of: Vec::new(),
            mixed_classes: Vec::new(),
            households: Households::default(),
            cover: None,
            firm_limit: false,
            even_sizes: false,
            differ_from: Vec::new(),
        }
    }

    /// The same for another length.
    pub(crate) fn with_length(&self, length: Length) -> Self {
        Self { length, ..self.clone() }
    }

    /// What is left to plan once `rounds` have taken place.
    pub(crate) fn after(&self, rounds: &[Split], length: Length) -> Self {
        fn skip<T>(by_round: &mut Vec<T>, rounds: usize) {
            by_round.drain(..rounds.min(by_round.len()));
        }
        let mut rest = Self { differ_from: Vec::new(), ..self.with_length(length) };
        rest.history.extend_from_slice(rounds);
        rest.households.hold(rounds);
        skip(&mut rest.locked, rounds.len());
        skip(&mut rest.previous, rounds.len());
        skip(&mut rest.rules.cannot_host, rounds.len());
        skip(&mut rest.apart_in, rounds.len());
        skip(&mut rest.together_in, rounds.len());
        rest
    }

    /// The fewest rounds for the same class and rules, before any round is planned.
    pub(crate) fn afresh(&self) -> Self {
        let mut afresh = self.with_length(Length::Fewest);
        afresh.history.clear();
        afresh.locked.clear();
        afresh.previous.clear();
        afresh.differ_from.clear();
        afresh.households.forget_turns();
        afresh
    }

    /// The new rounds that the length allows.
    pub(crate) fn most_rounds(&self) -> usize {
        match self.length {
            Length::Fewest => usize::MAX,
            Length::Exactly(rounds) => rounds,
        }
    }

    pub(crate) fn class(&self, child: usize) -> Option<usize> {
        self.mixed_classes.get(child).copied().flatten()
    }

    pub(crate) fn are_classmates(&self, a: usize, b: usize) -> bool {
        self.class(a).is_some() && self.class(a) == self.class(b)
    }

    /// A plan's rounds without their locked groups.
    pub(crate) fn free_groups(&self, rounds: &[Split]) -> Vec<Split> {
        let mut rounds = rounds.to_vec();
        for (round, locked) in rounds.iter_mut().zip(&self.locked) {
            round.retain(|group| {
                let is_it = |other: &Vec<usize>| {
                    other.len() == group.len() && other.iter().all(|child| group.contains(child))
                };
                !group.is_empty() && !locked.iter().any(is_it)
            });
        }
        rounds
    }

    /// The rules for all rounds, in which a child who needs one particular other is kept with it.
    pub(crate) fn lasting_rules(&self) -> Rules {
        let mut rules = self.rules.clone();
        for &(child, ref company) in &self.with_one_of {
            let mut others = company.iter().filter(|&&other| other != child);
            let only = others.next().filter(|&first| others.all(|other| other == first));
            rules.together.extend(only.map(|&other| (child, other)));
        }
        rules
    }

    /// Whether a new round has locks or pairs of its own.
    pub(crate) fn has_own_rules(&self, round: usize) -> bool {
        let has_pairs = |pairs: &[Vec<_>]| pairs.get(round).is_some_and(|own| !own.is_empty());
        self.locked.get(round).is_some_and(|groups| !groups.is_empty())
            || has_pairs(&self.apart_in)
            || has_pairs(&self.together_in)
    }

    /// The rules for all rounds, with the pairs of one new round among them.
    pub(crate) fn rules_in(&self, round: usize) -> Rules {
        let mut rules = self.rules.clone();
        rules.apart.extend(self.apart_in.get(round).into_iter().flatten());
        rules.together.extend(self.together_in.get(round).into_iter().flatten());
        rules
    }
}

/// How many new rounds a plan has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// The fewest after which everyone has met everyone.
    Fewest,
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
