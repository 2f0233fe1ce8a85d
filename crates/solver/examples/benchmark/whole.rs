//! The sections about plans in which all meet.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use legegrupper_solver::tooling::ClassKind;
use legegrupper_solver::{Control, Effort, HostProblem, Length, Problem, assign_hosts};

use crate::classes::{class, name, real_classes, records, with_cover, year_in_turn};
use crate::measure::{FigureTable, TimedPlan};

const COLUMNS: &str = "Class | Bound | Not proved | Rounds | Penalty | Seconds";

/// The most memory that the process has held, in megabytes. Only Linux tells.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

pub(crate) fn large() {
    let mut table = FigureTable::new("Large classes, seed 1", &format!("{COLUMNS} | Peak MB"), 1);
    for problem in [class(120, 4), class(300, 6)] {
        table.row(&name(&problem), |_| {
            let mut figures = TimedPlan::new(&problem).figures();
            figures.push(peak_megabytes().unwrap_or(f64::NAN).round());
            figures
        });
    }
}

pub(crate) fn stop(seeds: u32) {
    let columns = "Class | Seconds until the search ends | Seconds for the hosts";
    let mut table = FigureTable::new("After Stop, by the clock", columns, seeds);
    let class = Problem { effort: Effort::Thorough, ..class(300, 4) };
    table.row(&name(&class), |seed| {
        let stopped = Arc::new(OnceLock::new());
        let heard = Arc::clone(&stopped);
        let control = Control::with_callback(move |progress| {
            if progress >= 0.002 {
                heard.get_or_init(Instant::now);
            }
            heard.get().is_some()
        });
        let plan = Problem { seed, ..class.clone() }.solve(&control).expect("there are no rules");
        let until_end = stopped.get().expect("the search was stopped").elapsed();
        let ended = Instant::now();
        assign_hosts(&HostProblem::default(), &plan.rounds);
        vec![until_end.as_secs_f64(), ended.elapsed().as_secs_f64()]
    });
}

pub(crate) fn plain(seeds: u32) {
    let mut table = FigureTable::new("Classes without rules", COLUMNS, seeds);
    for (class, _) in records(include_str!("../../data/records.csv")) {
        table.row(&name(&class), |seed| {
            TimedPlan::new(&Problem { seed, ..class.clone() }).figures()
        });
    }
    table.sum_up();
}

/// A row is a shape, over each number of girls up to half of the class.
pub(crate) fn girls(seeds: u32) {
    let columns = "Shape | Classes | Bounds | Not proved | Rounds | Most seconds \
        | Most seconds for a year in turn | Most seconds for five rounds";
    let mut table = FigureTable::new("Girls and boys, with nobody alone", columns, seeds);
    let mut kinds = ClassKind::school_classes();
    kinds.retain(|kind| kind.minority > 0);
    for of_shape in kinds.chunk_by(|one, other| one.shape == other.shape) {
        table.row(&name(&Problem::new(of_shape[0].shape)), |seed| {
            let mut figures = vec![of_shape.len() as f64, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
            for kind in of_shape {
                let class = Problem { seed, ..kind.problem(Length::Fewest) };
                let whole = TimedPlan::new(&class);
                for (sum, figure) in figures[1..4].iter_mut().zip(whole.figures()) {
                    *sum += figure;
                }
                let five = TimedPlan::new(&Problem { length: Length::Exactly(5), ..class.clone() });
                let year = TimedPlan::new(&year_in_turn(class));
                for (most, plan) in figures[4..].iter_mut().zip([whole, year, five]) {
                    *most = most.max(plan.seconds);
                }
            }
            figures
        });
    }
    table.sum_up();
}

pub(crate) fn real(seeds: u32, has_cover: bool) {
    let title = if has_cover { "Classes with rules and cover" } else { "Classes with rules" };
    let mut table = FigureTable::new(title, COLUMNS, seeds);
    for class in real_classes() {
        table.row(&name(&class), |seed| {
            let class = Problem { seed, ..class.clone() };
            TimedPlan::new(&if has_cover { with_cover(class) } else { class }).figures()
        });
    }
    table.sum_up();
}
