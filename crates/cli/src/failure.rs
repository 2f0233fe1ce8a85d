use std::process::ExitCode;

use legegrupper_messages::{Describe, Language, text};
use legegrupper_planner::Obstacle;

/// Why a command stopped.
pub(crate) enum Failure {
    /// Bad input.
    Input(Box<dyn Describe>),
    /// No plan can be made, or none was found.
    Obstacle(Obstacle),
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
        Self::Obstacle(Obstacle { message, ways_out: Vec::new() })
    }

    pub(crate) fn report(self, language: Language) -> ExitCode {
        match self {
            Self::Input(error) => eprintln!("{}", error.describe(language)),
            Self::Obstacle(Obstacle { message, ways_out }) => {
                eprintln!("{message}");
                if !ways_out.is_empty() {
                    eprintln!("{}", text!(language, "cli-ways-out"));
                }
                ways_out.iter().for_each(|way| eprintln!("- {}", way.label));
            }
            Self::Usage(message) => {
                eprintln!("{message}");
                return ExitCode::from(2);
            }
        }
        ExitCode::FAILURE
    }
}
