//! Workbooks, of which the visible sheets are read.

use std::io::{self, BufReader, Cursor, Read};
use std::panic::catch_unwind;

use calamine::{Data, Ods, OdsError, Reader, SheetVisible, Xls, XlsError, Xlsx, XlsxError};
use quick_xml::events::Event;
use zip::ZipArchive;

use crate::grid::{Grid, Row};
use crate::{ImportError, MAX_BYTES, MAX_COLUMNS, MAX_ROWS};

/// In all sheets, with their titles. The exact limit is applied once those are known.
const MOST_ROWS: usize = 2 * MAX_ROWS;
const MOST_ODS_CELLS: u64 = 5_000_000;

type Bytes<'a> = Cursor<&'a [u8]>;
type Grids = Result<Vec<Grid>, ImportError>;

/// xlsx and ods.
pub(crate) fn read_zipped(bytes: &[u8]) -> Grids {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    let has = |name| archive.index_for_name(name).is_some();
    if has("word/document.xml") {
        Err(ImportError::Document)
    } else if has("content.xml") {
        check_ods_extent(archive.by_name("content.xml").map_err(damaged)?)?;
        guarded(|| match Ods::new(Cursor::new(bytes)) {
            Err(OdsError::Password) => Err(ImportError::Password),
            Err(OdsError::InvalidMime(_)) => Err(ImportError::Document),
            opened => read_ranges(opened.map_err(damaged)?),
        })
    } else {
        guarded(|| read_xlsx(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?))
    }
}

/// xls, and xlsx with a password, which is wrapped in the same container.
pub(crate) fn read_compound(bytes: &[u8]) -> Grids {
    guarded(|| match (Xls::new(Cursor::new(bytes)), Xlsx::new(Cursor::new(bytes))) {
        (Err(XlsError::Password), _) | (_, Err(XlsxError::Password)) => Err(ImportError::Password),
        (opened, _) => read_ranges(opened.map_err(damaged)?),
    })
}

fn damaged<E>(_: E) -> ImportError {
    ImportError::DamagedWorkbook
}

/// calamine indexes by what the file says, and so can panic on a damaged one.
fn guarded(read: impl FnOnce() -> Grids + std::panic::UnwindSafe) -> Grids {
    catch_unwind(read).map_err(damaged)?
}

/// Unpacks and counts, since the sizes that an archive states may be false.
fn check_unpacked_size(archive: &mut ZipArchive<Bytes<'_>>) -> Result<(), ImportError> {
    let mut room = MAX_BYTES as u64;
    for index in 0..archive.len() {
        if archive.by_index_raw(index).map_err(damaged)?.encrypted() {
            return Err(ImportError::Password);
        }
        let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(ImportError::TooLarge)?;
    }
    Ok(())
}

/// An ods file can repeat a row or a cell a million times in a few bytes, and calamine would fill
/// in the whole rectangle, so it is measured first.
fn check_ods_extent(content: impl Read) -> Result<(), ImportError> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    let mut buffer = Vec::new();
    let (mut row, mut column, mut rows_here) = (0u64, 0u64, 0u64);
    let (mut width, mut filled, mut earlier_cells, mut cells) = (0, 0u64, 0, 0);
    loop {
        buffer.clear();
        let tag = match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        let value = |name| tag.try_get_attribute(name).ok().flatten().map(|found| found.value);
        let repeats =
            |name| value(name).and_then(|count| count.parse::<u32>().ok()).map_or(1, u64::from);
        match tag.name().0 {
            "table:table" => (row, width, earlier_cells) = (0, 0, cells),
            "table:table-row" => {
                rows_here = repeats("table:number-rows-repeated");
                (row, column) = (row + rows_here, 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                column += repeats("table:number-columns-repeated");
                if value("office:value-type").is_some() {
                    filled += std::mem::take(&mut rows_here);
                    width = width.max(column);
                    cells = row.saturating_mul(width).saturating_add(earlier_cells);
                }
            }
            _ => {}
        }
        if filled > MOST_ROWS as u64 {
            return Err(ImportError::TooManyRows);
        } else if cells > MOST_ODS_CELLS {
            return Err(ImportError::TooLarge);
        }
    }
}

fn visible_sheets<'a>(workbook: &impl Reader<Bytes<'a>>) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter();
    sheets
        .filter(|sheet| sheet.visible == SheetVisible::Visible)
        .filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet)
        .map(|sheet| sheet.name.clone())
        .collect()
}

/// Cell by cell, so that a stray cell far from the list costs nothing.
fn read_xlsx(mut workbook: Xlsx<Bytes<'_>>) -> Grids {
    let mut sheets = Sheets::default();
    for name in visible_sheets(&workbook) {
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            sheets.add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        sheets.end_sheet(&name)?;
    }
    Ok(sheets.done)
}

fn read_ranges<'a>(mut workbook: impl Reader<Bytes<'a>>) -> Grids {
    let mut sheets = Sheets::default();
    for name in visible_sheets(&workbook) {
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
    done: Vec<Grid>,
    grid: Grid,
    row: usize,
    cells: Vec<String>,
    /// Text that is stored once can be used in any number of cells, so it is counted again.
    bytes: usize,
}

impl Sheets {
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), ImportError> {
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
        self.bytes += text.len();
        if self.bytes > MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = text;
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), ImportError> {
        self.grid.push(Row::new(self.row + 1, self.cells.drain(..)))
    }

    fn end_sheet(&mut self, name: &str) -> Result<(), ImportError> {
        self.end_row()?;
        self.grid.sheet = crate::tidy(name);
        self.done.push(std::mem::take(&mut self.grid));
        let rows: usize = self.done.iter().map(|grid| grid.rows.len().saturating_sub(1)).sum();
        if rows > MOST_ROWS { Err(ImportError::TooManyRows) } else { Ok(()) }
    }
}
