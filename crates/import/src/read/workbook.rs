//! Workbooks, of which the visible sheets are read.

use std::io::Cursor;
use std::panic::catch_unwind;

use calamine::{Data, Ods, OdsError, Reader, SheetVisible, Xls, XlsError, Xlsx, XlsxError};
use legegrupper_class::spelling::tidy;

use crate::read::grid::CellGrid;
use crate::{MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MAX_SHEETS, ReadError};

/// In all sheets, with their titles. The exact limit is applied once those are known.
pub(crate) const MOST_ROWS: usize = 2 * MAX_ROWS;

type Bytes<'a> = Cursor<&'a [u8]>;
type Grids = Result<Vec<CellGrid>, ReadError>;

pub(crate) fn read_ods(bytes: &[u8]) -> Grids {
    guarded(|| match Ods::new(Cursor::new(bytes)) {
        Err(OdsError::Password) => Err(ReadError::Password),
        Err(OdsError::InvalidMime(_)) => Err(ReadError::Document),
        opened => read_ranges(opened.map_err(damaged)?),
    })
}

/// xls, and xlsx with a password, which is wrapped in the same container.
pub(crate) fn read_compound(bytes: &[u8]) -> Grids {
    guarded(|| match (Xls::new(Cursor::new(bytes)), Xlsx::new(Cursor::new(bytes))) {
        (Err(XlsError::Password), _) | (_, Err(XlsxError::Password)) => Err(ReadError::Password),
        (Err(_), _) if is_word(bytes) => Err(ReadError::Document),
        (opened, _) => read_ranges(opened.map_err(damaged)?),
    })
}

/// Word's old format has the same container, with a stream of this name.
fn is_word(bytes: &[u8]) -> bool {
    let name: Vec<u8> = "WordDocument".encode_utf16().flat_map(u16::to_le_bytes).collect();
    bytes.windows(name.len()).any(|window| window == name)
}

pub(crate) fn damaged<E>(_: E) -> ReadError {
    ReadError::DamagedWorkbook
}

/// calamine indexes by what the file says, and so can panic on a damaged one.
fn guarded(read: impl FnOnce() -> Grids + std::panic::UnwindSafe) -> Grids {
    catch_unwind(read).map_err(damaged)?
}

fn visible_sheets<'a>(workbook: &impl Reader<Bytes<'a>>) -> Result<Vec<String>, ReadError> {
    let sheets = workbook.sheets_metadata().iter();
    if sheets.len() > MAX_SHEETS {
        return Err(ReadError::TooManySheets);
    }
    Ok(sheets
        .filter(|sheet| sheet.visible == SheetVisible::Visible)
        .filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet)
        .map(|sheet| sheet.name.clone())
        .collect())
}

/// Cell by cell, so that a stray cell far from the list costs nothing.
pub(crate) fn read_xlsx(bytes: &[u8]) -> Grids {
    guarded(|| {
        let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut sheets = Sheets::default();
        for name in visible_sheets(&workbook)? {
            let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let (row, column) = cell.get_position();
                sheets.add(row as usize, column as usize, &cell.get_value().clone().into())?;
            }
            sheets.end_sheet(&name)?;
        }
        Ok(sheets.done)
    })
}

fn read_ranges<'a>(mut workbook: impl Reader<Bytes<'a>>) -> Grids {
    let mut sheets = Sheets::default();
    for name in visible_sheets(&workbook)? {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheets.add(top as usize + row, left as usize + column, value)?;
        }
        sheets.end_sheet(&name)?;
    }
    Ok(sheets.done)
}

/// Gathers cells, which come row by row, into grids.
#[derive(Default)]
struct Sheets {
    done: Vec<CellGrid>,
    grid: CellGrid,
    row: usize,
    cells: Vec<String>,
    /// Text that is stored once can be used in any number of cells, so it is counted again.
    bytes: usize,
}

impl Sheets {
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), ReadError> {
        let text = match value {
            Data::Empty | Data::Error(_) => return Ok(()),
            _ if column >= MAX_COLUMNS => return Ok(()),
            Data::DateTime(moment) => {
                let (year, month, day, ..) = moment.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            _ => value.to_string(),
        };
        if row != self.row {
            self.end_row()?;
            self.row = row;
        }
        self.bytes += text.len() + column.saturating_sub(self.cells.len()) * 4;
        if self.bytes > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = text;
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), ReadError> {
        self.grid.push_cells(self.row + 1, &std::mem::take(&mut self.cells))
    }

    fn end_sheet(&mut self, name: &str) -> Result<(), ReadError> {
        self.end_row()?;
        self.grid.sheet = tidy(name);
        self.done.push(std::mem::take(&mut self.grid));
        let rows: usize = self.done.iter().map(|grid| grid.rows.len().saturating_sub(1)).sum();
        if rows > MOST_ROWS { Err(ReadError::TooManyRows) } else { Ok(()) }
    }
}
