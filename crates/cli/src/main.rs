//! Plans play groups from the command line, through the same library calls as the app.

// Those macros panic when the stream is closed, and the work would then not be saved.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod arguments;
mod context;
mod export;
mod failure;
mod json;
mod list;
mod overwrite;
mod plan;
mod progress;
mod replan;
mod table;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use legegrupper_messages::{Locale, text};

use crate::arguments::{Arguments, Command};
use crate::context::Context;
use crate::failure::Failure;

fn main() -> ExitCode {
    let Arguments { command, lang, today, force } = Arguments::parse();
    let locale = lang.unwrap_or_else(Locale::of_system);
    if !locale.is_for_app() && !matches!(command, Command::Export(_)) {
        let message =
            format!("'--lang {}' is for hand-outs, so only 'export' takes it", locale.code());
        Arguments::command().error(ErrorKind::InvalidValue, message).exit();
    }
    let context = Context { locale, today, force };
    // Each command returns its whole output, so a failure prints nothing on standard output.
    let output = match command {
        Command::Roster(roster) => list::roster(&roster, locale),
        Command::Plan(flags) => plan::plan(&flags, context),
        Command::Replan(flags) => replan::replan(&flags, context),
        Command::Show(show) => {
            context.open(&show.plan).and_then(|plan| context.finish(&plan, &show.output))
        }
        Command::Export(flags) => export::export(&flags, context),
    };
    match output.and_then(|bytes| print(&bytes, locale)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(locale),
    }
}

fn print(bytes: &[u8], locale: Locale) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    match output.write_all(bytes).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::worded(text!(locale, "cli-cannot-print", cause = error.to_string())))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error, if anybody is listening.
fn warn(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}
