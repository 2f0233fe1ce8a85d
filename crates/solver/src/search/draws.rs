//! The starting plans that are drawn anew in each turn.

use super::aims::Aim;
use super::goal::Goal;
use super::halving::Halving;
use super::jobs::{SearchJob, SearchJobs};
use super::local::Annealing;
use super::plain::Plain;
use super::rename::rename;
use super::reshape::{to_class, to_length};
use super::starts::Start;
use super::symmetry::{self, LARGEST_GROUP, Outline};
use super::tuning::TUNING;
use super::turns::Improver;
use crate::bounds::counting::{self, Demand};
use crate::random::SeededRandom;
use crate::{Shape, Split};

impl Improver<'_> {
    /// Spends a share of the turn's `steps` on finding starts for `goal`.
    pub(super) fn draw_starts(
        &mut self,
        aim: &Aim,
        goal: Goal,
        jobs: &mut SearchJobs,
        steps: u64,
    ) -> Vec<Vec<Split>> {
        let (model, most_rounds) = (self.standard.model, *aim.rounds.end());
        let anneals =
            aim.cheaper && goal == aim.goal && (goal.least == 0 || jobs.random.percent(70));
        let annealing = anneals.then(|| Annealing::new(self.standard, goal, most_rounds, 1.0));
        let halving = Halving { shape: model.shape, most_rounds, annealing };
        let mut starts = Vec::new();
        if self.resources.uses(Start::Symmetric) && self.admits_symmetry() {
            let share = TUNING.symmetry_share[usize::from(!model.is_plain())];
            starts = self.symmetric(aim, goal, &halving, jobs, steps / 100 * share);
        }
        if model.is_plain() {
            let design = jobs.random.pick(&self.designs).cloned();
            starts.extend(design.map(|design| to_class(model.shape, design, &mut jobs.random)));
        } else if self.resources.uses(Start::Renamed) && !self.designs.is_empty() {
            let draw = |job: &mut SearchJob| Vec::from_iter(self.renamed(goal, most_rounds, job));
            let finalists = halving.run(jobs, steps / 100 * TUNING.renaming_share, draw);
            starts.extend(finalists.into_iter().take(1).map(|(rounds, _)| rounds));
        }
        starts
    }

    /// No symmetry fits a history or children kept together.
    fn admits_symmetry(&self) -> bool {
        let (model, constraints) = (self.standard.model, self.standard.model.constraints());
        !model.has_past()
            && constraints.unit.iter().all(|unit| unit.len() == 1)
            && constraints.with_one_of.is_empty()
            && (constraints.divisions.is_empty() || model.shape.largest() <= LARGEST_GROUP)
    }

    /// The best symmetric plans. One that reaches the goal but for some rules becomes a design.
    fn symmetric(
        &mut self,
        aim: &Aim,
        goal: Goal,
        halving: &Halving,
        jobs: &mut SearchJobs,
        steps: u64,
    ) -> Vec<Vec<Split>> {
        let model = self.standard.model;
        let shape = self.outline_shape(goal, *aim.rounds.end(), &mut jobs.random);
        let keeps_apart = jobs.random.percent(TUNING.apart_chance);
        let outline = Outline::new(model, shape, keeps_apart, &mut jobs.random);
        let goal = Goal { larger: goal.larger.filter(|_| shape == model.shape), ..goal };
        let finalists = Halving { shape, ..*halving }.run(jobs, steps, |job| {
            let rounds = aim.rounds.start() + job.random.below(aim.rounds.clone().count());
            symmetry::draw(&outline, rounds, goal, job)
        });
        let mut starts = Vec::new();
        for (rounds, reached) in finalists {
            let rounds = outline.named(rounds);
            if reached && !model.is_plain() && halving.annealing.is_none() {
                self.designs.insert(0, rounds.clone());
            }
            starts.extend(outline.keeps_apart(model).then_some(rounds));
        }
        starts
    }

    /// Now and then a class of a child or two more or fewer, whose groups are all of one size:
    /// such classes have the richest symmetries. A child who is taken away may leave another
    /// alone, so under rules on categories the class only shrinks.
    fn outline_shape(&self, goal: Goal, rounds: usize, random: &mut SeededRandom) -> Shape {
        let (model, children) = (self.standard.model, self.standard.model.children);
        let grows = usize::from(model.constraints().divisions.is_empty());
        let near = [
            (children + 1, 40 * grows),
            (children + 2, 20 * grows),
            (children - 1, 20),
            (children - 2, 10),
        ];
        let groups = model.shape.groups();
        let mut even = near
            .into_iter()
            .filter(|&(near, chance)| near.is_multiple_of(groups) && random.percent(chance));
        let is_open = |&shape: &Shape| {
            counting::penalty(
                shape,
                rounds,
                &Demand::plain(shape, goal.least > 0),
                Some(goal.limit),
            )
            .is_some()
        };
        even.find_map(|(near, _)| Shape::from_groups(near, groups).ok().filter(is_open))
            .unwrap_or(model.shape)
    }

    /// A design with its children renamed to suit the rules and the history.
    fn renamed(&self, goal: Goal, length: usize, job: &mut SearchJob) -> Option<Plain<'_>> {
        let (standard, model) = (self.standard, self.standard.model);
        let mut designs: Vec<_> = self.designs.iter().collect();
        let is_short_enough = |design: &&Vec<Split>| design.len() <= length;
        if standard.seeks_fewest() && !model.has_past() && designs.iter().any(is_short_enough) {
            designs.retain(is_short_enough);
        }
        let mut rounds = job.random.pick_early(&designs, 40)?.to_vec();
        job.spent += standard.upkeep(length);
        if is_for_smaller_class(model.shape, &rounds) {
            rounds = to_class(model.shape, rounds, &mut job.random);
        }
        job.random.shuffle(&mut rounds);
        // The history stands in for the rounds that are left out.
        rounds.truncate(length.max(rounds.len().saturating_sub(model.problem.history.len())));
        rounds.iter_mut().for_each(|round| *round = model.open().fit(round, &mut job.random));
        let rounds = rename(standard, goal, &rounds, job);
        Some(Plain::mended(standard, goal, &to_length(model, rounds, length), job))
    }
}

/// Whether the rounds are a whole design with too few children for fitting them to do. A history
/// may lack children too, but its rounds can have any shape.
fn is_for_smaller_class(shape: Shape, rounds: &[Split]) -> bool {
    let places = rounds.iter().flatten().flatten().max().map_or(0, |last| last + 1);
    let is_whole = |round: &Split| {
        round.len() == shape.groups() && round.iter().map(Vec::len).sum::<usize>() == places
    };
    places + 2 < shape.children() && rounds.iter().all(is_whole)
}
