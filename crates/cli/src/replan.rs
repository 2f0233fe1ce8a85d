//! The `replan` command.

use legegrupper_class::{Class, Flaw, Settings};
use legegrupper_import::typed_entries;
use legegrupper_messages::text;
use legegrupper_planner::{Change, ChangeError, needs_asking, outlook};
use legegrupper_present::{preview_change, preview_plan};

use crate::arguments::ReplanFlags;
use crate::invocation::{Invocation, Printed};
use crate::stop::Stop;
use crate::warn;

pub(crate) fn replan(flags: &ReplanFlags, invocation: Invocation) -> Printed {
    let Invocation { locale, today, .. } = invocation;
    if flags.keep.is_none() && today.is_none() && !flags.in_place {
        return Err(Stop::Usage(text!(locale, "cli-needs-keep")));
    }
    let mut kept = invocation.open(&flags.plan)?;
    invocation.check_save(&kept, &flags.output)?;
    if let Some(rounds) = flags.keep {
        let held = kept.plan.held_rounds();
        if rounds < held {
            return Err(invocation.refusal(&kept, ChangeError::RoundOver { round: held - 1 }));
        }
        invocation.change(&mut kept, Change::Hold { rounds })?;
    }
    let mut class = kept.clone();
    change_settings(&mut class, flags, invocation)?;
    change_children(&mut class, flags, invocation)?;

    // In the year's last period there is nothing left to regroup, but visits are still to come.
    let is_last_period =
        !outlook(&class, today).can_regroup && !class.plan.unfinished_rounds(today).is_empty();
    if flags.in_place || is_last_period {
        invocation.change(&mut class, Change::Mend)?;
        preview_change(&kept, &class, today, locale).summary.iter().for_each(warn);
        return invocation.finish(&class, &flags.output);
    }
    let planned = invocation.search(&class, &flags.effort)?;
    if flags.keep != Some(0) && needs_asking(&class, &planned, today) {
        preview_plan(&class, &planned, today, locale).summary.iter().for_each(warn);
    }
    invocation.finish(&planned, &flags.output)
}

fn change_settings(
    class: &mut Class,
    flags: &ReplanFlags,
    invocation: Invocation,
) -> Result<(), Stop> {
    let before = class.plan.settings;
    // The flag counts the rounds of earlier years too, and the setting does not.
    let rounds = flags.rounds.map(|in_all| in_all.saturating_sub(class.plan.year_start()));
    let settings = Settings {
        rounds: rounds.or(before.rounds),
        seed: flags.seed.unwrap_or(before.seed),
        allow_exceptions: flags.allow_exceptions || before.allow_exceptions,
        cover: before.cover && !flags.no_cover,
        ..before
    };
    invocation.change(class, Change::SetSettings { settings })?;
    if flags.until.is_none() && flags.rounds.is_none() {
        return Ok(());
    }
    match class.plan.dates_in_use().cloned() {
        Some(mut dates) if dates.until != flags.until => {
            dates.until = flags.until;
            invocation.change(class, Change::SetDates { dates })?;
            invocation.change(class, Change::SetSettings { settings })
        }
        None if flags.until.is_some() => {
            Err(Stop::worded(text!(invocation.locale, "cli-needs-dates")))
        }
        Some(_) | None => Ok(()),
    }
}

fn change_children(
    class: &mut Class,
    flags: &ReplanFlags,
    invocation: Invocation,
) -> Result<(), Stop> {
    for name in &flags.remove {
        let child = invocation.child_named(class, name)?;
        invocation.change(class, Change::MarkLeft { child })?;
    }
    for name in &flags.forget {
        let child = invocation.child_named(class, name)?;
        invocation.change(class, Change::MarkLeft { child })?;
        invocation.change(class, Change::ForgetChild { child })?;
    }
    for typed in &flags.add {
        let entries = typed_entries(class, typed, "");
        if entries.is_empty() {
            return Err(invocation.refusal(class, Flaw::NoName));
        }
        invocation.change(class, Change::TakeList { entries, left: Vec::new() })?;
    }
    Ok(())
}
