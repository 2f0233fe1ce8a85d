//! What one line of a table gave.

use crate::cell::wording::Wording;
use crate::{Cause, Doubt, ListRule};

#[derive(Default)]
pub(crate) struct ReadEntry {
    pub(crate) row: usize,
    /// Empty if the line has nothing that could be one.
    pub(crate) name: String,
    pub(crate) wording: Wording,
    /// The start of the name, if the list sets it apart.
    pub(crate) first_name: Option<String>,
    pub(crate) category: Option<String>,
    pub(crate) class: String,
    pub(crate) aside: String,
    /// For a detail or a repeat, the index of the child's first entry.
    pub(crate) belongs_to: Option<usize>,
    /// None until a rule has decided.
    pub(crate) rule: Option<ListRule>,
    pub(crate) doubt: Option<Doubt>,
}

impl ReadEntry {
    pub(crate) fn cause(&self) -> Option<Cause> {
        self.rule?.cause()
    }

    /// No rule has left it out so far.
    pub(crate) fn is_child(&self) -> bool {
        self.cause().is_none()
    }

    /// It is not left out so far, and its words allow it to be a name.
    pub(crate) fn is_candidate(&self) -> bool {
        self.is_child() && self.wording.may_be_name()
    }

    pub(crate) fn give_to(&mut self, child: usize, rule: ListRule) {
        self.belongs_to = Some(child);
        self.rule = Some(rule);
    }

    /// The graver doubt stays.
    pub(crate) fn doubt_with(&mut self, doubt: Doubt) {
        self.doubt = Some(self.doubt.map_or(doubt, |other| other.min(doubt)));
    }
}
