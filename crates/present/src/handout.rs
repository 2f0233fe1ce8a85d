//! Picks out what families may see.

use std::collections::BTreeSet;

use jiff::civil::Date;
use legegrupper_class::{
    Aliases, Child, ChildId, Class, Country, Group, Hosting, Names, Place, Plan, PlanId, PlanKind,
    Visit, When,
};
use legegrupper_export::{
    Contacts, DayPicker, Dropped, Format, Handout, HandoutChild, HandoutGroup, HandoutHome,
    HandoutHosting, HandoutKind, HandoutMessage, HandoutPlace, HandoutRequest, HandoutRound,
    HandoutTime, HandoutVisit,
};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{assess, withdrawn};

use crate::plans::{plan_state, plan_title};

/// What the whole class may see: names, groups, places, dates and the message, dated `today`. None
/// until there is a round.
pub fn handout(class: &Class, today: Option<Date>) -> Option<Handout> {
    let plan = &class.plan;
    if plan.rounds.is_empty() {
        return None;
    }
    let groups = plan.rounds.iter().flat_map(|round| &round.groups);
    let placed: BTreeSet<ChildId> = groups.flat_map(Group::everyone).collect();
    let children = class.children.iter().filter(|child| placed.contains(&child.id));
    let names = Names::of(class);
    let aliases = Aliases::of(class);
    let children = children.map(|child| shared_child(class, child, &names, &aliases)).collect();
    let placed: Vec<ChildId> = placed.into_iter().collect();
    let rounds = plan.rounds.iter().enumerate().map(|(index, round)| HandoutRound {
        number: plan.round_number(index),
        key: round.id.0,
        label: aliases.put_in(&round.label),
        earlier: index < plan.year_start(),
        is_period: round.is_period(),
        groups: round
            .groups
            .iter()
            .map(|group| shared_group(group, &placed, &aliases, today))
            .collect(),
    });
    let country = plan.dates_in_use().and_then(|dates| dates.country);
    Some(Handout {
        id: class.id.clone(),
        revision: class.revision,
        title: aliases.put_in(&class.title),
        heading: aliases.put_in(&plan.heading),
        kind: kind(plan),
        message: match message(plan) {
            HandoutMessage::Own(words) => HandoutMessage::Own(aliases.put_in(&words)),
            usual @ HandoutMessage::Usual(_) => usual,
        },
        organiser: aliases.put_in(&plan.organiser),
        hosting: hosting(plan),
        holidays: country.map_or("", Country::code).to_owned(),
        made: today,
        children,
        rounds: rounds.collect(),
        dropped: dropped(plan),
        ..Handout::default()
    })
}

/// The plans that a request is about: the open one and, if it asks for all, the others that are ready.
pub fn handed_plans(class: &Class, request: &HandoutRequest, today: Option<Date>) -> Vec<PlanId> {
    // With no date, a newcomer seems to be missing from the rounds that are past.
    let is_fit = |own: &Class| {
        plan_state(own, today).is_ready() || today.is_none() && !own.plan.this_year().is_empty()
    };
    let is_asked = |own: &Class| own.plan.id == class.plan.id || request.all_plans && is_fit(own);
    class.with_each_plan().filter(|own| is_asked(own)).map(|own| own.plan.id).collect()
}

/// As [`handout`], with the [`handed_plans`] as one where the format can show several.
pub fn requested_handout(
    class: &Class,
    format: Format,
    request: &HandoutRequest,
    today: Option<Date>,
) -> Option<Handout> {
    let ids = handed_plans(class, request, today);
    if ids.len() == 1 || !format.joins_plans() {
        return handout(class, today);
    }
    let titled = |id: PlanId| {
        let own = class.with_plan(id)?;
        let title = Aliases::of(class).put_in(&plan_title(class, &own.plan, request.locale));
        Some((title, handout(&own, today)?))
    };
    Some(Handout::joined(&ids.into_iter().map(titled).collect::<Option<Vec<_>>>()?, request))
}

/// A warning to the organiser, if the plan gives away whom the rules keep apart.
pub fn exposure(class: &Class, today: Option<Date>, locale: Locale) -> Option<String> {
    if class.lasting_rules.is_empty() || class.plan.this_year().is_empty() {
        return None;
    }
    let is_exposed = assess(class, today).pairs.shows_who_is_kept_apart();
    is_exposed.then(|| text!(locale, "export-warning-no-cover"))
}

pub(crate) fn kind(plan: &Plan) -> HandoutKind {
    match plan.kind {
        PlanKind::Play => HandoutKind::Play,
        PlanKind::Dinner => HandoutKind::Dinner,
        PlanKind::Table => HandoutKind::Table,
        PlanKind::Partners => HandoutKind::Partners,
    }
}

pub(crate) fn hosting(plan: &Plan) -> HandoutHosting {
    match plan.settings.hosting {
        Hosting::One => HandoutHosting::Once,
        Hosting::Each => HandoutHosting::InTurn,
        Hosting::None => HandoutHosting::None,
    }
}

pub(crate) fn message(plan: &Plan) -> HandoutMessage {
    if let Some(own) = &plan.message {
        return HandoutMessage::Own(own.clone());
    }
    let has_days = plan.dates_in_use().is_some_and(|dates| dates.when == When::Day);
    HandoutMessage::Usual(if has_days { DayPicker::Plan } else { DayPicker::Host })
}

/// The contact lines of the homes in the [`handout`]. A home with a protected child has none.
pub fn contacts(class: &Class) -> Contacts {
    let aliases = Aliases::of(class);
    let mut lines = Vec::new();
    for family in &class.families {
        let first = family.children[0];
        if !class.is_family_protected(first) {
            let ids = first_home_id(class, first)..;
            lines.extend(ids.zip(family.homes.iter().map(|home| aliases.put_in(&home.contact))));
        }
    }
    lines.into_iter().collect()
}

/// A sibling's surname, or what a home is called, would lead to a protected child.
fn shared_child(
    class: &Class,
    child: &Child,
    names: &Names,
    aliases: &Aliases<'_>,
) -> HandoutChild {
    let is_protected = class.is_family_protected(child.id);
    let shown = names.get(child.id);
    let school_class = child.school_class.clone().filter(|_| class.school_classes().len() > 1);
    let homes = class.homes(child.id).iter().zip(first_home_id(class, child.id)..);
    let homes = homes.map(|(home, id)| HandoutHome {
        id,
        name: if is_protected { String::new() } else { aliases.put_in(&home.name) },
    });
    HandoutChild {
        id: child.id.0,
        name: if is_protected { shown } else { child.public_name() }.to_owned(),
        shown: shown.to_owned(),
        school_class: school_class.unwrap_or_default(),
        left: child.left,
        homes: homes.collect(),
    }
}

/// Siblings get the same, and a second home has the next.
fn first_home_id(class: &Class, child: ChildId) -> u32 {
    let eldest = class.family(child).map_or(child, |family| family.children[0]);
    2 * class.position(eldest).unwrap_or_default() as u32
}

fn shared_group(
    group: &Group,
    placed: &[ChildId],
    aliases: &Aliases<'_>,
    today: Option<Date>,
) -> HandoutGroup {
    let index = |child: &ChildId| placed.partition_point(|other| other < child);
    let everyone = group.everyone();
    let shared = |visit: &Visit| HandoutVisit {
        id: visit.id.0,
        number: visit.number as u32 + 1,
        place: match &visit.place {
            Place::Home { child, second } => {
                HandoutPlace::Home { host: index(child), home: usize::from(*second) }
            }
            Place::Elsewhere { name } => HandoutPlace::Other(aliases.put_in(name)),
        },
        time: HandoutTime {
            span: visit.span.map(|span| (span.first, span.last)),
            words: aliases.put_in(&visit.words),
        },
        cancelled: visit.cancelled,
        over: visit.is_over(today),
        away: everyone
            .iter()
            .filter(|child| visit.children.binary_search(child).is_err())
            .map(index)
            .collect(),
    };
    let mut visits: Vec<HandoutVisit> = group.visits.iter().map(shared).collect();
    // Undated visits keep their places among the others.
    if group.visits.iter().all(|visit| visit.span.is_some()) {
        visits.sort_by_key(|visit| visit.time.span);
    }
    HandoutGroup { members: everyone.iter().map(index).collect(), visits }
}

fn dropped(plan: &Plan) -> Vec<Dropped> {
    let dated = plan.rounds.iter().flat_map(|round| {
        round.visits().filter(|visit| visit.span.is_some()).map(|visit| (round.id, visit.number))
    });
    let dated: BTreeSet<_> = dated.collect();
    let mut dropped = Vec::new();
    for gone in &withdrawn(plan) {
        let from_calendar = |child: Option<u32>| Dropped {
            child,
            round: gone.round.0,
            visit: gone.number as u32 + 1,
            span: (gone.span.first, gone.span.last),
        };
        dropped.extend(gone.children.iter().map(|child| from_calendar(Some(child.0))));
        // The class's own calendar loses an event only when no group has that visit any more.
        if !dated.contains(&(gone.round, gone.number)) {
            dropped.push(from_calendar(None));
        }
    }
    dropped
}
