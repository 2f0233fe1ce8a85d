//! Whether the plan hides who is kept apart, and the button that changes it.

use legegrupper_class::Settings;
use legegrupper_messages::text;
use legegrupper_planner::{Change, Pairs};

use crate::{Cure, Finding, Tone, Topic, Wording};

pub(super) fn finding(wording: &Wording<'_>, pairs: &Pairs) -> Option<Finding> {
    let &Wording { class, today, locale, .. } = wording;
    // Only rounds that have not begun can be planned another way.
    let cure = |label: String, cover: bool| {
        let change = Change::SetSettings { settings: Settings { cover, ..class.plan.settings } };
        (cover != class.plan.settings.cover && !class.plan.open(today).is_empty())
            .then_some(Cure { label, change })
    };
    if class.plan.this_year().is_empty() {
        None
    } else if !pairs.cover.is_empty() {
        Some(Finding {
            topic: Topic::Meeting,
            tone: Tone::Good,
            text: text!(locale, "verdict-cover", count = pairs.cover.len()),
            cure: cure(text!(locale, "verdict-let-them-meet"), false),
        })
    } else if pairs.shows_who_is_kept_apart() {
        Some(Finding {
            topic: Topic::Meeting,
            tone: Tone::Neutral,
            text: text!(locale, "verdict-no-cover"),
            cure: cure(text!(locale, "verdict-hide-them"), true),
        })
    } else {
        None
    }
}
