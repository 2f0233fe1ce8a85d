//! The values that were chosen by measurement. A step is about one look at a pair.

use crate::Effort;
use crate::model::Model;

pub(super) struct Tuning {
    /// The steps at normal effort for an ordinary class without rules, and with them.
    pub(super) plain_steps: u64,
    pub(super) ruled_steps: u64,
    /// The first turn's steps, and the fraction of the budget that no turn exceeds.
    pub(super) first_turn: u64,
    pub(super) fewest_turns: u64,
    /// The percentages of the budget for the three phases.
    pub(super) aims_share: u64,
    pub(super) evening_share: u64,
    pub(super) penalty_share: u64,
    /// The fraction of the last two that a plan at par gets.
    pub(super) finish_at_par_fraction: u64,
    /// The percentage of turns that go to an aim, of those that no earlier aim takes.
    pub(super) aim_chance: usize,
    /// The percentage of aims that let go of the small homes' turns.
    pub(super) without_turns_chance: usize,
    /// The percentages of a turn for symmetric plans, without and with rules, and for renaming.
    pub(super) symmetry_share: [u64; 2],
    pub(super) renaming_share: u64,
    /// The percentage of symmetries that respect the pairs kept apart.
    pub(super) apart_chance: usize,
    /// The moves that a candidate's first run has time to choose.
    pub(super) first_choices: usize,
    /// One candidate in this many goes on from each stage of halving, down to the finalists.
    pub(super) cut: usize,
    pub(super) finalists: usize,
    /// The weight of an item in a repair before it gains any. A move may do this much harm.
    pub(super) weight: i32,
    /// Weights fall halfway back when items have gained this much on average.
    pub(super) gains_before_fading: usize,
    /// A repair prices about this many moves at most before it chooses.
    pub(super) most_moves: usize,
    /// The first and last temperature of annealing, in units of a small unevenness.
    pub(super) heat: [f64; 2],
    /// The first and last temperature of renaming, and its price of a broken rule, in points.
    pub(super) renaming_heat: [f64; 2],
    pub(super) renaming_violation: i64,
    /// The swaps that renaming tries, for each pair of children.
    pub(super) renaming_swaps: usize,
    /// The steps for sharing out the larger groups by moves that cost nothing.
    pub(super) most_to_even_out: u64,
    /// The fraction of the budget for finding the history in designs.
    pub(super) embedding_fraction: u64,
    /// In points: an exception for a child, for each that it has had already.
    pub(super) unfairness: u64,
    /// In points: a meeting that may leave a group two visits short.
    pub(super) short_of_hosts: u64,
    /// In points: the unit of temperature where annealing seeks few repeats.
    pub(super) repeat_unit: i64,
}

pub(super) const TUNING: Tuning = Tuning {
    plain_steps: 1_000_000_000,
    ruled_steps: 270_000_000,
    first_turn: 1_000_000,
    fewest_turns: 12,
    aims_share: 80,
    evening_share: 8,
    penalty_share: 12,
    finish_at_par_fraction: 4,
    aim_chance: 55,
    without_turns_chance: 40,
    symmetry_share: [75, 15],
    renaming_share: 65,
    apart_chance: 60,
    first_choices: 16,
    cut: 4,
    finalists: 2,
    weight: 10,
    gains_before_fading: 3,
    most_moves: 400,
    heat: [1.2, 0.3],
    renaming_heat: [8.0, 1.0],
    renaming_violation: 20,
    renaming_swaps: 4,
    most_to_even_out: 5_000_000,
    embedding_fraction: 2,
    unfairness: 20,
    short_of_hosts: 12,
    repeat_unit: 15,
};

/// The steps for a search. A tiny class has little to search, and a large one gets more steps,
/// since each does less for it.
pub(super) fn budget(model: &Model) -> u64 {
    let children = model.children as u64;
    let ordinary = if model.is_plain() { TUNING.plain_steps } else { TUNING.ruled_steps };
    let small = (ordinary / 18_u64.pow(4) * children.pow(4)).clamp(ordinary / 100, ordinary);
    let large = if model.is_plain() { 75 } else { 32 };
    let normal = small * children.max(large) / large;
    match model.problem.effort {
        Effort::Quick => small.min(TUNING.ruled_steps) / 12,
        Effort::Normal => normal,
        Effort::Thorough => 10 * normal,
    }
}
