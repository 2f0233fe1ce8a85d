//! What the organiser is to see to now: this month, the month that has passed, and who misses out.

use std::collections::BTreeMap;

use legegrupper_class::ChildId;
use legegrupper_messages::text;
use legegrupper_planner::{Change, Occasion, due_occasion, missing_out, unconfirmed_occasion};
use serde::Serialize;
use ts_rs::TS;

use crate::times::capitalised;
use crate::{Wording, spans};

/// Empty until the plan is in use.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Agenda {
    pub due: Option<DueVisits>,
    pub passed: Option<PassedVisits>,
    /// "Ida has missed 2 of the last 3 visits."
    pub missing_out: Vec<String>,
}

/// This month's visits, or else the next that there are.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DueVisits {
    /// The index of their round.
    pub round: usize,
    /// Their number in it.
    pub number: usize,
    /// "November".
    pub title: String,
    /// Their time has come.
    pub has_started: bool,
}

/// Visits whose time has passed, and of which nobody has said whether they took place.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PassedVisits {
    /// The index of their round.
    pub round: usize,
    /// Their number in it.
    pub number: usize,
    /// "in October".
    pub when: String,
    /// Says that they went as the plan has them. To be made as one step.
    pub confirmation: Vec<Change>,
}

pub(super) fn agenda(wording: &Wording<'_>) -> Agenda {
    let &Wording { class, today, .. } = wording;
    let plan = &class.plan;
    if !plan.is_in_use(today) {
        return Agenda::default();
    }
    let mut agenda = Agenda {
        due: due_occasion(plan, today).map(|occasion| due(wording, occasion)),
        ..Agenda::default()
    };
    // Groups without hosts, such as table groups, make no visits that could fall through.
    if plan.has_hosts() {
        agenda.passed = unconfirmed_occasion(plan, today).map(|own| passed(wording, own));
        agenda.missing_out = who_misses_out(wording);
    }
    agenda
}

fn due(wording: &Wording<'_>, Occasion { round, number }: Occasion) -> DueVisits {
    let (span, words) = wording.class.plan.rounds[round].time(number);
    let title = match span {
        Some(span) if words.is_empty() => capitalised(&spans::short(span, wording.locale)),
        _ if words.is_empty() => wording.round_title(round),
        _ => capitalised(words),
    };
    let has_started = span.is_some_and(|span| Some(span.first) <= wording.today);
    DueVisits { round, number, title, has_started }
}

fn passed(wording: &Wording<'_>, occasion: Occasion) -> PassedVisits {
    let plan = &wording.class.plan;
    let Occasion { round, number } = occasion;
    let mut confirmation = Vec::new();
    for visit in occasion.visits(plan) {
        if visit.is_over(wording.today) && !visit.held {
            confirmation.push(Change::HoldVisit { visit: visit.id, held: true });
        }
    }
    let when = wording.during_time(round, number, plan.rounds[round].time(number).0);
    PassedVisits { round, number, when, confirmation }
}

fn who_misses_out(wording: &Wording<'_>) -> Vec<String> {
    let mut alike: BTreeMap<(usize, usize), Vec<ChildId>> = BTreeMap::new();
    for own in missing_out(wording.class, wording.today) {
        alike.entry((own.missed, own.of)).or_default().push(own.child);
    }
    let mut sentences = Vec::new();
    for ((missed, of), children) in alike.into_iter().rev() {
        sentences.push(text!(
            wording.locale,
            if missed == of { "missed-all" } else { "missed-some" },
            names = wording.children(&children),
            count = children.len(),
            missed = missed,
            of = of,
        ));
    }
    sentences
}
