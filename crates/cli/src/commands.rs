//! Each command turns its flags into library calls, and returns what to print.

use std::io;
use std::path::Path;

use legegrupper_export::{self as export, Options};
use legegrupper_import::{self as import, Choices, Source};
use legegrupper_messages::{Language, text};
use legegrupper_planner::{
    ChildId, Document, Edit, Error, Grouping, Holiday, MaxMeetings, Rule, Schedule, Search,
    Settings, Tone, Topic, write_atomically,
};

use crate::arguments::{Effort, Export, List, Output, Plan, Replan, Roster, Show};
use crate::failure::Failure;
use crate::progress::with_progress;
use crate::{json, table};

type Printed = Result<Vec<u8>, Failure>;

pub(crate) fn roster(flags: &Roster, language: Language) -> Printed {
    let children = read_list(&flags.list, language)?;
    Ok(if flags.json { json::roster(&children) } else { table::roster(&children, language) }.into())
}

pub(crate) fn plan(flags: &Plan, language: Language) -> Printed {
    let by_size = Grouping::Size { size: flags.size, prefer_smaller: flags.prefer_smaller };
    let settings = Settings {
        grouping: flags.groups.map_or(by_size, |groups| Grouping::Groups { groups }),
        rounds: flags.rounds,
        max_meetings: flags.max_meetings.unwrap_or(MaxMeetings::Usual),
        hosting: flags.hosting,
        not_alone: flags.not_alone,
        mixed: flags.mixed,
        allow_exceptions: flags.allow_exceptions,
        seed: flags.seed,
    };
    let holidays = flags.holiday.as_chunks().0.iter().map(|&[first, last]| Holiday { first, last });
    let schedule = flags.start.map(|start| Schedule {
        start,
        every: flags.every,
        holidays: holidays.collect(),
    });
    let title = flags.title.clone().unwrap_or_else(|| language.list(&flags.list.classes));
    let mut document = Document::new()
        .edit(Edit::SetTitle { title })?
        .edit(Edit::SetSettings { settings })?
        .edit(Edit::SetSchedule { schedule })?
        .import_list(&read_list(&flags.list, language)?, false)?;
    for rule in rules(flags, &document)? {
        document = document.edit(Edit::AddRule { rule })?;
    }
    finish(&search(&document, &flags.effort, language)?, &flags.output, language)
}

fn rules(flags: &Plan, document: &Document) -> Result<Vec<Rule>, Error> {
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
    Ok(rules)
}

pub(crate) fn replan(flags: &Replan, language: Language) -> Printed {
    let mut document = open(&flags.plan)?;
    if flags.keep < document.held_rounds() {
        return Err(Error::RoundHeld { round: document.held_rounds() - 1 }.into());
    }
    let before = document.settings();
    let settings = Settings {
        rounds: flags.rounds.or(before.rounds),
        seed: flags.seed.unwrap_or(before.seed),
        allow_exceptions: flags.allow_exceptions || before.allow_exceptions,
        ..before
    };
    document =
        document.edit(Edit::Hold { rounds: flags.keep })?.edit(Edit::SetSettings { settings })?;
    for name in &flags.remove {
        document = document.edit(Edit::MarkLeft { child: document.child_named(name)? })?;
    }
    for typed in &flags.add {
        document = document.add_typed_child(typed)?;
    }
    let planned = search(&document, &flags.effort, language)?;
    let changes = document.changes_to(&planned, language).filter(|_| flags.keep > 0);
    changes.iter().flat_map(|changes| &changes.summary).for_each(|change| eprintln!("{change}"));
    finish(&planned, &flags.output, language)
}

pub(crate) fn show(flags: &Show, language: Language) -> Printed {
    finish(&open(&flags.plan)?, &flags.output, language)
}

pub(crate) fn export(flags: &Export, language: Language) -> Printed {
    if flags.output.is_none() && !flags.format.is_text() {
        return Err(Failure::Usage(text!(language, "cli-needs-output")));
    }
    let document = open(&flags.plan)?;
    let child = flags.child.as_ref().map(|name| document.child_named(name)).transpose()?;
    let options = Options {
        language,
        paper: flags.paper,
        child: child.map(|child| child.0),
        first_round: flags.first_round,
        last_round: flags.last_round,
        full_names: flags.full_names,
        link_address: flags.link_address.clone(),
    };
    let rendered = export::render(&document.handout()?, flags.format, &options)?;
    let outdated = document.view(language).plan.and_then(|plan| plan.outdated);
    outdated.iter().chain(&rendered.warnings).for_each(|warning| eprintln!("{warning}"));
    let Some(path) = &flags.output else { return Ok(rendered.bytes) };
    write_atomically(path, &rendered.bytes)?;
    Ok(Vec::new())
}

fn read_list(list: &List, language: Language) -> Result<Vec<import::Child>, Failure> {
    let source = match list.path.to_str() {
        Some("-") => Source::from_reader(io::stdin().lock())?,
        _ => Source::from_path(&list.path)?,
    };
    let choices = Choices { classes: list.classes.clone(), ..Choices::default() };
    let children = source.children(&choices)?;
    source.preview(&choices).warnings(language).iter().for_each(|warning| eprintln!("{warning}"));
    Ok(children)
}

fn open(plan: &Path) -> Result<Document, Error> {
    match plan.to_str() {
        Some(link) if export::is_link(link) && !plan.exists() => Document::from_link(link),
        _ => Document::open(plan),
    }
}

fn search(document: &Document, effort: &Effort, language: Language) -> Result<Document, Failure> {
    let search =
        Search { thorough: effort.thorough, no_catalogue: effort.no_catalogue, another: false };
    with_progress(language, |control| document.plan(search, control))
        .map_err(|error| Failure::Obstacle(document.obstacle(&error, language)))
}

fn finish(document: &Document, output: &Output, language: Language) -> Printed {
    if let Some(path) = &output.save {
        document.save(path)?;
    }
    let view = document.view(language);
    if let Some(plan) = &view.plan {
        let findings = [&plan.verdict.headline].into_iter().chain(&plan.verdict.findings);
        let warnings =
            findings.filter(|found| found.tone == Tone::Warning || found.topic == Topic::Rules);
        // The table holds the whole verdict already.
        let warnings = warnings.filter(|_| output.json).map(|finding| &finding.text);
        plan.outdated.iter().chain(warnings).for_each(|warning| eprintln!("{warning}"));
    }
    Ok(if output.json { json::plan(&view) } else { table::plan(&view, language) }.into())
}
