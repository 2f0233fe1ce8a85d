//! A row or one child's part of it, with its place under the list's labels.

use crate::ListRule;
use crate::layout::section::ListSection;
use crate::read::grid::GridRow;

#[derive(Clone, Default)]
pub(crate) struct TableLine {
    pub(crate) row: GridRow,
    /// What it says of the lines below, if it is a label.
    pub(crate) section: Option<ListSection>,
    pub(crate) gender: Option<&'static str>,
    pub(crate) class: Option<String>,
    /// An index among the table's groups.
    pub(crate) group: Option<usize>,
    pub(crate) is_host: bool,
    /// Set if the row's place shows that it is no child.
    pub(crate) rule: Option<ListRule>,
    /// Its words are those of a title, which keeps it from the judging of columns and no more.
    pub(crate) reads_as_text: bool,
    /// It was one of several names in its row, or stood after a label there.
    pub(crate) is_listed: bool,
    /// It was split from a row with two names, of which one could be a parent's.
    pub(crate) is_shared: bool,
    /// Its row has words and a name or two, where the others have words and a run of names.
    pub(crate) has_odd_lead: bool,
}

impl TableLine {
    pub(crate) fn new(row: GridRow) -> Self {
        Self { row, ..Self::default() }
    }

    pub(crate) fn label(number: usize, section: ListSection) -> Self {
        Self { section: Some(section), ..Self::left_out(number, ListRule::Label) }
    }

    /// A row of which nothing is read.
    pub(crate) fn left_out(number: usize, rule: ListRule) -> Self {
        Self { rule: Some(rule), ..Self::new(GridRow::new(number, [""])) }
    }

    pub(crate) fn listed(number: usize, name: &str, is_host: bool) -> Self {
        Self { is_host, is_listed: true, ..Self::new(GridRow::new(number, [name])) }
    }

    pub(crate) fn is_body(&self) -> bool {
        self.rule.is_none() && !self.reads_as_text
    }
}

pub(crate) struct GroupHeading {
    /// Folded; empty if the group has none.
    pub(crate) label: String,
    /// What stands above it, if it is the first under a month or the like.
    pub(crate) title: Option<String>,
}
