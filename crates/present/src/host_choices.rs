//! Who else could have a visit, in words.

use jiff::civil::Date;
use legegrupper_class::{Class, Flaw, Place, Visit, VisitId};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{Exchange, HostOption, host_options};

use crate::{Choice, Wording};

/// Each `result` says what else moves, and what would be poor about it.
pub fn host_choices(
    class: &Class,
    id: VisitId,
    today: Option<Date>,
    locale: Locale,
) -> Result<Vec<Choice>, Flaw> {
    let wording = Wording::new(class, today, locale);
    let mut choices = Vec::new();
    for HostOption { exchange, change, drawbacks } in host_options(class, id, today)? {
        let mut sentences = Vec::new();
        let label = match exchange {
            Exchange::FreeTime(other) => {
                text!(locale, "choice-free-time", time = wording.time(other))
            }
            Exchange::Swap(place, other) => swap_label(&wording, id, &place, other)?,
            Exchange::Chain(place, passed) => {
                for (visit, taker) in passed {
                    let (name, visit) = (wording.host(&taker), wording.visit(visit));
                    sentences.push(text!(locale, "choice-passed-on", name = name, visit = visit));
                }
                text!(locale, "choice-trade", name = wording.host(&place))
            }
            Exchange::TakeOver(place) => text!(locale, "choice-host", name = wording.host(&place)),
        };
        sentences.extend(drawbacks.into_iter().map(|drawback| wording.drawback(drawback)));
        choices.push(Choice { result: sentences.join(" "), ..Choice::new(label, change) });
    }
    Ok(choices)
}

/// An undated visit goes by its number if it is the same group's, and else by its round.
fn swap_label(
    wording: &Wording<'_>,
    own: VisitId,
    taker: &Place,
    other: &Visit,
) -> Result<String, Flaw> {
    let locale = wording.locale;
    let name = wording.host(taker);
    let time = wording.time(other);
    if !time.is_empty() {
        return Ok(text!(locale, "choice-swap", name = name, time = time));
    }
    let (own_round, own_group, _) = wording.class.plan.find_visit(own)?;
    let (round, group, _) = wording.class.plan.find_visit(other.id)?;
    Ok(if round == own_round && group == own_group {
        text!(locale, "choice-swap-undated", name = name, number = other.number + 1)
    } else {
        text!(locale, "choice-swap", name = name, time = wording.round(round))
    })
}
