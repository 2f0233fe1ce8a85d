//! The children, their families and rules, and their plans.

use std::collections::HashMap;

use crate::spelling::{same_word, tidy};
use crate::{
    Child, ChildId, Family, Flaw, Home, Plan, PlanId, Returned, Round, Rule, Visit, VisitId,
    WorkingCopy,
};

/// A class that has been read from a file or come out of the planner satisfies [`Class::check`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// Letters and digits that stay the same through every change, and in copies of the file.
    pub id: String,
    /// Grows with every change, undoing too, since calendars ignore an event whose number falls.
    pub revision: u32,
    /// It lacks the rules that its groups were made under: it comes of a hand-out, is a working
    /// copy, or was handed over without them.
    pub is_partial: bool,
    /// The name of the class; may be empty.
    pub title: String,
    /// In the user's order, which is also the order of their ids. Those who have left stay for as
    /// long as a visit holds them.
    pub children: Vec<Child>,
    /// Children who are off the list, while the plan's `told` or a `before_leaving` names them.
    pub removed: Vec<Child>,
    /// Ids are never used again, since calendars know children by them.
    pub next_child: ChildId,
    /// In the order of their first children.
    pub families: Vec<Family>,
    /// The rules that hold in every round of every plan.
    pub lasting_rules: Vec<Rule>,
    /// The open plan, which changes, searches and views are about.
    pub plan: Plan,
    /// In rising order of their ids.
    pub other_plans: Vec<Plan>,
    pub next_plan: PlanId,
    pub working_copy: Option<WorkingCopy>,
    pub returned: Option<Returned>,
}

impl Class {
    /// An empty class with an id of its own.
    #[expect(clippy::new_without_default, reason = "no two are equal")]
    pub fn new() -> Self {
        let id = getrandom::u64().expect("the system has random numbers");
        Self {
            id: format!("{id:016x}"),
            revision: 0,
            is_partial: false,
            title: String::new(),
            children: Vec::new(),
            removed: Vec::new(),
            next_child: ChildId(1),
            families: Vec::new(),
            lasting_rules: Vec::new(),
            plan: Plan::default(),
            other_plans: Vec::new(),
            next_plan: PlanId(1),
            working_copy: None,
            returned: None,
        }
    }

    /// Puts a child last on the list, under a new id.
    pub fn add_child(&mut self, name: &str, category: Option<String>) -> ChildId {
        let id = self.next_child;
        self.next_child = ChildId(id.0.saturating_add(1));
        self.children.push(Child {
            id,
            name: tidy(name),
            shown: None,
            known_as: None,
            alias: None,
            category,
            school_class: None,
            left: false,
        });
        id
    }

    /// Whether there is neither a child nor a title to lose.
    pub fn is_empty(&self) -> bool {
        self.children.is_empty() && self.title.is_empty()
    }

    /// Equal but for which plan is open and the counters, which go on when a change is undone.
    pub fn has_same_content(&self, other: &Self) -> bool {
        let mut other = other.clone();
        other.revision = self.revision;
        other.next_child = self.next_child;
        other.next_plan = self.next_plan;
        for plan in other.plans_mut() {
            plan.next_visit = self.find_plan(plan.id).map_or(plan.next_visit, |own| own.next_visit);
        }
        other.open_plan(self.plan.id).is_ok() && *self == other
    }

    /// Whether a class that was recovered from a hand-out has nothing to add to this one.
    pub fn covers(&self, recovered: &Self) -> bool {
        if self.id != recovered.id {
            // A link without an id gets a new one at each reading.
            return self.has_same_content(&Self { id: self.id.clone(), ..recovered.clone() });
        }
        let Some(plan) = self.find_plan(recovered.plan.id) else { return false };
        let visits = plan.rounds.iter().flat_map(Round::visits);
        let own: HashMap<VisitId, &Visit> = visits.map(|visit| (visit.id, visit)).collect();
        // A hand-out need not say more of a held visit than that it was held.
        let is_known = |shown: &Visit| {
            shown.held || own.get(&shown.id).is_some_and(|own| own.looks_like(shown))
        };
        self.revision >= recovered.revision
            && recovered.plan.rounds.iter().flat_map(Round::visits).all(is_known)
    }

    pub fn position(&self, id: ChildId) -> Option<usize> {
        self.children.binary_search_by_key(&id, |child| child.id).ok()
    }

    pub fn child(&self, id: ChildId) -> Result<&Child, Flaw> {
        let position = self.position(id).ok_or(Flaw::UnknownChild)?;
        Ok(&self.children[position])
    }

    pub fn child_mut(&mut self, id: ChildId) -> Result<&mut Child, Flaw> {
        let position = self.position(id).ok_or(Flaw::UnknownChild)?;
        Ok(&mut self.children[position])
    }

    /// The children now in the class.
    pub fn present(&self) -> impl Iterator<Item = &Child> {
        self.children.iter().filter(|child| !child.left)
    }

    pub fn is_present(&self, id: ChildId) -> bool {
        self.child(id).is_ok_and(|child| !child.left)
    }

    pub fn family(&self, child: ChildId) -> Option<&Family> {
        self.families.iter().find(|family| family.children.contains(&child))
    }

    /// The child's one or two homes.
    pub fn homes(&self, child: ChildId) -> &[Home] {
        Family::homes_of(self.family(child))
    }

    /// Whether the child or a sibling has a protected name.
    pub fn is_family_protected(&self, child: ChildId) -> bool {
        let has_alias = |&id: &ChildId| self.child(id).is_ok_and(|child| child.alias.is_some());
        has_alias(&child)
            || self.family(child).is_some_and(|family| family.children.iter().any(has_alias))
    }

    /// The rules that the open plan is to keep.
    pub fn rules(&self) -> impl DoubleEndedIterator<Item = &Rule> {
        self.lasting_rules.iter().chain(&self.plan.rules)
    }

    /// `child`, and all whom a chain of rules keeps together with it in every round.
    pub fn kept_together_with(&self, child: ChildId) -> Vec<ChildId> {
        let mut linked = vec![child];
        let mut done = 0;
        while let Some(&next) = linked.get(done) {
            for rule in &self.lasting_rules {
                if let Rule::Together { children } = rule
                    && children.contains(&next)
                {
                    let unlisted = children.iter().find(|other| !linked.contains(other));
                    linked.extend(unlisted);
                }
            }
            done += 1;
        }
        linked
    }

    /// Each category in the class with its number of children, as first spelt.
    pub fn categories(&self) -> Vec<(String, usize)> {
        count_words(self.present().filter_map(|child| child.category.as_deref()))
    }

    /// Whether no category is a word of the user's own.
    pub fn has_only_girls_and_boys(&self) -> bool {
        self.categories().iter().all(|(name, _)| name == "girl" || name == "boy")
    }

    /// The parallel classes that the children are in, as first spelt.
    pub fn school_classes(&self) -> Vec<String> {
        let counted = count_words(self.present().filter_map(|child| child.school_class.as_deref()));
        counted.into_iter().map(|(name, _)| name).collect()
    }
}

fn count_words<'a>(words: impl Iterator<Item = &'a str>) -> Vec<(String, usize)> {
    let mut counted: Vec<(String, usize)> = Vec::new();
    for word in words {
        match counted.iter_mut().find(|(known, _)| same_word(known, word)) {
            Some((_, count)) => *count += 1,
            None => counted.push((word.to_owned(), 1)),
        }
    }
    counted
}
