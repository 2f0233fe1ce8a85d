//! The `replan` command.

use legegrupper_messages::text;
use legegrupper_planner::{Change, Document, Edit, Error, Settings};

use crate::arguments::Replan;
use crate::context::{Context, Printed};
use crate::failure::Failure;
use crate::warn;

pub(crate) fn replan(flags: &Replan, context: Context) -> Printed {
    let locale = context.locale;
    if flags.keep.is_none() && context.today.is_none() && !flags.in_place {
        return Err(Failure::Usage(text!(locale, "cli-needs-keep")));
    }
    let mut kept = context.open(&flags.plan)?;
    context.check_save(&kept, &flags.output)?;
    if let Some(rounds) = flags.keep {
        if rounds < kept.held_rounds() {
            return Err(Error::RoundHeld { round: kept.held_rounds() - 1 }.into());
        }
        kept = kept.edit(Edit::Hold { rounds })?;
    }
    let document = with_flags(kept.clone(), flags, context)?;
    // In the year's last period there is nothing left to regroup, but visits are still to come.
    let overview = document.overview(locale);
    let is_last_period = !overview.can_regroup && overview.now < overview.rounds.len();
    let (changed, preview) = if flags.in_place || is_last_period {
        let mended = document
            .change(Change::Mend)
            .map_err(|error| Failure::of(&document, &error, locale))?;
        let preview = kept.preview_change(&mended, locale);
        (mended, Some(preview))
    } else {
        let planned = context.search(&document, &flags.effort)?;
        let preview = document.preview_plan(&planned, locale).filter(|_| flags.keep != Some(0));
        (planned, preview)
    };
    preview.iter().flat_map(|preview| &preview.summary).for_each(warn);
    context.finish(&changed, &flags.output)
}

fn with_flags(
    mut document: Document,
    flags: &Replan,
    context: Context,
) -> Result<Document, Failure> {
    let before = document.settings();
    let settings = Settings {
        rounds: flags.rounds.or(before.rounds),
        seed: flags.seed.unwrap_or(before.seed),
        allow_exceptions: flags.allow_exceptions || before.allow_exceptions,
        cover: before.cover && !flags.no_cover,
        ..before
    };
    document = document.edit(Edit::SetSettings { settings })?;
    if flags.until.is_some() || flags.rounds.is_some() {
        match document.dates().filter(|dates| dates.on).cloned() {
            Some(mut dates) if dates.until != flags.until => {
                dates.until = flags.until;
                document = document
                    .change(Change::SetDates { dates })?
                    .edit(Edit::SetSettings { settings })?;
            }
            None if flags.until.is_some() => {
                return Err(Failure::worded(text!(context.locale, "cli-needs-dates")));
            }
            _ => {}
        }
    }
    for name in &flags.remove {
        document = document.edit(Edit::MarkLeft { child: document.child_named(name)? })?;
    }
    for name in &flags.forget {
        let child = document.child_named(name)?;
        document =
            document.edit(Edit::MarkLeft { child })?.change(Change::ForgetChild { child })?;
    }
    for typed in &flags.add {
        document = document.add_typed_child(typed)?;
    }
    Ok(document)
}
