//! The sections about plans in which all meet.

use legegrupper_solver::{Problem, Rules, Shape};
use serde::Deserialize;

use crate::measure::{FigureTable, PLANNERS, TimedPlan, class, name, solver};

/// The most memory that the process has held, in megabytes. Only Linux tells.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

pub(crate) fn large(seed: u32) {
    let mut table = FigureTable::new("Large classes", "Shape | Bound | Rounds | Seconds | Peak MB");
    for problem in [class(120, 4, seed), class(300, 6, seed)] {
        let run = TimedPlan::new(&problem, solver);
        let ([rounds, _, seconds], memory) = (run.figures(), peak_megabytes().unwrap_or(f64::NAN));
        table.row(&name(&problem), &[run.bound() as f64, rounds, seconds, memory.round()]);
    }
}

/// An entry of `data/real-classes.json`. The girls come first.
#[derive(Default, Deserialize)]
#[serde(default)]
struct RealClass {
    children: usize,
    girls: usize,
    size: usize,
    not_alone: bool,
    apart: Vec<(usize, usize)>,
    no_host: Vec<usize>,
}

pub(crate) fn real(seed: u32) {
    let classes: Vec<RealClass> =
        serde_json::from_str(include_str!("../../data/real-classes.json"))
            .expect("the classes are well formed");
    let columns = "Class | Bound | Proved | Rounds | Penalty | Seconds | Annealing: rounds | Penalty | Seconds";
    let mut table = FigureTable::new("Classes with rules", columns);
    for RealClass { children, girls, size, not_alone, apart, no_host } in classes {
        let mut problem = class(children, size, seed);
        let alone = if not_alone { format!(", {girls} girls") } else { String::new() };
        let name = format!("{}{alone}, {} apart", name(&problem), apart.len());
        problem.rules = Rules {
            categories: (0..children).map(|child| Some(usize::from(child < girls))).collect(),
            not_alone,
            allow_exceptions: not_alone,
            apart,
            never_host: no_host,
            ..Rules::default()
        };
        let [own, baseline] = PLANNERS.map(|planner| TimedPlan::new(&problem, planner));
        let bound = [own.bound() as f64, (own.bound() == own.rounds.len()).into()];
        table.row(&name, &[&bound[..], &own.figures(), &baseline.figures()].concat());
    }
    table.sum_up();
}

/// A row of `data/records.csv`.
#[derive(Deserialize)]
struct ShapeRecord {
    children: usize,
    groups: usize,
    web_rounds: f64,
}

pub(crate) fn plain(seed: u32) {
    let columns = "Shape | Web tool | Bound | Proved | Rounds | Penalty | Seconds \
        | No catalogue or limit: rounds | Seconds | Annealing: rounds | Seconds";
    let mut table = FigureTable::new("Classes without rules", columns);
    let mut records = csv::Reader::from_reader(&include_bytes!("../../data/records.csv")[..]);
    for record in records.deserialize() {
        let ShapeRecord { children, groups, web_rounds } =
            record.expect("the records are well formed");
        let shape = Shape::from_groups(children, groups).expect("the shape is valid");
        let problem = Problem { seed, ..Problem::new(shape) };
        let afresh = Problem { max_meetings: None, use_catalogue: false, ..problem.clone() };
        let run = TimedPlan::new(&problem, solver);
        let mut figures =
            vec![web_rounds, run.bound() as f64, (run.bound() == run.rounds.len()).into()];
        figures.extend(run.figures());
        for planner in PLANNERS {
            let [rounds, _, seconds] = TimedPlan::new(&afresh, planner).figures();
            figures.extend([rounds, seconds]);
        }
        table.row(&name(&problem), &figures);
    }
    table.sum_up();
}
