//! Tiny classes go through random years, and every claim of every assessment is recounted from the
//! visits. Every bound and every refusal is tried against all plans. Nothing here uses the solver.
//!
//! `PROPTEST_CASES=5000` runs still more classes than `LEGEGRUPPER_THOROUGH` does.

mod all_plans;
mod bounds;
mod claims;
mod facts;
mod figures;
mod steps;

use std::cell::RefCell;
use std::collections::BTreeMap;

use legegrupper_planner::{Obstacle, assess};
use proptest::test_runner::{Config, RngSeed, TestRunner, contextualize_config};

use self::facts::Facts;
use self::steps::{Step, tiny_class};
use crate::{ClassOnDay, sweep_size};

/// How often each kind of claim has been checked.
type Tally = BTreeMap<&'static str, usize>;

fn live_through(mut class: ClassOnDay, steps: Vec<Step>, tally: &mut Tally) {
    for step in steps {
        let next = match step {
            Step::Plan(search) => {
                let check = |obstacle: &Obstacle| {
                    bounds::check_refusal(&Facts::of(&class), obstacle, tally);
                };
                class.search(search).inspect_err(check).ok()
            }
            other => other.apply(&class),
        };
        if let Some(next) = next.filter(|next| *next != class) {
            if !next.plan.rounds.is_empty() {
                claims::check_assessment(&Facts::of(&next), &assess(&next, next.today), tally);
            }
            class = next;
        }
    }
}

#[test]
fn every_claim_and_bound_survives_a_recount() {
    let config = contextualize_config(Config {
        cases: sweep_size(50, 250),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    });
    let tally = RefCell::new(Tally::new());
    let outcome = TestRunner::new(config).run(&tiny_class(), |(start, steps)| {
        live_through(start.class(), steps, &mut tally.borrow_mut());
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    let tally = tally.into_inner();
    println!("{tally:#?}");
    // The rarer kinds take the full range.
    for kind in &claims::COMMON_KINDS[..sweep_size(6, claims::COMMON_KINDS.len())] {
        assert!(tally.contains_key(kind), "no class gave a claim of the kind {kind}");
    }
}
