//! The words for each error.

use legegrupper_messages::{Describe, Language, Locale, text};
use legegrupper_solver::{MAX_CHILDREN, MAX_ROUNDS};

use crate::check::{MAX_CHILDREN_EVER, MAX_RULES, MAX_TEXT_LENGTH, MAX_VISITS};
use crate::file::MAX_FILE_MEGABYTES;
use crate::schedule::{MAX_HOLIDAYS, MAX_INTERVAL, YEARS};
use crate::view::words::{categories_text, sizes_text};
use crate::{Error, ErrorKind};

impl Describe for Error {
    fn describe(&self, language: Language) -> String {
        self.describe_in(language.into())
    }

    fn describe_in(&self, locale: Locale) -> String {
        self.words(locale, "round", &|round| round + 1)
    }
}

impl Error {
    /// `unit` is what rounds are called, and `number` gives the number that one goes by.
    pub(crate) fn words(
        &self,
        locale: Locale,
        unit: &str,
        number: &dyn Fn(usize) -> usize,
    ) -> String {
        macro_rules! say {
            ($id:literal $($arguments:tt)*) => {
                text!(locale, concat!("error-", $id), unit = unit $($arguments)*)
            };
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
            Self::NotLeft { name } => say!("not-left", name = name),
            Self::NoSuchName { name } => say!("no-such-name", name = name),
            Self::AmbiguousName { name, candidates } => {
                say!("ambiguous-name", name = name, candidates = locale.list(candidates))
            }
            Self::UnknownPlace => say!("unknown-place"),
            Self::IdsOutOfOrder => say!("ids-out-of-order"),
            Self::ChildTwice { round, name } => {
                say!("child-twice", round = number(*round), name = name)
            }
            Self::HostOutsideGroup { round } => say!("host-outside-group", round = number(*round)),
            Self::RoundHeld { round } => say!("round-held", round = number(*round)),
            Self::RoundNotHeld { round } => say!("round-not-held", round = number(*round)),
            Self::FewerRounds { rounds } => say!("fewer-rounds", rounds = rounds),
            Self::ChildAlone { name } => say!("child-alone", name = name),
            Self::NoPlan => say!("no-plan"),
            Self::AllRoundsHeld { held } => say!("all-rounds-held", held = held),
            Self::LockBeyondPlan { round } => say!("lock-beyond-plan", round = number(*round)),
            Self::LockLeavesAlone { round, name } => {
                say!("lock-leaves-alone", round = number(*round), name = name)
            }
            Self::EndBeforeStart => say!("end-before-start"),
            Self::MonthByWeeks => say!("month-by-weeks"),
            Self::HolidayTooFar => say!("holiday-too-far"),
            Self::NoRoom { until, needed, spans } => {
                say!("no-room", until = locale.date(*until), needed = needed, spans = spans)
            }
            Self::YearPlanned { until } => say!("year-planned", until = locale.date(*until)),
            Self::YearNotOver => say!("year-not-over"),
            Self::UnknownVisit => say!("unknown-visit"),
            Self::VisitInPast { day } => say!("visit-in-past", day = locale.date(*day)),
            Self::VisitOver => say!("visit-over"),
            Self::GroupOver => say!("group-over"),
            Self::TooManyVisits => say!("too-many-visits", most = MAX_VISITS),
            Self::NoTurnToGiveBack => say!("no-turn-to-give-back"),
            Self::MessageTooLong { most } => say!("message-too-long", most = most),
            Self::ContactTooLong { most } => say!("contact-too-long", most = most),
            Self::NoteTooLong { most } => say!("note-too-long", most = most),
            Self::TooOftenAway { most } => say!("too-often-away", most = most),
            Self::OtherClass => say!("other-class"),
            Self::NoGuests => say!("no-guests"),
            Self::RuleWithoutRounds => say!("rule-without-rounds"),

            Self::TooManyGuests { name, smallest_group } => {
                say!("too-many-guests", name = name, size = smallest_group)
            }
            Self::CannotMixClasses { groups } => say!("cannot-mix-classes", groups = groups),
            Self::KeptFromCompany { name } => say!("kept-from-company", name = name),
            Self::AllKeptTogether { names } => {
                say!("all-kept-together", names = locale.list(names))
            }
            Self::InRound { round, cause } => {
                say!("in-round", round = number(*round), cause = cause.words(locale, unit, number))
            }
            Self::NoSmallChange { round } => say!("no-small-change", round = number(*round)),
            Self::ApartAndTogether { names } => {
                say!("apart-and-together", names = locale.list(names))
            }
            Self::TogetherTooMany { names, largest_group } => {
                say!("together-too-many", names = locale.list(names), size = largest_group)
            }
            Self::ApartTooMany { names, groups } => {
                say!("apart-too-many", names = locale.list(names), groups = groups)
            }
            Self::OnlyOneOfCategory { name } => say!("only-one-of-category", name = name),
            Self::SomeoneAlone { categories, sizes, mixed } => say!(
                "someone-alone",
                categories = categories_text(categories, locale),
                groups = sizes_text(sizes, locale),
                mixed = mixed.to_string(),
                genders = categories
                    .iter()
                    .all(|(category, _)| matches!(category.as_str(), "girl" | "boy"))
                    .to_string(),
            ),
            Self::CannotMix { categories, .. } if categories.len() < 2 => say!("one-category"),
            Self::CannotMix { categories, groups } => {
                say!(
                    "cannot-mix",
                    categories = categories_text(categories, locale),
                    groups = groups
                )
            }
            Self::NoRound => say!("no-round"),
            Self::LocksClash { round } => say!("locks-clash", round = number(*round)),
            Self::CannotMeet { names } => say!("cannot-meet", names = locale.list(names)),
            Self::LimitImpossible { times } => say!("limit-impossible", times = times),
            Self::LimitNotFound { times } => say!("limit-not-found", times = times),
            Self::NotFound => say!("not-found"),
            Self::Cancelled => say!("cancelled"),

            Self::NotAPlanFile => say!("not-a-plan-file"),
            Self::FileTooLarge => say!("file-too-large", most = MAX_FILE_MEGABYTES),
            Self::FileCutShort => say!("file-cut-short"),
            Self::FileUnreadableAt { line } => say!("file-unreadable-at", line = line),
            Self::FileUnsound(cause) => say!("file-unsound", cause = cause.describe_in(locale)),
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
            Self::Link(cause) => cause.describe_in(locale),
        }
    }
}
