//! Whether the plan hides who is kept apart, and the button that changes it.

use legegrupper_messages::{Locale, text};

use crate::document::Class;
use crate::judgement::Pairs;
use crate::{Cure, Edit, Finding, Settings, Tone, Topic};

pub(super) fn finding(class: &Class, pairs: &Pairs, locale: Locale) -> Option<Finding> {
    // Only rounds that have not begun can be planned another way.
    let cure = |label: String, cover: bool| {
        let change = Edit::SetSettings { settings: Settings { cover, ..class.settings } }.into();
        (cover != class.settings.cover && !class.open().is_empty())
            .then_some(Cure { label, change })
    };
    if class.this_year().is_empty() {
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
