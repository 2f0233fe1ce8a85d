//! What the catalogue's long search reached, which a short one has no need to beat.

use super::{Catalogue, ClassKind, USUAL_LIMIT};
use crate::model::Model;
use crate::search::plan::MeasuredPlan;
use crate::search::standard::Standard;
use crate::{Effort, Length, Problem};

/// The figures of the stored design for a class without its further rules. They are no bound, and
/// no claim rests on them.
pub(in crate::search) struct Par {
    design: MeasuredPlan,
    over_limit: usize,
    /// Whether the class has no further rule, so that the design is its plan.
    pub(in crate::search) is_exact: bool,
}

impl Par {
    /// `None` if the catalogue's search answered too different a question.
    pub(in crate::search) fn of(ruled: &Standard, catalogue: &Catalogue) -> Option<Self> {
        let model = ruled.model;
        let (problem, constraints, kind) =
            (&model.problem, model.constraints(), ClassKind::of(model));
        let has_same_divisions = match &constraints.divisions[..] {
            [] => true,
            [by] => kind.minority > 0 && !by.mixed && !by.of.contains(&None),
            _ => false,
        };
        // A few pairs kept apart seldom make a class easier, but other rules change its meetings.
        if problem.effort == Effort::Thorough
            || problem.even_sizes
            || model.has_past()
            || !has_same_divisions
            || problem.rules.apart.len() > model.children / 2
            || constraints.unit.iter().any(|unit| unit.len() > 1)
            || !constraints.with_one_of.is_empty()
        {
            return None;
        }
        let bare = Problem { max_meetings: problem.max_meetings, ..kind.problem(problem.length) };
        let bare = Model::new(&bare).ok()?;
        let standard = Standard::new(&bare);
        // Pairs that need not meet can open a length that the catalogue's search never tried.
        if ruled.seeks_fewest() && ruled.fewest_rounds < standard.fewest_rounds {
            return None;
        }
        let designs = catalogue.designs(kind, problem.length).into_iter();
        let designs: Vec<_> = designs.map(|rounds| MeasuredPlan::new(&standard, rounds)).collect();
        let all_keep_limit = designs.iter().all(|design| design.over_limit(&standard) == 0);
        let was_asked = match problem.max_meetings {
            Some(USUAL_LIMIT) if !problem.firm_limit => true,
            Some(..=USUAL_LIMIT) => all_keep_limit,
            _ => all_keep_limit && kind.minority == 0 && problem.length == Length::Fewest,
        };
        if !was_asked {
            return None;
        }
        let design = designs.into_iter().min_by_key(|design| design.rank(&standard))?;
        let is_loose = |child| constraints.is_loose(child) && !model.is_seldom_host(child);
        Some(Self {
            over_limit: design.over_limit(&standard),
            is_exact: (0..model.children).all(is_loose)
                && model.households().small_homes.is_empty(),
            design,
        })
    }

    pub(in crate::search) fn rounds(&self) -> usize {
        self.design.rounds.len()
    }

    /// Whether the plan keeps the further rules, and is as good as the design in what comes first.
    pub(in crate::search) fn is_reached(&self, plan: &MeasuredPlan, standard: &Standard) -> bool {
        let design = &self.design;
        plan.breaches + plan.hostless + plan.most_missed_turns == 0
            && !plan.is_same
            && plan.over_limit(standard) <= self.over_limit
            && plan.exceptions <= design.exceptions
            && plan.most_on_one_child <= design.most_on_one_child.max(standard.fair_share)
            && plan.rounds.len() <= design.rounds.len()
            && (standard.seeks_fewest() || plan.repeats <= design.repeats)
    }
}
