//! Tries the bounds and the refusals against all plans.

use legegrupper_planner::{Error, ErrorKind, MaxMeetings};

use super::Tally;
use super::all_plans::Plans;
use super::claims::Sentence;
use super::facts::{Facts, Pair};

/// No plan of a tiny class is worth trying past this length.
pub(super) const LONGEST: usize = 9;

/// No plan may exist that the planner calls impossible or, in so small a class, fails to find.
pub(super) fn check_refusal(facts: &Facts, error: &Error, tally: &mut Tally) {
    let settings = facts.view.settings;
    let is_year = facts.overview.dates.as_ref().is_some_and(|d| d.on && d.until.is_some());
    // Planning first places newcomers in a period that has begun, which changes who has met.
    let is_unsettled = facts.overview.to_mend.is_some() && facts.overview.now < facts.open.start;
    if is_year
        || is_unsettled
        || !matches!(error.kind(), ErrorKind::Impossible | ErrorKind::NotFound)
    {
        return;
    }
    let mut plans = Plans { keep_locks: true, ..plans(facts) };
    plans.groups = facts.view.outlook.sizes.len();
    if let MaxMeetings::AtMost { times } = settings.max_meetings {
        // Exceptions are made where the rules need them, not for the sake of a limit.
        (plans.limit, plans.most_exceptions) = (Some(times), 0);
    }
    let is_true = match (error, settings.rounds) {
        (Error::InRound { round, .. } | Error::LocksClash { round }, _) => {
            plans.rounds(*round).is_empty()
        }
        (Error::CannotMeet { .. }, _) => return,
        _ if plans.rounds(usize::MAX).is_empty() => true,
        (_, Some(all)) => plans.shortest(&[], all - plans.first, all - plans.first).is_none(),
        (_, None) => {
            let mut wanted = facts.wanted_pairs();
            wanted.retain(|&pair| plans.holding(pair).contains(&true));
            plans.shortest(&wanted, 1, LONGEST).is_none()
        }
    };
    assert!(is_true, "{error:?} though there is a plan\n{facts}");
    *tally.entry("refusal").or_default() += 1;
}

/// All plans with the group sizes of this one, after the rounds that have begun.
fn plans(facts: &Facts) -> Plans<'_> {
    let free = facts.open.clone().rfind(|&round| facts.open_groups(round, true).is_empty());
    let own = free.map(|round| facts.overview.rounds[round].groups.len());
    let own = own.filter(|groups| 2 * groups <= facts.children.len());
    Plans {
        facts,
        groups: own.unwrap_or(facts.view.outlook.sizes.len()),
        first: facts.open.start,
        keep_locks: false,
        most_exceptions: if facts.view.settings.allow_exceptions { 1000 } else { 0 },
        limit: None,
        exempt: Vec::new(),
        cover: Vec::new(),
    }
}

impl Sentence<'_> {
    /// The exceptions in the rounds that have not begun.
    pub(super) fn open_exceptions(&self, with_locked: bool) -> usize {
        let facts = self.facts;
        let groups = facts.open.clone().flat_map(|round| {
            let locked = if with_locked { facts.open_groups(round, true) } else { Vec::new() };
            [facts.open_groups(round, false), locked].concat()
        });
        groups.map(|group| facts.exceptions(&group)).sum()
    }

    /// Whether all cannot meet in fewer new rounds, under the provisos that the sentence names.
    pub(super) fn takes(&self, rounds: usize) -> bool {
        let mut plans = Plans { keep_locks: self.says("locked"), ..plans(self.facts) };
        if self.says("same pairs left out") {
            plans.cover = self.cover();
        }
        if self.says("are made") {
            plans.most_exceptions = self.open_exceptions(!plans.keep_locks);
        }
        if self.says("more than") {
            (plans.limit, plans.exempt) = (self.numbers.last().copied(), self.kept_together());
        }
        let names_past = self.says("so far") || self.says("because") || plans.first == 0;
        names_past && self.none_is_shorter(&plans, rounds)
    }

    /// The same for the rounds after the whole plan.
    pub(super) fn takes_more(&self, rounds: usize) -> bool {
        self.none_is_shorter(&Plans { first: self.facts.year.end, ..plans(self.facts) }, rounds)
    }

    pub(super) fn none_is_shorter(&self, plans: &Plans<'_>, rounds: usize) -> bool {
        let (mut wanted, ruled_out) = (self.facts.wanted_pairs(), self.ruled_out());
        wanted.retain(|pair| !ruled_out.contains(pair) && !plans.cover.contains(pair));
        let least = usize::from(plans.first == 0);
        rounds == 0 || plans.shortest(&wanted, least, rounds - 1).is_none()
    }

    /// For each round that keeps the rules, whether it holds the pair. Allowed exceptions are
    /// tried too, unless a sentence that names the pair says that it takes one.
    pub(super) fn rounds_holding(&self, pair: Pair) -> Vec<bool> {
        let mut plans = plans(self.facts);
        let provisos = ["meet without an exception", "parted without an exception"];
        if provisos.iter().any(|words| self.named_in(words).contains(&pair)) {
            assert!(self.facts.view.settings.allow_exceptions);
            plans.most_exceptions = 0;
        }
        plans.holding(pair)
    }

    /// The unmet pairs that no sentence names, if the verdict speaks of cover: those that a rule
    /// keeps apart, or the others.
    fn unnamed(&self, are_kept_apart: bool) -> Vec<Pair> {
        if !self.verdict_says("on purpose") {
            return Vec::new();
        }
        let (mut pairs, named) = (self.unmet(), self.named_as_ruled_out());
        pairs.retain(|&pair| {
            !named.contains(&pair) && self.facts.are_kept_apart(pair) == are_kept_apart
        });
        pairs
    }

    pub(super) fn cover(&self) -> Vec<Pair> {
        self.unnamed(false)
    }

    pub(super) fn ruled_out(&self) -> Vec<Pair> {
        [self.named_as_ruled_out(), self.unnamed(true)].concat()
    }

    /// Whether so many pairs are cover, with no child in another of the unnamed pairs.
    pub(super) fn is_covered_by(&self, count: usize) -> bool {
        let (cover, hidden) = (self.cover(), self.unnamed(true));
        let pairs_with = |child| cover.iter().chain(&hidden).filter(|p| p.contains(child)).count();
        cover.len() == count
            && !hidden.is_empty()
            && cover.iter().flatten().all(|child| pairs_with(child) == 1)
    }

    pub(super) fn are_ruled_out(&self) -> bool {
        self.named_pairs().into_iter().all(|pair| {
            self.facts.times_in_all(pair) == 0 && !self.rounds_holding(pair).contains(&true)
        })
    }
}
