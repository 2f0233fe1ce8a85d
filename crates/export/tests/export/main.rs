//! Each format is read back by a reader that shares no code with its writer.

mod calendars;
mod links;
mod pages;
mod plans;
mod samples;
mod sheets;
mod texts;
mod year;

use proptest::test_runner::{Config, RngSeed};

/// The size of a slow sweep, which has its full range only when `LEGEGRUPPER_THOROUGH` is set.
fn quick_or_thorough<T>(quick: T, thorough: T) -> T {
    if std::env::var_os("LEGEGRUPPER_THOROUGH").is_some() { thorough } else { quick }
}

/// The first `n_quick` of a slow sweep's cases, or all of them in a thorough run.
fn sweep<T>(n_quick: usize, cases: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    cases.into_iter().take(quick_or_thorough(n_quick, usize::MAX))
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
