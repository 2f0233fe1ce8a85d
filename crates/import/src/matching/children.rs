//! Who in a newer list is who in the class, so that those in both keep their rules and history.

use std::collections::{BTreeMap, BTreeSet};

use legegrupper_class::limits::MAX_CHILDREN;
use legegrupper_class::{Child, ChildId, Class, Flaw, ListEntry, require};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::likeness::{SAME, Spelling, pair_off};
use crate::ListedChild;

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

/// Finds the list's children in the class, also where a name is respelt, longer or shorter.
pub fn match_list(
    class: &Class,
    list: &[ListedChild],
    decisions: &ListDecisions,
) -> Result<ListMatch, Flaw> {
    require(list.len() <= MAX_CHILDREN, Flaw::TooManyChildren)?;
    let own_names: Vec<Spelling> =
        class.children.iter().map(|child| Spelling::new(&child.name)).collect();
    let listed_names: Vec<Spelling> = list.iter().map(|child| Spelling::new(&child.name)).collect();
    let mut scores = Vec::new();
    for (row, listed) in list.iter().enumerate() {
        for (position, child) in class.children.iter().enumerate() {
            let likeness = listed_names[row].likeness(&own_names[position]);
            if let Some(score) = score(listed, child, likeness, decisions) {
                scores.push((score, row, position));
            }
        }
    }
    let mut children = Vec::new();
    for (row, pairing) in pair_off(list.len(), scores).into_iter().enumerate() {
        let listed = &list[row];
        let Some(pairing) = pairing else {
            let name = listed.name.clone();
            children.push(MatchedChild { child: None, is_sure: false, name, old_category: None });
            continue;
        };
        let child = &class.children[pairing.other];
        let listed_name = &listed_names[row];
        let own_name = &own_names[pairing.other];
        let namesakes = |names: &[Spelling]| {
            names.iter().filter(|name| listed_name.likeness(name) == SAME).count()
        };
        let is_sure = listed_name.likeness(own_name) == SAME
            && !child.left
            && namesakes(&own_names) == namesakes(&listed_names)
            && !decisions.same.contains_key(&listed.id);
        let name = if listed_name.is_poorer_than(own_name) { &child.name } else { &listed.name };
        let has_other_category = differ(&listed.category, &child.category);
        children.push(MatchedChild {
            child: Some(child.id),
            is_sure,
            name: name.clone(),
            old_category: if has_other_category { child.category.clone() } else { None },
        });
    }
    let is_listed = |id| children.iter().any(|matched| matched.child == Some(id));
    let missing = class.present().map(|child| child.id).filter(|&id| !is_listed(id)).collect();
    Ok(ListMatch { children, missing })
}

/// What the list has to say of each of its children, and the children who have left.
pub fn list_entries(
    class: &Class,
    list: &[ListedChild],
    decisions: &ListDecisions,
) -> Result<(Vec<ListEntry>, Vec<ChildId>), Flaw> {
    let ListMatch { children, missing } = match_list(class, list, decisions)?;
    let mut entries = Vec::new();
    for (listed, MatchedChild { child, name, .. }) in list.iter().zip(children) {
        let keeps_category = child.is_some_and(|child| decisions.keep_category.contains(&child));
        entries.push(ListEntry {
            child,
            first_name: if name == listed.name { listed.first_name.clone() } else { None },
            name,
            category: if keeps_category { None } else { listed.category.clone() },
            school_class: listed.school_class.clone(),
            contact: listed.contact.clone(),
            note: None,
        });
    }
    let left = missing.into_iter().filter(|child| decisions.left.contains(child)).collect();
    Ok((entries, left))
}

/// The higher, the likelier it is that the two are one child. None if they cannot be.
fn score(
    listed: &ListedChild,
    child: &Child,
    likeness: usize,
    decisions: &ListDecisions,
) -> Option<usize> {
    if let Some(&chosen) = decisions.same.get(&listed.id) {
        return (chosen == Some(child.id)).then_some(usize::MAX);
    }
    let has_other_category = differ(&listed.category, &child.category);
    let has_same_words = likeness == SAME - 1;
    let is_respelt = likeness > 0 && !child.left && (has_same_words || !has_other_category);
    if likeness != SAME && !is_respelt {
        return None;
    }
    // Between equals, those now in the class go first, then those who fit in other ways.
    let fit = 4 * usize::from(!child.left)
        + 2 * usize::from(!differ(&listed.school_class, &child.school_class))
        + usize::from(!has_other_category);
    Some(8 * likeness + fit)
}

/// What one of them leaves unsaid is no difference.
fn differ(listed: &Option<String>, own: &Option<String>) -> bool {
    listed.is_some() && own.is_some() && listed != own
}
