//! The verdict's sentences.

use legegrupper_class::{ChildId, Plan};
use legegrupper_messages::text;
use legegrupper_planner::{
    Exceptions, HostShares, LengthClaim, LimitClaim, Pair, Pairs, Provisos, RuleCost, RuleKind,
    UnevenSizes,
};

use crate::{Tone, Wording};

/// A longer list ends with how many more there are.
const MOST_NAMED: usize = 8;

type Sentence = (Tone, String);

pub(super) fn all_meet(wording: &Wording<'_>, pairs: &Pairs) -> Sentence {
    let text = text!(
        wording.locale,
        "verdict-all-meet",
        length = wording.length_of_year(),
        earlier = (wording.class.plan.year_start() > 0).to_string(),
        across = wording.across(),
        except = pairs.excepted(),
    );
    (Tone::Good, text)
}

pub(super) fn share_met(wording: &Wording<'_>, id: &str, pairs: &Pairs) -> String {
    text!(
        wording.locale,
        id,
        length = wording.length_of_year(),
        earlier = (wording.class.plan.year_start() > 0).to_string(),
        across = wording.across(),
        percent = pairs.percent_met(),
        unmet = pairs.never_meet(),
    )
}

pub(super) fn short_plan(wording: &Wording<'_>, pairs: &Pairs) -> Sentence {
    let (fewest, most) = pairs.new_playmates;
    let text = text!(
        wording.locale,
        if wording.class.plan.is_for_play() {
            "verdict-short-plan"
        } else {
            "verdict-short-plan-mates"
        },
        fewest = fewest,
        most = most,
        spread = most - fewest,
        year = wording.class.plan.school_year().is_some().to_string(),
        length = wording.length_of_year(),
        clean = pairs.has_no_repeats().to_string(),
    );
    (if fewest > 0 { Tone::Good } else { Tone::Neutral }, text)
}

pub(super) fn length(wording: &Wording<'_>, length: LengthClaim) -> Sentence {
    let (locale, unit) = (wording.locale, wording.unit());
    let text = match length {
        LengthClaim::Proved { provisos } => {
            let id =
                if provisos.cover { "verdict-shortest-with-cover" } else { "verdict-shortest" };
            return (Tone::Good, with_provisos(wording, id, 0, provisos));
        }
        LengthClaim::BestFound { gap, provisos } if provisos.cover => {
            with_provisos(wording, "verdict-near-bound-with-cover", gap, provisos)
        }
        LengthClaim::BestFound { gap, provisos } => {
            with_provisos(wording, "verdict-near-bound", gap, provisos)
        }
        LengthClaim::TooShort { bound, provisos } => {
            with_provisos(wording, "verdict-needs-rounds", bound, provisos)
        }
        LengthClaim::Ample { rounds } => {
            text!(locale, "verdict-ample", length = wording.length(rounds))
        }
        LengthClaim::RoundsLeft { rounds } => {
            text!(locale, "verdict-rounds-left", rounds = rounds, unit = unit)
        }
        LengthClaim::YearsLeft { years } => {
            let length = wording.length_of_year();
            text!(locale, "verdict-years-left", years = years, length = length)
        }
    };
    (Tone::Neutral, text)
}

fn with_provisos(wording: &Wording<'_>, id: &str, rounds: usize, provisos: Provisos) -> String {
    text!(
        wording.locale,
        id,
        length = wording.length(rounds),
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

/// The usual limit is not the user's, so going above it is no news beyond the count of repeats.
pub(super) fn limit(wording: &Wording<'_>, limit: LimitClaim) -> Option<Sentence> {
    match limit {
        LimitClaim::Impossible { provisos } => {
            Some((Tone::Neutral, with_provisos(wording, "verdict-limit-unreachable", 0, provisos)))
        }
        LimitClaim::Exceeded { times, is_hard: true } => {
            Some((Tone::Warning, text!(wording.locale, "verdict-limit-exceeded", times = times)))
        }
        LimitClaim::Exceeded { is_hard: false, .. } => None,
    }
}

/// Children who stay together for several visits meet often, and are still not repeated.
pub(crate) fn repeats(wording: &Wording<'_>, pairs: &Pairs) -> Sentence {
    let id = match (wording.class.plan.year_start(), has_lasting_groups(&wording.class.plan)) {
        (0, false) => "verdict-repeats",
        (0, true) => "verdict-repeats-in-periods",
        _ => "verdict-repeats-after-earlier",
    };
    let text = text!(
        wording.locale,
        id,
        times = pairs.most_meetings.max(1),
        repeated = pairs.repeated,
        together = match pairs.kept_together[..] {
            [] => "none",
            _ if pairs.exception_may_part => "unless-exception",
            _ => "always",
        },
        pairs = pair_list(wording, &pairs.kept_together),
    );
    (if pairs.repeated == 0 { Tone::Good } else { Tone::Neutral }, text)
}

/// Names pairs that never meet. A recovered class has lost its rules, so any of its unmet
/// pairs may be one that was kept apart, and whoever opened it may be any of the families.
pub(super) fn listed(wording: &Wording<'_>, id: &str, pairs: &[Pair]) -> Option<Sentence> {
    let text = || text!(wording.locale, id, count = pairs.len(), pairs = pair_list(wording, pairs));
    (!wording.class.is_partial && !pairs.is_empty()).then(|| (Tone::Neutral, text()))
}

pub(super) fn cost(wording: &Wording<'_>, RuleCost { rule, rounds }: RuleCost) -> Sentence {
    let length = wording.length(rounds);
    (Tone::Neutral, text!(wording.locale, "verdict-cost", rule = rule_key(rule), length = length))
}

pub(super) fn exceptions(
    wording: &Wording<'_>,
    Exceptions { count, past }: Exceptions,
) -> Sentence {
    let settings = wording.class.plan.settings;
    if !settings.mixed && !settings.mix_classes && wording.class.has_only_girls_and_boys() {
        return (Tone::Neutral, text!(wording.locale, "verdict-alone", count = count));
    }
    let rules = match (settings.not_alone || settings.mixed, settings.mix_classes) {
        (true, true) => "both",
        (true, false) => "categories",
        (false, _) => "classes",
    };
    let text =
        text!(wording.locale, "verdict-exceptions", count = count, past = past, rules = rules);
    (Tone::Neutral, text)
}

pub(super) fn sizes(wording: &Wording<'_>, sizes: &UnevenSizes) -> Sentence {
    let text = text!(
        wording.locale,
        "verdict-uneven-sizes",
        larger = sizes.is_larger.to_string(),
        names = child_list(wording, &sizes.children),
        times = sizes.most,
        fewest = sizes.fewest,
    );
    (Tone::Neutral, text)
}

pub(super) fn hosts(wording: &Wording<'_>, hosts: &HostShares) -> Sentence {
    let (fewest, most) = (hosts.fewest, hosts.most);
    let id = match fewest {
        _ if fewest == most => "verdict-hosting-even",
        0 => "verdict-hosting-some",
        _ => "verdict-hosting-range",
    };
    let text = text!(
        wording.locale,
        id,
        fewest = fewest,
        times = most,
        spread = most - fewest,
        by = if hosts.is_by_home { "home" } else { "family" },
        without = hosts.without_turn,
        earlier = hosts.counts_earlier.to_string(),
        never = hosts.never.len(),
        names = child_list(wording, &hosts.never),
    );
    (if fewest > 0 && most - fewest <= 1 { Tone::Good } else { Tone::Neutral }, text)
}

pub(super) fn without_host(wording: &Wording<'_>, groups: usize) -> Option<Sentence> {
    let text = || text!(wording.locale, "verdict-elsewhere", groups = groups);
    (groups > 0 && wording.class.plan.has_hosts()).then(|| (Tone::Neutral, text()))
}

/// Says how many there are of something that needs a look, if any.
pub(super) fn warning(wording: &Wording<'_>, id: &str, count: usize) -> Option<Sentence> {
    (count > 0).then(|| (Tone::Warning, text!(wording.locale, id, count = count)))
}

/// "Ida and Noah; Alma and Viggo".
fn pair_list(wording: &Wording<'_>, pairs: &[Pair]) -> String {
    let named = pairs.iter().take(MOST_NAMED).map(|pair| child_list(wording, pair));
    let more = pairs.len().saturating_sub(MOST_NAMED);
    let named = named.reduce(|a, b| text!(wording.locale, "verdict-next-pair", most = a, last = b));
    text!(wording.locale, "verdict-pair-list", pairs = named.unwrap_or_default(), more = more)
}

fn child_list(wording: &Wording<'_>, children: &[ChildId]) -> String {
    let named = children.iter().take(MOST_NAMED).map(|&c| wording.names.get(c).to_owned());
    let more = children.len().checked_sub(MOST_NAMED).filter(|&more| more > 0);
    wording
        .locale
        .list(named.chain(more.map(|n| text!(wording.locale, "verdict-others", count = n))))
}

/// Whether some group of this year meets more than once.
fn has_lasting_groups(plan: &Plan) -> bool {
    let mut groups = plan.this_year().iter().flat_map(|round| &round.groups);
    groups.any(|group| group.meetings().nth(1).is_some())
}

/// What messages know it by.
pub(crate) fn rule_key(rule: RuleKind) -> &'static str {
    match rule {
        RuleKind::NotAlone => "not-alone",
        RuleKind::Mixed => "mixed",
        RuleKind::Together => "together",
        RuleKind::WithOneOf => "with-one-of",
    }
}
