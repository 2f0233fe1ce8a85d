//! The figures to beat.

use legegrupper_solver::Shape;
use serde::Deserialize;

/// A row of `data/records.csv`.
#[derive(Deserialize)]
pub(crate) struct Record {
    children: usize,
    groups: usize,
    /// The fewest rounds with no limit on meetings.
    pub(crate) rounds_any: usize,
    /// The fewest rounds with at most three meetings, and the penalty there.
    pub(crate) rounds: usize,
    pub(crate) penalty: u64,
    pub(crate) web_rounds: usize,
    pub(crate) web_unmet: usize,
    pub(crate) web_penalty: u64,
}

impl Record {
    pub(crate) fn all() -> Vec<Self> {
        let mut reader = csv::Reader::from_reader(&include_bytes!("../../data/records.csv")[..]);
        reader.deserialize().collect::<Result<_, _>>().expect("the records are well formed")
    }

    pub(crate) fn shape(&self) -> Shape {
        Shape::from_groups(self.children, self.groups).expect("the records hold valid shapes")
    }
}
