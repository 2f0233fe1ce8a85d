//! Plans play groups from the command line, through the same library calls as the app.

mod arguments;
mod commands;
mod failure;
mod json;
mod progress;
mod table;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use legegrupper_messages::{Language, text};

use crate::arguments::{Arguments, Command};
use crate::failure::Failure;

fn main() -> ExitCode {
    let Arguments { command, lang } = Arguments::parse();
    let language = lang.unwrap_or_else(Language::of_system);
    // Each command returns its whole output, so a failure prints nothing on standard output.
    let output = match command {
        Command::Roster(roster) => commands::roster(&roster, language),
        Command::Plan(plan) => commands::plan(&plan, language),
        Command::Replan(replan) => commands::replan(&replan, language),
        Command::Show(show) => commands::show(&show, language),
        Command::Export(export) => commands::export(&export, language),
    };
    match output.and_then(|bytes| print(&bytes, language)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(language),
    }
}

fn print(bytes: &[u8], language: Language) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    match output.write_all(bytes).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::worded(text!(language, "cli-cannot-print", cause = error.to_string())))
        }
        _ => Ok(()),
    }
}
