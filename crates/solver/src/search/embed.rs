//! Finds the history and the locked groups again in a design, so that its other rounds finish it.

use super::jobs::SearchJob;
use super::plain::pair_of;
use crate::Split;
use crate::model::{Constraints, Model};

/// The design's rounds that are not in the history, with the children named and the locked groups
/// in their places. `None` if the steps run out, or if it does not hold what is given.
pub(super) fn embed(
    model: &Model,
    design: &[Split],
    steps: u64,
    job: &mut SearchJob,
) -> Option<Vec<Split>> {
    let (problem, children) = (&model.problem, model.children);
    let given: Vec<&Split> = problem.history.iter().chain(&problem.locked).collect();
    if design.len() > 64
        || design.len() < given.len()
        || design.iter().flatten().flatten().any(|&c| c >= children)
    {
        return None;
    }
    let mut meets_in = vec![0; model.shape.pairs()];
    for (at, group) in
        design.iter().enumerate().flat_map(|(at, round)| round.iter().map(move |g| (at, g)))
    {
        for (a, b) in
            group.iter().flat_map(|&a| group.iter().filter(move |&&b| b < a).map(move |&b| (a, b)))
        {
            meets_in[pair_of(a as u16, b as u16)] |= 1 << at;
        }
    }
    let group_of = |child| given.iter().map(|round| only_group_of(child, round)).collect();
    let group_of: Vec<Vec<_>> = (0..children).map(group_of).collect();
    let mut places: Vec<u16> = (0..children as u16).collect();
    job.random.shuffle(&mut places);
    let held = problem.history.len();
    let is_parted = |&(a, b): &(usize, usize)| a == b || meets_in[pair_of(a as u16, b as u16)] == 0;
    let keeps_apart = problem.rules.apart.iter().all(is_parted);
    let mut search = Embedding {
        constraints: model.constraints(),
        keeps_apart,
        held,
        order: linked_order(&given, &group_of),
        group_of,
        meets_in,
        places,
        end: job.spent + steps,
    };
    let mut options = vec![u64::MAX >> (64 - design.len()); given.len() * (children + 1)];
    search.place(0, &mut options, job).then_some(())?;

    let mut child_in = vec![0; children];
    search
        .order
        .iter()
        .zip(&search.places)
        .for_each(|(&child, &place)| child_in[usize::from(place)] = child);
    let (options, mut left) = (&options[given.len() * children..], u64::MAX >> (64 - design.len()));
    // The most particular rounds choose first, and the rounds after the given ones take any.
    let mut choosers: Vec<_> =
        (0..design.len()).map(|at| (at, *options.get(at).unwrap_or(&left))).collect();
    choosers.sort_by_key(|(_, options)| options.count_ones());
    let mut rounds = vec![Split::new(); design.len()];
    for (at, options) in choosers {
        let chosen =
            Some(options & left).filter(|&free| free != 0).unwrap_or(left).trailing_zeros();
        left ^= 1 << chosen;
        let name = |group: &Vec<usize>| group.iter().map(|&place| child_in[place]).collect();
        rounds[at] = design[chosen as usize].iter().map(name).collect();
    }
    Some(rounds.split_off(held))
}

/// A child who changed groups within a round has no one place in it, and counts as absent.
fn only_group_of(child: usize, round: &Split) -> Option<usize> {
    let mut groups = (0..round.len()).filter(|&group| round[group].contains(&child));
    let first = groups.next()?;
    groups.next().is_none().then_some(first)
}

/// Each child in turn is the one who shares groups with earlier ones in the most rounds, so that a
/// wrong place shows at once.
fn linked_order(given: &[&Split], group_of: &[Vec<Option<usize>>]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..group_of.len()).collect();
    let mut seen: Vec<Vec<usize>> = given.iter().map(|round| vec![0; round.len()]).collect();
    for next in 0..order.len() {
        let links = |&at: &usize| {
            let mates =
                group_of[order[at]].iter().zip(&seen).filter_map(|(&g, seen)| Some(seen[g?]));
            (
                mates.clone().filter(|&mates| mates > 0).count(),
                mates.clone().sum::<usize>(),
                mates.count(),
            )
        };
        let best = (next..order.len()).max_by_key(links).unwrap_or(next);
        order.swap(next, best);
        for (&group, seen) in group_of[order[next]].iter().zip(&mut seen) {
            group.into_iter().for_each(|group| seen[group] += 1);
        }
    }
    order
}

struct Embedding<'a> {
    constraints: &'a Constraints,
    /// Whether the design was made for the pairs kept apart, which must then get places that never meet.
    keeps_apart: bool,
    /// The given rounds that are held. Whoever is in no group of one of those was absent.
    held: usize,
    /// By child and given round.
    group_of: Vec<Vec<Option<usize>>>,
    order: Vec<usize>,
    /// For each pair of places, the set of the design's rounds in which it meets.
    meets_in: Vec<u64>,
    /// The places of the children so far, in their order, and then the free ones.
    places: Vec<u16>,
    end: u64,
}

impl Embedding<'_> {
    /// Places the children from `next` on, by backtracking. For each given round, `options` starts
    /// with the set of the design's rounds that it can still be; the rest is room for each depth.
    fn place(&mut self, next: usize, options: &mut [u64], job: &mut SearchJob) -> bool {
        let Some(&child) = self.order.get(next) else { return true };
        let (options, deeper) = options.split_at_mut(self.group_of[child].len());
        for at in next..self.places.len() {
            if !job.goes_on(self.end) {
                return false;
            }
            // A design's places are named for the children whose categories they were made for.
            if self.constraints.category(self.places[at].into()) != self.constraints.category(child)
            {
                continue;
            }
            self.places.swap(next, at);
            deeper[..options.len()].copy_from_slice(options);
            let agrees = |earlier: usize| {
                let meets_in = self.meets_in[pair_of(self.places[next], self.places[earlier])];
                let is_apart = self.constraints.apart[child].contains(&self.order[earlier]);
                if self.keeps_apart && is_apart && meets_in != 0 {
                    return false;
                }
                let groups = self.group_of[child].iter().zip(&self.group_of[self.order[earlier]]);
                job.spent += 1 + options.len() as u64;
                groups.zip(&mut *deeper).enumerate().all(|(round, ((own, other), options))| {
                    *options &= match (own, other) {
                        (None, None) => u64::MAX,
                        (None, _) | (_, None) if round < self.held => u64::MAX,
                        _ if own == other => meets_in,
                        _ => !meets_in,
                    };
                    *options != 0
                })
            };
            if (0..next).rev().all(agrees) && self.place(next + 1, deeper, job) {
                return true;
            }
            self.places.swap(next, at);
        }
        false
    }
}
