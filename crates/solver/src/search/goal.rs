//! What a run aims for, and what it counts to get there.

use std::ops::RangeInclusive;

use super::tuning::TUNING;
use crate::bounds::BoundScope;
use crate::model::Model;
use crate::score::pair_penalty;
use crate::shape::pairs_among;

/// What a plan must do, beyond keeping the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Goal {
    /// Every needed pair meets this often at least.
    pub(super) least: usize,
    /// No pair meets in a new round if that takes it above this.
    pub(super) limit: usize,
    /// The exceptions in all, if that is more than each round's fewest add up to.
    pub(super) exceptions: usize,
    /// The groups without a host, beyond those that there are too few hosts for.
    pub(super) hostless: usize,
    /// No exception falls on a child if that takes it above this.
    pub(super) most_on_one_child: usize,
    /// How often a child is in a larger group, at least and at most.
    pub(super) larger: Option<(usize, usize)>,
    /// No small home misses more than this of the turns that it is due.
    pub(super) missed_turns: usize,
}

impl Goal {
    /// Everyone meets, and nothing more.
    pub(super) const LOOSE: Self = Self {
        least: 1,
        limit: usize::MAX,
        exceptions: 0,
        hostless: usize::MAX,
        most_on_one_child: usize::MAX,
        larger: None,
        missed_turns: usize::MAX,
    };

    /// The exceptions that so many rounds may have in all.
    pub(super) fn exceptions_in(self, model: &Model, rounds: usize) -> usize {
        self.exceptions.max(model.sum(rounds, |setup| setup.exceptions))
    }

    pub(super) fn scope(self, model: &Model, rounds: usize) -> BoundScope {
        let beside_locks =
            model.sum(rounds, |f| if f.has_locks() { f.least_exceptions } else { 0 });
        BoundScope {
            all_meet: self.least > 0,
            limit: (self.limit < usize::MAX).then_some(self.limit),
            exceptions: Some((self.exceptions_in(model, rounds) - beside_locks).min(1 << 20)),
        }
    }
}

/// Something that is counted through the new rounds, on top of the count `before` them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Count {
    Ignored,
    /// The meetings of a pair that is kept apart, where a board does not refuse them.
    Apart,
    /// A pair's meetings. If it has yet to meet, that is `wanted` or even `needed`.
    Meetings {
        before: usize,
        wanted: bool,
        needed: bool,
        /// Whether a group with both may be two visits short.
        short_of_hosts: bool,
    },
    /// The exceptions that fall on a child.
    Exceptions {
        before: usize,
    },
    /// A child's places in larger groups.
    Larger {
        before: usize,
    },
    /// The groups that a small home can host.
    Turns {
        due: usize,
    },
}

impl Count {
    /// The meetings of a pair with no history.
    pub(super) const NEEDED: Self =
        Self::Meetings { before: 0, wanted: true, needed: true, short_of_hosts: false };

    pub(super) fn of_pair(model: &Model, a: usize, b: usize) -> Self {
        if !model.before.counts(a, b) {
            return Self::Ignored;
        }
        let before = model.before.between(a, b);
        let wanted = before == 0 && !model.problem.are_classmates(a, b);
        let short_of_hosts = model.are_short_of_hosts(a, b);
        Self::Meetings { before, wanted, needed: model.is_needed(a, b), short_of_hosts }
    }

    /// The new counts that reach the goal.
    pub(super) fn window(self, goal: Goal) -> RangeInclusive<usize> {
        let (before, least, most) = match self {
            Self::Ignored => (0, 0, usize::MAX),
            Self::Apart => (0, 0, 0),
            Self::Meetings { before, needed, .. } => {
                (before, if needed || before > 0 { goal.least } else { 0 }, goal.limit)
            }
            Self::Exceptions { before } => (before, 0, goal.most_on_one_child),
            Self::Larger { before } => {
                let (least, most) = goal.larger.unwrap_or((0, usize::MAX));
                (before, least, most)
            }
            Self::Turns { due } => (0, due.saturating_sub(goal.missed_turns), usize::MAX),
        };
        least.saturating_sub(before)..=most.saturating_sub(before)
    }

    /// How far `new` more leave it from the goal.
    pub(super) fn distance(self, new: usize, goal: Goal) -> usize {
        let window = self.window(goal);
        window.start().saturating_sub(new) + new.saturating_sub(*window.end())
    }

    /// Whether it is a pair that would gain by meeting, and with `new` more has not.
    pub(super) fn is_unmet(self, new: usize) -> bool {
        new == 0 && matches!(self, Self::Meetings { wanted: true, .. })
    }

    /// What a local search charges for it with `new` more.
    pub(super) fn price(self, new: usize) -> u64 {
        match self {
            Self::Meetings { short_of_hosts: true, .. } => {
                self.points(new) + TUNING.short_of_hosts * new as u64
            }
            _ => self.points(new),
        }
    }

    /// Its penalty points with `new` more.
    pub(super) fn points(self, new: usize) -> u64 {
        match self {
            Self::Meetings { before, wanted, .. } => {
                pair_penalty((before + new).max((!wanted).into()))
            }
            Self::Exceptions { before } => TUNING.unfairness * pairs_among(before + new) as u64,
            Self::Ignored | Self::Apart | Self::Larger { .. } | Self::Turns { .. } => 0,
        }
    }
}
