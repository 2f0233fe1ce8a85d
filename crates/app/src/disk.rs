//! Reading and writing the user's files, and what can go wrong with that.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use legegrupper_class::limits::MAX_FILE_BYTES;
use legegrupper_class::{Class, FileError};
use legegrupper_messages::{Describe, Locale, text};
use legegrupper_present::{RecoveryError, class_from_handout, file_error_text};

use crate::atomic::write_atomically;

/// Why a file was not opened or not saved.
#[derive(Debug)]
pub enum DiskError {
    Read {
        path: PathBuf,
        cause: io::Error,
    },
    Write {
        path: PathBuf,
        cause: io::Error,
    },
    /// It is no whole saved class.
    File(FileError),
    /// It is a hand-out, but no class can be made of it.
    Handout(RecoveryError),
}

/// Opens a saved class, or else the class that a hand-out holds.
pub fn open_class(path: &Path) -> Result<Class, DiskError> {
    let bytes = read_bytes(path, File::open(path))?;
    match class_from_handout(&bytes) {
        Some(recovered) => recovered.map_err(DiskError::Handout),
        None => Ok(Class::from_bytes(&bytes)?),
    }
}

/// Writes a file whole or not at all.
pub fn save_bytes(path: &Path, bytes: &[u8]) -> Result<(), DiskError> {
    write_atomically(path, bytes).map_err(|cause| DiskError::Write { path: path.to_owned(), cause })
}

/// Stops one byte past the most that a class's file may hold, which is enough to refuse it.
pub(crate) fn read_bytes(path: &Path, file: io::Result<impl Read>) -> Result<Vec<u8>, DiskError> {
    let mut bytes = Vec::new();
    let read = file.and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|cause| DiskError::Read { path: path.to_owned(), cause })?;
    Ok(bytes)
}

/// A class's name as every system takes it for a file's.
pub fn file_stem(title: &str, locale: Locale) -> String {
    let title = title.replace(|c| r#"<>:"/\|?*"#.contains(c), "-");
    let stem: String = title.trim_matches(['.', ' ']).chars().take(60).collect();
    if stem.is_empty() { text!(locale, "app-file-stem") } else { stem }
}

/// The last part of a path.
pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl DiskError {
    /// Whether there is no file to read.
    pub(crate) fn is_missing(&self) -> bool {
        matches!(self, Self::Read { cause, .. } if cause.kind() == ErrorKind::NotFound)
    }
}

impl From<FileError> for DiskError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl Describe for DiskError {
    fn describe(&self, locale: Locale) -> String {
        let about = |id, path: &Path, cause: &io::Error| {
            text!(locale, id, path = path.display().to_string(), cause = cause.to_string())
        };
        match self {
            Self::Read { path, cause } if self.is_missing() => {
                about("error-missing-file", path, cause)
            }
            Self::Read { path, cause } => about("error-read", path, cause),
            Self::Write { path, cause } => match cause.kind() {
                ErrorKind::NotFound => about("error-missing-folder", path, cause),
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                    about("error-disk-full", path, cause)
                }
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                    about("error-read-only", path, cause)
                }
                ErrorKind::ResourceBusy => text!(locale, "app-file-in-use", name = file_name(path)),
                _ => about("error-write", path, cause),
            },
            Self::File(error) => file_error_text(error, locale),
            Self::Handout(error) => error.describe(locale),
        }
    }
}
