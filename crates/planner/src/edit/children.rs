//! Children arrive, change and leave.

use std::collections::HashSet;

use legegrupper_import::tidy;

use crate::child::{Child, FORGOTTEN_NAME};
use crate::document::{Class, Outdated};
use crate::error::require;
use crate::round::Group;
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

/// Names for a girl or a boy. An alias that looks like any other name draws no attention.
const ALIASES: [&str; 8] = ["Robin", "Kim", "Alex", "Sam", "Charlie", "Luca", "Mika", "Sascha"];

impl Class {
    pub(crate) fn add_child(&mut self, name: &str, category: Option<String>) -> ChildId {
        let id = self.next_child;
        self.next_child = ChildId(id.0.saturating_add(1));
        self.children.push(Child {
            id,
            name: tidy(name),
            shown: None,
            alias: None,
            category,
            school_class: None,
            left: false,
        });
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

    pub(crate) fn set_school_class(
        &mut self,
        id: ChildId,
        name: Option<String>,
    ) -> Result<(), Error> {
        let child = self.child_mut(id)?;
        if child.school_class != name {
            child.school_class = name;
            if self.mix_classes {
                self.mark_outdated(Outdated::Class);
            }
        }
        Ok(())
    }

    /// An empty alias asks for one that nobody in the class is called.
    pub(super) fn set_alias(&mut self, id: ChildId, alias: Option<&str>) -> Result<(), Error> {
        let alias = match alias.map(tidy) {
            Some(typed) if typed.is_empty() => Some(self.unused_alias()),
            other => other,
        };
        self.child_mut(id)?.alias = alias;
        Ok(())
    }

    fn unused_alias(&self) -> String {
        let is_used = |alias: &str| {
            self.children.iter().any(|child| {
                let mut names = [&child.name].into_iter().chain(&child.shown).chain(&child.alias);
                names.any(|name| name.to_lowercase().starts_with(&alias.to_lowercase()))
            })
        };
        // Namesakes are numbered, so even the first one will do.
        ALIASES.into_iter().find(|alias| !is_used(alias)).unwrap_or(ALIASES[0]).to_owned()
    }

    /// The child keeps its place in the visits that are over, so the history still counts.
    pub(super) fn forget_child(&mut self, id: ChildId) -> Result<(), Error> {
        let child = self.child_mut(id)?;
        require(child.left, Error::NotLeft { name: child.name.clone() })?;
        child.name = FORGOTTEN_NAME.to_owned();
        child.shown = None;
        child.alias = None;
        child.school_class = None;
        self.take_out_of_rules(id);
        self.forget_homes(id);
        Ok(())
    }

    pub(crate) fn restore_child(&mut self, child: ChildId) -> Result<(), Error> {
        if std::mem::take(&mut self.child_mut(child)?.left) {
            self.mark_outdated(Outdated::Class);
        }
        Ok(())
    }

    /// Those who are in a visit that is over stay in the list, marked as left.
    pub(crate) fn remove_children(&mut self, leaving: &[ChildId]) -> Result<(), Error> {
        self.mark_left(leaving)?;
        let groups = self.rounds.iter().flat_map(|round| &round.groups);
        let recorded: HashSet<ChildId> = groups.flat_map(Group::everyone).collect();
        for &gone in leaving.iter().filter(|child| !recorded.contains(child)) {
            self.take_out_of_rules(gone);
            self.take_out_of_family(gone);
            self.removed.extend(self.children.extract_if(.., |child| child.id == gone));
        }
        Ok(())
    }

    pub(super) fn mark_left(&mut self, leaving: &[ChildId]) -> Result<(), Error> {
        for &child in leaving {
            if !std::mem::replace(&mut self.child_mut(child)?.left, true) {
                self.mark_outdated(Outdated::Class);
            }
        }
        // With no date and nothing marked as held, these rounds may have taken place already.
        if !leaving.is_empty() && !self.has_past() {
            let (start, today) = (self.year_start(), self.today());
            for round in &mut self.rounds[start..] {
                if today.is_none() || round.span().is_none() {
                    round.before_leaving.get_or_insert_with(|| round.groups.clone());
                }
            }
        }
        self.take_out_leavers();
        Ok(())
    }

    /// Takes those who have left out of the visits that are not over.
    pub(crate) fn take_out_leavers(&mut self) {
        let left = self.children.iter().filter(|child| child.left);
        let (leavers, today): (HashSet<ChildId>, _) = (left.map(|c| c.id).collect(), self.today());
        let groups = self.rounds.iter_mut().flat_map(|round| &mut round.groups);
        for group in groups.filter(|group| !group.is_over(today)) {
            let mut coming = group.visits.iter().filter(|visit| !visit.is_over(today));
            if coming.any(|visit| visit.children.iter().any(|child| leavers.contains(child))) {
                let mut members = group.members.clone();
                members.retain(|child| !leavers.contains(child));
                group.locked &= members.len() > 1;
                group.set_members(members, today);
            }
        }
        self.drop_empty_groups();
        self.replace_hosts(&[]);
    }

    /// Drops the visits that nobody is left in, and the groups and rounds that then have none.
    pub(crate) fn drop_empty_groups(&mut self) {
        for round in &mut self.rounds {
            round.groups.retain_mut(|group| {
                group.visits.retain(|visit| !visit.children.is_empty());
                !group.visits.is_empty()
            });
        }
        while let Some(empty) = self.rounds.iter().position(|round| round.groups.is_empty()) {
            self.remove_round(empty);
        }
    }
}
