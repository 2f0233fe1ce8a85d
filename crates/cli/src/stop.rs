use std::process::ExitCode;

use legegrupper_messages::{Describe, Locale, text};
use legegrupper_planner::{Document, Error};

use crate::warn;

/// Why a command stopped.
pub(crate) enum Failure {
    /// Bad input.
    Input(Box<dyn Describe>),
    /// No plan can be made, or none was found.
    Obstacle { message: String, ways_out: Vec<String> },
    /// Wrong usage that the argument parser cannot see.
    Usage(String),
}

impl<E: Describe + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Input(Box::new(error))
    }
}

impl Failure {
    pub(crate) fn worded(message: String) -> Self {
        Self::Obstacle { message, ways_out: Vec::new() }
    }

    /// An error from changing or planning `document`, with the changes that would help.
    pub(crate) fn of(document: &Document, error: &Error, locale: Locale) -> Self {
        let problem = document.problem(error, locale);
        let ways_out = problem.ways_out.into_iter().map(|way| way.label).collect();
        Self::Obstacle { message: problem.message, ways_out }
    }

    pub(crate) fn report(self, locale: Locale) -> ExitCode {
        match self {
            Self::Input(error) => warn(error.describe_in(locale)),
            Self::Obstacle { message, ways_out } => {
                warn(message);
                if !ways_out.is_empty() {
                    warn(text!(locale, "cli-ways-out"));
                }
                ways_out.iter().for_each(|way| warn(format_args!("- {way}")));
            }
            Self::Usage(message) => {
                warn(message);
                return ExitCode::from(2);
            }
        }
        ExitCode::FAILURE
    }
}
