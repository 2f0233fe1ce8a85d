//! How a symmetry moves the children, and with them the pairs.

use super::outline::SymmetryPart;
use super::permutation_group::{PermutationGroup, Subgroup};
use super::split;
use crate::random::SeededRandom;

/// Where each element of a symmetry takes each child.
pub(super) struct Action {
    pub(super) children: usize,
    pub(super) order: usize,
    images: Vec<u16>,
    /// The orbit of each pair, as a square table. A child with itself counts as a pair.
    orbit_of: Vec<u16>,
    /// The pairs, orbit by orbit, and where each orbit starts.
    pairs: Vec<[u16; 2]>,
    starts: Vec<usize>,
    /// For each orbit, how many elements leave one of its pairs in place.
    pub(super) stabilisers: Vec<u16>,
}

impl Action {
    /// Lays the children of each part out in orbits, each the cosets of some subgroup. With
    /// `turning`, the elements outside that subgroup of index 2 exchange the two categories.
    pub(super) fn draw(
        symmetry: &PermutationGroup,
        parts: &[SymmetryPart],
        turning: Option<Subgroup>,
        random: &mut SeededRandom,
    ) -> Option<Self> {
        let children = parts.iter().map(|part| part.children.len() + part.partners.len()).sum();
        let (order, whole) = (symmetry.order, symmetry.whole());
        let mut images = vec![0; order * children];
        let mut lay_out = |stabiliser: Subgroup, cosets: &[usize], names: &[u16]| {
            let mut child_of = vec![0; order];
            for (&child, &coset) in names.iter().zip(cosets) {
                stabiliser.elements().for_each(|b| child_of[symmetry.product(coset, b)] = child);
            }
            for (element, images) in images.chunks_mut(children).enumerate() {
                for (&child, &coset) in names.iter().zip(cosets) {
                    images[usize::from(child)] = child_of[symmetry.product(element, coset)];
                }
            }
        };
        for part in parts {
            let (within, mut first) = (turning.unwrap_or(whole), 0);
            for length in split(part.children.len(), within.len(), random)? {
                let stabiliser = symmetry.subgroup(within, length, random)?;
                let cosets = symmetry.cosets(within, stabiliser);
                let own = &part.children[first..first + length];
                let partners = part.partners.get(first..first + length).unwrap_or_default();
                first += length;
                // Partners share an orbit if some elements take each child to its partner.
                let halved = (part.are_alike && !partners.is_empty() && random.percent(60))
                    .then(|| symmetry.subgroup(stabiliser, 2, random));
                let shared = match (turning, halved.flatten()) {
                    (Some(kept), _) => Some((stabiliser, symmetry.cosets(whole, kept)[1], true)),
                    (_, Some(half)) => Some((half, symmetry.cosets(stabiliser, half)[1], false)),
                    _ => None,
                };
                if let Some((stabiliser, turn, is_first)) = shared {
                    let turned = cosets.iter().map(|&coset| match is_first {
                        true => symmetry.product(turn, coset),
                        false => symmetry.product(coset, turn),
                    });
                    let cosets: Vec<_> = cosets.iter().copied().chain(turned).collect();
                    lay_out(stabiliser, &cosets, &[own, partners].concat());
                } else {
                    [own, partners].iter().for_each(|names| lay_out(stabiliser, &cosets, names));
                }
            }
        }
        // Children that an element leaves in place meet again wherever it takes their round.
        let fixed = |images: &[u16]| (0..).zip(images).filter(|&(child, &to)| child == to).count();
        let moves_most = images.chunks(children).skip(1).all(|row| fixed(row) <= children / 3 + 1);
        moves_most.then(|| Self::new(children, order, images))
    }

    fn new(children: usize, order: usize, images: Vec<u16>) -> Self {
        const UNSEEN: u16 = u16::MAX;
        let mut orbit_of = vec![UNSEEN; children * children];
        let (mut pairs, mut starts, mut stabilisers) = (Vec::new(), vec![0], Vec::new());
        for (a, b) in (0..children).flat_map(|a| (0..=a).map(move |b| (a, b))) {
            if orbit_of[a * children + b] != UNSEEN {
                continue;
            }
            let (orbit, start) = (stabilisers.len() as u16, pairs.len());
            for row in images.chunks(children) {
                let (a, b) = (usize::from(row[a]), usize::from(row[b]));
                if orbit_of[a * children + b] == UNSEEN {
                    (orbit_of[a * children + b], orbit_of[b * children + a]) = (orbit, orbit);
                    pairs.push([a as u16, b as u16]);
                }
            }
            stabilisers.push((order / (pairs.len() - start)) as u16);
            starts.push(pairs.len());
        }
        Self { children, order, images, orbit_of, pairs, starts, stabilisers }
    }

    pub(super) fn image(&self, element: usize, child: u16) -> u16 {
        self.images[element * self.children + usize::from(child)]
    }

    /// The orbit of the child's pair with each other child.
    pub(super) fn orbits(&self, child: u16) -> &[u16] {
        &self.orbit_of[usize::from(child) * self.children..][..self.children]
    }

    pub(super) fn pairs(&self, orbit: usize) -> &[[u16; 2]] {
        &self.pairs[self.starts[orbit]..self.starts[orbit + 1]]
    }

    /// The elements of `within` that leave the child in place.
    pub(super) fn stabiliser(&self, within: Subgroup, child: u16) -> Subgroup {
        within.elements().filter(|&element| self.image(element, child) == child).collect()
    }
}
