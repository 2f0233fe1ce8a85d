//! The rules in the form that the searches read, and the clashes that counting shows.

use crate::score::companions;
use crate::{Clash, Group, Rules, Shape};

/// Bounds the search for children who are all kept from each other.
const CLIQUE_STEPS: usize = 20_000;

/// What binds each child to others.
#[derive(Clone)]
pub(super) struct Ties {
    /// Numbered from zero; none for anyone if no rule looks at categories.
    pub(super) category: Vec<Option<u16>>,
    pub(super) categories: usize,
    pub(super) not_alone: bool,
    pub(super) mixed: bool,
    /// Each child's unit, ascending: itself and those that it is kept together with.
    pub(super) unit: Vec<Group>,
    /// Those that each child is kept from.
    pub(super) apart: Vec<Vec<usize>>,
}

impl Ties {
    pub(super) fn new(children: usize, rules: &Rules) -> Self {
        let named = |child| rules.category(child).filter(|_| rules.not_alone || rules.mixed);
        let mut names: Vec<usize> = (0..children).filter_map(named).collect();
        names.sort_unstable();
        names.dedup();
        let number = |name| names.partition_point(|&other| other < name) as u16;
        let lowest = companions(children, rules);
        let unit_of = |own| (0..children).filter(|&other| lowest[other] == own).collect();
        let mut apart = vec![Vec::new(); children];
        for &(a, b) in &rules.apart {
            if !apart[a].contains(&b) {
                apart[a].push(b);
                apart[b].push(a);
            }
        }
        Self {
            category: (0..children).map(|child| named(child).map(number)).collect(),
            categories: names.len(),
            not_alone: rules.not_alone,
            mixed: rules.mixed,
            unit: lowest.iter().copied().map(unit_of).collect(),
            apart,
        }
    }

    /// The same categories, with nobody kept apart or together.
    pub(super) fn categories_alone(&self) -> Self {
        let children = self.unit.len();
        let unit = (0..children).map(|child| vec![child]).collect();
        Self { unit, apart: vec![Vec::new(); children], ..self.clone() }
    }

    /// Whether no rule names the child.
    pub(super) fn is_loose(&self, child: usize) -> bool {
        self.unit[child].len() == 1 && self.apart[child].is_empty()
    }

    pub(super) fn are_apart(&self, a: usize, b: usize) -> bool {
        let mut kept_from = self.unit[a].iter().flat_map(|&member| &self.apart[member]);
        kept_from.any(|&other| self.unit[other][0] == self.unit[b][0])
    }

    pub(super) fn members(&self, category: Option<u16>) -> impl Iterator<Item = usize> {
        (0..self.category.len()).filter(move |&child| self.category[child] == category)
    }

    /// Whether `child` is the only one of its category among `members`, and must not be.
    pub(super) fn is_alone(&self, members: &[u16], child: usize) -> bool {
        self.not_alone && self.category[child].is_some() && self.count_like(members, child) == 1
    }

    /// Those among `members` who have the category of `child`.
    pub(super) fn count_like(&self, members: &[u16], child: usize) -> usize {
        let own = self.category[child];
        members.iter().filter(|&&other| self.category[usize::from(other)] == own).count()
    }

    /// Whether `members` hold fewer than two categories, and must not.
    pub(super) fn is_unmixed(&self, members: &[u16]) -> bool {
        let mut categories = members.iter().filter_map(|&child| self.category[usize::from(child)]);
        self.mixed && categories.next().is_none_or(|first| categories.all(|other| other == first))
    }

    /// A group's breaches of the two category rules.
    pub(super) fn exceptions(&self, members: &[u16]) -> usize {
        let alone = members.iter().filter(|&&child| self.is_alone(members, child.into()));
        alone.count() + usize::from(self.is_unmixed(members))
    }

    /// The members that a group's exceptions fall on.
    pub(super) fn bearers(&self, members: &[u16]) -> impl Iterator<Item = usize> {
        let all = self.is_unmixed(members);
        let children = members.iter().map(|&child| usize::from(child));
        children.filter(move |&child| all || self.is_alone(members, child))
    }

    /// A clash among the pairs kept apart and together.
    pub(super) fn clash(&self, shape: Shape) -> Option<Clash> {
        for (a, others) in self.apart.iter().enumerate() {
            if let Some(&b) = others.iter().find(|b| self.unit[a].contains(b)) {
                return Some(Clash::ApartAndTogether { a, b });
            }
        }
        let largest_group = shape.sizes().max().unwrap_or(0);
        if let Some(unit) = self.unit.iter().find(|unit| unit.len() > largest_group) {
            return Some(Clash::TogetherTooMany { children: unit.clone(), largest_group });
        }
        let named: Vec<usize> =
            (0..self.unit.len()).filter(|&c| !self.apart[c].is_empty()).collect();
        let (groups, mut steps) = (shape.groups(), CLIQUE_STEPS);
        let children = self.all_apart(&named, groups + 1, &mut steps)?;
        Some(Clash::ApartTooMany { children, groups })
    }

    /// `wanted` of the `candidates` who are all kept from each other.
    fn all_apart(&self, candidates: &[usize], wanted: usize, steps: &mut usize) -> Option<Group> {
        if wanted == 0 {
            return Some(Vec::new());
        }
        for (at, &child) in
            candidates[..(candidates.len() + 1).checked_sub(wanted)?].iter().enumerate()
        {
            *steps = steps.checked_sub(candidates.len() - at)?;
            let mut rest = candidates[at + 1..].to_vec();
            rest.retain(|&other| self.are_apart(child, other));
            if let Some(others) = self.all_apart(&rest, wanted - 1, steps) {
                return Some([vec![child], others].concat());
            }
        }
        None
    }
}
