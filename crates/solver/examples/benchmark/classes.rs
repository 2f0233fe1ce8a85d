//! The classes that are measured.

use legegrupper_solver::{Cover, Length, Problem, Rounding, Rules, Shape};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::Deserialize;

pub(crate) fn class(children: usize, size: usize) -> Problem {
    Problem::new(Shape::from_size(children, size, Rounding::Larger).expect("the shape is valid"))
}

pub(crate) fn name(problem: &Problem) -> String {
    let mut name = format!("{} in {}", problem.shape.children(), problem.shape.groups());
    if problem.rules.not_alone {
        let girls = problem.rules.categories.iter().filter(|&&own| own == Some(1)).count();
        name += &format!(", {girls} girls");
    }
    if !problem.rules.apart.is_empty() {
        name += &format!(", {} apart", problem.rules.apart.len());
    }
    name
}

/// Two periods in which all host in turn.
pub(crate) fn year_in_turn(mut problem: Problem) -> Problem {
    problem.length = Length::Exactly(2);
    problem.households.each_member = true;
    problem
}

/// The lots stand in for the children's names.
pub(crate) fn with_cover(problem: Problem) -> Problem {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(problem.seed.into());
    let lots = (0..problem.shape.children()).map(|_| random.next_u64()).collect();
    Problem { cover: Some(Cover { lots, ..Cover::default() }), ..problem }
}

/// A row of `data/records.csv` or `data/no-repeats.csv`.
#[derive(Deserialize)]
struct ShapeRecord {
    children: usize,
    groups: usize,
    rounds: usize,
}

/// Each class without rules, and its rounds.
pub(crate) fn records(table: &str) -> Vec<(Problem, usize)> {
    let mut classes = Vec::new();
    for record in csv::Reader::from_reader(table.as_bytes()).deserialize() {
        let ShapeRecord { children, groups, rounds } = record.expect("the table is well formed");
        let shape = Shape::from_groups(children, groups).expect("the shape is valid");
        classes.push((Problem::new(shape), rounds));
    }
    classes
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
    siblings: Vec<Vec<usize>>,
    no_host: Vec<usize>,
}

pub(crate) fn real_classes() -> Vec<Problem> {
    let entries: Vec<RealClass> =
        serde_json::from_str(include_str!("../../data/real-classes.json"))
            .expect("the classes are well formed");
    let mut classes = Vec::new();
    for RealClass { children, girls, size, not_alone, apart, siblings, no_host } in entries {
        let mut problem = class(children, size);
        problem.households.siblings = siblings;
        problem.rules = Rules {
            categories: (0..children).map(|child| Some(usize::from(child < girls))).collect(),
            not_alone,
            allow_exceptions: not_alone,
            apart,
            never_host: no_host,
            ..Rules::default()
        };
        classes.push(problem);
    }
    classes
}
