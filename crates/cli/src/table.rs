//! The output for people.

use std::collections::HashMap;

use legegrupper_import::Child;
use legegrupper_messages::{Language, text};
use legegrupper_planner::{ChildId, ClassView, GroupView, RoundView};

type Names<'a> = HashMap<ChildId, &'a str>;

pub(crate) fn roster(children: &[Child], language: Language) -> String {
    let rows = children.iter().map(|child| (child.name.as_str(), child.category.as_deref()));
    join(child_lines(rows, language))
}

pub(crate) fn plan(view: &ClassView, language: Language) -> String {
    let mut lines: Vec<String> = [&view.title, &view.outlook.text].map(String::clone).into();
    lines.retain(|line| !line.is_empty());
    let Some(plan) = &view.plan else {
        let rows =
            view.children.iter().map(|child| (child.name.as_str(), child.category.as_deref()));
        lines.extend(child_lines(rows, language));
        lines.push(text!(language, "error-no-plan"));
        return join(lines);
    };
    let names: Names<'_> = view.children.iter().map(|c| (c.id, c.short_name.as_str())).collect();
    for (number, round) in (1..).zip(&plan.rounds) {
        lines.extend([String::new(), heading(number, round, language)]);
        if round.visits.len() > 1 {
            let visits = (1..).zip(&round.visits).filter(|(_, visit)| !visit.text.is_empty());
            lines.extend(visits.map(|(n, visit)| {
                format!("  {}", text!(language, "cli-visit", number = n, time = &visit.text))
            }));
        }
        let groups = (1..).zip(&round.groups);
        lines.extend(
            groups.map(|(n, group)| format!("{n:>4}  {}", group_line(group, &names, language))),
        );
    }
    let verdict = &plan.verdict;
    lines.extend([String::new(), verdict.headline.text.clone()]);
    lines.extend(verdict.findings.iter().map(|finding| finding.text.clone()));
    lines.push(match verdict.penalty_bound {
        Some(bound) => {
            text!(language, "cli-penalty-and-bound", penalty = verdict.penalty, bound = bound)
        }
        None => text!(language, "cli-penalty", penalty = verdict.penalty),
    });
    join(lines)
}

fn child_lines<'a>(
    rows: impl Iterator<Item = (&'a str, Option<&'a str>)> + Clone,
    language: Language,
) -> Vec<String> {
    let width = rows.clone().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let lines = (1..).zip(rows).map(|(number, (name, category))| match category {
        Some(category) => format!(
            "{number:>4}  {name:width$}  {}",
            text!(language, "cli-category", category = category)
        ),
        None => format!("{number:>4}  {name}"),
    });
    lines.collect()
}

fn heading(number: usize, round: &RoundView, language: Language) -> String {
    let mut parts = vec![text!(language, "round", number = number), round.label.clone()];
    if let [only] = &round.visits[..] {
        parts.push(only.text.clone());
    }
    parts.extend(round.held.then(|| text!(language, "cli-held")));
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

/// The hosts first, in the order of the visits.
fn group_line(group: &GroupView, names: &Names<'_>, language: Language) -> String {
    let hosts = (1..).zip(&group.hosts).map(|(visit, host)| {
        text!(language, "cli-host", name = names[host], visit = visit, visits = group.hosts.len())
    });
    let guests = group.members.iter().filter(|child| !group.hosts.contains(child));
    let everyone: Vec<String> = hosts.chain(guests.map(|child| names[child].to_owned())).collect();
    let mut parts = vec![everyone.join(", ")];
    parts.extend(group.hosts.is_empty().then(|| text!(language, "cli-elsewhere")));
    parts.extend(group.breaches.iter().cloned());
    parts.join(" · ")
}

fn join(lines: Vec<String>) -> String {
    lines.into_iter().map(|line| line + "\n").collect()
}
