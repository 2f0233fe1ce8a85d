//! The turns that each family has had and is to have.

use std::collections::{BTreeSet, HashMap};

use legegrupper_class::{ChildId, Class, Place, Visit};

use super::HomeLimits;

/// Where a visit stands in the plan: its round and its number.
pub(crate) type Slot = (usize, usize);

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub at: Slot,
    pub host: ChildId,
    pub second: bool,
}

pub(crate) struct Turns {
    /// By the first child of each family.
    by_family: HashMap<ChildId, Vec<Turn>>,
    /// Each child's first visit, for those who came after the plan's first.
    first_visits: HashMap<ChildId, Slot>,
    counted_from: usize,
}

impl Turns {
    pub(crate) fn of(class: &Class, limits: &HomeLimits) -> Self {
        let counted_from = class.plan.turns_counted_from();
        let mut turns =
            Self { by_family: HashMap::new(), first_visits: HashMap::new(), counted_from };
        // Groups from before the app need not hold everyone, so they make nobody a newcomer.
        for (index, round) in class.plan.rounds.iter().enumerate().skip(class.plan.earlier_rounds) {
            for group in &round.groups {
                let visits = group.meetings().map(|visit| (visit.number, &visit.children));
                // A group whose hosts are being picked has no visits yet.
                let waiting = group.visits.is_empty().then_some((0, &group.members));
                for (number, children) in visits.chain(waiting) {
                    for &child in children {
                        turns.first_visits.entry(child).or_insert((index, number));
                    }
                }
            }
        }
        for group in
            class.plan.rounds.get(class.plan.earlier_rounds).iter().flat_map(|round| &round.groups)
        {
            for child in group.visits.first().map_or(&group.members, |visit| &visit.children) {
                turns.first_visits.remove(child);
            }
        }
        for (index, round) in class.plan.rounds.iter().enumerate() {
            round.visits().for_each(|visit| turns.add(limits, index, visit));
        }
        turns
    }

    pub(crate) fn add(&mut self, limits: &HomeLimits, round: usize, visit: &Visit) {
        if let (&Place::Home { second, .. }, Some(host)) = (&visit.place, visit.real_host()) {
            let turn = Turn { at: (round, visit.number), host, second };
            self.by_family.entry(limits.family(host)).or_default().push(turn);
        }
    }

    /// In no particular order, those of earlier school years included.
    pub(crate) fn of_family(&self, family: ChildId) -> &[Turn] {
        self.by_family.get(&family).map_or(&[], Vec::as_slice)
    }

    /// The turns that count towards a fair share.
    fn counted(&self, family: ChildId) -> impl Iterator<Item = &Turn> {
        self.of_family(family).iter().filter(|turn| turn.at.0 >= self.counted_from)
    }

    pub(crate) fn count(&self, family: ChildId) -> usize {
        self.counted(family).count()
    }

    pub(crate) fn in_round(&self, family: ChildId, round: usize) -> impl Iterator<Item = &Turn> {
        self.of_family(family).iter().filter(move |turn| turn.at.0 == round)
    }

    /// The family's last turn before `at`.
    pub(crate) fn before(&self, family: ChildId, at: Slot) -> Option<Turn> {
        self.of_family(family).iter().filter(|turn| turn.at < at).max_by_key(|t| t.at).copied()
    }

    /// A newcomer is a guest before being a host.
    pub(crate) fn is_too_new(&self, child: ChildId, at: Slot) -> bool {
        self.first_visits.get(&child).is_some_and(|&first| at <= first)
    }

    /// The child's homes, the one that did not have the turn before `at` first.
    pub(crate) fn homes_in_turn(
        &self,
        limits: &HomeLimits,
        child: ChildId,
        at: Slot,
    ) -> Vec<Place> {
        let mut places: Vec<Place> = limits.places(child).collect();
        if places.len() > 1 && self.before(limits.family(child), at).is_some_and(|t| !t.second) {
            places.reverse();
        }
        places
    }
}

/// How often each family that can host does so.
pub(crate) fn household_turns(class: &Class) -> Vec<usize> {
    let limits = HomeLimits::of(class);
    let turns = Turns::of(class, &limits);
    hosting_families(class, &limits).into_iter().map(|family| turns.count(family)).collect()
}

/// The same for each of their homes, unless one of those does not host.
pub(crate) fn home_turns(class: &Class) -> Option<Vec<usize>> {
    let limits = HomeLimits::of(class);
    let turns = Turns::of(class, &limits);
    let mut counts = Vec::new();
    for family in hosting_families(class, &limits) {
        for (home, second) in limits.homes(family).iter().zip([false, true]) {
            if !home.hosts {
                return None;
            }
            counts.push(turns.counted(family).filter(|turn| turn.second == second).count());
        }
    }
    Some(counts)
}

pub(super) fn hosting_families(class: &Class, limits: &HomeLimits) -> BTreeSet<ChildId> {
    let families = class.present().map(|child| limits.family(child.id));
    families.filter(|&family| !limits.never_hosts(family)).collect()
}
