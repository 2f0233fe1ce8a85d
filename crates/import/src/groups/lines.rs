//! Groups under labels: a line for each, a name a line, or a column for each.

use legegrupper_class::spelling;

use super::found::FoundGroups;
use super::pieces::{self, TextPiece, is_time};
use crate::grid::{GridRow, TOP_ROWS};
use crate::words::{self, Tag};
use crate::{Cause, MAX_COLUMNS, MAX_ROWS, names};

/// A row's pieces, each with its column.
struct Parsed<'a> {
    row: &'a GridRow,
    pieces: Vec<(usize, TextPiece)>,
    follows_gap: bool,
}

impl Parsed<'_> {
    fn labels(&self) -> impl Iterator<Item = (usize, &str)> {
        self.pieces.iter().filter_map(|(column, piece)| match piece {
            TextPiece::Label(label) => Some((*column, label.as_str())),
            _ => None,
        })
    }

    /// Those from the label on, since a month or a year may stand before it.
    fn names(&self) -> impl Iterator<Item = (usize, &str, bool)> {
        let label = self.pieces.iter().position(|(_, piece)| matches!(piece, TextPiece::Label(_)));
        self.pieces[label.unwrap_or(0)..].iter().filter_map(|(column, piece)| match piece {
            TextPiece::Name { name, is_host } => Some((*column, name.as_str(), *is_host)),
            _ => None,
        })
    }

    fn has(&self, wanted: &TextPiece) -> bool {
        self.pieces.iter().any(|(_, piece)| piece == wanted)
    }

    /// "Hosted by Ida: Noah and Alma", unlike "Ida (host), Noah" under a label.
    fn has_host(&self) -> bool {
        self.names().any(|(.., is_host)| is_host) || self.has(&TextPiece::HostWord)
    }

    /// "Ida, Group 1" gives a child a group, and is no label.
    fn has_label(&self) -> bool {
        let before =
            self.pieces.iter().take_while(|(_, piece)| !matches!(piece, TextPiece::Label(_)));
        let mut names = before.filter_map(|(_, piece)| match piece {
            TextPiece::Name { name, .. } => Some(name),
            _ => None,
        });
        self.labels().next().is_some()
            && names.all(|name| spelling::month_number(name).is_some() && self.names().count() > 1)
    }

    fn opens_group(&self) -> bool {
        self.has_label() || self.has_host() && self.names().count() > 1
    }

    /// Has something that tells of one child: a number, an address or a gender.
    fn has_details(&self) -> bool {
        self.pieces.iter().any(|(_, piece)| match piece {
            TextPiece::Other(text) | TextPiece::Name { name: text, .. } => {
                names::is_private(text) && !self.has_host()
                    || words::meaning(text).is_any(&[Tag::Girl, Tag::Boy])
                        && !spelling::is_first_name(text)
            }
            _ => false,
        })
    }
}

pub(super) fn read(rows: &[GridRow]) -> Option<FoundGroups> {
    let parse =
        |(index, row): (usize, _)| parse(row, index.checked_sub(1).map(|above| &rows[above]));
    let mut top = rows.iter().enumerate().take(4 * TOP_ROWS).map(parse);
    let cells: usize = rows.iter().map(|row| row.filled().map(str::len).sum::<usize>()).sum();
    if cells > 40 * MAX_ROWS || !top.any(|row| row.opens_group()) {
        return None;
    }
    let parsed: Vec<Parsed<'_>> = rows.iter().enumerate().map(parse).collect();
    if let Some(turned) = rounds_in_columns(&parsed) {
        return Some(turned);
    }
    let mut reader = GroupReader::default();
    for (index, row) in parsed.iter().enumerate() {
        reader.add(row, parsed.get(index + 1))?;
    }
    (reader.found.headings.len() > 1
        && reader.found.lines.iter().any(|line| line.membership.is_some()))
    .then_some(reader.found)
}

fn parse<'a>(row: &'a GridRow, above: Option<&GridRow>) -> Parsed<'a> {
    let cells = row.cells().enumerate().take(MAX_COLUMNS);
    let pieces = cells.flat_map(|(column, cell)| {
        pieces::read(cell).into_iter().map(move |piece| (column, piece))
    });
    let follows_gap = above.is_none_or(|above| row.number > above.number + 1);
    Parsed { row, pieces: pieces.collect(), follows_gap }
}

#[derive(Default)]
struct GroupReader {
    found: FoundGroups,
    /// The groups that names go to, by the column that each starts in.
    open: Vec<(usize, usize)>,
    /// The open group has no names yet, or has a name on each line.
    takes_lines: bool,
    /// Whether it has had a line of several names.
    has_had_list: bool,
    /// A title has come since the open groups were labelled.
    is_closed: bool,
}

impl GroupReader {
    /// None if the rows under the labels are a table with a child in each.
    fn add(&mut self, row: &Parsed<'_>, next: Option<&Parsed<'_>>) -> Option<()> {
        let names = row.names().count();
        if self.is_title(row, next) {
            let text = row.row.filled().collect::<Vec<_>>().join(", ");
            self.is_closed |= row.follows_gap || is_time(&text);
            self.found.title = Some(text).filter(|text| is_time(text)).or(self.found.title.take());
            self.found.leave_out(row.row, Cause::Text);
            return Some(());
        }
        let is_side_by_side = self.open.len() > 1;
        let is_first_line = self.takes_lines && !self.has_had_list && !self.is_closed;
        if row.has_label() {
            self.take_title(row, row.labels().next()?.0);
            self.open =
                row.labels().map(|(column, label)| (column, self.found.open(label))).collect();
            (self.takes_lines, self.has_had_list) =
                (row.names().all(|(.., is_host)| is_host), false);
        } else if is_side_by_side {
            if self.take_title(row, self.open[0].0) || self.is_closed {
                for (_, group) in &mut self.open {
                    let label = self.found.headings[*group].label.clone();
                    *group = self.found.open(&label);
                }
            }
        } else if row.has_host()
            && !is_first_line
            && (names > 1
                || self.open.is_empty()
                || self.found.headings[self.open[0].1].label.is_empty())
        {
            self.open = vec![(0, self.found.open(""))];
            (self.takes_lines, self.has_had_list) = (names == 1, false);
        } else if !row.has_host()
            && !row.has(&TextPiece::GuestWord)
            && (self.is_closed || row.follows_gap && !self.takes_lines)
        {
            self.open.clear();
        } else if !row.has_host()
            && !self.open.is_empty()
            && (row.has_details()
                || self.takes_lines
                    && names > 1
                    && self.has_had_list
                    && !row.has(&TextPiece::GuestWord))
        {
            return None;
        } else {
            self.has_had_list |= names > 1;
        }
        self.is_closed = false;
        self.add_names(row);
        Some(())
    }

    fn add_names(&mut self, row: &Parsed<'_>) {
        let mut is_host_row = row.has(&TextPiece::HostWord);
        let is_side_by_side = self.open.len() > 1;
        for (column, name, is_host) in row.names() {
            let group = self.open.iter().rfind(|(start, _)| *start <= column || !is_side_by_side);
            if group.is_some() || !is_side_by_side {
                self.found.add_name(
                    row.row.number,
                    name,
                    group.map(|open| open.1),
                    is_host || is_host_row,
                );
            }
            is_host_row &= is_side_by_side;
        }
        if row.names().next().is_none() {
            self.found.leave_out(row.row, Cause::Heading);
        }
    }

    /// What stands to the left of the groups names their round, if it differs from the last.
    fn take_title(&mut self, row: &Parsed<'_>, columns: usize) -> bool {
        let last = self
            .found
            .headings
            .iter()
            .rev()
            .take(MAX_COLUMNS)
            .find_map(|heading| heading.title.as_deref());
        let has_names = row.names().any(|(column, ..)| column >= columns);
        let title = row
            .row
            .cells()
            .take(columns)
            .find(|cell| has_names && is_time(cell) && last != Some(cell));
        self.found.title = title.map(str::to_owned).or(self.found.title.take());
        title.is_some()
    }

    /// A lone word is a title only if a group follows that it cannot belong to the end of.
    fn is_title(&self, row: &Parsed<'_>, next: Option<&Parsed<'_>>) -> bool {
        let mut names = row.names();
        let Some((_, name, is_host)) = names.next() else { return !row.has_label() };
        if row.has_label()
            || is_host
            || row.has(&TextPiece::GuestWord)
            || row.has(&TextPiece::HostWord)
        {
            return false;
        }
        let is_sentence = row.pieces.iter().any(|(_, piece)| matches!(piece, TextPiece::Other(text) if names::is_sentence(text) || names::is_closing(text)));
        if names.next().is_some() || is_sentence {
            return is_sentence
                && (row.follows_gap || self.open.is_empty() || self.is_closed)
                && !row.names().all(|(_, name, _)| spelling::opens_with_first_name(name));
        }
        let starts_over = next.is_some_and(|next| {
            let label = next.labels().next().map(|(_, label)| spelling::key(label));
            let is_first =
                |label| self.found.headings.first().is_none_or(|first| first.label == label);
            next.opens_group() && label.is_none_or(is_first)
        });
        let is_month =
            spelling::month_number(name).is_some() || row.pieces.len() > 1 && is_time(name);
        let is_apart = row.follows_gap || !self.takes_lines;
        is_month && (starts_over || self.open.len() > 1 && row.follows_gap)
            || (starts_over
                || self.open.is_empty()
                    && self.found.lines.iter().all(|line| line.cause.is_some())
                    && row.pieces.len() > 1)
                && is_apart
                && !spelling::opens_with_first_name(name)
    }
}

/// A row for each group and a column for each round, with several names in each cell.
fn rounds_in_columns(rows: &[Parsed<'_>]) -> Option<FoundGroups> {
    let is_list = |row: &Parsed<'_>, at: usize| row.names().filter(|name| name.0 == at).count() > 1;
    let top = rows.iter().position(Parsed::has_label)?;
    let columns: Vec<usize> =
        (0..rows[top].row.width().min(MAX_COLUMNS)).filter(|&at| is_list(&rows[top], at)).collect();
    let header = rows[..top].last().map(|header| header.row);
    let has_times = header.is_some_and(|header| columns.iter().all(|&at| is_time(header.cell(at))));
    if columns.len() < 2 || !has_times || !rows[top..].iter().all(|row| row.labels().count() == 1) {
        return None;
    }
    let mut found = FoundGroups::default();
    rows[..top].iter().for_each(|row| found.leave_out(row.row, Cause::Heading));
    for column in 0..MAX_COLUMNS.min(header?.width()) {
        found.title = Some(header?.cell(column).to_owned());
        for row in rows[top..].iter().filter(|row| row.names().any(|name| name.0 == column)) {
            let group = found.open(row.labels().next()?.1);
            for (_, name, is_host) in row.names().filter(|name| name.0 == column) {
                found.add_name(row.row.number, name, Some(group), is_host);
            }
        }
    }
    Some(found)
}
