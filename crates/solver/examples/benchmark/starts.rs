//! What each kind of starting plan wins, measured by leaving it out.

use legegrupper_solver::tooling::{Start, solve_from};
use legegrupper_solver::{Effort, Length, Problem};

use crate::classes::{class, real_classes};
use crate::measure::{FigureTable, repeats};

pub(crate) fn leaving_out(seeds: u32) {
    let with_rules: Vec<_> = real_classes().into_iter().step_by(5).collect();
    let large =
        [(42, 6), (41, 5), (64, 8), (45, 3), (60, 2)].map(|(children, size)| class(children, size));
    let tiny = [(6, 3), (7, 3), (8, 4), (9, 3), (10, 5)];
    let tiny =
        tiny.map(|(children, size)| Problem { use_catalogue: false, ..class(children, size) });
    let columns = "Without | Rounds of 8 with rules | Rounds of 5 large | Rounds of 5 tiny \
        | Their repeats in three rounds";
    let mut table = FigureTable::new("Starting plans, at quick effort", columns, seeds);
    for left_out in [None].into_iter().chain(Start::ALL.map(Some)) {
        let starts =
            Vec::from_iter(Start::ALL.into_iter().filter(|&start| Some(start) != left_out));
        table.row(&left_out.map_or("Nothing".into(), |start| format!("{start:?}")), |seed| {
            let plan = |class: &Problem, length| {
                solve_from(
                    &Problem { seed, length, effort: Effort::Quick, ..class.clone() },
                    &starts,
                )
            };
            let rounds = |classes: &[Problem]| {
                classes.iter().map(|class| plan(class, Length::Fewest).len() as f64).sum()
            };
            let short = tiny.iter().map(|class| repeats(class, &plan(class, Length::Exactly(3))));
            vec![rounds(&with_rules), rounds(&large), rounds(&tiny), short.sum()]
        });
    }
}
