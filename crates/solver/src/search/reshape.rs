//! Quick, greedy ways to make one plan out of another. They look at locks, but at no other rule.

use crate::model::{Model, RoundSetup};
use crate::random::SeededRandom;
use crate::score::pair_penalty;
use crate::{Members, Shape, Split};

/// The meetings of each pair, as a square table. A pair that need not meet has met once.
struct Times {
    children: usize,
    table: Vec<i32>,
}

impl Times {
    fn count(model: &Model, rounds: &[Split]) -> Self {
        let children = model.children;
        let before =
            |a, b| if model.is_needed(a, b) { 0 } else { model.before.between(a, b).max(1) };
        let table = (0..children).flat_map(|a| (0..children).map(move |b| before(a, b) as i32));
        let mut times = Self { children, table: table.collect() };
        rounds.iter().for_each(|round| times.add(round, 1));
        times
    }

    fn add(&mut self, round: &Split, more: i32) {
        pairs(self.children, round).for_each(|pair| self.table[pair] += more);
    }

    fn row(&self, child: usize) -> &[i32] {
        &self.table[child * self.children..][..self.children]
    }

    /// Fills each group in turn with whoever costs least, starting with the child who has the
    /// most to gain. `cost` prices one more meeting of a pair that has met so many times.
    fn next_round(&mut self, setup: &RoundSetup, cost: impl Fn(i32) -> i32) -> Split {
        let mut free = setup.free.clone();
        free.sort_by_cached_key(|&child| {
            self.row(child).iter().map(|&times| cost(times)).sum::<i32>()
        });
        let group = |size| {
            let (mut group, mut costs) = (Members::new(), vec![0; self.children]);
            while group.len() < size {
                let cheapest = (0..free.len()).min_by_key(|&at| costs[free[at]]);
                let child = free.remove(cheapest.expect("the sizes add up to the class"));
                costs.iter_mut().zip(self.row(child)).for_each(|(sum, &times)| *sum += cost(times));
                group.push(child);
            }
            group
        };
        let round = setup.sizes().map(group).collect();
        self.add(&round, 1);
        round
    }
}

/// The round's places in a square table.
fn pairs(children: usize, round: &Split) -> impl Iterator<Item = usize> {
    round.iter().flat_map(move |group| {
        group
            .iter()
            .flat_map(move |a| group.iter().filter(move |b| *b != a).map(move |b| a * children + b))
    })
}

/// Adds rounds until everyone has met.
pub(super) fn complete(model: &Model, mut rounds: Vec<Split>) -> Vec<Split> {
    let mut times = Times::count(model, &rounds);
    // An unmet pair outweighs a whole row of repeats, so each round's first two children are new
    // to each other, and the loop ends.
    while times.table.contains(&0) {
        rounds.push(times.next_round(model.setup(rounds.len()), |times| {
            if times == 0 { -4096 } else { times.min(8) }
        }));
    }
    rounds
}

/// Drops the least useful rounds, or adds rounds, to make `length`.
pub(super) fn to_length(model: &Model, mut rounds: Vec<Split>, length: usize) -> Vec<Split> {
    if rounds.len() == length {
        return rounds;
    }
    let mut times = Times::count(model, &rounds);
    while rounds.len() < length {
        rounds.push(times.next_round(model.setup(rounds.len()), |times| {
            if times == 0 { -10 } else { 3 * times * (times - 1) + 1 }
        }));
    }
    while rounds.len() > length {
        let loss = |&at: &usize| -> i64 {
            let penalty = |times: i32| pair_penalty(times as usize) as i64;
            pairs(model.children, &rounds[at])
                .map(|pair| times.table[pair])
                .map(|times| penalty(times - 1) - penalty(times))
                .sum()
        };
        let spare = (0..rounds.len()).filter(|&at| !model.setup(at).has_locks());
        let dropped = spare.min_by_key(loss).unwrap_or(rounds.len() - 1);
        times.add(&rounds.swap_remove(dropped), -1);
    }
    rounds
}

/// Repeats a plan to make `length` rounds, with the children in new places each time unless the
/// plan is perfect: then the same order keeps each pair's meetings furthest apart.
pub(super) fn repeated(
    model: &Model,
    rounds: &[Split],
    length: usize,
    random: &mut SeededRandom,
) -> Vec<Split> {
    let shape = model.shape;
    let perfect = rounds.len() * shape.pairs_per_round() == shape.pairs();
    let mut longer = Vec::new();
    while longer.len() < length {
        // The plan is empty if no pair needs to meet.
        let part = to_length(model, rounds.to_vec(), rounds.len().clamp(1, length - longer.len()));
        longer.extend(if perfect { part } else { shuffled(part, random) });
    }
    longer
}

fn children_in(rounds: &[Split]) -> usize {
    rounds.first().map_or(0, |round| round.iter().map(Vec::len).sum())
}

/// The same design with the children in other places.
pub(super) fn shuffled(mut rounds: Vec<Split>, random: &mut SeededRandom) -> Vec<Split> {
    let mut names: Vec<usize> = (0..children_in(&rounds)).collect();
    random.shuffle(&mut names);
    rounds.iter_mut().flatten().flatten().for_each(|child| *child = names[*child]);
    rounds
}

/// Fits a design with the same number of groups to the class. Spare children leave and missing
/// ones join at random; in a much larger class, several children share each place.
pub(super) fn to_class(shape: Shape, rounds: Vec<Split>, random: &mut SeededRandom) -> Vec<Split> {
    let (children, places) = (shape.children(), children_in(&rounds).max(1));
    let placed = children.min(((children + places / 2) / places).max(1) * places);
    let mut rounds = shuffled(rounds, random);
    for round in &mut rounds {
        for group in round.iter_mut() {
            *group = group.iter().flat_map(|&place| (place..placed).step_by(places)).collect();
        }
        random.shuffle(round);
        let mut unseated: Vec<usize> = (placed..children).collect();
        round.sort_by_key(|group| std::cmp::Reverse(group.len()));
        for (group, size) in round.iter_mut().zip(shape.sizes()) {
            random.shuffle(group);
            unseated.extend(group.drain(size.min(group.len())..));
        }
        for (group, size) in round.iter_mut().zip(shape.sizes()) {
            group.extend(unseated.drain(..size - group.len()));
        }
    }
    rounds
}
