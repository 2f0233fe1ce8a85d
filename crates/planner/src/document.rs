//! The class and its plan.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::child::Child;
use crate::family::{Family, homes_of};
use crate::round::{Round, Visit};
use crate::{
    ChildId, Dates, Error, Home, Hosting, HostingWay, LooseRule, Rule, Settings, Span, VisitId,
};

/// A class with its settings, rules and plan. Every value satisfies `Document::check`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document(pub(crate) Class);

/// The content of a [`Document`], which may be unchecked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Class {
    pub id: String,
    pub revision: u32,
    /// It was made from a link or a hand-out, which holds no rules.
    pub is_recovered: bool,
    pub title: String,
    /// Heads the hand-outs in place of "Play groups"; may be empty.
    pub heading: String,
    /// To the families.
    pub message: String,
    /// In the user's order, which is also the order of their ids.
    pub children: Vec<Child>,
    /// Children who are off the list, while `told` or a round's `before_leaving` names them.
    pub removed: Vec<Child>,
    /// Ids are never used again, since calendars know children by them.
    pub next_child: ChildId,
    pub families: Vec<Family>,
    pub settings: Settings,
    /// The groups meet at no home, whatever `settings.hosting` says.
    pub no_hosts: bool,
    /// Every group holds children of more than one school class.
    pub mix_classes: bool,
    /// The user took the plan that shares the larger groups evenly, so later searches do too.
    pub even_sizes: bool,
    /// Siblings and homes that never host are listed here too, but `families` decides.
    pub rules: Vec<Rule>,
    pub loose_rules: Vec<LooseRule>,
    /// None until dates are first asked for.
    pub dates: Option<Dates>,
    /// How many of the first rounds are from before the app was used.
    pub earlier_rounds: usize,
    /// The school years whose rounds come next, before this year's.
    pub earlier_years: Vec<EarlierYear>,
    /// The number that this year's first round goes by.
    pub first_number: usize,
    pub outdated: Option<Outdated>,
    pub rounds: Vec<Round>,
    pub next_visit: VisitId,
    pub told: Option<Told>,
    pub withdrawn: Vec<Withdrawn>,
    pub today: Today,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EarlierYear {
    /// What the class was called then.
    pub title: String,
    /// How many rounds it had.
    pub rounds: usize,
}

/// This year's visits as they were last handed out, by the keys of their rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Told(pub Vec<(u32, Visit)>);

/// Children who had a visit with a date, and now have none with that number in that round.
/// Their calendars must be told that it is cancelled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Withdrawn {
    pub round_key: u32,
    pub number: usize,
    pub span: Span,
    /// In rising order.
    pub children: Vec<ChildId>,
}

/// What has changed since the plan was made, the weightiest last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outdated {
    /// The school year has room for another number of rounds.
    Length,
    Settings,
    Rules,
    Class,
}

/// The day from which a class is seen. It is no part of the class, so it is neither saved nor
/// compared.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(crate) struct Today(pub Option<Date>);

impl PartialEq for Today {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A child missed a visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Absence {
    /// The child.
    pub child: ChildId,
    /// The index of the visit in its round.
    pub visit: usize,
}

impl Document {
    /// An empty class with an id of its own.
    #[expect(clippy::new_without_default, reason = "no two are equal")]
    pub fn new() -> Self {
        let id = getrandom::u64().expect("the system has random numbers");
        Self(Class {
            id: format!("{id:016x}"),
            revision: 0,
            is_recovered: false,
            title: String::new(),
            heading: String::new(),
            message: String::new(),
            children: Vec::new(),
            removed: Vec::new(),
            next_child: ChildId(1),
            families: Vec::new(),
            settings: Settings::default(),
            no_hosts: false,
            mix_classes: false,
            even_sizes: false,
            rules: Vec::new(),
            loose_rules: Vec::new(),
            dates: None,
            earlier_rounds: 0,
            earlier_years: Vec::new(),
            first_number: 1,
            outdated: None,
            rounds: Vec::new(),
            next_visit: VisitId(1),
            told: None,
            withdrawn: Vec::new(),
            today: Today::default(),
        })
    }

    /// The class as seen on `today`: visits that ended before that day are over, here and in
    /// every class that is made from this one. Without a day, only held visits are.
    #[must_use]
    pub fn as_of(mut self, today: Option<Date>) -> Self {
        self.0.today = Today(today);
        self
    }

    /// Letters and digits that stay the same through every change, and in copies of the file.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// Whether it was made from a link or a hand-out, and so lacks rules, notes and contacts.
    pub fn is_recovered(&self) -> bool {
        self.0.is_recovered
    }

    /// The name of the class; may be empty.
    pub fn title(&self) -> &str {
        &self.0.title
    }

    /// The settings.
    pub fn settings(&self) -> Settings {
        self.0.settings
    }

    /// How the visits get their dates, if that has ever been said.
    pub fn dates(&self) -> Option<&Dates> {
        self.0.dates.as_ref()
    }

    /// The child's one or two homes.
    pub fn homes(&self, child: ChildId) -> &[Home] {
        self.0.homes(child)
    }

    /// How many of the first rounds are held.
    pub fn held_rounds(&self) -> usize {
        self.0.held_rounds()
    }

    /// Whether there is neither a child nor a title to lose.
    pub fn is_empty(&self) -> bool {
        self.0.children.is_empty() && self.0.title.is_empty()
    }

    /// This earlier state, numbered as the revision after `latest`. Calendars ignore an event
    /// whose revision has fallen, so undoing must count upwards too.
    #[must_use]
    pub fn restored_after(&self, latest: &Self) -> Self {
        let revision = latest.0.revision.saturating_add(1);
        let mut class = Class { revision, today: latest.0.today, ..self.0.clone() };
        class.keep_what_was_told(&latest.0);
        Self(class)
    }

    /// The next revision. A change that fails, or leaves the class unsound, has no effect.
    pub(crate) fn changed(
        &self,
        change: impl FnOnce(&mut Class) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let mut class = self.0.clone();
        change(&mut class)?;
        class.keep_first_names(&self.0);
        class.forget_contacts_of_leavers();
        class.list_family_rules();
        class.remember_what_was_told(&self.0);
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

    pub(crate) fn is_present(&self, id: ChildId) -> bool {
        self.position(id).is_some_and(|position| !self.children[position].left)
    }

    pub(crate) fn family(&self, child: ChildId) -> Option<&Family> {
        self.families.iter().find(|family| family.children.contains(&child))
    }

    /// The child's one or two homes.
    pub(crate) fn homes(&self, child: ChildId) -> &[Home] {
        homes_of(self.family(child))
    }

    pub(crate) fn hosting(&self) -> HostingWay {
        match self.settings.hosting {
            _ if self.no_hosts => HostingWay::None,
            Hosting::One => HostingWay::One,
            Hosting::Each => HostingWay::Each,
        }
    }

    pub(crate) fn new_visit_id(&mut self) -> VisitId {
        let next = VisitId(self.next_visit.0.saturating_add(1));
        std::mem::replace(&mut self.next_visit, next)
    }

    /// A key that no round has.
    pub(crate) fn new_round_key(&self) -> u32 {
        self.rounds.iter().map(|round| round.key).max().unwrap_or(0).saturating_add(1)
    }

    pub(crate) fn mark_outdated(&mut self, cause: Outdated) {
        if !self.this_year().is_empty() {
            self.outdated = self.outdated.max(Some(cause));
        }
    }
}
