//! Counts meetings and exceptions by orbit, and prices changes to them.

use std::collections::BTreeMap;

use super::goal::{Count, Goal};
use super::model::Model;
use super::rotation::Rotation;

/// Weights are forgotten fast. Kept for a hundred raises, they leave twice as many pairs unmet.
const RAISES_PER_HALVING: u64 = 6;

/// What the tally adds up.
#[derive(Clone, Copy)]
pub(super) enum Pricing {
    /// The misses of the goal alone.
    Misses,
    /// Penalty points, and so many more for a miss.
    Points { miss: i64 },
}

/// An *item* is an orbit of pairs, or of children: their place is the table's diagonal.
pub(super) struct Tally {
    children: usize,
    item_of: Vec<u32>,
    items: Vec<Item>,
    /// One pair from each item.
    pairs: Vec<(u16, u16)>,
    /// For each sort of item in turn, the price at each sum of its pairs' meetings.
    prices: Vec<i64>,
    is_miss: Vec<bool>,
    /// The level of each item when it is empty.
    floors: Vec<u32>,
    /// The items that miss the goal, and where each stands among them.
    pub(super) missed: Vec<u32>,
    place: Vec<Option<u32>>,
    /// The items whose weight is above one.
    heavy: Vec<u32>,
    raises: u64,
}

#[derive(Clone, Copy)]
struct Item {
    /// Indexes the prices.
    level: u32,
    weight: i32,
}

/// An item, and the meetings that it gains.
pub(super) type Change = (u32, i32);

impl Tally {
    /// With nothing counted yet, and room for `rounds` rounds.
    pub(super) fn new(
        model: &Model,
        rotation: &Rotation,
        rounds: usize,
        goal: Goal,
        pricing: Pricing,
    ) -> Self {
        let children = model.children;
        let mut tally = Self {
            children,
            item_of: vec![u32::MAX; children * children],
            items: Vec::new(),
            pairs: Vec::new(),
            prices: Vec::new(),
            is_miss: Vec::new(),
            floors: Vec::new(),
            missed: Vec::new(),
            place: Vec::new(),
            heavy: Vec::new(),
            raises: 0,
        };
        let mut floors = BTreeMap::new();
        for (a, b) in (0..children).map(|child| (child, child)).chain(model.pairs()) {
            let (item, mut size) = (tally.items.len() as u32, 0);
            let (mut one, mut other) = (a, b);
            while tally.item(one, other) == u32::MAX {
                tally.item_of[one * children + other] = item;
                tally.item_of[other * children + one] = item;
                (one, other, size) = (rotation.turn(one, 1), rotation.turn(other, 1), size + 1);
            }
            if size > 0 {
                let count = Count::of(model, a, b);
                let level = *floors
                    .entry((count, size))
                    .or_insert_with(|| tally.add_prices(count, size, rounds, goal, pricing));
                tally.items.push(Item { level, weight: 1 });
                tally.floors.push(level);
                tally.pairs.push((a as u16, b as u16));
                tally.place.push(None);
                tally.apply(&[(item, 0)]);
            }
        }
        tally
    }

    fn add_prices(
        &mut self,
        count: Count,
        size: usize,
        rounds: usize,
        goal: Goal,
        pricing: Pricing,
    ) -> u32 {
        let floor = self.prices.len() as u32;
        for new in (0..=rounds * size).map(|sum| sum / size) {
            let misses = count.miss(new, goal) as i64;
            self.is_miss.push(misses > 0);
            self.prices.push(match pricing {
                Pricing::Misses => misses,
                Pricing::Points { miss } => {
                    size as i64 * (count.points(new) as i64 + miss * misses.pow(2))
                }
            });
        }
        floor
    }

    pub(super) fn item(&self, a: usize, b: usize) -> u32 {
        self.item_of[a * self.children + b]
    }

    pub(super) fn pair(&self, item: u32) -> (usize, usize) {
        let (a, b) = self.pairs[item as usize];
        (a.into(), b.into())
    }

    pub(super) fn is_empty(&self, item: u32) -> bool {
        self.items[item as usize].level == self.floors[item as usize]
    }

    /// Makes an item count for more, for a short while.
    pub(super) fn raise_weight(&mut self, item: u32) {
        let weight = &mut self.items[item as usize].weight;
        *weight += 1;
        if *weight == 2 {
            self.heavy.push(item);
        }
        self.raises += 1;
        if self.raises.is_multiple_of(RAISES_PER_HALVING) {
            self.heavy.retain(|&item| {
                let weight = &mut self.items[item as usize].weight;
                *weight = (*weight + 1) / 2;
                *weight > 1
            });
        }
    }

    pub(super) fn total(&self) -> i64 {
        self.items
            .iter()
            .map(|item| self.prices[item.level as usize] * i64::from(item.weight))
            .sum()
    }

    /// The price of `leaver` giving its place among `members` to `joiner`, where every item is
    /// a single pair.
    pub(super) fn price_of_replacing(&self, members: &[u16], leaver: usize, joiner: usize) -> i64 {
        let step = |child: usize, other: usize, gain: i32| {
            let Item { level, weight } = self.items[self.item(child, other) as usize];
            let after = level.wrapping_add_signed(gain);
            (self.prices[after as usize] - self.prices[level as usize]) * i64::from(weight)
        };
        let others = members.iter().map(|&other| usize::from(other)).filter(|&o| o != leaver);
        others.map(|other| step(leaver, other, -1) + step(joiner, other, 1)).sum()
    }

    /// What `changes` would add to the total.
    pub(super) fn price_of(&mut self, changes: &[Change]) -> i64 {
        let mut price = 0;
        for &(item, gain) in changes {
            let Item { level, weight } = &mut self.items[item as usize];
            let before = self.prices[*level as usize];
            *level = level.wrapping_add_signed(gain);
            price += (self.prices[*level as usize] - before) * i64::from(*weight);
        }
        for &(item, gain) in changes {
            let level = &mut self.items[item as usize].level;
            *level = level.wrapping_add_signed(-gain);
        }
        price
    }

    pub(super) fn apply(&mut self, changes: &[Change]) {
        for &(item, gain) in changes {
            let level = &mut self.items[item as usize].level;
            *level = level.wrapping_add_signed(gain);
            match (self.is_miss[*level as usize], self.place[item as usize]) {
                (true, None) => {
                    self.place[item as usize] = Some(self.missed.len() as u32);
                    self.missed.push(item);
                }
                (false, Some(place)) => {
                    self.place[self.missed[self.missed.len() - 1] as usize] = Some(place);
                    self.missed.swap_remove(place as usize);
                    self.place[item as usize] = None;
                }
                _ => {}
            }
        }
    }
}
