//! Searches over which child takes which place in a finished plan.

use rand::RngExt;

use super::Random;
use super::goal::{Count, Goal};
use super::model::Model;
use super::seating::{Faults, Seating};
use crate::{Control, Meetings, Round, Rules};

/// Mending a fault, or fitting a lock, undoes a few meetings.
const FAULT_POINTS: i64 = 20;
const MISS_POINTS: i64 = 5;
const HEAT: f64 = 12.0;

/// `rounds`, each of the problem's shape, with the children renamed by annealing so that the
/// rules, the history and the locks suit it as well as they can.
pub(super) fn relabel(
    model: &Model,
    rounds: &[Round],
    goal: Goal,
    steps: u64,
    random: &mut Random,
    control: &Control,
) -> Vec<Round> {
    let mut labels = Labels::new(model, rounds, goal);
    let (mut total, mut best, mut best_places) = (0, 0, labels.place.clone());
    let mut spent = 0;
    while spent < steps && !labels.is_perfect() && !control.is_cancelled() {
        let temperature = HEAT * 0.1_f64.powf(spent as f64 / steps as f64);
        let [a, b] = [(); 2].map(|()| random.random_range(0..model.children));
        let price = labels.swap(a, b);
        if price <= 0 || random.random::<f64>() < (-price as f64 / temperature).exp() {
            labels.refresh(a, b);
            total += price;
            if total < best {
                best = total;
                best_places.clone_from(&labels.place);
            }
        } else {
            labels.reseat(a, b);
        }
        let size = model.children / model.problem.shape.groups();
        spent += (3 * model.children + rounds.len() * size * (size + 6)) as u64;
    }
    let mut child_in = vec![0; model.children];
    best_places.iter().enumerate().for_each(|(child, &place)| child_in[place] = child);
    let rename = |group: &Vec<usize>| group.iter().map(|&place| child_in[place]).collect();
    rounds.iter().map(|round| round.iter().map(rename).collect()).collect()
}

struct Labels<'a> {
    model: &'a Model,
    /// Each child's place in the given plan.
    place: Vec<usize>,
    between_places: Meetings,
    /// For each pair of children, its price by its new meetings.
    price_row: Vec<u32>,
    prices: Vec<i64>,
    seatings: Vec<Seating<'a>>,
}

impl<'a> Labels<'a> {
    fn new(model: &'a Model, rounds: &[Round], goal: Goal) -> Self {
        let (children, problem) = (model.children, &model.problem);
        // The locked groups are to be found among `rounds`, so they are not counted twice.
        let held = Meetings::count(children, &problem.rules, &problem.history);
        let counts = (0..=problem.history.len())
            .map(|before| Count::Meetings { before, needed: before == 0 });
        let prices = std::iter::once(Count::Ignored).chain(counts).flat_map(|count| {
            (0..=rounds.len()).map(move |new| {
                count.points(new) as i64 + MISS_POINTS * count.miss(new, goal) as i64
            })
        });
        let row = |a, b| if held.counts(a, b) { held.between(a, b) + 1 } else { 0 };
        let start = |at| (row(at / children, at % children) * (rounds.len() + 1)) as u32;
        let seat = |(at, round)| Seating::new(&model.ties, model.frame(at), round);
        Self {
            model,
            place: (0..children).collect(),
            between_places: Meetings::count(children, &Rules::default(), rounds),
            price_row: (0..children * children).map(start).collect(),
            prices: prices.collect(),
            seatings: rounds.iter().enumerate().map(seat).collect(),
        }
    }

    /// Without a history, nothing is gained once the plan has no fault.
    fn is_perfect(&self) -> bool {
        let price = |seating: &Seating| fault_price(seating, seating.faults);
        self.model.problem.history.is_empty()
            && self.seatings.iter().all(|seating| price(seating) == 0)
            && self.lock_price() == 0
    }

    /// Swaps two children in every round, and returns the price of it.
    fn swap(&mut self, a: usize, b: usize) -> i64 {
        let before = self.pair_price(a, b) + self.lock_price();
        self.reseat(a, b);
        let mut price = self.pair_price(a, b) + self.lock_price() - before;
        for seating in &self.seatings {
            let (one, other) = (seating.group_of(a), seating.group_of(b));
            if one != other && !seating.are_alike(a, b) {
                let after = seating.faults + seating.change_in(one) + seating.change_in(other);
                price += fault_price(seating, after) - fault_price(seating, seating.faults);
            }
        }
        price
    }

    fn reseat(&mut self, a: usize, b: usize) {
        self.place.swap(a, b);
        self.seatings.iter_mut().for_each(|seating| seating.swap(a, b));
    }

    fn refresh(&mut self, a: usize, b: usize) {
        for seating in self.seatings.iter_mut().filter(|seating| !seating.are_alike(a, b)) {
            seating.refresh(seating.group_of(a));
            seating.refresh(seating.group_of(b));
        }
    }

    /// The price of the pairs with `a` or `b` in them.
    fn pair_price(&self, a: usize, b: usize) -> i64 {
        let children = self.model.children;
        let price = |child: usize, other: usize| {
            let new = self.between_places.between(self.place[child], self.place[other]);
            self.prices[self.price_row[child * children + other] as usize + new]
        };
        (0..children).map(|other| price(a, other) + price(b, other)).sum()
    }

    fn lock_price(&self) -> i64 {
        let rounds = self.seatings.iter().zip(&self.model.problem.locked);
        let strays = rounds.flat_map(|(seating, groups)| {
            let neighbours = groups.iter().flat_map(|group| group.windows(2));
            neighbours.filter(|two| seating.group_of(two[0]) != seating.group_of(two[1]))
        });
        FAULT_POINTS * strays.count() as i64
    }
}

fn fault_price(seating: &Seating, faults: Faults) -> i64 {
    FAULT_POINTS * i64::from(faults.breaches(seating.frame) + faults.lapses(seating.frame))
}
