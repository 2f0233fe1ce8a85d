//! The saved file; `docs/file-format.md` describes it.

mod read;
mod version_1;
mod version_2;
mod write;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::require;
use crate::{Document, Error};

/// The ending of a saved file's name.
pub const EXTENSION: &str = "legegrupper";

const VERSION: u32 = 3;
/// Room for the largest plan.
pub(crate) const MAX_FILE_MEGABYTES: usize = 64;
const MAX_FILE_BYTES: usize = MAX_FILE_MEGABYTES << 20;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize)]
struct Saved {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    file: version_2::File,
}

impl Document {
    /// The content of the saved file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = Header { format: EXTENSION.to_owned(), version: VERSION };
        let mut bytes = serde_json::to_vec_pretty(&Saved { header, file: write::file(&self.0) })
            .expect("a class is plain data");
        bytes.push(b'\n');
        bytes
    }

    /// Reads and checks the content of a saved file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        require(bytes.len() <= MAX_FILE_BYTES, Error::FileTooLarge)?;
        // Windows editors put a byte order mark first, which JSON lets a reader ignore.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        require(bytes.trim_ascii().first().is_none_or(|&b| b == b'{'), Error::NotAPlanFile)?;
        let header: Header = serde_json::from_slice(bytes)
            .map_err(|error| if error.is_data() { Error::NotAPlanFile } else { damage(&error) })?;
        require(header.format == EXTENSION && header.version > 0, Error::NotAPlanFile)?;
        require(header.version <= VERSION, Error::NewerFile { version: header.version })?;
        let unsound = |cause| Error::FileUnsound(Box::new(cause));
        let file = match header.version {
            1 => parse::<version_1::File>(bytes)?.migrate().map_err(unsound)?,
            _ => parse(bytes)?,
        };
        let class = read::class(file);
        class.check().map_err(unsound)?;
        Ok(Self(class))
    }

    /// Opens a saved file.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|cause| Error::Read { path: path.to_owned(), cause })?;
        Self::from_bytes(&bytes)
    }

    /// Saves the class, whole or not at all.
    pub fn save(&self, path: &Path) -> Result<(), Error> {
        crate::write_atomically(path, &self.to_bytes())
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    serde_json::from_slice(bytes).map_err(|error| damage(&error))
}

/// Only the line is passed on, since the parser's own message can quote a name.
fn damage(error: &serde_json::Error) -> Error {
    if error.is_eof() {
        Error::FileCutShort
    } else {
        Error::FileUnreadableAt { line: error.line() }
    }
}
