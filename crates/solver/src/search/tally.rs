//! The counts of a plan under local search, and what they cost.

use super::goal::{Count, Goal};

/// What the tally adds up.
#[derive(Clone, Copy)]
pub(super) enum Pricing {
    /// The distance from the goal alone.
    Distance,
    /// Penalty points, and so many more for each unit of that distance and for each unmet pair.
    Points { surcharge: i64, for_unmet: i64 },
    /// As for points, and far below those, how unevenly the larger groups are shared.
    Evenness,
}

/// An *item* is one count. Under a symmetry it stands for a whole orbit of equal counts.
#[derive(Clone, Copy)]
pub(super) struct Item {
    /// Indexes the prices, and moves with the count.
    pub(super) level: u32,
    pub(super) weight: i32,
    /// The order of the stabiliser of one of its counts, so that it stands for the symmetry's order
    /// over this many.
    pub(super) stabiliser: u16,
}

impl Item {
    /// What `more` would add to the cost. Halfway through a move a count may leave its row of the
    /// prices; what it costs then cancels out.
    pub(super) fn price(self, more: i32, prices: &[i64]) -> i64 {
        let price = |level: u32| prices.get(level as usize).copied().unwrap_or(0);
        i64::from(self.weight) * (price(self.level.wrapping_add_signed(more)) - price(self.level))
    }
}

/// Its cost is the sum of `weight · prices[level]`.
pub(super) struct Tally {
    pub(super) items: Vec<Item>,
    /// A row for each distinct kind of count, by its value.
    pub(super) prices: Vec<i64>,
    counts: Vec<Count>,
    row: usize,
    goal: Goal,
    /// By level.
    is_off_goal: Vec<bool>,
    /// The items that miss the goal, and where each stands among them.
    off_goal: Vec<u16>,
    place_in_list: Vec<Option<u16>>,
}

impl Tally {
    /// With nothing counted yet, for items that are each a count and the order of its stabiliser.
    pub(super) fn new(
        rounds: usize,
        goal: Goal,
        items: impl Iterator<Item = (Count, u16)>,
    ) -> Self {
        let (row, mut counts) = (rounds + 1, Vec::new());
        let item = |(count, stabiliser)| {
            let at = counts.iter().position(|&known| known == count).unwrap_or(counts.len());
            counts.resize(counts.len().max(at + 1), count);
            Item { level: (at * row) as u32, weight: 0, stabiliser }
        };
        let items: Vec<_> = items.map(item).collect();
        let is_off_goal = |level: usize| counts[level / row].distance(level % row, goal) > 0;
        Self {
            prices: vec![0; counts.len() * row],
            is_off_goal: (0..counts.len() * row).map(is_off_goal).collect(),
            off_goal: Vec::new(),
            place_in_list: vec![None; items.len()],
            items,
            counts,
            row,
            goal,
        }
    }

    /// Sets the prices and weights, and brings the list of items off the goal up to date.
    pub(super) fn aim(&mut self, pricing: Pricing, weight: impl Fn(Item) -> i32) {
        for (level, price) in self.prices.iter_mut().enumerate() {
            let (count, new) = (self.counts[level / self.row], level % self.row);
            let (distance, points) =
                (count.distance(new, self.goal) as i64, count.price(new) as i64);
            *price = match (pricing, count) {
                (Pricing::Distance, _) => distance,
                (Pricing::Points { surcharge, for_unmet }, _) => {
                    points + surcharge * distance + for_unmet * i64::from(count.is_unmet(new))
                }
                (Pricing::Evenness, Count::Larger { before }) => ((before + new) as i64).pow(2),
                (Pricing::Evenness, _) => (points << 8) + (distance << 28),
            };
        }
        for item in 0..self.items.len() {
            self.items[item].weight = weight(self.items[item]);
            self.review(item);
        }
    }

    pub(super) fn cost(&self) -> i64 {
        self.items
            .iter()
            .map(|item| i64::from(item.weight) * self.prices[item.level as usize])
            .sum()
    }

    /// Leaves the list of items off the goal stale until [`Self::review`].
    pub(super) fn add(&mut self, item: usize, more: i32) {
        let level = &mut self.items[item].level;
        *level = level.wrapping_add_signed(more);
    }

    pub(super) fn off_goal(&self) -> &[u16] {
        &self.off_goal
    }

    /// The item's kind of count, and its value.
    pub(super) fn count(&self, item: usize) -> (Count, usize) {
        let level = self.items[item].level as usize;
        (self.counts[level / self.row], level % self.row)
    }

    pub(super) fn is_too_low(&self, item: usize) -> bool {
        let (count, new) = self.count(item);
        new < *count.window(self.goal).start()
    }

    pub(super) fn review(&mut self, item: usize) {
        let is_off_goal = self.is_off_goal[self.items[item].level as usize];
        match self.place_in_list[item] {
            None if is_off_goal => {
                self.place_in_list[item] = Some(self.off_goal.len() as u16);
                self.off_goal.push(item as u16);
            }
            Some(place) if !is_off_goal => {
                self.off_goal.swap_remove(place.into());
                self.place_in_list[item] = None;
                if let Some(&moved) = self.off_goal.get(usize::from(place)) {
                    self.place_in_list[usize::from(moved)] = Some(place);
                }
            }
            _ => {}
        }
    }
}
