//! Picks out what families may see.

use std::collections::BTreeSet;

use legegrupper_export::plan::{self, Dropped, Plan, Time};
use legegrupper_export::{Contacts, Handout};

use crate::document::Class;
use crate::error::require;
use crate::names::Names;
use crate::round::{Group, Visit};
use crate::{ChildId, Country, Document, Error, HostingWay, Place};

impl Document {
    /// What the whole class may see: names, groups, places, dates and the message. It is dated
    /// with the day from which the class is seen.
    pub fn shared_plan(&self) -> Result<Plan, Error> {
        let class = &self.0;
        require(!class.rounds.is_empty(), Error::NoPlan)?;
        let groups = class.rounds.iter().flat_map(|round| &round.groups);
        let placed: BTreeSet<ChildId> = groups.flat_map(Group::everyone).collect();
        let placed: Vec<ChildId> = placed.into_iter().collect();
        let names = Names::of(class);
        let children =
            class.children.iter().filter(|child| placed.binary_search(&child.id).is_ok());
        let children = children.map(|child| {
            // A sibling's surname, or what a home is called, would lead to a protected child.
            let is_protected = class.is_family_protected(child.id);
            let shown = names.get(child.id);
            let whole = if is_protected { shown } else { child.public_name() };
            let mut shared = plan::Child::new(child.id.0, whole, shown);
            for (home, id) in class.homes(child.id).iter().zip(class.first_home_id(child.id)..) {
                shared.homes.push(plan::Home::new(id, if is_protected { "" } else { &home.name }));
            }
            shared.left = child.left;
            shared
        });
        let rounds = class.rounds.iter().enumerate().map(|(index, round)| {
            let groups = round.groups.iter().map(|group| class.shared_group(group, &placed));
            let mut shared = plan::Round::new(class.round_number(index), groups.collect());
            (shared.key, shared.label) = (round.key, round.label.clone());
            shared.earlier = index < class.year_start();
            shared
        });

        let mut plan = Plan::default();
        (plan.id, plan.revision, plan.made) = (class.id.clone(), class.revision, class.today());
        (plan.title, plan.heading) = (class.title.clone(), class.heading.clone());
        (plan.children, plan.rounds) = (children.collect(), rounds.collect());
        (plan.message, plan.dropped) = (class.message.clone(), class.dropped());
        let country = class.dates_in_use().and_then(|dates| dates.country);
        plan.holidays = country.map_or("", Country::code).to_owned();
        plan.hosting = match class.hosting() {
            HostingWay::One => plan::Hosting::Once,
            HostingWay::Each => plan::Hosting::InTurn,
            HostingWay::None => plan::Hosting::None,
        };
        Ok(plan)
    }

    /// The contact lines of the homes in [`shared_plan`](Self::shared_plan). A home with a
    /// protected child has none.
    pub fn contacts(&self) -> Contacts {
        let homes = self
            .0
            .families
            .iter()
            .filter(|family| !self.0.is_family_protected(family.children[0]))
            .flat_map(|family| (self.0.first_home_id(family.children[0])..).zip(&family.homes));
        homes.map(|(id, home)| (id, home.contact.clone())).collect()
    }

    /// As much of [`shared_plan`](Self::shared_plan) as a [`Handout`] has a place for. The rounds
    /// are numbered through all years.
    pub fn handout(&self) -> Result<Handout, Error> {
        let mut plan = self.shared_plan()?;
        for (number, round) in (1..).zip(&mut plan.rounds) {
            round.number = number;
            round
                .groups
                .iter_mut()
                .for_each(|group| group.visits.sort_by_key(|visit| visit.number));
        }
        Ok(Handout::from(&plan))
    }
}

impl Class {
    /// Whether the child or a sibling has a protected name.
    pub(crate) fn is_family_protected(&self, child: ChildId) -> bool {
        let has_alias = |child: &ChildId| {
            self.position(*child).is_some_and(|position| self.children[position].alias.is_some())
        };
        has_alias(&child) || self.family(child).is_some_and(|it| it.children.iter().any(has_alias))
    }

    /// Siblings get the same, and a second home has the next.
    fn first_home_id(&self, child: ChildId) -> u32 {
        let eldest = self.family(child).map_or(child, |family| family.children[0]);
        2 * self.position(eldest).unwrap_or_default() as u32
    }

    fn shared_group(&self, group: &Group, placed: &[ChildId]) -> plan::Group {
        let index = |child: &ChildId| placed.partition_point(|other| other < child);
        let everyone = group.everyone();
        let shared = |visit: &Visit| {
            let place = match &visit.place {
                Place::Home { child, second } => {
                    plan::Place::Home { host: index(child), home: usize::from(*second) }
                }
                Place::Elsewhere { name } => plan::Place::Other(name.clone()),
            };
            let time = Time::new(visit.span.map(|span| (span.first, span.last)), &visit.words);
            let mut shared = plan::Visit::new(visit.id.0, visit.number as u32 + 1, place, time);
            let away = everyone.iter().filter(|child| visit.children.binary_search(child).is_err());
            shared.away = away.map(index).collect();
            (shared.cancelled, shared.over) = (visit.cancelled, visit.is_over(self.today()));
            shared
        };
        // Undated visits keep their places among the others.
        let is_dated = group.visits.iter().all(|visit| visit.span.is_some());
        let mut visits: Vec<plan::Visit> = group.visits.iter().map(shared).collect();
        visits.sort_by_key(|visit| visit.time.span.filter(|_| is_dated));
        plan::Group::new(everyone.iter().map(index).collect(), visits)
    }

    /// The class's own calendar loses an event only when no group has that visit any more.
    fn dropped(&self) -> Vec<Dropped> {
        let dated = self.rounds.iter().flat_map(|round| {
            round.visits().filter(|visit| visit.span.is_some()).map(|it| (round.key, it.number))
        });
        let dated: BTreeSet<(u32, usize)> = dated.collect();
        let dropped = self.withdrawn.iter().flat_map(|gone| {
            let class = (!dated.contains(&(gone.round_key, gone.number))).then_some(None);
            let (number, span) = (gone.number as u32 + 1, (gone.span.first, gone.span.last));
            let calendars = gone.children.iter().map(|child| Some(child.0)).chain(class);
            calendars.map(move |child| Dropped::new(child, gone.round_key, number, span))
        });
        dropped.collect()
    }
}
