//! Makes a class of a link or a hand-out, so that its plan can be carried on. It keeps the ids
//! that the hand-out has, so that calendars made from it update those that the families have.

mod rhythm;
mod rounds;

use std::collections::BTreeMap;

use legegrupper_class::limits::MAX_VISITS;
use legegrupper_class::spelling::{category, tidy};
use legegrupper_class::{
    ChildId, Class, Country, Dates, Family, Flaw, Grouping, Home, Hosting, Names, Outdated, PlanId,
    PlanKind, Round, RoundId, VisitId, require,
};
use legegrupper_export::{
    HandoutChild, HandoutHome, HandoutHosting, HandoutKind, HandoutMessage, Link, LinkError,
};
use legegrupper_messages::{Describe, Locale};
use legegrupper_planner::{handed_out, shape_of};

use crate::errors::unopened_flaw_text;

/// Why a link or a hand-out does not open as a class.
#[derive(Debug)]
pub enum RecoveryError {
    Link(LinkError),
    Unsound(Flaw),
}

impl Describe for RecoveryError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Self::Link(error) => error.describe(locale),
            Self::Unsound(flaw) => unopened_flaw_text(flaw, locale),
        }
    }
}

/// Opens a view or edit link.
pub fn class_from_link(link: &str) -> Result<Class, RecoveryError> {
    recover(Link::read(link).map_err(RecoveryError::Link)?)
}

/// Opens a class plan's PDF, a page for phones or a saved link. None if it is no hand-out of ours.
pub fn class_from_handout(bytes: &[u8]) -> Option<Result<Class, RecoveryError>> {
    Some(Link::from_handout(bytes)?.map_err(RecoveryError::Link).and_then(recover))
}

fn recover(link: Link) -> Result<Class, RecoveryError> {
    let handout = &link.handout;
    let visits =
        || handout.rounds.iter().flat_map(|round| &round.groups).flat_map(|group| &group.visits);
    let has_sound_numbers =
        visits().all(|visit| (1..=MAX_VISITS).contains(&(visit.number as usize)));
    require(has_sound_numbers, RecoveryError::Link(LinkError::Damaged))?;

    let mut class = Class::new();
    class.is_partial = true;
    class.revision = handout.revision.max(1);
    class.title = tidy(&handout.title);
    for (child, typed) in handout.children.iter().zip(&link.categories) {
        class.next_child = ChildId(child.id);
        class.add_child(&child.name, typed.as_deref().and_then(category));
    }
    if !handout.id.is_empty() {
        class.id.clone_from(&handout.id);
        take_leavers_and_homes(&mut class, &handout.children);
        if !link.has_full_names {
            take_shown_names(&mut class, &handout.children);
        }
    }

    let id = PlanId::of_round(RoundId(handout.rounds.first().map_or(0, |round| round.key)));
    class.next_plan = PlanId(id.0 + 1);
    let plan = &mut class.plan;
    plan.id = id;
    plan.kind = match handout.kind {
        HandoutKind::Play | HandoutKind::Several => PlanKind::Play,
        HandoutKind::Dinner => PlanKind::Dinner,
        HandoutKind::Table => PlanKind::Table,
        HandoutKind::Partners => PlanKind::Partners,
    };
    plan.heading = tidy(&handout.heading);
    plan.message = match &handout.message {
        HandoutMessage::Own(words) => Some(words.clone()),
        HandoutMessage::Usual(_) => None,
    };
    plan.organiser = tidy(&handout.organiser);
    let last_visit = visits().map(|visit| visit.id).max().unwrap_or(0);
    plan.next_visit = VisitId(last_visit.saturating_add(1));
    for linked in &handout.rounds {
        rounds::add(plan, handout, linked);
    }
    plan.earlier_rounds = handout.rounds.iter().take_while(|round| round.earlier).count();
    plan.first_number = handout.rounds.get(plan.earlier_rounds).map_or(1, |round| round.number);
    let country = Country::from_code(&handout.holidays);
    plan.dates = rhythm::dates(plan.this_year()).map(|dates| {
        let until = dates.until.map(|until| handout.last_day.unwrap_or(until).max(until));
        Dates { country, until, ..dates }
    });

    // Not every link can say who has left or what is over.
    let has_leavers = handout.children.iter().any(|child| child.left);
    if handout.made.is_none() && !has_leavers && !visits().any(|visit| visit.over) {
        infer_history(&mut class);
    }
    take_settings(&mut class, &link);
    if handout.continues {
        class.plan.mark_outdated(Outdated::Length);
    }
    class.check().map_err(RecoveryError::Unsound)?;
    Ok(if link.is_draft { class } else { handed_out(&class) })
}

fn take_leavers_and_homes(class: &mut Class, linked: &[HandoutChild]) {
    let mut families = BTreeMap::new();
    for (child, linked) in class.children.iter_mut().zip(linked) {
        child.left = linked.left;
        let Some(first) = linked.homes.first() else { continue };
        let home = |home: &HandoutHome| Home { name: tidy(&home.name), ..Home::default() };
        let homes = linked.homes.iter().map(home).collect();
        families.entry(first.id).or_insert(Family::new(Vec::new(), homes)).children.push(child.id);
    }
    class.families = families.into_values().filter(Family::is_needed).collect();
}

fn take_shown_names(class: &mut Class, linked: &[HandoutChild]) {
    let derived = Names::of(class);
    for (child, linked) in class.children.iter_mut().zip(linked) {
        child.shown = Some(tidy(&linked.shown)).filter(|shown| shown != derived.get(child.id));
    }
    // Namesakes were told apart already, and keep the names that the families know.
    let derived = Names::of(class);
    for (child, linked) in class.children.iter_mut().zip(linked) {
        child.known_as = Some(tidy(&linked.shown)).filter(|shown| shown != derived.get(child.id));
    }
}

/// Whoever is not in the last round has left, and rounds with other children in it were held.
fn infer_history(class: &mut Class) {
    let Some(last) = class.plan.rounds.last() else { return };
    for child in &mut class.children {
        child.left = last.group_of(child.id).is_none();
    }
    let differs = |round: &Round| {
        class.children.iter().any(|child| child.left == round.group_of(child.id).is_some())
    };
    let held = class.plan.rounds.iter().rposition(differs).map_or(0, |round| round + 1);
    for visit in class.plan.rounds[..held].iter_mut().flat_map(Round::visits_mut) {
        visit.held = true;
    }
}

fn take_settings(class: &mut Class, link: &Link) {
    let children = class.present().count();
    let last_groups = class.plan.rounds.last().map(|round| round.groups.len());
    let settings = &mut class.plan.settings;
    if let Some(size) = link.size {
        settings.grouping = Grouping::Size { size, prefer_smaller: false };
    }
    if let Some(groups) = last_groups {
        settings.grouping = grouping_into(groups, children, settings.grouping);
    }
    settings.hosting = match link.handout.hosting {
        HandoutHosting::Once => Hosting::One,
        HandoutHosting::InTurn => Hosting::Each,
        HandoutHosting::None => Hosting::None,
    };
    settings.rounds = link.fixed_rounds;
    settings.not_alone = link.not_alone;
    settings.seed = link.seed.unwrap_or(settings.seed);
}

/// A size under which new rounds have so many groups, and the `usual` one if that will do.
fn grouping_into(groups: usize, children: usize, usual: Grouping) -> Grouping {
    let candidates = [
        usual,
        Grouping::Size { size: children / groups, prefer_smaller: false },
        Grouping::Size { size: children.div_ceil(groups), prefer_smaller: true },
    ];
    let fits = |&grouping: &Grouping| {
        shape_of(grouping, children).is_ok_and(|shape| shape.groups() == groups)
    };
    candidates.into_iter().find(fits).unwrap_or(usual)
}
