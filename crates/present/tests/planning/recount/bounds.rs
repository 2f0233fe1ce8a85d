//! Tries the bounds and the refusals against all plans.

use legegrupper_class::MaxMeetings;
use legegrupper_planner::{Clash, Obstacle, Provisos, Refusal};

use super::Tally;
use super::all_plans::Plans;
use super::claims::Claims;
use super::facts::{Facts, Pair};

/// No plan of a tiny class is worth trying past this length.
pub(super) const LONGEST: usize = 9;

/// No plan may exist that the planner calls impossible or, in so small a class, fails to find.
pub(super) fn check_refusal(facts: &Facts, obstacle: &Obstacle, tally: &mut Tally) {
    let settings = facts.view.settings;
    let is_year = facts.view.dates.as_ref().is_some_and(|d| d.on && d.until.is_some());
    // Planning first places newcomers in a period that has begun, which changes who has met.
    let is_unsettled = facts.view.to_mend.is_some() && facts.view.now < facts.open.start;
    if is_year || is_unsettled || !(obstacle.is_impossible() || obstacle.is_not_found()) {
        return;
    }
    let mut plans = Plans { keep_locks: true, ..plans(facts) };
    plans.groups = facts.view.sizes.len();
    if let MaxMeetings::AtMost { times } = settings.max_meetings {
        // Exceptions are made where the rules need them, not for the sake of a limit.
        (plans.limit, plans.most_exceptions) = (Some(times), 0);
    }
    let is_true = match (obstacle, settings.rounds) {
        (
            Obstacle::Refused(Refusal::Clash(
                Clash::InRound { round, .. } | Clash::Locks { round },
            )),
            _,
        ) => plans.rounds(facts.open.start + round).is_empty(),
        (Obstacle::Refused(Refusal::Clash(Clash::CannotMeet { .. })), _) => return,
        _ if plans.rounds(usize::MAX).is_empty() => true,
        (_, Some(in_year)) => {
            let open = facts.year.start + in_year - plans.first;
            plans.shortest(&[], open, open).is_none()
        }
        (_, None) => {
            let mut wanted = facts.wanted_pairs();
            wanted.retain(|&pair| plans.holding(pair).contains(&true));
            plans.shortest(&wanted, 1, LONGEST).is_none()
        }
    };
    assert!(is_true, "{obstacle:?} though there is a plan\n{facts}");
    *tally.entry("refusal").or_default() += 1;
}

/// All plans with the group sizes of this one, after the rounds that have begun.
fn plans(facts: &Facts) -> Plans<'_> {
    let free = facts.open.clone().rfind(|&round| facts.open_groups(round, true).is_empty());
    let own = free.map(|round| facts.view.rounds[round].groups.len());
    let own = own.filter(|groups| 2 * groups <= facts.children.len());
    Plans {
        facts,
        groups: own.unwrap_or(facts.view.sizes.len()),
        first: facts.open.start,
        keep_locks: false,
        most_exceptions: if facts.view.settings.allow_exceptions { 1000 } else { 0 },
        limit: None,
        exempt: Vec::new(),
        cover: Vec::new(),
    }
}

impl Claims<'_> {
    /// The exceptions in the rounds that have not begun.
    fn open_exceptions(&self, with_locked: bool) -> usize {
        let facts = self.facts;
        let groups = facts.open.clone().flat_map(|round| {
            let locked = if with_locked { facts.open_groups(round, true) } else { Vec::new() };
            [facts.open_groups(round, false), locked].concat()
        });
        groups.map(|group| facts.exceptions(&group)).sum()
    }

    /// Whether all cannot meet in fewer new rounds, under these provisos.
    pub(super) fn takes(&self, rounds: usize, provisos: Provisos) -> bool {
        let mut plans = Plans { keep_locks: provisos.locks, ..plans(self.facts) };
        if provisos.cover {
            plans.cover.clone_from(&self.pairs.cover);
        }
        if provisos.exceptions.is_some() {
            plans.most_exceptions = self.open_exceptions(!provisos.locks);
        }
        plans.limit = provisos.limit;
        plans.exempt.clone_from(&self.pairs.kept_together);
        (provisos.past || plans.first == 0) && self.none_is_shorter(&plans, rounds)
    }

    /// The same for the rounds after the whole plan.
    pub(super) fn takes_more(&self, rounds: usize) -> bool {
        self.none_is_shorter(&Plans { first: self.facts.year.end, ..plans(self.facts) }, rounds)
    }

    fn none_is_shorter(&self, plans: &Plans<'_>, rounds: usize) -> bool {
        let excused = [&self.pairs.ruled_out, &self.pairs.need_exception, &plans.cover];
        let mut wanted = self.facts.wanted_pairs();
        wanted.retain(|pair| !excused.iter().any(|pairs| pairs.contains(pair)));
        let least = usize::from(plans.first == 0);
        rounds == 0 || plans.shortest(&wanted, least, rounds - 1).is_none()
    }

    /// For each round that keeps the rules, whether it holds the pair. Allowed exceptions are
    /// tried too, unless the claim holds only `without_exception`.
    pub(super) fn rounds_holding(&self, pair: Pair, without_exception: bool) -> Vec<bool> {
        let mut plans = plans(self.facts);
        if without_exception {
            assert!(self.facts.view.settings.allow_exceptions);
            plans.most_exceptions = 0;
        }
        plans.holding(pair)
    }
}
