//! One run of one local search from one start. Lanes share nothing, so they run side by side.

use rand::seq::SliceRandom;

use super::Random;
use super::board::{Board, Orbit};
use super::goal::{Goal, Plan};
use super::model::Model;
use super::relabel::relabel;
use super::rotation::Rotation;
use super::tally::Pricing;

use crate::{Control, Meetings, Round};

/// The steps for each entrant in a race's first heat, per square of the class's size.
const FIRST_HEAT_STEPS: u64 = 100;

/// Where a search begins.
#[derive(Clone, Copy)]
pub(super) enum Start<'a> {
    /// These rounds as they are, cut or filled up to the length.
    From(&'a [Round]),
    /// These rounds, with each child in the place that suits it best.
    Relabelled(&'a [Round]),
    /// The most promising of some plans with a symmetry.
    Symmetric,
}

/// How a search goes on.
#[derive(Clone, Copy)]
pub(super) enum Method {
    /// Stops as soon as the goal is reached.
    Repair,
    /// Lowers the penalty, from the temperature `heat`, until it is `enough`.
    Anneal { heat: f64, miss: i64, enough: u64 },
    /// Shares out the larger groups, at no cost in anything else.
    EvenOut,
}

/// A search for a plan of so many rounds.
#[derive(Clone, Copy)]
pub(super) struct Lane<'a> {
    pub(super) start: Start<'a>,
    pub(super) method: Method,
    pub(super) rounds: usize,
    pub(super) goal: Goal,
    pub(super) steps: u64,
}

impl Lane<'_> {
    /// The best plan seen. It keeps the rules, but may miss the goal.
    pub(super) fn run(self, model: &Model, random: &mut Random, control: &Control) -> Option<Plan> {
        let (rounds, steps) = match self.start {
            Start::Symmetric => return self.race(model, random, control),
            Start::From(rounds) => (self.cut(model, rounds), self.steps),
            Start::Relabelled(rounds) => {
                let mut kept: Vec<usize> = (0..rounds.len()).collect();
                kept.shuffle(random);
                kept.truncate(self.rounds);
                kept.sort_unstable();
                let kept: Vec<Round> =
                    kept.iter().map(|&at| model.open().fit(&rounds[at], random)).collect();
                (
                    relabel(model, &kept, self.goal, self.steps / 3, random, control),
                    self.steps / 3 * 2,
                )
            }
        };
        let fit = |at| (model.frame(at).fit(rounds.get(at).unwrap_or(&Round::new()), random), 1);
        let orbits: Vec<Orbit> = (0..self.rounds).map(fit).collect();
        let identity = Rotation::identity(model.children);
        let (_, orbits) = self.search(model, &identity, &orbits, steps, random, control)?;
        Some(Plan::new(model, identity.unfold(&orbits)))
    }

    /// Drops the rounds without locks in which the fewest needed pairs have their only meeting.
    fn cut(self, model: &Model, rounds: &[Round]) -> Vec<Round> {
        let mut rounds = rounds.to_vec();
        if rounds.len() > self.rounds {
            let meetings = Meetings::count(model.children, &model.problem.rules, &rounds);
            let worth = |round: &Round| {
                let pairs = round
                    .iter()
                    .flat_map(|g| g.iter().flat_map(move |&a| g.iter().map(move |&b| (a, b))));
                pairs.filter(|&(a, b)| model.is_needed(a, b) && meetings.between(a, b) == 1).count()
            };
            let mut spare: Vec<usize> =
                (0..rounds.len()).filter(|&at| !model.frame(at).has_locks()).collect();
            spare.sort_by_cached_key(|&at| worth(&rounds[at]));
            spare.truncate(rounds.len() - self.rounds);
            spare.sort_unstable();
            spare.into_iter().rev().for_each(|at| drop(rounds.swap_remove(at)));
        }
        rounds
    }

    /// Successive halving: which symmetries admit a good plan cannot be told beforehand, so a
    /// quarter of those tried go on to the next heat, with four times the steps.
    fn race(self, model: &Model, random: &mut Random, control: &Control) -> Option<Plan> {
        let first_steps = FIRST_HEAT_STEPS * model.children.pow(2) as u64;
        let entrants = (self.steps / 3 / first_steps).clamp(4, 1024) as usize;
        let heats = u64::from(entrants.ilog(4) + 1);
        let draws = (0..8 * entrants).take_while(|_| !control.is_cancelled());
        let drawn = draws.filter_map(|_| Rotation::draw(model, self.rounds, random));
        let mut field: Vec<_> =
            drawn.take(entrants).map(|(rotation, plan)| (0, rotation, plan)).collect();
        for _ in 0..heats {
            let steps = self.steps / heats / field.len().max(1) as u64;
            let mut results = Vec::new();
            for (_, rotation, orbits) in field {
                match self.search(model, &rotation, &orbits, steps, random, control) {
                    Some((0, orbits)) => return Some(Plan::new(model, rotation.unfold(&orbits))),
                    Some((cost, orbits)) => results.push((cost, rotation, orbits)),
                    None => {}
                }
            }
            results.sort_by_key(|&(cost, ..)| cost);
            results.truncate(results.len().div_ceil(4));
            field = results;
        }
        field.first().map(|(_, rotation, orbits)| Plan::new(model, rotation.unfold(orbits)))
    }

    /// The best plan, and how far it is from being good enough.
    fn search(
        self,
        model: &Model,
        rotation: &Rotation,
        orbits: &[Orbit],
        steps: u64,
        random: &mut Random,
        control: &Control,
    ) -> Option<(i64, Vec<Orbit>)> {
        if control.is_cancelled() {
            return None;
        }
        let pricing = match self.method {
            Method::Repair => Pricing::Misses,
            Method::Anneal { miss, .. } => Pricing::Points { miss },
            Method::EvenOut => Pricing::Points { miss: 1 << 20 },
        };
        let mut board = Board::new(model, rotation, orbits, self.goal, pricing);
        let is_mended = board.mend_all(random, control)?;
        let cost = match self.method {
            Method::Repair if is_mended => {
                (board.repair(steps, random, control) * rotation.order()) as i64
            }
            Method::Repair => return None,
            Method::EvenOut => {
                board.even_out(steps, random, control);
                0
            }
            Method::Anneal { heat, enough, .. } => {
                let (heat, enough) = (heat * rotation.order() as f64, enough as i64);
                board.anneal(steps, heat, enough, random, control) - enough
            }
        };
        Some((cost, board.kept()))
    }
}
