//! The rounds, with their dates and the rules that they break.

use legegrupper_export::When;
use legegrupper_messages::{Language, text};
use legegrupper_solver::{self as solver, Breach};

use crate::document::Round;
use crate::hosts::cannot_host;
use crate::names::Names;
use crate::problem::Numbering;
use crate::{GroupView, RoundView, VisitView};

pub(super) fn round_views(
    numbering: &Numbering<'_>,
    names: &Names,
    language: Language,
) -> Vec<RoundView> {
    let class = numbering.class;
    let rules = numbering.rules();
    let rounds = class.rounds.iter().zip(class.visit_times()).enumerate();
    let views = rounds.map(|(index, (round, times))| {
        let open_index = index.checked_sub(class.held_rounds);
        let breaches = match open_index {
            Some(open_index) => breaches(numbering, &rules, open_index, names, language),
            None => vec![Vec::new(); round.groups.len()],
        };
        let groups = round.groups.iter().zip(breaches).map(|(group, breaches)| GroupView {
            members: group.members.clone(),
            hosts: group.hosts.clone(),
            locked: group.locked,
            absences: group.absences.clone(),
            breaches,
        });
        let mut unplaced = Vec::new();
        if open_index.is_some() && round.members().count() < numbering.ids.len() {
            unplaced.extend(numbering.ids.iter().filter(|&&child| round.group_of(child).is_none()));
        }
        RoundView {
            label: round.label.clone(),
            held: open_index.is_none(),
            earlier: index < class.earlier_rounds,
            visits: times
                .into_iter()
                .enumerate()
                .map(|(v, when)| visit_view(round, v, when, language))
                .collect(),
            groups: groups.collect(),
            unplaced,
        }
    });
    views.collect()
}

fn visit_view(round: &Round, visit: usize, when: When, language: Language) -> VisitView {
    let (date, text) = match when {
        When::Undated => (None, String::new()),
        When::Date(date) => {
            (Some(date), format!("{} · {}", language.date(date), language.week(date)))
        }
        When::Label(label) => (None, label),
    };
    VisitView { time: round.times.get(visit).cloned().unwrap_or_default(), date, text }
}

/// For each group of an open round, the rules that it breaks.
fn breaches(
    numbering: &Numbering<'_>,
    rules: &solver::Rules,
    open_index: usize,
    names: &Names,
    language: Language,
) -> Vec<Vec<String>> {
    let round = &numbering.class.open()[open_index];
    let groups = numbering.round(round);
    let name = |child: usize| names.get(numbering.ids[child]);
    let pair = |a: usize, b: usize| language.list([name(a), name(b)]);
    let mut found = vec![Vec::new(); groups.len()];
    for breach in solver::breaches(rules, &groups) {
        let (group, text) = match breach {
            Breach::Alone { group, child } => {
                let category =
                    numbering.class.present().nth(child).and_then(|c| c.category.as_deref());
                (
                    Some(group),
                    text!(
                        language,
                        "breach-alone",
                        name = name(child),
                        category = category.unwrap_or_default()
                    ),
                )
            }
            Breach::NotMixed { group } => (Some(group), text!(language, "breach-not-mixed")),
            Breach::Apart { group, a, b } => {
                (Some(group), text!(language, "breach-apart", names = pair(a, b)))
            }
            Breach::Together { a, b } => {
                let group =
                    groups.iter().position(|group| group.contains(&a) || group.contains(&b));
                (group, text!(language, "breach-together", names = pair(a, b)))
            }
        };
        if let Some(group) = group {
            found[group].push(text);
        }
    }
    let cannot_host = cannot_host(rules, open_index);
    for (group, found) in round.groups.iter().zip(&mut found) {
        if let [only] = group.members[..] {
            found.push(text!(language, "breach-by-itself", name = names.get(only)));
        }
        let unwilling =
            numbering.indices(&group.hosts).into_iter().filter(|h| cannot_host.contains(h));
        found
            .extend(unwilling.map(|host| text!(language, "breach-cannot-host", name = name(host))));
    }
    found
}
