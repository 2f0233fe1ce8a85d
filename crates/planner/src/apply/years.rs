//! The next school year, and a second plan for the same children.

use std::mem;

use jiff::civil::Date;
use legegrupper_class::spelling::tidy;
use legegrupper_class::{Class, Dates, EarlierYear, Flaw, Round, Settings, Span, require};

use super::children;
use crate::ChangeError;
use crate::revise::revise;

/// A new class with the same children, homes, lasting rules, settings and dates, and no plan.
pub fn copy_class(from: &Class, title: &str, today: Date) -> Result<Class, Flaw> {
    revise(&Class::new(), None, |class| {
        class.title = tidy(title);
        class.is_recovered = from.is_recovered;
        class.children.clone_from(&from.children);
        class.next_child = from.next_child;
        class.families.clone_from(&from.families);
        class.rules = from.rules.iter().filter(|rule| rule.rounds().is_none()).cloned().collect();
        class.plan.settings = Settings { rounds: None, ..from.plan.settings };
        class.plan.dates = from.plan.dates.as_ref().map(|dates| not_begun(dates, today));
        let leavers = from.children.iter().filter(|child| child.left);
        children::remove(class, &leavers.map(|child| child.id).collect::<Vec<_>>(), None)
    })
}

/// Dates that have begun are moved to those that a new class would get.
fn not_begun(dates: &Dates, today: Date) -> Dates {
    if dates.start > today {
        return dates.clone();
    }
    let year = Dates::of_school_year(today, dates.country).with_when(dates.when);
    Dates { start: year.start, until: dates.until.and(year.until), ..dates.clone() }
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
        let used = Span::around(plan.rounds.iter().filter_map(Round::span));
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
