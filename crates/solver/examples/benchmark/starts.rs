//! What each kind of starting plan wins, measured by leaving it out.

use cpu_time::ProcessTime;
use legegrupper_solver::tooling::{Start, solve_from};
use legegrupper_solver::{Effort, Problem};

use crate::classes::{class, real_classes};
use crate::measure::FigureTable;

pub(crate) fn leaving_out(seeds: u32) {
    let with_rules: Vec<_> = real_classes().into_iter().step_by(5).collect();
    let large =
        [(42, 6), (41, 5), (64, 8), (45, 3), (60, 2)].map(|(children, size)| class(children, size));
    let stored = [(24, 4), (29, 4), (30, 3), (32, 4)].map(|(children, size)| class(children, size));
    let columns = "Without | Rounds of 8 with rules | Rounds of 5 large | Rounds of 4 ordinary | Their seconds | Their rounds with no catalogue";
    let mut table = FigureTable::new("Starting plans, at quick effort", columns, seeds);
    for left_out in [None].into_iter().chain(Start::ALL.map(Some)) {
        let starts =
            Vec::from_iter(Start::ALL.into_iter().filter(|&start| Some(start) != left_out));
        let mut unstored = starts.clone();
        unstored.retain(|start| !matches!(start, Start::Stored | Start::Neighbours));
        table.row(&left_out.map_or("Nothing".into(), |start| format!("{start:?}")), |seed| {
            let rounds = |classes: &[Problem], starts: &[Start]| {
                let quick =
                    |class: &Problem| Problem { seed, effort: Effort::Quick, ..class.clone() };
                classes.iter().map(|class| solve_from(&quick(class), starts).len() as f64).sum()
            };
            let clock = ProcessTime::now();
            let ordinary = rounds(&stored, &starts);
            let seconds = clock.elapsed().as_secs_f64();
            vec![
                rounds(&with_rules, &starts),
                rounds(&large, &starts),
                ordinary,
                seconds,
                rounds(&stored, &unstored),
            ]
        });
    }
}
