//! `replan --take-in`.

use std::path::Path;

use legegrupper_messages::text;
use legegrupper_planner::{Answers, Side, take_in};
use legegrupper_present::{ConflictView, conflict_views, copy_error_text, preview_taken_in};

use crate::arguments::ReplanFlags;
use crate::invocation::{Invocation, Printed};
use crate::stop::Stop;
use crate::warn;

pub(crate) fn take_in_file(path: &Path, flags: &ReplanFlags, invocation: Invocation) -> Printed {
    let Invocation { locale, today, .. } = invocation;
    let ours = invocation.open_plan(&flags.plan, &flags.choice)?;
    let theirs = invocation.open(path)?;
    let merged = |answers: &Answers| {
        take_in(&ours, &theirs, answers, today)
            .map_err(|error| Stop::worded(copy_error_text(&error, locale)))
    };
    let mut taken = merged(&Answers::new())?;
    if flags.theirs {
        taken = merged(&taken.conflicts.iter().map(|it| (it.to_string(), Side::Theirs)).collect())?;
    }
    let id = if flags.theirs { "cli-took-theirs" } else { "cli-kept-ours" };
    for ConflictView { subject, ours, theirs, .. } in
        conflict_views(&ours, &theirs, &taken.conflicts, today, locale)
    {
        warn(text!(locale, id, subject = subject, ours = ours, theirs = theirs));
    }
    preview_taken_in(&ours, &taken, today, locale).lines().iter().for_each(warn);
    invocation.finish(&taken.class, &flags.output)
}
