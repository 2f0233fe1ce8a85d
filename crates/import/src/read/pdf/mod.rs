//! The text of a PDF in rows and columns. A scan has none.

mod font;
mod layout;
mod page;
mod word;
mod wrapping;

use hayro_syntax::object::Object;
use hayro_syntax::{Filter, LoadPdfError, Pdf};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::read::grid::CellGrid;
use crate::{MAX_BYTES, ReadError};

const MOST_PAGES: usize = 500;

pub(crate) fn read(bytes: &[u8]) -> Result<CellGrid, ReadError> {
    check_unpacked_size(bytes)?;
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => ReadError::Password,
        LoadPdfError::Invalid => ReadError::Pdf,
    })?;
    if pdf.objects().into_iter().any(|object| is_unmeasured(&object)) {
        return Err(ReadError::Pdf);
    }
    if pdf.pages().len() > MOST_PAGES {
        return Err(ReadError::TooLarge);
    }
    let mut reader = page::PageReader::default();
    let pages: Result<Vec<_>, _> = pdf.pages().iter().map(|page| reader.words(page)).collect();
    layout::grid(pages?)
}

/// The library unpacks without a limit, even while opening, so each stream is measured first.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), ReadError> {
    let mut room = MAX_BYTES;
    let starts = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"stream"));
    for start in starts.filter(|&at| !bytes[..at].ends_with(b"end")) {
        let stream = bytes[start + "stream".len()..].trim_ascii_start();
        room = room.checked_sub(unpacked_size(stream, room)?).ok_or(ReadError::TooLarge)?;
    }
    Ok(())
}

fn unpacked_size(stream: &[u8], room: usize) -> Result<usize, ReadError> {
    // Every attempt counts for something, so that their number is limited too.
    const ATTEMPT: usize = 512;
    let has_header = stream.first().is_some_and(|method| method & 15 == 8);
    let packed = stream.get(if has_header { 2 } else { 0 }..).unwrap_or_default();
    // A small limit first, since the buffer starts as large as the rest of the file allows.
    for limit in [1 << 14, 1 << 20, room] {
        match decompress_to_vec_with_limit(packed, limit) {
            Ok(unpacked) => return Ok(unpacked.len() + ATTEMPT),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => {}
            Err(_) => return Ok(if limit == 1 << 14 { ATTEMPT } else { limit / 2 }),
        }
    }
    Err(ReadError::TooLarge)
}

/// A stream that is packed twice over could be of any size.
fn is_unmeasured(object: &Object<'_>) -> bool {
    let Object::Stream(stream) = object else { return false };
    let packs = |filter: &&Filter| {
        matches!(filter, Filter::FlateDecode | Filter::LzwDecode | Filter::RunLengthDecode)
    };
    stream.filters().iter().filter(packs).count() > 1
}
