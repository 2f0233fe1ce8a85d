//! Enumerates every round, and every plan, of a tiny class.

use std::collections::BTreeMap;
use std::sync::Mutex;

use crate::score::pair_penalty;
use crate::shape::pairs_among;
use crate::{Shape, Split};

/// The distinct forms of a round: N! / (∏ size! · ∏ (groups of that size)!). `None` past `u64`.
pub(crate) fn count_rounds(shape: Shape) -> Option<u64> {
    let (size, larger) = (shape.children() / shape.groups(), shape.children() % shape.groups());
    // Choose who is in a larger group, then the companions of the lowest child left, in turn.
    let mut forms = choose(shape.children(), larger * (size + 1))?;
    for (size, groups) in [(size + 1, larger), (size, shape.groups() - larger)] {
        for left in 1..=groups {
            forms = forms.checked_mul(choose(left * size - 1, size - 1)?)?;
        }
    }
    Some(forms)
}

fn choose(from: usize, take: usize) -> Option<u64> {
    (0..take.min(from - take)).try_fold(1_u64, |ways, taken| {
        u64::try_from(u128::from(ways) * (from - taken) as u128 / (taken as u128 + 1)).ok()
    })
}

/// Visits each distinct form of a round once. Groups are sorted, and ordered by their first child.
pub(crate) fn for_each_round(shape: Shape, mut visit: impl FnMut(&Split)) {
    place(shape, 0, &mut Vec::new(), &mut visit);
}

fn place(shape: Shape, child: usize, round: &mut Split, visit: &mut impl FnMut(&Split)) {
    if child == shape.children() {
        return visit(round);
    }
    // With no group above its size and none too many, the children fill the groups exactly.
    let (size, larger) = (shape.children() / shape.groups(), shape.children() % shape.groups());
    let may_grow = round.iter().filter(|group| group.len() > size).count() < larger;
    for group in 0..round.len() {
        if round[group].len() < size + usize::from(may_grow) {
            round[group].push(child);
            place(shape, child + 1, round, visit);
            round[group].pop();
        }
    }
    if round.len() < shape.groups() {
        round.push(vec![child]);
        place(shape, child + 1, round, visit);
        round.pop();
    }
}

/// Whether [`best`] takes no more than a few milliseconds.
pub(crate) fn is_tiny(shape: Shape, rounds: usize) -> bool {
    const MOST_FORMS: u64 = 500;
    const MOST_PLANS: u64 = 400_000;
    // The first round is given, and the others are a multiset of forms.
    let plans = |forms: u64| choose(forms as usize + rounds - 2, rounds - 1);
    let forms =
        count_rounds(shape).filter(|&forms| rounds > 0 && (2..=MOST_FORMS).contains(&forms));
    forms.and_then(plans).is_some_and(|plans| plans <= MOST_PLANS)
}

/// The least penalty of any plan of one round or more, and that plan; `None` if there is no plan.
/// It stops early on reaching `bound`.
pub(crate) fn best(
    shape: Shape,
    rounds: usize,
    all_meet: bool,
    max_meetings: Option<usize>,
    bound: u64,
) -> Option<(u64, Vec<Split>)> {
    let (mut forms, mut pairs) = (Vec::new(), Vec::new());
    for_each_round(shape, |round| {
        let places =
            round.iter().flat_map(|group| (0..group.len()).map(|at| (group[at], &group[..at])));
        pairs.push(
            places.flat_map(|(a, lower)| lower.iter().map(move |b| pairs_among(a) + b)).collect(),
        );
        forms.push(round.clone());
    });
    let mut search = Enumeration {
        pairs: &pairs,
        rounds,
        most_unmet: if all_meet { 0 } else { shape.pairs() },
        limit: max_meetings.unwrap_or(rounds),
        bound,
        times: vec![0; shape.pairs()],
        chosen: Vec::new(),
        best: None,
    };
    // Renaming the children makes any round the first form.
    search.add(0, shape.pairs(), 0);
    let (penalty, chosen) = search.best?;
    Some((penalty, chosen.into_iter().map(|form| forms[form].clone()).collect()))
}

/// The penalty of [`best`]. It is remembered, since the same few are asked for after every edit.
pub(crate) fn least_penalty(
    shape: Shape,
    rounds: usize,
    all_meet: bool,
    max_meetings: Option<usize>,
    bound: u64,
) -> Option<u64> {
    type PenaltyQuestion = ([usize; 3], bool, Option<usize>);
    static ANSWERS: Mutex<BTreeMap<PenaltyQuestion, Option<u64>>> = Mutex::new(BTreeMap::new());
    let question = ([shape.children(), shape.groups(), rounds], all_meet, max_meetings);
    let mut answers = ANSWERS.lock().expect("nothing panics while the answers are locked");
    let least = || best(shape, rounds, all_meet, max_meetings, bound).map(|(penalty, _)| penalty);
    *answers.entry(question).or_insert_with(least)
}

struct Enumeration<'a> {
    /// The pairs that meet in each form.
    pairs: &'a [Vec<usize>],
    rounds: usize,
    most_unmet: usize,
    limit: usize,
    bound: u64,
    times: Vec<usize>,
    chosen: Vec<usize>,
    best: Option<(u64, Vec<usize>)>,
}

impl Enumeration<'_> {
    /// Tries every plan that goes on with `form`, and then with no earlier form.
    fn add(&mut self, form: usize, mut unmet: usize, mut for_repeats: u64) {
        let pairs = &self.pairs[form];
        for &pair in pairs {
            match self.times[pair] {
                times if times >= self.limit => return,
                0 => unmet -= 1,
                times => for_repeats += pair_penalty(times + 1) - pair_penalty(times),
            }
        }
        // At best, every meeting to come is new, or else a first repeat.
        let to_come = (self.rounds - self.chosen.len() - 1) * pairs.len();
        let stay_unmet = unmet.saturating_sub(to_come);
        let least = for_repeats
            + stay_unmet as u64 * pair_penalty(0)
            + to_come.saturating_sub(unmet) as u64;
        if stay_unmet > self.most_unmet
            || self.best.as_ref().is_some_and(|(best, _)| *best <= least.max(self.bound))
        {
            return;
        }
        self.chosen.push(form);
        if to_come == 0 {
            self.best = Some((least, self.chosen.clone()));
        } else {
            pairs.iter().for_each(|&pair| self.times[pair] += 1);
            (form..self.pairs.len()).for_each(|next| self.add(next, unmet, for_repeats));
            pairs.iter().for_each(|&pair| self.times[pair] -= 1);
        }
        self.chosen.pop();
    }
}
