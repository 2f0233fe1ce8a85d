use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use legegrupper_messages::{Locale, text};
use legegrupper_planner::Document;

use crate::error::name;
use crate::types::Recent;

/// A class that the app has a copy of.
pub(crate) struct Class {
    /// Names the copy. Two files may hold the same document, so its id will not do.
    pub key: String,
    pub document: Document,
    pub file: Option<File>,
    /// The last file that was written, while it is not known to have arrived.
    pub unconfirmed: Option<File>,
    pub used: Timestamp,
    /// False while the copy on disk is behind, because writing it failed.
    pub kept: bool,
}

/// The file that a class was opened from or saved to.
#[derive(Clone)]
pub(crate) struct File {
    pub path: PathBuf,
    /// What it held then. Comparing with this tells our changes from someone else's.
    pub content: Document,
}

impl Class {
    pub(crate) fn new(document: Document) -> Self {
        let key = Document::new().id().to_owned();
        Self {
            key,
            document,
            file: None,
            unconfirmed: None,
            used: Timestamp::default(),
            kept: true,
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub(crate) fn file_name(&self) -> Option<String> {
        self.path().map(name)
    }

    /// There is nothing to come back to.
    pub(crate) fn is_blank(&self) -> bool {
        self.file.is_none() && self.document.is_empty()
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        match &self.file {
            Some(file) => !file.content.has_same_content(&self.document),
            None => !self.document.is_empty(),
        }
    }

    pub(crate) fn summary(&self, locale: Locale, zone: &TimeZone) -> Recent {
        let stem = self.path().and_then(Path::file_stem);
        let title = match (self.document.title(), stem) {
            ("", Some(stem)) => stem.to_string_lossy().into_owned(),
            ("", None) => text!(locale, "desk-untitled"),
            (title, _) => title.to_owned(),
        };
        let used = self.used.to_zoned(zone.clone());
        let detail = text!(
            locale,
            "desk-recent-detail",
            file = self.file_name().unwrap_or_else(|| text!(locale, "desk-no-file")),
            date = locale.date(used.date()),
            hour = used.strftime("%H").to_string(),
            minute = used.strftime("%M").to_string(),
        );
        Recent { key: self.key.clone(), title, detail }
    }
}
