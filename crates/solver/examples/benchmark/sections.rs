//! The sections about classes without rules.

use legegrupper_solver::workshop::{self, Catalogue};
use legegrupper_solver::{Length, Problem, Rounding, Shape, penalty_bound, rounds_bound};

use crate::measure::{Runs, peak_megabytes, seconds_to_cancel, table, targets, times};
use crate::records::Record;

/// The baseline gets this share of the solver's usual steps, which keeps the benchmark short.
const BASELINE_SHARE: u64 = 2;
/// The solver's short run gets this share of the baseline's steps. A step under symmetry takes
/// longer than a plain one, so a tenth of the time is less than a tenth of the steps.
const SHORT_SHARE: u64 = 12;

fn sized(children: usize, size: usize) -> Shape {
    Shape::from_size(children, size, Rounding::Larger).expect("the shape is valid")
}

fn name(shape: Shape) -> String {
    format!("{} in {}", shape.children(), shape.groups())
}

fn bound(problem: &Problem) -> usize {
    let bound = rounds_bound(problem).expect("there are no rules to clash");
    bound.within_limit.unwrap_or(bound.any)
}

fn afresh(shape: Shape) -> Problem {
    Problem { max_meetings: None, use_catalogue: false, ..Problem::new(shape) }
}

/// The solver without its catalogue, the baseline, and the solver in a tenth of the baseline's time.
fn compared(shape: Shape, seeds: u32) -> [Runs; 3] {
    let (problem, steps) = (afresh(shape), workshop::normal_steps(shape) / BASELINE_SHARE);
    [
        Runs::solve(&problem, seeds),
        Runs::of(&problem, seeds, |problem| workshop::anneal(problem, steps)),
        Runs::of(&problem, seeds, |problem| {
            workshop::search(problem, &Catalogue::default(), steps / SHORT_SHARE)
        }),
    ]
}

pub(crate) fn large() {
    let title = "Large classes";
    table(
        title,
        &["Shape", "Bound", "Rounds", "Most meetings", "Seconds", "Peak MB", "Seconds to cancel"],
    );
    let cases = [
        ("120 in fours within 10 s", 120, 4, 10.0),
        ("300 in sixes within 30 s and 200 MB", 300, 6, 30.0),
    ];
    let rows = cases.map(|(target, children, size, allowed)| {
        let problem = Problem::new(sized(children, size));
        let run = Runs::solve(&problem, 1).worst();
        let (memory, cancel) = (peak_megabytes().unwrap_or(f64::NAN), seconds_to_cancel(&problem));
        print!("| {} | {} | {} ", name(problem.shape), bound(&problem), run.rounds);
        println!(
            "| {} | {:.1} | {memory:.0} | {cancel:.3} |",
            run.score.most_meetings, run.seconds
        );
        (
            target,
            format!("{:.1} s, {memory:.0} MB", run.seconds),
            run.seconds <= allowed && memory <= 200.0,
        )
    });
    targets(title, &rows);
}

pub(crate) fn full(records: &[Record], seeds: u32) {
    table(
        "Full solver",
        &[
            "Shape",
            "Bound",
            "Record",
            "Record's penalty",
            "Rounds",
            "Penalty",
            "Seconds",
            "Bound, no limit",
            "Record, no limit",
            "Rounds, no limit",
        ],
    );
    let (mut all, mut reached, mut reached_any, mut proved, mut rounds, mut rounds_any) =
        (Vec::new(), 0, 0, 0, 0, 0);
    for record in records {
        let limited = Problem::new(record.shape());
        let lifted = Problem { max_meetings: None, ..limited.clone() };
        let [runs, any] = [&limited, &lifted].map(|problem| Runs::solve(problem, seeds));
        let worst = runs.worst();
        print!(
            "| {} | {} | {} | {} | {runs} ",
            name(record.shape()),
            bound(&limited),
            record.rounds,
            record.penalty
        );
        println!(
            "| {} | {} | {} / {} |",
            bound(&lifted),
            record.rounds_any,
            any.median().rounds,
            any.worst().rounds
        );
        let keeps_limit = runs.0.iter().all(|run| run.score.most_meetings <= 3);
        reached += usize::from(
            keeps_limit && (worst.rounds, worst.score.penalty) <= (record.rounds, record.penalty),
        );
        reached_any += usize::from(any.worst().rounds <= record.rounds_any);
        proved += usize::from(worst.rounds == bound(&limited));
        (rounds, rounds_any) = (rounds + worst.rounds, rounds_any + any.worst().rounds);
        all.extend([runs, any]);
    }
    let sum = |figure: fn(&Record) -> usize| records.iter().map(figure).sum::<usize>();
    let (shapes, (median, worst)) = (records.len(), times(&all));
    let (record, record_any) = (sum(|record| record.rounds), sum(|record| record.rounds_any));
    targets(
        "Full solver",
        &[
            (
                "Every seed reaches the record's rounds and penalty",
                format!("{reached} of {shapes} shapes"),
                reached == shapes,
            ),
            (
                "Every seed reaches the record with no limit",
                format!(
                    "{reached_any} of {shapes} shapes; {rounds_any} rounds against {record_any}"
                ),
                reached_any == shapes,
            ),
            (
                "Fewer rounds in all than the records",
                format!("{rounds} against {record}; {proved} shapes at their bound"),
                rounds < record,
            ),
            (
                "Median within 0.1 s, worst within 2 s",
                format!("{median:.4} s, {worst:.4} s"),
                median <= 0.1 && worst <= 2.0,
            ),
        ],
    );
}

pub(crate) fn search(records: &[Record], seeds: u32) {
    let title = "No catalogue, no limit";
    table(
        title,
        &[
            "Shape",
            "Bound",
            "Record",
            "Web",
            "Rounds",
            "Penalty",
            "Seconds",
            "Annealing: rounds",
            "Penalty",
            "Seconds",
            "A tenth: rounds",
            "Penalty",
            "Seconds",
        ],
    );
    let row = |record: &Record| {
        let (shape, runs) = (record.shape(), compared(record.shape(), seeds));
        let [solver, baseline, short] = &runs;
        println!(
            "| {} | {} | {} | {} | {solver} | {baseline} | {short} |",
            name(shape),
            bound(&afresh(shape)),
            record.rounds_any,
            record.web_rounds
        );
        runs
    };
    let rows: Vec<_> = records.iter().map(row).collect();
    let count = |holds: fn(&Record, &[Runs; 3]) -> bool| {
        records.iter().zip(&rows).filter(|(record, runs)| holds(record, runs)).count()
    };
    let reached = count(|record, [solver, ..]| solver.median().rounds <= record.rounds_any);
    let always = count(|record, [solver, ..]| solver.worst().rounds <= record.rounds_any);
    let above_web = count(|record, [solver, ..]| {
        record.web_unmet == 0 && solver.worst().rounds > record.web_rounds
    });
    let behind = count(|_, [_, baseline, short]| short.median().rounds > baseline.median().rounds);
    let [rounds, baseline, short] =
        [0, 1, 2].map(|method| rows.iter().map(|runs| runs[method].median().rounds).sum::<usize>());
    let [baseline_time, short_time] = [1, 2].map(|method| {
        rows.iter().flat_map(|runs| &runs[method].0).map(|run| run.processor_seconds).sum::<f64>()
    });
    let (shapes, (median, worst)) = (records.len(), times(rows.iter().map(|[solver, ..]| solver)));
    targets(
        title,
        &[
            (
                "68 in 75 reach the record",
                format!(
                    "{reached} of {shapes} at the median, {always} with every seed; {rounds} rounds"
                ),
                always * 75 >= shapes * 68,
            ),
            ("Within 4 s", format!("median {median:.2} s, worst {worst:.2} s"), worst <= 4.0),
            (
                "Never more rounds than the web tool",
                format!("more on {above_web} shapes"),
                above_web == 0,
            ),
            (
                "The short runs take a tenth of annealing's processor time",
                format!("{short_time:.1} s against {baseline_time:.1} s"),
                10.0 * short_time <= baseline_time,
            ),
            (
                "They need no more rounds on any shape, and fewer in sum",
                format!("more on {behind} shapes; {short} rounds against {baseline}"),
                behind == 0 && short < baseline,
            ),
        ],
    );
}

pub(crate) fn fixed(records: &[Record], seeds: u32) {
    let title = "The web tool's number of rounds";
    table(title, &["Shape", "Web penalty", "Bound", "Rounds", "Penalty", "Seconds"]);
    let (mut above, mut ours, mut theirs) = (0, 0, 0);
    for record in records {
        let problem = Problem {
            length: Length::Exactly(record.web_rounds),
            max_meetings: None,
            ..Problem::new(record.shape())
        };
        let (runs, bound) =
            (Runs::solve(&problem, seeds), penalty_bound(&problem, record.web_rounds, false));
        println!("| {} | {} | {bound} | {runs} |", name(record.shape()), record.web_penalty);
        above += usize::from(runs.worst().score.penalty > record.web_penalty);
        (ours, theirs) = (ours + runs.worst().score.penalty, theirs + record.web_penalty);
    }
    targets(
        title,
        &[(
            "Penalty never above the web tool's",
            format!("above on {above} shapes; {ours} points against {theirs}"),
            above == 0,
        )],
    );
}

pub(crate) fn other() {
    table(
        "Outside the records, no catalogue, no limit",
        &["Shape", "Bound", "Rounds", "Annealing", "A tenth"],
    );
    for (children, size) in
        [(33, 3), (35, 5), (36, 4), (38, 6), (40, 4), (42, 3), (45, 5), (48, 4), (54, 6), (60, 5)]
    {
        let shape = sized(children, size);
        let [solver, baseline, short] = compared(shape, 1).map(|runs| runs.median().rounds);
        println!(
            "| {} | {} | {solver} | {baseline} | {short} |",
            name(shape),
            bound(&afresh(shape))
        );
    }
}
