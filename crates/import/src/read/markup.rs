//! Web pages and text documents as cells: a row for each paragraph and for each row of a table.
//!
//! HTML, Word's XML and OpenDocument differ only in what their tags are called, so one forgiving
//! tokenizer serves them all. It keeps no tree, so nesting costs nothing.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use crate::read::cell_lines;
use crate::read::grid::CellGrid;
use crate::{MAX_BYTES, MAX_COLUMNS, ReadError};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// HTML and OpenDocument, in which all text counts.
    Page,
    /// Only the text in `w:t` counts.
    Word,
}

#[derive(PartialEq, Eq)]
enum Element {
    Table,
    Row,
    Cell,
    Paragraph,
    Heading,
    Break,
    Tab,
    Letter(char),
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
        b"p" | b"div" | b"li" | b"dt" | b"dd" | b"caption" | b"w:p" | b"text:p" => {
            Element::Paragraph
        }
        [b'h', b'1'..=b'6'] | b"text:h" => Element::Heading,
        b"br" | b"w:br" | b"w:cr" | b"text:line-break" => Element::Break,
        b"w:tab" | b"text:tab" => Element::Tab,
        b"text:s" => Element::Letter(' '),
        b"w:nobreakhyphen" => Element::Letter('-'),
        b"noscript" | b"template" | b"button" | b"w:movefrom" | b"w:tabs" => Element::Unseen,
        b"script" | b"style" | b"title" | b"select" | b"svg" | b"nav" | b"xml" => Element::Unseen,
        b"documentproperties" | b"excelworkbook" | b"worksheetoptions" => Element::Unseen,
        b"mc:fallback" | b"office:annotation" | b"text:tracked-changes" => Element::Unseen,
        _ => Element::Other,
    }
}

pub(crate) fn read(markup: &str, dialect: Dialect) -> Result<CellGrid, ReadError> {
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
                page.open(&tag)?;
            }
            Token::EndTag(tag) => {
                is_in_text = false;
                page.close(&element(&tag.name))?;
            }
            Token::String(text) if is_in_text || dialect == Dialect::Page => {
                page.line.push_str(
                    &String::from_utf8_lossy(&text)
                        .replace(['\n', '\r', '\t'], " ")
                        .replace('\u{2011}', "-"),
                );
            }
            _ => {}
        }
    }
    page.end_row()?;
    if page.grid.rows.is_empty() { Err(ReadError::Document) } else { Ok(page.grid) }
}

#[derive(Default)]
struct Page {
    grid: CellGrid,
    /// The rows so far, blank ones too.
    rows: usize,
    /// Cells that span others can make far more cells than there is markup.
    bytes: usize,
    is_heading: bool,
    /// Whether the paragraph has had any text. One without is a blank line.
    has_text: bool,
    line: String,
    /// The lines of each cell in the row so far.
    cells: Vec<Vec<String>>,
    /// Where the next cell starts.
    next_column: usize,
    /// For each column, the number of rows that a cell still reaches down over.
    covered: Vec<usize>,
}

impl Page {
    fn open(&mut self, tag: &StartTag<()>) -> Result<(), ReadError> {
        let value = |name: &[u8]| str::from_utf8(tag.attributes.get(name)?).ok();
        let count =
            |name: &[u8]| Some(value(name)?.trim().parse::<usize>().ok()?.clamp(1, MAX_COLUMNS));
        match element(&tag.name) {
            Element::Table => {
                self.end_row()?;
                self.covered.clear();
            }
            Element::Row => self.end_row()?,
            Element::Cell => {
                // Excel's XML skips its empty cells.
                self.next_column = count(b"ss:index")
                    .map_or(self.next_column, |place| self.next_column.max(place - 1));
                self.open_cell(count(b"colspan").unwrap_or(1), count(b"rowspan").unwrap_or(1))?;
            }
            kind @ (Element::Paragraph | Element::Heading) => {
                self.end_line()?;
                self.is_heading = kind == Element::Heading;
                self.has_text = tag.name != b"w:p" && tag.name != b"text:p" && tag.name != b"p";
                if tag.self_closing {
                    self.close(&kind)?;
                }
            }
            Element::Break => {
                self.rows += usize::from(self.cells.is_empty() && self.line.trim().is_empty());
                self.end_line()?;
            }
            Element::Tab => self.line.push(if self.cells.is_empty() { '\t' } else { ' ' }),
            Element::Letter(letter) => self.line.push(letter),
            _ if tag.name == b"w:gridspan" => self.next_column += count(b"w:val").unwrap_or(1) - 1,
            // Word has its styles' ids in the user's language.
            _ if tag.name == b"w:pstyle" => {
                let style = value(b"w:val").unwrap_or_default();
                self.is_heading = ["Head", "Tit", "Overskrift", "Rubrik", "berschrift"]
                    .iter()
                    .any(|it| style.starts_with(it));
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, element: &Element) -> Result<(), ReadError> {
        match element {
            Element::Table | Element::Row => self.end_row()?,
            Element::Cell => self.end_line()?,
            Element::Paragraph | Element::Heading => {
                self.end_line()?;
                self.rows +=
                    usize::from(self.cells.is_empty() && (self.is_heading || !self.has_text));
                self.is_heading = false;
                self.has_text = true;
            }
            _ => {}
        }
        Ok(())
    }

    fn open_cell(&mut self, columns: usize, rows: usize) -> Result<(), ReadError> {
        self.end_line()?;
        let is_free = |column: &usize| self.covered.get(*column).is_none_or(|&rows| rows == 0);
        let column = (self.next_column..MAX_COLUMNS).find(is_free).unwrap_or(MAX_COLUMNS);
        self.cells.resize(column + 1, Vec::new());
        self.next_column = (column + columns).min(MAX_COLUMNS);
        if rows > 1 {
            self.covered.resize(self.covered.len().max(self.next_column), 0);
            self.covered[column..self.next_column].fill(rows);
        }
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), ReadError> {
        let line = std::mem::take(&mut self.line);
        if line.trim().is_empty() {
            return Ok(());
        }
        self.has_text = true;
        let Some(cell) = self.cells.last_mut() else {
            self.rows += usize::from(self.is_heading);
            return self.add_row(line.split('\t').filter(|cell| !cell.trim().is_empty()));
        };
        match cell.last_mut().filter(|above| cell_lines::is_continued(above.trim(), line.trim())) {
            Some(above) => above.extend(["\n", &line]),
            None => cell.push(line),
        }
        Ok(())
    }

    /// A cell's further lines go in further rows, each in its own column.
    fn end_row(&mut self) -> Result<(), ReadError> {
        self.end_line()?;
        let cells = std::mem::take(&mut self.cells);
        if cells.is_empty() {
            return Ok(());
        }
        for index in 0..cells.iter().map(Vec::len).max().unwrap_or(0).max(1) {
            self.add_row(cells.iter().map(|cell| cell.get(index).map_or("", |line| line.trim())))?;
        }
        self.next_column = 0;
        self.covered.iter_mut().for_each(|rows| *rows = rows.saturating_sub(1));
        Ok(())
    }

    fn add_row<'a>(&mut self, cells: impl Iterator<Item = &'a str>) -> Result<(), ReadError> {
        let cells: Vec<String> = cells.map(str::to_owned).collect();
        self.rows += 1;
        self.bytes += cells.iter().map(|cell| cell.len() + 1).sum::<usize>();
        if self.bytes > MAX_BYTES {
            Err(ReadError::TooLarge)
        } else {
            self.grid.push_cells(self.rows, &cells)
        }
    }
}
