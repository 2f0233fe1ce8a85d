//! A clock, files and a storage that a test can set and look into.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use jiff::Zoned;
use legegrupper_app::{Core, FileDialog, Shell, Storage, StoredClasses, WriteOutcome};
use legegrupper_messages::Locale;

use crate::app::App;

#[derive(Clone)]
pub(crate) struct Device(Arc<Mutex<Parts>>);

#[derive(Default)]
pub(crate) struct Parts {
    pub now: Zoned,
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// What the user picks in the next file dialog. Without it, the offered name is taken.
    pub picked: Option<PathBuf>,
    pub last_written: PathBuf,
    /// False for a browser that gives and takes copies only.
    pub follows_files: bool,
    pub classes: BTreeMap<String, Vec<u8>>,
    pub preferences: Vec<u8>,
    pub is_unreadable: bool,
    pub is_full: bool,
}

impl Device {
    pub(crate) fn computer() -> Self {
        let device = Self::phone();
        device.parts().follows_files = true;
        device
    }

    pub(crate) fn phone() -> Self {
        let device = Self(Arc::default());
        device.set_date("2026-08-17");
        device
    }

    pub(crate) fn parts(&self) -> MutexGuard<'_, Parts> {
        self.0.lock().expect("no test has failed")
    }

    pub(crate) fn set_date(&self, date: &str) {
        self.parts().now = format!("{date}T09:00[+01:00]").parse().expect("a date");
    }

    pub(crate) fn start(&self) -> App {
        App { core: Core::new(self.clone(), self.clone()), device: self.clone() }
    }
}

impl Shell for Device {
    fn now(&self) -> Zoned {
        self.parts().now.clone()
    }

    fn locale(&self) -> Locale {
        Locale::default()
    }

    fn link_address(&self) -> Option<String> {
        None
    }

    fn choose(&self, dialog: &FileDialog) -> Option<PathBuf> {
        self.take_received().or_else(|| dialog.save_as.as_ref().map(PathBuf::from))
    }

    fn take_received(&self) -> Option<PathBuf> {
        self.parts().picked.take()
    }

    fn read(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.parts().files.get(path).ok_or(ErrorKind::NotFound)?.clone())))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<WriteOutcome> {
        let mut parts = self.parts();
        parts.files.insert(path.to_owned(), bytes.to_vec());
        parts.last_written = path.to_owned();
        Ok(if parts.follows_files { WriteOutcome::Done } else { WriteOutcome::Unconfirmed })
    }

    fn find(&self, path: &Path) -> Option<PathBuf> {
        let parts = self.parts();
        (parts.follows_files && parts.files.contains_key(path)).then(|| path.to_owned())
    }

    fn follows(&self, _: &Path) -> bool {
        self.parts().follows_files
    }
}

impl Storage for Device {
    fn folder(&self) -> Option<&Path> {
        None
    }

    fn classes(&self) -> io::Result<StoredClasses> {
        let parts = self.parts();
        if parts.is_unreadable {
            return Err(ErrorKind::Other.into());
        }
        Ok(parts.classes.iter().map(|(key, bytes)| (key.clone(), Ok(bytes.clone()))).collect())
    }

    fn write_class(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let mut parts = self.parts();
        if parts.is_full {
            return Err(ErrorKind::StorageFull.into());
        }
        parts.classes.insert(key.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove_class(&self, key: &str) -> io::Result<()> {
        self.parts().classes.remove(key);
        Ok(())
    }

    fn set_aside(&self, _: &str) -> Option<PathBuf> {
        None
    }

    fn preferences(&self) -> Vec<u8> {
        self.parts().preferences.clone()
    }

    fn write_preferences(&self, bytes: &[u8]) -> io::Result<()> {
        self.parts().preferences = bytes.to_vec();
        Ok(())
    }
}
