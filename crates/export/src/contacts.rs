//! Who may see a contact line. Only this file can read [`Contacts`], and all that it gives out is
//! the lines of those whom one family's child is to meet.

use std::collections::BTreeMap;

use crate::family::FamilyShare;
use crate::tidy::{join, lines};

/// How to reach each home. A family's own sheet, text and calendar show those of its group mates;
/// nothing else shows any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contacts(BTreeMap<u32, String>);

/// The contact lines that one family may see.
pub(crate) struct MateContacts(BTreeMap<usize, Vec<String>>);

/// From each home's [`id`](crate::HandoutHome::id) and its contact line.
impl FromIterator<(u32, String)> for Contacts {
    fn from_iter<I: IntoIterator<Item = (u32, String)>>(homes: I) -> Self {
        Self(homes.into_iter().collect())
    }
}

impl Contacts {
    pub(crate) fn seen_by(&self, family: &FamilyShare<'_>) -> MateContacts {
        let (selection, mut seen) = (family.selection, BTreeMap::new());
        let contact_lines = |mate: usize| {
            let (child, mut all) = (&selection.plan.children[mate], Vec::new());
            for home in child.homes.iter().filter(|home| !child.left && !family.lives_in(home.id)) {
                let contact = self.0.get(&home.id).map_or("", String::as_str);
                let mut name = selection.quote(&home.name);
                for line in lines(contact).iter().filter(|line| !line.is_empty()) {
                    all.push(join([std::mem::take(&mut name), selection.quote(line)], ": "));
                }
            }
            all
        };
        for own in &family.rounds {
            for visit in own.visits.iter().filter(|visit| !visit.cancelled) {
                for mate in own.group.others(visit, Some(family.child)) {
                    seen.entry(mate).or_insert_with(|| contact_lines(mate));
                }
            }
        }
        seen.retain(|_, lines| !lines.is_empty());
        MateContacts(seen)
    }
}

impl MateContacts {
    pub(crate) fn of(&self, mate: usize) -> &[String] {
        self.0.get(&mate).map_or(&[], Vec::as_slice)
    }

    /// The mates who have any.
    pub(crate) fn mates(&self) -> impl Iterator<Item = usize> {
        self.0.keys().copied()
    }

    /// "Ida: 20 30 40 50" for each of `mates` who has any.
    pub(crate) fn listed(
        &self,
        family: &FamilyShare<'_>,
        mates: impl IntoIterator<Item = usize>,
    ) -> Vec<String> {
        let line = |mate: usize| {
            Some(format!("{}: {}", family.selection.names[mate], self.0.get(&mate)?.join(" · ")))
        };
        mates.into_iter().filter_map(line).collect()
    }
}
