//! What to do when a home cannot have its visit, in words.

use jiff::civil::Date;
use legegrupper_class::{Class, Flaw, Visit, VisitId};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{Change, Exchange, host_options};
use serde::Serialize;
use ts_rs::TS;

use crate::{Wording, plan_title, spans};

/// One way out for a visit that its home cannot have.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HostChoice {
    /// "Swap with Noah".
    pub label: String,
    /// "Noah hosts in November, and Ida in December."
    pub result: String,
    /// What would be poor about it.
    pub warnings: Vec<String>,
    /// None where no family gets a visit to host.
    pub inquiry: Option<Inquiry>,
    /// To be made as one step.
    pub changes: Vec<Change>,
    /// `result` says all that they do, so they need no preview.
    pub is_whole: bool,
}

/// A question to the family that would host.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Inquiry {
    /// "Ask Noah’s family".
    pub heading: String,
    pub message: String,
}

/// The first is the one to recommend.
pub fn host_choices(
    class: &Class,
    id: VisitId,
    today: Option<Date>,
    locale: Locale,
) -> Result<Vec<HostChoice>, Flaw> {
    let wording = Wording::new(class, today, locale);
    let (round, _, visit) = class.plan.find_visit(id)?;
    let mut choices = Vec::new();
    for option in host_options(class, id, today)? {
        let (label, result, inquiry) = worded(&wording, round, visit, &option.exchange)?;
        choices.push(HostChoice {
            label,
            result,
            warnings: option.drawbacks.into_iter().map(|own| wording.drawback(own)).collect(),
            inquiry,
            changes: option.changes,
            is_whole: option.is_whole,
        });
    }
    Ok(choices)
}

/// The label, the result and the inquiry.
fn worded(
    wording: &Wording<'_>,
    round: usize,
    visit: &Visit,
    exchange: &Exchange<'_>,
) -> Result<(String, String, Option<Inquiry>), Flaw> {
    let locale = wording.locale;
    let host = &wording.host(&visit.place);
    let when = &wording.during_visit(round, visit);
    let ask = |name: &str, question: String| {
        let names = wording.children(&visit.children);
        let mut message = text!(
            locale,
            "ask-message",
            names = names,
            host = host,
            when = when,
            question = question
        );
        if !wording.class.other_plans.is_empty() {
            let title = plan_title(wording.class, &wording.class.plan, locale);
            message = format!("{}\n{message}", wording.aliases.put_in(&title));
        }
        Some(Inquiry { heading: text!(locale, "ask-heading", name = name), message })
    };
    Ok(match exchange {
        Exchange::FreeTime(span) => {
            let then = &wording.during(*span);
            (
                text!(locale, "choice-free-time", time = spans::short(*span, locale)),
                text!(locale, "choice-free-time-result", host = host, when = when, then = then),
                ask(host, text!(locale, "ask-free-time", then = then)),
            )
        }
        Exchange::OtherHome(place) => {
            let name = &wording.host(place);
            (
                text!(locale, "choice-host", name = name),
                text!(locale, "choice-other-home-result"),
                ask(name, text!(locale, "ask-take-over", name = name)),
            )
        }
        Exchange::Swap(other) => {
            let (other_round, ..) = wording.class.plan.find_visit(other.id)?;
            let name = &wording.host(&other.place);
            let then = &wording.during_visit(other_round, other);
            let of_both =
                |id| text!(locale, id, name = name, host = host, when = when, then = then);
            (
                text!(locale, "choice-swap", name = name),
                of_both("choice-swap-result"),
                ask(name, of_both("ask-swap")),
            )
        }
        Exchange::TakeOver { place, taker_turns, host_turns } => {
            let name = &wording.host(place);
            let family_of = |host: Option<_>| host.map_or("", |child| wording.names.get(child));
            (
                text!(locale, "choice-host", name = name),
                text!(
                    locale,
                    "choice-host-result",
                    name = family_of(place.host()),
                    turns = *taker_turns,
                    host = family_of(visit.place.host()),
                    left = *host_turns,
                ),
                ask(name, text!(locale, "ask-take-over", name = name)),
            )
        }
        Exchange::Cancel => (
            text!(locale, "choice-cancel"),
            text!(locale, "choice-cancel-result", when = when),
            None,
        ),
    })
}
