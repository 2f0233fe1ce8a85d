//! How a plan's length and its most frequent pair stand against the bounds.

use std::cmp;

use legegrupper_class::Class;

use super::{Figures, Pairs, Provisos};
use crate::numbering::Numbering;
use crate::schedule::rounds_in_next_year;

/// Rounds are counted from the start of this school year.
#[derive(Clone, Copy)]
pub enum LengthClaim {
    /// All meet who can, and it is proved that no plan is shorter.
    Proved { provisos: Provisos },
    /// All meet who can, and no plan is more than `gap` rounds shorter.
    BestFound { gap: usize, provisos: Provisos },
    /// All have met after so many rounds, and the plan goes on.
    Ample { rounds: usize },
    /// It is impossible for all to meet in fewer than `bound` rounds, which is more than it has.
    TooShort { bound: usize, provisos: Provisos },
    /// It takes at least so many rounds after this plan for all to meet.
    RoundsLeft { rounds: usize },
    /// The same in whole school years.
    YearsLeft { years: usize },
}

impl LengthClaim {
    /// Of the claims for two parts of a class, the one that holds for the whole: the one that
    /// asks for more rounds.
    pub(super) fn joined(self, other: Self) -> Self {
        cmp::max_by_key(self, other, |claim| match *claim {
            Self::Ample { rounds } => (0, rounds),
            Self::BestFound { gap, .. } => (1, usize::MAX - gap),
            Self::Proved { .. } => (2, 0),
            Self::RoundsLeft { rounds } => (3, rounds),
            Self::TooShort { bound, .. } => (4, bound),
            Self::YearsLeft { years } => (5, years),
        })
    }

    pub(super) fn of(numbering: &Numbering<'_>, plan: &Figures, pairs: &Pairs) -> Option<Self> {
        let class = numbering.class;
        let (rounds, open) = (class.plan.this_year().len(), numbering.open().len());
        if pairs.unmet.is_empty() {
            if class.plan.has_fixed_length() && pairs.last_first_meeting < rounds {
                let rounds = pairs.last_first_meeting;
                return (rounds > 0).then_some(Self::Ample { rounds });
            }
            let bound = plan.tightest().filter(|_| open > 0)?;
            // A class wants one round even if none of its pairs needs it.
            let least = bound.rounds.max(usize::from(numbering.begun == 0));
            return Some(match open.saturating_sub(least) {
                0 => Self::Proved { provisos: bound.provisos },
                gap => Self::BestFound { gap, provisos: bound.provisos },
            });
        }
        let rounds_left = || Some(plan.rounds_after(numbering)?.max(1));
        if class.plan.school_year().is_some() && rounds > 0 {
            let in_year = rounds_in_next_year(class).unwrap_or(rounds);
            return Some(Self::YearsLeft { years: rounds_left()?.div_ceil(in_year) });
        }
        Some(match plan.loosest().filter(|bound| open > 0 && bound.rounds > open) {
            Some(bound) => {
                Self::TooShort { bound: rounds - open + bound.rounds, provisos: bound.provisos }
            }
            None if class.plan.has_fixed_length() || open == 0 => {
                Self::RoundsLeft { rounds: rounds_left()? }
            }
            None => return None,
        })
    }
}

/// A round that has not begun brings some pair above the limit on meetings.
#[derive(Clone, Copy)]
pub enum LimitClaim {
    /// It is proved that all can meet in no other way.
    Impossible { provisos: Provisos },
    /// The usual limit gives way, but one that the user has set is hard.
    Exceeded { times: usize, is_hard: bool },
}

impl LimitClaim {
    pub(super) fn of(class: &Class, plan: Option<&Figures>, pairs: &Pairs) -> Option<Self> {
        let times = class
            .plan
            .settings
            .max_meetings
            .limit()
            .filter(|&limit| pairs.most_meetings_ahead > limit)?;
        let is_hard = class.plan.settings.max_meetings.is_hard();
        match plan.and_then(Figures::limit_is_impossible) {
            _ if is_hard => Some(Self::Exceeded { times, is_hard }),
            // Whoever asks for many rounds expects repeats.
            _ if class.plan.has_fixed_length() => None,
            Some(provisos) => Some(Self::Impossible { provisos }),
            None => Some(Self::Exceeded { times, is_hard }),
        }
    }
}
