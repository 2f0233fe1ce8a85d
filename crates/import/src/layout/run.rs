//! What one typed row has: its labels, the words that lead up to its names, and the names.

use super::line::TableLine;
use super::pieces::{self, Piece};
use super::section::{self, ListSection};
use super::side_by_side;
use crate::cell::wording::Wording;
use crate::cell::{contacts, splitting};
use crate::majority::most;
use crate::read::grid::GridRow;

/// A row as its pieces.
pub(super) struct Run(pub(super) Vec<Piece>);

impl Run {
    pub(super) fn read(row: &GridRow, is_typed: bool) -> Self {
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
    pub(super) fn items(&self) -> Vec<&[String]> {
        let items = self.0.iter().filter_map(|piece| match piece {
            Piece::Names { names, .. } => Some(&names[..]),
            _ => None,
        });
        items.collect()
    }

    pub(super) fn count(&self) -> usize {
        self.items().iter().map(|names| names.len()).sum()
    }

    /// The pieces before the first name.
    pub(super) fn opening(&self) -> &[Piece] {
        let end = self.0.iter().position(|piece| matches!(piece, Piece::Names { .. }));
        &self.0[..end.unwrap_or(self.0.len())]
    }

    /// No label or words lead up to its names.
    pub(super) fn is_bare(&self) -> bool {
        self.opening().iter().all(|piece| *piece == Piece::Detail)
    }

    pub(super) fn label(&self) -> Option<&ListSection> {
        self.opening().iter().find_map(|piece| match piece {
            Piece::Label(label) => Some(label),
            _ => None,
        })
    }

    /// Words that are no name lead up to a known one, or a sender to a sentence about one.
    pub(super) fn is_led(&self) -> bool {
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

    pub(super) fn is_several(&self) -> bool {
        self.is_bare() && self.items().len() > 1
    }

    pub(super) fn has_host(&self) -> bool {
        self.0.iter().any(|piece| matches!(piece, Piece::Names { is_host: true, .. }))
    }

    /// "Ida, Lene 20000001" and "Ida, pige" tell of one child. "Ida 20000001, Bo 20000002" and
    /// "Ida, pige, Bo, dreng, Liv, pige" do not.
    pub(super) fn has_details(&self) -> bool {
        let items = self.items();
        let is_reachable = |names: &[String]| names.iter().any(|name| contacts::is_reachable(name));
        let details = self.0.iter().filter(|piece| **piece == Piece::Detail).count();
        details > 0 && (items.len() < 3 || details != items.len())
            || items.iter().any(|names| is_reachable(names))
                && (items.len() < 3 || !is_reachable(items[0]))
    }

    /// The name before the colon in "Ida: Bo, Alma, Emil", which has more after it than parents.
    pub(super) fn leading_name(&self) -> Option<&str> {
        let [Piece::Lead(name)] = self.opening() else { return None };
        (Wording::of_cell(name) == Wording::Name && self.count() > 2).then_some(name)
    }

    /// "Group 1 - The Foxes", if names follow below it.
    pub(super) fn group_with_own_name(&self, row: &GridRow) -> Option<ListSection> {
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

    pub(super) fn has_group(&self) -> bool {
        self.0.iter().any(|piece| matches!(piece, Piece::Label(ListSection::Group(_))))
    }

    pub(super) fn spread(&self, number: usize, has_hosts: bool, lines: &mut Vec<TableLine>) {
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
                    lines.push(TableLine::label(number, ListSection::Other));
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
