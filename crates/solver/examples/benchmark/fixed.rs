//! The sections about plans of a fixed length. The baseline seeks the lowest penalty.

use legegrupper_solver::{Length, Problem};

use crate::measure::{FigureTable, PLANNERS, TimedPlan, class, name, solver};

/// The problem for the solver, and for the baseline.
fn problems(class: &Problem, rounds: usize) -> [Problem; 2] {
    let problem = Problem { length: Length::Exactly(rounds), ..class.clone() };
    [problem.clone(), Problem { max_meetings: None, ..problem }]
}

pub(crate) fn years(seed: u32) {
    let columns = "Shape | At once | Two at a time | Repeats in the first two | Seconds \
        | Annealing: two at a time | Repeats in the first two | Seconds";
    let mut table = FigureTable::new("Rounds until all have met", columns);
    for class in [4, 5].into_iter().flat_map(|size| (18..=28).map(move |n| class(n, size, seed))) {
        let mut figures = vec![solver(&class).len() as f64];
        for (mut problem, planner) in problems(&class, 2).into_iter().zip(PLANNERS) {
            let mut run = TimedPlan::new(&problem, planner);
            let (repeats, mut seconds) = (run.recount.score.repeated, run.seconds);
            while run.recount.score.unmet > 0 {
                problem.history.append(&mut run.rounds);
                run = TimedPlan::new(&problem, planner);
                seconds += run.seconds;
            }
            let rounds = problem.history.len() + run.recount.last_first_meeting;
            figures.extend([rounds as f64, repeats as f64, seconds]);
        }
        table.row(&name(&class), &figures);
    }
    table.sum_up();
}

pub(crate) fn short(seed: u32) {
    let columns =
        "Shape | Unavoidable | Stuck | Repeats | Seconds | Annealing: stuck | Repeats | Seconds";
    let mut table = FigureTable::new("Plans of 3, 4, 5 and 6 rounds, added up", columns);
    let mut classes: Vec<_> =
        (16..=30).flat_map(|n| (3..=6).map(move |size| class(n, size, seed))).collect();
    classes.dedup_by_key(|class| class.shape);
    for class in classes {
        let mut figures = [0.0; 7];
        for rounds in 3..=6 {
            let mut parted = problems(&class, rounds)[0].clone();
            parted.max_meetings = Some(rounds - 1);
            figures[0] += f64::from(parted.limit_is_impossible());
            let runs = problems(&class, rounds).into_iter().zip(PLANNERS);
            for ((problem, planner), sums) in runs.zip(figures[1..].chunks_mut(3)) {
                let TimedPlan { recount, seconds, .. } = TimedPlan::new(&problem, planner);
                sums[0] += f64::from(recount.score.most_meetings == rounds);
                sums[1] += recount.score.repeated as f64;
                sums[2] += seconds;
            }
        }
        table.row(&name(&class), &figures);
    }
    table.sum_up();
}
