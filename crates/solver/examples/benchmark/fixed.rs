//! The sections about plans of a fixed length.

use legegrupper_solver::{Length, Problem};

use crate::baseline;
use crate::classes::{class, name, real_classes, records, year_in_turn};
use crate::measure::{FigureTable, TimedPlan, repeats};

fn of_length(class: &Problem, rounds: usize, seed: u32) -> Problem {
    Problem { length: Length::Exactly(rounds), seed, ..class.clone() }
}

pub(crate) fn clean(seeds: u32) {
    let columns = "Shape | Published rounds | Repeats, at that and every shorter length | Seconds";
    let mut table = FigureTable::new("Schedules without repeats", columns, seeds);
    for (class, longest) in records(include_str!("../../data/no-repeats.csv")) {
        table.row(&name(&class), |seed| {
            let mut figures = vec![longest as f64, 0.0, 0.0];
            for rounds in 1..=longest {
                let plan = TimedPlan::new(&of_length(&class, rounds, seed));
                figures[1] += repeats(&class, &plan.rounds);
                figures[2] += plan.seconds;
            }
            figures
        });
    }
    table.sum_up();
}

pub(crate) fn in_turn(seeds: u32) {
    let mut table = FigureTable::new("A year in turn", "Class | Repeats | Seconds", seeds);
    for class in real_classes() {
        table.row(&name(&class), |seed| {
            let plan = TimedPlan::new(&year_in_turn(Problem { seed, ..class.clone() }));
            vec![repeats(&class, &plan.rounds), plan.seconds]
        });
    }
    table.sum_up();
}

pub(crate) fn years(seeds: u32) {
    let columns =
        "Shape | At once | Two at a time | Rounds more | Repeats in the first two | Seconds";
    let mut table = FigureTable::new("Rounds until all have met", columns, seeds);
    let mut classes =
        Vec::from_iter((18..=28).flat_map(|children| [4, 5].map(|size| class(children, size))));
    classes.dedup_by_key(|class| class.shape);
    for class in classes {
        table.row(&name(&class), |seed| {
            let at_once = TimedPlan::new(&Problem { seed, ..class.clone() }).rounds.len() as f64;
            let mut problem = of_length(&class, 2, seed);
            let mut year = TimedPlan::new(&problem);
            let (first_repeats, mut seconds) = (repeats(&class, &year.rounds), year.seconds);
            while year.recount.score.unmet > 0 {
                problem.history.append(&mut year.rounds);
                year = TimedPlan::new(&problem);
                seconds += year.seconds;
            }
            let rounds = (problem.history.len() + year.recount.last_first_meeting) as f64;
            vec![at_once, rounds, rounds - at_once, first_repeats, seconds]
        });
    }
    table.sum_up();
}

pub(crate) fn short(seeds: u32) {
    let columns = "Shape | Stuck | Repeats | Seconds | Annealing: stuck | Repeats";
    let mut table = FigureTable::new("Plans of 3, 4, 5 and 6 rounds, added up", columns, seeds);
    let mut classes =
        Vec::from_iter((16..=30).flat_map(|n| (3..=5).map(move |size| class(n, size))));
    classes.dedup_by_key(|class| class.shape);
    for class in classes {
        table.row(&name(&class), |seed| {
            let mut figures = vec![0.0; 5];
            for rounds in 3..=6 {
                let plan = TimedPlan::new(&of_length(&class, rounds, seed));
                let annealed = baseline::anneal(class.shape, rounds, seed);
                figures[2] += plan.seconds;
                for (at, plan) in [(0, plan.rounds), (3, annealed)] {
                    figures[at] += f64::from(class.assess(&plan).score.most_meetings == rounds);
                    figures[at + 1] += repeats(&class, &plan);
                }
            }
            figures
        });
    }
    table.sum_up();
}
