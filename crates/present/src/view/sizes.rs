//! The ways to split the class, named by the sizes that they come out with.

use legegrupper_class::{Grouping, Settings};
use legegrupper_planner::{Change, group_sizes, shape_of, sizes_with};

use crate::{Choice, Wording};

/// From the smallest groups to the largest.
pub(super) fn choices(wording: &Wording<'_>) -> Vec<Choice> {
    let class = wording.class;
    let children = class.present().count();
    let sizes_now = group_sizes(class).ok();
    let mut choices: Vec<Choice> = Vec::new();
    let mut groupings =
        Vec::from_iter((1..=children / 2).rev().map(|it| grouping_into(it, children)));
    groupings.push(class.plan.settings.grouping);
    for grouping in groupings {
        let Ok(sizes) = sizes_with(class, grouping) else { continue };
        let change = Change::SetSettings { settings: Settings { grouping, ..class.plan.settings } };
        let label = wording.sizes(&sizes);
        // Where each category has groups of its own, two groupings can come to the same.
        if choices.iter().all(|choice| choice.label != label) {
            choices.push(Choice { chosen: sizes_now == Some(sizes), ..Choice::new(label, change) });
        }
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
