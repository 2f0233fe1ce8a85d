//! The `plan` command.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use legegrupper_messages::{Locale, text};
use legegrupper_planner::{
    Change, ChildId, Dates, Document, Edit, Error, Grouping, Holiday, Home, ListDecisions,
    MaxMeetings, Rule, Settings, Span,
};

use crate::arguments::Plan;
use crate::context::{Context, Printed};
use crate::failure::Failure;
use crate::list::{read_list, with_earlier};
use crate::warn;

pub(crate) fn plan(flags: &Plan, context: Context) -> Printed {
    let locale = context.locale;
    // The first release took --every by itself, so this is no error.
    if flags.start.is_none() && (flags.every.is_some() || flags.when.is_some()) {
        warn(text!(locale, "cli-needs-start"));
    }
    let document = Document::new()
        .as_of(context.today)
        .change_all(settings(flags, locale)?)?
        .take_list(&read_list(&flags.list, locale)?, &ListDecisions::default())?;
    let document = match &flags.earlier {
        Some(path) => with_earlier(&document, path, &flags.list.classes, locale)?,
        None => document,
    };
    let document = document.change_all(rules(flags, &document)?)?;
    let document = with_homes(document, flags, locale)?;
    let document = document.change_all(aliases(flags, &document)?)?;
    context.check_save(&document, &flags.output)?;
    context.finish(&context.search(&document, &flags.effort)?, &flags.output)
}

fn settings(flags: &Plan, locale: Locale) -> Result<Vec<Change>, Error> {
    let by_size = Grouping::Size { size: flags.size, prefer_smaller: flags.prefer_smaller };
    let settings = Settings {
        grouping: flags.groups.map_or(by_size, |groups| Grouping::Groups { groups }),
        rounds: flags.rounds,
        max_meetings: flags.max_meetings.unwrap_or(MaxMeetings::Usual),
        not_alone: flags.not_alone,
        mixed: flags.mixed,
        allow_exceptions: flags.allow_exceptions,
        cover: !flags.no_cover,
        seed: flags.seed,
        ..Settings::default()
    };
    let title = flags.title.clone().unwrap_or_else(|| locale.list(&flags.list.classes));
    let mut changes = vec![
        Edit::SetTitle { title }.into(),
        Edit::SetSettings { settings }.into(),
        Change::SetHosting { hosting: flags.hosting },
        Change::MixClasses { mixed: flags.mix_classes },
    ];
    if let Some(start) = flags.start {
        let mut dates = Dates::new(start);
        dates.until = flags.until;
        dates.every = flags.every.unwrap_or(dates.every);
        dates.when = flags.when.unwrap_or(dates.when);
        dates.country = flags.holidays;
        let days_off = flags.holiday.as_chunks().0.iter();
        dates.days_off = days_off.map(|&[first, last]| Holiday { first, last }).collect();
        changes.push(Change::SetDates { dates });
    }
    if let Some(path) = &flags.message {
        let message =
            read_message(path).map_err(|cause| Error::Read { path: path.clone(), cause })?;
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

fn rules(flags: &Plan, document: &Document) -> Result<Vec<Change>, Error> {
    let mut rules = Vec::new();
    let mut add_pairs = |names: &[String], rule: fn([ChildId; 2]) -> Rule| {
        for [a, b] in names.as_chunks().0 {
            rules.push(rule([document.child_named(a)?, document.child_named(b)?]));
        }
        Ok::<(), Error>(())
    };
    add_pairs(&flags.apart, |children| Rule::Apart { children })?;
    add_pairs(&flags.together, |children| Rule::Together { children })?;
    add_pairs(&flags.siblings, |children| Rule::Siblings { children })?;
    for name in &flags.no_host {
        rules.push(Rule::CannotHost { child: document.child_named(name)?, rounds: Vec::new() });
    }
    Ok(rules.into_iter().map(|rule| Edit::AddRule { rule }.into()).collect())
}

fn aliases(flags: &Plan, document: &Document) -> Result<Vec<Change>, Error> {
    let mut changes = Vec::new();
    for [name, alias] in flags.protect.as_chunks().0 {
        let child = document.child_named(name)?;
        changes.push(Change::SetAlias { child, alias: Some(alias.clone()) });
    }
    Ok(changes)
}

/// A flag names a child and no home, so its limit goes for both of them.
fn with_homes(mut document: Document, flags: &Plan, locale: Locale) -> Result<Document, Failure> {
    for name in &flags.two_homes {
        let child = document.child_named(name)?;
        let mut home = Home::default();
        home.hosts = document.homes(child)[0].hosts;
        document = document.change(Change::SetHome { child, second: true, home })?;
    }
    let mut limit = |name: &str, change: &dyn Fn(&mut Home)| {
        let child = document.child_named(name)?;
        for (mut home, second) in document.homes(child).to_vec().into_iter().zip([false, true]) {
            change(&mut home);
            document = document.change(Change::SetHome { child, second, home })?;
        }
        Ok::<(), Error>(())
    };
    for [name, first, last] in flags.away.as_chunks().0 {
        let span = Span::new(parse("--away", first, locale)?, parse("--away", last, locale)?);
        limit(name, &|home| home.away.push(span))?;
    }
    for [name, most] in flags.max_guests.as_chunks().0 {
        let most = parse("--max-guests", most, locale)?;
        limit(name, &|home| home.most_guests = Some(most))?;
    }
    Ok(document)
}

fn parse<T: FromStr<Err: Display>>(flag: &str, value: &str, locale: Locale) -> Result<T, Failure> {
    value.parse().map_err(|cause: T::Err| {
        Failure::Usage(text!(
            locale,
            "cli-bad-value",
            flag = flag,
            value = value,
            cause = cause.to_string()
        ))
    })
}
