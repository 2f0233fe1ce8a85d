//! The form in which classes and preferences are kept, which is the same in every [`Storage`].

use std::cmp::Reverse;
use std::io;
use std::path::Path;

use jiff::Timestamp;
use legegrupper_planner::{Document, ErrorKind};
use serde::{Deserialize, Serialize};

use crate::class::{Class, File};
use crate::error::{Error, Notice};
use crate::shell::Storage;
use crate::types::Preferences;

pub(crate) struct Store(pub Box<dyn Storage>);

/// What is remembered besides the classes.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct StoredPreferences {
    #[serde(flatten)]
    pub common: Preferences,
    /// The code of the chosen locale, which comes before `common.language`. As text, so that
    /// one from a newer version costs no other preference.
    pub locale: Option<String>,
    /// In percent.
    pub zoom: Option<u16>,
}

/// A kept class. It is one record, so that a crash cannot part a class from what is known of
/// its file. The documents are in the format of a saved file, with its version and its checks.
#[derive(Serialize, Deserialize)]
struct Stored {
    used: Timestamp,
    document: String,
    file: Option<StoredFile>,
}

#[derive(Serialize, Deserialize)]
struct StoredFile {
    path: String,
    content: String,
}

impl Store {
    /// Preferences that cannot be read are quickly chosen again, so they are not worth a message.
    pub(crate) fn preferences(&self) -> StoredPreferences {
        serde_json::from_slice(&self.0.preferences()).unwrap_or_default()
    }

    pub(crate) fn keep_preferences(&self, preferences: &StoredPreferences) -> Result<(), Error> {
        self.0.write_preferences(&json(preferences)).map_err(|error| self.refusal(error))
    }

    /// The classes, the last used first, and word of those that cannot be read.
    pub(crate) fn classes(&self) -> io::Result<(Vec<Class>, Vec<Notice>)> {
        let (mut classes, mut notices) = (Vec::new(), Vec::new());
        for (key, bytes) in self.0.classes()? {
            match bytes.map(|bytes| decode(&key, &bytes)) {
                Ok(Ok(class)) => classes.push(class),
                Ok(Err(ErrorKind::NewerFile)) => notices.push(Notice::NewerCopy),
                Ok(Err(_)) => notices.push(Notice::DamagedCopy(self.0.set_aside(&key))),
                // It may be readable again next time, so it stays where it is.
                Err(_) => notices.push(Notice::DamagedCopy(self.0.folder().map(Path::to_owned))),
            }
        }
        classes.sort_by_key(|class| Reverse(class.used));
        notices.dedup_by(|a, b| matches!((a, b), (Notice::NewerCopy, Notice::NewerCopy)));
        Ok((classes, notices))
    }

    /// Brings the copy of `class` up to date, and notes whether that succeeded.
    pub(crate) fn keep(&self, class: &mut Class) -> Result<(), Error> {
        let result = if class.is_blank() {
            self.remove(class)
        } else {
            self.0.write_class(&class.key, &json(&encode(class))).map_err(|it| self.refusal(it))
        };
        class.kept = result.is_ok();
        result
    }

    pub(crate) fn remove(&self, class: &Class) -> Result<(), Error> {
        self.0.remove_class(&class.key).map_err(|error| self.refusal(error))
    }

    fn refusal(&self, error: io::Error) -> Error {
        Error::Storage(self.0.folder().map(Path::to_owned), error)
    }
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("only text and numbers")
}

/// A document as the text of its file.
pub(crate) fn text_of(document: &Document) -> String {
    String::from_utf8(document.to_bytes()).expect("JSON is UTF-8")
}

fn encode(class: &Class) -> Stored {
    let file = class.file.as_ref().map(|file| StoredFile {
        path: file.path.to_string_lossy().into_owned(),
        content: text_of(&file.content),
    });
    Stored { used: class.used, document: text_of(&class.document), file }
}

fn decode(key: &str, bytes: &[u8]) -> Result<Class, ErrorKind> {
    let read = |text: &str| Document::from_bytes(text.as_bytes()).map_err(|error| error.kind());
    let stored: Stored = serde_json::from_slice(bytes).map_err(|_| ErrorKind::DamagedFile)?;
    // A class is sound without its file, which Save then asks for anew.
    let file = stored
        .file
        .and_then(|file| Some(File { path: file.path.into(), content: read(&file.content).ok()? }));
    let document = read(&stored.document)?;
    Ok(Class {
        key: key.to_owned(),
        document,
        file,
        unconfirmed: None,
        used: stored.used,
        kept: true,
    })
}
