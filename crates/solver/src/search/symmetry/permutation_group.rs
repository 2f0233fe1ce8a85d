//! Small finite groups in the mathematical sense, drawn at random.

use crate::random::SeededRandom;

pub(super) const MAX_ORDER: usize = 320;

/// A finite group as its multiplication table. Element 0 is the identity.
pub(super) struct PermutationGroup {
    pub(super) order: usize,
    products: Vec<u16>,
    /// All the cyclic ones and a sample of the others, smallest first.
    pub(super) subgroups: Vec<Subgroup>,
}

/// A set of elements.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Subgroup([u64; MAX_ORDER / 64]);

impl Subgroup {
    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn within(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(own, other)| own & !other == 0)
    }

    pub(super) fn elements(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(index, word)| {
            std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)))
                .take_while(|&word| word != 0)
                .map(move |word| index * 64 + word.trailing_zeros() as usize)
        })
    }

    /// Whether the element is new.
    fn insert(&mut self, element: usize) -> bool {
        let (word, bit) = (&mut self.0[element / 64], 1 << (element % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }
}

impl FromIterator<usize> for Subgroup {
    fn from_iter<I: IntoIterator<Item = usize>>(elements: I) -> Self {
        let mut set = Self::default();
        for element in elements {
            set.insert(element);
        }
        set
    }
}

/// Largest first.
pub(super) fn divisors(number: usize) -> Vec<usize> {
    (1..=number).rev().filter(|&divisor| number.is_multiple_of(divisor)).collect()
}

impl PermutationGroup {
    /// A product of cycles, extended by a cycle of its automorphisms. That takes in rotations,
    /// rotations with multipliers, dihedral groups, and the affine maps of small fields.
    pub(super) fn draw(order: usize, random: &mut SeededRandom) -> Self {
        let proper = &divisors(order)[1..];
        let twists = if random.percent(30) { 1 } else { *random.pick(proper).unwrap_or(&1) };
        let base = Cycles::draw(order / twists, random);
        let (size, twist) = (base.size, base.automorphism(twists, random));
        let mut products = Vec::with_capacity(order * order);
        let mut twisted: Vec<usize> = (0..size).collect();
        // Element t·size + a is the pair (a, t), and (a, t)(b, u) = (a + twistᵗ(b), t + u).
        for t in 0..twists {
            for a in 0..size {
                for u in 0..twists {
                    let level = (t + u) % twists * size;
                    products.extend(twisted.iter().map(|&b| (level + base.add(a, b)) as u16));
                }
            }
            twisted.iter_mut().for_each(|b| *b = twist[*b]);
        }
        let mut symmetry = Self { order, products, subgroups: Vec::new() };
        let mut subgroups: Vec<_> = (0..order).map(|element| symmetry.span(&[element])).collect();
        for generators in (2..5).cycle().take(order.min(36)) {
            let generators: Vec<_> = (0..generators).map(|_| random.below(order)).collect();
            subgroups.push(symmetry.span(&generators));
        }
        subgroups.push((0..order).collect());
        subgroups.sort_unstable_by_key(|&subgroup| (subgroup.len(), subgroup));
        subgroups.dedup();
        symmetry.subgroups = subgroups;
        symmetry
    }

    pub(super) fn product(&self, a: usize, b: usize) -> usize {
        self.products[a * self.order + b].into()
    }

    pub(super) fn inverse(&self, a: usize) -> usize {
        (0..self.order).find(|&b| self.product(a, b) == 0).expect("a group has inverses")
    }

    pub(super) fn whole(&self) -> Subgroup {
        self.subgroups[self.subgroups.len() - 1]
    }

    /// A subgroup of `within`, with `cosets` cosets there.
    pub(super) fn subgroup(
        &self,
        within: Subgroup,
        cosets: usize,
        random: &mut SeededRandom,
    ) -> Option<Subgroup> {
        let order = within.len();
        let fitting = self
            .subgroups
            .iter()
            .filter(|part| part.len() * cosets == order && part.within(within));
        random.pick(&fitting.collect::<Vec<_>>()).map(|&&part| part)
    }

    /// One element from each left coset of `part` in `whole`.
    pub(super) fn cosets(&self, whole: Subgroup, part: Subgroup) -> Vec<usize> {
        let mut seen = Subgroup::default();
        let is_new = |&first: &usize| part.elements().all(|b| seen.insert(self.product(first, b)));
        whole.elements().filter(is_new).collect()
    }

    fn span(&self, generators: &[usize]) -> Subgroup {
        let (mut span, mut open) = (Subgroup::from_iter([0]), vec![0]);
        while let Some(element) = open.pop() {
            let products = generators.iter().map(|&generator| self.product(element, generator));
            open.extend(products.filter(|&product| span.insert(product)));
        }
        span
    }
}

/// A product of cycles. An element's digits in mixed radix are its place in each.
struct Cycles {
    lengths: Vec<usize>,
    size: usize,
    sums: Vec<u16>,
}

impl Cycles {
    fn draw(size: usize, random: &mut SeededRandom) -> Self {
        let mut cycles = Self { lengths: Vec::new(), size: 1, sums: vec![0] };
        let short = random.percent(50);
        while cycles.size < size {
            let mut lengths = divisors(size / cycles.size);
            lengths.pop();
            if short {
                lengths.reverse();
            }
            cycles = cycles.times(*random.pick_early(&lengths, 75).expect("the rest is above 1"));
        }
        cycles
    }

    fn times(mut self, length: usize) -> Self {
        let size = self.size * length;
        let mut sums = Vec::with_capacity(size * size);
        for high in 0..length {
            for row in self.sums.chunks(self.size) {
                for sum in (high..length).chain(0..high) {
                    sums.extend(row.iter().map(|&low| (sum * self.size) as u16 + low));
                }
            }
        }
        self.lengths.push(length);
        Self { lengths: self.lengths, size, sums }
    }

    fn add(&self, a: usize, b: usize) -> usize {
        self.sums[a * self.size + b].into()
    }

    /// An automorphism whose order divides `order`; the identity if no other turns up.
    fn automorphism(&self, order: usize, random: &mut SeededRandom) -> Vec<usize> {
        let identity: Vec<usize> = (0..self.size).collect();
        for _ in 0..if order > 1 { 24 } else { 0 } {
            let Some(map) = self.any_automorphism(random) else { continue };
            let next = |power: &Vec<usize>| Some(power.iter().map(|&a| map[a]).collect());
            let mut powers: Vec<_> = std::iter::successors(Some(map.clone()), next)
                .take_while(|power| *power != identity)
                .collect();
            let period = powers.len() + 1;
            if let Some(power) = (1..period).find(|power| (power * order).is_multiple_of(period)) {
                return powers.swap_remove(power - 1);
            }
        }
        identity
    }

    /// Sends each cycle's generator to a random element, and sees whether that is one.
    fn any_automorphism(&self, random: &mut SeededRandom) -> Option<Vec<usize>> {
        let mut map = vec![0];
        for &length in &self.lengths {
            let image = std::iter::repeat_with(|| random.below(self.size))
                .find(|&image| (0..length).fold(0, |sum, _| self.add(sum, image)) == 0)?;
            for earlier in 0..map.len() * (length - 1) {
                map.push(self.add(map[earlier], image));
            }
        }
        (!map[1..].contains(&0)).then_some(map)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawn_tables_are_groups_and_not_all_commute() {
        let mut random = SeededRandom::new(1);
        let mut twisted = 0;
        for order in (2..=40).cycle().take(200) {
            let symmetry = PermutationGroup::draw(order, &mut random);
            let times = |a, b| symmetry.product(a, b);
            let pairs = || (0..order).flat_map(|a| (0..order).map(move |b| (a, b)));
            for (a, b) in pairs() {
                assert_eq!(times(times(a, b), symmetry.inverse(b)), a);
                assert!((0..order).all(|c| times(times(a, b), c) == times(a, times(b, c))));
            }
            twisted += usize::from(pairs().any(|(a, b)| times(a, b) != times(b, a)));
        }
        assert!(twisted > 20);
    }
}
