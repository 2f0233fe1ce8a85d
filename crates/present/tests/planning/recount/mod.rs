//! Tiny classes go through random years, and every sentence of every verdict is recounted from the
//! visits. Every bound and every refusal is tried against all plans. Nothing here uses the solver.
//!
//! `PROPTEST_CASES=5000` runs more classes than the quick share.

mod all_plans;
mod bounds;
mod claims;
mod facts;
mod figures;
mod steps;

use std::cell::RefCell;
use std::collections::BTreeMap;

use legegrupper_planner::{Control, Document};
use proptest::test_runner::{Config, RngSeed, TestRunner, contextualize_config};

use self::facts::Facts;
use self::steps::{AUGUST, Step, tiny_class};

/// How often each kind of claim has been checked.
type Tally = BTreeMap<&'static str, usize>;

fn live_through(mut document: Document, steps: Vec<Step>, tally: &mut Tally) {
    let mut today = AUGUST;
    for step in steps {
        let is_wait = matches!(step, Step::Wait(_));
        let next = match step {
            Step::Plan(search) => document.plan(search, &Control::default()).inspect_err(|error| {
                bounds::check_refusal(&Facts::of(&document), error, tally);
            }),
            other => other.apply(&document, &mut today),
        };
        if let Some(next) = next.ok().filter(|next| *next != document || is_wait) {
            claims::check_verdict(&Facts::of(&next), tally);
            document = next;
        }
    }
}

#[test]
fn every_sentence_and_bound_survives_a_recount() {
    let config = contextualize_config(Config {
        cases: 250,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    });
    let tally = RefCell::new(Tally::new());
    let outcome = TestRunner::new(config).run(&tiny_class(), |(start, steps)| {
        live_through(start.document(), steps, &mut tally.borrow_mut());
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    let tally = tally.into_inner();
    println!("{tally:#?}");
    for kind in claims::COMMON_KINDS {
        assert!(tally.contains_key(kind), "no class gave a claim of the kind {kind}");
    }
}
