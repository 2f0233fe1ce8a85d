//! Lists without headings, in which a row may be one child with details or a run of names.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use legegrupper_class::spelling;

use super::line::TableLine;
use super::pieces::Piece;
use super::run::Run;
use super::section::ListSection;
use super::side_by_side::{self, MOST_MADE_ROWS};
use super::{broken_runs, endings};
use crate::cell::wording::Wording;
use crate::cell::{contacts, names, splitting};
use crate::lexicon::evidence;
use crate::majority::most;
use crate::read::grid::{GridRow, TOP_ROWS};
use crate::{Caution, ListRule};

/// A longer list without headings comes from a system, and has a child in each row.
const MOST_TYPED_ROWS: usize = 20 * TOP_ROWS;

/// Gives each label and each name a line of its own.
pub(super) fn lines(
    rows: Vec<GridRow>,
    is_typed: bool,
    cautions: &mut Vec<Caution>,
) -> Vec<TableLine> {
    if rows.len() > MOST_TYPED_ROWS {
        return rows.into_iter().map(TableLine::new).collect();
    }
    let mut rows = without_hanging_labels(if is_typed { broken_runs::join(rows) } else { rows });
    let mut runs = read(&rows, is_typed);
    let across = are_children_across(&runs, is_typed);
    if across
        && !is_typed
        && let Some(columns) = side_by_side::down_the_columns(&rows)
    {
        rows = columns;
        runs = read(&rows, is_typed);
    }
    let usual = Usual::among(&runs, across);
    let several: Vec<&Run> = runs.iter().filter(|run| run.is_several()).collect();
    let are_several_rare = several.len() * 4 < runs.len() && runs.len() > 4;
    if across && several.len() > 2 && is_typed && several.iter().all(|run| run.count() <= 3) {
        cautions.push(Caution::SeveralInARow);
    }
    let numbered = rows.iter().zip(&runs).filter(|(row, _)| number_of(row).is_some());
    let are_numbers_groups = most(numbered, |(_, run)| run.count() > 2);
    let mut lines = Vec::new();
    for (at, (row, run)) in rows.iter().zip(&runs).enumerate() {
        let is_column = !is_typed && is_label_column(&rows, at);
        let heads_names = runs.get(at + 1).is_some_and(|next| next.is_bare() && next.count() > 0);
        let is_inverted = || {
            row.width() == 2
                && splitting::is_inverted(names::without_marker(row.cell(0)), row.cell(1))
        };
        if let Some(label) = run.group_with_own_name(row).filter(|_| heads_names) {
            lines.push(TableLine::label(row.number, label));
        } else if !is_column && lines.len() < MOST_MADE_ROWS && usual.has_children(run) {
            if let Some(number) = number_of(row).filter(|_| are_numbers_groups && run.is_bare()) {
                lines.push(TableLine::label(row.number, ListSection::Group(number.to_owned())));
            }
            let start = lines.len();
            run.spread(row.number, usual.has_hosts, &mut lines);
            for line in &mut lines[start..] {
                line.is_shared = are_several_rare && run.is_bare() && run.count() == 2;
                // "Photo: Studio Nord" among rows that each lead up to a run of names.
                line.has_odd_lead =
                    usual.has_leads && run.count() < 3 && run.label().is_none() && !run.has_host();
                let is_alone = line.has_odd_lead && line.is_listed && run.count() == 1;
                if is_alone && Wording::of_cell(line.row.first()) != Wording::Name {
                    line.rule = Some(ListRule::UnlikeTheRest);
                }
            }
        } else if are_several_rare && is_typed && is_inverted() {
            // A lone "Holm, Ida" parts no columns.
            let whole = format!("{}, {}", row.cell(0), row.cell(1));
            lines.push(TableLine::new(GridRow::new(row.number, [whole])));
        } else {
            lines.push(TableLine::new(row.clone()));
        }
    }
    endings::split(&mut lines, cautions);
    lines
}

/// May is a child, unless other months lead up to names too.
fn read(rows: &[GridRow], is_typed: bool) -> Vec<Run> {
    let mut runs: Vec<Run> = rows.iter().map(|row| Run::read(row, is_typed)).collect();
    let month = |run: &Run| match run.0.first()? {
        Piece::Lead(lead) => spelling::month_number(lead).map(|_| lead.clone()),
        _ => None,
    };
    if runs.iter().filter_map(month).count() > 2 {
        for run in &mut runs {
            if let Some(month) = month(run) {
                run.0[0] = Piece::Label(ListSection::Time(month));
            }
        }
    }
    runs
}

/// What holds for the list as a whole.
struct Usual {
    /// The names in a row are so many children.
    across: bool,
    /// Several rows have words and then a run of names.
    has_leads: bool,
    /// The names come after other words in most rows: "Monday: Ida".
    are_all_led: bool,
    /// The kinds of label that have a run of names after them.
    listing: HashSet<Discriminant<ListSection>>,
    has_groups: bool,
    /// Several rows are as "Ida: Bo, Alma, Emil".
    has_hosts: bool,
    /// The names that have a row to themselves, a label, or no words before them.
    other_names: usize,
}

impl Usual {
    fn among(runs: &[Run], across: bool) -> Self {
        let count = |test: fn(&Run) -> bool| runs.iter().filter(|run| test(run)).count();
        let led = count(Run::is_led);
        let labels = runs.iter().filter(|run| run.count() > 1).filter_map(Run::label);
        let others = runs
            .iter()
            .filter(|run| run.count() == 1 || run.label().is_some() || across && run.is_several());

        Self {
            across,
            has_leads: count(|run| !run.is_bare() && run.label().is_none() && run.count() > 2) > 1,
            are_all_led: led > 2 && led * 2 > count(|run| run.count() > 0),
            listing: labels.map(discriminant).collect(),
            has_groups: count(|run| run.has_host() || run.has_group()) > 1,
            has_hosts: count(|run| run.leading_name().is_some()) > 1,
            other_names: others.map(Run::count).sum(),
        }
    }

    /// Whether the row's names are so many children.
    fn has_children(&self, run: &Run) -> bool {
        let names = run.items().concat();
        let count = names.len();
        let has_contacts = names.iter().any(|name| contacts::is_reachable(name));
        match run.label() {
            _ if count == 0 || run.opening().contains(&Piece::Adult) => false,
            Some(ListSection::Group(_)) => true,
            // In "2B - Hanne Holm" the name is the teacher's.
            Some(label @ (ListSection::Time(_) | ListSection::Class(_))) if count == 1 => {
                run.has_host() || self.listing.contains(&discriminant(label))
            }
            // "Boy - Eva 20000002" is a child and a parent.
            Some(_) => !has_contacts || count > 2,
            // "Bei Okafor" is a child, unless others host too.
            None if run.has_host() && (self.has_groups || count > 1) => {
                !run.is_bare() || !has_contacts && !run.0.contains(&Piece::Detail)
            }
            None if run.is_bare() => self.across && run.is_several() && !run.has_details(),
            None if self.are_all_led && run.is_led() => true,
            // One such row among many names may be "The committee: Lene, Per, Pia".
            None => {
                let is_name = |piece: &Piece| matches!(piece, Piece::Lead(it) if Wording::of_cell(it) == Wording::Name);
                let are_parents = count < 3 && run.opening().iter().all(is_name);
                let is_usual = self.has_leads && count > 1 && !are_parents;
                (is_usual || count > 2 && count >= self.other_names)
                    && !run.has_details()
                    && most(&names, |name| Wording::of_cell(name) <= Wording::Unknown)
            }
        }
    }
}

/// Whether the names in a row are so many children, and not the parts of one name or a family.
fn are_children_across(runs: &[Run], is_typed: bool) -> bool {
    let several: Vec<&Run> = runs.iter().filter(|run| run.is_several()).collect();
    if several.is_empty() || most(&several, |run| run.has_details()) {
        return false;
    }
    let rows: Vec<Vec<&str>> = (several.iter())
        .map(|run| run.items().iter().map(|names| names::read(&names[0]).name).collect())
        .collect();
    let surname = |name: &'_ str| name.rsplit_once(' ').map(|(_, last)| last.to_owned());
    let is_family = |row: &&Vec<&str>| {
        surname(row[0]).is_some()
            && row.len() < 5
            && row[1..].iter().any(|name| surname(name) == surname(row[0]))
    };
    let longest = several.iter().map(|run| run.count()).max().unwrap_or(0);
    if rows.iter().filter(is_family).count() * 3 >= rows.len() {
        return false;
    } else if rows.len() == 1 && longest > 2 {
        return runs.len() < 4 || rows[0].iter().any(|name| evidence::opens_with_first_name(name));
    } else if longest == 2 && is_typed && rows.len() * 2 > runs.len() && rows.len() > 1 {
        return false;
    }
    let has_surnames = most(&rows, |row| row[0].contains(' '));
    (0..longest.min(3)).all(|place| {
        let column: Vec<&str> = rows.iter().filter_map(|row| row.get(place).copied()).collect();
        let known = column.iter().filter(|name| evidence::opens_with_first_name(name)).count();
        let distinct = column.iter().collect::<HashSet<_>>().len();
        // In two columns, a surname is the likelier, so more must speak against it.
        let are_known =
            if longest == 2 { known * 2 > column.len() } else { known * 3 >= column.len() };
        let is_alike = column.len() < 3 || has_surnames == most(&column, |name| name.contains(' '));
        place > 1 && column.len() < 3 || are_known && is_alike && distinct * 2 > column.len()
    })
}

/// "1" of "1: Alma, Bo, Cille".
fn number_of(row: &GridRow) -> Option<&str> {
    row.first().split(' ').next().filter(|word| side_by_side::is_row_number(word))
}

/// A label that the rows next to it have one of too is a value, unless names run on after it.
fn is_label_column(rows: &[GridRow], at: usize) -> bool {
    let first = rows[at].first();
    let mut neighbours = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| rows.get(at));
    let width = rows[at].filled().count();
    ListSection::read(first).is_some()
        && width > 1
        && !first.ends_with(':')
        && (width == 2 && !rows[at].filled().any(|cell| cell.contains(','))
            || neighbours.any(|row| row.first() == first && row.lone_cell().is_none()))
}

/// Puts a label or a group's number that stands to the left of its first name above that name.
fn without_hanging_labels(rows: Vec<GridRow>) -> Vec<GridRow> {
    let mut unhung = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        let column = row.cells().position(|cell| !cell.is_empty()).unwrap_or(0);
        let hangs = rows.get(at + 1).is_some_and(|next| {
            next.cell(column).is_empty()
                && !next.cell(column + 1).is_empty()
                && !row.cell(column + 1).is_empty()
        });
        let label = match row.first() {
            number if side_by_side::is_row_number(number) => {
                format!("Group {}", spelling::key(number))
            }
            label => label.to_owned(),
        };
        if hangs && ListSection::read(&label).is_some() {
            unhung.push(GridRow::new(row.number, [label]));
            unhung.push(row.with_cell(column, ""));
        } else {
            unhung.push(row.clone());
        }
    }
    // Indents part no columns.
    if unhung.iter().all(|row| row.lone_cell().is_some()) {
        return unhung.iter().map(|row| GridRow::new(row.number, [row.first()])).collect();
    }
    unhung
}
