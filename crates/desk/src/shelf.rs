//! The app's own folder. Each class has a folder in it, so that deleting a class also removes
//! whatever a crash left half written.

use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;
use legegrupper_planner::{Document, ErrorKind, write_atomically};
use serde::{Deserialize, Serialize};

use crate::Preferences;
use crate::class::{Class, File};
use crate::error::{Error, Notice, name};

const CLASSES: &str = "classes";
const DAMAGED: &str = "damaged";
const COPY: &str = "copy.json";
const HABITS: &str = "preferences.json";

pub(crate) struct Shelf(PathBuf);

/// What is remembered besides the classes.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Habits {
    #[serde(flatten)]
    pub preferences: Preferences,
    /// In percent.
    pub zoom: Option<u16>,
}

/// A class on disk. It is one file, so that a crash cannot part a class from what is known of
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

impl Shelf {
    pub(crate) fn new(folder: &Path) -> Self {
        Self(folder.to_owned())
    }

    /// Preferences that cannot be read are quickly chosen again, so they are not worth a message.
    pub(crate) fn habits(&self) -> Habits {
        let bytes = fs::read(self.0.join(HABITS)).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    pub(crate) fn keep_habits(&self, habits: &Habits) -> Result<(), Error> {
        self.write(&self.0, HABITS, habits)
    }

    /// The classes, the last used first, and word of those that cannot be read.
    pub(crate) fn classes(&self) -> (Vec<Class>, Vec<Notice>) {
        let (mut classes, mut notices) = (Vec::new(), Vec::new());
        for entry in fs::read_dir(self.0.join(CLASSES)).into_iter().flatten().flatten() {
            let folder = entry.path();
            match fs::read(folder.join(COPY)).map(|bytes| decode(name(&folder), &bytes)) {
                Ok(Ok(class)) => classes.push(class),
                Ok(Err(ErrorKind::NewerFile)) => notices.push(Notice::NewerCopy),
                Ok(Err(_)) => notices.push(Notice::DamagedCopy(self.set_aside(folder))),
                // A crash came before the first copy was whole.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    fs::remove_dir_all(folder).ok();
                }
                Err(_) if folder.is_dir() => notices.push(Notice::DamagedCopy(folder)),
                Err(_) => {}
            }
        }
        classes.sort_by_key(|class| std::cmp::Reverse(class.used));
        notices.dedup_by(|a, b| matches!((a, b), (Notice::NewerCopy, Notice::NewerCopy)));
        (classes, notices)
    }

    /// Moves a damaged copy where it is reported no more, and returns where it lies.
    fn set_aside(&self, folder: PathBuf) -> PathBuf {
        let aside = self.0.join(format!("{DAMAGED}-{}", name(&folder)));
        if fs::rename(&folder, &aside).is_ok() { aside } else { folder }
    }

    /// Brings the copy of `class` up to date, and notes whether that succeeded.
    pub(crate) fn keep(&self, class: &mut Class) -> Result<(), Error> {
        let result = if class.is_blank() {
            self.remove(class)
        } else {
            self.write(&self.folder(class), COPY, &encode(class))
        };
        class.kept = result.is_ok();
        result
    }

    pub(crate) fn remove(&self, class: &Class) -> Result<(), Error> {
        let folder = self.folder(class);
        if !folder.exists() {
            return Ok(());
        }
        fs::remove_dir_all(&folder).map_err(|error| Error::Folder(folder, error))
    }

    fn folder(&self, class: &Class) -> PathBuf {
        self.0.join(CLASSES).join(&class.key)
    }

    fn write(&self, folder: &Path, name: &str, value: &impl Serialize) -> Result<(), Error> {
        let refused = |error| Error::Folder(self.0.clone(), error);
        fs::create_dir_all(folder).and_then(|()| restrict(&self.0, 0o700)).map_err(refused)?;
        let path = folder.join(name);
        write_atomically(&path, &serde_json::to_vec(value).expect("only text and numbers"))?;
        restrict(&path, 0o600).map_err(refused)
    }
}

#[cfg(unix)]
fn restrict(path: &Path, mode: u32) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    fs::set_permissions(path, fs::Permissions::from_mode(mode))
}

/// Windows closes the user's local application data to other users already.
#[cfg(not(unix))]
fn restrict(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}

fn encode(class: &Class) -> Stored {
    let text = |document: &Document| String::from_utf8(document.to_bytes()).expect("JSON is UTF-8");
    let file = class.file.as_ref().map(|file| StoredFile {
        path: file.path.to_string_lossy().into_owned(),
        content: text(&file.content),
    });
    Stored { used: class.used, document: text(&class.document), file }
}

fn decode(key: String, bytes: &[u8]) -> Result<Class, ErrorKind> {
    let read = |text: &str| Document::from_bytes(text.as_bytes()).map_err(|error| error.kind());
    let stored: Stored = serde_json::from_slice(bytes).map_err(|_| ErrorKind::DamagedFile)?;
    let file = match stored.file {
        Some(file) => Some(File { path: file.path.into(), content: read(&file.content)? }),
        None => None,
    };
    Ok(Class { key, document: read(&stored.document)?, file, used: stored.used, kept: true })
}
