use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ChildId;

/// A rule about particular children. A class holds each rule once, so a rule names itself.
///
/// `rounds` are places in this school year, from 0, since a rule can name a round that is yet to
/// be planned. Such a rule ends with its year.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Rule {
    /// Two children never share a group.
    Apart { children: [ChildId; 2] },
    /// Two children always share a group.
    Together { children: [ChildId; 2] },
    /// Two children share no group in these rounds.
    ApartIn { children: [ChildId; 2], rounds: Vec<usize> },
    /// Two children share a group in these rounds.
    TogetherIn { children: [ChildId; 2], rounds: Vec<usize> },
    /// No group holds all of these children.
    NotAll { children: Vec<ChildId> },
    /// The child's group always holds at least one of the others.
    WithOneOf { child: ChildId, others: Vec<ChildId> },
    /// The child's family does not host in these rounds.
    CannotHost { child: ChildId, rounds: Vec<usize> },
}

impl Rule {
    pub fn children(&self) -> Vec<ChildId> {
        match self {
            Self::Apart { children }
            | Self::Together { children }
            | Self::ApartIn { children, .. }
            | Self::TogetherIn { children, .. } => children.to_vec(),
            Self::NotAll { children } => children.clone(),
            Self::WithOneOf { child, others } => [&[*child], &others[..]].concat(),
            Self::CannotHost { child, .. } => vec![*child],
        }
    }

    /// None for a rule that holds in every round.
    pub fn rounds(&self) -> Option<&[usize]> {
        match self {
            Self::ApartIn { rounds, .. }
            | Self::TogetherIn { rounds, .. }
            | Self::CannotHost { rounds, .. } => Some(rounds),
            Self::Apart { .. }
            | Self::Together { .. }
            | Self::NotAll { .. }
            | Self::WithOneOf { .. } => None,
        }
    }

    pub fn rounds_mut(&mut self) -> Option<&mut Vec<usize>> {
        match self {
            Self::ApartIn { rounds, .. }
            | Self::TogetherIn { rounds, .. }
            | Self::CannotHost { rounds, .. } => Some(rounds),
            Self::Apart { .. }
            | Self::Together { .. }
            | Self::NotAll { .. }
            | Self::WithOneOf { .. } => None,
        }
    }

    /// Whether it is about who shares a group, and not about who hosts.
    pub fn is_about_groups(&self) -> bool {
        !matches!(self, Self::CannotHost { .. })
    }

    /// What the rule asks of the children that `remains` selects, if anything.
    pub fn among(&self, remains: impl Fn(ChildId) -> bool) -> Option<Self> {
        let Self::WithOneOf { child, others } = self else {
            return self.children().into_iter().all(remains).then(|| self.clone());
        };
        let others: Vec<ChildId> = others.iter().copied().filter(|&other| remains(other)).collect();
        (remains(*child) && !others.is_empty()).then_some(Self::WithOneOf { child: *child, others })
    }

    /// One form for each rule, so that a repeat is recognised.
    #[must_use]
    pub fn normalised(mut self) -> Self {
        match &mut self {
            Self::Apart { children }
            | Self::Together { children }
            | Self::ApartIn { children, .. }
            | Self::TogetherIn { children, .. } => children.sort(),
            Self::NotAll { children } | Self::WithOneOf { others: children, .. } => {
                children.sort();
                children.dedup();
            }
            Self::CannotHost { .. } => {}
        }
        if let Some(rounds) = self.rounds_mut() {
            rounds.sort_unstable();
            rounds.dedup();
        }
        self
    }
}
