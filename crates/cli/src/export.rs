//! The `export` command.

use jiff::Zoned;
use legegrupper_app::save_bytes;
use legegrupper_class::{ChildId, Class};
use legegrupper_export::{Format, HandoutRequest, HandoutScope, Rendered};
use legegrupper_messages::text;
use legegrupper_planner::{ChangeError, working_copy};
use legegrupper_present::{changes_since, contacts, requested_handout, view};

use crate::arguments::{ExportFlags, ExportFormat};
use crate::invocation::{Invocation, Printed};
use crate::stop::Stop;
use crate::warn;

pub(crate) fn export(flags: &ExportFlags, invocation: Invocation) -> Printed {
    let locale = invocation.locale;
    if flags.changes_since.is_some() && flags.format != ExportFormat::Handout(Format::Text) {
        return Err(Stop::Usage(text!(locale, "cli-changes-need-text")));
    }
    if flags.output.is_none() && matches!(flags.format, ExportFormat::Handout(it) if !it.is_text())
    {
        return Err(Stop::Usage(text!(locale, "cli-needs-output")));
    }
    let class = invocation.open_plan(&flags.plan, &flags.choice)?;
    invocation.check_output(&class, flags)?;
    let child =
        flags.child.as_ref().map(|name| invocation.child_named(&class, name)).transpose()?;
    let (bytes, warnings) = match (&flags.changes_since, flags.format) {
        (_, ExportFormat::WorkingCopy) => (working_copy(&class).to_bytes(), Vec::new()),
        (Some(earlier), _) => {
            let mut earlier = invocation.open(earlier)?;
            // Of a plan that it lacks, every visit is new.
            earlier.open_plan(class.plan.id).ok();
            let message = changes_since(&class, &earlier, child, invocation.today, locale)
                .ok_or_else(|| Stop::worded(text!(locale, "error-other-class")))?;
            (format!("{message}\n").into_bytes(), Vec::new())
        }
        (None, ExportFormat::Handout(format)) => {
            let rendered = render(&class, child, format, flags, invocation)?;
            (rendered.bytes, rendered.warnings)
        }
    };
    let view = view(&class, invocation.today, locale);
    let has_dates = class.plan.dates_in_use().is_some();
    let lacks_today = (view.to_mend.is_some() && has_dates && invocation.today.is_none())
        .then(|| text!(locale, "cli-lacks-today"));
    view.unready.iter().chain(&view.waiting).chain(&lacks_today).chain(&warnings).for_each(warn);
    let Some(path) = &flags.output else { return Ok(bytes) };
    save_bytes(path, &bytes)?;
    Ok(Vec::new())
}

fn render(
    class: &Class,
    child: Option<ChildId>,
    format: Format,
    flags: &ExportFlags,
    invocation: Invocation,
) -> Result<Rendered, Stop> {
    // A calendar that is published anew must not lose the visits that have been, nor must a class
    // that is opened from a link.
    let keeps_past = matches!(format, Format::Ics | Format::Link);
    let usual_scope = if keeps_past { HandoutScope::Year } else { HandoutScope::Coming };
    let request = HandoutRequest {
        locale: invocation.locale,
        warning_locale: None,
        paper: flags.paper,
        child: child.map(|child| child.0),
        scope: flags.scope.unwrap_or(usual_scope),
        first_round: flags.first_round,
        last_round: flags.last_round,
        all_plans: flags.all_plans,
        full_names: flags.full_names,
        link_address: flags.link_address.clone(),
    };
    let mut handout = requested_handout(class, format, &request, invocation.today)
        .ok_or_else(|| invocation.refusal(class, ChangeError::NoPlan))?;
    handout.made.get_or_insert_with(|| Zoned::now().date());
    Ok(handout.render(&contacts(class), archived(format, flags), &request)?)
}

/// The family sheets go into an archive if the output is named as one.
fn archived(format: Format, flags: &ExportFlags) -> Format {
    let ending = flags.output.as_ref().and_then(|path| path.extension());
    let is_archive = ending.is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    if format == Format::FamilyPdf && is_archive { Format::FamilyArchive } else { format }
}
