//! Spends a step budget on improving one plan. Turn by turn it picks a goal that the bounds leave
//! open, gathers starting plans for it, and repairs and polishes them.

use std::ops::RangeInclusive;

use super::board::{Board, Window};
use super::crew::Crew;
use super::plain::Plain;
use super::plan::{Plan, company};
use super::race::Race;
use super::reshape::{complete, to_class, to_length};
use super::walk::Walker;
use crate::bounds::{self, counting};
use crate::{Length, Round, Shape, exhaustive};

pub(super) struct Search {
    shape: Shape,
    /// Whether it looks for the fewest rounds, and not for a given number.
    all_meet: bool,
    /// The limit on meetings, raised to the least that the bounds allow.
    limit: usize,
    pub(super) best: Plan,
    /// Designs to start from, not all of them for this many children.
    pub(super) starts: Vec<Vec<Round>>,
    /// For the benchmark's baseline: no symmetry and no repair.
    pub(super) anneal_only: bool,
}

/// One turn's aim.
struct Goal {
    rounds: RangeInclusive<usize>,
    /// What a plan must keep to be of use.
    window: Window,
    /// Whether the penalty is at stake, and not the rounds or the limit.
    cheaper: bool,
}

impl Search {
    /// `first` has the given length, or lets everyone meet.
    pub(super) fn new(
        shape: Shape,
        length: Length,
        max_meetings: Option<usize>,
        first: Vec<Round>,
    ) -> Self {
        let least_rounds = |limit| match length {
            Length::Fewest => bounds::rounds(shape, Some(limit)),
            Length::Exactly(rounds) => {
                bounds::penalty(shape, rounds, false, Some(limit)).and(Some(rounds))
            }
        };
        let (limit, rounds) = (max_meetings.unwrap_or(usize::MAX)..=usize::MAX)
            .find_map(|limit| Some((limit, least_rounds(limit)?)))
            .expect("the first plan keeps some limit");
        let (all_meet, best) = (length == Length::Fewest, Plan::new(shape, first));
        let mut search =
            Self { shape, all_meet, limit, best, starts: Vec::new(), anneal_only: false };
        if exhaustive::is_tiny(shape, rounds)
            && let Some((_, rounds)) = exhaustive::best(shape, rounds, all_meet, Some(limit), 0)
        {
            search.offer(Plan::new(shape, rounds));
        }
        search
    }

    pub(super) fn offer(&mut self, plan: Plan) {
        let fits = if self.all_meet {
            plan.score.unmet == 0
        } else {
            plan.rounds.len() == self.best.rounds.len()
        };
        if fits && plan.rank(self.limit) <= self.best.rank(self.limit) {
            self.best = plan;
        }
    }

    /// Searches until `end` steps are spent. Says whether the plan is proved best.
    pub(super) fn improve(&mut self, crew: &mut Crew, end: u64) -> bool {
        let span = end.saturating_sub(crew.spent);
        let mut steps = 1_000_000 + 8 * self.upkeep();
        loop {
            let left = end.saturating_sub(crew.spent);
            let shorter = self.shorter_goal(crew);
            let Some(goal) =
                self.cheaper_goal().filter(|_| shorter.is_none() || left < span / 5).or(shorter)
            else {
                return true;
            };
            if left < self.upkeep() || crew.control.is_cancelled() {
                return false;
            }
            self.attempt(&goal, crew, steps.min(left));
            steps = (steps + steps / 3).min(steps.max(span / 12));
        }
    }

    /// The steps that it takes to copy, fit and recount a plan.
    fn upkeep(&self) -> u64 {
        let per_round = 12 * self.shape.pairs_per_round() + 60 * self.shape.children();
        (self.best.rounds.len() * per_round + 10 * self.shape.pairs()) as u64
    }

    fn window(&self, most: usize) -> Window {
        Window { least: self.all_meet.into(), most: most.min(usize::from(u16::MAX)) }
    }

    /// A lower limit or fewer rounds, unless the bounds rule out both.
    fn shorter_goal(&self, crew: &mut Crew) -> Option<Goal> {
        let (kept, length, random) =
            (self.best.rank(self.limit).limit, self.best.rounds.len(), &mut crew.random);
        let fewest = |limit| {
            if self.all_meet { bounds::rounds(self.shape, Some(limit)) } else { Some(length) }
        };
        let bound = fewest(kept).filter(|&bound| bound < length);
        let (most, rounds) = if kept > self.limit && (bound.is_none() || random.percent(60)) {
            let most = if random.percent(70) {
                kept - 1
            } else {
                self.limit + random.below(kept - self.limit)
            };
            let bound = fewest(most)?;
            let longest = if self.all_meet { length.max(bound) + 2 } else { length };
            let open = (bound..=longest).filter(|&rounds| {
                counting::penalty(self.shape, rounds, self.all_meet, Some(most)).is_some()
            });
            let rounds = *random.pick(&open.collect::<Vec<_>>())?;
            (most, rounds..=rounds)
        } else {
            // Symmetry may suit a shorter plan better than the next one down.
            let bound = bound?;
            let longest =
                if random.percent(65) { length - 1 } else { bound + random.below(length - bound) };
            (kept, bound.max(longest - longest / 16)..=longest)
        };
        Some(Goal { rounds, window: self.window(most), cheaper: false })
    }

    fn cheaper_goal(&self) -> Option<Goal> {
        let (kept, length) = (self.best.rank(self.limit).limit, self.best.rounds.len());
        let bound = bounds::penalty(self.shape, length, self.all_meet, Some(kept))?;
        (bound < self.best.score.penalty).then(|| Goal {
            rounds: length..=length,
            window: self.window(kept),
            cheaper: true,
        })
    }

    /// The window in which all pairs meet as evenly as can be, unless the bounds rule it out.
    fn even_window(&self, goal: &Goal) -> Option<Window> {
        let rounds = *goal.rounds.end();
        let (meetings, pairs) = (rounds * self.shape.pairs_per_round(), self.shape.pairs());
        let window = Window { least: meetings / pairs, most: meetings.div_ceil(pairs) };
        let is_open =
            counting::penalty(self.shape, rounds, window.least > 0, Some(window.most)).is_some();
        (goal.cheaper && is_open && !self.anneal_only).then_some(window)
    }

    fn attempt(&mut self, goal: &Goal, crew: &mut Crew, steps: u64) {
        let end = crew.spent + steps;
        let even = self.even_window(goal).filter(|_| crew.random.percent(60));
        let mut starts = vec![self.best.rounds.clone()];
        starts.push(crew.random.pick(&self.starts).unwrap_or(&self.best.rounds).clone());
        if !self.anneal_only {
            let window = even.unwrap_or(goal.window);
            let anneal = goal.cheaper && even.is_none() && crew.random.percent(70);
            let shape = self.race_shape(goal, window, crew);
            starts.extend(
                Race { shape, rounds: goal.rounds.clone(), window, anneal }
                    .run(crew, steps * 3 / 4),
            );
        }
        // A race that ends early has a winner, which needs little more.
        let most = if self.anneal_only { steps } else { steps / 3 };
        let share = end.saturating_sub(crew.spent).clamp(steps / 8, most) / starts.len() as u64;
        let plans = crew.run(starts, |start, walker| {
            walker.spent += self.upkeep();
            let start = to_class(self.shape, start, &mut walker.random);
            let length = start.len().clamp(*goal.rounds.start(), *goal.rounds.end());
            let start = to_length(self.shape, start, length);
            let rounds = if goal.cheaper {
                self.polish(start, goal.window, even, share, walker)
            } else {
                self.shorten(start, goal.window, share, walker)
            };
            Some(Plan::new(self.shape, rounds))
        });
        plans.into_iter().for_each(|plan| self.offer(plan));
    }

    /// Now and then a class of a child or two more or fewer, whose groups are all of one size:
    /// such classes have the richest symmetries.
    fn race_shape(&self, goal: &Goal, window: Window, crew: &mut Crew) -> Shape {
        let (children, groups) = (self.shape.children(), self.shape.groups());
        let near = [(children + 1, 40), (children + 2, 20), (children - 1, 20), (children - 2, 10)];
        let mut even = near
            .into_iter()
            .filter(|&(near, chance)| near.is_multiple_of(groups) && crew.random.percent(chance));
        let is_open = |&shape: &Shape| {
            counting::penalty(shape, *goal.rounds.end(), window.least > 0, Some(window.most))
                .is_some()
        };
        even.find_map(|(near, _)| Shape::from_groups(near, groups).ok().filter(is_open))
            .unwrap_or(self.shape)
    }

    /// Brings the plan into the window, and drops rounds for as long as that succeeds again.
    fn shorten(
        &self,
        mut rounds: Vec<Round>,
        window: Window,
        steps: u64,
        walker: &mut Walker,
    ) -> Vec<Round> {
        let end = walker.spent + steps;
        let mut shortest = None;
        loop {
            let (mut board, left) =
                (Plain::new(self.shape, &rounds), end.saturating_sub(walker.spent));
            let reached = if self.anneal_only {
                walker.anneal(&mut board, window, 1.0, left)
            } else {
                walker.repair(&mut board, window, left)
            };
            rounds = board.rounds(&reached.seating);
            if !self.all_meet {
                return rounds;
            } else if reached.faults > 0 {
                // A near miss with a few rounds added may still beat a long plan.
                let has_room = rounds.len() + 1 < self.best.rounds.len()
                    || self.best.score.most_meetings > self.limit;
                return shortest.unwrap_or_else(|| {
                    if has_room { complete(self.shape, rounds) } else { rounds }
                });
            } else if counting::penalty(self.shape, rounds.len() - 1, true, Some(window.most))
                .is_none()
            {
                return rounds;
            }
            walker.spent += self.upkeep();
            shortest = Some(rounds.clone());
            let fewer = rounds.len() - 1;
            rounds = to_length(self.shape, rounds, fewer);
        }
    }

    /// Lowers the penalty: by repair into the `even` window if there is one, then by annealing.
    fn polish(
        &self,
        mut rounds: Vec<Round>,
        window: Window,
        even: Option<Window>,
        steps: u64,
        walker: &mut Walker,
    ) -> Vec<Round> {
        let end = walker.spent + steps;
        if !self.anneal_only {
            let mut board = Plain::new(self.shape, &rounds);
            let reached = walker.repair(&mut board, even.unwrap_or(window), steps * 2 / 3);
            rounds = board.rounds(&reached.seating);
            if even.is_some() && reached.faults == 0 {
                return rounds;
            }
        }
        let (mut board, heat) =
            (Plain::new(self.shape, &rounds), 0.2 + 0.8 * walker.random.share());
        let reached = walker.anneal(&mut board, window, heat, end.saturating_sub(walker.spent));
        board.rounds(&reached.seating)
    }

    /// Shares the places in larger groups more evenly, by moves that cost nothing else.
    pub(super) fn even_out(&mut self, crew: &mut Crew, steps: u64) {
        let is_even = self.shape.children().is_multiple_of(self.shape.groups());
        if is_even || self.best.rounds.is_empty() || steps < 2 * self.upkeep() {
            return;
        }
        let window = self.window(self.best.rank(self.limit).limit);
        let plans = crew.run(0..2, |_, walker| {
            let mut board = Plain::new(self.shape, &self.best.rounds);
            walker.even_out(&mut board, company(self.shape, &self.best.rounds), window, steps / 2);
            Some(Plan::new(self.shape, board.rounds(&board.seating())))
        });
        plans.into_iter().for_each(|plan| self.offer(plan));
    }
}
