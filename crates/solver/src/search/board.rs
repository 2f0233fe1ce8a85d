//! What a local search sees of a plan: a tally, and moves that change it and keep the rules.

use super::jobs::SearchJob;
use super::tally::Tally;
use crate::Split;

/// A plan under local search. A move comes with what it would add to the tally's cost.
pub(super) trait Board: Send {
    type Move: Copy;
    /// Who sits where, without the counts.
    type Seating: Send;

    fn tally(&mut self) -> &mut Tally;
    /// Hears that the prices or the weight of an item have changed.
    fn reprice(&mut self, _item: usize) {}
    /// How many counts an ordinary item stands for.
    fn order(&self) -> usize;
    fn length(&self) -> usize;
    /// A random move, if it costs at most `most_price`.
    fn any_move(&mut self, most_price: i64, job: &mut SearchJob) -> Option<(i64, Self::Move)>;
    /// The cheapest move that brings `item` nearer the goal, disturbs no place that `rests`, and
    /// costs at most `most_price`.
    fn cheapest_move(
        &mut self,
        item: usize,
        most_price: i64,
        rests: impl Fn(usize) -> bool,
        job: &mut SearchJob,
    ) -> Option<(i64, Self::Move)>;
    fn make(&mut self, change: Self::Move, job: &mut SearchJob);
    /// Numbers below `places()` for what the move disturbs.
    fn places_of(&self, change: Self::Move) -> [usize; 2];
    fn places(&self) -> usize;
    fn seating(&self) -> Self::Seating;
    fn rounds(&self, seating: &Self::Seating) -> Vec<Split>;
}
