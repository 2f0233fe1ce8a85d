//! Cells in the column of names that hold more than one child's name, or a parent's.

use legegrupper_class::spelling;

use crate::cell::characters::{has_digit, is_capitals};
use crate::cell::wording::Wording;
use crate::cell::{contacts, names, splitting};
use crate::layout::ListTable;
use crate::layout::line::TableLine;
use crate::lexicon::evidence;
use crate::lexicon::words::{self, Tag};
use crate::majority::most;
use crate::read::grid::GridRow;
use crate::{Caution, MAX_ROWS};

pub(super) fn split(table: &mut ListTable, column: usize) {
    let has_header = table.header.is_some();
    if rewrite_if_usual(table, |row| child_of_parent(row, column, has_header)) {
        table.cautions.push(Caution::NamedByParents);
    } else if !has_header && rewrite_if_usual(table, |row| with_spaces_as_and(row, column)) {
        table.cautions.push(Caution::SeveralInARow);
    } else if !has_header {
        rewrite_if_usual(table, |row| with_parent_set_off(row, column));
    }
    let sample = table.sample();
    let has_dash =
        |row: &&&GridRow| [" - ", " – "].iter().any(|dash| row.cell(column).contains(dash));
    let are_dashes_rare = !table.cautions.contains(&Caution::NamedByParents)
        && sample.iter().filter(has_dash).count() * 3 <= sample.len();
    let mut lines = Vec::with_capacity(table.lines.len());
    for mut line in std::mem::take(&mut table.lines) {
        let cell = line.row.cell(column);
        let mut found = None;
        if line.rule.is_none() && lines.len() <= MAX_ROWS && cell.contains([' ', '/']) {
            found = splitting::siblings(cell);
            if found.is_none()
                && are_dashes_rare
                && let Some(both) = with_dash_as_and(cell)
            {
                found = splitting::siblings(&both);
                line.is_shared = found.is_some();
            }
        }
        let Some(found) = found else {
            lines.push(line);
            continue;
        };
        // Their bullet is theirs too.
        let cell = line.row.cell(column);
        let marker = cell.strip_suffix(names::without_marker(cell)).unwrap_or_default();
        for name in found {
            let row = line.row.with_cell(column, &format!("{marker}{name}"));
            lines.push(TableLine { row, reads_as_text: false, ..line.clone() });
        }
    }
    table.lines = lines;
}

/// Rewrites the rows that can be, if most can.
fn rewrite_if_usual(
    table: &mut ListTable,
    rewritten: impl Fn(&GridRow) -> Option<GridRow>,
) -> bool {
    let is_usual = most(table.sample(), |row| rewritten(row).is_some());
    for line in table.lines.iter_mut().filter(|line| is_usual && line.rule.is_none()) {
        if let Some(row) = rewritten(&line.row) {
            line.row = row;
            line.reads_as_text = false;
        }
    }
    is_usual
}

/// "Oskar - Viggo", in a list whose other names have nothing after them.
fn with_dash_as_and(cell: &str) -> Option<String> {
    let (left, right) = cell.split_once(" - ").or(cell.split_once(" – "))?;
    let is_name = evidence::opens_with_first_name(right) && spelling::is_name_shaped(right);
    (is_name && !left.contains(' ') && evidence::is_first_name(left) && !is_capitals(left))
        .then(|| format!("{left} & {right}"))
}

/// "Ida Alma Liv Emma".
fn with_spaces_as_and(row: &GridRow, column: usize) -> Option<GridRow> {
    let words: Vec<&str> =
        row.lone_cell().filter(|cell| names::is_plain(cell))?.split(' ').collect();
    let known = words.iter().filter(|word| evidence::is_first_name(word)).count();
    let is_run = words.len() > 3 && known * 4 > words.len() * 3;
    is_run.then(|| row.with_cell(column, &words.join(" & ")))
}

/// "Ida Lene 20000001" as "Ida - Lene 20000001", and "Ida Holm Lene Holm 20000001" likewise.
fn with_parent_set_off(row: &GridRow, column: usize) -> Option<GridRow> {
    let cell = row.cell(column);
    let written = names::read(cell);
    if !written.remark.is_empty() || !contacts::is_reachable(written.aside) {
        return None;
    }
    let words: Vec<&str> =
        written.name.split(' ').take_while(|word| !words::spelt(word).is(Tag::And)).collect();
    let is_first_name =
        |at: usize| evidence::is_first_name(words[at]) && !spelling::ends_as_surname(words[at]);
    let after_surname = (2..words.len()).find(|&at| is_first_name(at) && !is_first_name(at - 1));
    let last = Some(words.len().checked_sub(1)?).filter(|&at| at > 0 && is_first_name(at));
    let child = words[..after_surname.or(last)?].join(" ");
    Some(row.with_cell(column, &cell.replacen(&child, &format!("{child} -"), 1)))
}

/// "Lene (Noah's mum) 20000001" as "Noah - Lene, 20000001".
fn child_of_parent(row: &GridRow, column: usize, has_header: bool) -> Option<GridRow> {
    let written = names::read(row.cell(column));
    let mut parts: Vec<&str> =
        [written.name].into_iter().chain(written.aside.split(['(', ')'])).collect();
    let next = row.cell(column + 1);
    let is_in_next = !has_header && possessed(next).is_some();
    if is_in_next {
        parts.push(next);
    }
    // In "Noahs mor Lene" the name ends before the parent's label.
    let whole = format!("{} {}", written.name, written.aside.split(' ').next().unwrap_or_default());
    let (at, child) = (parts
        .iter()
        .enumerate()
        .find_map(|(at, part)| Some((at, possessed(part.trim())?))))
    .or_else(|| Some((0, possessed(&whole).filter(|_| !written.aside.starts_with('('))?)))?;
    // In "Ida Holm (Idas mor Lene)" the child is named already.
    if at > 0 && child.split(' ').next() == written.name.split(' ').next() {
        return None;
    }
    let owner = parts.remove(at);
    let named =
        owner.strip_prefix(&child).and_then(|rest| rest.split_once(' ')).map(|(_, parent)| parent);
    let parents = named.filter(|parent| parent.contains(' ')).into_iter().chain(parts);
    let parents: Vec<&str> = parents.map(str::trim).filter(|part| !part.is_empty()).collect();
    let row = if is_in_next { row.with_cell(column + 1, "") } else { row.clone() };
    Some(row.with_cell(
        column,
        format!("{child} - {}", parents.join(", ")).trim_end_matches([' ', '-']),
    ))
}

/// The child or children in "Noah's mum", "Oskar og Viggos mor" or "mother of Noah".
fn possessed(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split(' ').take_while(|word| !has_digit(word)).collect();
    let is_parent = |word: &&str| words::spelt(word).is(Tag::Guardian);
    let first = words.iter().position(is_parent)?;
    let last = words.iter().rposition(is_parent)?;
    let is_link = |word: &&str| words::spelt(word).is_any(&[Tag::Of, Tag::Particle]);
    let child = if words.get(last + 1).is_some_and(is_link) {
        words[last + 2..].join(" ")
    } else {
        let owner = words[..first].join(" ");
        let marked =
            ["'s", "’s", "´s", "'", "’", "´"].iter().find_map(|ending| owner.strip_suffix(ending));
        // "Jonas mor" is the mother of Jonas.
        let ends_in_name = words[..first].last().is_some_and(|word| spelling::is_first_name(word));
        let plain = if ends_in_name {
            Some(&*owner).filter(|name| name.ends_with(['s', 'x', 'z']))
        } else {
            owner.strip_suffix('s')
        };
        marked.or(plain)?.to_owned()
    };
    let is_name = |name: &String| spelling::is_name_shaped(name) && Wording::of(name).may_be_name();
    (!child.is_empty() && splitting::parts(&child).iter().all(is_name)).then_some(child)
}
