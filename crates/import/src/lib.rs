//! Reads class lists as people and school systems make them.

mod error;
mod preview;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use legegrupper_messages::{Language, text};
use unicode_normalization::UnicodeNormalization;

pub use error::ImportError;
pub use preview::{
    Choices, Column, Found, LeftOut, ListedClass, Note, Preview, Question, Reason, Role,
};

const MAX_BYTES: usize = 20 << 20;
const MAX_ROWS: usize = 50_000;

/// A child as the list gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Child {
    /// First name first.
    pub name: String,
    /// `girl`, `boy` or as typed.
    pub category: Option<String>,
}

/// A list of one name a line, with a category after a comma.
pub struct Source {
    text: String,
}

impl Source {
    /// Reads a file.
    pub fn from_path(path: &Path) -> Result<Self, ImportError> {
        Self::from_reader(File::open(path)?)
    }

    /// Reads a stream, no further than the size limit.
    pub fn from_reader(reader: impl Read) -> Result<Self, ImportError> {
        let mut bytes = Vec::new();
        reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::from_text(&String::from_utf8_lossy(&bytes))
    }

    /// Reads pasted text.
    pub fn from_text(text: &str) -> Result<Self, ImportError> {
        if text.len() > MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        Ok(Self { text: text.to_owned() })
    }

    /// What the list gives with these choices.
    pub fn preview(&self, _choices: &Choices) -> Preview {
        let lines = self.text.lines().filter(|line| !line.trim().is_empty());
        let children = lines.enumerate().map(|(id, line)| {
            let (name, typed) = line.split_once([',', ';']).unwrap_or((line, ""));
            Found { id, name: tidy(name), category: category(typed) }
        });
        Preview { children: children.collect(), ..Preview::default() }
    }

    /// The children.
    pub fn children(&self, choices: &Choices) -> Result<Vec<Child>, ImportError> {
        let found = self.preview(choices).children;
        if found.is_empty() {
            return Err(ImportError::Empty);
        }
        Ok(found.into_iter().map(|Found { name, category, .. }| Child { name, category }).collect())
    }
}

impl Preview {
    /// The rows left out, in words.
    pub fn warnings(&self, language: Language) -> Vec<String> {
        let rows = self.left_out.iter();
        rows.map(|row| {
            text!(language, "import-left-out", rows = row.row, count = 1, reason = "text")
        })
        .collect()
    }
}

/// One typed word as a category.
pub fn category(typed: &str) -> Option<String> {
    let typed = tidy(typed);
    match typed.to_lowercase().as_str() {
        "" => None,
        "pige" | "girl" => Some("girl".to_owned()),
        "dreng" | "boy" => Some("boy".to_owned()),
        _ => Some(typed),
    }
}

/// Tidies spaces, drops control characters and composes accents.
pub fn tidy(typed: &str) -> String {
    typed
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .filter(|c| !c.is_control())
        .collect()
}
