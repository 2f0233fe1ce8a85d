//! What a rule on girls and boys costs, known before any search.

use jiff::civil::Date;
use legegrupper_class::spelling::same_word;
use legegrupper_class::{ChildId, Class, Rule};

use crate::fewest_open_rounds;
use crate::numbering::shape;

pub enum MixingCost {
    /// These children are all of their category, and so share every round.
    KeepsTogether(Vec<ChildId>),
    /// All meet in no fewer new rounds, and without the rule the bound is two or more lower.
    Rounds { with_rule: usize, without: usize },
}

/// `fewest` is the bound on the new rounds until all have met, if there is one.
pub fn mixing_cost(
    class: &Class,
    fewest: Option<usize>,
    today: Option<Date>,
) -> Option<MixingCost> {
    let settings = class.plan.settings;
    if class.categories().is_empty() || settings.separate || !(settings.not_alone || settings.mixed)
    {
        return None;
    }
    if let Some(children) = kept_together(class) {
        return Some(MixingCost::KeepsTogether(children));
    }
    let with_rule = fewest?;
    let mut free = class.clone();
    free.plan.settings.not_alone = false;
    free.plan.settings.mixed = false;
    let without = fewest_open_rounds(&free, today)?;
    (with_rule > without + 1).then_some(MixingCost::Rounds { with_rule, without })
}

/// Parting two or three of a category leaves one of them alone. Three gain nothing by sharing a
/// group of four, where the fourth is alone instead.
fn kept_together(class: &Class) -> Option<Vec<ChildId>> {
    let shape = shape(class).ok()?;
    if !class.plan.settings.not_alone || shape.groups() < 2 {
        return None;
    }
    let holds_three = shape.sizes().any(|size| size == 3 || size > 4);
    for (category, count) in class.categories() {
        if count != 2 && !(count == 3 && holds_three) {
            continue;
        }
        let alike = class
            .present()
            .filter(|child| child.category.as_deref().is_some_and(|own| same_word(own, &category)));
        let alike: Vec<ChildId> = alike.map(|child| child.id).collect();
        // A rule of the user's own goes before this one, whether it parts or joins them.
        let is_about_them = |rule: &Rule| {
            rule.is_about_groups() && rule.children().iter().all(|child| alike.contains(child))
        };
        if !class.rules().any(is_about_them) {
            return Some(alike);
        }
    }
    None
}
