//! The output for people.

use std::collections::HashMap;

use legegrupper_class::{ChildId, Hosting};
use legegrupper_import::ListedChild;
use legegrupper_messages::{Locale, text};
use legegrupper_present::{ClassView, GroupView, RoundView, VisitView};

type ShortNames<'a> = HashMap<ChildId, &'a str>;

pub(crate) fn roster(children: &[ListedChild], locale: Locale) -> String {
    let rows = children.iter().map(|child| (child.name.as_str(), child.category.as_deref()));
    let lines = child_lines(rows, locale).into_iter().zip(children).map(|(line, child)| {
        let details = child.school_class.iter().chain(&child.contact);
        details.fold(line, |line, detail| line + "  " + detail)
    });
    join(lines.collect::<Vec<_>>())
}

pub(crate) fn plan(view: &ClassView, locale: Locale) -> String {
    let mut lines: Vec<String> =
        [&view.title, &view.groups, &view.forecast].map(String::clone).into();
    if let Some(open) = view.plans.iter().find(|it| it.id == view.plan && view.plans.len() > 1) {
        lines.insert(1, open.title.clone());
    }
    lines.retain(|line| !line.is_empty());
    let Some(verdict) = &view.verdict else {
        let rows = view.children.iter().map(|child| {
            (child.alias.as_deref().unwrap_or(&child.name), child.category.as_deref())
        });
        lines.extend(child_lines(rows, locale));
        lines.push(text!(locale, "error-no-plan"));
        return join(lines);
    };
    let names: ShortNames<'_> =
        view.children.iter().map(|c| (c.id, c.short_name.as_str())).collect();
    let has_hosts = view.settings.hosting != Hosting::None;
    for (index, round) in view.rounds.iter().enumerate() {
        let is_held = index < view.year_start || round.over;
        lines.extend([String::new(), heading(index + 1, round, is_held, locale)]);
        if round.times.len() > 1 {
            let visits = (1..).zip(&round.times).filter(|(_, visit)| !visit.text.is_empty());
            lines.extend(visits.map(|(n, visit)| {
                format!("  {}", text!(locale, "cli-visit", number = n, time = &visit.text))
            }));
        }
        let groups = (1..).zip(&round.groups);
        lines.extend(groups.map(|(n, group)| {
            format!("{n:>4}  {}", group_line(group, round.times.len(), has_hosts, &names, locale))
        }));
    }
    lines.push(String::new());
    lines.extend(verdict.sentences().map(|finding| finding.text.clone()));
    lines.push(match verdict.penalty_bound {
        Some(bound) => {
            text!(locale, "cli-penalty-and-bound", penalty = verdict.penalty, bound = bound)
        }
        None => text!(locale, "cli-penalty", penalty = verdict.penalty),
    });
    join(lines)
}

fn child_lines<'a>(
    rows: impl Iterator<Item = (&'a str, Option<&'a str>)> + Clone,
    locale: Locale,
) -> Vec<String> {
    let width = rows.clone().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let lines = (1..).zip(rows).map(|(number, (name, category))| match category {
        Some(category) => format!(
            "{number:>4}  {name:width$}  {}",
            text!(locale, "cli-category", category = category)
        ),
        None => format!("{number:>4}  {name}"),
    });
    lines.collect()
}

/// Rounds are numbered from the first of all, as the flags number them.
fn heading(number: usize, round: &RoundView, is_held: bool, locale: Locale) -> String {
    let mut parts = vec![
        text!(locale, if round.is_period { "period" } else { "round" }, number = number),
        round.label.clone(),
    ];
    if let [only] = &round.times[..] {
        parts.push(only.text.clone());
    }
    parts.extend(is_held.then(|| text!(locale, "cli-held")));
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

/// The hosts first, in the order of the visits.
fn group_line(
    group: &GroupView,
    visits: usize,
    has_hosts: bool,
    names: &ShortNames<'_>,
    locale: Locale,
) -> String {
    let (cancelled, meetings): (Vec<&VisitView>, Vec<_>) =
        group.visits.iter().partition(|v| v.cancelled);
    let hosts = meetings.iter().filter_map(|visit| {
        let host = text!(
            locale,
            "cli-host",
            name = names[&visit.host?],
            visit = visit.number + 1,
            visits = visits
        );
        let time = if visit.own_time { &visit.time[..] } else { "" };
        Some(join_parts([&host[..], &visit.place_name, time], " "))
    });
    let guests =
        group.members.iter().filter(|&&child| meetings.iter().all(|v| v.host != Some(child)));
    let everyone: Vec<String> = hosts.chain(guests.map(|child| names[child].to_owned())).collect();
    let mut parts = vec![everyone.join(", ")];
    for visit in meetings.iter().filter(|visit| has_hosts && visit.host.is_none()) {
        parts.push(join_parts([&text!(locale, "cli-elsewhere"), &visit.place_name], ": "));
    }
    parts.extend(
        cancelled.iter().map(|visit| text!(locale, "cli-cancelled", number = visit.number + 1)),
    );
    parts.extend(group.breaches.iter().chain(meetings.iter().flat_map(|v| &v.warnings)).cloned());
    parts.join(" · ")
}

fn join_parts<const N: usize>(parts: [&str; N], separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

fn join(lines: Vec<String>) -> String {
    lines.into_iter().map(|line| line + "\n").collect()
}
