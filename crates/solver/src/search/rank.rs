//! What makes one plan better than another. No search replaces a plan by any other measure.

use super::plan::MeasuredPlan;
use super::standard::Standard;

/// The order of "best". Lower is better, field by field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    // Every rule holds. Exceptions are few, and shared out.
    breaches: usize,
    over_firm_limit: usize,
    strangers_if_all_must_meet: usize,
    lacks_new_group: bool,
    /// Up to the ordinary number, a round more for a lower limit does not count against a plan.
    extra_exceptions: usize,
    hostless: usize,
    most_on_one_child: usize,

    // No pair is stuck together.
    over_limit: usize,
    size_gap_if_wished: usize,

    // The fewest rounds or, for a fixed length, the fewest repeats.
    exceptions: usize,
    /// With one more if a small home misses a turn, since its turns are worth one round.
    rounds: usize,
    /// The most for one small home, and in all.
    missed_turns: (usize, usize),
    /// Each repeat leaves one more pair unmet.
    strangers: usize,

    // Every group has hosts enough, and the plan can be finished soonest.
    short_of_hosts: usize,
    finishes_later: bool,

    // The larger groups are shared evenly, and at last the penalty is lowest.
    size_gap: usize,
    /// Where all meet within the plan anyway, it gains little by their meeting sooner.
    is_off_course: bool,
    points: u64,
    unevenness: u64,
}

impl Rank {
    /// Without the last tie-break, which is no reason to regroup a class.
    pub(crate) fn coarse(self) -> Self {
        Self { unevenness: 0, ..self }
    }
}

impl MeasuredPlan {
    pub(crate) fn rank(&self, standard: &Standard) -> Rank {
        let problem = &standard.model.problem;
        let when = |applies: bool, figure: usize| if applies { figure } else { 0 };
        let wished = problem.max_meetings.unwrap_or(usize::MAX);
        Rank {
            breaches: self.breaches,
            over_firm_limit: when(problem.firm_limit, self.most_meetings.saturating_sub(wished)),
            strangers_if_all_must_meet: when(standard.seeks_fewest(), self.strangers),
            lacks_new_group: self.is_same,
            extra_exceptions: self.exceptions.saturating_sub(standard.ordinary_exceptions),
            hostless: self.hostless,
            most_on_one_child: self.most_on_one_child.max(standard.fair_share),
            over_limit: self.over_limit(standard),
            size_gap_if_wished: when(problem.even_sizes, self.size_gap),
            exceptions: self.exceptions,
            rounds: self.rounds.len() + usize::from(self.missed_turns > 0),
            missed_turns: (self.most_missed_turns, self.missed_turns),
            strangers: self.strangers,
            short_of_hosts: self.short_of_hosts,
            finishes_later: !self.is_on_course && !self.unmet.is_empty(),
            size_gap: self.size_gap,
            is_off_course: !self.is_on_course,
            points: self.penalty + self.unfairness,
            unevenness: self.unevenness,
        }
    }

    /// The most meetings of a pair that are not held against this plan.
    pub(super) fn fair_limit(&self, standard: &Standard) -> usize {
        if self.unmet.is_empty() { standard.limit_if_all_meet } else { standard.limit }
    }

    /// A long plan that has to pass the limit anyway is not regrouped to pass it by less, if all
    /// would then meet later.
    pub(super) fn over_limit(&self, standard: &Standard) -> usize {
        let over = self.most_meetings.saturating_sub(self.fair_limit(standard));
        if self.holds_whole_course() { over.min(1) } else { over }
    }

    pub(super) fn holds_whole_course(&self) -> bool {
        self.is_on_course && self.unmet.is_empty()
    }
}
