//! The list of starting plans, and the designs among them that can be had without a search.

use super::aims::Aim;
use super::catalogue::{Catalogue, ClassKind};
use super::embed::embed;
use super::goal::Goal;
use super::jobs::{SearchJob, SearchJobs};
use super::plan::MeasuredPlan;
use super::reshape::{complete, repeated, to_class, to_length};
use super::tuning::TUNING;
use super::turns::Improver;
use super::{Resources, classical};
use crate::model::Model;
use crate::random::SeededRandom;
use crate::{Length, Split};

/// A kind of starting plan. The benchmark measures what each wins by leaving it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The catalogue's designs for the class.
    Stored,
    /// Its designs for a class that differs by a child or two.
    Neighbours,
    /// Round robins and transversal designs.
    Classical,
    /// Plans with an imposed symmetry, which are drawn in each turn.
    Symmetric,
    /// A design with the children in the places that suit the rules, drawn in each turn.
    Renamed,
}

impl Start {
    pub const ALL: [Self; 5] =
        [Self::Stored, Self::Neighbours, Self::Classical, Self::Symmetric, Self::Renamed];
}

/// A kind's designs for the model's length, and then its whole ones.
fn designs_of(catalogue: &Catalogue, kind: ClassKind, model: &Model) -> Vec<Vec<Split>> {
    let mut designs = catalogue.designs(kind, model.problem.length);
    if model.problem.length != Length::Fewest {
        designs.extend(catalogue.designs(kind, Length::Fewest));
    }
    designs
}

/// The catalogue's designs for the class, with its children in them.
pub(super) fn stored(
    model: &Model,
    resources: Resources,
    random: &mut SeededRandom,
) -> Vec<Vec<Split>> {
    if !resources.uses(Start::Stored) {
        return Vec::new();
    }
    let kind = ClassKind::of(model);
    let designs = designs_of(resources.catalogue, kind, model);
    designs.iter().map(|design| kind.cast(design, model, random)).collect()
}

impl Improver<'_> {
    /// Tries the `given` designs and the other ready ones, and keeps them for the turns to draw on.
    /// A design begins with the history.
    pub(super) fn try_designs(&mut self, given: Vec<Vec<Split>>, jobs: &mut SearchJobs) {
        let model = self.standard.model;
        let mut designs = given;
        if !self.is_at_par() {
            designs.extend(self.classical());
            designs.retain(|design| !design.is_empty());
            let own = designs.len();
            designs.extend(self.neighbours(&mut jobs.random));
            let steps = jobs.budget / TUNING.embedding_fraction / own.max(1) as u64;
            let tried = if model.is_plain() { &designs[..] } else { &designs[..own] };
            let plans = jobs.run(tried, |design, job| match model.is_plain() {
                true => Some(self.fitted(design, job)),
                false => self.continued(design, steps, job),
            });
            for plan in plans {
                if model.is_plain() && !self.standard.seeks_fewest() {
                    self.designs.push(plan.rounds.clone());
                }
                self.offer(plan);
            }
        }
        self.designs.extend(designs);
    }

    /// Offers new rounds as they are, but for their length and their locks.
    pub(super) fn try_plan(&mut self, rounds: &[Split], random: &mut SeededRandom) {
        let model = self.standard.model;
        if rounds.is_empty() {
            return;
        }
        let length = match model.problem.length {
            Length::Fewest => rounds.len(),
            Length::Exactly(length) => length,
        };
        let fit = |(at, round)| model.setup(at).fit(round, random);
        let fitted = rounds.iter().enumerate().map(fit).collect();
        self.offer(MeasuredPlan::new(self.standard, to_length(model, fitted, length)));
    }

    fn classical(&self) -> Option<Vec<Split>> {
        self.resources.uses(Start::Classical).then(|| classical::rounds(self.standard.model.shape))
    }

    /// The designs for the same shape without rules come first, and the others in any order.
    fn neighbours(&self, random: &mut SeededRandom) -> Vec<Vec<Split>> {
        let (model, catalogue) = (self.standard.model, self.resources.catalogue);
        let (own, mut designs) = (ClassKind::of(model), Vec::new());
        if !self.resources.uses(Start::Neighbours) {
            return designs;
        }
        let mut kinds: Vec<_> = catalogue.neighbours(own).collect();
        random.shuffle(&mut kinds);
        kinds.sort_by_key(|&kind| kind != ClassKind::plain(own.shape));
        for kind in kinds {
            for design in designs_of(catalogue, kind, model) {
                let has_categories = kind.minority > 0;
                designs.push(if has_categories {
                    kind.cast(&design, model, random)
                } else {
                    design
                });
            }
        }
        designs
    }

    /// A design for any number of children, made into a plan for a class without rules.
    fn fitted(&self, design: &[Split], job: &mut SearchJob) -> MeasuredPlan {
        let model = self.standard.model;
        let design = to_class(model.shape, design.to_vec(), &mut job.random);
        let rounds = match model.problem.length {
            Length::Fewest => complete(model, design),
            Length::Exactly(length) => repeated(model, &design, length, &mut job.random),
        };
        MeasuredPlan::new(self.standard, rounds)
    }

    /// The rest of a design in which the history and the locked groups are found again.
    fn continued(&self, design: &[Split], steps: u64, job: &mut SearchJob) -> Option<MeasuredPlan> {
        let (standard, model) = (self.standard, self.standard.model);
        if !model.has_past() {
            return None;
        }
        let rest = embed(model, design, steps, job)?;
        let length = match model.problem.length {
            Length::Fewest => rest.len().max(model.problem.locked.len()).max(1),
            Length::Exactly(length) => length,
        };
        let limit = model.problem.max_meetings.unwrap_or(usize::MAX);
        let goal = Goal { limit, ..self.best.held(standard, length) };
        Some(self.finish(&Aim::repair(length, goal), None, rest, steps / 8, job))
    }
}
