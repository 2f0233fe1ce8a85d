//! What one line of a table gave.

use crate::{Cause, Doubt};

#[derive(Default)]
pub(crate) struct ReadEntry {
    pub(crate) row: usize,
    pub(crate) name: Option<String>,
    /// The start of the name, if the list sets it apart.
    pub(crate) first_name: Option<String>,
    pub(crate) category: Option<String>,
    pub(crate) class: String,
    pub(crate) aside: String,
    /// For a detail or a repeat, the index of the child's first entry.
    pub(crate) belongs_to: Option<usize>,
    pub(crate) cause: Option<Cause>,
    /// What its words alone suggest; `doubts` has the last say.
    pub(crate) suspicion: Option<Cause>,
    /// A colon, a count or a year speaks against it too.
    pub(crate) is_counted: bool,
    pub(crate) doubt: Option<Doubt>,
}

impl ReadEntry {
    pub(crate) fn doubt_with(&mut self, doubt: Option<Doubt>) {
        self.doubt = self.doubt.into_iter().chain(doubt).min();
    }
}
