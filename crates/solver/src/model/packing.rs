//! Decides whether one round can keep the rules, by exhaustive search within a step budget.
//!
//! Units that no rule tells apart are one *sort* and are only counted, so a class of girls and
//! boys has a few hundred states. Groups are filled one at a time, each around the first sort
//! that is left, and a state that has failed is not tried again.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::constraints::{Constraints, Division, seats};
use crate::{Members, Shape, Split};

/// The step budget for deciding about one round: a few milliseconds.
pub(crate) const PACKING_STEPS: usize = 300_000;

/// Why there is no round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unpacked {
    Impossible,
    OutOfSteps,
}

/// The units among `children`, by sort, with the most constrained first.
pub(super) fn sorts(constraints: &Constraints, children: &[usize]) -> Vec<Vec<Members>> {
    let mut sorts = BTreeMap::<_, Vec<Members>>::new();
    for &child in children.iter().filter(|&&child| constraints.unit[child][0] == child) {
        let mut unit = constraints.unit[child].clone();
        unit.sort_by_key(|&member| constraints.category(member));
        let categories: Vec<_> = unit.iter().map(|&member| constraints.category(member)).collect();
        let apart: usize = unit.iter().map(|&member| constraints.apart[member].len()).sum();
        let own = unit.iter().any(|&member| constraints.is_named[member]).then_some(child);
        let key = (Reverse(unit.len()), Reverse(apart), Reverse(own), categories);
        sorts.entry(key).or_default().push(unit);
    }
    sorts.into_values().collect()
}

/// A round of `shape` made of `sorts`, with at most `exceptions` to the category rules.
pub(super) fn pack(
    constraints: &Constraints,
    sorts: &[Vec<Members>],
    shape: Shape,
    exceptions: usize,
    steps: &mut usize,
) -> Result<Split, Unpacked> {
    let mut search = Packer {
        constraints,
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

/// A round with few exceptions.
pub(super) struct Fewest {
    pub(super) round: Split,
    pub(super) exceptions: usize,
    /// It is proved that no round has fewer than this.
    pub(super) least: usize,
}

/// The round with the fewest exceptions that is found, up to `most`.
pub(super) fn pack_with_fewest(
    constraints: &Constraints,
    sorts: &[Vec<Members>],
    shape: Shape,
    most: usize,
    steps: &mut usize,
) -> Result<Fewest, Unpacked> {
    let count =
        |round: &Split| round.iter().map(|group| constraints.exceptions(&seats(group))).sum();
    let mut round = pack(constraints, sorts, shape, most, steps)?;
    let (mut least, mut untried, share) = (0, 0, *steps / 4);
    while untried < count(&round) {
        let tried: usize = (untried + count(&round)) / 2;
        match pack(constraints, sorts, shape, tried, &mut share.clone()) {
            Ok(better) => round = better,
            Err(Unpacked::Impossible) => (least, untried) = (tried + 1, tried + 1),
            Err(Unpacked::OutOfSteps) => untried = tried + 1,
        }
    }
    Ok(Fewest { exceptions: count(&round), round, least })
}

/// What is still to be made, and how many exceptions it may have.
#[derive(Clone, Copy)]
struct Rest {
    groups: usize,
    larger: usize,
    exceptions: usize,
}

struct Packer<'a> {
    constraints: &'a Constraints,
    sorts: &'a [Vec<Members>],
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

impl Packer<'_> {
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
        let mut kept_from = unit.iter().flat_map(|&member| &self.constraints.apart[member]);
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
            after.exceptions.checked_sub(self.constraints.exceptions(&self.seated[start..]))
            && self.constraints.breaches(&self.seated[start..]) == 0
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
        let of_division = |division: &Division| {
            let mut counts = vec![0; division.count];
            for (units, &left) in self.sorts.iter().zip(&self.left) {
                for category in units[0].iter().filter_map(|&member| division.of[member]) {
                    counts[usize::from(category)] += usize::from(left);
                }
            }
            least_exceptions(division, &counts, groups)
        };
        self.constraints.divisions.iter().map(of_division).sum()
    }

    fn spend(&mut self, steps: usize) -> Result<(), Unpacked> {
        *self.steps = self.steps.checked_sub(steps).ok_or(Unpacked::OutOfSteps)?;
        Ok(())
    }
}

/// With `counts` in the categories, the last of a category is alone; and a mixed group needs two
/// categories, one not the largest, with two children from each if nobody may be alone.
fn least_exceptions(division: &Division, counts: &[usize], groups: usize) -> usize {
    let alone = counts.iter().filter(|&&count| count == 1 && division.not_alone).count();
    let shares = counts.iter().map(|count| count / (1 + usize::from(division.not_alone)));
    let (all, largest) = (shares.clone().sum::<usize>(), shares.max().unwrap_or(0));
    let unmixed = groups.saturating_sub((all - largest).min(all / 2));
    alone.max(if division.mixed { unmixed } else { 0 })
}
