//! Zipped files: what kind each is, and how large, before any library fills its memory with it.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io::{self, Cursor, Read};

use legegrupper_class::spelling::tidy;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::read::grid::CellGrid;
use crate::read::markup::{self, Dialect};
use crate::read::workbook::{self, MOST_ROWS, damaged};
use crate::{MAX_BYTES, MAX_CELLS, MAX_SHEETS, ReadError};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;
/// The numbers of the hidden rows, by the name of their sheet.
type Hidden = HashMap<String, BTreeSet<usize>>;

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<CellGrid>, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |name| archive.index_for_name(name).is_some();
    let (is_word, is_open_document) = (has("word/document.xml"), has("content.xml"));
    if has("Index/Document.iwa") || has("Index.zip") {
        return Err(ReadError::Apple);
    } else if has("ppt/presentation.xml") {
        return Err(ReadError::Document);
    }
    check_unpacked_size(&mut archive)?;
    let (mut hidden, mut grids) = if is_word {
        return Ok(vec![markup::read(&part(&mut archive, "word/document.xml"), Dialect::Word)?]);
    } else if part(&mut archive, "mimetype").ends_with(".text") {
        return Ok(vec![markup::read(&part(&mut archive, "content.xml"), Dialect::Page)?]);
    } else if is_open_document {
        (measure_ods(&part(&mut archive, "content.xml"))?, workbook::read_ods(bytes)?)
    } else {
        (measure_xlsx(&mut archive)?, workbook::read_xlsx(bytes)?)
    };
    for grid in &mut grids {
        grid.hidden = hidden.remove(&grid.sheet).unwrap_or_default();
    }
    Ok(grids)
}

/// Empty if it is not there.
fn part(archive: &mut Archive<'_>, name: &str) -> String {
    let mut bytes = Vec::new();
    let read = archive.by_name(name).map(|mut part| part.read_to_end(&mut bytes));
    if read.is_ok() { String::from_utf8_lossy(&bytes).into_owned() } else { String::new() }
}

/// Unpacks and counts, since the sizes that an archive states may be false.
fn check_unpacked_size(archive: &mut Archive<'_>) -> Result<(), ReadError> {
    let mut room = MAX_BYTES as u64;
    for index in 0..archive.len() {
        if archive.by_index_raw(index).map_err(damaged)?.encrypted() {
            return Err(ReadError::Password);
        }
        let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(ReadError::TooLarge)?;
    }
    Ok(())
}

/// Each opening tag, with the number of bytes from the one before it. Damage ends them early,
/// and is then for calamine to report.
fn tags(xml: &str) -> impl Iterator<Item = (BytesStart<'_>, u64)> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    std::iter::from_fn(move || {
        let mut text = 0;
        loop {
            match reader.read_event().ok()? {
                Event::Start(tag) | Event::Empty(tag) => return Some((tag, text)),
                Event::Eof => return None,
                Event::End(_) => {}
                other => text += other.len() as u64,
            }
        }
    })
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let value = tag.try_get_attribute(name).ok()??.value;
    Some(quick_xml::escape::unescape(&value).ok()?.into_owned())
}

/// An ods file can repeat a row, a cell or a space a million times in a few bytes, and calamine
/// would write them all out, so it is measured first.
fn measure_ods(content: &str) -> Result<Hidden, ReadError> {
    let mut hidden = Hidden::new();
    let mut sheet = String::new();
    let (mut row, mut column, mut rows_here, mut uncounted_rows) = (0u64, 0u64, 0u64, 0u64);
    let (mut width, mut filled, mut earlier_cells, mut cells) = (0, 0u64, 0, 0);
    let (mut copies, mut bytes) = (1u64, 0u64);
    // A last tag, so that the text before it is counted too.
    for (tag, mut text) in tags(&format!("{content}<end/>")) {
        let repeats =
            |name| attribute(&tag, name).and_then(|count| count.parse::<u64>().ok()).unwrap_or(1);
        text = text.saturating_mul(copies);
        match tag.name().0 {
            "table:table" => {
                (row, width, earlier_cells) = (0, 0, cells);
                sheet = tidy(&attribute(&tag, "table:name").unwrap_or_default());
            }
            "table:table-row" => {
                rows_here = repeats("table:number-rows-repeated");
                if attribute(&tag, "table:visibility").is_some_and(|shown| shown != "visible") {
                    hidden.entry(sheet.clone()).or_default().insert(row.saturating_add(1) as usize);
                }
                (row, column, uncounted_rows) = (row.saturating_add(rows_here), 0, rows_here);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let columns_here = repeats("table:number-columns-repeated");
                column = column.saturating_add(columns_here);
                copies = rows_here.saturating_mul(columns_here);
                let is_value = |name: &str| name.starts_with("office:");
                if tag.attributes().flatten().any(|found| is_value(found.key.0)) {
                    filled = filled.saturating_add(std::mem::take(&mut uncounted_rows));
                    width = width.max(column);
                    cells = row.saturating_mul(width).saturating_add(earlier_cells);
                    let stated =
                        attribute(&tag, "office:string-value").map_or(0, |text| text.len());
                    text = text.saturating_add(copies.saturating_mul(stated as u64));
                }
            }
            "text:s" => text = text.saturating_add(copies.saturating_mul(repeats("text:c"))),
            "text:p" => text = text.saturating_add(copies),
            _ => {}
        }
        bytes = bytes.saturating_add(text);
        if filled > MOST_ROWS as u64 {
            return Err(ReadError::TooManyRows);
        } else if cells > MAX_CELLS as u64 {
            return Err(ReadError::TooManyCells);
        } else if bytes > MAX_BYTES as u64 {
            return Err(ReadError::TooLarge);
        }
    }
    Ok(hidden)
}

/// Sheets that share one part would have it read again for each of them.
fn measure_xlsx(archive: &mut Archive<'_>) -> Result<Hidden, ReadError> {
    let (book, links) =
        (part(archive, "xl/workbook.xml"), part(archive, "xl/_rels/workbook.xml.rels"));
    let links: HashMap<String, String> = tags(&links)
        .filter_map(|(tag, _)| attribute(&tag, "Id").zip(attribute(&tag, "Target")))
        .collect();
    let named = |(tag, _): &(BytesStart<'_>, u64), name| tag.local_name().into_inner() == name;
    let sheets: Vec<_> = tags(&book).filter(|tag| named(tag, "sheet")).collect();
    if sheets.len() > MAX_SHEETS {
        return Err(ReadError::TooManySheets);
    }
    let (mut hidden, mut parts) = (Hidden::new(), HashSet::new());
    for (sheet, _) in sheets {
        let Some(target) = attribute(&sheet, "r:id").and_then(|id| links.get(&id)) else {
            continue;
        };
        let path = format!("xl/{}", target.trim_start_matches('/').trim_start_matches("xl/"));
        if !parts.insert(path.to_lowercase()) {
            return Err(ReadError::DamagedWorkbook);
        }
        let cells = part(archive, &path);
        if cells.contains("hidden=") {
            let rows = tags(&cells).filter(|tag| named(tag, "row")).filter_map(|(row, _)| {
                attribute(&row, "hidden").filter(|hidden| hidden == "1" || hidden == "true")?;
                attribute(&row, "r")?.parse().ok()
            });
            hidden.insert(tidy(&attribute(&sheet, "name").unwrap_or_default()), rows.collect());
        }
    }
    Ok(hidden)
}
