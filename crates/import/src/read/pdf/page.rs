//! Following a page's text operators to learn where each word stands.

use std::collections::HashMap;
use std::rc::Rc;

use hayro_syntax::content::UntypedIter;
use hayro_syntax::object::{Dict, Name, Object};
use hayro_syntax::page::{Page, Resources};

use super::font::Font;
use super::word::Word;
use crate::{MAX_BYTES, ReadError};

/// Forms may draw forms.
const DEEPEST: usize = 4;
const DEEPEST_SAVE: usize = 64;
/// A word is held until its page is done, so it counts for more than its letters.
const WORD_COST: usize = 64;

#[derive(Clone)]
struct TextState {
    transform: Transform,
    line: Transform,
    /// How far along the line the next glyph goes.
    advance: f64,
    font: Rc<Font>,
    size: f64,
    leading: f64,
    letter_spacing: f64,
    word_spacing: f64,
}

#[derive(Default)]
pub(super) struct PageReader<'a> {
    fonts: HashMap<&'a [u8], Rc<Font>>,
    words: Vec<Word>,
    /// What is stored once can be drawn any number of times, so it is counted again.
    spent: usize,
}

#[derive(Clone, Copy)]
struct Transform([f64; 6]);

impl std::ops::Mul for Transform {
    type Output = Self;

    fn mul(self, Self(inner): Self) -> Self {
        let [a, b, c, d, e, f] = self.0;
        let [x, y, origin] = [0, 2, 4].map(|at| (inner[at], inner[at + 1]));
        let [x, y, origin] = [x, y, origin].map(|(x, y)| (a * x + c * y, b * x + d * y));
        Self([x.0, x.1, y.0, y.1, origin.0 + e, origin.1 + f])
    }
}

fn shift(x: f64, y: f64) -> Transform {
    Transform([1.0, 0.0, 0.0, 1.0, x, y])
}

impl<'a> PageReader<'a> {
    pub(super) fn words(&mut self, page: &Page<'a>) -> Result<Vec<Word>, ReadError> {
        let state = TextState {
            transform: Transform(page.initial_transform(true).as_coeffs()),
            line: shift(0.0, 0.0),
            advance: 0.0,
            font: Rc::default(),
            size: 0.0,
            leading: 0.0,
            letter_spacing: 0.0,
            word_spacing: 0.0,
        };
        self.run(page.page_stream().unwrap_or_default(), page.resources(), state, 0)?;
        Ok(std::mem::take(&mut self.words))
    }

    fn spend(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.spent += bytes;
        if self.spent > MAX_BYTES { Err(ReadError::TooLarge) } else { Ok(()) }
    }

    fn run(
        &mut self,
        content: &[u8],
        resources: &Resources<'a>,
        mut state: TextState,
        depth: usize,
    ) -> Result<(), ReadError> {
        self.spend(content.len() + WORD_COST)?;
        let mut saved = Vec::new();
        let mut instructions = UntypedIter::new(content);
        while let Some(instruction) = instructions.next() {
            let operands: Vec<&Object<'_>> = instruction.operands().collect();
            let numbers: Vec<f64> = operands.iter().filter_map(|operand| number(operand)).collect();
            match (&**instruction.operator, &numbers[..], &operands[..]) {
                (b"q", ..) if saved.len() < DEEPEST_SAVE => saved.push(state.clone()),
                (b"Q", ..) => state = saved.pop().unwrap_or(state),
                (b"cm", &[a, b, c, d, e, f], _) => {
                    state.transform = state.transform * Transform([a, b, c, d, e, f]);
                }
                (b"BT", ..) => state.start_line(shift(0.0, 0.0)),
                (b"Tm", &[a, b, c, d, e, f], _) => {
                    state.start_line(Transform([a, b, c, d, e, f]));
                }
                (operator @ (b"Td" | b"TD"), &[x, y], _) => {
                    state.leading = if operator == b"TD" { -y } else { state.leading };
                    state.start_line(state.line * shift(x, y));
                }
                (b"TL", &[leading], _) => state.leading = leading,
                (b"Tc", &[spacing], _) => state.letter_spacing = spacing,
                (b"Tw", &[spacing], _) => state.word_spacing = spacing,
                (b"Tf", &[size], [Object::Name(name), _]) => {
                    (state.font, state.size) = (self.font(resources, name)?, size);
                }
                (b"T*" | b"'" | b"\"", _, _) => {
                    state.start_line(state.line * shift(0.0, -state.leading));
                    if let Some(string @ Object::String(_)) = operands.last() {
                        self.show(string, &mut state)?;
                    }
                }
                (b"Tj", _, [string]) => self.show(string, &mut state)?,
                (b"TJ", _, [Object::Array(parts)]) => {
                    parts.iter().try_for_each(|part| self.show(&part, &mut state))?;
                }
                (b"Do", _, [Object::Name(name)]) if depth < DEEPEST => {
                    self.run_form(resources, name, state.clone(), depth + 1)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn run_form(
        &mut self,
        resources: &Resources<'a>,
        name: &Name<'_>,
        mut state: TextState,
        depth: usize,
    ) -> Result<(), ReadError> {
        let Some(form) = resources.get_x_object(name) else { return Ok(()) };
        let dict = form.dict();
        self.spend(dict.data().len())?;
        if dict.get::<Name<'_>>("Subtype").is_none_or(|kind| kind.as_str() != "Form") {
            return Ok(());
        }
        state.transform = state.transform * dict.get("Matrix").map_or(shift(0.0, 0.0), Transform);
        let own = dict.get::<Dict<'_>>("Resources").map(Resources::new);
        let content = form.decoded().unwrap_or_default();
        self.run(&content, own.as_ref().unwrap_or(resources), state, depth)
    }

    fn font(&mut self, resources: &Resources<'a>, name: &Name<'_>) -> Result<Rc<Font>, ReadError> {
        let dict = resources.get_font(name).unwrap_or_default();
        self.spend(dict.data().len() / 8)?;
        if !self.fonts.contains_key(dict.data()) {
            let font = Font::new(&dict);
            self.spend(8 * font.cost)?;
            self.fonts.insert(dict.data(), Rc::new(font));
        }
        Ok(Rc::clone(&self.fonts[dict.data()]))
    }

    /// A string is shown, and a number moves the next one back.
    fn show(&mut self, part: &Object<'_>, state: &mut TextState) -> Result<(), ReadError> {
        let Object::String(string) = part else {
            state.advance -= number(part).unwrap_or(0.0) / 1000.0 * state.size;
            return Ok(());
        };
        let [a, b, c, d, e, f] = (state.transform * state.line).0;
        let size = (c.hypot(d) * state.size).abs();
        let mut is_in_word = false;
        for (text, width) in Rc::clone(&state.font).glyphs(string.as_bytes()) {
            let start = state.advance;
            state.advance += width * state.size + state.letter_spacing;
            let right = e + a * (start + width * state.size);
            self.spend(text.len())?;
            match self.words.last_mut() {
                _ if text.trim().is_empty() => {
                    state.advance += state.word_spacing;
                    is_in_word = false;
                }
                // Some programs space their columns by their letters.
                Some(word) if is_in_word && state.letter_spacing.abs() < 0.2 * state.size.abs() => {
                    word.text.push_str(&text);
                    word.right = right;
                }
                _ => {
                    let (left, y) = (e + a * start, f + b * start);
                    self.words.push(Word { text, left, right, y, last_y: y, size });
                    self.spend(WORD_COST)?;
                    is_in_word = true;
                }
            }
        }
        Ok(())
    }
}

impl TextState {
    fn start_line(&mut self, line: Transform) {
        (self.line, self.advance) = (line, 0.0);
    }
}

fn number(object: &Object<'_>) -> Option<f64> {
    if let Object::Number(number) = object { Some(number.as_f64()) } else { None }
}
