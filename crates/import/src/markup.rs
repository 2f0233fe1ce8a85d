//! Web pages and text documents as text: a line for each paragraph, and tabs between cells.
//!
//! HTML, Word's XML and OpenDocument differ only in what their tags are called, so one forgiving
//! tokenizer serves them all. It keeps no tree, so nesting costs nothing.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use crate::grid::CellGrid;
use crate::{MAX_BYTES, MAX_COLUMNS, ReadError, cell_lines, separators};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// HTML and OpenDocument, in which all text counts.
    Page,
    /// Only the text in `w:t` counts.
    Word,
}

pub(crate) struct Flattened {
    pub(crate) text: String,
    /// Whether any row has several cells.
    pub(crate) has_table: bool,
}

#[derive(PartialEq, Eq)]
enum Element {
    Table,
    Row,
    Cell,
    Paragraph,
    Break,
    Tab,
    Space,
    /// Its content is not shown.
    Unseen,
    Other,
}

fn element(tag: &[u8]) -> Element {
    match tag {
        b"table" | b"w:tbl" | b"table:table" => Element::Table,
        b"tr" | b"row" | b"w:tr" | b"table:table-row" => Element::Row,
        b"td" | b"th" | b"cell" | b"w:tc" | b"table:table-cell" | b"table:covered-table-cell" => {
            Element::Cell
        }
        b"p" | b"div" | b"li" | b"dt" | b"dd" | b"caption" | b"w:p" | b"text:p" | b"text:h" => {
            Element::Paragraph
        }
        [b'h', b'1'..=b'6'] => Element::Paragraph,
        b"br" | b"w:br" | b"w:cr" | b"text:line-break" => Element::Break,
        b"w:tab" | b"text:tab" => Element::Tab,
        b"text:s" => Element::Space,
        b"script" | b"style" | b"title" | b"select" | b"svg" | b"nav" | b"xml" => Element::Unseen,
        b"documentproperties" | b"excelworkbook" | b"worksheetoptions" => Element::Unseen,
        b"w:ppr" | b"mc:fallback" | b"office:annotation" | b"text:tracked-changes" => {
            Element::Unseen
        }
        _ => Element::Other,
    }
}

pub(crate) fn read(markup: &str, dialect: Dialect) -> Result<Vec<CellGrid>, ReadError> {
    let grid = separators::split(&flatten(markup, dialect)?.text)?;
    if grid.rows.is_empty() { Err(ReadError::Document) } else { Ok(vec![grid]) }
}

pub(crate) fn flatten(markup: &str, dialect: Dialect) -> Result<Flattened, ReadError> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page::default();
    let mut unseen = None;
    let mut is_in_text = false;
    for Ok(token) in Tokenizer::new_with_emitter(markup, emitter) {
        match token {
            Token::EndTag(tag) if unseen.is_some() => unseen = unseen.filter(|to| *to != tag.name),
            _ if unseen.is_some() => {}
            Token::StartTag(tag) if element(&tag.name) == Element::Unseen => {
                unseen = (!tag.self_closing).then_some(tag.name);
            }
            Token::StartTag(tag) => {
                is_in_text = tag.name == b"w:t";
                page.open(&tag);
            }
            Token::EndTag(tag) => {
                is_in_text = false;
                page.close(&element(&tag.name));
            }
            Token::String(text) if is_in_text || dialect == Dialect::Page => {
                page.line
                    .push_str(&String::from_utf8_lossy(&text).replace(['\n', '\r', '\t'], " "));
            }
            _ => {}
        }
        // Cells that span others can make far more text than there is markup.
        if page.text.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
    }
    page.end_row();
    Ok(Flattened { text: page.text, has_table: page.has_table })
}

#[derive(Default)]
struct Page {
    text: String,
    has_table: bool,
    line: String,
    /// The lines of each cell in the row so far.
    cells: Vec<Vec<String>>,
    /// Where the next cell starts.
    next_column: usize,
    /// For each column, the number of rows that a cell still reaches down over.
    covered: Vec<usize>,
}

impl Page {
    fn open(&mut self, tag: &StartTag<()>) {
        let count = |name: &[u8]| {
            let value = str::from_utf8(tag.attributes.get(name)?).ok()?;
            value.trim().parse::<usize>().ok().map(|count| count.clamp(1, MAX_COLUMNS))
        };
        match element(&tag.name) {
            Element::Table => {
                self.end_row();
                self.covered.clear();
            }
            Element::Row => self.end_row(),
            Element::Cell => {
                self.open_cell(count(b"colspan").unwrap_or(1), count(b"rowspan").unwrap_or(1));
            }
            Element::Paragraph => self.end_line(),
            Element::Break => self.break_line(),
            Element::Tab => self.line.push(if self.cells.is_empty() { '\t' } else { ' ' }),
            Element::Space => self.line.push(' '),
            _ if tag.name == b"w:gridspan" => self.next_column += count(b"w:val").unwrap_or(1) - 1,
            _ => {}
        }
    }

    fn close(&mut self, element: &Element) {
        match element {
            Element::Table | Element::Row => self.end_row(),
            Element::Paragraph | Element::Cell => self.end_line(),
            _ => {}
        }
    }

    fn open_cell(&mut self, columns: usize, rows: usize) {
        self.end_line();
        let is_free = |column: &usize| self.covered.get(*column).is_none_or(|&rows| rows == 0);
        let column = (self.next_column..MAX_COLUMNS).find(is_free).unwrap_or(MAX_COLUMNS);
        self.cells.resize(column + 1, Vec::new());
        self.next_column = (column + columns).min(MAX_COLUMNS);
        if rows > 1 {
            self.covered.resize(self.covered.len().max(self.next_column), 0);
            self.covered[column..self.next_column].fill(rows);
        }
    }

    /// A break on an empty line is a blank line, which parts one block from the next.
    fn break_line(&mut self) {
        if self.cells.is_empty() && self.line.trim().is_empty() {
            self.text.push('\n');
        }
        self.end_line();
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        match self.cells.last_mut() {
            _ if line.trim().is_empty() => {}
            Some(cell) => match cell
                .last_mut()
                .filter(|above| cell_lines::is_continued(above.trim(), line.trim()))
            {
                Some(above) => above.extend(["\n", &line]),
                None => cell.push(line),
            },
            None => self.text.extend([line.trim_matches(' '), "\n"]),
        }
    }

    /// A cell's further lines go in further rows, each in its own column.
    fn end_row(&mut self) {
        self.end_line();
        let cells = std::mem::take(&mut self.cells);
        if cells.is_empty() {
            return;
        }
        self.has_table |= cells.len() > 1;
        for index in 0..cells.iter().map(Vec::len).max().unwrap_or(0).max(1) {
            let line = cells.iter().map(|cell| cell.get(index).map_or("", |line| line.trim()));
            separators::write_row(&mut self.text, line);
            if self.text.len() > MAX_BYTES {
                break;
            }
        }
        self.next_column = 0;
        self.covered.iter_mut().for_each(|rows| *rows = rows.saturating_sub(1));
    }
}
