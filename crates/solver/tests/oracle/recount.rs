//! The rules and the figures, written from the documentation. Nothing here calls the solver.

use legegrupper_solver::{Members, Problem, Split};

pub(crate) type Pair = (usize, usize);

pub(crate) fn pairs(children: usize) -> impl Iterator<Item = Pair> + Clone {
    (0..children).flat_map(move |a| (a + 1..children).map(move |b| (a, b)))
}

pub(crate) fn times(rounds: &[Split], (a, b): Pair) -> usize {
    rounds.iter().flatten().filter(|group| group.contains(&a) && group.contains(&b)).count()
}

pub(crate) fn points(times: usize) -> u64 {
    if times == 0 { 10 } else { (times as u64 - 1).pow(3) }
}

/// Every way to split `children` into groups of these sizes.
fn splits(children: &[usize], sizes: &[usize]) -> Vec<Split> {
    let Some((&first, others)) = children.split_first() else { return vec![Vec::new()] };
    let mut rounds = Vec::new();
    for set in 0..1_usize << others.len() {
        let Some(at) = sizes.iter().position(|&size| size == set.count_ones() as usize + 1) else {
            continue;
        };
        let part =
            |bit| (0..others.len()).filter(move |at| set >> at & 1 == bit).map(|at| others[at]);
        let group: Members = std::iter::once(first).chain(part(1)).collect();
        let rests = splits(&Vec::from_iter(part(0)), &[&sizes[..at], &sizes[at + 1..]].concat());
        rounds.extend(rests.into_iter().map(|rest| [vec![group.clone()], rest].concat()));
    }
    rounds
}

pub(crate) fn locked(problem: &Problem, round: usize) -> &[Members] {
    problem.locked.get(round).map_or(&[], Vec::as_slice)
}

/// Every way to fill the free part of a new round, whatever the rules.
pub(crate) fn fillings(problem: &Problem, round: usize) -> Vec<Split> {
    let (shape, locked) = (problem.shape, locked(problem, round));
    let free: Vec<usize> = (0..shape.children()).filter(|c| !locked.concat().contains(c)).collect();
    let groups = shape.groups().saturating_sub(locked.len()).min(free.len() / 2).max(1);
    let sizes: Vec<usize> = (0..groups).map(|group| (free.len() + group) / groups).collect();
    if free.len() == 1 { Vec::new() } else { splits(&free, &sizes) }
}

/// Whether a chain of the `links` joins the two.
pub(crate) fn are_linked(links: &[Pair], (a, b): Pair) -> bool {
    let mut reached = vec![a];
    for _ in links {
        for &(x, y) in links {
            if reached.contains(&x) != reached.contains(&y) {
                reached.extend([x, y]);
            }
        }
    }
    reached.contains(&b)
}

/// The exceptions in the free groups of a new round, or `None` if they break a rule.
pub(crate) fn exceptions(problem: &Problem, number: usize, free: &Split) -> Option<usize> {
    let (rules, everyone) = (&problem.rules, free.concat());
    let with_own = |all: &[Pair], own: &[Vec<Pair>]| {
        [all, own.get(number).map_or(&[], Vec::as_slice)].concat()
    };
    let (apart, together) = (
        with_own(&rules.apart, &problem.apart_in),
        with_own(&rules.together, &problem.together_in),
    );
    let mut exceptions = 0;
    for group in free {
        let has = |child: &usize| group.contains(child);
        let is_without = |(child, company): &(usize, Members)| {
            has(child) && company.iter().any(|c| everyone.contains(c)) && !company.iter().any(has)
        };
        if apart.iter().any(|(a, b)| has(a) && has(b))
            || everyone.iter().any(|other| {
                !has(other) && group.iter().any(|&c| are_linked(&together, (c, *other)))
            })
            || problem.not_all.iter().any(|set| set.iter().all(has))
            || problem.with_one_of.iter().any(is_without)
        {
            return None;
        }
        let kinds =
            |of: &[Option<usize>]| Vec::from_iter(group.iter().filter_map(|&child| of[child]));
        let is_unmixed = |kinds: &[usize]| kinds.iter().min() == kinds.iter().max();
        let categories = kinds(&rules.categories);
        let is_alone = |own: &&usize| categories.iter().filter(|other| other == own).count() == 1;
        exceptions += usize::from(rules.not_alone) * categories.iter().filter(is_alone).count()
            + usize::from(rules.mixed && is_unmixed(&categories))
            + usize::from(
                !problem.mixed_classes.is_empty() && is_unmixed(&kinds(&problem.mixed_classes)),
            );
    }
    (rules.allow_exceptions || exceptions == 0).then_some(exceptions)
}

/// The free parts of a new round that keep the rules, each with its exceptions.
pub(crate) fn allowed(problem: &Problem, round: usize) -> Vec<(Split, usize)> {
    let with_exceptions =
        |free: Split| exceptions(problem, round, &free).map(|count| (free, count));
    fillings(problem, round).into_iter().filter_map(with_exceptions).collect()
}

pub(crate) fn are_classmates(problem: &Problem, (a, b): Pair) -> bool {
    problem
        .mixed_classes
        .get(a)
        .is_some_and(|class| class.is_some() && *class == problem.mixed_classes[b])
}
