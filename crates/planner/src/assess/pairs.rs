//! Who meets whom. Every pair is either in a figure or in a list of those left out of it.

use legegrupper_class::ChildId;
use legegrupper_solver::{COVER_PAIRS, Recount, Split};

use crate::numbering::Numbering;

pub type Pair = [ChildId; 2];

#[derive(Default)]
pub struct Pairs {
    /// The pairs that are to meet: all, or, where classes are mixed, all but classmates.
    pub wanted: usize,
    /// Those of them that the rules keep from meeting, those that it would take an allowed
    /// exception to bring together, and those that just do not meet.
    pub ruled_out: Vec<Pair>,
    pub need_exception: Vec<Pair>,
    pub unmet: Vec<Pair>,
    /// Those of `ruled_out` that a rule keeps apart, and the pairs that are left out to hide them.
    /// Cover is not among `unmet`.
    pub kept_apart: Vec<Pair>,
    pub cover: Vec<Pair>,
    /// This year's rounds until the last of them has met.
    pub last_first_meeting: usize,
    /// The fewest and the most children that a child meets for the first time this year.
    pub new_playmates: (usize, usize),
    /// Pairs that this year repeats and that the rules keep together. The figures below omit them.
    pub kept_together: Vec<Pair>,
    /// An allowed exception may part some of them.
    pub exception_may_part: bool,
    /// The pairs that this year repeats.
    pub repeated: usize,
    /// The most rounds in all of a pair that meets this year, and of one in a round not begun.
    pub most_meetings: usize,
    pub most_meetings_ahead: usize,
}

#[derive(Clone, Copy, Default)]
struct PairRecord {
    times: usize,
    first: usize,
    last: usize,
    is_ruled_out: bool,
    is_kept_apart: bool,
    is_kept_together: bool,
    /// Either holds only as long as no exception is made.
    unless_exception: bool,
}

impl Pairs {
    pub(super) fn of(
        numbering: &Numbering<'_>,
        rounds: &[Split],
        recount: Option<&Recount>,
    ) -> Self {
        let (class, children) = (numbering.class, numbering.ids.len());
        let (year_start, begun) = (class.plan.year_start(), numbering.begun);
        let (records, classes) = (records(children, rounds, recount), numbering.mixed_classes());
        let school_class = |child: usize| classes.get(child).copied().flatten();
        let (mut pairs, mut new_playmates) = (Self::default(), vec![0; children]);
        for (a, b) in (0..children).flat_map(|a| (a + 1..children).map(move |b| (a, b))) {
            let (record, pair) = (records[a * children + b], [a, b].map(|at| numbering.ids[at]));
            if school_class(a).is_none() || school_class(a) != school_class(b) {
                pairs.wanted += 1;
                match record {
                    PairRecord { times: 0, is_ruled_out: true, unless_exception: true, .. } => {
                        pairs.need_exception.push(pair);
                    }
                    PairRecord { times: 0, is_ruled_out: true, .. } => {
                        pairs.ruled_out.push(pair);
                        if record.is_kept_apart {
                            pairs.kept_apart.push(pair);
                        }
                    }
                    PairRecord { times: 0, .. } => pairs.unmet.push(pair),
                    PairRecord { first, .. } => {
                        let rounds = (first + 1).saturating_sub(year_start);
                        pairs.last_first_meeting = pairs.last_first_meeting.max(rounds);
                    }
                }
            }
            if record.times == 0 || record.last < year_start {
                continue;
            }
            if record.first >= year_start {
                new_playmates[a] += 1;
                new_playmates[b] += 1;
            }
            if record.is_kept_together && record.times > 1 {
                pairs.kept_together.push(pair);
                pairs.exception_may_part |= record.unless_exception;
                continue;
            }
            pairs.repeated += usize::from(record.times > 1);
            pairs.most_meetings = pairs.most_meetings.max(record.times);
            if record.last >= begun {
                pairs.most_meetings_ahead = pairs.most_meetings_ahead.max(record.times);
            }
        }
        let counts = || new_playmates.iter().copied();
        pairs.new_playmates = counts().min().zip(counts().max()).unwrap_or_default();
        if class.plan.settings.cover && pairs.unmet_are_cover() {
            pairs.cover = std::mem::take(&mut pairs.unmet);
        }
        pairs
    }

    /// Those of two parts of a class, as one.
    pub(super) fn joined(mut self, other: Self) -> Self {
        self.wanted += other.wanted;
        self.ruled_out.extend(other.ruled_out);
        self.need_exception.extend(other.need_exception);
        self.unmet.extend(other.unmet);
        self.kept_apart.extend(other.kept_apart);
        self.cover.extend(other.cover);
        self.kept_together.extend(other.kept_together);
        self.last_first_meeting = self.last_first_meeting.max(other.last_first_meeting);
        let (own, theirs) = (self.new_playmates, other.new_playmates);
        self.new_playmates = (own.0.min(theirs.0), own.1.max(theirs.1));
        self.exception_may_part |= other.exception_may_part;
        self.repeated += other.repeated;
        self.most_meetings = self.most_meetings.max(other.most_meetings);
        self.most_meetings_ahead = self.most_meetings_ahead.max(other.most_meetings_ahead);
        self
    }

    /// Whether the unmet pairs are few, and share no child with each other or a pair kept apart.
    fn unmet_are_cover(&self) -> bool {
        let all = || self.unmet.iter().chain(&self.kept_apart).flatten();
        let is_in_one = |child: &ChildId| all().filter(|&other| other == child).count() == 1;
        !self.kept_apart.is_empty()
            && self.unmet.len() <= COVER_PAIRS
            && self.unmet.iter().flatten().all(is_in_one)
    }

    /// Whether a reader can tell from the plan alone who is kept apart.
    pub fn shows_who_is_kept_apart(&self) -> bool {
        !self.kept_apart.is_empty() && self.unmet.is_empty() && self.cover.is_empty()
    }

    /// The pairs that "everyone meets" does not go for.
    pub fn excepted(&self) -> usize {
        self.ruled_out.len() + self.need_exception.len() + self.cover.len()
    }

    pub fn never_meet(&self) -> usize {
        self.excepted() + self.unmet.len()
    }

    pub fn has_no_repeats(&self) -> bool {
        self.repeated == 0 && self.kept_together.is_empty()
    }

    /// Rounded down, so that 100 means all.
    pub fn percent_met(&self) -> usize {
        (100 * (self.wanted - self.never_meet())).checked_div(self.wanted).unwrap_or(100)
    }
}

/// A square table, filled where the row's child is the lower.
fn records(children: usize, rounds: &[Split], recount: Option<&Recount>) -> Vec<PairRecord> {
    let mut records = vec![PairRecord::default(); children * children];
    let place = |(a, b): (usize, usize)| a.min(b) * children + a.max(b);
    for (index, round) in rounds.iter().enumerate() {
        for group in round {
            for (at, &a) in group.iter().enumerate() {
                for &b in &group[..at] {
                    let record = &mut records[place((a, b))];
                    record.first = if record.times == 0 { index } else { record.first };
                    record.times += 1;
                    record.last = index;
                }
            }
        }
    }
    for left_out in recount.iter().flat_map(|recount| &recount.left_out) {
        let record = &mut records[place(left_out.pair)];
        record.is_kept_together = left_out.together;
        record.is_kept_apart = !left_out.together;
        record.is_ruled_out = !left_out.together;
        record.unless_exception = left_out.unless_exception;
    }
    for &pair in recount.iter().flat_map(|recount| &recount.cannot_meet) {
        records[place(pair)].is_ruled_out = true;
    }
    for &pair in recount.iter().flat_map(|recount| &recount.need_exception) {
        records[place(pair)].unless_exception = true;
    }
    records
}
