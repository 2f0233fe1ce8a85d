//! A class with the day on which it is seen, so that the tests need not pass that to every call.

use std::ops::Deref;

use jiff::civil::Date;
use legegrupper_class::{Class, Flaw, RoundId, VisitId};
use legegrupper_export::{Contacts, Handout};
use legegrupper_import::{ListDecisions, ListedChild, list_entries};
use legegrupper_messages::Locale;
use legegrupper_planner::{
    Amended, Change, ChangeError, Control, Obstacle, Search, alternatives, amend, apply,
    child_shares, handed_out, needs_asking, restore, search,
};
use legegrupper_present::{
    ChangePreview, ChartBar, ClassView, HostChoice, Verdict, Wording, chart_bar, contacts, handout,
    host_choices, preview_change, preview_plan, view,
};

/// It speaks English unless it is asked for another language.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ClassOnDay {
    pub class: Class,
    pub today: Option<Date>,
}

impl Deref for ClassOnDay {
    type Target = Class;

    fn deref(&self) -> &Class {
        &self.class
    }
}

impl From<Class> for ClassOnDay {
    fn from(class: Class) -> Self {
        Self { class, today: None }
    }
}

impl ClassOnDay {
    pub(crate) fn empty() -> Self {
        Class::new().into()
    }

    fn on_same_day(&self, class: Class) -> Self {
        Self { class, today: self.today }
    }

    pub(crate) fn round_id(&self, index: usize) -> RoundId {
        self.plan.rounds[index].id
    }

    pub(crate) fn change(&self, change: Change) -> Result<Self, ChangeError> {
        Ok(self.on_same_day(apply(self, change, self.today)?))
    }

    pub(crate) fn amend(&self, changes: &[Change]) -> (Self, Amended) {
        let amended = amend(self, changes, self.today).expect("sound changes");
        (self.on_same_day(amended.class.clone()), amended)
    }

    pub(crate) fn take_list(
        &self,
        list: &[ListedChild],
        decisions: &ListDecisions,
    ) -> Result<Self, ChangeError> {
        let (entries, left) = list_entries(self, list, decisions)?;
        self.change(Change::TakeList { entries, left })
    }

    pub(crate) fn search(&self, how: Search) -> Result<Self, Obstacle> {
        self.search_under(how, &Control::default())
    }

    pub(crate) fn search_under(&self, how: Search, control: &Control) -> Result<Self, Obstacle> {
        Ok(self.on_same_day(search(self, how, self.today, control)?))
    }

    /// Saved and opened again.
    pub(crate) fn reopened(&self) -> Self {
        self.on_same_day(Class::from_bytes(&self.to_bytes()).expect("it opens"))
    }

    pub(crate) fn handed_out(&self) -> Self {
        self.on_same_day(handed_out(self))
    }

    pub(crate) fn restored_after(&self, latest: &Self) -> Self {
        latest.on_same_day(restore(self, latest, latest.today))
    }

    pub(crate) fn view(&self) -> ClassView {
        self.view_in(Locale::default())
    }

    pub(crate) fn view_in(&self, locale: Locale) -> ClassView {
        view(self, self.today, locale)
    }

    pub(crate) fn verdict(&self) -> Verdict {
        self.view().verdict.expect("there is a plan")
    }

    pub(crate) fn wording(&self) -> Wording<'_> {
        self.wording_in(Locale::default())
    }

    pub(crate) fn wording_in(&self, locale: Locale) -> Wording<'_> {
        Wording::new(self, self.today, locale)
    }

    pub(crate) fn changed_since_planned(&self) -> Option<String> {
        self.wording().changed_since_planned()
    }

    /// How often each child now in the class hosts.
    pub(crate) fn turns(&self) -> Vec<usize> {
        child_shares(self, self.today).into_iter().map(|share| share.turns).collect()
    }

    /// Each bar with its plan.
    pub(crate) fn chart(&self) -> Vec<(ChartBar, Self)> {
        let mut bars = Vec::new();
        for alternative in alternatives(self, self.today, &Control::default()) {
            let bar = chart_bar(self, &alternative, self.today, Locale::default());
            bars.push((bar, self.on_same_day(alternative.class)));
        }
        bars
    }

    /// None if the plan is taken without a question.
    pub(crate) fn preview_plan(&self, planned: &Self) -> Option<ChangePreview> {
        needs_asking(self, planned, self.today)
            .then(|| preview_plan(self, planned, self.today, Locale::default()))
    }

    pub(crate) fn preview_change(&self, changed: &Self) -> ChangePreview {
        preview_change(self, changed, self.today, Locale::default())
    }

    pub(crate) fn host_choices(&self, visit: VisitId) -> Result<Vec<HostChoice>, Flaw> {
        host_choices(self, visit, self.today, Locale::default())
    }

    pub(crate) fn handout(&self) -> Option<Handout> {
        handout(self, self.today)
    }

    pub(crate) fn contacts(&self) -> Contacts {
        contacts(self)
    }
}
