//! Swaps in mid-period leave a round with more groups than children, and a child in several.

use jiff::ToSpan;
use jiff::civil::date;
use legegrupper_planner::{Change, ChildId, Document, Edit, HostingWay};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::verdicts::saved;
use crate::year::{changed, in_august, on, past};
use crate::{plan_of, planned};

fn assert_can_be_planned_now_and_next_year(swapped: &Document) {
    let replanned = planned(swapped);
    assert_eq!(past(&replanned), past(swapped));
    let summer = on(&replanned, date(2027, 8, 10));
    let next_year = planned(&changed(&summer, [Change::StartYear { title: String::new() }]));
    let plan = plan_of(&next_year);
    assert!(plan.rounds.len() > plan_of(&replanned).rounds.len());
    assert!(plan.rounds.iter().all(|round| round.unplaced.is_empty()));
}

#[test]
fn a_saved_class_with_two_swaps_can_be_planned() {
    assert_can_be_planned_now_and_next_year(&on(&saved("two-swaps"), date(2026, 10, 1)));
}

#[test]
fn any_swaps_leave_a_class_that_can_be_planned() {
    let config = Config {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let swaps = prop::collection::vec((0..30_i32, [0..10_u32, 0..10]), 3..9);
    let outcome = TestRunner::new(config).run(&(8..=10_u32, swaps), |(children, swaps)| {
        let mut document = planned(&in_august(children as usize, HostingWay::Each));
        let mut today = date(2026, 10, 1);
        for (days, pair) in swaps {
            today = (today + days.days()).min(date(2026, 12, 1));
            document = on(&document, today);
            let children = pair.map(|child| ChildId(1 + child % children));
            // Two of one group cannot be swapped.
            document = document.edit(Edit::Swap { round: 0, children }).unwrap_or(document);
        }
        assert_can_be_planned_now_and_next_year(&document);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
