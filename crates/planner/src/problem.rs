//! Translates between a class and the solver's numbers.

use legegrupper_solver::{self as solver, Breach, Meetings, Problem, Request, Shape, Violation};

use crate::child::Child;
use crate::document::Class;
use crate::error::require;
use crate::hosts::Limits;
use crate::round::{Round, Visit};
use crate::{ChildId, Error, LooseRule, Rule};

/// The children now in the class, numbered from 0 in the user's order.
pub(crate) struct Numbering<'a> {
    pub class: &'a Class,
    pub ids: Vec<ChildId>,
}

impl<'a> Numbering<'a> {
    pub(crate) fn of(class: &'a Class) -> Self {
        Self { class, ids: class.present().map(|child| child.id).collect() }
    }

    /// For counting in groups that are over.
    pub(crate) fn with_leavers(class: &'a Class) -> Self {
        Self { class, ids: class.children.iter().map(|child| child.id).collect() }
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

    /// Who is in each group now.
    pub(crate) fn members(&self, round: &Round) -> solver::Round {
        round.groups.iter().map(|group| self.indices(&group.members)).collect()
    }

    /// Who meets in a round, or really did: each pair that comes to the same visit is in exactly
    /// one of these groups. Absences, and moves within a period, can put a child in several.
    pub(crate) fn round(&self, round: &Round) -> solver::Round {
        let (mut met, mut is_listed) = (solver::Round::new(), vec![false; self.ids.len()]);
        for group in &round.groups {
            let came = |visit: &Visit| -> Vec<usize> {
                let came = visit.children.iter().filter(|&&child| visit.is_attended_by(child));
                came.filter_map(|&child| self.index(child)).collect()
            };
            let mut visits: Vec<Vec<usize>> = group.meetings().map(came).collect();
            visits.sort_by(|a, b| (b.len(), a).cmp(&(a.len(), b)));
            visits.dedup();
            for came in visits {
                if came.iter().filter(|&&child| is_listed[child]).count() < 2 {
                    met.push(came.clone());
                } else {
                    for (at, &b) in came.iter().enumerate() {
                        for &a in &came[..at] {
                            if !met.iter().any(|listed| listed.contains(&a) && listed.contains(&b))
                            {
                                met.push(vec![a, b]);
                            }
                        }
                    }
                }
                came.into_iter().for_each(|child| is_listed[child] = true);
            }
        }
        met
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

    /// For each child, the first child of its family who is in the class.
    pub(crate) fn households(&self) -> Vec<usize> {
        let mut first: Vec<usize> = (0..self.ids.len()).collect();
        for family in &self.class.families {
            let children = self.indices(&family.children);
            children.iter().for_each(|&child| first[child] = children[0]);
        }
        first
    }

    /// The rules for every round, and who cannot host in each open one.
    pub(crate) fn rules(&self) -> solver::Rules {
        let class = self.class;
        let (limits, begun) = (Limits::of(class), class.begun_rounds());
        let those = |test: &dyn Fn(ChildId) -> bool| -> Vec<usize> {
            (0..self.ids.len()).filter(|&child| !class.no_hosts && test(self.ids[child])).collect()
        };
        let mut rules = solver::Rules {
            categories: self.numbered(|child| child.category.as_deref()),
            not_alone: class.settings.not_alone,
            mixed: class.settings.mixed,
            allow_exceptions: class.settings.allow_exceptions,
            never_host: those(&|child| limits.never_hosts(child)),
            ..solver::Rules::default()
        };
        let mut last_excused = None;
        for rule in &class.rules {
            match (rule, &self.indices(rule.children())[..]) {
                (Rule::Apart { .. }, &[a, b]) => rules.apart.push((a, b)),
                (Rule::Together { .. }, &[a, b]) => rules.together.push((a, b)),
                // Those who were together through a child who has left stay together.
                (Rule::Together { children }, &[a]) => {
                    let linked = class.linked(children[0], |r| matches!(r, Rule::Together { .. }));
                    let first = self.indices(&linked).into_iter().min();
                    rules
                        .together
                        .extend(first.filter(|&first| first != a).map(|first| (first, a)));
                }
                (Rule::CannotHost { rounds, .. }, _) => {
                    last_excused = last_excused.max(rounds.iter().max().copied());
                }
                _ => {}
            }
        }
        let excused_rounds = begun..last_excused.map_or(0, |last| last + 1);
        rules.cannot_host =
            excused_rounds.map(|round| those(&|child| limits.is_excused(child, round))).collect();
        rules
    }

    /// For each child, the number of its value among the different ones, in any letter case.
    fn numbered(&self, value: impl Fn(&Child) -> Option<&str>) -> Vec<Option<usize>> {
        let mut values: Vec<&str> = Vec::new();
        let children = self.class.children.iter().filter(|child| self.index(child.id).is_some());
        let numbers = children.map(|child| {
            let own = value(child)?;
            let known = values.iter().position(|known| same_word(known, own));
            values.extend(known.is_none().then_some(own));
            known.or(Some(values.len() - 1))
        });
        numbers.collect()
    }

    /// Each child's school class if the groups are to mix them, or else nothing.
    pub(crate) fn mixed_classes(&self) -> Vec<Option<usize>> {
        match self.class.mix_classes {
            true => self.numbered(|child| child.school_class.as_deref()),
            false => Vec::new(),
        }
    }

    /// Every rule on who shares a group, with `first` as the solver's first round. It serves to
    /// find breaches, so its shape is of no account.
    pub(crate) fn rules_from(&self, first: usize) -> Request {
        let shape = Shape::from_groups(self.ids.len().max(2), 1).expect("one group always fits");
        self.with_loose_rules(Problem { rules: self.rules(), ..Problem::new(shape) }, first)
    }

    pub(crate) fn with_loose_rules(&self, problem: Problem, first: usize) -> Request {
        let mut request = Request::new(problem);
        let rules = self.class.loose_rules.iter();
        for rule in rules.filter_map(|rule| rule.among(|child| self.index(child).is_some())) {
            let children = self.indices(&rule.children());
            let by_round = match rule {
                LooseRule::ApartIn { .. } => &mut request.apart_in,
                LooseRule::TogetherIn { .. } => &mut request.together_in,
                LooseRule::NotAll { .. } => {
                    request.not_all.push(children);
                    continue;
                }
                LooseRule::WithOneOf { .. } => {
                    request.with_one_of.push((children[0], children[1..].to_vec()));
                    continue;
                }
            };
            for round in rule.rounds().into_iter().flatten().filter_map(|r| r.checked_sub(first)) {
                by_round.resize(by_round.len().max(round + 1), Vec::new());
                by_round[round].push((children[0], children[1]));
            }
        }
        request.mixed_classes = self.mixed_classes();
        request
    }

    /// Whether the user has allowed this kind of exception.
    pub(crate) fn is_allowed(&self, violation: Violation) -> bool {
        self.class.settings.allow_exceptions && violation.is_exception()
    }

    /// Each child whose homes take few guests, with the largest group that it can host.
    pub(crate) fn largest_groups(&self) -> Vec<(usize, usize)> {
        let class = self.class;
        let largest = |child: ChildId| {
            let family = class.family(child).filter(|_| !class.no_hosts)?;
            let hosting = family.homes.iter().filter(|home| home.hosts);
            let guests = hosting.map(|home| home.most_guests.unwrap_or(usize::MAX)).max()?;
            let mut own = class.linked(child, |rule| matches!(rule, Rule::Together { .. }));
            own.retain(|child| family.children.contains(child) && class.is_present(*child));
            Some(guests.checked_add(own.len())?).filter(|&size| size < self.ids.len())
        };
        self.ids.iter().enumerate().filter_map(|(at, &child)| Some((at, largest(child)?))).collect()
    }
}

/// The groups that a breach is in.
pub(crate) fn groups_of(violation: Violation, round: &solver::Round) -> Vec<usize> {
    match violation {
        Violation::Rule(Breach::Together { a, b }) => {
            (0..round.len()).filter(|&g| round[g].contains(&a) || round[g].contains(&b)).collect()
        }
        Violation::Rule(
            Breach::Alone { group, .. } | Breach::NotMixed { group } | Breach::Apart { group, .. },
        )
        | Violation::AllTogether { group, .. }
        | Violation::WithoutCompany { group, .. }
        | Violation::OneClass { group } => vec![group],
        _ => Vec::new(),
    }
}

impl Class {
    /// Each category in the class with its number of children, as first spelt.
    pub(crate) fn categories(&self) -> Vec<(String, usize)> {
        self.count_values(|child| child.category.as_deref())
    }

    pub(crate) fn count_values(
        &self,
        value: impl Fn(&Child) -> Option<&str>,
    ) -> Vec<(String, usize)> {
        let mut values: Vec<(String, usize)> = Vec::new();
        for own in self.present().filter_map(value) {
            match values.iter_mut().find(|(known, _)| same_word(known, own)) {
                Some((_, count)) => *count += 1,
                None => values.push((own.to_owned(), 1)),
            }
        }
        values
    }
}

fn same_word(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}
