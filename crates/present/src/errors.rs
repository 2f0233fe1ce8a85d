//! Why a change was not made, a name not found or a file not opened, in words.

use legegrupper_class::limits::{
    MAX_CHILDREN, MAX_CHILDREN_EVER, MAX_CONTACT_LENGTH, MAX_FILE_BYTES, MAX_HOLIDAYS,
    MAX_INTERVAL, MAX_NOTE_LENGTH, MAX_PLANS, MAX_ROUNDS, MAX_RULES, MAX_TEXT_LENGTH, MAX_VISITS,
    YEARS,
};
use legegrupper_class::{FileError, Flaw, NameError};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::ChangeError;

use crate::Wording;

impl Wording<'_> {
    /// For an error from changing this class.
    pub fn change_error(&self, error: &ChangeError) -> String {
        let (locale, unit) = (self.locale, self.unit());
        let of_round = |id: &str, round: usize| {
            text!(locale, id, unit = unit, round = self.class.plan.round_number(round))
        };
        match error {
            ChangeError::Flaw(flaw) => self.flaw(flaw),
            ChangeError::Obstacle(obstacle) => self.obstacle(obstacle),
            ChangeError::NoPlan => text!(locale, "error-no-plan", unit = unit),
            ChangeError::NotLeft { child } => {
                text!(locale, "error-not-left", name = self.names.get(*child))
            }
            ChangeError::ChildAlone { child } => {
                text!(locale, "error-child-alone", name = self.names.get(*child))
            }
            ChangeError::RoundOver { round } => of_round("error-round-held", *round),
            ChangeError::FewerRounds { rounds } => {
                text!(locale, "error-fewer-rounds", unit = unit, rounds = rounds)
            }
            ChangeError::GroupOver => text!(locale, "error-group-over", unit = unit),
            ChangeError::VisitOver => text!(locale, "error-visit-over"),
            ChangeError::VisitInPast { day } => {
                text!(locale, "error-visit-in-past", day = locale.date(*day))
            }
            ChangeError::PastLastDay { until } => {
                text!(locale, "error-past-last-day", day = locale.date(*until))
            }
            ChangeError::NotInWorkingCopy => text!(locale, "error-working-copy"),
            ChangeError::OnlyPlan => text!(locale, "error-only-plan"),
            ChangeError::YearNotOver => text!(locale, "error-year-not-over"),
        }
    }

    pub fn flaw(&self, flaw: &Flaw) -> String {
        flaw_text(flaw, self.unit(), |round| self.class.plan.round_number(round), self.locale)
    }
}

pub fn name_error_text(error: &NameError, locale: Locale) -> String {
    match error {
        NameError::Unknown { name } => text!(locale, "error-no-such-name", name = name),
        NameError::Ambiguous { name, candidates } => {
            text!(locale, "error-ambiguous-name", name = name, candidates = locale.list(candidates))
        }
    }
}

pub fn file_error_text(error: &FileError, locale: Locale) -> String {
    match error {
        FileError::NotAClass => text!(locale, "error-not-a-plan-file"),
        FileError::TooLarge => text!(locale, "error-file-too-large", most = MAX_FILE_BYTES >> 20),
        FileError::CutShort => text!(locale, "error-file-cut-short"),
        FileError::UnreadableAt { line } => text!(locale, "error-file-unreadable-at", line = line),
        FileError::Unsound(flaw) => {
            text!(locale, "error-file-unsound", cause = unopened_flaw_text(flaw, locale))
        }
        FileError::Newer { version } => text!(locale, "error-newer-file", version = version),
    }
}

/// With no class to ask, rounds are counted from the first of all.
pub(crate) fn unopened_flaw_text(flaw: &Flaw, locale: Locale) -> String {
    flaw_text(flaw, "round", |round| round + 1, locale)
}

/// `unit` is what rounds are called, and `number` gives the number that one goes by.
fn flaw_text(flaw: &Flaw, unit: &str, number: impl Fn(usize) -> usize, locale: Locale) -> String {
    let plain = |id: &str| text!(locale, id, unit = unit);
    let at_most = |id: &str, most: usize| text!(locale, id, unit = unit, most = most);
    match flaw {
        Flaw::TooManyChildren => at_most("error-too-many-children", MAX_CHILDREN),
        Flaw::TooManyLeavers => at_most("error-too-many-leavers", MAX_CHILDREN_EVER),
        Flaw::TooManyPlans => at_most("error-too-many-plans", MAX_PLANS),
        Flaw::NoName => plain("error-no-name"),
        Flaw::TextTooLong => at_most("error-text-too-long", MAX_TEXT_LENGTH),
        Flaw::MessageTooLong => at_most("error-message-too-long", MAX_NOTE_LENGTH),
        Flaw::ContactTooLong => at_most("error-contact-too-long", MAX_CONTACT_LENGTH),
        Flaw::NoteTooLong => at_most("error-note-too-long", MAX_NOTE_LENGTH),
        Flaw::TooOftenAway => at_most("error-too-often-away", MAX_HOLIDAYS),
        Flaw::NoGuests => plain("error-no-guests"),
        Flaw::SizeTooSmall => plain("error-size-too-small"),
        Flaw::GroupsOutOfRange => plain("error-groups-out-of-range"),
        Flaw::NoRounds => plain("error-no-rounds"),
        Flaw::TooManyRounds => at_most("error-too-many-rounds", MAX_ROUNDS),
        Flaw::TooManyVisits => at_most("error-too-many-visits", MAX_VISITS),
        Flaw::NoMeetings => plain("error-no-meetings"),
        Flaw::TooManyRules => at_most("error-too-many-rules", MAX_RULES),
        Flaw::SameChildTwice => plain("error-same-child-twice"),
        Flaw::RuleWithoutRounds => plain("error-rule-without-rounds"),
        Flaw::BadInterval => at_most("error-bad-interval", MAX_INTERVAL.into()),
        Flaw::BadYear => text!(locale, "error-bad-year", first = YEARS.start(), last = YEARS.end()),
        Flaw::EndBeforeStart => plain("error-end-before-start"),
        Flaw::MonthByWeeks => plain("error-month-by-weeks"),
        Flaw::TooManyHolidays => at_most("error-too-many-holidays", MAX_HOLIDAYS),
        Flaw::HolidayBackwards => plain("error-holiday-backwards"),
        Flaw::HolidayTooFar => plain("error-holiday-too-far"),
        Flaw::ChildTwice { round, name } => {
            text!(locale, "error-child-twice", unit = unit, round = number(*round), name = name)
        }
        Flaw::HostOutsideGroup { round } => {
            text!(locale, "error-host-outside-group", unit = unit, round = number(*round))
        }
        Flaw::BadId => plain("error-not-a-plan-file"),
        Flaw::IdsOutOfOrder => plain("error-ids-out-of-order"),
        Flaw::UnknownChild => plain("error-unknown-child"),
        Flaw::UnknownVisit => plain("error-unknown-visit"),
        Flaw::UnknownPlace => plain("error-unknown-place"),
    }
}
