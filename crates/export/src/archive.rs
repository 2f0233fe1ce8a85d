//! Files in one zip archive, such as a PDF for each family, so that each can be sent its own.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::print::PrintJob;
use crate::selection::HandoutSelection;
use crate::{ExportError, file_name};

pub(crate) fn write(
    selection: &HandoutSelection,
    job: &PrintJob<'_>,
) -> Result<Vec<u8>, ExportError> {
    let families = families(selection);
    if families.is_empty() {
        return Err(ExportError::NoRounds);
    }
    let sheet = |children: Vec<usize>| {
        let stem = file_name::stem(selection, &selection.list(children.iter().copied()));
        Ok((stem, job.pdf_for(&children)?))
    };
    archive(families.into_iter().map(sheet), "pdf")
}

/// Each file comes with the stem of its name, which gets a number where another has the same.
pub fn archive(
    files: impl IntoIterator<Item = Result<(String, Vec<u8>), ExportError>>,
    ending: &str,
) -> Result<Vec<u8>, ExportError> {
    // The files are small, or packed already.
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut taken = BTreeSet::new();
    for file in files {
        let (stem, bytes) = file?;
        let mut name = format!("{stem}.{ending}");
        let mut number = 1;
        // Most systems take names that differ only in letter case for one file.
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem} ({number}).{ending}");
        }
        archive.start_file(name, options).map_err(ExportError::writer)?;
        archive.write_all(&bytes).map_err(ExportError::writer)?;
    }
    Ok(archive.finish().map_err(ExportError::writer)?.into_inner())
}

/// The children who get a sheet, with siblings together.
fn families(selection: &HandoutSelection) -> Vec<Vec<usize>> {
    if let Some(child) = selection.child {
        return vec![vec![child]];
    }
    let home = |child: usize| selection.plan.children[child].homes.first().map(|home| home.id);
    let mut families: Vec<Vec<usize>> = Vec::new();
    for child in selection.by_name(selection.present()) {
        let is_own = |family: &[usize]| home(child).is_some() && home(child) == home(family[0]);
        match families.iter_mut().find(|family| is_own(family)) {
            Some(family) => family.push(child),
            None => families.push(vec![child]),
        }
    }
    families
}
