//! Runs the solver, recounts its plan, and prints tables.

use cpu_time::ProcessTime;
use legegrupper_solver::{Control, Problem, Recount, Split};

/// One plan, with its figures and the processor time that it took.
pub(crate) struct TimedPlan {
    pub(crate) rounds: Vec<Split>,
    pub(crate) recount: Recount,
    pub(crate) seconds: f64,
}

impl TimedPlan {
    pub(crate) fn new(problem: &Problem) -> Self {
        let clock = ProcessTime::now();
        let rounds = problem.solve(&Control::default()).expect("the rules can hold").rounds;
        let seconds = clock.elapsed().as_secs_f64();
        Self { recount: problem.covered().assess(&rounds), rounds, seconds }
    }

    /// The bound on rounds, within the limit on meetings if the plan keeps it.
    pub(crate) fn bound(&self) -> usize {
        let bounds = self.recount.bounds.expect("the plan keeps the rules");
        let within_limit = bounds.rounds_within_limit.filter(|_| !self.recount.exceeds_limit);
        within_limit.unwrap_or(bounds.rounds)
    }

    /// The bound, 1 if the plan is longer, and its rounds, penalty and seconds. All must meet.
    pub(crate) fn figures(&self) -> Vec<f64> {
        assert_eq!(self.recount.unmet, self.recount.cannot_meet);
        let (bound, rounds) = (self.bound() as f64, self.rounds.len() as f64);
        let penalty = self.recount.score.penalty as f64;
        vec![bound, f64::from(rounds > bound), rounds, penalty, self.seconds]
    }
}

/// The meetings beyond each pair's first.
pub(crate) fn repeats(problem: &Problem, rounds: &[Split]) -> f64 {
    let meetings = rounds.iter().flatten().map(|group| group.len() * (group.len() - 1) / 2);
    let score = problem.assess(rounds).score;
    (meetings.sum::<usize>() - (score.pairs - score.unmet)) as f64
}

/// A table that is printed row by row. Less is better in every column, and a cell has the median
/// over the seeds and, if it is another, the worst.
pub(crate) struct FigureTable {
    seeds: u32,
    /// By row, seed and column.
    rows: Vec<Vec<Vec<f64>>>,
}

impl FigureTable {
    /// `columns` are separated by bars. The first holds names, and the others figures.
    pub(crate) fn new(title: &str, columns: &str, seeds: u32) -> Self {
        let figures = columns.matches('|').count();
        println!("\n## {title}\n\n| {columns} |\n|---|{}", "--:|".repeat(figures));
        Self { seeds, rows: Vec::new() }
    }

    pub(crate) fn row(&mut self, name: &str, figures: impl Fn(u32) -> Vec<f64>) {
        let by_seed: Vec<_> = (1..=self.seeds).map(figures).collect();
        print_row(name, &by_seed);
        self.rows.push(by_seed);
    }

    /// Each seed's rows are summed up first, so the worst is that of one whole run.
    pub(crate) fn sum_up(self) {
        self.summary("**In all**", |figures| figures.iter().sum());
        self.summary("**Median**", median);
        self.summary("**Most**", most);
    }

    fn summary(&self, name: &str, of: fn(&[f64]) -> f64) {
        let mut by_seed = Vec::new();
        for seed in 0..self.seeds as usize {
            let column = |at| of(&Vec::from_iter(self.rows.iter().map(|row| row[seed][at])));
            by_seed.push((0..self.rows[0][seed].len()).map(column).collect());
        }
        print_row(name, &by_seed);
    }
}

fn print_row(name: &str, by_seed: &[Vec<f64>]) {
    let mut cells = Vec::new();
    for column in 0..by_seed[0].len() {
        let figures = Vec::from_iter(by_seed.iter().map(|figures| figures[column]));
        let [median, worst] = [median, most].map(|of| (of(&figures) * 1000.0).round() / 1000.0);
        cells.push(if worst > median { format!("{median} ({worst})") } else { median.to_string() });
    }
    println!("| {name} | {} |", cells.join(" | "));
}

/// Of an even number, the higher of the two in the middle.
fn median(figures: &[f64]) -> f64 {
    let mut sorted = figures.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}

fn most(figures: &[f64]) -> f64 {
    figures.iter().copied().fold(f64::MIN, f64::max)
}
