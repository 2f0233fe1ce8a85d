//! Whose place a child takes: a leaver's, or its own from before it left.

use jiff::civil::Date;
use legegrupper_class::{ChildId, Class, Group, Round, RoundId, Told, Visit};

use crate::hosts::HomeLimits;

/// Who has come in one step, and in whose stead.
#[derive(Default)]
pub(crate) struct Succession {
    pub newcomers: Vec<ChildId>,
    /// Newcomers, each with a visit that was its leaver's or its own.
    places: Vec<(ChildId, RoundId, Visit)>,
    /// Each newcomer with its leaver.
    pairs: Vec<(ChildId, ChildId)>,
}

impl Succession {
    pub(crate) fn between(before: &Class, after: &Class) -> Self {
        let mut leavers: Vec<_> = before.present().filter(|c| !after.is_present(c.id)).collect();
        let newcomers: Vec<_> = after.present().filter(|c| !before.is_present(c.id)).collect();
        let mut succession = Self::default();
        let mut waiting = Vec::new();
        for &newcomer in &newcomers {
            succession.newcomers.push(newcomer.id);
            let told = before.plan.told.iter().flat_map(Told::visits);
            if !succession.add_places(newcomer.id, newcomer.id, told.chain(before.plan.visits())) {
                waiting.push(newcomer);
            }
        }
        // A girl takes a girl's place where she can, since the rules then hold as before.
        for needs_same_category in [true, false] {
            waiting.retain(|newcomer| {
                let fits = |category| !needs_same_category || newcomer.category == category;
                let place = leavers.iter().position(|leaver| fits(leaver.category.clone()));
                let Some(leaver) = place.map(|place| leavers.remove(place)) else { return true };
                succession.pairs.push((newcomer.id, leaver.id));
                succession.add_places(newcomer.id, leaver.id, before.plan.visits());
                false
            });
        }
        succession
    }

    /// Tells whether `former` was in any of the visits.
    fn add_places<'a>(
        &mut self,
        newcomer: ChildId,
        former: ChildId,
        visits: impl Iterator<Item = (RoundId, &'a Visit)>,
    ) -> bool {
        let known = self.places.len();
        for (round, visit) in visits.filter(|(_, visit)| visit.children.contains(&former)) {
            self.places.push((newcomer, round, visit.clone()));
        }
        self.places.len() > known
    }

    /// Whether this is the group that the child is to step into in that round.
    pub(crate) fn is_place_of(&self, child: ChildId, round: RoundId, group: &Group) -> bool {
        let own = self.places.iter().filter(|place| place.0 == child && place.1 == round);
        let last = own.map(|place| &place.2).max_by_key(|visit| visit.number);
        last.is_some_and(|last| group.visits.iter().any(|visit| visit.id == last.id))
    }

    /// Gives each newcomer the coming turns of its leaver, one in a round at most.
    pub(crate) fn hand_on_turns(&self, class: &mut Class, today: Option<Date>) {
        let limits = HomeLimits::of(class);
        for (newcomer, round, was) in &self.places {
            let host = was.place.host().filter(|_| !was.cancelled);
            let is_turn = host.is_some_and(|host| self.pairs.contains(&(*newcomer, host)));
            let Some(index) = class.plan.round_index(*round).ok().filter(|_| is_turn) else {
                continue;
            };
            let round: &mut Round = &mut class.plan.rounds[index];
            let is_own = |host| limits.family(host) == limits.family(*newcomer);
            if round.visits().filter_map(Visit::real_host).any(is_own) {
                continue;
            }
            let Some(visit) = round.visits_mut().find(|visit| visit.id == was.id) else { continue };
            let mut homes = limits.places(*newcomer);
            if !visit.is_over(today)
                && visit.children.contains(newcomer)
                && let Some(home) = homes.find(|h| limits.hindrance_at(h, index, visit).is_none())
            {
                visit.place = home;
                visit.cancelled = false;
            }
        }
    }
}
