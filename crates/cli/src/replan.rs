//! The `replan` command.

use legegrupper_class::spelling::same_word;
use legegrupper_class::{Class, Flaw, Settings, Span};
use legegrupper_import::typed_entries;
use legegrupper_messages::text;
use legegrupper_planner::{Change, ChangeError, amend, needs_asking, outlook};
use legegrupper_present::{preview_amended, preview_plan};

use crate::arguments::ReplanFlags;
use crate::invocation::{Invocation, Printed};
use crate::plan::parse;
use crate::stop::Stop;
use crate::warn;

pub(crate) fn replan(flags: &ReplanFlags, invocation: Invocation) -> Printed {
    let Invocation { locale, today, .. } = invocation;
    if let Some(copy) = &flags.take_in {
        return crate::take_in::take_in_file(copy, flags, invocation);
    }
    if flags.keep.is_none() && today.is_none() && !is_in_place(flags) {
        return Err(Stop::Usage(text!(locale, "cli-needs-keep")));
    }
    let mut kept = invocation.open_plan(&flags.plan, &flags.choice)?;
    invocation.check_save(&kept, flags.output.save.as_deref())?;
    if let Some(rounds) = flags.keep {
        let held = kept.plan.held_rounds();
        if rounds < held {
            return Err(invocation.refusal(&kept, ChangeError::RoundOver { round: held - 1 }));
        }
        invocation.change(&mut kept, Change::Hold { rounds })?;
    }
    let mut asked = Asked { flags, invocation, class: kept.clone(), changes: Vec::new() };
    asked.change_settings()?;
    asked.change_children(&kept)?;
    asked.change_homes()?;
    let Asked { class, mut changes, .. } = asked;
    if flags.not_held_yet {
        let visits = kept.plan.under_way(today).iter().map(|visit| visit.id).collect();
        changes.push(Change::NotHeldYet { visits });
    }

    // In the year's last period there is nothing left to regroup, but visits are still to come.
    let is_last_period =
        !outlook(&class, today).can_regroup && !class.plan.unfinished_rounds(today).is_empty();
    let is_small = is_in_place(flags) || is_last_period;
    if kept.is_working_copy() && !is_in_place(flags) {
        return Err(invocation.refusal(&kept, ChangeError::NotInWorkingCopy));
    }
    // A home that is away is no reason to undo what was done by hand elsewhere.
    if is_small && (flags.away.is_empty() || !kept.plan.is_in_use(today)) {
        changes.push(Change::Mend);
    }
    let amended =
        amend(&kept, &changes, today).map_err(|error| invocation.refusal(&kept, error))?;
    if is_small {
        if let Some(obstacle) = amended.unmended {
            return Err(invocation.refusal(&amended.class, ChangeError::Obstacle(obstacle)));
        }
        preview_amended(&kept, &amended, today, locale).lines().iter().for_each(warn);
        return invocation.finish(&amended.class, &flags.output);
    }
    let planned = invocation.search(&amended.class, &flags.effort)?;
    if flags.keep != Some(0) && needs_asking(&amended.class, &planned, today) {
        preview_plan(&kept, &planned, today, locale).lines().iter().for_each(warn);
    }
    invocation.finish(&planned, &flags.output)
}

/// Nobody wants new groups for the whole class because one home is away.
fn is_in_place(flags: &ReplanFlags) -> bool {
    let children = [&flags.add, &flags.remove, &flags.forget];
    let asks_for_more = children.iter().any(|names| !names.is_empty())
        || flags.rounds.is_some()
        || flags.until.is_some()
        || flags.seed.is_some()
        || flags.no_cover
        || flags.effort.thorough;
    flags.in_place || (!flags.away.is_empty() && !asks_for_more)
}

/// The changes that the flags ask for.
struct Asked<'a> {
    flags: &'a ReplanFlags,
    invocation: Invocation,
    /// With the changes so far, so that each flag can name a child whom another has added.
    class: Class,
    changes: Vec<Change>,
}

impl Asked<'_> {
    fn push(&mut self, change: Change) -> Result<(), Stop> {
        self.invocation.change(&mut self.class, change.clone())?;
        self.changes.push(change);
        Ok(())
    }

    fn change_settings(&mut self) -> Result<(), Stop> {
        let (flags, before) = (self.flags, self.class.plan.settings);
        // The flag counts the rounds of earlier years too, and the setting does not.
        let rounds = flags.rounds.map(|in_all| in_all.saturating_sub(self.class.plan.year_start()));
        let settings = Settings {
            rounds: rounds.or(before.rounds),
            seed: flags.seed.unwrap_or(before.seed),
            allow_exceptions: flags.allow_exceptions || before.allow_exceptions,
            cover: before.cover && !flags.no_cover,
            ..before
        };
        self.push(Change::SetSettings { settings })?;
        if flags.until.is_none() && flags.rounds.is_none() {
            return Ok(());
        }
        match self.class.plan.dates_in_use().cloned() {
            Some(mut dates) if dates.until != flags.until => {
                dates.until = flags.until;
                self.push(Change::SetDates { dates })?;
                self.push(Change::SetSettings { settings })
            }
            None if flags.until.is_some() => {
                Err(Stop::worded(text!(self.invocation.locale, "cli-needs-dates")))
            }
            Some(_) | None => Ok(()),
        }
    }

    /// A child who had left `before`, and is added under the same name, comes back.
    fn change_children(&mut self, before: &Class) -> Result<(), Stop> {
        for name in &self.flags.remove {
            let child = self.invocation.child_named(&self.class, name)?;
            self.push(Change::MarkLeft { child })?;
        }
        for name in &self.flags.forget {
            let child = self.invocation.child_named(&self.class, name)?;
            self.push(Change::MarkLeft { child })?;
            self.push(Change::ForgetChild { child })?;
        }
        for typed in &self.flags.add {
            let mut entries = typed_entries(&self.class, typed, "", self.invocation.locale);
            if entries.is_empty() {
                return Err(self.invocation.refusal(&self.class, Flaw::NoName));
            }
            for entry in &mut entries {
                let mut leavers = self.class.children.iter().filter(|child| {
                    child.left && !child.is_forgotten() && !before.is_present(child.id)
                });
                let same = leavers.find(|child| same_word(&child.name, &entry.name));
                entry.child = entry.child.or(same.map(|child| child.id));
            }
            self.push(Change::TakeList { entries, left: Vec::new() })?;
        }
        Ok(())
    }

    /// The flag names a child and no home, so it goes for both of them.
    fn change_homes(&mut self) -> Result<(), Stop> {
        let locale = self.invocation.locale;
        for [name, first, last] in self.flags.away.as_chunks().0 {
            let span = Span::new(parse("--away", first, locale)?, parse("--away", last, locale)?);
            let child = self.invocation.child_named(&self.class, name)?;
            let homes = self.class.homes(child).to_vec();
            for (mut home, second) in homes.into_iter().zip([false, true]) {
                home.away.push(span);
                self.push(Change::SetHome { child, second, home })?;
            }
        }
        Ok(())
    }
}
