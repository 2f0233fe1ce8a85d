//! Seeded random school years go through the core's commands, and each step is checked against
//! what must always hold of a plan in use. `LEGEGRUPPER_STEPS=100000` asks for a long run, and
//! `LEGEGRUPPER_SEED` for the class to begin with.
//!
//! The checks count for themselves from the view, and use none of the planner's comparisons.

mod changes;
mod checks;
mod dice;
mod run;
mod seen;
mod two_sides;

use std::{env, panic};

use self::run::Run;
use self::two_sides::TwoSides;

const QUICK_STEPS: usize = 180;
const STEPS_OF_A_CLASS: usize = 60;
const MOST_FAILURES: usize = 20;

fn asked_for(name: &str) -> Option<usize> {
    env::var(name).ok().map(|number| number.parse().expect("a whole number"))
}

/// Runs `year` with one seed after another.
fn for_each_seed(year: fn(usize)) {
    let steps = asked_for("LEGEGRUPPER_STEPS").unwrap_or(QUICK_STEPS);
    let first = asked_for("LEGEGRUPPER_SEED").unwrap_or(0);
    let mut failed = Vec::new();
    for seed in first..first + steps.div_ceil(STEPS_OF_A_CLASS) {
        if panic::catch_unwind(|| year(seed)).is_err() {
            failed.push(seed);
        }
        if failed.len() == MOST_FAILURES {
            break;
        }
    }
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
}

#[test]
fn what_must_hold_of_a_plan_in_use_holds_after_every_step() {
    for_each_seed(|seed| {
        let mut run = Run::new(seed);
        for _ in 0..STEPS_OF_A_CLASS {
            run.step();
        }
        run.plan_next_year();
    });
}

#[test]
fn a_teacher_and_a_parent_who_take_in_each_others_files_end_with_one_plan() {
    for_each_seed(|seed| {
        let mut sides = TwoSides::new(seed);
        for _ in 0..STEPS_OF_A_CLASS {
            sides.step();
        }
        sides.exchange();
    });
}
