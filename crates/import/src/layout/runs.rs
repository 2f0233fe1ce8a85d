//! Lists without headings, in which a row may be one child with details or a run of names.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use legegrupper_class::spelling;

use super::pieces::{self, Piece};
use super::side_by_side::{self, MOST_MADE_ROWS};
use crate::Caution;
use crate::cell::characters::has_digit;
use crate::cell::wording::Wording;
use crate::cell::{categories, classes, contacts, names, splitting};
use crate::layout::line::TableLine;
use crate::layout::section::{self, ListSection};
use crate::lexicon::evidence;
use crate::lexicon::words::{self, Tag};
use crate::majority::most;
use crate::read::grid::{GridRow, TOP_ROWS};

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
    let mut rows = without_hanging_labels(rows);
    let read =
        |rows: &[GridRow]| rows.iter().map(|row| Run::read(row, is_typed)).collect::<Vec<_>>();
    let mut runs = read(&rows);
    // May is a child, unless other months lead to names too.
    let is_month = |piece: &Piece| matches!(piece, Piece::Lead(lead) if spelling::month_number(lead).is_some());
    if runs.iter().filter(|run| run.0.first().is_some_and(is_month)).count() > 2 {
        for piece in
            runs.iter_mut().filter_map(|run| run.0.first_mut()).filter(|piece| is_month(piece))
        {
            if let Piece::Lead(month) = piece {
                *piece = Piece::Label(ListSection::Time(std::mem::take(month)));
            }
        }
    }
    let across = are_children_across(&runs, is_typed);
    if across
        && !is_typed
        && let Some(columns) = side_by_side::down_the_columns(&rows)
    {
        rows = columns;
        runs = read(&rows);
    }
    let several: Vec<&Run> =
        runs.iter().filter(|run| run.is_bare() && run.items().len() > 1).collect();
    let is_rare = several.len() * 4 < runs.len() && runs.len() > 4;
    if across && several.len() > 2 && is_typed && several.iter().all(|run| run.count() <= 3) {
        cautions.push(Caution::SeveralInARow);
    }
    let numbered = rows.iter().zip(&runs).filter(|(row, _)| number_of(row).is_some());
    let are_numbers_groups = most(numbered, |(_, run)| run.count() > 2);
    let has_hosts = runs.iter().filter(|run| run.leading_name().is_some()).count() > 1;
    let usual = Usual {
        across,
        has_leads: runs
            .iter()
            .filter(|run| !run.is_bare() && run.label().is_none() && run.count() > 2)
            .count()
            > 1,
        are_all_led: runs.iter().filter(|run| run.is_led()).count() > 2
            && most(runs.iter().filter(|run| run.count() > 0), Run::is_led),
        listing: runs
            .iter()
            .filter(|run| run.count() > 1)
            .filter_map(Run::label)
            .map(discriminant)
            .collect(),
        has_groups: runs.iter().filter(|run| run.has_host() || run.has_group()).count() > 1,
        names: runs
            .iter()
            .filter(|run| run.count() == 1 || run.label().is_some())
            .map(Run::count)
            .sum(),
    };
    let mut lines = Vec::new();
    for (at, (row, run)) in rows.iter().zip(&runs).enumerate() {
        let start = lines.len();
        let is_column = !is_typed && is_label_column(&rows, at);
        let heads_names = runs.get(at + 1).is_some_and(|next| next.is_bare() && next.count() > 0);
        if let Some(label) = run.group_with_own_name(row).filter(|_| heads_names) {
            lines.push(TableLine::label(row.number, label));
        } else if !is_column && lines.len() < MOST_MADE_ROWS && run.is_spread(&usual) {
            if let Some(number) = number_of(row).filter(|_| are_numbers_groups && run.is_bare()) {
                lines.push(TableLine::label(row.number, ListSection::Group(number.to_owned())));
            }
            run.spread(row.number, has_hosts, &mut lines);
        }
        if lines.len() == start {
            // A lone "Holm, Ida" parts no columns.
            let is_inverted = is_rare
                && is_typed
                && row.width() == 2
                && splitting::is_inverted(names::without_marker(row.cell(0)), row.cell(1));
            let whole = || GridRow::new(row.number, [format!("{}, {}", row.cell(0), row.cell(1))]);
            lines.push(TableLine::new(if is_inverted { whole() } else { row.clone() }));
        } else if is_rare && run.is_bare() && run.count() == 2 {
            lines[start..].iter_mut().for_each(|line| line.is_shared = true);
        }
    }
    split_categories(&mut lines, cautions);
    lines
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
    /// Those that have a row to themselves or a label.
    names: usize,
}

/// A row as its pieces.
struct Run(Vec<Piece>);

impl Run {
    fn read(row: &GridRow, is_typed: bool) -> Self {
        let cells = row.filled().filter(|cell| !side_by_side::is_row_number(cell));
        let mut pieces =
            pieces::read(&cells.collect::<Vec<_>>().join(if is_typed { ", " } else { ";" }));
        // The names after "Teacher:" are no children's, up to any further label.
        let mut is_for_adults = false;
        pieces.retain(|piece| {
            is_for_adults =
                *piece == Piece::Adult || is_for_adults && !matches!(piece, Piece::Label(_));
            !is_for_adults || *piece == Piece::Adult
        });
        Self(pieces)
    }

    /// The names between each two commas.
    fn items(&self) -> Vec<&[String]> {
        let items = self.0.iter().filter_map(|piece| match piece {
            Piece::Names { names, .. } => Some(&names[..]),
            _ => None,
        });
        items.collect()
    }

    fn count(&self) -> usize {
        self.items().iter().map(|names| names.len()).sum()
    }

    /// The pieces before the first name.
    fn opening(&self) -> &[Piece] {
        let end = self.0.iter().position(|piece| matches!(piece, Piece::Names { .. }));
        &self.0[..end.unwrap_or(self.0.len())]
    }

    /// No label or words lead up to its names.
    fn is_bare(&self) -> bool {
        self.opening().iter().all(|piece| *piece == Piece::Detail)
    }

    fn label(&self) -> Option<&ListSection> {
        self.opening().iter().find_map(|piece| match piece {
            Piece::Label(label) => Some(label),
            _ => None,
        })
    }

    /// Words that are no name lead up to a known one, or a sender to a sentence about one.
    fn is_led(&self) -> bool {
        let ([.., Piece::Lead(lead)], Some([name, ..])) =
            (self.opening(), self.items().first().copied())
        else {
            return false;
        };
        match Wording::of_cell(name) {
            _ if self.has_details() || contacts::is_reachable(name) => false,
            Wording::NameAndWords => true,
            wording => wording <= Wording::Unknown && Wording::of_cell(lead) > Wording::Unknown,
        }
    }

    fn has_host(&self) -> bool {
        self.0.iter().any(|piece| matches!(piece, Piece::Names { is_host: true, .. }))
    }

    /// "Ida, Lene 20000001" and "Ida, pige" tell of one child. "Ida 20000001, Bo 20000002" and
    /// "Ida, pige, Bo, dreng, Liv, pige" do not.
    fn has_details(&self) -> bool {
        let items = self.items();
        let is_reachable = |names: &[String]| names.iter().any(|name| contacts::is_reachable(name));
        let details = self.0.iter().filter(|piece| **piece == Piece::Detail).count();
        details > 0 && (items.len() < 3 || details != items.len())
            || items.iter().any(|names| is_reachable(names))
                && (items.len() < 3 || !is_reachable(items[0]))
    }

    /// The name before the colon in "Ida: Bo, Alma, Emil", which has more after it than parents.
    fn leading_name(&self) -> Option<&str> {
        let [Piece::Lead(name)] = self.opening() else { return None };
        (Wording::of_cell(name) == Wording::Name && self.count() > 2).then_some(name)
    }

    /// "Group 1 - The Foxes", if names follow below it.
    fn group_with_own_name(&self, row: &GridRow) -> Option<ListSection> {
        let [Piece::Label(ListSection::Group(_)), rest @ ..] = &self.0[..] else {
            return None;
        };
        let text = row.lone_cell()?;
        let is_child =
            |name: &String| Wording::of_cell(name) == Wording::Name && text.contains(':');
        let is_own_name =
            self.count() < 2 && !self.has_host() && !self.items().concat().iter().any(is_child);
        (!rest.is_empty() && is_own_name).then(|| ListSection::Group(text.to_owned()))
    }

    /// Whether its names are so many children.
    fn is_spread(&self, usual: &Usual) -> bool {
        let count = self.count();
        let has_contacts = self.items().concat().iter().any(|name| contacts::is_reachable(name));
        match self.label() {
            _ if count == 0 || self.opening().contains(&Piece::Adult) => false,
            Some(ListSection::Group(_)) => true,
            // In "2B - Hanne Holm" the name is the teacher's.
            Some(label @ (ListSection::Time(_) | ListSection::Class(_))) if count == 1 => {
                self.has_host() || usual.listing.contains(&discriminant(label))
            }
            // "Boy - Eva 20000002" is a child and a parent.
            Some(_) => !has_contacts || count > 2,
            // "Bei Okafor" is a child, unless others host too.
            None if self.has_host() && (usual.has_groups || count > 1) => {
                !self.is_bare() || !has_contacts && !self.0.contains(&Piece::Detail)
            }
            None if self.is_bare() => usual.across && self.items().len() > 1 && !self.has_details(),
            None if usual.are_all_led && self.is_led() => true,
            // One such row among many names may be "The committee: Lene, Per, Pia".
            None => {
                let is_parents = matches!(self.opening(), [Piece::Lead(name)] if count < 3 && Wording::of_cell(name) == Wording::Name);
                (usual.has_leads && count > 1 && !is_parents || count > 2 && count >= usual.names)
                    && !self.has_details()
                    && most(&self.items().concat(), |name| {
                        Wording::of_cell(name) <= Wording::Unknown
                    })
            }
        }
    }

    fn has_group(&self) -> bool {
        self.0.iter().any(|piece| matches!(piece, Piece::Label(ListSection::Group(_))))
    }

    fn spread(&self, number: usize, has_hosts: bool, lines: &mut Vec<TableLine>) {
        let has_group = self.has_group();
        let is_marked = |name: &String| self.count() == 1 && name.contains('(');
        let mut opens_visit =
            self.has_host() && !has_group && !self.items().concat().iter().any(is_marked);
        let items = self.items();
        let has_surnames =
            most(&items, |names| names.last().is_some_and(|name| name.contains(' ')));
        for piece in &self.0 {
            match piece {
                Piece::Label(label) => lines.push(TableLine::label(number, label.clone())),
                Piece::Lead(name) if has_hosts && self.leading_name().is_some() => {
                    lines.push(TableLine::listed(number, name, false));
                }
                Piece::Lead(time) if section::is_time(time) && has_group => {
                    lines.push(TableLine::label(number, ListSection::Time(time.clone())));
                }
                Piece::Lead(_) if !self.has_host() => {
                    lines.push(TableLine::label(number, ListSection::Other))
                }
                Piece::Names { names, is_host } => {
                    if std::mem::take(&mut opens_visit) {
                        lines.push(TableLine::label(number, ListSection::Visit));
                    }
                    let siblings = splitting::siblings(&names.join(" & ")).filter(|_| has_surnames);
                    for name in siblings.as_ref().unwrap_or(names) {
                        lines.push(TableLine::listed(number, name, *is_host && names.len() == 1));
                    }
                }
                _ => {}
            }
        }
    }
}

/// Whether the names in a row are so many children, and not the parts of one name or a family.
fn are_children_across(runs: &[Run], is_typed: bool) -> bool {
    let several: Vec<&Run> =
        runs.iter().filter(|run| run.is_bare() && run.items().len() > 1).collect();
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

/// Gives the category or class that most names end in a column of its own: "Ida (P)", "Ida pige".
fn split_categories(lines: &mut [TableLine], cautions: &mut Vec<Caution>) {
    let is_name = |line: &&TableLine| {
        line.rule.is_none() && Wording::of_cell(line.row.first()) <= Wording::NameAndWords
    };
    let cells: Vec<&str> = lines.iter().filter(is_name).map(|line| line.row.first()).collect();
    let last_words = cells.iter().filter_map(|cell| cell.rsplit_once(' '));
    let letters =
        last_words.filter(|(name, last)| last.len() == 1 && !words::meaning(name).is_known());
    let letters: Vec<char> =
        letters.flat_map(|(_, last)| last.chars()).map(|c| c.to_ascii_lowercase()).collect();
    let distinct: HashSet<char> = letters.iter().copied().filter(|&letter| letter != 'x').collect();
    let has_letters = letters.len() > 3
        && letters.len() * 10 >= cells.len() * 8
        && words::gender_letters().iter().any(|pair| distinct == [pair.girl, pair.boy].into());
    if has_letters {
        cautions.push(Caution::LettersAsGenders);
    } else if !most(&cells, |cell| split_category(cell, false).is_some()) {
        return;
    }
    for line in lines.iter_mut().filter(|line| line.rule.is_none()) {
        let cell = line.row.lone_cell().filter(|cell| ListSection::read(cell).is_none());
        if let Some((name, last)) = cell.and_then(|cell| split_category(cell, has_letters)) {
            line.row = GridRow::new(line.row.number, [name, last]);
        }
    }
}

fn split_category(line: &str, has_letters: bool) -> Option<(&str, &str)> {
    let (name, last) = line.rsplit_once(' ')?;
    let bare_name = name.trim_end_matches([' ', '-', '–', ':', '=', '/']);
    let bare_last = last.trim_matches(['(', ')', '[', ']']);
    let is_set_off = has_letters || bare_name.len() < name.len() || bare_last.len() < last.len();
    let meaning = words::meaning(bare_last);
    let is_letter = bare_last.chars().count() == 1 && !(has_letters && has_digit(bare_last));
    let is_category = categories::gender(meaning).is_some()
        || classes::is_label(bare_last)
        || is_set_off && (is_letter || meaning.is(Tag::Colour));
    (is_category && Wording::of_cell(bare_name).may_be_name()).then_some((bare_name, bare_last))
}
