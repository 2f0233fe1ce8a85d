//! A child's own sheet, for the fridge door: when, where and with whom.

use legegrupper_messages::text;

use super::drawing::{ACCENT, Drawing, LINE, MUTED, Pen, Shape, WARM, WARM_LINE};
use super::pages::{Printer, fewest_pages};
use crate::selection::join;
use crate::{Group, Round};

/// Sizes of type, in order of preference.
const SIZES: [f32; 7] = [13.0, 12.0, 11.0, 10.0, 9.5, 9.0, 8.5];
/// A sheet with more visits than this takes several pages whatever the size.
const MANY_VISITS: usize = 60;

pub(super) fn lay_out(printer: &Printer<'_>, child: usize) -> Vec<Drawing> {
    let plan = printer.plan;
    let name = &plan.names[child];
    let n_visits = plan.rounds_of(child).flat_map(|(round, group)| round.visits_of(group)).count();
    let sizes: &[f32] = if n_visits > MANY_VISITS { &[10.0] } else { &SIZES };
    let pages = fewest_pages(sizes.iter().map(|&size| {
        let table = Table::new(printer, child, size, n_visits);
        let mut head = printer.masthead(&plan.heading(), name, 34.0, "");
        head.append(0.0, table.turns());
        head.append(0.0, table.column_heads());
        let rows = plan.rounds_of(child).map(|(round, group)| table.row(round, group));
        printer.paginate(head, rows.collect(), 0.0)
    }));
    printer.frame(pages, &format!("{name} – {}", plan.heading()), "")
}

struct Table<'a> {
    printer: &'a Printer<'a>,
    child: usize,
    pen: Pen,
    /// Above and below each round.
    padding: f32,
    /// Where the columns for the round, the time, the place and the mates start, and the end.
    edges: [f32; 5],
}

impl<'a> Table<'a> {
    fn new(printer: &'a Printer<'a>, child: usize, size: f32, n_visits: usize) -> Self {
        let (plan, pen, width) = (printer.plan, Pen::new(size), printer.width());
        let (mut label_width, mut time_width): (f32, f32) = (4.0 * size, 0.0);
        for (round, group) in plan.rounds_of(child) {
            label_width = label_width.max(printer.typesetter.width(&round.label, pen) * 0.85);
            for visit in round.visits_of(group) {
                let [day, _] = plan.day_and_week(round, visit.index);
                let time = match round.has_several_visits() {
                    true => plan.time(round, visit.index),
                    false => day,
                };
                time_width = time_width.max(printer.typesetter.width(&time, pen.bold()));
            }
        }
        let time = label_width.min(6.5 * size) + 1.2 * size;
        // A plan without dates keeps room for the family to write them in.
        let place = time + time_width.clamp(7.0 * size, 12.0 * size) + size;
        let mates = place + (width - place) * 0.47;
        let padding = size * if n_visits <= 12 { 0.7 } else { 0.45 };
        Self { printer, child, pen, padding, edges: [0.0, time, place, mates, width] }
    }

    fn column_width(&self, column: usize) -> f32 {
        let gap = if column == 3 { 0.0 } else { self.pen.size };
        self.edges[column + 1] - self.edges[column] - gap
    }

    fn note_pen(&self) -> Pen {
        Pen::new(self.pen.size * 0.85).coloured(MUTED)
    }

    /// The family's turns to host. A family that has none is not told so, since the sheet is seen
    /// by others and the reason is private.
    fn turns(&self) -> Drawing {
        let (plan, typesetter) = (self.printer.plan, &self.printer.typesetter);
        let mut turns = Vec::new();
        for (round, group) in plan.rounds_of(self.child) {
            for visit in round.visits_of(group).filter(|visit| visit.host == Some(self.child)) {
                let [day, week] = plan.day_and_week(round, visit.index);
                let is_dated = !week.is_empty();
                turns.push(if is_dated {
                    day
                } else {
                    join([plan.round_heading(round), day], ", ")
                });
            }
        }
        let mut panel = Drawing::default();
        if turns.is_empty() {
            return panel;
        }
        let (width, padding, indent) =
            (self.printer.width(), self.pen.size * 0.8, self.pen.size * 1.3);
        let text_width = width - 2.0 * padding - indent;
        let heading = text!(plan.language, "export-your-turns");
        let mut text = typesetter.paragraph(&heading, self.pen.bold(), text_width);
        let turns: Vec<&str> = turns.iter().map(String::as_str).collect();
        text.append(0.0, typesetter.list(&turns, "\u{2002}•\u{2002}", self.pen, text_width));
        let height = text.height + 2.0 * padding;
        panel.add(0.0, 2.0, Shape::Panel { width, height, fill: WARM, border: WARM_LINE });
        panel.add(padding, 2.0 + padding, Shape::house(self.pen));
        panel.place(padding + indent, 2.0 + padding, text);
        panel.height = height + self.pen.size * 1.3;
        panel
    }

    fn column_heads(&self) -> Drawing {
        let mut heads = Drawing::default();
        for (column, id) in (1..).zip(["export-when", "export-where", "export-with-whom"]) {
            let (head, width) = (text!(self.printer.plan.language, id), self.column_width(column));
            let head = self.printer.typesetter.paragraph(&head, self.note_pen().bold(), width);
            heads.place(self.edges[column], 0.0, head);
        }
        heads.height += 4.0;
        heads
    }

    fn row(&self, round: &Round, group: &Group) -> Drawing {
        let (plan, typesetter) = (self.printer.plan, &self.printer.typesetter);
        let (heading_pen, width) = (self.pen.bold().coloured(ACCENT), self.column_width(0));
        let mut heading =
            typesetter.paragraph(&plan.round_name(round), heading_pen, width + 0.6 * self.pen.size);
        heading.append(0.0, typesetter.paragraph(&round.label, self.note_pen(), width));
        let mates: Vec<&str> =
            group.without(Some(self.child)).map(|mate| plan.names[mate].as_str()).collect();

        let mut row = Drawing::default();
        row.add(0.0, 0.0, Shape::rule(self.printer.width(), 0.6, LINE));
        row.place(0.0, self.padding, heading);
        let mut y = self.padding;
        for visit in round.visits_of(group) {
            let visit = self.visit(round, visit.index, visit.host);
            let height = visit.height;
            row.place(0.0, y, visit);
            y += height + 0.12 * self.pen.size;
        }
        let mates = typesetter.list(&mates, ", ", self.pen, self.column_width(3));
        row.place(self.edges[3], self.padding, mates);
        row.height += self.padding;
        row
    }

    fn visit(&self, round: &Round, index: usize, host: Option<usize>) -> Drawing {
        let (plan, typesetter, size) = (self.printer.plan, &self.printer.typesetter, self.pen.size);
        let is_home = host == Some(self.child);
        let pen = if is_home { self.pen.bold() } else { self.pen };
        let [day, week] = plan.day_and_week(round, index);

        let mut text = Drawing::default();
        let time_width = self.column_width(1);
        text.place(self.edges[1], 0.0, typesetter.paragraph(&day, pen, time_width));
        let week = typesetter.paragraph(&week, self.note_pen(), time_width);
        if round.has_several_visits() {
            let x = self.edges[1] + typesetter.width(&day, pen) + 0.5 * size;
            text.place(x, pen.ascent() - self.note_pen().ascent(), week);
        } else {
            text.append(self.edges[1], week);
        }
        if !is_home {
            let place = typesetter.paragraph(&plan.place(host), pen, self.column_width(2));
            text.place(self.edges[2], 0.0, place);
            return text;
        }

        let (place, indent) = (text!(plan.language, "export-at-home"), 1.15 * size);
        text.add(self.edges[2], 0.0, Shape::house(pen));
        let place = typesetter.paragraph(&place, pen, self.column_width(2) - indent);
        text.place(self.edges[2] + indent, 0.0, place);
        let rim = size * if round.has_several_visits() { 0.03 } else { 0.3 };
        let (width, height) = (self.edges[3] - self.edges[1] - 0.1 * size, text.height + 2.0 * rim);
        let mut marked = Drawing::default();
        let panel = Shape::Panel { width, height, fill: WARM, border: WARM_LINE };
        marked.add(self.edges[1] - 0.5 * size, -rim, panel);
        marked.place(0.0, 0.0, text);
        marked
    }
}
