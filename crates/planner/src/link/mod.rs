//! Makes a class of a link or a hand-out, so that its plan can be carried on.

mod rhythm;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use legegrupper_export::plan::{self, Plan};
use legegrupper_export::{Link, LinkError};
use legegrupper_import::{category, tidy};

use crate::check::MAX_VISITS;
use crate::document::Class;
use crate::error::require;
use crate::family::Family;
use crate::names::Names;
use crate::round::{Group, Round, Visit};
use crate::{
    ChildId, Country, Dates, Document, Error, Grouping, Home, Hosting, Place, Span, VisitId,
    VisitTime,
};

impl Document {
    /// Opens a view or edit link as a class. It keeps the ids that the link has, so that
    /// calendars made from it update those that the families have.
    pub fn from_link(link: &str) -> Result<Self, Error> {
        Self::recovered(Link::read(link).map_err(Error::Link)?)
    }

    /// Opens a class plan's PDF, a page for phones or a saved link, as [`from_link`](Self::from_link)
    /// does. None if the file is no hand-out of ours.
    pub fn from_handout(bytes: &[u8]) -> Option<Result<Self, Error>> {
        Some(Link::from_handout(bytes)?.map_err(Error::Link).and_then(Self::recovered))
    }

    fn recovered(link: Link) -> Result<Self, Error> {
        let Link { plan, categories, size, fixed_rounds, not_alone, seed, .. } = link;
        let visits = || plan.rounds.iter().flat_map(|it| &it.groups).flat_map(|it| &it.visits);
        let has_sound_numbers = visits().all(|it| (1..=MAX_VISITS).contains(&(it.number as usize)));
        require(has_sound_numbers, Error::Link(LinkError::Damaged))?;
        let mut document = Self::new().changed(|class| {
            (class.title, class.heading) = (tidy(&plan.title), tidy(&plan.heading));
            class.is_recovered = true;
            class.message.clone_from(&plan.message);
            for (child, typed) in plan.children.iter().zip(&categories) {
                class.next_child = ChildId(child.id);
                class.add_child(&child.name, typed.as_deref().and_then(category));
            }
            let last_visit = visits().map(|visit| visit.id).max().unwrap_or(0);
            class.next_visit = VisitId(last_visit.saturating_add(1));
            for linked in &plan.rounds {
                let round = class.linked_round(&plan, linked);
                class.rounds.push(round);
            }
            class.earlier_rounds = plan.rounds.iter().take_while(|round| round.earlier).count();
            class.first_number = plan.rounds.get(class.earlier_rounds).map_or(1, |it| it.number);
            if !plan.id.is_empty() {
                class.id.clone_from(&plan.id);
                class.take_children(&plan.children);
                if !link.has_full_names {
                    class.take_shown_names(&plan.children);
                }
            }
            // Not every link can say who has left or what is over.
            let has_leavers = plan.children.iter().any(|child| child.left);
            if plan.made.is_none() && !has_leavers && !visits().any(|visit| visit.over) {
                class.infer_history();
            }

            if let Some(size) = size {
                class.settings.grouping = Grouping::Size { size, prefer_smaller: false };
            }
            class.no_hosts = plan.hosting == plan::Hosting::None;
            if plan.hosting == plan::Hosting::InTurn {
                class.settings.hosting = Hosting::Each;
            }
            class.infer_grouping();
            let country = Country::ALL.into_iter().find(|own| own.code() == plan.holidays);
            class.dates = rhythm::dates(class.this_year()).map(|dates| Dates { country, ..dates });
            (class.settings.rounds, class.settings.not_alone) = (fixed_rounds, not_alone);
            class.settings.seed = seed.unwrap_or(class.settings.seed);
            if !link.is_draft {
                class.mark_told();
            }
            Ok(())
        })?;
        document.0.revision = document.0.revision.max(plan.revision);
        Ok(document)
    }
}

impl Class {
    fn take_shown_names(&mut self, linked: &[plan::Child]) {
        let derived = Names::of(self);
        for (child, linked) in self.children.iter_mut().zip(linked) {
            child.shown = Some(tidy(&linked.shown)).filter(|shown| shown != derived.get(child.id));
        }
    }

    /// Who has left, and the homes.
    fn take_children(&mut self, linked: &[plan::Child]) {
        let mut families = BTreeMap::new();
        for (child, linked) in self.children.iter_mut().zip(linked) {
            child.left = linked.left;
            let Some(first) = linked.homes.first() else { continue };
            let home = |home: &plan::Home| Home { name: tidy(&home.name), ..Home::default() };
            let homes = linked.homes.iter().map(home).collect();
            let family = families.entry(first.id).or_insert(Family::new(Vec::new(), homes));
            family.children.push(child.id);
        }
        self.families = families.into_values().filter(Family::is_needed).collect();
    }

    /// Whoever is not in the last round has left, and rounds with other children in it were held.
    fn infer_history(&mut self) {
        let Some(last) = self.rounds.last() else { return };
        self.children.iter_mut().for_each(|child| child.left = last.group_of(child.id).is_none());
        let differs = |round: &Round| {
            self.children.iter().any(|child| child.left == round.group_of(child.id).is_some())
        };
        let held = self.rounds.iter().rposition(differs).map_or(0, |round| round + 1);
        self.rounds[..held].iter_mut().flat_map(Round::visits_mut).for_each(|it| it.held = true);
    }

    /// The size under which new rounds look like the last one.
    fn infer_grouping(&mut self) {
        let Some(last) = self.rounds.last() else { return };
        let (children, groups) = (self.present().count(), last.groups.len());
        let by_size = [(children / groups, false), (children.div_ceil(groups), true)]
            .map(|(size, prefer_smaller)| Grouping::Size { size, prefer_smaller });
        self.settings.grouping = std::iter::once(self.settings.grouping)
            .chain(by_size)
            .find(|grouping| grouping.shape(children).is_ok_and(|shape| shape.groups() == groups))
            .unwrap_or(self.settings.grouping);
    }

    /// The times that most groups have become the round's own.
    fn linked_round(&mut self, plan: &Plan, linked: &plan::Round) -> Round {
        let mut round = Round { key: linked.key, label: tidy(&linked.label), ..Round::default() };
        round.scheduled.push(None);
        for visit in linked.usual_by_number() {
            let number = visit.number as usize;
            round.scheduled.resize(number, None);
            round.scheduled[number - 1] = span(visit);
            if !visit.time.words.is_empty() {
                round.times.resize(number - 1, VisitTime::Automatic);
                round.times.push(VisitTime::Label { label: tidy(&visit.time.words) });
            }
        }
        for group in &linked.groups {
            let mut visits: Vec<Visit> =
                group.visits.iter().map(|visit| linked_visit(plan, &round, group, visit)).collect();
            // The link was made when this group's visits were over and another's were not.
            if visits.is_empty() {
                let members = ids(plan, group.members.iter());
                let visit = round.new_visit(self.new_visit_id(), 0, Place::UNNAMED, &members);
                visits.push(Visit { held: true, ..visit });
            }
            let members = visits[visits.len() - 1].children.clone();
            visits.sort_by_key(|visit| visit.number);
            round.groups.push(Group { members, visits, ..Group::default() });
        }
        keep_in_latest_group(&mut round, linked);
        round
    }
}

/// A child who has moved within a round is a member of the group that meets last.
fn keep_in_latest_group(round: &mut Round, linked: &plan::Round) {
    let mut groups: Vec<_> = round.groups.iter_mut().zip(&linked.groups).collect();
    groups.sort_by_key(|(_, linked)| {
        Reverse(linked.visits.last().map(|visit| (!visit.over, visit.time.span)))
    });
    let mut placed = BTreeSet::new();
    for (group, _) in groups {
        group.members.retain(|&child| placed.insert(child));
    }
}

fn linked_visit(plan: &Plan, round: &Round, group: &plan::Group, linked: &plan::Visit) -> Visit {
    let place = match &linked.place {
        &plan::Place::Home { host, home } => {
            let second = home == 1 && plan.children[host].homes.len() > 1;
            Place::Home { child: ChildId(plan.children[host].id), second }
        }
        plan::Place::Other(name) => Place::Elsewhere { name: tidy(name) },
        _ => Place::UNNAMED,
    };
    let children = ids(plan, group.members.iter().filter(|member| !linked.away.contains(member)));
    let usual = round.new_visit(VisitId(linked.id), linked.number as usize - 1, place, &children);
    let (span, words) = (span(linked), tidy(&linked.time.words));
    Visit {
        own_time: (span, &words) != (usual.span, &usual.words),
        // One that is over by its date needs no mark.
        held: linked.over && !span.is_some_and(|span| span.has_ended(plan.made)),
        cancelled: linked.cancelled,
        span,
        words,
        ..usual
    }
}

fn span(visit: &plan::Visit) -> Option<Span> {
    visit.time.span.map(|(first, last)| Span::new(first, last))
}

fn ids<'a>(plan: &Plan, children: impl Iterator<Item = &'a usize>) -> Vec<ChildId> {
    let mut ids: Vec<ChildId> = children.map(|&child| ChildId(plan.children[child].id)).collect();
    ids.sort();
    ids
}
