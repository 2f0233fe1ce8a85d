//! Sets text in lines.

use unicode_bidi::{BidiClass, Direction, bidi_class, get_base_direction};
use unicode_segmentation::UnicodeSegmentation;

use super::drawing::{Drawing, MarkShape};
use super::shaper::Shaper;
use super::style::{Pen, Type};
use crate::direction::{END_ISOLATE, ISOLATE};

/// Rounding must not wrap a text that is given exactly the width it was measured to need.
const SLACK: f32 = 0.01;
/// Of a name's further lines, in units of the size of type.
const INDENT: f32 = 0.5;

pub(super) struct Typesetter<'a> {
    pub(super) shaper: Shaper<'a>,
    pub(super) is_right_to_left: bool,
}

impl Typesetter<'_> {
    /// For a heading. One that the display font cannot show in full is set in bold throughout.
    pub(super) fn display(&self, text: &str, size: f32) -> Pen {
        let is_display = self.shaper.covers(Type::Display, text);
        Pen { kind: if is_display { Type::Display } else { Type::Bold }, ..Pen::new(size) }
    }

    pub(super) fn width(&self, text: &str, pen: Pen) -> f32 {
        self.shaper.runs(text, pen.kind, false).iter().map(|run| run.width).sum::<f32>() * pen.size
    }

    /// The least width at which [`Self::name`] breaks no word.
    pub(super) fn least_name_width(&self, name: &str, pen: Pen) -> f32 {
        let widths = name.split_inclusive([' ', '-']).map(|word| self.width(word.trim_end(), pen));
        self.width(name, pen).min(widths.fold(0.0, f32::max) + INDENT * pen.size)
    }

    /// `text` in lines of at most `width`.
    pub(super) fn paragraph(&self, text: &str, pen: Pen, width: f32) -> Drawing {
        self.set(self.wrap([text], pen, width), pen, 0.0)
    }

    /// A paragraph of the user's, which starts on the side where its own script does: a Danish
    /// message on an Arabic sheet, or the reverse.
    pub(super) fn passage(&self, text: &str, pen: Pen, room: f32) -> Drawing {
        let runs_leftwards = get_base_direction(text) == Direction::Rtl;
        let mut passage = self.paragraph(text, pen, room);
        for mark in &mut passage.marks {
            if let MarkShape::Text { is_right_to_left, .. } = &mut mark.shape {
                *is_right_to_left = runs_leftwards;
            }
        }
        if runs_leftwards != self.is_right_to_left {
            passage.mirror(room);
        }
        passage
    }

    /// A name, with any further lines indented so that they do not read as another child.
    pub(super) fn name(&self, name: &str, pen: Pen, width: f32) -> Drawing {
        let indent = pen.size * INDENT;
        let is_short = self.width(name, pen) <= width + SLACK;
        self.set(self.wrap([name], pen, if is_short { width } else { width - indent }), pen, indent)
    }

    /// `items` with `separator` between them. A line breaks within an item only if it must.
    pub(super) fn list(&self, items: &[&str], separator: &str, pen: Pen, width: f32) -> Drawing {
        let Some((last, most)) = items.split_last() else { return Drawing::default() };
        let most: Vec<String> = most.iter().map(|item| format!("{item}{separator}")).collect();
        self.set(self.wrap(most.iter().map(String::as_str).chain([*last]), pen, width), pen, 0.0)
    }

    /// `text` on one line, with its end left out if it is wider than `width`.
    pub(super) fn line(&self, text: &str, pen: Pen, width: f32) -> Drawing {
        let mut lines = self.wrap([text], pen, width - pen.size);
        if lines.len() > 1 {
            lines = vec![format!("{}…", lines[0].trim_end())];
        }
        self.set(lines, pen, 0.0)
    }

    /// Nothing to see, for a cell of a table that must still be counted.
    pub(super) fn blank(&self) -> Drawing {
        self.set(vec![String::new()], Pen::new(0.0), 0.0)
    }

    fn set(&self, lines: Vec<String>, pen: Pen, indent: f32) -> Drawing {
        let is_right_to_left = self.is_right_to_left
            && lines.iter().flat_map(|line| line.chars()).any(|letter| {
                matches!(bidi_class(letter), BidiClass::R | BidiClass::AL | BidiClass::FSI)
            });
        let mut drawing = Drawing::default();
        // What is isolated goes on being so on the next line.
        let mut n_open = 0;
        for (index, line) in lines.iter().enumerate() {
            let text = ISOLATE.to_string().repeat(n_open) + line.trim_end();
            n_open =
                text.matches(ISOLATE).count().saturating_sub(text.matches(END_ISOLATE).count());
            let width = self.width(&text, pen);
            let text = MarkShape::Text { text, pen, width, is_right_to_left };
            drawing.add(if index == 0 { 0.0 } else { indent }, drawing.height, text);
            drawing.height += pen.leading();
        }
        drawing
    }

    /// Fills lines with whole items; failing that, with words; failing that, with letters.
    fn wrap<'t>(
        &self,
        items: impl IntoIterator<Item = &'t str>,
        pen: Pen,
        width: f32,
    ) -> Vec<String> {
        let fits = |text: &str, used: f32| used + self.width(text.trim_end(), pen) <= width + SLACK;
        let mut pieces: Vec<&str> = items.into_iter().filter(|item| !item.is_empty()).collect();
        for split in [words_and_whole_numbers, words, letters] {
            let parts = |piece| if fits(piece, 0.0) { vec![piece] } else { split(piece) };
            pieces = pieces.into_iter().flat_map(parts).collect();
        }
        let mut lines: Vec<String> = Vec::new();
        let mut used = 0.0;
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if fits(piece, used) || piece == " " => line.push_str(piece),
                _ => {
                    lines.push(piece.to_owned());
                    used = 0.0;
                }
            }
            used += self.width(piece, pen);
        }
        lines
    }
}

/// The parts between the places where Unicode allows a line to break.
fn words(text: &str) -> Vec<&str> {
    split_at_breaks(text, |_, _| true)
}

/// As [`words`], but a phone number such as "20 11 22 33" is one part.
fn words_and_whole_numbers(text: &str) -> Vec<&str> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    split_at_breaks(text, |before, after| {
        !(before.trim_end_matches([' ', '-', ')']).ends_with(is_digit)
            && after.starts_with(is_digit))
    })
}

fn letters(text: &str) -> Vec<&str> {
    text.graphemes(true).collect()
}

fn split_at_breaks(text: &str, may_break: impl Fn(&str, &str) -> bool) -> Vec<&str> {
    let ends = unicode_linebreak::linebreaks(text).map(|(end, _)| end);
    let ends = ends.filter(|&end| may_break(&text[..end], &text[end..]));
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end])).collect()
}

#[cfg(test)]
mod tests {
    use super::words_and_whole_numbers;

    #[test]
    fn a_phone_number_is_kept_on_one_line() {
        assert_eq!(
            words_and_whole_numbers("far Peter +45 50 60 70 80, (020) 7946-0018 Egevej 3"),
            ["far ", "Peter ", "+45 50 60 70 80, ", "(020) 7946-0018 ", "Egevej ", "3"]
        );
    }
}
