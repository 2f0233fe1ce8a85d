//! The clashes that have a name, because one kind of rule causes them by itself.

use super::constraints::{Constraints, Division, seats};
use super::packing::{PACKING_STEPS, Unpacked, pack, sorts};
use crate::{Clash, Members, Problem, Shape, SmallHome};

/// Bounds the search for children who are all kept from each other.
const CLIQUE_STEPS: usize = 20_000;

/// Checks a round without locks.
pub(super) fn check(problem: &Problem, constraints: &Constraints) -> Result<(), Clash> {
    let shape = problem.shape;
    pairs(constraints, shape)?;
    sets(constraints)?;
    if problem.rules.allow_exceptions { Ok(()) } else { divisions(problem) }
}

fn pairs(constraints: &Constraints, shape: Shape) -> Result<(), Clash> {
    let Constraints { apart, unit, .. } = constraints;
    for (a, others) in apart.iter().enumerate() {
        if let Some(&b) = others.iter().find(|b| unit[a].contains(b)) {
            return Err(Clash::ApartAndTogether { a, b });
        }
    }
    let largest_group = shape.largest();
    if let Some(unit) = unit.iter().find(|unit| unit.len() > largest_group) {
        return Err(Clash::TogetherTooMany { children: unit.clone(), largest_group });
    }
    let named: Vec<usize> = (0..unit.len()).filter(|&child| !apart[child].is_empty()).collect();
    let groups = shape.groups();
    all_apart(constraints, &named, groups + 1, &mut CLIQUE_STEPS.clone())
        .map_or(Ok(()), |children| Err(Clash::ApartTooMany { children, groups }))
}

/// `wanted` of the `candidates` who are all kept from each other.
fn all_apart(
    constraints: &Constraints,
    candidates: &[usize],
    wanted: usize,
    steps: &mut usize,
) -> Option<Members> {
    if wanted == 0 {
        return Some(Vec::new());
    }
    let firsts = &candidates[..(candidates.len() + 1).checked_sub(wanted)?];
    for (at, &child) in firsts.iter().enumerate() {
        *steps = steps.checked_sub(candidates.len() - at)?;
        let mut rest = candidates[at + 1..].to_vec();
        rest.retain(|&other| constraints.are_apart(child, other));
        if let Some(others) = all_apart(constraints, &rest, wanted - 1, steps) {
            return Some([vec![child], others].concat());
        }
    }
    None
}

fn sets(constraints: &Constraints) -> Result<(), Clash> {
    for set in &constraints.not_all {
        if set.iter().all(|child| constraints.unit[set[0]].contains(child)) {
            return Err(Clash::AllKeptTogether { children: set.clone() });
        }
    }
    for &(child, ref company) in &constraints.with_one_of {
        if company.iter().all(|&other| constraints.are_apart(child, other)) {
            return Err(Clash::KeptFromCompany { child });
        }
    }
    Ok(())
}

/// Checks that each small home can take some group of a round with no rules of its own.
pub(super) fn small_homes(problem: &Problem, constraints: &Constraints) -> Result<(), Clash> {
    let smallest = problem.shape.smallest();
    for &SmallHome { child, most_guests, .. } in &problem.households.small_homes {
        let own = problem.households.of(&child);
        let fewest_guests = |&host: &usize| {
            let at_home = own.iter().filter(|&&other| !constraints.are_apart(host, other)).count();
            let tied = constraints.unit[host].iter().filter(|other| !own.contains(other)).count();
            smallest.saturating_sub(at_home).max(tied)
        };
        if own.iter().all(|host| fewest_guests(host) > most_guests) {
            let smallest_group = smallest.max(constraints.unit[child].len());
            return Err(Clash::NoGroupSmallEnough { child, smallest_group });
        }
    }
    Ok(())
}

fn divisions(problem: &Problem) -> Result<(), Clash> {
    let shape = problem.shape;
    let everyone: Vec<usize> = (0..shape.children()).collect();
    let fails = |division: &Division| {
        let constraints = Constraints::of_divisions(everyone.len(), vec![division.clone()]);
        let sorts = sorts(&constraints, &everyone);
        pack(&constraints, &sorts, shape, 0, &mut PACKING_STEPS.clone())
            == Err(Unpacked::Impossible)
    };
    let [categories, classes] = Division::both(problem);
    if let Some(categories) = categories {
        let all = seats(&everyone);
        if let Some(&child) = all.iter().find(|&&child| categories.is_alone(&all, child)) {
            return Err(Clash::OnlyOneOfCategory { child: child.into() });
        } else if categories.mixed && fails(&Division { not_alone: false, ..categories.clone() }) {
            return Err(Clash::CannotMix);
        } else if categories.not_alone && fails(&categories) {
            return Err(Clash::SomeoneAlone);
        }
    }
    if classes.as_ref().is_some_and(fails) { Err(Clash::CannotMixClasses) } else { Ok(()) }
}
