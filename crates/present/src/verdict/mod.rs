//! Chooses the sentences that put an [`Assessment`] into words.

mod cover;
mod sentences;

use std::collections::{BTreeMap, BTreeSet};

use legegrupper_class::VisitId;
use legegrupper_planner::{Assessment, Change, Drawback};
use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::sentences::{repeats, rule_key};
use crate::{RoundView, Wording};

/// With the headline they make three lines.
const MOST_FINDINGS: usize = 2;

/// How good a plan is.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// "Everyone meets everyone in 8 rounds."
    pub headline: Finding,
    /// The one or two other things that matter most.
    pub findings: Vec<Finding>,
    /// The rest, for those who look.
    pub details: Vec<Finding>,
    /// The pairs that are to meet.
    pub pairs: usize,
    /// The pairs that never meet although no rule parts them, cover included.
    pub unmet: usize,
    /// All pairs that never meet, those that rules keep apart too.
    pub never_meet: usize,
    /// The pairs that this year brings together again.
    pub repeated: usize,
    /// The most that any pair meets.
    pub most_meetings: usize,
    #[ts(type = "number")]
    pub penalty: u64,
    /// As in the [`Assessment`].
    #[ts(type = "number | null")]
    pub penalty_bound: Option<u64>,
    pub rounds_bound: Option<usize>,
}

impl Verdict {
    /// All that it says, the weightiest first.
    pub fn sentences(&self) -> impl Iterator<Item = &Finding> {
        [&self.headline].into_iter().chain(&self.findings).chain(&self.details)
    }
}

/// A sentence of a verdict.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Finding {
    pub topic: Topic,
    pub tone: Tone,
    pub text: String,
    /// What a button beside it offers.
    pub cure: Option<Cure>,
}

impl Finding {
    /// Its place in the queue for the lines under the headline. A caveat without a cure gets none.
    fn rank(&self) -> Option<u8> {
        match (self.tone, self.topic) {
            (Tone::Warning, _) => Some(0),
            _ if self.cure.is_some() => Some(1),
            (Tone::Good, Topic::Length) => Some(2),
            (Tone::Good, Topic::Hosting) => Some(3),
            (Tone::Good, _) => Some(4),
            (Tone::Neutral, _) => None,
        }
    }
}

/// A change that answers a finding once new groups are made.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Cure {
    pub label: String,
    pub change: Change,
}

/// What a finding is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    /// Whether everyone meets.
    Meeting,
    /// How near the plan is to the shortest possible.
    Length,
    /// Pairs that meet again.
    Repeats,
    /// Turns to host.
    Hosting,
    /// Broken rules, exceptions and a raised limit.
    Rules,
}

/// How to take a finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    /// As good as it can be.
    Good,
    /// Worth knowing.
    Neutral,
    /// Needs a look.
    Warning,
}

pub(crate) fn verdict(
    wording: &Wording<'_>,
    assessment: &Assessment,
    drawbacks: &BTreeMap<VisitId, Vec<Drawback>>,
    rounds: &[RoundView],
) -> Verdict {
    let plan = &wording.class.plan;
    let pairs = &assessment.pairs;
    let is_planned = !plan.this_year().is_empty();
    let is_short = is_planned && plan.has_fixed_length() && !pairs.unmet.is_empty();
    let headline = if !is_planned {
        (Tone::Neutral, sentences::share_met(wording, "verdict-so-far", pairs))
    } else if is_short {
        sentences::short_plan(wording, pairs)
    } else if pairs.unmet.is_empty() {
        sentences::all_meet(wording, pairs)
    } else {
        (Tone::Warning, sentences::share_met(wording, "verdict-some-meet", pairs))
    };
    // What the headline says is not said again.
    let omits_repeats = !is_planned || is_short && pairs.has_no_repeats();
    let unmet = if is_planned && !is_short { &pairs.unmet[..] } else { &[] };
    // The verdict does not give away what the plan hides.
    let mut ruled_out = pairs.ruled_out.clone();
    if !pairs.cover.is_empty() {
        ruled_out.retain(|pair| !pairs.kept_apart.contains(pair));
    }
    // A newcomer is not put into visits that are under way, and need not be.
    let plan = &wording.class.plan;
    let mut unplaced = BTreeSet::new();
    for (view, round) in rounds.iter().zip(&plan.rounds) {
        if !view.begun || round.visits().any(|visit| !visit.has_started(wording.today)) {
            unplaced.extend(view.unplaced.iter().copied());
        }
    }
    let hindered = drawbacks.values().flatten().filter(|own| matches!(own, Drawback::Hindered(..)));
    let broken = assessment.broken.iter().filter(|own| !own.is_allowed).count() + hindered.count();
    let said = [
        (Topic::Rules, sentences::warning(wording, "verdict-unplaced", unplaced.len())),
        (Topic::Rules, sentences::warning(wording, "verdict-broken-rules", broken)),
        (Topic::Meeting, sentences::listed(wording, "verdict-unmet", unmet)),
        (Topic::Length, assessment.length.map(|length| sentences::length(wording, length))),
        (Topic::Meeting, sentences::listed(wording, "verdict-ruled-out", &ruled_out)),
        (
            Topic::Meeting,
            sentences::listed(wording, "verdict-need-exception", &pairs.need_exception),
        ),
        (Topic::Rules, assessment.cost.map(|cost| sentences::cost(wording, cost))),
        (Topic::Rules, assessment.exceptions.map(|made| sentences::exceptions(wording, made))),
        (Topic::Repeats, (!omits_repeats).then(|| repeats(wording, pairs))),
        (Topic::Rules, assessment.limit.and_then(|limit| sentences::limit(wording, limit))),
        (Topic::Meeting, assessment.sizes.as_ref().map(|sizes| sentences::sizes(wording, sizes))),
        (Topic::Hosting, assessment.hosts.as_ref().map(|hosts| sentences::hosts(wording, hosts))),
        (Topic::Hosting, sentences::without_host(wording, assessment.groups_without_host)),
    ];
    let finding = |topic, (tone, text)| Finding { topic, tone, text, cure: None };
    let mut findings = Vec::from_iter(cover::finding(wording, pairs));
    findings.extend(said.into_iter().filter_map(|(topic, said)| Some(finding(topic, said?))));
    findings.sort_by_key(|finding| finding.rank().unwrap_or(u8::MAX));
    let ranked = findings.iter().filter(|finding| finding.rank().is_some()).count();
    let details = findings.split_off(ranked.min(MOST_FINDINGS));
    Verdict {
        headline: finding(Topic::Meeting, headline),
        findings,
        details,
        pairs: pairs.wanted,
        unmet: assessment.score.unmet,
        never_meet: pairs.never_meet(),
        repeated: pairs.repeated,
        most_meetings: assessment.score.most_meetings,
        penalty: assessment.score.penalty,
        penalty_bound: assessment.penalty_bound,
        rounds_bound: assessment.rounds_bound,
    }
}
