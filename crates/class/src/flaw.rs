/// An invariant or a limit that a class would break. Rounds are named by index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    // What a user can cause by what they enter.
    TooManyChildren,
    TooManyLeavers,
    TooManyPlans,
    NoName,
    TextTooLong,
    MessageTooLong,
    ContactTooLong,
    NoteTooLong,
    TooOftenAway,
    NoGuests,
    SizeTooSmall,
    GroupsOutOfRange,
    NoRounds,
    TooManyRounds,
    TooManyVisits,
    NoMeetings,
    TooManyRules,
    SameChildTwice,
    RuleWithoutRounds,
    BadInterval,
    BadYear,
    EndBeforeStart,
    MonthByWeeks,
    TooManyHolidays,
    HolidayBackwards,
    HolidayTooFar,
    ChildTwice {
        round: usize,
        name: String,
    },
    HostOutsideGroup {
        round: usize,
    },

    // What only a damaged file, or a change made for an older state of the class, can cause.
    BadId,
    IdsOutOfOrder,
    UnknownChild,
    UnknownVisit,
    /// A round, group, home or rule that is not there.
    UnknownPlace,
}

/// Fails with `otherwise` unless the condition holds.
pub fn require<E>(condition: bool, otherwise: E) -> Result<(), E> {
    if condition { Ok(()) } else { Err(otherwise) }
}
