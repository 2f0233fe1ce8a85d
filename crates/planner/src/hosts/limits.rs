//! When a home can host.

use std::collections::{HashMap, HashSet};

use legegrupper_class::{ChildId, Class, Family, Home, Place, Plan, Rule, Span, Visit};

/// Why a home cannot host a visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    Excused,
    Away,
    Guests { most: usize },
}

/// The homes of a class and their limits, for looking up by child.
pub(crate) struct HomeLimits {
    families: Vec<Family>,
    family_of: HashMap<ChildId, usize>,
    /// Families, each with a round in which it does not host.
    excused: HashSet<(ChildId, usize)>,
    /// By family, the months in which it hosts in the class's other plans.
    busy: HashMap<ChildId, Vec<Span>>,
}

impl HomeLimits {
    pub(crate) fn of(class: &Class) -> Self {
        let families = class.families.clone();
        let children =
            families.iter().zip(0..).flat_map(|(f, i)| f.children.iter().map(move |&c| (c, i)));
        let mut limits = Self {
            family_of: children.collect(),
            families,
            excused: HashSet::new(),
            busy: HashMap::new(),
        };
        for (_, visit) in class.other_plans.iter().flat_map(Plan::visits) {
            if let Some((host, span)) = visit.real_host().zip(visit.span) {
                let months = Span::new(span.first.first_of_month(), span.last.last_of_month());
                limits.busy.entry(limits.family(host)).or_default().push(months);
            }
        }
        for rule in class.rules() {
            if let Rule::CannotHost { child, rounds } = rule {
                let family = limits.family(*child);
                let start = class.plan.year_start();
                limits.excused.extend(rounds.iter().map(|&round| (family, start + round)));
            }
        }
        limits
    }

    fn find(&self, child: ChildId) -> Option<&Family> {
        self.family_of.get(&child).map(|&index| &self.families[index])
    }

    /// The first of the child's family, who stands for it.
    pub(crate) fn family(&self, child: ChildId) -> ChildId {
        self.find(child).map_or(child, |family| family.children[0])
    }

    pub(crate) fn homes(&self, child: ChildId) -> &[Home] {
        Family::homes_of(self.find(child))
    }

    pub(crate) fn never_hosts(&self, child: ChildId) -> bool {
        self.find(child).is_some_and(Family::never_hosts)
    }

    pub(crate) fn is_excused(&self, child: ChildId, round: usize) -> bool {
        self.excused.contains(&(self.family(child), round))
    }

    /// The child's homes, the first one first.
    pub(crate) fn places(&self, child: ChildId) -> impl Iterator<Item = Place> + use<> {
        (0..self.homes(child).len()).map(move |home| Place::Home { child, second: home > 0 })
    }

    /// What keeps `place` from having `children` in a round. A home that is away for most of the
    /// span cannot host in it.
    pub(crate) fn hindrance(
        &self,
        place: &Place,
        round: usize,
        children: &[ChildId],
        span: Option<Span>,
    ) -> Option<Hindrance> {
        let &Place::Home { child, second } = place else { return None };
        let home = self.homes(child).get(usize::from(second));
        let Some(home) = home.filter(|home| home.hosts && !self.is_excused(child, round)) else {
            return Some(Hindrance::Excused);
        };
        let guests = || children.iter().filter(|&&c| self.family(c) != self.family(child)).count();
        if let Some(most) = home.most_guests.filter(|&most| guests() > most) {
            return Some(Hindrance::Guests { most });
        }
        let span = span.filter(|&span| is_ever_away(home, span))?;
        let days_away = span.days().filter(|&day| is_ever_away(home, Span::day(day))).count();
        (2 * days_away > span.days().count()).then_some(Hindrance::Away)
    }

    /// What would keep `place` from having this visit.
    pub(crate) fn hindrance_at(
        &self,
        place: &Place,
        round: usize,
        visit: &Visit,
    ) -> Option<Hindrance> {
        self.hindrance(place, round, &visit.children, visit.span)
    }

    pub(crate) fn hosts_in_other_plan(&self, place: &Place, span: Option<Span>) -> bool {
        let months = place.host().and_then(|host| self.busy.get(&self.family(host)));
        months.zip(span).is_some_and(|(months, span)| months.iter().any(|it| it.overlaps(span)))
    }

    /// Whether the home is away for a part of the span, or its family hosts in another plan that
    /// month. Both are avoided where that is possible.
    pub(crate) fn is_awkward(&self, place: &Place, span: Option<Span>) -> bool {
        let &Place::Home { child, second } = place else { return false };
        let home = self.homes(child).get(usize::from(second));
        home.zip(span).is_some_and(|(home, span)| is_ever_away(home, span))
            || self.hosts_in_other_plan(place, span)
    }
}

fn is_ever_away(home: &Home, span: Span) -> bool {
    home.away.iter().any(|away| away.overlaps(span))
}
