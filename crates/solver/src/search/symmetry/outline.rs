//! The class as a symmetric search sees it: a shape, the categories, and pairs kept apart.

use std::collections::BTreeMap;

use crate::model::{Division, Model};
use crate::random::SeededRandom;
use crate::{Shape, Split};

/// Children whom a symmetry may exchange. Each has the partner in the same place, if there are any.
#[derive(Default)]
pub(super) struct SymmetryPart {
    pub(super) children: Vec<u16>,
    pub(super) partners: Vec<u16>,
    /// Whether the partners have the children's category.
    pub(super) are_alike: bool,
}

/// Its children are numbered afresh, since it may leave a few out or add some.
pub(in crate::search) struct Outline {
    pub(in crate::search) shape: Shape,
    /// Each child's number in the class.
    names: Vec<usize>,
    pub(super) divisions: Vec<Division>,
    /// The exceptions that a round may have.
    pub(super) exceptions: usize,
    pub(super) apart: Vec<[u16; 2]>,
    pub(super) parts: Vec<SymmetryPart>,
    /// The parts for a symmetry that exchanges two categories of one size.
    pub(super) turned_parts: Option<[SymmetryPart; 1]>,
}

impl Outline {
    /// For a class of `shape`, which lacks children who are kept apart if it lacks any. With
    /// `keeps_apart` it has the pairs kept apart that share no child with an earlier one.
    pub(in crate::search) fn new(
        model: &Model,
        shape: Shape,
        keeps_apart: bool,
        random: &mut SeededRandom,
    ) -> Self {
        let constraints = model.constraints();
        let mut names: Vec<usize> = (0..model.children.max(shape.children())).collect();
        random.shuffle(&mut names);
        while names.len() > shape.children() {
            let is_kept_apart =
                |child: &usize| constraints.apart[*child].iter().any(|c| names.contains(c));
            names.swap_remove(names.iter().position(is_kept_apart).unwrap_or(0));
        }
        let renamed = |division: &Division| {
            let of = names.iter().map(|&name| division.of[name]).collect();
            Division { of, ..division.clone() }
        };
        let divisions: Vec<_> = constraints.divisions.iter().map(renamed).collect();
        let category =
            |child: u16| Vec::from_iter(divisions.iter().map(|by| by.of[usize::from(child)]));
        let (mut apart, mut parts) = (Vec::new(), BTreeMap::<_, SymmetryPart>::new());
        let mut waiting: Vec<u16> = (0..names.len() as u16).collect();
        while let Some(child) = waiting.pop() {
            let others = constraints.apart.get(names[usize::from(child)]).filter(|_| keeps_apart);
            let is_partner =
                |&other: &u16| others.is_some_and(|o| o.contains(&names[usize::from(other)]));
            let mut pair = vec![child];
            pair.extend(waiting.iter().position(is_partner).map(|at| waiting.remove(at)));
            pair.sort_by_key(|&child| category(child));
            let part = parts.entry(Vec::from_iter(pair.iter().map(|&c| category(c)))).or_default();
            part.children.push(pair[0]);
            if let [a, b] = pair[..] {
                part.partners.push(b);
                part.are_alike = category(a) == category(b);
                apart.push([a, b]);
            }
        }
        let parts: Vec<SymmetryPart> = parts.into_values().collect();
        let turned_parts = match (&parts[..], &divisions[..]) {
            ([one, other], [by]) if apart.is_empty() && !by.of.contains(&None) => {
                let (children, partners) = (one.children.clone(), other.children.clone());
                (children.len() == partners.len()).then_some([SymmetryPart {
                    children,
                    partners,
                    are_alike: false,
                }])
            }
            _ => None,
        };
        let exceptions =
            if shape == model.shape { model.open().exceptions } else { 1.min(divisions.len()) };
        Self { shape, names, divisions, exceptions, apart, parts, turned_parts }
    }

    /// Whether a plan for it needs no renaming to keep the model's pairs apart.
    pub(in crate::search) fn keeps_apart(&self, model: &Model) -> bool {
        let others = |name: &usize| model.constraints().apart.get(*name).into_iter().flatten();
        let ends = self.names.iter().flat_map(others).filter(|other| self.names.contains(other));
        ends.count() == 2 * self.apart.len()
    }

    /// The rounds with the class's numbers.
    pub(in crate::search) fn named(&self, mut rounds: Vec<Split>) -> Vec<Split> {
        rounds.iter_mut().flatten().flatten().for_each(|child| *child = self.names[*child]);
        rounds
    }

    pub(super) fn exceptions_in(&self, members: &[u16]) -> usize {
        self.divisions.iter().map(|division| division.exceptions(members)).sum()
    }

    pub(super) fn are_alike(&self, a: u16, b: u16) -> bool {
        self.divisions
            .iter()
            .all(|division| division.of[usize::from(a)] == division.of[usize::from(b)])
    }
}
