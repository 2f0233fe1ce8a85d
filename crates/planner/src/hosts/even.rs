//! Keeps the turns to host within one of each other.

use std::collections::{BTreeMap, VecDeque};

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Place, Visit, VisitId};

use super::HomeLimits;
use super::turns::{Turns, hosting_families};
use crate::under_way::when_spared;

/// Some families have at least two turns fewer than a home that has the most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall {
    /// The children of those families.
    pub children: Vec<ChildId>,
    /// Whether [`crate::Change::EvenTurns`] would pass a turn on.
    pub has_cure: bool,
}

pub fn shortfall(class: &Class, today: Option<Date>) -> Option<Shortfall> {
    let limits = HomeLimits::of(class);
    let short = Shares::of(class, &limits, today).short_families();
    if short.is_empty() {
        return None;
    }
    let children = class.present().map(|child| child.id);
    let has_cure = when_spared(class, today, |class| {
        let shares = Shares::of(class, &limits, today);
        short.iter().any(|&family| shares.passes_to(family).is_some())
    });
    let children = children.filter(|&child| short.contains(&limits.family(child))).collect();
    Some(Shortfall { children, has_cure })
}

/// Passes turns on to the families that are short, or only to those of `takers`, and changes at
/// most `most_visits`. The caller spares the visits that are under way.
pub(crate) fn even_out(
    class: &mut Class,
    takers: Option<&[ChildId]>,
    mut most_visits: usize,
    today: Option<Date>,
) {
    let limits = HomeLimits::of(class);
    let may_take = |family: &ChildId| {
        takers.is_none_or(|takers| takers.iter().any(|&child| limits.family(child) == *family))
    };
    // Each pass fills a vacancy or lowers the sum of the squared counts, so this ends.
    loop {
        let shares = Shares::of(class, &limits, today);
        let short = shares.short_families().into_iter().filter(may_take);
        let best = short.filter_map(|family| shares.passes_to(family)).min_by_key(Vec::len);
        let Some(passes) = best.filter(|passes| passes.len() <= most_visits) else { return };
        most_visits -= passes.len();
        for (id, place) in passes {
            if let Ok(visit) = class.plan.visit_mut(id) {
                visit.place = place;
                visit.cancelled = false;
            }
        }
    }
}

struct Shares<'a> {
    class: &'a Class,
    limits: &'a HomeLimits,
    turns: Turns,
    today: Option<Date>,
}

impl<'a> Shares<'a> {
    fn of(class: &'a Class, limits: &'a HomeLimits, today: Option<Date>) -> Self {
        Self { class, limits, turns: Turns::of(class, limits), today }
    }

    /// The turns of the family's busier home, if its homes share them evenly.
    fn load(&self, family: ChildId) -> usize {
        let homes = self.limits.homes(family).iter().filter(|home| home.hosts).count();
        self.turns.count(family).div_ceil(homes.max(1))
    }

    /// The fewest turns first. A family that could have none of its visits is not short.
    fn short_families(&self) -> Vec<ChildId> {
        if !self.class.plan.has_hosts() {
            return Vec::new();
        }
        let mut families = Vec::from_iter(hosting_families(self.class, self.limits));
        let most = families.iter().map(|&family| self.load(family)).max().unwrap_or(0);
        families.retain(|&family| {
            self.turns.count(family) + 1 < most
                && self.visits().any(|(round, v, _)| !self.homes_for(family, round, v).is_empty())
        });
        families.sort_by_key(|&family| self.turns.count(family));
        families
    }

    /// This year's visits, each with its round and whether its group is locked. The last come
    /// first, since a late change gives the families most time.
    fn visits(&self) -> impl Iterator<Item = (usize, &'a Visit, bool)> {
        let plan = &self.class.plan;
        let rounds = plan.rounds.iter().enumerate().skip(plan.year_start()).rev();
        rounds.flat_map(|(index, round)| {
            let groups = round.groups.iter();
            groups.flat_map(move |g| g.visits.iter().rev().map(move |v| (index, v, g.locked)))
        })
    }

    /// The family's homes that can have the visit, the one whose turn it is first.
    fn homes_for(&self, family: ChildId, round: usize, visit: &Visit) -> Vec<Place> {
        let mut homes = Vec::new();
        for &child in &visit.children {
            if self.limits.family(child) == family && self.class.is_present(child) {
                homes.extend(self.turns.homes_in_turn(self.limits, child, (round, visit.number)));
            }
        }
        homes.retain(|home| self.limits.hindrance_at(home, round, visit).is_none());
        homes
    }

    /// No family hosts twice in a round, in two single visits running, or before it was a guest.
    fn home_to_take(&self, family: ChildId, round: usize, visit: &Visit) -> Option<Place> {
        let least_gap = if self.class.plan.rounds[round].is_period() { 1 } else { 2 };
        if self.turns.of_family(family).iter().any(|turn| turn.at.0.abs_diff(round) < least_gap) {
            return None;
        }
        let is_too_new = |child| self.turns.is_too_new(child, (round, visit.number));
        let mut homes = self.homes_for(family, round, visit).into_iter();
        homes.find(|home| !home.host().is_some_and(is_too_new))
    }

    /// Passes that leave no family hosting in two plans in one month come first.
    fn passes_to(&self, taker: ChildId) -> Option<Vec<(VisitId, Place)>> {
        let is_free =
            |home: &Place, visit: &Visit| !self.limits.hosts_in_other_plan(home, visit.span);
        self.passes_among(taker, is_free).or_else(|| self.passes_among(taker, |_, _| true))
    }

    /// The fewest changes of host that give `taker` a turn more, from a vacancy or from a home
    /// with at least two more. Every family between them gives one turn and gets one.
    fn passes_among(
        &self,
        taker: ChildId,
        suits: impl Fn(&Place, &Visit) -> bool,
    ) -> Option<Vec<(VisitId, Place)>> {
        let enough = self.turns.count(taker) + 2;
        let mut passes = BTreeMap::from([(taker, Vec::new())]);
        let mut queue = VecDeque::from([taker]);
        while let Some(family) = queue.pop_front() {
            for (round, visit, is_locked) in self.visits() {
                let giver = visit.real_host().map(|host| self.limits.family(host));
                let is_open = giver.map_or(visit.is_vacant(), |giver| !passes.contains_key(&giver));
                if !is_open || is_locked || visit.is_over(self.today) {
                    continue;
                }
                let home = self.home_to_take(family, round, visit);
                let Some(home) = home.filter(|home| suits(home, visit)) else { continue };
                let mut longer = passes[&family].clone();
                longer.push((visit.id, home));
                let Some(giver) = giver.filter(|&giver| self.load(giver) < enough) else {
                    return Some(longer);
                };
                passes.insert(giver, longer);
                queue.push_back(giver);
            }
        }
        None
    }
}
