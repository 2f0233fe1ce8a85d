//! The form in which classes and preferences are kept, which is the same in every [`Storage`].

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use legegrupper_class::{Class, FileError};
use legegrupper_messages::{Describe, Locale, text};
use serde::{Deserialize, Serialize};

use crate::kept::{ClassFile, KeptClass};
use crate::notice::Notice;
use crate::preferences::Preferences;
use crate::shell::Storage;

pub(crate) struct Store(pub Box<dyn Storage>);

/// The app's own folder, or else the browser's storage, cannot be written to.
#[derive(Debug)]
pub(crate) struct StorageError {
    folder: Option<PathBuf>,
    cause: io::Error,
}

impl Describe for StorageError {
    fn describe(&self, locale: Locale) -> String {
        match (&self.folder, self.cause.kind()) {
            (Some(_), io::ErrorKind::StorageFull) => text!(locale, "app-disk-full"),
            (Some(path), _) => text!(locale, "app-folder", path = path.display().to_string()),
            (None, io::ErrorKind::StorageFull) => text!(locale, "app-browser-full"),
            (None, io::ErrorKind::ResourceBusy) => text!(locale, "app-browser-other-tab"),
            (None, _) => text!(locale, "app-browser-refuses"),
        }
    }
}

/// What is remembered besides the classes.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct StoredPreferences {
    #[serde(flatten)]
    pub common: Preferences,
    /// The code of the chosen locale. As text, so that one from a newer version costs no other
    /// preference.
    pub locale: Option<String>,
    /// The key under which the first version kept that code. `locale` comes before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// In percent.
    pub zoom: Option<u16>,
}

/// A kept class. It is one record, so that a crash cannot part a class from what is known of
/// its file. The classes are in the format of a saved file, with its version and its checks.
#[derive(Serialize, Deserialize)]
struct StoredClass {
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

    pub(crate) fn keep_preferences(
        &self,
        preferences: &StoredPreferences,
    ) -> Result<(), StorageError> {
        self.0.write_preferences(&json(preferences)).map_err(|error| self.refusal(error))
    }

    /// The classes, the last used first, and word of those that cannot be read.
    pub(crate) fn classes(&self) -> io::Result<(Vec<KeptClass>, Vec<Notice>)> {
        let (mut classes, mut notices) = (Vec::new(), Vec::new());
        for (key, bytes) in self.0.classes()? {
            match bytes.map(|bytes| decode(&key, &bytes)) {
                Ok(Ok(class)) => classes.push(class),
                Ok(Err(FileError::Newer { .. })) => notices.push(Notice::NewerCopy),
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
    pub(crate) fn keep(&self, class: &mut KeptClass) -> Result<(), StorageError> {
        let result = if class.is_blank() {
            self.remove(class)
        } else {
            self.0.write_class(&class.key, &json(&encode(class))).map_err(|it| self.refusal(it))
        };
        class.kept = result.is_ok();
        result
    }

    pub(crate) fn remove(&self, class: &KeptClass) -> Result<(), StorageError> {
        self.0.remove_class(&class.key).map_err(|error| self.refusal(error))
    }

    fn refusal(&self, cause: io::Error) -> StorageError {
        StorageError { folder: self.0.folder().map(Path::to_owned), cause }
    }
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("only text and numbers")
}

/// A class as the text of its file.
pub(crate) fn text_of(class: &Class) -> String {
    String::from_utf8(class.to_bytes()).expect("JSON is UTF-8")
}

fn encode(kept: &KeptClass) -> StoredClass {
    let file = kept.file.as_ref().map(|file| StoredFile {
        path: file.path.to_string_lossy().into_owned(),
        content: text_of(&file.content),
    });
    StoredClass { used: kept.used, document: text_of(&kept.class), file }
}

fn decode(key: &str, bytes: &[u8]) -> Result<KeptClass, FileError> {
    let read = |text: &str| Class::from_bytes(text.as_bytes());
    let stored: StoredClass = serde_json::from_slice(bytes).map_err(|_| FileError::NotAClass)?;
    // A class is sound without its file, which Save then asks for anew.
    let file = stored.file.and_then(|file| {
        Some(ClassFile { path: file.path.into(), content: read(&file.content).ok()? })
    });
    let class = read(&stored.document)?;
    Ok(KeptClass {
        key: key.to_owned(),
        class,
        file,
        unconfirmed: None,
        used: stored.used,
        kept: true,
    })
}
