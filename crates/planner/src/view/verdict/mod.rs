//! Chooses the sentences that put a [`Judgement`] into words.

mod cover;
mod sentences;

pub(crate) use self::sentences::Words;
use super::basis::Basis;
use crate::document::Class;
use crate::judgement::{Assessed, Judgement};
use crate::{Finding, RoundView, Tone, Topic, Verdict};

pub(super) fn verdict(basis: &Basis<'_>, rounds: &[RoundView]) -> Verdict {
    let &Basis { class, ref numbering, ref names, locale, .. } = basis;
    let judgement = Judgement::of(numbering);
    let (words, pairs) = (Words { class, names, locale }, &judgement.pairs);
    let is_planned = !class.this_year().is_empty();
    let is_short = is_planned && class.has_fixed_length() && !pairs.unmet.is_empty();
    let headline = if !is_planned {
        (Tone::Neutral, words.share_met("verdict-so-far", pairs))
    } else if is_short {
        words.short_plan(pairs)
    } else if pairs.unmet.is_empty() {
        words.all_meet(pairs)
    } else {
        (Tone::Warning, words.share_met("verdict-some-meet", pairs))
    };
    // What the headline says is not said again.
    let omits_repeats = !is_planned || is_short && pairs.has_no_repeats();
    let unmet = if is_planned && !is_short { &pairs.unmet[..] } else { &[] };
    // The verdict does not give away what the plan hides.
    let mut ruled_out = pairs.ruled_out.clone();
    if !pairs.cover.is_empty() {
        ruled_out.retain(|pair| !pairs.kept_apart.contains(pair));
    }
    let findings = [
        (Topic::Rules, words.unplaced(rounds)),
        (Topic::Rules, words.broken_rules(rounds, basis.breaches.allowed)),
        (Topic::Meeting, words.listed("verdict-unmet", unmet)),
        (Topic::Length, judgement.length.map(|length| words.length(length))),
        (Topic::Meeting, words.listed("verdict-ruled-out", &ruled_out)),
        (Topic::Meeting, words.listed("verdict-need-exception", &pairs.need_exception)),
        (Topic::Rules, judgement.cost.map(|cost| words.cost(cost))),
        (Topic::Rules, judgement.exceptions.map(|exceptions| words.exceptions(exceptions))),
        (Topic::Repeats, (!omits_repeats).then(|| words.repeats(pairs))),
        (Topic::Rules, judgement.limit.map(|limit| words.limit(limit))),
        (Topic::Meeting, judgement.sizes.as_ref().map(|sizes| words.sizes(sizes))),
        (Topic::Hosting, judgement.hosts.as_ref().map(|hosts| words.hosts(hosts))),
        (Topic::Hosting, words.without_host()),
    ];
    let finding = |topic, (tone, text)| Finding { topic, tone, text, cure: None };
    let findings = findings.into_iter().filter_map(|(topic, said)| Some(finding(topic, said?)));
    let assessed = judgement.assessed.as_ref();
    let score = assessed.map(|plan| plan.assessment.score).unwrap_or_default();
    Verdict {
        headline: finding(Topic::Meeting, headline),
        findings: cover::finding(class, pairs, locale).into_iter().chain(findings).collect(),
        pairs: score.pairs,
        unmet: score.unmet,
        most_meetings: score.most_meetings,
        penalty: score.penalty,
        penalty_bound: assessed.and_then(Assessed::bounds).map(|bounds| bounds.penalty),
        rounds_bound: judgement.rounds_bound.map(|n| class.begun_rounds() + n),
    }
}

impl Class {
    /// Whether some group of this year meets more than once.
    pub(crate) fn has_lasting_groups(&self) -> bool {
        let mut groups = self.this_year().iter().flat_map(|round| &round.groups);
        groups.any(|group| group.meetings().nth(1).is_some())
    }
}
