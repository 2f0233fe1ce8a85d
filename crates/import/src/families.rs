//! Which rows tell of a child's family, and the contacts in them.

use std::collections::HashMap;

use legegrupper_class::spelling;

use crate::characters::has_digit;
use crate::entry::ReadEntry;
use crate::grid::GridRow;
use crate::headings::ColumnTopic;
use crate::line::TableLine;
use crate::majority::most;
use crate::reading::Reading;
use crate::table::ListTable;
use crate::words::{self, Tag};
use crate::{Cause, ImportRole, MAX_COLUMNS, contacts, details, names, splitting};

/// A child, and two homes with a parent, a number and an address each.
const MOST_FAMILY_LINES: usize = 8;

/// The row's parents, numbers and addresses, with any identity numbers still in them.
pub(crate) fn contacts(reading: &Reading<'_>, row: &GridRow, entry: &ReadEntry) -> Vec<String> {
    let is_childless = !matches!(entry.cause, None | Some(Cause::Repeat | Cause::Unticked));
    let is_typed = reading.table.header.is_none() && reading.table.typed_commas;
    // A second parent may stand alone below the first, in a column that is headed so.
    let is_under_heading = reading.table.header.is_some()
        && reading.columns.iter().any(|&(index, role, column)| {
            role == ImportRole::Ignored && column.is_contact && !row.cell(index).is_empty()
        });
    if is_childless && (row.lone_cell().is_some() && !is_under_heading || is_typed) {
        return in_own_row(reading, row, entry);
    }
    let mut found = reading.aside(&entry.aside).contacts;
    // In a typed list the parts of a line keep to no columns.
    let width = reading.table.header.as_ref().map_or(0, GridRow::width);
    let is_loose = |index: usize| reading.table.typed_commas && index >= width;
    let columns = reading.columns.iter().filter(|&&(index, role, column)| {
        let cell = row.cell(index);
        role == ImportRole::Ignored
            && !cell.is_empty()
            && (column.is_contact || is_loose(index) && contacts::is_contact(cell))
    });
    let mut columns: Vec<_> = columns.collect();
    columns.sort_by_key(|column| column.0);
    let mut previous = None;
    for &(index, _, column) in columns {
        let follows = previous.replace(index).is_some_and(|previous| previous + 1 == index);
        let is_surname = column.heading.meaning.is(Tag::Last);
        match found.last_mut().filter(|last| follows && (is_surname || details::is_postcode(last)))
        {
            Some(last) => last.extend([" ", row.cell(index)]),
            None if is_typed
                && row.cell(index).contains('(')
                && contacts::is_reachable(row.cell(index)) =>
            {
                found.extend(reading.aside(row.cell(index)).contacts);
            }
            None => found.push(row.cell(index).to_owned()),
        }
    }
    found
}

/// The contacts in a row that has no child.
fn in_own_row(reading: &Reading<'_>, row: &GridRow, entry: &ReadEntry) -> Vec<String> {
    // A copied card has a line for each detail, and its street is known by the town below.
    let is_street = |cell: &str| {
        entry.cause != Some(Cause::Text) && has_digit(cell) && cell.starts_with(char::is_uppercase)
    };
    let in_cell = |cell: &str| {
        if details::is_floor(cell)
            || !cell.contains(char::is_alphabetic) && contacts::is_reachable(cell)
        {
            return vec![cell.to_owned()];
        }
        let cell = names::without_marker(cell);
        let is_parent = entry.cause == Some(Cause::Adult) && spelling::is_name_shaped(cell);
        match () {
            () if contacts::is_reachable(cell) || is_labelled(row) => reading.aside(cell).contacts,
            () if is_parent || is_street(cell) => vec![cell.to_owned()],
            () => Vec::new(),
        }
    };
    row.filled().take(MAX_COLUMNS).flat_map(in_cell).collect()
}

/// "Mor: Lene", "Hos far: Per", "Mail: lene@example.org" or "Mor Lene 20000001".
fn is_labelled(row: &GridRow) -> bool {
    let text = names::without_marker(row.first());
    let label = text.split_once(':').map(|(label, _)| label);
    let is_word = |word: &str| has_digit(word) || words::spelt(word).languages != 0;
    let is_label = |label: &str| {
        words::mentions(label).is_any(&[Tag::Guardian, Tag::Contact])
            && (label.split(' ').all(is_word) || words::meaning(label).languages != 0)
    };
    label.is_some_and(is_label) && !text.ends_with(':')
        || text.split_once(' ').is_some_and(|(word, _)| {
            words::meaning(word).is(Tag::Contact) || words::spelt(word).is(Tag::Guardian)
        }) && row.filled().any(contacts::is_reachable)
}

/// A row with contacts and no child of its own goes on from the child just above it.
pub(crate) fn mark_details(reading: &Reading<'_>, entries: &mut [ReadEntry]) {
    let lines = &reading.table.lines;
    let is_table_row = |row: &GridRow| reading.table.header.is_some() && row.lone_cell().is_none();
    let labelled: Vec<bool> =
        lines.iter().map(|line| !is_table_row(&line.row) && is_labelled(&line.row)).collect();
    // One such line may name the class's own contact, or a child called Mor.
    let under_child =
        |&at: &usize| labelled[at] && !labelled[at - 1] && entries[at - 1].cause.is_none();
    let has_labels = (1..entries.len()).filter(under_child).nth(1).is_some();
    let (mut child, mut above) = (None, 0);
    for (index, (entry, line)) in entries.iter_mut().zip(lines).enumerate() {
        let follows_gap = entry.row > std::mem::replace(&mut above, entry.row) + 1;
        let is_nameless = matches!(entry.cause, Some(Cause::NoName | Cause::Text))
            && (entry.name.is_none() || has_digit(line.row.first()));
        let is_detail = entry.belongs_to.is_none()
            && !follows_gap
            && reading.filled(&line.row, ImportRole::Category).next().is_none()
            && reading
                .with_topic(ColumnTopic::Identity)
                .all(|column| line.row.cell(column).is_empty())
            && (has_labels && labelled[index]
                || is_nameless && !contacts(reading, &line.row, entry).is_empty());
        match child.filter(|_| is_detail) {
            // What could be a name can still be restored.
            Some(child) if entry.cause.is_none() => {
                (entry.cause, entry.belongs_to) = (Some(Cause::Adult), Some(child));
            }
            Some(child) => {
                (entry.cause, entry.belongs_to, entry.name) =
                    (Some(Cause::Detail), Some(child), None);
            }
            // "Allergi: nødder" may stand between a child and its parents.
            None if has_labels
                && !follows_gap
                && entry.cause == Some(Cause::Text)
                && line.row.first().contains(':') => {}
            None => child = entry.belongs_to.or(entry.cause.is_none().then_some(index)),
        }
    }
}

/// Where blank lines part the families, the first name in each block is the child's, and those
/// with the telephone numbers below it are the parents'.
pub(crate) fn mark_blocks(table: &ListTable, entries: &mut [ReadEntry]) {
    if table.header.is_some() || !table.groups.is_empty() {
        return;
    }
    let indices: Vec<usize> = (0..entries.len()).collect();
    let blocks = indices.chunk_by(|&above, &below| entries[below].row <= entries[above].row + 1);
    let blocks: Vec<&[usize]> = blocks.filter(|block| entries[block[0]].cause.is_none()).collect();
    let is_reachable = |&at: &usize| table.lines[at].row.filled().any(contacts::is_reachable);
    // Under "Ida", a bare number and then "Bo" is the next child.
    let is_family = |block: &&[usize]| {
        let second = block.iter().find(|&&at| entries[at].row > entries[block[0]].row);
        block.len() <= MOST_FAMILY_LINES
            && !is_reachable(&block[0])
            && second.is_some_and(|&at| entries[at].cause.is_none())
            && block.iter().any(is_reachable)
    };
    let families: Vec<&[usize]> = blocks.iter().copied().filter(is_family).collect();
    let names_child = |block: &&[usize]| {
        entries[block[0]].name.as_deref().is_some_and(spelling::opens_with_first_name)
    };
    if families.len() < 3 || families.len() * 2 <= blocks.len() || !most(&families, names_child) {
        return;
    }
    for block in families {
        let (child, row) = (block[0], entries[block[0]].row);
        for entry in &mut entries[child..child + block.len()] {
            if entry.cause.is_none() && entry.row > row {
                (entry.cause, entry.belongs_to) = (Some(Cause::Adult), Some(child));
            }
        }
    }
}

/// If most rows are "Noah's mum" or "mother of Noah", puts each child in the parent's place.
pub(crate) fn name_by_parents(table: &ListTable, entries: &mut [ReadEntry]) -> bool {
    let may_be_parent = |entry: &ReadEntry| matches!(entry.cause, None | Some(Cause::Adult));
    let child_of = |entry: &ReadEntry, line: &TableLine| {
        let name = entry.name.as_deref().filter(|_| may_be_parent(entry))?;
        let remark = entry.aside.trim_start_matches('(').split([')', ',']).next()?;
        let labelled = format!("{name} {remark}");
        let mut cells = line.row.filled().skip(1).take(2).filter(|_| table.header.is_none());
        // In "Ida Holm (Idas mor Lene)" the child is named already.
        let is_other = |child: &String| child.split(' ').next() != name.split(' ').next();
        let other = |text: &str| possessed(text).filter(is_other);
        let found = cells.find_map(other).or_else(|| possessed(name)).or_else(|| other(remark));
        found.or_else(|| {
            possessed(&labelled).filter(|_| {
                words::meaning(remark.split(' ').next().unwrap_or_default()).is(Tag::Guardian)
            })
        })
    };
    let rows = entries.iter().zip(&table.lines).filter(|(entry, _)| may_be_parent(entry));
    if !most(rows.take(200), |(entry, line)| child_of(entry, line).is_some()) {
        return false;
    }
    let mut seen = HashMap::new();
    for (index, (entry, line)) in entries.iter_mut().zip(&table.lines).enumerate() {
        let Some(child) = child_of(entry, line) else { continue };
        let first = *seen.entry(child.clone()).or_insert(index);
        entry.belongs_to = Some(first).filter(|&first| first != index);
        entry.cause = entry.belongs_to.map(|_| Cause::Repeat);
        let parts =
            [names::read(line.row.first()).name].into_iter().chain(entry.aside.split(['(', ')']));
        let parents = parts.map(str::trim).filter_map(|part| match part.strip_prefix(&child) {
            // "Noahs mor Lene" leaves "mor Lene".
            Some(rest) => Some(rest.split_once(' ')?.1).filter(|parent| parent.contains(' ')),
            None => Some(part).filter(|part| !part.is_empty() && possessed(part).is_none()),
        });
        entry.aside = parents.collect::<Vec<_>>().join(", ");
        (entry.name, entry.first_name, entry.suspicion) = (Some(child), None, None);
    }
    true
}

fn possessed(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split(' ').collect();
    let is_parent = |word: &&str| words::spelt(word).is(Tag::Guardian);
    let (first, last) = (words.iter().position(is_parent)?, words.iter().rposition(is_parent)?);
    let is_link = |word: &&str| words::spelt(word).is_any(&[Tag::Of, Tag::Particle]);
    let child = if words.get(last + 1).is_some_and(is_link) {
        words[last + 2..].join(" ")
    } else {
        let owner = words[..first].join(" ");
        let marked =
            ["'s", "’s", "´s", "'", "’", "´"].iter().find_map(|ending| owner.strip_suffix(ending));
        // "Jonas mor" is the mother of Jonas.
        let ends_in_name =
            words[..first].last().is_some_and(|word| spelling::opening_weight(word) > 0);
        let plain = if ends_in_name {
            Some(&*owner).filter(|name| name.ends_with(['s', 'x', 'z']))
        } else {
            owner.strip_suffix('s')
        };
        marked.or(plain)?.to_owned()
    };
    let is_named = !child.is_empty()
        && splitting::parts(&child).iter().all(|name| spelling::is_name_shaped(name));
    is_named.then_some(child)
}
