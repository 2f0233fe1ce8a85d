//! Children arrive, change and leave.

use legegrupper_import::tidy;

use crate::document::{Child, Class, Outdated};
use crate::{ChildId, Error};

/// Reads alike in both languages.
const EXAMPLE_TITLE: &str = "1.B (demo)";
/// Invented children, a girl and a boy in turn.
const EXAMPLE_CLASS: [&str; 24] = [
    "Agnes Holm",
    "Aksel Berg",
    "Alma Lund",
    "Alfred Dahl",
    "Amina Yusuf",
    "Carl Friis",
    "Clara Bach",
    "Elias Krog",
    "Ella Vang",
    "Emil Skov",
    "Freja Toft",
    "Hugo Bjerre",
    "Ida Mørk",
    "Ibrahim Kaya",
    "Ida Søgaard",
    "Konrad Juhl",
    "Karla Ravn",
    "Lauge Bech",
    "Lærke Høj",
    "Malthe Kjær",
    "Naja Lyberth",
    "Noah Winther",
    "Zofia Nowak",
    "Viggo Storm",
];

impl Class {
    pub(crate) fn add_child(&mut self, name: &str, category: Option<String>) -> ChildId {
        let id = self.next_child;
        self.next_child = ChildId(id.0.saturating_add(1));
        self.children.push(Child { id, name: tidy(name), category, left: false });
        self.mark_outdated(Outdated::Class);
        id
    }

    pub(super) fn add_example_class(&mut self) {
        if self.title.is_empty() {
            self.title = EXAMPLE_TITLE.to_owned();
        }
        for (name, category) in EXAMPLE_CLASS.into_iter().zip(["girl", "boy"].into_iter().cycle()) {
            self.add_child(name, Some(category.to_owned()));
        }
    }

    pub(crate) fn child_mut(&mut self, child: ChildId) -> Result<&mut Child, Error> {
        let position = self.position(child).ok_or(Error::UnknownChild)?;
        Ok(&mut self.children[position])
    }

    pub(crate) fn set_category(
        &mut self,
        id: ChildId,
        category: Option<String>,
    ) -> Result<(), Error> {
        let child = self.child_mut(id)?;
        if child.category != category {
            child.category = category;
            if self.settings.not_alone || self.settings.mixed {
                self.mark_outdated(Outdated::Class);
            }
        }
        Ok(())
    }

    pub(crate) fn restore_child(&mut self, child: ChildId) -> Result<(), Error> {
        if std::mem::take(&mut self.child_mut(child)?.left) {
            self.mark_outdated(Outdated::Class);
        }
        Ok(())
    }

    /// Those who are in a held round stay in the list, marked as left.
    pub(crate) fn remove_children(&mut self, leaving: &[ChildId]) -> Result<(), Error> {
        self.mark_left(leaving)?;
        let mut gone = leaving.to_vec();
        gone.retain(|&child| self.held().iter().all(|round| round.group_of(child).is_none()));
        self.children.retain(|child| !gone.contains(&child.id));
        self.rules.retain(|rule| !rule.children().iter().any(|child| gone.contains(child)));
        Ok(())
    }

    pub(super) fn mark_left(&mut self, leaving: &[ChildId]) -> Result<(), Error> {
        for &child in leaving {
            if !std::mem::replace(&mut self.child_mut(child)?.left, true) {
                self.mark_outdated(Outdated::Class);
            }
        }
        self.clear_leavers();
        Ok(())
    }

    /// Takes those who have left out of the open rounds.
    pub(super) fn clear_leavers(&mut self) {
        let left = self.children.iter().filter(|child| child.left);
        let leavers: Vec<ChildId> = left.map(|child| child.id).collect();
        if leavers.is_empty() {
            return;
        }
        let mut open = self.rounds.split_off(self.held_rounds);
        for round in &mut open {
            for group in &mut round.groups {
                group.members.retain(|child| !leavers.contains(child));
                group.locked &= group.members.len() > 1;
            }
            round.groups.retain(|group| !group.members.is_empty());
        }
        self.rounds.extend(open.into_iter().filter(|round| !round.groups.is_empty()));
        self.mend_hosts(|_, _, _| false);
    }
}
