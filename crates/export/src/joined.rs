//! Several plans of one class as one hand-out, so that a family needs one sheet, page and calendar.

use std::collections::BTreeMap;

use legegrupper_messages::{Locale, text};

use crate::handout::{
    Handout, HandoutChild, HandoutHosting, HandoutKind, HandoutPlace, HandoutRound,
};
use crate::scope::{chosen_rounds, later_rounds};
use crate::selection::Warnings;
use crate::tidy::join;
use crate::{HandoutMessage, HandoutRequest};

impl Handout {
    /// The rounds that `request` chooses from each plan, under its title. The plans are of one
    /// class, so no two of their rounds have one key.
    pub fn joined(plans: &[(String, Self)], request: &HandoutRequest) -> Self {
        let children: BTreeMap<u32, &HandoutChild> =
            plans.iter().flat_map(|(_, plan)| &plan.children).map(|it| (it.id, it)).collect();
        let ids: Vec<u32> = children.keys().copied().collect();
        let has_hosts = plans.iter().any(|(_, plan)| plan.hosting != HandoutHosting::None);
        let mut joined = Self {
            heading: request.locale.list(plans.iter().map(|(title, _)| title)),
            kind: HandoutKind::Several,
            message: HandoutMessage::Own(message(plans, request.locale)),
            organiser: organisers(plans),
            hosting: if has_hosts { HandoutHosting::Once } else { HandoutHosting::None },
            children: children.into_values().cloned().collect(),
            rounds: Vec::new(),
            dropped: plans.iter().flat_map(|(_, plan)| plan.dropped.clone()).collect(),
            ..plans.first().map(|(_, plan)| plan.clone()).unwrap_or_default()
        };
        for (title, plan) in plans {
            let mut unheard = Warnings { locale: request.locale, texts: Vec::new() };
            let rounds = chosen_rounds(plan, request, &mut unheard);
            joined.continues |= !later_rounds(plan, &rounds).is_empty();
            for mut round in rounds {
                round.label = join([title.clone(), round.label], " · ");
                renumber(&mut round, |child| {
                    ids.partition_point(|&id| id < plan.children[child].id)
                });
                if has_hosts && plan.hosting == HandoutHosting::None {
                    name_groups(&mut round, request.locale);
                }
                joined.rounds.push(round);
            }
        }
        joined
    }
}

fn renumber(round: &mut HandoutRound, index: impl Fn(usize) -> usize) {
    for group in &mut round.groups {
        let mut children: Vec<&mut usize> = group.members.iter_mut().collect();
        for visit in &mut group.visits {
            children.extend(&mut visit.away);
            if let HandoutPlace::Home { host, .. } = &mut visit.place {
                children.push(host);
            }
        }
        children.into_iter().for_each(|child| *child = index(*child));
    }
}

/// Among groups that visit homes, one with no place would seem to meet elsewhere.
fn name_groups(round: &mut HandoutRound, locale: Locale) {
    for (number, group) in (1..).zip(&mut round.groups) {
        for visit in group.visits.iter_mut().filter(|it| it.place == HandoutPlace::default()) {
            visit.place = HandoutPlace::Other(text!(locale, "group", number = number));
        }
    }
}

/// What every message says stands once, after what only some say.
fn message(plans: &[(String, Handout)], locale: Locale) -> String {
    let texts =
        plans.iter().map(|(title, it)| (title, it.message.text(it.kind, it.hosting, locale)));
    let texts: Vec<_> = texts.filter(|(_, text)| !text.is_empty()).collect();
    let is_in_all =
        |line: &&str| texts.iter().all(|(_, text)| text.lines().any(|own| own == *line));
    let mut lines = Vec::new();
    for (title, text) in &texts {
        let own: Vec<&str> = text.lines().filter(|line| !is_in_all(line)).collect();
        lines.extend((!own.is_empty()).then(|| format!("{title}: {}", own.join(" "))));
    }
    let shared = texts.iter().take(1).flat_map(|(_, text)| text.lines()).filter(is_in_all);
    lines.extend(shared.map(str::to_owned));
    lines.join("\n")
}

fn organisers(plans: &[(String, Handout)]) -> String {
    let mut names: Vec<String> = plans.iter().map(|(_, plan)| plan.organiser.clone()).collect();
    names.sort();
    names.dedup();
    join(names, " · ")
}
