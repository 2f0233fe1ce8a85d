//! Lists that are made of groups: in lines, in columns or in a spreadsheet of visits.
//!
//! Each name becomes a line that knows its group. `history` makes rounds of the groups.

mod found;
mod lines;
mod pieces;
mod sheet;

use crate::grid::GridRow;
use crate::headings;
use crate::line::{GroupHeading, TableLine};

pub(crate) use pieces::{is_label, names_in};

/// The lines and their groups, unless the rows are some other kind of list.
pub(crate) fn read(rows: &[GridRow]) -> Option<(Vec<TableLine>, Vec<GroupHeading>)> {
    let has_names = || {
        let header = headings::find(rows).map(|index| &rows[index]);
        header.is_some_and(|row| {
            row.filled().any(|cell| headings::ColumnHeading::read(cell).is_name())
        })
    };
    let found = sheet::read(rows).or_else(|| if has_names() { None } else { lines::read(rows) })?;
    // Groups in columns are read across, and listed one after the other.
    let mut latest = 0;
    let placed = found.lines.into_iter().map(|line| {
        let group = line.membership.map(|membership| membership.group);
        latest = latest.max(group.unwrap_or(0));
        (group.unwrap_or(latest), line)
    });
    let mut lines: Vec<(usize, TableLine)> = placed.collect();
    lines.sort_by_key(|(group, _)| *group);
    Some((lines.into_iter().map(|(_, line)| line).collect(), found.headings))
}
