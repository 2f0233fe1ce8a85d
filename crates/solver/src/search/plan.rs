//! Plans with their figures.

use super::goal::{Count, Goal};
use super::plain::{Violations, pair_of};
use super::standard::Standard;
use crate::Split;
use crate::model::seats;

/// The free groups of the new rounds, with their recounted figures.
#[derive(Clone, Default)]
pub(crate) struct MeasuredPlan {
    pub(super) rounds: Vec<Split>,
    pub(super) breaches: usize,
    pub(super) exceptions: usize,
    /// Beyond those that there are too few hosts for.
    pub(super) hostless: usize,
    /// Needed pairs that do not meet.
    pub(super) unmet: Vec<(usize, usize)>,
    /// Pairs that would gain by meeting and do not, whether they can or not.
    pub(super) strangers: usize,
    /// The new meetings of pairs that have met already.
    pub(super) repeats: usize,
    /// The meetings that may leave a group two visits short, but for those that all meeting takes.
    pub(super) short_of_hosts: usize,
    /// Whether it is a part of the whole plan that the search follows, or holds all of it.
    pub(super) is_on_course: bool,
    /// The least [`Goal::limit`] and [`Goal::most_on_one_child`] that the plan keeps.
    pub(super) most_meetings: usize,
    pub(super) most_on_one_child: usize,
    /// How far the places in larger groups lie outside an even share, at most.
    pub(super) size_gap: usize,
    /// The turns that the small homes are due and do not get: the most for one, and in all.
    pub(super) most_missed_turns: usize,
    pub(super) missed_turns: usize,
    pub(super) penalty: u64,
    pub(super) unfairness: u64,
    /// The sum of squares of each child's larger groups and of those that it does not meet.
    pub(super) unevenness: u64,
    pub(super) is_same: bool,
}

impl MeasuredPlan {
    /// The rounds may have any shape and break the rules.
    pub(crate) fn new(standard: &Standard, rounds: Vec<Split>) -> Self {
        let (model, mut plan) = (standard.model, Self::default());
        let mut times = vec![0; standard.pairs.len()];
        let [mut exceptions_on, mut larger, mut strangers] =
            [(); 3].map(|()| vec![0; model.children]);
        for (at, round) in rounds.iter().enumerate() {
            let (setup, mut violations) = (model.setup(at), Violations::default());
            for members in round.iter().map(|group| seats(group)) {
                violations = violations + Violations::of(setup, &members);
                setup
                    .constraints
                    .affected(&members)
                    .for_each(|child| exceptions_on[usize::from(child)] += 1);
                for (at, &child) in members.iter().enumerate() {
                    larger[usize::from(child)] +=
                        usize::from(members.len() > model.shape.smallest());
                    let mates = members[..at].iter().filter(|&&mate| mate != child);
                    mates.for_each(|&mate| times[pair_of(child, mate)] += 1);
                }
            }
            plan.breaches += violations.breaches as usize + usize::from(!setup.is_filled_by(round));
            plan.exceptions += violations.exceptions as usize;
            plan.hostless += (violations.hostless as usize).saturating_sub(setup.hostless);
        }
        if !model.problem.rules.allow_exceptions {
            plan.breaches += plan.exceptions;
        }
        let mut first_meetings = 0;
        for ((&count, &pair), new) in standard.meetings.iter().zip(&standard.pairs).zip(times) {
            let (Count::Meetings { before, wanted, needed, short_of_hosts }, [a, b]) =
                (count, pair.map(usize::from))
            else {
                continue;
            };
            plan.penalty += count.points(new);
            if new > 0 {
                plan.repeats += new - usize::from(before == 0);
                if short_of_hosts {
                    plan.short_of_hosts += new;
                    first_meetings += usize::from(needed);
                }
                plan.most_meetings = plan.most_meetings.max(before + new);
            } else if wanted {
                plan.strangers += 1;
                (strangers[a], strangers[b]) = (strangers[a] + 1, strangers[b] + 1);
                plan.unmet.extend(needed.then_some((a, b)));
            }
        }
        if plan.unmet.is_empty() {
            plan.short_of_hosts -= first_meetings;
        }
        let even = Goal { larger: Some(standard.even_share(rounds.len())), ..Goal::LOOSE };
        for child in 0..model.children {
            if let (count @ Count::Exceptions { before }, new @ 1..) =
                (standard.exceptions_on[child], exceptions_on[child])
            {
                plan.most_on_one_child = plan.most_on_one_child.max(before + new);
                plan.unfairness += count.points(new) - count.points(0);
            }
            if let count @ Count::Larger { before } = standard.larger[child] {
                plan.size_gap = plan.size_gap.max(count.distance(larger[child], even));
                plan.unevenness += ((before + larger[child]) as u64).pow(2);
            }
            plan.unevenness += (strangers[child] as u64).pow(2);
        }
        let turns = model.households().turns_in(&rounds);
        for (due, turns) in standard.turns_due(rounds.len()).into_iter().zip(turns) {
            let missed = due.saturating_sub(turns);
            plan.most_missed_turns = plan.most_missed_turns.max(missed);
            plan.missed_turns += missed;
        }
        plan.is_same = !rounds.iter().any(|round| standard.has_new_group(round));
        plan.is_on_course = standard.is_on_course(&rounds);
        Self { rounds, ..plan }
    }

    /// The loosest goal that keeps what the plan has reached, for a plan of `rounds` rounds.
    pub(super) fn held(&self, standard: &Standard, rounds: usize) -> Goal {
        let (model, (least, most)) = (standard.model, standard.even_share(rounds));
        let has_extra = self.exceptions > model.sum(self.rounds.len(), |setup| setup.exceptions);
        let all_meet = standard.seeks_fewest() || self.unmet.is_empty();
        let larger = (least.saturating_sub(self.size_gap), most + self.size_gap);
        Goal {
            least: all_meet.into(),
            limit: self.most_meetings.max(self.fair_limit(standard)),
            exceptions: if has_extra || self.exceptions > standard.ordinary_exceptions {
                self.exceptions
            } else {
                0
            },
            hostless: self.hostless,
            most_on_one_child: self.most_on_one_child.max(standard.fair_share),
            larger: model.problem.even_sizes.then_some(larger),
            missed_turns: self.most_missed_turns,
        }
    }
}
