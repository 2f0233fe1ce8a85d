//! Where each category has groups of its own, which children may share one.

use std::collections::HashMap;

use legegrupper_class::spelling::same_word;
use legegrupper_class::{ChildId, Class};

/// The parts that a class is planned in. Most plans have one.
#[derive(Clone, Default)]
pub(crate) struct Division {
    /// A child who is the only one of its category, or has none, may be in any part.
    part_of: HashMap<ChildId, usize>,
    parts: usize,
}

impl Division {
    pub(crate) fn of(class: &Class) -> Self {
        if !class.plan.settings.separate {
            return Self::default();
        }
        let mut categories = class.categories();
        categories.retain(|&(_, children)| children > 1);
        let part_of = class.present().filter_map(|child| {
            let own = child.category.as_deref()?;
            Some((child.id, categories.iter().position(|(name, _)| same_word(name, own))?))
        });
        Self { part_of: part_of.collect(), parts: categories.len() }
    }

    pub(crate) fn is_divided(&self) -> bool {
        self.parts > 1
    }

    pub(crate) fn are_parted(&self, a: ChildId, b: ChildId) -> bool {
        self.part_of.get(&a).zip(self.part_of.get(&b)).is_some_and(|(one, other)| one != other)
    }

    /// The children of each part. Those who may be in any join the smallest.
    pub(crate) fn split(&self, children: &[ChildId]) -> Vec<Vec<ChildId>> {
        let parts = 0..self.parts.max(1);
        let size = |part: &usize| self.part_of.values().filter(|&own| own == part).count();
        let smallest = parts.clone().min_by_key(size).unwrap_or(0);
        let part_of = |child: &ChildId| self.part_of.get(child).copied().unwrap_or(smallest);
        let members = |part| children.iter().copied().filter(|it| part_of(it) == part).collect();
        parts.map(members).collect()
    }
}
