//! A table with a row for each group or visit, such as the one that this app exports.

use super::pieces::{self, Piece};
use super::side_by_side::MOST_MADE_ROWS;
use crate::cell::wording::Wording;
use crate::layout::line::TableLine;
use crate::layout::section::{self, ListSection};
use crate::lexicon::words::{self, Tag};
use crate::majority::most;
use crate::read::grid::{GridRow, TOP_ROWS};
use crate::{ListRule, MAX_COLUMNS};

#[derive(Default)]
struct Columns {
    round: Option<usize>,
    group: Option<usize>,
    hosts: Vec<usize>,
    members: Vec<usize>,
}

pub(super) fn lines(rows: &[GridRow]) -> Option<Vec<TableLine>> {
    let mut tops = 0..rows.len().min(TOP_ROWS);
    let (top, columns) =
        tops.find_map(|top| Some((top, columns(&rows[top], &rows[top + 1..])?)))?;
    let mut lines = Vec::new();
    let mut round = "";
    for (at, row) in rows.iter().enumerate() {
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        if at < top || lines.len() > MOST_MADE_ROWS {
            lines.push(TableLine::new(GridRow::new(row.number, row.lone_cell())));
            continue;
        } else if row.filled().eq(rows[top].filled()) {
            lines.push(TableLine::left_out(row.number, ListRule::Headings));
            continue;
        }
        let time =
            row.lone_cell().filter(|cell| section::is_time(cell)).unwrap_or(cell(columns.round));
        if !time.is_empty() && time != std::mem::replace(&mut round, time) {
            lines.push(TableLine::label(row.number, ListSection::Time(time.to_owned())));
        }
        let mut listed = Vec::new();
        for column in columns.hosts.iter().chain(&columns.members) {
            for piece in pieces::read(row.cell(*column)) {
                let Piece::Names { names, is_host } = piece else { continue };
                let is_host = is_host || columns.hosts.contains(column);
                listed
                    .extend(names.iter().map(|name| TableLine::listed(row.number, name, is_host)));
            }
        }
        // A cell's further lines stand in rows with nothing else.
        let goes_on =
            matches!(&listed[..], [only] if !only.is_host) && cell(columns.group).is_empty();
        if listed.is_empty() {
            lines.push(TableLine::left_out(row.number, ListRule::Sentence));
        } else if !goes_on {
            lines.push(TableLine::label(
                row.number,
                ListSection::Group(cell(columns.group).to_owned()),
            ));
        }
        lines.extend(listed);
    }
    Some(lines)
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
                && Wording::of_cell(row.cell(first).split(',').next().unwrap_or_default())
                    .may_be_name()
        });
    let is_grouped = has_guests && !columns.hosts.is_empty()
        || lists_several && (columns.group.is_some() || !columns.hosts.is_empty());
    (is_grouped && !below.is_empty()).then_some(columns)
}
