//! Runs a planner, recounts its plan, and prints tables.

use cpu_time::ProcessTime;
use legegrupper_solver::{Control, Problem, Recount, Rounding, Shape, Split, tooling};

pub(crate) type Planner = fn(&Problem) -> Vec<Split>;

/// The solver, and the baseline.
pub(crate) const PLANNERS: [Planner; 2] = [solver, tooling::anneal];

pub(crate) fn solver(problem: &Problem) -> Vec<Split> {
    problem.solve(&Control::default()).expect("the rules can hold").rounds
}

pub(crate) fn class(children: usize, size: usize, seed: u32) -> Problem {
    let shape = Shape::from_size(children, size, Rounding::Larger).expect("the shape is valid");
    Problem { seed, ..Problem::new(shape) }
}

pub(crate) fn name(problem: &Problem) -> String {
    format!("{} in {}", problem.shape.children(), problem.shape.groups())
}

/// One plan, with its figures and the processor time that it took.
pub(crate) struct TimedPlan {
    pub(crate) rounds: Vec<Split>,
    pub(crate) recount: Recount,
    pub(crate) seconds: f64,
}

impl TimedPlan {
    pub(crate) fn new(problem: &Problem, planner: Planner) -> Self {
        let clock = ProcessTime::now();
        let rounds = planner(problem);
        let seconds = clock.elapsed().as_secs_f64();
        Self { recount: problem.assess(&rounds), rounds, seconds }
    }

    /// The bound on rounds, within the limit on meetings if the plan keeps it.
    pub(crate) fn bound(&self) -> usize {
        let bounds = self.recount.bounds.expect("the plan keeps the rules");
        let within_limit = bounds.rounds_within_limit.filter(|_| !self.recount.exceeds_limit);
        within_limit.unwrap_or(bounds.rounds)
    }

    /// The rounds, the penalty and the seconds of a plan in which all meet.
    pub(crate) fn figures(&self) -> [f64; 3] {
        assert_eq!(self.recount.unmet, []);
        [self.rounds.len() as f64, self.recount.score.penalty as f64, self.seconds]
    }
}

/// A table of figures that is printed row by row.
pub(crate) struct FigureTable(Vec<f64>);

impl FigureTable {
    /// `columns` are separated by bars. The first holds names, and the others figures.
    pub(crate) fn new(title: &str, columns: &str) -> Self {
        let figures = columns.matches('|').count();
        println!("\n## {title}\n\n| {columns} |\n|---|{}", "--:|".repeat(figures));
        Self(vec![0.0; figures])
    }

    pub(crate) fn row(&mut self, name: &str, figures: &[f64]) {
        let cells = figures.iter().map(|figure| ((figure * 100.0).round() / 100.0).to_string());
        println!("| {name} | {} |", cells.collect::<Vec<_>>().join(" | "));
        self.0.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure);
    }

    pub(crate) fn sum_up(mut self) {
        self.row("**In all**", &self.0.clone());
    }
}
