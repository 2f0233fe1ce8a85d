//! The `export` command.

use jiff::Zoned;
use legegrupper_export::{Format, Request, Scope};
use legegrupper_messages::text;
use legegrupper_planner::write_atomically;

use crate::arguments::Export;
use crate::context::{Context, Printed};
use crate::failure::Failure;
use crate::warn;

pub(crate) fn export(flags: &Export, context: Context) -> Printed {
    let locale = context.locale;
    if flags.changes_since.is_some() && flags.format != Format::Text {
        return Err(Failure::Usage(text!(locale, "cli-changes-need-text")));
    }
    if flags.output.is_none() && !flags.format.is_text() {
        return Err(Failure::Usage(text!(locale, "cli-needs-output")));
    }
    let document = context.open(&flags.plan)?;
    context.check_output(&document, flags)?;
    let child = flags.child.as_ref().map(|name| document.child_named(name)).transpose()?;
    let (bytes, warnings) = match &flags.changes_since {
        Some(earlier) => {
            let message = document.changes_since(&context.open(earlier)?, child, locale)?;
            (format!("{message}\n").into_bytes(), Vec::new())
        }
        None => {
            let mut request = Request::default();
            // A calendar that is published anew must not lose the visits that have been.
            let usual = if flags.format == Format::Ics { Scope::Year } else { Scope::Coming };
            (request.locale, request.paper) = (locale, flags.paper);
            request.scope = flags.scope.unwrap_or(usual);
            (request.first_round, request.last_round) = (flags.first_round, flags.last_round);
            (request.child, request.full_names) = (child.map(|child| child.0), flags.full_names);
            request.link_address.clone_from(&flags.link_address);
            let mut plan = document.shared_plan()?;
            plan.made.get_or_insert_with(|| Zoned::now().date());
            let rendered = plan.render(&document.contacts(), format(flags), &request)?;
            (rendered.bytes, rendered.warnings)
        }
    };
    let overview = document.overview(locale);
    let has_dates = overview.dates.is_some_and(|dates| dates.on);
    let lacks_today = (overview.to_mend.is_some() && has_dates && context.today.is_none())
        .then(|| text!(locale, "cli-lacks-today"));
    let unready = overview.to_mend.or(overview.outdated);
    unready.iter().chain(&lacks_today).chain(&warnings).for_each(warn);
    let Some(path) = &flags.output else { return Ok(bytes) };
    write_atomically(path, &bytes)?;
    Ok(Vec::new())
}

/// The family sheets go into an archive if the output is named as one.
fn format(flags: &Export) -> Format {
    let ending = flags.output.as_ref().and_then(|path| path.extension());
    let is_archive = ending.is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    if flags.format == Format::FamilyPdf && is_archive {
        Format::FamilyArchive
    } else {
        flags.format
    }
}
