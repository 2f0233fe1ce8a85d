//! The `plan` command.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use legegrupper_app::DiskError;
use legegrupper_class::{
    ChildId, Class, Dates, Grouping, Home, Hosting, MaxMeetings, Rule, Settings, Span,
};
use legegrupper_import::{ListDecisions, ListedChild, list_entries};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::Change;
use legegrupper_present::plan_named;

use crate::arguments::PlanFlags;
use crate::invocation::{Invocation, Printed};
use crate::list::{add_earlier, read_list};
use crate::stop::Stop;
use crate::warn;

pub(crate) fn plan(flags: &PlanFlags, invocation: Invocation) -> Printed {
    let mut class = match &flags.plan_title {
        Some(title) => further_plan(title, flags, invocation)?,
        None => {
            let title =
                flags.title.clone().unwrap_or_else(|| invocation.locale.list(&flags.list.classes));
            class_of(
                title,
                &read_list(&flags.list, invocation.locale)?.children,
                flags,
                invocation,
            )?
        }
    };
    if let Some(path) = &flags.earlier {
        add_earlier(&mut class, path, &flags.list.classes, invocation)?;
    }
    add_pairs(&mut class, flags, invocation)?;
    describe_homes(&mut class, flags, invocation)?;
    for [name, alias] in flags.protect.as_chunks().0 {
        let child = invocation.child_named(&class, name)?;
        invocation.change(&mut class, Change::SetAlias { child, alias: Some(alias.clone()) })?;
    }
    invocation.check_save(&class, flags.output.save.as_deref())?;
    invocation.finish(&invocation.search(&class, &flags.effort)?, &flags.output)
}

/// A new class with the settings of the flags.
pub(crate) fn class_of(
    title: String,
    listed: &[ListedChild],
    flags: &PlanFlags,
    invocation: Invocation,
) -> Result<Class, Stop> {
    let mut class = Class::new();
    invocation.change(&mut class, Change::SetTitle { title })?;
    take_settings(&mut class, flags, invocation)?;
    let (entries, left) = list_entries(&class, listed, &ListDecisions::default())
        .map_err(|flaw| invocation.refusal(&class, flaw))?;
    invocation.change(&mut class, Change::TakeList { entries, left })?;
    Ok(class)
}

/// The saved class, with a new plan open.
fn further_plan(title: &str, flags: &PlanFlags, invocation: Invocation) -> Result<Class, Stop> {
    let mut class = invocation.open(&flags.list.path)?;
    if plan_named(&class, title).is_some() {
        return Err(Stop::worded(text!(invocation.locale, "cli-plan-exists", title = title)));
    }
    invocation.change(&mut class, Change::AddPlan { plan: flags.kind })?;
    invocation.change(&mut class, Change::SetHeading { heading: title.to_owned() })?;
    if let Some(title) = flags.title.clone() {
        invocation.change(&mut class, Change::SetTitle { title })?;
    }
    take_settings(&mut class, flags, invocation)?;
    Ok(class)
}

fn take_settings(class: &mut Class, flags: &PlanFlags, invocation: Invocation) -> Result<(), Stop> {
    // The first release took --every by itself, so this is no error.
    if flags.start.is_none() && (flags.every.is_some() || flags.when.is_some()) {
        warn(text!(invocation.locale, "cli-needs-start"));
    }
    // The command line has a message only with --message, and dates only with --start.
    class.plan.message = Some(String::new());
    class.plan.dates = None;
    class.plan.kind = flags.kind;
    settings(flags)?.into_iter().try_for_each(|change| invocation.change(class, change))
}

fn settings(flags: &PlanFlags) -> Result<Vec<Change>, DiskError> {
    let by_size = Grouping::Size { size: flags.size, prefer_smaller: flags.prefer_smaller };
    let settings = Settings {
        grouping: flags.groups.map_or(by_size, |groups| Grouping::Groups { groups }),
        rounds: flags.rounds,
        max_meetings: flags.max_meetings.unwrap_or(MaxMeetings::Usual),
        not_alone: flags.not_alone,
        mixed: flags.mixed,
        allow_exceptions: flags.allow_exceptions,
        separate: flags.separate,
        cover: !flags.no_cover,
        seed: flags.seed,
        hosting: if flags.kind.is_at_home() { flags.hosting } else { Hosting::None },
        mix_classes: flags.mix_classes,
    };
    let mut changes = vec![Change::SetSettings { settings }];
    if let Some(start) = flags.start {
        let mut dates = Dates::new(start);
        dates.until = flags.until;
        dates.every = flags.every.unwrap_or(dates.every);
        dates.when = flags.when.unwrap_or(dates.when);
        dates.country = flags.holidays;
        let days_off = flags.holiday.as_chunks().0.iter();
        dates.days_off = days_off.map(|&[first, last]| Span { first, last }).collect();
        changes.push(Change::SetDates { dates });
    }
    if let Some(path) = &flags.message {
        let message =
            read_message(path).map_err(|cause| DiskError::Read { path: path.clone(), cause })?;
        changes.push(Change::SetMessage { message });
    }
    Ok(changes)
}

/// Reads more than any message may hold and no further, so that a large file is refused at once.
fn read_message(path: &Path) -> io::Result<String> {
    const MOST_BYTES: u64 = 1 << 20;
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == MOST_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    io::read_to_string(bytes.as_slice())
}

fn add_pairs(class: &mut Class, flags: &PlanFlags, invocation: Invocation) -> Result<(), Stop> {
    let mut add = |names: &[String], change: fn([ChildId; 2]) -> Change| {
        for [first, second] in names.as_chunks().0 {
            let pair =
                [invocation.child_named(class, first)?, invocation.child_named(class, second)?];
            invocation.change(class, change(pair))?;
        }
        Ok(())
    };
    add(&flags.apart, |children| Change::AddRule { rule: Rule::Apart { children } })?;
    add(&flags.together, |children| Change::AddRule { rule: Rule::Together { children } })?;
    add(&flags.siblings, |[first, second]| Change::AddSibling {
        child: first.min(second),
        sibling: first.max(second),
    })
}

/// A flag names a child and no home, so its limit goes for both of them.
fn describe_homes(
    class: &mut Class,
    flags: &PlanFlags,
    invocation: Invocation,
) -> Result<(), Stop> {
    for name in &flags.two_homes {
        let child = invocation.child_named(class, name)?;
        invocation.change(class, Change::SetHome { child, second: true, home: Home::default() })?;
    }
    let mut limit = |name: &str, change: &dyn Fn(&mut Home)| {
        let child = invocation.child_named(class, name)?;
        for (mut home, second) in class.homes(child).to_vec().into_iter().zip([false, true]) {
            change(&mut home);
            invocation.change(class, Change::SetHome { child, second, home })?;
        }
        Ok::<(), Stop>(())
    };
    for name in &flags.no_host {
        limit(name, &|home| home.hosts = false)?;
    }
    let locale = invocation.locale;
    for [name, first, last] in flags.away.as_chunks().0 {
        let span = Span::new(parse("--away", first, locale)?, parse("--away", last, locale)?);
        limit(name, &|home| home.away.push(span))?;
    }
    for [name, most] in flags.max_guests.as_chunks().0 {
        let most = parse("--max-guests", most, locale)?;
        limit(name, &|home| home.most_guests = Some(most))?;
    }
    Ok(())
}

pub(crate) fn parse<T: FromStr<Err: Display>>(
    flag: &str,
    value: &str,
    locale: Locale,
) -> Result<T, Stop> {
    value.parse().map_err(|cause: T::Err| {
        Stop::Usage(text!(
            locale,
            "cli-bad-value",
            flag = flag,
            value = value,
            cause = cause.to_string()
        ))
    })
}
