//! Other plans for the same class, for the chart of the choice.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use legegrupper_class::{Class, MaxMeetings};
use legegrupper_solver::{Control, Effort};

use crate::assess::{RuleKind, assess};
use crate::hosts::household_turns;
use crate::revise::revise;
use crate::search::{Search, is_up_to_date, plan_open_rounds};

/// How far the chart reaches to each side of the fewest rounds in which all meet.
const SHORTER: usize = 3;
const LONGER: usize = 2;

pub struct Alternative {
    pub class: Class,
    pub merit: Option<Merit>,
}

/// What speaks for an alternative, besides its length.
#[derive(Clone, Copy)]
pub enum Merit {
    /// It shares the larger groups evenly.
    EvenSizes,
    /// Without a costly rule it is so many rounds shorter.
    WithoutRule { rule: RuleKind, saved: usize },
    /// By letting a pair meet so many times it is so many rounds shorter.
    LimitLifted { times: usize, saved: usize },
    /// It is the shortest in which every family that can host does so.
    AllHost,
}

/// A plan for each number of rounds near this plan's and near the fewest in which all meet,
/// shortest first. Among them are a plan that shares the larger groups evenly and one without a
/// costly rule, where the assessment names those. It blocks. There are none if no plan can be made
/// or the search is cancelled.
pub fn alternatives(class: &Class, today: Option<Date>, control: &Control) -> Vec<Alternative> {
    let quick = QuickSearch { class, today, control };
    let in_use = is_up_to_date(class, today).then(|| class.clone());
    let (chosen, fewest) = if class.plan.has_fixed_length() || class.plan.even_sizes {
        let fewest = quick.of_length(None);
        (in_use.or_else(|| quick.after(|_| {})), fewest)
    } else {
        let chosen = in_use.or_else(|| quick.of_length(None));
        (chosen.clone(), chosen)
    };
    let Some(centre) = chosen.as_ref().or(fewest.as_ref()).map(length) else { return Vec::new() };
    let all_meet_in = fewest.as_ref().map(length);
    let offers = chosen.as_ref().map_or(Vec::new(), |chosen| quick.offers_for(chosen));

    let mut lengths: BTreeSet<usize> = (centre.saturating_sub(1)..=centre + 1).collect();
    let mut lifted = None;
    // Beside a school year, the plan in which all meet is far off, and its neighbours are too.
    if let Some(rounds) = all_meet_in
        && class.plan.school_year().is_none()
    {
        lengths.extend(rounds.saturating_sub(SHORTER)..=rounds + LONGER);
        lifted = quick.without_limit().filter(|lifted| length(lifted) < rounds);
    }
    let known = [lifted, fewest, chosen].into_iter().flatten();
    let mut by_length: BTreeMap<usize, Class> = known.map(|plan| (length(&plan), plan)).collect();
    for rounds in lengths {
        if !by_length.contains_key(&rounds)
            && let Some(plan) = quick.of_length(Some(rounds))
        {
            by_length.insert(rounds, plan);
        }
    }
    if control.is_cancelled() {
        return Vec::new();
    }

    let mut found = Vec::new();
    let mut all_hosted_before = true;
    for (rounds, plan) in by_length {
        let turns = household_turns(&plan);
        let all_host = plan.plan.has_hosts() && !turns.is_empty() && !turns.contains(&0);
        let is_first_for_all = all_host && !all_hosted_before && rounds > centre;
        all_hosted_before = all_host;
        let saved = all_meet_in.map_or(0, |fewest| fewest.saturating_sub(rounds));
        let merit = quick.lifted_limit(&plan, saved).or(is_first_for_all.then_some(Merit::AllHost));
        found.push(Alternative { class: plan, merit });
    }
    found.extend(offers);
    found.sort_by_key(|alternative| length(&alternative.class));
    found
}

/// Counted from the start of this school year.
fn length(class: &Class) -> usize {
    class.plan.this_year().len()
}

/// Makes plans with little effort.
struct QuickSearch<'a> {
    class: &'a Class,
    today: Option<Date>,
    control: &'a Control,
}

impl QuickSearch<'_> {
    fn after(&self, change: impl FnOnce(&mut Class)) -> Option<Class> {
        if self.control.is_cancelled() {
            return None;
        }
        let planned = revise(self.class, self.today, |class| {
            change(class);
            plan_open_rounds(class, Search::default(), Effort::Quick, self.today, self.control)
        });
        planned.ok()
    }

    fn of_length(&self, rounds: Option<usize>) -> Option<Class> {
        self.after(|class| ask_for(class, rounds))
    }

    fn without_limit(&self) -> Option<Class> {
        self.after(|class| {
            ask_for(class, None);
            class.plan.settings.max_meetings = MaxMeetings::Any;
        })
    }

    /// The plans that are free of what the assessment holds against `chosen`.
    fn offers_for(&self, chosen: &Class) -> Vec<Alternative> {
        let assessment = assess(chosen, self.today);
        let mut offers = Vec::new();
        if assessment.sizes.is_some()
            && let Some(class) = self.after(|class| class.plan.even_sizes = true)
            && assess(&class, self.today).sizes.is_none()
        {
            offers.push(Alternative { class, merit: Some(Merit::EvenSizes) });
        }
        if let Some(cost) = assessment.cost
            && let Some(class) = self.after(|class| cost.rule.drop_from(class))
            && length(&class) < length(chosen)
        {
            let saved = length(chosen) - length(&class);
            offers.push(Alternative {
                class,
                merit: Some(Merit::WithoutRule { rule: cost.rule, saved }),
            });
        }
        offers
    }

    /// Whether all meet in a plan that is `saved` rounds shorter, by going above the class's limit.
    fn lifted_limit(&self, plan: &Class, saved: usize) -> Option<Merit> {
        let limit = self.class.plan.settings.max_meetings.limit()?;
        if saved == 0 {
            return None;
        }
        let pairs = assess(plan, self.today).pairs;
        let times = pairs.most_meetings_ahead;
        (pairs.unmet.is_empty() && times > limit).then_some(Merit::LimitLifted { times, saved })
    }
}

/// Asks for so many rounds, or the fewest in which all meet, whatever the last day and the sharing
/// of the larger groups.
fn ask_for(class: &mut Class, rounds: Option<usize>) {
    class.plan.settings.rounds = rounds;
    class.plan.even_sizes = false;
    if let Some(dates) = &mut class.plan.dates {
        dates.until = None;
    }
}
