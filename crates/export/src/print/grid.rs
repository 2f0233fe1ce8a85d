//! A round of the class plan: a card for each group, with the times to the left or above.

use legegrupper_messages::text;

use super::drawing::{ACCENT, Drawing, LINE, MUTED, Pen, Shape, TINT};
use super::pages::Printer;
use crate::selection::join;
use crate::{Group, Round};

// In units of the size of type.
const GAP: f32 = 0.4;
const PADDING: f32 = 0.45;
const HOUSE: f32 = 1.05;
const GUTTER: f32 = 0.7;
/// More guests than this always run on.
const MOST_STACKED: usize = 9;

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) size: f32,
    pub(super) guests: Guests,
    pub(super) heading: Heading,
}

/// How a card shows those who do not host.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Guests {
    Stacked,
    RunOn,
}

/// Where a round's name goes: beside the cards saves height, and above them saves width.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Beside,
    Above,
}

/// The measures that all rounds share, so that their cards line up.
pub(super) struct Grid<'a> {
    printer: &'a Printer<'a>,
    style: Style,
    pen: Pen,
    /// The room to the left of the cards.
    margin: f32,
    most_columns: usize,
}

impl<'a> Grid<'a> {
    pub(super) fn new(printer: &'a Printer<'a>, style: Style) -> Self {
        let (plan, typesetter, size) = (printer.plan, &printer.typesetter, style.size);
        let pen = Pen::new(size);
        let mut grid = Self { printer, style, pen, margin: 0.0, most_columns: 1 };
        for round in &plan.rounds {
            let mut width: f32 = 0.0;
            if grid.has_heading_beside(round) {
                let label = typesetter.width(&round.label, grid.note_pen()).min(8.0 * size);
                let [day, _] = plan.day_and_week(round, 0);
                width = typesetter.width(&plan.round_name(round), grid.heading_pen());
                width = width.max(label).max(typesetter.width(&day, grid.note_pen()));
            } else if round.has_several_visits() {
                let times = (0..round.visits.len()).map(|index| plan.time(round, index));
                width =
                    times.map(|time| typesetter.width(&time, grid.note_pen())).fold(size, f32::max);
            }
            if width > 0.0 {
                grid.margin = grid.margin.max(width.min(11.0 * size) + GUTTER * size);
            }
        }

        // Cards are wide enough that most names stay on one line and no ordinary word is broken.
        let mut widths: Vec<f32> =
            plan.names.iter().map(|name| typesetter.width(name, pen)).collect();
        widths.sort_by(f32::total_cmp);
        let is_in_turn = plan.rounds.iter().all(Round::has_several_visits);
        let widest_pen = if is_in_turn { pen } else { pen.bold() };
        let least_widths =
            plan.names.iter().map(|name| typesetter.least_name_width(name, widest_pen));
        let name_width = (least_widths.fold(3.0 * size, f32::max).min(9.0 * size))
            .max(widths[widths.len() * 2 / 3].min(16.0 * size));
        let card_width = name_width + (GAP + 2.0 * PADDING + HOUSE) * size;
        let room = printer.width() - grid.margin + GAP * size;
        grid.most_columns = ((room / card_width) as usize).max(1);
        grid
    }

    pub(super) fn round(&self, round: &Round) -> Drawing {
        let n_groups = round.groups.len().max(1);
        let n_columns = n_groups.div_ceil(n_groups.div_ceil(self.most_columns));
        let gap = GAP * self.pen.size;
        let step = (self.printer.width() - self.margin + gap) / n_columns as f32;
        let mut drawing = self.heading(round);
        let mut y = if self.has_heading_beside(round) { 0.0 } else { drawing.height };
        for groups in round.groups.chunks(n_columns) {
            let (times, cards) = self.row(round, groups, step - gap);
            let height = cards.iter().map(|card| card.height).fold(times.height, f32::max);
            drawing.place(0.0, y, times);
            for (column, card) in cards.into_iter().enumerate() {
                let x = self.margin + column as f32 * step;
                drawing.add(
                    x,
                    y,
                    Shape::Panel { width: step - gap, height, fill: TINT, border: LINE },
                );
                drawing.place(x, y, Drawing { height, ..card });
            }
            y += height + gap;
        }
        drawing
    }

    /// Several visits need the margin for their dates.
    fn has_heading_beside(&self, round: &Round) -> bool {
        self.style.heading == Heading::Beside && !round.has_several_visits()
    }

    fn heading(&self, round: &Round) -> Drawing {
        let (plan, typesetter, size) = (self.printer.plan, &self.printer.typesetter, self.pen.size);
        let (name, mut heading) = (plan.round_name(round), Drawing::default());
        if self.has_heading_beside(round) {
            heading.place(
                0.0,
                0.3 * size,
                typesetter.paragraph(&name, self.heading_pen(), self.margin),
            );
            for note in [round.label.clone()].into_iter().chain(plan.day_and_week(round, 0)) {
                heading.append(0.0, self.note(&note, self.margin - GUTTER * size));
            }
        } else {
            let time = if round.has_several_visits() { String::new() } else { plan.time(round, 0) };
            let (x, width) =
                (typesetter.width(&name, self.heading_pen()) + size, self.printer.width());
            let note = join([round.label.clone(), time], " · ");
            heading.place(0.0, 0.0, typesetter.paragraph(&name, self.heading_pen(), width));
            heading.place(x, 0.0, typesetter.paragraph(&note, self.pen, width - x));
            heading.height += 0.15 * size;
        }
        heading
    }

    /// The dates in the margin, and the contents of the cards.
    fn row(&self, round: &Round, groups: &[Group], width: f32) -> (Drawing, Vec<Drawing>) {
        let (plan, size) = (self.printer.plan, self.pen.size);
        let (padding, indent) = (PADDING * size, HOUSE * size);
        let name_width = width - indent - 2.0 * padding;
        let start = Drawing { marks: Vec::new(), height: 0.3 * size };
        let (mut times, mut cards) = (start.clone(), vec![start; groups.len()]);
        // Where everyone hosts in turn, bold type would single out nobody.
        let host_pen = if round.has_several_visits() { self.pen } else { self.pen.bold() };

        for index in 0..groups.iter().map(|group| group.hosts.len()).fold(1, usize::max) {
            // Each host stands on the line of their date.
            let y = cards.iter().map(|card| card.height).fold(times.height, f32::max);
            if round.has_several_visits() {
                times.place(
                    0.0,
                    y,
                    self.note(&plan.time(round, index), self.margin - GUTTER * size),
                );
            }
            for (group, card) in groups.iter().zip(&mut cards) {
                if let Some(&host) = group.hosts.get(index) {
                    card.add(padding, y, Shape::house(self.pen));
                    let name =
                        self.printer.typesetter.name(&plan.names[host], host_pen, name_width);
                    card.place(padding + indent, y, name);
                }
            }
        }
        for (group, card) in groups.iter().zip(&mut cards) {
            let guests = self.guests(group, name_width);
            if group.hosts.is_empty() {
                card.append(padding, self.note(&plan.place(None), indent + name_width));
            } else if round.has_several_visits() && guests.height > 0.0 {
                card.append(
                    padding,
                    self.note(&text!(plan.language, "export-also"), indent + name_width),
                );
            }
            card.append(padding + indent, guests);
            card.height += 0.3 * size;
        }
        (times, cards)
    }

    fn guests(&self, group: &Group, width: f32) -> Drawing {
        let (plan, typesetter) = (self.printer.plan, &self.printer.typesetter);
        let names: Vec<&str> = group.guests().map(|guest| plan.names[guest].as_str()).collect();
        if self.style.guests == Guests::RunOn || names.len() > MOST_STACKED {
            return typesetter.list(&names, ", ", self.pen, width);
        }
        let mut lines = Drawing::default();
        for name in names {
            lines.append(0.0, typesetter.name(name, self.pen, width));
        }
        lines
    }

    /// Small text, with its baseline on that of the names beside it.
    fn note(&self, text: &str, width: f32) -> Drawing {
        let mut note = Drawing::default();
        if !text.is_empty() {
            let lines = self.printer.typesetter.paragraph(text, self.note_pen(), width);
            note.place(0.0, self.pen.ascent() - self.note_pen().ascent(), lines);
        }
        note
    }

    fn heading_pen(&self) -> Pen {
        self.pen.bold().coloured(ACCENT)
    }

    fn note_pen(&self) -> Pen {
        Pen::new(self.pen.size * 0.9).coloured(MUTED)
    }
}
