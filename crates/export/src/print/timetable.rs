//! How the class plan shows when a round's visits are.

use crate::handout::{HandoutRound, HandoutTime, HandoutVisit};

/// More rows than this beyond a group's own visits would leave the houses mostly empty.
const MOST_EXTRA_ROWS: usize = 2;

pub(super) enum Timetable<'a> {
    /// Each group meets once, most of them at the time of this visit.
    Once(Option<&'a HandoutVisit>),
    /// The margin has a row for the time of each of these, and every visit stands in its row.
    Rows(Vec<&'a HandoutVisit>),
    /// The groups have too little in common, so each house gives its own times.
    Own,
}

impl<'a> Timetable<'a> {
    pub(super) fn of(round: &'a HandoutRound) -> Self {
        if !round.has_several_visits() {
            return Self::Once(round.usual_visits().first().copied());
        }
        let mut rows: Vec<&HandoutVisit> = round.visits().collect();
        rows.sort_by_key(|visit| row_key(visit));
        rows.dedup_by_key(|visit| row_key(visit));
        if rows.iter().any(|visit| visit.time.span.is_none()) {
            rows.sort_by_key(|visit| visit.number);
        }
        let most_visits = round.groups.iter().map(|group| group.visits.len()).max().unwrap_or(0);
        let has_clash = round.groups.iter().any(|group| {
            group.visits.windows(2).any(|pair| row_key(&pair[0]) == row_key(&pair[1]))
        });
        if has_clash || rows.len() > most_visits + MOST_EXTRA_ROWS {
            Self::Own
        } else {
            Self::Rows(rows)
        }
    }
}

/// Visits with the same key share a row. Those without days are told apart by their numbers.
pub(super) fn row_key(visit: &HandoutVisit) -> (&HandoutTime, Option<u32>) {
    (&visit.time, visit.time.span.is_none().then_some(visit.number))
}
