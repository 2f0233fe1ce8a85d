//! Other plans for the same class, for the chart of the choice.

use std::collections::{BTreeMap, BTreeSet};

use legegrupper_messages::{Language, Locale, text};
use legegrupper_solver::{Control, Effort};
use serde::Serialize;
use ts_rs::TS;

use crate::document::Class;
use crate::judgement::{Judgement, RuleKind, UnevenSizes};
use crate::names::Names;
use crate::plan::SearchOptions;
use crate::problem::Numbering;
use crate::view::verdict::Words;
use crate::{Alternative, Document, MaxMeetings};

const SHORTER: usize = 3;
const LONGER: usize = 2;

/// An [`Alternative`] with the words that the chart shows.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChartBar")]
#[non_exhaustive]
pub struct Bar {
    /// Its figures.
    #[serde(flatten)]
    pub alternative: Alternative,
    /// This school year's "8 rounds" or "2 periods".
    pub length: String,
    /// "Last visit: June 2027"; none without dates.
    pub end: Option<String>,
    /// "Everyone meets" or "6 to 8 new playmates each".
    pub gain: String,
    /// "No pair meets more than once."
    pub repeats: String,
}

/// What a plan is offered for.
#[derive(Clone, Copy)]
enum Reason {
    Length,
    EvenSizes,
    Without(RuleKind),
}

impl Document {
    /// A plan for each number of rounds near this plan's and near the fewest in which all meet,
    /// shortest first. Among them are a plan that shares the larger groups evenly and one without
    /// a costly rule, where the verdict names those. It blocks. There are none if no plan can be
    /// made or the search is cancelled.
    pub fn alternatives(&self, language: Language, control: &Control) -> Vec<(Alternative, Self)> {
        let bars = self.chart(language.into(), control).into_iter();
        bars.map(|(bar, plan)| (bar.alternative, plan)).collect()
    }

    /// The same as [`Self::alternatives`], in words.
    #[doc(hidden)]
    pub fn chart(&self, locale: Locale, control: &Control) -> Vec<(Bar, Self)> {
        let class = &self.0;
        let quick = QuickSearch { document: self, control };
        let in_use = class.is_up_to_date().then(|| self.clone());
        let asks_for_fewest = !class.has_fixed_length() && !class.even_sizes;
        let automatic = in_use.clone().filter(|_| asks_for_fewest);
        let fewest = automatic.or_else(|| quick.of_length(None));
        let chosen = in_use.or_else(|| match asks_for_fewest {
            true => fewest.clone(),
            false => quick.after(|_| {}),
        });
        let length = |plan: &Self| plan.0.rounds.len();
        let Some(centre) = chosen.as_ref().or(fewest.as_ref()).map(length) else {
            return Vec::new();
        };
        let answer = fewest.as_ref().map(length);
        let offers = chosen.as_ref().map_or(Vec::new(), |plan| quick.offers_for(&plan.0));

        // Beside a school year, the plan in which all meet is far off, and its neighbours are too.
        let near = answer.filter(|_| class.school_year().is_none());
        let lifted = near.and_then(|answer| {
            let lift = |class: &mut Class| {
                class.ask_for(None);
                class.settings.max_meetings = MaxMeetings::Any;
            };
            quick.after(lift).filter(|lifted| length(lifted) < answer)
        });
        let known = [lifted, fewest, chosen].into_iter().flatten();
        let mut by_length: BTreeMap<usize, Self> = known.map(|p| (length(&p), p)).collect();
        let near = near.into_iter().flat_map(|near| near.saturating_sub(SHORTER)..=near + LONGER);
        for rounds in near.chain(centre.saturating_sub(1)..=centre + 1).collect::<BTreeSet<_>>() {
            if !by_length.contains_key(&rounds) {
                by_length.extend(quick.of_length(Some(rounds)).map(|plan| (rounds, plan)));
            }
        }
        if control.is_cancelled() {
            return Vec::new();
        }
        let plans = by_length.into_values().map(|plan| (Reason::Length, plan));
        let mut plans: Vec<_> = plans.chain(offers).collect();
        plans.sort_by_key(|(_, plan)| length(plan));

        let mut chart = Chart { document: self, centre, answer, all_hosted_before: true, locale };
        plans.into_iter().map(|(reason, plan)| (chart.bar(reason, &plan), plan)).collect()
    }
}

/// Makes plans with little effort.
struct QuickSearch<'a> {
    document: &'a Document,
    control: &'a Control,
}

impl QuickSearch<'_> {
    fn after(&self, change: impl FnOnce(&mut Class)) -> Option<Document> {
        if self.control.is_cancelled() {
            return None;
        }
        let planned = self.document.changed(|class| {
            change(class);
            class.plan(SearchOptions::new(Effort::Quick), self.control)
        });
        planned.ok()
    }

    fn of_length(&self, rounds: Option<usize>) -> Option<Document> {
        self.after(|class| class.ask_for(rounds))
    }

    /// The plans that are free of what the verdict holds against `chosen`.
    fn offers_for(&self, chosen: &Class) -> Vec<(Reason, Document)> {
        let judgement = Judgement::of(&Numbering::of(chosen));
        let even = judgement.sizes.and_then(|_| self.after(|class| class.even_sizes = true));
        let even = even.filter(|plan| UnevenSizes::of(&Numbering::of(&plan.0)).is_none());
        let without = judgement.cost.and_then(|cost| {
            let plan = self.after(|class| class.drop_rule(cost.rule))?;
            (plan.0.rounds.len() < chosen.rounds.len())
                .then_some((Reason::Without(cost.rule), plan))
        });
        even.map(|plan| (Reason::EvenSizes, plan)).into_iter().chain(without).collect()
    }
}

/// Words the bars in order. Lengths count all rounds.
struct Chart<'a> {
    document: &'a Document,
    /// The length of the plan that the settings ask for, and of the shortest in which all meet.
    centre: usize,
    answer: Option<usize>,
    all_hosted_before: bool,
    locale: Locale,
}

impl Chart<'_> {
    fn bar(&mut self, reason: Reason, plan: &Document) -> Bar {
        let (class, locale) = (&plan.0, self.locale);
        let (assessed, pairs) = Numbering::of(class).assessed_pairs();
        let score = assessed.map(|plan| plan.assessment.score).unwrap_or_default();
        let words = Words { class, names: &Names::of(class), locale };
        let remark = match reason {
            Reason::Length => self.remark(class, pairs.unmet.is_empty(), pairs.most_meetings_ahead),
            Reason::EvenSizes => Some(text!(locale, "alternative-even")),
            Reason::Without(rule) => Some(text!(
                locale,
                "alternative-without",
                length = words.rounds(self.centre - class.rounds.len()),
                rule = rule.key(),
            )),
        };
        let (fewest, most) = pairs.new_playmates;
        let gain = match pairs.unmet[..] {
            [] if !pairs.cover.is_empty() => text!(locale, "alternative-all-meet-with-cover"),
            [] => text!(
                locale,
                "alternative-all-meet",
                across = class.mix_classes.to_string(),
                except = pairs.excepted(),
            ),
            _ => text!(
                locale,
                "alternative-playmates",
                fewest = fewest,
                most = most,
                spread = most - fewest,
            ),
        };
        Bar {
            alternative: Alternative {
                rounds: class.rounds.len(),
                percent_met: (100 * (score.pairs - score.unmet))
                    .checked_div(score.pairs)
                    .unwrap_or(100),
                most_meetings: score.most_meetings,
                current: plan == self.document,
                remark,
            },
            length: words.rounds(class.this_year().len()),
            end: class
                .last_visit_text(locale)
                .map(|end| text!(locale, "alternative-end", end = end)),
            gain,
            repeats: words.repeats(&pairs).1,
        }
    }

    fn remark(&mut self, class: &Class, all_meet: bool, times: usize) -> Option<String> {
        let (rounds, locale) = (class.rounds.len(), self.locale);
        let turns = Numbering::of(class).household_turns();
        let all_host = !class.no_hosts && !turns.is_empty() && !turns.contains(&0);
        let is_first = all_host && !self.all_hosted_before;
        self.all_hosted_before = all_host;
        let is_over_limit = self.document.0.limit().is_some_and(|limit| times > limit);
        match self.answer.and_then(|answer| answer.checked_sub(rounds)) {
            Some(saved @ 1..) if all_meet && is_over_limit => Some(text!(
                locale,
                "alternative-lifted",
                saved = saved,
                times = times,
                unit = class.unit()
            )),
            _ if is_first && rounds > self.centre => {
                let some_cannot = class.families.iter().any(|family| family.never_hosts());
                Some(text!(locale, "alternative-all-host", except = some_cannot.to_string()))
            }
            _ => None,
        }
    }
}

impl Class {
    /// Asks for so many rounds in all, or the fewest in which all meet, whatever the last day
    /// and the sharing of the larger groups.
    fn ask_for(&mut self, rounds: Option<usize>) {
        (self.settings.rounds, self.even_sizes) = (rounds, false);
        self.dates.iter_mut().for_each(|dates| dates.until = None);
    }
}
