//! A round of the class plan: a house for each group, with the times to the left or above.

use super::drawing::{Drawing, ReadingRole};
use super::pages::Printer;
use super::parts::house;
use super::rooms::{Guests, PADDING, Rooms, SIGN};
use super::style::Pen;
use super::timetable::Timetable;
use crate::handout::{HandoutRound, HandoutVisit};
use crate::tidy::join;

// In units of the size of type.
const GAP: f32 = 0.3;
const EAVES: f32 = 0.2;
const GUTTER: f32 = 0.6;

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) size: f32,
    pub(super) guests: Guests,
    pub(super) heading: HeadingPlace,
}

/// Where a round's name goes: beside the houses saves height, and above them saves width.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum HeadingPlace {
    Beside,
    Above,
    /// The page has it.
    None,
}

impl Style {
    /// Between two rounds.
    pub(super) fn gap(self) -> f32 {
        self.size * if self.size < 9.0 { 0.5 } else { 0.9 }
    }

    /// Roofs flatten as the type shrinks, since height is then scarce.
    fn roof_height(self) -> f32 {
        self.size * (self.size * 0.2 - 0.3).clamp(1.2, 2.0)
    }
}

/// The measures that all rounds share, so that their houses line up.
pub(super) struct HouseGrid<'a> {
    printer: &'a Printer<'a>,
    style: Style,
    pen: Pen,
    /// The room to the left of the houses.
    margin: f32,
    most_columns: usize,
}

impl<'a> HouseGrid<'a> {
    pub(super) fn new(printer: &'a Printer<'a>, rounds: &[HandoutRound], style: Style) -> Self {
        let (selection, typesetter, size) = (printer.selection, &printer.typesetter, style.size);
        let pen = Pen::new(size);
        let mut grid = Self { printer, style, pen, margin: 0.0, most_columns: 1 };
        let margins = rounds.iter().map(|round| grid.margin_width(round));
        let margin = margins.fold(0.0, f32::max);
        grid.margin = if margin > 0.0 { margin.min(13.0 * size) + GUTTER * size } else { 0.0 };

        // Houses are wide enough that most names stay on one line and no ordinary word is broken.
        let names = &selection.names;
        let mut widths: Vec<f32> = names.iter().map(|name| typesetter.width(name, pen)).collect();
        widths.sort_by(f32::total_cmp);
        let has_bold =
            selection.has_hosts() && !rounds.iter().all(HandoutRound::has_several_visits);
        let widest_pen = if has_bold { pen.bold() } else { pen };
        let least_widths = names.iter().map(|name| typesetter.least_name_width(name, widest_pen));
        let has_own_times = rounds.iter().any(|it| matches!(Timetable::of(it), Timetable::Own));
        let least = size * if has_own_times { 7.0 } else { 3.5 };
        let elsewhere =
            rounds.iter().flat_map(HandoutRound::visits).filter(|it| it.host().is_none());
        let places = elsewhere.map(|it| typesetter.least_name_width(&selection.place(it), pen));
        // A place has no sign before it.
        let place_width = places.fold(0.0, f32::max).min(15.0 * size) - SIGN * size;
        let name_width = (least_widths.fold(least, f32::max).min(9.0 * size))
            .max(place_width)
            .max(widths[widths.len() * 2 / 3].min(16.0 * size));
        let house_width = name_width + (GAP + 2.0 * (EAVES + PADDING) + SIGN) * size;
        let room = printer.width() - grid.margin + GAP * size;
        grid.most_columns = ((room / house_width) as usize).max(1);
        grid
    }

    fn margin_width(&self, round: &HandoutRound) -> f32 {
        let (selection, typesetter) = (self.printer.selection, &self.printer.typesetter);
        let (timetable, name) = (Timetable::of(round), selection.round_name(round));
        let note_width = |note: &str| typesetter.width(note, self.pen.note());
        let mut width = match &timetable {
            Timetable::Rows(rows) => rows
                .iter()
                .map(|visit| note_width(&selection.time(round, visit)))
                .fold(0.0, f32::max),
            &Timetable::Once(Some(visit)) if self.is_beside(round, &timetable) => {
                note_width(&selection.time_beside_round(round, visit)[0])
            }
            _ => 0.0,
        };
        if self.is_beside(round, &timetable) {
            width = width.max(typesetter.width(&name, typesetter.display(&name, self.pen.size)));
            width = width.max(note_width(&round.label).min(8.0 * self.pen.size));
        }
        width
    }

    /// Above rows of times, the margin has room for a short name alone.
    fn is_beside(&self, round: &HandoutRound, timetable: &Timetable<'_>) -> bool {
        self.style.heading == HeadingPlace::Beside
            && match timetable {
                Timetable::Once(_) => true,
                Timetable::Rows(_) => {
                    let months = self.printer.selection.round_months(round);
                    round.label.is_empty() && months.is_empty() && self.pen.size < 11.0
                }
                Timetable::Own => false,
            }
    }

    pub(super) fn round(&self, round: &HandoutRound) -> Drawing {
        let (printer, size, timetable) = (self.printer, self.pen.size, Timetable::of(round));
        let n_groups = round.groups.len();
        let n_columns = n_groups.div_ceil(n_groups.div_ceil(self.most_columns));
        let has_hosts = printer.selection.has_hosts();
        let (gap, eaves) = if has_hosts { (GAP * size, EAVES * size) } else { (0.6 * size, 0.3) };
        let step = (printer.width() - self.margin + gap) / n_columns as f32;
        let (width, roof_height) = (step - gap, self.style.roof_height());
        let rooms = Rooms::new(
            printer,
            round,
            &timetable,
            (self.style.size, self.style.guests),
            width - 2.0 * eaves,
        );

        let mut drawing = self.heading(round, &timetable);
        let mut y = if self.is_beside(round, &timetable) { 0.0 } else { drawing.height };
        for (row, groups) in round.groups.chunks(n_columns).enumerate() {
            let (times, contents) = rooms.of(groups, |visit| self.time(round, visit));
            let height = contents.iter().map(|rooms| rooms.height).fold(times.height, f32::max);
            drawing.place(0.0, y + roof_height, times);
            for (column, rooms) in contents.into_iter().enumerate() {
                let roof = printer.roof(round, row * n_columns + column + 1, width, roof_height);
                let house = house(roof, Drawing { height, ..rooms }, width, eaves);
                drawing.place(
                    self.margin + column as f32 * step,
                    y,
                    house.tagged(ReadingRole::Section),
                );
            }
            y += roof_height + height + gap.max(self.style.gap() * 0.6);
        }
        drawing.tagged(ReadingRole::Section)
    }

    fn heading(&self, round: &HandoutRound, timetable: &Timetable<'_>) -> Drawing {
        let (printer, selection, size) = (self.printer, self.printer.selection, self.pen.size);
        let (label, width) = (selection.quote(&round.label), self.margin - GUTTER * size);
        let time = match timetable {
            Timetable::Once(Some(visit)) => selection.time_beside_round(round, visit),
            _ => Default::default(),
        };
        let notes = [label].into_iter().chain(time);
        if self.is_beside(round, timetable) {
            let mut heading =
                Drawing::space((self.style.roof_height() - size).max(0.0) - 0.2 * size);
            heading.append(0.0, printer.heading(&selection.round_name(round), size, self.margin));
            for note in notes {
                let note = printer.typesetter.paragraph(&note, self.pen.note(), width);
                heading.append(0.0, note.tagged(ReadingRole::Paragraph));
            }
            heading
        } else if self.style.heading == HeadingPlace::None {
            Drawing::default()
        } else {
            printer.round_heading(round, &join(notes, " · "), size)
        }
    }

    /// A row's time, on the baseline of the names. It is read aloud with each of them instead.
    fn time(&self, round: &HandoutRound, visit: &HandoutVisit) -> Drawing {
        let (time, pen) = (self.printer.selection.time(round, visit), self.pen.note());
        let lines =
            self.printer.typesetter.paragraph(&time, pen, self.margin - GUTTER * self.pen.size);
        let mut note = Drawing::default();
        note.place(0.0, self.pen.ascent() - pen.ascent(), lines);
        note
    }
}
