//! Reads each English sentence as a user would, and checks what it says.

use std::collections::BTreeSet;

use legegrupper_planner::overview::GroupDetails;
use legegrupper_planner::{ChildId, HostingWay};

use super::Tally;
use super::bounds::LONGEST;
use super::facts::{Facts, Group, Pair};

pub(super) const COMMON_KINDS: [&str; 18] = [
    "all meet",
    "share met",
    "playmates",
    "ruled out",
    "needs exception",
    "repeats",
    "shortest",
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

pub(super) struct Sentence<'a> {
    pub facts: &'a Facts,
    text: &'a str,
    /// The whole verdict.
    all: &'a [&'a str],
    pub numbers: Vec<usize>,
    pub named: Group,
}

pub(super) fn check_verdict(facts: &Facts, tally: &mut Tally) {
    let Some(plan) = &facts.view.plan else { return };
    let verdict = &plan.verdict;
    let findings = [&verdict.headline].into_iter().chain(&verdict.findings);
    let all: Vec<&str> = findings.map(|finding| finding.text.as_str()).collect();
    // Children who share a name cannot be told apart in a sentence.
    if facts.children.len() > 7 || facts.view.children.iter().any(|c| c.name != c.short_name) {
        return;
    }
    for text in &all {
        let (kind, holds) = Sentence::read(facts, text, &all).check();
        assert!(holds, "“{text}” is false in {all:#?}\n{facts}");
        let provisos = [
            ("locked", "given locks"),
            ("are made", "unless exceptions"),
            ("same pairs", "given cover"),
        ];
        let provisos = provisos.into_iter().filter(|(words, _)| text.contains(words));
        for kind in provisos.map(|(_, kind)| kind).chain([kind]) {
            *tally.entry(kind).or_default() += 1;
        }
    }
    assert!(verdict.penalty_bound <= Some(verdict.penalty), "{verdict:#?}");
    assert!(verdict.unmet > 0 || verdict.rounds_bound <= Some(facts.year.end), "{verdict:#?}");
}

impl<'a> Sentence<'a> {
    pub(super) fn read(facts: &'a Facts, text: &'a str, all: &'a [&'a str]) -> Self {
        let words = || text.split(|letter: char| !letter.is_alphanumeric());
        let number = |word: &str| match word {
            "never" => Some(0),
            "one" | "One" | "once" => Some(1),
            "twice" => Some(2),
            _ => word.parse().ok(),
        };
        let child = |word: &str| facts.view.children.iter().find(|c| c.name == word).map(|c| c.id);
        let (numbers, named) = (words().filter_map(number), words().filter_map(child));
        Self { facts, text, all, numbers: numbers.collect(), named: named.collect() }
    }

    pub(super) fn says(&self, words: &str) -> bool {
        self.text.contains(words)
    }

    pub(super) fn named_pairs(&self) -> Vec<Pair> {
        self.named.chunks(2).map(|pair| [pair[0], pair[1]]).collect()
    }

    /// The pairs named by the verdict's sentence that has these words.
    pub(super) fn named_in(&self, words: &str) -> Vec<Pair> {
        let text = self.all.iter().find(|text| text.contains(words));
        text.map_or(Vec::new(), |text| Self::read(self.facts, text, self.all).named_pairs())
    }

    /// Whether some list of pairs is cut short.
    pub(super) fn is_abridged(&self) -> bool {
        self.all.iter().any(|text| text.contains("more pair"))
    }

    pub(super) fn verdict_says(&self, words: &str) -> bool {
        self.all.iter().any(|text| text.contains(words))
    }

    pub(super) fn named_as_ruled_out(&self) -> Vec<Pair> {
        let lists = ["The rules keep", "meet without an exception"];
        let pairs: BTreeSet<Pair> = lists.iter().flat_map(|words| self.named_in(words)).collect();
        pairs.into_iter().collect()
    }

    pub(super) fn kept_together(&self) -> Vec<Pair> {
        [self.named_in("keep together"), self.named_in("be parted")].concat()
    }

    pub(super) fn unmet(&self) -> Vec<Pair> {
        let wanted = self.facts.wanted_pairs().into_iter();
        wanted.filter(|&pair| self.facts.times_in_all(pair) == 0).collect()
    }

    pub(super) fn check(&self) -> (&'static str, bool) {
        let (facts, numbers) = (self.facts, &self.numbers[..]);
        let (year, wanted, unmet) = (facts.year.len(), facts.wanted_pairs().len(), self.unmet());
        let percent = (100 * (wanted - unmet.len())).checked_div(wanted).unwrap_or(100);
        let names_classes = self.says("classes") == facts.overview.mix_classes;
        let names_earlier = self.says("earlier groups") == (facts.year.start > 0);
        let is_hosting = self.says(" hosts ") || self.says("other than a home");
        assert!(!is_hosting || facts.overview.hosting != HostingWay::None, "{}", self.text);
        match () {
            () if self.says("meets everyone") || self.says("has met everyone") => {
                let counted = if unmet.is_empty() { vec![year] } else { vec![year, unmet.len()] };
                let mut explained = [self.ruled_out(), self.cover()].concat();
                explained.sort();
                let are_explained = self.is_abridged() || explained == unmet;
                let holds = numbers == counted && are_explained && self.named.is_empty();
                ("all meet", holds && names_classes && names_earlier)
            }
            () if self.says("on purpose") => {
                ("cover", self.is_abridged() || self.is_covered_by(numbers[0]))
            }
            () if self.says("can work out") => {
                let is_kept_apart = unmet.iter().any(|&pair| facts.are_kept_apart(pair));
                let are_ruled_out = self.is_abridged() || self.ruled_out() == unmet;
                ("no cover", is_kept_apart && are_ruled_out)
            }
            () if self.says("So far") => ("share met", numbers == [percent] && names_classes),
            () if self.says("% of") => (
                "share met",
                numbers == [year, percent, unmet.len()] && names_classes && names_earlier,
            ),
            () if self.says("playmate") && !self.says("because") => ("playmates", self.playmates()),
            () if self.says("do not meet") || self.says("leaves out") => {
                let mut all = [self.named_pairs(), self.ruled_out()].concat();
                all.sort();
                ("unmet", self.is_abridged() || all == unmet)
            }
            () if self.says("The rules keep") => ("ruled out", self.are_ruled_out()),
            () if self.says("meet without an exception") => {
                ("needs exception", self.are_ruled_out())
            }
            () if self.text.starts_with("No pair") || self.says("repeats") => {
                ("repeats", self.is_abridged() || self.repeats())
            }
            () if self.says("plan can be shorter") => ("shortest", self.takes(facts.open.len())),
            () if self.says("best possible") => ("near", self.takes(facts.open.len() - numbers[0])),
            () if self.says("Not everyone can meet") => ("limit impossible", self.takes(LONGEST)),
            () if self.says("would be enough") => {
                let rounds = 0..facts.year.start + numbers[0];
                let is_late =
                    |&p: &Pair| facts.times(p, rounds.clone()) == 0 && !unmet.contains(&p);
                ("ample", !facts.wanted_pairs().iter().any(is_late))
            }
            () if self.says("a year") => {
                ("years", numbers[0] == year && self.takes_more((numbers[1] - 1) * year + 1))
            }
            () if self.says("takes at least") && self.says("more") => {
                ("rounds left", self.takes_more(numbers[0]))
            }
            () if self.says("takes at least") => {
                ("at least", self.takes(numbers[0] + facts.open.len() - year))
            }
            () if self.says("because of") => ("cost", self.takes(facts.open.len().min(2))),
            () if self.says("above the limit") => {
                let is_above = |&pair: &Pair| facts.times_in_all(pair) > numbers[0];
                ("above limit", facts.pairs().iter().any(is_above))
            }
            () if self.says("The plan makes") => ("exceptions", self.exceptions()),
            () if self.says("some children") => ("sizes", self.sizes()),
            () if self.says("home hosts") => ("hosting by home", self.hosting()),
            () if self.says("family hosts") => ("hosting", self.hosting()),
            () if self.says("other than a home") => {
                let is_elsewhere = |group: &&GroupDetails| {
                    let visits = || group.visits.iter().filter(|visit| !visit.cancelled);
                    !group.visits.iter().all(|visit| visit.over)
                        && visits().count() > 0
                        && visits().all(|visit| visit.host.is_none())
                };
                (
                    "elsewhere",
                    numbers == [facts.groups(facts.year.clone()).filter(is_elsewhere).count()],
                )
            }
            () if self.says("no group yet") => {
                let rounds =
                    || facts.overview.rounds[facts.year.clone()].iter().filter(|r| !r.over);
                let lacks = |child: &&ChildId| {
                    rounds().any(|r| r.groups.iter().all(|group| !group.members.contains(child)))
                };
                ("unplaced", numbers == [facts.children.iter().filter(lacks).count()])
            }
            () if self.says("A rule is broken") => {
                let groups = facts.view.plan.iter().flat_map(|p| &p.rounds).flat_map(|r| &r.groups);
                let shown: usize = groups.map(|group| group.breaches.len()).sum();
                let may_be_fewer = facts.view.settings.allow_exceptions;
                ("broken", numbers[0] == shown || may_be_fewer && numbers[0] < shown)
            }
            () => ("unknown", false),
        }
    }
}
