//! Translates between a class and the solver's numbers.

use legegrupper_solver::{self as solver, Clash, Length, Meetings, Problem, Shape, SolveError};

use crate::check::require;
use crate::document::{Class, Round};
use crate::names::Names;
use crate::{ChildId, Error, Rule};

/// The children now in the class, numbered from 0 in the user's order.
pub(crate) struct Numbering<'a> {
    pub class: &'a Class,
    pub ids: Vec<ChildId>,
}

impl<'a> Numbering<'a> {
    pub(crate) fn of(class: &'a Class) -> Self {
        Self { class, ids: class.present().map(|child| child.id).collect() }
    }

    pub(crate) fn index(&self, child: ChildId) -> Option<usize> {
        self.ids.binary_search(&child).ok()
    }

    /// Passes over those who have left.
    pub(crate) fn indices(&self, children: &[ChildId]) -> Vec<usize> {
        children.iter().filter_map(|&child| self.index(child)).collect()
    }

    pub(crate) fn children(&self, indices: &[usize]) -> Vec<ChildId> {
        indices.iter().map(|&index| self.ids[index]).collect()
    }

    /// Who meets in each group; in a held round, who really did.
    pub(crate) fn round(&self, round: &Round) -> solver::Round {
        round.groups.iter().map(|group| self.indices(&group.really_met())).collect()
    }

    pub(crate) fn rounds(&self, rounds: &[Round]) -> Vec<solver::Round> {
        rounds.iter().map(|round| self.round(round)).collect()
    }

    pub(crate) fn meetings(&self, rounds: &[Round]) -> Meetings {
        Meetings::count(self.ids.len(), &self.rules(), &self.rounds(rounds))
    }

    pub(crate) fn shape(&self) -> Result<Shape, Error> {
        require(!self.ids.is_empty(), Error::NoChildren)?;
        Ok(self.class.settings.grouping.shape(self.ids.len())?)
    }

    /// For each child, the first child of its household.
    pub(crate) fn households(&self) -> Vec<usize> {
        let mut first: Vec<usize> = (0..self.ids.len()).collect();
        for rule in self.class.rules.iter().filter(|rule| matches!(rule, Rule::Siblings { .. })) {
            if let [a, b] = self.indices(rule.children())[..] {
                let (kept, dropped) = (first[a].min(first[b]), first[a].max(first[b]));
                first.iter_mut().filter(|home| **home == dropped).for_each(|home| *home = kept);
            }
        }
        first
    }

    pub(crate) fn rules(&self) -> solver::Rules {
        let class = self.class;
        let categories = class.categories();
        let number =
            |category: &str| categories.iter().position(|(c, _)| same_category(c, category));
        let mut rules = solver::Rules {
            categories: class.present().map(|child| number(child.category.as_ref()?)).collect(),
            not_alone: class.settings.not_alone,
            mixed: class.settings.mixed,
            allow_exceptions: class.settings.allow_exceptions,
            ..solver::Rules::default()
        };
        let households = self.households();
        for rule in &class.rules {
            match (rule, &self.indices(rule.children())[..]) {
                (Rule::Apart { .. }, &[a, b]) => rules.apart.push((a, b)),
                (Rule::Together { .. }, &[a, b]) => rules.together.push((a, b)),
                (Rule::CannotHost { rounds, .. }, &[child]) => {
                    let home =
                        (0..households.len()).filter(|&c| households[c] == households[child]);
                    if rounds.is_empty() {
                        rules.never_host.extend(home.clone());
                    }
                    for round in rounds.iter().filter_map(|r| r.checked_sub(class.held_rounds)) {
                        let by_round = &mut rules.cannot_host;
                        by_round.resize(by_round.len().max(round + 1), Vec::new());
                        by_round[round].extend(home.clone());
                    }
                }
                _ => {}
            }
        }
        for children in rules.cannot_host.iter_mut().chain([&mut rules.never_host]) {
            children.sort_unstable();
            children.dedup();
        }
        rules
    }

    /// The rest of the plan, as the settings ask for it.
    pub(crate) fn problem(&self) -> Result<Problem, Error> {
        let class = self.class;
        let (shape, held) = (self.shape()?, class.held_rounds);
        let locked = self.locked_groups()?;
        let length = match class.settings.rounds {
            None => Length::Fewest,
            Some(rounds) if rounds <= held => return Err(Error::AllRoundsHeld { held }),
            Some(rounds) if rounds < held + locked.len() => {
                return Err(Error::LockBeyondPlan { round: held + locked.len() - 1 });
            }
            Some(rounds) => Length::Exactly(rounds - held),
        };
        Ok(Problem {
            length,
            max_meetings: class.settings.limit(),
            rules: self.rules(),
            history: self.rounds(class.held()),
            // What is held or locked of a good design can only be completed by the rest of it.
            previous: if held > 0 || !locked.is_empty() {
                self.rounds(class.open())
            } else {
                Vec::new()
            },
            locked,
            seed: class.settings.seed,
            ..Problem::new(shape)
        })
    }

    fn locked_groups(&self) -> Result<Vec<solver::Round>, Error> {
        let mut locked: Vec<solver::Round> = Vec::new();
        for (round, open) in (self.class.held_rounds..).zip(self.class.open()) {
            let groups = open.groups.iter().filter(|group| group.locked);
            let groups: solver::Round = groups.map(|group| self.indices(&group.members)).collect();
            let mut free = vec![true; self.ids.len()];
            groups.iter().flatten().for_each(|&child| free[child] = false);
            let mut free = self.ids.iter().zip(free).filter(|&(_, is_free)| is_free);
            if let (Some((&alone, _)), None) = (free.next(), free.next()) {
                let name = Names::of(self.class).get(alone).to_owned();
                return Err(Error::LockLeavesAlone { round, name });
            }
            locked.push(groups);
        }
        while locked.pop_if(|groups| groups.is_empty()).is_some() {}
        Ok(locked)
    }

    /// Puts names on the solver's refusal.
    pub(crate) fn explain(&self, error: SolveError, shape: Shape) -> Error {
        let names = Names::of(self.class);
        let name = |child: usize| names.get(self.ids[child]).to_owned();
        let all = |children: Vec<usize>| children.into_iter().map(name).collect();
        let categories = self.class.categories();
        let clash = match error {
            SolveError::NoRounds => return Error::NoRounds,
            SolveError::TooManyRounds => return Error::TooManyRounds,
            SolveError::NotFound => return Error::NotFound,
            SolveError::Cancelled => return Error::Cancelled,
            SolveError::Impossible(clash) => clash,
        };
        match clash {
            Clash::ApartAndTogether { a, b } => Error::ApartAndTogether { names: [a, b].map(name) },
            Clash::TogetherTooMany { children, largest_group } => {
                Error::TogetherTooMany { names: all(children), largest_group }
            }
            Clash::ApartTooMany { children, groups } => {
                Error::ApartTooMany { names: all(children), groups }
            }
            Clash::OnlyOneOfCategory { child } => Error::OnlyOneOfCategory { name: name(child) },
            Clash::SomeoneAlone => Error::SomeoneAlone {
                categories,
                sizes: shape.sizes().collect(),
                mixed: self.class.settings.mixed,
            },
            Clash::CannotMix => Error::CannotMix { categories, groups: shape.groups() },
            Clash::Locks { round } => Error::LocksClash { round: self.class.held_rounds + round },
            Clash::NoRound => Error::NoRound,
            Clash::CannotMeet { a, b } => Error::CannotMeet { names: [a, b].map(name) },
        }
    }
}

impl Class {
    /// Each category in the class with its number of children, as first spelt.
    pub(crate) fn categories(&self) -> Vec<(String, usize)> {
        let mut categories: Vec<(String, usize)> = Vec::new();
        for category in self.present().filter_map(|child| child.category.as_ref()) {
            match categories.iter_mut().find(|(known, _)| same_category(known, category)) {
                Some((_, count)) => *count += 1,
                None => categories.push((category.clone(), 1)),
            }
        }
        categories
    }
}

fn same_category(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}
