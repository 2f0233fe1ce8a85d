//! Rounds and their groups.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ChildId, Place, Span, Visit, VisitId};

/// Names a round in changes and in calendars, wherever it comes to stand.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
pub struct RoundId(pub u32);

/// What the user has said about one of a round's times, for all its groups.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum VisitTime {
    /// It follows the dates, if there are any.
    #[default]
    Automatic,
    Date {
        date: Date,
    },
    /// Words such as "October" in place of a date.
    Label {
        label: String,
    },
}

/// A split of the class into groups.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub id: RoundId,
    pub label: String,
    /// For each visit number, the span that the schedule proposed. A group need not use them all.
    pub scheduled: Vec<Option<Span>>,
    /// What the user has said of the first visit numbers, for all groups at once.
    pub times: Vec<VisitTime>,
    pub groups: Vec<Group>,
    /// The user has changed its groups or visits.
    pub by_hand: bool,
    /// The groups before a child left, while nothing tells whether the round had taken place by
    /// then. Marking it as held brings them back.
    pub before_leaving: Option<Vec<Group>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Group {
    /// Who is in the group now, or was at its last visit. In rising order.
    pub members: Vec<ChildId>,
    pub locked: bool,
    /// At least one, in rising order of their numbers.
    pub visits: Vec<Visit>,
    /// The visits under the way of hosting that was left, for when it is chosen again.
    pub set_aside: Vec<Visit>,
}

impl Round {
    pub fn members(&self) -> impl Iterator<Item = ChildId> {
        self.groups.iter().flat_map(|group| &group.members).copied()
    }

    pub fn group_of(&self, child: ChildId) -> Option<usize> {
        self.groups.iter().position(|group| group.members.contains(&child))
    }

    pub fn visits(&self) -> impl Iterator<Item = &Visit> {
        self.groups.iter().flat_map(|group| &group.visits)
    }

    pub fn visits_mut(&mut self) -> impl Iterator<Item = &mut Visit> {
        self.groups.iter_mut().flat_map(|group| &mut group.visits)
    }

    /// How many visit numbers are in use.
    pub fn visit_numbers(&self) -> usize {
        self.visits().map(|visit| visit.number + 1).max().unwrap_or(1)
    }

    /// Whether its groups stay together for several visits.
    pub fn is_period(&self) -> bool {
        self.scheduled.len() > 1
    }

    pub fn is_held(&self) -> bool {
        self.visits().all(|visit| visit.held)
    }

    pub fn is_over(&self, today: Option<Date>) -> bool {
        self.visits().all(|visit| visit.is_over(today))
    }

    pub fn span(&self) -> Option<Span> {
        Span::around(self.visits().filter_map(|visit| visit.span))
    }

    /// When its last visit is.
    pub fn last_span(&self) -> Option<Span> {
        self.visits().filter_map(|visit| visit.span).max()
    }

    /// The span and words of the visits with this number that have none of their own.
    pub fn time(&self, number: usize) -> (Option<Span>, &str) {
        let scheduled = self.scheduled.get(number).copied().flatten();
        match self.times.get(number) {
            Some(VisitTime::Date { date }) => (Some(Span::day(*date)), ""),
            Some(VisitTime::Label { label }) => (scheduled, label),
            Some(VisitTime::Automatic) | None => (scheduled, ""),
        }
    }

    /// Gives the round's times to the visits that `follows` selects.
    pub fn pass_on_times(&mut self, follows: impl Fn(&Visit) -> bool) {
        let mut groups = std::mem::take(&mut self.groups);
        for visit in groups.iter_mut().flat_map(|group| &mut group.visits) {
            if follows(visit) {
                let (span, words) = self.time(visit.number);
                visit.span = span;
                visit.words = words.to_owned();
                visit.own_time = false;
            }
        }
        self.groups = groups;
    }

    /// A visit of `children` at one of the round's times.
    pub fn new_visit(
        &self,
        id: VisitId,
        number: usize,
        place: Place,
        children: &[ChildId],
    ) -> Visit {
        let (span, words) = self.time(number);
        Visit {
            id,
            number,
            place,
            children: children.to_vec(),
            span,
            words: words.to_owned(),
            own_time: false,
            cancelled: false,
            held: false,
            absent: Vec::new(),
        }
    }

    /// A group's members, and those who came to its earlier visits and are in no other group.
    pub fn everyone_in(&self, group: &Group) -> Vec<ChildId> {
        let mut everyone = group.everyone();
        everyone.retain(|&child| group.members.contains(&child) || self.group_of(child).is_none());
        everyone
    }
}

impl Group {
    /// Whoever is a member, or is part of one of its visits.
    pub fn everyone(&self) -> Vec<ChildId> {
        let mut everyone = self.members.clone();
        for visit in self.visits.iter().filter(|visit| visit.children != self.members) {
            everyone.extend(&visit.children);
            everyone.sort();
            everyone.dedup();
        }
        everyone
    }

    pub fn is_over(&self, today: Option<Date>) -> bool {
        self.visits.iter().all(|visit| visit.is_over(today))
    }

    /// The visits that are not cancelled.
    pub fn meetings(&self) -> impl Iterator<Item = &Visit> {
        self.visits.iter().filter(|visit| !visit.cancelled)
    }

    /// The hosts, in the order of the visit numbers.
    pub fn hosts(&self) -> Vec<ChildId> {
        self.meetings().filter_map(|visit| visit.place.host()).collect()
    }

    /// A visit that was moved can have passed others. Those without a date come last.
    pub fn visits_in_time_order(&self) -> Vec<&Visit> {
        let mut visits: Vec<&Visit> = self.visits.iter().collect();
        visits.sort_by_key(|visit| (visit.span.is_none() && !visit.held, visit.span));
        visits
    }

    /// Changes who is in the group from now on. The caller must then see to the hosts.
    pub fn set_members(&mut self, mut members: Vec<ChildId>, today: Option<Date>) {
        members.sort();
        for visit in self.visits.iter_mut().filter(|visit| !visit.is_over(today)) {
            visit.children.clone_from(&members);
            visit.absent.retain(|child| members.contains(child));
        }
        self.members = members;
    }

    /// The members after one child has come and another has gone.
    pub fn members_after(&self, comes: Option<ChildId>, goes: Option<ChildId>) -> Vec<ChildId> {
        self.members.iter().copied().filter(|&child| Some(child) != goes).chain(comes).collect()
    }

    pub fn add_visit(&mut self, visit: Visit) {
        let place = self.visits.partition_point(|other| other.number < visit.number);
        self.visits.insert(place, visit);
    }
}
