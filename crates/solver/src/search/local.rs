//! The two local searches. Each works on any [`Board`].

use super::board::Board;
use super::goal::Goal;
use super::jobs::SearchJob;
use super::standard::Standard;
use super::tally::{Item, Pricing};
use super::tuning::TUNING;

/// The best state that a run passed through.
pub(super) struct Reached<Seating> {
    pub(super) seating: Seating,
    /// Items that miss the goal.
    pub(super) off_goal: usize,
    /// Lower is better. It compares between boards, but not between the two searches.
    pub(super) cost: i64,
}

/// How annealing goes.
#[derive(Clone, Copy)]
pub(super) struct Annealing {
    pub(super) pricing: Pricing,
    /// The first and the last temperature.
    pub(super) heat: [f64; 2],
}

impl Annealing {
    /// For a plan of so many rounds. At a `heat` of 1 it forgets where it began.
    pub(super) fn new(standard: &Standard, goal: Goal, rounds: usize, heat: f64) -> Self {
        // The penalty's second difference near the mean: what a small unevenness costs.
        let mut unit = 6 * (standard.mean_meetings(rounds).max(2) as i64 - 1);
        let mut pricing = Pricing::Points { surcharge: 2 * unit, for_unmet: 0 };
        // Where not all meet, few repeats come before their spread.
        if goal.least == 0 {
            unit = unit.max(TUNING.repeat_unit);
            pricing = Pricing::Points { surcharge: 5 * unit, for_unmet: 2 * unit };
        }
        let [hot, cold] = TUNING.heat;
        Self { pricing, heat: [hot * heat, cold.min(hot * heat)].map(|heat| heat * unit as f64) }
    }
}

pub(super) fn aim<B: Board>(
    board: &mut B,
    pricing: Pricing,
    weight: impl Fn(Item) -> i32,
    job: &mut SearchJob,
) {
    board.tally().aim(pricing, weight);
    let items = board.tally().items.len();
    (0..items).for_each(|item| board.reprice(item));
    job.spent += 5 * items as u64;
}

/// Takes an item that misses the goal and makes the cheapest move that helps it, unless that does
/// much harm. Where no move gains, the item gains weight, so that stubborn ones get their way.
pub(super) fn repair<B: Board>(
    board: &mut B,
    steps: u64,
    job: &mut SearchJob,
) -> Reached<B::Seating> {
    let end = job.spent + steps;
    aim(board, Pricing::Distance, |_| TUNING.weight, job);
    let (items, mut fewest) = (board.tally().items.len(), board.tally().off_goal().len());
    // `None` while the board itself is the best, which spares a copy for each gain.
    let mut best = None;
    let mut resting_until = vec![0; board.places()];
    let (mut turn, mut gains) = (0_u32, 0);
    while job.goes_on(end) {
        let Some(&item) = job.random.pick(board.tally().off_goal()) else { break };
        let item = usize::from(item);
        turn += 1;
        let rests = |place: usize| resting_until[place] >= turn;
        let cheapest = board.cheapest_move(item, TUNING.weight.into(), rests, job);
        if cheapest.is_none_or(|(price, _)| price >= 0) {
            board.tally().items[item].weight += 1;
            board.reprice(item);
            gains += 1;
            if gains > TUNING.gains_before_fading * items {
                gains = 0;
                aim(board, Pricing::Distance, |item| (item.weight + TUNING.weight) / 2, job);
            }
        }
        if let Some((_, change)) = cheapest {
            if best.is_none() {
                best = Some(board.seating());
                job.spent += board.places() as u64 / 16;
            }
            for place in board.places_of(change) {
                resting_until[place] = turn + job.random.below(2) as u32;
            }
            board.make(change, job);
            if board.tally().off_goal().len() < fewest {
                (fewest, best) = (board.tally().off_goal().len(), None);
            }
        }
    }
    let seating = best.unwrap_or_else(|| board.seating());
    Reached { seating, off_goal: fewest, cost: (fewest * board.order()) as i64 }
}

/// Lowers the cost by simulated annealing. The best state is one that reaches the goal if any does.
pub(super) fn anneal<B: Board>(
    board: &mut B,
    Annealing { pricing, heat: [hot, cold] }: Annealing,
    steps: u64,
    job: &mut SearchJob,
) -> Reached<B::Seating> {
    const STAGES: u64 = 32;
    let order = board.order();
    aim(board, pricing, |item| (order / usize::from(item.stabiliser)) as i32, job);
    let mut cost = board.tally().cost();
    let (mut off_goal, mut lowest, mut best) = (board.tally().off_goal().len(), cost, None);
    for stage in 0..STAGES {
        let temperature = (hot + (cold - hot) * stage as f64 / (STAGES - 1) as f64) * order as f64;
        let end = job.spent + steps / STAGES;
        while job.goes_on(end) {
            let most_price = (temperature * job.random.tolerance()) as i64;
            let Some((price, change)) = board.any_move(most_price, job) else { continue };
            if best.is_none() && (price >= 0 || off_goal == 0) {
                best = Some(board.seating());
                job.spent += board.places() as u64 / 16;
            }
            board.make(change, job);
            cost += price;
            let now = board.tally().off_goal().len();
            if (now > 0, cost) < (off_goal > 0, lowest) {
                (off_goal, lowest, best) = (now, cost, None);
            }
        }
    }
    debug_assert_eq!(cost, board.tally().cost(), "the prices of the moves add up");
    Reached { seating: best.unwrap_or_else(|| board.seating()), off_goal, cost: lowest }
}
