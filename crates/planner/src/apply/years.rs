//! The next school year.

use std::mem;

use jiff::civil::Date;
use legegrupper_class::{Class, EarlierYear, Flaw, Plan, Round, Span, require};

use crate::ChangeError;

pub(super) fn start_year(
    class: &mut Class,
    title: String,
    today: Option<Date>,
) -> Result<(), ChangeError> {
    require(!class.plan.this_year().is_empty(), ChangeError::NoPlan)?;
    require(class.plan.can_start_year(today), ChangeError::YearNotOver)?;
    let ended = class.title_of_ended_year().map(str::to_owned);
    let former_title = mem::replace(&mut class.title, title);
    if ended.is_none() {
        class.families.iter_mut().for_each(|family| family.has_answered = false);
        class.families.retain(|family| family.is_needed());
    }
    let former_title = ended.unwrap_or(former_title);
    let mut ready = class.plans_mut().filter(|plan| plan.can_start_year(today));
    Ok(ready.try_for_each(|plan| move_on(plan, &former_title, today))?)
}

fn move_on(plan: &mut Plan, former_title: &str, today: Option<Date>) -> Result<(), Flaw> {
    let rounds = plan.this_year().len();
    if let Some(dates) = plan.dates_in_use() {
        let used = Span::around(plan.rounds.iter().filter_map(Round::span));
        let last_visit = used.map_or(dates.start, |used| used.last);
        let next = dates.in_year_after(last_visit, today)?;
        // Spans that were proposed and never used must not hold the next year back.
        for span in plan.rounds.iter_mut().flat_map(|round| &mut round.scheduled) {
            span.take_if(|span| span.first > last_visit && span.last >= next.start);
        }
        plan.dates = Some(next);
    }
    plan.settings.rounds = plan.school_year().is_none().then_some(rounds);
    plan.earlier_years.push(EarlierYear { title: former_title.to_owned(), rounds });
    plan.first_number = 1;
    plan.outdated = None;
    plan.drafted = None;
    plan.told = None;
    plan.withdrawn.clear();
    plan.rules.clear();
    Ok(())
}
