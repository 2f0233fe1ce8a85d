//! The next school year, and a second plan for the same children.

use std::mem;

use jiff::civil::Date;
use legegrupper_class::spelling::tidy;
use legegrupper_class::{Class, EarlierYear, Flaw, Round, Settings, Span, require};

use super::children;
use crate::ChangeError;
use crate::revise::revise;

/// A new class with the same children, homes, lasting rules and settings, and no plan.
pub fn copy_class(from: &Class, title: &str) -> Result<Class, Flaw> {
    revise(&Class::new(), None, |class| {
        class.title = tidy(title);
        class.is_recovered = from.is_recovered;
        class.children.clone_from(&from.children);
        class.next_child = from.next_child;
        class.families.clone_from(&from.families);
        class.rules = from.rules.iter().filter(|rule| rule.rounds().is_none()).cloned().collect();
        class.plan.settings = Settings { rounds: None, ..from.plan.settings };
        let leavers = from.children.iter().filter(|child| child.left);
        children::remove(class, &leavers.map(|child| child.id).collect::<Vec<_>>(), None)
    })
}

pub(super) fn start_year(
    class: &mut Class,
    title: String,
    today: Option<Date>,
) -> Result<(), ChangeError> {
    let plan = &mut class.plan;
    let rounds = plan.this_year().len();
    require(rounds > 0, ChangeError::NoPlan)?;
    require(plan.can_start_year(today), ChangeError::YearNotOver)?;
    if let Some(dates) = plan.dates_in_use() {
        let used = Span::around(plan.this_year().iter().filter_map(Round::span));
        let last_visit = used.map_or(dates.start, |used| used.last);
        plan.dates = Some(dates.in_year_after(last_visit, today)?);
    }
    plan.settings.rounds = plan.school_year().is_none().then_some(rounds);
    plan.earlier_years.push(EarlierYear { title: mem::replace(&mut class.title, title), rounds });
    plan.first_number = 1;
    plan.outdated = None;
    plan.drafted = None;
    plan.told = None;
    plan.withdrawn.clear();
    class.rules.retain(|rule| rule.rounds().is_none());
    Ok(())
}
