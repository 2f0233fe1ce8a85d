//! The alternatives to a plan, as bars in a chart.

use jiff::civil::Date;
use legegrupper_class::{Class, Family, Round};
use legegrupper_messages::{Locale, text};
use legegrupper_planner::{Alternative, Merit, Pairs, assess};
use serde::Serialize;
use ts_rs::TS;

use crate::verdict::{repeats, rule_key};
use crate::{Wording, spans};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChartBar {
    /// Rounds in all.
    pub rounds: usize,
    /// The share of pairs that meet, rounded down so that 100 means all.
    pub percent_met: usize,
    /// The most that any pair meets.
    pub most_meetings: usize,
    /// This is the plan in use.
    pub current: bool,
    /// This school year's "8 rounds" or "2 periods".
    pub length: String,
    /// "Last visit: June 2027"; none without dates.
    pub end: Option<String>,
    /// "Everyone meets" or "6 to 8 new playmates each".
    pub gain: String,
    /// "No pair meets more than once."
    pub repeats: String,
    /// What speaks for it besides its length, such as that this round lets everyone host.
    pub remark: Option<String>,
}

/// The bar for one of the alternatives to `class`.
pub fn chart_bar(
    class: &Class,
    alternative: &Alternative,
    today: Option<Date>,
    locale: Locale,
) -> ChartBar {
    let planned = &alternative.class;
    let wording = Wording::new(planned, today, locale);
    let assessment = assess(planned, today);
    let score = assessment.score;
    let end = planned.plan.this_year().last().and_then(Round::last_span).map(|last| {
        if last.first == last.last { locale.date(last.first) } else { spans::long(last, locale) }
    });
    ChartBar {
        rounds: planned.plan.rounds.len(),
        percent_met: (100 * (score.pairs - score.unmet)).checked_div(score.pairs).unwrap_or(100),
        most_meetings: score.most_meetings,
        current: planned == class,
        length: wording.length_of_year(),
        end: end.map(|end| text!(locale, "alternative-end", end = end)),
        gain: gain(&wording, &assessment.pairs),
        repeats: repeats(&wording, &assessment.pairs).1,
        remark: alternative.merit.map(|merit| remark(&wording, merit)),
    }
}

fn gain(wording: &Wording<'_>, pairs: &Pairs) -> String {
    let locale = wording.locale;
    if !pairs.unmet.is_empty() {
        let (fewest, most) = pairs.new_playmates;
        let id = if wording.class.plan.is_for_play() {
            "alternative-playmates"
        } else {
            "alternative-mates"
        };
        text!(locale, id, fewest = fewest, most = most, spread = most - fewest)
    } else if !pairs.cover.is_empty() {
        text!(locale, "alternative-all-meet-with-cover")
    } else {
        let across = wording.across();
        text!(locale, "alternative-all-meet", across = across, except = pairs.excepted())
    }
}

fn remark(wording: &Wording<'_>, merit: Merit) -> String {
    let locale = wording.locale;
    match merit {
        Merit::EvenSizes => text!(locale, "alternative-even"),
        Merit::WithoutRule { rule, saved } => {
            text!(
                locale,
                "alternative-without",
                length = wording.length(saved),
                rule = rule_key(rule)
            )
        }
        Merit::LimitLifted { times, saved } => {
            text!(locale, "alternative-lifted", saved = saved, times = times, unit = wording.unit())
        }
        Merit::AllHost => {
            let some_cannot = wording.class.families.iter().any(Family::never_hosts);
            text!(locale, "alternative-all-host", except = some_cannot.to_string())
        }
    }
}
