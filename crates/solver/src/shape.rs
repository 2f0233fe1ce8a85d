/// The largest class that is planned.
pub const MAX_CHILDREN: usize = 300;
/// The longest plan that is made.
pub const MAX_ROUNDS: usize = 400;

/// How a class is split in a round. Sizes differ by at most one, and nobody is alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    children: usize,
    groups: usize,
}

/// What to do when the group size does not divide the class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    /// Some groups take one child more.
    Larger,
    /// There is one group more, so that none exceeds the size.
    Smaller,
}

/// Why a class cannot be split as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    /// Fewer than two children.
    #[error("a class needs at least two children")]
    TooFewChildren,
    /// More than [`MAX_CHILDREN`].
    #[error("a class has at most {MAX_CHILDREN} children")]
    TooManyChildren,
    /// A group size below two.
    #[error("a group needs at least two children")]
    SizeTooSmall,
    /// No groups, or so many that a child would be alone.
    #[error("the class makes 1 to {most} groups")]
    GroupCount {
        /// The most groups that leave nobody alone.
        most: usize,
    },
}

impl Shape {
    /// Groups of about `size` children.
    pub fn from_size(children: usize, size: usize, rounding: Rounding) -> Result<Self, ShapeError> {
        Self::from_groups(children, 1)?;
        if size < 2 {
            return Err(ShapeError::SizeTooSmall);
        }
        let (whole, left_over) = (children / size, children % size);
        // With `whole` or more left over, no group would have `size` children.
        let one_more = left_over > 0 && (rounding == Rounding::Smaller || left_over >= whole);
        Self::from_groups(children, (whole + usize::from(one_more)).min(children / 2))
    }

    /// Exactly `groups` groups.
    pub fn from_groups(children: usize, groups: usize) -> Result<Self, ShapeError> {
        let most = children / 2;
        if children < 2 {
            Err(ShapeError::TooFewChildren)
        } else if children > MAX_CHILDREN {
            Err(ShapeError::TooManyChildren)
        } else if !(1..=most).contains(&groups) {
            Err(ShapeError::GroupCount { most })
        } else {
            Ok(Self { children, groups })
        }
    }

    pub fn children(self) -> usize {
        self.children
    }

    pub fn groups(self) -> usize {
        self.groups
    }

    /// Each group's size, largest first.
    pub fn sizes(self) -> impl Iterator<Item = usize> + Clone {
        let (small, larger_groups) = (self.children / self.groups, self.children % self.groups);
        (0..self.groups).map(move |group| small + usize::from(group < larger_groups))
    }

    pub(crate) fn smallest(self) -> usize {
        self.children / self.groups
    }

    pub(crate) fn largest(self) -> usize {
        self.children.div_ceil(self.groups)
    }

    pub(crate) fn pairs(self) -> usize {
        pairs_among(self.children)
    }

    pub(crate) fn pairs_per_round(self) -> usize {
        self.sizes().map(pairs_among).sum()
    }
}

pub(crate) fn pairs_among(children: usize) -> usize {
    children * children.saturating_sub(1) / 2
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(children: usize, size: usize, rounding: Rounding) -> Vec<usize> {
        Shape::from_size(children, size, rounding).unwrap().sizes().collect()
    }

    #[test]
    fn left_over_children_join_groups_unless_none_would_keep_the_size() {
        assert_eq!(sizes(22, 4, Rounding::Larger), [5, 5, 4, 4, 4]);
        assert_eq!(sizes(24, 5, Rounding::Larger), [5, 5, 5, 5, 4]);
        assert_eq!(sizes(11, 4, Rounding::Larger), [4, 4, 3]);
        assert_eq!(sizes(22, 4, Rounding::Smaller), [4, 4, 4, 4, 3, 3]);
    }

    #[test]
    fn nobody_is_alone() {
        assert_eq!(sizes(3, 2, Rounding::Larger), [3]);
        assert_eq!(sizes(7, 2, Rounding::Smaller), [3, 2, 2]);
        assert_eq!(sizes(3, usize::MAX, Rounding::Larger), [3]);
        assert_eq!(Shape::from_groups(7, 4), Err(ShapeError::GroupCount { most: 3 }));
    }
}
