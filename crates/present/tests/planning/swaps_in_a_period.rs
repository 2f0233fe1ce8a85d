//! Swaps in mid-period leave a round with more groups than children, and a child in several.

use jiff::ToSpan;
use jiff::civil::date;
use legegrupper_class::{ChildId, Hosting};
use legegrupper_planner::Change;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::year::{in_august, on, past};
use crate::{ClassOnDay, changed, planned, saved, sweep_size};

fn assert_can_be_planned_now_and_next_year(swapped: &ClassOnDay) {
    let replanned = planned(swapped);
    assert_eq!(past(&replanned), past(swapped));
    let summer = on(&replanned, date(2027, 8, 10));
    let next_year = planned(&changed(&summer, [Change::StartYear { title: String::new() }]));
    let plan = next_year.view();
    assert!(plan.rounds.len() > replanned.view().rounds.len());
    assert!(plan.rounds.iter().all(|round| round.unplaced.is_empty()));
}

#[test]
fn a_saved_class_with_two_swaps_can_be_planned() {
    assert_can_be_planned_now_and_next_year(&on(&saved("two-swaps"), date(2026, 10, 1)));
}

#[test]
fn any_swaps_leave_a_class_that_can_be_planned() {
    let config = Config {
        cases: sweep_size(3, 12),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let swaps = prop::collection::vec((0..30_i32, [0..10_u32, 0..10]), 3..9);
    let outcome = TestRunner::new(config).run(&(8..=10_u32, swaps), |(children, swaps)| {
        let mut class = planned(&in_august(children as usize, Hosting::Each));
        let mut today = date(2026, 10, 1);
        for (days, pair) in swaps {
            today = (today + days.days()).min(date(2026, 12, 1));
            class = on(&class, today);
            let children = pair.map(|child| ChildId(1 + child % children));
            // Two of one group cannot be swapped.
            let swap = Change::Swap { round: class.round_id(0), children };
            class = class.change(swap).unwrap_or(class);
        }
        assert_can_be_planned_now_and_next_year(&class);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
