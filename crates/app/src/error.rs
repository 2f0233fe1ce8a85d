//! Why a command fails, as data and in words.

use std::io::ErrorKind;
use std::path::PathBuf;

use jiff::civil::Date;
use legegrupper_class::{Class, FileError, Flaw};
use legegrupper_export::ExportError;
use legegrupper_import::ReadError;
use legegrupper_messages::{Describe, Locale, text};
use legegrupper_planner::{ChangeError, CopyError, Obstacle};
use legegrupper_present::{Choice, RecoveryError, Wording, copy_error_text};
use serde::Serialize;
use ts_rs::TS;

use crate::disk::{DiskError, file_name};
use crate::store::StorageError;

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    pub kind: FailureKind,
    /// The cause, in the user's language.
    pub message: String,
    /// Changes that would let a failed search succeed.
    pub ways_out: Vec<Choice>,
}

/// For the UI to branch on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FailureKind {
    /// The request makes no sense, or is past a limit.
    BadInput,
    /// It is proved that no plan keeps the rules.
    Impossible,
    /// The search found no plan, which proves nothing.
    NotFound,
    /// The search was stopped before it had a plan, or what was meant has given way to a change.
    Cancelled,
    /// The file is no whole saved class.
    DamagedFile,
    /// The file is from a newer version.
    NewerFile,
    /// The file or its folder is not there.
    MissingFile,
    /// Someone else has changed the class's file, so it must be saved under another name.
    ChangedFile,
    DiskFull,
    /// The file or its folder may not be written.
    ReadOnly,
    /// Another fault in reading or writing.
    File,
    /// The link, or the one in a hand-out, is not whole.
    Link,
    /// A fault in the app itself.
    Bug,
}

impl Failure {
    /// A command ended in a panic.
    pub fn bug(locale: Locale, detail: &str) -> Self {
        let message = text!(locale, "app-bug", detail = detail);
        Self { kind: FailureKind::Bug, message, ways_out: Vec::new() }
    }
}

impl FailureKind {
    pub(crate) fn of_obstacle(obstacle: &Obstacle) -> Self {
        if obstacle.is_impossible() {
            Self::Impossible
        } else if obstacle.is_not_found() {
            Self::NotFound
        } else if obstacle.is_cancelled() {
            Self::Cancelled
        } else {
            Self::BadInput
        }
    }

    fn of_disk_error(error: &DiskError) -> Self {
        match error {
            DiskError::Read { .. } if error.is_missing() => Self::MissingFile,
            DiskError::Read { .. } => Self::File,
            DiskError::Write { cause, .. } => match cause.kind() {
                ErrorKind::NotFound => Self::MissingFile,
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
                _ => Self::File,
            },
            DiskError::File(FileError::Newer { .. }) => Self::NewerFile,
            DiskError::File(_) => Self::DamagedFile,
            DiskError::Handout(_) => Self::Link,
        }
    }
}

/// A [`Failure`] before it is put into words.
#[derive(Debug)]
pub(crate) enum AppError {
    Change(ChangeError),
    Disk(DiskError),
    Recovery(RecoveryError),
    Copy(CopyError),
    Import(ReadError),
    Export(ExportError),
    Storage(StorageError),
    NothingToSave,
    /// A copy would replace the class's own file.
    OwnFile(PathBuf),
    ChangedFile(PathBuf),
    /// With its ending added, the name is that of a file which no dialog has asked about.
    NameTaken(PathBuf),
    /// The plan, list or class that was meant has given way to a later change.
    Stale,
}

impl AppError {
    /// `class` is the open one, whose own words and numbers the rounds and children go by.
    pub(crate) fn worded(&self, class: &Class, today: Date, locale: Locale) -> Failure {
        let message = match self {
            Self::Change(error) => Wording::new(class, Some(today), locale).change_error(error),
            Self::Disk(error) => error.describe(locale),
            Self::Recovery(error) => error.describe(locale),
            Self::Copy(error) => copy_error_text(error, locale),
            Self::OwnFile(path) => text!(locale, "app-own-file", name = file_name(path)),
            Self::Import(error) => error.describe(locale),
            Self::Export(error) => error.describe(locale),
            Self::Storage(error) => error.describe(locale),
            Self::NothingToSave => text!(locale, "app-nothing-to-save"),
            Self::ChangedFile(path) => text!(locale, "app-changed-file", name = file_name(path)),
            Self::NameTaken(path) => text!(locale, "app-name-taken", name = file_name(path)),
            Self::Stale => text!(locale, "app-stale"),
        };
        Failure { kind: self.kind(), message, ways_out: Vec::new() }
    }

    fn kind(&self) -> FailureKind {
        match self {
            Self::Change(ChangeError::Obstacle(obstacle)) => FailureKind::of_obstacle(obstacle),
            Self::Change(_)
            | Self::Copy(_)
            | Self::Import(_)
            | Self::Export(_)
            | Self::NothingToSave => FailureKind::BadInput,
            Self::Disk(error) => FailureKind::of_disk_error(error),
            Self::Recovery(_) => FailureKind::Link,
            Self::Storage(_) | Self::NameTaken(_) | Self::OwnFile(_) => FailureKind::File,
            Self::ChangedFile(_) => FailureKind::ChangedFile,
            Self::Stale => FailureKind::Cancelled,
        }
    }
}

impl From<Flaw> for AppError {
    fn from(flaw: Flaw) -> Self {
        Self::Change(flaw.into())
    }
}

impl From<ChangeError> for AppError {
    fn from(error: ChangeError) -> Self {
        Self::Change(error)
    }
}

impl From<DiskError> for AppError {
    fn from(error: DiskError) -> Self {
        Self::Disk(error)
    }
}

impl From<RecoveryError> for AppError {
    fn from(error: RecoveryError) -> Self {
        Self::Recovery(error)
    }
}

impl From<ReadError> for AppError {
    fn from(error: ReadError) -> Self {
        Self::Import(error)
    }
}

impl From<ExportError> for AppError {
    fn from(error: ExportError) -> Self {
        Self::Export(error)
    }
}

impl From<StorageError> for AppError {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}
