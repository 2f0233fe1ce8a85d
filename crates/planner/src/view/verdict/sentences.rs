//! The verdict's sentences.

use std::collections::BTreeSet;

use legegrupper_messages::{Locale, text};

use crate::document::Class;
use crate::judgement::{
    Cost, Exceptions, Hosts, Length, Limit, Pair, Pairs, Provisos, RuleKind, UnevenSizes,
};
use crate::names::Names;
use crate::{ChildId, RoundView, Tone};

/// A longer list ends with how many more there are.
const MOST_NAMED: usize = 8;

type Sentence = (Tone, String);

pub(crate) struct Words<'a> {
    pub class: &'a Class,
    pub names: &'a Names,
    pub locale: Locale,
}

impl Words<'_> {
    /// "8 rounds" or "2 periods".
    pub(crate) fn rounds(&self, rounds: usize) -> String {
        text!(self.locale, "rounds-or-periods", rounds = rounds, unit = self.class.unit())
    }

    pub(super) fn all_meet(&self, pairs: &Pairs) -> Sentence {
        let text = text!(
            self.locale,
            "verdict-all-meet",
            length = self.rounds(self.class.this_year().len()),
            earlier = (self.class.year_start() > 0).to_string(),
            across = self.class.mix_classes.to_string(),
            except = pairs.excepted(),
        );
        (Tone::Good, text)
    }

    pub(super) fn share_met(&self, id: &str, pairs: &Pairs) -> String {
        text!(
            self.locale,
            id,
            length = self.rounds(self.class.this_year().len()),
            earlier = (self.class.year_start() > 0).to_string(),
            across = self.class.mix_classes.to_string(),
            percent = pairs.percent_met(),
            unmet = pairs.never_meet(),
        )
    }

    pub(super) fn short_plan(&self, pairs: &Pairs) -> Sentence {
        let (fewest, most) = pairs.new_playmates;
        let text = text!(
            self.locale,
            "verdict-short-plan",
            fewest = fewest,
            most = most,
            spread = most - fewest,
            year = self.class.school_year().is_some().to_string(),
            length = self.rounds(self.class.this_year().len()),
            clean = pairs.has_no_repeats().to_string(),
        );
        (if fewest > 0 { Tone::Good } else { Tone::Neutral }, text)
    }

    pub(super) fn length(&self, length: Length) -> Sentence {
        let (locale, unit) = (self.locale, self.class.unit());
        let text = match length {
            Length::Proved { provisos } => {
                let id =
                    if provisos.cover { "verdict-shortest-with-cover" } else { "verdict-shortest" };
                return (Tone::Good, self.with_provisos(id, 0, provisos));
            }
            Length::BestFound { gap, provisos } if provisos.cover => {
                self.with_provisos("verdict-near-bound-with-cover", gap, provisos)
            }
            Length::BestFound { gap, provisos } => {
                self.with_provisos("verdict-near-bound", gap, provisos)
            }
            Length::TooShort { bound, provisos } => {
                self.with_provisos("verdict-needs-rounds", bound, provisos)
            }
            Length::Ample { rounds } => {
                text!(locale, "verdict-ample", length = self.rounds(rounds))
            }
            Length::RoundsLeft { rounds } => {
                text!(locale, "verdict-rounds-left", rounds = rounds, unit = unit)
            }
            Length::YearsLeft { years } => {
                let length = self.rounds(self.class.this_year().len());
                text!(locale, "verdict-years-left", years = years, length = length)
            }
        };
        (Tone::Neutral, text)
    }

    fn with_provisos(&self, id: &str, rounds: usize, provisos: Provisos) -> String {
        text!(
            self.locale,
            id,
            length = self.rounds(rounds),
            given = match (provisos.past, provisos.locks) {
                (false, false) => "nothing",
                (true, false) => "past",
                (false, true) => "locks",
                (true, true) => "both",
            },
            unless = match (provisos.limit, provisos.exceptions) {
                (None, None) => "nothing",
                (Some(_), None) => "limit",
                (None, Some(_)) => "exceptions",
                (Some(_), Some(_)) => "both",
            },
            times = provisos.limit.unwrap_or(0),
            exceptions = provisos.exceptions.unwrap_or(0),
        )
    }

    pub(super) fn limit(&self, limit: Limit) -> Sentence {
        match limit {
            Limit::Impossible { provisos } => {
                (Tone::Neutral, self.with_provisos("verdict-limit-unreachable", 0, provisos))
            }
            Limit::Exceeded { times, is_hard } => (
                if is_hard { Tone::Warning } else { Tone::Neutral },
                text!(self.locale, "verdict-limit-exceeded", times = times),
            ),
        }
    }

    /// Children who stay together for several visits meet often, and are still not repeated.
    pub(crate) fn repeats(&self, pairs: &Pairs) -> Sentence {
        let id = match (self.class.year_start(), self.class.has_lasting_groups()) {
            (0, false) => "verdict-repeats",
            (0, true) => "verdict-repeats-in-periods",
            _ => "verdict-repeats-after-earlier",
        };
        let text = text!(
            self.locale,
            id,
            times = pairs.most_meetings,
            repeated = pairs.repeated,
            together = match pairs.kept_together[..] {
                [] => "none",
                _ if pairs.exception_may_part => "unless-exception",
                _ => "always",
            },
            pairs = self.pair_list(&pairs.kept_together),
        );
        (if pairs.repeated == 0 { Tone::Good } else { Tone::Neutral }, text)
    }

    /// Names pairs that never meet. A recovered class has lost its rules, so any of its unmet
    /// pairs may be one that was kept apart, and whoever opened it may be any of the families.
    pub(super) fn listed(&self, id: &str, pairs: &[Pair]) -> Option<Sentence> {
        let text = || text!(self.locale, id, count = pairs.len(), pairs = self.pair_list(pairs));
        (!self.class.is_recovered && !pairs.is_empty()).then(|| (Tone::Neutral, text()))
    }

    pub(super) fn cost(&self, Cost { rule, rounds }: Cost) -> Sentence {
        let length = self.rounds(rounds);
        (Tone::Neutral, text!(self.locale, "verdict-cost", rule = rule.key(), length = length))
    }

    pub(super) fn exceptions(&self, Exceptions { count, past }: Exceptions) -> Sentence {
        let settings = self.class.settings;
        let rules = match (settings.not_alone || settings.mixed, self.class.mix_classes) {
            (true, true) => "both",
            (true, false) => "categories",
            (false, _) => "classes",
        };
        let text =
            text!(self.locale, "verdict-exceptions", count = count, past = past, rules = rules);
        (Tone::Neutral, text)
    }

    pub(super) fn sizes(&self, sizes: &UnevenSizes) -> Sentence {
        let text = text!(
            self.locale,
            "verdict-uneven-sizes",
            larger = sizes.is_larger.to_string(),
            count = sizes.children.len(),
            names = self.child_list(&sizes.children),
            times = sizes.most,
            fewest = sizes.fewest,
        );
        (Tone::Neutral, text)
    }

    pub(super) fn hosts(&self, hosts: &Hosts) -> Sentence {
        let (fewest, most) = (hosts.fewest, hosts.most);
        let id = match fewest {
            _ if fewest == most => "verdict-hosting-even",
            0 => "verdict-hosting-some",
            _ => "verdict-hosting-range",
        };
        let text = text!(
            self.locale,
            id,
            fewest = fewest,
            times = most,
            spread = most - fewest,
            by = if hosts.is_by_home { "home" } else { "family" },
            without = hosts.without_turn,
            earlier = hosts.counts_earlier.to_string(),
            never = hosts.never.len(),
            names = self.child_list(&hosts.never),
        );
        (if most - fewest <= 1 { Tone::Good } else { Tone::Neutral }, text)
    }

    pub(super) fn without_host(&self) -> Option<Sentence> {
        let groups = self.class.groups_without_host();
        let text = || text!(self.locale, "verdict-elsewhere", groups = groups);
        (groups > 0 && !self.class.no_hosts).then(|| (Tone::Neutral, text()))
    }

    /// What the groups show, less the allowed exceptions among it.
    pub(super) fn broken_rules(&self, rounds: &[RoundView], allowed: usize) -> Option<Sentence> {
        let groups = rounds.iter().flat_map(|round| &round.groups);
        let count = groups.map(|group| group.breaches.len()).sum::<usize>() - allowed;
        (count > 0)
            .then(|| (Tone::Warning, text!(self.locale, "verdict-broken-rules", count = count)))
    }

    pub(super) fn unplaced(&self, rounds: &[RoundView]) -> Option<Sentence> {
        let count = rounds.iter().flat_map(|round| &round.unplaced).collect::<BTreeSet<_>>().len();
        (count > 0).then(|| (Tone::Warning, text!(self.locale, "verdict-unplaced", count = count)))
    }

    /// "Ida and Noah; Alma and Viggo".
    fn pair_list(&self, pairs: &[Pair]) -> String {
        let named = pairs.iter().take(MOST_NAMED).map(|pair| self.child_list(pair));
        let more = pairs.len().saturating_sub(MOST_NAMED);
        let named =
            named.reduce(|a, b| text!(self.locale, "verdict-next-pair", most = a, last = b));
        text!(self.locale, "verdict-pair-list", pairs = named.unwrap_or_default(), more = more)
    }

    fn child_list(&self, children: &[ChildId]) -> String {
        let named = children.iter().take(MOST_NAMED).map(|&c| self.names.get(c).to_owned());
        let more = children.len().checked_sub(MOST_NAMED).filter(|&more| more > 0);
        self.locale.list(named.chain(more.map(|n| text!(self.locale, "verdict-others", count = n))))
    }
}

impl RuleKind {
    /// What messages know it by.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::NotAlone => "not-alone",
            Self::Mixed => "mixed",
            Self::Together => "together",
            Self::WithOneOf => "with-one-of",
        }
    }
}
