//! Plans come and go.

use jiff::civil::Date;
use legegrupper_class::{Class, Dates, Grouping, Hosting, Plan, PlanId, PlanKind, Settings, When};

use crate::ChangeError;

/// The new plan has the school's year and holidays from the one that was open.
pub(super) fn add(class: &mut Class, kind: PlanKind, today: Option<Date>) {
    let (size, hosting) = match kind {
        PlanKind::Play => (4, Hosting::One),
        PlanKind::Dinner => (4, Hosting::Each),
        PlanKind::Table => (4, Hosting::None),
        PlanKind::Partners => (2, Hosting::None),
    };
    let settings = Settings {
        grouping: Grouping::Size { size, prefer_smaller: false },
        hosting,
        // In pairs it would keep girls and boys from ever meeting.
        not_alone: kind != PlanKind::Partners,
        allow_exceptions: true,
        ..Settings::default()
    };
    let dates = class
        .plan
        .dates
        .as_ref()
        .map(|dates| Dates { ends_when_all_met: kind.is_at_home(), ..not_begun(dates, today) });
    let (id, organiser) = (class.next_plan, class.plan.organiser.clone());
    class.next_plan = PlanId(id.0.saturating_add(1));
    class.add_plan(Plan { id, kind, organiser, settings, dates, ..Plan::default() });
}

/// Dates that have begun are moved to those that a new class would get.
fn not_begun(dates: &Dates, today: Option<Date>) -> Dates {
    let Some(today) = today.filter(|&today| dates.start <= today) else { return dates.clone() };
    let year = Dates::of_school_year(today, dates.country);
    let until = dates.until.filter(|&until| until >= year.start).or(year.until);
    Dates { start: year.start, until, every: year.every, when: When::Month, ..dates.clone() }
}

pub(super) fn remove(class: &mut Class, id: PlanId) -> Result<(), ChangeError> {
    if class.plan.id == id {
        class.open_plan(class.other_plans.first().ok_or(ChangeError::OnlyPlan)?.id)?;
    }
    class.other_plans.retain(|plan| plan.id != id);
    Ok(())
}
