//! The class and its plan, as they are saved.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, Rule, Schedule, Settings, VisitTime};

/// A class with its settings, rules and plan. Every value satisfies `Document::check`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document(pub(crate) Class);

/// The content of a [`Document`], which may be unchecked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Class {
    pub id: String,
    pub revision: u32,
    pub title: String,
    /// In the user's order, which is also the order of their ids.
    pub children: Vec<Child>,
    /// Ids are never used again, since calendars know children by them.
    pub next_child: ChildId,
    pub settings: Settings,
    pub rules: Vec<Rule>,
    pub schedule: Option<Schedule>,
    /// How many of the first rounds are held. The others are open.
    pub held_rounds: usize,
    /// How many of the held rounds are from before the app was used. They come first.
    pub earlier_rounds: usize,
    pub outdated: Option<Outdated>,
    pub rounds: Vec<Round>,
}

/// Names a child for good, whatever it is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct ChildId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Child {
    pub id: ChildId,
    pub name: String,
    pub category: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: bool,
}

/// What has changed since the plan was made, the weightiest last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Outdated {
    Settings,
    Rules,
    Class,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Round {
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: String,
    /// What the user has said of the first visits; the rest are automatic.
    #[serde(default, skip_serializing_if = "is_default")]
    pub times: Vec<VisitTime>,
    /// The dates that the schedule gave the visits when the round was marked as held.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scheduled: Vec<Date>,
    pub groups: Vec<Group>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Group {
    /// In rising order.
    pub members: Vec<ChildId>,
    pub hosts: Vec<ChildId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
    /// In rising order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub absences: Vec<Absence>,
}

/// A child missed a visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Absence {
    /// The child.
    pub child: ChildId,
    /// The index of the visit in its round.
    pub visit: usize,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Document {
    /// An empty class with an id of its own.
    #[expect(clippy::new_without_default, reason = "no two are equal")]
    pub fn new() -> Self {
        let id = getrandom::u64().expect("the system has random numbers");
        Self(Class {
            id: format!("{id:016x}"),
            revision: 0,
            title: String::new(),
            children: Vec::new(),
            next_child: ChildId(1),
            settings: Settings::default(),
            rules: Vec::new(),
            schedule: None,
            held_rounds: 0,
            earlier_rounds: 0,
            outdated: None,
            rounds: Vec::new(),
        })
    }

    /// Letters and digits that stay the same through every change, and in copies of the file.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// The name of the class; may be empty.
    pub fn title(&self) -> &str {
        &self.0.title
    }

    /// The settings.
    pub fn settings(&self) -> Settings {
        self.0.settings
    }

    /// How many of the first rounds are held.
    pub fn held_rounds(&self) -> usize {
        self.0.held_rounds
    }

    /// Whether there is neither a child nor a title to lose.
    pub fn is_empty(&self) -> bool {
        self.0.children.is_empty() && self.0.title.is_empty()
    }

    /// This earlier state, numbered as the revision after `latest`. Calendars ignore an event
    /// whose revision has fallen, so undoing must count upwards too.
    #[must_use]
    pub fn restored_after(&self, latest: &Self) -> Self {
        Self(Class { revision: latest.0.revision.saturating_add(1), ..self.0.clone() })
    }

    /// The next revision. A change that fails, or leaves the class unsound, has no effect.
    pub(crate) fn changed(
        &self,
        change: impl FnOnce(&mut Class) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let mut class = self.0.clone();
        change(&mut class)?;
        class.check()?;
        if class != self.0 {
            class.revision = class.revision.saturating_add(1);
        }
        Ok(Self(class))
    }
}

impl Class {
    pub(crate) fn position(&self, id: ChildId) -> Option<usize> {
        self.children.binary_search_by_key(&id, |child| child.id).ok()
    }

    /// The children now in the class.
    pub(crate) fn present(&self) -> impl Iterator<Item = &Child> {
        self.children.iter().filter(|child| !child.left)
    }

    pub(crate) fn held(&self) -> &[Round] {
        &self.rounds[..self.held_rounds]
    }

    pub(crate) fn open(&self) -> &[Round] {
        &self.rounds[self.held_rounds..]
    }

    pub(crate) fn mark_outdated(&mut self, cause: Outdated) {
        if !self.rounds.is_empty() {
            self.outdated = self.outdated.max(Some(cause));
        }
    }
}

impl Round {
    pub(crate) fn visits(&self) -> usize {
        self.groups.iter().map(Group::visits).max().unwrap_or(1)
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = ChildId> {
        self.groups.iter().flat_map(|group| &group.members).copied()
    }

    pub(crate) fn group_of(&self, child: ChildId) -> Option<usize> {
        self.groups.iter().position(|group| group.members.contains(&child))
    }
}

impl Group {
    /// A group without a host meets once, somewhere else.
    pub(crate) fn visits(&self) -> usize {
        self.hosts.len().max(1)
    }

    pub(crate) fn missed(&self, child: ChildId, visit: usize) -> bool {
        self.absences.binary_search(&Absence { child, visit }).is_ok()
    }

    /// The hosts who were home for their visit.
    pub(crate) fn real_hosts(&self) -> impl Iterator<Item = ChildId> {
        let hosts = self.hosts.iter().copied().enumerate();
        hosts.filter(|&(visit, host)| !self.missed(host, visit)).map(|(_, host)| host)
    }

    /// Members who have all really met. Of two who never came to the same visit, the later in
    /// the class list is left out, so a meeting may be planned again but is never assumed.
    pub(crate) fn really_met(&self) -> Vec<ChildId> {
        if self.absences.is_empty() {
            return self.members.clone();
        }
        let met = |a, b| (0..self.visits()).any(|v| !self.missed(a, v) && !self.missed(b, v));
        let mut together = Vec::new();
        for &child in &self.members {
            if met(child, child) && together.iter().all(|&other| met(child, other)) {
                together.push(child);
            }
        }
        together
    }
}
