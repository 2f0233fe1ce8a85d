//! A table with a row for each group or visit, such as the one that this app exports.

use super::found::FoundGroups;
use super::pieces::{self, TextPiece};
use crate::grid::{GridRow, TOP_ROWS};
use crate::majority::most;
use crate::words::{self, Tag};
use crate::{Cause, MAX_COLUMNS, names};

#[derive(Default)]
struct Columns {
    round: Option<usize>,
    group: Option<usize>,
    hosts: Vec<usize>,
    members: Vec<usize>,
}

pub(super) fn read(rows: &[GridRow]) -> Option<FoundGroups> {
    let tops = 0..rows.len().min(TOP_ROWS);
    let (top, columns) =
        tops.into_iter().find_map(|top| Some((top, columns(&rows[top], &rows[top + 1..])?)))?;
    let mut found = FoundGroups::default();
    rows[..top].iter().for_each(|row| found.leave_out(row, Cause::Text));
    found.leave_out(&rows[top], Cause::Heading);
    let (mut round, mut open) = ("", None);
    for row in &rows[top + 1..] {
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let title = if row.lone_cell().is_some_and(pieces::is_time) {
            row.first()
        } else {
            cell(columns.round)
        };
        if !title.is_empty() && title != std::mem::replace(&mut round, title) {
            found.title = Some(title.to_owned());
        }
        let listed = columns.hosts.iter().chain(&columns.members).flat_map(|&column| {
            let is_hosts = columns.hosts.contains(&column);
            pieces::read(row.cell(column)).into_iter().filter_map(move |piece| match piece {
                TextPiece::Name { name, is_host } => Some((name, is_host || is_hosts)),
                _ => None,
            })
        });
        let is_header = row.filled().eq(rows[top].filled());
        let listed: Vec<(String, bool)> = listed.filter(|_| !is_header).collect();
        if listed.is_empty() {
            found.leave_out(row, if is_header { Cause::Heading } else { Cause::Text });
            continue;
        }
        // A cell's further lines stand in rows with nothing else.
        let goes_on = listed.len() == 1 && !listed[0].1 && cell(columns.group).is_empty();
        let group = open.filter(|_| goes_on).unwrap_or_else(|| found.open(cell(columns.group)));
        open = Some(group);
        for (name, is_host) in listed {
            found.add_name(row.number, &name, open, is_host);
        }
    }
    Some(found)
}

fn columns(header: &GridRow, below: &[GridRow]) -> Option<Columns> {
    let mut columns = Columns::default();
    let (mut date, mut has_guests) = (None, false);
    for (column, cell) in header.cells().enumerate().take(MAX_COLUMNS) {
        let word = cell.trim_end_matches(|c: char| c.is_numeric() || c == ' ');
        let (meaning, is_numbered) = (words::meaning(word), word.len() < cell.len());
        match () {
            () if meaning.is(Tag::Host) => columns.hosts.push(column),
            () if meaning.is(Tag::Guest) => {
                has_guests = true;
                columns.members.push(column);
            }
            () if meaning.is_any(&[Tag::Child, Tag::Name])
                && (is_numbered || meaning.is(Tag::Plural)) =>
            {
                columns.members.push(column);
            }
            () if is_numbered => {}
            () if meaning.is(Tag::Group) => columns.group = columns.group.or(Some(column)),
            () if meaning.is(Tag::Round) => columns.round = columns.round.or(Some(column)),
            () if meaning.is(Tag::Counter) => date = date.or(Some(column)),
            () => {}
        }
    }
    // Where groups have numbers, their dates may differ within a round.
    columns.round = columns.round.or(date.filter(|_| columns.group.is_none()));
    let &first = columns.members.first()?;
    let lists_several = columns.members.len() > 1
        || most(below.iter().take(TOP_ROWS), |row| {
            row.cell(first).contains(',')
                && names::is_name(row.cell(first).split(',').next().unwrap_or_default())
        });
    let is_grouped = has_guests && !columns.hosts.is_empty()
        || lists_several && (columns.group.is_some() || !columns.hosts.is_empty());
    (is_grouped && !below.is_empty()).then_some(columns)
}
