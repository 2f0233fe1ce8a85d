//! The lines and groups that a reader has found so far.

use legegrupper_class::spelling;

use crate::grid::GridRow;
use crate::line::{GroupHeading, Membership, TableLine};
use crate::{Cause, MAX_ROWS};

#[derive(Default)]
pub(super) struct FoundGroups {
    pub(super) lines: Vec<TableLine>,
    pub(super) headings: Vec<GroupHeading>,
    /// Waits for the next group.
    pub(super) title: Option<String>,
}

impl FoundGroups {
    pub(super) fn open(&mut self, label: &str) -> usize {
        self.headings.push(GroupHeading { label: spelling::key(label), title: self.title.take() });
        self.headings.len() - 1
    }

    pub(super) fn add_name(
        &mut self,
        number: usize,
        name: &str,
        group: Option<usize>,
        is_host: bool,
    ) {
        let membership = group.map(|group| Membership { group, is_host });
        // So many are sure to be refused.
        if self.lines.len() <= MAX_ROWS {
            self.lines.push(TableLine {
                membership,
                ..TableLine::new(GridRow::new(number, [name]), None)
            });
        }
    }

    pub(super) fn leave_out(&mut self, row: &GridRow, cause: Cause) {
        self.lines.push(TableLine::new(GridRow::new(row.number, row.lone_cell()), Some(cause)));
    }
}
