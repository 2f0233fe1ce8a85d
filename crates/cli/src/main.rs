//! Plans play groups from the command line, through the same library calls as the app.

// Those macros panic when the stream is closed, and the work would then not be saved.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod arguments;
mod each_class;
mod export;
mod invocation;
mod json;
mod list;
mod overwrite;
mod plan;
mod progress;
mod replan;
mod stop;
mod table;
mod take_in;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use legegrupper_messages::{Locale, text};

use crate::arguments::{Arguments, CommandFlags};
use crate::invocation::Invocation;
use crate::stop::Stop;

fn main() -> ExitCode {
    let Arguments { command, lang, today, force } = Arguments::parse();
    let locale = lang.unwrap_or_else(Locale::of_system);
    if !locale.is_for_app() && !matches!(command, CommandFlags::Export(_)) {
        let message =
            format!("'--lang {}' is for hand-outs, so only 'export' takes it", locale.code());
        Arguments::command().error(ErrorKind::InvalidValue, message).exit();
    }
    let invocation = Invocation { locale, today, force };
    // Each command returns its whole output, so a failure prints nothing on standard output.
    let output = match command {
        CommandFlags::Roster(roster) => list::roster(&roster, locale),
        CommandFlags::Plan(flags) if flags.each_class => each_class::plan(&flags, invocation),
        CommandFlags::Plan(flags) => plan::plan(&flags, invocation),
        CommandFlags::Replan(flags) => replan::replan(&flags, invocation),
        CommandFlags::Show(flags) => invocation
            .open_plan(&flags.plan, &flags.choice)
            .and_then(|class| invocation.finish(&class, &flags.output)),
        CommandFlags::Export(flags) => export::export(&flags, invocation),
    };
    match output.and_then(|bytes| print(&bytes, locale)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(stop) => stop.report(locale),
    }
}

fn print(bytes: &[u8], locale: Locale) -> Result<(), Stop> {
    let mut output = io::stdout().lock();
    match output.write_all(bytes).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Stop::worded(text!(locale, "cli-cannot-print", cause = error.to_string())))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error, if anybody is listening.
fn warn(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}
