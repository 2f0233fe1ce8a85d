//! A problem, checked and laid out for the bounds and the search. `docs/rules.md` describes it.

mod clash;
mod constraints;
mod packing;
mod setup;

pub(crate) use self::constraints::{Constraints, Division, seats};
pub(crate) use self::packing::{PACKING_STEPS, Unpacked};
pub(crate) use self::setup::RoundSetup;
use crate::score::{companions, counted_pairs};
use crate::{Clash, Households, Length, Meetings, Problem, Rules, Shape, Split};

/// A problem in which counting shows no clash.
pub(crate) struct Model {
    pub(crate) problem: Problem,
    pub(crate) shape: Shape,
    pub(crate) children: usize,
    /// The meetings in the history and in locked groups.
    pub(crate) before: Meetings,
    /// The setups of the first rounds, and last that of all the others.
    pub(crate) setups: Vec<RoundSetup>,
    /// The most exceptions that the rounds without locks have in all. `None` if there is no limit.
    pub(crate) exceptions: Option<usize>,
    /// Whether an open round has no exception.
    pub(crate) is_strict: bool,
    /// By child, where all host in turn: whether it leaves its group a visit short in some round.
    seldom_hosts: Vec<bool>,
    /// A square table of the pairs that must meet in a free group.
    needed: Vec<bool>,
    /// Pairs that would be needed, but that no new round can hold.
    pub(crate) cannot_meet: Vec<(usize, usize)>,
    /// Pairs that would be needed, but that at most a round with locks can hold.
    only_beside_locks: Vec<(usize, usize)>,
}

impl Model {
    /// For the plans that the search makes: they have exceptions only where a round needs them.
    pub(crate) fn new(problem: &Problem) -> Result<Self, Clash> {
        Self::with_exceptions(problem, None)
    }

    /// The fewest rounds with no rules.
    pub(crate) fn plain(shape: Shape, max_meetings: Option<usize>) -> Self {
        Self::new(&Problem { max_meetings, ..Problem::new(shape) })
            .expect("there are no rules to clash")
    }

    /// With `exceptions`, for all plans whose free groups have no more than that in all.
    pub(crate) fn with_exceptions(
        problem: &Problem,
        exceptions: Option<usize>,
    ) -> Result<Self, Clash> {
        let mut problem = problem.clone();
        let (shape, rounds) = (problem.shape, problem.most_rounds());
        let locked = &mut problem.locked;
        locked.truncate(rounds);
        locked.iter_mut().for_each(|groups| groups.retain(|group| !group.is_empty()));
        while locked.pop_if(|groups| groups.is_empty()).is_some() {}
        forget_roomy_homes(&mut problem);
        let setups = setups(&problem)?;
        let (locked, others): (Vec<_>, Vec<_>) = setups.iter().partition(|setup| setup.has_locks());
        let (exceptions, is_strict) = match exceptions {
            Some(all) => {
                let left = all.saturating_sub(locked.iter().map(|f| f.least_exceptions).sum());
                (Some(left), left == 0 && others.last().is_some_and(|open| open.exceptions == 0))
            }
            None if !problem.rules.allow_exceptions => (Some(0), true),
            None => {
                let is_clean =
                    |setup: &&RoundSetup| setup.exceptions == 0 && setup.example.is_some();
                let has_none = others.iter().all(is_clean)
                    && locked
                        .iter()
                        .all(|f| f.exceptions == f.least_exceptions && f.example.is_some());
                (has_none.then_some(0), others.last().is_some_and(is_clean))
            }
        };
        let children = shape.children();
        let given = [&problem.history[..], &problem.locked].concat();
        let before = Meetings::count_among(children, counted_pairs_of(&problem, is_strict), &given);
        let mut model = Self {
            needed: vec![false; children * children],
            seldom_hosts: seldom_hosts(&problem),
            cannot_meet: Vec::new(),
            only_beside_locks: Vec::new(),
            problem,
            shape,
            children,
            before,
            setups,
            exceptions,
            is_strict,
        };
        model.find_needed_pairs();
        model.cannot_meet.sort_unstable();
        Ok(model)
    }

    fn find_needed_pairs(&mut self) {
        let is_strict = self.is_strict;
        let allowed = |setup: &RoundSetup| if is_strict { setup.exceptions } else { usize::MAX };
        let is_wanted = |&(a, b): &(usize, usize)| {
            self.before.counts(a, b)
                && self.before.between(a, b) == 0
                && !self.problem.are_classmates(a, b)
        };
        let wanted: Vec<_> = self.pairs().filter(is_wanted).collect();
        let steps = &mut (4 * PACKING_STEPS);
        let can_meet = self.open().can_meet(&wanted, allowed(self.open()), steps);
        for ((a, b), can_meet) in wanted.into_iter().zip(can_meet) {
            match can_meet {
                Some(false) => self.cannot_meet.push((a, b)),
                _ => self.set_needed((a, b), true),
            }
        }
        // The rules do not bind a free child to a locked one, so other groups are possible there.
        for setup in self.setups.iter().filter(|setup| setup.has_locks()) {
            let mut answers = setup.can_meet(&self.cannot_meet, allowed(setup), steps).into_iter();
            let may_meet = self.cannot_meet.extract_if(.., |_| answers.next() != Some(Some(false)));
            self.only_beside_locks.extend(may_meet);
        }
    }

    /// Those of the pairs that cannot meet for which that is not proved once exceptions are made.
    pub(crate) fn may_meet_by_exception(&self, pairs: &[(usize, usize)]) -> Vec<(usize, usize)> {
        if pairs.is_empty() || !(self.is_strict && self.problem.rules.allow_exceptions) {
            return Vec::new();
        }
        let steps = &mut (4 * PACKING_STEPS);
        let setups = self.setups.iter().filter(|setup| setup.has_locks()).chain([self.open()]);
        let answers: Vec<_> = setups.map(|own| own.can_meet(pairs, usize::MAX, steps)).collect();
        let may_meet = |at: &usize| answers.iter().any(|answer| answer[*at] != Some(false));
        (0..pairs.len()).filter(may_meet).map(|at| pairs[at]).collect()
    }

    /// The model in which rounds with locks hold as many as are found of the pairs that no other
    /// round can.
    pub(crate) fn with_rare_meetings(self) -> Result<Self, Clash> {
        const MOST_TRIES: usize = 200;
        if self.only_beside_locks.is_empty() || self.problem.length != Length::Fewest {
            return Ok(self);
        }
        let mut problem = self.problem.clone();
        let rounds = problem.locked.len();
        problem.together_in.resize(rounds.max(problem.together_in.len()), Vec::new());
        let mut tries = 0..MOST_TRIES;
        let old = Meetings::count(self.children, &Rules::default(), &problem.differ_from);
        let mut pairs = self.only_beside_locks.clone();
        pairs.sort_by_key(|&(a, b)| old.between(a, b));
        for (a, b) in pairs {
            let fits =
                |setup: &RoundSetup| setup.has_locks() && setup.is_free(a) && setup.is_free(b);
            for (round, _) in (0..rounds).filter(|&at| fits(self.setup(at))).zip(&mut tries) {
                problem.together_in[round].push((a, b));
                let is_as_good = |setup: RoundSetup| {
                    setup.example.is_some() && setup.exceptions <= self.setup(round).exceptions
                };
                if RoundSetup::new(&problem, round).is_ok_and(is_as_good) {
                    break;
                }
                problem.together_in[round].pop();
            }
        }
        Self::new(&problem)
    }

    pub(crate) fn setup(&self, round: usize) -> &RoundSetup {
        &self.setups[round.min(self.setups.len() - 1)]
    }

    /// The setup of a round with nothing of its own.
    pub(crate) fn open(&self) -> &RoundSetup {
        self.setup(usize::MAX)
    }

    /// The rules for all rounds.
    pub(crate) fn constraints(&self) -> &Constraints {
        &self.open().constraints
    }

    /// A figure of each setup, added up over the first `rounds` rounds.
    pub(crate) fn sum(&self, rounds: usize, figure: impl Fn(&RoundSetup) -> usize) -> usize {
        (0..rounds).map(|round| figure(self.setup(round))).sum()
    }

    pub(crate) fn is_needed(&self, a: usize, b: usize) -> bool {
        self.needed[a * self.children + b]
    }

    pub(crate) fn set_needed(&mut self, (a, b): (usize, usize), needed: bool) {
        self.needed[a * self.children + b] = needed;
        self.needed[b * self.children + a] = needed;
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        (0..self.children).flat_map(|b| (0..b).map(move |a| (a, b)))
    }

    /// Whether a pair that every round keeps together has yet to meet.
    pub(crate) fn has_companions_to_meet(&self) -> bool {
        let is_waiting = |a: usize, b: usize| {
            a < b
                && !self.before.counts(a, b)
                && self.before.between(a, b) == 0
                && !self.problem.are_classmates(a, b)
        };
        let mut groups = self.open().example.iter().flatten();
        groups.any(|group| group.iter().any(|&a| group.iter().any(|&b| is_waiting(a, b))))
    }

    pub(crate) fn households(&self) -> &Households {
        &self.problem.households
    }

    pub(crate) fn is_seldom_host(&self, child: usize) -> bool {
        self.seldom_hosts[child]
    }

    /// Whether a group with both may be two visits short.
    pub(crate) fn are_short_of_hosts(&self, a: usize, b: usize) -> bool {
        self.seldom_hosts[a] && self.seldom_hosts[b] && !share_a_turn(&self.problem, a, b)
    }

    /// Whether some meetings are given, in the history or by locks.
    pub(crate) fn has_past(&self) -> bool {
        !self.problem.history.is_empty() || !self.problem.locked.is_empty()
    }

    /// Whether any rounds of the shape will do, and all children are alike.
    pub(crate) fn is_plain(&self) -> bool {
        !self.has_past()
            && self.households().small_homes.is_empty()
            && !self.seldom_hosts.contains(&true)
            && self.setups.iter().all(RoundSetup::is_plain)
    }

    /// Whole rounds, with their locked groups first.
    pub(crate) fn with_locked_groups(&self, mut rounds: Vec<Split>) -> Vec<Split> {
        for (at, round) in rounds.iter_mut().enumerate() {
            round.iter_mut().for_each(|group| group.sort_unstable());
            round.sort();
            round.splice(0..0, self.problem.locked.get(at).into_iter().flatten().cloned());
        }
        rounds
    }
}

/// Drops the limits on guests that every group keeps.
fn forget_roomy_homes(problem: &mut Problem) {
    let lowest = companions(problem.shape.children(), &problem.rules);
    let mut homes = std::mem::take(&mut problem.households.small_homes);
    homes.retain(|home| {
        let own = problem.households.of(&home.child).iter();
        let always_there = own.filter(|&&child| lowest[child] == lowest[home.child]).count();
        home.most_guests < problem.shape.largest().saturating_sub(always_there)
    });
    problem.households.small_homes = homes;
}

/// Where all host in turn, a home that never hosts leaves its group a visit short. So does one of
/// two siblings, since their home has one turn in a round. One such home alone is no concern.
fn seldom_hosts(problem: &Problem) -> Vec<bool> {
    let mut named = Vec::new();
    if problem.households.each_member {
        named.extend(problem.households.siblings.iter().flatten());
        named.extend(&problem.rules.never_host);
    }
    let mut seldom = vec![false; problem.shape.children()];
    for &a in &named {
        seldom[a] = named.iter().any(|&b| a != b && !share_a_turn(problem, a, b));
    }
    seldom
}

fn share_a_turn(problem: &Problem, a: usize, b: usize) -> bool {
    problem.households.of(&a).contains(&b) && !problem.rules.never_host.contains(&a)
}

fn setups(problem: &Problem) -> Result<Vec<RoundSetup>, Clash> {
    let Problem { rules, locked, .. } = problem;
    let open = RoundSetup::new(problem, usize::MAX)?;
    clash::small_homes(problem, &open.constraints)?;
    let listed = [locked.len(), rules.cannot_host.len(), problem.apart_in.len()];
    let listed = listed.into_iter().fold(problem.together_in.len(), usize::max);
    let setup = |round: usize| {
        let setup = if problem.has_own_rules(round) {
            RoundSetup::new(problem, round)
        } else {
            Ok(open.clone())
        };
        let setup = setup.map_err(|clash| match clash {
            Clash::Locks { .. } => clash,
            _ => Clash::InRound { round, clash: Box::new(clash) },
        });
        let barred = rules.cannot_host.get(round).map_or(&[][..], Vec::as_slice);
        Ok(setup?.without_hosts(&rules.never_host, barred))
    };
    (0..listed.min(problem.most_rounds())).chain([usize::MAX]).map(setup).collect()
}

/// Which pairs count. A tiny category is kept together if nobody may be alone and there is no
/// exception.
pub(crate) fn counted_pairs_of(problem: &Problem, is_strict: bool) -> Vec<bool> {
    let rules = Rules { allow_exceptions: !is_strict, ..problem.lasting_rules() };
    counted_pairs(problem.shape.children(), &rules)
}
