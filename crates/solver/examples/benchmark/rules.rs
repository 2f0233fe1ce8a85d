//! The section about classes with rules and changes.

use legegrupper_solver::{Control, Problem, Rounding, Rules, Shape, breaches, rounds_bound, solve};

use crate::measure::{Runs, table, targets, times};

/// Girls, boys, group size, and the web tool's rounds with nobody alone.
const NOBODY_ALONE: [(usize, usize, usize, usize); 4] =
    [(12, 12, 4, 10), (9, 13, 4, 9), (11, 14, 5, 9), (12, 16, 4, 12)];
const HELD_ROUNDS: usize = 3;

fn class(children: usize, size: usize, rules: Rules) -> Problem {
    let shape = Shape::from_size(children, size, Rounding::Larger).expect("it is valid");
    Problem { rules, ..Problem::new(shape) }
}

/// 24 in fours, where a newcomer takes over the number of a child who leaves.
fn with_newcomer() -> Problem {
    let problem = class(24, 4, Rules::default());
    let mut history = solve(&problem, &Control::default()).expect("there are no rules").rounds;
    history.iter_mut().flatten().for_each(|group| group.retain(|&child| child != 0));
    let previous = history.split_off(HELD_ROUNDS);
    Problem { history, previous, ..problem }
}

/// Prints a row. Held rounds count in every figure.
fn measure(name: &str, problem: &Problem, target: usize, seeds: u32) -> Runs {
    let runs = Runs::of(problem, seeds, |problem| {
        let rounds = solve(problem, &Control::default()).expect("the rules can hold").rounds;
        assert!(rounds.iter().all(|round| breaches(&problem.rules, round).is_empty()));
        [problem.history.clone(), rounds].concat()
    });
    let bound = problem.history.len() + rounds_bound(problem).expect("the rules can hold").any;
    let most = runs.0.iter().map(|run| run.score.most_meetings).max().unwrap_or(0);
    println!("| {name} | {bound} | {target} | {runs} | {most} |");
    runs
}

pub(crate) fn rules(seeds: u32) {
    table("Rules", &["Class", "Bound", "Target", "Rounds", "Penalty", "Seconds", "Most meetings"]);
    let not_alone = NOBODY_ALONE.map(|(girls, boys, size, web)| {
        let categories = (0..girls + boys).map(|child| Some(usize::from(child < girls))).collect();
        let rules = Rules { categories, not_alone: true, ..Rules::default() };
        let name = format!("{girls}+{boys} in groups of {size}, nobody alone");
        measure(&name, &class(girls + boys, size, rules), web, seeds)
    });
    let rules = Rules { apart: vec![(0, 1), (2, 3), (4, 5)], ..Rules::default() };
    let apart = measure("28 in groups of 4, three pairs apart", &class(28, 4, rules), 10, seeds);
    let name = "24 in groups of 4, one leaves and one arrives after round 3";
    let newcomer = measure(name, &with_newcomer(), 12, seeds);

    let worst = not_alone.each_ref().map(|runs| runs.worst().rounds);
    let web = NOBODY_ALONE.map(|(.., web)| web);
    let beats_web = worst != web && worst.iter().zip(&web).all(|(ours, theirs)| ours <= theirs);
    let at_most =
        |runs: &Runs, most| (runs.worst().rounds.to_string(), runs.worst().rounds <= most);
    let longest = times(not_alone.iter().chain([&apart, &newcomer])).1;
    let rows = [
        (
            "Nobody alone: no more rounds than the web tool, fewer in sum",
            (format!("{worst:?} against {web:?}"), beats_web),
        ),
        ("Three pairs apart within 10 rounds", at_most(&apart, 10)),
        ("A newcomer meets everyone within 12 rounds in all", at_most(&newcomer, 12)),
        ("Each within 4 s", (format!("{longest:.1} s"), longest <= 4.0)),
    ];
    targets("Rules", &rows.map(|(target, (measured, met))| (target, measured, met)));
}
