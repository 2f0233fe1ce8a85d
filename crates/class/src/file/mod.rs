//! The saved file; `docs/file-format.md` describes it.
//!
//! Each version has types of its own, which never change once it is released, and a migration to
//! the next. A version takes over the older types that it leaves as they were.

mod read;
mod version_1;
mod version_2;
mod version_3;
mod write;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use self::version_1::ClassV1;
use self::version_2::ClassV2;
use self::version_3::ClassV3;
use crate::limits::MAX_FILE_BYTES;
use crate::{Class, Flaw, require};

/// The ending of a saved file's name.
pub const EXTENSION: &str = "legegrupper";

const VERSION: u32 = 3;

/// Why some bytes do not open as a class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    NotAClass,
    TooLarge,
    CutShort,
    UnreadableAt { line: usize },
    Unsound(Flaw),
    Newer { version: u32 },
}

#[derive(Serialize, Deserialize)]
struct FileHeader {
    format: String,
    version: u32,
}

#[derive(Serialize)]
struct WholeFile {
    #[serde(flatten)]
    header: FileHeader,
    #[serde(flatten)]
    class: ClassV3,
}

impl Class {
    /// The content of the saved file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes =
            serde_json::to_vec_pretty(&self.whole_file()).expect("a class is plain data");
        bytes.push(b'\n');
        bytes
    }

    /// The same without the layout, which is most of a large file.
    pub fn to_compact_text(&self) -> String {
        serde_json::to_string(&self.whole_file()).expect("a class is plain data")
    }

    fn whole_file(&self) -> WholeFile {
        let header = FileHeader { format: EXTENSION.to_owned(), version: VERSION };
        WholeFile { header, class: write::class(self) }
    }

    /// Reads and checks the content of a saved file of any version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        require(bytes.len() <= MAX_FILE_BYTES, FileError::TooLarge)?;
        // Windows editors put a byte order mark first, which JSON lets a reader ignore.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let is_object = bytes.trim_ascii().first().is_none_or(|&first| first == b'{');
        require(is_object, FileError::NotAClass)?;
        let header: FileHeader = serde_json::from_slice(bytes)
            .map_err(|error| if error.is_data() { FileError::NotAClass } else { damage(&error) })?;
        require(header.format == EXTENSION, FileError::NotAClass)?;
        let saved = match header.version {
            0 => return Err(FileError::NotAClass),
            1 => parse::<ClassV1>(bytes)?.migrate().map_err(FileError::Unsound)?.migrate(),
            2 => parse::<ClassV2>(bytes)?.migrate(),
            VERSION => parse::<ClassV3>(bytes)?,
            version => return Err(FileError::Newer { version }),
        };
        let class = read::class(saved).map_err(FileError::Unsound)?;
        class.check().map_err(FileError::Unsound)?;
        Ok(class)
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FileError> {
    serde_json::from_slice(bytes).map_err(|error| damage(&error))
}

/// Only the line is passed on, since the parser's own message can quote a name.
fn damage(error: &serde_json::Error) -> FileError {
    if error.is_eof() {
        FileError::CutShort
    } else {
        FileError::UnreadableAt { line: error.line() }
    }
}

/// Keys with nothing to say are left out.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn each<A, B>(items: impl IntoIterator<Item = A>, convert: impl FnMut(A) -> B) -> Vec<B> {
    items.into_iter().map(convert).collect()
}
