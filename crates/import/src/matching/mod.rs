//! Brings an imported list into the class, keeping the rules and history of those who are in both.

mod compat;
mod earlier;
mod likeness;
mod typed;

use std::collections::{BTreeMap, BTreeSet};

use legegrupper_import::ListedChild;
use legegrupper_solver::MAX_CHILDREN;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use earlier::{EarlierMatch, EarlierRound, UnsureName};
use likeness::{SAME, Spelling, pair_off};

use crate::document::Class;
use crate::error::require;
use crate::{ChildId, Document, Error};

/// What the user has decided about a newer list. The default takes every proposal, and lets
/// nobody leave.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct ListDecisions {
    /// By [`ListedChild::id`]: the child in the class whom it is, or none for a new one.
    pub same: BTreeMap<usize, Option<ChildId>>,
    /// Those not in the list who have left.
    pub left: BTreeSet<ChildId>,
    /// Those who keep their category, whatever the list says.
    pub keep_category: BTreeSet<ChildId>,
}

/// What a list would do to the class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ListMatch {
    /// One for each child in the list.
    pub children: Vec<MatchedChild>,
    /// Children now in the class whom the list lacks.
    pub missing: Vec<ChildId>,
}

/// Who a child in the list is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MatchedChild {
    /// None for a new child.
    pub child: Option<ChildId>,
    /// The child is in the class now, by this very name, and could be nobody else.
    pub is_sure: bool,
    /// The child's name afterwards: the list's, unless that is the shorter or plainer.
    pub name: String,
    /// The category that the child has, if the list gives it another.
    pub old_category: Option<String>,
}

impl Document {
    /// Finds the list's children in the class, also where a name is respelt, longer or shorter.
    pub fn match_list(
        &self,
        list: &[ListedChild],
        decisions: &ListDecisions,
    ) -> Result<ListMatch, Error> {
        require(list.len() <= MAX_CHILDREN, Error::TooManyChildren)?;
        Ok(self.0.match_list(list, decisions, 1))
    }

    /// Adds the new children, updates the others, and removes those who have left.
    pub fn take_list(
        &self,
        list: &[ListedChild],
        decisions: &ListDecisions,
    ) -> Result<Self, Error> {
        require(!list.is_empty(), Error::NoChildren)?;
        let matched = self.match_list(list, decisions)?;
        self.changed(|class| class.take_list(list, matched, decisions))
    }
}

impl Class {
    /// Names that are less alike than `least` are not proposed.
    fn match_list(
        &self,
        list: &[ListedChild],
        decisions: &ListDecisions,
        least: usize,
    ) -> ListMatch {
        let own: Vec<Spelling> =
            self.children.iter().map(|child| Spelling::new(&child.name)).collect();
        let listed: Vec<Spelling> = list.iter().map(|child| Spelling::new(&child.name)).collect();
        let mut alike = Vec::new();
        for (row, entry) in list.iter().enumerate() {
            for (position, child) in self.children.iter().enumerate() {
                let likeness = listed[row].likeness(&own[position]);
                let agrees =
                    entry.category.as_ref().zip(child.category.as_ref()).map(|(a, b)| a == b);
                let is_elsewhere = entry
                    .school_class
                    .as_ref()
                    .zip(child.school_class.as_ref())
                    .is_some_and(|(a, b)| a != b);
                // Between equals, those now in the class go first, then those who fit in other ways.
                let fit = 4 * usize::from(!child.left)
                    + 2 * usize::from(!is_elsewhere)
                    + usize::from(agrees != Some(false));
                let score = match decisions.same.get(&entry.id) {
                    Some(&chosen) if chosen == Some(child.id) => usize::MAX,
                    None if likeness == SAME => 8 * likeness + fit,
                    None if likeness >= least
                        && !child.left
                        && (agrees != Some(false) || likeness == SAME - 1) =>
                    {
                        8 * likeness + fit
                    }
                    _ => continue,
                };
                alike.push((score, row, position));
            }
        }
        let namesakes =
            |row: usize| own.iter().filter(|own| listed[row].likeness(own) == SAME).count();
        let copies =
            |row: usize| listed.iter().filter(|other| listed[row].likeness(other) == SAME).count();
        let children = pair_off(list.len(), alike).into_iter().zip(list).enumerate().map(
            |(row, (pairing, entry))| {
                let Some(position) = pairing.map(|pairing| pairing.other) else {
                    return MatchedChild {
                        child: None,
                        is_sure: false,
                        name: entry.name.clone(),
                        old_category: None,
                    };
                };
                let child = &self.children[position];
                let keeps_name = listed[row].is_poorer_than(&own[position]);
                MatchedChild {
                    child: Some(child.id),
                    is_sure: listed[row].likeness(&own[position]) == SAME
                        && !child.left
                        && namesakes(row) == copies(row)
                        && !decisions.same.contains_key(&entry.id),
                    name: if keeps_name { &child.name } else { &entry.name }.clone(),
                    old_category: child
                        .category
                        .clone()
                        .filter(|old| entry.category.as_ref().is_some_and(|new| new != old)),
                }
            },
        );
        let children: Vec<MatchedChild> = children.collect();
        let is_listed = |id| children.iter().any(|matched| matched.child == Some(id));
        let missing = self.present().map(|child| child.id).filter(|&id| !is_listed(id)).collect();
        ListMatch { children, missing }
    }

    fn take_list(
        &mut self,
        list: &[ListedChild],
        mut matched: ListMatch,
        decisions: &ListDecisions,
    ) -> Result<(), Error> {
        matched.missing.retain(|child| decisions.left.contains(child));
        if !matched.missing.is_empty() {
            self.remove_children(&matched.missing)?;
        }
        let mut ids = Vec::new();
        for (listed, MatchedChild { child, name, .. }) in list.iter().zip(matched.children) {
            let id = child.unwrap_or_else(|| self.add_child(&name, None));
            ids.push(id);
            self.restore_child(id)?;
            self.rename_child(id, &name)?;
            if listed.category.is_some() && !decisions.keep_category.contains(&id) {
                self.set_category(id, listed.category.clone())?;
            }
            if listed.school_class.is_some() {
                self.set_school_class(id, listed.school_class.clone())?;
            }
            if let Some(contact) = &listed.contact {
                self.take_listed_contact(id, contact)?;
            }
        }
        self.show_first_names(list, &ids)
    }

    /// Where the list tells the first name better than the whole name does, families see that.
    fn show_first_names(&mut self, list: &[ListedChild], ids: &[ChildId]) -> Result<(), Error> {
        let derived: Vec<String> =
            self.derived_first_names().into_iter().map(str::to_owned).collect();
        for (listed, &id) in list.iter().zip(ids) {
            let derived = self.position(id).map(|position| &derived[position]);
            let child = self.child_mut(id)?;
            if child.shown.is_none() && child.name == listed.name {
                child.shown = listed.first_name.clone().filter(|first| Some(first) != derived);
            }
        }
        Ok(())
    }

    pub(crate) fn rename_child(&mut self, id: ChildId, name: &str) -> Result<(), Error> {
        let child = self.child_mut(id)?;
        let name = legegrupper_import::tidy(name);
        // A shown name that was the start of the old spelling would now be misspelt.
        child.shown.take_if(|shown| child.name.starts_with(&*shown) && !name.starts_with(&*shown));
        child.name = name;
        Ok(())
    }
}
