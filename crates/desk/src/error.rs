//! What goes wrong or is worth telling, as data and in words.

use std::io;
use std::path::{Path, PathBuf};

use legegrupper_export::ExportError;
use legegrupper_import::{ImportError, ReadError};
use legegrupper_messages::{Describe, Language, Locale, text};
use legegrupper_planner::{self as planner, ErrorKind, WayOut};
use serde::Serialize;
use ts_rs::TS;

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    /// For the UI to branch on.
    pub kind: FailureKind,
    /// The cause, in the user's language.
    pub message: String,
    /// Changes to offer.
    pub ways_out: Vec<WayOut>,
}

/// The kinds of [`Failure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FailureKind {
    /// Someone else has changed the class's file, so it must be saved under another name.
    ChangedFile,
    /// A fault in the app itself.
    Bug,
    /// Those that the command line has too.
    #[serde(untagged)]
    Common(ErrorKind),
}

impl Failure {
    /// A command ended in a panic.
    pub fn bug(language: Language, detail: &str) -> Self {
        Self::bug_in(language.into(), detail)
    }

    #[doc(hidden)]
    pub fn bug_in(locale: Locale, detail: &str) -> Self {
        let message = text!(locale, "desk-bug", detail = detail);
        Self { kind: FailureKind::Bug, message, ways_out: Vec::new() }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::English))]
pub(crate) enum Error {
    Planner(#[from] planner::Error),
    Import(#[from] ReadError),
    Export(#[from] ExportError),
    /// The app's own folder, or else the browser's storage, cannot be written to.
    Storage(Option<PathBuf>, io::Error),
    NothingToSave,
    ChangedFile(PathBuf),
    /// With its ending added, the name is that of a file which no dialog has asked about.
    NameTaken(PathBuf),
    /// The plan, list or class that was meant has given way to a later change.
    Stale,
}

impl From<ImportError> for Error {
    fn from(error: ImportError) -> Self {
        Self::Import(error.into())
    }
}

impl Error {
    pub(crate) fn kind(&self) -> FailureKind {
        FailureKind::Common(match self {
            Self::ChangedFile(_) => return FailureKind::ChangedFile,
            Self::Planner(error) => error.kind(),
            Self::Import(_) | Self::Export(_) | Self::NothingToSave => ErrorKind::BadInput,
            Self::Storage(..) | Self::NameTaken(_) => ErrorKind::File,
            Self::Stale => ErrorKind::Cancelled,
        })
    }

    pub(crate) fn worded(&self, locale: Locale) -> Failure {
        Failure { kind: self.kind(), message: self.describe_in(locale), ways_out: Vec::new() }
    }
}

impl Describe for Error {
    fn describe(&self, language: Language) -> String {
        self.describe_in(language.into())
    }

    fn describe_in(&self, locale: Locale) -> String {
        match self {
            Self::Planner(planner::Error::Write { path, cause })
                if cause.kind() == io::ErrorKind::ResourceBusy =>
            {
                text!(locale, "desk-file-in-use", name = name(path))
            }
            Self::Planner(error) => error.describe_in(locale),
            Self::Import(error) => error.describe_in(locale),
            Self::Export(error) => error.describe_in(locale),
            Self::Storage(folder, error) => match (folder, error.kind()) {
                (Some(_), io::ErrorKind::StorageFull) => text!(locale, "desk-disk-full"),
                (Some(path), _) => text!(locale, "desk-folder", path = whole(path)),
                (None, io::ErrorKind::StorageFull) => text!(locale, "desk-browser-full"),
                (None, io::ErrorKind::ResourceBusy) => text!(locale, "desk-browser-other-tab"),
                (None, _) => text!(locale, "desk-browser-refuses"),
            },
            Self::NothingToSave => text!(locale, "desk-nothing-to-save"),
            Self::ChangedFile(path) => text!(locale, "desk-changed-file", name = name(path)),
            Self::NameTaken(path) => text!(locale, "desk-name-taken", name = name(path)),
            Self::Stale => text!(locale, "desk-stale"),
        }
    }
}

/// Told once, beside a command that succeeded.
#[derive(Debug)]
pub(crate) enum Notice {
    NotKept(Error),
    PreferencesNotKept(Error),
    /// A copy could not be read, and lies here if that is a folder.
    DamagedCopy(Option<PathBuf>),
    NewerCopy,
    /// The class has changes that this file lacks.
    AheadOfFile(PathBuf),
    /// The file was changed by someone else, and the class has followed it.
    FollowedFile(PathBuf),
    /// Both were changed, and the user's version is open.
    BothChanged(PathBuf),
    /// Both were changed, and the file's version is open.
    SetAside(PathBuf),
    /// The user asked for the file's own version.
    SavedVersion(PathBuf),
    /// A hand-out had nothing to add to the app's own class, which is open.
    KnownHandout,
    /// A hand-out is open beside an earlier version of its class.
    HandoutBeside,
    /// The class's file cannot be read, so the app's copy stands alone.
    CopyOnly(planner::Error),
    /// The class is deleted, but not its file, if it had one.
    Deleted(Option<PathBuf>),
}

impl Describe for Notice {
    fn describe(&self, language: Language) -> String {
        self.describe_in(language.into())
    }

    fn describe_in(&self, locale: Locale) -> String {
        let about = |id, path| text!(locale, id, name = name(path), path = whole(path));
        let because =
            |id, error: &dyn Describe| text!(locale, id, cause = error.describe_in(locale));
        match self {
            Self::NotKept(error) => because("desk-not-kept", error),
            Self::PreferencesNotKept(error) => because("desk-preferences-not-kept", error),
            Self::DamagedCopy(Some(path)) => about("desk-damaged-copy", path),
            Self::DamagedCopy(None) => text!(locale, "desk-browser-damaged-copy"),
            Self::NewerCopy => text!(locale, "desk-newer-copy"),
            Self::AheadOfFile(path) => about("desk-ahead-of-file", path),
            Self::FollowedFile(path) => about("desk-followed-file", path),
            Self::BothChanged(path) => about("desk-both-changed", path),
            Self::SetAside(path) => about("desk-set-aside", path),
            Self::SavedVersion(path) => about("desk-saved-version", path),
            Self::KnownHandout => text!(locale, "desk-known-handout"),
            Self::HandoutBeside => text!(locale, "desk-handout-beside"),
            Self::CopyOnly(error) => because("desk-copy-only", error),
            Self::Deleted(Some(path)) => about("desk-deleted-but-file", path),
            Self::Deleted(None) => text!(locale, "desk-deleted"),
        }
    }
}

/// The last part of a path.
pub(crate) fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn whole(path: &Path) -> String {
    path.display().to_string()
}
