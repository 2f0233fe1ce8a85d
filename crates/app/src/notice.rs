//! What is worth telling the user, though nothing has failed.

use std::path::{Path, PathBuf};

use legegrupper_messages::{Describe, Locale, text};

use crate::disk::{DiskError, file_name};
use crate::store::StorageError;

/// Told once, beside a command that succeeded.
#[derive(Debug)]
pub(crate) enum Notice {
    NotKept(StorageError),
    PreferencesNotKept(StorageError),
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
    CopyOnly(DiskError),
    /// The class is deleted, but not its file, if it had one.
    Deleted(Option<PathBuf>),
}

impl Describe for Notice {
    fn describe(&self, locale: Locale) -> String {
        let about = |id, path: &Path| {
            text!(locale, id, name = file_name(path), path = path.display().to_string())
        };
        let because = |id, error: &dyn Describe| text!(locale, id, cause = error.describe(locale));
        match self {
            Self::NotKept(error) => because("app-not-kept", error),
            Self::PreferencesNotKept(error) => because("app-preferences-not-kept", error),
            Self::DamagedCopy(Some(path)) => about("app-damaged-copy", path),
            Self::DamagedCopy(None) => text!(locale, "app-browser-damaged-copy"),
            Self::NewerCopy => text!(locale, "app-newer-copy"),
            Self::AheadOfFile(path) => about("app-ahead-of-file", path),
            Self::FollowedFile(path) => about("app-followed-file", path),
            Self::BothChanged(path) => about("app-both-changed", path),
            Self::SetAside(path) => about("app-set-aside", path),
            Self::SavedVersion(path) => about("app-saved-version", path),
            Self::KnownHandout => text!(locale, "app-known-handout"),
            Self::HandoutBeside => text!(locale, "app-handout-beside"),
            Self::CopyOnly(error) => because("app-copy-only", error),
            Self::Deleted(Some(path)) => about("app-deleted-but-file", path),
            Self::Deleted(None) => text!(locale, "app-deleted"),
        }
    }
}
