//! Which rows tell of a child's family, and the contacts in them.

use legegrupper_class::spelling;

use crate::cell::characters::{has_digit, is_capitals};
use crate::cell::wording::Wording;
use crate::cell::{categories, contacts, details, names};
use crate::judge::ReadEntry;
use crate::judge::Reading;
use crate::layout::ListTable;
use crate::layout::headings::ColumnTopic;
use crate::lexicon::evidence;
use crate::lexicon::words::{self, Tag};
use crate::majority::most;
use crate::read::grid::GridRow;
use crate::{Cause, ImportRole, ListRule, MAX_COLUMNS};

/// A child and two homes with two parents each.
const MOST_IN_FAMILY: usize = 5;

/// The row's parents, numbers and addresses, with any identity numbers still in them.
pub(crate) fn contacts(reading: &Reading<'_>, row: &GridRow, entry: &ReadEntry) -> Vec<String> {
    let is_childless = !matches!(entry.cause(), None | Some(Cause::Repeat));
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
        entry.cause() != Some(Cause::Text)
            && has_digit(cell)
            && cell.starts_with(char::is_uppercase)
    };
    let in_cell = |cell: &str| {
        if details::is_floor(cell)
            || !cell.contains(char::is_alphabetic) && contacts::is_reachable(cell)
        {
            return vec![cell.to_owned()];
        }
        let cell = names::without_marker(cell);
        let is_parent = entry.cause() == Some(Cause::Adult) && spelling::is_name_shaped(cell);
        match () {
            () if contacts::is_reachable(cell) || is_labelled(row) => reading.aside(cell).contacts,
            () if is_parent || is_street(cell) => vec![cell.to_owned()],
            () => Vec::new(),
        }
    };
    row.filled().take(MAX_COLUMNS).flat_map(in_cell).collect()
}

/// "Mor: Lene", "Hos far: Per", "Mail: lene@example.org" or "Mor Lene".
fn is_labelled(row: &GridRow) -> bool {
    let text = names::without_marker(row.first());
    let is_word = |word: &str| has_digit(word) || words::spelt(word).is_known();
    if let Some((label, _)) = text.split_once(':') {
        return words::mentions(label).is_any(&[Tag::Guardian, Tag::Contact])
            && (label.split(' ').all(is_word) || words::meaning(label).is_known())
            && (!text.ends_with(':') || row.lone_cell().is_none());
    }
    let (word, rest) =
        text.split_once(' ').unwrap_or((text, row.filled().nth(1).unwrap_or_default()));
    let is_reachable = || row.filled().any(contacts::is_reachable);
    words::spelt(word).is(Tag::Guardian)
        && (evidence::opens_with_first_name(rest) || is_reachable())
        || words::meaning(word).is(Tag::Contact) && is_reachable()
}

/// In a list without headings, finds the lines that are about the name above them.
pub(super) fn mark_lines_below(table: &ListTable, entries: &mut [ReadEntry]) {
    mark_roles(table, entries);
    let lines = &table.lines;
    let is_reachable: Vec<bool> =
        lines.iter().map(|line| line.row.filled().any(contacts::is_reachable)).collect();
    // One such line may name the class's own contact, or a child called Mor.
    let labelled: Vec<usize> = (1..lines.len()).filter(|&at| is_labelled(&lines[at].row)).collect();
    for &at in labelled.iter().filter(|_| labelled.len() > 1) {
        entries[at].rule = Some(ListRule::Parent);
    }
    for at in 1..lines.len() {
        let [above, line] = [at - 1, at].map(|at| lines[at].row.lone_cell());
        if above.zip(line).is_some_and(|(above, line)| belongs_to_card(above, line)) {
            entries[at - 1].rule = Some(ListRule::NoName);
        }
    }
    let names: Vec<usize> = (0..entries.len()).filter(|&at| entries[at].is_candidate()).collect();
    let is_near = |&above: &usize, &at: &usize| {
        !(above..at).any(|at| lines[at + 1].row.is_apart_from(&lines[at].row))
    };
    let surname =
        |at: usize| entries[at].name.rsplit_once(' ').map(|(_, surname)| surname.to_owned());
    // Blank lines may part the families, or each child may be the only one without a number.
    let blocks = names.chunk_by(is_near);
    let unnumbered = names.chunk_by(|above, at| is_near(above, at) && is_reachable[*at]);
    let is_family = |block: &&[usize]| {
        let (child, last) = (block[0], block[block.len() - 1]);
        let is_reached = is_reachable[child..is_reachable.len().min(last + 2)].contains(&true);
        let is_related =
            surname(child).is_some() && block[1..].iter().any(|&at| surname(at) == surname(child));
        // Under "Ida", a bare number and then "Bo" is the next child.
        let is_next_line = block.get(1).is_some_and(|&at| {
            is_reachable[at]
                || lines[child..at]
                    .iter()
                    .all(|line| line.row.first().contains(char::is_alphabetic))
        });
        block.len() <= MOST_IN_FAMILY
            && !is_reachable[child]
            && is_next_line
            && (is_reached || is_related)
    };
    let mut parents = Vec::new();
    for blocks in [blocks.collect::<Vec<_>>(), unnumbered.collect()] {
        let families: Vec<&[usize]> = blocks.iter().copied().filter(is_family).collect();
        let is_usual = families.len() > 2 && families.len() * 3 > blocks.len() * 2;
        if parents.is_empty()
            && is_usual
            && most(&families, |block| entries[block[0]].wording == Wording::Name)
        {
            for block in families {
                let below = block.iter().filter(|&&at| entries[at].row > entries[block[0]].row);
                parents.extend(below.map(|&at| (at, block[0], ListRule::Parent)));
            }
        }
    }
    if parents.is_empty() {
        parents = second_parents(table, entries, &names, &is_reachable);
    }
    for (at, child, rule) in parents {
        entries[at].give_to(child, rule);
    }
}

/// "Per 20000002" under "Ida - Lene 20000001", where that is how the rows are.
fn second_parents(
    table: &ListTable,
    entries: &[ReadEntry],
    names: &[usize],
    is_reachable: &[bool],
) -> Vec<(usize, usize, ListRule)> {
    let names_parent = |at: usize| {
        let cells = table.lines[at].row.filled().skip(1).chain([entries[at].aside.as_str()]);
        let mut words = cells.flat_map(|cell| cell.split([' ', ',', '(', ')']));
        words.any(|word| {
            evidence::is_first_name(word)
                || words::spelt(word).is(Tag::Guardian) && entries[at].aside.starts_with(word)
        })
    };
    let whole: Vec<bool> = names.iter().map(|&at| is_reachable[at] && names_parent(at)).collect();
    if !most(&whole, |is_whole| *is_whole) {
        return Vec::new();
    }
    let is_second = |&place: &usize| {
        let at = names[place];
        let goes_on = !table.lines[at].row.is_apart_from(&table.lines[at - 1].row);
        let is_bare = !entries[at]
            .aside
            .split(' ')
            .chain(table.lines[at].row.filled().skip(1))
            .any(spelling::is_name_shaped);
        let is_kin = entries[at].name.rsplit_once(' ').is_none_or(|(_, last)| {
            table.lines[at - 1].row.filled().any(|cell| cell.contains(last))
        });
        is_kin
            && whole[place - 1]
            && !whole[place]
            && is_reachable[at]
            && goes_on
            && is_bare
            && names::without_marker(table.lines[at].row.first()) == table.lines[at].row.first()
    };
    (1..names.len())
        .filter(is_second)
        .map(|place| (names[place], names[place - 1], ListRule::SecondParent))
        .collect()
}

/// A copied page of contacts has each person's role or gender on a line below the name. One such
/// word may be a name; several in one language, all through the list, are not.
fn mark_roles(table: &ListTable, entries: &mut [ReadEntry]) {
    let role = |at: usize| {
        let line = &table.lines[at];
        let cell = line.row.lone_cell().filter(|_| !line.is_listed && line.group.is_none())?;
        let value =
            cell.split_once(": ").filter(|(label, _)| words::meaning(label).is(Tag::Gender));
        let word = value.map_or(cell, |(_, value)| value);
        let meaning = words::spelt(word);
        let is_role = meaning.is_adult() || meaning.is_any(&[Tag::Child, Tag::Girl, Tag::Boy]);
        let is_name = spelling::is_first_name(word) && table.languages.0 & meaning.languages == 0;
        (is_role && !meaning.is(Tag::Plural) && table.languages.allow(meaning) && !is_name)
            .then_some((at, meaning))
    };
    let roles: Vec<_> = (1..entries.len()).filter_map(role).collect();
    let shared = roles.iter().fold(!0, |all, (_, meaning)| all & meaning.languages);
    if roles.len() < 2 || roles.len() * 12 <= entries.len() || shared == 0 {
        return;
    }
    for (at, meaning) in roles {
        entries[at].rule = Some(ListRule::Detail);
        let mut above = entries[..at].iter_mut().rev().take(MOST_IN_FAMILY);
        if let Some(gender) = categories::gender(meaning) {
            if let Some(child) =
                above.find(|entry| entry.is_child() && entry.wording <= Wording::Unknown)
            {
                child.category = Some(gender.to_owned());
            }
        } else if let Some(adult) =
            above.next().filter(|entry| meaning.is_adult() && entry.is_child())
        {
            adult.rule = Some(ListRule::AdultByRole);
        }
    }
}

/// In a copied contact card, initials stand above the name, and the street above the postcode.
fn belongs_to_card(line: &str, below: &str) -> bool {
    let Some((start, rest)) = below.split_once(' ') else { return false };
    let are_initials = is_capitals(line)
        && line.chars().count() <= 3
        && !is_capitals(below)
        && start.chars().next() == line.chars().next()
        && rest.split(' ').any(|word| word.chars().next() == line.chars().next_back());
    are_initials
        || details::is_postcode(start) && has_digit(line) && Wording::of_cell(line) != Wording::Name
}

/// A row with contacts and no child of its own goes on from the child above it.
pub(super) fn mark_details(reading: &Reading<'_>, entries: &mut [ReadEntry]) {
    let lines = &reading.table.lines;
    let has_parents = entries.iter().any(|entry| entry.rule == Some(ListRule::Parent));
    let mut child = None;
    for (index, (entry, line)) in entries.iter_mut().zip(lines).enumerate() {
        if index > 0 && line.row.is_apart_from(&lines[index - 1].row) || entry.is_child() {
            child = Some(index).filter(|_| entry.is_child());
            continue;
        }
        let is_own_row = reading.filled(&line.row, ImportRole::Category).next().is_some()
            || reading
                .with_topic(ColumnTopic::Identity)
                .any(|column| !line.row.cell(column).is_empty());
        let is_nameless = entry.rule == Some(ListRule::NoName)
            || entry.cause() == Some(Cause::Text)
                && has_digit(line.row.first())
                && entry.wording > Wording::Unknown;
        match child.filter(|_| !is_own_row) {
            _ if entry.belongs_to.is_some() => child = entry.belongs_to,
            Some(child) if entry.rule == Some(ListRule::Parent) => entry.belongs_to = Some(child),
            Some(child) if is_nameless && !contacts(reading, &line.row, entry).is_empty() => {
                entry.give_to(child, ListRule::Detail);
            }
            // "Allergi: nødder" may stand between a child and its parents.
            Some(_) if has_parents && entry.cause() == Some(Cause::Text) => {}
            _ => child = None,
        }
    }
}
