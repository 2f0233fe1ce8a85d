//! The message to the families.

use legegrupper_messages::{Locale, text};
use serde::{Deserialize, Serialize};

use crate::{HandoutHosting, HandoutKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HandoutMessage {
    /// Ours, which every reader can have in their own language.
    Usual(DayPicker),
    /// The organiser's, as plain text with line breaks; may be empty.
    Own(String),
}

/// Who decides on which day a visit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DayPicker {
    Host,
    Plan,
}

impl Default for HandoutMessage {
    fn default() -> Self {
        Self::Own(String::new())
    }
}

impl HandoutMessage {
    /// The usual message is about visits, so groups without hosts have none.
    pub fn text(&self, kind: HandoutKind, hosting: HandoutHosting, locale: Locale) -> String {
        let day = match self {
            Self::Own(words) => return words.clone(),
            Self::Usual(DayPicker::Host) => "export-usual-day-host",
            Self::Usual(DayPicker::Plan) => "export-usual-day-plan",
        };
        let groups = match hosting {
            HandoutHosting::Once => "export-usual-once",
            HandoutHosting::InTurn => "export-usual-in-turn",
            HandoutHosting::None => return String::new(),
        };
        let advice = if kind == HandoutKind::Dinner {
            "export-usual-advice-dinner"
        } else {
            "export-usual-advice"
        };
        [groups, day, advice].map(|id| text!(locale, id)).join("\n")
    }

    /// What the organiser wrote; may be empty.
    pub(crate) fn own_words(&self) -> &str {
        match self {
            Self::Own(words) => words,
            Self::Usual(_) => "",
        }
    }
}
