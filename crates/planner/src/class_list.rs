//! Brings an imported list into the class, keeping the history of those who are in both.

use std::collections::{HashMap, VecDeque};

use legegrupper_import::Child as Listed;
use legegrupper_solver::MAX_CHILDREN;

use crate::check::require;
use crate::document::Class;
use crate::{ChildId, Document, Error, ListComparison};

struct Matching {
    /// For each child in the list, who it is in the class.
    known: Vec<Option<ChildId>>,
    /// Children now in the class whom the list lacks.
    missing: Vec<ChildId>,
}

impl Document {
    /// Who is new and who is missing.
    pub fn compare_list(&self, list: &[Listed]) -> ListComparison {
        let Matching { known, missing } = self.0.matching(list);
        let is_present = |id: &Option<ChildId>| self.0.present().any(|child| Some(child.id) == *id);
        let new = list.iter().zip(&known).filter(|(_, id)| !is_present(id));
        let new: Vec<String> = new.map(|(child, _)| child.name.clone()).collect();
        let missing = self.0.present().filter(|child| missing.contains(&child.id));
        ListComparison {
            kept: list.len() - new.len(),
            new,
            missing: missing.map(|child| child.name.clone()).collect(),
        }
    }

    /// Adds the new children and takes over the categories that the list gives.
    pub fn import_list(&self, list: &[Listed], remove_missing: bool) -> Result<Self, Error> {
        require(!list.is_empty(), Error::NoChildren)?;
        require(list.len() <= MAX_CHILDREN, Error::TooManyChildren)?;
        self.changed(|class| {
            let Matching { known, missing } = class.matching(list);
            if remove_missing {
                class.remove_children(&missing)?;
            }
            for (listed, id) in list.iter().zip(known) {
                let id = id.unwrap_or_else(|| class.add_child(&listed.name, None));
                class.restore_child(id)?;
                if listed.category.is_some() {
                    class.set_category(id, listed.category.clone())?;
                }
            }
            Ok(())
        })
    }

    /// Adds "Ida Holm" or "Ida Holm, girl". What follows a comma is a category only if it is a
    /// gender or in use already.
    pub fn add_typed_child(&self, typed: &str) -> Result<Self, Error> {
        let in_use = self.0.categories();
        let known = |category: &String| {
            ["girl", "boy"].contains(&category.as_str())
                || in_use.iter().any(|(c, _)| c == category)
        };
        let split = typed.rsplit_once(',').and_then(|(name, rest)| {
            Some((name, Some(legegrupper_import::category(rest).filter(known)?)))
        });
        let (name, category) = split.unwrap_or((typed, None));
        self.changed(|class| {
            class.add_child(name, category);
            Ok(())
        })
    }
}

impl Class {
    /// Namesakes are paired off in order, those now in the class before those who have left.
    fn matching(&self, list: &[Listed]) -> Matching {
        let mut unmatched: HashMap<_, VecDeque<ChildId>> = HashMap::new();
        for child in self.present().chain(self.children.iter().filter(|child| child.left)) {
            unmatched.entry(name_key(&child.name)).or_default().push_back(child.id);
        }
        let known: Vec<Option<ChildId>> = list
            .iter()
            .map(|child| unmatched.get_mut(&name_key(&child.name))?.pop_front())
            .collect();
        let missing = self.present().map(|child| child.id).filter(|&id| !known.contains(&Some(id)));
        Matching { missing: missing.collect(), known }
    }
}

/// Lists differ in letter case and hyphens.
fn name_key(name: &str) -> String {
    name.to_lowercase().replace('-', " ")
}
