//! A row or one child's part of it, with its place under the list's labels.

use crate::grid::GridRow;
use crate::words::{self, Tag};
use crate::{Cause, names};

#[derive(Clone)]
pub(crate) struct TableLine {
    pub(crate) row: GridRow,
    pub(crate) gender: Option<&'static str>,
    pub(crate) class: Option<String>,
    pub(crate) membership: Option<Membership>,
    /// Set if the row's place or form shows that it is no child.
    pub(crate) cause: Option<Cause>,
    /// Its words are those of a title, which keeps it from the judging of columns and no more.
    pub(crate) reads_as_text: bool,
    /// It was split from a cell with two names.
    pub(crate) is_shared: bool,
}

impl TableLine {
    pub(crate) fn new(row: GridRow, cause: Option<Cause>) -> Self {
        Self {
            row,
            gender: None,
            class: None,
            membership: None,
            cause,
            reads_as_text: false,
            is_shared: false,
        }
    }

    pub(crate) fn is_body(&self) -> bool {
        self.cause.is_none() && !self.reads_as_text
    }
}

pub(crate) struct GroupHeading {
    /// Folded; empty if the group has none.
    pub(crate) label: String,
    /// What stands above it, if it is the first under a month or the like.
    pub(crate) title: Option<String>,
}

#[derive(Clone, Copy)]
pub(crate) struct Membership {
    pub(crate) group: usize,
    pub(crate) is_host: bool,
}

impl Membership {
    /// For the child in this cell, who may be marked as host.
    pub(crate) fn new(group: usize, cell: &str) -> Self {
        Self { group, is_host: words::meaning(names::read(cell).remark).is(Tag::Host) }
    }
}
