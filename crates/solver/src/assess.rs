//! What is true of one plan, as data.

use crate::bounds::{BoundScope, Bounds};
use crate::model::{Model, counted_pairs_of, seats};
use crate::score::{companions, pair_penalty};
use crate::{Breach, Length, Meetings, Problem, Score, Split};

/// The figures of the history and some new rounds, and the bounds that hold beside them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recount {
    /// Over all pairs but those left out. Classmates, where classes are mixed, are not among its
    /// `pairs` or `unmet`, but their repeats count.
    pub score: Score,
    /// The pairs that a rule keeps apart or together, perhaps through others.
    pub left_out: Vec<ExemptPair>,
    /// The pairs that `score.unmet` counts.
    pub unmet: Vec<(usize, usize)>,
    /// Those of them that no new round can hold: under the rules as they stand if the plan has no
    /// exceptions outside rounds with locks, and otherwise with any exceptions.
    pub cannot_meet: Vec<(usize, usize)>,
    /// Those of these in turn that an allowed exception may bring together.
    pub need_exception: Vec<(usize, usize)>,
    /// The new rounds until the last pair that meets at all has met.
    pub last_first_meeting: usize,
    /// Whether a free group brings a pair that counts above the limit on meetings.
    pub exceeds_limit: bool,
    /// The allowed exceptions in the free groups of the new rounds.
    pub exceptions: usize,
    /// `None` if a new round lacks the shape or a locked group, or breaks a rule.
    pub bounds: Option<PlanBounds>,
}

/// A pair that the figures pass over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExemptPair {
    pub pair: (usize, usize),
    /// Whether the rules keep them together, and not apart.
    pub together: bool,
    /// Whether an allowed exception may part them.
    pub unless_exception: bool,
    /// The rounds that they share.
    pub times: usize,
}

/// Bounds on every plan that has the same history, shape and locks, keeps the rules, and has no
/// more exceptions than the one assessed. If that one needs exceptions and leaves pairs unmet, a
/// longer plan needs more, so the bounds on rounds then allow any number. Rounds are new rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlanBounds {
    /// No fewer rounds let all meet who can.
    pub rounds: usize,
    /// The same within the limit on meetings; `None` if no such plan lets all meet.
    pub rounds_within_limit: Option<usize>,
    /// As `rounds`, but with any number of exceptions where those are allowed.
    pub rounds_with_any_exceptions: usize,
    /// Whether no plan of this length keeps the limit, or, for the fewest rounds, of any length in
    /// which all meet.
    pub limit_is_impossible: bool,
    /// No plan of this length has a lower penalty; for the fewest rounds, if all meet in this one,
    /// none in which all meet.
    pub penalty: u64,
}

impl Problem {
    /// Counts any new rounds, however they were made, after the history. It is instant, and knows
    /// nothing of cover but what [`Self::keeping_apart`] has made a rule.
    pub fn assess(&self, rounds: &[Split]) -> Recount {
        let children = self.shape.children();
        let whole = self.with_length(Length::Fewest);
        let free = whole.free_groups(rounds);
        let found: Vec<_> =
            free.iter().enumerate().flat_map(|(at, round)| self.breaches(at, round)).collect();
        let is_allowed = |breach: &&Breach| self.rules.allow_exceptions && breach.is_exception();
        let exceptions = found.iter().filter(is_allowed).count();
        let model = Model::with_exceptions(&whole, Some(exceptions)).ok();
        let counted = counted_pairs_of(
            self,
            model.as_ref().map_or(!self.rules.allow_exceptions, |model| model.is_strict),
        );
        let count = |rounds: &[Split]| Meetings::count_among(children, counted.clone(), rounds);
        let all = [&self.history[..], rounds].concat();
        let (meetings, in_free_groups) = (count(&all), count(&free));
        let mut recount = Recount {
            score: meetings.score(),
            left_out: Vec::new(),
            unmet: Vec::new(),
            cannot_meet: model.as_ref().map_or(Vec::new(), |model| model.cannot_meet.clone()),
            need_exception: Vec::new(),
            last_first_meeting: 0,
            exceeds_limit: false,
            exceptions,
            bounds: None,
        };
        recount.cannot_meet.retain(|&(a, b)| meetings.between(a, b) == 0);
        if let Some(model) = &model {
            recount.need_exception = model.may_meet_by_exception(&recount.cannot_meet);
        }
        let unbound = counted_pairs_of(self, false);
        let lowest = companions(children, &self.lasting_rules());
        for (a, b) in (0..children).flat_map(|a| (a + 1..children).map(move |b| (a, b))) {
            let times = meetings.between(a, b);
            let is_above = self.max_meetings.is_some_and(|limit| times > limit);
            if !meetings.counts(a, b) {
                let by_category = unbound[a * children + b];
                recount.left_out.push(ExemptPair {
                    pair: (a, b),
                    together: lowest[a] == lowest[b] || by_category,
                    unless_exception: by_category && self.rules.allow_exceptions,
                    times,
                });
                continue;
            } else if self.are_classmates(a, b) {
                recount.score.pairs -= 1;
                recount.score.unmet -= usize::from(times == 0);
                recount.score.penalty -= if times == 0 { pair_penalty(0) } else { 0 };
            } else if times == 0 {
                recount.unmet.push((a, b));
            }
            recount.exceeds_limit |= is_above && in_free_groups.between(a, b) > 0;
        }
        let mut has_met = vec![false; children * children];
        for (at, round) in all.iter().enumerate() {
            for group in round {
                for &a in group {
                    for &b in group
                        .iter()
                        .filter(|&&b| meetings.counts(a, b) && !self.are_classmates(a, b))
                    {
                        if !std::mem::replace(&mut has_met[a * children + b], true) {
                            recount.last_first_meeting =
                                (at + 1).saturating_sub(self.history.len());
                        }
                    }
                }
            }
        }
        let is_sound = |model: &Model| {
            let fits = |(at, (whole, round)): (usize, (&Split, &Split))| {
                let (setup, locked) = (model.setup(at), model.problem.locked.get(at));
                setup.is_filled_by(round)
                    && whole.len() >= round.len() + locked.map_or(0, Vec::len)
                    && round.iter().all(|group| setup.constraints.breaches(&seats(group)) == 0)
            };
            rounds.len() >= model.problem.locked.len()
                && (self.rules.allow_exceptions
                    || !found.iter().any(|breach| breach.is_exception()))
                && rounds.iter().zip(&free).enumerate().all(fits)
        };
        recount.bounds = model.filter(is_sound).map(|model| {
            let all_meet = recount.unmet.iter().all(|&(a, b)| !model.is_needed(a, b));
            self.plan_bounds(&model, rounds.len(), all_meet)
        });
        recount
    }

    fn plan_bounds(&self, model: &Model, rounds: usize, all_meet: bool) -> PlanBounds {
        let bounds = Bounds::new(model);
        let (scope, seeks_fewest) = (bounds.scope(), self.length == Length::Fewest);
        let limited = BoundScope { limit: self.max_meetings, ..scope };
        let lenient = BoundScope {
            exceptions: scope.exceptions.filter(|_| !self.rules.allow_exceptions),
            ..scope
        };
        let until_all_meet = if all_meet || model.is_strict { scope } else { lenient };
        let rounds_within_limit =
            bounds.rounds(BoundScope { limit: self.max_meetings, ..until_all_meet });
        PlanBounds {
            rounds: bounds.rounds(until_all_meet).unwrap_or(0),
            rounds_within_limit,
            rounds_with_any_exceptions: bounds.rounds(lenient).unwrap_or(0),
            limit_is_impossible: match seeks_fewest {
                true => rounds_within_limit.is_none(),
                false => !bounds.allows(rounds, BoundScope { all_meet: false, ..limited }),
            },
            penalty: bounds
                .penalty(rounds, BoundScope { all_meet: all_meet && seeks_fewest, ..scope }),
        }
    }
}
