//! Seeded classes with rules, limits, locks and history of every kind.

use std::ops::RangeInclusive;

use legegrupper_solver::{Cover, Effort, Length, Members, Problem, Rules, Shape, SmallHome, Split};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub(crate) struct Dice(rand_xoshiro::Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(SeedableRng::seed_from_u64(seed))
    }

    pub(crate) fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.random_range(range)
    }

    pub(crate) fn one_in(&mut self, times: usize) -> bool {
        self.roll(1..=times) == 1
    }

    /// So many different children.
    fn some(&mut self, children: usize, count: RangeInclusive<usize>) -> Members {
        let mut all: Members = (0..children).collect();
        all.shuffle(&mut self.0);
        all.truncate(self.roll(count));
        all
    }

    /// Nothing, or one time in `times` up to `most` items.
    fn list<T>(&mut self, times: usize, most: usize, item: impl Fn(&mut Self) -> T) -> Vec<T> {
        let count = if self.one_in(times) { self.roll(1..=most) } else { 0 };
        (0..count).map(|_| item(self)).collect()
    }

    fn round(&mut self, shape: Shape) -> Split {
        let mut children = self.some(shape.children(), shape.children()..=shape.children());
        shape.sizes().map(|size| children.drain(..size).collect()).collect()
    }

    pub(crate) fn class(&mut self, children: RangeInclusive<usize>) -> Problem {
        let children = self.roll(children);
        let shape = Shape::from_groups(children, (children / self.roll(2..=4)).max(2))
            .expect("it is valid");
        let pair = |dice: &mut Self| {
            let two = dice.some(children, 2..=2);
            (two[0], two[1])
        };
        let (kinds, has_gaps) = (1 + usize::from(self.one_in(3)), self.one_in(4));
        let kind =
            |dice: &mut Self| Some(dice.roll(0..=kinds)).filter(|_| !has_gaps || !dice.one_in(5));
        let rules = Rules {
            categories: (0..children).map(|_| kind(self)).collect(),
            not_alone: self.one_in(2),
            mixed: self.one_in(5),
            allow_exceptions: !self.one_in(3),
            apart: self.list(3, 2, pair),
            together: self.list(6, 2, pair),
            cannot_host: self.list(6, 2, |dice| dice.some(children, 0..=2)),
            never_host: self.list(4, 1, |dice| dice.some(children, 1..=3)).concat(),
        };
        let held = |dice: &mut Self| {
            let (mut round, absent) = (dice.round(shape), dice.roll(0..=3 * children));
            round.iter_mut().for_each(|group| group.retain(|&child| child != absent));
            // A child who moves in the course of a round is in two groups.
            if let Some(&child) = round[0].first().filter(|_| dice.one_in(8)) {
                round[1].push(child);
            }
            round
        };
        let locks = |dice: &mut Self| match dice.roll(0..=4) {
            0 => Vec::new(),
            1 => dice.round(shape),
            2 => vec![dice.some(children, 2..=3)],
            _ => dice.round(shape)[..1].to_vec(),
        };
        let mut problem = Problem {
            length: if self.one_in(3) { Length::Exactly(self.roll(2..=4)) } else { Length::Fewest },
            max_meetings: [None, Some(1), Some(2), Some(2), Some(3), Some(3)][self.roll(0..=5)],
            rules,
            history: self.list(2, 2, held),
            locked: self.list(3, 2, locks),
            seed: self.0.random(),
            effort: Effort::Quick,
            ..Problem::new(shape)
        };
        while problem.locked.pop_if(|groups| groups.is_empty()).is_some() {}
        problem.apart_in = self.list(6, 2, |dice| dice.list(1, 1, pair));
        problem.together_in = self.list(6, 2, |dice| dice.list(1, 1, pair));
        problem.not_all = self.list(6, 2, |dice| dice.some(children, 2..=3));
        problem.with_one_of = self.list(6, 2, |dice| {
            let mut company = dice.some(children, 2..=4);
            (company.remove(0), company)
        });
        problem.mixed_classes =
            self.list(8, 1, |dice| Vec::from_iter((0..children).map(|_| kind(dice)))).concat();
        let smallest = children / shape.groups();
        let households = &mut problem.households;
        (households.hosting, households.each_member) = (children, self.one_in(2));
        households.siblings = self.list(3, 1, |dice| dice.some(children, 2..=2));
        households.small_homes = self.list(4, 3, |dice| SmallHome {
            child: dice.roll(0..=children - 1),
            most_guests: smallest - 1 - usize::from(dice.one_in(5)),
            turns: 0,
        });
        (problem.firm_limit, problem.even_sizes) = (self.one_in(2), self.one_in(6));
        if self.one_in(2) {
            let lots = (0..children).map(|_| self.0.random()).collect();
            problem.cover = Some(Cover { lots, ..Cover::default() });
        }
        problem
    }
}
