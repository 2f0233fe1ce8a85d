//! A family's table of visits, with columns as wide as their contents call for.

use std::rc::Rc;

use super::drawing::{Drawing, MarkShape, ReadingRole};
use super::pages::Printer;
use super::pictures::{StreetPiece, host_sign, street};
use super::style::{LINE, Pen, STRONG_LINE, WARM, WARM_LINE};

// In units of the size of type.
const GUTTER: f32 = 0.9;
const RIM: f32 = 0.5;
const SIGN: f32 = 1.1;
const COTTAGE: f32 = 1.6;
const WRITING_ROOM: f32 = 5.0;

pub(super) enum PrintCell<'a> {
    /// A round's name and label, after a cottage in its colour.
    Round(usize, [String; 2]),
    /// Words, and a note on them.
    Text([String; 2]),
    /// Words after the sign of a host.
    Home(String),
    Names(Vec<&'a str>),
    /// To write on.
    Line,
}

pub(super) struct PrintRow<'a> {
    pub(super) cells: Vec<PrintCell<'a>>,
    /// Whether the family hosts.
    pub(super) is_marked: bool,
}

pub(super) struct PrintTable<'a> {
    pub(super) printer: &'a Printer<'a>,
    pub(super) pen: Pen,
    /// Above and below each row.
    pub(super) padding: f32,
    pub(super) width: f32,
}

impl PrintTable<'_> {
    /// A drawing for each row. The first has the heads too, so that they never end a page.
    pub(super) fn draw(&self, heads: &[String], rows: &[PrintRow<'_>]) -> Vec<Drawing> {
        let (typesetter, table) = (&self.printer.typesetter, Rc::new(ReadingRole::Table));
        let columns = self.columns(heads, rows);
        let lay = |cells: Vec<Drawing>, role: fn() -> ReadingRole| {
            let (mut row, mut x) = (Drawing::default(), RIM * self.pen.size);
            for (mut cell, column) in cells.into_iter().zip(&columns) {
                if !cell.marks.iter().any(|mark| matches!(mark.shape, MarkShape::Text { .. })) {
                    cell.place(0.0, 0.0, typesetter.blank());
                }
                row.place(x, 0.0, cell.tagged(role()));
                x += column.width + GUTTER * self.pen.size;
            }
            row.tagged(ReadingRole::Row).tagged(Rc::clone(&table))
        };
        let head = |(head, column): (&String, &PrintColumn)| {
            typesetter.paragraph(head, self.pen.note().bold(), column.width)
        };
        let mut above =
            lay(heads.iter().zip(&columns).map(head).collect(), || ReadingRole::ColumnHead);
        above.height += 3.0;
        let rows = rows.iter().map(|row| {
            let cells = row.cells.iter().zip(&columns);
            let cells = cells.map(|(cell, column)| self.cell(cell, self.pen_for(row), column));
            let cells = lay(cells.collect(), || ReadingRole::Cell);
            let (mut drawing, height) =
                (std::mem::take(&mut above), cells.height + 2.0 * self.padding);
            let top = drawing.height;
            if row.is_marked {
                drawing.add(0.0, top, MarkShape::panel(self.width, height - 0.6, WARM, WARM_LINE));
            } else {
                drawing.add(0.0, top + height - 0.6, MarkShape::rule(self.width, 0.6, LINE));
            }
            drawing.place(0.0, top + self.padding - 0.3, cells);
            Drawing { height: top + height, ..drawing }
        });
        rows.collect()
    }

    fn pen_for(&self, row: &PrintRow<'_>) -> Pen {
        if row.is_marked { self.pen.bold() } else { self.pen }
    }

    /// Each column gets room for its longest word, if all can. Then narrow columns get what they
    /// need, and the others share the rest.
    fn columns(&self, heads: &[String], rows: &[PrintRow<'_>]) -> Vec<PrintColumn> {
        let gaps = (GUTTER * (heads.len() - 1) as f32 + 2.0 * RIM) * self.pen.size;
        let needs = |has_notes_beside: bool| -> Vec<f32> {
            let need = |(index, head): (usize, &String)| {
                let cells = rows
                    .iter()
                    .map(|it| self.need(&it.cells[index], self.pen_for(it), has_notes_beside));
                cells.fold(self.printer.typesetter.width(head, self.pen.note().bold()), f32::max)
            };
            heads.iter().enumerate().map(need).collect()
        };
        let (mut room, mut widths) = (self.width - gaps, needs(true));
        let has_notes_beside = widths.iter().sum::<f32>() <= room;
        if !has_notes_beside {
            widths = needs(false);
        }
        let longest_word = |index: usize| {
            let words = rows.iter().map(|it| self.longest_word(&it.cells[index], self.pen_for(it)));
            words.fold(0.0, f32::max).min(widths[index])
        };
        let mut least: Vec<f32> = (0..widths.len()).map(longest_word).collect();
        if least.iter().sum::<f32>() > room {
            least.fill(0.0);
        }
        room -= least.iter().sum::<f32>();
        let wanted: Vec<f32> =
            widths.iter().zip(&least).map(|(need, least)| need - least).collect();
        let mut order: Vec<usize> = (0..widths.len()).collect();
        order.sort_by(|&first, &second| wanted[first].total_cmp(&wanted[second]));
        for (n_done, &index) in order.iter().enumerate() {
            let extra = wanted[index].min(room / (order.len() - n_done) as f32);
            widths[index] = least[index] + extra;
            room -= extra;
        }
        let spare = room / widths.len() as f32;
        widths
            .into_iter()
            .map(|width| PrintColumn { width: width + spare, has_notes_beside })
            .collect()
    }

    fn need(&self, cell: &PrintCell<'_>, pen: Pen, has_notes_beside: bool) -> f32 {
        let width = |text: &str, pen| self.printer.typesetter.width(text, pen);
        let noted = |[text, note]: &[String; 2], pen: Pen| match width(note, pen.note()) {
            note if has_notes_beside && note > 0.0 => width(text, pen) + RIM * pen.size + note,
            note => width(text, pen).max(note),
        };
        match cell {
            PrintCell::Round(_, words) => {
                COTTAGE * pen.size + noted(words, self.round_pen(&words[0]))
            }
            PrintCell::Text(words) => noted(words, pen),
            PrintCell::Home(text) => SIGN * pen.size + width(text, pen),
            PrintCell::Names(names) => {
                let comma = width(&self.printer.comma, self.pen);
                names.iter().map(|name| width(name, self.pen) + comma).sum()
            }
            PrintCell::Line => WRITING_ROOM * pen.size,
        }
    }

    fn longest_word(&self, cell: &PrintCell<'_>, pen: Pen) -> f32 {
        let width = |text: &str, pen| self.printer.typesetter.least_name_width(text, pen);
        match cell {
            PrintCell::Round(_, [name, _]) => {
                COTTAGE * pen.size + width(name, self.round_pen(name))
            }
            PrintCell::Text([text, _]) => width(text, pen),
            PrintCell::Home(text) => SIGN * pen.size + width(text, pen),
            PrintCell::Names(names) => {
                let comma = self.printer.typesetter.width(&self.printer.comma, self.pen);
                names.iter().map(|name| width(name, self.pen) + comma).fold(0.0, f32::max)
            }
            PrintCell::Line => 0.0,
        }
    }

    fn round_pen(&self, name: &str) -> Pen {
        self.printer.typesetter.display(name, self.pen.size * 0.95)
    }

    fn cell(&self, cell: &PrintCell<'_>, pen: Pen, column: &PrintColumn) -> Drawing {
        let (typesetter, width) = (&self.printer.typesetter, column.width);
        let noted = |[text, note]: &[String; 2], pen: Pen, width: f32| {
            let mut drawing = typesetter.paragraph(text, pen, width);
            let note = typesetter.paragraph(note, pen.note(), width);
            if column.has_notes_beside {
                let x = typesetter.width(text, pen) + RIM * pen.size;
                drawing.place(x, pen.ascent() - pen.note().ascent(), note);
            } else {
                drawing.append(0.0, note);
            }
            drawing
        };
        let mut drawing = Drawing::default();
        match cell {
            PrintCell::Round(number, words) => {
                let has_hosts = self.printer.selection.has_hosts();
                let piece = if has_hosts {
                    (StreetPiece::Cottage(*number), 1.0)
                } else {
                    (StreetPiece::Child(*number), 3.0)
                };
                drawing.place(0.0, -0.15 * pen.size, street(&[piece], 1.25 * pen.size).0);
                let (x, round_pen) = (COTTAGE * pen.size, self.round_pen(&words[0]));
                drawing.place(
                    x,
                    pen.ascent() - round_pen.ascent(),
                    noted(words, round_pen, width - x),
                );
            }
            PrintCell::Text(words) => drawing = noted(words, pen, width),
            PrintCell::Home(text) => {
                drawing.add(0.0, 0.0, host_sign(pen));
                drawing.place(
                    SIGN * pen.size,
                    0.0,
                    typesetter.paragraph(text, pen, width - SIGN * pen.size),
                );
            }
            PrintCell::Names(names) => {
                drawing = typesetter.list(names, &self.printer.comma, self.pen, width);
            }
            PrintCell::Line => {
                drawing.add(0.0, pen.leading() - 1.0, MarkShape::rule(width, 0.6, STRONG_LINE));
                drawing.height = pen.leading();
            }
        }
        drawing
    }
}

struct PrintColumn {
    width: f32,
    has_notes_beside: bool,
}
