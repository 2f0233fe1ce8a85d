//! The ways to split the class, named by the sizes that they come out with.

use legegrupper_class::{Grouping, Settings};
use legegrupper_planner::{Change, shape, shape_of};

use crate::{Choice, Wording};

/// From the smallest groups to the largest.
pub(super) fn choices(wording: &Wording<'_>) -> Vec<Choice> {
    let class = wording.class;
    let children = class.present().count();
    let groups_now = shape(class).ok().map(|shape| shape.groups());
    let mut choices = Vec::new();
    for groups in (1..=children / 2).rev() {
        let grouping = grouping_into(groups, children);
        let Ok(shape) = shape_of(grouping, children) else { continue };
        let change = Change::SetSettings { settings: Settings { grouping, ..class.plan.settings } };
        let chosen = groups_now == Some(groups);
        choices.push(Choice { chosen, ..Choice::new(wording.sizes(shape), change) });
    }
    choices
}

/// By size where one gives so many groups, since a size also suits a class that grows or shrinks.
fn grouping_into(groups: usize, children: usize) -> Grouping {
    let by_size = [
        Grouping::Size { size: children / groups, prefer_smaller: false },
        Grouping::Size { size: children.div_ceil(groups), prefer_smaller: true },
    ];
    let fits = |&it: &Grouping| shape_of(it, children).is_ok_and(|shape| shape.groups() == groups);
    by_size.into_iter().find(fits).unwrap_or(Grouping::Groups { groups })
}
