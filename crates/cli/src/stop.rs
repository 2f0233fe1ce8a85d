use std::process::ExitCode;

use legegrupper_messages::{Describe, Locale, text};
use legegrupper_present::ObstacleView;

use crate::warn;

/// Why a command stopped.
pub(crate) enum Stop {
    /// Bad input.
    Input(Box<dyn Describe>),
    /// A change or a plan cannot be made, or none was found.
    Refused(ObstacleView),
    /// Wrong usage that the argument parser cannot see.
    Usage(String),
}

impl<E: Describe + 'static> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Input(Box::new(error))
    }
}

impl Stop {
    pub(crate) fn worded(message: String) -> Self {
        Self::Refused(ObstacleView { message, ways_out: Vec::new() })
    }

    pub(crate) fn report(self, locale: Locale) -> ExitCode {
        match self {
            Self::Input(error) => warn(error.describe(locale)),
            Self::Refused(ObstacleView { message, ways_out }) => {
                warn(message);
                if !ways_out.is_empty() {
                    warn(text!(locale, "cli-ways-out"));
                }
                for way in ways_out {
                    warn(format_args!("- {}", way.label));
                }
            }
            Self::Usage(message) => {
                warn(message);
                return ExitCode::from(2);
            }
        }
        ExitCode::FAILURE
    }
}
