//! What no plan can beat. The proofs are in `docs/solver.md` and `docs/rules.md`.

mod capacity;
pub(crate) mod counting;
pub(crate) mod exhaustive;
mod lots;
mod penalty;
#[cfg(test)]
mod tests;

use self::capacity::{ByKind, Capacity, Focus};
use self::counting::Demand;
use crate::model::{Model, RoundSetup};
use crate::{MAX_ROUNDS, Shape};

/// The plans that a bound speaks of, among those that keep the model's rules.
#[derive(Clone, Copy)]
pub(crate) struct BoundScope {
    /// Every needed pair meets.
    pub(crate) all_meet: bool,
    /// No pair that counts meets in a free group if that takes it above this.
    pub(crate) limit: Option<usize>,
    /// The most exceptions in the rounds without locks, in all.
    pub(crate) exceptions: Option<usize>,
}

/// The bounds of one model.
pub(crate) struct Bounds<'a> {
    model: &'a Model,
    /// Each with the capacities for the most pairs of each kind, and for minus the fewest.
    foci: Vec<(Focus<'a>, ByKind<[Capacity; 2]>)>,
    /// What the rounds without locks must be worth by various measures, and what they can.
    needs: Vec<(usize, Capacity)>,
    /// How many others each child has yet to meet.
    unmet: Vec<usize>,
    /// If every round, held or new, has the shape.
    whole: Option<Whole>,
}

/// What the bounds on a shape need to know about the history and the new rounds together.
struct Whole {
    /// Without and with all meeting.
    demands: [Demand; 2],
    /// Whether every pair that may meet counts, and costs points if it does not meet.
    all_count: bool,
    most_meetings_before: usize,
    /// Whether no pair is kept apart either.
    is_plain: bool,
}

impl<'a> Bounds<'a> {
    pub(crate) fn new(model: &'a Model) -> Self {
        let children = 0..model.children;
        let unmet_of = |a| children.clone().filter(move |&b| model.is_needed(a, b));
        let unmet: Vec<usize> = children.clone().map(|child| unmet_of(child).count()).collect();
        let locked = model.problem.locked.len();
        let beside_locks = |most: &dyn Fn(&RoundSetup) -> usize| {
            model.sum(locked, |setup| if setup.has_locks() { most(setup) } else { 0 })
        };
        let (mut foci, mut needs) = (Vec::new(), Vec::new());
        for focus in Focus::all(model) {
            let mut by_kind = [0, 0, 0];
            for child in children.clone().filter(|&c| focus.holds(c) || focus.is_whole_class()) {
                let own = unmet_of(child).filter(|&other| focus.holds(other)).count();
                let split = [unmet[child] - own, own];
                by_kind = [0, by_kind[1] + split[0], by_kind[2] + own];
                let given = beside_locks(&|setup| most_mates(model, setup, child));
                for weights in [[1, 0], [0, 1], [1, 1]] {
                    let need =
                        (split[0] * weights[0] + split[1] * weights[1]).saturating_sub(given);
                    needs.push((need, focus.of_mates(child, weights.map(|weight| weight as i64))));
                }
            }
            let [across, within] =
                if focus.is_whole_class() { [0, 0] } else { [by_kind[1], by_kind[2] / 2] };
            let by_kind = [unmet.iter().sum::<usize>() / 2 - across - within, across, within];
            for weights in (1..27).map(|code| [code % 3, code / 3 % 3, code / 9]) {
                let need: usize = by_kind.iter().zip(weights).map(|(pairs, w)| pairs * w).sum();
                let given =
                    weights.into_iter().fold(0, usize::max) * beside_locks(&RoundSetup::pairs);
                needs.push((need.saturating_sub(given), focus.of_pairs(weights.map(|w| w as i64))));
            }
            needs.extend(lots::needs(model, &focus));
            let only = |kind, sign| [0, 1, 2].map(|other| if other == kind { sign } else { 0 });
            let ranges = [0, 1, 2].map(|kind| [1, -1].map(|sign| focus.of_pairs(only(kind, sign))));
            foci.push((focus, ranges));
        }
        Self { model, foci, needs, unmet, whole: Whole::new(model) }
    }

    /// The model's plans in which all meet, with no limit.
    pub(crate) fn scope(&self) -> BoundScope {
        BoundScope { all_meet: true, limit: None, exceptions: self.model.exceptions }
    }

    /// The fewest new rounds in which all meet. `None` if no plan keeps the limit.
    pub(crate) fn rounds(&self, scope: BoundScope) -> Option<usize> {
        let locked = self.model.problem.locked.len();
        let least = locked.max(self.open_rounds_needed(scope) + locked - self.open_rounds(locked));
        let least = least.max(self.model.has_companions_to_meet().into());
        for rounds in least..=MAX_ROUNDS {
            // A limit that has no room for some rounds has none for more.
            if scope.limit.is_some()
                && !self.has_room(rounds, BoundScope { all_meet: false, ..scope })
            {
                return None;
            } else if self.allows(rounds, scope) {
                return Some(rounds);
            }
        }
        Some(least.max(MAX_ROUNDS + 1))
    }

    /// The fewest exceptions with which all meet, in any number of rounds.
    pub(crate) fn exceptions(&self) -> usize {
        self.needs.iter().map(|(need, capacity)| capacity.exceptions_for(*need)).max().unwrap_or(0)
    }

    /// False if it is proved that the scope has no plan of this length.
    pub(crate) fn allows(&self, rounds: usize, scope: BoundScope) -> bool {
        (!scope.all_meet || self.open_rounds(rounds) >= self.open_rounds_needed(scope))
            && self.by_shape(rounds, scope).is_some()
            && (self.model.is_plain() || self.has_room(rounds, scope))
    }

    /// The fewest needed pairs that `rounds` new rounds leave unmet.
    pub(crate) fn unmet(&self, rounds: usize) -> usize {
        let (model, needed) = (self.model, self.unmet.iter().sum::<usize>() / 2);
        let by_counting = needed.saturating_sub(model.sum(rounds, RoundSetup::pairs));
        let by_overlap = self.whole.as_ref().map_or(0, |whole| {
            let most_met = counting::most_met(model.shape, rounds + model.problem.history.len());
            whole.demands[1].needed().saturating_sub(most_met)
        });
        by_counting.max(by_overlap).max(self.unmet_for_lack_of_time(rounds))
    }

    fn open_rounds(&self, rounds: usize) -> usize {
        self.model.sum(rounds, |setup| usize::from(!setup.has_locks()))
    }

    fn open_rounds_needed(&self, scope: BoundScope) -> usize {
        let rounds = self.needs.iter().map(|(need, by)| by.rounds_for(*need, scope.exceptions));
        rounds.max().unwrap_or(0)
    }

    /// The most children outside its unit that each child can meet in the free groups.
    fn most_mates(&self, rounds: usize) -> impl Iterator<Item = usize> {
        let (model, open) = (self.model, self.open_rounds(rounds));
        let locked = model.setups.iter().take(rounds).filter(|setup| setup.has_locks());
        (0..model.children).map(move |child| {
            let beside_locks: usize =
                locked.clone().map(|setup| most_mates(model, setup, child)).sum();
            beside_locks + open * most_mates(model, model.open(), child)
        })
    }

    /// Whether the pairs have room for the meetings that the rounds without locks must hold. A
    /// pair's room ends at the limit and, where all meet, at the repeats that either can spare.
    fn has_room(&self, rounds: usize, scope: BoundScope) -> bool {
        let (model, constraints) = (self.model, self.model.constraints());
        let open = self.open_rounds(rounds);
        let spare = |(mates, &unmet): (usize, &usize)| match scope.all_meet {
            true => mates.saturating_sub(unmet),
            false => open,
        };
        let spare: Vec<usize> = self.most_mates(rounds).zip(&self.unmet).map(spare).collect();
        let room = |a: usize, b: usize| {
            if !model.before.counts(a, b) {
                return open * usize::from(!constraints.are_apart(a, b));
            }
            let below_limit =
                scope.limit.unwrap_or(usize::MAX).saturating_sub(model.before.between(a, b));
            (usize::from(model.is_needed(a, b)) + spare[a].min(spare[b])).min(below_limit).min(open)
        };
        let mut by_child = vec![0; model.children];
        let mut by_kind = vec![[0; 3]; self.foci.len()];
        for (a, b) in model.pairs() {
            let room = room(a, b);
            (by_child[a], by_child[b]) = (by_child[a] + room, by_child[b] + room);
            for (sums, (focus, _)) in by_kind.iter_mut().zip(&self.foci) {
                sums[focus.kind(a, b)] += room as i64;
            }
        }
        let has_company = |(child, company): &(usize, Vec<usize>)| {
            open <= company.iter().map(|&other| room(*child, other)).sum()
        };
        by_child.iter().all(|&room| open * (model.shape.smallest() - 1) <= room)
            && constraints.with_one_of.iter().all(has_company)
            && self.foci.iter().zip(by_kind).all(|((_, ranges), room)| {
                (0..3).all(|kind| -ranges[kind][1].most(open, scope.exceptions) <= room[kind])
            })
    }

    /// The least penalty by the bounds on a shape, or 0 where they say nothing about it. `None` if
    /// they allow no plan.
    fn by_shape(&self, rounds: usize, scope: BoundScope) -> Option<u64> {
        let Some(whole) = &self.whole else { return Some(0) };
        let (shape, rounds) = (self.model.shape, rounds + self.model.problem.history.len());
        let limit =
            scope.limit.filter(|&most| whole.all_count && whole.most_meetings_before <= most);
        let least = if whole.is_plain {
            of_shape(shape, rounds, scope.all_meet, limit)
        } else {
            counting::penalty(shape, rounds, &whole.demands[usize::from(scope.all_meet)], limit)
        };
        least.map(|least| if whole.all_count { least } else { 0 })
    }
}

impl Whole {
    fn new(model: &Model) -> Option<Self> {
        let (problem, constraints) = (&model.problem, model.constraints());
        let has_shape = |round| model.open().is_filled_by(round);
        if !problem.locked.is_empty() || !problem.history.iter().all(has_shape) {
            return None;
        }
        let (mut demand, mut all_count) = (vec![(0, 0); model.children], true);
        for (a, b) in model.pairs() {
            let has_met = model.before.between(a, b) > 0;
            let must = has_met || model.is_needed(a, b);
            let may = has_met || !constraints.are_apart(a, b);
            all_count &= !may || model.before.counts(a, b) && !model.problem.are_classmates(a, b);
            for child in [a, b] {
                demand[child].0 += usize::from(must);
                demand[child].1 += usize::from(may);
            }
        }
        Some(Self {
            is_plain: demand.iter().all(|&(must, _)| must == model.children - 1),
            demands: [demand.iter().map(|&(_, may)| (0, may)).collect(), demand].map(Demand),
            all_count,
            most_meetings_before: model.before.score().most_meetings,
        })
    }
}

/// The most children outside its unit that `child` can meet in the free part of a round.
fn most_mates(model: &Model, setup: &RoundSetup, child: usize) -> usize {
    let size = setup.shape.filter(|_| setup.is_free(child)).map_or(0, Shape::largest);
    let unit = model.constraints().unit[child].iter().filter(|&&member| setup.is_free(member));
    size.saturating_sub(unit.count())
}

/// The least penalty of `rounds` rounds without rules. `None` if there is no such plan.
fn of_shape(shape: Shape, rounds: usize, all_meet: bool, limit: Option<usize>) -> Option<u64> {
    let counted = counting::penalty(shape, rounds, &Demand::plain(shape, all_meet), limit)?;
    if exhaustive::is_tiny(shape, rounds) {
        exhaustive::least_penalty(shape, rounds, all_meet, limit, counted)
    } else {
        Some(counted)
    }
}
