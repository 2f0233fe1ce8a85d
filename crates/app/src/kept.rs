//! A class together with what the app knows about it.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use legegrupper_class::Class;
use legegrupper_messages::{Locale, text};
use serde::Serialize;
use ts_rs::TS;

use crate::disk::file_name;

/// A class that the app has a copy of.
pub(crate) struct KeptClass {
    /// Names the copy. Two files may hold the same class, so its id will not do.
    pub key: String,
    pub class: Class,
    pub file: Option<ClassFile>,
    /// The last file that was written, while it is not known to have arrived.
    pub unconfirmed: Option<ClassFile>,
    pub used: Timestamp,
    /// False while the copy on disk is behind, because writing it failed.
    pub kept: bool,
}

/// The file that a class was opened from or saved to.
#[derive(Clone)]
pub(crate) struct ClassFile {
    pub path: PathBuf,
    /// What it held then. Comparing with this tells our changes from someone else's.
    pub content: Class,
}

/// A class that can be taken up again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Recent {
    /// Names it to the shell.
    pub key: String,
    /// Never empty.
    pub title: String,
    /// Its file, and when it was last used.
    pub detail: String,
}

impl KeptClass {
    pub(crate) fn new(class: Class) -> Self {
        let key = Class::new().id;
        Self { key, class, file: None, unconfirmed: None, used: Timestamp::default(), kept: true }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub(crate) fn file_name(&self) -> Option<String> {
        self.path().map(file_name)
    }

    /// There is nothing to come back to.
    pub(crate) fn is_blank(&self) -> bool {
        self.file.is_none() && self.class.is_empty()
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        match &self.file {
            Some(file) => !file.content.has_same_content(&self.class),
            None => !self.class.is_empty(),
        }
    }

    /// Raises the revision to `least`, unless it is higher.
    pub(crate) fn number_from(&mut self, least: u32) {
        self.class.revision = self.class.revision.max(least);
    }

    pub(crate) fn summary(&self, locale: Locale, zone: &TimeZone) -> Recent {
        let stem = self.path().and_then(Path::file_stem);
        let title = match (self.class.title.as_str(), stem) {
            ("", Some(stem)) => stem.to_string_lossy().into_owned(),
            ("", None) => text!(locale, "app-untitled"),
            (title, _) => title.to_owned(),
        };
        let used = self.used.to_zoned(zone.clone());
        let detail = text!(
            locale,
            "app-recent-detail",
            file = self.file_name().unwrap_or_else(|| text!(locale, "app-no-file")),
            date = locale.date(used.date()),
            hour = used.strftime("%H").to_string(),
            minute = used.strftime("%M").to_string(),
        );
        Recent { key: self.key.clone(), title, detail }
    }
}
