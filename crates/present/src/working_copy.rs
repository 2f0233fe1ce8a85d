//! A working copy in words: what waits for the teacher, and what taking a file in would do.

use std::collections::BTreeSet;

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{CopyError, Fact, HomeFact, PlanFact, TakenIn, waiting_children};
use serde::Serialize;
use ts_rs::TS;

use crate::errors::unopened_flaw_text;
use crate::news::visit_text;
use crate::{ChangePreview, Wording, plan_title, preview_change, spans};

/// Something that both sides have changed.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ConflictView {
    /// Names it in the answer.
    pub fact: String,
    /// "The visit of Ida, Noah and Alma".
    pub subject: String,
    pub ours: String,
    pub theirs: String,
}

pub fn copy_error_text(error: &CopyError, locale: Locale) -> String {
    let cause = match error {
        CopyError::NotAWorkingCopy => text!(locale, "copy-is-none"),
        CopyError::OtherClass => text!(locale, "copy-of-other-class"),
        CopyError::Unchanged => text!(locale, "copy-unchanged"),
        CopyError::Older => text!(locale, "copy-older"),
        CopyError::FromLaterClass => text!(locale, "copy-from-later-class"),
        CopyError::FromOtherParent => text!(locale, "copy-from-other-parent"),
        CopyError::Unsound(flaw) => unopened_flaw_text(flaw, locale),
    };
    text!(locale, "copy-not-taken", cause = cause)
}

pub(crate) fn waiting_text(wording: &Wording<'_>) -> Option<String> {
    let children = waiting_children(wording.class);
    let names = wording.children(&children);
    (!children.is_empty()).then(|| text!(wording.locale, "copy-waiting", names = names))
}

/// Siblings share their homes, so several of these can read alike.
pub fn conflict_views(
    ours: &Class,
    theirs: &Class,
    facts: &[Fact],
    today: Option<Date>,
    locale: Locale,
) -> Vec<ConflictView> {
    let view = |&fact: &Fact| {
        let [(subject, ours), (other_subject, theirs)] = [ours, theirs].map(|class| {
            let described = describe(class, fact, today, locale).unwrap_or_default();
            (
                described.0,
                Some(described.1)
                    .filter(|it| !it.is_empty())
                    .unwrap_or_else(|| text!(locale, "conflict-nothing")),
            )
        });
        let subject = if subject.is_empty() { other_subject } else { subject };
        ConflictView { fact: fact.to_string(), subject, ours, theirs }
    };
    facts.iter().map(view).collect()
}

/// What the fact is about, and what the class says of it.
fn describe(
    class: &Class,
    fact: Fact,
    today: Option<Date>,
    locale: Locale,
) -> Option<(String, String)> {
    let wording = Wording::new(class, today, locale);
    let of_child =
        |child: ChildId, id: &str| format!("{}: {}", wording.names.get(child), text!(locale, id));
    Some(match fact {
        Fact::Title => (text!(locale, "conflict-title"), class.title.clone()),
        Fact::Name(child) | Fact::Present(child) => {
            (of_child(child, "conflict-name"), class.child(child).ok()?.name.clone())
        }
        Fact::ShownName(child) => {
            (of_child(child, "conflict-name"), wording.names.get(child).to_owned())
        }
        Fact::Siblings(child) | Fact::SecondHome(child) | Fact::Answered(child) => {
            (of_child(child, "conflict-home"), wording.children(&class.family(child)?.children))
        }
        Fact::Home(child, second, fact) => {
            let home = class.homes(child).get(usize::from(second))?;
            let value = match fact {
                HomeFact::Name => home.name.clone(),
                HomeFact::Contact => home.contact.clone(),
                HomeFact::NeverHosts => text!(locale, "remark-never-hosts"),
                HomeFact::MostGuests => text!(locale, "remark-guests", most = home.most_guests?),
                HomeFact::Away(span) => spans::short(span, locale),
            };
            (of_child(child, "conflict-home"), value)
        }
        Fact::Plan(id, fact) => {
            let own = class.with_plan(id)?;
            let (subject, value) = describe_in_plan(&Wording::new(&own, today, locale), fact)?;
            let title = plan_title(class, &own.plan, locale);
            (
                if class.other_plans.is_empty() {
                    subject
                } else {
                    format!("{title} · {subject}")
                },
                value,
            )
        }
    })
}

fn describe_in_plan(wording: &Wording<'_>, fact: PlanFact) -> Option<(String, String)> {
    let (plan, locale) = (&wording.class.plan, wording.locale);
    let round =
        |id| plan.round_index(id).ok().map(|index| (wording.round(index), &plan.rounds[index]));
    Some(match fact {
        PlanFact::Heading => (text!(locale, "conflict-heading"), plan.heading.clone()),
        PlanFact::Message => (text!(locale, "conflict-message"), plan.message.clone()?),
        PlanFact::Organiser => (text!(locale, "conflict-organiser"), plan.organiser.clone()),
        PlanFact::Dates | PlanFact::Told => {
            let times = plan.this_year().iter().map(|round| wording.round_time(round));
            (text!(locale, "conflict-dates"), locale.list(times))
        }
        PlanFact::Label(id) => round(id).map(|(name, round)| (name, round.label.clone()))?,
        PlanFact::Times(id) | PlanFact::Seat(id, _) => {
            round(id).map(|(name, round)| (name, wording.round_time(round)))?
        }
        PlanFact::Visit(id) | PlanFact::Attendance(id) => {
            let (.., visit) = plan.find_visit(id).ok()?;
            let subject =
                text!(locale, "conflict-visit", names = wording.children(&visit.children));
            let value = visit_text(wording, visit);
            (
                subject,
                if visit.cancelled {
                    text!(locale, "news-cancelled", visit = value)
                } else {
                    value
                },
            )
        }
    })
}

/// All that taking a file in would change, in the class as well as in its visits.
pub fn preview_taken_in(
    ours: &Class,
    taken: &TakenIn,
    today: Option<Date>,
    locale: Locale,
) -> ChangePreview {
    let after = Wording::new(&taken.class, today, locale).since(ours);
    let [mut arrived, mut left, mut edited, mut overruled] = [(); 4].map(|()| BTreeSet::new());
    let mut is_more = false;
    for &fact in &taken.changed {
        match fact {
            Fact::Present(child) if taken.class.is_present(child) => _ = arrived.insert(child),
            Fact::Present(child) => _ = left.insert(child),
            Fact::Name(child)
            | Fact::ShownName(child)
            | Fact::Siblings(child)
            | Fact::SecondHome(child)
            | Fact::Answered(child)
            | Fact::Home(child, ..) => _ = edited.insert(child),
            Fact::Title
            | Fact::Plan(
                _,
                PlanFact::Heading
                | PlanFact::Message
                | PlanFact::Organiser
                | PlanFact::Dates
                | PlanFact::Label(_),
            ) => is_more = true,
            Fact::Plan(..) => {}
        }
    }
    edited.retain(|child| !arrived.contains(child) && !left.contains(child));
    let mut lost_visits = 0;
    for fact in &taken.overruled {
        match fact {
            Fact::Plan(_, PlanFact::Seat(_, child)) => _ = overruled.insert(*child),
            _ => lost_visits += 1,
        }
    }
    overruled.retain(|child| !left.contains(child));
    let mut lines = Vec::new();
    for (id, children) in [
        ("taken-arrived", arrived),
        ("taken-left", left),
        ("taken-homes", edited),
        (if ours.is_working_copy() { "taken-regrouped" } else { "taken-overruled" }, overruled),
    ] {
        let names = after.children(&Vec::from_iter(children));
        lines.extend((!names.is_empty()).then(|| text!(locale, id, names = names)));
    }
    lines.extend(
        (lost_visits > 0).then(|| text!(locale, "taken-visits-overruled", count = lost_visits)),
    );
    lines.extend(is_more.then(|| text!(locale, "taken-more")));
    ChangePreview { about_class: lines, ..preview_change(ours, &taken.class, today, locale) }
}
