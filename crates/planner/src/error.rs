//! What can go wrong, as data.

mod words;

use std::io;
use std::path::PathBuf;

use jiff::civil::Date;
use legegrupper_export::LinkError;
use legegrupper_messages::{Describe, Language};
use legegrupper_solver::ShapeError;
use serde::Serialize;
use ts_rs::TS;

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
    NotLeft { name: String },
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
    EndBeforeStart,
    MonthByWeeks,
    HolidayTooFar,
    NoRoom { until: Date, needed: usize, spans: usize },
    YearPlanned { until: Date },
    YearNotOver,
    UnknownVisit,
    VisitInPast { day: Date },
    VisitOver,
    GroupOver,
    TooManyVisits,
    NoTurnToGiveBack,
    MessageTooLong { most: usize },
    ContactTooLong { most: usize },
    NoteTooLong { most: usize },
    TooOftenAway { most: usize },
    NoGuests,
    OtherClass,
    RuleWithoutRounds,

    ApartAndTogether { names: [String; 2] },
    TogetherTooMany { names: Vec<String>, largest_group: usize },
    ApartTooMany { names: Vec<String>, groups: usize },
    OnlyOneOfCategory { name: String },
    SomeoneAlone { categories: Vec<(String, usize)>, sizes: Vec<usize>, mixed: bool },
    CannotMix { categories: Vec<(String, usize)>, groups: usize },
    NoRound,
    LocksClash { round: usize },
    CannotMeet { names: [String; 2] },
    TooManyGuests { name: String, smallest_group: usize },
    CannotMixClasses { groups: usize },
    KeptFromCompany { name: String },
    AllKeptTogether { names: Vec<String> },
    InRound { round: usize, cause: Box<Error> },
    NoSmallChange { round: usize },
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
            | Self::TooManyGuests { .. }
            | Self::CannotMixClasses { .. }
            | Self::KeptFromCompany { .. }
            | Self::AllKeptTogether { .. }
            | Self::InRound { .. }
            | Self::LimitImpossible { .. } => ErrorKind::Impossible,
            Self::NoSmallChange { .. } | Self::LimitNotFound { .. } | Self::NotFound => {
                ErrorKind::NotFound
            }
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

    pub(crate) fn is_clash(&self) -> bool {
        self.kind() == ErrorKind::Impossible
    }
}

pub(crate) fn require(condition: bool, otherwise: Error) -> Result<(), Error> {
    if condition { Ok(()) } else { Err(otherwise) }
}
