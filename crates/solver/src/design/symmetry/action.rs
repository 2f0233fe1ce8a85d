//! How an algebra moves the children, and with them the pairs.

use super::algebra::{Algebra, Subgroup};
use crate::design::random::Random;

/// Where each element of an algebra takes each child.
pub(super) struct Action {
    pub(super) children: usize,
    pub(super) order: usize,
    images: Vec<u16>,
    /// The orbit of each pair, as a square table. Orbit 0 is a child with itself.
    orbit_of: Vec<u16>,
    /// The pairs, orbit by orbit, and where each orbit starts.
    pairs: Vec<[u16; 2]>,
    starts: Vec<usize>,
    /// For each orbit, how many elements leave one of its pairs in place.
    pub(super) fixers: Vec<u16>,
}

impl Action {
    /// Lays the children out in orbits of the given lengths, each the cosets of some subgroup.
    pub(super) fn draw(algebra: &Algebra, lengths: &[usize], random: &mut Random) -> Option<Self> {
        let (children, order) = (lengths.iter().sum(), algebra.order);
        let mut images = vec![0; order * children];
        let mut first = 0;
        for &length in lengths {
            let subgroup = algebra.subgroup(length, random)?;
            let cosets = algebra.cosets(algebra.whole(), subgroup);
            let mut child_of = vec![0; order];
            for (child, &coset) in (first..).zip(&cosets) {
                subgroup
                    .elements()
                    .for_each(|b| child_of[algebra.product(coset, b)] = child as u16);
            }
            for (element, images) in images.chunks_mut(children).enumerate() {
                for (image, &coset) in images[first..].iter_mut().zip(&cosets) {
                    *image = child_of[algebra.product(element, coset)];
                }
            }
            first += length;
        }
        // Children that an element leaves in place meet again wherever it takes their round.
        let fixed = |images: &[u16]| (0..).zip(images).filter(|&(child, &to)| child == to).count();
        let moves_most = images.chunks(children).skip(1).all(|row| fixed(row) <= children / 3 + 1);
        moves_most.then(|| Self::new(children, order, images))
    }

    fn new(children: usize, order: usize, images: Vec<u16>) -> Self {
        let mut orbit_of = vec![0; children * children];
        let (mut pairs, mut starts, mut fixers) = (Vec::new(), vec![0, 0], vec![0]);
        for (a, b) in (0..children).flat_map(|a| (0..a).map(move |b| (a, b))) {
            if orbit_of[a * children + b] != 0 {
                continue;
            }
            let (orbit, start) = (fixers.len() as u16, pairs.len());
            for row in images.chunks(children) {
                let (a, b) = (usize::from(row[a]), usize::from(row[b]));
                if orbit_of[a * children + b] == 0 {
                    (orbit_of[a * children + b], orbit_of[b * children + a]) = (orbit, orbit);
                    pairs.push([a as u16, b as u16]);
                }
            }
            fixers.push((order / (pairs.len() - start)) as u16);
            starts.push(pairs.len());
        }
        Self { children, order, images, orbit_of, pairs, starts, fixers }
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
