//! What a search aims for, and the slow count of how near a plan comes.

use super::model::Model;
use super::seating::Seating;
use crate::score::pair_penalty;
use crate::{Meetings, Round};

/// The price of a lapse that is not tolerated; a breach costs more still.
pub(super) const PROHIBITIVE: i64 = 1 << 32;
/// In penalty points: an exception for a child, for each that it has borne already.
const UNFAIRNESS: u64 = 20;

/// What a plan must do, beyond keeping the rules.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) all_meet: bool,
    /// No pair meets in a new round if that takes it above this.
    pub(super) limit: usize,
    /// No exception falls on a child if that takes it above this.
    pub(super) most_borne: usize,
    pub(super) no_lapses: bool,
}

impl Goal {
    /// Everyone meets, and nothing more.
    pub(super) const LOOSE: Self =
        Self { all_meet: true, limit: usize::MAX, most_borne: usize::MAX, no_lapses: false };
}

/// Something that is counted through a plan.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Count {
    Ignored,
    /// A pair's meetings.
    Meetings {
        before: usize,
        needed: bool,
    },
    /// The exceptions that fall on a child.
    Exceptions {
        before: usize,
    },
}

impl Count {
    /// The count for a pair, or for the child `a` if `b` is the same.
    pub(super) fn of(model: &Model, a: usize, b: usize) -> Self {
        let ties = &model.ties;
        if model.before.counts(a, b) {
            Self::Meetings { before: model.before.between(a, b), needed: model.is_needed(a, b) }
        } else if a == b && ties.members(ties.category[a]).nth(1).is_some() {
            Self::Exceptions { before: model.borne[a] }
        } else {
            Self::Ignored
        }
    }

    /// How far `new` more leave it from the goal.
    pub(super) fn miss(self, new: usize, goal: Goal) -> usize {
        let over = |before: usize, most: usize| new.saturating_sub(most.saturating_sub(before));
        match self {
            Self::Ignored => 0,
            Self::Meetings { needed: true, .. } if new == 0 => usize::from(goal.all_meet),
            Self::Meetings { before, .. } => over(before, goal.limit),
            Self::Exceptions { before } => over(before, goal.most_borne),
        }
    }

    /// Its penalty points with `new` more.
    pub(super) fn points(self, new: usize) -> u64 {
        match self {
            Self::Ignored => 0,
            Self::Meetings { before, .. } => pair_penalty(before + new),
            Self::Exceptions { before } => {
                UNFAIRNESS * crate::shape::pairs_among(before + new) as u64
            }
        }
    }
}

/// The free groups of the new rounds, with their figures.
#[derive(Clone)]
pub(super) struct Plan {
    pub(super) rounds: Vec<Round>,
    /// Needed pairs that do not meet.
    pub(super) unmet: Vec<(usize, usize)>,
    pub(super) lapses: usize,
    /// The least [`Goal::limit`] that the plan keeps.
    pub(super) most_meetings: usize,
    /// The least [`Goal::most_borne`] that the plan keeps.
    pub(super) most_borne: usize,
    /// The new exceptions that fall on each child who could be spared them.
    pub(super) borne: Vec<usize>,
    pub(super) penalty: u64,
    unfairness: u64,
}

impl Plan {
    pub(super) fn new(model: &Model, rounds: Vec<Round>) -> Self {
        let (mut lapses, mut borne) = (0, vec![0; model.children]);
        for (number, round) in rounds.iter().enumerate() {
            let seating = Seating::new(&model.ties, model.frame(number), round);
            assert_eq!(seating.faults.breaches(seating.frame), 0, "a search broke a rule");
            lapses += seating.faults.lapses(seating.frame) as usize;
            for group in (0..round.len()).filter(|&group| seating.has_faults(group)) {
                model.ties.bearers(seating.members(group)).for_each(|child| borne[child] += 1);
            }
        }
        let meetings = Meetings::count(model.children, &model.problem.rules, &rounds);
        let (mut unmet, mut most_meetings, mut penalty) = (Vec::new(), 0, 0);
        for (a, b) in model.pairs().filter(|&(a, b)| meetings.counts(a, b)) {
            let (before, new) = (model.before.between(a, b), meetings.between(a, b));
            penalty += pair_penalty(before + new);
            if new > 0 {
                most_meetings = most_meetings.max(before + new);
            } else if model.is_needed(a, b) {
                unmet.push((a, b));
            }
        }
        let (mut most_borne, mut unfairness) = (0, 0);
        for (child, new) in borne.iter_mut().enumerate().filter(|(_, new)| **new > 0) {
            match Count::of(model, child, child) {
                count @ Count::Exceptions { before } => {
                    most_borne = most_borne.max(before + *new);
                    unfairness += count.points(*new) - count.points(0);
                }
                _ => *new = 0,
            }
        }
        Self { rounds, unmet, lapses, most_meetings, most_borne, borne, penalty, unfairness }
    }

    pub(super) fn reaches(&self, goal: Goal) -> bool {
        (self.unmet.is_empty() || !goal.all_meet)
            && self.most_meetings <= goal.limit
            && self.most_borne <= goal.most_borne
            && (self.lapses == 0 || !goal.no_lapses)
    }

    /// Among plans of one length, the lowest is the best.
    pub(super) fn rank(&self, model: &Model, all_meet: bool) -> impl Ord + use<> {
        let limit = model.problem.max_meetings.unwrap_or(usize::MAX);
        let unmet = if all_meet { self.unmet.len() } else { 0 };
        let most_meetings = self.most_meetings.max(limit);
        (unmet, self.lapses, self.most_borne, most_meetings, self.penalty + self.unfairness)
    }

    /// Whether only the penalty could be better.
    pub(super) fn is_flawless(&self) -> bool {
        self.lapses == 0 && self.unfairness == 0
    }
}
