//! Checks each claim of an assessment.

use legegrupper_planner::{Assessment, LengthClaim, LimitClaim, Pairs, Provisos};

use super::Tally;
use super::bounds::LONGEST;
use super::facts::{Facts, Pair};

pub(super) const COMMON_KINDS: [&str; 18] = [
    "all meet",
    "share met",
    "playmates",
    "ruled out",
    "repeats",
    "shortest",
    "needs exception",
    "at least",
    "years",
    "exceptions",
    "sizes",
    "hosting",
    "given locks",
    "unless exceptions",
    "refusal",
    "cover",
    "no cover",
    "given cover",
];

pub(super) struct Claims<'a> {
    pub facts: &'a Facts,
    pub pairs: &'a Pairs,
    tally: &'a mut Tally,
}

pub(super) fn check_assessment(facts: &Facts, assessment: &Assessment, tally: &mut Tally) {
    // A larger class has too many plans to try.
    if facts.children.len() > 7 {
        return;
    }
    let mut claims = Claims { facts, pairs: &assessment.pairs, tally };
    claims.check_who_meets();
    claims.check_cover();
    claims.check_bounds(assessment);
    claims.check_figures(assessment);
    let score = assessment.score;
    assert!(assessment.penalty_bound <= Some(score.penalty), "{facts}");
    assert!(score.unmet > 0 || assessment.rounds_bound <= Some(facts.year.end), "{facts}");
}

impl Claims<'_> {
    pub(super) fn check(&mut self, kind: &'static str, holds: bool) {
        let verdict = &self.facts.view.verdict;
        assert!(holds, "the claim “{kind}” is false in {verdict:#?}\n{}", self.facts);
        *self.tally.entry(kind).or_default() += 1;
    }

    fn unmet(&self) -> Vec<Pair> {
        let wanted = self.facts.wanted_pairs().into_iter();
        wanted.filter(|&pair| self.facts.times_in_all(pair) == 0).collect()
    }

    fn check_who_meets(&mut self) {
        let pairs = self.pairs;
        let wanted = self.facts.wanted_pairs().len();
        let unmet = self.unmet();
        let mut listed =
            [&pairs.ruled_out[..], &pairs.need_exception, &pairs.cover, &pairs.unmet].concat();
        listed.sort();
        let percent = (100 * (wanted - unmet.len())).checked_div(wanted).unwrap_or(100);
        self.check(
            if pairs.unmet.is_empty() { "all meet" } else { "share met" },
            listed == unmet
                && pairs.wanted == wanted
                && pairs.never_meet() == unmet.len()
                && pairs.excepted() == unmet.len() - pairs.unmet.len()
                && pairs.percent_met() == percent,
        );
        for &pair in &pairs.ruled_out {
            self.check("ruled out", !self.rounds_holding(pair, false).contains(&true));
        }
        for &pair in &pairs.need_exception {
            self.check("needs exception", !self.rounds_holding(pair, true).contains(&true));
        }
    }

    fn check_cover(&mut self) {
        let &mut Self { facts, pairs, .. } = self;
        let is_kept_apart = |&pair: &Pair| facts.are_kept_apart(pair);
        if !pairs.cover.is_empty() {
            let unnamed = || pairs.cover.iter().chain(&pairs.kept_apart).flatten();
            let is_in_one = |child| unnamed().filter(|&other| other == child).count() == 1;
            self.check(
                "cover",
                !pairs.kept_apart.is_empty()
                    && pairs.kept_apart.iter().all(is_kept_apart)
                    && !pairs.cover.iter().any(is_kept_apart)
                    && pairs.cover.iter().flatten().all(is_in_one),
            );
        }
        if pairs.shows_who_is_kept_apart() {
            let unmet = self.unmet();
            let are_ruled_out = unmet.len() == pairs.ruled_out.len() + pairs.need_exception.len();
            self.check("no cover", unmet.iter().any(is_kept_apart) && are_ruled_out);
        }
    }

    fn check_bounds(&mut self, assessment: &Assessment) {
        let facts = self.facts;
        if let Some(length) = assessment.length {
            self.check_length(length);
        }
        match assessment.limit {
            Some(LimitClaim::Impossible { provisos }) => {
                self.check_bound("limit impossible", LONGEST, provisos);
            }
            Some(LimitClaim::Exceeded { times, .. }) => {
                let is_above = |&pair: &Pair| facts.times_in_all(pair) > times;
                self.check("above limit", facts.pairs().iter().any(is_above));
            }
            None => {}
        }
        if assessment.cost.is_some() {
            let provisos = Provisos { past: true, ..Provisos::default() };
            self.check_bound("cost", facts.open.len().min(2), provisos);
        }
    }

    fn check_length(&mut self, length: LengthClaim) {
        let facts = self.facts;
        let open = facts.open.len();
        let year = facts.year.len();
        match length {
            LengthClaim::Proved { provisos } => self.check_bound("shortest", open, provisos),
            LengthClaim::BestFound { gap, provisos } => {
                self.check_bound("near", open - gap, provisos);
            }
            LengthClaim::TooShort { bound, provisos } => {
                self.check_bound("at least", bound + open - year, provisos);
            }
            LengthClaim::Ample { rounds } => {
                let is_late = |&pair: &Pair| {
                    facts.times(pair, 0..facts.year.start + rounds) == 0
                        && facts.times_in_all(pair) > 0
                };
                self.check("ample", !facts.wanted_pairs().iter().any(is_late));
            }
            LengthClaim::RoundsLeft { rounds } => {
                self.check("rounds left", self.takes_more(rounds));
            }
            LengthClaim::YearsLeft { years } => {
                self.check("years", self.takes_more((years - 1) * year + 1));
            }
        }
    }

    fn check_bound(&mut self, kind: &'static str, rounds: usize, provisos: Provisos) {
        self.check(kind, self.takes(rounds, provisos));
        for (proviso, applies) in [
            ("given locks", provisos.locks),
            ("unless exceptions", provisos.exceptions.is_some()),
            ("given cover", provisos.cover),
        ] {
            if applies {
                *self.tally.entry(proviso).or_default() += 1;
            }
        }
    }
}
