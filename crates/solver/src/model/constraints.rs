//! The rules of one round, in the form that the searches read.

use crate::score::companions;
use crate::{Members, Problem};

/// A division of the class that a rule looks at: the categories, or the school classes.
#[derive(Clone)]
pub(crate) struct Division {
    /// Each child's category, numbered from zero.
    pub(crate) of: Vec<Option<u16>>,
    pub(crate) count: usize,
    pub(crate) not_alone: bool,
    pub(crate) mixed: bool,
}

impl Division {
    /// The categories, and the school classes. `None` where every group keeps the rule.
    pub(super) fn both(problem: &Problem) -> [Option<Self>; 2] {
        let (rules, children) = (&problem.rules, 0..problem.shape.children());
        let categories = children.clone().map(|child| rules.category(child)).collect();
        let classes = children.map(|child| problem.class(child)).collect();
        let mixes_classes = !problem.mixed_classes.is_empty();
        [
            Self::new(categories, rules.not_alone, rules.mixed),
            Self::new(classes, false, mixes_classes),
        ]
    }

    fn new(named: Vec<Option<usize>>, not_alone: bool, mixed: bool) -> Option<Self> {
        let mut names: Vec<usize> = named.iter().copied().flatten().collect();
        names.sort_unstable();
        names.dedup();
        let number = |name| names.partition_point(|&other| other < name) as u16;
        let of: Vec<_> = named.iter().map(|name| name.map(number)).collect();
        let matters = mixed || not_alone && of.iter().any(|&category| category != of[0]);
        matters.then_some(Self { of, count: names.len(), not_alone, mixed })
    }

    pub(crate) fn members(&self, category: Option<u16>) -> impl Iterator<Item = usize> {
        (0..self.of.len()).filter(move |&child| self.of[child] == category)
    }

    /// Whether `child` is the only one of its category among `members`, and must not be.
    pub(super) fn is_alone(&self, members: &[u16], child: u16) -> bool {
        let own = self.of[usize::from(child)];
        let alike = members.iter().filter(|&&other| self.of[usize::from(other)] == own);
        self.not_alone && own.is_some() && alike.count() == 1
    }

    /// Whether `members` hold fewer than two categories, and must not.
    fn is_unmixed(&self, members: &[u16]) -> bool {
        let mut categories = members.iter().filter_map(|&child| self.of[usize::from(child)]);
        self.mixed && categories.next().is_none_or(|first| categories.all(|other| other == first))
    }

    /// One for each child alone, and one if the group is not mixed.
    pub(crate) fn exceptions(&self, members: &[u16]) -> usize {
        let alone = if self.not_alone && self.count <= 64 {
            let (mut seen, mut again) = (0_u64, 0);
            for category in members.iter().filter_map(|&child| self.of[usize::from(child)]) {
                again |= seen & 1 << category;
                seen |= 1 << category;
            }
            (seen & !again).count_ones() as usize
        } else {
            members.iter().filter(|&&child| self.not_alone && self.is_alone(members, child)).count()
        };
        alone + usize::from(self.is_unmixed(members))
    }
}

/// What binds the free children of a round to each other.
#[derive(Clone)]
pub(crate) struct Constraints {
    pub(crate) divisions: Vec<Division>,
    /// Each child's unit, ascending: itself and those that it is kept together with.
    pub(crate) unit: Vec<Members>,
    /// Those that each child is kept from.
    pub(crate) apart: Vec<Vec<usize>>,
    pub(super) not_all: Vec<Members>,
    pub(crate) with_one_of: Vec<(usize, Members)>,
    /// Whether a rule names the child together with others, and does not just keep them together.
    pub(super) is_named: Vec<bool>,
}

impl Constraints {
    /// No rule but those on the divisions.
    pub(super) fn of_divisions(children: usize, divisions: Vec<Division>) -> Self {
        Self {
            divisions,
            unit: (0..children).map(|child| vec![child]).collect(),
            apart: vec![Vec::new(); children],
            not_all: Vec::new(),
            with_one_of: Vec::new(),
            is_named: vec![false; children],
        }
    }

    /// The rules of new round `round`. They do not bind a child to those who are not `free`.
    pub(super) fn new(problem: &Problem, round: usize, free: &[usize]) -> Self {
        let (children, rules) = (problem.shape.children(), problem.rules_in(round));
        let divisions = Division::both(problem).into_iter().flatten().collect();
        let mut all = Self::of_divisions(children, divisions);
        let lowest = companions(children, &rules);
        for &child in free {
            all.unit[child] =
                free.iter().copied().filter(|&c| lowest[c] == lowest[child]).collect();
        }
        for &(a, b) in &rules.apart {
            if !all.apart[a].contains(&b) {
                all.apart[a].push(b);
                all.apart[b].push(a);
            }
        }
        all.not_all = problem.not_all.iter().filter(|set| set.len() > 1).cloned().collect();
        for &(child, ref company) in &problem.with_one_of {
            let mut company = company.clone();
            company.retain(|other| *other != child && free.binary_search(other).is_ok());
            let applies = !company.is_empty() && free.binary_search(&child).is_ok();
            all.with_one_of.extend(applies.then_some((child, company)));
        }
        let paired = rules.apart.iter().flat_map(|(a, b)| [a, b]);
        let in_company = all.with_one_of.iter().flat_map(|(child, set)| set.iter().chain([child]));
        for &child in paired.chain(in_company).chain(all.not_all.iter().flatten()) {
            all.is_named[child] = true;
        }
        all
    }

    /// Whether no rule names the child.
    pub(crate) fn is_loose(&self, child: usize) -> bool {
        !self.is_named[child] && self.unit[child].len() == 1
    }

    /// Those who may have to go along when the child moves.
    pub(crate) fn tied_to(&self, child: usize) -> impl Iterator<Item = usize> {
        let in_company = self.with_one_of.iter().flat_map(move |(own, company)| {
            let needed = company.iter().filter(move |_| *own == child);
            needed.chain(company.contains(&child).then_some(own))
        });
        self.unit[child].iter().chain(in_company).copied()
    }

    pub(crate) fn are_apart(&self, a: usize, b: usize) -> bool {
        let mut kept_from = self.unit[a].iter().flat_map(|&member| &self.apart[member]);
        kept_from.any(|&other| self.unit[other][0] == self.unit[b][0])
    }

    /// The child's place in both divisions, as one value.
    pub(crate) fn category(&self, child: usize) -> [Option<u16>; 2] {
        [0, 1].map(|at| self.divisions.get(at).and_then(|division| division.of[child]))
    }

    /// A group's breaches of the rules that allow no exceptions.
    pub(crate) fn breaches(&self, members: &[u16]) -> usize {
        let holds = |child: &&usize| members.contains(&(**child as u16));
        let mut breaches = self.not_all.iter().filter(|set| set.iter().all(|c| holds(&c))).count();
        for (child, company) in &self.with_one_of {
            breaches += usize::from(holds(&child) && !company.iter().any(|c| holds(&c)));
        }
        for child in members.iter().map(|&child| usize::from(child)) {
            if !self.is_loose(child) {
                breaches += self.apart[child].iter().filter(holds).count()
                    + self.unit[child].iter().filter(|other| !holds(other)).count();
            }
        }
        breaches
    }

    /// A group's breaches of the rules on the divisions.
    pub(crate) fn exceptions(&self, members: &[u16]) -> usize {
        self.divisions.iter().map(|division| division.exceptions(members)).sum()
    }

    /// The members that a group's exceptions fall on.
    pub(crate) fn affected(&self, members: &[u16]) -> impl Iterator<Item = u16> {
        let all = self.divisions.iter().any(|division| division.is_unmixed(members));
        let is_alone = |child| self.divisions.iter().any(|by| by.is_alone(members, child));
        members.iter().copied().filter(move |&child| all || is_alone(child))
    }
}

/// A group as the searches hold it.
pub(crate) fn seats(group: &[usize]) -> Vec<u16> {
    group.iter().map(|&child| child as u16).collect()
}
