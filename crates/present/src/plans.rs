//! A class's several plans: their titles, and where each stands.

use jiff::civil::Date;
use legegrupper_class::spelling::{same_word, tidy};
use legegrupper_class::{Class, Plan, PlanId, PlanKind};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{Change, outlook, untold_news};
use serde::Serialize;
use ts_rs::TS;

use crate::handout::{hosting, kind};
use crate::{Choice, Wording};

/// One of the class's plans, to switch to.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlanTab {
    pub id: PlanId,
    pub title: String,
    pub has_hosts: bool,
    /// It can be handed out as it is.
    pub is_ready: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanState {
    Unplanned,
    /// It is to be mended or made again.
    Outdated,
    Draft,
    InUse,
    /// It has changed since the families were told.
    Untold,
    Over,
}

impl PlanState {
    /// Whether it has visits to come that can be handed out.
    pub fn is_ready(self) -> bool {
        matches!(self, Self::Draft | Self::InUse | Self::Untold)
    }

    pub fn text(self, locale: Locale) -> String {
        let id = match self {
            Self::Unplanned => "state-unplanned",
            Self::Outdated => "state-outdated",
            Self::Draft => "state-draft",
            Self::InUse => "state-in-use",
            Self::Untold => "state-untold",
            Self::Over => "state-over",
        };
        text!(locale, id)
    }
}

/// Of the open plan.
pub fn plan_state(class: &Class, today: Option<Date>) -> PlanState {
    let plan = &class.plan;
    if plan.this_year().is_empty() {
        return PlanState::Unplanned;
    }
    let outlook = outlook(class, today);
    if outlook.to_mend.is_some() || outlook.outdated.is_some() {
        PlanState::Outdated
    } else if plan.unfinished_rounds(today).is_empty() {
        PlanState::Over
    } else if !untold_news(class, today).is_empty() {
        PlanState::Untold
    } else if plan.is_in_use(today) {
        PlanState::InUse
    } else {
        PlanState::Draft
    }
}

/// "Dinner groups", with a number if an older plan is called the same.
pub fn plan_title(class: &Class, plan: &Plan, locale: Locale) -> String {
    let bare = |plan: &Plan| match plan.heading.as_str() {
        "" => kind(plan).words(hosting(plan), locale),
        own => own.to_owned(),
    };
    let title = bare(plan);
    match class.plans().filter(|it| it.id < plan.id && same_word(&bare(it), &title)).count() {
        0 => title,
        older => format!("{title} {}", older + 1),
    }
}

/// The plan that has this title in any language.
pub fn plan_named(class: &Class, title: &str) -> Option<PlanId> {
    let title = tidy(title);
    let has_it =
        |plan: &&Plan| Locale::all().any(|it| same_word(&plan_title(class, plan, it), &title));
    class.plans().find(has_it).map(|plan| plan.id)
}

pub(crate) fn tabs(wording: &Wording<'_>) -> Vec<PlanTab> {
    let &Wording { class, today, locale, .. } = wording;
    let tab = |own: &Class| PlanTab {
        id: own.plan.id,
        title: plan_title(class, &own.plan, locale),
        has_hosts: own.plan.has_hosts(),
        // The view says as much of the open plan already.
        is_ready: own.plan.id == class.plan.id || plan_state(own, today).is_ready(),
    };
    class.with_each_plan().map(|own| tab(&own)).collect()
}

pub(crate) fn new_plans(locale: Locale) -> Vec<Choice> {
    let choice = |kind| {
        let id = match kind {
            PlanKind::Play => "play",
            PlanKind::Dinner => "dinner",
            PlanKind::Table => "table",
            PlanKind::Partners => "partners",
        };
        let label = text!(locale, &format!("export-{id}-groups"));
        let result = text!(locale, &format!("new-plan-{id}"));
        Choice { result, ..Choice::new(label, Change::AddPlan { plan: kind }) }
    };
    PlanKind::ALL.map(choice).into()
}
