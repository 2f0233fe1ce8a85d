//! What the class plan and the family sheets are both made of.

use legegrupper_messages::text;

use super::drawing::{Drawing, MarkShape, ReadingRole};
use super::pages::Printer;
use super::pictures::{CORNER, PLAYGROUND, roof, street};
use super::style::{GREEN, LINE, Pen, SOFT_GREEN, WALL, paint};
use crate::handout::HandoutRound;

impl Printer<'_> {
    /// A large title under a small one, beside a picture, all standing on a line.
    pub(super) fn masthead(&self, small: &str, large: &str, size: f32) -> Drawing {
        let (width, typesetter) = (self.width(), &self.typesetter);
        let pieces = if self.selection.has_hosts() { CORNER } else { PLAYGROUND };
        let (picture, picture_width) = street(pieces, size * 1.28 + 16.0);
        let room = width - picture_width - 12.0;
        let natural_width = typesetter.width(large, typesetter.display(large, size));
        let pen = typesetter.display(large, (size * room / natural_width).clamp(15.0, size));

        let small = typesetter.paragraph(small, Pen::new(11.5).bold().coloured(GREEN), room);
        let mut titles = small.tagged(ReadingRole::Paragraph);
        titles.append(0.0, typesetter.paragraph(large, pen, room).tagged(ReadingRole::Heading(1)));
        let ground = picture.height.max(titles.height + 1.0);
        let mut head = Drawing::default();
        head.place(0.0, ground - titles.height - 1.0, titles);
        head.place(width - picture_width, ground - picture.height, picture);
        head.add(0.0, ground, MarkShape::rule(width, 1.4, GREEN));
        head.height = ground + size * 0.4;
        head
    }

    pub(super) fn heading(&self, text: &str, size: f32, width: f32) -> Drawing {
        let pen = self.typesetter.display(text, size);
        self.typesetter.paragraph(text, pen, width).tagged(ReadingRole::Heading(2))
    }

    /// "Period 2", with `note` after it.
    pub(super) fn round_heading(&self, round: &HandoutRound, note: &str, size: f32) -> Drawing {
        let (name, typesetter) = (self.selection.round_name(round), &self.typesetter);
        let (pen, note_pen) = (typesetter.display(&name, size * 1.2), Pen::new(size));
        let x = typesetter.width(&name, pen) + 0.7 * size;
        let note =
            typesetter.paragraph(note, note_pen, self.width() - x).tagged(ReadingRole::Paragraph);
        let mut heading = self.heading(&name, pen.size, self.width());
        heading.place(x, pen.ascent() - note_pen.ascent(), note);
        heading
    }

    /// A group's roof, with its number in the window. Without hosts, a band with its name.
    pub(super) fn roof(
        &self,
        round: &HandoutRound,
        number: usize,
        width: f32,
        height: f32,
    ) -> Drawing {
        let (name, typesetter) = (self.selection.group_name(number), &self.typesetter);
        if !self.selection.has_hosts() {
            let pen = typesetter.display(&name, height * 0.52);
            let mut band = Drawing::space(height);
            band.add(0.0, 0.0, MarkShape::block(width, height, 5.0, paint(number)));
            let name = typesetter.line(&name, pen, width).tagged(ReadingRole::Heading(2));
            band.place(pen.size * 0.6, (height - pen.leading()) / 2.0, name);
            return band;
        }
        let mut roof = roof(width, height, paint(round.number));
        let (digits, window) = (number.to_string(), (height * 0.62).max(7.4));
        let pen = Pen::new(window * 0.8).bold();
        let digits_width = typesetter.width(&digits, pen);
        let (window_width, top) = (window.max(digits_width + 3.0), (height - window) * 0.68);
        roof.add(
            (width - window_width) / 2.0,
            top,
            MarkShape::block(window_width, window, window, WALL),
        );
        let digits = typesetter.paragraph(&digits, pen, width).tagged(ReadingRole::Described(name));
        roof.place((width - digits_width) / 2.0, top, Drawing { height: 0.0, ..digits });
        roof
    }

    /// The message to the families, if there is one.
    pub(super) fn message(&self, size: f32, panel_width: f32) -> Option<Drawing> {
        let message = Some(self.selection.message()).filter(|message| !message.is_empty())?;
        let (pen, padding) = (Pen::new(size), size * 0.9);
        let width = panel_width - 2.0 * padding;
        let heading = text!(self.selection.locale, "export-message");
        let mut text = self.heading(&heading, size * 1.2, width);
        for line in message.lines() {
            text.height += size * if line.is_empty() { 0.3 } else { 0.15 };
            text.append(
                0.0,
                self.typesetter.passage(line, pen, width).tagged(ReadingRole::Paragraph),
            );
        }
        let mut panel = Drawing::space(text.height + 1.6 * padding);
        panel.add(0.0, 0.0, MarkShape::panel(panel_width, panel.height, SOFT_GREEN, SOFT_GREEN));
        panel.place(padding, 0.75 * padding, text);
        Some(panel.tagged(ReadingRole::Section))
    }
}

/// Puts `rooms` within walls under `roof`. They are set in by `eaves` on either side.
pub(super) fn house(roof: Drawing, rooms: Drawing, width: f32, eaves: f32) -> Drawing {
    let mut house = Drawing::default();
    house.add(0.0, 0.0, MarkShape::whole(roof.height + rooms.height));
    let (top, lap) = (roof.height, roof.height * 0.1);
    let [upper, lower] = [(rooms.height / 2.0).min(10.0), rooms.height + lap];
    // Only the lower corners are round: a square band hides the upper ones.
    house.add(eaves, top - lap, MarkShape::panel(width - 2.0 * eaves, lower, WALL, LINE));
    house.add(
        eaves - 0.3,
        top - lap,
        MarkShape::block(width - 2.0 * eaves + 0.6, upper, 0.0, LINE),
    );
    house.add(
        eaves + 0.3,
        top - lap,
        MarkShape::block(width - 2.0 * eaves - 0.6, upper + 0.5, 0.0, WALL),
    );
    house.place(0.0, 0.0, roof);
    house.place(eaves, top, rooms);
    house
}
