//! Decides whether one round can keep the rules, by exhaustive search within a step budget.
//!
//! Units that no rule tells apart are one *sort* and are only counted, so a class of girls and
//! boys has a few hundred states. Groups are filled one at a time, each around the first sort
//! that is left, and a state that has failed is not tried again.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::ties::Ties;
use crate::{Group, Round, Shape};

/// Why there is no round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unpacked {
    Impossible,
    OutOfSteps,
}

/// The units among `children`, by sort, with the most constrained first.
pub(super) fn sorts(ties: &Ties, children: &[usize]) -> Vec<Vec<Group>> {
    let mut sorts = BTreeMap::<_, Vec<Group>>::new();
    for &child in children {
        let mut unit = ties.unit[child].clone();
        unit.retain(|member| children.binary_search(member).is_ok());
        if unit[0] == child {
            unit.sort_by_key(|&member| ties.category[member]);
            let categories: Vec<_> = unit.iter().map(|&member| ties.category[member]).collect();
            let apart: usize = unit.iter().map(|&member| ties.apart[member].len()).sum();
            let own = (apart > 0).then_some(child);
            let key = (Reverse(unit.len()), Reverse(apart), own, categories);
            sorts.entry(key).or_default().push(unit);
        }
    }
    sorts.into_values().collect()
}

/// A round of `shape` made of `sorts`, with at most `exceptions` to the category rules.
pub(super) fn pack(
    ties: &Ties,
    sorts: &[Vec<Group>],
    shape: Shape,
    exceptions: usize,
    steps: &mut usize,
) -> Result<Round, Unpacked> {
    let mut search = Search {
        ties,
        sorts,
        small: shape.children() / shape.groups(),
        left: sorts.iter().map(|units| units.len() as u16).collect(),
        seated: Vec::new(),
        ends: Vec::new(),
        failed: HashMap::new(),
        steps,
    };
    let larger = shape.children() % shape.groups();
    if !search.next_group(Rest { groups: shape.groups(), larger, exceptions })? {
        return Err(Unpacked::Impossible);
    }
    let mut seated = search.seated.iter().map(|&child| usize::from(child)).enumerate().peekable();
    let group =
        |&end| std::iter::from_fn(|| Some(seated.next_if(|seat| seat.0 < end)?.1)).collect();
    Ok(search.ends.iter().map(group).collect())
}

/// The round with the fewest exceptions that is found, and their number.
pub(super) fn pack_with_fewest(
    ties: &Ties,
    sorts: &[Vec<Group>],
    shape: Shape,
    steps: &mut usize,
) -> Result<(Round, usize), Unpacked> {
    let count = |round: Round| {
        let seats = |group: &Group| group.iter().map(|&child| child as u16).collect::<Vec<_>>();
        let exceptions = round.iter().map(|group| ties.exceptions(&seats(group))).sum::<usize>();
        (round, exceptions)
    };
    let mut best = count(pack(ties, sorts, shape, usize::MAX, steps)?);
    let (mut fewest, share) = (0, *steps / 4);
    while fewest < best.1 {
        let tried = (fewest + best.1) / 2;
        match pack(ties, sorts, shape, tried, &mut share.clone()) {
            Ok(round) => best = count(round),
            Err(_) => fewest = tried + 1,
        }
    }
    Ok(best)
}

/// What is still to be made, and how many exceptions it may have.
#[derive(Clone, Copy)]
struct Rest {
    groups: usize,
    larger: usize,
    exceptions: usize,
}

struct Search<'a> {
    ties: &'a Ties,
    sorts: &'a [Vec<Group>],
    small: usize,
    /// The units left of each sort.
    left: Vec<u16>,
    seated: Vec<u16>,
    /// Where each full group ends in `seated`.
    ends: Vec<usize>,
    /// For the units and larger groups left, the most exceptions known not to be enough.
    failed: HashMap<(Vec<u16>, usize), usize>,
    steps: &'a mut usize,
}

impl Search<'_> {
    fn next_group(&mut self, rest: Rest) -> Result<bool, Unpacked> {
        let Some(first) = self.left.iter().position(|&units| units > 0) else { return Ok(true) };
        self.spend(self.sorts.len())?;
        let state = (self.left.clone(), rest.larger);
        if self.failed.get(&state).is_some_and(|&too_few| rest.exceptions <= too_few)
            || self.least_exceptions(rest.groups) > rest.exceptions
        {
            return Ok(false);
        }
        for (extra, groups) in [(1, rest.larger), (0, rest.groups - rest.larger)] {
            if groups > 0 {
                let after = Rest { groups: rest.groups - 1, larger: rest.larger - extra, ..rest };
                if self.seat(first, self.small + extra, after)? {
                    return Ok(true);
                }
            }
        }
        self.failed.insert(state, rest.exceptions);
        Ok(false)
    }

    /// Seats a unit of `sort` in the open group, which has `room`, and goes on from there.
    fn seat(&mut self, sort: usize, room: usize, after: Rest) -> Result<bool, Unpacked> {
        self.spend(1)?;
        let Some(last) = self.left[sort].checked_sub(1) else { return Ok(false) };
        let unit = &self.sorts[sort][usize::from(last)];
        let (start, before) = (self.ends.last().copied().unwrap_or(0), self.seated.len());
        let mut kept_from = unit.iter().flat_map(|&member| &self.ties.apart[member]);
        if unit.len() > room
            || kept_from.any(|&other| self.seated[start..].contains(&(other as u16)))
        {
            return Ok(false);
        }
        self.left[sort] = last;
        self.seated.extend(unit.iter().map(|&member| member as u16));
        if room > unit.len() {
            for next in sort..self.sorts.len() {
                if self.seat(next, room - unit.len(), after)? {
                    return Ok(true);
                }
            }
        } else if let Some(exceptions) =
            after.exceptions.checked_sub(self.ties.exceptions(&self.seated[start..]))
        {
            self.ends.push(self.seated.len());
            if self.next_group(Rest { exceptions, ..after })? {
                return Ok(true);
            }
            self.ends.pop();
        }
        self.seated.truncate(before);
        self.left[sort] += 1;
        Ok(false)
    }

    fn least_exceptions(&self, groups: usize) -> usize {
        let mut counts = vec![0; self.ties.categories];
        for (units, &left) in self.sorts.iter().zip(&self.left) {
            for category in units[0].iter().filter_map(|&member| self.ties.category[member]) {
                counts[usize::from(category)] += usize::from(left);
            }
        }
        least_exceptions(self.ties, &counts, groups)
    }

    fn spend(&mut self, steps: usize) -> Result<(), Unpacked> {
        *self.steps = self.steps.checked_sub(steps).ok_or(Unpacked::OutOfSteps)?;
        Ok(())
    }
}

/// With `counts` in the categories, the last of a category is alone; and a mixed group needs two
/// categories, one not the largest, with two children from each if nobody may be alone.
fn least_exceptions(ties: &Ties, counts: &[usize], groups: usize) -> usize {
    let alone = counts.iter().filter(|&&count| count == 1 && ties.not_alone).count();
    let shares = counts.iter().map(|count| count / (1 + usize::from(ties.not_alone)));
    let (all, largest) = (shares.clone().sum::<usize>(), shares.max().unwrap_or(0));
    let unmixed = groups.saturating_sub((all - largest).min(all / 2));
    alone.max(if ties.mixed { unmixed } else { 0 })
}
