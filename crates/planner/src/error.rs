//! What can go wrong, as data, and its words.

use std::io;
use std::path::PathBuf;

use legegrupper_export::LinkError;
use legegrupper_messages::{Describe, Language, text};
use legegrupper_solver::{MAX_CHILDREN, MAX_ROUNDS, ShapeError};
use serde::Serialize;
use ts_rs::TS;

use crate::check::{MAX_CHILDREN_EVER, MAX_RULES, MAX_TEXT_LENGTH};
use crate::file::MAX_FILE_MEGABYTES;
use crate::schedule::{MAX_HOLIDAYS, MAX_INTERVAL, YEARS};

/// Why something could not be done. [`Describe`] words it; rounds are indices.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::English))]
#[non_exhaustive]
#[expect(missing_docs, reason = "`describe` has the words for each")]
pub enum Error {
    NoChildren,
    OneChild,
    TooManyChildren,
    TooManyLeavers,
    SizeTooSmall,
    GroupsOutOfRange,
    TooManyGroups { most: usize },
    NoRounds,
    TooManyRounds,
    NoMeetings,
    NoName,
    TextTooLong,
    TooManyRules,
    SameChildTwice,
    BadInterval,
    BadYear,
    TooManyHolidays,
    HolidayBackwards,
    UnknownChild,
    NoSuchName { name: String },
    AmbiguousName { name: String, candidates: Vec<String> },
    UnknownPlace,
    IdsOutOfOrder,
    ChildTwice { round: usize, name: String },
    HostOutsideGroup { round: usize },
    RoundHeld { round: usize },
    RoundNotHeld { round: usize },
    FewerRounds { rounds: usize },
    ChildAlone { name: String },
    NoPlan,
    AllRoundsHeld { held: usize },
    LockBeyondPlan { round: usize },
    LockLeavesAlone { round: usize, name: String },

    ApartAndTogether { names: [String; 2] },
    TogetherTooMany { names: Vec<String>, largest_group: usize },
    ApartTooMany { names: Vec<String>, groups: usize },
    OnlyOneOfCategory { name: String },
    SomeoneAlone { categories: Vec<(String, usize)>, sizes: Vec<usize>, mixed: bool },
    CannotMix { categories: Vec<(String, usize)>, groups: usize },
    NoRound,
    LocksClash { round: usize },
    CannotMeet { names: [String; 2] },
    LimitImpossible { times: usize },
    LimitNotFound { times: usize },
    NotFound,
    Cancelled,

    NotAPlanFile,
    FileTooLarge,
    FileCutShort,
    FileUnreadableAt { line: usize },
    FileUnsound(Box<Error>),
    NewerFile { version: u32 },
    Read { path: PathBuf, cause: io::Error },
    Write { path: PathBuf, cause: io::Error },
    Link(LinkError),
}

/// The kinds of [`Error`] that a caller may want to treat differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ErrorKind {
    /// The request makes no sense, or is past a limit.
    BadInput,
    /// It is proved that no plan keeps the rules.
    Impossible,
    /// The search found no plan, which proves nothing.
    NotFound,
    /// The search was stopped before it had a plan.
    Cancelled,
    /// The file is not a whole plan file.
    DamagedFile,
    /// The file is from a newer version.
    NewerFile,
    /// The file or its folder is not there.
    MissingFile,
    /// The disk is full.
    DiskFull,
    /// The file or its folder may not be written.
    ReadOnly,
    /// Another fault in reading or writing.
    File,
    /// The link is not a whole plan link.
    Link,
}

impl From<ShapeError> for Error {
    fn from(error: ShapeError) -> Self {
        match error {
            ShapeError::TooFewChildren => Self::OneChild,
            ShapeError::TooManyChildren => Self::TooManyChildren,
            ShapeError::SizeTooSmall => Self::SizeTooSmall,
            ShapeError::GroupCount { most } => Self::TooManyGroups { most },
        }
    }
}

impl Error {
    /// The kind of error.
    pub fn kind(&self) -> ErrorKind {
        use io::ErrorKind as Io;
        match self {
            Self::ApartAndTogether { .. }
            | Self::TogetherTooMany { .. }
            | Self::ApartTooMany { .. }
            | Self::OnlyOneOfCategory { .. }
            | Self::SomeoneAlone { .. }
            | Self::CannotMix { .. }
            | Self::NoRound
            | Self::LocksClash { .. }
            | Self::CannotMeet { .. }
            | Self::LimitImpossible { .. } => ErrorKind::Impossible,
            Self::LimitNotFound { .. } | Self::NotFound => ErrorKind::NotFound,
            Self::Cancelled => ErrorKind::Cancelled,
            Self::NotAPlanFile
            | Self::FileTooLarge
            | Self::FileCutShort
            | Self::FileUnreadableAt { .. }
            | Self::FileUnsound(_) => ErrorKind::DamagedFile,
            Self::NewerFile { .. } => ErrorKind::NewerFile,
            Self::Read { cause, .. } if cause.kind() == Io::NotFound => ErrorKind::MissingFile,
            Self::Read { .. } => ErrorKind::File,
            Self::Write { cause, .. } => match cause.kind() {
                Io::NotFound => ErrorKind::MissingFile,
                Io::StorageFull | Io::QuotaExceeded => ErrorKind::DiskFull,
                Io::PermissionDenied | Io::ReadOnlyFilesystem => ErrorKind::ReadOnly,
                _ => ErrorKind::File,
            },
            Self::Link(_) => ErrorKind::Link,
            _ => ErrorKind::BadInput,
        }
    }
}

impl Describe for Error {
    fn describe(&self, language: Language) -> String {
        use crate::view::words::{categories_text, sizes_text};
        macro_rules! say {
            ($id:literal $($arguments:tt)*) => { text!(language, concat!("error-", $id) $($arguments)*) };
        }
        match self {
            Self::NoChildren => say!("no-children"),
            Self::OneChild => say!("one-child"),
            Self::TooManyChildren => say!("too-many-children", most = MAX_CHILDREN),
            Self::TooManyLeavers => say!("too-many-leavers", most = MAX_CHILDREN_EVER),
            Self::SizeTooSmall => say!("size-too-small"),
            Self::GroupsOutOfRange => say!("groups-out-of-range"),
            Self::TooManyGroups { most } => say!("too-many-groups", most = most),
            Self::NoRounds => say!("no-rounds"),
            Self::TooManyRounds => say!("too-many-rounds", most = MAX_ROUNDS),
            Self::NoMeetings => say!("no-meetings"),
            Self::NoName => say!("no-name"),
            Self::TextTooLong => say!("text-too-long", most = MAX_TEXT_LENGTH),
            Self::TooManyRules => say!("too-many-rules", most = MAX_RULES),
            Self::SameChildTwice => say!("same-child-twice"),
            Self::BadInterval => say!("bad-interval", most = MAX_INTERVAL),
            Self::BadYear => say!("bad-year", first = YEARS.start(), last = YEARS.end()),
            Self::TooManyHolidays => say!("too-many-holidays", most = MAX_HOLIDAYS),
            Self::HolidayBackwards => say!("holiday-backwards"),
            Self::UnknownChild => say!("unknown-child"),
            Self::NoSuchName { name } => say!("no-such-name", name = name),
            Self::AmbiguousName { name, candidates } => {
                say!("ambiguous-name", name = name, candidates = language.list(candidates))
            }
            Self::UnknownPlace => say!("unknown-place"),
            Self::IdsOutOfOrder => say!("ids-out-of-order"),
            Self::ChildTwice { round, name } => say!("child-twice", round = round + 1, name = name),
            Self::HostOutsideGroup { round } => say!("host-outside-group", round = round + 1),
            Self::RoundHeld { round } => say!("round-held", round = round + 1),
            Self::RoundNotHeld { round } => say!("round-not-held", round = round + 1),
            Self::FewerRounds { rounds } => say!("fewer-rounds", rounds = rounds),
            Self::ChildAlone { name } => say!("child-alone", name = name),
            Self::NoPlan => say!("no-plan"),
            Self::AllRoundsHeld { held } => say!("all-rounds-held", held = held),
            Self::LockBeyondPlan { round } => say!("lock-beyond-plan", round = round + 1),
            Self::LockLeavesAlone { round, name } => {
                say!("lock-leaves-alone", round = round + 1, name = name)
            }

            Self::ApartAndTogether { names } => {
                say!("apart-and-together", names = language.list(names))
            }
            Self::TogetherTooMany { names, largest_group } => {
                say!("together-too-many", names = language.list(names), size = largest_group)
            }
            Self::ApartTooMany { names, groups } => {
                say!("apart-too-many", names = language.list(names), groups = groups)
            }
            Self::OnlyOneOfCategory { name } => say!("only-one-of-category", name = name),
            Self::SomeoneAlone { categories, sizes, mixed } => say!(
                "someone-alone",
                categories = categories_text(categories, language),
                groups = sizes_text(sizes, language),
                mixed = mixed.to_string(),
            ),
            Self::CannotMix { categories, .. } if categories.len() < 2 => say!("one-category"),
            Self::CannotMix { categories, groups } => {
                say!(
                    "cannot-mix",
                    categories = categories_text(categories, language),
                    groups = groups
                )
            }
            Self::NoRound => say!("no-round"),
            Self::LocksClash { round } => say!("locks-clash", round = round + 1),
            Self::CannotMeet { names } => say!("cannot-meet", names = language.list(names)),
            Self::LimitImpossible { times } => say!("limit-impossible", times = times),
            Self::LimitNotFound { times } => say!("limit-not-found", times = times),
            Self::NotFound => say!("not-found"),
            Self::Cancelled => say!("cancelled"),

            Self::NotAPlanFile => say!("not-a-plan-file"),
            Self::FileTooLarge => say!("file-too-large", most = MAX_FILE_MEGABYTES),
            Self::FileCutShort => say!("file-cut-short"),
            Self::FileUnreadableAt { line } => say!("file-unreadable-at", line = line),
            Self::FileUnsound(cause) => say!("file-unsound", cause = cause.describe(language)),
            Self::NewerFile { version } => say!("newer-file", version = version),
            Self::Read { path, cause } => {
                let path = path.display().to_string();
                match self.kind() {
                    ErrorKind::MissingFile => say!("missing-file", path = path),
                    _ => say!("read", path = path, cause = cause.to_string()),
                }
            }
            Self::Write { path, cause } => {
                let path = path.display().to_string();
                match self.kind() {
                    ErrorKind::MissingFile => say!("missing-folder", path = path),
                    ErrorKind::DiskFull => say!("disk-full", path = path),
                    ErrorKind::ReadOnly => say!("read-only", path = path),
                    _ => say!("write", path = path, cause = cause.to_string()),
                }
            }
            Self::Link(cause) => cause.describe(language),
        }
    }
}
