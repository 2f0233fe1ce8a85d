//! The bounds beside a plan as it stands, which may differ from what the settings ask for.

use legegrupper_solver::{Length, PlanBounds, Problem, Recount, Shape, Split};

use super::Pair;
use crate::numbering::Numbering;
use crate::problem::{locked_groups, problem_after};

/// The plans that a bound speaks of, among those with the same group sizes and rules.
#[derive(Clone, Copy, Default)]
pub struct Provisos {
    /// They follow the same earlier and begun rounds.
    pub past: bool,
    /// They have the same locked groups.
    pub locks: bool,
    /// They make no more exceptions than this plan's so many.
    pub exceptions: Option<usize>,
    /// They bring no pair above this many rounds together.
    pub limit: Option<usize>,
    /// They leave the same pairs unmet as cover.
    pub cover: bool,
}

/// A bound on the rounds that have not begun, if all are to meet who can.
#[derive(Clone, Copy)]
pub(super) struct ProvenBound {
    pub rounds: usize,
    pub provisos: Provisos,
}

/// The solver's figures for the rounds that have not begun.
pub(crate) struct Figures {
    pub recount: Recount,
    shape: Shape,
    /// All that may apply. Each bound takes those that it needs.
    provisos: Provisos,
}

impl Figures {
    /// The pairs in `cover` are taken as kept apart.
    pub(super) fn of(numbering: &Numbering<'_>, rounds: &[Split], cover: &[Pair]) -> Option<Self> {
        let (class, shape) = (numbering.class, shape_of_plan(numbering)?);
        let (history, open) = rounds.split_at(numbering.begun);
        let indices = |&[a, b]: &Pair| numbering.index(a).zip(numbering.index(b));
        let cover: Vec<_> = cover.iter().filter_map(indices).collect();
        let mut problem = problem_after(numbering, history.to_vec(), shape).keeping_apart(&cover);
        if class.plan.has_fixed_length() && !open.is_empty() {
            problem.length = Length::Exactly(open.len());
        }
        let assess = |problem: &Problem| {
            let recount = problem.assess(open);
            let provisos = Provisos {
                past: !history.is_empty(),
                locks: !problem.locked.is_empty(),
                exceptions: class
                    .plan
                    .settings
                    .has_allowed_exceptions()
                    .then_some(recount.exceptions),
                limit: problem.max_meetings,
                cover: !cover.is_empty(),
            };
            Self { recount, shape, provisos }
        };
        let unlocked = assess(&problem);
        problem.locked = locked_groups(numbering);
        let strength = |plan: &Self| plan.tightest().map(|bound| bound.rounds);
        if problem.locked.is_empty() || strength(&unlocked) == Some(open.len()) {
            return Some(unlocked);
        }
        let locked = assess(&problem);
        Some(if strength(&locked) > strength(&unlocked) { locked } else { unlocked })
    }

    pub(crate) fn bounds(&self) -> Option<PlanBounds> {
        self.recount.bounds
    }

    /// It holds whatever the exceptions and the limit on meetings.
    pub(super) fn loosest(&self) -> Option<ProvenBound> {
        let provisos = Provisos { exceptions: None, limit: None, ..self.provisos };
        Some(ProvenBound { rounds: self.bounds()?.rounds_with_any_exceptions, provisos })
    }

    /// The highest bound that this plan is subject to, with as few provisos as give it.
    pub(super) fn tightest(&self) -> Option<ProvenBound> {
        let (bounds, provisos) = (self.bounds()?, self.provisos);
        let any_limit =
            ProvenBound { rounds: bounds.rounds, provisos: Provisos { limit: None, ..provisos } };
        let within_limit = bounds.rounds_within_limit.filter(|_| !self.recount.exceeds_limit);
        let within_limit = within_limit.map(|rounds| ProvenBound { rounds, provisos });
        let all = [self.loosest(), Some(any_limit), within_limit].into_iter().flatten();
        all.reduce(|best, next| if next.rounds > best.rounds { next } else { best })
    }

    pub(super) fn rounds_bound(&self) -> Option<usize> {
        self.tightest().map(|bound| bound.rounds)
    }

    /// What is taken as given, if it is proved that no plan keeps the limit on meetings.
    pub(super) fn limit_is_impossible(&self) -> Option<Provisos> {
        self.bounds()?.limit_is_impossible.then_some(self.provisos)
    }

    /// A bound on the rounds after the whole plan, with any exceptions, until all have met.
    pub(super) fn rounds_after(&self, numbering: &Numbering<'_>) -> Option<usize> {
        let bounds = if numbering.open().is_empty() {
            self.bounds()
        } else {
            let history = numbering.rounds(&numbering.class.plan.rounds);
            problem_after(numbering, history, self.shape).assess(&[]).bounds
        };
        Some(bounds?.rounds_with_any_exceptions)
    }
}

/// A round with locks may have any shape, so it tells nothing.
fn shape_of_plan(numbering: &Numbering<'_>) -> Option<Shape> {
    let with_groups = |groups| Shape::from_groups(numbering.ids.len(), groups).ok();
    let mut open = numbering.open().iter();
    let free = open.rfind(|round| round.groups.iter().all(|group| !group.locked));
    let own = free.and_then(|round| with_groups(numbering.own_groups(round).len()));
    own.or_else(|| numbering.shape().ok()).or_else(|| with_groups(1))
}
