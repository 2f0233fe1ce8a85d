//! The wording that the viewer carries, with `{name}` where its script fills something in.

use legegrupper_messages::{FluentArgs, Locale};
use serde_json::{Map, Value};

const MESSAGES: &[&str] = &[
    "language-name",
    "round",
    "group",
    "week",
    "list",
    "list-separator",
    "date",
    "month-and-year",
    "export-direction",
    "export-alphabet-end",
    "period",
    "export-earlier",
    "export-play-groups",
    "export-groups",
    "export-dinner-groups",
    "export-table-groups",
    "export-partners-groups",
    "export-usual-advice-dinner",
    "export-made",
    "export-long-date",
    "export-span",
    "export-no-date",
    "export-visit",
    "export-at",
    "export-at-home",
    "export-elsewhere",
    "export-cancelled",
    "export-no-more-visits",
    "export-with",
    "export-with-home",
    "export-turn-for",
    "export-host",
    "export-host-picks",
    "export-your-turns",
    "export-message",
    "export-usual-once",
    "export-usual-in-turn",
    "export-usual-day-host",
    "export-usual-day-plan",
    "export-usual-advice",
    "export-organiser",
    "export-event",
    "export-event-at",
    "export-event-home",
    "export-event-elsewhere",
    "export-event-cancelled",
    "export-page-choose",
    "export-page-choose-again",
    "export-page-next",
    "export-page-now",
    "export-page-as-of",
    "export-page-first",
    "export-page-over",
    "export-page-continues",
    "export-page-whole-plan",
    "export-page-calendar",
    "export-page-print",
    "export-page-language",
    "export-page-old-browser",
    "export-link-no-plan",
    "export-link-cut-short",
    "export-link-damaged",
];
const VARIABLES: &str = "number name names host date weekday day month year first most last words home time round heading event";
/// Messages that differ by a number, with how many there are. The viewer has them as `month-3`.
const NUMBERED: [(&str, u8); 4] =
    [("weekday", 7), ("month", 12), ("month-name", 12), ("day-and-month", 12)];

pub(super) fn of(locale: Locale) -> Map<String, Value> {
    let mut arguments = FluentArgs::new();
    for name in VARIABLES.split(' ') {
        arguments.set(name, format!("{{{name}}}"));
    }
    let mut words = Map::new();
    for &id in MESSAGES {
        words.insert(id.to_owned(), locale.format(id, &arguments).into());
    }
    for (id, count) in NUMBERED {
        for number in 1..=count {
            arguments.set("number", number);
            words.insert(format!("{id}-{number}"), locale.format(id, &arguments).into());
        }
    }
    words
}
