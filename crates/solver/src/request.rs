use crate::{Group, Length, Problem, Round, Rules, SmallHomes};

/// A [`Problem`] with looser rules, limits and wishes. Make one with [`Request::new`] and set the
/// fields that apply.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The class, the length, the history, the locks and the rules for every round.
    pub problem: Problem,
    /// `apart_in[r]` holds pairs that do not share a group in new round `r`.
    pub apart_in: Vec<Vec<(usize, usize)>>,
    /// `together_in[r]` holds pairs that share a group in new round `r`.
    pub together_in: Vec<Vec<(usize, usize)>>,
    /// Sets of children who are never all in one group. A set of fewer than two is no rule.
    pub not_all: Vec<Group>,
    /// A child, and those of whom its group always holds at least one. An empty list is no rule.
    pub with_one_of: Vec<(usize, Group)>,
    /// Each child's school class if every group is to mix them, or else empty. Classmates need not
    /// meet. [`Rules::allow_exceptions`] covers this rule too.
    pub mixed_classes: Vec<Option<usize>>,
    /// Each is given small groups enough for an even share of the hosting, if that costs at most
    /// one round.
    pub small_homes: SmallHomes,
    /// The limit on meetings comes before few exceptions and a host in every group. It is still
    /// raised where no plan that keeps it is found.
    pub firm_limit: bool,
    /// With a fixed length, a short plan keeps the most that any pair meets as low as it can, and
    /// new pairs come before the penalty. Without it, the lowest penalty wins.
    pub no_stuck_pairs: bool,
    /// A plan of a fixed length is the beginning of a short plan in which all meet, or begins
    /// with one.
    pub part_of_whole_plan: bool,
    /// The first new rounds repeat no pair if that costs at most one round. It is meant for a
    /// history of groups that were made in some other way.
    pub clean_rounds_first: bool,
    /// Places in the larger groups are shared evenly even where that costs a round.
    pub even_sizes: bool,
    /// The plan has some group that these rounds lack, if the rules leave one.
    pub differ_from: Vec<Round>,
}

impl Request {
    /// The problem as it is. [`Self::no_stuck_pairs`] and [`Self::part_of_whole_plan`] are on if
    /// it has a limit on meetings.
    pub fn new(problem: Problem) -> Self {
        let has_limit = problem.max_meetings.is_some();
        Self {
            problem,
            apart_in: Vec::new(),
            together_in: Vec::new(),
            not_all: Vec::new(),
            with_one_of: Vec::new(),
            mixed_classes: Vec::new(),
            small_homes: SmallHomes::default(),
            firm_limit: false,
            no_stuck_pairs: has_limit,
            part_of_whole_plan: has_limit,
            clean_rounds_first: false,
            even_sizes: false,
            differ_from: Vec::new(),
        }
    }

    /// The same for another length.
    pub(crate) fn with_length(&self, length: Length) -> Self {
        Self { problem: Problem { length, ..self.problem.clone() }, ..self.clone() }
    }

    /// What is left to plan once `rounds` have taken place.
    pub(crate) fn after(&self, rounds: &[Round], length: Length) -> Self {
        fn skip<T>(by_round: &mut Vec<T>, rounds: usize) {
            by_round.drain(..rounds.min(by_round.len()));
        }
        let mut rest = Self { differ_from: Vec::new(), ..self.with_length(length) };
        rest.problem.history.extend_from_slice(rounds);
        rest.small_homes.hold(rounds);
        skip(&mut rest.problem.locked, rounds.len());
        skip(&mut rest.problem.previous, rounds.len());
        skip(&mut rest.problem.rules.cannot_host, rounds.len());
        skip(&mut rest.apart_in, rounds.len());
        skip(&mut rest.together_in, rounds.len());
        rest
    }

    /// The fewest rounds for the same class and rules, before any round is planned.
    pub(crate) fn afresh(&self) -> Self {
        let mut afresh = self.with_length(Length::Fewest);
        let Problem { history, locked, previous, .. } = &mut afresh.problem;
        [history, locked, previous, &mut afresh.differ_from].into_iter().for_each(Vec::clear);
        afresh.small_homes.forget_turns();
        afresh
    }

    /// The new rounds that the length allows.
    pub(crate) fn most_rounds(&self) -> usize {
        match self.problem.length {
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
    pub(crate) fn free_groups(&self, rounds: &[Round]) -> Vec<Round> {
        let mut rounds = rounds.to_vec();
        for (round, locked) in rounds.iter_mut().zip(&self.problem.locked) {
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
        let mut rules = self.problem.rules.clone();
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
        self.problem.locked.get(round).is_some_and(|groups| !groups.is_empty())
            || has_pairs(&self.apart_in)
            || has_pairs(&self.together_in)
    }

    /// The rules for all rounds, with the pairs of one new round among them.
    pub(crate) fn rules_in(&self, round: usize) -> Rules {
        let mut rules = self.problem.rules.clone();
        rules.apart.extend(self.apart_in.get(round).into_iter().flatten());
        rules.together.extend(self.together_in.get(round).into_iter().flatten());
        rules
    }
}
