//! Runs the solver, recounts its plans, and prints tables.

use std::fmt;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use legegrupper_solver::{Control, Length, Meetings, Problem, Round, Score, solve};

/// One plan's figures.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub(crate) rounds: usize,
    pub(crate) score: Score,
    pub(crate) seconds: f64,
    pub(crate) processor_seconds: f64,
}

/// A problem's runs with several seeds, best first.
pub(crate) struct Runs(pub(crate) Vec<Run>);

impl Runs {
    pub(crate) fn solve(problem: &Problem, seeds: u32) -> Self {
        Self::of(problem, seeds, |problem| {
            solve(problem, &Control::default()).expect("the problem has a plan").rounds
        })
    }

    pub(crate) fn of(problem: &Problem, seeds: u32, plan: impl Fn(&Problem) -> Vec<Round>) -> Self {
        let run = |seed| {
            let (clock, processor) = (Instant::now(), ProcessTime::now());
            let rounds = plan(&Problem { seed, ..problem.clone() });
            let [seconds, processor_seconds] =
                [clock.elapsed(), processor.elapsed()].map(|time| time.as_secs_f64());
            let score = Meetings::count(problem.shape.children(), &problem.rules, &rounds).score();
            assert!(problem.length != Length::Fewest || score.unmet == 0, "{problem:?}");
            Run { rounds: rounds.len(), score, seconds, processor_seconds }
        };
        let mut runs: Vec<_> = (1..=seeds).map(run).collect();
        runs.sort_by_key(|run| (run.rounds, run.score.penalty));
        Self(runs)
    }

    pub(crate) fn median(&self) -> Run {
        self.0[self.0.len() / 2]
    }

    pub(crate) fn worst(&self) -> Run {
        self.0[self.0.len() - 1]
    }
}

/// Three cells: rounds, penalty and seconds, each as median / worst.
impl fmt::Display for Runs {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (median, worst) = (self.median(), self.worst());
        write!(
            formatter,
            "{} / {} | {} / {} | ",
            median.rounds, worst.rounds, median.score.penalty, worst.score.penalty
        )?;
        let (median, worst) = times([self]);
        write!(formatter, "{median:.3} / {worst:.3}")
    }
}

/// The median and the longest time, in seconds.
pub(crate) fn times<'a>(runs: impl IntoIterator<Item = &'a Runs>) -> (f64, f64) {
    let mut seconds: Vec<_> =
        runs.into_iter().flat_map(|runs| &runs.0).map(|run| run.seconds).collect();
    seconds.sort_by(f64::total_cmp);
    let at = |index| seconds.get(index).copied().unwrap_or(0.0);
    (at(seconds.len() / 2), at(seconds.len().saturating_sub(1)))
}

/// How long a search takes to return when it is cancelled after half a second.
pub(crate) fn seconds_to_cancel(problem: &Problem) -> f64 {
    let control = Control::default();
    std::thread::scope(|scope| {
        let search = scope.spawn(|| solve(problem, &control));
        std::thread::sleep(Duration::from_millis(500));
        let clock = Instant::now();
        control.cancel();
        search.join().expect("the search does not panic").expect("the problem has a plan");
        clock.elapsed().as_secs_f64()
    })
}

/// The most memory that the process has held, in megabytes. Only Linux tells.
pub(crate) fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// Starts a table under a heading.
pub(crate) fn table(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// Prints each target with what was measured and whether it is met.
pub(crate) fn targets(title: &str, rows: &[(&str, String, bool)]) {
    table(&format!("{title}: targets"), &["Target", "Measured", "Met"]);
    for (target, measured, met) in rows {
        println!("| {target} | {measured} | {} |", if *met { "yes" } else { "**no**" });
    }
}
